import { groupBy } from "../collections.ts";
import type { Config } from "../config/config.ts";
import { kindsOf, loadDocs, loadPairs, toChanges } from "./changes.ts";
import { versionsBefore, type Change } from "./doc.ts";
import type { Facts, Inquiry } from "./facts.ts";
import { pathOf, type Commit, type Delta } from "./source.ts";

/**
 * Keeps, of commits given newest first, the deltas that may be the past of `changes`: those at their paths, and at
 * paths that were deleted as one of these was added. It reads no file, so it keeps too much rather than too little.
 */
function narrowTo(changes: Change[], commits: Commit[], config: Config): Commit[] {
  const kinds = new Set(changes.map(({ kind }) => kind));
  const paths = new Set(changes.flatMap((change) => [change.path, ...versionsBefore(change).map(({ path }) => path)]));
  const isGoneOfKind = ({ before, after }: Delta): boolean =>
    !!before && !after && kindsOf(before, config).some((kind) => kinds.has(kind));
  return commits.flatMap(({ deltas, ...commit }) => {
    const mayHaveMoved = deltas.some((delta) => !delta.before && paths.has(pathOf(delta)));
    if (mayHaveMoved) for (const delta of deltas.filter(isGoneOfKind)) paths.add(pathOf(delta));
    const kept = deltas.filter((delta) => paths.has(pathOf(delta)));
    return kept.length ? { ...commit, deltas: kept } : [];
  });
}

export async function commitsBehind({ source, config, askers }: Inquiry): Promise<Facts["commits"]> {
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

const FIRST_BATCH = 8;
const LARGEST_BATCH = 256;

export async function firstCommitted({ source, config, askers }: Inquiry): Promise<Facts["firstCommitted"]> {
  const found: Facts["firstCommitted"] = new Map(
    [...askers.keys()].map(({ path }) => [path, new Map<string, string>()]),
  );
  const history = (await source.logHistory?.()) ?? [];
  const searches = [...askers].flatMap(([change, keys]) => {
    const versions = narrowTo([change], history, config).flatMap(({ deltas }) =>
      deltas.flatMap(({ after }) => after ?? []),
    );
    return { texts: found.get(change.path), missing: new Set(keys), versions };
  });

  // Oldest first, in batches, so that a long history of a large log is never held whole.
  for (let size = FIRST_BATCH; ; size = Math.min(size * 2, LARGEST_BATCH)) {
    const batches = searches
      .filter(({ missing }) => missing.size)
      .map((search) => ({ ...search, files: search.versions.splice(-size).reverse() }));
    const files = batches.flatMap(({ files }) => files);
    if (!files.length) return found;
    const docs = new Map(
      (await loadDocs(files, source, config)).filter((doc) => doc.is("log")).map((doc) => [doc.file, doc]),
    );
    for (const { files, missing, texts } of batches) {
      for (const doc of files.flatMap((file) => docs.get(file) ?? [])) {
        if (![...missing].some((key) => doc.text.includes(key))) continue;
        for (const { key, text } of doc.model.entries) if (missing.delete(key)) texts?.set(key, text);
        doc.release();
      }
    }
  }
}
