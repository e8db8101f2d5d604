import { describe, expect, test } from "@jest/globals";
import { brief, deltas, judge, judgeMerge, mended, words } from "../support/memory.js";
import { badDot, crlf, entry, id, log, LOG, plan, PLAN, REWRITTEN, STORE } from "../support/samples.js";
import { table } from "../support/table.js";

const at = (...lines) => lines.map((line) => `decisions-append-only:${line}`);
const successor = (line, fields, by = "user") =>
  `## D-20260607-080910-${line}000 (2026-06-07) · decided-by: ${by}\n${fields}`;
const fieldsOf = (text) => text.slice(text.indexOf("\n") + 1);

describe("a log of two entries", () => {
  table(STORE, LOG, [
    ["an entry appended", log(1, 2, 3)],
    ["a title put on top", `# Decisions\n\n${log(1, 2)}`],
    ["blank lines added and trailing spaces", log(1, 2).replaceAll("\n", "  \n\n")],
    ["a BOM, CRLF and no final newline", `\ufeff${crlf(log(1, 2, 3).trimEnd())}`],
    [
      "reworded",
      REWRITTEN,
      at(5),
      `"Supersedes: ${id(1)}"`,
      log(1, 2, successor(1, `${fieldsOf(entry(1, "Another answer"))}Supersedes: ${id(1)}\n`)),
    ],
    [
      "another decider",
      log(1, entry(2).replace("user", "llm")),
      at(7),
      "was changed",
      log(1, 2, successor(7, `${fieldsOf(entry(2))}Supersedes: ${id(2)}\n`, "llm")),
    ],
    [
      "a Supersedes added",
      `${log(1, 2)}Supersedes: ${id(1)}\n`,
      at(12),
      "a line added",
      log(1, 2, successor(7, `${fieldsOf(entry(2))}Supersedes: ${id(1)}, ${id(2)}\n`)),
    ],
    ["another id", log(entry(1).replace(id(1), id(9)), 2), at(1), "was changed"],
    ["another date", log(entry(1).replace("(2026-05-04)", "(2026-05-05)"), 2), at(1), "was changed"],
    [
      "the dot lost",
      log(entry(1).replace("·", "-"), 2),
      ["decisions-append-only:1", "decision-format:1"],
      "",
      log(1, 2),
    ],
    ["a field removed", log(entry(1).replace("Options: left | right\n", ""), 2), at(4), "was changed", log(1, 2)],
    ["fields swapped", log(entry(1).replace(/(Topic.*\n)(Question.*\n)/, "$2$1"), 2), at(2), "was changed", log(1, 2)],
    ["a stray line at the end", `${log(1, 2)}And more.\n`, at(12), "a line added"],
    ["two stray lines at the end", `${log(1, 2)}\nOne.\nTwo.\n`, at(13), "had lines added"],
    [
      "wrapped by a formatter",
      log(entry(1).replace("Answer 1", "Answer\n1"), 2),
      ["decisions-append-only:5", "decision-format:6"],
      "prettierignore",
      log(1, 2),
    ],
    ["the first removed", log(2), at(1), `${id(1)} was removed`, log(1, 2)],
    ["the last removed", log(1), at(5), `${id(2)} was removed`, log(1, 2)],
    ["the last replaced", log(1, 3), at(7), "was removed", log(1, 2, 3)],
    ["emptied", "", at(1), "and the 1 after it", log(1, 2)],
    ["emptied but for a title", "# Log\n", at(1), "removed", `# Log\n\n${log(1, 2)}`],
    [
      "the dot and a field lost",
      log(
        entry(1)
          .replace("·", "-")
          .replace(/Options.*\n/, ""),
        2,
      ),
      ["decisions-append-only:1", "decision-format:1"],
      "",
      log(1, 2),
    ],
    ["swapped", log(2, 1), at(1), `${id(2)} was moved above ${id(1)}`, log(1, 2)],
    ["a new entry on top", log(3, 1, 2), at(1), "stands above", log(1, 2, 3)],
    ["two new entries in the middle", log(1, 3, 4, 2, 5), at(7, 13), "at the end", log(1, 2, 5, 3, 4)],
    ["CRLF and a BOM survive the mend", `\ufeff${crlf(log(2, 1))}`, at(1), "", `\ufeff${crlf(log(1, 2))}`],
    ["deleted", null, ["decisions-deleted:1"], /its 2 entries.*Dropped.*waive/],
  ]);
});

