import type { StatusWriter } from "../../core/status.ts";
import {
  headerLines,
  lineBelowTitle,
  parseMarkdown,
  type HeaderLine,
  type Line,
  type Markdown,
} from "../../text/markdown.ts";
import { BUILT_IN_CONTRACT, type PilotContract } from "./contract.ts";

export interface Section {
  name: string;
  /** Its heading's line. */
  line: number;
  /** Its last line. */
  end: number;
}

/** A task's heading or its line in the checklist. */
export interface TaskMention {
  line: number;
  /** As written: `7`, or a near miss such as `7b`. */
  id: string;
  number: number;
  title: string;
  /** False for a near miss, which Pilot does not read. */
  exact: boolean;
}

export interface Task extends TaskMention {
  /** The last line of its body. */
  end: number;
}

export interface ChecklistItem extends TaskMention {
  /** What stands between the brackets. */
  mark: string;
  section: Section;
}

export interface PilotPlan extends Markdown {
  contract: PilotContract;
  header: HeaderLine[];
  /** The first plain `Key:` line of each key. */
  fields: Map<string, HeaderLine>;
  /** The type that the plan is judged as. */
  type: string;
  statusLine: HeaderLine | undefined;
  /** Set when the contract allows it. */
  status: string | undefined;
  sections: Section[];
  tasks: Task[];
  checklist: ChecklistItem[];
}

const TELLING_KEYS = ["Created", "Status", "Approved", "Iterations", "Rounds", "Worktree", "Type"];
const TASK_WORDS = String.raw`([*_]{0,2})tasks? ?#?(\d[\w.]{0,12}?(?:-\d{1,4})?)([*_]{0,2})(?:(\.? ?[:：—–)-]|\.(?!\d)) ?|\s|$)(.*)$`;
const NEAR_HEADING = new RegExp(String.raw`^ {0,3}(#{2,6}) {0,4}(?:[^\w\s*]{1,3} )?${TASK_WORDS}`, "is");
const NEAR_ITEM = new RegExp(String.raw`^\s{0,8}(?:[-*+]|\d{1,4}[.)]) {0,4}\[([^\]]{0,2})\] {0,4}${TASK_WORDS}`, "is");

function exactMention(pattern: RegExp, text: string, line: number): (TaskMention & { mark: string }) | undefined {
  const { number: id, title = "", checked: mark = "" } = pattern.exec(text)?.groups ?? {};
  return id ? { line, id, number: Number(id), title: title.trim(), exact: true, mark } : undefined;
}

function nearMention(
  pattern: RegExp,
  text: string,
  line: number,
): (TaskMention & { mark: string; punctuated: boolean }) | undefined {
  const [, mark = "", opened = "", id, closed, punctuation, title = ""] =
    pattern.exec(text.replace(/[\u00a0\u202f]/g, " ")) ?? [];
  if (!id) return undefined;
  // Emphasis that opened before "Task" closes in the title. Any other is the title's own.
  const closer = opened.replaceAll("*", "\\*");
  const bare = (closed ? title : title.trim().replace(new RegExp(`^${closer}|${closer}(?= |$)`), "")).trim();
  return { line, id, number: parseInt(id), title: bare, exact: false, mark, punctuated: Boolean(punctuation) };
}

function parseBody(prose: string[], contract: PilotContract): Pick<PilotPlan, "sections" | "tasks" | "checklist"> {
  const sections: Section[] = [];
  const tasks: Task[] = [];
  const checklist: ChecklistItem[] = [];
  const listed = new Set<number>();
  let section: Section | undefined;
  let task: Task | undefined;
  let holdsTasks = false;
  let holdsChecklist = false;

  const headingAt = (text: string, line: number): TaskMention | undefined => {
    const exact = exactMention(contract.taskHeading, text, line);
    const near = exact ? undefined : nearMention(NEAR_HEADING, text, line);
    // `#### Task 2.1` and `### Task 2 results` are parts of task 2, not attempts at another.
    const isPart =
      near && task?.number === near.number && (near.mark.length > 3 || (!near.punctuated && near.id === task.id));
    return exact ?? (isPart ? undefined : near);
  };

  prose.forEach((text, index) => {
    if (!text) return;
    const line = index + 1;
    const heading = holdsTasks && text.trimStart().startsWith("#") ? headingAt(text, line) : undefined;
    if (heading) {
      const { id, number, title, exact } = heading;
      tasks.push((task = { line, id, number, title, exact, end: line }));
    } else if (text.startsWith("## ")) {
      const name = text.slice(3).trim();
      sections.push((section = { name, line, end: line }));
      task = undefined;
      holdsTasks = contract.tasksHeadings.includes(name);
      holdsChecklist = name === "Tasks" || contract.progressHeadings.includes(name);
    } else if (section && holdsChecklist) {
      const exact = exactMention(contract.checklistLine, text, line);
      const near = exact || task ? undefined : nearMention(NEAR_ITEM, text, line);
      const isSubItem = near && listed.has(near.number) && text !== text.trimStart();
      const item = exact ?? (isSubItem ? undefined : near);
      if (item) {
        checklist.push(Object.assign(item, { section }));
        listed.add(item.number);
      }
    }
    if (section) section.end = line;
    if (task) task.end = line;
  });
  return { sections, tasks, checklist };
}

