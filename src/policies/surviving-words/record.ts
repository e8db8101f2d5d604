import { once } from "../../collections.ts";
import { Doc, type Change } from "../../core/doc.ts";
import { mayHaveFences, parseMarkdown, significantLines } from "../../text/markdown.ts";
import type { Loss } from "./compare.ts";
import type { Outline } from "./outline.ts";

/** The model of a file whose committed words must survive. Most changes are judged without reading any of it. */
export class RecordModel {
  readonly #lines: () => string[];
  readonly outline: () => Outline;

  constructor(text: string, toOutline: (text: string) => Outline) {
    this.#lines = once(() => significantLines(text));
    this.outline = once(() => toOutline(text));
  }

  get lines(): string[] {
    return this.#lines();
  }

  /** Whether its words must survive the next change. */
  isGuarded(): boolean {
    return true;
  }
}

export type RecordDoc = Doc<RecordModel>;

/** A copy that is kept as a pattern, for a test, or of another project's, records nothing of this one. */
export const isSample = (path: string): boolean =>
  /(?:^|\/)_{0,2}(?:templates|fixtures|testdata|vendor|third_party)_{0,2}\//i.test(path);

const NO_OUTLINE: Outline = { units: [], entries: [] };

/** How many characters the two texts share at their start, or with `step` -1 at their end. */
function sharedLength(a: string, b: string, step: 1 | -1, most: number): number {
  const piece = (text: string, from: number, to: number): string =>
    step > 0 ? text.slice(from, to) : text.slice(text.length - to, text.length - from);
  let length = 0;
  // Comparing pieces is many times faster than comparing characters.
  for (let size = 4096; size >= 1; size /= 8) {
    while (length + size <= most && piece(a, length, length + size) === piece(b, length, length + size)) length += size;
  }
  return length;
}

/**
 * The usual change, known without parsing either version: lines added at the end, or whole entries added right above
 * another of their kind, with nothing in them that could hide or swallow what follows.
 */
export function isPlainInsertion(before: string, after: string): boolean {
  if (after.startsWith(before))
    return before.endsWith("\n") || /^(?:\r?\n|$)/.test(after.slice(before.length, before.length + 2));
  const at = before.lastIndexOf("\n", sharedLength(before, after, 1, before.length) - 1) + 1;
  const rest = before.length - at;
  if (after.length < before.length || sharedLength(before, after, -1, rest) < rest) return false;
  const added = after.slice(at, after.length - rest);
  // `## `, `- `, `1. ` or `|`
  const opener = /^(?:#{2,6} |[-*+] |\d+\. |\|)/.exec(before.slice(at, at + 12))?.[0];
  if (!opener || !added.endsWith("\n") || /<[!?a-z]/i.test(added.replace(/`[^`\n]*`/g, ""))) return false;
  if (mayHaveFences(added) && parseMarkdown(added).fences.some(({ closed }) => !closed)) return false;
  if (opener === "|") return !/^[^|]|^[|:\s-]+$/m.test(added.trimEnd());
  const levels = [...added.matchAll(/^ {0,3}(#{1,6})\s|\S\r?\n {0,3}(?:=+|-+)\s*$/gm)].map(
    ([, marks = ""]) => marks.length,
  );
  return added.startsWith(opener) && levels.every((level) => opener.startsWith("#") && level >= opener.length - 1);
}

export interface SideLoss extends Loss {
  /** The version that had it. */
  side: RecordDoc;
}

/** What a change lost of its parents' words. In a merge, what either side did is not held against it. */
export function lossesIn(
  { parents, base, after }: Change<RecordModel>,
  compare: (before: Outline, after: Outline) => Loss[],
): SideLoss[] {
  const between = (from: RecordDoc | undefined, to: RecordDoc | undefined): Loss[] =>
    !from || (to && isPlainInsertion(from.text, to.text))
      ? []
      : compare(from.model.outline(), to?.model.outline() ?? NO_OUTLINE);
  const reported = new Set<string>();
  return parents.flatMap((side, index) => {
    const losses = between(side, after);
    if (!side || !losses.length) return [];
    const byOthers = parents.flatMap((other, at) => (at === index ? [] : between(base, other)));
    const excused = new Set([...reported, ...byOthers.flatMap(({ lost }) => lost.map(({ words }) => words))]);
    // Where the old version could not be read in full, a letter that it had lost is no change.
    const legible = side.unreadableReason && after ? asciiOf(after.text) : undefined;
    return losses.flatMap((loss) => {
      const lost = loss.lost.filter(({ words }) => !excused.has(words) && !legible?.includes(asciiOf(words)));
      for (const { words } of lost) reported.add(words);
      return lost.length ? { ...loss, lost, side } : [];
    });
  });
}

const asciiOf = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, "");
