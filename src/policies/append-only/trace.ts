import { matchUp } from "../../collections.ts";
import type { Change } from "../../core/doc.ts";
import { mayHaveFences } from "../../text/markdown.ts";
import { asciiOutline, hasUnknownBytes, isResaveOf } from "../../text/resave.ts";
import { isRedactionOf } from "../../text/secrets.ts";
import { bodyOf, type Entry, type EntryLog, type Grammar, type Log } from "./entries.ts";
import { keepsOrder } from "./order.ts";

/** A committed entry that did not come through whole. */
export interface Damage {
  side: Log;
  old: Entry;
  /** What it became, unless it is gone. */
  now: Entry | undefined;
  /** Where the nearest entry above it that is still there stands now. */
  above: Entry | undefined;
}

export interface LogHistory {
  damaged: Damage[];
  /** The committed entries as they stand now, and in their committed order, if the two differ. */
  disorder: { now: Entry[]; committed: Entry[] } | undefined;
  /** New entries above a committed one. */
  misplaced: Entry[];
}

const bodyText = (entry: Entry): string | undefined =>
  bodyOf(entry)
    .map(({ text }) => text)
    .join("\n") || undefined;
const MATCH_KEYS = [({ text }: Entry) => text, ({ key }: Entry) => key, bodyText];
const ACROSS_ENCODINGS = [
  ...MATCH_KEYS,
  ({ text }: Entry) => asciiOutline(text),
  ({ key }: Entry) => asciiOutline(key),
];

export const counterparts = (entries: Entry[], others: Entry[], keys = MATCH_KEYS): Map<Entry, Entry> =>
  matchUp(entries, others, keys);

const isText = (text: string): boolean => asciiOutline(text) !== "" && !/[^\P{Cc}\t\n]/u.test(text);

/** Of an unreadable log, not the entry at which a sample ends, nor bytes above the first entry that are no text. */
function readableEntries(log: Log | undefined): Entry[] {
  const entries = log?.model.entries ?? [];
  if (!log?.unreadableReason) return entries;
  return entries.slice(0, log.isSample ? -1 : undefined).filter(({ header, text }) => header ?? isText(text));
}

export function isIntact(old: Entry, now: Entry): boolean {
  if (old.text === now.text) return true;
  // Text above the first entry is no entry, so it may grow.
  if ((old.header ?? now.header) && old.lines.length !== now.lines.length) return false;
  let kept = 0;
  for (const { text } of now.lines) {
    const wanted = old.lines[kept]?.text;
    if (wanted !== undefined && (wanted === text || isRedactionOf(wanted, text))) kept++;
  }
  return kept === old.lines.length;
}

/** The usual change, known without parsing either version. */
export function isPlainAppend({ after, parents }: Change<EntryLog>, grammar: Grammar): boolean {
  const [before] = parents;
  if (!after || !before || parents.length > 1 || !before.text.endsWith("\n") || !after.text.startsWith(before.text))
    return false;
  const added = after.text.slice(before.text.length);
  const start = added.search(/\S/);
  return start < 0 || (grammar.opensEntry(added.slice(added.lastIndexOf("\n", start) + 1)) && !mayHaveFences(added));
}

/**
 * Follows each committed entry into the log as it is now: by its text, else by its id, else by its body.
 *
 * Each parent is a side. An entry of a side is damaged unless it stands intact. In a merge there are two more ways to be
 * sound, since what either side did is not held against the merge: the entry is as the base had it, or it shares the
 * fate that the other side gave it, changed or removed.
 */
export function traceEntries(change: Change<EntryLog>, grammar: Grammar): LogHistory {
  const history: LogHistory = { damaged: [], disorder: undefined, misplaced: [] };
  if (isPlainAppend(change, grammar) || !change.parents.some(Boolean)) return history;

  const current = change.after?.model.entries ?? [];
  const isMerge = change.parents.length > 1;
  const inBase = isMerge ? readableEntries(change.base) : [];
  const keys = [...change.parents, change.base].some((doc) => doc?.unreadableReason) ? ACROSS_ENCODINGS : MATCH_KEYS;
  const survives = (old: Entry, now: Entry): boolean =>
    isIntact(old, now) || (keys === ACROSS_ENCODINGS && hasUnknownBytes(old.text) && isResaveOf(old.text, now.text));
  const sides = change.parents.map((doc) => {
    const entries = change.after ? readableEntries(doc) : (doc?.model.entries ?? []);
    const fate = counterparts(entries, current, keys);
    const origin = counterparts(entries, inBase, keys);
    return {
      doc,
      entries,
      fate,
      origin,
      /** By the base's entry, or by key for one that this side added. */
      versions: new Map<Entry | string, Entry>(
        isMerge ? entries.map((entry) => [origin.get(entry) ?? entry.key, entry]) : [],
      ),
      rank: new Map(entries.flatMap((entry, index) => (fate.has(entry) ? [[fate.get(entry), index]] : []))),
    };
  });

  const ranks = sides.map(({ rank }) => rank);
  const reported = new Set<Entry | string>();
  for (const side of sides) {
    const others = sides.filter((other) => other !== side);
    let above: Entry | undefined;
    for (const old of side.entries) {
      const now = side.fate.get(old);
      const base = side.origin.get(old);
      const followsOtherSide = ({ versions }: typeof side): boolean => {
        const theirs = versions.get(base ?? old.key);
        return theirs ? !!now && theirs.text !== base?.text && survives(theirs, now) : !!base && !now;
      };
      const isWhole = now && (survives(old, now) || (base && survives(base, now)));
      const subject = now ?? base ?? old.text;
      if (side.doc && !isWhole && !others.some(followsOtherSide) && !(isMerge && reported.has(subject))) {
        reported.add(subject);
        history.damaged.push({ side: side.doc, old, now, above });
      }
      above = now ?? above;
    }

    if (!keepsOrder(current, side.rank, ranks)) {
      history.disorder ??= {
        now: current.filter((entry) => side.rank.has(entry)),
        committed: side.entries.flatMap((entry) => side.fate.get(entry) ?? []),
      };
    }
  }

  const isCommitted = (entry: Entry): boolean => sides.some(({ rank }) => rank.has(entry));
  history.misplaced = current
    .slice(0, current.findLastIndex(isCommitted) + 1)
    .filter((entry) => entry.header && !isCommitted(entry));
  return history;
}
