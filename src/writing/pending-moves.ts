import { loadChanges } from "../core/changes.ts";
import type { Config } from "../core/config.ts";
import { Doc, type Change } from "../core/doc.ts";
import { classify } from "../core/paths.ts";
import { validStatusOf } from "../core/status.ts";
import { Git } from "../git/git.ts";
import { literally, withSideIndex } from "../git/side-index.ts";
import { stagedSource } from "../sources/staged.ts";

/** A plan whose Status is not the committed one. */
export interface Move {
  /** As committed, perhaps at another path. Nothing for a new plan. */
  before: Doc | undefined;
  after: Doc;
  status: string;
  /** False where the move is only in the work tree. */
  isStaged: boolean;
}

const changesIn = async (git: Git, config: Config): Promise<Change[]> => loadChanges(await stagedSource(git), config);

/** The changes that `git commit -a` would make to gated files, with `added` added. git's filters apply. */
const changesOnDisk = (git: Git, config: Config, added: string | undefined): Promise<Change[]> =>
  withSideIndex(git, async (side) => {
    const edited = await side.list(["ls-files", "--modified", "-z"]);
    const paths = edited.filter((path) => classify(path, config).length).concat(added ?? []);
    if (paths.length)
      await side.text(["add", "--force", "--pathspec-from-file=-", "--pathspec-file-nul"], literally(paths).join("\0"));
    return changesIn(side, config);
  });

function movesAmong(changes: Change[], isStaged: boolean): Move[] {
  return changes.flatMap(({ type, base: before, after }) => {
    const status = type.status?.writer && validStatusOf(after);
    return after && status && status !== validStatusOf(before) ? { before, after, status, isStaged } : [];
  });
}

/** The moves of committed plans: those that are staged, then those that only the work tree has. */
export async function pendingMoves(git: Git, config: Config): Promise<Move[]> {
  const staged = movesAmong(await changesIn(git, config), true);
  const onDisk = movesAmong(await changesOnDisk(git, config, undefined), false);
  const stagedStatus = new Map(staged.map(({ after, status }) => [after.path, status]));
  return staged
    .concat(onDisk.filter(({ after, status }) => stagedStatus.get(after.path) !== status))
    .filter(({ before }) => before);
}

/** The move of one plan as it is on disk, new or not. */
export async function pendingMoveOf(git: Git, config: Config, path: string): Promise<Move[]> {
  return movesAmong(await changesOnDisk(git, config, path), false).filter(({ after }) => after.path === path);
}
