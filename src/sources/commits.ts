import { logTypes, historyFilter } from "../core/paths.ts";
import type { Delta, Source } from "../core/source.ts";
import type { Git } from "../git/git.ts";
import { findMergeBase, listCommits } from "../git/history.ts";
import { readBlobs } from "../git/objects.ts";
import { diffCommit, filesAt, listFiles } from "../git/trees.ts";

/**
 * From a commit's parents to that commit or a later one, for a caller that brings the configuration. None of these
 * commits is a squash. Without `tip`, as before the first commit, nothing has changed.
 */
export async function commitsSource(git: Git, parents: string[], tip: string | undefined): Promise<Source> {
  const against = async (parent: string | undefined): Promise<Delta[]> => (tip ? diffCommit(git, tip, parent) : []);
  const mergeBase = parents.length > 1 ? await findMergeBase(git, parents) : undefined;
  return {
    parents: await Promise.all(parents.length ? parents.map(against) : [against(undefined)]),
    base: mergeBase ? await against(mergeBase) : undefined,
    hasPast: true,
    read: (files) => readBlobs(git, files),
    ownFiles: filesAt(git, tip),
    listFiles: () => listFiles(git, tip),
    commits: async () => (tip ? listCommits(git, [tip, ...parents.map((id) => `^${id}`)], { withMerges: true }) : []),
    logHistory: async (config) =>
      parents.length ? listCommits(git, parents, { only: historyFilter(logTypes(config), config) }) : [],
  };
}
