import { expect, test } from "@jest/globals";
import { chmodSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { expectCannotJudge, expectPassed, onLinux, onPosix } from "../support/expect.js";
import { brief } from "../support/memory.js";
import { CLI, Repo } from "../support/repo.js";
import { badDot, crlf, FOLDER, id, log, LOG, pilot, PILOT, plan, PLAN, REWRITTEN, STORE } from "../support/samples.js";

function staged(files, committed = STORE) {
  const repo = Repo.with(committed);
  repo.stage(files);
  return repo;
}
/** The index's version, then the work tree's. */
const versions = (repo, path) => [repo.git("show", `:${path}`), repo.read(path)];

test("fixes the index and the work tree, and a second run changes nothing", () => {
  const repo = staged({ [LOG]: REWRITTEN, [PLAN]: plan("done"), [PILOT]: crlf(pilot()) });
  expect(repo.cli(["fix", "--by", "user"], { cwd: ".nyiakeeper" })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("3 files fixed and staged"),
  });
  expect(repo.read(LOG)).toMatch(
    new RegExp(`Answer 1\n[^]*Answer 2\n\n## D-.*\n[^]*Another answer\nSupersedes: ${id(1)}\n$`),
  );
  expect([repo.git("diff"), repo.read(PLAN), repo.read(PILOT)]).toEqual(["", plan("Done"), pilot()]);
  const tree = repo.git("write-tree");
  expect([repo.cli(["fix"]).stdout, repo.git("write-tree")]).toEqual([
    "Nothing to fix in what is staged. Stage your changes first, or give --base REF for a branch's commits.\n",
    tree,
  ]);
});

test("splits a mixed edit, after fixing its letter case", () => {
  const repo = staged({ [PLAN]: plan("done", "Else.") });
  expectPassed(repo.cli(["fix"]));
  expect(versions(repo, PLAN)).toEqual([plan("Done"), plan("Done", "Else.")]);
});

test("does not split when the staged prose is nowhere else", () => {
  const repo = staged({ [PLAN]: plan("Done", "Only staged.") });
  repo.write({ [PLAN]: plan("Done", "Only on disk.") });
  expect(repo.cli(["fix"]).code).toBe(1);
  expect(versions(repo, PLAN)).toEqual([plan("Done", "Only staged."), plan("Done", "Only on disk.")]);
});

test("fixes around unstaged work, and stages none of it", () => {
  const repo = staged({ [LOG]: log(1, 2, badDot(3)), [PLAN]: plan("done") });
  repo.write({ [LOG]: `# Title\n\n${log(1, 2, badDot(3), 4)}`, [PLAN]: plan("Review") });
  expect(repo.cli(["fix"]).stdout).toContain("Fixed in the index only");
  expect(versions(repo, LOG)).toEqual([log(1, 2, 3), `# Title\n\n${log(1, 2, 3, 4)}`]);
  expect(versions(repo, PLAN)).toEqual([plan("Done"), plan("Review")]);
});

test("an unstaged entry stays below the one that fix appends", () => {
  const repo = staged({ [LOG]: REWRITTEN });
  repo.write({ [LOG]: log(REWRITTEN, 3) });
  repo.cli(["fix"]);
  const [index, disk] = versions(repo, LOG);
  expect(disk).toBe(log(index, 3));
});

test("keeps the work tree's line endings under autocrlf", () => {
  const repo = Repo.with(STORE);
  repo.git("config", "core.autocrlf", "true");
  repo.stage({ [PLAN]: crlf(plan("done")) });
  repo.cli(["fix"]);
  expect(versions(repo, PLAN)).toEqual([plan("Done"), crlf(plan("Done"))]);
});

