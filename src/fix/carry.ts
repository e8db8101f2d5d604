import { diffArrays } from "diff";
import { applyEdits, type Edit } from "../text/edits.ts";
import { toLf } from "../text/line-endings.ts";
import { rawLines } from "../text/markdown.ts";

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

/** Makes in `onDisk` the fixes that turned `from` into `to`. Nothing, if unstaged work touches the same lines. */
export function carryOver(from: string, to: string, onDisk: string): string | undefined {
  if (onDisk === from) return to;
  const edits = editsBetween(from, to);
  const unstaged = editsBetween(from, onDisk);
  if (!edits || !unstaged) return undefined;
  const shifted: Edit[] = [];
  for (const edit of edits) {
    const isAbove = (work: Edit): boolean =>
      work.line + work.remove <= edit.line && (work.line < edit.line || edit.remove > 0);
    const isBelow = (work: Edit): boolean => work.line >= edit.line + edit.remove;
    if (!unstaged.every((work) => isAbove(work) || isBelow(work))) return undefined;
    const shift = unstaged.filter(isAbove).reduce((sum, work) => sum + work.insert.length - work.remove, 0);
    shifted.push({ ...edit, line: edit.line + shift });
  }
  const carried = applyEdits(onDisk, shifted);
  return from.includes("\r\n") && !to.includes("\r\n") ? toLf(carried) : carried;
}
