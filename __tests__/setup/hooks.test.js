import { describe, expect, test } from "@jest/globals";
import * as fs from "node:fs";
import { join } from "node:path";
import { PROJECT, Repo } from "../support/repo.js";
import { LOG, plan, PLAN, REWRITTEN, STORE } from "../support/samples.js";
import {
  addOrigin,
  adopt,
  expectBlocked,
  expectGate,
  init,
  plainProject,
  posixTest,
  PROJECTS,
  script,
  snapshot,
  succeeded,
  testWith,
  trace,
  traces,
  withOnly,
} from "./support.js";

describe.each(PROJECTS)("in %s", (_name, project) => {
  test("commits are judged, and a second init changes nothing", () => {
    const repo = adopt(project());
    const before = snapshot(repo);
    expect(init(repo)).toMatch(/^Nothing to change/);
    expect(snapshot(repo)).toEqual(before);
    expectGate(repo);
  });

  test("--dry-run lists the changes and makes none", () => {
    const repo = project();
    const before = snapshot(repo);
    expect(init(repo, "--dry-run")).toMatch(/would make[^]*create +\.gitattributes/);
    expect(snapshot(repo)).toEqual(before);
  });

  test("--remove restores every file and setting", () => {
    const repo = project({ ".prettierrc": "{}\n" });
    repo.hook("pre-commit", trace("mine"));
    repo.hook("commit-msg", trace("message"));
    const before = snapshot(repo);
    init(repo, "--agent", "claude", "--agent", "codex", "--action", "example/plangate@v1");
    init(repo, "--remove");
    expect(snapshot(repo)).toEqual(before);
    expect(init(repo, "--remove")).toBe("Nothing to change.\n");
  });

  test("earlier hooks of every name keep running, and their exit 0 skips nothing", () => {
    const repo = project();
    repo.hook("pre-commit", `${trace("pre-commit")}\nexit 0`);
    repo.hook("commit-msg", trace('"$(cat "$1")"'));
    repo.hook("reference-transaction", `cat >/dev/null; ${trace("rare")}`);
    adopt(repo);
    expectGate(repo);
    expect(traces(repo).filter((word) => word !== "rare")).toEqual(["pre-commit", "good", "pre-commit"]);
    expect(traces(repo).slice(-2)).toEqual(["rare", "pre-commit"]);
  });

  test("an earlier hook can still refuse a commit", () => {
    const repo = project();
    repo.hook("pre-commit", "echo not today; exit 3");
    adopt(repo);
    expect(repo.tryGit(["commit", "--allow-empty", "-m", "x"])).toMatchObject({ code: 1, text: "not today\n" });
  });

  test("the gate judges what an earlier hook leaves staged", () => {
    const repo = project();
    repo.hook("pre-commit", `cp ../rewritten ${LOG} && exec git add ${LOG}`);
    adopt(repo).stage({ "../rewritten": REWRITTEN, "notes.txt": "unrelated\n" });
    expectBlocked(repo.tryGit(["commit", "-m", "x"]));
  });

  posixTest("an earlier hook keeps its name and its neighbours", () => {
    const repo = project();
    script(repo.path(".git/hooks/dispatch"), 'for part in "$0.d"/*; do "$part" || exit; done');
    script(repo.path(".git/hooks/pre-commit.d/first"), trace("part"));
    fs.symlinkSync("dispatch", repo.path(".git/hooks/pre-commit"));
    const before = snapshot(repo, ".git/hooks");
    expectGate(adopt(repo));
    expect(traces(repo)).toEqual(["part", "part"]);
    init(repo, "--remove");
    expect(snapshot(repo, ".git/hooks")).toEqual(before);
  });

  test.each([
    ["--local", "team hooks", "team hooks"],
    ["--global", "~/it's mine", "../it's mine"],
  ])("the hooks of a %s core.hooksPath keep running, untouched", (scope, setting, folder) => {
    const repo = project();
    script(repo.path(`${folder}/pre-commit`), trace("elsewhere"));
    script(repo.path(`${folder}/lint-scripts/one`), "true");
    repo.hook("pre-commit", trace("switched-off"));
    repo.git("config", scope, "core.hooksPath", setting);
    const before = snapshot(repo);
    adopt(repo);
    expect(init(repo)).toMatch(/^Nothing to change/);
    repo.git("worktree", "add", "-q", "../second");
    expectGate(repo, "../second");
    expect(traces(repo)).toEqual(["elsewhere", "elsewhere"]);
    init(repo, "--remove");
    expect(snapshot(repo)).toEqual(before);
  });

  test("linked work trees are judged, those made before init and after", () => {
    const repo = project();
    repo.hook("pre-commit", trace("earlier"));
    repo.git("worktree", "add", "-q", "../old");
    adopt(repo);
    succeeded(repo.tryGit(["merge", "-q", "main"], { cwd: "../old" }));
    repo.git("worktree", "add", "-q", "../fresh");
    for (const workTree of ["../old", "../fresh"]) expectGate(repo, workTree);
    expect(traces(repo)).toHaveLength(4);
  });

  test("commits are judged where the project is mounted elsewhere, without node_modules", () => {
    const repo = adopt(project());
    fs.rmSync(repo.path("node_modules"), { recursive: true, force: true });
    fs.renameSync(repo.dir, (repo.dir = join(repo.home, "other place")));
    expectGate(repo);
  });

  test("a push is judged, and an earlier pre-push hook gets all of its input too", () => {
    const repo = project();
    repo.hook("pre-push", `${trace('"$1"')}; cut -d " " -f 3 >>"$HOME/trace"`);
    addOrigin(adopt(repo));
    repo.git("branch", "clean");
    repo.commit({ [LOG]: REWRITTEN });
    expectBlocked(repo.tryGit(["push", "origin", "clean", "main"]));
    expect(traces(repo).sort()).toEqual(["origin", "refs/heads/clean", "refs/heads/main"]);
    succeeded(repo.tryGit(["push", "origin", "clean"]));
  });

  posixTest("without Node, only a commit with a gated file is blocked, with the way out", () => {
    const repo = adopt(project());
    const noNode = withOnly(repo, "git", "sh");
    repo.stage({ ".claude/settings.json": "{}\n", ".nyiakeeper/nyia.conf": "\n" });
    succeeded(repo.tryGit(["commit", "-m", "settings"], noNode));
    repo.stage({ [PLAN]: plan("Done") });
    const run = repo.tryGit(["commit", "-m", "plan"], noNode);
    expect(run.text).toMatch(/^plangate: Node\.js is not on PATH.*--no-verify/);
    expect(run.code).toBe(1);
  });

  test("with no package and no copy, a commit fails and says what to run", () => {
    const repo = adopt(project());
    for (const home of ["node_modules", ".git/plangate"]) fs.rmSync(repo.path(home), { recursive: true, force: true });
    const run = repo.tryGit(["commit", "--allow-empty", "-m", "x"]);
    expect(run.text).toMatch(/^plangate: It is not installed.*plangate install/);
    expect(run.code).toBe(1);
  });
});

