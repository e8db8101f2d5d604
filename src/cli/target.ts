import { relative, resolve } from "node:path";
import type { Source } from "../checker/source.ts";
import { toSlashes } from "../files.ts";
import { Git } from "../git/git.ts";
import { resolveCommit } from "../git/history.ts";
import { atRoot, atRootIfAny } from "../git/layout.ts";
import { allFilesSource, namedFilesSource } from "../sources/disk.ts";
import { branchSource } from "../sources/range.ts";
import { stagedSource } from "../sources/staged.ts";
import { usageError } from "./arguments.ts";

/** The options with which `check` and `fix` choose what to judge. */
export const TARGET_OPTIONS = {
  base: { type: "string" },
  all: { type: "boolean" },
  strict: { type: "boolean" },
  waive: { type: "string", multiple: true },
} as const;

export interface Target {
  kind: "staged" | "branch" | "disk";
  source: Source;
  fixCommand: string;
  /** The folder that the findings' paths start from. */
  root(): Promise<string>;
}

export async function openTarget(
  command: string,
  { base, head, all }: { base?: string; head?: string; all?: boolean },
  files: string[],
): Promise<Target> {
  if ([base !== undefined, all, files.length].filter(Boolean).length > 1)
    throw usageError(command, "Give one of --base, --all and file names");
  if (head !== undefined && base === undefined) throw usageError(command, "--head goes with --base");
  const here = new Git(process.cwd());
  const root = async (): Promise<string> => (await atRootIfAny(here))?.cwd ?? here.cwd;
  if (files.length)
    return {
      kind: "disk",
      source: await namedFilesSource(await atRootIfAny(here), here.cwd, files),
      fixCommand: "plangate fix FILE",
      root,
    };
  if (all)
    return { kind: "disk", source: await allFilesSource(await atRoot(here)), fixCommand: "plangate fix --all", root };
  if (base === undefined) return { kind: "staged", source: await stagedSource(here), fixCommand: "plangate fix", root };
  const source = await branchSource(here, await resolveCommit(here, base), await resolveCommit(here, head ?? "HEAD"));
  return { kind: "branch", source, fixCommand: `plangate fix --base ${base}`, root };
}

/** Paths that an editor can open from the current folder. */
export function locatorFrom(root: string): (path: string) => string {
  const cwd = process.cwd();
  return (path) => (root === cwd ? path : toSlashes(relative(cwd, resolve(root, path))));
}
