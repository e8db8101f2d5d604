// What the checker makes of a branch's commits. git/branches.test.js has the same ground with real ones.
import { describe, expect, test } from "@jest/globals";
import { check } from "../../src/checker/check.ts";
import { GateError } from "../../src/errors.ts";
import { branchOf, brief, judge, judgeOnBranch, words } from "../support/memory.js";
import { badDot, entry, id, log, LOG, plan, PLAN, REWRITTEN, STORE } from "../support/samples.js";

const [MOVED_PLAN, MOVED_LOG] = ["plan.md", "decisions.md"].map((name) => `plans/009-moved/${name}`);
const MIXED = plan("Done", "Else.");

describe("how a commit was made", () => {
  test.each([
    ["mixed, then edited", [{ [PLAN]: MIXED }, { [PLAN]: plan("Done", "Third.") }], ["status-edit:2"]],
    ["mixed, then moved alone", [{ [PLAN]: plan("Review", "Else.") }, { [PLAN]: MIXED }], []],
    ["mixed, then renamed", [{ [PLAN]: MIXED }, { [PLAN]: null, [MOVED_PLAN]: MIXED }], ["status-edit:2"]],
    [
      "mixed under a name that it had in between",
      [
        { [PLAN]: null, "plans/008-a/plan.md": plan() },
        { "plans/008-a/plan.md": MIXED },
        { "plans/008-a/plan.md": null, [MOVED_PLAN]: MIXED },
      ],
      ["status-edit:2"],
    ],
    ["misplaced, then appended to", [{ [LOG]: log(1, 3, 2) }, { [LOG]: log(1, 3, 2, 4) }], ["decisions-append-only:7"]],
    ["appended, then moved up", [{ [LOG]: log(1, 2, 3) }, { [LOG]: log(1, 3, 2) }], []],
  ])("%s", async (_, commits, findings) => {
    expect(brief(await check(branchOf(STORE, commits)))).toEqual(findings);
  });

  test("the commit that did it is named", async () => {
    const report = await check(branchOf(STORE, [{ "a.txt": "a" }, { [PLAN]: MIXED }]));
    expect(words(report)).toMatch("Commit commit1 did both");
  });

  test("what no commit of the branch did passes", async () => {
    const report = await judge(STORE, { [PLAN]: MIXED, [LOG]: log(1, 3, 2) }, { commits: async () => [] });
    expect(brief(report)).toEqual([]);
  });
});

describe("the hook accepts the fix of", () => {
  test.each([
    ["a rewrite", REWRITTEN, log(1, 2)],
    ["a removal", log(2), log(1, 2)],
    ["a reordering", log(2, 1), log(1, 2)],
    ["a misplaced entry", log(3, 1, 2), log(1, 2, 3)],
    ["a malformed entry", log(1, 2, badDot(3)), log(1, 2, 3)],
    ["a secret", log(1, 2, entry(3, "TOKEN=abc123")), log(1, 2, 3)],
    ["a bad Supersedes", log(1, 2, `${entry(3)}Supersedes: ${id(3)}\n`), log(1, 2, 3)],
  ])("%s", async (_, committed, staged) => {
    expect(brief(await judgeOnBranch(STORE, [{ [LOG]: committed }], { [LOG]: staged }))).toEqual([]);
  });

  test("a new log that is all malformed, by deleting it", async () => {
    expect(brief(await judgeOnBranch({}, [{ [LOG]: badDot(1) }], { [LOG]: null }))).toEqual([]);
  });
});

describe("but not", () => {
  const rules = async (...args) => (await judgeOnBranch(STORE, ...args)).findings.map(({ rule }) => rule);

  test.each([
    ["a sound entry removed with it", log(1, 2, 3, badDot(4)), log(1, 2, 4)],
    ["sound entries swapped with it", log(1, 2, 3, 4, badDot(5)), log(1, 2, 4, 3, 5)],
    ["a sound entry removed in one run with it", log(1, 2, 3, badDot(4)), log(1, 2)],
    ["half a fix", log(1, 2, badDot(3), badDot(4)), log(1, 2, 3, badDot(4))],
    ["the fix of a warning", log(1, 2, `${entry(3)}Supersedes: ${id(9)}\n`), log(1, 2, 3)],
  ])("%s", async (_, committed, staged) => {
    expect(await rules([{ [LOG]: committed }], { [LOG]: staged })).toEqual(["decisions-append-only"]);
  });

  test("the deletion of a log that the branch moved and broke", async () => {
    const broken = { [LOG]: null, [MOVED_LOG]: log(badDot(1), badDot(2)) };
    expect(await rules([broken], { [MOVED_LOG]: null })).toEqual(["decisions-deleted"]);
  });

  test("an error in another file, or in the configuration", async () => {
    const commits = [{ [LOG]: REWRITTEN, [PLAN]: plan("Review") }];
    const staged = { [LOG]: log(1, 2), [PLAN]: plan("Active", "Else."), ".plangate.yml": "rulez: {}" };
    expect((await rules(commits, staged)).sort()).toEqual(["config-invalid", "status-edit"]);
  });

  test("anything, where the branch cannot be judged", async () => {
    const given = (branch) => judge(STORE, { [LOG]: REWRITTEN }, { branch });
    for (const branch of [async () => undefined, () => Promise.reject(new GateError("shallow"))])
      expect(brief(await given(branch))).toEqual(["decisions-append-only:5"]);
    await expect(given(() => Promise.reject(new TypeError("a bug")))).rejects.toThrow("a bug");
  });
});
