// A home is a folder with hooks/, dist/ and action.yml: the package, or the copy of it in the git directory.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { FolderContent } from "./changes.ts";
import type { Clone } from "./clone.ts";
import { namesIn } from "./disk.ts";

const runningHome = (): string => join(__dirname, "..");

export const readFromHome = (path: string): Buffer => readFileSync(join(runningHome(), path));

/** Shell lines that point $plangate_home at the copy. Only a linked work tree pays for a process. */
export const FIND_COPY = [
  "plangate_home=$PWD/.git/plangate",
  "[ -d .git ] || plangate_home=$(git rev-parse --git-common-dir)/plangate",
];

/** The copy serves where node_modules is hidden or absent, and every work tree shares it. */
export const copyFolder = ({ gitDir }: Clone): string => join(gitDir, "plangate");

export function homeFiles(): FolderContent {
  const inFolders = ["dist", "hooks"].flatMap((folder) =>
    namesIn(join(runningHome(), folder)).map((name) => `${folder}/${name}`),
  );
  return new Map(
    inFolders
      .concat(namesIn(runningHome()).filter((name) => name === "action.yml"))
      .map((path) => [path, readFromHome(path)]),
  );
}
