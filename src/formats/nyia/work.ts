// The work that a Nyia plan lists, under the headings of Nyia's own template.
import type { ScopePart, WorkShape } from "../../core/status.ts";
import type { Line } from "../../text/markdown.ts";
import type { NyiaPlan } from "./plan.ts";

/** `## Implementation Steps`, also as `### 3. Implementation steps (revised)` */
const headed = (names: string): RegExp => new RegExp(String.raw`^(#{2,4}) [^a-z]{0,8}(${names})\b`, "i");
const STEPS = headed("Implementation Steps");
const SCOPE = headed("Requirements|Implementation Steps|Definition of Done|(?:Acceptance|Success) Criteria");
const LIST_ITEM = /^\s*(?:[-*+]|\d+[.)]) /;

/** What stands between the brackets of `1. [x] Measure it`. */
export const boxOf = (line: string): string | undefined => /^\s*(?:[-*+]|\d+[.)]) +\[(.)\]/.exec(line)?.[1];

/** The sections with such a heading, their subsections included. Lines of code are blank. */
function sectionsUnder({ prose }: NyiaPlan, heading: RegExp): ScopePart[] {
  const sections: ScopePart[] = [];
  let open: { lines: Line[]; end: RegExp } | undefined;
  prose.forEach((text, index) => {
    if (text.startsWith("#") && (!open || open.end.test(text))) {
      const [, marks, name] = heading.exec(text) ?? [];
      open = marks ? { lines: [], end: new RegExp(`^#{1,${marks.length}} `) } : undefined;
      if (open && name) sections.push({ name, lines: open.lines });
    } else open?.lines.push({ number: index + 1, text });
  });
  return sections;
}

/** Beside a list, a paragraph is a note, such as "Progress: 2 of 5". */
function notesAmong(lines: Line[]): Line[] {
  if (!lines.some(({ text }) => LIST_ITEM.test(text))) return [];
  let isNote = false;
  return lines.filter(({ text }, index) => {
    if (LIST_ITEM.test(text) || /^[#|]/.test(text)) isNote = false;
    else if (/^\S/.test(text) && !/^[^#]/.test(lines[index - 1]?.text ?? "")) isNote = true;
    return isNote;
  });
}

export const work: WorkShape<NyiaPlan> = {
  isFinished: (value) => value === "Done",
  openTasks: (plan) =>
    sectionsUnder(plan, STEPS).flatMap(({ lines }) => lines.filter(({ text }) => boxOf(text) === " ")),
  isApproved: ({ status }) => status !== undefined && status !== "Draft" && status !== "Dropped",
  scope: (plan) =>
    sectionsUnder(plan, SCOPE).map(({ name, lines }) => ({
      name,
      lines,
      notes: new Set(notesAmong(lines).map(({ number }) => number)),
    })),
  howToRecord: (name) =>
    `run \`plangate decide ${name}\` with --by, --topic, --question and --decision, and commit its log too.`,
  howToRetire: 'To give a plan up, keep it and set "Status: Dropped". If it is only being unshared, all is well.',
};
