import type { Doc, Change } from "./doc.ts";
import type { FileType, Model } from "./format.ts";
import type { Context, Violation } from "./rule.ts";

/** What makes a file a log of decisions. `policies/` has ready-made ones. */
export interface LogShape<M extends Model = Model> {
  entries(doc: Doc<M>): LogEntry[];
  /** What an edit did to committed entries. */
  findRewrites(change: Change<M>, context: Context): Violation[];
  /** What was lost with a deleted log. */
  findLosses(change: Change<M>, context: Context): Violation[];
  /** A replay is a cherry-pick or a rebase. Nothing, where git's own merge should stand. */
  merge(texts: MergeTexts, isReplay: boolean): MergeResult | undefined;
  /** A new entry for the log that holds `text`. Without it, `decide` cannot write to the log. */
  writeEntry?: (text: string, decision: NewDecision, now: Date) => { id: string; lines: string[] };
}

export type MergeTexts = Record<"base" | "ours" | "theirs", string>;

export interface MergeResult {
  text: string;
  conflicts: number;
}

const readableEntriesOf = (doc: Doc): LogEntry[] => doc.type.log?.entries(doc) ?? doc.type.decisions?.(doc) ?? [];

/** The entries of a log, or of another file that records decisions. None, where it cannot be read. */
export const entriesOf = (doc: Doc): LogEntry[] => (doc.unreadableReason ? [] : readableEntriesOf(doc));

export const recordsDecisions = (type: FileType): boolean => "log" in type || "decisions" in type;

export interface LogEntry {
  /** Names it across versions of its log. Empty for the text above the first entry. */
  key: string;
  line: number;
  isMalformed?: boolean;
  /** As much as can be read, with secrets removed. */
  decision?: Decision;
}

/** What a record does not say is empty. */
export interface Decision {
  id: string;
  date: string;
  by: string;
  topic: string;
  question: string;
  options: string[];
  decision: string;
  supersedes: string[];
  /** Where the record gives its decisions one. */
  status?: string;
}

/** Each of its texts is one line. */
export type NewDecision = Omit<Decision, "id" | "date">;

/** The keys of the entries that a violation in a log is about. They tell a repair from new harm in the same file. */
export interface AffectedEntries {
  /** Those that have this violation. */
  violating: string[];
  /** The committed ones that the change would disturb. */
  harmed?: string[];
}

/** The decisions that a change adds: a log's new entries, or a new file that records one. */
export function newDecisions({ type, parents, after }: Change): Decision[] {
  if (!after || after.unreadableReason || !recordsDecisions(type)) return [];
  const known = new Set(parents.flatMap((before) => (before ? readableEntriesOf(before) : [])).map(({ key }) => key));
  const added = entriesOf(after).flatMap((entry) => (known.has(entry.key) ? [] : (entry.decision ?? [])));
  for (const doc of [after, ...parents]) doc?.release();
  return added;
}
