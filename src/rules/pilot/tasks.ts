import type { TaskMention } from "../../formats/pilot-plan.ts";
import { pilotExample } from "../examples.ts";
import { replaceLine, type Fault, type Rule, type Words } from "../rule.ts";
import { listOf } from "../wording.ts";

const numbering = (breaks: string[]): Words => ({
  message: `The tasks are not numbered 1, 2, 3 in order: ${listOf(breaks)}.`,
  help: "Renumber the headings, and their lines in the checklist.",
});

export const hasPlainNumber = ({ id }: TaskMention): boolean => /^\d+$/.test(id);

export const pilotTasks: Rule<"pilot"> = {
  id: "pilot-tasks",
  severity: "error",
  kinds: ["pilot"],
  docs: {
    summary: "Task headings are `### Task N: Title`, numbered 1 to n in order.",
    why: "Several of Pilot's views index tasks by position, so a gap or a repeat misaligns them, and a heading such as `### Task 7b:` is no task at all.",
    wayOut: "Give the task the next whole number, and renumber those after it.",
    example: pilotExample(/Task 1/g, "Task 2"),
  },

  inspect({ model: { tasks } }) {
    const faults: Fault[] = [];
    let previous = 0;
    for (const task of tasks) {
      const { line, id, number, title, exact } = task;
      const isPlain = hasPlainNumber(task);
      if (!exact) {
        faults.push({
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
        const joint = { cause: "numbering", item, words: numbering };
        faults.push({
          line,
          key: `${previous} then ${number}`,
          alias: `${number - previous} at ${title}`,
          ...numbering([item]),
          joint,
        });
      }
      previous = isPlain ? number : Math.max(previous, number);
    }
    return faults;
  },
};
