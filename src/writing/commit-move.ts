import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../atomic-write.ts";
import { Doc } from "../core/doc.ts";
import { namesOf } from "../core/paths.ts";
import { GateError } from "../errors.ts";
import { rewritableText } from "../fix/disk.ts";
import { Git, GitFailure } from "../git/git.ts";
import { findCommit } from "../git/history.ts";
import { gitPath } from "../git/layout.ts";
import { withSideIndex } from "../git/side-index.ts";
import { stageTexts } from "../git/stage.ts";
import { filesAt, listFiles } from "../git/trees.ts";
import type { Move } from "./pending-moves.ts";
import { withStatus } from "./status.ts";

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

const textAt = async (git: Git, commit: string | undefined, path: string): Promise<string | undefined> =>
  (await filesAt(git, commit)([path])).get(path)?.toString();

/** Commits these files alone, through the user's hooks. */
async function commitTexts(git: Git, texts: Map<string, string>, message: string, options: CommitOptions) {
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
  const shown = text && plan.type.status?.read(plan.type.parse(text, plan.config));
  if (!text || !shown || !shown.isValid || shown.value === status) return run();
  const meanwhile = withStatus(plan, text, status);
  writeAtomically(file, meanwhile);
  try {
    await run();
  } finally {
    const now = rewritableText(root, plan.path);
    if (now !== undefined) writeAtomically(file, now === meanwhile ? text : withStatus(plan, now, shown.value));
  }
}

/** Commits a plan's other edits, and then its Status. A plan that is being renamed gets both at its old path. */
export async function commitMove(git: Git, { before, after, status, isStaged }: Move, options: CommitOptions) {
  const { path } = before ?? after;
  const { name } = namesOf(after);
  const [{ path: pathInIndex } = after] = await listFiles(git, undefined, [path, after.path]);
  /** The index follows, or it would hold the commit's undoing. */
  const commit = async (text: string, message: string, staged: (committed: string) => string): Promise<string> => {
    await commitTexts(git, new Map([[path, text]]), message, options);
    const committed = (await textAt(git, "HEAD", path)) ?? text;
    await stageTexts(git, new Map([[pathInIndex, staged(committed)]]));
    return committed;
  };

  // An earlier move of this run may have changed what is committed.
  const committed = before && (await textAt(git, "HEAD", path));
  const old =
    before && committed !== undefined
      ? before.type.status?.read(before.type.parse(committed, before.config))
      : undefined;
  let text = after.text;
  if (old?.isValid && committed !== undefined) {
    const edited = withStatus(after, text, old.value);
    if (edited !== withStatus(after, committed, old.value)) {
      await withStatusOnDisk(git.cwd, after, old.value, async () => {
        // A hook may have formatted the edits, and the Status must not undo that.
        const result = await commit(edited, `Update ${name}`, (made) =>
          isStaged ? withStatus(after, made, status) : made,
        );
        text = withStatus(after, result, status);
      });
    }
  }
  await commit(text, before ? `Move ${name} to ${status}` : `Add ${name} as ${status}`, String);
}
