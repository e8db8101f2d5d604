import type { Doc } from "../../core/doc.ts";
import type { Context, Violation } from "../../core/rule.ts";
import { parseMarkdown, type Line } from "../../text/markdown.ts";

/** What stands from one header to the next, well-formed or not. Text above the first header is an entry with none. */
export interface Entry {
  header: Line | undefined;
  id: string | undefined;
  /** Names the entry across versions of its log. */
  key: string;
  /** Those that are not blank, the header included. */
  lines: Line[];
  start: number;
  end: number;
  /** `lines`, joined: two entries with the same text are the same. */
  text: string;
}

export interface EntryLog {
  lines: string[];
  entries: Entry[];
}

export type Log = Doc<EntryLog>;

/** What a format must say about its log for the entries to be protected to the letter. */
export interface Grammar {
  opensEntry(line: string): boolean;
  idOf(header: string): string | undefined;
  /** A header with its near misses put right, so that two spellings of one compare equal. */
  normaliseHeader?(header: string): string;
  /** An entry that says what `now` does, and supersedes `old`. Nothing, where none can be written. */
  writeSuccessor?(log: Log, old: Entry, now: Entry, context: Context): string[] | undefined;
  /** How a new entry names the one that it replaces, such as `"Supersedes: D-1"`. */
  referenceTo?(id: string): string;
  /** What to say when a log is deleted. */
  ifDeleted?: Pick<Violation, "help" | "exception">;
}

export function parseEntries(text: string, grammar: Pick<Grammar, "opensEntry" | "idOf">): EntryLog {
  // A committed fence that was never closed cannot be fixed, and must not swallow every later entry.
  const { lines, prose } = parseMarkdown(text, (fence) => fence.closed);
  const entries: Entry[] = [];
  let entry: Entry | undefined;
  lines.forEach((text, index) => {
    if (!text) return;
    const line = { number: index + 1, text };
    const header = grammar.opensEntry(prose[index] ?? "") ? line : undefined;
    if (header || !entry) {
      const id = header && grammar.idOf(text);
      entry = { header, id, key: id ?? header?.text ?? "", lines: [line], start: line.number, end: line.number, text };
      entries.push(entry);
    } else {
      entry.lines.push(line);
      entry.end = line.number;
      entry.text += `\n${text}`;
    }
  });
  return { lines, entries };
}

export const bodyOf = (entry: Entry): Line[] => (entry.header ? entry.lines.slice(1) : entry.lines);
