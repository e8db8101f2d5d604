import { groupBy } from "../collections.ts";
import { filesToRead, loadPairs, toChanges } from "./changes.ts";
import type { Config } from "./config.ts";
import { versionsBefore, type Change } from "./doc.ts";
import { recheckWith, type LookupRequest, type Recheck } from "./lookup.ts";
import { typesOf } from "./paths.ts";
import type { Violation } from "./rule.ts";
import { pathOf, type Commit, type Delta, type FileRef, type Source } from "./source.ts";

/**
 * Keeps, of commits given newest first, the deltas that may be the past of `changes`: those at their paths, and at
 * paths that were deleted as one of these was added. It reads no file, so it keeps too much rather than too little.
 */
export function narrowTo(changes: Change[], commits: Commit[], config: Config): Commit[] {
  const types = new Set(changes.map(({ type }) => type));
  const paths = new Set(changes.flatMap((change) => [change.path, ...versionsBefore(change).map(({ path }) => path)]));
  const isGoneOfType = ({ before, after }: Delta): boolean =>
    !!before && !after && typesOf(before, config).some((type) => types.has(type));
  const narrow = (deltas: Delta[]): Delta[] => {
    const mayHaveMoved = deltas.some((delta) => !delta.before && paths.has(pathOf(delta)));
    if (mayHaveMoved) for (const delta of deltas.filter(isGoneOfType)) paths.add(pathOf(delta));
    return deltas.filter((delta) => paths.has(pathOf(delta)));
  };
  return commits
    .map((commit) => ({ ...commit, deltas: narrow(commit.deltas), others: commit.others?.map(narrow) }))
    .filter(({ deltas, others = [] }) => deltas.length || others.some(({ length }) => length));
}

/** For each of `changes`, the versions that `history` gave its file under any of its names, newest first. */
export async function versionsIn(
  history: Commit[],
  changes: Change[],
  source: Source,
  config: Config,
): Promise<Map<Change, FileRef[]>> {
  const commits = narrowTo(changes, history, config);
  await source.prefetch?.(
    filesToRead(
      commits.flatMap(({ deltas }) => deltas),
      config,
    ),
  );
  // Only a commit that both adds and deletes has to be read, to tell which file went where.
  const mayBeMoves = commits.map(({ deltas }) => {
    const unpaired = deltas.filter(({ before, after }) => !before || !after);
    return unpaired.some(({ before }) => before) && unpaired.some(({ after }) => after) ? unpaired : [];
  });
  const pairs = await loadPairs(mayBeMoves, source, config);

  const versions = new Map(changes.map((change): [Change, FileRef[]] => [change, []]));
  const byPath = new Map<string, FileRef[]>();
  for (const [change, own] of versions)
    for (const { path } of [change, ...versionsBefore(change)]) byPath.set(path, own);
  commits.forEach(({ deltas }, index) => {
    for (const { after } of deltas) if (after) byPath.get(after.path)?.push(after);
    for (const { before, after } of pairs[index] ?? []) {
      const own = after && byPath.get(after.path);
      if (before && own) byPath.set(before.path, own);
    }
  });
  return versions;
}

/** What `Source.commits` says; or by path, what each commit did to a file, newest first. */
type HowMade = "one" | "unsplit" | "folded" | Map<string, { commit: Commit; change: Change }[]>;

export async function howItWasMade({ source, config, askers }: LookupRequest): Promise<HowMade> {
  const all = await source.commits(config);
  if (typeof all === "string") return all;
  const commits = narrowTo([...askers.keys()], all, config);
  const lists = commits.flatMap(({ deltas, others = [] }) => [deltas, ...others]);
  const pairs = (await loadPairs(lists, source, config)).reverse();
  const currentPath = new Map<string, string>();
  const steps = commits.flatMap((commit) => {
    const parents = [commit.deltas, ...(commit.others ?? [])].map(() => pairs.pop() ?? []);
    const made = toChanges(parents).map((change) => ({
      commit,
      change,
      path: currentPath.get(change.path) ?? change.path,
    }));
    for (const { change, path } of made)
      for (const before of change.after ? versionsBefore(change) : []) currentPath.set(before.path, path);
    return made;
  });
  return groupBy(steps, ({ path }) => path);
}

type Amendment = Partial<Omit<Violation, "key">>;

/** For a violation that is about how a commit was made, and that good commits can add up to. */
export interface Blame {
  /** Asked of what each commit did to the file, newest first, until one answers. False clears the older ones too. */
  didIt(change: Change): boolean | undefined;
  /** Committing the change in parts can avoid it. */
  isAvoidedBySplitting?: boolean;
  /** What to say where that commit may be a squash, and the violation is only a warning. */
  ifSquashed?: Amendment;
  ifCommitted?(shortId: string): Amendment;
}

/** The violation in the file at `path` stands only where one commit did it. A merge answers for its resolver. */
export function ifOneCommitDidIt(path: string, blame: Blame): Recheck {
  return recheckWith(howItWasMade, (commits) => {
    const perhapsSquashed = { ...blame.ifSquashed, soften: true };
    if (commits === "one") return {};
    if (commits === "unsplit") return blame.isAvoidedBySplitting ? perhapsSquashed : {};
    if (commits === "folded") return perhapsSquashed;
    for (const { commit, change } of commits.get(path) ?? []) {
      const didIt = blame.didIt(change);
      if (didIt && commit.maySquash) return perhapsSquashed;
      if (didIt) return (commit.id ? blame.ifCommitted?.(commit.id.slice(0, 7)) : undefined) ?? {};
      if (didIt === false && commit.id) break;
    }
    return "excused";
  });
}
