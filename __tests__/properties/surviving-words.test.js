import { expect, test } from "@jest/globals";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { format } from "prettier";
import { DEFAULT_CONFIG } from "../../src/config/config.ts";
import { classify } from "../../src/core/paths.ts";
import { findLosses } from "../../src/policies/surviving-words/compare.ts";
import { narrow } from "../../src/policies/surviving-words/narrow.ts";
import { parseParts, plainText } from "../../src/text/blocks.ts";
import { wordsOf } from "../../src/text/words.ts";
import { brief, fixedText, judge } from "../support/memory.js";
import { LAYOUTS, PATH } from "../support/records.js";

const OPTIONS = { seed: 20260504, numRuns: 150 };
const WORDS =
  "cache queue Redis worker retry schema token host naïve данные 42 3.5 x86 keep drop prefer over under".split(" ");
const DRESS = [
  (word) => word,
  (word) => word,
  (word) => `*${word}*`,
  (word) => `__${word}__`,
  (word) => `\`${word}\``,
  (word) => `[${word}](a.md)`,
  (word) => `${word}_id`,
  (word) => `< ${word}`,
  (word) => `"${word}",`,
];

const word = fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(...DRESS)).map(([text, dress]) => dress(text));
const sentence = fc.array(word, { minLength: 2, maxLength: 14 });
/** Entries, each a list of sentences, each a list of words. */
const logs = fc.tuple(
  fc.constantFrom(...Object.values(LAYOUTS)),
  fc.array(fc.array(sentence, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 6 }),
);

/** Each sentence starts with a word of its own, so that no other can stand in for it. */
const render = ({ top, entry }, entries) =>
  top +
  entries
    .map((sentences, n) =>
      entry(n + 1, sentences.map((words, k) => `We${"abcdef"[n]}${"abcde"[k]} ${words.join(" ")}.`).join(" ")),
    )
    .join("");
const verdict = async (before, after) => brief(await judge({ [PATH]: before }, { [PATH]: after }));

test("what Prettier makes of a log passes, however it wraps, and so does the way back", async () => {
  const wrapping = fc.record({
    proseWrap: fc.constantFrom("always", "never", "preserve"),
    printWidth: fc.integer({ min: 30, max: 100 }),
  });
  await fc.assert(
    fc.asyncProperty(logs, wrapping, async ([layout, entries], options) => {
      const before = render(layout, entries);
      const after = await format(before, { parser: "markdown", ...options });
      expect([await verdict(before, after), await verdict(after, before)]).toEqual([[], []]);
    }),
    OPTIONS,
  );
});

test("simple markup is read as the parser would", () => {
  const pieces = fc.array(
    fc.constantFrom("`", "**", "*", "a", "b_c", " ", ".", ":", "(", ")", "`a`", "**a**", "**a:**"),
  );
  const parser = new MarkdownIt();
  fc.assert(
    fc.property(pieces, (pieces) => {
      const [block] = parseParts(`x ${pieces.join("")} y`)[0].blocks;
      const [{ children }] = parser.parseInline(block.source, {});
      expect(plainText(block)).toBe(children.map(({ content }) => content).join(""));
    }),
    { ...OPTIONS, numRuns: 3000 },
  );
});

test("a sentence may be added anywhere", async () => {
  await fc.assert(
    fc.asyncProperty(logs, sentence, fc.nat(), async ([layout, entries], added, pick) => {
      const before = render(layout, entries);
      const ends = [...before.matchAll(/We[a-f][a-e] .*?\.(?= |$)/gm)].map(({ index, 0: text }) => index + text.length);
      const at = ends[pick % ends.length];
      expect(await verdict(before, `${before.slice(0, at)} Also ${added.join(" ")}.${before.slice(at)}`)).toEqual([]);
    }),
    OPTIONS,
  );
});

