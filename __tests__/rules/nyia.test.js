import { describe, expect, test } from "@jest/globals";
import { brief, deltas, judge, judgeMerge, SYMLINK, words } from "../support/memory.js";
import { crlf, entry, FOLDER, log, LOG, pilot, PILOT, plan, PLAN, skill, SKILL, STORE } from "../support/samples.js";
import { table } from "../support/table.js";

describe("status-line", () => {
  const bad = (line = 2) => [`status-line:${line}`];
  const line2 = (text) => plan().replace("Status: Active", text);
  table({}, PLAN, [
    { name: "as people save it", text: `\ufeff${crlf(plan().replaceAll("\n", " \n").trimEnd())}` },
    {
      name: "a Status in a fence and in the body",
      text: `${line2("Status: Done\n```\nStatus: x\n```\n> **Status:** see above")}Status: y\n`,
    },
    { name: "a meta-plan without one", text: "# Meta-Plan: Search\n" },
    {
      name: "a meta-plan with a bad one",
      text: "# Meta-Plan: Search\nStatus: Meta\n",
      findings: bad(),
      says: "one of Draft",
    },
    { name: "a synonym", text: plan("In progress"), findings: bad(), says: 'Did you mean "Status: Active"' },
    { name: "a typo", text: plan("Blocekd"), findings: bad(), says: 'Did you mean "Status: Blocked"' },
    { name: "trailing prose", text: plan("Done (mostly)"), findings: bad(), says: "move the rest" },
    { name: "empty", text: line2("Status:"), findings: bad(), says: "is empty" },
    { name: "lower case", text: plan("done"), findings: bad(), says: 'Write "Status: Done"', fixed: plan("Done") },
    { name: "a bold value", text: plan("**Active**"), findings: bad(), says: "not a Status", fixed: plan() },
    {
      name: "a bold label",
      text: line2("**Status:** Active"),
      findings: bad(),
      says: 'starts with "**Status:** "',
      fixed: plan(),
    },
    { name: "a no-break space", text: line2("Status:\u00a0Active"), findings: bad(), says: "<U+00A0>", fixed: plan() },
    {
      name: "on line 3, after Prettier",
      text: line2("\nStatus: Active"),
      findings: bad(3),
      says: "Prettier",
      fixed: plan(),
    },
    {
      name: "below the Roadmap",
      text: line2("Roadmap: v1\nStatus: Active"),
      findings: bad(3),
      says: "right under",
      fixed: line2("Status: Active\nRoadmap: v1"),
    },
    {
      name: "three things at once",
      text: line2("\nstatus: active"),
      findings: bad(3),
      says: /not a Status.*starts with.*line 3/,
      fixed: plan(),
    },
    {
      name: "a blank line above the title",
      text: `\n${plan()}`,
      findings: ["plan-layout:1?", "status-line:3"],
      says: "line 2",
      fixed: plan(),
    },
    { name: "under front matter", text: `---\na: b\n---\n${plan()}`, findings: ["plan-layout:1?", "status-line:5"] },
    {
      name: "on line 1",
      text: "Status: Active\n# Plan: Search\n",
      findings: ["status-line:1", "plan-layout:1?"],
      says: "right under",
    },
    {
      name: "below the Roadmap and a blank line",
      text: line2("Roadmap: v1\n\nStatus: Active"),
      findings: bad(4),
      says: "right under",
      fixed: line2("Status: Active\nRoadmap: v1\n"),
    },
    {
      name: "in lower case, under another title",
      text: plan("done").replace("# Plan: ", ""),
      findings: ["plan-layout:1?", "status-line:2"],
      fixed: plan("Done").replace("# Plan: ", ""),
    },
    { name: "missing", text: line2("Roadmap: v1"), findings: bad(), says: "no Status on line 2" },
    { name: "an empty file", text: "", findings: ["status-line:1", "plan-layout:1?"] },
    { name: "twice", text: line2("Status: Active\nStatus: Done"), findings: bad(3), says: "twice" },
  ]);
  table({ [PLAN]: line2("\nStatus: WIP") }, PLAN, [
    { name: "an old bad line: the prose revised", text: line2("\nStatus: WIP").replace("slow", "fast") },
    { name: "an old bad line: its value fixed", text: line2("\nStatus: Done") },
    { name: "an old bad line: its place fixed", text: plan("WIP") },
    {
      name: "an old bad line: another bad value",
      text: line2("\nStatus: Open"),
      findings: bad(3),
      says: /^"Open" is not a Status\. [^ ]*(?!.*line 3)/,
    },
  ]);
});

