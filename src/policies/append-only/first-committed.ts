import { loadDocs } from "../../core/changes.ts";
import { versionsIn } from "../../core/history-lookups.ts";
import type { Lookup } from "../../core/lookup.ts";
import type { Log } from "./entries.ts";

const FIRST_BATCH = 8;
const LARGEST_BATCH = 256;
/** Up to so many keys, searching a version for each is quicker than parsing it. */
const FEW_KEYS = 8;

/** By a log's path and the key of an entry that was harmed, the entry's text when it was first committed. */
export const firstCommitted: Lookup<Map<string, Map<string, string>>> = async ({ source, config, askers }) => {
  const found = new Map([...askers.keys()].map(({ path }) => [path, new Map<string, string>()]));
  const history = (await source.logHistory?.(config)) ?? [];
  const versions = await versionsIn(history, [...askers.keys()], source, config);
  const searches = [...askers].map(([change, violations]) => ({
    texts: found.get(change.path),
    missing: new Set(violations.flatMap(({ entries }) => entries?.harmed ?? [])),
    versions: versions.get(change) ?? [],
  }));
  const types = new Set([...askers.keys()].map(({ type }) => type));

  // Oldest first, in batches, so that a long history of a large log is never held whole.
  for (let size = FIRST_BATCH; ; size = Math.min(size * 2, LARGEST_BATCH)) {
    const batches = searches
      .filter(({ missing }) => missing.size)
      .map((search) => ({ ...search, files: search.versions.splice(-size).reverse() }));
    const files = batches.flatMap(({ files }) => files);
    if (!files.length) return found;
    const logs = (await loadDocs(files, source, config)).filter((doc): doc is Log => types.has(doc.type));
    const byFile = new Map(logs.map((log) => [log.file, log]));
    for (const { files, missing, texts } of batches) {
      for (const log of files.flatMap((file) => byFile.get(file) ?? [])) {
        const mayHaveOne = missing.size > FEW_KEYS || [...missing].some((key) => log.text.includes(key));
        for (const { key, text } of mayHaveOne ? log.model.entries : []) if (missing.delete(key)) texts?.set(key, text);
        log.release();
      }
    }
  }
};
