import { describe, expect, test } from "@jest/globals";
import * as fs from "node:fs";
import { join } from "node:path";
import { PROJECT } from "../support/repo.js";
import { LOG, REWRITTEN, STORE } from "../support/samples.js";
import {
  addOrigin,
  adopt,
  expectBlocked,
  expectGate,
  init,
  link,
  manifest,
  nodeProject,
  plainProject,
  script,
  snapshot,
  succeeded,
  trace,
  traces,
} from "./support.js";

const runHusky = (repo, ...args) => succeeded(repo.run("node", [join(PROJECT, "node_modules/husky/bin.js"), ...args]));

function huskyProject(preCommit, folder = ".husky") {
  const repo = nodeProject({
    "package.json": manifest({ scripts: { prepare: `husky ${folder}` } }),
    [`${folder}/pre-commit`]: preCommit,
  });
  runHusky(repo, folder);
  return repo;
}

describe("a project that has husky", () => {
  test.each([".husky", ".config/hooks"])("keeps its scripts in %s, and gets them back from --remove", (folder) => {
    const repo = huskyProject(`${trace("theirs")}\nexit 0`, folder);
    const before = snapshot(repo);
    expectGate(adopt(repo));
    expect(traces(repo)).toEqual(["theirs", "theirs"]);
    repo.write(STORE);
    init(repo, "--remove");
    expect(snapshot(repo)).toEqual(before);
  });

  test("its script still stops at the first failure, and finds the project's programs", () => {
    const repo = huskyProject(`lint\n${trace("went-on")}\n`);
    script(repo.path("node_modules/.bin/lint"), `${trace("lint")}; exit 1`);
    expect(adopt(repo).tryGit(["commit", "--allow-empty", "-m", "x"]).code).toBe(1);
    expect(traces(repo)).toEqual(["lint"]);
  });

  test("the gate judges what its script leaves staged", () => {
    const repo = adopt(huskyProject(`cp ../rewritten ${LOG}\ncd .husky\nexec git add ../${LOG}\n`));
    repo.stage({ "../rewritten": REWRITTEN, "notes.txt": "unrelated\n" });
    expectBlocked(repo.tryGit(["commit", "-m", "x"]));
  });

  test("an earlier hook, its pre-push script and the gate each get the refs", () => {
    const repo = nodeProject({ ".husky/pre-push": trace('script "$(wc -l | tr -d " ")"') });
    repo.hook("pre-push", trace('earlier "$(wc -l | tr -d " ")"'));
    addOrigin(adopt(repo));
    repo.commit({ [LOG]: REWRITTEN });
    expectBlocked(repo.tryGit(["push", "origin", "main~:refs/heads/clean", "main"]));
    expect(traces(repo)).toEqual(["earlier 2", "script 2"]);
  });

  test("the gate stays on when husky writes its own folder again", () => {
    const repo = adopt(huskyProject(trace("theirs")));
    runHusky(repo);
    expectGate(repo);
    expect(traces(repo)).toEqual(["theirs", "theirs"]);
  });

  test("before version 9, only its scripts change", () => {
    const repo = nodeProject({ "package.json": manifest({ scripts: { prepare: "husky install" } }) });
    repo.write({ ".husky/_/husky.sh": "", "node_modules/husky/package.json": manifest({ version: "8.0.3" }) });
    script(repo.path(".husky/pre-commit"), `. "$(dirname -- "$0")/_/husky.sh"\n\n${trace("theirs")}`);
    repo.git("config", "core.hooksPath", ".husky");
    const before = snapshot(repo, ".husky/_");
    expectGate(adopt(repo));
    expect([traces(repo), snapshot(repo, ".husky/_")]).toEqual([["theirs", "theirs"], before]);
    expect(repo.git("config", "--local", "core.hooksPath")).toBe(".husky\n");
  });

  test("the hooks that it had turned off stay off", () => {
    const repo = huskyProject("true\n");
    repo.hook("pre-commit", "exit 1");
    expectGate(adopt(repo));
  });

  test("install alone gates the clone, and doctor says that the scripts lack the gate", () => {
    const repo = huskyProject("true\n");
    succeeded(repo.cli(["install"]));
    expectGate(repo);
    expect(repo.cli(["doctor"]).text).toMatch(/out of date: \.husky\/pre-commit.*\s+fix: git plangate init/);
  });

  test("a script that a branch adds later runs, with git's arguments", () => {
    const repo = adopt(huskyProject("true\n"));
    repo.write({ ".husky/commit-msg": trace('"$(cat "$1")"') });
    expectGate(repo);
    expect(traces(repo)).toEqual(["good"]);
  });

  test("a script that still sources husky.sh runs in a new work tree", () => {
    const repo = adopt(huskyProject(`#!/bin/sh\n. "$(dirname -- "$0")/_/husky.sh"\n\n${trace("theirs")}\n`));
    repo.git("worktree", "add", "-q", "../second");
    expectGate(repo, "../second");
    expect(traces(repo)).toEqual(["theirs", "theirs"]);
  });

  test("a teammate who runs only husky is gated", () => {
    const clone = link(adopt(huskyProject(trace("theirs"))).clone("teammate"));
    runHusky(clone);
    expectGate(clone);
    expect(traces(clone)).toEqual(["theirs", "theirs"]);
  });

  test("the clone's own hook outlives every later run of husky and install", () => {
    const repo = nodeProject();
    repo.hook("pre-commit", trace("own"));
    runHusky(adopt(repo));
    expect(repo.cli(["doctor"]).text).toContain("fix: git plangate install");
    succeeded(repo.cli(["install"]));
    expectGate(repo);
    expect(traces(repo)).toEqual(["own", "own"]);
  });
});

