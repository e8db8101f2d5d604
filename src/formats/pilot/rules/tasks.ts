import { once } from "../../../collections.ts";
import { replaceLine, type Rule, type Violation, type Wording } from "../../../core/rule.ts";
import { listOf } from "../../../text/wording.ts";
import { pilotExample } from "../examples.ts";
import type { PilotPlan, TaskMention } from "../plan.ts";
import { renumber } from "../renumber.ts";
import { pilotPlan } from "../types.ts";

const numbering = (breaks: string[]): Wording => ({
  message: `The tasks are not numbered 1, 2, 3 in order: ${listOf(breaks)}.`,
  help: "Renumber the headings, and their lines in the checklist.",
});

export const hasPlainNumber = ({ id }: TaskMention): boolean => /^\d+$/.test(id);

/** The checklist is right and a heading's number is wrong, which is this rule's to report. */
export const isOnlyMisnumbered = ({ tasks, checklist }: PilotPlan): boolean =>
  tasks.length === checklist.length &&
  tasks.some(({ number }, index) => number !== index + 1) &&
  checklist.every(({ number, title, exact }, index) => exact && number === index + 1 && title === tasks[index]?.title);

export const pilotTasks: Rule<PilotPlan> = {
  id: "pilot-tasks",
  severity: "error",
  types: [pilotPlan],
  docs: {
    summary: "Task headings are `### Task N: Title`, numbered 1 to n in order.",
    why: "Several of Pilot's views index tasks by position, so a gap or a repeat misaligns them, and a heading such as `### Task 7b:` is no task at all.",
    wayOut:
      "Give the task the next whole number, and renumber those after it. Once a task has left both the checklist and the headings, `plangate fix` renumbers the rest, with their deviations and dependencies.",
    example: pilotExample(/Task 1/g, "Task 2"),
  },

  inspect({ model: plan }) {
    const { tasks } = plan;
    const renumbering = once(() => renumber(plan, isOnlyMisnumbered(plan)));
    const violations: Violation[] = [];
    let previous = 0;
    for (const task of tasks) {
      const { line, id, number, title, exact } = task;
      const isPlain = hasPlainNumber(task);
      if (!exact) {
        violations.push({
          line,
          key: `heading ${id}`,
          alias: `heading ${title}`,
          message: isPlain
            ? `Pilot does not read this as the heading of task ${id}.`
            : `"Task ${id}" is not a task to Pilot: tasks have whole numbers.`,
          help: isPlain
            ? `Write "### Task ${id}: " and a title.`
            : "Give it the next whole number, and renumber those after it.",
          fix: isPlain && title ? replaceLine(line, `### Task ${id}: ${title}`, "rewrites the heading") : undefined,
        });
      }
      if (isPlain && number !== previous + 1) {
        const item = task === tasks[0] ? `the first is Task ${number}` : `Task ${number} follows Task ${previous}`;
        const group = { cause: "numbering", item, words: numbering };
        violations.push({
          line,
          key: `${previous} then ${number}`,
          alias: `${number - previous} at ${title}`,
          ...numbering([item]),
          fix: renumbering(),
          group,
        });
      }
      previous = isPlain ? number : Math.max(previous, number);
    }
    return violations;
  },
};
