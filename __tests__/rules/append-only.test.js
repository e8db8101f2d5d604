import { describe, expect, test } from "@jest/globals";
import { brief, deltas, judge, judgeMerge, fixedText, words } from "../support/memory.js";
import { badDot, crlf, entry, id, log, LOG, plan, PLAN, REWRITTEN, STORE } from "../support/samples.js";
import { table } from "../support/table.js";

const at = (...lines) => lines.map((line) => `decisions-append-only:${line}`);
const successor = (line, fields) => `## D-20260607-080910-${line}000 (2026-06-07) · decided-by: unknown\n${fields}`;
const fieldsOf = (text) => text.slice(text.indexOf("\n") + 1);

describe("a log of two entries", () => {
  table(STORE, LOG, [
    { name: "an entry appended", text: log(1, 2, 3) },
    { name: "a title put on top", text: `# Decisions\n\n${log(1, 2)}` },
    { name: "blank lines added and trailing spaces", text: log(1, 2).replaceAll("\n", "  \n\n") },
    { name: "a BOM, CRLF and no final newline", text: `\ufeff${crlf(log(1, 2, 3).trimEnd())}` },
    {
      name: "reworded",
      text: REWRITTEN,
      findings: at(5),
      says: `"Supersedes: ${id(1)}"`,
      fixed: log(1, 2, successor(1, `${fieldsOf(entry(1, "Another answer"))}Supersedes: ${id(1)}\n`)),
    },
    {
      name: "another decider",
      text: log(1, entry(2).replace("user", "llm")),
      findings: at(7),
      says: "was changed",
      fixed: log(1, 2, successor(7, `${fieldsOf(entry(2))}Supersedes: ${id(2)}\n`)),
    },
    {
      name: "a Supersedes added",
      text: `${log(1, 2)}Supersedes: ${id(1)}\n`,
      findings: at(12),
      says: "a line added",
      fixed: log(1, 2, successor(7, `${fieldsOf(entry(2))}Supersedes: ${id(1)}, ${id(2)}\n`)),
    },
    { name: "another id", text: log(entry(1).replace(id(1), id(9)), 2), findings: at(1), says: "was changed" },
    {
      name: "another date",
      text: log(entry(1).replace("(2026-05-04)", "(2026-05-05)"), 2),
      findings: at(1),
      says: "was changed",
    },
    {
      name: "the dot lost",
      text: log(entry(1).replace("·", "-"), 2),
      findings: ["decisions-append-only:1", "decision-format:1"],
      fixed: log(1, 2),
    },
    {
      name: "a field removed",
      text: log(entry(1).replace("Options: left | right\n", ""), 2),
      findings: at(4),
      says: "was changed",
      fixed: log(1, 2),
    },
    {
      name: "fields swapped",
      text: log(entry(1).replace(/(Topic.*\n)(Question.*\n)/, "$2$1"), 2),
      findings: at(2),
      says: "was changed",
      fixed: log(1, 2),
    },
    { name: "a stray line at the end", text: `${log(1, 2)}And more.\n`, findings: at(12), says: "a line added" },
    {
      name: "two stray lines at the end",
      text: `${log(1, 2)}\nOne.\nTwo.\n`,
      findings: at(13),
      says: "had lines added",
    },
    {
      name: "wrapped by a formatter",
      text: log(entry(1).replace("Answer 1", "Answer\n1"), 2),
      findings: ["decisions-append-only:5", "decision-format:6"],
      says: "prettierignore",
      fixed: log(1, 2),
    },
    { name: "the first removed", text: log(2), findings: at(1), says: `${id(1)} was removed`, fixed: log(1, 2) },
    { name: "the last removed", text: log(1), findings: at(5), says: `${id(2)} was removed`, fixed: log(1, 2) },
    { name: "the last replaced", text: log(1, 3), findings: at(7), says: "was removed", fixed: log(1, 2, 3) },
    { name: "emptied", text: "", findings: at(1), says: "and the 1 after it", fixed: log(1, 2) },
    {
      name: "emptied but for a title",
      text: "# Log\n",
      findings: at(1),
      says: "removed",
      fixed: `# Log\n\n${log(1, 2)}`,
    },
    {
      name: "the dot and a field lost",
      text: log(
        entry(1)
          .replace("·", "-")
          .replace(/Options.*\n/, ""),
        2,
      ),
      findings: ["decisions-append-only:1", "decision-format:1"],
      fixed: log(1, 2),
    },
    { name: "swapped", text: log(2, 1), findings: at(1), says: `${id(2)} was moved above ${id(1)}`, fixed: log(1, 2) },
    { name: "a new entry on top", text: log(3, 1, 2), findings: at(1), says: "stands above", fixed: log(1, 2, 3) },
    {
      name: "two new entries in the middle",
      text: log(1, 3, 4, 2, 5),
      findings: at(7, 13),
      says: "at the end",
      fixed: log(1, 2, 5, 3, 4),
    },
    {
      name: "CRLF and a BOM survive the fix",
      text: `\ufeff${crlf(log(2, 1))}`,
      findings: at(1),
      fixed: `\ufeff${crlf(log(1, 2))}`,
    },
    {
      name: "deleted",
      text: null,
      findings: ["decisions-deleted:1"],
      says: /its 2 entries.*Dropped.*waive/,
      fixed: log(1, 2),
    },
  ]);
});

