import { groupBy, once } from "../collections.ts";
import { loadDocs } from "../core/changes.ts";
import type { Config } from "../core/config.ts";
import { entryKeys, type Change, type Doc } from "../core/doc.ts";
import { recheckWith } from "../core/lookup.ts";
import { typesOf } from "../core/paths.ts";
import type { Context, Rule, Violation } from "../core/rule.ts";
import type { Git } from "../git/git.ts";
import { readBlobs } from "../git/objects.ts";
import { prefetchBlobs } from "../git/partial-clone.ts";
import { listFiles } from "../git/trees.ts";

/** A key such as "1" may be in many logs, of which the one at the same path is tried first. */
const MOST_CANDIDATES = 4;
const PUT_BACK = { soften: true, help: "A later commit put it back.", exception: undefined };

/** The logs of a commit that have an entry, by its key. */
async function logsByKey(git: Git, commit: string, config: Config): Promise<(key: string) => Doc[]> {
  const files = (await listFiles(git, commit)).filter((file) => typesOf(file, config).some(({ log }) => log));
  await prefetchBlobs(git, files);
  const logs = await loadDocs(files, { read: (wanted) => readBlobs(git, wanted) }, config);
  const entries = logs.flatMap((log) => {
    const keys = log.isClaimed && !log.unreadableReason ? entryKeys(log) : [];
    log.release();
    return keys.map((key) => ({ key, log }));
  });
  const groups = groupBy(entries, ({ key }) => key);
  return (key) => groups.get(key)?.map(({ log }) => log) ?? [];
}

/**
 * The same rules, but that a removal is a warning where `tip` has the entries again. To tell that they are whole, the
 * change is judged once more with the tip's log as its result.
 */
export function unlessPutBack(rules: Rule[], git: Git, tip: string, config: Config): Rule[] {
  const atTip = once(() => logsByKey(git, tip, config));

  function soften(change: Change, violations: Violation[], context: Context): Violation[] {
    const remaining = new Set(violations.some(({ removed }) => removed) ? entryKeys(change.after) : []);
    const stillHarmed = new Map<Doc, Set<string>>();
    const isWholeIn = (log: Doc, keys: string[]): boolean => {
      const harmed =
        stillHarmed.get(log) ??
        new Set(
          log.type.log
            ?.findRewrites({ ...change, after: log }, context)
            .flatMap(({ entries }) => entries?.harmed ?? []),
        );
      stillHarmed.set(log, harmed);
      log.release();
      return !keys.some((key) => harmed.has(key));
    };

    return violations.map((violation) => {
      const { entries, recheck } = violation;
      const keys = entries?.harmed ?? [];
      if (!violation.removed || !keys.length || keys.some((key) => remaining.has(key))) return violation;
      return {
        ...violation,
        recheck: recheckWith(atTip, (logsWith) => {
          const logs = logsWith(keys.at(-1) ?? "").filter(({ type }) => type === change.type);
          const candidates = [...logs.filter(({ path }) => path === change.path), ...logs].slice(0, MOST_CANDIDATES);
          return { recheck, ...(candidates.some((log) => isWholeIn(log, keys)) && PUT_BACK) };
        }),
      };
    });
  }

  return rules.map((rule) => ({
    ...rule,
    compare: (change, context) => soften(change, rule.compare?.(change, context) ?? [], context),
  }));
}
