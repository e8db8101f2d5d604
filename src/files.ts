import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { errorCode } from "./errors.ts";

export const isAbsent = (error: unknown): boolean => ["ENOENT", "ENOTDIR"].includes(errorCode(error) ?? "");

export function readIfPresent(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch (error) {
    if (isAbsent(error)) return undefined;
    throw error;
  }
}

export const toSlashes = (path: string): string => path.split(sep).join("/");

/** Resolves links, also for a file that does not exist yet. */
export function realPath(file: string): string {
  return existsSync(file) || dirname(file) === file
    ? realpathSync.native(file)
    : join(realPath(dirname(file)), basename(file));
}
