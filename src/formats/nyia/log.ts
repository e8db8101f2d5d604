import type { LogShape } from "../../core/log.ts";
import { localTime } from "../../text/dates.ts";
import { bodyOf, type Entry } from "../../policies/append-only/entries.ts";
import { parseLabel, type Line } from "../../text/markdown.ts";

export const REQUIRED_FIELDS = ["Topic", "Question", "Decision"];
export const FIELDS = ["Topic", "Question", "Options", "Decision", "Supersedes"];
export const HEADER_SHAPE = "## D-YYYYMMDD-HHMMSS-<n> (YYYY-MM-DD) · decided-by: <name>";

const ID = /D-\d{8}-\d{6}(?:-\d+){1,8}(?![\w-])/;
const WHOLE_ID = new RegExp(`^${ID.source}$`);
export const isDecisionId = (text: string): boolean => WHOLE_ID.test(text);

export const idOf = (header: string): string | undefined => ID.exec(header)?.[0];

// A header that misses its `## ` still opens an entry, or it would read as text added to the one above.
const OPENS_ENTRY = /^##(?!#)|^[ \t#*]{0,12}#[ *[]{0,4}D-\d|^[ *]{0,4}D-\d{8}-\d{6}.{1,60}decided/i;
export const opensEntry = (line: string): boolean => OPENS_ENTRY.test(line);

export interface Header {
  id: string;
  date: string;
  by: string;
}

export const formatHeader = ({ id, date, by }: Header): string => `## ${id} (${date}) · decided-by: ${by}`;

/** With an id that `log` does not hold. Ids of one moment differ by their `serial`. */
export function freshHeader(log: string, by: string, now: Date, serial = 1): Header {
  const { date, time } = localTime(now);
  const stamp = `D-${date.replaceAll("-", "")}-${time.replaceAll(":", "")}`;
  let number = serial * 1000 + now.getMilliseconds();
  while (log.includes(`${stamp}-${number}`)) number++;
  return { id: `${stamp}-${number}`, date, by };
}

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

export const writeEntry: LogShape["writeEntry"] = (
  log,
  { by, topic, question, options, decision, supersedes },
  now,
) => {
  const header = freshHeader(log, by, now);
  const values = [topic, question, options.join(" | "), decision, supersedes.join(", ")];
  const fields = FIELDS.flatMap((name, index) => (values[index] ? `${name}: ${values[index]}` : []));
  return { id: header.id, lines: [formatHeader(header), ...fields] };
};
