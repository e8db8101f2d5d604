import { resolve } from "node:path";
import type { Git } from "./git.ts";

export const workTreeRoot = async (git: Git): Promise<string> =>
  resolve(await git.line(["rev-parse", "--show-toplevel"]));

/** Where git keeps `name` for this work tree, such as `MERGE_HEAD`. */
export const gitPath = async (git: Git, name: string): Promise<string> =>
  resolve(git.cwd, await git.line(["rev-parse", "--git-path", name]));
