// `fix --session`: fixes on disk what an agent did, committed or not, and leaves everybody else's changes alone.
import { check, type CheckOptions } from "../checker/check.ts";
import { publish, type Finding } from "../core/finding.ts";
import type { RawFinding } from "../core/judge.ts";
import { GateError } from "../errors.ts";
import { fixAll, type FixResult } from "../fix/apply.ts";
import { isVacant, rewritableText } from "../fix/disk.ts";
import type { FixWrites } from "../fix/plan.ts";
import { Git } from "../git/git.ts";
import { atRoot } from "../git/layout.ts";
import { filesAt } from "../git/trees.ts";
import { readHead } from "../sources/head.ts";
import { overlay } from "../sources/overlay.ts";
import { isError } from "./advice.ts";
import { isAmong } from "./blame.ts";
import { judgeOwnWork, type Work } from "./own-work.ts";
import { loadSession } from "./session.ts";

type Files = FixResult["files"];

/** `fixed` holds the files that earlier fixes have changed. */
async function fixWork(work: Work, root: string, fixed: Files, options: CheckOptions): Promise<FixResult> {
  const paths = new Set(work.findings.map(({ path }) => path));
  const texts = new Map<string, string>();
  for (const path of paths) {
    const text = fixed.get(path)?.to ?? rewritableText(root, path);
    if (text !== undefined) texts.set(path, text);
  }
  const source = overlay(work.source, texts);
  const isOwn = isAmong(work.findings);
  const wasThere = isAmong((await check(source, options)).rawFindings);
  // One fix can uncover another. It must not undo a repair, which changes a committed entry too.
  const isUncovered = (finding: RawFinding): boolean =>
    !wasThere(finding) && !finding.violation.entries?.harmed?.length;
  return fixAll(
    source,
    options,
    (fix, path, _text, finding) =>
      !fix.unstages &&
      (fix.restores ? isVacant(root, path) : texts.has(path)) &&
      (isOwn(finding) || isUncovered(finding)),
  );
}

/** Damage that the agent has staged is fixed in the index too, or its next commit would hold it. */
async function stagedAmong(git: Git, files: Files): Promise<Files> {
  const paths = [...files.keys()];
  const [staged, committed] = await Promise.all([filesAt(git, undefined)(paths), (await readHead(git)).files(paths)]);
  return new Map(
    [...files].filter(([path, { from }]) => {
      const text = staged.get(path)?.toString();
      return text === from && text !== committed.get(path)?.toString();
    }),
  );
}

export async function planSessionFix(
  here: Git,
  id: string,
  options: CheckOptions,
): Promise<FixWrites & { root: string; left: Finding[] }> {
  const session = loadSession((await atRoot(here)).cwd, id);
  if (!session)
    throw new GateError("plangate keeps no such session, or no longer. Stage the files and run fix without --session.");
  const { root } = session;
  const git = new Git(root);
  const { works, config } = await judgeOwnWork(git, session.baseline);
  const onThisBranch = works.filter(({ branch }) => !branch);

  const disk: Files = new Map();
  const fixes: FixResult["fixes"] = [];
  const left = new Map<Work, Finding[]>();
  // The commits come twice, since a log that one of them rewrote may only just have come back.
  for (const work of [...onThisBranch, ...onThisBranch.filter(({ commit }) => commit)]) {
    const fixed = await fixWork(work, root, disk, { ...options, config });
    for (const [path, { from, to }] of fixed.files) disk.set(path, { from, ...disk.get(path), to });
    fixes.push(...fixed.fixes);
    const standing = fixed.result.rawFindings.filter(isAmong(work.findings)).map((raw) => publish(raw));
    left.set(
      work,
      standing.filter((finding) => isError({ finding, work })),
    );
  }
  const index = disk.size ? await stagedAmong(git, disk) : disk;
  return { root, index, disk, fixes, indexOnly: [], leavesUntracked: true, left: [...left.values()].flat() };
}
