// The fix for entries that were removed: each comes back where it stood, with its table's header and its rule.
import { isDelimiterRow, isGap } from "../../text/blocks.ts";
import type { Edit, Fix } from "../../text/edits.ts";
import { committedLines, lineOf } from "./fixes.ts";
import type { Unit } from "./outline.ts";
import type { RecordDoc, SideLoss } from "./record.ts";

/** The nearest line that is no blank line or rule: above `line` for a `step` of -1, below it for 1. */
function neighbour(doc: RecordDoc, line: number, step: 1 | -1): number {
  let at = line + step;
  while (doc.model.lines[at - 1] !== undefined && isGap(lineOf(doc, at))) at += step;
  return at;
}

const gapAbove = (doc: RecordDoc, line: number): string[] => doc.slice(neighbour(doc, line, -1) + 1, line - 1);
const gapBelow = (doc: RecordDoc, line: number): string[] => doc.slice(line + 1, neighbour(doc, line, 1) - 1);

/** The header of a row's table and the line under it, where the row is the first. */
const tableHead = (side: RecordDoc, { kind, line }: Unit): string[] =>
  kind === "row" && isDelimiterRow(lineOf(side, line - 1)) ? side.slice(line - 2, line - 1) : [];

const withLead = (side: RecordDoc, entry: Unit, head = tableHead(side, entry)): string[] => [
  ...gapAbove(side, entry.line - head.length),
  ...head,
  ...committedLines(side, entry),
];

const insertAt = (line: number, insert: string[]): Edit => ({ line, remove: 0, insert });

/** Where a section lost only its heading, and its text now follows what stood above. `last` is where to stop looking. */
function restoreHeading(log: RecordDoc, { old, side, above }: SideLoss, last: number): Edit | undefined {
  const [heading] = old.blocks;
  if (heading?.kind !== "heading" || old.end === heading.end) return undefined;
  const start = neighbour(side, heading.end, 1);
  const body = side.model.lines.slice(start - 1, old.end);
  const lead = lineOf(side, neighbour(side, old.line, -1));
  for (let line = above?.line ?? 1; line <= last; line++) {
    if (
      body.every((text, index) => text === lineOf(log, line + index)) &&
      lineOf(log, neighbour(log, line, -1)) === lead
    )
      return insertAt(line, [...committedLines(side, heading), ...gapBelow(side, heading.end)]);
  }
  return undefined;
}

/** `entries` followed one another, and the first is that of the loss. */
function restoreEntries(log: RecordDoc, loss: SideLoss, entries: Unit[]): Edit {
  const { old, side, above } = loss;
  const start = above ? (old.owner && above.nested.length ? (above.blocks.at(-1) ?? above) : above).end : 0;
  const next = log.model.outline().entries.find(({ line }) => line > start);
  const heading = entries.length === 1 && restoreHeading(log, loss, next?.line ?? log.model.lines.length);
  if (heading) return heading;

  // The first of a table or of a group goes under its header or heading, if that is still between its neighbours.
  const opensTable = tableHead(side, old).length > 0;
  const lead = lineOf(side, neighbour(side, old.line, -1));
  const found = log.model.lines
    .slice(start, next && next.line - 1)
    .findIndex(opensTable ? isDelimiterRow : (text) => text === lead && text.startsWith("#"));
  const anchor = start + found + 1;
  const others = entries.slice(1).flatMap((entry) => withLead(side, entry));

  // Going in just above the next entry leaves the blank lines and the rule that are there to the entry above.
  const touchesNext = next && (anchor === 0 || neighbour(log, anchor, 1) === next.line);
  if (touchesNext && (found >= 0 || (!opensTable && (!above || gapBelow(log, anchor).some(Boolean))))) {
    const gap = gapBelow(side, entries.at(-1)?.end ?? old.end);
    const isTight = next.kind === old.kind && (old.kind === "row" || old.kind === "item");
    return insertAt(next.line, [...committedLines(side, old), ...others, ...(isTight ? [] : gap.length ? gap : [""])]);
  }
  const end = anchor || (next ? neighbour(log, next.line, -1) : log.model.lines.length);
  return insertAt(end + 1, [...withLead(side, old, found >= 0 ? [] : undefined), ...others]);
}

/** `run` holds entries that followed one another. */
export function putBack(log: RecordDoc, run: [SideLoss, ...SideLoss[]]): Fix {
  const gone = new Set<Unit | undefined>(run.map(({ old }) => old));
  // An entry within another comes back with that one.
  const entries = run.map(({ old }) => old).filter(({ owner }) => !gone.has(owner));
  return { does: "puts it back", edits: [restoreEntries(log, run[0], entries)] };
}
