import { isKind, type Change, type Doc } from "../checker/doc.ts";
import { fieldsOf, parseHeader, type Entry } from "../formats/decision-log.ts";
import { redact } from "../formats/secrets.ts";
import { clip } from "../rules/wording.ts";
import { code } from "./markdown.ts";

const QUOTE_LIMIT = 200;

const quoted = (text: string): string => code(clip(redact(text), QUOTE_LIMIT));

function statusOf(doc: Doc<"plan" | "pilot">): string {
  const status = doc.obstacle ? undefined : doc.model.statusLine?.value;
  doc.release();
  return status ? quoted(status) : "no Status";
}

/** One list item for each plan that is new, is gone, or has another Status. */
export function statusMoves(changes: Change[]): string[] {
  return changes.flatMap((change) => {
    if (!isKind(change, "plan") && !isKind(change, "pilot")) return [];
    const from = change.base ? statusOf(change.base) : "new";
    const to = change.after ? statusOf(change.after) : "deleted";
    return from === to ? [] : `- ${quoted(change.path)}: ${from} → ${to}`;
  });
}

function describeEntry(entry: Entry, path: string): string {
  const header = entry.header?.text ?? "";
  const by = parseHeader(header)?.by;
  const fields = fieldsOf(entry).filter(
    ({ name, value }) => value && ["Topic", "Decision", "Supersedes"].includes(name),
  );
  return [
    `- ${quoted(entry.id ?? header)} in ${quoted(path)}${by ? `, decided by ${quoted(by)}` : ""}`,
    ...fields.map(({ name, value }) => `  - ${name}: ${quoted(value)}`),
  ].join("\n");
}

/** One list item for each entry that its log did not have before. */
export function newDecisions(changes: Change[]): string[] {
  return changes.flatMap((change) => {
    if (!isKind(change, "log") || !change.after || change.after.obstacle) return [];
    const { base, after, path } = change;
    const known = new Set(base?.model.entries.map(({ key }) => key));
    const added = after.model.entries.filter(({ header, key }) => header && !known.has(key));
    for (const doc of [base, after]) doc?.release();
    return added.map((entry) => describeEntry(entry, path));
  });
}
