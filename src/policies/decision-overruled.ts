import { type Doc, versionsBefore } from "../core/doc.ts";
import { entriesOf, type Decision, type LogEntry } from "../core/log.ts";
import { readWanted, recheckWith, type Lookup } from "../core/lookup.ts";
import type { Rule, Violation, Wording } from "../core/rule.ts";
import { quote } from "../text/wording.ts";

type PlacedDecision = Decision & { line: number };

/** One decision's claim to supersede another. */
interface Link {
  key: string;
  decision: PlacedDecision;
  oldId: string;
}

/** An entry in a team's own layout may have no id. */
const nameOf = ({ id, topic, decision }: Decision): string => id || quote(topic || decision);

/** Where a log does not say who decided, one record is often replaced by several, and nobody is overruled. */
const decisionsAmong = (entries: LogEntry[]): PlacedDecision[] =>
  entries.flatMap(({ line, decision }) => (decision?.by ? { ...decision, id: nameOf(decision), line } : []));

const decisionsIn = (log: Doc): PlacedDecision[] => decisionsAmong(entriesOf(log));

const linksAmong = (decisions: PlacedDecision[]): Link[] =>
  decisions.flatMap((decision) =>
    decision.supersedes.map((oldId) => ({ key: `${decision.id} ${oldId}`, decision, oldId })),
  );

const isByUser = ({ by }: Decision): boolean => by.toLowerCase() === "user";

/** By the key of each link that overrules a decision, what to say. `decisions` are oldest first. */
function findOverruling(decisions: PlacedDecision[]): Map<string, Wording> {
  const byId = new Map(decisions.map((decision) => [decision.id, decision]));
  const successors = new Map<string, string>();
  /** The decision that stands in the place of `id` by now. */
  const inForce = (id: string): string => {
    const passed = new Set<string>();
    while (successors.has(id) && !passed.has(id)) {
      passed.add(id);
      id = successors.get(id) ?? id;
    }
    for (const old of passed) if (old !== id) successors.set(old, id);
    return id;
  };

  const found = new Map<string, Wording>();
  for (const { key, decision, oldId } of linksAmong(decisions)) {
    const { id, by, supersedes } = decision;
    const old = byId.get(oldId);
    if (!old || old === decision) continue;
    const current = inForce(oldId);
    if (current !== id && !supersedes.includes(current)) {
      found.set(key, {
        message: `${id} supersedes ${oldId}, which ${current} has already replaced. Both now stand.`,
        help: `Supersede ${current}, the decision in force. If both entries are committed, append one that supersedes the two.`,
      });
    } else if (current === oldId && isByUser(old) && !isByUser(decision)) {
      found.set(key, {
        message: `${id}, decided by ${quote(by)}, supersedes ${oldId}, in which the user decided ${quote(old.decision)}.`,
        help: "Ask the user. The entry is theirs only if they made the decision.",
      });
    }
    if (current === oldId) successors.set(oldId, id);
  }
  return found;
}

const acrossLogs: Lookup<Map<string, Wording>> = async ({ source, config, listFiles }) => {
  const logs = await readWanted(await listFiles(), source, config, ({ log }) => log);
  const decisions = logs.flatMap((log) => {
    const own = log.isClaimed ? decisionsIn(log) : [];
    log.release();
    return own;
  });
  return findOverruling(decisions.sort((a, b) => a.date.localeCompare(b.date) || a.id.localeCompare(b.id)));
};

const mentions = ({ text }: Doc): number => text.match(/super[sc]edes/gi)?.length ?? 0;

export const decisionOverruled: Rule = {
  id: "decision-overruled",
  severity: "warning",
  types: ({ log }) => log !== undefined,
  docs: {
    summary: "Only the user supersedes what the user decided, and a decision is superseded once.",
    why: "An appended entry can undo a decision as well as a rewrite can. Two entries that supersede the same decision both stand, and may disagree. The rule reads entries that say who decided. Other logs are read only for an entry that supersedes one of theirs.",
    wayOut: "Ask the user before you replace their decision, and supersede the entry that is in force.",
  },

  compare(change) {
    const { after } = change;
    const befores = versionsBefore(change);
    // Reading every entry is slow, and most changes supersede nothing.
    const amount = after ? mentions(after) : 0;
    if (!after || !amount || befores.some((before) => mentions(before) >= amount)) return [];

    const entries = entriesOf(after);
    const decisions = decisionsAmong(entries);
    // Also those that do not say who decided: a `D-1` in this log is not the `D-1` of another.
    const ids = new Set(entries.map(({ decision }) => decision?.id));
    const found = findOverruling(decisions);
    const earlier = befores.map(decisionsIn);
    const oldLinks = new Set(earlier.flatMap(linksAmong).map(({ key }) => key));
    // Not by link: in a merge, each side may have superseded the same decision once.
    const oldFindings = new Set(earlier.flatMap((side) => [...findOverruling(side).keys()]));

    return linksAmong(decisions).flatMap(({ key, decision, oldId }): Violation | [] => {
      const place = { key, line: decision.line };
      const wording = found.get(key);
      if (ids.has(oldId)) return wording && !oldFindings.has(key) ? { ...place, ...wording } : [];
      if (oldLinks.has(key)) return [];
      return { ...place, message: "", help: "", recheck: recheckWith(acrossLogs, (all) => all.get(key) ?? "excused") };
    });
  },
};
