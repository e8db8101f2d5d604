import { describe, expect, test } from "@jest/globals";
import { chmodSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expectBlocked, expectCannotJudge, expectPassed, onPosix } from "../support/expect.js";
import { brief } from "../support/memory.js";
import { Repo } from "../support/repo.js";
import { entry, log, LOG, plan, PLAN, REWRITTEN, skill, STORE } from "../support/samples.js";

function hooked(files = STORE) {
  const repo = Repo.with(files);
  // A commit in the same second as HEAD looks like an amend.
  repo.git("commit", "-q", "--amend", "--no-edit", "--allow-empty", "--date", "2026-05-04T09:00:00+0200");
  repo.hook("pre-commit");
  return repo;
}
const commit = (repo, flags = [], options = {}) => repo.tryGit(["commit", "-m", "x", ...flags], options);

test("a blocked commit says how to go on after -a and after --amend", () => {
  const repo = hooked();
  repo.write({ [LOG]: REWRITTEN });
  const hints = (...flags) => commit(repo, flags).stderr.match(/git add|git reset --soft/g);
  expect(hints("-a")).toEqual(["git add"]);
  repo.stage();
  expect([hints(), hints("--amend")]).toEqual([null, ["git reset --soft"]]);
});

test.each([
  [["-a"], "`git add -u && plangate fix`"],
  [[LOG], "Stage the files with git add"],
  [["--include", LOG], "git add"],
  [["-a", "--amend"], "`git add -u && plangate fix`"],
])("git commit %j", (flags, hint) => {
  const repo = hooked();
  repo.write({ [LOG]: REWRITTEN });
  const { text } = commit(repo, flags);
  expect(text).toMatch(/decisions\.md:5\n[^]*1 error: commit blocked\./);
  expect(text).toContain(hint);
  repo.write({ [LOG]: log(1, 2, 3) });
  expectPassed(commit(repo, flags));
});

test("the hook names a command that can be typed", () => {
  const repo = hooked();
  repo.stage({ [LOG]: REWRITTEN });
  expect(commit(repo).text).toMatch(/`plangate fix`[^]*commit blocked\.\n$/);
  repo.cli(["install"]);
  expect(commit(repo).text).toContain("`git plangate fix`");
});

test("git commit FILE leaves the rest of the index out of it", () => {
  const repo = hooked();
  repo.stage({ [LOG]: REWRITTEN, [PLAN]: plan("Done") });
  expectPassed(commit(repo, [PLAN]));
});

test("the index is judged, and nothing is written", () => {
  const repo = Repo.with(STORE);
  repo.stage({ [LOG]: REWRITTEN });
  repo.write({ [LOG]: log(1, 2), [PLAN]: plan("Nope"), "plans/001-a/plan.md": plan("Nope") });
  repo.git("add", "--intent-to-add", "plans");
  const index = readFileSync(repo.path(".git/index"));
  expect(brief(repo.check())).toEqual(["decisions-append-only:5"]);
  expect([readFileSync(repo.path(".git/index")), repo.read(LOG)]).toEqual([index, log(1, 2)]);
});

test.each(["sha1", "sha256"])("a first commit, with %s ids", (format) => {
  const repo = new Repo({ init: ["init", "-q", `--object-format=${format}`] });
  repo.hook("pre-commit");
  repo.stage({ [PLAN]: plan("Nope"), ".plangate.yml": "rules: { status-line: off }" });
  expectBlocked(commit(repo), "status-line");
  repo.stage(STORE);
  expectPassed(commit(repo));
});

test("a linked work tree", () => {
  const repo = hooked();
  repo.git("worktree", "add", "-q", "../linked");
  repo.write({ [`../linked/${LOG}`]: REWRITTEN });
  expectBlocked(commit(repo, ["-a"], { cwd: "../linked" }));
});

onPosix(test)("from a subfolder, under settings that reshape diffs, with an odd name", () => {
  const path = 'plans/013-é "日本" [x]\n*/decisions.md';
  const repo = Repo.with({
    [path]: log(1, 2),
    "src/a.ts": "",
    ".gitattributes": "*.md -diff\n",
    ".plangate.yml": "rules: { plan-layout: off }",
  });
  for (const setting of [
    "diff.noprefix=true",
    "diff.relative=true",
    "diff.external=false",
    "diff.renames=copies",
    "color.ui=always",
    "log.showSignature=true",
    "core.abbrev=5",
  ]) {
    repo.git("config", ...setting.split("="));
  }
  const options = { cwd: "src", env: { GIT_LITERAL_PATHSPECS: "1" } };
  repo.stage({ [path]: REWRITTEN });
  expect(repo.check([], options).findings).toMatchObject([{ path, line: 5 }]);
  expect(repo.cli(["check"], options).stdout).toContain('../plans/013-é "日本" [x]\\u000a*/decisions.md:5');
  repo.commit();
  expect(repo.check(["--base", "HEAD~"], options).findings).toMatchObject([{ path, line: 5 }]);
  expect(repo.cli(["audit"], options).code).toBe(1);
});

