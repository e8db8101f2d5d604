import { expect, test } from "@jest/globals";
import { expectCannotJudge } from "../support/expect.js";
import { Repo } from "../support/repo.js";
import { entry, log, LOG, plan, PLAN, REWRITTEN, STORE } from "../support/samples.js";

const findings = (repo, ...range) => JSON.parse(repo.cli(["audit", ...range, "--format", "json"]).stdout).findings;
const culprits = (repo, ...range) =>
  findings(repo, ...range)
    .map(({ commit }) => commit)
    .sort();

test("names each commit that rewrote or deleted a decision, and no other", () => {
  const repo = Repo.with(STORE);
  const moved = "plans/009-a/decisions.md";
  const rewrote = repo.commit({ [LOG]: REWRITTEN });
  const putBack = repo.commit({ [LOG]: log(1, 2, "## Malformed\n"), [PLAN]: plan("Nope") });
  repo.commit({ [LOG]: null, [moved]: log(1, 2, "## Malformed\n", 3) });
  const deleted = repo.commit({ [moved]: null });
  expect(culprits(repo)).toEqual([rewrote, deleted].sort());
  expect(culprits(repo, `${rewrote}..main`)).toEqual([deleted]);
  expect(repo.cli(["audit", `${rewrote}..${putBack}`])).toMatchObject({
    code: 0,
    stdout: "No errors in the 1 commit.\n",
  });
  const run = repo.cli(["audit"]);
  expect(run.stdout).toMatch(
    new RegExp(`${rewrote.slice(0, 10)} Test, \\d{4}-\\d\\d-\\d\\d\n  Decision D-[^]*2 of 5 commits rewrote`),
  );
  expect([run.code, run.stderr]).toEqual([1, ""]);
});

test("a merge answers for what its resolver did, and its sides for the rest", () => {
  const repo = Repo.with(STORE);
  const merge = (theirs, ours, resolved) => {
    repo.git("checkout", "-qB", "side");
    const side = repo.commit({ [LOG]: theirs });
    repo.git("checkout", "-q", "main");
    repo.commit({ [LOG]: ours });
    repo.tryGit(["merge", "--no-commit", "side"]);
    return [side, repo.commit({ [LOG]: resolved })];
  };
  const [removed] = merge(log(2, 3), log(1, 2, 4), log(2, 3, 4));
  const [, dropped] = merge(log(2, 3, 4, 5), log(2, 3, 4, 6), log(2, 3, 4, 6));
  expect(culprits(repo)).toEqual([removed, dropped].sort());
});

test("an entry above a committed one, as a squash leaves it, is a warning", () => {
  const repo = Repo.with(STORE);
  repo.commit({ [LOG]: log(1, 3, 2) });
  expect(repo.cli(["audit"])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^warning[^]* 1 warning\.\n$/) });
});

test("a removal is a warning once the entry is back, whole and wherever its log has moved", () => {
  const repo = Repo.with({ [LOG]: log(1, 2, 3, 4) });
  const moved = "plans/009-a/decisions.md";
  const removal = repo.commit({ [LOG]: log(2, 4) });
  repo.commit({ [LOG]: null, [moved]: log(1, 2, 4, entry(3, "Else")) });
  expect(findings(repo).map(({ commit, severity, message }) => [commit, severity, /-(\d) /.exec(message)[1]])).toEqual([
    [removal, "warning", "1"],
    [removal, "error", "3"],
  ]);
});

test("a trailer waives its own commit alone", () => {
  const repo = Repo.with(STORE);
  repo.commit({ [LOG]: REWRITTEN }, "Reword\n\nPlangate-Waive: decisions-append-only legal asked");
  expect(repo.cli(["audit"])).toMatchObject({ code: 0, stdout: expect.stringContaining("legal asked") });
  repo.commit({ [LOG]: log(entry(1, "Third"), 2) });
  expect(findings(repo).map(({ severity }) => severity)).toEqual(["warning", "error"]);
});

test("a shallow clone is never called clean", () => {
  const repo = Repo.with(STORE);
  repo.commit({ [LOG]: REWRITTEN });
  repo.commit({ "a.txt": "a" });
  const clone = repo.clone("shallow", "--depth=2");
  expectCannotJudge(clone.cli(["audit"]), /history is missing.*--unshallow/);
  expect(clone.cli(["audit", "HEAD~.."]).code).toBe(0);
});

test("a repository with no commits has nothing to audit", () => {
  expect(new Repo().cli(["audit"])).toMatchObject({ code: 0, stdout: "No errors in the 0 commits.\n" });
});
