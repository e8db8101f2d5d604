import { relative, resolve } from "node:path";
import type { Waiver } from "../core/finding.ts";
import type { Source } from "../core/source.ts";
import { GateError } from "../errors.ts";
import { toSlashes } from "../files.ts";
import { Git } from "../git/git.ts";
import { resolveCommit } from "../git/history.ts";
import { atRoot, atRootIfAny } from "../git/layout.ts";
import { EMPTY_COMMIT } from "../report/commands.ts";
import type { Commands } from "../report/text.ts";
import { allFilesSource, namedFilesSource } from "../sources/disk.ts";
import { branchSource } from "../sources/range.ts";
import { stagedSource } from "../sources/staged.ts";
import { environmentWaivers, typedWaivers } from "../sources/waivers.ts";
import { branchFixCommand, commandLine, commandName } from "./command-name.ts";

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
  /** For the hints of a run that has findings. */
  commands(): Promise<Commands>;
  /** The folder that the findings' paths start from. */
  root(): Promise<string>;
}

export const waiversOf = ({ waive = [] }: TargetOptions): Waiver[] => [
  ...typedWaivers(waive, "--waive"),
  ...environmentWaivers(),
];

/** More names than these are not repeated under every finding. */
const MOST_FILES_REPEATED = 5;

const asArguments = (files: string[]): string[] => files.map((file) => (file.startsWith("-") ? `./${file}` : file));

async function commandsOf(git: Git, values: TargetOptions, files: string[], root: string): Promise<Commands> {
  const { base, head, all, strict, waive = [] } = values;
  const flags = [
    ...(base === undefined ? [] : ["--base", base]),
    ...(all ? ["--all"] : []),
    ...(strict ? ["--strict"] : []),
    ...waive.flatMap((rules) => ["--waive", rules]),
  ];
  const fix = (names: string[]): string => commandLine("fix", ...flags, ...asArguments(names));
  const fixAll = head === undefined ? fix(files) : await branchFixCommand(git, head, ...flags);
  const branch = head === undefined ? [] : ["--head", head];
  return {
    fixCommand: files.length > MOST_FILES_REPEATED ? (path) => fix([locatorFrom(root)(path)]) : fixAll,
    listCommand: commandLine("check", ...flags, ...branch, "--format", "json", ...asArguments(files)),
    spelling: { plangate: await commandName(git), commit: base === undefined ? undefined : EMPTY_COMMIT },
  };
}

export const isStaged = ({ base, all }: TargetOptions, files: string[]): boolean =>
  base === undefined && !all && !files.length;

/** A conflict that `fix` resolves is worth naming it for. */
async function openIndex(git: Git): Promise<Source> {
  try {
    return await stagedSource(git);
  } catch (error) {
    if (!(error instanceof GateError && error.message.includes("unresolved conflict"))) throw error;
    if (!(await (await import("../fix/revert.ts")).planRevertFix(git))) throw error;
    throw new GateError(
      "This revert has a conflict in a decision log. `plangate fix` keeps its entries, and leaves the rest reverted.",
    );
  }
}

export async function openTarget(values: TargetOptions, files: string[]): Promise<Target> {
  const { base, head, all } = values;
  if ([base !== undefined, all, files.length].filter(Boolean).length > 1)
    throw new GateError("Give one of --base, --all and file names.");
  if (head !== undefined && base === undefined) throw new GateError("--head goes with --base.");
  const here = new Git(process.cwd());
  const root = async (): Promise<string> => (await atRootIfAny(here))?.cwd ?? here.cwd;
  const target = (kind: Target["kind"], source: Source): Target => ({
    kind,
    source,
    root,
    commands: async () => commandsOf(here, values, files, await root()),
  });
  if (files.length) return target("disk", await namedFilesSource(await atRootIfAny(here), here.cwd, files));
  if (all) return target("disk", await allFilesSource(await atRoot(here)));
  if (base === undefined) return target("staged", await openIndex(here));
  return target(
    "branch",
    await branchSource(here, await resolveCommit(here, base), await resolveCommit(here, head ?? "HEAD")),
  );
}

/** Paths that an editor can open from the current folder. */
export function locatorFrom(root: string): (path: string) => string {
  const cwd = process.cwd();
  return (path) => (root === cwd ? path : toSlashes(relative(cwd, resolve(root, path))));
}
