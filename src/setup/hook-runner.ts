import type { Clone } from "./clone.ts";
import { DEFAULT_HUSKY_FOLDER, findHuskyFolder } from "./husky.ts";
import { installedMajorVersion, readManifest, wantedMajorVersion } from "./manifest.ts";
import { findOtherManager, type OtherManager } from "./other-managers.ts";

/** What runs the repository's hooks. Before version 9, husky has git run its scripts with nothing in between. */
export type HookRunner =
  { kind: "husky"; folder: string; usesShim: boolean } | { kind: "other"; manager: OtherManager } | { kind: "git" };

/** With `mayAdoptHusky`, a Node project that has no hook manager gets husky. */
export function findHookRunner(clone: Clone, { mayAdoptHusky }: { mayAdoptHusky: boolean }): HookRunner {
  const huskyVersion = installedMajorVersion(clone.root, "husky") ?? Infinity;
  const folder = findHuskyFolder(clone);
  if (folder) return { kind: "husky", folder, usesShim: huskyVersion >= 9 && clone.hooksPath.local !== folder };
  const manager = findOtherManager(clone.root);
  if (manager) return { kind: "other", manager };
  const manifest = mayAdoptHusky ? readManifest(clone.root) : undefined;
  // husky 4 writes plain git hooks, and those keep running.
  const adopts =
    manifest !== undefined && Math.min(huskyVersion, wantedMajorVersion(manifest, "husky") ?? Infinity) > 4;
  return adopts ? { kind: "husky", folder: DEFAULT_HUSKY_FOLDER, usesShim: true } : { kind: "git" };
}
