import { once } from "../../collections.ts";
import type { Doc, Change } from "../../core/doc.ts";
import { significantLines } from "../../text/markdown.ts";
import type { Loss } from "./compare.ts";
import { narrow } from "./narrow.ts";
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

export interface SideLoss extends Loss {
  /** The version that had it. */
  side: RecordDoc;
}

/** What a change lost of its parents' words. In a merge, what either side did is not held against it. */
export function lossesIn(
  { parents, base, after }: Change<RecordModel>,
  compare: (before: Outline, after: Outline) => Loss[],
): SideLoss[] {
  function between(from: RecordDoc | undefined, to: RecordDoc | undefined): Loss[] {
    if (!from) return [];
    const parts = to && !from.unreadableReason ? narrow(from.bytes, to.bytes) : undefined;
    if (parts?.before === "") return [];
    const outline = (text: string): Outline => from.type.parse(text, from.config).outline();
    const isSmall = parts && parts.before.length < from.bytes.length / 2;
    if (isSmall && !compare(outline(parts.before), outline(parts.after)).length) return [];
    return compare(from.model.outline(), to?.model.outline() ?? NO_OUTLINE);
  }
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
