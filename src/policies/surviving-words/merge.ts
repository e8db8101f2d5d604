// Merges two versions of a log to which entries were added. Whatever needs more than that is left to git.
import { matchUp } from "../../collections.ts";
import type { MergeResult, MergeTexts } from "../../core/log.ts";
import { isGap } from "../../text/blocks.ts";
import { BOM } from "../../text/line-endings.ts";
import { markOfUnit } from "./compare.ts";
import { isStandIn } from "./headings.ts";
import type { Outline, Unit } from "./outline.ts";

/** An entry, or what stands between two. */
interface Piece {
  text: string;
  /** The entry that starts with it. */
  entry: Unit | undefined;
  /** An item or a row, which needs no blank line above it. */
  isTight: boolean;
  /** The blank lines and rules above it. */
  gap: string;
  previous: Piece | undefined;
  next?: Piece;
}

function cut(text: string, toOutline: (text: string) => Outline): { pieces: Piece[]; ending: string } {
  const lines = text.slice(Number(text.startsWith(BOM))).split(/(?<=\n)/);
  const { entries } = toOutline(text);
  const starts = new Map(entries.map((entry) => [entry.line, entry]));
  const afterEnds = new Set(entries.map(({ end }) => end + 1));
  const pieces: Piece[] = [];
  let gap = "";
  let isCut = true;
  lines.forEach((line, index) => {
    const last = pieces.at(-1);
    isCut ||= starts.has(index + 1) || afterEnds.has(index + 1);
    // Between entries, a heading or a placeholder comes and goes by itself.
    isCut ||= !last?.entry && gap !== "" && (line.startsWith("#") || isStandIn(line.trim()));
    if (isGap(line) && last) {
      gap += line;
      return;
    }
    if (isCut || !last) {
      const entry = starts.get(index + 1);
      const piece = {
        text: line,
        entry,
        isTight: entry?.kind === "item" || entry?.kind === "row",
        gap,
        previous: last,
      };
      if (last) last.next = piece;
      pieces.push(piece);
    } else last.text += gap + line;
    [gap, isCut] = ["", false];
  });
  const last = pieces.at(-1);
  if (last && !last.text.endsWith("\n")) last.text += text.includes("\r\n") ? "\r\n" : "\n";
  return { pieces, ending: gap };
}

const firstLine = ({ text }: Piece): string => text.slice(0, text.indexOf("\n"));
/** `Last updated 2026-03-01` is the same footer on another day. */
const undated = ({ entry, text }: Piece): string | undefined => (entry ? undefined : text.replace(/\d+/g, ""));
const counterparts = (pieces: Piece[], others: Piece[]): Map<Piece, Piece> =>
  matchUp(pieces, others, [({ text }) => text, firstLine, undated]);

/** What was added to the list or table that ends a piece, as in a section for each day. */
function addedItems(old: Piece, text: string): string | undefined {
  const added = text.startsWith(old.text) ? text.slice(old.text.length) : "";
  return /^\s*(?:[-*+] |\|)/.test(added) ? added : undefined;
}

/** The text of a piece that both sides have. Nothing, if both changed it in ways that do not add up. */
function mergePiece(base: Piece, ours: string, theirs: string): string | undefined {
  if (ours === base.text || theirs === base.text) return ours === base.text ? theirs : ours;
  // An entry that both sides cut short had a footer, which each has put under its own new entry.
  if (ours === theirs) return base.entry && base.text.startsWith(ours) ? undefined : ours;
  const theirItems = addedItems(base, theirs);
  return theirItems && addedItems(base, ours) ? ours + theirItems : undefined;
}

/** A first entry has the introduction's gap above it, so below another entry it takes the gap that entries have. */
function gapBetween(above: Piece, piece: Piece): string {
  const wasFirst = !piece.previous?.entry || piece.previous.entry === piece.entry?.owner;
  if (!above.entry || !piece.entry || !wasFirst || above === piece.previous) return piece.gap;
  return piece.next?.entry ? piece.next.gap : piece.isTight && above.isTight ? "" : piece.gap;
}

/** New entries that are a decision by themselves. A row, a closing line or a `## Rationale` may be part of a new one. */
function standalone(pieces: Piece[]): Piece[] {
  const added = new Set(pieces.flatMap(({ entry }) => entry ?? []));
  return pieces.filter(
    ({ entry, isTight }) =>
      entry && !entry.nested.length && !(entry.owner && added.has(entry.owner)) && (isTight || markOfUnit(entry)),
  );
}

