import { Git } from "../git/git.ts";
import { readSetting } from "../git/settings.ts";

/** What a hint tells its reader to type. As a project's package plangate is not on PATH, but the alias always works. */
export const commandName = async (git: Git): Promise<string> =>
  (await readSetting(git, "alias.plangate")).local ? "git plangate" : "plangate";
