import { check, type CheckOptions, type CheckResult } from "../checker/check.ts";
import { groupBy } from "../collections.ts";
import type { RawFinding } from "../core/judge.ts";
import type { Source } from "../core/source.ts";
import { overlay } from "../sources/overlay.ts";
import { applyFixes, type Fix } from "../text/edits.ts";

/** One fix can uncover another, as a wrapped field does a rewrite. No chain of them is nearly this long. */
const MOST_ROUNDS = 12;

export interface AppliedFix {
  path: string;
  rule: string;
  note: string | undefined;
}

export interface FixResult {
  /** The files that were fixed, as they were, unless deleted, and as they should be. */
  files: Map<string, { from: string | undefined; to: string }>;
  fixes: AppliedFix[];
  /** What is left once the fixes are in. */
  result: CheckResult;
}

/** Applies the fixes that `accepts` lets through and checks again, until none is left. It writes nothing. */
export async function fixAll(
  source: Source,
  options: CheckOptions,
  accepts: (fix: Fix, path: string, text: string, finding: RawFinding) => boolean,
): Promise<FixResult> {
  const files: FixResult["files"] = new Map();
  const fixes: AppliedFix[] = [];
  const nameOf = ({ path, rule, violation }: RawFinding): string => `${path}\0${rule}\0${violation.key}`;
  /** The findings that the last round fixed. */
  let justFixed = new Set<string>();
  for (let round = 0; ; round++) {
    const result = await check(overlay(source, fixedTexts(files)), options);
    const fixable = result.rawFindings.flatMap((finding) => {
      const { path, rule, change } = finding;
      const { fix } = finding.violation;
      const text = change?.after?.text ?? fix?.restores;
      const hasEffect = fix && (fix.edits.length > 0 || fix.restores !== undefined || fix.toLf);
      return hasEffect && text !== undefined && accepts(fix, path, text, finding)
        ? { path, rule, fix, text, name: nameOf(finding) }
        : [];
    });
    const stuck = new Set(fixable.map(({ name }) => name).filter((name) => justFixed.has(name)));
    // Such a fix only piles up copies, as below a code fence that was never closed. Start again without it.
    if (round === MOST_ROUNDS && stuck.size)
      return fixAll(
        source,
        options,
        (fix, path, text, finding) => !stuck.has(nameOf(finding)) && accepts(fix, path, text, finding),
      );
    if (!fixable.length || round === MOST_ROUNDS) return { files, fixes, result };
    justFixed = new Set();
    for (const [path, own] of groupBy(fixable, ({ path }) => path)) {
      const { text, applied } = applyFixes(
        own[0].text,
        own.map(({ fix }) => fix),
      );
      const from = own[0].fix.restores === undefined ? own[0].text : undefined;
      files.set(path, { from, ...files.get(path), to: text });
      for (const { rule, fix, name } of own.filter(({ fix }) => applied.has(fix))) {
        fixes.push({ path, rule, note: fix.note });
        justFixed.add(name);
      }
    }
  }
}

export const fixedTexts = (files: FixResult["files"]): Map<string, string> =>
  new Map([...files].map(([path, { to }]) => [path, to]));
