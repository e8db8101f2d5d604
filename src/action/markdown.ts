import type { Finding } from "../core/finding.ts";
import { explainFinding } from "../report/github.ts";
import { printable } from "../report/terminal.ts";

const backticksBeyond = (text: string, least: number): string =>
  "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

export function code(text: string): string {
  const ticks = backticksBeyond(text, 1);
  const padding = ticks.length > 1 ? " " : "";
  return ticks + padding + printable(text) + padding + ticks;
}

export function codeBlock(language: string, lines: string[]): string {
  const fence = backticksBeyond(lines.join("\n"), 3);
  return [fence + language, ...lines, fence].join("\n");
}

const PHRASE = /(?:"[^"]*"|`[^`]*`|\S)+/g;
const PUNCTUATED = /^(\(?)(.+?)([.,:;?!)]{0,3})$/s;
const QUOTED = /^"([^"]+)"$|^`([^`]+)`$/;
/** Seven hexadecimal digits may name a commit, which GitHub would link. */
const PLAIN_WORD = /^(?![a-f]{7,}(?![a-z]))(?:\p{L}[\p{L}\p{M}'’-]*|\d{1,6})$/iu;

/**
 * A sentence that may hold anybody's text. GitHub finds mentions, references and links after it has undone backslash
 * escapes, and leaves only code alone: so whatever is not a plain word becomes code.
 */
export const prose = (text: string): string =>
  printable(text).replace(PHRASE, (phrase) => {
    const [, opening = "", word = "", closing = ""] = PUNCTUATED.exec(phrase) ?? [];
    if (PLAIN_WORD.test(word)) return phrase;
    return opening + code(QUOTED.test(word) ? word.slice(1, -1) : word) + closing;
  });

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
