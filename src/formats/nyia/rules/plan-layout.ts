import { groupBy } from "../../../collections.ts";
import { versionsBefore } from "../../../core/doc.ts";
import { filesOfType, recheckWith, type Lookup } from "../../../core/lookup.ts";
import { namesOf } from "../../../core/paths.ts";
import type { Rule, Violation } from "../../../core/rule.ts";
import { fileName, folderOf } from "../../../text/paths.ts";
import { listOf, quote } from "../../../text/wording.ts";
import { plan, PLAN } from "../examples.ts";
import { parsePlanName, planOf, storeOf } from "../paths.ts";
import type { NyiaPlan } from "../plan.ts";
import { flatPlan, nyiaPlan } from "../types.ts";

/** The plan folders that share a number with the given one, itself included. */
const sameNumber: Lookup<(folder: string) => string[]> = async (request) => {
  // A project's private and shared stores draw on one run of numbers.
  const keyOf = (folder: string): string =>
    `${storeOf(`${folder}/`, request.config)?.replace(/shared\/plans\/$/, "plans/") ?? ""}${parsePlanName(folder).number}`;
  const groups = groupBy(
    (await filesOfType(request, nyiaPlan)).map(({ path }) => folderOf(path)),
    keyOf,
  );
  return (folder) => groups.get(keyOf(folder)) ?? [];
};

export const planLayout: Rule<NyiaPlan> = {
  id: "plan-layout",
  severity: "warning",
  types: [nyiaPlan, flatPlan],
  docs: {
    summary: "A Nyia plan is `NNN-slug/plan.md`, has a number of its own, and opens with `# Plan:` or `# Meta-Plan:`.",
    why: "Nyia finds plans by their number, so two plans with one number, or a folder without one, cannot be told apart.",
    wayOut: "Rename the folder; its history moves with it. A subplan takes a letter: `012a-slug`.",
    example: { bad: { ".nyiakeeper/shared/plans/012-cache.md": plan("Draft") }, good: { [PLAN]: plan("Draft") } },
  },

  inspect({ type, path, model, file }) {
    const { name } = namesOf({ type, path });
    const violations: Violation[] = [];
    const warn = (key: string, message: string, help: string): number =>
      violations.push({ line: 1, key, message, help, excerpt: key === "title" ? undefined : [] });
    if (type === flatPlan)
      warn("flat", "This plan is a single file, which is Nyia's old layout.", `Move it to ${name}/plan.md.`);
    else if (!file.types && !/^\d{3,}[a-z]?-./.test(name))
      warn(
        `folder ${name}`,
        `The folder ${quote(name)} is not named NNN-slug.`,
        "Use three digits or more, a letter for a subplan, a hyphen and a slug: 012-cache, 012a-keys.",
      );
    if (!/^# (?:Meta-)?Plan:/.test(model.lines[0] ?? ""))
      warn(
        "title",
        "The first line is not the plan's title.",
        'Start with "# Plan: <title>" or "# Meta-Plan: <title>".',
      );
    return violations;
  },

  compare(change) {
    if (!change.after || change.after.file.types || change.type !== nyiaPlan) return [];
    const { folder, number } = planOf(change.path);
    const isDated = /^\d{4}-\d\d-\d\d/.test(fileName(folder));
    if (isDated || versionsBefore(change).some((before) => namesOf(before).number === number)) return [];
    return [
      {
        line: 1,
        key: `number ${number}`,
        message: `Another plan has the number ${number}.`,
        help: "Give this plan the next free number, or a letter if it is a subplan.",
        excerpt: [],
        recheck: recheckWith(sameNumber, (sharing) => {
          const others = sharing(folder)
            .slice(0, 4)
            .filter((other) => other !== folder);
          return others.length ? { message: `The number ${number} is also that of ${listOf(others)}.` } : "excused";
        }),
      },
    ];
  },
};
