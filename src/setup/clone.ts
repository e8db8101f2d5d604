import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { GateError } from "../errors.ts";
import { Git } from "../git/git.ts";
import { atRootIfAny } from "../git/layout.ts";
import { refuseOldGit } from "../git/version.ts";

/** The clone that is being set up. */
export interface Clone {
  /** Runs in `root`. */
  git: Git;
  root: string;
  /** The git directory that all work trees share. */
  gitDir: string;
  workTrees: string[];
}

export async function openClone(cwd: string): Promise<Clone> {
  refuseOldGit(await new Git(cwd).line(["version"]));
  const git = await atRootIfAny(new Git(cwd));
  if (!git)
    throw new GateError("This folder is not in a git repository, so there is nothing to set up. Run git init first.");
  const root = git.cwd;
  const [gitDir, listing] = await Promise.all([
    git.line(["rev-parse", "--git-common-dir"]),
    git.list(["worktree", "list", "--porcelain"]),
  ]);
  const listed = listing.flatMap((line) => /^worktree (.+)/.exec(line)?.[1] ?? []).map((folder) => resolve(folder));
  const workTrees = [...new Set([root, ...listed])].filter((folder) => existsSync(join(folder, ".git")));
  return { git, root, gitDir: resolve(root, gitDir), workTrees };
}
