// Each fixture holds the files and settings that `plangate init` of 1.0.0 left, but for its copy of the program.
// Every clone in them had a pre-commit and a commit-msg hook that ran.
import { describe, expect } from "@jest/globals";
import * as fs from "node:fs";
import { join } from "node:path";
import { PROJECT } from "../support/repo.js";
import { entry, LOG } from "../support/samples.js";
import { adopt, expectGate, init, plainProject, posixTest, snapshot, succeeded, traces } from "./support.js";

function setUpByRelease(layout) {
  const { config, links, files } = JSON.parse(
    fs.readFileSync(join(PROJECT, `__tests__/fixtures/1.0.0/${layout}.json`)),
  );
  const repo = plainProject();
  for (const { paths, executable, lines } of files) {
    for (const path of paths) {
      repo.write({ [path]: lines.join("\n") });
      fs.chmodSync(repo.path(path), executable ? 0o755 : 0o644);
    }
  }
  for (const [path, target] of Object.entries(links)) fs.symlinkSync(target, repo.path(path));
  for (const [key, value] of Object.entries(config)) repo.git("config", key, value);
  repo.commit();
  return repo;
}

function expectOwnHooksRunOnce(repo) {
  fs.rmSync(repo.path("../trace"), { force: true });
  repo.git("commit", "--allow-empty", "-m", "x");
  expect(traces(repo)).toEqual(["pre-commit", "commit-msg"]);
}

describe.each(["git-hooks", "adopted-husky", "own-husky", "hooks-path"])("what 1.0.0 stored for %s", (layout) => {
  posixTest("install migrates the clone, and changes no committed file", () => {
    const repo = setUpByRelease(layout);
    succeeded(repo.cli(["install"]));
    expect(repo.git("status", "--porcelain")).toBe("");
    const outsideCopy = snapshot(repo).filter(([path]) => !path.startsWith(".git/plangate/"));
    expect(JSON.stringify(outsideCopy)).not.toMatch(/plangate_earlier|earlierHooksPath|\.plangate-hooks/i);
    expect(repo.git("plangate", "install")).toBe("Nothing to change.\n");

    repo.git("clean", "-qxfd");
    expectOwnHooksRunOnce(repo);
    const committed = repo.read(LOG);
    for (const number of [3, 4]) {
      repo.git("switch", "-q", "-c", `side-${number}`, "main");
      repo.commit({ [LOG]: `${committed}\n${entry(number)}` });
    }
    repo.git("merge", "-q", "--no-edit", "side-3");
    expectGate(repo);
  });

  posixTest("init brings it all up to date, and --remove leaves only the user's own", () => {
    const repo = adopt(setUpByRelease(layout));
    expect(succeeded(repo.cli(["doctor"])).text).not.toMatch(/^warning/m);
    init(repo, "--remove");
    expect(JSON.stringify(snapshot(repo))).not.toContain("plangate");
    expectOwnHooksRunOnce(repo);
  });
});

posixTest("--remove needs no install before it", () => {
  const repo = setUpByRelease("adopted-husky");
  init(repo, "--remove");
  expect(JSON.stringify(snapshot(repo))).not.toContain("plangate");
  expectOwnHooksRunOnce(repo);
});