test("guesses nothing, leaves what is waived, and --dry-run writes nothing", () => {
  const repo = staged({ [PLAN]: plan("Finished"), [LOG]: log(2, 1), [PILOT]: pilot().replace("Yes", "yes") });
  const tree = repo.git("write-tree");
  expect(repo.cli(["fix", "--dry-run"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("-Approved: yes\n+Approved: Yes\n"),
  });
  expect([repo.git("write-tree"), repo.git("diff")]).toEqual([tree, ""]);
  expect(repo.cli(["fix", "--waive", "decisions-append-only"]).code).toBe(1);
  expect([PLAN, LOG, PILOT].map((path) => repo.read(path))).toEqual([plan("Finished"), log(2, 1), pilot()]);
});

test("--base fixes on disk, once, and the hook takes the result", () => {
  const repo = Repo.with(STORE);
  repo.git("checkout", "-qb", "topic");
  repo.commit({ [LOG]: log(REWRITTEN, badDot(3)) });
  expectPassed(repo.cli(["fix", "--base", "main", "--by", "user"]));
  const once = repo.read(LOG);
  expectPassed(repo.cli(["fix", "--base", "main"]));
  expect([repo.read(LOG), repo.git("diff", "--cached")]).toEqual([once, ""]);
  repo.hook("pre-commit");
  expectPassed(repo.tryGit(["commit", "-am", "fix"]));
  expect(brief(repo.check(["--base", "main"]))).toEqual([]);
});

test("--all fixes the private store and new entries, and rewrites no committed one", () => {
  const PRIVATE = ".nyiakeeper/plans/001-a/decisions.md";
  const repo = Repo.with({ ".gitignore": ".nyiakeeper/plans/", [PRIVATE]: badDot(1), [LOG]: badDot(1) });
  repo.write({ [LOG]: log(badDot(1), badDot(2)) });
  expect(repo.cli(["fix", "--all"]).code).toBe(1);
  expect([repo.read(PRIVATE), repo.read(LOG)]).toEqual([log(1), log(badDot(1), 2)]);
});

test("--all rewrites no committed entry that was moved or added to", () => {
  const repo = Repo.with({ "plans/001-a/decisions.md": badDot(1), [LOG]: log(2) });
  repo.git("mv", "plans/001-a", "plans/002-a");
  repo.write({ [LOG]: `${log(2)}and more\n` });
  expect(repo.cli(["fix", "--all"]).code).toBe(1);
  expect([repo.read("plans/002-a/decisions.md"), repo.read(LOG)]).toEqual([badDot(1), `${log(2)}and more\n`]);
});

test("FILE works outside a repository", () => {
  const repo = new Repo();
  repo.write({ "../plan.md": plan("done") });
  expectPassed(repo.cli(["fix", "plan.md"], { cwd: ".." }));
  expect(repo.read("../plan.md")).toBe(plan("Done"));
});

onPosix(test)("keeps a file's mode, and follows no link", () => {
  const repo = staged({ [PLAN]: plan("done"), "docs/plans/2026-05-04-a.md": crlf(pilot()), [LOG]: log(2, 1) });
  chmodSync(repo.path(PLAN), 0o750);
  repo.stage();
  repo.write({ "../log.md": log(2, 1), [LOG]: null });
  symlinkSync(repo.path("../log.md"), repo.path(LOG));
  repo.run("sh", ["-c", "mv docs ../docs && ln -s ../docs docs"]);
  repo.cli(["fix"]);
  expect([statSync(repo.path(PLAN)).mode & 0o777, repo.git("ls-files", "-s", PLAN).slice(0, 6)]).toEqual([
    0o750,
    "100755",
  ]);
  expect([repo.read("../log.md"), repo.read("../docs/plans/2026-05-04-a.md")]).toEqual([log(2, 1), crlf(pilot())]);
});

const BROKEN = { [PLAN]: plan("done"), [LOG]: log(2, 1) };
const untouched = (repo) =>
  expect([PLAN, LOG].map((path) => versions(repo, path))).toEqual(
    [PLAN, LOG].map((path) => [BROKEN[path], BROKEN[path]]),
  );

test("a locked index, or a read-only file, leaves everything as it was", () => {
  const repo = staged(BROKEN);
  repo.write({ ".git/index.lock": "" });
  expectCannotJudge(repo.cli(["fix"]), /index\.lock.*remove the lock/);
  repo.write({ ".git/index.lock": null });
  chmodSync(repo.path(PLAN), 0o444);
  expectCannotJudge(repo.cli(["fix"]), /plan\.md is read-only/);
  untouched(repo);
});

onLinux(test)("a disk that fills up leaves each file whole, and no draft behind", () => {
  const big = plan("done", "word ".repeat(100_000));
  const repo = Repo.with({ [PLAN]: big });
  const run = repo.run("sh", ["-c", `trap '' XFSZ; ulimit -f 64; "$0" "$1" fix --all`, process.execPath, CLI]);
  expectCannotJudge(run, /EFBIG/);
  expect([repo.read(PLAN), readdirSync(repo.path(FOLDER))]).toEqual([big, ["plan.md"]]);
});

onPosix(test).each([1, 2])("killed before its rename number %i, it leaves each file whole", (nth) => {
  const repo = staged(BROKEN);
  const killer = `const fs = require("fs"), rename = fs.renameSync; let seen = 0;
    fs.renameSync = (from, to) => (to.endsWith(".md") && ++seen === ${nth} ? process.kill(process.pid, "SIGKILL") : rename(from, to));`;
  repo.write({ "../killer.cjs": killer });
  expect(repo.run(process.execPath, ["-r", "../killer.cjs", CLI, "fix"]).code).toBeNull();
  const whole = { [PLAN]: plan("Done"), [LOG]: log(1, 2) };
  const states = [PLAN, LOG].map((path) =>
    versions(repo, path).map((text) => (text === whole[path] ? "new" : text === BROKEN[path] ? "old" : text)),
  );
  expect(states.flat().sort()).toEqual(nth === 1 ? ["new", "new", "old", "old"] : ["new", "new", "new", "old"]);
});
