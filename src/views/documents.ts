import { configure } from "../checker/configure.ts";
import type { Config } from "../core/config.ts";
import type { Doc } from "../core/doc.ts";
import type { FileType } from "../core/format.ts";
import { readWanted } from "../core/lookup.ts";
import type { Source } from "../core/source.ts";
import type { Git } from "../git/git.ts";
import { atRoot } from "../git/layout.ts";
import { allFilesSource } from "../sources/disk.ts";

/** The gated files on disk, git-ignored plans included. */
export interface Workspace {
  /** It stands at the root. */
  git: Git;
  source: Source;
  config: Config;
}

export async function openWorkspace(anywhere: Git): Promise<Workspace> {
  const git = await atRoot(anywhere);
  const source = await allFilesSource(git);
  return { git, source, config: (await configure(source)).config };
}

/** The claimed files of the wanted types, in the order of their paths. */
export async function documentsIn(
  { source, config }: Workspace,
  isWanted: (type: FileType) => unknown,
): Promise<Doc[]> {
  const docs = await readWanted(await source.listFiles(), source, config, isWanted);
  return docs.filter(({ isClaimed }) => isClaimed).sort((a, b) => (a.path < b.path ? -1 : 1));
}

export const documentsOnDisk = async (git: Git, isWanted: (type: FileType) => unknown): Promise<Doc[]> =>
  documentsIn(await openWorkspace(git), isWanted);
