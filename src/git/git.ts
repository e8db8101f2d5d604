import type { Content } from "../core/source.ts";
import { GateError } from "../errors.ts";
import { refuseOldGit } from "./version.ts";

export const USAGE_ERROR = 129;

/** Gets objects, and has no other effect: no tags, no FETCH_HEAD, no submodules and no clean-up. */
export const FETCH_OBJECTS = [
  "fetch",
  "--quiet",
  "--no-tags",
  "--no-write-fetch-head",
  "--no-recurse-submodules",
  "--no-auto-gc",
];

export interface GitOptions {
  /** Replaces the process's environment. */
  env?: Record<string, string>;
  /** The settings that these commands may write; simple-git refuses sensitive ones otherwise. */
  allowConfig?: string[];
  /** Gets what git and its hooks say on standard error, as it arrives. */
  onStderr?: (chunk: Buffer) => void;
  /** By name, objects that have been read already, or found missing. */
  objects?: Map<string, (Content & { id: string }) | undefined>;
  /** For a partial clone: gets objects in one request before they are read, where git would get them one by one. */
  prefetch?: { treesOf(commits: string[]): Promise<void>; blobs(ids: string[]): Promise<void> };
}

export class GitFailure extends GateError {
  constructor(
    readonly exitCode: number | null,
    message: string,
  ) {
    super(message);
  }
}

/** The first argument that is no option or setting, such as `diff`. */
const commandOf = (args: string[]): string => args.find((arg) => /^[a-z][a-z-]*$/.test(arg)) ?? "";

/** Such a command gets the user's own environment, so what it prints may be in any language, or a hook's. */
const runsHooks = (args: string[]): boolean => commandOf(args) === "commit";

/** Messages in English, since some are matched, and objects as a push would send them, not as `refs/replace` shows them. */
const FOR_READING = { LC_ALL: "C", GIT_NO_REPLACE_OBJECTS: "1" };

function environmentFor(args: string[], inherited: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  // Editors' pathspec modes would change the meaning of ours.
  const kept = Object.entries(inherited).filter(([name]) => !name.endsWith("_PATHSPECS"));
  return { ...Object.fromEntries(kept), ...(!runsHooks(args) && FOR_READING) };
}

/** The one place that starts git. */
export class Git {
  constructor(
    readonly cwd: string,
    readonly options: GitOptions = {},
  ) {}

  /** Hands over git's output as it arrives, and keeps none of it. */
  async stream(args: string[], onChunk: (chunk: Buffer) => void, input?: string | Buffer): Promise<void> {
    // The usual commit comes with all that it needs, and is spared the time that this takes to load.
    const { simpleGit } = await import("simple-git");
    const env = environmentFor(args, this.options.env ?? process.env);
    const inheritedKeys = Object.keys(env).flatMap((name) => (name.startsWith("GIT_CONFIG_KEY_") && env[name]) || []);
    let failure: GitFailure | undefined;
    const git = simpleGit({
      baseDir: this.cwd,
      // Through the environment git tells a hook which index to read, and what the user has set with `git -c`.
      allowEnvironment: Object.keys(env),
      allowConfig: [...(this.options.allowConfig ?? []), ...inheritedKeys],
      unsafe: { allowUnsafeConfigEnvCount: true, allowAbbreviatedOptions: runsHooks(args) },
      completion: { onClose: true, onExit: false },
      input: () => input,
      // simple-git takes a killed git, or one that fails in silence, for a success.
      errors(error, { exitCode, stdErr }) {
        if (exitCode !== 0) failure = explain(args, exitCode, Buffer.concat(stdErr).toString());
        return failure ? undefined : error;
      },
    }).outputHandler((_command, stdout, stderr) => {
      stdout.removeAllListeners("data").on("data", onChunk);
      if (this.options.onStderr) stderr.on("data", this.options.onStderr);
      // simple-git waits 50 ms after a command that printed nothing.
      queueMicrotask(() => stderr.emit("data", Buffer.alloc(0)));
    });
    await git.env(env).raw(args);
    // An option that git does not know shows an old git, at no cost to a run that works.
    if (failure?.exitCode === USAGE_ERROR && args[0] !== "version") refuseOldGit(await this.line(["version"]));
    if (failure) throw failure;
  }

  async text(args: string[], input?: string | Buffer): Promise<string> {
    const chunks: Buffer[] = [];
    await this.stream(args, (chunk) => chunks.push(chunk), input);
    return Buffer.concat(chunks).toString();
  }

  /** The output's records: lines, or what `-z` separates. */
  async list(args: string[], input?: string): Promise<string[]> {
    return (await this.text(args, input)).split(args.includes("-z") ? "\0" : "\n").filter(Boolean);
  }

  async line(args: string[], input?: string | Buffer): Promise<string> {
    return (await this.text(args, input)).replace(/\n$/, "");
  }

  /** For commands that answer "no" with exit code 1. */
  async ask(args: string[]): Promise<string | undefined> {
    try {
      return await this.line(args);
    } catch (error) {
      if (error instanceof GitFailure && error.exitCode === 1) return undefined;
      throw error;
    }
  }
}

export const NOT_A_REPOSITORY =
  "This folder is not in a git repository. Run plangate in one, or name files: plangate check FILE.";

function explain(args: string[], exitCode: number | null, stderr: string): GitFailure {
  const command = `git ${commandOf(args)}`;
  const fail = (message: string): GitFailure => new GitFailure(exitCode, message);
  if (exitCode === null) return fail(`${command} was killed before it finished. Try again.`);
  if (stderr.includes("spawn git ENOENT")) return fail("git was not found. Install it, or add it to PATH.");
  if (!runsHooks(args) && /not a git repository/i.test(stderr)) return fail(NOT_A_REPOSITORY);
  const lines = stderr.split(/[\r\n]+/).filter(Boolean);
  const cause = (lines.find((line) => /^(fatal|error):/.test(line)) ?? lines[0] ?? `exit code ${exitCode}`).replace(
    /^\w+: |\.$/g,
    "",
  );
  if (stderr.includes(".lock'"))
    return fail(`${command} failed: ${cause}. Let the other git process finish, or remove the lock.`);
  return fail(`${command} failed: ${cause}. Fix that and try again.`);
}
