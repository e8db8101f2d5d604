import { BUILT_IN_CONTRACT, type HeaderField, type PilotContract } from "./contract.ts";

type Reader<T> = (value: unknown, name: string) => T;

const optional = <T>(read: Reader<T>, value: unknown, name: string): T | undefined =>
  value === undefined || value === null ? undefined : read(value, name);

const strings: Reader<string[]> = (value, name) => {
  if (Array.isArray(value) && value.every((item) => typeof item === "string")) return value;
  throw new Error(`${name} is not a list of strings`);
};

/** Keys that start with `_` are comments. */
const recordOf =
  <T>(read: Reader<T>): Reader<Record<string, T>> =>
  (value, name) => {
    if (typeof value !== "object" || !value || Array.isArray(value)) throw new Error(`${name} is not an object`);
    const entries = Object.entries(value).filter(([key]) => !key.startsWith("_"));
    return Object.fromEntries(entries.map(([key, item]) => [key, read(item, `${name}.${key}`)]));
  };

const record = recordOf((value) => value);

const pattern: Reader<RegExp> = (value, name) => {
  if (typeof value !== "string" || !value.includes("<number>"))
    throw new Error(`${name} is not a pattern with a "number" group`);
  return new RegExp(value.replaceAll("(?P<", "(?<"));
};

const headerField: Reader<HeaderField> = (value, name) => {
  const { required, allowed, types, numeric } = record(value, name);
  const nonEmpty = (list: string[] | undefined): string[] | undefined => (list?.length ? list : undefined);
  return {
    required: Boolean(required),
    numeric: Boolean(numeric),
    allowed: nonEmpty(optional(strings, allowed, `${name}.allowed`)),
    types: nonEmpty(optional(strings, types, `${name}.types`)),
  };
};

/** Reads Pilot's `plan-format.json`, or throws what is wrong with it. What it leaves out stays as built in. */
export function parseContract(json: string): PilotContract {
  const data = record(JSON.parse(json), "the file");
  const get = <T>(key: string, read: Reader<T>): T | undefined => optional(read, data[key], key);
  const lines = get("progress_line_patterns", record) ?? {};
  const contract: Partial<PilotContract> = {
    headerFields: get("header_fields", recordOf(headerField)),
    progressHeadings: get("sections_hidden", strings),
    tasksHeadings: get("tasks_headings", strings),
    taskHeading: get("task_heading_pattern", pattern),
    checklistLine: optional(pattern, lines.task, "progress_line_patterns.task"),
    criterionLine: optional(pattern, lines.criterion, "progress_line_patterns.criterion"),
    taskLabels: get("task_field_labels", recordOf(strings)),
    placeholders: get("placeholder_tokens", strings),
    allowsCrlf: get("line_ending", (value) => typeof value === "string" && /crlf|\r|any/i.test(value)),
  };
  const given = Object.entries<unknown>(contract).filter(([, value]) => value !== undefined);
  if (!given.length) throw new Error("it has none of the keys of plan-format.json");
  return { ...BUILT_IN_CONTRACT, ...Object.fromEntries(given) };
}
