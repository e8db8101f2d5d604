// A repository's folders, found without running git: for a hook that must be quick, or must work when git does not.
import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { readIfPresent } from "../files.ts";

export function repositoryAbove(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryAbove(dirname(folder));
}

const readPath = (file: string): string => readIfPresent(file)?.toString().trimEnd() ?? "";

/** The git directory that all work trees share. In a linked one, `.git` is a file that leads there. */
function commonGitDir(root: string): string {
  const dotGit = join(root, ".git");
  if (statSync(dotGit).isDirectory()) return dotGit;
  const own = resolve(root, readPath(dotGit).replace("gitdir: ", ""));
  return resolve(own, readPath(join(own, "commondir")));
}

/** Where the agents' hook keeps what it must remember. */
export const agentsFolder = (root: string): string => join(commonGitDir(root), "plangate-agents");
