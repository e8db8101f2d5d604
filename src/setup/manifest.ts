// The user's package.json.
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { Changes } from "./changes.ts";
import type { Clone } from "./clone.ts";
import { peek, readText } from "./disk.ts";
import { JsonFile } from "./json.ts";

const MANIFEST = "package.json";
/** The scripts that package managers run after installing. */
export const SETUP_SCRIPTS = ["prepare", "postinstall"];

// sh and cmd.exe both read this. It must not fail an install without dev dependencies, or outside a repository.
const INSTALL = "(plangate install || exit 0)";

export function readManifest(root: string, folder = "."): JsonFile | undefined {
  const text = readText(join(root, folder, MANIFEST));
  return text === undefined ? undefined : new JsonFile(posix.join(folder, MANIFEST), text);
}

/** The folder, from the root, whose package.json sets the repository's hooks up or could. `.` if there is none. */
export async function findPackageFolder({ git, root }: Clone): Promise<string> {
  const holds = (pattern: RegExp) => (folder: string) => pattern.test(peek(join(root, folder, MANIFEST)));
  if (holds(/plangate install|"(?:prepare|postinstall)":\s*"[^"]*\bhusky\b/)(".")) return ".";
  const tracked = await git.list([
    "ls-files",
    "-z",
    "--",
    `:(glob)*/**/${MANIFEST}`,
    ":(exclude,glob)**/node_modules/**",
  ]);
  const below = tracked.map((path) => posix.dirname(path)).sort((a, b) => a.length - b.length);
  // Below the root, husky works only after a `cd`: "prepare": "cd .. && husky site/.husky"
  const setsUp = /"(?:prepare|postinstall)":\s*"[^\n]*(?:plangate install|\bcd [^"]*\bhusky\b)/;
  const dependent = existsSync(join(root, MANIFEST)) ? undefined : below.find(holds(/"plangate":/));
  return below.find(holds(setsUp)) ?? dependent ?? ".";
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

/** Ours comes last, because husky's own command points git away from our hooks. */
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

/** Yarn 2 and later. */
function skipsPrepare(folder: string, manifest: JsonFile): boolean {
  const declared = manifest.get(["packageManager"]);
  if (typeof declared === "string") return /^yarn@(?!1\.)/.test(declared);
  return existsSync(join(folder, ".yarnrc.yml")) || /^__metadata:/m.test(peek(join(folder, "yarn.lock")));
}

/** A script in package.json is how a teammate's clone gets set up. */
export function planInstallScript(changes: Changes, packageFolder: string, isWanted: boolean): void {
  const { notes, clone } = changes;
  const manifest = readManifest(clone.root, packageFolder);
  if (!manifest) {
    if (isWanted) notes.push("git does not share hooks: everyone who clones this runs plangate install once.");
    return;
  }
  const isYarn = skipsPrepare(changes.path(packageFolder), manifest);
  // A published package's postinstall would run for everyone who depends on it.
  const chosen = isYarn && manifest.get(["private"]) === true ? "postinstall" : "prepare";
  for (const name of SETUP_SCRIPTS) {
    const before = scriptOf(manifest, name);
    const after = isWanted && name === chosen ? withInstall(before) : withoutInstall(before);
    if (after !== before && after) manifest.set(["scripts", name], after);
    else if (after !== before) manifest.remove(["scripts", name]);
    if (!isWanted && after.includes("plangate install"))
      notes.push(`The ${name} script in ${manifest.name} still runs plangate install. Take that out by hand.`);
  }
  changes.edit(manifest.name, () => manifest.text);

  if (isWanted && isYarn && chosen === "prepare") {
    notes.push(
      "Yarn runs no prepare script, and this package is not private, so it gets no postinstall: everyone who clones this runs yarn plangate install once.",
    );
  }
  if (isWanted && !dependsOn(manifest, "plangate")) {
    notes.push("Add plangate to devDependencies, so that other clones get it with their packages.");
  }
}
