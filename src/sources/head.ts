import { CONFIG_FILES } from "../core/config.ts";
import type { Content } from "../core/source.ts";
import type { Git } from "../git/git.ts";
import { catFile, missingObject } from "../git/objects.ts";
import { filesAt } from "../git/trees.ts";
import type { Head } from "./uncommitted.ts";

export interface KnownHead extends Head {
  /** The name and id of its configuration file, if it has one. */
  config: { name: string; id: string } | undefined;
  blobs: Map<string, Content | undefined>;
}

/** Learns in one git process all that the usual commit needs: HEAD, its configuration, a merge, and `blobIds`. */
export async function readHead(git: Git, blobIds: string[] = []): Promise<KnownHead> {
  const names = ["HEAD", "HEAD^{tree}", "MERGE_HEAD", ...CONFIG_FILES.map((name) => `HEAD:${name}`)];
  const [commit, tree, mergeHead, ...objects] = await catFile(git, [...names, ...blobIds], new Set(blobIds));
  const configs = CONFIG_FILES.flatMap((name, index) => {
    const object = objects[index];
    // A lost configuration must not pass for none.
    if (!object && tree?.bytes.includes(` ${name}\0`)) throw missingObject(name);
    return object ? { name, ...object } : [];
  });
  // Nor a lost commit for the time before the first one.
  if (commit ? !tree : await git.ask(["rev-parse", "--quiet", "--verify", "HEAD"])) throw missingObject("HEAD");
  return {
    id: commit?.id,
    isMerging: mergeHead !== undefined,
    files: async (paths) =>
      paths === CONFIG_FILES || !commit
        ? new Map(configs.map(({ name, bytes }) => [name, bytes]))
        : filesAt(git, commit.id)(paths),
    config: configs[0],
    blobs: new Map(blobIds.map((id, index) => [id, objects[CONFIG_FILES.length + index]])),
  };
}
