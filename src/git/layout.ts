import { resolve } from "node:path";
import { Git, GitFailure, NOT_A_REPOSITORY } from "./git.ts";

const workTreeRoot = async (git: Git): Promise<string> => resolve(await git.line(["rev-parse", "--show-toplevel"]));

/** Where git keeps `name` for this work tree, such as `MERGE_HEAD`. */
export const gitPath = async (git: Git, name: string): Promise<string> =>
  resolve(git.cwd, await git.line(["rev-parse", "--git-path", name]));

export const atRoot = async (git: Git): Promise<Git> => new Git(await workTreeRoot(git), git.options);

/** Nothing, outside a repository. */
export async function atRootIfAny(git: Git): Promise<Git | undefined> {
  try {
    return await atRoot(git);
  } catch (error) {
    if (error instanceof GitFailure && error.message === NOT_A_REPOSITORY) return undefined;
    throw error;
  }
}
