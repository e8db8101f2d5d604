import { describe, expect, test } from "@jest/globals";
import { expectCannotJudge } from "../support/expect.js";
import { brief } from "../support/memory.js";
import { Repo } from "../support/repo.js";
import { badDot, entry, log, LOG, plan, PLAN, REWRITTEN, STORE } from "../support/samples.js";

function onTopic(...commits) {
  const repo = Repo.with(STORE);
  repo.git("checkout", "-qb", "topic");
  for (const files of commits) repo.commit(files);
  return repo;
}
const net = (repo, ...flags) => brief(repo.check(["--base", "main", ...flags]));
const MOVED = "plans/009-moved/plan.md";

test.each([
  ["a rewrite", [{ [LOG]: REWRITTEN }, { "a.txt": "a" }], ["decisions-append-only:5"]],
  ["a rewrite that was undone", [{ [LOG]: REWRITTEN }, { [LOG]: log(1, 2) }], []],
  ["its own entry reworded", [{ [LOG]: log(1, 2, 3) }, { [LOG]: log(1, 2, entry(3, "Else")) }], []],
  ["an entry put above a committed one", [{ [LOG]: log(1, 3, 2) }], ["decisions-append-only:7"]],
  ["two entries swapped", [{ [LOG]: log(2, 1) }, { [LOG]: log(2, 1, 3) }], ["decisions-append-only:1"]],
  ["an entry taken out, and appended later", [{ [LOG]: log(2) }, { [LOG]: log(2, 1) }], ["decisions-append-only:1"]],
  ["a log deleted, and brought back in disorder", [{ [LOG]: null }, { [LOG]: log(2, 1) }], ["decisions-append-only:1"]],
  ["prose, then Status", [{ [PLAN]: plan("Active", "Else.") }, { [PLAN]: plan("Done", "Else.") }], []],
  [
    "both at once, then moved",
    [{ [PLAN]: plan("Done", "Else.") }, { [PLAN]: null, [MOVED]: plan("Done", "Else.") }],
    ["status-edit:2"],
  ],
])("a branch's net change: %s", (_, commits, findings) => {
  expect(net(onTopic(...commits))).toEqual(findings);
});

test("a mixed commit that another trunk holds may be a squash", () => {
  const repo = onTopic({ [PLAN]: plan("Done", "Else.") });
  repo.git("branch", "other");
  expect(net(repo)).toEqual(["status-edit:2"]);
  repo.git("branch", "release/1.0");
  expect(net(repo)).toEqual(["status-edit:2?"]);
});

test("so may one with the message that git gives a squash", () => {
  const repo = onTopic({ [PLAN]: plan("Done") }, { [PLAN]: plan("Done", "Else.") });
  for (const command of ["switch -c other main", "merge --squash topic", "commit"]) repo.git(...command.split(" "));
  expect(net(repo)).toEqual(["status-edit:2?"]);
});

test.each([
  ["a mixed edit", { [PLAN]: plan("Done", "Else.") }, ["status-edit:2"]],
  ["the Status alone", { [PLAN]: plan("Done", "Mine.") }, []],
  ["two entries swapped", { [LOG]: log(2, 1, 3, 4) }, ["decisions-append-only:1"]],
  ["an entry in the middle", { [LOG]: log(1, 9, 2, 3, 4) }, ["decisions-append-only:7"]],
])("a merge commit of the branch answers for %s", (_, resolved, findings) => {
  const repo = onTopic({ [PLAN]: plan("Active", "Mine."), [LOG]: log(1, 2, 3) });
  repo.git("checkout", "-q", "main");
  repo.commit({ [LOG]: log(1, 2, 4) });
  repo.git("checkout", "-q", "topic");
  repo.tryGit(["merge", "--no-commit", "main"]);
  repo.commit({ [LOG]: log(1, 2, 3, 4), ...resolved });
  expect(net(repo)).toEqual(findings);
});

test("what the base did meanwhile is not the branch's, but its configuration rules", () => {
  const repo = onTopic({ [PLAN]: plan("Nope"), ".plangate.yml": "rules: { status-line: off }" });
  repo.git("checkout", "-q", "main");
  repo.commit({ [LOG]: log(1, 2, 3), ".plangate.yml": "rules: { status-line: warning }" });
  expect(net(repo, "--head", "topic")).toEqual(["status-line:2?"]);
});