describe("status-edit", () => {
  const mixed = ["status-edit:2"];
  const ticked = (text) => text.replaceAll("[ ]", "[x]");
  table(STORE, PLAN, [
    { name: "alone", text: plan("Done") },
    { name: "alone, saved another way", text: crlf(`${plan("Done")}\n\n`) },
    { name: "prose alone", text: plan("Active", "Else.") },
    { name: "with its log", text: { [PLAN]: plan("Done"), [LOG]: log(1, 2, 3) } },
    {
      name: "with prose",
      text: plan("Done", "Else."),
      findings: mixed,
      says: "from Active to Done",
      fixed: plan("Done"),
    },
    {
      name: "with two lines swapped",
      text: plan("Done").replace(/(## Context\n)(.*\n)/, "$2$1"),
      findings: mixed,
      fixed: plan("Done"),
    },
    {
      name: "with a tick",
      text: ticked(plan("Done")),
      findings: mixed,
      says: "set-status --commit",
      fixed: plan("Done"),
    },
    { name: "with a line added at the end", text: `${plan("Done")}More.\n`, findings: mixed, fixed: plan("Done") },
    {
      name: "with the last line dropped",
      text: plan("Done").replace(/- \[.*\n/, ""),
      findings: mixed,
      fixed: plan("Done"),
    },
    {
      name: "pushed to line 3 as it moves",
      text: plan("Done").replace("\n", "\n\n"),
      findings: ["status-line:3"],
      fixed: plan("Done"),
    },
  ]);
  table({ [PLAN]: plan("WIP") }, PLAN, [{ name: "from an invalid Status, with prose", text: plan("Done", "Else.") }]);

  const mode = (setting) => ({ ...STORE, [PILOT]: pilot(), ".plangate.yml": `status-edit: { ${setting} }` });
  describe("with-ticks", () =>
    table(mode("nyia: with-ticks"), PLAN, [
      { name: "a tick", text: ticked(plan("Done")) },
      { name: "prose", text: plan("Done", "Else."), findings: mixed, fixed: plan("Done") },
    ]));
  describe("frozen", () =>
    table(mode("nyia: frozen"), PLAN, [
      { name: "the Status", text: plan("Done") },
      { name: "a new plan", text: { "plans/001-a/plan.md": plan() } },
      { name: "deleted", text: null, findings: ["plan-scope:1?"] },
      { name: "prose", text: plan("Active", "Else."), findings: ["status-edit:5"], says: "freezes" },
      { name: "the last line dropped", text: plan().replace(/- \[.*\n/, ""), findings: ["status-edit:7"] },
    ]));
  describe("free", () => table(mode("nyia: free"), PLAN, [{ name: "prose", text: plan("Done", "Else.") }]));
  describe("Pilot", () => {
    const complete = pilot().replace("PENDING", "COMPLETE");
    table(mode(""), PILOT, [{ name: "free by default", text: ticked(complete) }]);
    table(mode("pilot: alone"), PILOT, [
      {
        name: "alone",
        text: ticked(complete),
        findings: ["status-edit:4"],
        says: "PENDING to COMPLETE",
        fixed: complete,
      },
    ]);
  });

  test.each([
    ["changed", plan("Done", "Else."), ["-Search is slow.", "+Else."]],
    ["added", plan("Done", "New.\nSearch is slow."), ["+New."]],
    ["changed and added to", plan("Done", "One.\nTwo."), ["-Search is slow.", "+One."]],
    ["changed and cut", plan("Done").replace("## Context\nSearch is slow.", "Else."), ["-## Context", "+Else."]],
    ["the title", plan("Done").replace("Faster", "Fast"), ["-# Plan: Faster search", "+# Plan: Fast search"]],
    ["right under the Status", plan("Done").replace("\n\n", "\nRoadmap: v1\n\n"), ["+Roadmap: v1"]],
    ["removed", plan("Done").replace("Search is slow.\n", ""), ["-Search is slow."]],
  ])("it shows the line that was %s", async (_, text, lines) => {
    const [{ excerpt }] = (await judge(STORE, { [PLAN]: text })).findings;
    expect(excerpt.map(({ sign, text }) => sign + text)).toEqual(lines);
  });

  test.each([
    ["two commits", [plan("Active", "Else."), plan("Done", "Else.")], []],
    ["one commit, then prose", [plan("Done", "Else."), plan("Done", "Third.")], mixed],
    ["one commit, then moved again alone", [plan("Review", "Else."), plan("Done", "Else.")], []],
    ["alone, then a mixed commit", [plan("Review"), plan("Done", "Else.")], mixed],
  ])("on a branch: %s", async (_, texts, findings) => {
    const commits = async () =>
      texts
        .map((text, n) => ({ id: `abc${n}`, deltas: deltas({ [PLAN]: texts[n - 1] ?? plan() }, { [PLAN]: text }) }))
        .reverse();
    const report = await judge(STORE, { [PLAN]: texts.at(-1) }, { commits });
    expect(brief(report)).toEqual(findings);
    for (const finding of report.findings)
      expect(finding).toMatchObject({ help: expect.stringMatching(/^Commit abc\d did both/), fixDoes: undefined });
  });

  test.each([
    ["one side's Status, the other's prose", plan("Review", "Ours."), []],
    ["the resolver's Status alone", plan("Done", "Ours."), []],
    ["the resolver's Status, with their prose", plan("Done"), []],
    ["one side's Status, with the resolver's prose", plan("Review", "Third."), []],
    ["the resolver's Status and prose", plan("Done", "Third."), mixed],
    ["the resolver's Status, and a shared line dropped", plan("Done", "Ours.").replace("## Steps\n", ""), mixed],
  ])("in a merge: %s", async (_, resolved, findings) => {
    expect(
      brief(
        await judgeMerge(STORE, { [PLAN]: plan("Active", "Ours.") }, { [PLAN]: plan("Review") }, { [PLAN]: resolved }),
      ),
    ).toEqual(findings);
  });
});

describe("plan-layout", () => {
  const warned = ["plan-layout:1?"];
  const adding = (folder) => ({ [`${folder}/plan.md`]: plan() });
  table({ ...STORE, "plans/020-flat.md": "# Old\n" }, PLAN, [
    { name: "a subplan", text: adding(".nyiakeeper/shared/plans/007a-more") },
    { name: "the same number in another project", text: adding("web/.nyiakeeper/shared/plans/007-other") },
    {
      name: "the same number in the private store",
      text: adding(".nyiakeeper/plans/0007-other"),
      findings: warned,
      says: `also that of ${FOLDER}`,
    },
    {
      name: "the same number in the archive",
      text: adding(".nyiakeeper/shared/plans/archive/007-other"),
      findings: warned,
    },
    {
      name: "renumbered to a number that is taken",
      text: { ...adding(".nyiakeeper/plans/007-flat"), "plans/020-flat.md": null },
      findings: warned,
      says: "also that of",
    },
    { name: "a short number", text: adding("plans/8-short"), findings: warned, says: '"8-short" is not named' },
    { name: "no slug", text: adding("plans/008"), findings: warned },
    { name: "a new flat plan", text: { "plans/021-flat.md": plan() }, findings: warned, says: "021-flat/plan.md" },
    { name: "another tool's dated file", text: { "plans/2026-05-04-notes.md": "# Notes\n" } },
    { name: "notes inside a plan", text: { [`${FOLDER}/notes/01-idea.md`]: "An idea.\n" } },
    { name: "an old flat plan edited", text: { "plans/020-flat.md": "# Old\nMore.\n" } },
    {
      name: "an old flat plan moved to its folder",
      text: { "plans/020-flat.md": null, "plans/020-flat/plan.md": "# Old\nMore.\n" },
    },
    { name: "another title", text: plan().replace("Plan: ", ""), findings: warned, says: "# Meta-Plan:" },
  ]);
});

test("folders named by their dates share no number", async () => {
  const edits = { "plans/2026-05-04-a/plan.md": plan(), "plans/2026-05-05-b/plan.md": plan() };
  expect(brief(await judge({}, edits))).toEqual([]);
});

describe("review-name", () => {
  const review = (name) => ({ [`${FOLDER}/reviews/${name}`]: "Fine.\n" });
  table(STORE, PLAN, [
    ...["plan-review-1.md", "code-review-1.md", "pair-review-1.txt", ".keep", "7.state.json"].map((name) => ({
      name,
      text: review(name),
    })),
    {
      name: "a skill's name",
      text: review("nyia-Code_review-7.md"),
      findings: ["review-name:1"],
      says: 'Rename it to "code-review-7.md"',
    },
    { name: "no suffix", text: review("plan-review.md"), findings: ["review-name:1"], says: '"plan-review-1.md"' },
    { name: "notes", text: review("notes.md"), findings: ["review-name:1"], says: /reviews\. A review's name starts/ },
  ]);
});

describe("todo-generated", () => {
  const TODO = "app/.nyiakeeper/todo.md";
  const PRIVATE = "app/.nyiakeeper/plans/007-search/plan.md";
  const todo = (rows) =>
    `# Inventory — GENERATED\n\n## Plans (by number)\n${rows}\n\n## Tasks (tasks.md)\n- anything\n`;
  const row = (status, name = "007   search") => `- ${name}      · ${status}`;
  const before = { [PRIVATE]: plan(), [TODO]: todo(row("Draft")) };
  table(before, TODO, [
    { name: "brought up to date", text: todo(row("Active")) },
    {
      name: "a stale row beside a plan that git does not see",
      text: todo(`${row("Draft")}\n${row("Done", "008a  two words")}`),
    },
    { name: "no plans", text: todo("- (no plans)") },
    { name: "deleted", text: null },
    {
      name: "a row against its plan",
      text: todo(row("Done")),
      findings: ["todo-generated:4"],
      says: "says Done, but the plan 007-search is Active",
    },
    {
      name: "an invented status",
      text: todo(row("Finished")),
      findings: ["todo-generated:4"],
      says: "not a plan's row",
    },
    { name: "two notes", text: todo(`${row("Draft")}\nOne.\nTwo.`), findings: ["todo-generated:5"] },
    {
      name: "two notes, apart",
      text: todo(`One.\n${row("Draft")}\nTwo.`),
      findings: ["todo-generated:4", "todo-generated:6"],
    },
    {
      name: "the header removed",
      text: todo(row("Draft")).replace("GENERATED", ""),
      findings: ["todo-generated:1"],
      says: "header was removed",
    },
  ]);
  table({ [TODO]: "# Todo\n## Plans\nMine.\n" }, TODO, [
    { name: "hand-written", text: "# Todo\n## Plans\nStill mine.\n" },
  ]);
  const SHARED = TODO.replace("todo", "shared/todo");
  table({ [PRIVATE]: plan(), [SHARED]: todo(row("Draft")) }, SHARED, [
    { name: "the shared one is not held to the private store", text: todo(row("Done")) },
  ]);

  test("an agent may make no edit at all", async () => {
    expect(brief(await judge(before, { [TODO]: todo(`${row("Active")}\nA note.`) }, { byHand: true }))).toEqual([
      "todo-generated:1",
    ]);
  });
});

describe("builtin-skill", () => {
  const MARKER = SKILL.replace("SKILL.md", ".nyia-builtin");
  const ASSET = SKILL.replace("SKILL.md", "assets/logo.png");
  const shipped = { [MARKER]: "1\n", [SKILL]: skill("One."), [ASSET]: Buffer.from([0, 1]) };
  const edited = ["builtin-skill:1"];
  table(shipped, SKILL, [
    { name: "edited", text: skill("Two."), findings: edited, says: ".nyiakeeper/shared/skills" },
    { name: "a file deleted", text: null, findings: edited },
    { name: "an asset changed", text: { [ASSET]: Buffer.from([0, 2]) }, findings: edited },
    { name: "only its line endings changed", text: crlf(skill("One.")) },
    { name: "emptied", text: "", findings: edited },
    {
      name: "a file renamed",
      text: { [SKILL]: null, [SKILL.replace("SKILL", "OTHER")]: skill("One.") },
      findings: edited,
    },
    { name: "a file moved out", text: { [SKILL]: null, "skills/mine/SKILL.md": skill("One.") }, findings: edited },
    { name: "upgraded", text: { [SKILL]: skill("Two."), [MARKER]: "2\n" } },
    { name: "removed whole", text: { [SKILL]: null, [MARKER]: null, [ASSET]: null } },
    { name: "its neighbour", text: { ".claude/skills/mine/SKILL.md": skill("Mine.") } },
  ]);

  test("a merge may bring in an edit, but not make one", async () => {
    const [two, three] = ["Two.", "Three."].map((body) => ({ [SKILL]: skill(body) }));
    expect(brief(await judgeMerge(shipped, {}, two, two))).toEqual([]);
    expect(brief(await judgeMerge(shipped, {}, two, three))).toEqual(edited);
  });

  test("a skill with no marker is the user's, whatever else its folder holds", async () => {
    expect(brief(await judge({ [SKILL]: skill("One."), [ASSET]: "a" }, { [SKILL]: skill("Two.") }))).toEqual([]);
  });

  test("files judged as they stand were not edited", async () => {
    const listFiles = async () => [{ path: MARKER, type: "file" }];
    expect(brief(await judge({}, { [SKILL]: skill("One.") }, { hasPast: false, listFiles }))).toEqual([]);
  });

  test("a merge may join two sides' edits", async () => {
    const [ours, theirs, both] = ["Ours.", "Theirs.", "Both."].map((body) => ({ [SKILL]: skill(body) }));
    expect(brief(await judgeMerge(shipped, ours, theirs, both))).toEqual([]);
  });

  test("an override that was copied with its marker is the user's", async () => {
    const folder = ".nyiakeeper/shared/skills/groom";
    const before = { [`${folder}/.nyia-builtin`]: "1\n", [`${folder}/SKILL.md`]: skill("One.") };
    expect(brief(await judge(before, { [`${folder}/SKILL.md`]: skill("Two.") }))).toEqual([]);
  });
});

describe("unreadable-file", () => {
  const unreadable = ["unreadable-file:1"];
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const latin1 = (text) => Buffer.from(text, "latin1");
  const huge = `\n${"x".repeat(16 * 2 ** 20)}`;
  table(STORE, LOG, [
    { name: "a log in UTF-16", text: utf16(log(1, 2)), findings: unreadable, says: "UTF-8" },
    { name: "a log in Latin-1", text: latin1(log(1, 2)), findings: unreadable, says: "UTF-8" },
    { name: "a log with bare CRs", text: log(1, 2).replaceAll("\n", "\r"), findings: unreadable, says: "bare CR" },
    {
      name: "a plan in Latin-1",
      text: { [PLAN]: latin1(plan("Active", "Café.")) },
      findings: unreadable,
      says: "UTF-8",
    },
    { name: "a log as a link", text: { [LOG]: SYMLINK }, findings: unreadable, says: "symbolic link" },
    { name: "a Pilot plan in UTF-16", text: { [PILOT]: utf16(pilot()) }, findings: unreadable },
    { name: "a Markdown skill in UTF-16", text: { [SKILL]: utf16(skill("Hello.")) }, findings: unreadable },
    { name: "a huge skill", text: { [SKILL]: huge }, findings: unreadable, says: "16 MiB" },
    {
      name: "a skill in Latin-1 is still judged",
      text: { [SKILL]: latin1(skill("Voilà: run nyia todo.")) },
      findings: ["host-boundary:3"],
    },
    { name: "a link and a huge asset among skills", text: { [SKILL]: SYMLINK, "skills/a.bin": `\0run nyia${huge}` } },
    {
      name: "another tool's files in docs/plans",
      text: { "docs/plans/a.md": latin1("# Café\n"), "docs/plans/b.md": SYMLINK },
    },
  ]);
  table({ [LOG]: latin1(log(1)) }, LOG, [
    { name: "an old one, converted", text: log(1, 2) },
    { name: "an old one, moved", text: { [LOG]: null, "plans/007-search/decisions.md": latin1(log(1)) } },
    { name: "an old one, changed", text: latin1(log(entry(1, "Else"))), findings: unreadable },
    { name: "an old one, deleted", text: null, findings: ["decisions-deleted:1"] },
  ]);

  test("an old one that a merge brings in", async () => {
    const theirs = { [LOG]: latin1(log(1)) };
    expect(brief(await judgeMerge({}, {}, theirs, theirs))).toEqual([]);
  });

  test("a Pilot plan replaced by a link", async () => {
    expect(words(await judge({ [PILOT]: pilot() }, { [PILOT]: SYMLINK }))).toMatch("symbolic link");
  });
});
