import { relative, resolve } from "node:path";
import type { Source } from "../core/source.ts";
import { GateError } from "../errors.ts";
import { toSlashes } from "../files.ts";
import { Git } from "../git/git.ts";
import { resolveCommit } from "../git/history.ts";
import { atRoot, atRootIfAny } from "../git/layout.ts";
import { allFilesSource, namedFilesSource } from "../sources/disk.ts";
import { branchSource } from "../sources/range.ts";
import { stagedSource } from "../sources/staged.ts";

/** The options with which `check` and `fix` choose what to judge. */
export interface TargetOptions {
  base?: string;
  head?: string;
  all?: boolean;
  strict?: boolean;
  waive?: string[];
}

export interface Target {
  kind: "staged" | "branch" | "disk";
  source: Source;
  fixCommand: string;
  /** The folder that the findings' paths start from. */
  root(): Promise<string>;
}

export async function openTarget({ base, head, all }: TargetOptions, files: string[]): Promise<Target> {
  if ([base !== undefined, all, files.length].filter(Boolean).length > 1)
    throw new GateError("Give one of --base, --all and file names.");
  if (head !== undefined && base === undefined) throw new GateError("--head goes with --base.");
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
