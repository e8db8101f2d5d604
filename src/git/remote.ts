import { FETCH_OBJECTS, type Git } from "./git.ts";
import { lackedObjects } from "./objects.ts";
import type { Branch } from "./trunks.ts";

/** Asks the remote itself for its branches. */
export async function listRemoteBranches(git: Git, remote: string): Promise<Branch[]> {
  const refs = (await git.list(["ls-remote", "--symref", "--", remote, "HEAD", "refs/heads/*"])).map((line) =>
    line.split("\t"),
  );
  const defaultRef = refs
    .find(([value, ref]) => ref === "HEAD" && value?.startsWith("ref: "))?.[0]
    ?.slice("ref: ".length);
  return refs
    .filter(([id, ref]) => ref?.startsWith("refs/heads/") && !id?.startsWith("ref: "))
    .map(([id = "", ref = ""]) => ({
      name: ref.slice("refs/heads/".length),
      id,
      remote,
      isDefault: ref === defaultRef,
      isCurrent: false,
    }));
}

/** Gets the commits that this clone lacks, and moves no ref. Resolves to those that it had to get. */
export async function fetchLacked(git: Git, remote: string, commits: string[]): Promise<string[]> {
  const lacked = await lackedObjects(git, commits);
  if (lacked.length) await git.text([...FETCH_OBJECTS, "--", remote, ...lacked]);
  return lacked;
}
