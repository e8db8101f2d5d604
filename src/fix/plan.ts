import { check, type CheckOptions, type CheckResult } from "../checker/check.ts";
import type { Source } from "../core/source.ts";
import { overlay } from "../sources/overlay.ts";
import type { Fix } from "../text/edits.ts";
import { significantLines } from "../text/markdown.ts";
import { fixAll, fixedTexts, type AppliedFix, type FixResult } from "./apply.ts";
import { carryOver } from "./carry.ts";
import { isVacant, rewritableText } from "./disk.ts";

/** Everything that `fix` will write, worked out before it writes anything. */
export interface FixWrites {
  index: FixResult["files"];
  disk: FixResult["files"];
  fixes: AppliedFix[];
  /** Files that are fixed in the index alone, since the work tree has other changes to the same lines. */
  indexOnly: string[];
  /** git is not told of the files that come back, since they may be private. */
  leavesUntracked?: boolean;
}

export interface FixPlan extends FixWrites {
  /** What is left once they are made. */
  result: CheckResult;
}

const keepsEverything = (fix: Fix): boolean => !fix.unstages;

/** Fixes the index, and makes the same fixes around whatever is unstaged in the work tree. */
export async function planStagedFix(source: Source, root: string, options: CheckOptions): Promise<FixPlan> {
  const hasRoom = (path: string): boolean => isVacant(root, path) || rewritableText(root, path) !== undefined;
  const first = await fixAll(source, options, (fix, path) => keepsEverything(fix) && (!fix.restores || hasRoom(path)));
  const disk: FixPlan["disk"] = new Map();
  const indexOnly: string[] = [];
  for (const [path, { from, to }] of first.files) {
    const onDisk = rewritableText(root, path);
    if (from === undefined) {
      if (onDisk === undefined) disk.set(path, { from, to });
      else if (onDisk !== to) indexOnly.push(path);
      continue;
    }
    const carried = onDisk === undefined ? undefined : carryOver(from, to, onDisk);
    if (carried === undefined) indexOnly.push(path);
    else disk.set(path, { from: onDisk, to: carried });
  }

  // A line may leave the index only if the work tree has it.
  const losesNothing = (fix: Fix, path: string, staged: string): boolean => {
    const onDisk = disk.get(path)?.to ?? rewritableText(root, path) ?? "";
    const kept = new Set([
      ...significantLines(onDisk),
      ...fix.edits.flatMap(({ insert }) => insert.map((line) => line.trimEnd())),
    ]);
    return (
      fix.unstages === true && source.parents.length === 1 && significantLines(staged).every((line) => kept.has(line))
    );
  };
  const second = await fixAll(overlay(source, fixedTexts(first.files)), options, losesNothing);
  const index = new Map(first.files);
  for (const [path, { from, to }] of second.files) index.set(path, { from, ...index.get(path), to });
  return { index, disk, indexOnly, fixes: [...first.fixes, ...second.fixes], result: second.result };
}

/** Fixes files on disk. For a branch, those are the work tree's versions of the files that its commits got wrong. */
export async function planDiskFix(source: Source, root: string, options: CheckOptions): Promise<FixPlan> {
  const onDisk = new Map<string, string>();
  for (const { path, violation } of (await check(source, options)).rawFindings) {
    const text = violation.fix && !onDisk.has(path) ? rewritableText(root, path) : undefined;
    if (text !== undefined) onDisk.set(path, text);
  }
  const restored = new Set<string>();
  const isRestorable = (fix: Fix, path: string): boolean => {
    if (fix.restores && isVacant(root, path)) restored.add(path);
    return restored.has(path);
  };
  const { files, fixes, result } = await fixAll(
    overlay(source, onDisk),
    options,
    (fix, path) => keepsEverything(fix) && (onDisk.has(path) || isRestorable(fix, path)),
  );
  return { index: new Map(), disk: files, indexOnly: [], fixes, result };
}
