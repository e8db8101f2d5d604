import type { Commit, PathFilter } from "../core/source.ts";
import { GateError } from "../errors.ts";
import type { Git } from "./git.ts";
import { diffParents } from "./trees.ts";

export const findCommit = (git: Git, ref: string): Promise<string | undefined> =>
  git.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);

export async function resolveCommit(git: Git, ref: string): Promise<string> {
  const id = await findCommit(git, ref);
  if (!id) throw new GateError(`"${ref}" names no commit in this clone. Check its spelling, or fetch it first.`);
  return id;
}

export const isShallow = async (git: Git): Promise<boolean> =>
  (await git.line(["rev-parse", "--is-shallow-repository"])) === "true";

export const findMergeBase = (git: Git, commits: string[]): Promise<string | undefined> =>
  git.ask(["merge-base", ...(commits.length > 2 ? ["--octopus"] : []), ...commits]);

export const isAncestor = async (git: Git, commit: string, of: string): Promise<boolean> =>
  (await findMergeBase(git, [commit, of])) === commit;

/** Nothing, for unrelated histories. A shallow clone can give a wrong merge base with no error, so that is refused. */
export async function soundMergeBase(git: Git, base: string, head: string): Promise<string | undefined> {
  const [mergeBase, shallow] = await Promise.all([findMergeBase(git, [base, head]), isShallow(git)]);
  if (!shallow) return mergeBase;
  if (mergeBase) {
    // History that was cut off after the merge base was made may hide a later one.
    const since = await git.line(["rev-list", "--no-walk", "--timestamp", mergeBase]);
    const cuts = await git.list(["rev-list", "--max-parents=0", "--timestamp", base, head, `^${mergeBase}`]);
    if (cuts.every((cut) => parseInt(cut) < parseInt(since))) return mergeBase;
  }
  throw new GateError(
    "This clone is too shallow to find where the branch began. Run git fetch --unshallow, or check out with fetch-depth: 0.",
  );
}

export const revList = (git: Git, flags: string[], revisions: string[]): Promise<string[]> =>
  git.list(["rev-list", ...flags, "--stdin"], `${revisions.join("\n")}\n`);

export async function listParents(
  git: Git,
  flags: string[],
  revisions: string[],
): Promise<{ id: string; parents: string[] }[]> {
  return (await revList(git, [...flags, "--parents"], revisions)).map((line) => {
    const [id = "", ...parents] = line.split(" ");
    return { id, parents };
  });
}

/** Those of `revisions` that have the message which `git merge --squash` proposes. */
export const listSquashes = (git: Git, revisions: string[]): Promise<string[]> =>
  revList(git, ["--basic-regexp", "--grep=^Squashed commit of the following:$"], revisions);

/** Those of `commits` that are in this clone, and no parent of another. */
export async function tipsAmong(git: Git, commits: string[]): Promise<string[]> {
  const present = await listParents(git, ["--ignore-missing", "--no-walk"], commits);
  const parents = new Set(present.flatMap(({ parents }) => parents));
  return present.flatMap(({ id }) => (parents.has(id) ? [] : id));
}

/** The commits that `revisions` select, newest first, with what each changed. */
export async function listCommits(
  git: Git,
  revisions: string[],
  { only, withMerges }: { only?: PathFilter; withMerges?: boolean } = {},
): Promise<(Commit & { id: string })[]> {
  const commits = await listParents(git, [...(withMerges ? [] : ["--no-merges"]), "--topo-order"], revisions);
  const changes = await diffParents(git, commits, only);
  return commits.flatMap(({ id }, index) => {
    const [deltas = [], ...others] = changes[index] ?? [];
    return deltas.length || others.length ? { id, deltas, others } : [];
  });
}

export interface CommitInfo {
  id: string;
  parents: string[];
  author: string;
  /** ISO 8601. */
  date: string;
  /** The values of its `Plangate-Waive` trailers. */
  waives: string[];
}

/** Oldest first. */
export async function describeCommits(git: Git, revisions: string[]): Promise<CommitInfo[]> {
  const format = "%P%x00%an%x00%aI%x00%(trailers:key=Plangate-Waive,valueonly,unfold,separator=%x00)";
  const lines = await git.list([
    "rev-list",
    "--topo-order",
    "--reverse",
    "--encoding=UTF-8",
    `--format=%H%x00${format}`,
    "--end-of-options",
    ...revisions,
    "--",
  ]);
  return lines
    .filter((line) => line.includes("\0"))
    .map((line) => {
      const [id = "", parents = "", author = "", date = "", ...waives] = line.split("\0");
      return { id, parents: parents.split(" ").filter(Boolean), author, date, waives: waives.filter(Boolean) };
    });
}
