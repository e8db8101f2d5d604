import { replaceLine, type Rule, type Violation, type Wording } from "../../../core/rule.ts";
import type { Fix } from "../../../text/edits.ts";
import { parseLabel, type LabelledLine, type Line } from "../../../text/markdown.ts";
import { listOf, quote } from "../../../text/wording.ts";
import { pilotExample } from "../examples.ts";
import { linesUnder, type PilotPlan, type Task } from "../plan.ts";
import { pilotPlan } from "../types.ts";

const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");

const NOTES = "keydecisionsnotes";
const DONE = "definitionofdone";

/** Other names for a label: those that can only mean it, and those that may. */
const OTHER_NAMES: Record<string, { certain: string[]; likely: string[] }> = {
  objective: { certain: ["objectives"], likely: ["goal", "purpose"] },
  files: { certain: ["file"], likely: ["filestomodify", "fileschanged", "filestocreate"] },
  [NOTES]: {
    certain: ["keydecisions", "keydecisionsandnotes", "decisionsnotes"],
    likely: ["notes", "decisions"],
  },
  [DONE]: { certain: ["dod"], likely: ["verification", "verify", "donewhen", "acceptancecriteria"] },
};

/** Whether the line has the label as a label, and not quoted as code. */
export function hasLabel(text: string, label: string): boolean {
  const at = text.indexOf(label);
  return at >= 0 && text[at - 1] !== "`";
}

/** Notes are the one field whose absence says what it holds. They go above what ends the task, or else at its end. */
function addEmptyNotes(
  { lines, prose, fences, fields, type }: PilotPlan,
  task: Task,
  label: string,
  labelled: (Line & LabelledLine)[],
): Fix | undefined {
  // Until the plan states its Type, it may be one that needs no notes.
  if (fields.get("Type")?.value !== type) return undefined;
  if (letters(label) !== NOTES || fences.some(({ closed }) => !closed)) return undefined;
  const endings = [DONE, ...Object.values(OTHER_NAMES[DONE] ?? {}).flat()];
  let line = labelled.find(({ name, label }) => endings.includes(letters(name)) && !/^[\s-]/.test(label))?.number;
  if (!line) {
    // `task.end` leaves out a closing code block, and takes in a rule between two tasks.
    line = task.end + 1;
    while (prose[line - 1] === "") line++;
    while (/^(?:-{3,})?$/.test(lines[line - 2] ?? "")) line--;
  }
  const insert = [...(lines[line - 2] ? [""] : []), `${label} None.`, ...(lines[line - 1] ? [""] : [])];
  return { does: `adds "${label} None."`, edits: [{ line, remove: 0, insert }] };
}

function missingLabel(plan: PilotPlan, task: Task, label: string, labelled: (Line & LabelledLine)[]): Violation {
  const { certain = [], likely = [] } = OTHER_NAMES[letters(label)] ?? {};
  const [sure, rival] = labelled.filter(({ name }) => [letters(label), ...certain].includes(letters(name)));
  const near = sure ?? labelled.find(({ name }) => likely.includes(letters(name)));
  const item = near ? `${label} (not ${quote(near.label.trim())})` : label;
  const words = (items: string[]): Wording => ({
    message: `Task ${task.id} lacks ${listOf(items)}.`,
    help: `Write ${items.length > 1 ? "each label" : "the label"} exactly so, at the start of a line, or Pilot cannot build the task's card. Where there is nothing to say, "None" will do.`,
  });
  return {
    line: sure?.number ?? task.line,
    key: `${label} ${sure?.label ?? ""} ${task.title}`,
    alias: `${label} ${sure?.label ?? ""} #${task.id}`,
    ...words([item]),
    fix:
      sure && !rival
        ? replaceLine(sure.number, `${label} ${sure.value}`.trimEnd(), "rewrites the labels that can only mean these")
        : near
          ? undefined
          : addEmptyNotes(plan, task, label, labelled),
    group: { cause: `task ${task.line}`, item, words },
  };
}

export const pilotTaskFields: Rule<PilotPlan> = {
  id: "pilot-task-fields",
  severity: "error",
  types: [pilotPlan],
  docs: {
    summary: "Each task has the labels that its plan's type requires, written exactly.",
    why: "Pilot builds a task's card from `**Objective:**`, `**Files:**`, `**Key Decisions / Notes:**` and `**Definition of Done:**`. A Build's tasks need only the first.",
    wayOut:
      'Add the label. `plangate fix` corrects near misses such as `Files:` and `**DoD:**`, and writes "None." for missing notes. The other fields need their author.',
    example: pilotExample("Definition of Done", "DoD"),
  },

  inspect({ model: plan }) {
    const labels = plan.contract.taskLabels[plan.type] ?? [];
    return plan.tasks.flatMap((task) => {
      const body = plan.prose.slice(task.line, task.end);
      const missing = labels.filter((label) => !body.some((text) => hasLabel(text, label)));
      if (!task.exact || !missing.length) return [];
      const labelled = linesUnder(plan, task).flatMap((line) => {
        const parts = parseLabel(line.text);
        // A bare word on a line of its own is prose.
        return parts && parts.label.trim().replace(/^[-*+] /, "") !== parts.name ? { ...line, ...parts } : [];
      });
      return missing.map((label) => missingLabel(plan, task, label, labelled));
    });
  },
};
