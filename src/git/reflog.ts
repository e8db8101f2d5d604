import type { Git } from "./git.ts";

/** One move of HEAD in this work tree. */
export interface Move {
  id: string;
  parents: string[];
  /** In seconds. */
  time: number;
  /** Such as `commit (amend): Subject` or `pull: Fast-forward`. git does not translate it. */
  action: string;
}

async function log(git: Git, args: string[], time: string, action: string): Promise<Move[]> {
  const format = `--format=%H%x00%P%x00${time}%x00${action}`;
  const lines = await git.list(["log", "--no-show-signature", "--date=unix", format, ...args, "--"]);
  return lines.map((line) => {
    const [id = "", parents = "", date = "", action = ""] = line.split("\0");
    return { id, parents: parents.split(" ").filter(Boolean), time: Number(date.replace(/\D/g, "")), action };
  });
}

/** Newest first. There are none where `core.logAllRefUpdates` is off. */
export const listMoves = (git: Git, most: number): Promise<Move[]> =>
  log(git, ["--walk-reflogs", `--max-count=${most}`, "HEAD"], "%gd", "%gs");

/** The best guess without a reflog: each commit on HEAD's own line that `since` lacks was made here. */
export const guessMoves = (git: Git, most: number, since: string | undefined): Promise<Move[]> =>
  log(
    git,
    ["--first-parent", "--no-merges", `--max-count=${most}`, "HEAD", ...(since ? [`^${since}`] : [])],
    "%ct",
    "commit",
  );

/** These take HEAD to work that existed, or repeat it. Where one stopped for a conflict, what follows is new. */
const BRINGS_IN = /^(?:checkout|switch|clone|fetch|pull|merge|rebase|cherry-pick|reset|branch|initial pull)\b/i;

const SQUASH = "commit: Squashed commit of the following:";

export const isNewWork = ({ action }: Move): boolean =>
  (!BRINGS_IN.test(action) && action !== SQUASH) || /^[^:]*\(continue\)/.test(action);