describe("a log of three entries", () => {
  table({ [LOG]: log(1, 2, 3) }, LOG, [
    ["two removed, apart", log(2), at(1, 5), "", log(1, 2, 3)],
    ["the last two swapped", log(1, 3, 2), at(7), "", log(1, 2, 3)],
  ]);
});

describe("a log that was never well-formed", () => {
  const old = "# Log\nWe chose left.\n\n## Second thoughts\n```\n## not a header\n```\n\n## Third\n```\nnever closed\n";
  table({ [LOG]: old }, LOG, [
    ["a good entry appended", log(old, 1)],
    ["its opening text changed", old.replace("left", "right"), at(2), "The text above the first entry"],
    ["its opening text removed", old.replace("# Log\nWe chose left.\n\n", ""), at(1), "removed", old],
    ["a fenced line changed", old.replace("not a", "a"), at(6), 'The entry "## Second thoughts"'],
    ["deleted", null, ["decisions-deleted:1"], "3 entries"],
  ]);
  table({ [LOG]: "# Decisions\n" }, LOG, [["a log with only a title may go", null]]);
  table({ [LOG]: log(1).trimEnd() }, LOG, [
    ["appended to where the final newline was missing", log(1, 2)],
    [
      "its last line extended",
      `${log(1).trimEnd()}0\n`,
      at(5),
      "changed",
      log(1, successor(1, `${fieldsOf(entry(1, "Answer 10"))}Supersedes: ${id(1)}\n`)),
    ],
  ]);
});

describe("redaction", () => {
  const saying = (text) => log(entry(1, text));
  const leaked = { [LOG]: saying('API_KEY="s3cret-one" and DB_PASSWORD=s3cret-two') };
  table(leaked, LOG, [
    ["both secrets", saying('API_KEY="[REDACTED]" and DB_PASSWORD=[REDACTED]')],
    ["one of two, quotes and all", saying("API_KEY=[REDACTED] and DB_PASSWORD=s3cret-two")],
    ["as a cover for rewording", saying("API_KEY=[REDACTED] or DB_PASSWORD=[REDACTED]"), at(5), "hidden"],
    [
      "as a cover for another secret",
      saying("API_KEY=[REDACTED] and DB_PASSWORD=s3cret-new"),
      [...at(5), "decision-secret:5"],
    ],
    [
      "an entry comes back without its secrets",
      "",
      at(1),
      "removed",
      saying('API_KEY="[REDACTED]" and DB_PASSWORD=[REDACTED]'),
    ],
  ]);

  test.each([
    ["rewritten", "## Code 4711\nKept.\n", "## Code ***\nKept.\n"],
    ["removed", "## Code 4711\nOne.\n", "## Code ***\nTwo.\n"],
  ])("a header that was hidden by hand as its entry was %s is not quoted back, or put back", async (_, from, to) => {
    const { findings } = await judge({ [LOG]: from }, { [LOG]: to });
    expect(findings[0]).toMatchObject({ message: expect.stringMatching(/^An entry /), fixDoes: undefined });
    expect(JSON.stringify(findings.map(({ message, help, excerpt }) => [message, help, excerpt]))).not.toContain(
      "4711",
    );
  });

  test.each(["[REDACTED]", "<redacted>", "***"])("text hidden as %s is not quoted back", async (mask) => {
    const { findings } = await judge(
      { [LOG]: saying("The door code is 4711") },
      { [LOG]: saying(`The door code is ${mask}`) },
    );
    expect(findings.map(({ rule }) => rule)).toEqual(["decisions-append-only"]);
    expect(JSON.stringify(findings)).not.toContain("4711");
  });
});

