import { fileName, parsePlanName, planFolder } from "../../checker/classify.ts";
import { versionsBefore } from "../../checker/doc.ts";
import { plan, PLAN } from "../examples.ts";
import type { Fault, Rule } from "../rule.ts";
import { listOf, quote } from "../wording.ts";

export const planLayout: Rule<"plan" | "flat-plan"> = {
  id: "plan-layout",
  severity: "warning",
  kinds: ["plan", "flat-plan"],
  docs: {
    summary: "A plan is `NNN-slug/plan.md`, has a number of its own, and opens with `# Plan:` or `# Meta-Plan:`.",
    why: "Nyia finds plans by their number, so two plans with one number, or a folder without one, cannot be told apart.",
    wayOut: "Rename the folder; its history moves with it. A subplan takes a letter: `012a-slug`.",
    example: { bad: { ".nyiakeeper/shared/plans/012-cache.md": plan("Draft") }, good: { [PLAN]: plan("Draft") } },
  },

  inspect({ kind, path, model, file }) {
    const name = fileName(planFolder(path, kind));
    const faults: Fault[] = [];
    const warn = (key: string, message: string, help: string): number =>
      faults.push({ line: 1, key, message, help, excerpt: key === "title" ? undefined : [] });
    if (kind === "flat-plan")
      warn("flat", "This plan is a single file, which is Nyia's old layout.", `Move it to ${name}/plan.md.`);
    else if (!file.kinds && !/^\d{3,}[a-z]?-./.test(name))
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
    return faults;
  },

  compare(change) {
    if (!change.after || change.after.file.kinds || change.kind !== "plan") return [];
    const folder = planFolder(change.path, change.kind);
    const { number } = parsePlanName(folder);
    const isDated = /^\d{4}-\d\d-\d\d/.test(fileName(folder));
    if (
      isDated ||
      versionsBefore(change).some(({ path, kind }) => parsePlanName(planFolder(path, kind)).number === number)
    )
      return [];
    return [
      {
        line: 1,
        key: `number ${number}`,
        message: `Another plan has the number ${number}.`,
        help: "Give this plan the next free number, or a letter if it is a subplan.",
        excerpt: [],
        doubt: {
          needs: "namesakes",
          settle(namesakes) {
            const others = namesakes(folder)
              .slice(0, 4)
              .filter((other) => other !== folder);
            return others.length ? { message: `The number ${number} is also that of ${listOf(others)}.` } : "excused";
          },
        },
      },
    ];
  },
};
