import { loadChanges } from "../core/changes.ts";
import type { Config } from "../core/config.ts";
import type { Doc, Change } from "../core/doc.ts";
import { classify } from "../core/paths.ts";
import { validStatusOf } from "../core/status.ts";
import type { Git } from "../git/git.ts";
import { withSideIndex } from "../git/side-index.ts";
import { stagedSource } from "../sources/staged.ts";

/** A plan whose Status is not the committed one. */
export interface Move {
  /** As committed, perhaps at another path. Nothing for a new plan. */
  before: Doc | undefined;
  after: Doc;
  status: string;
  /** False where the move is only in the work tree. */
  isStaged: boolean;
  /** The plan's log, where that has changed too. */
  log: Doc | undefined;
}

const changesIn = async (git: Git, config: Config): Promise<Change[]> => loadChanges(await stagedSource(git), config);

/** The changes to plans and logs if all of them were staged. git's filters apply, such as for line endings. */
const changesOnDisk = (git: Git, config: Config): Promise<Change[]> =>
  withSideIndex(git, async (side) => {
    const edited = await side.list(["ls-files", "--modified", "--others", "--exclude-standard", "-z"]);
    const paths = edited.filter((path) => classify(path, config).some(({ status, log }) => status?.writer ?? log));
    if (paths.length) await side.text(["update-index", "--add", "--remove", "-z", "--stdin"], `${paths.join("\0")}\0`);
    return changesIn(side, config);
  });

function movesAmong(changes: Change[], isStaged: boolean): Move[] {
  const logs = new Map(changes.filter(({ type }) => type.log).map(({ path, after }) => [path, after]));
  return changes.flatMap(({ type, path, base: before, after }) => {
    const status = type.status?.writer && validStatusOf(after);
    const log = logs.get(type.status?.logPath?.(path) ?? "");
    return after && status && status !== validStatusOf(before) ? { before, after, status, isStaged, log } : [];
  });
}

/** The moves of committed plans: those that are staged, then those that only the work tree has. */
export async function pendingMoves(git: Git, config: Config): Promise<Move[]> {
  const staged = movesAmong(await changesIn(git, config), true);
  const onDisk = movesAmong(await changesOnDisk(git, config), false);
  const stagedStatus = new Map(staged.map(({ after, status }) => [after.path, status]));
  return staged
    .concat(onDisk.filter(({ after, status }) => stagedStatus.get(after.path) !== status))
    .filter(({ before }) => before);
}

/** The move of one plan as it is on disk, new or not. */
export async function pendingMoveOf(git: Git, config: Config, path: string): Promise<Move[]> {
  return movesAmong(await changesOnDisk(git, config), false).filter(({ after }) => after.path === path);
}
