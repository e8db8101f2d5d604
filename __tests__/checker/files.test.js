import { describe, expect, test } from "@jest/globals";
import { classify } from "../../src/core/paths.ts";
import { DEFAULT_CONFIG } from "../../src/config/config.ts";
import { brief, judge } from "../support/memory.js";
import {
  entry,
  FOLDER,
  log,
  LOG,
  pilot,
  PILOT,
  plan,
  PLAN,
  REWRITTEN,
  skill,
  SKILL,
  STORE,
} from "../support/samples.js";

test.each([
  ["plans/001-a/plan.md", ["Nyia plan"]],
  ["a/b/.nyiakeeper/plans/archive/2026/001-a/decisions.md", ["Nyia decision log"]],
  [".nyiakeeper/shared/plans/001-a/reviews/AGENTS.md", ["Nyia review", "skill or prompt"]],
  ["plans/archive/001-a.md", ["flat Nyia plan"]],
  ["plans/archive/001-a/reviews/b.md", ["Nyia review"]],
  ["plans/012a-b.md", ["flat Nyia plan"]],
  ["2026/.nyiakeeper/plans/001-a.md", ["flat Nyia plan"]],
  [".nyiakeeper/shared/todo.md", ["Nyia inventory"]],
  ["a/CLAUDE.md", ["skill or prompt"]],
  ["a/system-prompts/b/c.txt", ["skill or prompt"]],
  ["docker/shared/templates/a/prompts/b.md", ["skill or prompt"]],
  [".opencode/agent/a.md", ["skill or prompt"]],
  ["web/docs/builds/old/a.md", ["Pilot plan"]],
  ...[
    "src/plans/001-a/plan.md",
    "plans/a/plan.md",
    "plans/plan.md",
    "plans/001-a/notes.md",
    "plans/a/reviews/b.md",
    "x.nyiakeeper/plans/001-a/plan.md",
    "plans/v2/plan.md",
    "plans/v2-notes.md",
    "plans/001-a.md.bak",
    "docs/plans/a.md.bak",
    "a/commands/.claude/a.md",
    "todo.md",
    "MYSKILL.md",
    "myskills/a.md",
    "src/commands/a.ts",
    "commands/.claude/a.md",
    ".claude/settings.json",
    "mydocs/plans/a.md",
    "docs/plans/a.png",
  ].map((path) => [path, []]),
])("%s is %j", (path, kinds) => {
  expect(classify(path, DEFAULT_CONFIG).map(({ name }) => name)).toEqual(kinds);
});

