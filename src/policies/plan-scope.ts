import { type Doc, versionsBefore, type Change } from "../core/doc.ts";
import { EXCERPT_LIMIT } from "../core/finding.ts";
import { howItWasMade } from "../core/history-lookups.ts";
import { newDecisions } from "../core/log.ts";
import { recheckWith, type Lookup, type LookupRequest } from "../core/lookup.ts";
import { namesOf } from "../core/paths.ts";
import type { ExcerptLine, Rule, Violation } from "../core/rule.ts";
import type { Commit } from "../core/source.ts";
import { validStatusOf } from "../core/status.ts";
import { count, listOf } from "../text/wording.ts";
import { findScopeLoss, type Promised } from "./scope-loss.ts";

const workOf = (plan: Doc) => (plan.unreadableReason ? undefined : plan.type.status?.work);
const isApproved = (plan: Doc | undefined): boolean => (plan && workOf(plan)?.isApproved(plan.model)) ?? false;

function isDropped(plan: Doc): boolean {
  const status = validStatusOf(plan);
  return status !== undefined && plan.type.status?.stage(status) === "Dropped";
}

const excerptOf = (sign: "-" | "+", plan: Doc, sentences: Promised[]): ExcerptLine[] =>
  [...new Set(sentences.map(({ line }) => line))].map((line) => ({
    line,
    sign,
    text: plan.model.lines[line - 1] ?? "",
  }));

function deletion(before: Doc): Violation | undefined {
  if (workOf(before)?.isFinished(validStatusOf(before) ?? "")) return undefined;
  const { lost } = findScopeLoss(before, undefined);
  return {
    line: 1,
    key: "deleted",
    message: "This plan was approved, and is deleted before it was finished.",
    help: `Restore it. ${workOf(before)?.howToRetire ?? ""}`.trim(),
    excerpt: excerptOf("-", before, lost),
  };
}

/** A merge answers only for what all of its sides still had. */
function narrowing([before, ...others]: [Doc, ...Doc[]], after: Doc): Violation | undefined {
  const loss = findScopeLoss(before, after);
  const elsewhere = others.map((side) => new Set(findScopeLoss(side, after).lost.map(({ words }) => words)));
  const lost = loss.lost.filter(({ words }) => elsewhere.every((side) => side.has(words)));
  const removed = excerptOf("-", before, lost);
  const added = excerptOf("+", after, loss.gained);
  const [first] = removed;
  if (!first) return undefined;
  const known = new Set(
    workOf(before)
      ?.deviations?.(before.model)
      .map(({ key }) => key),
  );
  const deviations = workOf(after)?.deviations?.(after.model) ?? [];
  return {
    line: added[0]?.line ?? Math.max(1, Math.min(first.line, after.model.lines.length)),
    key: "narrowed",
    message: `${count(removed.length, "line")} of ${listOf([...new Set(lost.map(({ part }) => part))])} ${removed.length > 1 ? "were" : "was"} removed or reworded after the plan was approved.`,
    help: `Restore the wording, or record why it changed: ${workOf(after)?.howToRecord(namesOf(after).name) ?? ""}`,
    excerpt: removed.length + added.length > EXCERPT_LIMIT ? removed : [...removed, ...added],
    removed: added.length ? undefined : { path: before.path, line: first.line },
    coveredBy: deviations.filter(({ key }) => !known.has(key)).map(({ text }) => text),
  };
}

/** What the same change does to a plan's log. */
function logFinder({ changes }: LookupRequest): (plan: Change) => Change | undefined {
  const logs = new Map(changes.filter(({ type }) => type.log).map((change) => [change.path, change]));
  return ({ type, path }) => logs.get(type.status?.logPath?.(path) ?? "");
}

const changedLogs: Lookup<ReturnType<typeof logFinder>> = (request) => Promise.resolve(logFinder(request));

/** Then `decisions-deleted` reports the plan's going, and its waiver is the record. */
const losesEntries = (log: Change | undefined): boolean =>
  !!log?.base && !log.after && !!log.type.log?.entries(log.base).some(({ key }) => key);

function withDecisions(violation: Violation, logChanges: (Change | undefined)[]): Violation {
  const decisions = logChanges.flatMap((change) => (change ? newDecisions(change) : []));
  const records = decisions.map(({ id, by, decision }) => `${id} (${by}): ${decision}`);
  return { ...violation, coveredBy: [...new Set([...(violation.coveredBy ?? []), ...records])] };
}

/** A plan that was approved within a branch answers for what the later commits did, with their decisions alone. */
const sinceApproval: Lookup<Map<Change, Violation>> = async (request) => {
  const violations = new Map<Change, Violation>();
  const commits = request.source.hasCommits ? await request.source.commits(request.config) : "one";
  if (typeof commits === "string" || commits.length < 2) return violations;
  const logOf = logFinder(request);
  const plans = [...request.askers.keys()];
  const steps = await howItWasMade({
    ...request,
    source: { ...request.source, commits: () => Promise.resolve(commits) },
    askers: new Map(plans.flatMap((plan) => [plan, logOf(plan) ?? plan]).map((change) => [change, []])),
  });
  if (typeof steps === "string") return violations;

  const ages = new Map(commits.map(({ id }, age) => [id, age]));
  const ageOf = ({ commit }: { commit: Commit }): number => ages.get(commit.id) ?? 0;
  for (const plan of plans) {
    const approval = steps.get(plan.path)?.findLast(({ change }) => isApproved(change.after));
    const violation = approval?.change.after && plan.after && narrowing([approval.change.after], plan.after);
    if (!violation) continue;
    const logChanges = (steps.get(logOf(plan)?.path ?? "") ?? []).filter((step) => ageOf(step) < ageOf(approval));
    // The lost lines are in no diff of the whole branch, so nothing can point at them.
    violations.set(
      plan,
      withDecisions(
        { ...violation, removed: undefined },
        logChanges.map(({ change }) => change),
      ),
    );
  }
  return violations;
};

/** The usual commit changes no more than this, and the old plan need not be parsed. */
const withoutProgress = ({ text }: Doc): string => text.replace(/^Status:.*/m, "").replaceAll("[x]", "[ ]");

export const planScope: Rule = {
  id: "plan-scope",
  severity: "warning",
  types: ({ status }) => status?.work !== undefined,
  docs: {
    summary: "An approved plan loses no task, requirement or criterion without a record of why.",
    why: "Otherwise a plan can be cut down to match the work in one commit, and called Done in the next. Each sentence of a task's title and objective, a step, a requirement, a criterion or a Definition of Done must still stand, and an unfinished plan is not deleted. Ticks, notes, additions and new numbers are free, and so is a Dropped plan.",
    wayOut:
      "Record a decision or a deviation for that plan in the same change. The reviewer's digest then shows the two together.",
  },

  compare(change) {
    const { after, parents } = change;
    const [before, ...others] = versionsBefore(change);
    if (before && after && withoutProgress(before) === withoutProgress(after)) return [];
    if (after ? isDropped(after) : parents.includes(undefined)) return [];

    if (before && [before, ...others].every(isApproved)) {
      const violation = after ? narrowing([before, ...others], after) : deletion(before);
      if (!violation) return [];
      const recheck = recheckWith(changedLogs, (logOf) =>
        !after && losesEntries(logOf(change)) ? "excused" : withDecisions(violation, [logOf(change)]),
      );
      return [{ ...violation, recheck }];
    }
    if (!isApproved(after)) return [];
    const recheck = recheckWith(sinceApproval, (found) => found.get(change) ?? "excused");
    return [{ line: 1, key: "narrowed", message: "", help: "", excerpt: [], recheck }];
  },
};
