import { DEFAULT_CONFIG } from "../config/config.ts";
import { loadConfig } from "../config/load.ts";
import type { Waiver } from "../core/finding.ts";
import type { FileReader, Source } from "../core/source.ts";
import type { Git } from "../git/git.ts";
import { describeCommits } from "../git/history.ts";
import { filesAt } from "../git/trees.ts";
import { nearestTrunk, tipsOf, type Branch } from "../git/trunks.ts";
import { branchSource, tipToTipSource } from "./range.ts";
import { trailerWaivers } from "./waivers.ts";

export interface Push {
  branch: string;
  /** None for a new branch. */
  oldTip: string | undefined;
  newTip: string;
  /** It goes to `refs/for/BRANCH`, which proposes commits for the branch and does not move it. */
  isForReview?: boolean;
}

export interface Remote {
  branches: Branch[];
  /** Makes sure that these commits, and their history, are in the repository. */
  fetch(commits: string[]): Promise<unknown>;
  /** For a caller with many pushes, which reads each commit's configuration once. */
  filesAt?(commit: string): FileReader;
}

/** Which branches are trunks is for the default branch's configuration to say, not the pushed branch's. */
export async function trunksOf(git: Git, remote: Remote): Promise<Branch[]> {
  const { branches } = remote;
  const main =
    branches.find(({ isDefault }) => isDefault) ?? branches.find(({ name }) => name === "main" || name === "master");
  if (main) await remote.fetch([main.id]);
  const { isTrunk } = main
    ? (await loadConfig(remote.filesAt?.(main.id) ?? filesAt(git, main.id))).config
    : DEFAULT_CONFIG;
  return branches.filter(({ name, isDefault }) => isDefault || isTrunk(name));
}

/** The remote's branches as they were before the push, whether or not that has landed. */
function branchesBefore({ branch, oldTip, isForReview }: Push, branches: Branch[]): Branch[] {
  if (isForReview) return branches;
  const isDefault = branches.some((known) => known.name === branch && known.isDefault);
  const others = branches.filter(({ name }) => name !== branch);
  return oldTip ? [...others, { name: branch, id: oldTip, isDefault, isCurrent: false }] : others;
}

/**
 * A trunk is compared tip to tip. Any other branch is a pull request against the remote's nearest trunk, and a push for
 * review is one against the branch that it names.
 */
export async function pushSource(
  git: Git,
  push: Push,
  remote: Remote,
): Promise<{ source: Source; base: string | undefined; waivers: Waiver[]; isTrunk: boolean }> {
  const { branch, oldTip, newTip, isForReview } = push;
  const branches = branchesBefore(push, remote.branches);
  const trunks = await trunksOf(git, { ...remote, branches });
  const isOldTrunk = !isForReview && trunks.some(({ name }) => name === branch);
  // A topic may follow the branch's name: refs/for/main/faster-cache.
  const reviewed = isForReview ? branches.find(({ name }) => `${branch}/`.startsWith(`${name}/`))?.id : undefined;

  const tips = isOldTrunk && oldTip ? [oldTip] : tipsOf(trunks);
  await remote.fetch(reviewed ? [reviewed, ...tips] : tips);
  const base = reviewed ?? (await nearestTrunk(git, tips, newTip));
  const source =
    base && !isOldTrunk
      ? await branchSource(git, base, newTip, () => Promise.resolve(tips))
      : await tipToTipSource(git, base, newTip);
  if (base && source.trusted && remote.filesAt) source.trusted.files = remote.filesAt(base);
  const commits = await describeCommits(git, base ? [newTip, `^${base}`] : [newTip]);
  return { source, base, waivers: commits.flatMap(trailerWaivers), isTrunk: isOldTrunk };
}