describe("plain git hooks", () => {
  test("the first commit of a repository is judged", () => {
    const repo = new Repo();
    init(repo);
    repo.stage({ ...STORE, [PLAN]: plan("Finished") });
    expect(repo.tryGit(["commit", "-m", "first"]).text).toContain("status-line");
  });

  test("install takes back a hook that another tool overwrote, and loses neither of that tool's", () => {
    const repo = plainProject();
    repo.hook("pre-commit", trace("first"));
    adopt(repo).hook("pre-commit", trace("second"));
    succeeded(repo.cli(["install"]));
    expectGate(repo);
    expect(traces(repo)).toEqual(["second", "second"]);
    expect(repo.read(".git/hooks.before-plangate/pre-commit.replaced-1")).toContain("first");
  });

  test("where a tool has wrapped our hook, install and --remove keep the chain whole", () => {
    const repo = plainProject();
    repo.hook("pre-commit", trace("first"));
    fs.renameSync(adopt(repo).path(".git/hooks/pre-commit"), repo.path(".git/hooks/pre-commit.old"));
    repo.hook("pre-commit", `${trace("tool")}\n.git/hooks/pre-commit.old`);
    succeeded(repo.cli(["install"]));
    expectGate(repo);
    succeeded(repo.cli(["install", "--remove"]));
    succeeded(repo.tryGit(["commit", "-am", "no longer judged"]));
    expect(traces(repo)).toEqual(Array(3).fill(["tool", "first"]).flat());
  });

  test("lines that were appended to our hook run, and outlive --remove with the earlier hook", () => {
    const repo = plainProject();
    repo.hook("pre-commit", trace("earlier"));
    adopt(repo);
    fs.appendFileSync(repo.path(".git/hooks/pre-commit"), `${trace("appended")}\n`);
    expectGate(repo);
    succeeded(repo.cli(["install", "--remove"]));
    succeeded(repo.tryGit(["commit", "-am", "no longer judged"]));
    expect(traces(repo)).toEqual(Array(3).fill(["earlier", "appended"]).flat());
  });

  posixTest("a hooks folder that is a link to committed files is not changed", () => {
    const repo = plainProject();
    script(repo.path("tools/pre-commit"), trace("team"));
    fs.rmSync(repo.path(".git/hooks"), { recursive: true });
    fs.symlinkSync("../tools", repo.path(".git/hooks"));
    const before = snapshot(repo, "tools");
    expectGate(adopt(repo));
    expect([traces(repo), snapshot(repo, "tools")]).toEqual([["team", "team"], before]);
  });

  test("they never run a node_modules/plangate that a branch brought", () => {
    const repo = adopt(plainProject({ "node_modules/plangate/hooks/pre-commit": "exit 0\n" }));
    expectGate(repo);
  });
});

describe("git plangate", () => {
  test("runs the copy in the folder it was typed in", () => {
    const repo = adopt(plainProject());
    repo.git("worktree", "add", "-q", "../second");
    repo.write({ [`../second/${PLAN}`]: plan("Finished") });
    const run = repo.tryGit(["plangate", "check", "plan.md"], { cwd: join("../second", PLAN, "..") });
    expect(run.text).toContain("error[status-line] plan.md:2");
    expect(run.code).toBe(1);
  });

  test("can set the clone up again from the copy alone", () => {
    const repo = adopt(plainProject());
    fs.rmSync(repo.path(".git/hooks/pre-commit"));
    repo.git("plangate", "install");
    expectGate(repo);
  });
});

testWith("shellcheck")("shellcheck finds nothing in the scripts, or in the hooks that install writes", () => {
  const repo = plainProject();
  repo.hook("pre-commit", "true");
  const scripts = fs
    .readdirSync(join(PROJECT, "hooks"))
    .filter((name) => !name.endsWith(".js"))
    .map((name) => `hooks/${name}`);
  succeeded(repo.run("shellcheck", scripts, { cwd: PROJECT }));
  succeeded(adopt(repo).run("shellcheck", ["--exclude=SC1091,SC2034", ".git/hooks/pre-commit"]));
});
