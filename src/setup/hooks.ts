// Where a clone's hooks go. They are always in the git directory, which all work trees share and nothing cleans:
// in git's own folder, or else in one of ours that overrides core.hooksPath.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { readSetting, writeSetting } from "../git/settings.ts";
import { Changes } from "./changes.ts";
import { canRun, EXECUTABLE, isLink, peek, write } from "./disk.ts";
import { GATED_HOOKS } from "./gate-lines.ts";
import {
  hooksIn,
  isOurHook,
  makeRoom,
  ourPlace,
  planHookFiles,
  planShelfReturn,
  shelfFolder,
  shelvedHooks,
  USUAL_HOOKS,
} from "./hook-files.ts";
import { huskyRecord, type HookRunner } from "./hook-runner.ts";
import { gitsFolder, isOverride, overrideFolder, planOverride, readHooksPaths, type HooksPath } from "./hooks-path.ts";
import { isHuskyStub, namesStubs } from "./husky.ts";
import { hooksPathBeforeRelays, isOldRelay, OLD_FOLDER, planOldRelayRemoval } from "./old-relays.ts";

/** The value that husky gave core.hooksPath, which we took out and `--remove` puts back. */
const HUSKY_SETTING = "plangate.huskyHooksPath";

/** For each work tree, the values of core.hooksPath in files; and the one in the clone's own configuration. */
async function readValues({ clone }: Changes): Promise<{ seen: HooksPath[][]; direct?: string }> {
  const all = await Promise.all(clone.workTrees.map((workTree) => readHooksPaths(clone, workTree)));
  const seen = all.map((paths) => paths.filter(({ scope }) => scope !== "command"));
  return { seen, direct: await clone.git.ask(["config", "--local", "core.hooksPath"]) };
}

/** The folders besides git's own that the work trees would take hooks from, if the clone's own value were `direct`. */
function foldersElsewhere({ clone }: Changes, seen: HooksPath[][], direct: string | undefined): string[] {
  const folders = clone.workTrees.flatMap((workTree, index) => {
    const path = seen[index]?.findLast((path) => !isOverride(path) && (!path.isDirect || direct !== undefined));
    const value = path?.isDirect ? direct?.replace(/^~(?=\/)/, () => homedir()) : path?.value;
    return value === undefined ? [] : resolve(workTree, value);
  });
  const hooks = gitsFolder(clone);
  return isLink(hooks) ? [...folders, hooks] : folders.filter((folder) => folder !== hooks);
}

/** Tools write their hooks wherever core.hooksPath points. Those in a folder that git is about to leave must go on running. */
function planRescue(changes: Changes, folder: string): string[] {
  const shelf = shelfFolder(changes.clone);
  const isForeign = (text: string): boolean => !isHuskyStub(text) && !isOldRelay(text);
  const hooks = hooksIn(folder).filter((hook) => canRun(join(folder, hook)) && isForeign(peek(join(folder, hook))));
  for (const hook of hooks.filter((hook) => peek(join(shelf, hook)) !== peek(join(folder, hook)))) {
    const [file, place] = [join(folder, hook), join(shelf, hook)];
    changes.add("create", `${changes.show(place)}, a copy of ${changes.show(file)}`, () => {
      makeRoom(place, file);
      write(place, readFileSync(file), EXECUTABLE);
    });
  }
  return hooks;
}

/** Whether leaving husky's folder for git's would start hooks that husky had turned off. */
function holdsDormantHooks(folder: string): boolean {
  const wasOurs = GATED_HOOKS.some((hook) => peek(ourPlace(folder, hook)).includes("hooks/chain"));
  return !wasOurs && hooksIn(folder).some((hook) => !isOurHook(join(folder, hook)));
}

async function planOverrideRemoval(changes: Changes, seen: HooksPath[][]): Promise<void> {
  const folder = overrideFolder(changes.clone);
  planHookFiles(changes, folder, new Set());
  // The folder goes with its last file.
  await planOverride(changes, seen, false);
  const others = hooksIn(folder).filter((hook) => !isOurHook(join(folder, hook)));
  if (others.length && existsSync(join(folder, "config")))
    changes.notes.push(`git no longer runs ${others.join(", ")} in ${changes.show(folder)}. Install them again.`);
}

