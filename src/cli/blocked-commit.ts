// What the pre-commit hook says about its findings, and how to go on from the form of `git commit` that was used.
import { fails, type CheckResult } from "../checker/check.ts";
import { GateError } from "../errors.ts";
import type { Git } from "../git/git.ts";
import { decisionsAppendOnly } from "../policies/append-only/rules.ts";
import { terminalOf } from "../report/terminal.ts";
import { renderHint, renderText, type TextOptions } from "../report/text.ts";
import type { StagedSource } from "../sources/staged.ts";
import { harmOnlyUnpushed } from "../sources/unpushed.ts";
import { commandName } from "./command-name.ts";

/** git does not tell a hook of --amend, but hands it the author date of the commit that is being replaced. */
const mayAmend = async (git: Git): Promise<boolean> =>
  process.env.GIT_AUTHOR_DATE === (await git.line(["log", "-1", "--no-show-signature", "--date=raw", "--format=@%ad"]));

/** `git commit -a` and `git commit FILE` stage into an index of their own, and drop it when the commit is blocked. */
async function stagedByCommit(git: Git): Promise<"all" | "some" | "none"> {
  const index = process.env.GIT_INDEX_FILE ?? "";
  if (!index.endsWith(".lock")) return "none";
  return index.endsWith("index.lock") && (await git.ask(["diff-files", "--quiet"])) !== undefined ? "all" : "some";
}

async function rewordingHint(git: Git, source: StagedSource, report: CheckResult): Promise<string | undefined> {
  const { id } = decisionsAppendOnly;
  const rewrites = report.rawFindings.filter(({ rule, severity }) => rule === id && severity === "error");
  if (!rewrites.length) return undefined;
  // A hint that cannot be worked out, as in a partial clone that is offline, must not take the place of the verdict.
  const isUnpushed = await harmOnlyUnpushed(git, source, report.config, rewrites).catch((error: unknown) => {
    if (error instanceof GateError) return false;
    throw error;
  });
  if (isUnpushed)
    return `No remote has what this changes, so you may still reword it: run \`PLANGATE_WAIVE=${id} git commit\` with your other arguments. With --amend or --fixup, the history will show no rewrite.`;
  return (await mayAmend(git))
    ? "If this is an --amend of an unpushed commit, run `git reset --soft HEAD~1` and commit again."
    : undefined;
}

export async function describeCommit(git: Git, source: StagedSource, report: CheckResult): Promise<string> {
  const isBlocked = fails(report);
  const staged = isBlocked ? await stagedByCommit(git) : "none";
  const stage = staged === "all" ? "git add -u && " : "";
  const options: TextOptions = {
    terminal: terminalOf(process.stderr),
    blocks: "commit",
    fixCommand: `${stage}plangate fix`,
    listCommand: `${stage}plangate check --format json`,
    spelling: { plangate: await commandName(git), commit: staged === "all" ? "git commit -a" : undefined },
  };
  const hints = [
    staged === "some" && "Stage the files with git add first: this form of git commit leaves nothing staged.",
    isBlocked && (await rewordingHint(git, source, report)),
  ];
  return renderText(report, options) + hints.map((hint) => (hint ? `${renderHint(hint, options)}\n` : "")).join("");
}
