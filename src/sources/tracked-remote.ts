import { memoize } from "../collections.ts";
import type { FileReader } from "../core/source.ts";
import type { Git } from "../git/git.ts";
import { fetchLacked } from "../git/remote.ts";
import { filesAt } from "../git/trees.ts";
import { listBranches } from "../git/trunks.ts";
import type { Remote } from "./push.ts";

export interface TrackedRemote extends Remote {
  /** The commits that this clone did not have. */
  fetched: Set<string | undefined>;
  filesAt(commit: string): FileReader;
}

/** A remote as this clone last saw it. What one ref of a push has looked up serves the others too. */
export async function trackedRemote(git: Git, name: string, url: string): Promise<TrackedRemote> {
  const branches = await listBranches(git, name);
  const present = new Set(branches.map(({ id }) => id));
  const fetched = new Set<string | undefined>();
  let lastFetch = Promise.resolve();

  async function fetch(commits: string[]): Promise<void> {
    const unknown = commits.filter((id) => !present.has(id));
    for (const id of await fetchLacked(git, url, unknown)) fetched.add(id);
    for (const id of unknown) present.add(id);
  }

  return {
    branches,
    fetched,
    // One at a time, since each may ask for a password.
    fetch: (commits) => (lastFetch = lastFetch.then(() => fetch(commits))),
    filesAt: memoize((commit: string) => memoize(filesAt(git, commit))),
  };
}