/**
 * For each of their new pieces, ours that is the same one: a whole entry, or what both additions start with, such as a
 * new group's heading. Equal text further in belongs to two entries, and each keeps its own.
 */
function findTwins(theirs: Piece[], ours: Piece[], shared: Map<Piece, Piece>): Map<Piece, Piece> {
  const twins = matchUp(standalone(theirs), standalone(ours), [({ text }) => text]);
  const [theirNew, ourNew] = [new Set(theirs), new Set(ours)];
  const runFrom = (start: Piece | undefined, added: Set<Piece>): Piece[] => {
    const run: Piece[] = [];
    for (let piece = start; piece && added.has(piece); piece = piece.next) run.push(piece);
    return run;
  };
  const isHeading = (piece: Piece | undefined): boolean => !!piece?.text.startsWith("#");
  const taken = new Set(twins.values());
  for (const first of theirs.filter(({ previous }) => !previous || !theirNew.has(previous))) {
    const ourFirst = first.previous ? shared.get(first.previous)?.next : ours.find(({ previous }) => !previous);
    const [their, our] = [runFrom(first, theirNew), runFrom(ourFirst, ourNew)];
    let length = 0;
    while (length < their.length && their[length]?.text === our[length]?.text) length++;
    // The rest of theirs will follow all of ours, and must not come under another heading there.
    if (their[length] && !isHeading(their[length]) && our.slice(length).some(isHeading)) continue;
    their.slice(0, length).forEach((piece, index) => {
      const twin = our[index];
      if (twin && !twins.has(piece) && !taken.has(twin)) twins.set(piece, twin);
    });
  }
  return twins;
}

export function mergeRecords(texts: MergeTexts, toOutline: (text: string) => Outline): MergeResult | undefined {
  const [base, ours, theirs] = [cut(texts.base, toOutline), cut(texts.ours, toOutline), cut(texts.theirs, toOutline)];
  const [inOurs, inTheirs] = [counterparts(base.pieces, ours.pieces), counterparts(base.pieces, theirs.pieces)];
  const [ourOld, theirOld] = [new Set(inOurs.values()), new Set(inTheirs.values())];
  const theirNew = theirs.pieces.filter((piece) => !theirOld.has(piece));
  const hasGrown = ([old, now]: [Piece, Piece]): boolean => addedItems(old, now.text) !== undefined;
  if (!theirNew.some(({ entry }) => entry) && ![...inTheirs].some(hasGrown)) return undefined;

  const ourNew = ours.pieces.filter((piece) => !ourOld.has(piece));
  // Both rewrote the top of the file.
  const [ourTop, theirTop] = [ourNew, theirNew].map(([first]) =>
    first?.previous || first?.entry ? undefined : first?.text,
  );
  if (ourTop && theirTop && ourTop !== theirTop) return undefined;
  const shared = new Map<Piece, Piece>();
  const merged = new Map<Piece, string | undefined>();
  for (const piece of base.pieces) {
    const [our, their] = [inOurs.get(piece), inTheirs.get(piece)];
    // One side may take a piece out, or change its first line, only if the other left it alone.
    const text =
      our && their ? mergePiece(piece, our.text, their.text) : (our ?? their)?.text === piece.text ? "" : undefined;
    if (text === undefined && (our ?? their ?? !isStandIn(piece.text.trim()))) return undefined;
    if (our) merged.set(our, text);
    if (our && their) shared.set(their, our);
  }
  const twins = new Map([...shared, ...findTwins(theirNew, ourNew, shared)]);

  // Each of their new pieces follows the last one above it that both have, after what we added there.
  const anchors = new Set(twins.values());
  const added = new Map<Piece | undefined, Piece[]>();
  let anchor: Piece | undefined;
  for (const piece of theirs.pieces) {
    anchor = twins.get(piece) ?? anchor;
    if (twins.has(piece) || theirOld.has(piece)) continue;
    if (!added.has(anchor)) added.set(anchor, []);
    added.get(anchor)?.push(piece);
  }
  const result: Piece[] = [];
  let waiting = added.get(undefined) ?? [];
  for (const piece of ours.pieces) {
    if (anchors.has(piece)) {
      for (const their of waiting) result.push(their);
      waiting = added.get(piece) ?? [];
    }
    if (merged.get(piece) !== "") result.push(piece);
  }

  const text = result.concat(waiting).map((piece, index, all) => {
    const above = all[index - 1];
    return (above ? gapBetween(above, piece) : "") + (merged.get(piece) ?? piece.text);
  });
  return { text: (texts.ours.startsWith(BOM) ? BOM : "") + text.join("") + ours.ending, conflicts: 0 };
}
