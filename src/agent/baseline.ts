// How things stood when the agent was set to work, as far as git will not remember it.
import { isUtf8 } from "node:buffer";
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { loadConfig } from "../config/load.ts";
import type { Config } from "../core/config.ts";
import { classify } from "../core/paths.ts";
import { pathOf, type FileRef } from "../core/source.ts";
import type { Git } from "../git/git.ts";
import { guessMoves, isNewWork, listMoves, type Move } from "../git/reflog.ts";
import { readHead } from "../sources/head.ts";
import { diskFile, listWorkTree, readDiskFile } from "../sources/work-tree-files.ts";
import { listUncommitted } from "../sources/work-tree.ts";

const MOST_MOVES = 1000;

export interface SavedFile {
  path: string;
  isIgnored: boolean;
  /** Changes with any write. None for a file that had been deleted. */
  stamp?: string;
  /** None for what is not text. */
  text?: string;
}

export interface Baseline {
  /** In milliseconds. */
  time: number;
  head?: string;
  /** The newest entry of HEAD's reflog. */
  lastMove?: Move;
  /** The gated files that differed from HEAD, or that git ignores. */
  files: SavedFile[];
}

export function stampOf(root: string, path: string): string | undefined {
  if (!diskFile(root, path)) return undefined;
  const { size, ino, ctimeMs } = lstatSync(join(root, path));
  return `${size} ${ino} ${ctimeMs}`;
}

function save(root: string, path: string, isIgnored: boolean): SavedFile {
  const file = diskFile(root, path);
  const content = file?.type === "file" ? readDiskFile(root, file) : undefined;
  const isText = content && content.bytes.length === content.size && isUtf8(content.bytes);
  return { path, isIgnored, stamp: stampOf(root, path), text: isText ? content.bytes.toString() : undefined };
}

export const savedVersion = ({ path, text }: SavedFile): FileRef | undefined =>
  text === undefined ? undefined : { path, type: "file", bytes: Buffer.from(text) };

export const gatedIgnoredFiles = async (git: Git, config: Config): Promise<string[]> =>
  (await listWorkTree(git, config)).ignored.filter((path) => classify(path, config).length);

export async function takeBaseline(git: Git): Promise<Baseline> {
  const time = Date.now();
  const head = await readHead(git);
  const { config } = await loadConfig(head.files);
  const [uncommitted, ignored, [lastMove]] = await Promise.all([
    listUncommitted(git, head.id),
    gatedIgnoredFiles(git, config),
    head.id ? listMoves(git, 1) : [],
  ]);
  const changed = uncommitted.map(pathOf).filter((path) => classify(path, config).length);
  const files = [
    ...changed.map((path) => save(git.cwd, path, false)),
    ...ignored.map((path) => save(git.cwd, path, true)),
  ];
  return { time, head: head.id, lastMove, files };
}

/** For a work tree that is first seen when the agent stops: what was written there after `time` is the agent's. */
export async function baselineInHindsight(git: Git, time: number): Promise<Baseline> {
  const { head, files } = await takeBaseline(git);
  const isOlder = ({ path, stamp }: SavedFile): boolean => !!stamp && lstatSync(join(git.cwd, path)).ctimeMs < time;
  const moves = head ? await listMoves(git, MOST_MOVES) : [];
  const lastMove = moves.find((move) => move.time < Math.floor(time / 1000)) ?? moves.at(-1);
  return { time, head: lastMove?.id ?? head, lastMove, files: files.filter(isOlder) };
}

/** The commits that were made in this work tree since the baseline, oldest first. HEAD must exist. */
export async function commitsSince(git: Git, { time, head, lastMove }: Baseline): Promise<Move[]> {
  const logged = await listMoves(git, MOST_MOVES);
  const moves = logged.length ? logged : await guessMoves(git, MOST_MOVES, head);
  const end = moves.findIndex((move) => JSON.stringify(move) === JSON.stringify(lastMove));
  const recent = end < 0 ? moves.filter((move) => move.time >= Math.floor(time / 1000)) : moves.slice(0, end);
  // A move that has no name, such as `git worktree add` logs, may lead to a commit that was there before.
  return recent.filter((move) => isNewWork(move) && move.id !== head).reverse();
}
