import { matchUp } from "../../collections.ts";
import type { MergeResult, MergeTexts } from "../../core/log.ts";
import { applyEdits, type Edit } from "../../text/edits.ts";
import { rawLines } from "../../text/markdown.ts";
import { parseEntries, type Entry, type Grammar } from "./entries.ts";
import { replace } from "./fixes.ts";
import { counterparts, isIntact } from "./trace.ts";

const conflict = (ours: string[], theirs: string[]): string[] => [
  "<<<<<<< ours",
  ...ours,
  "=======",
  ...theirs,
  ">>>>>>> theirs",
];

function side(
  text: string,
  grammar: Grammar,
): {
  entries: Entry[];
  length: number;
  linesOf: (entry: Entry | undefined) => string[];
} {
  const { entries, lines } = parseEntries(text, grammar);
  const raw = rawLines(text);
  return {
    entries,
    length: lines.length,
    linesOf: (entry) => (entry ? raw.slice(entry.start - 1, entry.end) : []),
  };
}

const invert = (map: Map<Entry, Entry>): Map<Entry, Entry> => new Map([...map].map(([from, to]) => [to, from]));

const isInOrder = (entries: Entry[]): boolean =>
  entries.every(({ start }, index) => start > (entries[index - 1]?.start ?? 0));

/**
 * Merges entry by entry. Markers go around whole entries, so that "keep both" loses no line. Order is never a
 * conflict: each side's is kept, and where the two disagree, ours, unless only they have changed it. A replay (a
 * cherry-pick or a rebase) makes an ordinary commit, so it only appends; its base may hold entries that ours never
 * had, and those are no disagreement.
 */
export function mergeLogs(
  { base: baseText, ours: ourText, theirs: theirText }: MergeTexts,
  isReplay: boolean,
  grammar: Grammar,
  mayReorder = !isReplay,
): MergeResult {
  const [base, ours, theirs] = [side(baseText, grammar), side(ourText, grammar), side(theirText, grammar)];
  const inOurs = counterparts(base.entries, ours.entries);
  const inTheirs = counterparts(base.entries, theirs.entries);
  const [ourOrigins, theirOrigins] = [invert(inOurs), invert(inTheirs)];

  const ourNew = ours.entries.filter((entry) => !ourOrigins.has(entry));
  const theirNew = theirs.entries.filter((entry) => !theirOrigins.has(entry));
  // Two decisions with their own ids are two decisions, however alike their words.
  const twins = matchUp(theirNew, ourNew, [({ text }) => text, ({ key }) => key]);
  const oursFor = (their: Entry): Entry | undefined => {
    const origin = theirOrigins.get(their);
    return origin ? inOurs.get(origin) : twins.get(their);
  };

  const sharedInTheirOrder = theirs.entries.flatMap((their) => oursFor(their) ?? []);
  const agreeOnOrder = isInOrder(sharedInTheirOrder);
  const keepsBaseOrder = (fates: Map<Entry, Entry>): boolean =>
    isInOrder(base.entries.flatMap((origin) => fates.get(origin) ?? []));
  if (mayReorder && !agreeOnOrder && keepsBaseOrder(inOurs) && !keepsBaseOrder(inTheirs)) {
    const places = sharedInTheirOrder.toSorted((a, b) => a.start - b.start);
    const swaps = places.map((place, index) => replace(place, ours.linesOf(sharedInTheirOrder[index])));
    return mergeLogs({ base: baseText, ours: applyEdits(ourText, swaps), theirs: theirText }, isReplay, grammar, false);
  }

  const edits: Edit[] = [];
  let conflicts = 0;
  let isEmpty = ours.length === 0;
  const put = (lines: string[], our: Entry | undefined, isPreamble: boolean, below?: Entry): void => {
    if (our) edits.push(replace(our, lines));
    else if (isPreamble && ours.length) edits.push({ line: 1, remove: 0, insert: [...lines, ""] });
    else if (below) edits.push({ line: below.start, remove: 0, insert: [...lines, ""] });
    else edits.push({ line: ours.length + 1, remove: 0, insert: isEmpty ? lines : ["", ...lines] });
    isEmpty = false;
  };
  const mergeEntry = (
    origin: Entry | undefined,
    our: Entry | undefined,
    their: Entry | undefined,
    below?: Entry,
  ): void => {
    if (our?.text === their?.text) return;
    const isPreamble = !(our ?? their)?.header;
    const oursIsUntouched = our?.text === origin?.text;
    const theirsIsUntouched = their?.text === origin?.text;
    if (theirsIsUntouched && (!origin || (our ? isIntact(origin, our) : isReplay))) return;
    if (oursIsUntouched && their && (!origin || isIntact(origin, their))) {
      put(theirs.linesOf(their), our, isPreamble, below);
      return;
    }
    conflicts++;
    put(conflict(ours.linesOf(our), theirs.linesOf(their)), our, isPreamble);
  };

  for (const origin of base.entries) mergeEntry(origin, inOurs.get(origin), inTheirs.get(origin));
  // An earlier merge may have put one of their entries above one that we have too, and there it stays.
  const sharedBelow = new Map<Entry, Entry | undefined>();
  let shared: Entry | undefined;
  for (const entry of isReplay || !agreeOnOrder ? [] : theirs.entries.toReversed()) {
    sharedBelow.set(entry, shared);
    shared = oursFor(entry) ?? shared;
  }
  for (const entry of theirNew) mergeEntry(undefined, twins.get(entry), entry, sharedBelow.get(entry));
  return { text: applyEdits(ourText, edits), conflicts };
}
