import { Doc, type Change } from "../core/doc.ts";
import type { Decision } from "../core/log.ts";
import { statusOf } from "../core/status.ts";
import { code } from "../report/markdown.ts";
import { redact } from "../text/secrets.ts";
import { clip } from "../text/wording.ts";

const QUOTE_LIMIT = 200;

const quoted = (text: string): string => code(clip(redact(text), QUOTE_LIMIT));

function showStatus(doc: Doc): string {
  const status = statusOf(doc)?.value;
  doc.release();
  return status ? quoted(status) : "no Status";
}

/** One list item for each plan that is new, is gone, or has another Status. */
export function statusMoves(changes: Change[]): string[] {
  return changes.flatMap((change) => {
    if (!change.type.status) return [];
    const from = change.base ? showStatus(change.base) : "new";
    const to = change.after ? showStatus(change.after) : "deleted";
    return from === to ? [] : `- ${quoted(change.path)}: ${from} → ${to}`;
  });
}

function describeDecision({ id, by, topic, decision, supersedes }: Decision, path: string): string {
  const fields = Object.entries({ Topic: topic, Decision: decision, Supersedes: supersedes.join(", ") });
  return [
    `- ${quoted(id)} in ${quoted(path)}${by ? `, decided by ${quoted(by)}` : ""}`,
    ...fields.flatMap(([name, value]) => (value ? `  - ${name}: ${quoted(value)}` : [])),
  ].join("\n");
}

/** One list item for each entry that its log did not have before. */
export function newDecisions(changes: Change[]): string[] {
  return changes.flatMap(({ type: { log }, base, after, path }) => {
    if (!log || !after || after.unreadableReason) return [];
    const known = new Set(base && log.entries(base).map(({ key }) => key));
    const added = log.entries(after).flatMap(({ key, decision }) => (decision && !known.has(key) ? decision : []));
    for (const doc of [base, after]) doc?.release();
    return added.map((decision) => describeDecision(decision, path));
  });
}
