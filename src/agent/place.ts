import { existsSync } from "node:fs";
import { dirname, isAbsolute, parse, relative, resolve } from "node:path";
import { realPath, toSlashes } from "../files.ts";
import { repositoryAbove } from "../git/folders.ts";
import type { Write } from "./tools.ts";

export interface Place {
  root: string;
  inRepository: boolean;
  path: string;
}

function placeOf(file: string, cwd: string): Place {
  const repository = repositoryAbove(dirname(file));
  const root = repository ?? (relative(cwd, file).startsWith("..") ? parse(file).root : cwd);
  return { root, inRepository: repository !== undefined, path: toSlashes(relative(root, file)) };
}

/** Where a file stands. A write through a link lands at its target, which comes first. */
export function placesOf(file: string, cwd: string): Place[] {
  const given = resolve(cwd, file);
  return [...new Set([realPath(given), given])].map((candidate) => placeOf(candidate, cwd));
}

export const isPartialPath = ({ file, mayBePartial }: Write, cwd: string): boolean =>
  mayBePartial === true && !isAbsolute(file) && !existsSync(resolve(cwd, file));