describe("a log of three entries", () => {
  table({ [LOG]: log(1, 2, 3) }, LOG, [
    { name: "two removed, apart", text: log(2), findings: at(1, 5), fixed: log(1, 2, 3) },
    { name: "the last two swapped", text: log(1, 3, 2), findings: at(7), fixed: log(1, 2, 3) },
  ]);
});

describe("a log that was never well-formed", () => {
  const old = "# Log\nWe chose left.\n\n## Second thoughts\n```\n## not a header\n```\n\n## Third\n```\nnever closed\n";
  table({ [LOG]: old }, LOG, [
    { name: "a good entry appended", text: log(old, 1) },
    {
      name: "its opening text changed",
      text: old.replace("left", "right"),
      findings: at(2),
      says: "The text above the first entry",
    },
    {
      name: "its opening text removed",
      text: old.replace("# Log\nWe chose left.\n\n", ""),
      findings: at(1),
      says: "removed",
      fixed: old,
    },
    {
      name: "a fenced line changed",
      text: old.replace("not a", "a"),
      findings: at(6),
      says: 'The entry "## Second thoughts"',
    },
    { name: "deleted", text: null, findings: ["decisions-deleted:1"], says: "3 entries", fixed: old },
  ]);
  table({ [LOG]: "# Decisions\n" }, LOG, [{ name: "a log with only a title may go", text: null }]);
  table({ [LOG]: log(1).trimEnd() }, LOG, [
    { name: "appended to where the final newline was missing", text: log(1, 2) },
    {
      name: "its last line extended",
      text: `${log(1).trimEnd()}0\n`,
      findings: at(5),
      says: "changed",
      fixed: log(1, successor(1, `${fieldsOf(entry(1, "Answer 10"))}Supersedes: ${id(1)}\n`)),
    },
  ]);
});

describe("a log that could not be read", () => {
  const TEXT = log("# Décisions\n", entry(1, "Café, n'est-ce pas"), 2, "## Crème\nÀ part.\n");
  const utf16 = Buffer.from(`\ufeff${crlf(TEXT)}`, "utf16le");
  const rules = async (old, now) => (await judge({ [LOG]: old }, { [LOG]: now })).findings.map(({ rule }) => rule);

  describe.each([
    ["one byte that is not UTF-8", Buffer.from(TEXT).fill(0xff, 3, 4)],
    ["Latin-1", Buffer.from(TEXT, "latin1")],
    ["UTF-16", utf16],
    ["big-endian UTF-16", Buffer.from(utf16).swap16()],
    ["UTF-16 with no BOM", utf16.subarray(2)],
    ["bare CRs", TEXT.replaceAll("\n", "\r")],
  ])("%s", (_, old) => {
    test("may be saved as UTF-8, old violations and all", async () => {
      expect(await rules(old, log(TEXT, 3))).toEqual([]);
      expect(await rules(old, log(TEXT, badDot(3)))).toEqual(["decision-format"]);
    });

    test.each([
      ["a word changed", "Answer 2", "Answer 3"],
      ["a word changed beside a letter that is not ASCII", "Café,", "Thé,"],
      ["a word put in", "À part", "À ne pas part"],
      ["an entry dropped", entry(2), ""],
    ])("but not with %s", async (_, from, to) => {
      expect(await rules(old, TEXT.replace(from, to))).toEqual(["decisions-append-only"]);
    });
  });

  test("a stray byte may go, and a fix never writes one that it could not read", async () => {
    const old = Buffer.concat([Buffer.from(log(1, 2)), Buffer.from([0xff, 0x0a])]);
    expect(await rules(old, log(1, 2))).toEqual([]);
    expect(await fixedText({ [LOG]: old }, { [LOG]: log(2) })).toBe(log(1, 2));
    expect(await fixedText({ [LOG]: old }, { [LOG]: log(1) })).toBeUndefined();
  });

  test("bytes that are no text may be replaced", async () => {
    expect(await rules(Buffer.from([0, 1, 0x41, 0xff, 2]), log(1))).toEqual([]);
  });

  test("past the limit on headings it is refused, and the entries that it starts with stay guarded", async () => {
    const flood = log(1, 2, "##\n".repeat(50_000));
    expect(await rules(log(1, 2), flood)).toEqual(["unreadable-file"]);
    expect(words(await judge({ [LOG]: flood }, { [LOG]: REWRITTEN }))).toContain(`${id(1)} was changed`);
  });
});

