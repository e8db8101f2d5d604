import type { Config } from "../core/config.ts";
import type { Git } from "./git.ts";

export interface Branch {
  name: string;
  id: string;
  /** None for a local branch. */
  remote?: string;
  isDefault: boolean;
  isCurrent: boolean;
}

export async function listBranches(git: Git, remote?: string): Promise<Branch[]> {
  const roots = remote ? [`refs/remotes/${remote}/`] : ["refs/heads/", "refs/remotes/"];
  const lines = await git.list(["for-each-ref", "--format=%(refname)%00%(objectname)%00%(symref)%00%(HEAD)", ...roots]);
  const refs = lines.map((line) => line.split("\0"));
  const defaults = new Set(refs.map(([, , target]) => target));
  return refs.flatMap(([ref = "", id = "", target, head]) => {
    const [, kind, first = "", ...rest] = ref.split("/");
    const name = remote ? ref.slice(roots[0]?.length) : (kind === "heads" ? [first, ...rest] : rest).join("/");
    return target
      ? []
      : {
          name,
          id,
          remote: kind === "heads" ? undefined : (remote ?? first),
          isDefault: defaults.has(ref),
          isCurrent: head === "*",
        };
  });
}

/** The tips of the trunks: remote-tracking where there is one, else a local one other than the current branch. */
export async function localTrunks(git: Git, config: Config): Promise<string[]> {
  const trunks = (await listBranches(git)).filter(({ name, isDefault }) => isDefault || config.isTrunk(name));
  const tracked = new Set(trunks.filter(({ remote }) => remote).map(({ name }) => name));
  return tipsOf(trunks.filter(({ name, remote, isCurrent }) => remote ?? (!tracked.has(name) && !isCurrent)));
}

/** The default branch first, so that it wins a tie. */
export const tipsOf = (branches: Branch[]): string[] => [
  ...new Set(branches.toSorted((a, b) => Number(b.isDefault) - Number(a.isDefault)).map(({ id }) => id)),
];

async function countAhead(git: Git, head: string, others: string[], limit = -1): Promise<number> {
  const revisions = [head, ...others.map((other) => `^${other}`), ""].join("\n");
  return Number(await git.line(["rev-list", "--count", `--max-count=${limit}`, "--stdin"], revisions));
}

/** The trunk that `head` is fewest commits ahead of. */
export async function nearestTrunk(git: Git, trunks: string[], head: string): Promise<string | undefined> {
  if (trunks.length < 2) return trunks[0];
  // None can be nearer than all of them together, which spares asking about each of many release branches.
  const least = trunks.length > 3 ? await countAhead(git, head, trunks) : 0;
  let nearest: { trunk: string; ahead: number } | undefined;
  for (const trunk of trunks) {
    const ahead = await countAhead(git, head, [trunk], nearest?.ahead);
    if (!nearest || ahead < nearest.ahead) nearest = { trunk, ahead };
    if (ahead <= least) break;
  }
  return nearest?.trunk;
}
