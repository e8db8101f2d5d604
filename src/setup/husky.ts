// The scripts that a Node project commits for husky.
import { existsSync } from "node:fs";
import { isAbsolute, join, posix } from "node:path";
import { hasBlock, withoutBlock } from "./block.ts";
import { Changes } from "./changes.ts";
import type { Clone } from "./clone.ts";
import { EXECUTABLE, peek } from "./disk.ts";
import { GATED_HOOKS, SHEBANG, withGate } from "./gate-lines.ts";
import { dependsOn, readManifest, scriptOf } from "./manifest.ts";

export const DEFAULT_HUSKY_FOLDER = ".husky";

export const huskyScripts = (folder: string): string[] => GATED_HOOKS.map((hook) => `${folder}/${hook}`);

export const holdsGate = (root: string, folder: string): boolean =>
  huskyScripts(folder).some((script) => hasBlock(peek(join(root, script))));

/** The folder of the husky set-up that the repository has, if it has one. */
export function findHuskyFolder({ root, hooksPath: { local = "" } }: Clone): string | undefined {
  const manifest = readManifest(root);
  const scripts = `${scriptOf(manifest, "prepare")};${scriptOf(manifest, "postinstall")}`;
  const call = /(?:^|[\s&;|(])husky(?: install| init)?(?: ([\w.][\w./-]*))?(?=$|[\s&;|)])/.exec(scripts);
  const configured = isAbsolute(local) ? null : /^(.+)\/_$|^(.*\.husky)\/?$/.exec(local);
  const named = configured?.[1] ?? configured?.[2] ?? call?.[1];
  if (named && !named.includes("..")) return posix.normalize(named).replace(/\/$/, "");
  const hasFolder = existsSync(join(root, DEFAULT_HUSKY_FOLDER));
  const isInUse = call !== null || (hasFolder && dependsOn(manifest, "husky")) || holdsGate(root, DEFAULT_HUSKY_FOLDER);
  return isInUse ? DEFAULT_HUSKY_FOLDER : undefined;
}

export function planHuskyScripts(changes: Changes, folder: string, isWanted: boolean): void {
  for (const file of huskyScripts(folder)) {
    const gate = (script = SHEBANG): string => withGate(script, posix.basename(file), file, true);
    const ungate = (script: string | undefined): string | undefined => {
      if (!script || !hasBlock(script)) return script;
      const rest = withoutBlock(script, file);
      return rest === SHEBANG ? undefined : rest;
    };
    changes.edit(file, isWanted ? gate : ungate, EXECUTABLE);
  }
}