describe("husky's settings", () => {
  test("HUSKY=0 skips the gate, but not the hooks that never were husky's", () => {
    const repo = nodeProject();
    repo.hook("pre-commit", trace("earlier"));
    adopt(repo).stage({ [LOG]: REWRITTEN });
    succeeded(repo.tryGit(["commit", "-m", "x"], { env: { HUSKY: "0" } }));
    expect(traces(repo)).toEqual(["earlier"]);
  });

  test("HUSKY=0 keeps install from turning hooks on", () => {
    const repo = adopt(nodeProject()).clone("teammate");
    expect(succeeded(repo.cli(["install"], { env: { HUSKY: "0" } })).text).toContain("HUSKY=0");
    expect(repo.tryGit(["config", "core.hooksPath"]).stdout).toBe("");
  });

  test("init.sh runs first", () => {
    const repo = adopt(nodeProject());
    repo.write({ "../.config/husky/init.sh": `${trace("init")}\n` });
    expectGate(repo);
    expect(traces(repo)).toEqual(["init", "init"]);
  });
});

test("a teammate's clone is set up by prepare, and keeps its own hooks, later ones too", () => {
  const clone = link(adopt(nodeProject()).clone("teammate"));
  clone.hook("pre-commit", trace("theirs"));
  const { prepare } = JSON.parse(clone.read("package.json")).scripts;
  const run = clone.run("sh", ["-c", `PATH=node_modules/.bin:$PATH; ${prepare}`], {
    env: { npm_lifecycle_event: "prepare" },
  });
  expect(run).toMatchObject({ code: 0, text: "" });
  expect(clone.git("status", "--porcelain")).toBe("");
  clone.hook("post-commit", trace("later"));
  expectGate(clone);
  expect(traces(clone)).toEqual(["theirs", "later", "theirs"]);
});

test("a project that gains a package.json moves to husky, and its earlier hook runs once", () => {
  const repo = plainProject({ ".gitignore": "node_modules\n" });
  repo.hook("pre-commit", trace("earlier"));
  adopt(repo).write({ "package.json": manifest() });
  expectGate(adopt(link(repo)));
  expect([traces(repo), repo.has(".husky/pre-commit")]).toEqual([["earlier", "earlier"], true]);
});

test("a project on husky 4 keeps it, also before its packages are installed", () => {
  const repo = adopt(nodeProject({ "package.json": manifest({ devDependencies: { husky: "^4.3.8" } }) }));
  expect(repo.has(".husky")).toBe(false);
  expectGate(repo);
});

test.each([
  ["before init, in husky's folder", (repo) => [script(repo.path(".husky/_/post-commit"), trace("tool")), adopt(repo)]],
  ["after init, over ours", (repo) => [adopt(repo).hook("post-commit", trace("tool")), repo.cli(["install"])]],
])("a hook that a tool wrote %s runs once, and outlives --remove", (_when, setUp) => {
  const repo = huskyProject("true\n");
  setUp(repo);
  fs.rmSync(repo.path("../trace"), { force: true });
  expectGate(repo);
  expect(traces(repo)).toEqual(["tool"]);
  init(repo, "--remove");
  succeeded(repo.tryGit(["commit", "-am", "no longer judged"]));
  expect(traces(repo)).toEqual(["tool", "tool"]);
});
