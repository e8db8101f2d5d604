import { check } from "../checker/check.ts";
import { once } from "../collections.ts";
import { filesToRead } from "../core/changes.ts";
import type { Config } from "../core/config.ts";
import { Doc } from "../core/doc.ts";
import type { Finding } from "../core/finding.ts";
import { historyFilter, typesOf } from "../core/paths.ts";
import { appliesTo } from "../core/rule.ts";
import { SIZE_LIMIT, type Commit, type Content, type Delta, type Source } from "../core/source.ts";
import { unreadableFile } from "../core/unreadable-file.ts";
import type { Git } from "../git/git.ts";
import { findMergeBase, listCommits, type CommitInfo } from "../git/history.ts";
import { blobSizes, readBlobs } from "../git/objects.ts";
import { prefetchBlobs } from "../git/partial-clone.ts";
import { diffCommits, diffParents } from "../git/trees.ts";
import { trailerWaivers } from "../sources/waivers.ts";
import { unlessPutBack } from "./put-back.ts";

const BATCH_BYTES = 24 * 2 ** 20;
const BATCH_COMMITS = 1000;

interface Step {
  commit: CommitInfo;
  /** What it did to logs, against each parent. */
  parents: Delta[][];
}

/** Runs of steps whose logs fit in memory together, each with those logs read. */
async function* batches(
  git: Git,
  steps: Step[],
  config: Config,
): AsyncGenerator<{ steps: Step[]; blobs: Map<string, Content> }> {
  const wanted = steps.map(({ parents }) => filesToRead(parents.flat(), config));
  await prefetchBlobs(git, wanted.flat());
  const sizes = await blobSizes(git, [...new Set(wanted.flat().flatMap(({ id }) => id ?? []))]);
  for (let start = 0, end = 0; start < steps.length; start = end) {
    for (let bytes = 0; end < steps.length && bytes < BATCH_BYTES && end - start < BATCH_COMMITS; end++) {
      for (const { id = "" } of wanted[end] ?? []) bytes += Math.min(sizes.get(id) ?? 0, SIZE_LIMIT);
    }
    const files = wanted.slice(start, end).flat();
    const contents = await readBlobs(git, files);
    yield {
      steps: steps.slice(start, end),
      blobs: new Map(contents.map((content, index) => [files[index]?.id ?? "", content])),
    };
  }
}

/** Adds to `paths` each log that these steps changed while it was not guarded. */
function noteUnjudged(paths: Set<string>, steps: Step[], blobs: Map<string, Content>, config: Config): void {
  for (const { before } of steps.flatMap(({ parents }) => parents.flat())) {
    if (!before || paths.has(before.path)) continue;
    const logs = typesOf(before, config)
      .filter(({ log }) => log)
      .map((type) => new Doc(type, before, blobs.get(before.id ?? ""), config));
    if (logs.some(({ isClaimed }) => !isClaimed)) paths.add(before.path);
  }
}

/** Judges each commit, given oldest first, against its parents. Yields what it finds batch by batch. */
export async function* audit(
  git: Git,
  commits: CommitInfo[],
  config: Config,
): AsyncGenerator<{ findings: Finding[]; paths: string[]; unjudged: string[]; progress: number }> {
  const historyRules = config.rules.filter(({ inAudit }) => inAudit);
  const rules = [...unlessPutBack(historyRules, git, commits.at(-1)?.id ?? "HEAD", config), unreadableFile];
  const types = config.types.filter((type) => historyRules.some((rule) => appliesTo(rule, type)));
  const only = historyFilter(types, config);
  const changes = await diffParents(git, commits, only);
  const steps = commits.map((commit, index): Step => ({ commit, parents: changes[index] ?? [] }));
  const inRange = new Set(commits.map(({ id }) => id));
  const outside = commits.flatMap(({ parents }) => parents).filter((id) => !inRange.has(id));
  const earlier = once(async (): Promise<Commit[]> => (outside.length ? listCommits(git, outside, { only }) : []));
  const positions = new Map(steps.map((step, index) => [step, index]));
  const historyBefore = async (step: Step): Promise<Commit[]> =>
    steps
      .slice(0, positions.get(step))
      .flatMap(({ commit, parents: [deltas = [], other] }): Commit | [] =>
        other || !deltas.length ? [] : { id: commit.id, deltas },
      )
      .reverse()
      .concat(await earlier());

  async function judge(step: Step, blobs: Map<string, Content>, base?: Delta[]): Promise<Finding[]> {
    const { commit, parents } = step;
    const source: Source = {
      parents,
      base,
      hasPast: true,
      read: (files) => readBlobs(git, files, blobs),
      prefetch: (files) => prefetchBlobs(git, files),
      ownFiles: () => Promise.resolve(new Map()),
      listFiles: () => Promise.resolve([]),
      // Any commit in history may be a squash.
      commits: () => Promise.resolve("folded"),
      logHistory: () => historyBefore(step),
    };
    const { findings } = await check(source, { config, rules, waivers: trailerWaivers(commit) });
    // A merge that keeps every entry of every parent needs no base; only the others pay for finding one.
    const mergeBase =
      findings.length && parents.length > 1 && !base ? await findMergeBase(git, commit.parents) : undefined;
    if (mergeBase)
      return judge(step, blobs, (await diffCommits(git, [{ commit: commit.id, parent: mergeBase }], only))[0]);
    // No fix and no waiver reaches back into history.
    return findings.map((finding) => ({
      ...finding,
      help: finding.advice,
      fix: undefined,
      fixDoes: undefined,
      commit,
    }));
  }

  // A commit that only adds logs can have rewritten nothing.
  const suspects = steps.filter(({ parents }) => parents.some((deltas) => deltas.some(({ before }) => before)));
  let done = 0;
  const unjudged = new Set<string>();
  for await (const { steps: batch, blobs } of batches(git, suspects, config)) {
    const findings: Finding[][] = [];
    for (const step of batch) findings.push(await judge(step, blobs));
    done += batch.length;
    const paths = filesToRead(
      batch.flatMap(({ parents }) => parents.flat()),
      config,
    ).map(({ path }) => path);
    noteUnjudged(unjudged, batch, blobs, config);
    yield { findings: findings.flat(), paths, unjudged: [...unjudged], progress: done / suspects.length };
  }
}
