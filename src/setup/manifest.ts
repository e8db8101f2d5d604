// The user's package.json.
import { join } from "node:path";
import { Changes } from "./changes.ts";
import { peek, readText } from "./disk.ts";
import { JsonFile } from "./json.ts";

const MANIFEST = "package.json";
const PREPARE = ["scripts", "prepare"];

// sh and cmd.exe both read this. It must not fail an install without dev dependencies, or outside a repository.
const INSTALL = "(plangate install || exit 0)";

export function readManifest(folder: string): JsonFile | undefined {
  const text = readText(join(folder, MANIFEST));
  return text === undefined ? undefined : new JsonFile(MANIFEST, text);
}

export function scriptOf(manifest: JsonFile | undefined, name: string): string {
  const script = manifest?.get(["scripts", name]);
  return typeof script === "string" ? script : "";
}

const rangeOf = (manifest: JsonFile | undefined, name: string): unknown =>
  manifest?.get(["devDependencies", name]) ?? manifest?.get(["dependencies", name]);

export const dependsOn = (manifest: JsonFile | undefined, name: string): boolean =>
  rangeOf(manifest, name) !== undefined;

export function wantedMajorVersion(manifest: JsonFile, name: string): number | undefined {
  const major = /^[~^]?(\d+)/.exec(String(rangeOf(manifest, name)))?.[1];
  return major === undefined ? undefined : Number(major);
}

export function installedMajorVersion(root: string, name: string): number | undefined {
  const major = /"version":\s*"(\d+)/.exec(peek(join(root, "node_modules", name, MANIFEST)))?.[1];
  return major === undefined ? undefined : Number(major);
}

/** Ours comes last, because husky's own command overwrites the relays. */
function withInstall(script: string): string {
  if (script.includes("plangate install")) return script;
  if (!script.trim()) return INSTALL;
  // A comment would swallow whatever followed it.
  if (/(?:^|\s)#/.test(script)) return `${INSTALL} && ${script}`;
  const needsGrouping = /[|;&(\n]|\bcd\b/.test(script.replaceAll("&&", ""));
  return needsGrouping ? `( ${script} ) && ${INSTALL}` : `${script} && ${INSTALL}`;
}

function withoutInstall(script: string): string {
  if (script === INSTALL) return "";
  const rest = script.replace(` && ${INSTALL}`, "").replace(`${INSTALL} && `, "");
  return script === `${rest} && ${INSTALL}` ? rest.replace(/^\( (.*) \)$/s, "$1") : rest;
}

/** `prepare` is how a teammate's clone gets set up. */
export function planPrepareScript(changes: Changes, isWanted: boolean): void {
  const manifest = readManifest(changes.clone.root);
  if (!manifest) {
    if (isWanted) changes.notes.push("git does not share hooks: everyone who clones this runs plangate install once.");
    return;
  }
  const before = scriptOf(manifest, "prepare");
  const after = isWanted ? withInstall(before) : withoutInstall(before);
  if (after !== before && after) manifest.set(PREPARE, after);
  else if (after !== before) manifest.remove(PREPARE);
  changes.edit(MANIFEST, () => manifest.text);

  if (isWanted && !dependsOn(manifest, "plangate")) {
    changes.notes.push("Add plangate to devDependencies, so that other clones get it with their packages.");
  }
  if (!isWanted && after.includes("plangate install")) {
    changes.notes.push("The prepare script in package.json still runs plangate install. Take that out by hand.");
  }
}
