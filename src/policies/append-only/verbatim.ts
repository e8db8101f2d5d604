// For a log with a grammar, whose committed lines are protected to the letter.
import { groupBy } from "../../collections.ts";
import { isOfType, type Change } from "../../core/doc.ts";
import { ifOneCommitDidIt } from "../../core/history-lookups.ts";
import type { LogShape } from "../../core/log.ts";
import { recheckWith, type Recheck, type Resolution } from "../../core/lookup.ts";
import type { Context, ExcerptLine, Violation } from "../../core/rule.ts";
import type { Line } from "../../text/markdown.ts";
import { count, quote } from "../../text/wording.ts";
import type { Entry, EntryLog, Grammar, Log } from "./entries.ts";
import { firstCommitted } from "./first-committed.ts";
import { moveToEnd, putBack, restoreOrder, undoRewrite } from "./fixes.ts";
import { isReformatted } from "./formatters.ts";
import { mergeLogs } from "./merge.ts";
import { madeSwap, swapsBetween } from "./order.ts";
import { isPlainAppend, traceEntries, type Damage } from "./trace.ts";

/** Stands for the order of a log among the keys of its entries. */
const ORDER = "\0order";

const nameOf = ({ id, header }: Entry): string =>
  id ? `Decision ${id}` : header ? `The entry ${quote(header.text)}` : "The text above the first entry";
const signed = (sign: ExcerptLine["sign"], lines: Line[]): ExcerptLine[] =>
  lines.slice(0, 4).map(({ number, text }) => ({ line: number, sign, text }));
const hidings = (text: string): number => text.split(/redacted|\*{3}/i).length;

/** Text that was hidden by hand may be a secret that no pattern knows, so it is not quoted back. */
const hidesText = (side: Log, log: Log): boolean => hidings(log.text) > hidings(side.text);

const unlessPutBack = (log: Log, { key, text }: Entry, otherwise: Resolution = {}): Recheck =>
  recheckWith(firstCommitted, (first) => (first.get(log.path)?.get(key) === text ? "excused" : otherwise));

const withReference = ({ id }: Entry, grammar: Grammar): string =>
  id && grammar.referenceTo ? ` with ${grammar.referenceTo(id)}` : "";

/** The lines of `entry` that `other` lacks. */
function linesBeyond(entry: Entry, other: Entry): Line[] {
  const shared = groupBy(other.lines, ({ text }) => text);
  return entry.lines.filter(({ text }) => !shared.get(text)?.pop());
}

function rewritten(log: Log, damage: Damage, now: Entry, grammar: Grammar, context: Context): Violation {
  const { old, side } = damage;
  const lost = linesBeyond(old, now);
  const gained = linesBeyond(now, old);
  const isHidden = hidings(now.text) > hidings(old.text);
  const firstDifference = now.lines.find(({ text }, index) => text !== old.lines[index]?.text);
  const [firstLost] = lost;
  const successor = `a new entry${withReference(old, grammar) || " at the end"}`;

  let message = `${nameOf(old)} was changed after it was committed.`;
  let help = `A changed mind is ${successor}.`;
  if (isHidden) {
    message = `${old.id ? nameOf(old) : "An entry"} had text hidden after it was committed, and that text is not a secret that plangate recognises.`;
    help =
      "Only a recognised secret may become [REDACTED], with the rest of its line unchanged. If this was a secret, rotate it.";
  } else if (isReformatted(old, now)) {
    help =
      "Only its markup differs, as after a formatter. Restore it, and keep the formatter away from the plan stores, as in .prettierignore.";
  } else if (gained.length && !lost.length) {
    message = `${nameOf(old)} had ${gained.length > 1 ? "lines" : "a line"} added after it was committed.`;
    help = `Take it out. More to say is ${successor}, under its own header.`;
  }
  return {
    line: (gained[0] ?? firstDifference)?.number ?? now.end,
    key: `changed ${old.key}`,
    message,
    help,
    exception: isHidden ? "Then waive this rule for the one change." : undefined,
    excerpt: [...signed("-", isHidden ? [] : lost), ...signed("+", gained)],
    removed: firstLost && !gained.length ? { path: side.path, line: firstLost.number } : undefined,
    fix: isHidden ? undefined : undoRewrite(log, damage, now, grammar, context),
    recheck: unlessPutBack(log, now),
    blocksAgentWrite: true,
    entries: { violating: [now.key], harmed: [old.key] },
  };
}

function removed(log: Log, run: [Damage, ...Damage[]], grammar: Grammar): Violation {
  const [{ old, side, above }] = run;
  const keys = run.map(({ old }) => old.key);
  const isHidden = hidesText(side, log);
  const name = isHidden && !old.id ? "An entry" : nameOf(old);
  return {
    line: Math.max(1, Math.min(above ? above.end + 2 : 1, log.model.lines.length)),
    key: `removed ${old.key}`,
    message:
      run.length > 1
        ? `${name} and the ${run.length - 1} after it were removed after they were committed.`
        : `${name} was removed after it was committed.`,
    help: `Put it back. A decision that no longer holds is superseded by a new entry${withReference(old, grammar)}.`,
    excerpt: signed("-", isHidden ? [] : run.flatMap(({ old }) => old.header ?? old.lines)),
    removed: { path: side.path, line: old.start },
    fix: isHidden ? undefined : putBack(log, run),
    blocksAgentWrite: true,
    entries: { violating: keys, harmed: keys },
  };
}

