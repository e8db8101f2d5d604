import { setTimeout as sleep } from "node:timers/promises";
import { GateError } from "../errors.ts";
import { FETCH_OBJECTS, Git, GitFailure } from "./git.ts";
import { revList } from "./history.ts";
import { listRemoteBranches } from "./remote.ts";
import type { Branch } from "./trunks.ts";

export interface Origin {
  url: string;
  /** The value of the HTTP header. */
  authorization: string;
  /** The id of any of its commits. Its length tells which hash the remote uses. */
  anyCommit: string;
}

const REMOTE = "origin";
const FETCH = [...FETCH_OBJECTS, "--stdin"];
const NEGOTIATION = "fetch.negotiationAlgorithm";
const RETRY_PAUSE_MS = 1000;

/** How git reaches a server is the machine's to say. Any other variable could point it at another repository. */
const isInherited = (name: string): boolean =>
  !/^(GIT|INPUT)_/.test(name) ||
  /^GIT_(SSL_|PROXY_SSL_|HTTP_|EXEC_PATH$|NO_LAZY_FETCH$|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$)/.test(name);

/** Settings travel in the environment, which keeps the credential out of every argument list and file. */
function gitOptions({ url, authorization }: Origin): { env: Record<string, string>; allowConfig: string[] } {
  const settings: [key: string, value: string][] = [
    [`remote.${REMOTE}.url`, url],
    // An empty value drops what the machine's own configuration has.
    [`http.${url}.extraheader`, ""],
    [`http.${url}.extraheader`, `Authorization: ${authorization}`],
    ["credential.helper", ""],
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", "120"],
    ["safe.bareRepository", "all"],
    ["maintenance.auto", "false"],
    ["gc.auto", "0"],
  ];
  const env: Record<string, string> = { GIT_TERMINAL_PROMPT: "0", GIT_CONFIG_COUNT: String(settings.length) };
  for (const [name, value = ""] of Object.entries(process.env)) if (isInherited(name)) env[name] = value;
  settings.forEach(([key, value], index) => {
    env[`GIT_CONFIG_KEY_${index}`] = key;
    env[`GIT_CONFIG_VALUE_${index}`] = value;
  });
  return { env, allowConfig: [...settings.map(([key]) => key), NEGOTIATION] };
}

async function overNetwork<T>(request: () => Promise<T>): Promise<T> {
  try {
    return await request().catch(() => sleep(RETRY_PAUSE_MS).then(request));
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    throw new GateError(
      `The commits could not be fetched. ${error.message} The token needs "contents: read", and the commits must still exist.`,
    );
  }
}

/**
 * A bare repository with whole history and no trees, since a shallow history can give a wrong merge base with no
 * error. Trees and files are fetched just before they are read, each lot in one request.
 */
export class ScratchClone {
  readonly git: Git;
  readonly #fetches = new Map<string, Promise<unknown>>();

  private constructor(folder: string, origin: Origin) {
    this.git = new Git(folder, {
      ...gitOptions(origin),
      prefetch: { treesOf: (commits) => this.#fetchTrees(commits), blobs: (ids) => this.#fetchObjects(ids) },
    });
  }

  /** `folder` is empty, and the caller's to remove. */
  static async create(folder: string, origin: Origin): Promise<ScratchClone> {
    const clone = new ScratchClone(folder, origin);
    const hash = origin.anyCommit.length === 64 ? "sha256" : "sha1";
    await clone.git.text(["init", "--bare", "--quiet", `--object-format=${hash}`]);
    return clone;
  }

  listBranches(): Promise<Branch[]> {
    return overNetwork(() => listRemoteBranches(this.git, REMOTE));
  }

  /** Each gets a ref, so that the next fetch leaves out the history that they share. */
  fetchCommits(ids: string[]): Promise<void> {
    const refspecs = ids.map((id) => `${id}:refs/fetched/${id}`);
    return this.#fetch([...FETCH, "--filter=tree:0"], refspecs);
  }

  async #fetchTrees(commits: string[]): Promise<void> {
    const lines = await revList(this.git, ["--no-walk", "--format=%T"], commits);
    await this.#fetchObjects(lines.filter((line) => !line.startsWith("commit ")));
  }

  /** Offered our commits, the server would take it that we have their trees and files too. */
  #fetchObjects(ids: string[]): Promise<void> {
    return this.#fetch(["-c", `${NEGOTIATION}=noop`, ...FETCH, "--filter=blob:none"], ids);
  }

  async #fetch(command: string[], wants: string[]): Promise<void> {
    const fresh = [...new Set(wants)].filter((want) => !this.#fetches.has(want));
    if (fresh.length) {
      const request = overNetwork(() => this.git.text([...command, REMOTE], `${fresh.join("\n")}\n`));
      for (const want of fresh) this.#fetches.set(want, request);
    }
    await Promise.all(new Set(wants.flatMap((want) => this.#fetches.get(want) ?? [])));
  }
}
