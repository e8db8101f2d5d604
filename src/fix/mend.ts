import { check, type CheckOptions, type Verdict } from "../checker/check.ts";
import type { Source } from "../checker/source.ts";
import { groupBy } from "../collections.ts";
import type { Fix } from "../rules/rule.ts";
import { overlay } from "../sources/overlay.ts";
import { applyFixes } from "./edits.ts";

/** One mend can uncover another, as a wrapped field does a rewrite. No chain of them is nearly this long. */
const MOST_ROUNDS = 12;

export interface Mend {
  path: string;
  rule: string;
  note: string | undefined;
}

export interface Mending {
  /** The files that were mended, as they were and as they should be. */
  files: Map<string, { from: string; to: string }>;
  mends: Mend[];
  /** What is left once the mends are in. */
  verdict: Verdict;
}

/** Applies the fixes that `accepts` lets through and checks again, until none is left. It writes nothing. */
export async function mend(
  source: Source,
  options: CheckOptions,
  accepts: (fix: Fix, path: string, text: string) => boolean,
): Promise<Mending> {
  const files: Mending["files"] = new Map();
  const mends: Mend[] = [];
  for (let round = 0; ; round++) {
    const verdict = await check(overlay(source, mendedTexts(files)), options);
    const fixable = verdict.charges.flatMap(({ path, rule, change, fault: { fix } }) => {
      const text = change?.after?.text;
      return fix && text !== undefined && accepts(fix, path, text) ? { path, rule, fix, text } : [];
    });
    if (!fixable.length || round === MOST_ROUNDS) return { files, mends, verdict };
    for (const [path, own] of groupBy(fixable, ({ path }) => path)) {
      const { text, applied } = applyFixes(
        own[0].text,
        own.map(({ fix }) => fix),
      );
      files.set(path, { from: files.get(path)?.from ?? own[0].text, to: text });
      for (const { rule, fix } of own) if (applied.has(fix)) mends.push({ path, rule, note: fix.note });
    }
  }
}

export const mendedTexts = (files: Mending["files"]): Map<string, string> =>
  new Map([...files].map(([path, { to }]) => [path, to]));
