import { describe, expect, test } from "@jest/globals";
import { brief, deltas, judge, judgeMerge, SYMLINK, words } from "../support/memory.js";
import { crlf, entry, FOLDER, log, LOG, pilot, PILOT, plan, PLAN, skill, SKILL, STORE } from "../support/samples.js";
import { table } from "../support/table.js";

describe("status-line", () => {
  const bad = (line = 2) => [`status-line:${line}`];
  const line2 = (text) => plan().replace("Status: Active", text);
  table({}, PLAN, [
    ["as people save it", `\ufeff${crlf(plan().replaceAll("\n", " \n").trimEnd())}`],
    [
      "a Status in a fence and in the body",
      `${line2("Status: Done\n```\nStatus: x\n```\n> **Status:** see above")}Status: y\n`,
    ],
    ["a meta-plan without one", "# Meta-Plan: Search\n"],
    ["a meta-plan with a bad one", "# Meta-Plan: Search\nStatus: Meta\n", bad(), "one of Draft"],
    ["a synonym", plan("In progress"), bad(), 'Did you mean "Status: Active"'],
    ["a typo", plan("Blocekd"), bad(), 'Did you mean "Status: Blocked"'],
    ["trailing prose", plan("Done (mostly)"), bad(), "move the rest"],
    ["empty", line2("Status:"), bad(), "is empty"],
    ["lower case", plan("done"), bad(), 'Write "Status: Done"', plan("Done")],
    ["a bold value", plan("**Active**"), bad(), "not a Status", plan()],
    ["a bold label", line2("**Status:** Active"), bad(), 'starts with "**Status:** "', plan()],
    ["a no-break space", line2("Status:\u00a0Active"), bad(), "<U+00A0>", plan()],
    ["on line 3, after Prettier", line2("\nStatus: Active"), bad(3), "Prettier", plan()],
    [
      "below the Roadmap",
      line2("Roadmap: v1\nStatus: Active"),
      bad(3),
      "right under",
      line2("Status: Active\nRoadmap: v1"),
    ],
    ["three things at once", line2("\nstatus: active"), bad(3), /not a Status.*starts with.*line 3/, plan()],
    ["a blank line above the title", `\n${plan()}`, ["plan-layout:1?", "status-line:3"], "line 2", plan()],
    ["under front matter", `---\na: b\n---\n${plan()}`, ["plan-layout:1?", "status-line:5"]],
    ["on line 1", "Status: Active\n# Plan: Search\n", ["status-line:1", "plan-layout:1?"], "right under"],
    [
      "below the Roadmap and a blank line",
      line2("Roadmap: v1\n\nStatus: Active"),
      bad(4),
      "right under",
      line2("Status: Active\nRoadmap: v1\n"),
    ],
    [
      "in lower case, under another title",
      plan("done").replace("# Plan: ", ""),
      ["plan-layout:1?", "status-line:2"],
      "",
      plan("Done").replace("# Plan: ", ""),
    ],
    ["missing", line2("Roadmap: v1"), bad(), "no Status on line 2"],
    ["an empty file", "", ["status-line:1", "plan-layout:1?"]],
    ["twice", line2("Status: Active\nStatus: Done"), bad(3), "twice"],
  ]);
  table({ [PLAN]: line2("\nStatus: WIP") }, PLAN, [
    ["an old bad line: the prose revised", line2("\nStatus: WIP").replace("slow", "fast")],
    ["an old bad line: its value mended", line2("\nStatus: Done")],
    ["an old bad line: its place mended", plan("WIP")],
    [
      "an old bad line: another bad value",
      line2("\nStatus: Open"),
      bad(3),
      /^"Open" is not a Status\. [^ ]*(?!.*line 3)/,
    ],
  ]);
});

