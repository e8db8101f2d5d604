import { expect, test } from "@jest/globals";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { CLI, PROJECT, Repo } from "../support/repo.js";
import { LOG, plan, PLAN, REWRITTEN, STORE } from "../support/samples.js";

export const posixTest = process.platform === "win32" ? test.skip : test;

/** For a test that needs a program which npm does not bring. CI sets the variable, so that none is skipped there. */
export function testWith(program) {
  const isPresent = !spawnSync(program, ["--help"]).error;
  return isPresent || process.env.PLANGATE_TEST_TOOLS === "required" ? posixTest : test.skip;
}

export const manifest = (fields = {}) => `${JSON.stringify({ name: "shop", private: true, ...fields }, null, 2)}\n`;

/** Puts this package in node_modules, as a package manager would. */
export function link(repo) {
  fs.mkdirSync(repo.path("node_modules/.bin"), { recursive: true });
  fs.symlinkSync(PROJECT, repo.path("node_modules/plangate"), "junction");
  script(repo.path("node_modules/.bin/plangate"), `exec node '${CLI}' "$@"`);
  return repo;
}

export const nodeProject = (files = {}) =>
  link(Repo.with({ ...STORE, "package.json": manifest(), ".gitignore": "node_modules\n", ...files }));

export const plainProject = (files = {}) => Repo.with({ ...STORE, ...files });

export const PROJECTS = [
  ["a Node project", nodeProject],
  ["a project without package.json", plainProject],
];

export function script(file, body) {
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

export function succeeded(run) {
  if (run.code !== 0) throw new Error(`Exit code ${run.code}: ${run.text}`);
  return run;
}

export const init = (repo, ...flags) => succeeded(repo.cli(["init", ...flags])).text;

/** Runs `init` and commits what it wrote. */
export function adopt(repo, ...flags) {
  init(repo, ...flags);
  repo.commit();
  return repo;
}

export function expectBlocked(run) {
  expect(run.text).toContain("decisions-append-only");
  expect(run.code).not.toBe(0);
}

/** A good commit passes and a bad one is blocked, in the work tree at `cwd`. */
export function expectGate(repo, cwd = ".") {
  repo.write({ [join(cwd, PLAN)]: plan("Done") });
  succeeded(repo.tryGit(["commit", "-am", "good"], { cwd }));
  repo.write({ [join(cwd, LOG)]: REWRITTEN });
  expectBlocked(repo.tryGit(["commit", "-am", "bad"], { cwd }));
}

/** A shell line that leaves a trace, and the traces so far. */
export const trace = (word) => `echo ${word} >>"$HOME/trace"`;
export const traces = (repo) => (repo.has("../trace") ? repo.read("../trace").trimEnd().split("\n") : []);

/** Gives the repository a bare `origin` that has its main branch. */
export function addOrigin(repo) {
  const origin = new Repo({ home: repo.home, name: "origin.git", init: ["init", "-q", "--bare", "-b", "main"] });
  repo.git("remote", "add", "origin", origin.dir);
  repo.git("push", "-q", "-u", "--no-verify", "origin", "main");
}

/** An environment whose PATH has these programs and no others. */
export function withOnly(repo, ...programs) {
  const folder = join(repo.home, "few-programs");
  fs.mkdirSync(folder);
  for (const program of programs) {
    const found = process.env.PATH.split(delimiter).map((place) => join(place, program));
    fs.symlinkSync(found.find(fs.existsSync), join(folder, program));
  }
  return { env: { PATH: folder } };
}

/** Every file that set-up may touch, with its mode and content. */
export function snapshot(repo, folder = ".") {
  return fs.readdirSync(repo.path(folder)).flatMap((name) => {
    const path = join(folder, name);
    if (name === "node_modules" || (folder === ".git" && !/^(config|hooks|plangate)/.test(name))) return [];
    const stats = fs.lstatSync(repo.path(path));
    if (stats.isDirectory()) return [path, ...snapshot(repo, path)];
    return [[path, stats.mode, stats.isSymbolicLink() ? fs.readlinkSync(repo.path(path)) : repo.read(path)]];
  });
}
