import { versionsBefore, type Change } from "../../core/doc.ts";
import type { Context } from "../../core/rule.ts";
import type { Edit, Fix } from "../../text/edits.ts";
import { hasUnknownBytes } from "../../text/resave.ts";
import { redact } from "../../text/secrets.ts";
import { quote } from "../../text/wording.ts";
import { bodyOf, type Entry, type Grammar, type Log } from "./entries.ts";
import { isReformatted } from "./formatters.ts";
import type { Damage } from "./trace.ts";

const textOf = (log: Log, { start, end }: Entry): string[] => log.slice(start, end);
/** A secret does not come back with its entry. */
const committedText = ({ side, old }: Damage): string[] => textOf(side, old).map(redact);
/** What could not be read cannot be written back. */
const isLegible = ({ side, old }: Damage): boolean => !side.unreadableReason || !hasUnknownBytes(old.text);
export const replace = ({ start, end }: Entry, insert: string[]): Edit => ({
  line: start,
  remove: end - start + 1,
  insert,
});

function append(log: Log, lines: string[]): Edit {
  const { length } = log.model.lines;
  return { line: length + 1, remove: 0, insert: length ? ["", ...lines] : lines };
}

export function putBack(log: Log, run: [Damage, ...Damage[]]): Fix | undefined {
  if (!run.every(isLegible)) return undefined;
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

/** For a deleted log of any shape. Nothing, where its text could not be read. */
export function restoreLog(change: Change): Fix | undefined {
  const [log] = versionsBefore(change);
  if (!log || log.unreadableReason) return undefined;
  return { does: "restores the log, and nothing else", edits: [], restores: log.text.replace(/[^\r\n]+/g, redact) };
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

/** Restores a rewritten entry. Its new wording, if it has any, becomes an entry that supersedes it. */
export function undoRewrite(
  log: Log,
  damage: Damage,
  entry: Entry,
  grammar: Grammar,
  context: Context,
): Fix | undefined {
  if (!isLegible(damage)) return undefined;
  const { old } = damage;
  const restore = replace(entry, committedText(damage));
  const [was, is] = [old, entry].map(({ header }) => header && (grammar.normaliseHeader?.(header.text) ?? header.text));
  const oldLines = new Set(old.lines.map(({ text }) => text));
  if (isReformatted(old, entry) || (was === is && bodyOf(entry).every(({ text }) => oldLines.has(text)))) {
    return { does: "restores it", edits: [restore] };
  }
  const successor = grammar.writeSuccessor?.(log, old, entry, context);
  const notes = [
    `The new wording of ${old.key} is now an entry at the end.`,
    is && is !== was && `Its header was not taken from the rewrite, which had ${quote(is)}.`,
    !context.by && 'If you know who decided it, write that in place of "unknown".',
  ];
  return (
    successor && {
      does: 'restores this entry and appends that one, as decided by "unknown" unless you add --by NAME',
      note: notes.filter(Boolean).join(" "),
      edits: [restore, append(log, successor)],
    }
  );
}
