import { statusOf } from "../core/status.ts";
import { GateError } from "../errors.ts";
import { Git } from "../git/git.ts";
import { unrecordedAmong } from "../git/ignored.ts";
import { diffIndex } from "../git/trees.ts";
import { printable } from "../report/terminal.ts";
import { redact } from "../text/secrets.ts";
import { openWorkspace } from "../views/documents.ts";
import { assertNothingInProgress, commitMove } from "../writing/commit-move.ts";
import { findPlan } from "../writing/find-plan.ts";
import { pendingMoveOf, pendingMoves, type Move } from "../writing/pending-moves.ts";
import { statusNamed, writeStatus } from "../writing/status.ts";
import { print } from "./output.ts";
import { locatorFrom } from "./target.ts";

const say = (line: string): void => print(`${printable(redact(line))}\n`);

async function commitAll(git: Git, moves: Move[], message: string | undefined): Promise<void> {
  if (!moves.length) {
    say("No Status has moved since the last commit, so nothing was committed.");
    return;
  }
  // Ctrl-C, a closed terminal or a time-out reaches git too. Once git has ended, the work tree is put back.
  for (const signal of ["SIGINT", "SIGHUP", "SIGTERM"]) process.on(signal, () => undefined);
  const onStderr = (chunk: Buffer): void => void process.stderr.write(chunk);
  for (const move of moves) await commitMove(git, move, { message, onStderr, onCommit: say });
  say((await diffIndex(git)).length ? "The rest is still staged, for your own commit." : "Nothing else is staged.");
}

export async function run(
  wanted: string | undefined,
  typed: string | undefined,
  { commit, message }: { commit?: boolean; message?: string },
): Promise<number> {
  if (wanted === undefined && !commit)
    throw new GateError("Give a plan and its new Status, or --commit to commit the moves that are pending.");
  if (message !== undefined && (!commit || !message.trim()))
    throw new GateError("-m takes a commit's message, and goes with --commit.");
  const workspace = await openWorkspace(new Git(process.cwd()));
  const { git, config } = workspace;
  if (commit) await assertNothingInProgress(git);
  if (wanted === undefined) {
    await commitAll(git, await pendingMoves(git, config), message);
    return 0;
  }

  const plan = await findPlan(workspace, wanted);
  const status = commit && typed === undefined ? undefined : statusNamed(plan, typed);
  if (commit && (await unrecordedAmong(git, [plan.path])).length)
    throw new GateError(`git ignores ${plan.path}, so it cannot be committed. Leave out --commit.`);
  if (status) {
    const old = statusOf(plan)?.value;
    writeStatus(git.cwd, plan, status);
    say(`${locatorFrom(git.cwd)(plan.path)}: ${old === status ? "already" : `${old || "no Status"} →`} ${status}`);
  }
  if (commit) await commitAll(git, await pendingMoveOf(git, config, plan.path), message);
  return 0;
}
