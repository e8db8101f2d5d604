import stringWidth from "string-width";
import { fileName, parsePlanName, planFolder } from "../checker/classify.ts";
import type { Doc } from "../checker/doc.ts";
import { titleOf } from "../formats/markdown.ts";
import { WORST_FIRST } from "../formats/nyia-plan.ts";
import { redact } from "../formats/secrets.ts";
import { paint, printable, type Style, type Terminal } from "../report/terminal.ts";
import { clip } from "../rules/wording.ts";

export interface Card {
  contract: "nyia" | "pilot";
  path: string;
  name: string;
  title: string | null;
  /** As written, valid or not. */
  status: string | null;
  validStatus: boolean;
  roadmap: string | null;
  tasks: { done: number; total: number };
}

/** Pilot's statuses, as the Nyia ones that they sort with. */
const LIKE: Record<string, string> = { PENDING: "Active", COMPLETE: "Review", VERIFIED: "Done" };
const COLOURS: Record<string, Style> = {
  Blocked: "red",
  Active: "yellow",
  Review: "magenta",
  Ready: "cyan",
  Draft: "blue",
  Done: "green",
  Dropped: "dim",
};

/** Nyia files a plan without a valid Status as a Draft. */
const stageOf = ({ status, validStatus }: Card): string =>
  validStatus && status ? (LIKE[status] ?? (WORST_FIRST.includes(status) ? status : "Draft")) : "Draft";
const shown = (text: string | undefined): string | null => (text ? redact(text) : null);

function toCard(doc: Doc): Card | undefined {
  const isNyia = doc.is("plan") || doc.is("flat-plan");
  if (!isNyia && !(doc.is("pilot") && doc.isPilotPlan)) return undefined;
  const { model } = doc;
  const marks =
    "checklist" in model
      ? model.checklist.map(({ mark }) => mark)
      : model.prose.flatMap((line) => /^\s*(?:[-*+]|\d+[.)]) \[(.)\]/.exec(line)?.[1] ?? []);
  return {
    contract: isNyia ? "nyia" : "pilot",
    path: doc.path,
    name: isNyia ? fileName(planFolder(doc.path, doc.kind)) : fileName(doc.path).replace(/\.\w+$/, ""),
    title: shown(titleOf(model.prose)?.replace(/^(?:Meta-)?Plan:\s*/, "")),
    status: shown(model.statusLine?.value),
    validStatus: model.status !== undefined,
    roadmap: shown("roadmap" in model ? model.roadmap : model.fields.get("Roadmap")?.value),
    tasks: { done: marks.filter((mark) => mark.toLowerCase() === "x").length, total: marks.length },
  };
}

/** Worst status first, then by number. */
export function buildBoard(docs: Doc[]): Card[] {
  const cards = docs.flatMap((doc) => {
    const card = toCard(doc);
    doc.release();
    return card
      ? {
          card,
          rank: WORST_FIRST.indexOf(stageOf(card)),
          number: card.contract === "nyia" ? parseInt(parsePlanName(card.name).number) : Number.MAX_VALUE,
        }
      : [];
  });
  return cards.sort((a, b) => a.rank - b.rank || a.number - b.number).map(({ card }) => card);
}

const NARROWEST = 12;

/** The longest start of `cell` that fits. Measuring is slow outside ASCII, so the search starts from an estimate. */
function fit(cell: string, width: number): string {
  const whole = stringWidth(cell);
  if (whole <= width) return cell;
  const fits = (length: number): boolean => stringWidth(clip(cell, length)) <= width;
  let length = Math.floor((cell.length * width) / whole);
  if (fits(length)) while (length < cell.length && fits(length + 1)) length++;
  else
    do length--;
    while (!fits(length));
  return clip(cell, length);
}

export function renderBoard(cards: Card[], terminal: Terminal): string {
  if (!cards.length) return "No plans found.\n";
  const cells = (card: Card): string[] =>
    [
      card.validStatus ? (card.status ?? "") : card.status ? `${clip(card.status, 14)} (?)` : "-",
      clip(card.name, 48),
      card.tasks.total ? `${card.tasks.done}/${card.tasks.total}` : "-",
      clip(card.roadmap ?? "-", 24),
      clip(card.title ?? "", 100),
    ].map(printable);
  const rows = [["STATUS", "PLAN", "TASKS", "ROADMAP", "TITLE"], ...cards.map(cells)];
  const widths = [0, 1, 2, 3].map((column) =>
    rows.reduce((most, row) => Math.max(most, stringWidth(row[column] ?? "")), 0),
  );
  const spare = (): number => (terminal.columns ?? Infinity) - widths.reduce((sum, width) => sum + width + 2, 1);
  // On a narrow terminal the title gives way first, then the roadmap, then the name.
  for (const column of [3, 1]) {
    const width = widths[column] ?? 0;
    widths[column] = Math.min(width, Math.max(NARROWEST, width + spare() - NARROWEST));
  }
  const titleRoom = Math.max(NARROWEST, spare());

  const lines = rows.map((row, index) => {
    const [status = "", ...rest] = row.map((cell, column) => {
      const width = widths[column];
      const text = terminal.columns ? fit(cell, width ?? titleRoom) : cell;
      return width ? text + " ".repeat(width - stringWidth(text)) : text;
    });
    const card = cards[index - 1];
    if (!card) return paint(terminal, [status, ...rest].join("  "), "bold");
    return `${paint(terminal, status, card.validStatus ? (COLOURS[stageOf(card)] ?? "dim") : "bold")}  ${rest.join("  ")}`.trimEnd();
  });
  return `${lines.join("\n")}\n`;
}
