import { groupBy } from "../collections.ts";
import { loadPairs } from "../core/changes.ts";
import type { Config } from "../core/config.ts";
import { entryKeys, type Change, type Doc } from "../core/doc.ts";
import { narrowTo } from "../core/history-lookups.ts";
import type { RawFinding } from "../core/judge.ts";
import { logTypes, historyFilter } from "../core/paths.ts";
import type { Git } from "../git/git.ts";
import { revList } from "../git/history.ts";
import { diffCommits } from "../git/trees.ts";
import { listBranches, tipsOf } from "../git/trunks.ts";
import type { StagedSource } from "./staged.ts";

/** What others may have seen. With no remote at all, the trunks are the record. */
async function sharedTips(git: Git, config: Config): Promise<string[]> {
  const [remotes, branches] = await Promise.all([git.list(["remote"]), listBranches(git)]);
  return tipsOf(branches.filter(({ name, remote }) => (remotes.length ? remote : config.isTrunk(name))));
}

/** Whether `change` harms an entry of `old` that has had another key since, as after a note or a new number. */
function harmsRenamed(old: Doc, change: Change, config: Config): boolean {
  const current = new Set(entryKeys(change.base));
  const renamed = new Set(entryKeys(old).filter((key) => !current.has(key)));
  if (!renamed.size) return false;
  const context = { config, now: new Date(), byHand: false };
  const rewrites = change.type.log?.findRewrites({ ...change, parents: [old], base: old }, context) ?? [];
  return rewrites.some(({ entries }) => entries?.harmed?.some((key) => renamed.has(key)));
}

/** Whether these findings of a staged change harm only entries that HEAD has, and that no remote does. */
export async function harmOnlyUnpushed(
  git: Git,
  source: StagedSource,
  config: Config,
  findings: RawFinding[],
): Promise<boolean> {
  const head = source.head.id;
  if (!head || source.parents.length > 1) return false;
  const harmed = new Map<string, Set<string>>();
  for (const [log, own] of groupBy(findings, ({ change }) => change?.base)) {
    const committed = new Set(entryKeys(log));
    const keys = own.flatMap(({ violation }) => violation.entries?.harmed ?? [undefined]);
    if (!log || !keys.every((key): key is string => key !== undefined && committed.has(key))) return false;
    harmed.set(log.path, new Set(keys));
  }

  const changes = findings.flatMap(({ change }) => change ?? []);
  const changeAt = new Map(changes.map((change) => [change.base?.path, change]));
  const noneHas = async (commits: string[], areAncestors: boolean): Promise<boolean> => {
    const comparisons = commits.map((parent) => ({ commit: head, parent }));
    const lists = await diffCommits(git, comparisons, historyFilter(logTypes(config), config));
    const narrowed = narrowTo(
      changes,
      lists.map((deltas) => ({ id: head, deltas })),
      config,
    ).map(({ deltas }) => deltas);
    // A commit in which a log does not differ from HEAD has all of its entries.
    if (narrowed.length < lists.length) return false;
    return (await loadPairs(narrowed, source, config)).every((pairs) => {
      const earlier = new Map(pairs.map(({ before, after }) => [after?.path, before]));
      return [...harmed].every(([path, keys]) => {
        const old = earlier.get(path);
        const change = changeAt.get(path);
        const isNew =
          earlier.has(path) &&
          !entryKeys(old).some((key) => keys.has(key)) &&
          !(areAncestors && old && change && harmsRenamed(old, change, config));
        old?.release();
        return isNew;
      });
    });
  };

  const tips = await sharedTips(git, config);
  const unpushed = await revList(git, ["--boundary"], [head, ...tips.map((tip) => `^${tip}`)]);
  // Where the unpushed commits start settles it for nearly every entry. The tips matter for one that was picked.
  const starts = unpushed.flatMap((line) => (line.startsWith("-") ? line.slice(1) : []));
  return unpushed.length > 0 && (await noneHas(starts, true)) && noneHas(tips, false);
}
