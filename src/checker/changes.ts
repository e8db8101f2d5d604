import type { Config } from "../config/config.ts";
import { classify, type Kind } from "./classify.ts";
import { Doc, needsContent, type Change } from "./doc.ts";
import { pairMoves, type Pair } from "./moves.ts";
import type { Content, Delta, FileRef, Source } from "./source.ts";

export const kindsOf = (file: FileRef, config: Config): Kind[] => file.kinds ?? classify(file.path, config);

/** The versions whose text the rules need. */
export function filesToRead(deltas: Delta[], config: Config): FileRef[] {
  return deltas.flatMap(({ before, after }) => {
    const file = after ?? before;
    const kinds = file ? kindsOf(file, config) : [];
    return kinds.length
      ? [before, after].filter(
          (version): version is FileRef => !!version && kinds.some((kind) => needsContent(version, kind)),
        )
      : [];
  });
}

/** Reads every list's gated files in one go, and pairs each file with its past. */
export async function loadPairs(lists: Delta[][], source: Pick<Source, "read">, config: Config): Promise<Pair[][]> {
  const files = filesToRead(lists.flat(), config).filter((file) => !file.bytes);
  const read = files.length ? await source.read(files) : [];
  const contents = new Map<FileRef, Content | undefined>(files.map((file, index) => [file, read[index]]));
  const toDoc = (file: FileRef | undefined, kind: Kind): Doc | undefined =>
    file &&
    new Doc(
      kind,
      file,
      file.bytes ? { bytes: file.bytes, size: file.bytes.length } : contents.get(file),
      config.contract,
    );

  return lists.map((deltas) =>
    pairMoves(
      deltas.flatMap(({ before, after }) => {
        const file = after ?? before;
        return (file ? kindsOf(file, config) : []).map((kind) => ({
          before: toDoc(before, kind),
          after: toDoc(after, kind),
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
      const key = `${doc.kind} ${pair.after ? "at" : "was"} ${doc.path}`;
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
      .map((version) => (isOtherTools(version) ? undefined : version));
    const before = versions.slice(0, parents.length);
    if (before.every((version) => !version) && (!after || isOtherTools(after))) continue;
    changes.push({
      kind: doc.kind,
      path: doc.path,
      after,
      parents: before,
      base: parents.length > 1 ? versions[parents.length] : before[0],
    });
  }
  return changes;
}

const isOtherTools = (doc: Doc | undefined): boolean => doc?.kind === "pilot" && !doc.isPilotPlan;

export async function loadChanges(source: Source, config: Config): Promise<Change[]> {
  const { parents, base } = source;
  const pairs = await loadPairs(base ? [...parents, base] : parents, source, config);
  return toChanges(pairs.slice(0, parents.length), pairs[parents.length]);
}
