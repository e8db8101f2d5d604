// Closes the gaps that dropped tasks have left in the numbers.
import type { Fix } from "../../text/edits.ts";
import { listOf } from "../../text/wording.ts";
import { deviationsOf, type PilotPlan } from "./plan.ts";

/** `Task 3`, `tasks 2, 3 and 5`, `Tasks 1-4` */
export const TASK_REFERENCE = /\btasks? \d+(?:(?:,? and |, | ?[–&-] ?)\d+)*/gi;
/** `- Task 2 (tactical): ` */
const DEVIATION_START = /^(\S+ Task )(\d+)([^:]*: )/;
/** Marks the deviation of a dropped task, whose number has gone to another. */
export const FORMER_TASK = /\[former Task \d+\] /;
const DEPENDENCIES = /^\W{0,6}(?:dependencies|depends on)\W/i;

/** Nothing, unless the tasks are in order and the checklist has the same ones. */
export function renumber(plan: PilotPlan, isChecklistRight: boolean): Fix | undefined {
  const { tasks, checklist, prose } = plan;
  const numbers = new Map(tasks.map(({ number }, index) => [number, index + 1]));
  const isInOrder = tasks.every(({ number, exact }, index) => exact && number > (tasks[index - 1]?.number ?? -1));
  const listed = new Set(checklist.map(({ number, exact }) => exact && numbers.has(number) && number));
  const agrees = !checklist.length || (!listed.has(false) && listed.size === tasks.length);
  if (!isInOrder || !(isChecklistRight || agrees)) return undefined;

  const renumbered = (text: string): string => text.replace(/\d+/g, (old) => String(numbers.get(Number(old)) ?? old));
  const isKept = (reference: string): boolean =>
    (reference.match(/\d+/g) ?? []).every((old) => numbers.has(Number(old)));
  const own = new Set([...tasks, ...checklist].map(({ line }) => line));
  const texts = new Map<number, string>();
  for (const { line } of isChecklistRight ? tasks : [...tasks, ...checklist])
    texts.set(line, prose[line - 1]?.replace(/\d+/, renumbered) ?? "");

  // Where someone has renumbered the checklist already, a reference may be to either set of numbers.
  for (const { number: line } of isChecklistRight ? [] : deviationsOf(plan)) {
    const text = prose[line - 1] ?? "";
    const [start, lead = "", old = "", rest = ""] = DEVIATION_START.exec(text) ?? [];
    if (!start) continue;
    own.add(line);
    if (FORMER_TASK.test(text)) continue;
    const mark = isKept(old) ? "" : `[former Task ${old}] `;
    texts.set(line, lead + renumbered(old) + rest + mark + text.slice(start.length));
  }

  // Other text may speak of another plan's tasks, or of the past.
  const unsure: string[] = [];
  prose.forEach((text, index) => {
    const references = own.has(index + 1) ? [] : (text.match(TASK_REFERENCE) ?? []);
    if (references.every((reference) => isKept(reference) && renumbered(reference) === reference)) return;
    if (!isChecklistRight && DEPENDENCIES.test(text) && references.every(isKept))
      texts.set(index + 1, text.replace(TASK_REFERENCE, renumbered));
    else unsure.push(String(index + 1));
  });

  return {
    does: "renumbers them",
    edits: [...texts].flatMap(([line, text]) => (text === prose[line - 1] ? [] : { line, remove: 1, insert: [text] })),
    note: unsure.length
      ? `Tasks have new numbers. Check the old ones on line${unsure.length > 1 ? "s" : ""} ${listOf(unsure)}.`
      : undefined,
  };
}
