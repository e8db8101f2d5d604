import type { Config } from "../core/config.ts";
import type { Commit, Source } from "../core/source.ts";
import type { Git } from "../git/git.ts";
import { isAncestor, listCommits, listSquashes, revList, soundMergeBase } from "../git/history.ts";
import { readBlobs } from "../git/objects.ts";
import { prefetchBlobs } from "../git/partial-clone.ts";
import { diffCommits, filesAt, listFiles } from "../git/trees.ts";
import { localTrunks } from "../git/trunks.ts";

/** From one commit to another, which may have squashed good commits. Without `from`, everything is new. */
export async function tipToTipSource(git: Git, from: string | undefined, to: string): Promise<Source> {
  return {
    parents: from
      ? await diffCommits(git, [{ commit: to, parent: from }])
      : [(await listFiles(git, to)).map((after) => ({ after }))],
    hasPast: true,
    hasCommits: true,
    async read(files) {
      await prefetchBlobs(git, files);
      return readBlobs(git, files);
    },
    trusted: from ? { name: `commit ${from.slice(0, 7)}`, files: filesAt(git, from) } : undefined,
    ownFiles: filesAt(git, to),
    listFiles: () => listFiles(git, to),
    async commits() {
      // After a forced push, the new commits do not tell the whole change.
      if (!from || !(await isAncestor(git, from, to))) return "folded";
      const commits = await listCommits(git, [to, `^${from}`], { withMerges: true });
      return commits.map((commit) => ({ ...commit, maySquash: true }));
    },
  };
}

/** The tips of the trunks. */
export type TrunkLister = (config: Config) => Promise<string[]>;

/** A commit that another trunk holds may have landed there as a squash, and one may say that it is. */
async function branchCommits(git: Git, range: string[], trunks: string[]): Promise<Commit[]> {
  const [commits, own, squashes] = await Promise.all([
    listCommits(git, range, { withMerges: true }),
    revList(git, [], [...range, ...trunks.map((tip) => `^${tip}`)]),
    listSquashes(git, range),
  ]);
  const single = new Set(own);
  for (const id of squashes) single.delete(id);
  return commits.map((commit) => ({ ...commit, maySquash: !single.has(commit.id) }));
}

/** A branch's net change since its merge base, judged by the configuration at the base's tip. Takes commit ids. */
export async function branchSource(
  git: Git,
  base: string,
  head: string,
  trunks: TrunkLister = (config) => localTrunks(git, config),
): Promise<Source & { mergeBase: string | undefined }> {
  const mergeBase = await soundMergeBase(git, base, head);
  return {
    ...(await tipToTipSource(git, mergeBase, head)),
    mergeBase,
    trusted: { name: `the base (${base.slice(0, 7)})`, files: filesAt(git, base) },
    commits: async (config) => branchCommits(git, [head, `^${base}`], await trunks(config)),
  };
}

/** Every file of a commit as it stands. */
export const treeSource = async (git: Git, commit: string): Promise<Source> => ({
  ...(await tipToTipSource(git, undefined, commit)),
  hasPast: false,
});
