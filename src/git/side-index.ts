// A second index, through which some files are committed while all else that is staged stays as it is.
import { cpSync, existsSync, rmSync } from "node:fs";
import { Git } from "./git.ts";
import { gitPath } from "./layout.ts";

/** Hands `use` a git whose index is a copy of the real one. A copy knows which files are unchanged or left out. */
export async function withSideIndex<T>(git: Git, use: (side: Git) => Promise<T>): Promise<T> {
  const index = await gitPath(git, "index");
  const file = `${index}.plangate-${process.pid}`;
  try {
    // By the index's time git knows which files may have changed within the same second.
    if (existsSync(index)) cpSync(index, file, { preserveTimestamps: true });
    return await use(new Git(git.cwd, { ...git.options, env: { ...process.env, GIT_INDEX_FILE: file } }));
  } finally {
    rmSync(file, { force: true });
  }
}
