import { replaceLine, type Violation, type Wording } from "../../core/rule.ts";
import { bodyOf, type Entry } from "../../policies/append-only/entries.ts";
import { isIsoDate } from "../../text/dates.ts";
import { parseLabel, type Line } from "../../text/markdown.ts";
import { redact } from "../../text/secrets.ts";
import { listOf, nearest, quote } from "../../text/wording.ts";
import {
  FIELDS,
  formatHeader,
  HEADER_SHAPE,
  isDecisionId,
  parseField,
  parseHeader,
  REQUIRED_FIELDS,
  type Field,
  type Header,
} from "./log.ts";

const MONTH = "(?:0[1-9]|1[0-2])";
const DAY = String.raw`(?:0[1-9]|1\d|2[0-8])`;
const TIME = String.raw`(?:[01]\d|2[0-3])[0-5]\d[0-5]\d`;
const STARTS_WITH_TIME = new RegExp(`^${TIME}`);
const WRITE_HEADER = `Write ${quote(HEADER_SHAPE)}.`;
const ALL_FIELDS = `An entry has ${listOf(FIELDS)}, one line each.`;

const at = ({ number, text }: Line, kind: string, words: Wording): Violation => ({
  line: number,
  key: `${kind} ${redact(text)}`,
  ...words,
});
/** Text added to a committed entry is that rule's to report. */
const added = (violation: Violation): Violation => ({ ...violation, suppressedBy: "decisions-append-only" });

function wrongPart({ id, date, by }: Header): Wording | undefined {
  const idDate = `${id.slice(2, 6)}-${id.slice(6, 8)}-${id.slice(8, 10)}`;
  if (!isDecisionId(id) || !isIsoDate(idDate) || !STARTS_WITH_TIME.test(id.slice(11))) {
    return {
      message: `${quote(id)} is not a decision id.`,
      help: "An id is D-YYYYMMDD-HHMMSS-<n>: a real date, a real time and a random number.",
    };
  }
  if (!isIsoDate(date))
    return {
      message: `${quote(date)} is not a real date in the form YYYY-MM-DD.`,
      help: `By its id, the date is ${idDate}.`,
    };
  if (!by || by.startsWith("<")) {
    return {
      message: by ? `${quote(by)} is a placeholder, not who decided.` : "The header does not say who decided.",
      help: 'Write user, llm or the assistant\'s name after "decided-by: ".',
    };
  }
  return undefined;
}

function headerViolation(line: Line): Violation | undefined {
  const header = parseHeader(line.text);
  if (!header)
    return at(line, "header", {
      message: "This heading is not a decision header.",
      help: `${WRITE_HEADER} No other line may start with ##.`,
    });
  const wrong = wrongPart(header);
  if (wrong) return at(line, "header", wrong);
  const exact = formatHeader(header);
  if (exact === line.text) return undefined;
  const separator = /\)([^\p{L}\p{N}]{0,12})decided/iu.exec(line.text)?.[1]?.trim() ?? "·";
  const message =
    separator === "·"
      ? "The header's spacing, punctuation or letter case is off."
      : `The header has ${separator ? quote(separator) : "nothing"} where the middle dot "·" (U+00B7) belongs.`;
  return {
    ...at(line, "header", { message, help: `Write "${exact}".` }),
    fix: replaceLine(line.number, exact, "rewrites the header"),
  };
}

function labelViolation(entry: Entry, { line, name, label, value }: Field): Violation {
  const words = (items: string[]): Wording => ({
    message: `Nyia does not read ${listOf(items)}.`,
    help: "Labels start the line, plain and with a capital.",
  });
  const item = `${quote(label)} as "${name}:"`;
  return {
    ...at(line, "label", words([item])),
    fix: replaceLine(line.number, `${name}: ${value}`.trimEnd(), "rewrites the labels"),
    group: { cause: `labels ${entry.start}`, item, words },
  };
}

