import { isUtf8 } from "node:buffer";
import { accessSync, constants, lstatSync, mkdirSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { DRAFT_PREFIX, writeAtomically } from "../atomic-write.ts";
import { errorCode, GateError } from "../errors.ts";
import { isAbsent, readIfPresent } from "../files.ts";

export const EXECUTABLE = 0o755;

export const isLink = (file: string): boolean => lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;

/** Whether anything has this name, a broken link included. */
export const isTaken = (file: string): boolean => lstatSync(file, { throwIfNoEntry: false }) !== undefined;

/** For looking only: a folder, or a file that is absent, reads as empty. */
export function peek(file: string): string {
  try {
    return readIfPresent(file)?.toString() ?? "";
  } catch (error) {
    if (errorCode(error) === "EISDIR") return "";
    throw error;
  }
}

/** For a file that will be written back, and so must survive the round trip. */
export function readText(file: string): string | undefined {
  const bytes = readIfPresent(file);
  if (bytes && !isUtf8(bytes)) throw new GateError(`${file} is not UTF-8, so nothing was changed. Save it as UTF-8.`);
  return bytes?.toString();
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    if (isAbsent(error)) return [];
    throw error;
  }
}

export function holds(file: string, content: string | Buffer, mode?: number): boolean {
  return (readIfPresent(file)?.equals(Buffer.from(content)) ?? false) && (mode !== EXECUTABLE || canRun(file));
}

export function write(file: string, content: string | Buffer, mode?: number): void {
  mkdirSync(dirname(file), { recursive: true });
  // Set-up holds a lock, so a draft here is one that a killed run left.
  for (const name of namesIn(dirname(file))) if (name.startsWith(DRAFT_PREFIX)) rmSync(join(dirname(file), name));
  writeAtomically(file, content, mode);
}

export function canRun(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Also removes the folders above it that this leaves empty. */
export function remove(path: string): void {
  rmSync(path, { recursive: true, force: true });
  for (let folder = dirname(path); !isLink(folder) && !readdirSync(folder).length; folder = dirname(folder)) {
    rmdirSync(folder);
  }
}
