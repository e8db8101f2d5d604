import { expect, test } from "@jest/globals";
import { expectBlocked, expectCannotJudge, expectPassed } from "../support/expect.js";
import { Repo } from "../support/repo.js";
import { entry, log, LOG, plan, PLAN, REWRITTEN, STORE } from "../support/samples.js";

function connected(files = STORE, trunk = "main") {
  const repo = new Repo({ init: ["init", "-q", "-b", trunk] });
  const remote = new Repo({ home: repo.home, name: "remote.git", init: ["init", "-q", "--bare", "-b", trunk] });
  repo.git("remote", "add", "origin", remote.dir);
  repo.commit(files);
  repo.git("push", "-qu", "origin", trunk);
  repo.hook("pre-push");
  return { repo, remote, push: (...args) => repo.tryGit(["push", ...args]) };
}

test("every ref of a push is judged; tags and deletions pass", () => {
  const { repo, push } = connected();
  repo.git("branch", "good");
  repo.commit({ [LOG]: REWRITTEN });
  repo.git("tag", "v1");
  const run = push("origin", "good", "HEAD:refs/heads/bad", "main");
  expect(run.stderr.match(/push to \w+ blocked/g).sort()).toEqual(["push to bad blocked", "push to main blocked"]);
  expectPassed(push("origin", "good", "v1"));
  expectPassed(push("origin", ":good"));
});

test("a branch may be forced over its own entry, and a trunk may not", () => {
  const { repo, push } = connected();
  repo.commit({ [LOG]: log(1, 2, 3) });
  expectPassed(push("origin", "HEAD:refs/heads/topic", "HEAD:refs/heads/release/1"));
  repo.git("reset", "-q", "--hard", "HEAD~");
  repo.commit({ [LOG]: log(1, 2, entry(3, "Else")) });
  expectPassed(push("-f", "origin", "HEAD:topic"));
  expectBlocked(push("-f", "origin", "HEAD:release/1"));
});

test("on a trunk, what may be a squash is a warning", () => {
  const { repo, push } = connected();
  repo.commit({ [PLAN]: plan("Done", "Else.") });
  expectBlocked(push("origin", "HEAD:refs/heads/topic"), "status-edit");
  expect(push()).toMatchObject({ code: 0, stderr: expect.stringContaining("warning[status-edit]") });
});

test("on a trunk, commits that kept to the rules draw no warning", () => {
  const { repo, push } = connected();
  repo.git("checkout", "-qb", "topic");
  repo.commit({ [PLAN]: plan("Done") });
  repo.commit({ [PLAN]: plan("Done", "Else."), [LOG]: log(1, 2, 4) });
  repo.git("checkout", "-q", "main");
  repo.commit({ [LOG]: log(1, 2, 3) });
  expectPassed(push());
  repo.tryGit(["merge", "topic"]);
  repo.commit({ [LOG]: log(1, 2, 4, 3) });
  expect(push("-q")).toMatchObject({ code: 0, stderr: "" });
});

test("on a trunk, an entry above a committed one is a warning, also when a forced push hides how it got there", () => {
  const { repo, push } = connected();
  const warned = { code: 0, stderr: expect.stringContaining("warning[decisions-append-only]") };
  repo.commit({ [LOG]: log(1, 3, 2) });
  expect(push()).toMatchObject(warned);
  repo.git("checkout", "-q", "--orphan", "anew");
  repo.commit({ [LOG]: log(1, 4, 3, 2) });
  expect(push("-f", "origin", "anew:main")).toMatchObject(warned);
});

