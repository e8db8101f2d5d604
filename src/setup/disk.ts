import { isUtf8 } from "node:buffer";
import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { writeAtomically } from "../atomic-write.ts";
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
  const stats = statSync(file, { throwIfNoEntry: false });
  const canRun = process.platform === "win32" || Boolean((stats?.mode ?? 0) & 0o100);
  return stats !== undefined && (mode !== EXECUTABLE || canRun) && readFileSync(file).equals(Buffer.from(content));
}

export function write(file: string, content: string | Buffer, mode?: number): void {
  mkdirSync(dirname(file), { recursive: true });
  writeAtomically(file, content, mode);
}

/** Moves a hook. Another that was in its new place is kept, under another name. */
export function shelve(file: string, place: string): void {
  mkdirSync(dirname(place), { recursive: true });
  let spare = place;
  if (isLink(place) || peek(place) !== peek(file))
    for (let count = 1; isTaken(spare); count++) spare = `${place}.replaced-${count}`;
  if (spare !== place) renameSync(place, spare);
  renameSync(file, place);
}

/** Also removes the folders above it that this leaves empty. */
export function remove(path: string): void {
  rmSync(path, { recursive: true, force: true });
  for (let folder = dirname(path); !isLink(folder) && !readdirSync(folder).length; folder = dirname(folder)) {
    rmdirSync(folder);
  }
}
