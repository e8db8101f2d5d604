import fc from "fast-check";
import { crlf, entry, id } from "./samples.js";

/** Seeded, so that a failure repeats. PLANGATE_TEST_RUNS multiplies the runs. */
export const runs = (count) => ({ seed: 20260504, numRuns: count * Number(process.env.PLANGATE_TEST_RUNS ?? 1) });

const WORDS = ["cache", "index", "é", "缓存", "`code`", "*it*", "a|b", "##", "Topic:", "-", "(x)", "42"];
const sentence = fc.array(fc.constantFrom(...WORDS), { maxLength: 4 }).map((words) => ["choose", ...words].join(" "));

/** Well-formed entries numbered from `first`. Many end in the same line, which is what line merges get wrong. */
export const entries = (first, size = { minLength: 1, maxLength: 4 }) =>
  fc
    .array(fc.tuple(sentence, fc.boolean()), size)
    .map((rows) =>
      rows.map(
        ([text, supersedes], n) =>
          entry(first + n, text) + (supersedes && first + n > 1 ? `Supersedes: ${id(1)}\n` : ""),
      ),
    );

/** The ways in which people save a file. */
export const saving = fc
  .subarray([(text) => text.replace(/$/gm, " "), (text) => text.trimEnd(), crlf, (text) => `\ufeff${text}`])
  .map((steps) => (text) => steps.reduce((saved, step) => step(saved), text));

const MISHAPS = {
  reword: (lines, at) => lines.with(at, `${lines[at]} changed${at}`),
  drop: (lines, at) => lines.toSpliced(at, 1),
  insert: (lines, at) => lines.toSpliced(at, 0, `inserted${at}`),
  double: (lines, at) => lines.toSpliced(at, 0, lines[at]),
  swap: (lines, at) => lines.with(at, lines.at(at - 1)).with(at - 1, lines[at]),
  wrap: (lines, at) => lines.with(at, lines[at].replace(/ (\S+)$/, "\n$1")),
  bold: (lines, at) => lines.with(at, lines[at].replace(/^(\w+:)/, "**$1**")),
  plain: (lines, at) => lines.with(at, lines[at].replaceAll("**", "")),
  lower: (lines, at) => lines.with(at, lines[at].toLowerCase()),
  hyphen: (lines, at) => lines.with(at, lines[at].replace("·", "-")),
  blank: (lines, at) => lines.toSpliced(at, 0, ""),
};
const BLOCK_MISHAPS = {
  dropBlock: (blocks, at) => blocks.toSpliced(at, 1),
  raiseBlock: (blocks, at) => [blocks[at], ...blocks.toSpliced(at, 1)],
};

/** Things that happen to a file, as data that prints well. */
export const mishaps = (size = { minLength: 1, maxLength: 3 }) =>
  fc.array(fc.tuple(fc.constantFrom(...Object.keys({ ...MISHAPS, ...BLOCK_MISHAPS })), fc.nat(200)), size);

export const suffer = (text, steps) =>
  steps.reduce((current, [name, place]) => {
    const separator = name in MISHAPS ? "\n" : "\n\n";
    const parts = current.trimEnd().split(separator);
    return `${(MISHAPS[name] ?? BLOCK_MISHAPS[name])(parts, place % parts.length).join(separator)}\n`;
  }, text);
