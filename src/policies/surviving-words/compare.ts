// Follows each entry of an old version into a new one, and tells which of its sentences were lost on the way.
import { groupBy, matchUp, once } from "../../collections.ts";
import type { Block } from "../../text/blocks.ts";
import { findLost, sentencesOf, type Sentence } from "../../text/sentences.ts";
import { likenessTo } from "../../text/words.ts";
import { markOf } from "./headings.ts";
import type { Outline, Unit } from "./outline.ts";

export interface Loss {
  old: Unit;
  /** What it became, unless it is gone. */
  now: Unit | undefined;
  /** Where the nearest entry above it that is still there stands now. */
  above: Unit | undefined;
  lost: Sentence[];
}

/** A key that more units share tells none of them apart, and trying them all would take quadratic time. */
const MOST_CANDIDATES = 6;
/** Below this share of common words, a unit in an entry's place is another entry. */
const LEAST_LIKENESS = 0.3;

/** Keeps each result on its argument. With a WeakMap instead, a long log spends much of its time in garbage collection. */
export function remembered<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const slot = Symbol();
  return (key: K & { [slot]?: V }) => (key[slot] ??= compute(key));
}

const titleSentences = remembered((block: Block) => sentencesOf(block, true));
const bodySentences = remembered((block: Block) => sentencesOf(block));

/** The block that names it. In an ADR that may follow the front matter. */
export const titleBlock = ({ blocks }: Unit): Block | undefined => blocks.find(({ kind }) => kind !== "value");

export function sentencesIn(unit: Unit, blocks = unit.blocks): Sentence[] {
  const title = titleBlock(unit);
  const sentences: Sentence[] = [];
  for (const block of blocks)
    for (const sentence of (block === title ? titleSentences : bodySentences)(block)) sentences.push(sentence);
  return sentences;
}

const lostBetween = (old: Unit, now: Unit): Sentence[] =>
  findLost(sentencesIn(old), sentencesIn(now, now.blocks.concat(now.nested)));

const sourceOf = ({ blocks }: Unit): string => blocks.map(({ source }) => source).join("\n");
const wordsIn = remembered((unit: Unit) =>
  sentencesIn(unit)
    .map(({ words }) => words)
    .filter(Boolean),
);

export const markOfUnit = remembered((unit: Unit) => {
  const title = titleBlock(unit);
  return title && markOf(title);
});

/** The keys by which a changed entry is looked for, the likeliest first. */
const nameKeys = remembered((unit: Unit): string[] => {
  const [mark, [title]] = [markOfUnit(unit), wordsIn(unit)];
  return [`both ${mark ?? ""} ${title ?? ""}`, ...(mark ? [`mark ${mark}`] : []), ...(title ? [title] : [])];
});

/** A last entry's last blocks are a footer if they still end the log, and nothing else happened to the entry. */
function isFooter({ old, now, lost }: Loss, before: Outline, after: Outline): boolean {
  if (!now || old !== before.entries.at(-1) || now.blocks.length < 2) return false;
  const footer = old.blocks.slice(now.blocks.length);
  const tail = after.entries.at(-1)?.blocks.slice(-footer.length) ?? [];
  const isSame = (blocks: Block[], others: Block[]): boolean =>
    blocks.every(({ source }, index) => source === others[index]?.source);
  return lost.length > 0 && isSame(now.blocks, old.blocks) && isSame(footer, tail);
}

/**
 * Each old entry takes one unit of the new version. It takes, in this order: an identical entry, or the only one with its number and title; a unit with its name
 * in which it stands whole; any unit in which it does, since it may have been renumbered; and failing those, the unit
 * that keeps most of it, or the one that has taken its place.
 */
