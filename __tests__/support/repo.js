import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(PROJECT, "dist/plangate.cjs");

const scratchFolders = [];

export function scratchFolder() {
  scratchFolders.push(fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), "plangate-test-"))));
  return scratchFolders.at(-1);
}

export function removeScratchFolders() {
  for (const folder of scratchFolders.splice(0)) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** A real repository with a home folder of its own, so that nobody's git settings reach it. */
export class Repo {
  constructor({ home = scratchFolder(), name = "repo", init = ["init", "-q", "-b", "main"] } = {}) {
    this.home = home;
    this.dir = join(home, name);
    this.env = {
      PATH: process.env.PATH,
      SystemRoot: process.env.SystemRoot,
      HOME: home,
      USERPROFILE: home,
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_EDITOR: "true",
      GIT_AUTHOR_NAME: "Test",
      GIT_AUTHOR_EMAIL: "test@example.com",
      GIT_COMMITTER_NAME: "Test",
      GIT_COMMITTER_EMAIL: "test@example.com",
    };
    fs.mkdirSync(this.dir, { recursive: true });
    this.git(...init);
  }

  /** A repository whose first commit holds `files`. */
  static with(files) {
    const repo = new Repo();
    repo.commit(files);
    return repo;
  }

  clone(name, ...flags) {
    return new Repo({ home: this.home, name, init: ["clone", "-q", ...flags, `file://${this.dir}`, "."] });
  }

  run(command, args, { cwd = ".", env, input } = {}) {
    const options = { cwd: resolve(this.dir, cwd), env: { ...this.env, ...env }, input, encoding: "utf8" };
    const { status, stdout, stderr, error } = spawnSync(command, args, {
      ...options,
      maxBuffer: 2 ** 28,
      timeout: 100_000,
    });
    if (error && error.code !== "EPIPE") throw error;
    return { code: status, stdout, stderr, text: stdout + stderr };
  }

  tryGit(args, options) {
    return this.run("git", args, options);
  }

  git(...args) {
    const { code, stdout, text } = this.tryGit(args);
    if (code !== 0) throw new Error(`git ${args.join(" ")}: ${text}`);
    return stdout;
  }

  cli(args, options) {
    return this.run(process.execPath, [CLI, ...args], options);
  }

  /** Runs `check` and returns its exit code with the JSON report. */
  check(args = [], options = {}) {
    const { code, stdout, text } = this.cli(["check", "--format", "json", ...args], options);
    if (code > 1) throw new Error(`check could not judge: ${text}`);
    return { code, ...JSON.parse(stdout) };
  }

  path(path) {
    return join(this.dir, path);
  }

  /** `null` deletes the file. */
  write(files) {
    for (const [path, content] of Object.entries(files)) {
      fs.mkdirSync(dirname(this.path(path)), { recursive: true });
      if (content === null) fs.rmSync(this.path(path));
      else fs.writeFileSync(this.path(path), content);
    }
  }

  read(path) {
    return fs.readFileSync(this.path(path), "utf8");
  }

  has(path) {
    return fs.existsSync(this.path(path));
  }

  stage(files = {}) {
    this.write(files);
    this.git("add", "-A");
  }

  /** Commits past any hook and returns the commit's id. */
  commit(files = {}, message = "change") {
    this.stage(files);
    this.git("commit", "-q", "--no-verify", "--allow-empty", "-m", message);
    return this.git("rev-parse", "HEAD").trim();
  }

  /** Writes a plain git hook that calls the built CLI, or runs `script`. */
  hook(name, script = `exec node '${CLI}' hook ${name} "$@"`) {
    fs.writeFileSync(this.path(`.git/hooks/${name}`), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
}

/** A commit of this project's files as they are now: the checkout may have changes, or be no repository at all. */
export function copyOfProject() {
  const copy = new Repo();
  const isSource = (path) => !/^[/\\]?(\.git|node_modules|reports)$/.test(path.slice(PROJECT.length));
  fs.cpSync(PROJECT, copy.dir, { recursive: true, filter: isSource });
  copy.commit();
  return copy;
}
