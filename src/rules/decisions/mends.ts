import type { Doc } from "../../checker/doc.ts";
import {
  bodyOf,
  fieldsOf,
  formatHeader,
  isDecisionId,
  parseHeader,
  supersededIds,
  type Entry,
} from "../../formats/decision-log.ts";
import { redact } from "../../formats/secrets.ts";
import type { Edit, Fix } from "../rule.ts";
import { entryFaults } from "./entry-format.ts";
import type { Damage } from "./history.ts";

type Log = Doc<"log">;

const textOf = (log: Log, { start, end }: Entry): string[] => log.slice(start, end);
/** A secret does not come back with its entry. */
const committedText = ({ side, old }: Damage): string[] => textOf(side, old).map(redact);
const replace = ({ start, end }: Entry, insert: string[]): Edit => ({ line: start, remove: end - start + 1, insert });

function append(log: Log, lines: string[]): Edit {
  const { length } = log.model.lines;
  return { line: length + 1, remove: 0, insert: length ? ["", ...lines] : lines };
}

export function putBack(log: Log, run: [Damage, ...Damage[]]): Fix {
  const [{ old, above }] = run;
  const lines = run.flatMap((damage) => ["", ...committedText(damage)]).slice(1);
  const below = log.model.entries.find(({ header }) => header ?? !old.header);
  const edit = above
    ? { line: above.end + 1, remove: 0, insert: ["", ...lines] }
    : below
      ? { line: below.start, remove: 0, insert: [...lines, ""] }
      : append(log, lines);
  return { does: "puts it back", edits: [edit] };
}

export function moveToEnd(log: Log, entry: Entry): Fix {
  let remove = entry.end - entry.start + 1;
  while (log.model.lines[entry.start - 1 + remove] === "") remove++;
  return {
    does: "moves it to the end",
    edits: [{ line: entry.start, remove, insert: [] }, append(log, textOf(log, entry))],
  };
}

export function restoreOrder(log: Log, now: Entry[], committed: Entry[]): Fix {
  const edits = now.flatMap((entry, index) => {
    const rightful = committed[index];
    return rightful && rightful !== entry ? replace(entry, textOf(log, rightful)) : [];
  });
  return { does: "puts them back in order", edits };
}

/** Whether two entries differ only in what a formatter changes: wrapping, the choice of emphasis mark, and escapes. */
export function isReformatted(old: Entry, now: Entry): boolean {
  const plain = ({ text }: Entry): string =>
    text
      .replace(/\\(?=[*_])/g, "")
      .replaceAll("_", "*")
      .replace(/\s+/g, " ");
  return plain(old) === plain(now);
}

function freshHeader(log: Log, entry: Entry, by: string, now: Date): string {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const date = local.slice(0, 10);
  const stamp = `D-${date.replaceAll("-", "")}-${local.slice(11, 19).replaceAll(":", "")}`;
  // The entry's line keeps apart the ids that one run writes.
  let number = entry.start * 1000 + now.getMilliseconds();
  while (log.text.includes(`${stamp}-${number}`)) number++;
  return formatHeader({ id: `${stamp}-${number}`, date, by });
}

/** Restores a rewritten entry. Its new wording, if it has any, becomes an entry that supersedes it. */
export function undoRewrite(log: Log, damage: Damage, entry: Entry, now: Date): Fix | undefined {
  const { old } = damage;
  const restore = replace(entry, committedText(damage));
  const [was, is] = [old, entry].map(({ header }) => header && parseHeader(header.text));
  const oldLines = new Set(old.lines.map(({ text }) => text));
  const sameHeader = entry.header?.text === old.header?.text || (was && is && formatHeader(was) === formatHeader(is));
  if (isReformatted(old, entry) || (sameHeader && bodyOf(entry).every(({ text }) => oldLines.has(text)))) {
    return { does: "restores it", edits: [restore] };
  }
  if (!was || !is || was.id !== is.id || was.date !== is.date || !isDecisionId(was.id) || entryFaults(entry).length)
    return undefined;

  const fields = fieldsOf(entry);
  const earlier = fields
    .filter(({ name, value }) => name === "Supersedes" && value)
    .flatMap(({ value }) => supersededIds(value));
  const successor = [
    freshHeader(log, entry, is.by, now),
    ...fields.filter(({ name }) => name !== "Supersedes").map(({ line }) => line.text),
    `Supersedes: ${[...new Set([...earlier, was.id])].join(", ")}`,
  ];
  return {
    does: "restores this entry and appends that one",
    note: `The new wording of ${was.id} is now an entry at the end. Check who it says decided.`,
    edits: [restore, append(log, successor)],
  };
}
