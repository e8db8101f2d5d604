import type { Rule } from "../../../core/rule.ts";
import { FEATURE, pilotExample } from "../examples.ts";
import { DEVIATION_SHAPE, deviationsOf, type PilotPlan } from "../plan.ts";
import { pilotPlan } from "../types.ts";

/** A task that was given up is no longer in the plan. */
const GIVES_UP = /\b(?:drop|remov|delet|cancel|abandon|defer|skip|descop|merg|former)|\bg[ia]ven? up/i;

export const pilotDeviations: Rule<PilotPlan> = {
  id: "pilot-deviations",
  severity: "warning",
  types: [pilotPlan],
  docs: {
    summary: `An entry under \`## Deviations\` reads \`${DEVIATION_SHAPE}\`.`,
    why: "Verification reads these entries to tell an agreed change from drift.",
    wayOut: "Name the task, say who decided, and put `→` between the discovery and the change.",
    example: pilotExample(
      " (tactical)",
      "",
      `${FEATURE}\n## Deviations\n\n- Task 1 (tactical): the API pages its results → read every page\n`,
    ),
  },

  inspect({ model: plan }) {
    const numbers = new Set(plan.tasks.map(({ number }) => number));
    return deviationsOf(plan).flatMap(({ number: line, text }) => {
      const [, task, rest = ""] = /^- Task (\d+) \((?:tactical|user-agreed)\): (.*)$/s.exec(text) ?? [];
      const warn = (message: string, help = `Write "${DEVIATION_SHAPE}".`) => ({ line, key: text, message, help });
      if (!task) return warn("This deviation does not start with its task and who decided.");
      if (!/\S ?→ ?\S/.test(rest))
        return warn(
          rest.includes("->")
            ? 'This deviation has "->" where "→" belongs.'
            : 'This deviation has no "→" between the discovery and the change.',
        );
      return numbers.has(Number(task)) || GIVES_UP.test(rest)
        ? []
        : warn(`The plan has no Task ${task}.`, "Name the task that changed, or say that this one was dropped.");
    });
  },
};
