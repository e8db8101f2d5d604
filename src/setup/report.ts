import { paint, printable, wrap, type Style, type Terminal } from "../report/terminal.ts";
import type { Changes } from "./changes.ts";
import type { Row } from "./doctor/row.ts";

export const describeNotes = ({ notes }: Changes): string => notes.map((note) => `\nnote: ${note}\n`).join("");

export function describeChanges(changes: Changes, isDryRun: boolean): string {
  const heading = isDryRun ? "Without --dry-run, plangate would make these changes:" : "plangate made these changes:";
  const lines: string[] = [];
  for (const { verb, subject } of changes.steps) {
    const line = `  ${verb.padEnd(6)}  ${printable(subject)}`;
    // Hooks in one folder share a line: `create  .git/hooks/commit-msg, pre-commit`.
    const folder = /^.*\/hooks(?:\.plangate)?\/(?=[a-z-]+$)/.exec(line)?.[0];
    const last = lines.at(-1);
    const fits =
      folder && last?.startsWith(folder) && last.length < 80 && /^[a-z, -]+$/.test(last.slice(folder.length));
    if (fits) lines[lines.length - 1] = `${last}, ${line.slice(folder.length)}`;
    else lines.push(line);
  }
  return (lines.length ? `${heading}\n${lines.join("\n")}\n` : "Nothing to change.\n") + describeNotes(changes);
}

const STYLES: Record<Row["state"], Style> = { ok: "green", note: "blue", warning: "yellow", off: "red" };

export function describeRows(rows: Row[], terminal: Terminal): string {
  const [stateWidth, subjectWidth] = [
    "warning".length + 2,
    Math.max(0, ...rows.map(({ subject }) => subject.length)) + 2,
  ];
  const indent = stateWidth + subjectWidth;
  return rows
    .map(({ state, subject, text, fix }) => {
      const start = paint(terminal, state.padEnd(stateWidth), STYLES[state]) + subject.padEnd(subjectWidth);
      // A command stays on one line, so that it can be copied.
      return `${start}${wrap(terminal, printable(text), indent)}\n${fix ? `${" ".repeat(indent)}fix: ${printable(fix)}\n` : ""}`;
    })
    .join("");
}

/** What `init` and `install` end with: the problems, and what is guarded. */
export function describeProblems(rows: Row[], terminal: Terminal): string {
  const problems = rows.filter(({ state, isCoverage }) => state === "warning" || state === "off" || isCoverage);
  return problems.length ? `\n${describeRows(problems, terminal)}` : "";
}

export const hasFailed = (rows: Row[]): boolean =>
  rows.some(({ state, isUsersStep }) => state === "off" && !isUsersStep);
