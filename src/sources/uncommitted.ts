import { logTypes, pathspecsOf } from "../core/paths.ts";
import type { Delta, FileReader, Source } from "../core/source.ts";
import { readIfPresent } from "../files.ts";
import { Git } from "../git/git.ts";
import { findMergeBase, listCommits } from "../git/history.ts";
import { gitPath } from "../git/layout.ts";
import { localTrunks, nearestTrunk } from "../git/trunks.ts";
import { branchSource } from "./range.ts";

/** Files that are not a commit yet: the index, the work tree, or an agent's write. */
export interface Draft extends Pick<Source, "read" | "ownFiles" | "listFiles" | "byHand"> {
  againstHead: Delta[];
  against(commit: string): Promise<Delta[]>;
  /** Whether the draft will be one commit, and not a squash or work that is yet to be split. */
  isOneCommit(): Promise<boolean>;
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

/** A draft against HEAD, and against the other parents while a merge is in progress. */
export async function uncommittedSource(git: Git, head: Head, draft: Draft): Promise<Source> {
  const { id } = head;
  const others = id && head.isMerging ? await mergeParents(git) : [];
  const mergeBase = id && others.length ? await findMergeBase(git, [id, ...others]) : undefined;
  const { read, ownFiles, listFiles, byHand } = draft;
  const own = { read, ownFiles, listFiles, byHand, hasPast: true };

  return {
    ...own,
    parents: [draft.againstHead, ...(await Promise.all(others.map((parent) => draft.against(parent))))],
    base: mergeBase ? await draft.against(mergeBase) : undefined,
    trusted: { name: "HEAD", files: head.files },
    commits: async () => ((await draft.isOneCommit()) ? "one" : "folded"),
    logHistory: async (config) => (id ? listCommits(git, [id, ...others], pathspecsOf(logTypes(config), config)) : []),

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
