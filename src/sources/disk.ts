import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { DEFAULT_CONFIG } from "../config/config.ts";
import { loadDocs } from "../core/changes.ts";
import { CONFIG_FILES, type Config } from "../core/config.ts";
import type { Doc } from "../core/doc.ts";
import { classify, guessType } from "../core/paths.ts";
import type { FileRef, Source } from "../core/source.ts";
import { GateError } from "../errors.ts";
import { realPath, toSlashes } from "../files.ts";
import type { Git } from "../git/git.ts";
import { findCommit } from "../git/history.ts";
import { filesAt, listFiles } from "../git/trees.ts";
import { configOnDisk, diskFile, filesOnDisk, isClaimedOnDisk, listWorkTree, readDiskFile } from "./work-tree-files.ts";

/** A file's path from `root`, if it is inside. The file itself may be a link. */
function pathWithin(root: string, file: string): string | undefined {
  const path = toSlashes(relative(realPath(root), join(realPath(dirname(file)), basename(file))));
  return path.startsWith("../") || isAbsolute(path) ? undefined : path;
}

const gatedAmong = (root: string, paths: string[], config: Config): FileRef[] =>
  paths.flatMap((path) => (classify(path, config).length ? (diskFile(root, path) ?? []) : []));

async function gatedOnDisk(git: Git, config: Config): Promise<FileRef[]> {
  const { visible, ignored } = await listWorkTree(git, config);
  return gatedAmong(git.cwd, visible.concat(ignored), config);
}

function diskSource(root: string, git: Git | undefined, files: FileRef[], listAll: Source["listFiles"]): Source {
  return {
    parents: [files.map((after) => ({ after }))],
    hasPast: false,
    read: (wanted) => Promise.resolve(wanted.map((file) => readDiskFile(root, file))),
    ownFiles: filesOnDisk(root),
    listFiles: listAll,
    commits: () => Promise.resolve("folded"),
    async committedLogs(paths, config) {
      const head = git && (await findCommit(git, "HEAD"));
      if (!git || !head) return new Map();
      const gone = (await listFiles(git, head))
        .map(({ path }) => path)
        .filter((path) => classify(path, config).some(({ log }) => log) && !diskFile(root, path));
      return filesAt(git, head)(paths.concat(gone));
    },
  };
}

/** Every gated file on disk, git-ignored plans too. `git` stands at the root. */
export async function allFilesSource(git: Git): Promise<Source> {
  const files = await gatedOnDisk(git, await configOnDisk(git.cwd));
  return diskSource(git.cwd, git, files, () => Promise.resolve(files));
}

/** The files that a user named. `git` stands at the root, or is absent outside a repository. */
export async function namedFilesSource(git: Git | undefined, cwd: string, names: string[]): Promise<Source> {
  const root = git?.cwd ?? cwd;
  const config = await configOnDisk(root);
  const files = new Map<string, FileRef>();
  const guessed: FileRef[] = [];
  for (const name of names) {
    const absolute = resolve(cwd, name);
    const inside = git && pathWithin(root, absolute);
    const path = inside ?? toSlashes(root === cwd ? name : absolute);
    const file = diskFile(root, path);
    if (!file)
      throw new GateError(`${name} is not a file. Name plans, logs or skills, or use --all for a whole repository.`);
    if (CONFIG_FILES.includes(path) || (inside && config.isIgnored(path))) continue;
    files.set(path, file);
    const types = classify(path, config);
    const byPlace = types.length || inside ? types : classify(toSlashes(absolute), DEFAULT_CONFIG);
    if (!types.length && byPlace.length) file.types = byPlace;
    if (!byPlace.length) guessed.push(file);
    // A file that the types of its path do not claim may still be known by its name.
    const guess = guessType(path, config);
    const mayBeUnclaimed = byPlace.every((type) => "claims" in type) && guess && !guess.claims;
    if (guess && (!byPlace.length || (mayBeUnclaimed && !isClaimedOnDisk(root, file, byPlace, config))))
      file.types = [guess];
  }
  const source = diskSource(root, git, [...files.values()], async () =>
    git ? gatedOnDisk(git, config) : [...files.values()],
  );
  const stranger = (await loadDocs(guessed, source, config)).find((doc) => !doc.isClaimed);
  if (stranger) {
    throw new GateError(
      `${stranger.path} is not a plan, a decision log or a skill, by its path, its name or its header. If it is one, add it under "paths" in .plangate.yml.`,
    );
  }
  return source;
}

/** Every file at a gated path on disk, claimed or not, and the paths that git ignores. `git` stands at the root. */
export async function docsOnDisk(git: Git, config: Config): Promise<{ docs: Doc[]; ignored: Set<string> }> {
  const { visible, ignored } = await listWorkTree(git, config);
  const files = gatedAmong(git.cwd, visible.concat(ignored), config);
  const source = diskSource(git.cwd, git, [], () => Promise.resolve([]));
  return { docs: await loadDocs(files, source, config), ignored: new Set(ignored) };
}
