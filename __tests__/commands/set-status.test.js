import { describe, expect, test } from "@jest/globals";
import * as fs from "node:fs";
import { join } from "node:path";
import { expectBlocked, expectCannotJudge, expectPassed, onPosix } from "../support/expect.js";
import { CLI, PROJECT, Repo } from "../support/repo.js";
import { crlf, FOLDER, log, LOG, pilot, PILOT, plan, PLAN, STORE } from "../support/samples.js";

const setStatus = (repo, ...args) => repo.cli(["set-status", ...args]);
const subjects = (repo) => repo.git("log", "--format=%s").trim().split("\n").slice(0, -1).reverse();
const state = (repo) => repo.git("status", "--porcelain");
const FINISHED = plan("Done").replace("[ ]", "[x]");
const BOTH = ["Update 007-search", "Move 007-search to Done"];

function gated(files = {}) {
  const repo = Repo.with({ ...STORE, "a.js": "1\n", "b.js": "1\n", ...files });
  repo.hook("pre-commit");
  return repo;
}

describe("the line", () => {
  const [noStatus, noPilotStatus] = [plan(), pilot()].map((text) => text.replace(/Status.*\n/, ""));
  const complete = pilot().replace("PENDING", "COMPLETE");
  test.each([
    ["by number", PLAN, plan(), "7", "review", plan("Review")],
    ["with a BOM and CRLF", PLAN, `\ufeff${crlf(plan())}`, "search", "DONE", `\ufeff${crlf(plan("Done"))}`],
    ["where it is missing", PLAN, noStatus, `./${FOLDER}/`, "draft", plan("Draft")],
    ["where it is dressed", PLAN, plan().replace("Status:", "**Status:**"), "007", "ready", plan("Ready")],
    ["in a Pilot plan", PILOT, pilot(), "invoices", "complete", complete],
    ["missing in a Pilot plan", PILOT, noPilotStatus, "2026-05-04-invoices", "Complete", complete],
  ])("%s", (_, path, before, name, status, after) => {
    const repo = new Repo();
    repo.write({ [path]: before });
    expectPassed(setStatus(repo, name, status));
    expect(repo.read(path)).toBe(after);
  });

  test("a path starts at the current folder", () => {
    const repo = Repo.with(STORE);
    expect(repo.cli(["set-status", "plan.md", "done"], { cwd: FOLDER }).stdout).toBe("plan.md: Active → Done\n");
  });

  test("bad input gets the choices, and nothing is written", () => {
    const secret = ".nyiakeeper/plans/009-secret/plan.md";
    const repo = Repo.with({ ...STORE, "plans/007-twin/plan.md": plan(), [secret]: plan(), ".gitignore": "009-*\n" });
    expectCannotJudge(setStatus(repo, "search", "Finished"), /"Finished".*Draft, Ready.* or Dropped/);
    expectCannotJudge(setStatus(repo, "search"), /missing.*Draft/);
    expectCannotJudge(setStatus(repo, "7", "done"), /007-search\/plan.md or plans\/007-twin/);
    expectCannotJudge(setStatus(repo, "8", "done"), /no plan "8".*007-search/);
    expectCannotJudge(setStatus(repo, "9", "done", "--commit"), /git ignores/);
    expectCannotJudge(setStatus(repo, "9", "done", "-m", "Done"), /--commit/);
    expectCannotJudge(setStatus(repo), /--commit/);
    expect([state(repo), repo.read(secret)]).toEqual(["", plan()]);
  });
});

