import { closeSync, lstatSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";
import { join, resolve } from "node:path";
import { TYPES } from "../config/registry.ts";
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
import { Git } from "../git/git.ts";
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

/** `git` stands at the root. */
export async function listWorkTree(git: Git): Promise<{ visible: string[]; ignored: string[] }> {
  const [visible, ignored] = await Promise.all([
    git.list(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]),
    git.list(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]),
  ]);
  const seen = new Set(visible);
  return {
    visible: [...seen],
    ignored: [...new Set(ignored.flatMap((path) => [...plansWithin(git.cwd, path)]))].filter((path) => !seen.has(path)),
  };
}
