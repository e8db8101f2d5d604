// What a finding says of a loss: which entry, the words that went and those that came.
import { groupBy } from "../../collections.ts";
import type { ExcerptLine, Violation } from "../../core/rule.ts";
import { plainText, type Block } from "../../text/blocks.ts";
import { localTime } from "../../text/dates.ts";
import { LazyFix } from "../../text/edits.ts";
import { squeeze } from "../../text/sentences.ts";
import { clip } from "../../text/wording.ts";
import { likenessTo } from "../../text/words.ts";
import { markOfUnit, remembered, sentencesIn, titleBlock } from "./compare.ts";
import { restoreWording, type Rewording } from "./fixes.ts";
import type { Unit } from "./outline.ts";
import type { RecordDoc, SideLoss } from "./record.ts";

const MOST_SHOWN = 3;
/** With the line's number in front, this fits a terminal of 100 columns. */
const WIDTH = 88;
const CONTEXT = 28;
/** How far apart a block and its rewording are looked for. */
const REACH = 20;
const CLOSE_ENOUGH = 0.7;

/** Its heading or first words; of a row, the first cells. */
function titleBlocks(unit: Unit): Block[] {
  const title = titleBlock(unit);
  return unit.kind === "row" ? unit.blocks.slice(0, 4) : title ? [title] : [];
}

export const titleOfUnit = remembered((unit: Unit): string => squeeze(titleBlocks(unit).map(plainText).join(" | ")));

/** Names an entry across versions, as far as a rewrite leaves it a name. What is free, such as a Status, is no part of it. */
export const keyOfUnit = remembered((unit: Unit): string => {
  const mark = markOfUnit(unit) ?? "";
  if (/^\D/.test(mark)) return mark;
  const words = sentencesIn(unit, titleBlocks(unit))
    .map(({ words }) => words)
    .join("");
  return clip(words ? `${mark} ${words}` : titleOfUnit(unit), 80);
});

/** Both sentences from just before they part, so that a change deep in a long one shows. */
function aroundDifference(old: string, now: string, width: number): [string, string] {
  let shared = 0;
  while (shared < old.length && old[shared] === now[shared]) shared++;
  const start =
    Math.max(old.length, now.length) > width && shared > CONTEXT ? old.indexOf(" ", shared - CONTEXT) + 1 : 0;
  const from = start > shared ? 0 : start;
  const cut = (text: string): string => clip(from ? `…${text.slice(from)}` : text, width);
  return [cut(old), cut(now)];
}

/** The first that is close enough, or else the closest. */
function closest<T>(words: string, candidates: T[], wordsOf: (candidate: T) => string): T | undefined {
  const likeness = likenessTo(words);
  let best: { candidate: T; score: number } | undefined;
  for (const candidate of candidates) {
    const score = likeness(wordsOf(candidate));
    if (!best || score > best.score) best = { candidate, score };
    if (score > CLOSE_ENOUGH) break;
  }
  return best?.candidate;
}

/** Pairs each block that lost a sentence with the new one that is most like it, between the same unchanged neighbours. */
function pairBlocks({ old, lost }: SideLoss, entry: Unit): Rewording[] {
  const wordsOf = (unit: Unit) => (block: Block) =>
    sentencesIn(unit, [block])
      .map(({ words }) => words)
      .join("");
  const [[only, second], [onlyNow, secondNow]] = [old.blocks, entry.blocks];
  if (only && only.kind === onlyNow?.kind && !second && !secondNow)
    return [{ old: only, now: onlyNow, after: entry.line - 1 }];
  const harmed = new Set(lost.map(({ block }) => block));
  const had = new Set(old.blocks.map(({ source }) => source));
  const places = groupBy(entry.blocks.entries(), ([, { source }]) => source);
  let next = 0;
  return old.blocks.flatMap((block) => {
    const same = places.get(block.source)?.find(([at]) => at >= next);
    const near = entry.blocks.slice(next, next + REACH);
    const unchanged = near.findIndex(({ source }) => had.has(source));
    const gap = near.slice(0, unchanged < 0 ? undefined : unchanged).filter(({ kind }) => kind === block.kind);
    const after = entry.blocks[next - 1]?.end ?? entry.line - 1;
    const now =
      same && !harmed.has(block)
        ? same[1]
        : gap.length > 1
          ? closest(wordsOf(old)(block), gap, wordsOf(entry))
          : gap[0];
    if (now) next = entry.blocks.indexOf(now, next) + 1;
    return harmed.has(block) ? { old: block, now, after } : [];
  });
}

