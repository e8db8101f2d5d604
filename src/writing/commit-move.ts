import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../atomic-write.ts";
import type { Doc } from "../core/doc.ts";
import { namesOf } from "../core/paths.ts";
import { GateError } from "../errors.ts";
import { rewritableText } from "../fix/disk.ts";
import { Git, GitFailure } from "../git/git.ts";
import { findCommit } from "../git/history.ts";
import { gitPath } from "../git/layout.ts";
import { withSideIndex } from "../git/side-index.ts";
import { stageTexts } from "../git/stage.ts";
import { filesAt, listFiles } from "../git/trees.ts";
import { findScopeLoss } from "../policies/scope-loss.ts";
import type { Move } from "./pending-moves.ts";
import { statusIn, withStatus } from "./status.ts";

export interface CommitOptions {
  /** In place of the default ones. */
  message: string | undefined;
  /** Gets what the hooks say. */
  onStderr: (chunk: Buffer) => void;
  /** Gets each commit's short id and subject. */
  onCommit: (line: string) => void;
}

/** While git has one of these files, the next commit concludes something else. */
const IN_PROGRESS = {
  MERGE_HEAD: "merge",
  SQUASH_MSG: "squash",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
};

export async function assertNothingInProgress(git: Git): Promise<void> {
  for (const [name, what] of Object.entries(IN_PROGRESS)) {
    if (existsSync(await gitPath(git, name)))
      throw new GateError(`A ${what} is in progress. Commit it with the Status as it was, and then move the Status.`);
  }
}

/** Commits these files alone, through the user's hooks. */
async function commitTexts(
  git: Git,
  texts: Map<string, string>,
  message: string,
  options: CommitOptions,
): Promise<void> {
  await withSideIndex(git, async (side) => {
    await side.text(["read-tree", ...((await findCommit(git, "HEAD")) ? ["--reset", "HEAD"] : ["--empty"])]);
    await stageTexts(side, texts);
    const committer = new Git(side.cwd, { ...side.options, onStderr: options.onStderr });
    await committer
      .text(["commit", "--quiet", "--file=-"], `${options.message ?? message}\n`)
      .catch((error: unknown) => {
        if (!(error instanceof GitFailure)) throw error;
        throw new GateError(
          `git refused the commit "${message}". Your work is as it was: fix the cause above, and run this again.`,
        );
      });
  });
  options.onCommit(await git.line(["log", "-1", "--no-show-signature", "--format=%h %s"]));
}

/** Some hooks stage again the files that they have formatted, so for a while the work tree needs the old Status too. */
async function withStatusOnDisk(root: string, plan: Doc, status: string, run: () => Promise<void>): Promise<void> {
  const file = join(root, plan.path);
  const text = rewritableText(root, plan.path);
  const shown = text && statusIn(plan, text);
  if (!text || !shown || shown === status) return run();
  const meanwhile = withStatus(plan, text, status);
  writeAtomically(file, meanwhile);
  try {
    await run();
  } finally {
    const now = rewritableText(root, plan.path);
    if (now !== undefined) writeAtomically(file, now === meanwhile ? text : withStatus(plan, now, shown));
  }
}

/** The decisions that cover a change of scope belong in its commit, or `plan-scope` would miss them. */
function coveringLog({ before, after, log }: Move): Map<string, string> {
  const isNeeded =
    log && !log.unreadableReason && before?.path === after.path && findScopeLoss(before, after).lost.length;
  return new Map(isNeeded ? [[log.path, log.text]] : []);
}

/** Commits a plan's other edits, and then its Status. A plan that is being renamed gets both at its old path. */
export async function commitMove(git: Git, move: Move, options: CommitOptions): Promise<void> {
  const { before, after, status, isStaged } = move;
  const { path } = before ?? after;
  const { name } = namesOf(after);
  const [{ path: pathInIndex } = after] = await listFiles(git, undefined, [path, after.path]);
  // Read anew each time: a hook may have formatted the plan, or an earlier move of this run may have changed it.
  const committedText = async (): Promise<string> => (await filesAt(git, "HEAD")([path])).get(path)?.toString() ?? "";

  let text = after.text;
  const committed = before ? await committedText() : "";
  const oldStatus = statusIn(after, committed);
  if (oldStatus && withStatus(after, text, oldStatus) !== withStatus(after, committed, oldStatus)) {
    const log = coveringLog(move);
    const edits = new Map([...log, [path, withStatus(after, text, oldStatus)]]);
    await withStatusOnDisk(git.cwd, after, oldStatus, () => commitTexts(git, edits, `Update ${name}`, options));
    const edited = await committedText();
    text = withStatus(after, edited, status);
    // The index follows each commit, or it would hold that commit's undoing.
    await stageTexts(git, new Map([...log, [pathInIndex, isStaged ? text : edited]]));
  }
  const message = before ? `Move ${name} to ${status}` : `Add ${name} as ${status}`;
  await commitTexts(git, new Map([[path, text]]), message, options);
  await stageTexts(git, new Map([[pathInIndex, await committedText()]]));
}
