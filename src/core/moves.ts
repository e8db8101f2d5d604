import { groupBy } from "../collections.ts";
import { titleOf } from "../text/markdown.ts";
import { type Doc, entryKeys } from "./doc.ts";
import type { Names } from "./format.ts";
import { namesOf } from "./paths.ts";

export interface Pair {
  before?: Doc;
  after?: Doc;
}

/**
 * Keys for matching a deleted file to an added one; a shared key means a rename. `moved` holds the folders that other
 * files have shown to have moved.
 */
type MatchKey = (doc: Doc, moved: Map<string, string>) => (string | undefined)[];

const byName =
  (pick: (names: Names, moved: Map<string, string>) => string | undefined): MatchKey =>
  (doc, moved) => {
    const names = namesOf(doc);
    const key = pick(names, moved);
    return [key && `${key}/${names.member ?? ""}`];
  };

const name = byName(({ name }) => name);
const slug = byName(({ slug }) => slug);
const number = byName(({ number }) => number);
const sibling = byName(({ folder }, moved) => folder && (moved.get(folder) ?? folder));
const content: MatchKey = (doc) => [doc.file.id];
const ids: MatchKey = (doc) => doc.type.identity?.ids?.(doc) ?? [];
// Every log is called "Decisions".
const title: MatchKey = (doc) => (doc.type.log ? [] : [titleOf(doc.model.lines)]);
const both =
  (first: MatchKey, second: MatchKey): MatchKey =>
  (doc, moved) => {
    const [other] = second(doc, moved);
    return first(doc, moved).map((key) => key && other && `${key}\0${other}`);
  };

/** Strongest first, so that plans which look alike still find their own past. */
const MATCH_KEYS = [
  both(content, name),
  both(ids, name),
  both(content, slug),
  both(ids, slug),
  name,
  content,
  ids,
  slug,
  sibling,
  title,
  sibling,
  number,
];

/** Takes apart the files of a plan that moved away whole while another took its folder's name. */
function splitReusedFolders(pairs: Pair[]): Pair[] {
  const arrivals = new Set(
    pairs.flatMap(({ before, after }) => (!before && after?.type.log ? (after.file.id ?? []) : [])),
  );
  const reused = new Set(
    pairs.flatMap(({ before, after }) => {
      if (!before?.type.log || !after || !arrivals.has(before.file.id ?? "")) return [];
      const kept = new Set(entryKeys(after));
      const had = entryKeys(before).filter(Boolean);
      return had.length && !had.some((key) => kept.has(key)) ? (namesOf(before).folder ?? []) : [];
    }),
  );
  const isReused = ({ before }: Pair): boolean => !!before && reused.has(namesOf(before).folder ?? "\0");
  // The newcomers go last, so that the moved files claim their past first.
  return reused.size
    ? [
        ...pairs.filter((pair) => !isReused(pair)),
        ...pairs.filter(isReused).flatMap(({ before, after }) => [{ before }, { after }]),
      ]
    : pairs;
}

/** Joins the deletions and additions that are one file's move. git's similarity score would let a large rewrite hide. */
export function pairMoves(byPath: Pair[]): Pair[] {
  const pairs = splitReusedFolders(byPath);
  const joined = pairs.filter(({ before, after }) => before && after);
  const gone = new Set(pairs.flatMap(({ before, after }) => (before && !after ? before : [])));
  const added = new Set(pairs.flatMap(({ before, after }) => (after && !before ? after : [])));
  const moved = new Map<string, string>();
  const family = ({ type }: Doc): string => (type.identity?.becomes ?? type).name;

  for (const matchKey of MATCH_KEYS) {
    if (!gone.size || !added.size) break;
    const keysOf = (doc: Doc, folders: Map<string, string>): string[] =>
      matchKey(doc, folders).flatMap((key) => (key ? `${family(doc)}\0${key}` : []));
    const keyed = [...gone].reverse().flatMap((doc) => keysOf(doc, moved).map((key) => ({ key, doc })));
    const waiting = groupBy(keyed, ({ key }) => key);
    for (const after of added) {
      for (const key of keysOf(after, new Map())) {
        let before = waiting.get(key)?.pop()?.doc;
        while (before && !gone.has(before)) before = waiting.get(key)?.pop()?.doc;
        if (!before) continue;
        joined.push({ before, after });
        gone.delete(before);
        added.delete(after);
        const [from, to] = [namesOf(before).folder, namesOf(after).folder];
        if (from !== undefined && to !== undefined) moved.set(from, to);
        break;
      }
    }
  }
  return [...joined, ...[...gone].map((before) => ({ before })), ...[...added].map((after) => ({ after }))];
}
