import { check, type CheckOptions, type Verdict } from "../checker/check.ts";
import type { Source } from "../checker/source.ts";
import { significantLines } from "../formats/markdown.ts";
import type { Fix } from "../rules/rule.ts";
import { overlay } from "../sources/overlay.ts";
import { carryOver } from "./carry.ts";
import { rewritableText } from "./disk.ts";
import { mend, mendedTexts, type Mend, type Mending } from "./mend.ts";

/** Everything that `fix` will write, worked out before it writes anything. */
export interface FixPlan {
  index: Mending["files"];
  disk: Mending["files"];
  mends: Mend[];
  /** Files that are mended in the index alone, since the work tree has other changes to the same lines. */
  indexOnly: string[];
  verdict: Verdict;
}

const keepsEverything = (fix: Fix): boolean => !fix.unstages;

/** Mends the index, and makes the same mends around whatever is unstaged in the work tree. */
export async function planStagedFix(source: Source, root: string, options: CheckOptions): Promise<FixPlan> {
  const first = await mend(source, options, keepsEverything);
  const disk: FixPlan["disk"] = new Map();
  const indexOnly: string[] = [];
  for (const [path, { from, to }] of first.files) {
    const onDisk = rewritableText(root, path);
    const carried = onDisk === undefined ? undefined : carryOver(from, to, onDisk);
    if (onDisk === undefined || carried === undefined) indexOnly.push(path);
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
  const second = await mend(overlay(source, mendedTexts(first.files)), options, losesNothing);
  const index = new Map(first.files);
  for (const [path, { from, to }] of second.files) index.set(path, { from: index.get(path)?.from ?? from, to });
  return { index, disk, indexOnly, mends: [...first.mends, ...second.mends], verdict: second.verdict };
}

/** Mends files on disk. For a branch, those are the work tree's versions of the files that its commits got wrong. */
export async function planDiskFix(source: Source, root: string, options: CheckOptions): Promise<FixPlan> {
  const onDisk = new Map<string, string>();
  for (const { path, fault } of (await check(source, options)).charges) {
    const text = fault.fix && !onDisk.has(path) ? rewritableText(root, path) : undefined;
    if (text !== undefined) onDisk.set(path, text);
  }
  const { files, mends, verdict } = await mend(
    overlay(source, onDisk),
    options,
    (fix, path) => keepsEverything(fix) && onDisk.has(path),
  );
  return { index: new Map(), disk: files, indexOnly: [], mends, verdict };
}
