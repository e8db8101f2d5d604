import { realpathSync } from "node:fs";
import { join } from "node:path";
import { terminalOf } from "../report/terminal.ts";
import { hasBlock } from "../setup/block.ts";
import { change } from "../setup/changes.ts";
import { openClone, type Clone } from "../setup/clone.ts";
import { peek } from "../setup/disk.ts";
import { examine } from "../setup/doctor/index.ts";
import { findHookRunner } from "../setup/hook-runner.ts";
import { planInstall, planUninstall } from "../setup/install.ts";
import { findPackageFolder, SETUP_SCRIPTS } from "../setup/manifest.ts";
import { describeChanges, describeNotes, describeProblems, hasFailed } from "../setup/report.ts";
import { learnCurrentConfigs } from "../sources/learn-configs.ts";
import { print, printError } from "./output.ts";

/** A package that was unpacked or vendored inside someone else's repository must not set that one up. */
async function isRepositorysPackage(clone: Clone): Promise<boolean> {
  const isHere = (folder: string): boolean =>
    realpathSync.native(process.cwd()) === realpathSync.native(join(clone.root, folder));
  return isHere(".") || (hasBlock(peek(join(clone.root, ".gitattributes"))) && isHere(await findPackageFolder(clone)));
}

export async function run({ remove, dryRun }: { remove?: boolean; dryRun: boolean }): Promise<number> {
  const clone = await openClone(process.cwd());
  const isScript = SETUP_SCRIPTS.includes(process.env.npm_lifecycle_event ?? "");
  if (isScript && !(await isRepositorysPackage(clone))) return 0;

  const changes = await change(clone, dryRun, async (changes) => {
    const runner = await findHookRunner(clone, { mayAdoptHusky: false });
    await (remove ? planUninstall : planInstall)(changes, runner);
  });
  if (!remove && !dryRun) await learnCurrentConfigs(clone.git);
  const rows = remove || dryRun ? [] : await examine(clone, { isGateOnly: true });
  // npm pack runs prepare too, and programs read what it prints.
  if (isScript) printError(describeNotes(changes) + describeProblems(rows, terminalOf(process.stderr)));
  else print(describeChanges(changes, dryRun) + describeProblems(rows, terminalOf(process.stdout)));
  return hasFailed(rows) ? 1 : 0;
}
