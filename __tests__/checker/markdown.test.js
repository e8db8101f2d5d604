import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { prose } from "../../src/report/markdown.ts";

test.each([
  ['Write "Status: Done". It is (still) one of 7.', "Write `Status: Done`. It is (still) one of 7."],
  ["Ask @everyone about #12, GH-12 or deadbeef.", "Ask `@everyone` about `#12`, `GH-12` or `deadbeef`."],
  ["See www.example.com or <b>[this](x)</b>", "See `www.example.com` or `<b>[this](x)</b>`"],
  ['Not "a `b` c" but `d e`', "Not `` a `b` c `` but `d e`"],
  ["Task 1 lacks **Definition of Done:**.", "Task 1 lacks `**Definition of Done:**`."],
  ["Add --by NAME, or --all Files", "Add `--by NAME`, or `--all` Files"],
  ["Write <where it is kept> instead", "Write `<where it is kept>` instead"],
  [
    'Not "Use "two words" here", or "" or "Status: " and "x"',
    'Not `Use "two words" here`, or `""` or `Status: ` and `x`',
  ],
])("%s", (text, markdown) => {
  expect(prose(text)).toBe(markdown);
});

test("whatever the text, only words and their punctuation stand outside code", () => {
  const unit = fc.constantFrom(...'`"\\@#*_<>[]()!:.|&$~ \na1', "www.", "://");
  const CODE_SPAN = /(?<![`\\])(`+)(?!`).+?(?<!`)\1(?!`)/g;
  const staysText = fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
    for (const word of prose(text).replace(CODE_SPAN, "a").split(" ")) expect(word).toMatch(/^\(?[a-z\d]*[.:!)]*$/);
  });
  fc.assert(staysText, { seed: 20260504, numRuns: 2000 });
});