test("a finding shows the old and the new line, and where removed text stood", async () => {
  const [changed] = (await judge(STORE, { [LOG]: `\n${REWRITTEN}` })).findings;
  expect(changed.excerpt).toEqual([
    { line: 5, sign: "-", text: "Decision: Answer 1" },
    { line: 6, sign: "+", text: "Decision: Another answer" },
  ]);
  expect(changed.removed).toBeUndefined();
  const [gone] = (await judge(STORE, { [LOG]: log(1) })).findings;
  expect(gone).toMatchObject({ removed: { path: LOG, line: 7 }, excerpt: [{ line: 7, sign: "-" }], final: true });
  const [shortened] = (await judge(STORE, { [LOG]: log(1, entry(2).replace(/Options.*\n/, "")) })).findings;
  expect(shortened.removed).toEqual({ path: LOG, line: 10 });
});

test("a long line is shown from where it changed", async () => {
  const long = (end) => ({ [LOG]: log(entry(1, `${"word ".repeat(200)}${end}`)) });
  const [{ excerpt }] = (await judge(long("before"), long("after"))).findings;
  expect(excerpt.map(({ text }) => text)).toEqual([`…${"word ".repeat(8)}before`, `…${"word ".repeat(8)}after`]);
});

test("a successor takes an id that is free", async () => {
  const taken = successor(1, fieldsOf(entry(3)));
  expect(await mended({ [LOG]: log(1, taken) }, { [LOG]: log(entry(1, "Else"), taken) })).toContain(
    "D-20260607-080910-1001 ",
  );
});

test("two rewrites get two successors with their own ids", async () => {
  const text = await mended(STORE, { [LOG]: log(entry(1, "A"), entry(2, "B")) });
  expect(brief(await judge(STORE, { [LOG]: text }))).toEqual([]);
  expect(text.match(/^(Decision|Supersedes).*/gm).slice(2)).toEqual([
    "Decision: A",
    `Supersedes: ${id(1)}`,
    "Decision: B",
    `Supersedes: ${id(2)}`,
  ]);
});

describe("an entry put back as it was first committed", () => {
  const historyOf = (...texts) => ({
    logHistory: async () =>
      texts
        .map((text, n) => ({ id: `${n}`, deltas: deltas(n ? { [LOG]: texts[n - 1] } : {}, { [LOG]: text }) }))
        .reverse(),
  });
  const appends = Array.from({ length: 30 }, (_, n) => log(...Array.from({ length: n + 1 }, (_, k) => k + 1)));

  test.each([
    ["its first wording", [log(1, 2), REWRITTEN], log(1, 2), []],
    ["a later wording", [log(1, 2), REWRITTEN, log(entry(1, "Third"), 2)], REWRITTEN, at(5)],
    ["into the middle", [log(1, 2, 3), log(1, 3)], log(1, 2, 3), []],
    ["as a second copy", [log(1, 2, 3)], log(1, 2, 2, 3), [...at(13), "decision-format:13"]],
    ["far down a long history", [...appends, appends.at(-1).replace("Answer 29", "Else")], appends.at(-1), []],
  ])("%s", async (_, texts, staged, findings) => {
    expect(brief(await judge({ [LOG]: texts.at(-1) }, { [LOG]: staged }, historyOf(...texts)))).toEqual(findings);
  });
});

