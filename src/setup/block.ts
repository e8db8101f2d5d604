// Our lines in a user's file. Every later release must find them, so the two markers never change.
import { GateError } from "../errors.ts";
import { BOM, lineEnding } from "../text/line-endings.ts";

const BEGIN = "# plangate: begin";
const END = "# plangate: end";

export const hasBlock = (text: string): boolean => text.includes(BEGIN);

export const block = (lines: string[], eol = "\n"): string => [BEGIN, ...lines, END].join(eol);

/** The text on both sides of the markers. */
function split(text: string, file: string): [before: string, after: string] | undefined {
  const start = text.indexOf(BEGIN);
  if (start < 0) return undefined;
  const end = text.indexOf(END, start);
  if (end < 0) throw new GateError(`${file} has "${BEGIN}" without "${END}". Put it back, or delete plangate's lines.`);
  return [text.slice(0, start), text.slice(end + END.length)];
}

/** Puts the block where it already is, or else at the end. A file with no final newline still has none. */
function withBlock(text: string, lines: string[], file: string): string {
  const eol = lineEnding(text);
  const isMidLine = text !== "" && text !== BOM && !text.endsWith("\n");
  const [before, after] = split(text, file) ?? (isMidLine ? [text + eol, ""] : [text, eol]);
  return before + block(lines, eol) + after;
}

export function withoutBlock(text: string, file: string): string {
  const sides = split(text, file);
  if (!sides) return text;
  const [before, after] = sides;
  return after ? before + after.replace(/^\r?\n/, "") : before.replace(/\r?\n$/, "");
}

/** Keeps `lines` in a file such as .gitattributes. With no lines the block goes, and so does a file that held only it. */
export function editBlock(file: string, lines: string[]): (text: string | undefined) => string | undefined {
  return (text) => {
    if (lines.length) return withBlock(text ?? "", lines, file);
    return text && hasBlock(text) ? withoutBlock(text, file) || undefined : text;
  };
}
