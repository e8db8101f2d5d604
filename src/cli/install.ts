import { realpathSync } from "node:fs";
import { Changes } from "../setup/changes.ts";
import { openClone } from "../setup/clone.ts";
import { findHookRunner } from "../setup/hook-runner.ts";
import { holdsGate } from "../setup/husky.ts";
import { planInstall, planUninstall } from "../setup/install.ts";
import { describeChanges, describeNotes } from "../setup/report.ts";
import { print, printError } from "./output.ts";

export async function run(values: { remove?: boolean; dryRun: boolean }): Promise<number> {
  const clone = await openClone(process.cwd());
  const isPrepare = process.env.npm_lifecycle_event === "prepare";
  // A package that was unpacked inside someone else's repository must not set that one up.
  if (isPrepare && realpathSync.native(process.cwd()) !== realpathSync.native(clone.root)) return 0;

  const changes = new Changes(clone);
  if (values.remove) {
    await planUninstall(changes);
  } else {
    const runner = findHookRunner(clone, { mayAdoptHusky: false });
    await planInstall(changes, runner);
    if (runner.kind === "husky" && !holdsGate(clone.root, runner.folder)) {
      changes.notes.push(
        `Commits are not judged yet: the scripts in ${runner.folder} lack the gate. Run plangate init.`,
      );
    }
  }
  if (!values.dryRun) await changes.apply();
  // npm pack runs prepare too, and programs read what it prints.
  if (isPrepare) printError(describeNotes(changes));
  else print(describeChanges(changes, values.dryRun));
  return 0;
}
