import type { Config } from "./config.ts";
import { Doc, needsContent, type Change } from "./doc.ts";
import type { FileType } from "./format.ts";
import { pairMoves, type Pair } from "./moves.ts";
import { typesOf } from "./paths.ts";
import type { Content, Delta, FileRef, Source } from "./source.ts";

/** The versions whose text the rules need. */
export function filesToRead(deltas: Delta[], config: Config): FileRef[] {
  return deltas.flatMap(({ before, after }) => {
    const file = after ?? before;
    const types = file ? typesOf(file, config) : [];
    return types.length
      ? [before, after].filter(
          (version): version is FileRef => !!version && types.some((type) => needsContent(version, type)),
        )
      : [];
  });
}

/** Reads every list's gated files in one go, and pairs each file with its past. */
export async function loadPairs(lists: Delta[][], source: Pick<Source, "read">, config: Config): Promise<Pair[][]> {
  const files = filesToRead(lists.flat(), config).filter((file) => !file.bytes);
  const read = files.length ? await source.read(files) : [];
  const contents = new Map<FileRef, Content | undefined>(files.map((file, index) => [file, read[index]]));
  const toDoc = (file: FileRef | undefined, type: FileType): Doc | undefined =>
    file &&
    new Doc(type, file, file.bytes ? { bytes: file.bytes, size: file.bytes.length } : contents.get(file), config);

  return lists.map((deltas) =>
    pairMoves(
      deltas.flatMap(({ before, after }) => {
        const file = after ?? before;
        return (file ? typesOf(file, config) : []).map((type) => ({
          before: toDoc(before, type),
          after: toDoc(after, type),
        }));
      }),
    ),
  );
}

export async function loadDocs(files: FileRef[], source: Pick<Source, "read">, config: Config): Promise<Doc[]> {
  const [pairs = []] = await loadPairs([files.map((after) => ({ after }))], source, config);
  return pairs.flatMap(({ after }) => after ?? []);
}

/** Joins the comparisons with each parent, and with a merge's base, into one change for each file. */
export function toChanges(parents: Pair[][], base?: Pair[]): Change[] {
  const sides = base ? [...parents, base] : parents;
  const files = new Map<string, { doc: Doc; after: Doc | undefined; pairs: (Pair | undefined)[] }>();
  sides.forEach((pairs, side) => {
    for (const pair of pairs) {
      const doc = pair.after ?? pair.before;
      if (!doc) continue;
      const key = `${doc.type.name} ${pair.after ? "at" : "was"} ${doc.path}`;
      const file = files.get(key) ?? { doc, after: pair.after, pairs: [] };
      file.pairs[side] = pair;
      files.set(key, file);
    }
  });

  const changes: Change[] = [];
  for (const { doc, after, pairs } of files.values()) {
    // A side that does not differ holds the file as it is now.
    const versions = sides
      .map((_, side) => (pairs[side] ? pairs[side].before : after))
      .map((version) => (version?.isClaimed ? version : undefined));
    const before = versions.slice(0, parents.length);
    if (before.every((version) => !version) && !after?.isClaimed) continue;
    changes.push({
      type: doc.type,
      path: doc.path,
      after,
      parents: before,
      base: parents.length > 1 ? versions[parents.length] : before[0],
    });
  }
  return changes;
}

export async function loadChanges(source: Source, config: Config): Promise<Change[]> {
  const { parents, base } = source;
  const pairs = await loadPairs(base ? [...parents, base] : parents, source, config);
  return toChanges(pairs.slice(0, parents.length), pairs[parents.length]);
}
