import { isUtf8 } from "node:buffer";
import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { SIZE_LIMIT } from "../core/source.ts";
import { GateError } from "../errors.ts";
import { diskFile, readDiskFile } from "../sources/work-tree-files.ts";

/** The file's text, if it is one that may be rewritten: regular, UTF-8, and not reached through a link. */
export function rewritableText(root: string, path: string): string | undefined {
  const file = diskFile(root, path);
  if (file?.type !== "file" || file.size > SIZE_LIMIT) return undefined;
  if (!isAbsolute(path) && realpathSync(join(root, path)) !== join(realpathSync(root), path)) return undefined;
  const { bytes } = readDiskFile(root, file);
  return isUtf8(bytes) ? bytes.toString() : undefined;
}

/** A rename would replace a read-only file without asking. */
export function assertWritable(root: string, path: string): void {
  const file = resolve(root, path);
  if (!(statSync(file).mode & 0o222))
    throw new GateError(`${path} is read-only, so nothing was fixed. Make it writable and try again.`);
  for (const target of [file, join(file, "..")]) accessSync(target, constants.W_OK);
}
