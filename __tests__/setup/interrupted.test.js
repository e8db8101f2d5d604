import { expect } from "@jest/globals";
import { execFile } from "node:child_process";
import * as fs from "node:fs";
import { promisify } from "node:util";
import { CLI } from "../support/repo.js";
import { expectGate, plainProject, posixTest, snapshot, succeeded, trace, traces } from "./support.js";

function withOwnHook() {
  const repo = plainProject();
  repo.hook("pre-commit", trace("own"));
  return repo;
}

posixTest("installs at the same time keep the clone's own hook", async () => {
  const repo = withOwnHook();
  const install = () => promisify(execFile)(process.execPath, [CLI, "install"], { cwd: repo.dir, env: repo.env });
  const runs = await Promise.all([install(), install(), install()]);
  expect(runs.filter(({ stdout }) => stdout.startsWith("Nothing to change"))).toHaveLength(2);
  expectGate(repo);
  expect(traces(repo)).toEqual(["own", "own"]);
});

const KILLER = `const fs = require("fs"), rename = fs.renameSync;
fs.renameSync = (from, to) => (to.endsWith(process.env.KILL_AT) ? process.kill(process.pid, 9) : rename(from, to));`;

posixTest.each([
  "plangate/hooks/common",
  "hooks.before-plangate/pre-commit",
  ".git/hooks/pre-commit",
  ".git/hooks/pre-push",
])("an install that is killed as it writes %s is finished by the next, with no draft left", (place) => {
  const [repo, undisturbed] = [withOwnHook(), withOwnHook()];
  repo.write({ "../killer.cjs": KILLER });
  expect(repo.run(process.execPath, ["-r", "../killer.cjs", CLI, "install"], { env: { KILL_AT: place } }).code).toBe(
    null,
  );
  // In place of waiting until the lock counts as left behind.
  fs.utimesSync(repo.path(".git/plangate-setup.lock"), 0, 0);
  for (const clone of [repo, undisturbed]) succeeded(clone.cli(["install"]));
  expect(snapshot(repo)).toEqual(snapshot(undisturbed));
});
