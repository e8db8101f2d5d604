import { chmodSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const DRAFT_PREFIX = ".plangate-draft-";

/** Not named after its file, whose name may be as long as a name can be. */
export const draftOf = (file: string): string => join(dirname(file), `${DRAFT_PREFIX}${process.pid}`);

/** Replaces the file in one step, so that a kill or a full disk leaves it whole. It keeps its mode unless given one. */
export function writeAtomically(file: string, content: string | Buffer, mode?: number): void {
  const draft = draftOf(file);
  const finalMode = mode ?? statSync(file, { throwIfNoEntry: false })?.mode;
  try {
    writeFileSync(draft, content, { flag: "wx", mode: finalMode });
    if (finalMode !== undefined) chmodSync(draft, finalMode);
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
