import type { Finding } from "../core/finding.ts";
import { explainFinding } from "../report/github.ts";
import { code, codeBlock, prose } from "../report/markdown.ts";
import { printable } from "../report/terminal.ts";

export const labelOf = ({ severity, rule, waiver }: Finding): string =>
  `**${waiver ? "Waived" : severity === "error" ? "Error" : "Warning"}** ${code(rule)}`;

export const placeOf = ({ path, line }: Finding): string => code(`${path}:${line}`);

/** What is wrong, the lines that show it, and what to do. No line of it starts with a file's text. */
export function describeFinding(finding: Finding, heading: string): string {
  const [message = "", advice = ""] = explainFinding(finding).split("\n");
  const excerpt = finding.excerpt.map(({ sign, text }) => `${sign === "|" ? " " : sign} ${printable(text)}`);
  return [`${heading}: ${prose(message)}`, excerpt.length && codeBlock("diff", excerpt), prose(advice)]
    .filter(Boolean)
    .join("\n\n");
}

export const describeWithPlace = (finding: Finding): string =>
  describeFinding(finding, `${labelOf(finding)} at ${placeOf(finding)}`);
