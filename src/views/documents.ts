import { kindsOf, loadDocs } from "../checker/changes.ts";
import type { Kind } from "../checker/classify.ts";
import { configure } from "../checker/configure.ts";
import type { Doc } from "../checker/doc.ts";
import type { Git } from "../git/git.ts";
import { atRoot } from "../git/layout.ts";
import { allFilesSource } from "../sources/disk.ts";

/** The files on disk of the given kinds, the private store's included, in the order of their paths. */
export async function documentsOnDisk(git: Git, kinds: Kind[]): Promise<Doc[]> {
  const source = await allFilesSource(await atRoot(git));
  const { config } = await configure(source);
  const files = (await source.listFiles()).filter((file) => kindsOf(file, config).some((kind) => kinds.includes(kind)));
  const docs = await loadDocs(files, source, config);
  return docs.filter(({ kind }) => kinds.includes(kind)).sort((a, b) => (a.path < b.path ? -1 : 1));
}
