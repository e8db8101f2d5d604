import { Git } from "../git/git.ts";
import { findCommit } from "../git/history.ts";
import { readSetting } from "../git/settings.ts";
import { GIT_ALIAS, mapCommands, shellWord, spell } from "../report/commands.ts";

/** What a hint tells its reader to type. */
export const commandName = async (git: Git): Promise<string> =>
  (await readSetting(git, "alias.plangate")) ? GIT_ALIAS : "plangate";

/** For a refusal, whose cause may be that git cannot run. */
export async function withCommandsSpelt(message: string): Promise<string> {
  const plangate = await commandName(new Git(process.cwd())).catch(() => undefined);
  return mapCommands(message, (command) => spell(command, { plangate }));
}

export const commandLine = (...words: string[]): string => ["plangate", ...words.map(shellWord)].join(" ");

/** `fix` works on the checkout, so another branch has to become that first. */
export async function branchFixCommand(git: Git, head: string, ...flags: string[]): Promise<string> {
  const isCheckedOut = (await findCommit(git, head)) === (await findCommit(git, "HEAD"));
  return `${isCheckedOut ? "" : `git checkout ${shellWord(head)} && `}${commandLine("fix", ...flags)}`;
}
