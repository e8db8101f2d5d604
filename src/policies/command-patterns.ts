// Turns a command as a team writes it, such as "git push --force", into what finds its uses.
import { escapeRegex, type BannedCommand, type Reading } from "./banned-commands.ts";

/** Between two words: spaces, or a line break with or without a backslash, as in `git \⏎  push` */
export const BETWEEN_WORDS = String.raw`(?:[ \t]+|[ \t]*\\?\n[ \t>]*)`;
/** Emphasis that ends after the program's name: `**git** push` */
export const END_OF_EMPHASIS = "[*_]{0,2}";
/** One word of a command line, which ends at a space, a backtick or the next command: `origin`, `-chdir=infra` */
const WORD = String.raw`[^\s\x60;|&\\]{1,60}`;
/** Options before a subcommand, each with or without a value: ` -n prod` in `kubectl -n prod delete` */
const OPTIONS = String.raw`(?:[ \t]+(?=--?[A-Za-z])${WORD}(?:[ \t]+(?!-)${WORD})??){0,4}`;
/** Arguments before an option: ` origin main` in `git push origin main --force`. They stop at the end of a sentence. */
const ARGUMENTS = String.raw`(?:(?:[ \t]+|[ \t]*\\\n[ \t]*)${WORD}(?<![a-z][.,:])){0,6}?`;
/** `apply`, not `applying` or `apply-all` */
const END_OF_WORD = String.raw`(?![\w-])`;
/** A first argument of any kind: ` get` in `kubectl get`, and the `-` of an option */
const ANY_ARGUMENT = /^[ \t]+(?:(--?[a-z])|[\w$./"'<])/i;

function readAlone(program: string, rest: string): Reading {
  const [written = "", option] = ANY_ARGUMENT.exec(rest) ?? [];
  return { command: program, written, isVague: !option };
}

/** Its words must come in order. Options may stand before a subcommand, and anything before an option. */
export function commandFrom(text: string): BannedCommand {
  const words = text.trim().split(/\s+/);
  const [program = "", ...others] = words;
  if (!others.length) return { program, read: (rest) => readAlone(program, rest) };
  const steps = others.map(
    (word) => (word.startsWith("-") ? ARGUMENTS : OPTIONS) + BETWEEN_WORDS + escapeRegex(word) + END_OF_WORD,
  );
  // Letter case counts, since `-d` is not `-D`.
  const pattern = new RegExp(`^${END_OF_EMPHASIS}${steps.join("")}`);
  return {
    program,
    read(rest) {
      const written = pattern.exec(rest)?.[0];
      return written === undefined ? undefined : { command: words.join(" "), written };
    },
  };
}
