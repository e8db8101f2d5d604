import { existsSync } from "node:fs";
import { dirname, join, parse, relative, resolve } from "node:path";
import { DEFAULT_CONFIG } from "../config/config.ts";
import { CONFIG_FILES } from "../core/config.ts";
import { classify } from "../core/paths.ts";
import { realPath, toSlashes } from "../files.ts";

export interface Place {
  root: string;
  inRepository: boolean;
  path: string;
}

/** Found without git, since most of an agent's writes are to files that the gate ignores. */
export function repositoryAbove(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryAbove(dirname(folder));
}

function placeOf(file: string, cwd: string): Place {
  const repository = repositoryAbove(dirname(file));
  const root = repository ?? (relative(cwd, file).startsWith("..") ? parse(file).root : cwd);
  return { root, inRepository: repository !== undefined, path: toSlashes(relative(root, file)) };
}

/** Where a file stands, unless it is certain that the gate ignores it. A write through a link lands at its target. */
export function gatedPlace(file: string, cwd: string): Place | undefined {
  const given = resolve(cwd, file);
  const places = [...new Set([realPath(given), given])].map((candidate) => placeOf(candidate, cwd));
  return (
    places.find(({ path }) => classify(path, DEFAULT_CONFIG).length) ??
    places.find(({ root }) => CONFIG_FILES.some((name) => existsSync(join(root, name))))
  );
}