describe("a flood of violations", () => {
  test("is cut short, and as an old one hides no new violation", async () => {
    const flood = "## Notes\n\n".repeat(6000);
    expect((await judge({}, { [LOG]: flood })).findings).toHaveLength(5000);
    expect(brief(await judge({ [LOG]: flood }, { [LOG]: flood + badDot(1) }))).toEqual(["decision-format:12001"]);
  });

  test("in one entry is one finding", async () => {
    expect(words(await judge({}, { [LOG]: entry(1) + "Note: a\n".repeat(1000) }))).toMatch(
      /^This entry has 1005 lines.*$/,
    );
  });
});

describe("redaction", () => {
  const saying = (text) => log(entry(1, text));
  const leaked = { [LOG]: saying('API_KEY="s3cret-one" and DB_PASSWORD=s3cret-two') };
  table(leaked, LOG, [
    { name: "both secrets", text: saying('API_KEY="[REDACTED]" and DB_PASSWORD=[REDACTED]') },
    { name: "one of two, quotes and all", text: saying("API_KEY=[REDACTED] and DB_PASSWORD=s3cret-two") },
    {
      name: "as a cover for rewording",
      text: saying("API_KEY=[REDACTED] or DB_PASSWORD=[REDACTED]"),
      findings: at(5),
      says: "hidden",
    },
    {
      name: "as a cover for another secret",
      text: saying("API_KEY=[REDACTED] and DB_PASSWORD=s3cret-new"),
      findings: [...at(5), "decision-secret:5"],
    },
    {
      name: "an entry comes back without its secrets",
      text: "",
      findings: at(1),
      says: "removed",
      fixed: saying('API_KEY="[REDACTED]" and DB_PASSWORD=[REDACTED]'),
    },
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
  expect(gone).toMatchObject({
    removed: { path: LOG, line: 7 },
    excerpt: [{ line: 7, sign: "-" }],
    blocksAgentWrite: true,
  });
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
  expect(await fixedText({ [LOG]: log(1, taken) }, { [LOG]: log(entry(1, "Else"), taken) })).toContain(
    "D-20260607-080910-1001 ",
  );
});

test("two rewrites get two successors with their own ids", async () => {
  const text = await fixedText(STORE, { [LOG]: log(entry(1, "A"), entry(2, "B")) });
  expect(brief(await judge(STORE, { [LOG]: text }))).toEqual(["decision-overruled:13?", "decision-overruled:20?"]);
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
    ["two orders, ours followed", log(1, 3, 6, 4), log(1, 4, 5, 3), log(1, 3, 6, 4, 5), []],
    ["two orders, and a third made up", log(1, 3, 4), log(1, 4, 3), log(3, 1, 4), at(1)],
    ["theirs appended, though it stood above a shared one", log(1, 3), log(1, 4, 3), log(1, 3, 4), []],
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

  test("the old violations of both sides stay old, and one more is new", async () => {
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
    {
      name: "passes when the old log moved whole",
      text: { ...archived, [PLAN]: plan("Draft", "Again."), [LOG]: log(3) },
    },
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
