import type { Config } from "../core/config.ts";
import { pathOf, type Delta, type FileRef, type Source } from "../core/source.ts";
import type { Git } from "../git/git.ts";
import { readBlobs } from "../git/objects.ts";
import { diffWorkTree, listFiles } from "../git/trees.ts";
import { uncommittedSource, type Head } from "./uncommitted.ts";
import { diskFile, filesOnDisk, listWorkTree, readDiskFile } from "./work-tree-files.ts";

/** Reads committed versions from git, and the others from disk. */
const readEither =
  (git: Git): Source["read"] =>
  async (files) => {
    const blobs = (
      await readBlobs(
        git,
        files.filter(({ id }) => id),
      )
    ).reverse();
    return files.map((file) => (file.id ? blobs.pop() : undefined) ?? readDiskFile(git.cwd, file));
  };

/** The work tree against a commit, untracked files included. `git` stands at the root. */
export async function listUncommitted(git: Git, commit: string | undefined): Promise<Delta[]> {
  const [tracked, untracked] = await Promise.all([
    commit ? diffWorkTree(git, commit) : [],
    git.list(["ls-files", "-z", "--others", "--exclude-standard", ...(commit ? [] : ["--cached"])]),
  ]);
  const deltas = new Map(tracked.map((delta) => [pathOf(delta), delta]));
  for (const path of untracked) deltas.set(path, { before: deltas.get(path)?.before, after: diskFile(git.cwd, path) });
  return [...deltas.values()].filter(({ before, after }) => before ?? after);
}

/** HEAD against the work tree. */
export async function workTreeSource(git: Git, head: Head, config: Config): Promise<Source> {
  const against = (commit: string | undefined): Promise<Delta[]> => listUncommitted(git, commit);
  return uncommittedSource(git, head, {
    againstHead: await against(head.id),
    against,
    read: readEither(git),
    ownFiles: filesOnDisk(git.cwd),
    async listFiles() {
      const { visible, ignored } = await listWorkTree(git, config);
      return visible.concat(ignored).flatMap((path) => diskFile(git.cwd, path) ?? []);
    },
    isOneCommit: false,
  });
}

/** Texts by path; null deletes. */
export type Texts = Map<string, string | null>;

const inMemory = (path: string, text: string | null): FileRef | undefined =>
  text === null ? undefined : { path, type: "file", bytes: Buffer.from(text) };

/** An agent's write against HEAD or, for the paths in `unrecorded`, against the disk. */
export async function writeSource(git: Git, head: Head, texts: Texts, unrecorded: Set<string>): Promise<Source> {
  const against = async (commit: string | undefined): Promise<Delta[]> => {
    const committed = commit ? await listFiles(git, commit, [...texts.keys()]) : [];
    return [...texts].map(([path, text]) => ({
      before: unrecorded.has(path) ? diskFile(git.cwd, path) : committed.find((file) => file.path === path),
      after: inMemory(path, text),
    }));
  };
  return uncommittedSource(git, head, {
    againstHead: await against(head.id),
    against,
    byHand: true,
    read: readEither(git),
    ownFiles: head.files,
    // What other files would add are warnings, and those deny no write.
    listFiles: () => Promise.resolve([]),
    isOneCommit: true,
  });
}
