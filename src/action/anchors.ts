import type { Finding } from "../core/finding.ts";
import type { Edit } from "../text/edits.ts";
import { BOM } from "../text/line-endings.ts";

/** A file of a pull request as GitHub lists it. A rename, a binary file and a very large change have no patch. */
export interface DiffFile {
  filename: string;
  previous_filename?: string;
  patch?: string;
}

type Side = "LEFT" | "RIGHT";

export interface Position {
  path: string;
  side: Side;
  line: number;
  start_side?: Side;
  start_line?: number;
}

export const isSamePosition = (a: Position, b: Position): boolean =>
  a.path === b.path && a.side === b.side && a.line === b.line && a.start_line === b.start_line;

export interface Anchor {
  position: Position;
  /** The text that fixes the finding when it replaces those lines. */
  suggestion?: string[];
}

const SUGGESTION_LIMIT = 20_000;
const HUNK_HEADER = /(?:^|\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g;

function inOneHunk({ patch = "" }: DiffFile, side: Side, first: number, last = first): boolean {
  return [...patch.matchAll(HUNK_HEADER)].some((header) => {
    const [start, length = 1] = side === "LEFT" ? header.slice(1) : header.slice(3);
    return Number(start) <= first && last < Number(start) + Number(length);
  });
}

/** The whole fix as one replacement, if it is that. */
function replacementOf({ fix }: Finding): Edit | undefined {
  if (!fix || fix.toLf) return undefined;
  const edits = fix.edits.toSorted((a, b) => a.line - b.line || a.remove - b.remove);
  const whole: Edit = { line: edits[0]?.line ?? 0, remove: 0, insert: edits.flatMap(({ insert }) => insert) };
  for (const { line, remove } of edits) {
    if (line !== whole.line + whole.remove) return undefined;
    whole.remove += remove;
  }
  return whole.remove && whole.insert.join("\n").length <= SUGGESTION_LIMIT ? whole : undefined;
}

/** GitHub may lose text when it applies a suggestion that needs a longer fence, or one that meets a BOM. */
const appliesSafely = ({ insert }: Edit, { patch = "" }: DiffFile): boolean =>
  !patch.includes(BOM) && !insert.some((line) => line.includes("```") || line.includes(BOM));

/** Where a comment on the finding can stand. GitHub refuses a whole review for one line outside its diff. */
export function anchorOf(finding: Finding, files: DiffFile[]): Anchor | undefined {
  const { path, line, removed } = finding;
  if (removed) {
    const old = files.find(({ filename, previous_filename }) => (previous_filename ?? filename) === removed.path);
    if (old && inOneHunk(old, "LEFT", removed.line))
      return { position: { path: old.filename, side: "LEFT", line: removed.line } };
  }
  const file = files.find(({ filename }) => filename === path);
  if (!file) return undefined;

  const replacement = replacementOf(finding);
  if (replacement && appliesSafely(replacement, file)) {
    const { line: first, remove, insert } = replacement;
    const last = first + remove - 1;
    const range = remove > 1 ? ({ start_side: "RIGHT", start_line: first } as const) : {};
    if (inOneHunk(file, "RIGHT", first, last))
      return { position: { path, side: "RIGHT", line: last, ...range }, suggestion: insert };
  }
  return inOneHunk(file, "RIGHT", line) ? { position: { path, side: "RIGHT", line } } : undefined;
}