test("any word that is changed or removed is found, and fix loses neither wording", async () => {
  await fc.assert(
    fc.asyncProperty(
      logs,
      fc.tuple(fc.nat(), fc.nat(), fc.nat()),
      fc.boolean(),
      async ([layout, entries], picks, isRemoved) => {
        const edited = structuredClone(entries);
        const sentences = edited[picks[0] % edited.length];
        const words = sentences[picks[1] % sentences.length];
        words.splice(picks[2] % words.length, 1, ...(isRemoved ? [] : ["other"]));
        const [before, after] = [render(layout, entries), render(layout, edited)];
        expect(await verdict(before, after)).toEqual([expect.stringMatching(/^decisions-append-only:\d+$/)]);
        const fixed = await fixedText({ [PATH]: before }, { [PATH]: after });
        expect([await verdict(before, fixed), await verdict(after, fixed)]).toEqual([[], []]);
      },
    ),
    { ...OPTIONS, numRuns: 300 },
  );
});

test("cutting out what is unchanged hides no loss", () => {
  const [type] = classify(PATH, DEFAULT_CONFIG);
  const lines = fc.constantFrom(
    ..."## D-1 A;## D-2 B;## Cache;### D-3 C;### Why;## Index;# Part;# Template;Use it.;Do not;- Keep it.;- 2026-03-01: Go.;| A | Status |\n|-|-|;| D4 | one |;| D5 | two |;<!--;-->;```;\n---;;;".split(
      ";",
    ),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(1), fc.array(lines, { maxLength: 2 })), {
    minLength: 1,
    maxLength: 2,
  });
  const bare = (words) => words.replaceAll("| ", "");
  let narrowed = 0;
  fc.assert(
    fc.property(fc.array(lines, { minLength: 6, maxLength: 24 }), edits, (old, edits) => {
      const now = edits.reduce((all, [at, remove, insert]) => all.toSpliced(at % all.length, remove, ...insert), old);
      const [before, after] = [old, now].map((all) => `# Log\n\n${all.join("\n")}\n`);
      const parts = narrow(Buffer.from(before), Buffer.from(after));
      const outlines = (texts) => texts.map((text) => type.parse(text).outline());
      if (!parts || (parts.before && findLosses(...outlines([parts.before, parts.after])).length)) return;
      narrowed++;
      const visible = parseParts(after)
        .flatMap(({ blocks }) => blocks.map(plainText))
        .join(" ");
      const lost = findLosses(...outlines([before, after]))
        .flatMap(({ lost }) => lost)
        // Whether a table's header is guarded depends on the rows around it.
        .filter(({ block }) => block.label !== block.source);
      expect(lost.filter(({ words }) => !bare(wordsOf(visible)).includes(bare(words))).map(({ text }) => text)).toEqual(
        [],
      );
    }),
    { ...OPTIONS, numRuns: 3000 },
  );
  expect(narrowed).toBeGreaterThan(300);
});

test("entries that two sides add anywhere merge, each whole and once", () => {
  const [{ log }] = classify(PATH, DEFAULT_CONFIG);
  const places = fc.array(fc.nat(), { minLength: 1, maxLength: 2 });
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(LAYOUTS)),
      fc.nat(3),
      places,
      places,
      ({ top, entry }, length, ...sides) => {
        const base = [1, 2, 3].slice(0, length);
        const [ours, theirs] = sides.map((places, side) =>
          places.reduce((all, place, k) => all.toSpliced(place % (all.length + 1), 0, 4 + 2 * side + k), base),
        );
        const of = (numbers) => top + numbers.map((n) => entry(n)).join("");
        const { text } = log.merge({ base: of(base), ours: of(ours), theirs: of(theirs) }, false);
        const order = [...text.matchAll(/road (\d)/g)].map(([, n]) => Number(n));
        expect(text.trimEnd()).toBe(of(order).trimEnd());
        for (const side of [ours, theirs]) expect(order.filter((n) => side.includes(n))).toEqual(side);
      },
    ),
    { ...OPTIONS, numRuns: 600 },
  );
});
