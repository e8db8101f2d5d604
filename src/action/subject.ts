import type { Waiver } from "../core/finding.ts";
import type { Source } from "../core/source.ts";
import { isAncestor } from "../git/history.ts";
import type { ScratchClone } from "../git/scratch-clone.ts";
import { tipsOf } from "../git/trunks.ts";
import { GIT_ALIAS, shellWord } from "../report/commands.ts";
import { pushSource } from "../sources/push.ts";
import { branchSource, tipToTipSource, treeSource, type TrunkLister } from "../sources/range.ts";
import type { Event, PullEvent, PushEvent } from "./event.ts";
import { repositoryUrl } from "./links.ts";
import type { ChangeInfo } from "../report/finding-markdown.ts";

/** What an event asks to have judged. */
export interface Subject extends Pick<ChangeInfo, "fixCommand"> {
  /** The commit that the head was compared with, where that is known. */
  base?: string;
  source: Source;
  /** A sentence that says what is compared. */
  scope: string;
  trailers?: Waiver[];
}

const FIX = `${GIT_ALIAS} fix`;

const shortId = (commit: string): string => commit.slice(0, 7);

/** In the clone of a fork, origin's copy of the base branch is old or absent, and there may be no other remote. */
const fixCommandFor = ({ baseBranch, isFromFork }: PullEvent): string =>
  isFromFork
    ? `git fetch ${shellWord(repositoryUrl())} ${shellWord(baseBranch)} && ${FIX} --base FETCH_HEAD`
    : `${FIX} --base ${shellWord(`origin/${baseBranch}`)}`;

async function pullSubject(pull: PullEvent, clone: ScratchClone): Promise<Subject> {
  const { head, baseBranch, recordedBase } = pull;
  const branches = await clone.listBranches();
  const trunks: TrunkLister = async ({ isTrunk }) => {
    const tips = tipsOf(branches.filter(({ name, isDefault }) => isDefault || isTrunk(name)));
    await clone.fetchCommits(tips);
    return tips;
  };
  const against = async (base: string): ReturnType<typeof branchSource> => {
    await clone.fetchCommits([base, head]);
    return branchSource(clone.git, base, head, trunks);
  };
  const current = await against(branches.find(({ name }) => name === baseBranch)?.id ?? recordedBase);
  // Once it is merged, the base's tip holds the whole change, and a re-run would find nothing to judge.
  const source = current.mergeBase === head ? await against(recordedBase) : current;
  return {
    source,
    scope: `Checked what ${shortId(head)} changes since it branched from ${baseBranch}.`,
    base: source.mergeBase,
    fixCommand: fixCommandFor(pull),
  };
}

async function pushSubject(push: PushEvent, clone: ScratchClone): Promise<Subject> {
  const { branch, oldTip, newTip } = push;
  const [branches] = await Promise.all([clone.listBranches(), clone.fetchCommits([newTip])]);
  const fetch = (commits: string[]): Promise<void> => clone.fetchCommits(commits);
  const { source, waivers, isTrunk } = await pushSource(clone.git, push, { branches, fetch });
  const base = isTrunk ? oldTip : undefined;
  const start = base ? `from ${shortId(base)}` : source.trusted ? "against its nearest trunk" : "with every file new";
  return {
    source,
    trailers: waivers,
    scope: `Checked the push of ${shortId(newTip)} to ${branch}, ${start}.`,
    base,
    // `fix` starts from the merge base, so it cannot see what a forced push overwrote.
    fixCommand: base && (await isAncestor(clone.git, base, newTip)) ? `${FIX} --base ${base}` : undefined,
  };
}

export async function openSubject(event: Event, clone: ScratchClone): Promise<Subject> {
  switch (event.kind) {
    case "pull":
      return pullSubject(event, clone);
    case "push":
      return pushSubject(event, clone);
    case "queue":
      await clone.fetchCommits([event.base, event.head]);
      return {
        source: await tipToTipSource(clone.git, event.base, event.head),
        scope: `Checked the merge queue from ${shortId(event.base)} to ${shortId(event.head)}.`,
        base: event.base,
      };
    case "other":
      await clone.fetchCommits([event.head]);
      return {
        source: await treeSource(clone.git, event.head),
        scope: `The ${event.name} event has no change to compare, so the whole tree at ${shortId(event.head)} was checked, old violations included.`,
        fixCommand: `${FIX} --all`,
      };
  }
}
