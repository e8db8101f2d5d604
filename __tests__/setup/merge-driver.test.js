import { expect, test } from "@jest/globals";
import * as fs from "node:fs";
import { entry, log, LOG } from "../support/samples.js";
import { adopt, plainProject, posixTest, succeeded, withOnly } from "./support.js";

function diverged(ours = log(1, 2, 3), theirs = log(1, 2, 4)) {
  const repo = adopt(plainProject());
  repo.git("switch", "-q", "-c", "topic");
  repo.commit({ [LOG]: theirs });
  repo.git("switch", "-q", "main");
  repo.commit({ [LOG]: ours });
  return repo;
}

function expectOneConflict(repo, options, words = ["Answer 3", "Answer 4"]) {
  expect(repo.tryGit(["merge", "topic"], options).code).toBe(1);
  expect(repo.read(LOG).match(/^(<{7}|>{7})/gm)).toEqual(["<<<<<<<", ">>>>>>>"]);
  for (const word of words) expect(repo.read(LOG)).toContain(word);
}

test.each(["merge", "rebase", "cherry-pick"])("two appends %s with no conflict", (command) => {
  const repo = diverged();
  succeeded(repo.tryGit([command, "topic"]));
  expect([log(1, 2, 3, 4), log(1, 2, 4, 3)]).toContain(repo.read(LOG));
});

test("a real disagreement is one ordinary conflict", () => {
  expectOneConflict(diverged(log(entry(1, "Left"), 2), log(entry(1, "Right"), 2)), {}, ["Left", "Right"]);
});

posixTest("without Node, the conflict has markers and both sides", () => {
  const repo = diverged();
  expectOneConflict(repo, withOnly(repo, "git", "sh"));
});

test("without the copy, the conflict has markers and both sides", () => {
  const repo = diverged();
  fs.rmSync(repo.path(".git/plangate"), { recursive: true });
  expectOneConflict(repo);
});

test("a binary file in a folder of logs is one ordinary conflict", () => {
  const PICTURE = "journal/sketch.png";
  const repo = adopt(plainProject({ ".plangate.yml": "paths: { logs: [journal] }\n", [PICTURE]: "base\0" }));
  repo.git("switch", "-q", "-c", "topic");
  repo.commit({ [PICTURE]: "theirs\0" });
  repo.git("switch", "-q", "main");
  repo.commit({ [PICTURE]: "ours\0" });
  expect(repo.tryGit(["merge", "topic"]).code).toBe(1);
  expect([repo.git("status", "--porcelain"), repo.read(PICTURE)]).toEqual([`UU ${PICTURE}\n`, "ours\0"]);
});
