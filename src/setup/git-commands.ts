import type { Changes } from "./changes.ts";

// `git plangate` reaches the copy from any folder and any shell. git starts an alias at the root, with GIT_DIR set.
// The certificates only slow Node's start, as in hooks/common.
const ALIAS = [
  "plangate_home=$PWD/.git/plangate",
  "[ -d .git ] || plangate_home=$(git rev-parse --git-common-dir)/plangate",
  // The agents' settings of 1.0.0 pass the exit code on, and Gemini takes the shell's 127 for a refusal.
  `[ "$*" != "hook agent" ] || command -v node >/dev/null || { echo "plangate: Node.js is not on PATH." >&2; exit 1; }`,
  "unset GIT_DIR NODE_EXTRA_CA_CERTS",
  'cd "./$GIT_PREFIX" && exec node "$plangate_home/dist/plangate.cjs"',
].join("; ");

/** A clone that 1.0.0 set up lacks a driver of this name, and so merges logs as git does rather than in a wrong layout. */
export const DRIVER_NAME = "plangate-log";
/** What `.gitattributes` says on branches where `init` last ran with 1.0.0. */
const FIRST_DRIVER_NAME = "plangate";

// A failure that left our side untouched means that plangate did not run, or has left the merge to git.
const MERGE_DRIVER = [
  "ours=$(git hash-object --no-filters %A)",
  "git plangate merge-driver -- %O %A %B %P && exit",
  '[ "$ours" = "$(git hash-object --no-filters %A)" ] || exit 1',
  // For a binary file this exits with 255, which newer gits take for a crash, and then they give the whole merge up.
  "git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B || exit 1",
].join("; ");

export async function planGitCommands(changes: Changes, isWanted: boolean): Promise<void> {
  await changes.setting("alias.plangate", isWanted ? `!${ALIAS}` : undefined);
  for (const name of [DRIVER_NAME, FIRST_DRIVER_NAME])
    await changes.setting(`merge.${name}.driver`, isWanted ? MERGE_DRIVER : undefined);
}
