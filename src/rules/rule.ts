import type { Kind } from "../checker/classify.ts";
import type { Change, Doc } from "../checker/doc.ts";
import type { Facts } from "../checker/facts.ts";
import type { Config } from "../config/config.ts";

export type Severity = "error" | "warning";

export interface Rule<K extends Kind = Kind> {
  id: string;
  severity: Severity;
  kinds: K[];
  docs: RuleDocs;
  /** Faults of a file as it stands. Those that it had before the change are subtracted. */
  inspect?(doc: Doc<K>, context: Context): Fault[];
  /** Faults of an edit, which are always new. */
  compare?(change: Change<K>, context: Context): Fault[];
}

export interface Context {
  config: Config;
  now: Date;
  /** See `Source`. */
  byHand: boolean;
}

export interface RuleDocs {
  summary: string;
  why: string;
  wayOut: string;
  /** Where the rule departs from its contract's letter, and why. */
  departure?: string;
  /** Staging `bad` over `committed` breaks the rule, and staging `good` breaks none. `null` deletes a file. */
  example: { committed?: Files; bad: Files; good: Files };
}

export type Files = Record<string, string | null>;

export interface Words {
  /** What is wrong. */
  message: string;
  /** What to do. */
  help: string;
}

export interface Fault extends Words {
  line: number;
  /** Names the fault without its line or path, to tell an old fault from a new one. Never printed. */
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
  doubt?: Doubt;
  /** Faults with one cause, which become one finding once the old ones are subtracted. */
  joint?: { cause: string; item: string; words: (items: string[]) => Words };
  /** No later edit could make it right, so an agent is stopped before it writes. */
  final?: boolean;
  /** Another rule's error on the same line says all there is to say. */
  yieldsTo?: string;
  /** The entries of a log that have this fault. */
  entries?: string[];
  /** The committed entries that the change would disturb. */
  harms?: string[];
}

export interface ExcerptLine {
  line: number;
  sign: "-" | "+" | "|";
  text: string;
}

/** Replaces `remove` lines from `line` on. */
export interface Edit {
  line: number;
  remove: number;
  insert: string[];
}

export interface Fix {
  /** Completes "`plangate fix` …". */
  does: string;
  edits: Edit[];
  /** What to know once it is made. */
  note?: string;
  /** Turns every CRLF into LF. */
  toLf?: boolean;
  /** For the index alone: what it takes out stays in the work tree. */
  unstages?: boolean;
}

/** What lies outside the changed file can excuse, soften or reword a fault. It is loaded only when a fault asks. */
export type Doubt = { [F in keyof Facts]: { needs: F; settle: (fact: Facts[F]) => Ruling } }[keyof Facts];

export type Ruling = "excused" | (Partial<Pick<Fault, "message" | "help" | "fix" | "doubt">> & { soften?: boolean });

export const replaceLine = (line: number, text: string, does: string): Fix => ({
  does,
  edits: [{ line, remove: 1, insert: [text] }],
});
