import { once } from "../collections.ts";
import { BOM, lineEnding, toLf } from "./line-endings.ts";

/** Replaces `remove` lines from `line` on. */
export interface Edit {
  line: number;
  remove: number;
  insert: string[];
}

export interface Fix {
  /** Completes "`plangate fix` …". Without it, findings do not offer the fix. */
  does?: string;
  edits: Edit[];
  /** What to know once it is made. */
  note?: string;
  /** For a file that was deleted, the text that it comes back with. */
  restores?: string;
  /** Turns every CRLF into LF. */
  toLf?: boolean;
  /** For the index alone: what it takes out stays in the work tree. */
  unstages?: boolean;
}

/** Is worked out on first use. Where `make` finds no fix, it has no edits and is not offered. */
export class LazyFix implements Fix {
  readonly #fix: () => Fix | undefined;

  constructor(make: () => Fix | undefined) {
    this.#fix = once(make);
  }

  get does(): string | undefined {
    return this.#fix()?.does;
  }

  get edits(): Edit[] {
    return this.#fix()?.edits ?? [];
  }
}

/** Applies edits that do not overlap. The BOM, each untouched line's ending and a missing final newline are kept. */
export function applyEdits(text: string, edits: Edit[]): string {
  const bom = text.startsWith(BOM) ? BOM : "";
  const body = text.slice(bom.length);
  const usualEnding = lineEnding(body);
  const isOpenEnded = body !== "" && !body.endsWith("\n");
  const lines = (isOpenEnded ? body + usualEnding : body).match(/[^\n]*\n/g) ?? [];

  const parts: string[] = [];
  let next = 0;
  for (const { line, remove, insert } of edits.toSorted((a, b) => a.line - b.line || a.remove - b.remove)) {
    const neighbour = lines[line - 1] ?? lines.at(-1) ?? usualEnding;
    const ending = neighbour.endsWith("\r\n") ? "\r\n" : "\n";
    parts.push(lines.slice(next, line - 1).join(""), insert.map((added) => added + ending).join(""));
    next = Math.max(next, line - 1 + remove);
  }
  const result = parts.join("") + lines.slice(next).join("");
  return bom + (isOpenEnded ? result.replace(/\r?\n$/, "") : result);
}

/** Applies those of `fixes` that do not touch an earlier one's lines, and says which. */
export function applyFixes(text: string, fixes: Fix[]): { text: string; applied: Set<Fix> } {
  // Position 2n is line n; 2n - 1 is the gap above it. Insertions may share a gap, but not enter a replaced range.
  const taken = new Map<number, "gap" | "range">();
  const claims = ({ line, remove }: Edit): [number, "gap" | "range"][] =>
    remove ? Array.from({ length: 2 * remove - 1 }, (_, step) => [2 * line + step, "range"]) : [[2 * line - 1, "gap"]];
  const applied = new Set<Fix>();
  for (const fix of fixes) {
    const wanted = fix.edits.flatMap(claims);
    if (wanted.some(([position, kind]) => taken.has(position) && (kind === "range" || taken.get(position) === "range")))
      continue;
    for (const [position, kind] of wanted) taken.set(position, kind);
    applied.add(fix);
  }
  const edited = applyEdits(
    text,
    [...applied].flatMap(({ edits }) => edits),
  );
  return { text: [...applied].some((fix) => fix.toLf) ? toLf(edited) : edited, applied };
}
