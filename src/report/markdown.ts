// Markdown in which anybody's text stays text.
import { printable } from "./terminal.ts";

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

/** `"Status: Done"`, `"Use "two words" here"`, or the same in backticks. */
const QUOTATION = /"(?:[^"]|"\w[^"]*")*"|`[^`]*`/.source;
/** What lies between spaces, but a quotation, `**A Label:**`, `<a place holder>` and `--by NAME` stay in one piece. */
const PHRASE = new RegExp(String.raw`(?:${QUOTATION}|\*\*\w[^*]*\*\*|<\w[^<>]*>|--[a-z]+ [A-Z]{2,}\b|\S)+`, "g");
/** `(word).` has an opening, a word and a closing. */
const PUNCTUATED = /^(\(?)(.+?)([.,:;?!)]{0,3})$/s;
const QUOTED = new RegExp(`^(?=...)(?:${QUOTATION})$`);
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
