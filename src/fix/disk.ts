import { isUtf8 } from "node:buffer";
import { accessSync, constants, existsSync, lstatSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { draftOf } from "../atomic-write.ts";
import { SIZE_LIMIT } from "../core/source.ts";
import { errorCode, GateError } from "../errors.ts";
import { diskFile, readDiskFile } from "../sources/work-tree-files.ts";

/** git can hold a path that the file system cannot, or that leaves no room for a draft beside it. */
function isTooLong(file: string): boolean {
  return [file, draftOf(file)].some((name) => {
    try {
      lstatSync(name);
      return false;
    } catch (error) {
      return errorCode(error) === "ENAMETOOLONG";
    }
  });
}

const isReachedByLink = (root: string, path: string): boolean =>
  !isAbsolute(path) && realpathSync(join(root, path)) !== join(realpathSync(root), path);

/** The file's text, if it is one that may be rewritten: regular, UTF-8, and not reached through a link. */
export function rewritableText(root: string, path: string): string | undefined {
  const file = isTooLong(resolve(root, path)) ? undefined : diskFile(root, path);
  if (file?.type !== "file" || file.size > SIZE_LIMIT || isReachedByLink(root, path)) return undefined;
  const { bytes } = readDiskFile(root, file);
  return isUtf8(bytes) ? bytes.toString() : undefined;
}

/** Whether a file can be put at `path` in place of nothing, and through no link. */
export function isVacant(root: string, path: string): boolean {
  if (isTooLong(join(root, path))) return false;
  const names = path.split("/");
  for (let depth = 1; depth <= names.length; depth++) {
    const found = lstatSync(join(root, ...names.slice(0, depth)), { throwIfNoEntry: false });
    if (!found?.isDirectory()) return !found;
  }
  return false;
}

/** A rename would replace a read-only file without asking. */
export function assertWritable(root: string, path: string): void {
  const file = resolve(root, path);
  if (existsSync(file)) {
    if (!(statSync(file).mode & 0o222))
      throw new GateError(`${path} is read-only, so nothing was changed. Make it writable and try again.`);
    accessSync(file, constants.W_OK);
  }
  let folder = dirname(file);
  while (!existsSync(folder)) folder = dirname(folder);
  accessSync(folder, constants.W_OK);
}

/** The text of a file that is about to be changed. */
export function readForWriting(root: string, path: string): string {
  const text = rewritableText(root, path);
  if (text === undefined)
    throw new GateError(
      `${path} is a link, too large or not UTF-8, so it was left alone. \`plangate check --all\` says more.`,
    );
  assertWritable(root, path);
  return text;
}
