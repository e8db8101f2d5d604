// The work that a Nyia plan lists, under the headings of Nyia's own template.
import type { WorkShape } from "../../core/status.ts";
import type { Line } from "../../text/markdown.ts";
import type { NyiaPlan } from "./plan.ts";

/** `## Implementation Steps`, also as `### 3. Implementation steps (revised)` */
const headed = (names: string): RegExp => new RegExp(String.raw`^(#{2,4}) [^a-z]{0,8}(${names})\b`, "i");
const STEPS = headed("Implementation Steps");

/** What stands between the brackets of `1. [x] Measure it`. */
export const boxOf = (line: string): string | undefined => /^\s*(?:[-*+]|\d+[.)]) +\[(.)\]/.exec(line)?.[1];

/** The sections with such a heading, their subsections included. `line` is the heading's, and `end` their last. */
function sectionsUnder({ prose }: NyiaPlan, heading: RegExp): { name: string; line: number; end: number }[] {
  const sections = [];
  for (let line = 1; line <= prose.length; line++) {
    const text = prose[line - 1] ?? "";
    const [, marks, name] = (text.startsWith("#") && heading.exec(text)) || [];
    if (!marks || !name) continue;
    const next = new RegExp(`^#{1,${marks.length}} `);
    let end = line;
    while (end < prose.length && !next.test(prose[end] ?? "")) end++;
    sections.push({ name, line, end });
    line = end;
  }
  return sections;
}

export const work: WorkShape<NyiaPlan> = {
  isFinished: (value) => value === "Done",
  openTasks: (plan) =>
    sectionsUnder(plan, STEPS).flatMap(({ line, end }) =>
      plan.prose
        .slice(line, end)
        .flatMap((text, index): Line | [] => (boxOf(text) === " " ? { number: line + index + 1, text } : [])),
    ),
};
