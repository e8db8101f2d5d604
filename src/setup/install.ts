// What each clone needs and git does not share.
import { gitPath } from "../git/layout.ts";
import { HINTS } from "../sources/path-hints.ts";
import { planLocalAgentSettings } from "./agents/index.ts";
import type { Changes } from "./changes.ts";
import { planGitCommands } from "./git-commands.ts";
import { copyFolder, homeFiles } from "./home.ts";
import type { HookRunner } from "./hook-runner.ts";
import { planHooks, planHooksRemoval } from "./hooks.ts";

export async function planInstall(changes: Changes, runner: HookRunner): Promise<void> {
  changes.fill(copyFolder(changes.clone), homeFiles());
  await planGitCommands(changes, true);
  planLocalAgentSettings(changes, true);
  if (!runner.husky || process.env.HUSKY !== "0") await planHooks(changes, runner);
}

export async function planUninstall(changes: Changes, runner: HookRunner): Promise<void> {
  await planHooksRemoval(changes, runner);
  await planGitCommands(changes, false);
  planLocalAgentSettings(changes, false);
  changes.delete(copyFolder(changes.clone));
  changes.delete(await gitPath(changes.clone.git, HINTS));
}