test("an entry may be put back as it was first committed, in logs that have since moved together", () => {
  const [first, second] = ["plans/001-a", "plans/002-b"].map((folder) => `${folder}/decisions.md`);
  const archived = (path) => path.replace("plans/", "plans/archive/");
  const repo = Repo.with({ [first]: log(1, 2), [second]: log(3, entry(1, "Theirs")) });
  repo.commit({ [first]: REWRITTEN, [second]: log(3, entry(1, "Else")) });
  repo.commit({
    [first]: null,
    [second]: null,
    [archived(first)]: REWRITTEN,
    [archived(second)]: log(3, entry(1, "Else")),
  });
  repo.stage({ [archived(first)]: log(1, 2), [archived(second)]: log(3, 1) });
  expect(repo.check().findings.map(({ path }) => path)).toEqual([archived(second)]);
});

test("unrelated histories: everything is new", () => {
  const repo = Repo.with({ [PLAN]: plan("Nope") });
  repo.git("checkout", "-q", "--orphan", "topic");
  repo.commit({ "a.txt": "a" });
  expect(net(repo)).toEqual(["status-line:2"]);
});

test("a shallow clone is judged only when it reaches the merge base", () => {
  const origin = onTopic({ [LOG]: REWRITTEN }, { "a.txt": "a" });
  const clone = origin.clone("shallow", "--depth=1", "--no-single-branch");
  expectCannotJudge(clone.cli(["check", "--base", "origin/main"]), /too shallow.*--unshallow/);
  clone.git("fetch", "-q", "--deepen=2");
  expect(brief(clone.check(["--base", "origin/main"]))).toEqual(["decisions-append-only:5"]);
});

describe("there is no dead end", () => {
  const BLOCKED = [expect.stringMatching(/^decisions-/)];
  test.each([
    ["a malformed entry repaired", log(1, 2, badDot(3)), log(1, 2, 3), []],
    ["a malformed entry taken out", log(1, 2, badDot(3)), log(1, 2), []],
    ["a bad id replaced", log(1, 2, entry(3).replace(/D-\S+/, "D-3")), log(1, 2, 3), []],
    ["the order restored", log(2, 1), log(1, 2), []],
    ["a misplaced entry moved", log(3, 1, 2), log(1, 2, 3), []],
    ["a secret reworded away", log(1, 2, entry(3, "TOKEN=abc123")), log(1, 2, 3), []],
    ["a sound entry reworded along with a repair", log(1, 2, 3, badDot(4)), log(1, 2, entry(3, "Else"), 4), BLOCKED],
    ["sound entries swapped along with a repair", log(1, 2, 3, 4, badDot(5)), log(1, 2, 4, 3, 5), BLOCKED],
    ["one of two errors left", log(1, 2, badDot(3), badDot(4)), log(1, 2, 3, badDot(4)), BLOCKED],
    ["an entry reworded where nothing was wrong", log(1, 2, 3), log(1, 2, entry(3, "Else")), BLOCKED],
  ])("%s", (_, committed, staged, findings) => {
    const repo = onTopic({ [LOG]: committed });
    repo.stage({ [LOG]: staged });
    expect(brief(repo.check())).toEqual(findings);
  });

  test("a mixed commit may be reverted whole, but not redone", () => {
    const repo = onTopic({ [PLAN]: plan("Done", "Else.") });
    repo.stage({ [PLAN]: plan("Review", "Third.") });
    expect(brief(repo.check())).toEqual(["status-edit:2"]);
    repo.stage({ [PLAN]: plan() });
    expect(brief(repo.check())).toEqual([]);
  });

  test("an old violation that the branch lost with its file may come back with it", () => {
    const repo = Repo.with({ [LOG]: badDot(1) });
    repo.git("checkout", "-qb", "topic");
    repo.commit({ [LOG]: null });
    repo.stage({ [LOG]: badDot(1) });
    expect(brief(repo.check())).toEqual([]);
  });

  test("what the nearest trunk holds stays as it is", () => {
    const repo = onTopic({ [LOG]: log(1, 2, badDot(3)) });
    repo.git("branch", "develop");
    repo.stage({ [LOG]: log(1, 2, 3) });
    expect(brief(repo.check())).toEqual(BLOCKED);
  });
});
