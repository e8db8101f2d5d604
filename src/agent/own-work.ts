// What the agent did since its baseline, apart from the person's changes and from what git brought in.
import { check } from "../checker/check.ts";
import { DEFAULT_CONFIG } from "../config/config.ts";
import { loadConfig } from "../config/load.ts";
import type { Config } from "../core/config.ts";
import type { RawFinding } from "../core/judge.ts";
import { classify } from "../core/paths.ts";
import { pathOf, type Delta, type Source } from "../core/source.ts";
import type { Git } from "../git/git.ts";
import { findCommit, findMergeBase, isAncestor } from "../git/history.ts";
import type { Move } from "../git/reflog.ts";
import { diffCommit, diffCommits, filesAt, listFiles } from "../git/trees.ts";
import { statusEdit } from "../policies/status-edit.ts";
import { commitsSource } from "../sources/commits.ts";
import { readHead } from "../sources/head.ts";
import type { Head } from "../sources/uncommitted.ts";
import { diskFile } from "../sources/work-tree-files.ts";
import { workTreeSource } from "../sources/work-tree.ts";
import { commitsSince, gatedIgnoredFiles, savedVersion, stampOf, type Baseline } from "./baseline.ts";
import { beyond, isAmong, isRepairOf, originOf } from "./blame.ts";

/** One of the agent's commits, or its uncommitted work. */
export interface Work {
  /** From where this work began to how things stand now. Others' changes may lie between. */
  source: Source;
  /** Those of the source's findings that this work caused. */
  findings: RawFinding[];
  commit?: string;
  /** The branch that has the commit, if the agent has left it. */
  branch?: string;
}

interface Scene {
  git: Git;
  head: Head;
  baseline: Baseline;
  config: Config;
}

const findingsOf = async (source: Source, { config }: Scene): Promise<RawFinding[]> =>
  (await check(source, { config })).rawFindings;

/**
 * Drops what was already wrong at the baseline, in work that starts from `parent`. That covers the person's
 * uncommitted changes, and commits of theirs that the agent has amended or reset.
 */
async function withoutPreexisting(
  findings: RawFinding[],
  parent: string | undefined,
  scene: Scene,
): Promise<RawFinding[]> {
  const { git, baseline } = scene;
  if (!findings.length) return [];
  const { head, files } = baseline;
  const from = head && parent && parent !== head ? ((await findMergeBase(git, [head, parent])) ?? head) : head;
  const changed = files.filter(({ isIgnored }) => !isIgnored);
  if (from === head && !changed.length) return findings;

  const source = await commitsSource(git, from ? [from] : [], head);
  const paths = changed.map(({ path }) => path);
  const committed = new Map((from ? await listFiles(git, from, paths) : []).map((file) => [file.path, file]));
  const deltas = new Map(source.parents[0]?.map((delta) => [pathOf(delta), delta]));
  for (const file of changed) deltas.set(file.path, { before: committed.get(file.path), after: savedVersion(file) });
  const parents = [[...deltas.values()].filter(({ before, after }) => before ?? after)];
  return beyond(findings, await findingsOf({ ...source, parents, commits: () => Promise.resolve("one") }, scene));
}

/** The branch on which the agent left a commit. None for HEAD's, and for one that was amended or rebased. */
async function otherBranchWith(git: Git, commit: string): Promise<string | undefined> {
  if (await isAncestor(git, commit, "HEAD")) return undefined;
  return (await git.list(["for-each-ref", "--format=%(refname:lstrip=2)", "--contains", commit, "refs/heads"]))[0];
}

async function judgeCommit({ id, parents }: Move, caused: RawFinding[], scene: Scene): Promise<Work | undefined> {
  const { git, head } = scene;
  const alone = { ...(await commitsSource(git, parents, id)), commits: () => Promise.resolve("one" as const) };
  const isRepair = isRepairOf(caused);
  const fresh = (await findingsOf(alone, scene)).filter((finding) => !isRepair(finding));
  const own = await withoutPreexisting(fresh, parents[0], scene);
  if (!own.length) return undefined;
  caused.push(...own);

  // A later commit may have put it right.
  const branch = await otherBranchWith(git, id);
  const source = await commitsSource(git, parents, branch ? await findCommit(git, `refs/heads/${branch}`) : head.id);
  // Once this commit has left a file unguarded, the later ones show no finding in it by themselves.
  const unguarded = new Set(own.filter(({ change }) => change?.after?.isClaimed === false).map(originOf));
  const isOwn = isAmong(own);
  const findings = (await findingsOf(source, scene)).filter(
    (finding) => isOwn(finding) || unguarded.has(originOf(finding)),
  );
  return { source, findings, commit: id, branch };
}