test.each(["main", "topic"])("a blocked push to %s names a fix command that lets it through", (branch) => {
  const { repo, push } = connected();
  repo.commit({ [LOG]: REWRITTEN });
  const [, command] = /plangate (fix --base \w+)`/.exec(push("origin", `HEAD:refs/heads/${branch}`).stderr);
  expect(repo.cli(command.split(" ")).stdout).toContain("is now an entry at the end");
  repo.commit();
  expectPassed(push("origin", `HEAD:refs/heads/${branch}`));
});

test("the remote's default branch is a trunk whatever its name, also when the remote is a bare path", () => {
  const { repo, remote, push } = connected(STORE, "line");
  repo.commit({ [LOG]: REWRITTEN });
  expectBlocked(push());
  expectBlocked(push(remote.dir, "HEAD:refs/heads/topic"));
});

test("a branch cannot make itself a trunk, or switch a rule off", () => {
  const { repo, push } = connected();
  repo.git("checkout", "-qb", "topic");
  repo.commit({ ".plangate.yml": "trunks: [topic]\nrules: { decisions-append-only: off }" });
  expectPassed(push("origin", "topic"));
  repo.commit({ [LOG]: REWRITTEN });
  expectBlocked(push("origin", "topic"));
});

test("a remote tip that this clone does not have is fetched, and moves no ref", () => {
  const { repo, remote, push } = connected();
  const other = remote.clone("other");
  other.commit({ [LOG]: log(1, 2, 3) });
  other.git("push", "-q");
  repo.commit({ "a.txt": "a" });
  const refs = repo.git("for-each-ref");
  const run = push("-f");
  expectBlocked(run);
  expect(run.stderr).toContain("Pull them first");
  expect(run.stderr).not.toContain("fix --base");
  expect(repo.git("for-each-ref")).toBe(refs);
});

test("to an empty remote everything is new, under the repository's own configuration", () => {
  const { repo, push } = connected({ [PLAN]: plan("Nope") });
  const empty = new Repo({ home: repo.home, name: "empty.git", init: ["init", "-q", "--bare"] });
  expectBlocked(push(empty.dir, "main"), "status-line");
  repo.commit({ ".plangate.yml": "ignore: [.nyiakeeper]" });
  expectPassed(push(empty.dir, "main"));
});

test("a trailer with a reason waives its rule while its commit is in the compared range", () => {
  const { repo, push } = connected({ ...STORE, "plans/001-a/decisions.md": log(7) });
  repo.commit({ [LOG]: null }, "Unshare\n\nPlangate-Waive: decisions-deleted");
  expectBlocked(push(), "decisions-deleted");
  repo.commit({}, "Explain\n\nPlangate-Waive: decisions-deleted it is private now");
  expect(repo.check(["--base", "origin/main"]).code).toBe(1);
  expect(push()).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/waived by the trailer of \w{7}: it is private now/),
  });
  repo.commit({ "plans/001-a/decisions.md": null });
  expectBlocked(push(), "decisions-deleted");
});

test.each(["main", "main%topic=cache", "main/cache", "refs/heads/main", "unknown"])(
  "a push to refs/for/%s is a pull request",
  (target) => {
    const { repo, push } = connected();
    repo.commit({ [PLAN]: plan("Done", "Else.") });
    expectBlocked(push("origin", `HEAD:refs/for/${target}`), "status-edit");
    repo.git("reset", "-q", "--hard", "HEAD~");
    repo.commit({ [LOG]: log(1, 2, 3) });
    expectPassed(push("origin", `HEAD:refs/for/${target}`));
  },
);

test("a push for review is judged against the branch that it names, trunk or not", () => {
  const { repo, push } = connected();
  repo.commit({ [LOG]: log(1, 2, 3) });
  expectPassed(push("origin", "HEAD:refs/heads/topic"));
  repo.commit({ [LOG]: log(1, 2, entry(3, "Else")) });
  expectBlocked(push("origin", "HEAD:refs/for/topic"));
  expectPassed(push("origin", "HEAD:refs/for/main"));
});

test("many blocked refs are each reported, in order, and nothing else is", () => {
  const { repo } = connected();
  const tip = repo.commit({ [LOG]: REWRITTEN });
  const names = Array.from({ length: 12 }, (_, n) => `b${n}`);
  const input = names.map((name) => `HEAD ${tip} refs/heads/${name} ${"0".repeat(40)}\n`).join("");
  const { stderr } = repo.cli(["hook", "pre-push", "origin"], { input });
  expect(stderr.match(/(?<=push to )\w+/g)).toEqual(names);
  expect(stderr).not.toContain("Warning");
});

test("among many trunks, the nearest is the base", () => {
  const { repo, push } = connected();
  for (const n of [1, 2, 3, 4]) {
    repo.commit({ [LOG]: log(1, 2, 3), "a.txt": `${n}` });
    expectPassed(push("origin", `HEAD:refs/heads/release/${n}`));
  }
  repo.git("reset", "-q", "--hard", "HEAD~");
  repo.commit({ [LOG]: log(1, 2) });
  expect(push("origin", "HEAD:refs/heads/topic").stderr).toContain(
    `--base ${repo.git("rev-parse", "HEAD~").slice(0, 12)}`,
  );
});

test("a fast-forward of code alone passes, whatever the branch already holds", () => {
  const { repo, push } = connected();
  repo.commit({ [LOG]: REWRITTEN });
  expectPassed(push("--no-verify", "origin", "HEAD:refs/heads/topic"));
  repo.commit({ "a.txt": "a" });
  expectPassed(push("origin", "HEAD:topic"));
  repo.commit({ [PLAN]: plan("Done") });
  expectBlocked(push("origin", "HEAD:topic"));
});

test("input that is not git's is refused", () => {
  expectCannotJudge(Repo.with(STORE).cli(["hook", "pre-push", "origin"], { input: "hello\n" }), /list of refs/);
});