onPosix(test)("a link and a submodule are unreadable, and a change of mode is no change", () => {
  const repo = Repo.with(STORE);
  chmodSync(repo.path(PLAN), 0o755);
  repo.write({ [LOG]: null });
  symlinkSync("plan.md", repo.path(LOG));
  repo.stage();
  repo.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},plans/001-a/plan.md`);
  expect(repo.check().findings.map(({ message }) => message.split(",")[0])).toEqual([
    "This is a symbolic link",
    "This is a submodule",
  ]);
});

test("the number of git processes does not grow with the files", () => {
  const processes = (count) => {
    const many = (text) =>
      Object.fromEntries(Array.from({ length: count }, (_, n) => [`plans/${100 + n}-a/decisions.md`, text]));
    const repo = Repo.with(many(log(1, 2)));
    const starts = (files) => {
      const trace = join(repo.home, `trace-${Object.values(files)[0].length}`);
      repo.stage(files);
      repo.check([], { env: { GIT_TRACE: trace } });
      return readFileSync(trace, "utf8").match(/built-in: git/g).length;
    };
    return [starts(many(log(1, 2, 3))), starts(many(REWRITTEN))];
  };
  const [clean, blocked] = processes(2);
  expect(clean).toBe(2);
  expect(processes(60)).toEqual([clean, blocked]);
});

test("an entry may be put back as it was first committed, across a move", () => {
  const repo = hooked();
  const moved = "plans/020-else/decisions.md";
  repo.commit({ [LOG]: null, [moved]: REWRITTEN });
  repo.stage({ [moved]: log(entry(1, "A third"), 2) });
  expectBlocked(commit(repo));
  repo.stage({ [moved]: log(1, 2) });
  expectPassed(commit(repo));
});

test("PLANGATE_WAIVE lets one commit through, and a misspelt one none", () => {
  const repo = hooked();
  repo.stage({ [LOG]: null, [PLAN]: plan("Nope") });
  expect(commit(repo, [], { env: { PLANGATE_WAIVE: "decision-deleted" } }).stderr).toContain(
    'Did you mean "decisions-deleted"',
  );
  expectPassed(commit(repo, [], { env: { PLANGATE_WAIVE: "decisions-deleted,status-line" } }));
});

describe("a merge in progress", () => {
  function merging(ours, ...theirs) {
    const repo = Repo.with(STORE);
    theirs.forEach((files, n) => {
      repo.git("checkout", "-qb", `side${n}`, "main");
      repo.commit(files);
    });
    repo.git("checkout", "-q", "main");
    repo.commit(ours);
    repo.tryGit(["merge", "--no-commit", ...theirs.map((_, n) => `side${n}`)]);
    return repo;
  }

  test("cannot be judged until it is resolved, and taking ours loses their entry", () => {
    const repo = merging({ [LOG]: log(1, 2, 3) }, { [LOG]: log(1, 2, 4) });
    expectCannotJudge(repo.cli(["check"]), /decisions\.md has an unresolved conflict.*git add/);
    repo.stage({ [LOG]: log(1, 2, 3) });
    expect(brief(repo.check())).toEqual(["decisions-append-only:13"]);
    repo.stage({ [LOG]: log(1, 2, 4, 3) });
    expect(brief(repo.check())).toEqual([]);
  });

  test("does not judge again what any of three sides did", () => {
    const repo = merging(
      { "a.txt": "a" },
      { [PLAN]: plan("Done", "Else.") },
      { [LOG]: REWRITTEN, "skills/a.md": skill("Run nyia.") },
    );
    expect(repo.read(".git/MERGE_HEAD").trim().split("\n")).toHaveLength(2);
    expect(brief(repo.check())).toEqual([]);
  });

  test("follows a plan that one side moved and the other appended to", () => {
    const moved = "plans/007-search/decisions.md";
    const repo = merging({ [LOG]: null, [moved]: log(1, 2) }, { [LOG]: log(1, 2, 3) });
    repo.stage({ [moved]: log(1, 2, 3) });
    expect(brief(repo.check())).toEqual([]);
    repo.stage({ [moved]: log(1, 2) });
    expect(brief(repo.check())).toEqual(["decisions-append-only:11"]);
  });

  test("a squash may have folded good commits", () => {
    const repo = Repo.with(STORE);
    repo.git("checkout", "-qb", "topic");
    repo.commit({ [PLAN]: plan("Done", "Else.") });
    repo.git("checkout", "-q", "main");
    repo.git("merge", "-q", "--squash", "topic");
    expect(brief(repo.check())).toEqual(["status-edit:2?"]);
  });

  test("a squash that was given up softens nothing", () => {
    const repo = Repo.with(STORE);
    repo.git("checkout", "-qb", "topic");
    repo.commit({ "a.txt": "a", [LOG]: log(1, 2, 3) });
    repo.git("checkout", "-q", "main");
    repo.git("merge", "-q", "--squash", "topic");
    repo.git("restore", "--staged", "--worktree", ".");
    repo.stage({ [PLAN]: plan("Done", "Else."), [LOG]: log(2, 1) });
    expect(brief(repo.check())).toEqual(["decisions-append-only:1", "status-edit:2"]);
    expect(repo.cli(["fix"]).code).toBe(0);
  });
});
