import { logTypes, historyFilter } from "../core/paths.ts";
import type { Commit, Delta, FileReader, Source } from "../core/source.ts";
import { readIfPresent } from "../files.ts";
import type { Git } from "../git/git.ts";
import { findMergeBase, listCommits, tipsAmong } from "../git/history.ts";
import { gitPath } from "../git/layout.ts";
import { prefetchBlobs } from "../git/partial-clone.ts";
import { localTrunks, nearestTrunk } from "../git/trunks.ts";
import { branchSource } from "./range.ts";

/** Files that are not a commit yet: the index, the work tree, or an agent's write. */
export interface Draft extends Pick<Source, "read" | "ownFiles" | "listFiles" | "byHand"> {
  againstHead: Delta[];
  against(commit: string): Promise<Delta[]>;
  /** Whether the draft will be one commit, and not work that is yet to be split. */
  isOneCommit: boolean;
}

export interface Head {
  /** None before the first commit. */
  id: string | undefined;
  isMerging: boolean;
  files: FileReader;
}

async function mergeParents(git: Git): Promise<string[]> {
  const mergeHead = readIfPresent(await gitPath(git, "MERGE_HEAD"));
  return mergeHead?.toString().split("\n").filter(Boolean) ?? [];
}

/**
 * How a draft was made, where `git merge --squash` has left its message. That outlives a squash that was given up, so
 * the draft is first asked what it does beyond merging the commits that the message lists.
 */
async function squashCommits(git: Git, draft: Draft): Promise<Commit[] | undefined> {
  const message = readIfPresent(await gitPath(git, "SQUASH_MSG"))?.toString() ?? "";
  const listed = message.match(/(?<=^commit )[0-9a-f]{40,64}/gm);
  const tips = listed ? await tipsAmong(git, listed) : [];
  if (!tips.length) return undefined;
  const whole = { id: undefined, deltas: draft.againstHead };
  return [
    { ...whole, others: await Promise.all(tips.map((tip) => draft.against(tip))) },
    { ...whole, maySquash: true },
  ];
}

/** A draft against HEAD, and against the other parents while a merge is in progress. */
export async function uncommittedSource(git: Git, head: Head, draft: Draft): Promise<Source> {
  const { id } = head;
  const others = id && head.isMerging ? await mergeParents(git) : [];
  const mergeBase = id && others.length ? await findMergeBase(git, [id, ...others]) : undefined;
  const { read, ownFiles, listFiles, byHand } = draft;
  const prefetch: Source["prefetch"] = (files) => prefetchBlobs(git, files);
  const own = { read, ownFiles, listFiles, byHand, hasPast: true, prefetch };

  return {
    ...own,
    parents: [draft.againstHead, ...(await Promise.all(others.map((parent) => draft.against(parent))))],
    base: mergeBase ? await draft.against(mergeBase) : undefined,
    trusted: { name: "HEAD", files: head.files },
    async commits() {
      const squash = others.length ? undefined : await squashCommits(git, draft);
      if (draft.isOneCommit) return squash ?? "one";
      return squash ? "folded" : "unsplit";
    },
    logHistory: async (config) =>
      id ? listCommits(git, [id, ...others], { only: historyFilter(logTypes(config), config) }) : [],

    async branch(config) {
      if (!id || others.length) return undefined;
      const trunks = await localTrunks(git, config);
      const trunk = await nearestTrunk(git, trunks, id);
      if (!trunk) return undefined;
      const without = await branchSource(git, trunk, id, () => Promise.resolve(trunks));
      if (!without.mergeBase || without.mergeBase === id) return undefined;
      const commits: Source["commits"] = async (config) => {
        const earlier = await without.commits(config);
        return typeof earlier === "string" ? earlier : [{ id: "staged", deltas: draft.againstHead }, ...earlier];
      };
      return {
        without,
        with: { ...own, parents: [await draft.against(without.mergeBase)], trusted: without.trusted, commits },
      };
    },
  };
}
