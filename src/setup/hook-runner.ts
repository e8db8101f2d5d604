import { join } from "node:path";
import type { Clone } from "./clone.ts";
import { peek } from "./disk.ts";
import { copyFolder } from "./home.ts";
import { readHooksPaths } from "./hooks-path.ts";
import { DEFAULT_HUSKY_FOLDER, findHuskyFolder } from "./husky.ts";
import { findPackageFolder, installedMajorVersion, readManifest, wantedMajorVersion } from "./manifest.ts";
import { findOtherManager, type OtherManager } from "./other-managers.ts";

/** What the repository's own files say about its hooks. With neither husky nor a manager, they are plain git's. */
export interface HookRunner {
  packageFolder: string;
  /** Before version 9, husky has git run its scripts with no shim in between. */
  husky?: { folder: string; usesShim: boolean };
  manager?: OtherManager;
}

/** Names the folder whose scripts hooks/chain runs through husky's shim. */
export const huskyRecord = (clone: Clone): string => join(copyFolder(clone), "husky-folder");
const recordedHusky = (clone: Clone): string | undefined => peek(huskyRecord(clone)).trimEnd() || undefined;

/** With `mayAdoptHusky`, a Node project that has no hook manager gets husky. */
export async function findHookRunner(clone: Clone, { mayAdoptHusky }: { mayAdoptHusky: boolean }): Promise<HookRunner> {
  const { root } = clone;
  const [packageFolder, hooksPaths] = await Promise.all([findPackageFolder(clone), readHooksPaths(clone, root)]);
  const hooksPath = hooksPaths.findLast(({ isDirect }) => isDirect)?.value;
  const manifest = readManifest(root, packageFolder);
  const version =
    installedMajorVersion(join(root, packageFolder), "husky") ??
    (manifest && wantedMajorVersion(manifest, "husky")) ??
    Infinity;
  const manager = findOtherManager(root);
  // husky 4 writes plain git hooks, and those keep running.
  const adopted = mayAdoptHusky && manifest && version > 4 ? DEFAULT_HUSKY_FOLDER : undefined;
  // A sparse checkout may hide the folder that other work trees still have, so the record counts too.
  const folder =
    findHuskyFolder(root, manifest, hooksPath) ?? (manager ? undefined : (recordedHusky(clone) ?? adopted));
  if (!folder) return { packageFolder, manager };
  return { packageFolder, husky: { folder, usesShim: version >= 9 && hooksPath !== folder } };
}
