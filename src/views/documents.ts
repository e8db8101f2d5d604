import { configure } from "../checker/configure.ts";
import { loadDocs } from "../core/changes.ts";
import { Doc } from "../core/doc.ts";
import type { FileType } from "../core/format.ts";
import { typesOf } from "../core/paths.ts";
import { Git } from "../git/git.ts";
import { atRoot } from "../git/layout.ts";
import { allFilesSource } from "../sources/disk.ts";

/** The files on disk of the wanted types, git-ignored plans included, in the order of their paths. */
export async function documentsOnDisk(git: Git, isWanted: (type: FileType) => unknown): Promise<Doc[]> {
  const source = await allFilesSource(await atRoot(git));
  const { config } = await configure(source);
  const files = (await source.listFiles()).filter((file) => typesOf(file, config).some(isWanted));
  const docs = await loadDocs(files, source, config);
  return docs.filter((doc) => isWanted(doc.type) && doc.isClaimed).sort((a, b) => (a.path < b.path ? -1 : 1));
}
