import { expect, test } from "@jest/globals";
import * as fs from "node:fs";
import { delimiter } from "node:path";
import { Repo } from "../support/repo.js";
import { LOG, plan, REWRITTEN } from "../support/samples.js";
import {
  adopt,
  expectGate,
  init,
  nodeProject,
  plainProject,
  posixTest,
  script,
  snapshot,
  succeeded,
  testWith,
  trace,
  traces,
} from "./support.js";

const doctor = (repo, options) => repo.cli(["doctor"], options);

test("a sound clone gets no warning, and doctor changes nothing and runs no hook", () => {
  const repo = nodeProject({ "docs/plans/notes.md": "Another tool's file.\n" });
  repo.hook("pre-commit", trace("own"));
  repo.git("remote", "add", "origin", "https://github.com/example/shop.git");
  const before = snapshot(adopt(repo, "--agent", "claude"));
  const { text } = succeeded(doctor(repo));
  expect(text).not.toMatch(/^(?:warning|off)/m);
  expect(text).toMatch(/workflow +\.github[^]*guarded files +[\w ]+: 1, [\w ]+: 1\n[^]*Claude Code +on/);
  expect([snapshot(repo), traces(repo)]).toEqual([before, []]);
});

posixTest.each([
  [1, /There is no \.git\/hooks\/pre-commit/, (repo) => fs.rmSync(repo.path(".git/hooks/pre-commit"))],
  [1, /pre-commit is not executable/, (repo) => fs.chmodSync(repo.path(".git/hooks/pre-commit"), 0o644)],
  [1, /pre-commit does not run the gate/, (repo) => repo.hook("pre-commit", "# plangate hook pre-commit")],
  [1, /core\.hooksPath is "team" in \.git\/config/, (repo) => repo.git("config", "core.hooksPath", "team")],
  [0, /pushes are not/, (repo) => fs.rmSync(repo.path(".git/hooks/pre-push"))],
  [0, /merge driver +It is not set/, (repo) => repo.git("config", "--remove-section", "merge.plangate-log")],
  [0, /copy +It differs/, (repo) => repo.write({ ".git/plangate/dist/licenses.txt": "older\n" })],
  [
    0,
    /out of date: \.gitattributes/,
    (repo) => repo.write({ ".plangate.yml": "paths: { nyia-stores: [.nyiakeeper/shared/plans] }\n" }),
  ],
  [0, /workflow +There is none/, (repo) => repo.git("remote", "add", "origin", "https://github.com/example/shop.git")],
])("it exits %i with %s, and its command fixes that", (code, problem, breakIt) => {
  const repo = adopt(nodeProject());
  breakIt(repo);
  const run = doctor(repo);
  expect(run).toMatchObject({ code, text: expect.stringMatching(problem) });
  succeeded(repo.run("sh", ["-c", /fix: (.*)/.exec(run.text)[1]]));
  expect(succeeded(doctor(repo)).text).not.toMatch(/^(?:warning|off)/m);
});

test.each([
  [{ "index.js": "\n" }, /No file that git can commit here is gated/],
  [{ ".gitignore": ".nyiakeeper\n", ".nyiakeeper/plans/001-a/plan.md": plan() }, /git ignores every plan/],
  [{ ".gitignore": ".claude/\n" }, /git ignores \.claude\/settings\.json, so only this clone/],
  [{ ".plangate.yml": "paths: { pilot-plans: [spec] }\n" }, /"spec" under paths\.pilot-plans matches no gated file/],
  [{ ".plangate.yml": "overrides: [{ files: [old], rules: {} }]\n" }, /"old" under overrides matches no gated file/],
])("init and doctor name what guards nothing in %j", (files, problem) => {
  const repo = Repo.with(files);
  expect(init(repo, "--agent", "claude")).toMatch(problem);
  expect(succeeded(doctor(repo)).text).toMatch(problem);
});

test("a workflow that git ignores is named, and init does not ask to commit it", () => {
  const repo = plainProject({ ".gitignore": ".github\n" });
  repo.git("remote", "add", "origin", "https://github.com/example/shop.git");
  const ignored = "git ignores .github/workflows/plangate.yml and .github/actions/plangate/";
  expect(init(repo)).toContain(`${ignored}, which other clones will not get`);
  expect(doctor(repo).text).toContain(`${ignored}, so GitHub cannot run it`);
});

test("a configuration that does not parse is one problem among the others", () => {
  const repo = adopt(plainProject());
  repo.write({ ".plangate.yml": "rule: {}\n" });
  expect(succeeded(doctor(repo)).text).toMatch(/pre-commit hook +on[^]*\.plangate\.yml:1: /);
});

test("install fails, with the cause, where git will still not run the gate", () => {
  const env = { GIT_CONFIG_PARAMETERS: "'core.hooksPath=/dev/null'" };
  const run = plainProject().cli(["install"], { env });
  expect(run).toMatchObject({ code: 1, text: expect.stringContaining('"/dev/null" in the environment') });
});

for (const [tool, file] of [
  ["lefthook", "lefthook.yml"],
  ["pre-commit", ".pre-commit-config.yaml"],
]) {
  testWith(tool)(`doctor follows the steps that init leaves to the user of ${tool}`, () => {
    const repo = plainProject({ [file]: "# plangate/hooks/pre-commit\n" });
    const recipe = new RegExp(`run ${tool} install:\n\n([^]*?)\n\n`).exec(init(repo))[1];
    expect(doctor(repo)).toMatchObject({ code: 1, text: expect.stringContaining(`${file} does not run the gate`) });
    repo.commit({ [file]: `${recipe}\n` });
    expect(doctor(repo)).toMatchObject({ code: 1, text: expect.stringContaining(`fix: ${tool} install`) });
    succeeded(repo.run(tool, ["install"]));
    expect(succeeded(doctor(repo)).text).toContain("Commits and pushes are gated");
    expectGate(repo);
  });
}

posixTest("an old git is refused in one line, before anything is written", () => {
  const repo = plainProject();
  repo.stage({ [LOG]: REWRITTEN });
  const answers = 'case $* in version) echo "git version 2.29.2"; exit ;; *--no-relative*) exit 129 ;; esac';
  script(repo.path("../old/git"), `${answers}\nPATH=\${PATH#*:} exec git "$@"`);
  const before = snapshot(repo);
  for (const command of ["init", "install", "doctor", "check"]) {
    const run = repo.cli([command], { env: { PATH: repo.path("../old") + delimiter + process.env.PATH } });
    expect(run).toMatchObject({
      code: 2,
      text: "plangate: This is git 2.29.2, and plangate needs 2.30 or later. Upgrade git.\n",
    });
  }
  expect(snapshot(repo)).toEqual(before);
});

test("init says what to commit in a work tree that lies deep within the main one", () => {
  const repo = plainProject();
  repo.git("config", "core.hooksPath", "team");
  repo.git("worktree", "add", "-q", ".claude/worktrees/search");
  const { text } = succeeded(repo.cli(["init"], { cwd: ".claude/worktrees/search" }));
  expect(text).toContain("Commit the files that git status now shows.\n");
});
