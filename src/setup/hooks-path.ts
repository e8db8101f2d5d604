// core.hooksPath, and how plangate overrides a value that is not its to change: a file that git includes last sets
// the key again. The user's value stays where it is, and hooks/chain reads it on every run.
import { basename, dirname, join, relative, resolve } from "node:path";
import { toSlashes } from "../files.ts";
import { Git } from "../git/git.ts";
import { gitPath } from "../git/layout.ts";
import type { Changes } from "./changes.ts";
import type { Clone } from "./clone.ts";
import { peek } from "./disk.ts";

export interface HooksPath {
  value: string;
  scope: string;
  /** The file that sets it. */
  origin: string;
  /** Whether that is the clone's own configuration, and not a file that it includes. */
  isDirect: boolean;
}

const OWN_NAME = "hooks.plangate";
/** A condition that always holds gives the entry a section of its own, which git adds at the end of the file. */
const INCLUDE = "includeIf.gitdir:**.path";

export const gitsFolder = ({ gitDir }: Clone): string => join(gitDir, "hooks");
export const overrideFolder = ({ gitDir }: Clone): string => join(gitDir, OWN_NAME);
export const isOverride = ({ value }: HooksPath): boolean => value.endsWith(OWN_NAME);

/** Every value that a work tree sees. The last is in force. */
export async function readHooksPaths({ git, gitDir }: Clone, workTree: string): Promise<HooksPath[]> {
  const args = ["config", "-z", "--show-scope", "--show-origin", "--type=path", "--get-all", "core.hooksPath"];
  const listing = (await new Git(workTree, git.options).ask(args)) ?? "";
  return [...listing.matchAll(/(\w+)\0(?:file:)?([^\0]*)\0([^\0]*)\0/g)].map(
    ([, scope = "", file = "", value = ""]) => {
      const origin = resolve(workTree, file);
      return { value, scope, origin, isDirect: origin === join(gitDir, "config") };
    },
  );
}

const settingOf = (folder: string): string => `[core]\n\thooksPath = ${JSON.stringify(toSlashes(folder))}\n`;

/** The main work tree gets a relative path, so that the clone can move. Linked ones hold absolute paths anyway. */
function planOverrideFiles(changes: Changes, isWanted: boolean): void {
  const { gitDir } = changes.clone;
  const folder = overrideFolder(changes.clone);
  // A submodule names its work tree. A bare clone has none, and runs its hooks in the git directory.
  const named = /^\s*worktree = (.+)/m.exec(peek(join(gitDir, "config")))?.[1];
  const main = basename(gitDir) === ".git" ? dirname(gitDir) : named && resolve(gitDir, named);
  const forMain = settingOf(main ? relative(main, folder) : folder);
  const files = {
    "linked-config": settingOf(folder),
    config: `${forMain}[includeIf "gitdir:**/worktrees/*"]\n\tpath = linked-config\n`,
  };
  // hooks/chain has git rewrite one of them, which leaves the quotes out.
  const bare = (text = ""): string => text.replaceAll('"', "");
  for (const [name, text] of Object.entries(files))
    changes.edit(join(folder, name), (old) => (!isWanted ? undefined : bare(old) === bare(text) ? old : text));
}

function planInclude(changes: Changes, file: string, isWanted: boolean, isOutranked: boolean): void {
  const git = new Git(changes.clone.root, { ...changes.clone.git.options, allowConfig: [INCLUDE] });
  const config = (...args: string[]): Promise<string | undefined> => git.ask(["config", "--file", file, ...args]);
  const target = toSlashes(relative(dirname(file), join(overrideFolder(changes.clone), "config")));
  const isThere = peek(file).includes(`${OWN_NAME}/config`);
  if (isWanted ? isThere && !isOutranked : !isThere) return;
  const subject = `the override of core.hooksPath in ${changes.show(file)}`;
  changes.add(isWanted ? "set" : "unset", subject, async () => {
    if (isThere) await config("--unset-all", INCLUDE, `${OWN_NAME}/config$`);
    if (isWanted) await config("--add", INCLUDE, target);
  });
}

/** `seen` has the values of each work tree, without those from the environment. */
export async function planOverride(changes: Changes, seen: HooksPath[][], isWanted: boolean): Promise<void> {
  const { gitDir, workTrees, git } = changes.clone;
  const isOutranked = (paths: HooksPath[]): boolean => paths.slice(-1).some((path) => !isOverride(path));
  if (isWanted) planOverrideFiles(changes, true);
  const shared = seen.map((paths) => paths.filter(({ scope }) => scope !== "worktree"));
  planInclude(changes, join(gitDir, "config"), isWanted, shared.some(isOutranked));
  // A work tree's own configuration outranks the clone's, and all that this includes.
  for (const [index, workTree] of workTrees.entries()) {
    const own = seen[index]?.filter(({ scope }) => scope === "worktree") ?? [];
    if (!own.length) continue;
    const file = await gitPath(new Git(workTree, git.options), "config.worktree");
    planInclude(changes, file, isWanted, isOutranked(own));
  }
  if (!isWanted) planOverrideFiles(changes, false);
}