const AFTER_A_SQUASH = "This is fine if it is a squash of merges that only appended.";

function reordered(log: Log, now: Entry[], committed: Entry[], grammar: Grammar): Violation[] {
  const index = now.findIndex((entry, index) => entry !== committed[index]);
  const [early, late] = [now[index], committed[index]];
  if (!early || !late) return [];
  const swaps = swapsBetween(now, committed);
  const entriesOf = (version: Log | undefined): Entry[] => version?.model.entries ?? [];
  const didIt = (commit: Change): true | undefined => {
    if (!isOfType(commit, log.type) || isPlainAppend(commit, grammar)) return undefined;
    const { disorder } = traceEntries(commit, grammar);
    return madeSwap(swaps, commit.parents.map(entriesOf), entriesOf(commit.after), !!disorder) || undefined;
  };
  return [
    {
      line: early.start,
      key: "reordered",
      message: `${nameOf(early)} was moved above ${late.id ?? "an entry"}, which was committed before it.`,
      help: "Entries stay in the order in which they were committed.",
      fix: restoreOrder(log, now, committed),
      recheck: ifOneCommitDidIt(log.path, { didIt, ifSquashed: { help: AFTER_A_SQUASH } }),
      blocksAgentWrite: true,
      entries: { violating: [ORDER], harmed: [ORDER] },
    },
  ];
}

function misplaced(log: Log, entry: Entry, isCopy: boolean, placedBy: (change: Change) => Set<string>): Violation {
  const ifPlacedSo = ifOneCommitDidIt(log.path, {
    didIt: (commit) => placedBy(commit).has(entry.key) || undefined,
    ifSquashed: { help: `New entries go at the end of the log. ${AFTER_A_SQUASH}` },
  });
  return {
    line: entry.start,
    key: `misplaced ${entry.key}`,
    message: `${nameOf(entry)} is new, but stands above a committed entry.`,
    help: "New entries go at the end of the log.",
    fix: moveToEnd(log, entry),
    recheck: isCopy ? ifPlacedSo : unlessPutBack(log, entry, { recheck: ifPlacedSo }),
    blocksAgentWrite: true,
    entries: { violating: [entry.key, ORDER], harmed: [entry.key] },
  };
}

function findRewrites(change: Change<EntryLog>, grammar: Grammar, context: Context): Violation[] {
  const log = change.after;
  if (!log) return [];
  const { damaged, disorder, misplaced: early } = traceEntries(change, grammar);
  const placements = new Map<Change, Set<string>>();
  const placedBy = (commit: Change): Set<string> => {
    const keys =
      placements.get(commit) ??
      new Set(isOfType(commit, change.type) ? traceEntries(commit, grammar).misplaced.map(({ key }) => key) : []);
    placements.set(commit, keys);
    return keys;
  };
  // A second copy of an entry puts nothing back.
  const copies = groupBy(early.length ? log.model.entries : [], ({ text }) => text);
  const runs = groupBy(
    damaged.filter(({ now }) => !now),
    ({ above }) => above,
  );
  return [
    ...damaged.flatMap((damage) => (damage.now ? rewritten(log, damage, damage.now, grammar, context) : [])),
    ...[...runs.values()].map((run) => removed(log, run, grammar)),
    ...(disorder ? reordered(log, disorder.now, disorder.committed, grammar) : []),
    ...early.map((entry) => misplaced(log, entry, copies.get(entry.text)?.length !== 1, placedBy)),
  ];
}

function findLosses(change: Change<EntryLog>, grammar: Grammar): Violation[] {
  // A title alone records nothing.
  const lost = traceEntries(change, grammar).damaged.filter(
    ({ old }) => old.header ?? old.lines.some(({ text }) => !text.startsWith("# ")),
  );
  const [first] = lost;
  if (!first) return [];
  const keys = lost.map(({ old }) => old.key);
  return [
    {
      line: 1,
      key: "deleted",
      message: `This log and its ${count(lost.length, "entry", "entries")} were deleted, or moved where the gate does not look.`,
      help: "Restore it.",
      ...grammar.ifDeleted,
      removed: { path: change.path, line: first.old.start },
      blocksAgentWrite: true,
      entries: { violating: keys, harmed: keys },
    },
  ];
}

export const verbatimLog = (grammar: Grammar): LogShape<EntryLog> => ({
  entries: ({ model }) => model.entries.map(({ key, start }) => ({ key, line: start })),
  findRewrites: (change, context) => findRewrites(change, grammar, context),
  findLosses: (change) => findLosses(change, grammar),
  merge: (texts, isReplay) => mergeLogs(texts, isReplay, grammar),
});
