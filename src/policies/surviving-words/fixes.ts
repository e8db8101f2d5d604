import { groupBy } from "../../collections.ts";
import { cellsOf, type Block } from "../../text/blocks.ts";
import type { Edit, Fix } from "../../text/edits.ts";
import { redact } from "../../text/secrets.ts";
import { splitSentences } from "../../text/sentences.ts";
import type { Unit } from "./outline.ts";
import type { RecordDoc, SideLoss } from "./record.ts";

/** A block that lost a sentence, and the one that took its place, if one did. */
export interface Rewording {
  old: Block;
  now: Block | undefined;
  /** The line after which the old one belongs, where none did. */
  after: number;
}

/** A secret does not come back with its entry. */
const committedLines = (side: RecordDoc, { line, end }: Block | Unit): string[] => side.slice(line, end).map(redact);

/** The sentences of `now` that `old` lacks, as Markdown on one line. */
function newWording(old: Block, now: Block): string {
  const isCode = now.kind === "code";
  const split = ({ source }: Block): string[] =>
    (isCode ? source.split("\n") : splitSentences(source)).map((text) => text.replace(/\s+/g, " ").trim());
  const had = new Set(split(old));
  const gained = split(now).filter((text) => text && !had.has(text));
  return gained.map((text) => (isCode ? `\`\` ${text} \`\`` : text)).join(isCode ? ". " : " ");
}

/** The label ends a sentence of its own, so that the new wording stands whole after it. */
const noteOf = (wording: string, date: string): string => `_New wording of ${date}._ ${wording}`;

function restoreRow(
  log: RecordDoc,
  side: RecordDoc,
  cells: [Rewording, ...Rewording[]],
  date: string,
): Edit | undefined {
  const [{ old, after }] = cells;
  const line = cells.find(({ now }) => now)?.now?.line;
  const [oldRow = ""] = committedLines(side, old);
  if (line === undefined) return { line: after + 1, remove: 0, insert: [oldRow] };
  const [row = ""] = log.slice(line, line);
  const [was, is] = [cellsOf(oldRow), cellsOf(row)];
  if (was.length !== is.length) return undefined;
  const restored = is.map((cell, column) => {
    const rewording = cells.find(({ old }) => redact(old.source) === was[column] && cell !== was[column]);
    if (!rewording) return cell;
    const wording = newWording(rewording.old, { ...rewording.old, source: cell });
    return `${was[column] ?? ""}${wording && `<br>${noteOf(wording, date)}`}`;
  });
  return { line, remove: 1, insert: [`${/^[\s>]*/.exec(row)?.[0] ?? ""}| ${restored.join(" | ")} |`] };
}

/** Puts back each block that lost a sentence. What it said instead stays, as a dated note in or under it. */
export function restoreWording(
  log: RecordDoc,
  { side, now: entry }: SideLoss,
  rewordings: Rewording[],
  date: string,
): Fix | undefined {
  const edits: (Edit | undefined)[] = [];
  let isNoted = false;
  for (const group of groupBy(rewordings, ({ old }) => old.line).values()) {
    const [{ old, now, after }] = group;
    const lines = committedLines(side, old);
    const wording = now ? newWording(old, now) : "";
    isNoted ||= wording !== "";
    if (old.kind === "cell") edits.push(restoreRow(log, side, group, date));
    else if (!now) {
      const isApart = side.slice(old.line - 1, old.line - 1)[0]?.trim() === "";
      edits.push({ line: after + 1, remove: 0, insert: isApart ? ["", ...lines] : lines });
    } else {
      // In a list or a quote, the note lines up with the text above it.
      const indent = /^[\s>]*(?:(?:[-*+]|\d+[.)]) +)*/.exec(lines[0] ?? "")?.[0].replace(/[^\s>]/g, " ") ?? "";
      const note = wording
        ? [
            ...(old.kind === "paragraph" ? [] : [""]),
            (old.depth || indent.includes(">") ? indent : "") + noteOf(wording, date),
          ]
        : [];
      const isInPlace = old.kind !== "value";
      const apart = old.kind === "heading" && wording && log.slice(now.end + 1, now.end + 1)[0]?.trim() ? [""] : [];
      edits.push({
        line: now.line,
        remove: now.end - now.line + 1,
        insert: isInPlace ? [...lines, ...note, ...apart] : lines,
      });
      if (!isInPlace && wording)
        edits.push({
          line: (entry?.end ?? 0) + 1,
          remove: 0,
          insert: ["", noteOf(`${old.label ?? ""}: ${wording}`, date)],
        });
    }
  }
  if (!edits.every((edit) => edit !== undefined)) return undefined;
  return { does: isNoted ? "restores it, and keeps the new wording as a dated note" : "restores it", edits };
}

/** `run` holds entries that followed one another. */
export function putBack(log: RecordDoc, run: [SideLoss, ...SideLoss[]]): Fix {
  const [{ old, side, above }] = run;
  const linesOf = ({ old }: SideLoss, index: number): string[] => {
    // An entry within another comes back with that one.
    if (run.slice(0, index).findLast((outer) => outer.old === old.owner)) return [];
    const isApart = old.kind !== "row" && side.slice(old.line - 1, old.line - 1)[0]?.trim() === "";
    return [...(isApart && (index > 0 || above) ? [""] : []), ...committedLines(side, old)];
  };
  const lines = run.flatMap(linesOf);
  const [first] = log.model.outline().entries;
  const gap = old.kind === "row" || old.kind === "item" ? [] : [""];
  const edit = above
    ? {
        line: (old.owner && above.nested.length ? (above.blocks.at(-1) ?? above) : above).end + 1,
        remove: 0,
        insert: lines,
      }
    : first
      ? { line: first.line, remove: 0, insert: [...lines, ...gap] }
      : { line: log.model.lines.length + 1, remove: 0, insert: [...(old.kind === "row" ? [] : [""]), ...lines] };
  return { does: "puts it back", edits: [edit] };
}