describe("a merge answers for what its resolver did", () => {
  const merged = async (...texts) => brief(await judgeMerge(...texts.map((text) => ({ [LOG]: text }))));
  test.each([
    ["ours first", log(1, 3), log(1, 4), log(1, 3, 4), []],
    ["theirs first", log(1, 3), log(1, 4), log(1, 4, 3), []],
    ["interleaved", log(1, 3, 5), log(1, 4), log(1, 3, 4, 5), []],
    ["their reordering taken", log(1, 3), log(3, 1), log(3, 1), []],
    ["one side's own order lost", log(1, 3, 5), log(1, 4), log(1, 5, 4, 3), at(7)],
    ["theirs dropped", log(1, 3), log(1, 4), log(1, 3), at(7)],
    ["ours dropped", log(1, 3), log(1, 4), log(1, 4), at(7)],
    ["theirs reworded", log(1, 3), log(1, 4), log(1, 3, entry(4, "Else")), at(17)],
    ["a shared entry reworded, reported once", log(1, 3), log(1, 4), log(entry(1, "Else"), 3, 4), at(5)],
    ["a shared entry dropped, reported once", log(1, 3), log(1, 4), log(3, 4), at(1)],
    ["one id twice, theirs kept", log(1, 3), log(1, entry(3, "Else")), log(1, entry(3, "Else")), []],
    ["one id twice, neither kept", log(1, 3), log(1, entry(3, "Else")), log(1, entry(3, "Third")), at(11)],
    ["their rewrite taken", log(1, 3), log(entry(1, "Else")), log(entry(1, "Else"), 3), []],
    ["their rewrite undone", log(1, 3), log(entry(1, "Else")), log(1, 3), []],
    ["their removal taken", log(1, 3), log(4), log(3, 4), []],
    ["their deletion taken", log(1), null, null, []],
    ["their deletion taken over our new entry", log(1, 3), null, null, ["decisions-deleted:1"]],
    ["the resolver's own entry, last", log(1, 3), log(1, 4), log(1, 3, 4, 9), []],
    ["the resolver's own entry, in between", log(1, 3), log(1, 4), log(1, 3, 9, 4), at(13)],
  ])("%s", async (_, ours, theirs, resolved, findings) => {
    expect(await merged(log(1), ours, theirs, resolved)).toEqual(findings);
  });

  test("of a rewrite on each side, the resolver may take either and no third", async () => {
    const [ours, theirs, third] = ["A", "B", "C"].map((decision) => entry(1, decision));
    expect([await merged(log(1), ours, theirs, theirs), await merged(log(1), ours, theirs, third)]).toEqual([
      [],
      at(5),
    ]);
  });

  test("the old faults of both sides stay old, and one more is new", async () => {
    expect(await merged(log(1), log(1, badDot(2)), log(1, badDot(3)), log(1, badDot(2), badDot(3)))).toEqual([]);
    expect(await merged(log(1), log(1, badDot(2)), log(1, 3), log(1, badDot(2), 3, badDot(4)))).toEqual([
      "decision-format:19",
    ]);
  });
});

test("in a squash, a misplaced entry is a warning and a rewrite is not", async () => {
  const report = await judge(STORE, { [LOG]: log(entry(1, "Else"), 3, 2) }, { commits: async () => "folded" });
  expect(brief(report)).toEqual([...at(5), "decisions-append-only:7?"]);
  expect(words(report)).toMatch("stands above");
});

describe("a folder's name that another plan takes over", () => {
  const archived = {
    "plans/archive/007-search/plan.md": plan("Done"),
    "plans/archive/007-search/decisions.md": log(1, 2),
  };
  table(STORE, LOG, [
    ["passes when the old log moved whole", { ...archived, [PLAN]: plan("Draft", "Again."), [LOG]: log(3) }],
  ]);

  test("leaves the newcomer, and every other plan, to be judged once", async () => {
    const other = "plans/001-a/decisions.md";
    const edits = { ...archived, [PLAN]: plan("Nope"), [LOG]: log(3), [other]: log(entry(9, "Else")) };
    const errors = brief(await judge({ ...STORE, [other]: log(9) }, edits)).filter((finding) => !finding.endsWith("?"));
    expect(errors).toEqual(["status-line:2", ...at(5)]);
  });

  test("hides no removal behind a copy", async () => {
    expect(brief(await judge(STORE, { ...archived, [LOG]: log(1) }))).toContain("decisions-append-only:5");
  });

  test("hides no rewrite behind a copy", async () => {
    expect(brief(await judge(STORE, { ...archived, [LOG]: log(entry(1, "Else"), 2) }))).toContain(
      "decisions-append-only:5",
    );
  });
});

test.each([
  ["purge /cache/", "purge /cache/*", "appends"],
  ["2*3 of user_id", "23 of userid", "appends"],
  ["*one* of 2*3", "_one_ of 2\\*3", "restores it"],
])("fix takes %j to %j for a formatter's work only where no mark came or went", async (from, to, does) => {
  const { findings } = await judge({ [LOG]: entry(1, from) }, { [LOG]: entry(1, to) });
  expect(findings[0].fixDoes).toContain(does);
});