export function findLosses(before: Outline, after: Outline): Loss[] {
  const fate = matchUp(before.entries, after.entries, [sourceOf]);
  const taken = new Set(fate.values());
  // A part of an entry cannot stand in for another entry, nor a section with entries in it for one of them.
  const isFree = (unit: Unit, old: Unit): boolean =>
    !taken.has(unit) &&
    (unit.isEntry || !unit.owner || !taken.has(unit.owner)) &&
    (old.kind === "section" || !unit.nested.length);
  const open = before.entries.filter((old) => !fate.has(old) && wordsIn(old).length);
  if (!open.length) return [];

  const left = after.units
    .filter((unit) => !taken.has(unit) && (unit.isEntry || !unit.owner || !taken.has(unit.owner)))
    .sort((a, b) => Number(a.isEntry) - Number(b.isEntry) || b.line - a.line);
  // An entry that alone has the same number and title is the same entry, which spares most of them the search.
  const namesakes = groupBy(
    left.filter(({ isEntry }) => isEntry),
    (unit) => nameKeys(unit)[0],
  );
  for (const [name, [old, twin]] of groupBy(open.filter(markOfUnit), (unit) => nameKeys(unit)[0])) {
    const [unit, rival] = namesakes.get(name) ?? [];
    if (!unit || rival || twin || unit.kind !== old.kind) continue;
    fate.set(old, unit);
    taken.add(unit);
  }

  /** By each key, the units that have it, the likeliest last. */
  const index = once(() => {
    const units = new Map<string, Unit[]>();
    for (const unit of left.filter((unit) => !taken.has(unit))) {
      for (const key of new Set([...nameKeys(unit), ...wordsIn(unit)]))
        if (!units.get(key)?.push(unit)) units.set(key, [unit]);
    }
    return units;
  });
  function candidates(old: Unit, keys: string[]): Unit[] {
    const found = new Set<Unit>();
    for (const key of keys) {
      const units = index().get(key) ?? [];
      for (let last; (last = units.at(-1)) && taken.has(last);) units.pop();
      for (const unit of units.slice(-MOST_CANDIDATES).reverse()) if (isFree(unit, old)) found.add(unit);
    }
    return [...found].slice(0, MOST_CANDIDATES);
  }
  const rarestWords = (old: Unit): string[] =>
    wordsIn(old)
      .filter((words) => index().has(words))
      .sort((a, b) => (index().get(a)?.length ?? 0) - (index().get(b)?.length ?? 0))
      .slice(0, MOST_CANDIDATES);

  const tried = new Map<Unit, Map<Unit, Sentence[]>>();
  function lostIn(old: Unit, unit: Unit): Sentence[] {
    const known = tried.get(old) ?? new Map<Unit, Sentence[]>();
    const lost = known.get(unit) ?? lostBetween(old, unit);
    tried.set(old, known.set(unit, lost));
    return lost;
  }
  function assign(choose: (old: Unit) => Unit | undefined): void {
    for (const old of open) {
      const unit = fate.has(old) ? undefined : choose(old);
      if (!unit) continue;
      fate.set(old, unit);
      taken.add(unit);
    }
  }
  const wholeBy = (keysOf: (old: Unit) => string[]) => (old: Unit) =>
    candidates(old, keysOf(old)).find((unit) => !lostIn(old, unit).length);
  assign(wholeBy(nameKeys));
  assign(wholeBy(rarestWords));
  assign((old) => {
    const named = candidates(old, nameKeys(old)).filter(({ kind }) => kind === old.kind);
    const alike = candidates(old, rarestWords(old)).filter(
      (unit) => unit.isEntry && lostIn(old, unit).length * 2 < wordsIn(old).length,
    );
    return [...named.slice(0, 1), ...alike].sort((a, b) => lostIn(old, a).length - lostIn(old, b).length)[0];
  });

  const following = new Map<Unit | undefined, Unit>(after.entries.map((entry, at) => [after.entries[at - 1], entry]));
  const losses: Loss[] = [];
  const changed = new Set(open);
  let above: Unit | undefined;
  for (const old of before.entries) {
    const next = changed.has(old) && !fate.has(old) ? following.get(above) : undefined;
    const isOther = next && markOfUnit(next) !== markOfUnit(old);
    if (
      next &&
      !isOther &&
      isFree(next, old) &&
      likenessTo(wordsIn(old).join(""))(wordsIn(next).join("")) >= LEAST_LIKENESS
    ) {
      fate.set(old, next);
      taken.add(next);
    }
    const now = fate.get(old);
    const lost = !changed.has(old)
      ? []
      : now
        ? (tried.get(old)?.get(now) ?? lostBetween(old, now))
        : sentencesIn(old).filter(({ words }) => words);
    if (lost.length) losses.push({ old, now, above, lost });
    above = now ?? above;
  }
  return losses.filter((loss) => !isFooter(loss, before, after));
}

/** For a record that is one entry, which is the same entry however much it changed. */
export function findLossesInPlace(before: Outline, after: Outline): Loss[] {
  const [[old], [now]] = [before.entries, after.entries];
  const lost = old ? (now ? lostBetween(old, now) : sentencesIn(old).filter(({ words }) => words)) : [];
  return old && lost.length ? [{ old, now, above: undefined, lost }] : [];
}
