import type { Rule } from "../../../core/rule.ts";
import type { Line } from "../../../text/markdown.ts";
import { FEATURE, pilotExample } from "../examples.ts";
import { linesUnder, type PilotPlan } from "../plan.ts";
import { pilotPlan } from "../types.ts";

const SHAPE = "- Task N (tactical|user-agreed): <discovery> → <what changed>";

/** Each bullet, with the lines that it wraps onto. */
function entriesOf(plan: PilotPlan): Line[] {
  const entries: Line[] = [];
  for (const section of plan.sections.filter(({ name }) => name === "Deviations")) {
    let open: Line | undefined;
    for (const line of linesUnder(plan, section)) {
      if (/^(?:[-*+]|\d+\.) /.test(line.text)) entries.push((open = { ...line }));
      else if (open) open.text += ` ${line.text.trim()}`;
    }
  }
  return entries.filter(({ text }) => !/^. [_*(]?none\b/i.test(text));
}

export const pilotDeviations: Rule<PilotPlan> = {
  id: "pilot-deviations",
  severity: "warning",
  types: [pilotPlan],
  docs: {
    summary: `An entry under \`## Deviations\` reads \`${SHAPE}\`.`,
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
    return entriesOf(plan).flatMap(({ number: line, text }) => {
      const [, task, rest = ""] = /^- Task (\d+) \((?:tactical|user-agreed)\): (.*)$/s.exec(text) ?? [];
      const warn = (message: string, help = `Write "${SHAPE}".`) => ({ line, key: text, message, help });
      if (!task) return warn("This deviation does not start with its task and who decided.");
      if (!/\S ?→ ?\S/.test(rest))
        return warn(
          rest.includes("->")
            ? 'This deviation has "->" where "→" belongs.'
            : 'This deviation has no "→" between the discovery and the change.',
        );
      return numbers.has(Number(task)) ? [] : warn(`The plan has no Task ${task}.`, "Name the task that changed.");
    });
  },
};
