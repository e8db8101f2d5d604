import { groupBy } from "../../../collections.ts";
import type { Rule, Violation, Wording } from "../../../core/rule.ts";
import { listOf, quote } from "../../../text/wording.ts";
import { pilotExample } from "../examples.ts";
import type { PilotPlan } from "../plan.ts";
import { pilotPlan } from "../types.ts";
import { checklistHome } from "./checklist.ts";
import { isOnlyMisnumbered } from "./tasks.ts";

export const pilotChecklistDrift: Rule<PilotPlan> = {
  id: "pilot-checklist-drift",
  severity: "warning",
  types: [pilotPlan],
  docs: {
    summary: "The checklist repeats the tasks' titles, and stands where the plan's type has it.",
    why: "A reader takes the checklist for the plan. A Feature or a Build has it under `## Progress Tracking`; a Bugfix has it under `## Tasks`, above the tasks.",
    wayOut: "Copy the title, or move the list.",
    departure:
      "The contract asks for the same title in both places. Pilot itself compares only the numbers, and many real plans shorten the title, so this is a warning.",
    example: pilotExample("Task 1: Write the CSV", "Task 1: Exporting"),
  },

  inspect({ model: plan }) {
    if (isOnlyMisnumbered(plan)) return [];
    const items = groupBy(
      plan.checklist.filter(({ exact }) => exact),
      ({ number }) => number,
    );
    const tasks = groupBy(
      plan.tasks.filter(({ exact }) => exact),
      ({ number }) => number,
    );
    const violations: Violation[] = [];
    for (const [number, [item, repeat]] of items) {
      const [task, twin] = tasks.get(number) ?? [];
      if (!task || twin || repeat || task.title === item.title) continue;
      const words = (numbers: string[]): Wording => ({
        message:
          numbers.length > 1
            ? `Tasks ${listOf(numbers)} have other titles in the checklist than in their headings.`
            : `Task ${number} has another title in the checklist than in its heading.`,
        help: `Copy each heading's title into the checklist, letter case and all: line ${task.line} has ${quote(task.title)}.`,
      });
      violations.push({
        line: item.line,
        key: `title ${task.title}`,
        alias: `title #${number}`,
        ...words([]),
        group: { cause: "titles", item: item.id, words },
      });
    }

    const home = checklistHome(plan);
    const [first] = plan.checklist;
    const atHome = plan.checklist.find(({ section }) => section.name === home);
    const firstTask = plan.tasks.find(({ line }) => atHome && line > atHome.section.line);
    if (first && !atHome) {
      const message = `The checklist is under "## ${first.section.name}"; a ${plan.type} has it under "## ${home}".`;
      violations.push({
        line: first.section.line,
        key: "section",
        message,
        help:
          plan.type === "Bugfix"
            ? 'Move it to the top of "## Tasks", above the task headings.'
            : `Put it under "## ${home}".`,
      });
    } else if (atHome && firstTask && firstTask.line < atHome.line && firstTask.line <= atHome.section.end) {
      violations.push({
        line: atHome.line,
        key: "order",
        message: "The checklist follows the tasks.",
        help: `Move it to the top of "## ${home}".`,
      });
    }
    return violations;
  },
};
