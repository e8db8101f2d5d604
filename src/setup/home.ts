// A home is a folder with hooks/, dist/ and action.yml: the package, or the copy of it in the git directory.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { FolderContent } from "./changes.ts";
import type { Clone } from "./clone.ts";
import { namesIn } from "./disk.ts";

const runningHome = (): string => join(__dirname, "..");

export const readFromHome = (path: string): Buffer => readFileSync(join(runningHome(), path));

/** The copy serves where node_modules is hidden or absent, and every work tree shares it. */
export const copyFolder = ({ gitDir }: Clone): string => join(gitDir, "plangate");

export function homeFiles(home = runningHome()): FolderContent {
  const inFolders = ["dist", "hooks"].flatMap((folder) =>
    namesIn(join(home, folder)).map((name) => `${folder}/${name}`),
  );
  return new Map(
    inFolders
      .concat(namesIn(home).filter((name) => name === "action.yml"))
      .map((path) => [path, readFileSync(join(home, path))]),
  );
}
