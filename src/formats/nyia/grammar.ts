// Nyia's log, as the shared rules and the views need to know it.
import type { Decision, LogEntry } from "../../core/log.ts";
import type { Entry, Grammar, Log } from "../../policies/append-only/entries.ts";
import { findSecrets, redact } from "../../text/secrets.ts";
import { entryViolations } from "./entry-format.ts";
import {
  fieldsOf,
  formatHeader,
  freshHeader,
  idOf,
  isDecisionId,
  opensEntry,
  parseHeader,
  supersededIds,
} from "./log.ts";

export const GRAMMAR: Grammar = {
  opensEntry,
  idOf,
  referenceTo: (id) => `"Supersedes: ${id}"`,
  ifDeleted: {
    help: 'Restore it. To retire a plan, keep its folder and set "Status: Dropped".',
    exception:
      'If the plan is being unshared, waive this with `PLANGATE_WAIVE=decisions-deleted git commit -m "Unshare a plan" -m "Plangate-Waive: decisions-deleted the plan is private now"`, and on a pull request with the label plangate-waive:decisions-deleted.',
  },

  normaliseHeader(text) {
    const header = parseHeader(text);
    return header ? formatHeader(header) : text;
  },

  writeSuccessor(log, old, entry, { now, by = "unknown" }) {
    const [was, is] = [old, entry].map(({ header }) => header && parseHeader(header.text));
    if (!was || !is || was.id !== is.id || was.date !== is.date || !isDecisionId(was.id)) return undefined;
    if (entryViolations(entry).length) return undefined;
    const fields = fieldsOf(entry);
    const earlier = fields
      .filter(({ name, value }) => name === "Supersedes" && value)
      .flatMap(({ value }) => supersededIds(value));
    return [
      // The entry's line keeps apart the ids that one run writes.
      formatHeader(freshHeader(log.text, by, now, entry.start)),
      ...fields.filter(({ name }) => name !== "Supersedes").map(({ line }) => line.text),
      `Supersedes: ${[...new Set([...earlier, was.id])].join(", ")}`,
    ];
  },
};

function readDecision(entry: Entry, safe: (text: string) => string): Decision | undefined {
  const header = entry.header && parseHeader(safe(entry.header.text));
  if (!header) return undefined;
  const fields = fieldsOf(entry);
  const field = (wanted: string): string => safe(fields.find(({ name }) => name === wanted)?.value ?? "");
  return {
    id: header.id,
    date: header.date,
    by: header.by,
    topic: field("Topic"),
    question: field("Question"),
    options: field("Options")
      .split("|")
      .map((option) => option.trim())
      .filter(Boolean),
    decision: field("Decision"),
    supersedes: supersededIds(field("Supersedes")).filter(Boolean),
  };
}

export function readEntries({ text, model }: Log): LogEntry[] {
  const safe = findSecrets(text).length ? redact : String;
  return model.entries.map((entry) => ({
    key: entry.key,
    line: entry.start,
    isMalformed: entryViolations(entry).length > 0,
    decision: readDecision(entry, safe),
  }));
}
