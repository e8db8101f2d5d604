// Every block leads out: each command that plangate prints is run by a shell, as printed, with no plangate on PATH.
import { describe, expect, test } from "@jest/globals";
import { renameSync } from "node:fs";
import { renderFinding } from "../../src/report/text.ts";
import { expectBlocked, expectPassed } from "../support/expect.js";
import { Repo } from "../support/repo.js";
import { entry, FOLDER, log, LOG, plan, PLAN, REWRITTEN, STORE } from "../support/samples.js";

/** A clone that is set up, and has pushed `files` to main. */
function published(files = STORE) {
  const repo = new Repo();
  const remote = new Repo({ home: repo.home, name: "remote.git", init: ["init", "-q", "--bare", "-b", "main"] });
  repo.git("remote", "add", "origin", remote.dir);
  repo.stage(files);
  expectPassed(repo.cli(["init"]));
  repo.commit();
  repo.git("push", "-qu", "--no-verify", "origin", "main");
  return repo;
}

const commandsIn = ({ text }) => [...new Set([...text.matchAll(/`([^`]+)`/g)].map(([, command]) => command))];

/** Runs the one command in `run`'s output that matches `pattern`. */
function follow(repo, run, pattern, options) {
  const commands = commandsIn(run).filter((command) => pattern.test(command));
  expect({ commands, text: run.text }).toMatchObject({ commands: [expect.any(String)] });
  return repo.run("sh", ["-c", commands[0]], options);
}

const commit = (repo, ...flags) => repo.tryGit(["commit", "-m", "change", ...flags]);
const audit = (repo) => JSON.parse(repo.cli(["audit", "--format", "json"]).stdout).findings.map((f) => f.severity);
const NEW_LOG = "plans/020-new/decisions.md";
const NEW_PLAN = { "plans/020-new/plan.md": plan(), [NEW_LOG]: log(7) };

describe("the fix that a block names", () => {
  test.each([[[]], [["-a"]]])("git commit %j", (flags) => {
    const repo = published();
    repo[flags.length ? "write" : "stage"]({ [LOG]: REWRITTEN });
    expectPassed(follow(repo, commit(repo, ...flags), /fix/));
    expectPassed(commit(repo, ...flags));
    expect(repo.git("show", `HEAD:${LOG}`)).toMatch(/Answer 1\n[^]*decided-by: unknown\n[^]*Another answer/);
  });

  test("check repeats its files and waivers, from a subfolder", () => {
    const [odd, other] = ["plans/001-it's $HOME/plan.md", "plans/002-b/plan.md"];
    const repo = published({ ...STORE, [odd]: plan("done"), [other]: plan("done") });
    const options = { cwd: "plans" };
    expectPassed(follow(repo, repo.cli(["check", odd.slice("plans/".length)], options), /fix/, options));
    expect([repo.read(odd), repo.read(other)]).toEqual([plan("Done"), plan("done")]);

    repo.stage({ [LOG]: REWRITTEN, [PLAN]: plan("active") });
    expectPassed(follow(repo, repo.cli(["check", "--waive", "decisions-append-only"]), /fix/));
    expect([repo.read(LOG), repo.read(PLAN)]).toEqual([REWRITTEN, plan()]);
  });

  test("a push of a branch that is not checked out", () => {
    const repo = published();
    repo.git("checkout", "-qb", "topic");
    repo.commit({ [LOG]: REWRITTEN });
    repo.git("checkout", "-q", "main");
    expectPassed(follow(repo, repo.tryGit(["push", "origin", "topic"]), /fix/));
    expectPassed(commit(repo, "-a"));
    expectPassed(repo.tryGit(["push", "origin", "topic"]));
  });

  test("check --head, of a branch that is not checked out", () => {
    const repo = published();
    repo.git("checkout", "-qb", "topic");
    repo.commit({ [LOG]: log(2, 1) });
    repo.git("checkout", "-q", "main");
    expectPassed(follow(repo, repo.cli(["check", "--base", "main@{u}", "--head", "topic"]), /fix/));
    expectPassed(commit(repo, "-a"));
    expectPassed(repo.cli(["check", "--base", "main", "--head", "topic"]));
  });
});

test("a list that is cut short names the command that gives all of it", () => {
  const plans = Object.fromEntries(Array.from({ length: 52 }, (_, n) => [`plans/${100 + n}-a/plan.md`, plan("Nope")]));
  const repo = published(plans);
  expect(JSON.parse(follow(repo, repo.cli(["check", "--all"]), /json/).stdout).summary.errors).toBe(52);
});

test("a Status that moved with other lines", () => {
  const repo = published();
  repo.write({ [PLAN]: plan("Done", "Else.") });
  expectPassed(follow(repo, commit(repo, "-a"), /set-status/));
  expect([repo.git("status", "-s"), repo.check(["--base", "origin/main"]).findings]).toEqual(["", []]);
});

test.each([["check --nope"], ["check --waive nope"], ["decisions 99"]])("the refusal of %s", (command) => {
  const repo = published();
  expectPassed(follow(repo, repo.cli(command.split(" ")), /plangate/));
});

describe("git revert of a commit", () => {
  const CASES = [
    ["that logged a decision", { [LOG]: log(1, 2, 3) }, LOG],
    ["that brought a plan", NEW_PLAN, NEW_LOG],
  ];

  test.each(CASES)("%s", (_, files, path) => {
    const repo = published();
    repo.commit({ ...files, "feature.js": "on\n" });
    repo.git("push", "-q");
    repo.git("revert", "--no-edit", "HEAD");
    const blocked = repo.tryGit(["push"]);
    expect(audit(repo)).toEqual(["error"]);
    expectPassed(follow(repo, blocked, /fix/));
    expectPassed(commit(repo, "-a"));
    expectPassed(repo.tryGit(["push"]));
    expect([repo.has("feature.js"), repo.git("show", `HEAD:${path}`)]).toEqual([false, files[path]]);
    expect(audit(repo)).toEqual(["warning"]);
  });

  test.each(CASES)("%s, with --no-commit", (_, files, path) => {
    const repo = published();
    repo.commit({ ...files, "feature.js": "on\n" });
    repo.git("revert", "--no-commit", "HEAD");
    expectPassed(follow(repo, commit(repo), /fix/));
    expectPassed(commit(repo));
    expect([repo.has("feature.js"), repo.read(path), repo.git("status", "-s")]).toEqual([false, files[path], ""]);
  });

  function conflicted(files, path) {
    const repo = published();
    repo.commit({ ...files, "feature.js": "on\n" });
    repo.commit({ [path]: log(files[path], 9) });
    const run = repo.tryGit(["revert", "--no-edit", "HEAD~"]);
    expect(run.code).toBe(1);
    return [repo, run];
  }

  test.each(CASES)("%s, that conflicts with a later entry", (_, files, path) => {
    const [repo, revert] = conflicted(files, path);
    // git calls no merge driver for a file that one side deleted.
    const fixed = follow(repo, path === LOG ? revert : repo.cli(["check"]), /fix/);
    expectPassed(fixed);
    expectPassed(follow(repo, fixed, /revert/));
    expect([repo.has("feature.js"), repo.read(path), audit(repo)]).toEqual([false, log(files[path], 9), []]);
  });

  test("that is rebased on a later entry", () => {
    const repo = published();
    repo.commit({ [LOG]: log(1, 2, 3), "feature.js": "on\n" });
    repo.git("branch", "topic");
    repo.commit({ [LOG]: log(1, 2, 3, 4) });
    repo.git("checkout", "-q", "topic");
    repo.git("revert", "--no-edit", "HEAD");
    expectPassed(follow(repo, follow(repo, repo.tryGit(["rebase", "main"]), /fix/), /rebase/));
    expect([repo.has("feature.js"), repo.read(LOG)]).toEqual([false, log(1, 2, 3, 4)]);
  });

  test("a conflict that is being resolved by hand is left alone", () => {
    const [repo] = conflicted({ [LOG]: log(1, 2, 3) }, LOG);
    repo.write({ [LOG]: log(1, 2, 3, 9, 10) });
    expect([repo.cli(["fix"]).code, repo.read(LOG)]).toEqual([2, log(1, 2, 3, 9, 10)]);
  });
});

describe("rewording an entry", () => {
  const WAIVER = /PLANGATE_WAIVE=decisions-append-only/;

  test("that no remote has, however far back and wherever it has moved", () => {
    const repo = published();
    const moved = "plans/009-moved/decisions.md";
    repo.commit({ [LOG]: log(1, 2, 3) });
    repo.commit({ [LOG]: null, [moved]: log(1, 2, 3, 4) });
    repo.write({ [moved]: log(entry(1, "Else"), 2, entry(3, "Else"), 4) });
    expect(commit(repo, "-a").text).not.toMatch(WAIVER);
    repo.write({ [moved]: log(1, 2, entry(3, "Else"), 4) });
    expectPassed(follow(repo, commit(repo, "-a"), WAIVER, { env: { GIT_EDITOR: "echo reword >" } }));
    expectPassed(repo.tryGit(["push"]));
  });

  test("that was picked from a remote's branch names no waiver", () => {
    const repo = published();
    repo.commit({ [LOG]: log(1, 2, 3) }, "original");
    repo.git("push", "-q", "origin", "HEAD:refs/heads/other");
    repo.git("commit", "-q", "--amend", "-m", "picked");
    repo.stage({ [LOG]: log(1, 2, entry(3, "Else")) });
    const run = commit(repo);
    expectBlocked(run);
    expect(run.text).not.toMatch(WAIVER);
  });

  test("with no remote at all, only what the trunk lacks may be reworded", () => {
    const repo = Repo.with(STORE);
    repo.hook("pre-commit");
    repo.git("checkout", "-qb", "topic");
    repo.commit({ [LOG]: log(1, 2, 3) });
    repo.stage({ [LOG]: log(1, 2, entry(3, "Else")) });
    expect(commit(repo).text).toMatch(WAIVER);
    repo.git("branch", "-f", "main");
    expect(commit(repo).text).not.toMatch(WAIVER);
  });
});

describe("unsharing a plan", () => {
  function unshared() {
    const repo = published({ ...STORE, ".gitignore": ".nyiakeeper/plans/\n" });
    repo.write({ ".nyiakeeper/plans/.keep": "" });
    renameSync(repo.path(FOLDER), repo.path(".nyiakeeper/plans/007-search"));
    return repo;
  }

  test("at the commit", () => {
    const repo = unshared();
    expectPassed(follow(repo, commit(repo, "-a"), /PLANGATE_WAIVE/));
    expectPassed(repo.tryGit(["push"]));
    expect([repo.git("ls-files", FOLDER), audit(repo)]).toEqual(["", ["warning"]]);
  });

  test("at the push, which leaves what is staged out of the waiver's commit", () => {
    const repo = unshared();
    repo.commit();
    repo.stage({ "a.txt": "a" });
    expectPassed(follow(repo, repo.tryGit(["push"]), /PLANGATE_WAIVE/));
    expectPassed(repo.tryGit(["push"]));
    expect(repo.git("status", "-s")).toBe("A  a.txt\n");
  });
});

describe("a command in a finding's help", () => {
  const render = (help, excerpt = []) =>
    renderFinding(
      { severity: "error", rule: "a", path: "b", line: 1, message: "Wrong.", help, excerpt },
      { terminal: { colour: false, columns: 50 }, spelling: { plangate: "git plangate" } },
    );

  test("is spelt for its reader, and stays on one line", () => {
    const command = 'plangate decide --topic "A long topic" --decision "An even longer decision"';
    expect(render(`Some words come first, and then \`${command}\` does it.`)).toContain(`\`git ${command}\``);
  });

  test("is left as it is in users' text", () => {
    const line = 'a " `plangate x`';
    expect(render('Write "`plangate x`".')).not.toContain("git");
    expect(render(`Write "${line}".`, [{ line: 1, sign: "|", text: line }])).not.toContain("git");
  });
});
