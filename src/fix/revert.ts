import { existsSync } from "node:fs";
import { configureByHead } from "../checker/configure.ts";
import { loadDocs } from "../core/changes.ts";
import type { Git } from "../git/git.ts";
import { findCommit } from "../git/history.ts";
import { atRoot, gitPath } from "../git/layout.ts";
import { readBlobs } from "../git/objects.ts";
import { listConflicts } from "../git/stage.ts";
import { decisionsAppendOnly } from "../policies/append-only/rules.ts";
import { readHead } from "../sources/head.ts";
import { applyEdits } from "../text/edits.ts";
import { rawLines, significantLines } from "../text/markdown.ts";
import { rewritableText } from "./disk.ts";
import type { FixWrites } from "./plan.ts";

const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7}|\|{7})/;

/** The git command that has stopped at a revert: `revert` itself, or one that replays the commit which it made. */
async function stoppedAtRevert(git: Git): Promise<string | undefined> {
  if (await findCommit(git, "REVERT_HEAD")) return "revert";
  // REBASE_HEAD may outlive its rebase.
  const isRebasing = existsSync(await gitPath(git, "rebase-merge"));
  const replayed = await findCommit(git, isRebasing ? "REBASE_HEAD" : "CHERRY_PICK_HEAD");
  const isRevert = replayed && (await git.line(["rev-list", "--no-walk", "--grep=^This reverts commit ", replayed]));
  return isRevert ? (isRebasing ? "rebase" : "cherry-pick") : undefined;
}

/**
 * Resolves each log that a revert left in conflict to HEAD's version, since a revert takes no decision back. It
 * leaves alone a log that has lines on disk which HEAD's lacks: the revert brings those back, or someone has typed them.
 */
export async function planRevertFix(anywhere: Git): Promise<FixWrites | undefined> {
  const command = await stoppedAtRevert(anywhere);
  if (!command) return undefined;
  const note = `The revert leaves this log as it is. Once no conflict is left, go on with \`git ${command} --continue\`.`;
  const git = await atRoot(anywhere);
  const config = await configureByHead((await readHead(git)).files);
  const conflicts = await listConflicts(git);
  const ours = conflicts.filter(({ stage }) => stage === 2).map(({ file }) => file);
  const docs = await loadDocs(ours, { read: (wanted) => readBlobs(git, wanted) }, config);

  const plan: FixWrites = { index: new Map(), disk: new Map(), fixes: [], indexOnly: [] };
  for (const log of docs.filter((doc) => doc.type.log && doc.isClaimed && !doc.unreadableReason)) {
    const { path } = log;
    const onDisk = rewritableText(git.cwd, path);
    if (onDisk === undefined) continue;
    const known = new Set(significantLines(log.text));
    if (significantLines(onDisk).some((line) => line && !known.has(line) && !CONFLICT_MARKER.test(line))) continue;
    const whole = { line: 1, remove: rawLines(onDisk).length, insert: rawLines(log.text) };
    plan.index.set(path, { from: onDisk, to: log.text });
    plan.disk.set(path, { from: onDisk, to: onDisk.includes("\r\n") ? applyEdits(onDisk, [whole]) : log.text });
    plan.fixes.push({ path, rule: decisionsAppendOnly.id, note });
  }
  return plan.fixes.length ? plan : undefined;
}
