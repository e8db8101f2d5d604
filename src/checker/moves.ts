import { groupBy } from "../collections.ts";
import { titleOf } from "../formats/markdown.ts";
import { fileName, folderOf, parsePlanName, planFolder } from "./classify.ts";
import type { Doc } from "./doc.ts";

export interface Pair {
  before?: Doc;
  after?: Doc;
}

/** Things that a file keeps when it moves. `moved` holds the plan folders that other files have shown to have moved. */
type Sign = (doc: Doc, moved: Map<string, string>) => (string | undefined)[];

const isInPlan = (doc: Doc): boolean => doc.kind !== "skill" && doc.kind !== "pilot" && doc.kind !== "inventory";
const folder = (doc: Doc): string => planFolder(doc.path, doc.kind);
const inFolder = (doc: Doc, name: string | undefined): (string | undefined)[] => [
  name && (doc.kind === "review" ? `${name}/${fileName(doc.path)}` : name),
];

const name: Sign = (doc) => {
  if (isInPlan(doc)) return inFolder(doc, fileName(folder(doc)));
  return [doc.kind === "skill" ? `${fileName(folderOf(doc.path))}/${fileName(doc.path)}` : fileName(doc.path)];
};
const content: Sign = (doc) => [doc.file.id];
const decisionIds: Sign = (doc) => (doc.is("log") ? doc.model.entries.map(({ id }) => id) : []);
const slug: Sign = (doc) => {
  if (isInPlan(doc)) return inFolder(doc, parsePlanName(folder(doc)).slug);
  return doc.kind === "pilot" ? [fileName(doc.path).replace(/^\d{4}-\d\d-\d\d-/, "")] : [];
};
const sibling: Sign = (doc, moved) => (isInPlan(doc) ? inFolder(doc, moved.get(folder(doc)) ?? folder(doc)) : []);
const title: Sign = (doc) => (doc.kind === "log" ? [] : [titleOf(doc.model.lines)]);
const number: Sign = (doc) => (isInPlan(doc) ? inFolder(doc, parsePlanName(folder(doc)).number) : []);
const both =
  (first: Sign, second: Sign): Sign =>
  (doc, moved) => {
    const [other] = second(doc, moved);
    return first(doc, moved).map((sign) => sign && other && `${sign}\0${other}`);
  };

/** Strongest first, so that plans which look alike still find their own past. */
const SIGNS = [
  both(content, name),
  both(decisionIds, name),
  both(content, slug),
  both(decisionIds, slug),
  name,
  content,
  decisionIds,
  slug,
  sibling,
  title,
  sibling,
  number,
];

/** Takes apart the files of a plan that moved away whole while another took its folder's name. */
function splitReusedFolders(pairs: Pair[]): Pair[] {
  const arrivals = new Set(
    pairs.flatMap(({ before, after }) => (!before && after?.is("log") ? (after.file.id ?? []) : [])),
  );
  const reused = new Set(
    pairs.flatMap(({ before, after }) => {
      if (!before?.is("log") || !after?.is("log") || !arrivals.has(before.file.id ?? "")) return [];
      const kept = new Set(after.model.entries.map(({ key }) => key));
      const decisions = before.model.entries.filter(({ header }) => header);
      return decisions.length && !decisions.some(({ key }) => kept.has(key)) ? folder(before) : [];
    }),
  );
  const isReused = ({ before }: Pair): boolean => !!before && isInPlan(before) && reused.has(folder(before));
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
  const family = (doc: Doc): string => (doc.kind === "flat-plan" ? "plan" : doc.kind);

  for (const sign of SIGNS) {
    if (!gone.size || !added.size) break;
    const keysOf = (doc: Doc, folders: Map<string, string>): string[] =>
      sign(doc, folders).flatMap((key) => (key ? `${family(doc)}\0${key}` : []));
    const signed = [...gone].reverse().flatMap((doc) => keysOf(doc, moved).map((key) => ({ key, doc })));
    const waiting = groupBy(signed, ({ key }) => key);
    for (const after of added) {
      for (const key of keysOf(after, new Map())) {
        let before = waiting.get(key)?.pop()?.doc;
        while (before && !gone.has(before)) before = waiting.get(key)?.pop()?.doc;
        if (!before) continue;
        joined.push({ before, after });
        gone.delete(before);
        added.delete(after);
        if (isInPlan(after)) moved.set(folder(before), folder(after));
        break;
      }
    }
  }
  return [...joined, ...[...gone].map((before) => ({ before })), ...[...added].map((after) => ({ after }))];
}
