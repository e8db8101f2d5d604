export interface Line {
  number: number;
  text: string;
}

/** The lines as they are written, without the BOM and the line endings. */
export function rawLines(text: string): string[] {
  const lines = (text.startsWith("\ufeff") ? text.slice(1) : text).split(text.includes("\r") ? /\r?\n/ : "\n");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

/** The lines as rules see them: trailing spaces and trailing blank lines mean nothing. */
export function significantLines(text: string): string[] {
  const lines = rawLines(text).map((line) => line.trimEnd());
  while (lines.at(-1) === "") lines.pop();
  return lines;
}

/** Line indexes, both ends included. */
export interface Fence {
  start: number;
  end: number;
  closed: boolean;
}

const LIST_MARKER = /^(?:[-*+]|\d{1,9}[.)]) {1,4}/;
const FENCE_MARK = /^(?:`{3,}|~{3,})/;

/** How far a line is indented, with quote marks counted as indentation, and what follows. */
function indentation(line: string): { indent: number; quoted: number; content: string } {
  let indent = 0;
  let quoted = 0;
  let at = 0;
  for (; line[at] === " " || line[at] === "\t" || line[at] === ">"; at++) {
    indent += line[at] === "\t" ? 4 - (indent % 4) : 1;
    if (line[at] === ">") quoted = indent;
  }
  return { indent, quoted, content: line.slice(at) };
}

/** Code fences by CommonMark's rules: a fence in a list item or a quote ends where that does. */
function findFences(lines: string[]): Fence[] {
  const fences: Fence[] = [];
  const listIndents: number[] = [];
  let open: { fence: Fence; mark: string; container: number; quoted: boolean } | undefined;
  lines.forEach((line, index) => {
    if (!line && !open?.quoted) return;
    const { indent, quoted, content } = indentation(line);
    if (open && (open.quoted ? quoted > 0 : indent >= open.container)) {
      open.fence.end = index;
      if (indent - open.container < 4 && content.startsWith(open.mark) && FENCE_MARK.exec(content)?.[0] === content) {
        open.fence.closed = true;
        open = undefined;
      }
      return;
    }
    open = undefined;
    while (indent < (listIndents.at(-1) ?? 0)) listIndents.pop();
    if (indent - Math.max(listIndents.at(-1) ?? 0, quoted) > 3) return;
    const marker = LIST_MARKER.exec(content)?.[0] ?? "";
    if (marker) listIndents.push(indent + marker.length);
    const rest = content.slice(marker.length);
    const mark = FENCE_MARK.exec(rest)?.[0];
    if (!mark || (mark.startsWith("`") && rest.includes("`", mark.length))) return;
    const fence = { start: index, end: index, closed: false };
    open = { fence, mark, container: Math.max(listIndents.at(-1) ?? 0, quoted), quoted: quoted > 0 };
    fences.push(fence);
  });
  return fences;
}

export interface Markdown {
  lines: string[];
  fences: Fence[];
  /** `lines`, with those of code fences blanked: structure inside a fence is not structure. */
  prose: string[];
}

export const mayHaveFences = (text: string): boolean => text.includes("```") || text.includes("~~~");

export function parseMarkdown(text: string, hides: (fence: Fence) => boolean = () => true): Markdown {
  const lines = significantLines(text);
  const fences = mayHaveFences(text) ? findFences(lines).filter(hides) : [];
  const prose = fences.length ? [...lines] : lines;
  for (const { start, end } of fences) prose.fill("", start, end + 1);
  return { lines, fences, prose };
}

/** The same text with every character of its inline code, backticks included, turned into a backtick. */
export function maskCodeSpans(text: string): string {
  if (!text.includes("`")) return text;
  return text
    .split("\n\n")
    .map((paragraph) => {
      const runs = [...paragraph.matchAll(/`+/g)];
      const lastOfLength = new Map(runs.map((run) => [run[0].length, run]));
      let masked = "";
      let opener: RegExpExecArray | undefined;
      for (const run of runs) {
        if (!opener) {
          if (lastOfLength.get(run[0].length) !== run) opener = run;
        } else if (opener[0] === run[0]) {
          const code = paragraph.slice(opener.index, run.index + run[0].length);
          masked +=
            paragraph.slice(masked.length, opener.index) + code.replace(/[^\n]+/g, (part) => "`".repeat(part.length));
          opener = undefined;
        }
      }
      return masked + paragraph.slice(masked.length);
    })
    .join("\n\n");
}

export const titleOf = (lines: string[]): string | undefined => lines.find((line) => line.startsWith("# "))?.slice(2);

/** Where a header starts: under a title that comes before any section, or else on line 1. */
export function lineBelowTitle(prose: string[]): number {
  const index = prose.findIndex((line) => /^##? /.test(line));
  return prose[index]?.startsWith("# ") ? index + 2 : 1;
}

/** A `Name: value` line, however it is dressed: `**Name:** value`, `- name : value`, `### Name`. */
export interface LabelledLine {
  /** As written, up to the value. */
  label: string;
  name: string;
  value: string;
}

const LABEL = /^[ \t>]{0,8}(?:[-*+] |#{1,6} )?(\*{1,3}|_{1,3}|)([A-Za-z][A-Za-z /&-]{0,40})(?:[:：]\1|\1 ?[:：]|\1$)/;

export function parseLabel(line: string): LabelledLine | undefined {
  const [label, , name] = LABEL.exec(line) ?? [];
  if (!label || !name) return undefined;
  return { label, name: name.trim(), value: line.slice(label.length).trim() };
}

export interface HeaderLine extends LabelledLine {
  line: number;
}

/** The labelled lines above the first section. */
export function headerLines(prose: string[]): HeaderLine[] {
  const header: HeaderLine[] = [];
  for (let line = 1, text; (text = prose[line - 1]) !== undefined && !text.startsWith("## "); line++) {
    const { label, name = "", value = "" } = parseLabel(text) ?? {};
    if (label && /[:：]/.test(label)) header.push({ line, label, name, value });
  }
  return header;
}
