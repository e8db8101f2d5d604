import { parseLabel, parseMarkdown, type Line } from "./markdown.ts";

export const REQUIRED_FIELDS = ["Topic", "Question", "Decision"];
export const FIELDS = ["Topic", "Question", "Options", "Decision", "Supersedes"];
export const HEADER_SHAPE = "## D-YYYYMMDD-HHMMSS-<n> (YYYY-MM-DD) · decided-by: <name>";

const ID = /D-\d{8}-\d{6}(?:-\d+){1,8}(?![\w-])/;
const WHOLE_ID = new RegExp(`^${ID.source}$`);
export const isDecisionId = (text: string): boolean => WHOLE_ID.test(text);

/** What stands from one header to the next, well-formed or not. Text above the first header is an entry with none. */
export interface Entry {
  header: Line | undefined;
  id: string | undefined;
  /** Names the entry across versions of its log. */
  key: string;
  /** Those that are not blank, the header included. */
  lines: Line[];
  start: number;
  end: number;
  /** `lines`, joined: two entries with the same text are the same. */
  text: string;
}

export interface DecisionLog {
  lines: string[];
  prose: string[];
  entries: Entry[];
}

// A header that misses its `## ` still opens an entry, or it would read as text added to the one above.
const OPENS_ENTRY = /^##(?!#)|^[ \t#*]{0,12}#[ *[]{0,4}D-\d|^[ *]{0,4}D-\d{8}-\d{6}.{1,60}decided/i;
export const opensEntry = (line: string): boolean => OPENS_ENTRY.test(line);

export function parseDecisionLog(text: string): DecisionLog {
  // A committed fence that was never closed cannot be mended, and must not swallow every later entry.
  const { lines, prose } = parseMarkdown(text, (fence) => fence.closed);
  const entries: Entry[] = [];
  let entry: Entry | undefined;
  lines.forEach((text, index) => {
    if (!text) return;
    const line = { number: index + 1, text };
    const header = opensEntry(prose[index] ?? "") ? line : undefined;
    if (header || !entry) {
      const id = header && ID.exec(text)?.[0];
      entry = { header, id, key: id ?? header?.text ?? "", lines: [line], start: line.number, end: line.number, text };
      entries.push(entry);
    } else {
      entry.lines.push(line);
      entry.end = line.number;
      entry.text += `\n${text}`;
    }
  });
  return { lines, prose, entries };
}

export const bodyOf = (entry: Entry): Line[] => (entry.header ? entry.lines.slice(1) : entry.lines);

export interface Header {
  id: string;
  date: string;
  by: string;
}

export const formatHeader = ({ id, date, by }: Header): string => `## ${id} (${date}) · decided-by: ${by}`;

const LOOSE_HEADER =
  /^[\s#*]{0,12}([^\s(*]{1,80})[\s*]{0,8}\(?([^\s()]{1,40})\)?[^\p{L}\p{N}]{0,12}decided[-_ ]by[\s*]{0,4}:?[\s*]{0,8}(.*)$/isu;

/** Reads a header through its near misses; it is exact when `formatHeader` gives it back. */
export function parseHeader(text: string): Header | undefined {
  const [, id, date, by] = LOOSE_HEADER.exec(text) ?? [];
  return id && date && by !== undefined ? { id, date, by: by.replace(/\*{1,2}$/, "") } : undefined;
}

export interface Field {
  line: Line;
  /** One of `FIELDS`. */
  name: string;
  /** As written: `Topic:`, or a near miss such as `**Topic:**`. */
  label: string;
  value: string;
}

export function parseField(line: Line): Field | undefined {
  const exact = FIELDS.find((name) => line.text.startsWith(name) && line.text[name.length] === ":");
  if (exact) return { line, name: exact, label: `${exact}:`, value: line.text.slice(exact.length + 1).trim() };
  const [, mark = "", emphasised] = /^(\*{1,2}|_{1,2})([A-Za-z]+: .*)\1$/.exec(line.text) ?? [];
  const near = parseLabel(emphasised ?? line.text);
  const name = near && FIELDS.find((name) => name.toLowerCase() === near.name.toLowerCase());
  return name && /[:：]/.test(near.label) ? { ...near, line, name, label: mark + near.label } : undefined;
}

export const fieldsOf = (entry: Entry): Field[] => bodyOf(entry).flatMap((line) => parseField(line) ?? []);

export const supersededIds = (value: string): string[] => value.split(",").map((id) => id.trim());
