import { configure } from "../checker/configure.ts";
import { groupBy } from "../collections.ts";
import { loadDocs } from "../core/changes.ts";
import { Git } from "../git/git.ts";
import { findCommit } from "../git/history.ts";
import { atRoot } from "../git/layout.ts";
import { readBlobs } from "../git/objects.ts";
import { listConflicts } from "../git/stage.ts";
import { decisionsAppendOnly } from "../policies/append-only/rules.ts";
import { readHead } from "../sources/head.ts";
import { applyEdits } from "../text/edits.ts";
import { rawLines, significantLines } from "../text/markdown.ts";
import { rewritableText } from "./disk.ts";
import type { FixPlan } from "./plan.ts";

const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7}|\|{7})/;
const NOTE = "The revert leaves this log as it is. Once no conflict is left, go on with `git revert --continue`.";

/**
 * Resolves each log that a revert left in conflict to HEAD's version, since a revert takes no decision back. A log
 * that has words on disk which no version has is being resolved by hand, and is left alone.
 */
export async function planRevertFix(anywhere: Git): Promise<Omit<FixPlan, "result"> | undefined> {
  if (!(await findCommit(anywhere, "REVERT_HEAD"))) return undefined;
  const git = await atRoot(anywhere);
  const { files } = await readHead(git);
  const { config } = await configure({ parents: [], trusted: { name: "HEAD", files }, ownFiles: files });
  const conflicts = await listConflicts(git);
  const ours = new Set(conflicts.filter(({ stage }) => stage === 2).map(({ file }) => file));
  const docs = await loadDocs(
    conflicts.map(({ file }) => file),
    { read: (wanted) => readBlobs(git, wanted) },
    config,
  );

  const plan: Omit<FixPlan, "result"> = { index: new Map(), disk: new Map(), fixes: [], indexOnly: [] };
  for (const [path, versions] of groupBy(docs, ({ path }) => path)) {
    const log = versions.find((doc) => ours.has(doc.file) && doc.type.log && doc.isClaimed && !doc.unreadableReason);
    const onDisk = rewritableText(git.cwd, path);
    if (!log || onDisk === undefined) continue;
    const known = new Set(versions.flatMap(({ text }) => significantLines(text)));
    if (significantLines(onDisk).some((line) => line && !known.has(line) && !CONFLICT_MARKER.test(line))) continue;
    const whole = { line: 1, remove: rawLines(onDisk).length, insert: rawLines(log.text) };
    plan.index.set(path, { from: onDisk, to: log.text });
    plan.disk.set(path, { from: onDisk, to: onDisk.includes("\r\n") ? applyEdits(onDisk, [whole]) : log.text });
    plan.fixes.push({ path, rule: decisionsAppendOnly.id, note: NOTE });
  }
  return plan.fixes.length ? plan : undefined;
}
