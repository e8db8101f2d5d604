// What the hook remembers: a file in the git directory for each session and work tree.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { writeAtomically } from "../atomic-write.ts";
import { errorCode } from "../errors.ts";
import { readIfPresent } from "../files.ts";
import { agentsFolder } from "../git/folders.ts";
import type { Baseline } from "./baseline.ts";

const MOST_KEPT = 30;
const LONGEST_KEPT_MS = 7 * 24 * 3600 * 1000;

export interface Session {
  /** The file's name, and what `fix --session` takes. */
  id: string;
  root: string;
  baseline: Baseline;
  /**
   * How the baseline came about: at the session's `start` or a prompt; for a work tree that it `entered` later; or for
   * settings that send no such event, `on stopping`.
   */
  origin: "start" | "entered" | "on stopping";
  /** `unresolved`: it stopped with errors left. */
  phase: "idle" | "working" | "sent back" | "unresolved";
  /** The fingerprints of the findings that it has heard of, and that still stand. */
  told: string[];
}

const digest = (text: string): string => createHash("sha256").update(text).digest("hex");
const prefixOf = (session: string): string => `${digest(session).slice(0, 10)}-`;
export const sessionId = (session: string, root: string): string => prefixOf(session) + digest(root).slice(0, 6);
const isSessionId = (name: string): boolean => /^[0-9a-f]{10}-[0-9a-f]{6}$/.test(name);

function namesKept(root: string): string[] {
  const folder = agentsFolder(root);
  return statSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder) : [];
}

/** `root` is any work tree of the clone. A damaged file counts as none. */
export function loadSession(root: string, id: string): Session | undefined {
  const bytes = isSessionId(id) ? readIfPresent(join(agentsFolder(root), id)) : undefined;
  try {
    return bytes && (JSON.parse(gunzipSync(bytes).toString()) as Session);
  } catch {
    return undefined;
  }
}

/** One for each work tree that the agent's session has worked in. */
export const loadSessions = (root: string, session: string): Session[] =>
  namesKept(root).flatMap((name) => (name.startsWith(prefixOf(session)) ? (loadSession(root, name) ?? []) : []));

function keep(root: string, name: string, content: string | Buffer): void {
  const folder = agentsFolder(root);
  mkdirSync(folder, { recursive: true });
  // It holds copies of private plans.
  writeAtomically(join(folder, name), content, 0o600);
}

export const saveSession = (session: Session): void =>
  keep(session.root, session.id, gzipSync(JSON.stringify(session), { level: 1 }));

export const forget = (root: string, name: string): void => rmSync(join(agentsFolder(root), name), { force: true });

/** Not every agent says when a session ends. */
export function forgetOldSessions(root: string): void {
  const folder = agentsFolder(root);
  const ages = namesKept(root)
    .map((name) => ({
      name,
      age: Date.now() - (statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0),
    }))
    .sort((a, b) => a.age - b.age);
  for (const { name } of ages.filter(({ age }, rank) => rank >= MOST_KEPT || age > LONGEST_KEPT_MS)) forget(root, name);
  // All that 1.0.0 kept.
  rmSync(join(dirname(folder), "plangate-reported"), { force: true });
}

const failureMark = (session: string): string => `${prefixOf(session)}failed`;

/** Whether the person is yet to hear that the hook fails. Where nothing can be written, they hear it each time. */
export function isFirstFailure(root: string, session: string): boolean {
  try {
    if (namesKept(root).includes(failureMark(session))) return false;
    keep(root, failureMark(session), "");
  } catch (error) {
    if (!errorCode(error)) throw error;
  }
  return true;
}

export const forgetFailure = (root: string, session: string): void => forget(root, failureMark(session));
