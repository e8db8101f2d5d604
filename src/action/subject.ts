import type { Waiver } from "../core/finding.ts";
import type { Source } from "../core/source.ts";
import { ScratchClone } from "../git/scratch-clone.ts";
import { tipsOf } from "../git/trunks.ts";
import { pushSource } from "../sources/push.ts";
import { branchSource, tipToTipSource, treeSource, type TrunkLister } from "../sources/range.ts";
import type { Event, PullEvent, PushEvent } from "./event.ts";

/** What an event asks to have judged. */
export interface Subject {
  source: Source;
  /** A sentence that says what is compared. */
  scope: string;
  trailers?: Waiver[];
}

export const shortId = (commit: string): string => commit.slice(0, 7);

async function pullSubject({ head, baseBranch, recordedBase }: PullEvent, clone: ScratchClone): Promise<Subject> {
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
  return { source, scope: `Checked what ${shortId(head)} changes since it branched from ${baseBranch}.` };
}

async function pushSubject(push: PushEvent, clone: ScratchClone): Promise<Subject> {
  const { branch, oldTip, newTip } = push;
  const [branches] = await Promise.all([clone.listBranches(), clone.fetchCommits([newTip])]);
  const fetch = (commits: string[]): Promise<void> => clone.fetchCommits(commits);
  const { source, waivers, isTrunk } = await pushSource(clone.git, push, { branches, fetch });
  const start =
    isTrunk && oldTip
      ? `from ${shortId(oldTip)}`
      : source.trusted
        ? "against its nearest trunk"
        : "with every file new";
  return { source, trailers: waivers, scope: `Checked the push of ${shortId(newTip)} to ${branch}, ${start}.` };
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
      };
    case "other":
      await clone.fetchCommits([event.head]);
      return {
        source: await treeSource(clone.git, event.head),
        scope: `The ${event.name} event has no change to compare, so the whole tree at ${shortId(event.head)} was checked, old violations included.`,
      };
  }
}
