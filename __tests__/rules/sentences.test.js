import { expect, test } from "@jest/globals";
import { parseParts } from "../../src/text/blocks.ts";
import { findLost, sentencesOf } from "../../src/text/sentences.ts";

const sentencesIn = (markdown) =>
  parseParts(markdown).flatMap(({ blocks }) => blocks.flatMap((block) => sentencesOf(block)));
const lostSentences = (before, after) => findLost(sentencesIn(before), sentencesIn(after));
const lost = (before, after) => lostSentences(before, after).map(({ text }) => text);

test.each([
  ["wrapping", "Use Redis for the cache.", "Use Redis\nfor the\ncache."],
  ["wrapping that puts a label at a line's start", "We have one\nreason: speed.", "We have one reason: speed."],
  ["emphasis, code and strike-through", "Use Redis for it.", "~~Use **`Redis`** _for_ it.~~"],
  ["letter case", "Use redis. It is fast.", "USE Redis. it is fast."],
  ["curly quotes and dashes", `Say "it's on" - twice.`, "Say “it’s on” — twice."],
  ["escapes and entities", "Keep a_b < 5 * 3.", "Keep a\\_b &lt; 5 \\* 3."],
  ["list numbers and ticks", "1. [ ] Build it\n2. [ ] Ship it", "1. [x] Plan it\n2. [x] Build it\n3. ✅ Ship it"],
  ["words after it", "Use Redis.", "Use Redis, for now (40 ms)."],
  ["a sentence in front of it", "Use Redis.", "We measured it. Use Redis."],
  ["another order", "One way. Another way.", "Another way.\n\nOne way."],
  ["a field between two others", "Topic: cache\nOwner: Ada", "Topic: cache\nWhy: speed\nOwner: Ada"],
  ["a marker in front", "Use Redis.", "⚠️ **Superseded by ADR-0007:** Use Redis."],
  ["a marker inside", "Use Redis by default.", "Use Redis (amended in March) by default."],
  ["a marker that is updated", "## Use Redis [Accepted]", "## Use Redis [Superseded by D-3]"],
  ["a Status", "Status: accepted\nUse Redis.", "Status: superseded by D-3\nUse Redis."],
  ["a Status that was joined to the next line", "Status: accepted\nUse Redis.", "Status: accepted Use Redis."],
  ["a Status among other fields", "**By:** Ada · **Status:** open", "**By:** Ada · **Status:** closed"],
  ["a Status in Chinese", "状态：已接受\n\n使用 Redis。", "状态：已废弃\n\n使用 Redis。以后再议。"],
  ["a column of dates", "| A | Date |\n|-|-|\n| Redis | May |", "| A | Date |\n|-|-|\n| Redis | June |"],
  ["a link's target", "See [the notes](a.md).", "See [the notes][n].\n\n[n]: https://example.com/b"],
  ["a URL and a path", "See https://a.example/x and `docs/a.ts`.", "See <https://b.example> and `lib/b.ts`."],
  ["fields that become front matter", "- Deciders: Ada\n- Scope: all", "---\nauthors:\n  - Ada\nscope: all\n---\n"],
  ["code that a formatter laid out", "```js\nf('a',b)\n```", '```js\nf(\n  "a",\n  b,\n);\n```'],
  ["a placeholder", "_No decisions yet._\n\nOutcome: TBD", "Outcome: good"],
  ["a secret that is hidden", "Use API_KEY=hunter2hunter2 there.", "Use API_KEY=[REDACTED] there."],
  ["a comment that goes", "Use Redis. <!-- ask again -->", "Use Redis."],
])("a sentence stands through %s", (_, before, after) => {
  expect(lost(before, after)).toEqual([]);
});

test.each([
  ["a word", "Use Redis.", "Use Valkey."],
  ["words in front", "Use Redis.", "Do not use Redis."],
  ["words in front, on the line above", "Use Redis.", "Never\nuse Redis."],
  ["a label in front", "Use Redis.", "Rejected: Use Redis."],
  ["words inside", "We will use Redis.", "We will not use Redis."],
  ["a longer word", "Use Postgres", "Use PostgresXL"],
  ["a longer number", "Run Debian 11", "Run Debian 11.5"],
  ["a sign", "Keep it < 5.", "Keep it > 5."],
  ["a minus", "Set it to -5.", "Set it to 5."],
  ["a product that looks like a file", "Use Node.js here.", "Use Vue.js here."],
  ["words with a slash", "Give read/write access.", "Give read/list access."],
  ["a type's argument", "Return List<String> there.", "Return List<Integer> there."],
  ["a comment around it", "Use Redis.", "<!-- Use Redis. -->"],
  ["a comment that is never closed", "Use Redis.", "<!--\n\nUse Redis."],
  ["who decided", "Deciders: Ada", "Deciders: Grace"],
  ["a condition", "When: the cache is cold", "When: the cache is warm"],
  ["a character in Chinese", "我们使用缓存。", "我们不使用缓存。"],
  ["a letter in Russian", "Берём кэш.", "Берём хэш."],
  ["a word that could be a marker", "Avoid the deprecated API.", "Avoid the API."],
])("a sentence is lost to %s", (_, before, after) => {
  expect(lost(before, after)).toEqual([before]);
});

test("each copy of a sentence needs one of its own", () => {
  expect(lost("- Yes\n- Yes", "- Yes\n- No")).toEqual(["Yes"]);
});

test("a line of code, a cell and a value in front matter are sentences, each on its line", () => {
  const before = "---\nby: Ada\n---\n\n```\na\nif (ok)\n```\n\n| A |\n|-|\n| one |\n\nFirst.\nSecond.";
  const after = before.replace("Ada", "Bo").replace("(ok", "(!ok").replace("one", "two").replace("Second", "Third");
  expect(lostSentences(before, after).map(({ line, text }) => `${line} ${text}`)).toEqual([
    "2 Ada",
    "7 if (ok)",
    "12 one",
    "15 Second.",
  ]);
});
