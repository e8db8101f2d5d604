import { closeSync, lstatSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadConfig } from "../config/load.ts";
import { TYPES } from "../config/registry.ts";
import type { Config } from "../core/config.ts";
import { Doc } from "../core/doc.ts";
import type { FileType } from "../core/format.ts";
import {
  isBinary,
  SAMPLE_SIZE,
  SIZE_LIMIT,
  WORTH_SAMPLING,
  type Content,
  type FileReader,
  type FileRef,
} from "../core/source.ts";
import { isAbsent, readIfPresent } from "../files.ts";
import type { Git } from "../git/git.ts";
import { listIgnored, listIgnoredIn } from "../git/ignored.ts";
import { expandBraces, globsToRegex } from "../text/globs.ts";
import { isMarkdown } from "../text/paths.ts";

export interface DiskFile extends FileRef {
  size: number;
}

/** Nothing, where no file is. */
export function diskFile(root: string, path: string): DiskFile | undefined {
  try {
    const stats = lstatSync(resolve(root, path));
    return stats.isFile() || stats.isSymbolicLink()
      ? { path, type: stats.isFile() ? "file" : "symlink", size: stats.size }
      : undefined;
  } catch (error) {
    if (isAbsent(error)) return undefined;
    throw error;
  }
}

export function readDiskFile(root: string, file: FileRef | DiskFile): Content {
  const absolute = resolve(root, file.path);
  const { size } = "size" in file ? file : lstatSync(absolute);
  const whole = (): Content => ({ bytes: readFileSync(absolute), size });
  if (size <= (isMarkdown(file.path) ? SIZE_LIMIT : WORTH_SAMPLING)) return whole();
  const bytes = Buffer.alloc(SAMPLE_SIZE);
  const descriptor = openSync(absolute, "r");
  readSync(descriptor, bytes);
  closeSync(descriptor);
  return size > SIZE_LIMIT || isBinary(bytes) ? { bytes, size } : whole();
}

export const filesOnDisk =
  (root: string): FileReader =>
  (paths) => {
    const files = new Map<string, Buffer>();
    for (const path of paths) {
      const bytes = readIfPresent(join(root, path));
      if (bytes) files.set(path, bytes);
    }
    return Promise.resolve(files);
  };

/** With a broken configuration the defaults stand in. */
export const configOnDisk = async (root: string): Promise<Config> => (await loadConfig(filesOnDisk(root))).config;

/** Whether any of `types` claims the file. */
export const isClaimedOnDisk = (root: string, file: FileRef, types: FileType[], config: Config): boolean =>
  types.some(
    (type) => new Doc(type, file, file.type === "file" ? readDiskFile(root, file) : undefined, config).isClaimed,
  );

/** The places where plans live even when git ignores them. Other ignored folders, such as node_modules, are not entered. */
const PLAN_HOMES = TYPES.flatMap(({ paths }) => (paths.evenIfGitIgnored ? paths.globs : []));
const PLAN_HOME = globsToRegex(PLAN_HOMES);

// `**/docs/plans/**` → `**/docs/`, `**/docs/plans/`
const foldersOnTheWay = (glob: string): string[] =>
  [...glob.matchAll(/(?<!\*\*)\//g)].map(({ index }) => glob.slice(0, index + 1));
const ABOVE_PLAN_HOME = globsToRegex(PLAN_HOMES.flatMap(expandBraces).flatMap(foldersOnTheWay));

function* plansWithin(root: string, path: string): Generator<string> {
  if (!path.endsWith("/")) {
    if (PLAN_HOME.test(path)) yield path;
  } else if (PLAN_HOME.test(path) || ABOVE_PLAN_HOME.test(path)) {
    for (const entry of readdirSync(join(root, path), { withFileTypes: true })) {
      yield* plansWithin(root, `${path}${entry.name}${entry.isDirectory() ? "/" : ""}`);
    }
  }
}

/** The files that git ignores among those that the configuration adds to the plans' homes. */
async function ignoredInAddedHomes(git: Git, config: Config): Promise<string[]> {
  const options = config.types.flatMap(({ paths }) => (paths.evenIfGitIgnored ? (paths.option ?? []) : []));
  const added = [...new Set(options)].map((option) => config.option(option));
  // `teams/*/plans` → `teams/`. A glob that starts with a wildcard would have git walk through node_modules.
  const folders = added
    .flatMap(({ globs }) => globs)
    .flatMap((glob) => /^(?:[^*?[{(!\\/]+(?:\/|$))+/.exec(glob)?.[0] ?? [])
    .filter((folder) => !folder.split("/").includes(".."));
  return (await listIgnoredIn(git, folders)).filter((path) => added.some(({ matches }) => matches(path)));
}

/** The files that git sees, and those that it ignores where plans live. `git` stands at the root. */
export async function listWorkTree(git: Git, config: Config): Promise<{ visible: string[]; ignored: string[] }> {
  const [visible, ignored, inAddedHomes] = await Promise.all([
    git.list(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]),
    listIgnored(git),
    ignoredInAddedHomes(git, config),
  ]);
  const seen = new Set(visible);
  const inHomes = ignored.flatMap((path) => [...plansWithin(git.cwd, path)]).concat(inAddedHomes);
  return { visible: [...seen], ignored: [...new Set(inHomes)].filter((path) => !seen.has(path)) };
}
