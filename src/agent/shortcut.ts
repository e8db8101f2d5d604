// Most of an agent's writes are to files that the gate ignores. This tells so without git, YAML or the formats' code.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../atomic-write.ts";
import { CONFIG_FILES } from "../core/config.ts";
import type { FileReader } from "../core/source.ts";
import { errorCode } from "../errors.ts";
import { readIfPresent } from "../files.ts";
import { agentsFolder } from "../git/folders.ts";
import { globsToRegex } from "../text/globs.ts";
import { isPartialPath, placesOf, type Place } from "./place.ts";
import type { Write } from "./tools.ts";

/** The globs of every file type, which the bundler puts in. */
declare const DEFAULT_GLOBS: string[];

/** It holds a configuration's text, and then a piece of text for each path that it adds, with NUL between them. */
const hintsFile = (root: string): string => join(agentsFolder(root), "paths");

const configTextOnDisk = (root: string): string =>
  CONFIG_FILES.map((name) => readIfPresent(join(root, name))?.toString() ?? "").join("");

function mayBeAdded({ root, inRepository, path }: Place): boolean {
  const config = configTextOnDisk(root);
  if (!config) return false;
  const [known, ...pieces] = (inRepository ? readIfPresent(hintsFile(root))?.toString().split("\0") : undefined) ?? [];
  return known !== config || pieces.some((piece) => path.includes(piece));
}

export const mayBeGated = (write: Write, cwd: string): boolean =>
  isPartialPath(write, cwd) ||
  placesOf(write.file, cwd).some((place) => globsToRegex(DEFAULT_GLOBS).test(place.path) || mayBeAdded(place));

/** HEAD's configuration rules, so the one on disk can stand for it only while the two are the same. */
export async function leaveAgentHints(root: string, pieces: string[], committed: FileReader): Promise<void> {
  const config = [...(await committed(CONFIG_FILES)).values()].join("");
  const onDisk = configTextOnDisk(root);
  if (!config || config.replaceAll("\r", "") !== onDisk.replaceAll("\r", "")) return;
  const hints = [onDisk, ...pieces].join("\0");
  try {
    if (readIfPresent(hintsFile(root))?.toString() === hints) return;
    mkdirSync(agentsFolder(root), { recursive: true });
    writeAtomically(hintsFile(root), hints);
  } catch (error) {
    // Without hints the hook is only slower.
    if (!errorCode(error)) throw error;
  }
}