describe("a moved file keeps its past", () => {
  const moveTo = (folder, logText, planText = plan()) => ({
    [PLAN]: null,
    [LOG]: null,
    [`${folder}/plan.md`]: planText,
    [`${folder}/decisions.md`]: logText,
  });
  const retitled = (text) => text.replace("Faster search", "Something else");

  test.each([
    ["shared, intact", moveTo("plans/007-search", log(1, 2, 3)), []],
    ["renamed and renumbered, intact", moveTo("plans/009-other", log(1, 2, 3), retitled(plan())), []],
    ["known by a decision id", moveTo("plans/009-other", REWRITTEN, retitled(plan())), ["decisions-append-only:5"]],
    ["known by its slug", moveTo("plans/009-search", log(5), retitled(plan())), ["decisions-append-only:1"]],
    ["known by its number", moveTo("plans/007-other", log(5), retitled(plan())), ["decisions-append-only:1"]],
    [
      "a log known by its plan's title",
      moveTo("plans/009-other", log(5), plan("Active", "Else.")),
      ["decisions-append-only:1"],
    ],
    ["a plan known by its log", moveTo("plans/009-other", log(1, 2), retitled(plan("Done"))), ["status-edit:2"]],
    ["nothing in common", moveTo("plans/009-other", log(5), retitled(plan("Done"))), ["decisions-deleted:1"]],
    ["out of sight", moveTo("attic/007-search", log(1, 2)), ["decisions-deleted:1"]],
  ])("%s", async (_, edits, findings) => {
    expect(brief(await judge(STORE, edits))).toEqual(findings);
  });

  test.each([
    [
      "two logs that share only a title",
      ["plans/012-a/decisions.md", `# Decisions\n\n${log(1)}`],
      ["plans/013-b/decisions.md", `# Decisions\n\n${log(2)}`],
      ["decisions-deleted:1"],
    ],
    [
      "two skills that share only a file name",
      ["skills/a/SKILL.md", "Run nyia.\n"],
      ["skills/b/SKILL.md", "So run nyia.\n"],
      ["host-boundary:1"],
    ],
    ["a log and a plan in one folder", [LOG, log(1)], [PLAN, plan()], ["decisions-deleted:1"]],
  ])("%s are no move", async (_, [from, old], [to, text], findings) => {
    expect(brief(await judge({ [from]: old }, { [from]: null, [to]: text }))).toEqual(findings);
  });

  test("a log that is split in two has one past", async () => {
    const edits = { [LOG]: null, "plans/008-a/decisions.md": log(1), "plans/009-b/decisions.md": log(2) };
    expect(brief(await judge({ [LOG]: log(1, 2) }, edits))).toEqual(["decisions-append-only:5"]);
  });

  test("two plans that trade numbers each find their own", async () => {
    const before = { "plans/001-a/decisions.md": log(1), "plans/002-b/decisions.md": log(2) };
    const gone = Object.fromEntries(Object.keys(before).map((path) => [path, null]));
    expect(
      brief(
        await judge(before, { ...gone, "plans/001-b/decisions.md": log(2, 3), "plans/002-a/decisions.md": log(1, 4) }),
      ),
    ).toEqual([]);
  });

  test("two logs with the same ids are told apart by their names", async () => {
    const before = { "plans/001-a/decisions.md": log(1), "plans/002-b/decisions.md": log(entry(1, "B")) };
    const gone = Object.fromEntries(Object.keys(before).map((path) => [path, null]));
    expect(
      brief(
        await judge(before, {
          ...gone,
          "plans/003-b/decisions.md": log(entry(1, "B"), 2),
          "plans/004-a/decisions.md": log(1, 2),
        }),
      ),
    ).toEqual([]);
  });

  test.each([
    ["a skill, by its title", SKILL, "skills/other/SKILL.md", skill("Run nyia todo."), (text) => `${text}More.\n`],
    ["a skill, by its folder", SKILL, "skills/groom/SKILL.md", "Run nyia todo.\n", (text) => `${text}More.\n`],
    ["a skill, by its content", "skills/a.txt", "skills/b.txt", "Run nyia todo.\n", (text) => text],
    [
      "a Pilot plan, by its slug",
      PILOT,
      "docs/builds/2027-01-01-invoices.md",
      pilot().replace("PENDING", "DONE"),
      (text) => text.replace("Invoices", "Bills"),
    ],
    [
      "a review, with its plan",
      `${FOLDER}/reviews/notes.md`,
      "plans/007-search/reviews/notes.md",
      "One.\n",
      () => "Two.\n",
    ],
  ])("old violations move with %s", async (_, from, to, text, edit) => {
    const report = await judge({ [from]: text }, { [from]: null, [to]: edit(text) });
    expect([brief(report), report.preexisting, report.files]).toEqual([[], 1, 1]);
  });
});

test("a waiver turns one rule's errors into warnings, and keeps what they would have hidden", async () => {
  const waivers = [{ rule: "decisions-append-only", by: "a test", reason: "TOKEN=abc123 leaked" }];
  const report = await judge(STORE, { [LOG]: `${log(1, 2)}Stray.\n`, [PLAN]: plan("Nope") }, {}, { waivers });
  expect(brief(report)).toEqual(["decision-format:12", "decisions-append-only:12?", "status-line:2"]);
  expect(report.findings[1].waiver.reason).toBe("TOKEN=[REDACTED] leaked");
});

test("a clean change asks for nothing outside its files", async () => {
  const refuse = () => Promise.reject(new Error("asked"));
  const report = await judge(
    STORE,
    { [LOG]: log(1, 2, 3), [PLAN]: plan("Done") },
    { listFiles: refuse, commits: refuse, logHistory: refuse, branch: refuse },
  );
  expect(report).toMatchObject({ findings: [], files: 2 });
});

test.each([
  [PLAN, plan().replace("# Plan", "#\u00a0Plan"), "plan-layout:1?"],
  [PILOT, pilot().replace("### Task 2", "###\u00a0Task 2"), "pilot-tasks:33"],
  [PILOT, pilot().replace("] Task 2", "] Task\u00a02"), "pilot-checklist:17"],
  [".plangate.yml", "rules:\n  status-line:\u00a0off\n", "config-invalid:2"],
])("a no-break space that breaks %s is shown", async (path, text, finding) => {
  const report = await judge({}, { [path]: text });
  expect(brief(report)).toEqual([finding]);
  expect(report.findings[0].excerpt[0].text).toContain("<U+00A0>");
});
