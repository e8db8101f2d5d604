import type { Fix } from "../text/edits.ts";
import type { Config } from "./config.ts";
import type { Doc, Change } from "./doc.ts";
import type { FileType, Model } from "./format.ts";
import type { AffectedEntries } from "./log.ts";
import type { Recheck } from "./lookup.ts";

export type Severity = "error" | "warning";

export interface Rule<M extends Model = Model> {
  id: string;
  severity: Severity;
  /** A format's rule lists its types. A shared rule chooses them by what they can do. */
  types: FileType<M>[] | ((type: FileType) => boolean);
  /** It is about history, so `audit` runs it on every commit. */
  inAudit?: boolean;
  docs: RuleDocs;
  /** Violations of a file as it stands. Those that it had before the change are subtracted. */
  inspect?(doc: Doc<M>, context: Context): Violation[];
  /** Violations of an edit, which are always new. */
  compare?(change: Change<M>, context: Context): Violation[];
}

export const appliesTo = ({ types }: Rule, type: FileType): boolean =>
  Array.isArray(types) ? types.includes(type) : types(type);

export interface Context {
  config: Config;
  now: Date;
  /** See `Source`. */
  byHand: boolean;
  /** Who decided what a fix writes down, where `fix --by` says. A fix never takes a name from anywhere else. */
  by?: string;
}

export interface RuleDocs {
  summary: string;
  why: string;
  wayOut: string;
  /** Where the rule departs from its contract's letter, and why. */
  departure?: string;
  /** A shared rule gets its examples from the formats. */
  example?: Example;
}

/** Staging `bad` over `committed` breaks the rule, and staging `good` breaks none. `null` deletes a file. */
export interface Example {
  committed?: Files;
  bad: Files;
  good: Files;
}

export type Files = Record<string, string | null>;

export interface Wording {
  /** What is wrong. */
  message: string;
  /** What to do. A command goes between backticks, as in "`plangate fix`", and the report spells it for its reader. */
  help: string;
}

export interface Violation extends Wording {
  line: number;
  /** Names the violation without its line or path, to tell an old violation from a new one. Never printed. */
  key: string;
  /** Another name that it may have had, where `key` holds something that can change under it. */
  alias?: string;
  /** How a person gets an exception. Agents are not told. */
  exception?: string;
  /** By default, the line itself. */
  excerpt?: ExcerptLine[];
  /** Where removed text stood before the change. */
  removed?: { path: string; line: number };
  fix?: Fix;
  /** What lies outside the changed file can excuse, soften or reword it. */
  recheck?: Recheck;
  /** Violations with one cause, which become one finding once the old ones are subtracted. */
  group?: { cause: string; item: string; words: (items: string[]) => Wording };
  /** No later edit could make it right, so an agent is stopped before it writes. */
  blocksAgentWrite?: boolean;
  /** Another rule's error on the same line says all there is to say. */
  suppressedBy?: string;
  /** The decisions or deviations that account for it. With any, it is no finding, and only the digest shows it. */
  coveredBy?: string[];
  entries?: AffectedEntries;
}

export interface ExcerptLine {
  line: number;
  sign: "-" | "+" | "|";
  text: string;
}

export const replaceLine = (line: number, text: string, does: string): Fix => ({
  does,
  edits: [{ line, remove: 1, insert: [text] }],
});