describe("--commit", () => {
  test("takes the staged plan, and leaves all else staged or unstaged", () => {
    const repo = gated();
    repo.stage({ [PLAN]: FINISHED, [LOG]: log(1, 2, 3), "a.js": "2\n", "new.js": "1\n" });
    repo.write({ [PLAN]: `${FINISHED}A note.\n`, "a.js": "3\n", "b.js": "2\n" });
    expectBlocked(repo.tryGit(["commit", "-m", "Work"]), "status-edit");
    expectPassed(repo.cli(["set-status", "--commit"], { cwd: FOLDER }));
    expect(subjects(repo)).toEqual(BOTH);
    expect(repo.git("show", `HEAD~:${PLAN}`)).toBe(FINISHED.replace("Done", "Active"));
    expect(state(repo)).toBe(`M  ${LOG}\n M ${PLAN}\nMM a.js\n M b.js\nA  new.js\n`);
    expect(repo.read(PLAN)).toBe(`${FINISHED}A note.\n`);
    expectPassed(repo.tryGit(["commit", "-m", "Work"]));
  });

  test("works after commit -a, for each plan, where git converts line endings", () => {
    const repo = gated({ [PILOT]: pilot() });
    repo.git("config", "core.autocrlf", "true");
    repo.write({ [PLAN]: crlf(FINISHED), [PILOT]: pilot().replace("PENDING", "COMPLETE"), "a.js": "2\n" });
    const blocked = repo.tryGit(["commit", "-am", "Work"]);
    expectBlocked(blocked, "status-edit");
    expect(blocked.text.match(/plangate [\w -]+|git add/g)).toEqual(["plangate set-status --commit"]);
    expectPassed(setStatus(repo, "--commit", "-m", "--chore: plans"));
    expect(subjects(repo)).toEqual(Array(3).fill("--chore: plans"));
    expect([repo.git("show", `HEAD:${PLAN}`), repo.read(PLAN)]).toEqual([FINISHED, crlf(FINISHED)]);
    expect(repo.git("diff", "HEAD", "--name-only")).toBe("a.js\n");
    expectPassed(repo.tryGit(["commit", "-am", "Work"]));
  });

  test("with a plan, takes that plan alone, also as the first commit", () => {
    const repo = new Repo();
    repo.stage({ "a.js": "1\n" });
    repo.write({ [PLAN]: plan("Draft"), [PILOT]: pilot() });
    expectPassed(setStatus(repo, "7", "ready", "--commit"));
    expectPassed(setStatus(repo, "7", "draft", "--commit"));
    expect(repo.git("log", "--format=%s")).toBe("Move 007-search to Draft\nAdd 007-search as Ready\n");
    expect(state(repo)).toBe("A  a.js\n?? docs/\n");
    expect(setStatus(repo, "--commit").stdout).toContain("nothing was committed");
  });

  test("commits a change of scope with the decision that covers it", () => {
    const steps = (status, ...items) =>
      `# Plan: Search\nStatus: ${status}\n\n## Implementation Steps\n${items.join("")}`;
    const repo = gated({
      [PLAN]: steps("Active", "- [ ] A\n", "- [ ] B\n"),
      ".plangate.yml": "rules: { plan-scope: error }",
    });
    repo.write({ [PLAN]: steps("Done", "- [x] A\n"), [LOG]: log(1, 2, 3) });
    expectPassed(setStatus(repo, "--commit"));
    expect([subjects(repo), state(repo)]).toEqual([BOTH, ""]);
  });

  test("leaves a rename staged", () => {
    const repo = gated();
    repo.git("mv", FOLDER, `${FOLDER}-v2`);
    repo.stage({ [`${FOLDER}-v2/plan.md`]: FINISHED });
    expectPassed(setStatus(repo, "--commit"));
    expect(repo.git("diff", "--cached", "--name-status")).toMatch(/^R100\t.*\nR100\t.*\n$/);
    expectPassed(repo.tryGit(["commit", "-m", "Rename"]));
  });

  test.each([
    ["first", "Update", []],
    ["second", "Move", BOTH.slice(0, 1)],
  ])("loses nothing when a hook refuses the %s commit, and goes on afterwards", (_, word, made) => {
    const repo = gated();
    repo.hook("commit-msg", `! grep ${word} "$1"`);
    repo.stage({ [PLAN]: FINISHED, "a.js": "2\n" });
    repo.write({ "a.js": "3\n" });
    const before = [repo.git("write-tree"), repo.git("diff")];
    const { code, stderr } = setStatus(repo, "--commit");
    expect([code, stderr]).toEqual([2, expect.stringMatching(new RegExp(`^${word} 007.*\nplangate: git refused`))]);
    expect([repo.git("write-tree"), repo.git("diff"), subjects(repo)]).toEqual([...before, made]);
    expect(fs.readdirSync(repo.path(".git")).filter((name) => name.startsWith("index."))).toEqual([]);
    repo.hook("commit-msg", "true");
    expectPassed(setStatus(repo, "--commit"));
    expect(subjects(repo)).toEqual(BOTH);
  });

  onPosix(test).each([
    ["a hook that formats and stages", `node format.cjs ${PLAN} && git add ${PLAN}`],
    ["lint-staged", `node '${join(PROJECT, "node_modules/lint-staged/bin/lint-staged.js")}' --quiet`],
  ])("works beside %s", (_, formatter) => {
    const repo = gated({
      ".lintstagedrc": '{ "*.md": "node format.cjs" }',
      "format.cjs": `const fs = require("fs"), [, , file] = process.argv;
        fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace("[X]", "[x]"));`,
    });
    repo.hook("pre-commit", `${formatter} && exec node '${CLI}' hook pre-commit`);
    repo.stage({ [PLAN]: FINISHED.replace("[x]", "[X]"), "a.js": "2\n", "new.js": "1\n" });
    repo.write({ "b.js": "2\n" });
    expectPassed(setStatus(repo, "--commit"));
    expect([subjects(repo), repo.read(PLAN)]).toEqual([BOTH, FINISHED]);
    expect(state(repo)).toBe("M  a.js\n M b.js\nA  new.js\n");
  });

  onPosix(test)("puts the Status back on disk when it is told to stop", () => {
    const repo = gated();
    repo.hook("commit-msg", "kill -TERM $CLI_PID $PPID");
    repo.write({ [PLAN]: FINISHED });
    const run = repo.run("sh", ["-c", `CLI_PID=$$ exec node '${CLI}' set-status --commit`]);
    expectCannotJudge(run, /Your work is as it was/);
    expect([repo.read(PLAN), subjects(repo)]).toEqual([FINISHED, []]);
  });

  test("does not conclude a merge", () => {
    const repo = gated();
    repo.git("checkout", "-qb", "topic");
    repo.commit({ "a.js": "2\n" });
    repo.git("checkout", "-q", "main");
    repo.git("merge", "--no-ff", "--no-commit", "topic");
    expectCannotJudge(setStatus(repo, "7", "done", "--commit"), /A merge is in progress/);
    expect(repo.read(PLAN)).toBe(plan());
  });
});
