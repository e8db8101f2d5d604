import { significantLines, type Line } from "../../text/markdown.ts";
import { STATUSES } from "./plan.ts";

export interface Row {
  line: number;
  /** The plan's folder: `012-cache`. */
  plan: string;
  status: string;
}

export interface Inventory {
  lines: string[];
  generated: boolean;
  rows: Row[];
  /** Lines of the plan list that are no row. */
  strays: Line[];
}

function parseRow({ number, text }: Line): Row | undefined {
  const dot = text.lastIndexOf(" · ");
  const status = text.slice(dot + 3).trim();
  const [, key, slug] = /^- +(\d\S*) +(\S.*)$/.exec(text.slice(0, dot).trimEnd()) ?? [];
  return dot > 0 && key && slug && STATUSES.includes(status)
    ? { line: number, plan: `${key}-${slug}`, status }
    : undefined;
}

export function parseInventory(text: string): Inventory {
  const lines = significantLines(text);
  const [first = ""] = lines;
  const inventory: Inventory = {
    lines,
    generated: first.startsWith("#") && /\bGENERATED\b/.test(first),
    rows: [],
    strays: [],
  };
  const heading = lines.findIndex((line) => /^## Plans\b/.test(line));
  if (heading < 0) return inventory;
  for (const [index, text] of lines.entries()) {
    if (index <= heading || !text || text === "- (no plans)") continue;
    if (text.startsWith("## ")) break;
    const line = { number: index + 1, text };
    const row = parseRow(line);
    if (row) inventory.rows.push(row);
    else inventory.strays.push(line);
  }
  return inventory;
}
