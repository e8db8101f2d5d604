import { diffArrays } from "diff";
import { toLf } from "../formats/line-endings.ts";
import { rawLines } from "../formats/markdown.ts";
import type { Edit } from "../rules/rule.ts";
import { applyEdits } from "./edits.ts";

/** Past this many differing lines a diff turns quadratic, and is given up. */
export const MOST_DIFFERENCES = 3000;

function editsBetween(from: string, to: string): Edit[] | undefined {
  const parts = diffArrays(rawLines(from), rawLines(to), { maxEditLength: MOST_DIFFERENCES });
  if (!parts) return undefined;
  const edits: Edit[] = [];
  let line = 1;
  let open: Edit | undefined;
  for (const { added, removed, value } of parts) {
    if (!added && !removed) open = undefined;
    else if (!open) edits.push((open = { line, remove: 0, insert: [] }));
    if (open && added) open.insert = open.insert.concat(value);
    if (open && removed) open.remove += value.length;
    if (!added) line += value.length;
  }
  return edits;
}

/** Makes in `onDisk` the mends that turned `from` into `to`. Nothing, if unstaged work touches the same lines. */
export function carryOver(from: string, to: string, onDisk: string): string | undefined {
  if (onDisk === from) return to;
  const mends = editsBetween(from, to);
  const unstaged = editsBetween(from, onDisk);
  if (!mends || !unstaged) return undefined;
  const shifted: Edit[] = [];
  for (const mend of mends) {
    const isAbove = (work: Edit): boolean =>
      work.line + work.remove <= mend.line && (work.line < mend.line || mend.remove > 0);
    const isBelow = (work: Edit): boolean => work.line >= mend.line + mend.remove;
    if (!unstaged.every((work) => isAbove(work) || isBelow(work))) return undefined;
    const shift = unstaged.filter(isAbove).reduce((sum, work) => sum + work.insert.length - work.remove, 0);
    shifted.push({ ...mend, line: mend.line + shift });
  }
  const carried = applyEdits(onDisk, shifted);
  return from.includes("\r\n") && !to.includes("\r\n") ? toLf(carried) : carried;
}