function plainFields(header: HeaderLine[]): Map<string, HeaderLine> {
  const fields = new Map<string, HeaderLine>();
  for (const field of header)
    if (field.label === `${field.name}:` && !fields.has(field.name)) fields.set(field.name, field);
  return fields;
}

export const typesOf = ({ headerFields, taskLabels }: PilotContract): string[] =>
  headerFields.Type?.allowed ?? Object.keys(taskLabels);

/** `Type: Plan` marks a note that Pilot saves among its plans. */
export function hasPilotHeader(text: string, contract: PilotContract): boolean {
  const fields = plainFields(headerLines(parseMarkdown(text).prose));
  const type = fields.get("Type")?.value ?? "";
  return (
    type !== "Plan" && (typesOf(contract).includes(type) || TELLING_KEYS.filter((key) => fields.has(key)).length >= 3)
  );
}

export function parsePilotPlan(text: string, contract: PilotContract): PilotPlan {
  const { lines, fences, prose } = parseMarkdown(text);
  const header = headerLines(prose);
  const fields = plainFields(header);
  const statedType = fields.get("Type")?.value.toLowerCase();
  const statusLine = fields.get("Status");
  const statuses = contract.headerFields.Status?.allowed;
  return {
    lines,
    fences,
    prose,
    ...parseBody(prose, contract),
    contract,
    header,
    fields,
    type: typesOf(contract).find((type) => type.toLowerCase() === statedType) ?? "Feature",
    statusLine,
    status: statusLine && (statuses?.includes(statusLine.value) ?? true) ? statusLine.value : undefined,
  };
}

/** The lines below a heading, outside code fences, with their numbers. */
export function linesUnder({ prose }: PilotPlan, { line, end }: Section | Task): Line[] {
  const lines = [];
  for (let number = line + 1; number <= end; number++) {
    const text = prose[number - 1];
    if (text) lines.push({ number, text });
  }
  return lines;
}

export const CRITERIA_HEADINGS = ["Acceptance Criteria", "Criteria"];
export const DEVIATION_SHAPE = "- Task N (tactical|user-agreed): <discovery> → <what changed>";

/** Each bullet under `## Deviations`, with the lines that it wraps onto. */
export function deviationsOf(plan: PilotPlan): Line[] {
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

/** A field that Pilot does not read for its dress, such as `**Status:**`. One in a quote is only talk of it. */
export const dressedField = ({ header }: PilotPlan, name: string): HeaderLine | undefined =>
  header.find((line) => line.name.toLowerCase() === name.toLowerCase() && !line.label.includes(">"));

/** Where a missing field goes: under those that the contract lists before it. */
export function lineForField({ contract, fields, prose }: PilotPlan, name: string): number {
  const names = Object.keys(contract.headerFields);
  const linesOf = (some: string[]): number[] => some.flatMap((other) => fields.get(other)?.line ?? []);
  const above = linesOf(names.slice(0, names.indexOf(name)));
  return above.length ? Math.max(...above) + 1 : (linesOf(names)[0] ?? lineBelowTitle(prose));
}

export const statusWriter: StatusWriter<PilotPlan> = {
  values: ({ contract }) =>
    contract.headerFields.Status?.allowed ?? BUILT_IN_CONTRACT.headerFields.Status?.allowed ?? [],
  edit(plan, value) {
    const old = plan.statusLine ?? dressedField(plan, "Status");
    return { line: old?.line ?? lineForField(plan, "Status"), remove: old ? 1 : 0, insert: [`Status: ${value}`] };
  },
};