/** `lines` follow one another, and are no fields. `field` stands right above them, if one does. */
function strayViolations(lines: Line[], field: Field | undefined): Violation[] {
  const isBlock = lines.some(({ text }) => /^\s*(?:[-*+] |\d+[.)] |#|>|\||```|~~~|---|\*\*\*|___|===|<)/.test(text));
  const words: Wording = field
    ? {
        message: `${field.name} runs over more than one line.`,
        help: `Every field is one line${field.name === "Options" ? ', and options are separated by "|"' : ""}: join the lines.`,
      }
    : { message: "This text belongs to no field.", help: `Move it into a field, or remove it. ${ALL_FIELDS}` };
  const joined = field && [field.line, ...lines].map(({ text }) => text.trim()).join(" ");
  const fix =
    field && joined && !isBlock
      ? { does: "joins them", edits: [{ line: field.line.number, remove: lines.length + 1, insert: [joined] }] }
      : undefined;
  const group = { cause: `stray ${lines[0]?.number ?? 0}`, item: "", words: () => words };
  return lines.map((line) => added({ ...at(line, "stray", words), fix, group }));
}

function unknownName({ text }: Line): string | undefined {
  const { name = "", label = "" } = parseLabel(text) ?? {};
  return /^[A-Z]/.test(name) && label.includes(":") && name.split(" ").length <= 3 ? name : undefined;
}

function bodyViolations(entry: Entry, header: Line): Violation[] {
  const violations: Violation[] = [];
  const filled = new Map<string, boolean>();
  const unknown: [Line, string][] = [];
  const runs: { lines: Line[]; field: Field | undefined }[] = [];
  let previous: Field | undefined;
  let run: (typeof runs)[number] | undefined;

  for (const line of bodyOf(entry)) {
    const field = parseField(line);
    const name = field ? undefined : unknownName(line);
    if (field ?? name) run = undefined;
    if (field) {
      if (filled.has(field.name))
        violations.push(
          added(
            at(line, "repeated", {
              message: `This entry has a second ${field.name}.`,
              help: "Join the two, or start a new entry with its own header.",
            }),
          ),
        );
      else if (field.label !== `${field.name}:`) violations.push(labelViolation(entry, field));
      filled.set(field.name, field.value !== "" || filled.get(field.name) === true);
    } else if (name) {
      unknown.push([line, name]);
    } else {
      const continues = run && (!run.field || run.lines.at(-1)?.number === line.number - 1);
      if (!run || !continues)
        runs.push((run = { lines: [], field: previous?.line.number === line.number - 1 ? previous : undefined }));
      run.lines.push(line);
      if (run.field) filled.set(run.field.name, true);
    }
    previous = field;
  }

  let missing = REQUIRED_FIELDS.filter((name) => !filled.get(name));
  for (const [line, name] of unknown) {
    // An unknown field in an entry that lacks one is most likely that one.
    const meant =
      nearest(
        name,
        FIELDS.filter((field) => !filled.has(field)),
      ) ?? (unknown.length === 1 && missing.length === 1 ? missing[0] : undefined);
    missing = missing.filter((field) => field !== meant);
    const help = meant ? `Did you mean "${meant}:"? ${ALL_FIELDS}` : `Fold it into Decision. ${ALL_FIELDS}`;
    violations.push(
      added(at(line, "unknown", { message: `${quote(`${name}:`)} is not a field of a decision.`, help })),
    );
  }
  const words = (names: string[]): Wording => ({
    message: `This entry has no ${listOf(names, "or")}.`,
    help: `${listOf(REQUIRED_FIELDS)} are required, each with its text on the same line: "${names[0] ?? ""}: …".`,
  });
  return violations.concat(
    runs.flatMap(({ lines, field }) => strayViolations(lines, field)),
    missing.map((name) => ({
      line: header.number,
      key: `missing ${name}`,
      ...words([name]),
      group: { cause: `missing ${entry.start}`, item: name, words },
    })),
  );
}

/** Nearly every entry looks like this and is sound, which one match tells ten times faster. Days 29 to 31 take the long way. */
const USUAL_ENTRY = new RegExp(
  String.raw`^## D-\d{4}${MONTH}${DAY}-${TIME}-\d+ \(\d{4}-${MONTH}-${DAY}\) · decided-by: \w.*` +
    String.raw`\nTopic: \S.*\nQuestion: \S.*(?:\nOptions:.*)?\nDecision: \S.*(?:\nSupersedes:.*)?$`,
);

/** A longer one gets one violation, and not one for each line. */
const MOST_LINES = 1000;

/** What is wrong within one entry. */
export function entryViolations(entry: Entry): Violation[] {
  const { header, lines } = entry;
  if (USUAL_ENTRY.test(entry.text)) return [];
  if (lines.length > MOST_LINES) {
    const message = `${header ? "This entry" : "The text above the first decision header"} has ${lines.length} lines.`;
    return [added({ line: entry.start, key: "too long", message, help: `Move the text elsewhere. ${ALL_FIELDS}` })];
  }
  if (!header) {
    const strays = lines[0]?.text.startsWith("# ") ? lines.slice(1) : lines;
    const words = {
      message: "This text stands above the first decision header.",
      help: `Only a "# Title" may. To start an entry, write ${quote(HEADER_SHAPE)}.`,
    };
    return strays.map((line) => ({
      ...added(at(line, "stray", words)),
      group: { cause: "preamble", item: "", words: () => words },
    }));
  }
  const violation = headerViolation(header);
  // What stands under some other heading was never meant as fields.
  if (violation && !entry.id && !bodyOf(entry).some(parseField)) return [violation];
  return violation ? [violation, ...bodyViolations(entry, header)] : bodyViolations(entry, header);
}