describe("status-edit", () => {
  const mixed = ["status-edit:2"];
  const ticked = (text) => text.replace("[ ]", "[x]");
  table(STORE, PLAN, [
    ["alone", plan("Done")],
    ["alone, saved another way", crlf(`${plan("Done")}\n\n`)],
    ["prose alone", plan("Active", "Else.")],
    ["with its log", { [PLAN]: plan("Done"), [LOG]: log(1, 2, 3) }],
    ["with prose", plan("Done", "Else."), mixed, "from Active to Done", plan("Done")],
    ["with two lines swapped", plan("Done").replace(/(## Context\n)(.*\n)/, "$2$1"), mixed, "", plan("Done")],
    ["with a tick", ticked(plan("Done")), mixed, "by itself", plan("Done")],
    ["with a line added at the end", `${plan("Done")}More.\n`, mixed, "", plan("Done")],
    ["with the last line dropped", plan("Done").replace(/- \[.*\n/, ""), mixed, "", plan("Done")],
    ["pushed to line 3 as it moves", plan("Done").replace("\n", "\n\n"), ["status-line:3"], "", plan("Done")],
  ]);
  table({ [PLAN]: plan("WIP") }, PLAN, [["from an invalid Status, with prose", plan("Done", "Else.")]]);

  const mode = (setting) => ({ ...STORE, [PILOT]: pilot(), ".plangate.yml": `status-edit: { ${setting} }` });
  describe("with-ticks", () =>
    table(mode("nyia: with-ticks"), PLAN, [
      ["a tick", ticked(plan("Done"))],
      ["prose", plan("Done", "Else."), mixed, "ticked boxes", plan("Done")],
    ]));
  describe("frozen", () =>
    table(mode("nyia: frozen"), PLAN, [
      ["the Status", plan("Done")],
      ["a new plan", { "plans/001-a/plan.md": plan() }],
      ["deleted", null],
      ["prose", plan("Active", "Else."), ["status-edit:5"], "freezes"],
      ["the last line dropped", plan().replace(/- \[.*\n/, ""), ["status-edit:7"]],
    ]));
  describe("free", () => table(mode("nyia: free"), PLAN, [["prose", plan("Done", "Else.")]]));
  describe("Pilot", () => {
    const complete = pilot().replace("PENDING", "COMPLETE");
    table(mode(""), PILOT, [["free by default", ticked(complete)]]);
    table(mode("pilot: alone"), PILOT, [
      ["alone", ticked(complete), ["status-edit:4"], "PENDING to COMPLETE", complete],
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
    ["a subplan", adding(".nyiakeeper/shared/plans/007a-more")],
    ["the same number in another project", adding("web/.nyiakeeper/shared/plans/007-other")],
    ["the same number in the private store", adding(".nyiakeeper/plans/0007-other"), warned, `also that of ${FOLDER}`],
    ["the same number in the archive", adding(".nyiakeeper/shared/plans/archive/007-other"), warned],
    [
      "renumbered to a number that is taken",
      { ...adding(".nyiakeeper/plans/007-flat"), "plans/020-flat.md": null },
      warned,
      "also that of",
    ],
    ["a short number", adding("plans/8-short"), warned, '"8-short" is not named'],
    ["no slug", adding("plans/008"), warned],
    ["a new flat plan", { "plans/021-flat.md": plan() }, warned, "021-flat/plan.md"],
    ["another tool's dated file", { "plans/2026-05-04-notes.md": "# Notes\n" }],
    ["notes inside a plan", { [`${FOLDER}/notes/01-idea.md`]: "An idea.\n" }],
    ["an old flat plan edited", { "plans/020-flat.md": "# Old\nMore.\n" }],
    ["an old flat plan moved to its folder", { "plans/020-flat.md": null, "plans/020-flat/plan.md": "# Old\nMore.\n" }],
    ["another title", plan().replace("Plan: ", ""), warned, "# Meta-Plan:"],
  ]);
});

test("folders named by their dates share no number", async () => {
  const edits = { "plans/2026-05-04-a/plan.md": plan(), "plans/2026-05-05-b/plan.md": plan() };
  expect(brief(await judge({}, edits))).toEqual([]);
});

describe("review-name", () => {
  const review = (name) => ({ [`${FOLDER}/reviews/${name}`]: "Fine.\n" });
  table(STORE, PLAN, [
    ...["plan-review-1.md", "code-review-1.md", "pair-review-1.txt", ".keep", "7.state.json"].map((name) => [
      name,
      review(name),
    ]),
    ["a skill's name", review("nyia-Code_review-7.md"), ["review-name:1"], 'Rename it to "code-review-7.md"'],
    ["no suffix", review("plan-review.md"), ["review-name:1"], '"plan-review-1.md"'],
    ["notes", review("notes.md"), ["review-name:1"], /reviews\. A review's name starts/],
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
    ["brought up to date", todo(row("Active"))],
    ["a stale row beside a plan that git does not see", todo(`${row("Draft")}\n${row("Done", "008a  two words")}`)],
    ["no plans", todo("- (no plans)")],
    ["deleted", null],
    ["a row against its plan", todo(row("Done")), ["todo-generated:4"], "says Done, but the plan 007-search is Active"],
    ["an invented status", todo(row("Finished")), ["todo-generated:4"], "not a plan's row"],
    ["two notes", todo(`${row("Draft")}\nOne.\nTwo.`), ["todo-generated:5"]],
    ["two notes, apart", todo(`One.\n${row("Draft")}\nTwo.`), ["todo-generated:4", "todo-generated:6"]],
    ["the header removed", todo(row("Draft")).replace("GENERATED", ""), ["todo-generated:1"], "header was removed"],
  ]);
  table({ [TODO]: "# Todo\n## Plans\nMine.\n" }, TODO, [["hand-written", "# Todo\n## Plans\nStill mine.\n"]]);
  const SHARED = TODO.replace("todo", "shared/todo");
  table({ [PRIVATE]: plan(), [SHARED]: todo(row("Draft")) }, SHARED, [
    ["the shared one is not held to the private store", todo(row("Done"))],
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
    ["edited", skill("Two."), edited, ".nyiakeeper/shared/skills"],
    ["a file deleted", null, edited],
    ["an asset changed", { [ASSET]: Buffer.from([0, 2]) }, edited],
    ["only its line endings changed", crlf(skill("One."))],
    ["emptied", "", edited],
    ["a file renamed", { [SKILL]: null, [SKILL.replace("SKILL", "OTHER")]: skill("One.") }, edited],
    ["a file moved out", { [SKILL]: null, "skills/mine/SKILL.md": skill("One.") }, edited],
    ["upgraded", { [SKILL]: skill("Two."), [MARKER]: "2\n" }],
    ["removed whole", { [SKILL]: null, [MARKER]: null, [ASSET]: null }],
    ["its neighbour", { ".claude/skills/mine/SKILL.md": skill("Mine.") }],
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
    ["a log in UTF-16", utf16(log(1, 2)), unreadable, "UTF-8"],
    ["a log in Latin-1", latin1(log(1, 2)), unreadable, "UTF-8"],
    ["a log with bare CRs", log(1, 2).replaceAll("\n", "\r"), unreadable, "bare CR"],
    ["a plan in Latin-1", { [PLAN]: latin1(plan("Active", "Café.")) }, unreadable, "UTF-8"],
    ["a log as a link", { [LOG]: SYMLINK }, unreadable, "symbolic link"],
    ["a Pilot plan in UTF-16", { [PILOT]: utf16(pilot()) }, unreadable],
    ["a Markdown skill in UTF-16", { [SKILL]: utf16(skill("Hello.")) }, unreadable],
    ["a huge skill", { [SKILL]: huge }, unreadable, "16 MiB"],
    ["a skill in Latin-1 is still judged", { [SKILL]: latin1(skill("Voilà: run nyia todo.")) }, ["host-boundary:3"]],
    ["a link and a huge asset among skills", { [SKILL]: SYMLINK, "skills/a.bin": `\0run nyia${huge}` }],
    ["another tool's files in docs/plans", { "docs/plans/a.md": latin1("# Café\n"), "docs/plans/b.md": SYMLINK }],
  ]);
  table({ [LOG]: latin1(log(1)) }, LOG, [
    ["an old one, converted", log(1, 2)],
    ["an old one, moved", { [LOG]: null, "plans/007-search/decisions.md": latin1(log(1)) }],
    ["an old one, changed", latin1(log(entry(1, "Else"))), unreadable],
    ["an old one, deleted", null, ["decisions-deleted:1"]],
  ]);

  test("an old one that a merge brings in", async () => {
    const theirs = { [LOG]: latin1(log(1)) };
    expect(brief(await judgeMerge({}, {}, theirs, theirs))).toEqual([]);
  });

  test("a Pilot plan replaced by a link", async () => {
    expect(words(await judge({ [PILOT]: pilot() }, { [PILOT]: SYMLINK }))).toMatch("symbolic link");
  });
});
