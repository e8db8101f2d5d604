// A finding as a reviewer reads it, in a comment or in the digest.
import type { Change } from "../core/doc.ts";
import type { Finding } from "../core/finding.ts";
import { GIT_ALIAS, mapCommands, spell } from "./commands.ts";
import { explainFinding } from "./github.ts";
import { code, codeBlock, prose } from "./markdown.ts";
import { printable } from "./terminal.ts";

/** What the text of a finding needs to know about the change. */
export interface ChangeInfo {
  /** The address of a line after or before the change, where there is one. */
  urlOf?: (side: "head" | "base", path: string, line: number) => string | undefined;
  /** What applies the fixes in the author's clone, if anything can. */
  fixCommand?: string;
  /** Names the label that waives a finding, where labels can. */
  labelHint?: (finding: Finding) => string;
  /** The paths that the head no longer has. */
  deleted: Set<string>;
}

export const deletedAmong = (changes: Change[]): Set<string> =>
  new Set(changes.flatMap(({ path, after }) => (after ? [] : path)));

const SECRET_IS_STILL_THERE =
  "plangate has hidden the secret's value in its report, but the file still holds it, and so does the commit.";

export const labelOf = ({ severity, rule, waiver }: Finding): string =>
  `**${waiver ? "Waived" : severity === "error" ? "Error" : "Warning"}** ${code(rule)}`;

/** Text that is gone can only be shown at the base. */
export function placeOf(finding: Finding, { urlOf, deleted }: ChangeInfo): string {
  const isDeleted = deleted.has(finding.path);
  const old = finding.removed ?? (isDeleted ? finding : undefined);
  const oldUrl = old && urlOf?.("base", old.path, old.line);
  if (oldUrl) return `[${code(`${old.path}:${old.line}`)}](${oldUrl}) before this change`;
  const place = code(`${finding.path}:${finding.line}`);
  const url = isDeleted ? undefined : urlOf?.("head", finding.path, finding.line);
  return url ? `[${place}](${url})` : place;
}

export const headingWithPlace = (finding: Finding, changeInfo: ChangeInfo): string =>
  `${labelOf(finding)} at ${placeOf(finding, changeInfo)}`;

const noteOf = ({ fix }: Finding): string => (fix?.note ? `**After this fix:** ${prose(fix.note)}` : "");

function fixParagraphs(finding: Finding, { fixCommand }: ChangeInfo, suggestion?: string[]): string[] {
  if (suggestion) return [codeBlock("suggestion", suggestion), noteOf(finding)];
  if (!finding.fixDoes || !fixCommand) return [];
  return [`This command ${prose(finding.fixDoes)}:`, codeBlock("sh", [printable(fixCommand)]), noteOf(finding)];
}

function wordsOf(
  finding: Finding,
  { labelHint }: ChangeInfo,
): Record<"message" | "secret" | "advice" | "label", string> {
  const usersLines = finding.excerpt.map(({ text }) => text);
  const help = mapCommands(finding.help, (command) => spell(command, { plangate: GIT_ALIAS }), usersLines);
  const [message = "", advice = ""] = explainFinding({ ...finding, help })
    .split("\n")
    .map(prose);
  const secret = finding.hidesSecret ? SECRET_IS_STILL_THERE : "";
  return { message, secret, advice, label: labelHint ? prose(labelHint(finding)) : "" };
}

export function excerptBlock({ excerpt }: Finding): string {
  const lines = excerpt.map(({ sign, text }) => `${sign === "|" ? " " : sign} ${printable(text)}`);
  return lines.length ? codeBlock("diff", lines) : "";
}

/** What is wrong, the lines that show it, and the ways out. No line of it starts with a file's text. */
export function describeFinding(
  finding: Finding,
  heading: string,
  changeInfo: ChangeInfo,
  suggestion?: string[],
): string {
  const { message, secret, advice, label } = wordsOf(finding, changeInfo);
  const paragraphs = [
    `${heading}: ${message}`,
    excerptBlock(finding),
    secret,
    advice,
    ...fixParagraphs(finding, changeInfo, suggestion),
    label && `<sub>${label}</sub>`,
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

export const describeWithPlace = (finding: Finding, changeInfo: ChangeInfo): string =>
  describeFinding(finding, headingWithPlace(finding, changeInfo), changeInfo);

/** On one line. */
export function describeBriefly(finding: Finding, changeInfo: ChangeInfo): string {
  const { message, secret, advice, label } = wordsOf(finding, changeInfo);
  const fix = finding.fixDoes && changeInfo.fixCommand && `${code(changeInfo.fixCommand)} ${prose(finding.fixDoes)}.`;
  return [`${headingWithPlace(finding, changeInfo)}:`, message, secret, advice, fix, fix && noteOf(finding), label]
    .filter(Boolean)
    .join(" ");
}
