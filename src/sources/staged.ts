import { DEFAULT_CONFIG } from "../config/config.ts";
import { filesToRead } from "../core/changes.ts";
import type { Source } from "../core/source.ts";
import type { Git } from "../git/git.ts";
import { readBlobs } from "../git/objects.ts";
import { diffIndex, filesAt, listFiles, parseHookListing } from "../git/trees.ts";
import { readHead, type KnownHead } from "./head.ts";
import { uncommittedSource } from "./uncommitted.ts";

export type StagedSource = Source & { head: KnownHead };

/** HEAD against the index. The usual commit takes two git processes, or one with the hook script's `listing`. */
export async function stagedSource(git: Git, listing = ""): Promise<StagedSource> {
  const againstHead = parseHookListing(listing) ?? (await diffIndex(git));
  const likelyNeeded = new Set(filesToRead(againstHead, DEFAULT_CONFIG).flatMap(({ id }) => id ?? []));
  const head = await readHead(git, [...likelyNeeded]);
  const source = await uncommittedSource(git, head, {
    againstHead,
    against: (commit) => diffIndex(git, commit),
    read: (files) => readBlobs(git, files, head.blobs),
    ownFiles: filesAt(git, undefined),
    listFiles: () => listFiles(git, undefined),
    isOneCommit: true,
  });
  return { ...source, head };
}
