// A finding as a reviewer reads it, in a comment or in the summary.
import type { Finding } from "../core/finding.ts";
import { mapCommands, spell } from "../report/commands.ts";
import { explainFinding } from "../report/github.ts";
import { code, codeBlock, prose } from "../report/markdown.ts";
import { printable } from "../report/terminal.ts";
import { labelHint } from "./labels.ts";
import { lineUrl } from "./links.ts";

/** What the text of a finding needs to know about the change. */
export interface Setting {
  head: string;
  /** The commit that the head was compared with, where that is known. */
  base?: string;
  /** What applies the fixes in the author's clone, if anything can. */
  fixCommand?: string;
  /** A pull request's labels can waive a rule. */
  takesLabels: boolean;
  /** The paths that the head no longer has. */
  deleted: Set<string>;
}

/** As a project's package plangate is not on PATH, but every clone with the hooks has this alias. */
export const PLANGATE = "git plangate";

const SECRET_IS_STILL_THERE =
  "plangate has hidden the secret's value in its report, but the file still holds it, and so does the commit.";

export const labelOf = ({ severity, rule, waiver }: Finding): string =>
  `**${waiver ? "Waived" : severity === "error" ? "Error" : "Warning"}** ${code(rule)}`;

/** Text that is gone can only be shown at the base. */
function placeOf(finding: Finding, { head, base, deleted }: Setting): string {
  const isDeleted = deleted.has(finding.path);
  const old = finding.removed ?? (isDeleted ? finding : undefined);
  const { path, line } = base && old ? old : finding;
  const place = code(`${path}:${line}`);
  if (base && old) return `[${place}](${lineUrl(base, path, line)}) before this change`;
  return isDeleted ? place : `[${place}](${lineUrl(head, path, line)})`;
}

export const headingWithPlace = (finding: Finding, setting: Setting): string =>
  `${labelOf(finding)} at ${placeOf(finding, setting)}`;

const noteOf = ({ fix }: Finding): string => (fix?.note ? `**After this fix:** ${prose(fix.note)}` : "");

function fixParagraphs(finding: Finding, { fixCommand }: Setting, suggestion?: string[]): string[] {
  if (suggestion) return [codeBlock("suggestion", suggestion), noteOf(finding)];
  if (!finding.fixDoes || !fixCommand) return [];
  return [`This command ${prose(finding.fixDoes)}:`, codeBlock("sh", [printable(fixCommand)]), noteOf(finding)];
}

function wordsOf(
  finding: Finding,
  { takesLabels }: Setting,
): Record<"message" | "secret" | "advice" | "label", string> {
  const usersLines = finding.excerpt.map(({ text }) => text);
  const help = mapCommands(finding.help, (command) => spell(command, { plangate: PLANGATE }), usersLines);
  const [message = "", advice = ""] = explainFinding({ ...finding, help })
    .split("\n")
    .map(prose);
  const secret = finding.hidesSecret ? SECRET_IS_STILL_THERE : "";
  return { message, secret, advice, label: takesLabels ? prose(labelHint(finding)) : "" };
}

/** What is wrong, the lines that show it, and the ways out. No line of it starts with a file's text. */
export function describeFinding(finding: Finding, heading: string, setting: Setting, suggestion?: string[]): string {
  const { message, secret, advice, label } = wordsOf(finding, setting);
  const excerpt = finding.excerpt.map(({ sign, text }) => `${sign === "|" ? " " : sign} ${printable(text)}`);
  const paragraphs = [
    `${heading}: ${message}`,
    excerpt.length && codeBlock("diff", excerpt),
    secret,
    advice,
    ...fixParagraphs(finding, setting, suggestion),
    label && `<sub>${label}</sub>`,
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

export const describeWithPlace = (finding: Finding, setting: Setting): string =>
  describeFinding(finding, headingWithPlace(finding, setting), setting);

/** On one line. */
export function describeBriefly(finding: Finding, setting: Setting): string {
  const { message, secret, advice, label } = wordsOf(finding, setting);
  const fix = finding.fixDoes && setting.fixCommand && `${code(setting.fixCommand)} ${prose(finding.fixDoes)}.`;
  return [`${headingWithPlace(finding, setting)}:`, message, secret, advice, fix, fix && noteOf(finding), label]
    .filter(Boolean)
    .join(" ");
}