/** What git ignores is compared with the baseline's copy. */
async function ignoredChanges({ git, head, baseline, config }: Scene): Promise<Delta[]> {
  const saved = new Map(baseline.files.map((file) => [file.path, file]));
  const paths = new Set(await gatedIgnoredFiles(git, config));
  for (const { path, isIgnored } of baseline.files) if (isIgnored) paths.add(path);
  const deltas = [...paths].flatMap((path) => {
    const file = saved.get(path);
    const [before, after] = [file && savedVersion(file), diskFile(git.cwd, path)];
    return file?.stamp !== stampOf(git.cwd, path) && (before ?? after) ? { before, after } : [];
  });
  // A private plan that is gone may have been shared, and committed since.
  const isAnyGone = deltas.some(({ after }) => !after);
  const committed =
    isAnyGone && head.id && head.id !== baseline.head ? await diffCommit(git, head.id, baseline.head) : [];
  const added = committed.flatMap(({ before, after }) => (before ? [] : (diskFile(git.cwd, after?.path ?? "") ?? [])));
  return [...deltas, ...added.map((after) => ({ after }))];
}

async function judgeUncommitted(caused: RawFinding[], scene: Scene): Promise<Work> {
  const { git, head, baseline, config } = scene;
  const [tracked, ignored] = await Promise.all([workTreeSource(git, head, config), ignoredChanges(scene)]);
  const changed = new Set(tracked.parents[0]?.map(pathOf));
  const extra = ignored.filter((delta) => delta.before ?? !changed.has(pathOf(delta)));
  const extraPaths = new Set(extra.map(pathOf));
  const withIgnored = (deltas: Delta[]): Delta[] => [
    ...deltas.filter((delta) => !extraPaths.has(pathOf(delta))),
    ...extra,
  ];
  const source: Source = {
    ...tracked,
    parents: tracked.parents.map(withIgnored),
    base: tracked.base && withIgnored(tracked.base),
    // The agent hears now of what would block a commit of it all.
    async commits(config) {
      const made = await tracked.commits(config);
      return made === "unsplit" ? "one" : made;
    },
  };

  const untouched = new Set(
    baseline.files.filter(({ path, stamp }) => stamp && stamp === stampOf(git.cwd, path)).map(({ path }) => path),
  );
  const isRepair = isRepairOf(caused);
  const isNeverCommitted = (finding: RawFinding): boolean =>
    finding.rule === statusEdit.id && extraPaths.has(originOf(finding));
  const findings = (await findingsOf(source, scene)).filter(
    (finding) => !untouched.has(finding.path) && !isRepair(finding) && !isNeverCommitted(finding),
  );
  return { source, findings: await withoutPreexisting(findings, head.id, scene) };
}

/** The agent cannot loosen its own check. With a broken configuration the defaults stand in. */
async function configBefore(git: Git, firstCommit: Move | undefined, head: Head): Promise<Config> {
  if (!firstCommit) return (await loadConfig(head.files)).config;
  const [parent] = firstCommit.parents;
  return parent ? (await loadConfig(filesAt(git, parent))).config : DEFAULT_CONFIG;
}

/** The agent's work that has findings, oldest first, and the configuration that judges it. */
export async function judgeOwnWork(git: Git, baseline: Baseline): Promise<{ works: Work[]; config: Config }> {
  const head = await readHead(git);
  const commits = head.id ? await commitsSince(git, baseline) : [];
  const config = await configBefore(git, commits[0], head);
  const scene = { git, head, baseline, config };

  const lists = await diffCommits(
    git,
    commits.map(({ id, parents }) => ({ commit: id, parent: parents[0] })),
  );
  const isGated = (delta: Delta): boolean => classify(pathOf(delta), config).length > 0;
  const caused: RawFinding[] = [];
  const works: Work[] = [];
  for (const commit of commits.filter(({ parents }, index) => parents.length > 1 || lists[index]?.some(isGated))) {
    const work = await judgeCommit(commit, caused, scene);
    if (work) works.push(work);
  }
  works.push(await judgeUncommitted(caused, scene));
  return { works: works.filter(({ findings }) => findings.length), config };
}
