// The scripts that a Node project commits for husky.
import { existsSync } from "node:fs";
import { isAbsolute, join, posix } from "node:path";
import { hasBlock, withoutBlock } from "./block.ts";
import type { Changes } from "./changes.ts";
import { EXECUTABLE, peek } from "./disk.ts";
import { GATED_HOOKS, huskyLines, SHEBANG, withLines } from "./gate-lines.ts";
import type { JsonFile } from "./json.ts";
import { dependsOn, scriptOf, SETUP_SCRIPTS } from "./manifest.ts";

export const DEFAULT_HUSKY_FOLDER = ".husky";

export const huskyScripts = (folder: string): string[] => GATED_HOOKS.map((hook) => `${folder}/${hook}`);

const holdsGate = (root: string, folder: string): boolean =>
  huskyScripts(folder).some((script) => hasBlock(peek(join(root, script))));

/** What husky 9 writes for each hook in its git-ignored folder `_`. */
export const HUSKY_STUB = '#!/usr/bin/env sh\n. "$(dirname "$0")/h"';
export const isHuskyStub = (text: string): boolean => /^#!.*\r?\n\. .*\/h"\s*$/.test(text);

/** Whether a value of core.hooksPath names that folder. Some tools turn it into an absolute path. */
export const namesStubs = (hooksPath: string | undefined, folder: string | undefined): boolean =>
  folder !== undefined && `/${hooksPath?.replaceAll("\\", "/")}`.endsWith(`/${folder}/_`);

/** The folder of the husky set-up that the repository has, if it has one. */
export function findHuskyFolder(root: string, manifest: JsonFile | undefined, hooksPath = ""): string | undefined {
  const scripts = SETUP_SCRIPTS.map((name) => scriptOf(manifest, name)).join(";");
  // `husky`, `husky install`, `cd .. && husky site/.husky`
  const call = /(?:^|[\s&;|(])husky(?: install| init)?(?: ([\w.][\w./-]*))?(?=$|[\s&;|)])/.exec(scripts);
  // husky 9 sets `.husky/_`, and earlier versions `.husky`.
  const configured = isAbsolute(hooksPath) ? null : /^(.+)\/_$|^(.*\.husky)\/?$/.exec(hooksPath);
  const named = configured?.[1] ?? configured?.[2] ?? call?.[1];
  if (named && !named.includes("..")) return posix.normalize(named).replace(/\/$/, "");
  const hasFolder = existsSync(join(root, DEFAULT_HUSKY_FOLDER));
  const isInUse = call !== null || (hasFolder && dependsOn(manifest, "husky")) || holdsGate(root, DEFAULT_HUSKY_FOLDER);
  return isInUse ? DEFAULT_HUSKY_FOLDER : undefined;
}

export function planHuskyScripts(changes: Changes, folder: string, packageFolder: string, isWanted: boolean): void {
  for (const file of huskyScripts(folder)) {
    const gate = (script = SHEBANG): string => withLines(script, huskyLines(posix.basename(file), packageFolder), file);
    const ungate = (script: string | undefined): string | undefined => {
      if (!script || !hasBlock(script)) return script;
      const rest = withoutBlock(script, file);
      return rest === SHEBANG ? undefined : rest;
    };
    changes.edit(file, isWanted ? gate : ungate, EXECUTABLE);
  }
}
