// Each recipe is read from docs/hooks.md, and run with the real tool.
import { expect, test } from "@jest/globals";
import * as fs from "node:fs";
import { join } from "node:path";
import { codeBlocks } from "../support/docs.js";
import { PROJECT, Repo } from "../support/repo.js";
import { LOG, plan, PLAN, REWRITTEN } from "../support/samples.js";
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
  posixTest,
  script,
  succeeded,
  testWith,
} from "./support.js";

const recipes = (heading) => codeBlocks("docs/hooks.md", { heading });

function expectDeletionBlocked(repo) {
  repo.git("reset", "-q", "--hard");
  repo.stage({ [LOG]: null });
  const run = repo.tryGit(["commit", "-m", "only a deletion"]);
  expect([run.code, run.text]).toEqual([1, expect.stringContaining("decisions-deleted")]);
  repo.git("reset", "-q", "--hard");
}

function expectBothGates(repo) {
  repo.commit();
  addOrigin(repo);
  expectGate(repo);
  expectDeletionBlocked(repo);
  succeeded(repo.tryGit(["push", "origin", "main", "main:topic"]));
  repo.commit({ [LOG]: REWRITTEN });
  expectBlocked(repo.tryGit(["push", "origin", "main"]));
  expectBlocked(repo.tryGit(["push", "origin", "main:new"]));
  repo.git("branch", "rewritten");
  repo.git("reset", "-q", "--hard", "origin/main");
  repo.git("worktree", "add", "-q", "../second");
  for (const cwd of [".", "../second"]) expectBlocked(repo.tryGit(["push", "origin", "rewritten:main"], { cwd }));
  repo.commit({ [LOG]: null });
  expect(repo.tryGit(["push", "origin", "main"]).text).toContain("decisions-deleted");
}

for (const [tool, file] of [
  ["lefthook", "lefthook.yml"],
  ["pre-commit", ".pre-commit-config.yaml"],
]) {
  const [recipe] = recipes(tool);

  test(`where ${tool} owns the hooks, init prints the recipe and writes no hook`, () => {
    const repo = nodeProject({ [file]: "# ours\n" });
    expect(init(repo)).toContain(recipe);
    expect([".husky", ".git/hooks/pre-commit"].filter((path) => repo.has(path))).toEqual([]);
    repo.write({ [file]: recipe });
    expect(init(repo)).not.toContain(recipe);
  });

  testWith(tool)(`${tool} judges commits and pushes`, () => {
    const repo = adopt(plainProject({ [file]: recipe }));
    succeeded(repo.run(tool, ["install"]));
    expectBothGates(repo);
  });
}

testWith("pre-commit")("pre-commit runs the hooks of .pre-commit-hooks.yaml, with nothing else installed", () => {
  const source = new Repo();
  for (const path of [".pre-commit-hooks.yaml", "dist", "hooks"]) {
    fs.cpSync(join(PROJECT, path), source.path(path), { recursive: true });
  }
  const config = recipes("pre-commit")[1]
    .replace("PLANGATE_GIT_URL", source.dir)
    .replace("TAG_OR_COMMIT", source.commit());
  const repo = plainProject({ ".pre-commit-config.yaml": config });
  succeeded(repo.run("pre-commit", ["install"]));
  expectBothGates(repo);
});

posixTest("lint-staged runs the gate once, and on the index rather than on file names", () => {
  const [config] = recipes("lint-staged");
  const repo = nodeProject({ "lint-staged.config.mjs": config, "plans/001-old/plan.md": plan("Finished") });
  repo.hook("pre-commit", `exec node '${join(PROJECT, "node_modules/lint-staged/bin/lint-staged.js")}'`);
  repo.stage({ "plans/001-old/plan.md": plan("Finished", "An old violation blocks nothing."), "index.js": "\n" });
  expectGate(repo);
});

posixTest("after init, the gate follows lint-staged and sees the deletions that it skips", () => {
  const repo = nodeProject({
    "package.json": manifest({ "lint-staged": { "*.md": "true" } }),
    ".husky/pre-commit": "lint-staged\n",
  });
  script(
    repo.path("node_modules/.bin/lint-staged"),
    `exec node '${join(PROJECT, "node_modules/lint-staged/bin/lint-staged.js")}'`,
  );
  expectGate(adopt(repo));
  expectDeletionBlocked(repo);
});

posixTest("any CI judges a branch", () => {
  const repo = nodeProject();
  repo.git("switch", "-q", "-c", "topic");
  const job = (name) =>
    link(repo.clone(name)).run("sh", ["-ec", recipes("Any CI")[0]], { env: { npm_config_offline: "true" } });
  repo.commit({ [PLAN]: plan("Done") });
  succeeded(job("first"));
  repo.commit({ [LOG]: REWRITTEN });
  expectBlocked(job("second"));
});
