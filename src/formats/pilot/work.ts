// The work that a Pilot plan lists.
import type { ScopePart, WorkShape } from "../../core/status.ts";
import { parseLabel, type Line } from "../../text/markdown.ts";
import { CRITERIA_HEADINGS, DEVIATION_SHAPE, deviationsOf, linesUnder, type PilotPlan, type Task } from "./plan.ts";
import { FORMER_TASK, TASK_REFERENCE } from "./renumber.ts";

const lineAt = ({ lines }: PilotPlan, number: number): Line => ({ number, text: lines[number - 1] ?? "" });

/** The labels of a card that promise something, with their near misses. */
const PROMISING = /^(?:objectives?|definition of done|dod)$/i;
/** The same without their bold marks still end the field above. */
const OTHER_LABELS = /^(?:files|key decisions\b.*|notes|verify|verification|dependencies)$/i;

const withoutTaskNumbers = (text: string): string => text.replace(TASK_REFERENCE, "Task");

/** Its title, its Objective and its Definition of Done. Files and notes are expected to change. */
function scopeOf(plan: PilotPlan, task: Task): ScopePart {
  const lines = [{ number: task.line, text: `# ${task.title}` }];
  let isPromising = false;
  for (const { number, text } of linesUnder(plan, task)) {
    const { label = "", name = "", value = "" } = parseLabel(text) ?? {};
    const opensPromise = PROMISING.test(name);
    if (
      opensPromise ||
      /^(?:#|\*\*[^*]{1,80}(?::\*\*|\*\*:))/.test(text) ||
      (OTHER_LABELS.test(name) && /^\w|\*\*/.test(label))
    )
      isPromising = opensPromise;
    if (!isPromising) continue;
    // Keeps apart what a blank line or a label did.
    if (opensPromise || !plan.prose[number - 2]) lines.push({ number, text: "" });
    lines.push({ number, text: withoutTaskNumbers(opensPromise ? value : text) });
  }
  return { name: `Task ${task.id}`, title: task.title, lines };
}

function scope(plan: PilotPlan): ScopePart[] {
  const criteria = plan.sections
    .filter(({ name }) => CRITERIA_HEADINGS.includes(name))
    .map((section) => ({ name: section.name, lines: linesUnder(plan, section) }));
  const headed = new Set(plan.tasks.map(({ number }) => number));
  const onlyListed = plan.checklist
    .filter(({ number }) => !headed.has(number))
    .map((item) => ({ ...item, end: item.line }));
  return [...criteria, ...[...plan.tasks, ...onlyListed].map((task) => scopeOf(plan, task))];
}

export const work: WorkShape<PilotPlan> = {
  isFinished: (value) => value === "COMPLETE" || value === "VERIFIED",
  openTasks: (plan) => plan.checklist.filter(({ mark }) => !mark.trim()).map(({ line }) => lineAt(plan, line)),
  missingApproval(plan) {
    const field = plan.fields.get("Approved");
    return field?.value === "No" ? lineAt(plan, field.line) : undefined;
  },
  isApproved: ({ fields }) => fields.get("Approved")?.value === "Yes",
  scope,
  deviations: (plan) =>
    deviationsOf(plan).map(({ text }) => {
      const words = text.slice(text.indexOf(" ") + 1);
      return { key: withoutTaskNumbers(words.replace(FORMER_TASK, "")), text: words };
    }),
  howToRecord: () => `add "${DEVIATION_SHAPE}" under "## Deviations".`,
  howToRetire: "If it was given up on purpose, say why in the commit's message.",
};
