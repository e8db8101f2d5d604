// The ways in which a clone's hooks get turned off, moved or copied.
import { describe, expect, test } from "@jest/globals";
import { PROJECT } from "../support/repo.js";
import { LOG, REWRITTEN } from "../support/samples.js";
import {
  adopt,
  expectBlocked,
  expectGate,
  init,
  link,
  manifest,
  nodeProject,
  plainProject,
  posixTest,
  script,
  snapshot,
  succeeded,
  trace,
  traces,
} from "./support.js";

const sh = (repo, command, options) => succeeded(repo.run("sh", ["-ec", command], options));

describe("the gate of a Node project outlives", () => {
  test.each([
    ["git clean -x", "git clean -qxfd", "."],
    ["a sparse checkout", "git sparse-checkout init --cone; git sparse-checkout set .nyiakeeper", "."],
    ["--no-checkout", "git worktree add -q --no-checkout ../new; git -C ../new reset -q --hard", "../new"],
  ])("%s", (_name, command, cwd) => {
    const repo = adopt(nodeProject());
    sh(repo, command);
    expectGate(repo, cwd);
  });

  test("a work tree added from a bare clone", () => {
    const repo = adopt(nodeProject());
    sh(repo, "git clone -q --bare . ../store.git; git -C ../store.git worktree add -q ../first main");
    succeeded(repo.cli(["install"], { cwd: "../first" }));
    sh(repo, "git -C ../store.git worktree add -q ../second");
    expectGate(repo, "../second");
  });
});

describe("core.hooksPath", () => {
  posixTest.each([
    ["in an included file", `git config -f ../more core.hooksPath "$HOME/hooks"; git config include.path "$HOME/more"`],
    ["for one work tree", `git config extensions.worktreeConfig true; git config --worktree core.hooksPath ../hooks`],
  ])("%s keeps its hooks, and comes back whole", (_name, command) => {
    const repo = plainProject();
    script(repo.path("../hooks/pre-commit"), trace("elsewhere"));
    sh(repo, `git worktree add -q ../side; cd ../side; ${command}`);
    const before = [snapshot(repo), repo.git("-C", "../side", "config", "--list")];
    succeeded(repo.cli(["install"]));
    expectGate(repo, "../side");
    expect(traces(repo)).toEqual(["elsewhere", "elsewhere"]);
    expect(succeeded(repo.cli(["install"], { cwd: "../side" })).text).toBe("Nothing to change.\n");
    succeeded(repo.cli(["install", "--remove"]));
    expect([snapshot(repo), repo.git("-C", "../side", "config", "--list")]).toEqual(before);
  });

  test("can still be changed, with no new install", () => {
    const repo = plainProject();
    script(repo.path("second/pre-commit"), trace("second"));
    repo.git("config", "core.hooksPath", "first");
    adopt(repo).git("config", "core.hooksPath", "second");
    expectGate(repo);
    expect(traces(repo)).toEqual(["second", "second"]);
  });

  test("that is global, and calls the repository's own hook, runs each once", () => {
    const repo = plainProject();
    repo.hook("pre-commit", trace("own"));
    adopt(repo);
    script(repo.path("../hooks/pre-commit"), `${trace("global")}; exec .git/hooks/pre-commit`);
    repo.git("config", "--global", "core.hooksPath", repo.path("../hooks"));
    succeeded(repo.cli(["install"]));
    expectGate(repo);
    expect(traces(repo)).toEqual(["own", "global", "own", "global"]);
  });

  posixTest("is overridden in a clone that was moved, and in a work tree added there", () => {
    const repo = plainProject();
    repo.git("config", "core.hooksPath", "team-hooks");
    sh(adopt(repo), "mv ../repo ../moved; mkdir ../repo; git -C ../moved worktree add -q ../side");
    for (const cwd of ["../moved", "../side"]) expectGate(repo, cwd);
  });

  test("counts for more than a pre-commit configuration", () => {
    const repo = plainProject({ ".pre-commit-config.yaml": "repos: []\n" });
    repo.git("config", "core.hooksPath", "team-hooks");
    expectGate(adopt(repo));
  });

  posixTest("that names a tool's tracked copy of our hooks: nothing there changes, and nothing runs twice", () => {
    const repo = nodeProject({ ".husky/pre-commit": trace("husky") });
    repo.hook("pre-commit", trace("own"));
    sh(adopt(repo), "mkdir .ledger; cp -R .git/hooks .ledger; git config core.hooksPath .ledger/hooks");
    repo.commit({ ".ledger/hooks/pre-commit": `${repo.read(".git/hooks/pre-commit")}${trace("tool")}\n` });
    repo.write({ ".ledger/hooks/notes.txt": "never committed\n", [LOG]: REWRITTEN });
    const before = snapshot(repo, ".ledger");
    expectBlocked(repo.tryGit(["commit", "-am", "before install"]));
    succeeded(repo.cli(["install"]));
    expect(repo.tryGit(["commit", "-am", "after install"]).text.match(/commit blocked/g)).toHaveLength(1);
    expect([traces(repo), snapshot(repo, ".ledger")]).toEqual([
      ["own", "tool", "husky", "own", "tool", "husky"],
      before,
    ]);
  });
});

posixTest("with package.json and husky in a subfolder, a teammate's prepare sets the clone up", () => {
  const scripts = { prepare: "cd .. && husky site/.husky" };
  const repo = plainProject({
    ".gitignore": "node_modules\n",
    "site/package.json": manifest({ scripts }),
    "site/.husky/pre-commit": trace("script"),
  });
  init(repo);
  repo.commit();
  for (const [name, prepare] of [
    ["with-husky", scripts.prepare],
    ["with-both", "npm run --silent prepare"],
  ]) {
    const clone = link(repo.clone(name));
    script(clone.path("node_modules/.bin/husky"), `exec node '${PROJECT}/node_modules/husky/bin.js' "$@"`);
    sh(clone, `mv node_modules site; cd site; PATH=$PWD/node_modules/.bin:$PATH; ${prepare}`);
    expect(clone.has(".git/plangate")).toBe(name === "with-both");
    expectGate(clone);
  }
  expect(traces(repo)).toEqual(Array(4).fill("script"));
});
