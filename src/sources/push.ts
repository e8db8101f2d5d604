import { DEFAULT_CONFIG } from "../config/config.ts";
import { loadConfig } from "../config/load.ts";
import type { Waiver } from "../core/finding.ts";
import type { Source } from "../core/source.ts";
import { Git } from "../git/git.ts";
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
}

export interface Remote {
  branches: Branch[];
  /** Makes sure that these commits, and their history, are in the repository. */
  fetch(commits: string[]): Promise<unknown>;
}

/** A trunk is compared tip to tip; any other branch as a pull request against the remote's nearest trunk. */
export async function pushSource(
  git: Git,
  { branch, oldTip, newTip }: Push,
  remote: Remote,
): Promise<{ source: Source; base: string | undefined; waivers: Waiver[]; isTrunk: boolean }> {
  // The remote as it was before the push, whether or not that has landed.
  const isDefault = remote.branches.some((known) => known.name === branch && known.isDefault);
  const branches = remote.branches.filter(({ name }) => name !== branch);
  if (oldTip) branches.push({ name: branch, id: oldTip, isDefault, isCurrent: false });

  // Which branches are trunks is not for the pushed branch to say.
  const main =
    branches.find(({ isDefault }) => isDefault) ?? branches.find(({ name }) => name === "main" || name === "master");
  if (main) await remote.fetch([main.id]);
  const { isTrunk } = main ? (await loadConfig(filesAt(git, main.id))).config : DEFAULT_CONFIG;
  const trunks = branches.filter(({ name, isDefault }) => isDefault || isTrunk(name));

  const isOldTrunk = trunks.some(({ name }) => name === branch);
  const tips = isOldTrunk && oldTip ? [oldTip] : tipsOf(trunks);
  await remote.fetch(tips);
  const base = await nearestTrunk(git, tips, newTip);
  const source =
    base && !isOldTrunk
      ? await branchSource(git, base, newTip, () => Promise.resolve(tips))
      : await tipToTipSource(git, base, newTip);
  const commits = await describeCommits(git, base ? [newTip, `^${base}`] : [newTip]);
  return { source, base, waivers: commits.flatMap(trailerWaivers), isTrunk: isOldTrunk };
}
