import { pathsOption, type Config } from "../../core/config.ts";
import type { Names, Paths } from "../../core/format.ts";
import { globsToRegex } from "../../text/globs.ts";
import { fileName, folderOf } from "../../text/paths.ts";

const STORES = ["**/.nyiakeeper/{shared/,}plans/**", "plans/**"];
const STORE = globsToRegex(STORES);
export const MORE_STORES = pathsOption("nyia-stores", "Folders that hold Nyia plan folders.");

export const INVENTORY_PATHS: Paths = { globs: ["**/.nyiakeeper/{shared/,}todo.md"], evenIfGitIgnored: true };

/** The store that a path is in, with a slash at its end. */
export function storeOf(path: string, config: Config): string | undefined {
  const match = STORE.exec(path);
  if (match) return path.slice(0, match.index + match[0].length);
  const { matches } = config.option(MORE_STORES);
  for (let slash = path.indexOf("/"); slash > 0; slash = path.indexOf("/", slash + 1)) {
    if (matches(path.slice(0, slash))) return path.slice(0, slash + 1);
  }
  return undefined;
}

export const isPlanFolder = (folder = ""): boolean => /^\d/.test(folder);

/** The paths of one type of file. `accepts` gets the file's name, and the folders between its store and it. */
export const inStores = (inFolder: string, accepts: (name: string, folders: string[]) => boolean): Paths => ({
  globs: STORES,
  option: MORE_STORES,
  inFolder,
  evenIfGitIgnored: true,
  accepts(path, config) {
    const folders = path.slice(storeOf(path, config)?.length ?? Infinity).split("/");
    return accepts(folders.pop() ?? "", folders);
  },
});

/** The paths of a file that every plan's folder has. */
export const inPlanFolders = (wanted: string): Paths => ({
  ...inStores(`[0-9]*/${wanted}`, (name, folders) => name === wanted && isPlanFolder(folders.at(-1))),
  mayBeNamed: (name) => name === wanted,
});

export type PlanName = Required<Omit<Names, "member">>;

export function parsePlanName(folder: string): PlanName {
  const name = fileName(folder);
  // `012a-cache` → `12a`, `cache`
  const [, number = "", slug = name] = /^0*(\d{1,20}(?:[a-z](?![a-z]))?)[-_ .]?(.*)$/is.exec(name) ?? [];
  return { name, number, slug, folder };
}

/** For a file in a plan's folder. */
export const planOf = (path: string): PlanName => parsePlanName(folderOf(path));
