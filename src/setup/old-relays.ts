// 1.0.0 pointed core.hooksPath at a git-ignored folder of relays in each work tree: husky's `_`, or one of its own.
import { join } from "node:path";
import { readSetting } from "../git/settings.ts";
import type { Changes } from "./changes.ts";
import { EXECUTABLE, namesIn, peek, remove } from "./disk.ts";
import { hooksIn } from "./hook-files.ts";
import { HUSKY_STUB, namesStubs } from "./husky.ts";

export const OLD_FOLDER = ".plangate-hooks";
/** The clone's own core.hooksPath before 1.0.0 set it, empty if it had none. Absent where husky had set it already. */
const EARLIER_SETTING = "plangate.earlierHooksPath";

/** One to which a tool has added lines is that tool's. */
export const isOldRelay = (text: string): boolean =>
  text.startsWith("#!/bin/sh\n") &&
  text.includes("# Written by plangate install.") &&
  text.endsWith('plangate_exec_husky "$@"\nfi\n');

/** What the clone's own core.hooksPath would be, had 1.0.0 not changed it. */
export async function hooksPathBeforeRelays(
  changes: Changes,
  current?: string,
  husky?: string,
): Promise<string | undefined> {
  const earlier = await readSetting(changes.clone.git, EARLIER_SETTING);
  const isRelays = current === OLD_FOLDER || namesStubs(current, husky);
  return isRelays && earlier !== undefined ? earlier || undefined : current;
}

/** Comes last, when git no longer runs the relays. Where the project runs husky itself, husky's stubs return. */
export async function planOldRelayRemoval(changes: Changes, husky: string | undefined): Promise<void> {
  const { git, workTrees } = changes.clone;
  const madeFolder = (await readSetting(git, EARLIER_SETTING)) !== undefined;
  for (const name of [OLD_FOLDER, ...(husky ? [`${husky}/_`] : [])]) {
    for (const folder of workTrees.map((workTree) => join(workTree, name))) {
      const relays = hooksIn(folder).filter((hook) => isOldRelay(peek(join(folder, hook))));
      if (!relays.length) continue;
      if (name !== OLD_FOLDER && !madeFolder) {
        changes.fill(folder, new Map(relays.map((hook) => [hook, HUSKY_STUB])), EXECUTABLE);
        continue;
      }
      changes.add("delete", `the relays in ${changes.show(folder)}/`, () => {
        for (const hook of relays) remove(join(folder, hook));
        // Committed scripts may source husky.sh, and the .gitignore hides whatever else is there.
        const isNeeded = hooksIn(join(folder, "..")).some((hook) =>
          peek(join(folder, "..", hook)).includes("husky.sh"),
        );
        const rest = namesIn(folder);
        if (!isNeeded && rest.every((file) => [".gitignore", "h", "husky.sh"].includes(file))) remove(folder);
      });
    }
  }
  await changes.setting(EARLIER_SETTING, undefined);
}
