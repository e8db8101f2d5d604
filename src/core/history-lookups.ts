import { groupBy } from "../collections.ts";
import { loadPairs, toChanges } from "./changes.ts";
import type { Config } from "./config.ts";
import { versionsBefore, type Change } from "./doc.ts";
import type { LookupRequest } from "./lookup.ts";
import { typesOf } from "./paths.ts";
import { pathOf, type Commit, type Delta } from "./source.ts";

/**
 * Keeps, of commits given newest first, the deltas that may be the past of `changes`: those at their paths, and at
 * paths that were deleted as one of these was added. It reads no file, so it keeps too much rather than too little.
 */
export function narrowTo(changes: Change[], commits: Commit[], config: Config): Commit[] {
  const types = new Set(changes.map(({ type }) => type));
  const paths = new Set(changes.flatMap((change) => [change.path, ...versionsBefore(change).map(({ path }) => path)]));
  const isGoneOfType = ({ before, after }: Delta): boolean =>
    !!before && !after && typesOf(before, config).some((type) => types.has(type));
  return commits.flatMap(({ deltas, ...commit }) => {
    const mayHaveMoved = deltas.some((delta) => !delta.before && paths.has(pathOf(delta)));
    if (mayHaveMoved) for (const delta of deltas.filter(isGoneOfType)) paths.add(pathOf(delta));
    const kept = deltas.filter((delta) => paths.has(pathOf(delta)));
    return kept.length ? { ...commit, deltas: kept } : [];
  });
}

/** As one commit; as commits that may have been squashed; or by path, what each commit did to a file, newest first. */
export type HowMade = "one" | "folded" | Map<string, { commit: Commit; change: Change }[]>;

export async function howItWasMade({ source, config, askers }: LookupRequest): Promise<HowMade> {
  const all = await source.commits(config);
  if (typeof all === "string") return all;
  const commits = narrowTo([...askers.keys()], all, config);
  const pairs = await loadPairs(
    commits.map(({ deltas }) => deltas),
    source,
    config,
  );
  const currentPath = new Map<string, string>();
  const steps = commits.flatMap((commit, index) => {
    const made = toChanges([pairs[index] ?? []]).map((change) => ({
      commit,
      change,
      path: currentPath.get(change.path) ?? change.path,
    }));
    for (const { change, path } of made) if (change.base && change.after) currentPath.set(change.base.path, path);
    return made.filter(({ change }) => change.after);
  });
  return groupBy(steps, ({ path }) => path);
}
