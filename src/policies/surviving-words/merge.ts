// Merges two versions of a log to which entries were added. Whatever needs more than that is left to git.
import { matchUp } from "../../collections.ts";
import type { MergeResult, MergeTexts } from "../../core/log.ts";
import { BOM } from "../../text/line-endings.ts";
import type { Outline } from "./outline.ts";

/** An entry, or what stands between two. */
interface Piece {
  text: string;
  isEntry: boolean;
  /** An item or a row, which needs no blank line above it. */
  isTight: boolean;
  /** The blank lines and rules above it. */
  gap: string;
  previous: Piece | undefined;
  next?: Piece;
}

const isGap = (line: string): boolean => /^\s*(?:(?:[-*_] *){3,})?\s*$/.test(line);

function cut(text: string, toOutline: (text: string) => Outline): { pieces: Piece[]; ending: string } {
  const lines = text.replace(BOM, "").split(/(?<=\n)/);
  const { entries } = toOutline(text);
  const starts = new Map(entries.map(({ line, kind }) => [line, kind]));
  const afterEnds = new Set(entries.map(({ end }) => end + 1));
  const pieces: Piece[] = [];
  let gap = "";
  let isCut = true;
  lines.forEach((line, index) => {
    const last = pieces.at(-1);
    isCut ||= starts.has(index + 1) || afterEnds.has(index + 1);
    if (isGap(line) && last) {
      gap += line;
      return;
    }
    if (isCut || !last) {
      const kind = starts.get(index + 1);
      const piece = {
        text: line,
        isEntry: kind !== undefined,
        isTight: kind === "item" || kind === "row",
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
const counterparts = (pieces: Piece[], others: Piece[]): Map<Piece, Piece> =>
  matchUp(pieces, others, [({ text }) => text, firstLine]);

/** What was added to the list or table that ends a piece, as in a section for each day. */
function addedItems(old: Piece, text: string): string | undefined {
  const added = text.startsWith(old.text) ? text.slice(old.text.length) : "";
  return /^\s*(?:[-*+] |\|)/.test(added) ? added : undefined;
}

/** The text of a piece that both sides have. Nothing, if both changed it in ways that do not add up. */
function mergePiece(base: Piece, ours: string, theirs: string): string | undefined {
  if (ours === base.text || theirs === base.text) return ours === base.text ? theirs : ours;
  // An entry that both sides cut short had a footer, which each has put under its own new entry.
  if (ours === theirs) return base.isEntry && base.text.startsWith(ours) ? undefined : ours;
  const theirItems = addedItems(base, theirs);
  return theirItems && addedItems(base, ours) ? ours + theirItems : undefined;
}

/** A first entry has the introduction's gap above it, so below another entry it takes the gap that entries have. */
function gapBetween(above: Piece, piece: Piece): string {
  if (!above.isEntry || !piece.isEntry || piece.previous?.isEntry) return piece.gap;
  return piece.next?.isEntry ? piece.next.gap : piece.isTight && above.isTight ? "" : piece.gap;
}

export function mergeRecords(texts: MergeTexts, toOutline: (text: string) => Outline): MergeResult | undefined {
  const [base, ours, theirs] = [cut(texts.base, toOutline), cut(texts.ours, toOutline), cut(texts.theirs, toOutline)];
  const [inOurs, inTheirs] = [counterparts(base.pieces, ours.pieces), counterparts(base.pieces, theirs.pieces)];
  const [ourOld, theirOld] = [new Set(inOurs.values()), new Set(inTheirs.values())];
  const theirNew = theirs.pieces.filter((piece) => !theirOld.has(piece));
  const hasGrown = ([old, now]: [Piece, Piece]): boolean => addedItems(old, now.text) !== undefined;
  if (!theirNew.some(({ isEntry }) => isEntry) && ![...inTheirs].some(hasGrown)) return undefined;

  /** For each of their pieces, ours that is the same one. */
  const twins = matchUp(
    theirNew,
    ours.pieces.filter((piece) => !ourOld.has(piece)),
    [({ text }) => text, (piece) => (piece.previous || piece.isEntry ? undefined : "top")],
  );
  if ([...twins].some(([their, our]) => their.text !== our.text)) return undefined;
  const merged = new Map<Piece, string | undefined>();
  for (const piece of base.pieces) {
    const [our, their] = [inOurs.get(piece), inTheirs.get(piece)];
    // One side may take a piece out, or change its first line, only if the other left it alone.
    const text =
      our && their ? mergePiece(piece, our.text, their.text) : (our ?? their)?.text === piece.text ? "" : undefined;
    if (text === undefined && (our ?? their ?? !/^no\b|\btbd\b/i.test(piece.text.replace(/^\W+/, ""))))
      return undefined;
    if (our) merged.set(our, text);
    if (our && their) twins.set(their, our);
  }

  // Each of their new pieces follows the last one above it that both have, after what we added there.
  const shared = new Set(twins.values());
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
    if (shared.has(piece)) {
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