function firstChangedLine(log: RecordDoc, side: RecordDoc, { old, now, after }: Rewording): number {
  if (!now) return Math.max(1, after);
  const had = side.slice(old.line, old.end);
  return (
    now.line +
    Math.max(
      0,
      log.slice(now.line, now.end).findIndex((text, index) => text.trimEnd() !== had[index]?.trimEnd()),
    )
  );
}

/** `[redacted]`, `REDACTED` or `***` in the place of words. Bold italics have their stars against a word. */
const hidings = (block: Block | undefined): number =>
  block?.source.match(/[[<(]redacted|REDACTED|(?<![\w*])\*{3,}(?![\w*])/g)?.length ?? 0;

/** Text that was hidden by hand may be a secret that no pattern knows, so it is neither quoted nor put back. */
const hidesText = (rewordings: Rewording[]): boolean => rewordings.some(({ old, now }) => hidings(now) > hidings(old));

/** What to say instead of the rule's usual help. */
const HIDDEN = {
  help: "Only a secret that plangate recognises may become [REDACTED]. If this was one, rotate it.",
  exception: "Then waive this rule for the one change.",
};

/** Completes "… was rewritten after it was committed". */
export const extentOf = ({ lost }: SideLoss): string =>
  lost.length > 1 ? `: ${lost.length} of its sentences no longer stand.` : ".";

/** All of a violation but its message, for an entry that is still there. */
export function describeRewrite(
  log: RecordDoc,
  loss: SideLoss,
  entry: Unit,
  clock: Date,
): Pick<Violation, "line" | "excerpt" | "removed" | "fix"> & Partial<typeof HIDDEN> {
  const { old, lost, side } = loss;
  const rewordings = pairBlocks(loss, entry);
  const had = new Set(sentencesIn(old).map(({ text }) => text));
  const excerpt = lost.slice(0, MOST_SHOWN).flatMap((sentence): ExcerptLine[] => {
    const block = rewordings.find(({ old }) => old === sentence.block)?.now;
    const gained = sentencesIn(entry, block ? [block] : []).filter(({ text, words }) => words && !had.has(text));
    const rival = gained.length > 1 ? closest(sentence.words, gained.slice(0, REACH), ({ words }) => words) : gained[0];
    if (rival) had.add(rival.text);
    const { kind, label } = sentence.block;
    const lead = kind !== "paragraph" && label ? `${clip(label.replace(/[*_`]/g, ""), 20)}: ` : "";
    const [was = "", is = ""] = aroundDifference(sentence.text, rival?.text ?? "", WIDTH - lead.length).map(
      (text) => lead + text,
    );
    return [
      { line: sentence.line, sign: "-", text: was },
      ...(rival ? [{ line: rival.line, sign: "+" as const, text: is }] : []),
    ];
  });
  const [first] = rewordings;
  const isHidden = hidesText(rewordings);
  return {
    line: Math.min(first ? firstChangedLine(log, side, first) : entry.line, log.model.lines.length || 1),
    excerpt: excerpt.filter(({ sign }) => !isHidden || sign === "+"),
    removed: first && !first.now ? { path: side.path, line: first.old.line } : undefined,
    fix:
      isHidden || side.unreadableReason
        ? undefined
        : new LazyFix(() => restoreWording(log, loss, rewordings, localTime(clock).date)),
    ...(isHidden && HIDDEN),
  };
}
