import { groupBy } from "../../../collections.ts";
import { replaceLine, type Rule, type Violation, type Wording } from "../../../core/rule.ts";
import type { Fix } from "../../../text/edits.ts";
import { listOf, quote } from "../../../text/wording.ts";
import { pilotExample } from "../examples.ts";
import type { ChecklistItem, PilotPlan, Task } from "../plan.ts";
import { pilotPlan } from "../types.ts";
import { hasPlainNumber, isOnlyMisnumbered } from "./tasks.ts";

export const checklistHome = ({ type, contract }: Pick<PilotPlan, "type" | "contract">): string =>
  type === "Bugfix" ? "Tasks" : (contract.progressHeadings[0] ?? "Tasks");

const tasksNamed = (ids: string[], one: string, many: string): string =>
  ids.length > 1 ? `Tasks ${listOf(ids)} ${many}` : `Task ${listOf(ids)} ${one}`;

function addToChecklist(plan: PilotPlan, tasks: Task[]): Fix | undefined {
  const { checklist, sections, lines } = plan;
  const does = "adds it";
  const item = ({ id, title }: Task): string => `- [ ] Task ${id}: ${title}`;
  const last = checklist.at(-1);
  if (last) {
    let end = last.line;
    while (/^\s/.test(lines[end] ?? "")) end++;
    let next = 0;
    const edits = tasks.map((task) => {
      while ((checklist[next]?.number ?? Infinity) < task.number) next++;
      return { line: checklist[next]?.line ?? end + 1, remove: 0, insert: [item(task)] };
    });
    return { does, edits };
  }
  const name = checklistHome(plan);
  const home = sections.find((section) => section.name === name);
  // A list in some other form may be there already, and is not ours to double.
  if (
    home &&
    lines
      .slice(home.line, home.end)
      .some(
        (text, index) =>
          /^\s*[-*|\d]/.test(text) &&
          home.line + index < (plan.tasks.find(({ line }) => line > home.line)?.line ?? Infinity),
      )
  )
    return undefined;
  if (home) return { does, edits: [{ line: home.line + 1, remove: 0, insert: ["", ...tasks.map(item)] }] };
  const below = sections.findLast(({ line }) => line < (tasks[0]?.line ?? 0));
  return (
    below && { does, edits: [{ line: below.line, remove: 0, insert: [`## ${name}`, "", ...tasks.map(item), ""] }] }
  );
}

function nearMiss(item: ChecklistItem): Violation {
  const { line, id, mark, title } = item;
  const isMarked = [" ", "x", "X"].includes(mark);
  const cause = `form ${isMarked ? "" : mark}`;
  const words = (ids: string[]): Wording => ({
    message: `${tasksNamed(ids, "is", "are")} listed in a form that Pilot does not count${isMarked ? "" : `: ${quote(`[${mark}]`)} is neither open nor done`}.`,
    help: 'Write "- [ ] Task N: Title", or "- [x] Task N: Title" when it is done, with a whole number.',
  });
  const fix =
    isMarked && title && hasPlainNumber(item)
      ? replaceLine(line, `- [${mark}] Task ${id}: ${title}`, "rewrites it")
      : undefined;
  return {
    line,
    key: `${cause} ${id}`,
    alias: `${cause} ${title}`,
    ...words([id]),
    fix,
    group: { cause, item: id, words },
  };
}

export const pilotChecklist: Rule<PilotPlan> = {
  id: "pilot-checklist",
  severity: "error",
  types: [pilotPlan],
  docs: {
    summary: "The checklist and the task headings have the same numbers, each once.",
    why: "The checklist drives Pilot's progress counter. It is the `- [ ] Task N:` and `- [x] Task N:` lines under `## Progress Tracking`, `## Progress` or `## Tasks`.",
    wayOut: "Add the missing line or heading. `plangate fix` adds missing checklist lines.",
    example: pilotExample("- [ ] Task 1: Write the CSV\n", ""),
  },

  inspect({ model: plan }) {
    const { tasks, checklist, contract, fences } = plan;
    if (isOnlyMisnumbered(plan)) return [];
    const headings = { ids: new Set(tasks.map(({ id }) => id)), numbers: new Set(tasks.map(({ number }) => number)) };
    const listed = new Set(checklist.map(({ number }) => number));
    const violations = (
      cause: string,
      mentions: (Task | ChecklistItem)[],
      words: (ids: string[]) => Wording,
      fix?: Fix,
    ): Violation[] =>
      mentions.map(({ line, id, title }) => ({
        line,
        key: `${cause} ${title}`,
        alias: `${cause} #${id}`,
        ...words([id]),
        fix,
        group: { cause, item: id, words },
      }));

    const unlisted = tasks.filter((task) => hasPlainNumber(task) && !listed.has(task.number));
    const headless = checklist.filter((item) => hasPlainNumber(item) && !headings.numbers.has(item.number));
    const repeats = [
      ...groupBy(
        checklist.filter(({ exact }) => exact),
        ({ number }) => number,
      ).values(),
    ].flatMap((items) => items.slice(1));
    const isNumberingSound = !headless.length && tasks.every(({ number }, index) => number === index + 1);
    const openFence = fences.find(({ closed, end }) => !closed && end === plan.lines.length - 1);
    const home = `"## ${checklistHome(plan)}"`;
    return [
      ...checklist.filter((item) => !item.exact && (hasPlainNumber(item) || !headings.ids.has(item.id))).map(nearMiss),
      ...violations(
        "unlisted",
        unlisted,
        (ids) => ({
          message: `${tasksNamed(ids, "is", "are")} missing from the checklist.`,
          help: `Add "- [ ] Task ${ids[0] ?? ""}: " and its title under ${home}${ids.length > 1 ? ", and likewise the others" : ""}.`,
        }),
        unlisted.length && isNumberingSound ? addToChecklist(plan, unlisted) : undefined,
      ),
      ...violations("headless", headless, (ids) => ({
        message: `${tasksNamed(ids, "is", "are")} in the checklist, with no task heading.`,
        help: openFence
          ? `The code fence on line ${openFence.start + 1} is never closed, and hides all that follows. Close it.`
          : `Add "### Task ${ids[0] ?? ""}: " and its card under ${listOf(
              contract.tasksHeadings.map((name) => `"## ${name}"`),
              "or",
            )}, or remove the line.`,
      })),
      ...violations("repeated", repeats, (ids) => ({
        message: `${tasksNamed(ids, "is", "are")} listed twice, which throws off the progress count.`,
        help: `Keep one checklist, under ${home}.`,
      })),
    ];
  },
};
