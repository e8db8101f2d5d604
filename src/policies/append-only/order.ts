// The order of a log's entries. Two sides that merged or picked each other's commits hold the same entries in
// different orders, so an order is wrong only where a commit made it so.
import type { Entry } from "./entries.ts";

/** For each entry of a log that one of its parents had, its place in that parent. */
export type Ranks = Map<Entry | undefined, number>;

const precedes = (ranks: Ranks, a: Entry | undefined, b: Entry): boolean =>
  (ranks.get(a) ?? Infinity) < (ranks.get(b) ?? -1);

/** Whether each pair of neighbours is in the order that some side has it in. */
const follows = (entries: Entry[], sides: Ranks[]): boolean =>
  entries.every((entry, index) => index === 0 || sides.some((ranks) => precedes(ranks, entries[index - 1], entry)));

/**
 * Whether a log keeps the order of `side`, one of its parents. A merge may also follow another parent throughout,
 * and then put this side's own entries after the shared ones; or anywhere, if the two disagree on the shared ones,
 * since no order may then suit both.
 */
export function keepsOrder(current: Entry[], side: Ranks, sides: Ranks[]): boolean {
  const entriesOf = (ranks: Ranks): Entry[] => current.filter((entry) => ranks.has(entry));
  const kept = entriesOf(side);
  if (follows(kept, sides)) return true;
  return sides.some((leader) => {
    if (!follows(entriesOf(leader), [leader])) return false;
    const shared = kept.filter((entry) => leader.has(entry));
    const own = kept.filter((entry) => !leader.has(entry));
    const areOwnLast = shared.every((entry, index) => entry === kept[index]);
    return follows(own, sides) && (areOwnLast || !follows(shared, [side]));
  });
}

/** The keys of two entries, of which the first has come to stand above the second. */
export type Swap = [string, string];

/** The neighbours in `now` that `committed` has the other way round. */
export function swapsBetween(now: Entry[], committed: Entry[]): Swap[] {
  const ranks: Ranks = new Map(committed.map((entry, index) => [entry, index]));
  return now.flatMap((entry, index): Swap[] => {
    const above = now[index - 1];
    return above && !precedes(ranks, above, entry) ? [[above.key, entry.key]] : [];
  });
}

/**
 * Whether one commit has a part in any of `swaps`: it disturbed its parents' order and left such a pair swapped, or it
 * took out one of the two, which could then come back anywhere.
 */
export function madeSwap(swaps: Swap[], parents: Entry[][], after: Entry[], isInDisorder: boolean): boolean {
  const placesIn = (entries: Entry[]): Map<string, number> => new Map(entries.map(({ key }, index) => [key, index]));
  const before = parents.map(placesIn);
  const now = placesIn(after);
  const isSwapped = (places: Map<string, number>, [a, b]: Swap): boolean =>
    (places.get(a) ?? Infinity) < (places.get(b) ?? -1);
  return swaps.some(
    (swap) =>
      swap.some((key) => !now.has(key) && before.every((places) => places.has(key))) ||
      (isInDisorder && isSwapped(now, swap) && !before.some((places) => isSwapped(places, swap))),
  );
}
