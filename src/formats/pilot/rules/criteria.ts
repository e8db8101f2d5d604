import type { Rule } from "../../../core/rule.ts";
import { FEATURE, pilotExample } from "../examples.ts";
import { CRITERIA_HEADINGS, linesUnder, type PilotPlan } from "../plan.ts";
import { pilotPlan } from "../types.ts";

const CRITERION = "- [ ] Criterion 1: A thousand orders export in a second.\n";

export const pilotCriteria: Rule<PilotPlan> = {
  id: "pilot-criteria",
  severity: "error",
  types: [pilotPlan],
  docs: {
    summary: "A Build has at least one `Criterion N:` line under `## Acceptance Criteria`.",
    why: "A Build runs until its criteria hold. They are a list apart from its tasks.",
    wayOut: "Add the criteria.",
    example: pilotExample(
      CRITERION,
      "",
      `${FEATURE.replace("Iterations", "Rounds").replace("Feature", "Build")}\n## Acceptance Criteria\n\n${CRITERION}`,
    ),
  },

  inspect({ model: plan }) {
    if (plan.type !== "Build") return [];
    const sections = plan.sections.filter(({ name }) => CRITERIA_HEADINGS.includes(name));
    if (
      sections.some((section) => linesUnder(plan, section).some(({ text }) => plan.contract.criterionLine.test(text)))
    )
      return [];
    return [
      {
        line: sections[0]?.line ?? plan.fields.get("Type")?.line ?? 1,
        key: "none",
        message: sections.length
          ? "No line of this section is a criterion that Pilot can count."
          : "This Build has no acceptance criteria.",
        help: 'Under "## Acceptance Criteria", write each as "- [ ] Criterion 1: what must hold".',
      },
    ];
  },
};
