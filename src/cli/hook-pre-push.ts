import { check, fails } from "../checker/check.ts";
import { mapAhead } from "../collections.ts";
import { DEFAULT_CONFIG } from "../config/config.ts";
import type { Waiver } from "../core/finding.ts";
import { GateError } from "../errors.ts";
import { Git } from "../git/git.ts";
import { isAncestor } from "../git/history.ts";
import { listRemoteBranches } from "../git/remote.ts";
import { EMPTY_COMMIT } from "../report/commands.ts";
import { printable, terminalOf } from "../report/terminal.ts";
import { renderText, type Commands } from "../report/text.ts";
import { withoutCodeOnly } from "../sources/code-only.ts";
import { pushSource, type Push } from "../sources/push.ts";
import { trackedRemote, type TrackedRemote } from "../sources/tracked-remote.ts";
import { environmentWaivers } from "../sources/waivers.ts";
import { branchFixCommand, commandName } from "./command-name.ts";
import { readStandardInput } from "./input.ts";
import { printError } from "./output.ts";

const isId = (text: string): boolean => /^[0-9a-f]{40,64}$/.test(text);
const unlessZero = (id: string): string | undefined => (/[^0]/.test(id) ? id : undefined);

/** Gerrit's and Gitea's ref for a review: `refs/for/main`, `refs/for/refs/heads/main%topic=cache`. */
const FOR_REVIEW = /^refs\/for\/(?:refs\/heads\/)?([^%]+)/;

interface ListedPush extends Push {
  /** What to check out to work on it. */
  local: string;
}

/** git's lines are `<local ref> <local id> <remote ref> <remote id>`. Tags and deletions pass. */
function parsePushes(input: string): ListedPush[] {
  return input
    .split(/\r?\n/)
    .filter(Boolean)
    .flatMap((line) => {
      const [newTip = "", ref = "", oldTip = ""] = line.split(" ").slice(-3);
      if (!isId(newTip) || !isId(oldTip))
        throw new GateError(
          "The pre-push hook did not get git's list of refs. Pass the hook's standard input on to plangate.",
        );
      if (!unlessZero(newTip)) return [];
      const local = /^refs\/heads\/(\S+)/.exec(line)?.[1] ?? newTip;
      if (ref.startsWith("refs/heads/"))
        return { branch: ref.slice("refs/heads/".length), oldTip: unlessZero(oldTip), newTip, local };
      const branch = FOR_REVIEW.exec(ref)?.[1];
      return branch ? { branch, oldTip: undefined, newTip, local, isForReview: true } : [];
    });
}

interface Verdict {
  text: string;
  isBlocked: boolean;
}

async function judge(git: Git, push: ListedPush, remote: TrackedRemote, typed: Waiver[]): Promise<Verdict> {
  const { source, base, waivers, isTrunk } = await pushSource(git, push, remote);
  const report = await check(source, { waivers: [...typed, ...waivers] });
  if (!report.findings.length) return { text: "", isBlocked: false };
  // fix starts from the merge base, so it does not see what a forced push takes from a trunk.
  const isFixable = base && (!isTrunk || (await isAncestor(git, base, push.newTip)));
  const range = isFixable ? ["--base", base.slice(0, 12)] : undefined;
  const commands: Commands = {
    fixCommand: range && (await branchFixCommand(git, push.local, ...range)),
    listCommand: range && `plangate check ${range.join(" ")} --head ${push.newTip.slice(0, 12)} --format json`,
    spelling: { plangate: await commandName(git), commit: EMPTY_COMMIT },
  };
  const blocks = `push ${push.isForReview ? "for review on" : "to"} ${printable(push.branch)}`;
  const text = renderText(report, { terminal: terminalOf(process.stderr), blocks, ...commands });
  if (!fails(report)) return { text, isBlocked: false };
  const wayOut = remote.fetched.has(push.oldTip)
    ? "The remote has commits that this clone did not have. Pull them first."
    : push.isForReview
      ? "Fix it, and amend the commit or add a new one."
      : "Fix it in a new commit.";
  return { text: `${text}${wayOut}\n`, isBlocked: true };
}

export async function run(name: string, url = name): Promise<number> {
  const listed = parsePushes(await readStandardInput());
  if (!listed.length) return 0;
  const git = new Git(process.cwd());
  const typed = environmentWaivers();
  const tracked = await trackedRemote(git, name, url);
  const pushes = await withoutCodeOnly(git, listed, tracked);
  if (!pushes.length) return 0;

  // Asking the remote costs a connection, so the remote-tracking branches serve wherever they hold a trunk.
  const remote = tracked.branches.some(({ name, isDefault }) => isDefault || DEFAULT_CONFIG.isTrunk(name))
    ? tracked
    : { ...tracked, branches: await listRemoteBranches(git, url) };

  let isBlocked = false;
  for await (const verdict of mapAhead(pushes, (push) => judge(git, push, remote, typed))) {
    if (verdict.text) printError(verdict.text);
    isBlocked ||= verdict.isBlocked;
  }
  return Number(isBlocked);
}
