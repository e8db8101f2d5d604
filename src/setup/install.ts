// What each clone needs and git does not share.
import { join } from "node:path";
import { gitPath } from "../git/layout.ts";
import { HINTS } from "../sources/path-hints.ts";
import { planLocalAgentSettings } from "./agents/index.ts";
import { Changes } from "./changes.ts";
import { isLink } from "./disk.ts";
import { planGitCommands } from "./git-commands.ts";
import { copyFolder, homeFiles } from "./home.ts";
import type { HookRunner } from "./hook-runner.ts";
import { planPlainHooks } from "./plain-hooks.ts";
import { OWN_FOLDER, planRelayHooks } from "./relay-hooks.ts";

export async function planInstall(changes: Changes, runner: HookRunner): Promise<void> {
  changes.fill(copyFolder(changes.clone), homeFiles());
  await planGitCommands(changes, true);
  planLocalAgentSettings(changes, true);
  if (runner.kind === "other" && !runner.manager.hasGate) changes.notes.push(runner.manager.instructions);
  if (runner.kind === "husky" && process.env.HUSKY === "0") {
    changes.notes.push("HUSKY=0 is set, so the hooks were not turned on.");
    return;
  }
  const relayFolder = findRelayFolder(changes, runner);
  planPlainHooks(changes, runner.kind === "git" && !relayFolder);
  await planRelayHooks(changes, relayFolder);
}

function findRelayFolder({ clone: { hooksPath, gitDir } }: Changes, runner: HookRunner): string | undefined {
  if (runner.kind === "husky") return runner.usesShim ? `${runner.folder}/_` : undefined;
  // Hooks that live elsewhere are a team's committed files, or serve the user's other repositories: we move none.
  const liveElsewhere = (hooksPath.local ?? hooksPath.inherited) !== undefined || isLink(join(gitDir, "hooks"));
  return runner.kind === "git" && liveElsewhere ? OWN_FOLDER : undefined;
}

export async function planUninstall(changes: Changes): Promise<void> {
  await planRelayHooks(changes, undefined);
  planPlainHooks(changes, false);
  await planGitCommands(changes, false);
  planLocalAgentSettings(changes, false);
  changes.delete(copyFolder(changes.clone));
  changes.delete(await gitPath(changes.clone.git, HINTS));
}
