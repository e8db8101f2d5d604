import { groupBy } from "../../collections.ts";
import { cellsOf, isDelimiterRow, type Block } from "../../text/blocks.ts";
import type { Edit, Fix } from "../../text/edits.ts";
import { redact } from "../../text/secrets.ts";
import { splitSentences, squeeze } from "../../text/sentences.ts";
import { isFreeLabel } from "../../text/words.ts";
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
export function committedLines(side: RecordDoc, old: Block | Unit): string[] {
  const lines = side.slice(old.line, old.end);
  return "document" in old && !old.document.holdsSecrets() ? lines : lines.map(redact);
}

export const lineOf = (doc: RecordDoc, line: number): string => doc.model.lines[line - 1] ?? "";

/** The label of a line such as `**Status:** accepted`, if its field is free. */
function freeField(line: string): string | undefined {
  if (!line.includes(":") && !line.includes("：")) return undefined;
  const label = /^[\s>*_-]{0,12}([^:：*_\n]{1,30})[*_]*[:：]/.exec(line)?.[1];
  return label && isFreeLabel(label) ? label : undefined;
}

function isOdd(text: string, mark: string): boolean {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + mark.length)) count++;
  return count % 2 === 1;
}

/** Whether bold, code, a link or a comment is still open at the text's end. */
const isOpen = (text: string): boolean =>
  isOdd(text, "**") ||
  isOdd(text, "~~") ||
  isOdd(text, "`") ||
  (text.includes("[") && text.lastIndexOf("[") > text.lastIndexOf("]")) ||
  (text.includes("<!--") && text.lastIndexOf("<!--") > text.lastIndexOf("-->"));

/** A field's or a sentence's Markdown, each of which can be quoted by itself. Free fields are left out. */
function quotablePieces(source: string): string[] {
  return source
    .replace(/^\[[ xX]\] /, "")
    .split(/\n(?=[*_]{0,2}[^\s:：a-z][^:：\n]{0,30}[:：])/)
    .flatMap((field) => {
      const sentences = splitSentences(freeField(field) ? field.replace(/.*/, "") : field);
      return sentences.length > 1 && sentences.some(isOpen) ? sentences.join("") : sentences;
    });
}

/** The sentences of `now` that `old` lacks, as Markdown on one line. */
function newWording(old: Block, now: Block): string {
  const isCode = now.kind === "code";
  const split = ({ source }: Block): string[] => (isCode ? source.split("\n") : quotablePieces(source)).map(squeeze);
  const had = new Set(split(old));
  const gained = split(now).filter((text) => text && !had.has(text));
  return gained.map((text) => (isCode ? `\`\` ${text} \`\`` : text)).join(isCode ? ". " : " ");
}

/** A paragraph's committed lines, but its Status and other free fields as they are now. */
function withNewFields(lines: string[], current: string[]): string[] {
  const fields = groupBy(current.filter(freeField), freeField);
  if (!fields.size) return lines;
  const restored = lines.map((line) => fields.get(freeField(line))?.shift() ?? line);
  return [...restored, ...[...fields.values()].flat()];
}

/** The label ends a sentence of its own, so that the new wording stands whole after it. */
const noteOf = (wording: string, date: string): string => `_New wording of ${date}._ ${wording}`;

function restoreRow(
  log: RecordDoc,
  side: RecordDoc,
  cells: [Rewording, ...Rewording[]],
  entry: Unit | undefined,
  date: string,
): Edit | undefined {
  const [{ old, after }] = cells;
  const line = cells.find(({ now }) => now)?.now?.line ?? (entry?.kind === "row" ? entry.line : undefined);
  const [oldRow = ""] = committedLines(side, old);
  if (line === undefined) {
    const below = lineOf(side, old.line + 1);
    // A header comes back with the line under it, and a first row goes below that line.
    if (isDelimiterRow(below)) return { line: after + 1, remove: 0, insert: ["", oldRow, below] };
    return { line: after + (isDelimiterRow(lineOf(log, after + 1)) ? 2 : 1), remove: 0, insert: [oldRow] };
  }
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
    if (old.kind === "cell") edits.push(restoreRow(log, side, group, entry, date));
    else if (!now) {
      const isApart = !lineOf(side, old.line - 1) || (old.depth > 0 && lineOf(log, after).startsWith("#"));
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
      const apart = old.kind !== "paragraph" && wording && lineOf(log, now.end + 1) ? [""] : [];
      const restored = old.kind === "paragraph" ? withNewFields(lines, log.slice(now.line, now.end)) : lines;
      edits.push({
        line: now.line,
        remove: now.end - now.line + 1,
        insert: isInPlace ? [...restored, ...note, ...apart] : lines,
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