export async function planHooks(changes: Changes, { husky, manager }: HookRunner): Promise<void> {
  const { clone } = changes;
  const { seen, direct: current } = await readValues(changes);
  const shimmed = husky?.usesShim ? husky.folder : undefined;
  const direct = await hooksPathBeforeRelays(changes, current, shimmed);
  // We run husky's scripts ourselves, so its setting can go where that brings git back to its own folder.
  const dropsHuskySetting =
    namesStubs(direct, shimmed) &&
    !foldersElsewhere(changes, seen, undefined).length &&
    !holdsDormantHooks(gitsFolder(clone));
  const kept = dropsHuskySetting ? undefined : direct;
  const elsewhere = foldersElsewhere(changes, seen, kept);
  const overrides = elsewhere.length > 0;

  changes.edit(huskyRecord(clone), () => shimmed && `${shimmed}\n`);
  if (overrides || !manager) {
    const rescuedFrom = current === OLD_FOLDER || namesStubs(current, shimmed) ? current : undefined;
    // A hook that is added to husky's folder or the overridden one later must run too, so the usual ones are all there.
    const wanted = new Set([
      ...(overrides || shimmed ? USUAL_HOOKS : GATED_HOOKS),
      ...elsewhere.flatMap(hooksIn),
      ...shelvedHooks(clone),
    ]);
    const rescue = new Changes(clone);
    for (const hook of rescuedFrom ? planRescue(rescue, changes.path(rescuedFrom)) : []) wanted.add(hook);
    planHookFiles(changes, overrides ? overrideFolder(clone) : gitsFolder(clone), wanted);
    // After the moves, so that the hook that ran last is the one that stays on the shelf.
    changes.steps.push(...rescue.steps);
  } else if (manager.gatedHooks.length < GATED_HOOKS.length) {
    changes.notes.push(manager.instructions);
  }

  // Only now is git pointed at the new hooks, so a run that is killed before leaves the old ones working.
  if (overrides) await planOverride(changes, seen, true);
  if (dropsHuskySetting) await changes.setting(HUSKY_SETTING, direct);
  if (kept !== current) planDirectValue(changes, kept);
  if (!overrides) await planOverrideRemoval(changes, seen);
  await planOldRelayRemoval(changes, shimmed);
}

function planDirectValue(changes: Changes, value: string | undefined): void {
  changes.add(value === undefined ? "unset" : "set", "git config core.hooksPath", () =>
    writeSetting(changes.clone.git, "core.hooksPath", value),
  );
}

/** husky's setting turns git's folder off again, so the hooks that ran from the shelf take the place of idle stubs. */
function planReturnToHusky(changes: Changes, stubs: string): void {
  const shelf = shelfFolder(changes.clone);
  for (const hook of shelvedHooks(changes.clone)) {
    const file = join(stubs, hook);
    if (!isHuskyStub(peek(file)) || !canRun(join(shelf, hook))) continue;
    const script = readFileSync(join(shelf, hook));
    changes.add("update", changes.show(file), () => {
      if (!existsSync(join(stubs, "..", hook))) write(file, script, EXECUTABLE);
      else changes.notes.push(`husky runs its own ${hook} script again, and not the one in .git/hooks.`);
    });
  }
}

export async function planHooksRemoval(changes: Changes, { husky }: HookRunner): Promise<void> {
  const { clone } = changes;
  const { seen, direct: current } = await readValues(changes);
  const huskyHooksPath = await readSetting(clone.git, HUSKY_SETTING);
  const direct = (await hooksPathBeforeRelays(changes, current, husky?.folder)) ?? huskyHooksPath;
  if (direct !== current) planDirectValue(changes, direct);
  await changes.setting(HUSKY_SETTING, undefined);
  await planOverrideRemoval(changes, seen);
  await planOldRelayRemoval(changes, husky?.folder);
  if (direct && namesStubs(direct, husky?.folder)) planReturnToHusky(changes, changes.path(direct));
  if (!isLink(gitsFolder(clone))) planHookFiles(changes, gitsFolder(clone), new Set());
  planShelfReturn(changes);
}
