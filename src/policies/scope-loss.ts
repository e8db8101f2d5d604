// What a plan promised in one version, and no longer does in another.
import { groupBy, matchUp } from "../collections.ts";
import type { Doc } from "../core/doc.ts";
import type { ScopePart } from "../core/status.ts";
import { parseParts } from "../text/blocks.ts";
import { findLost, sentencesOf, type Sentence } from "../text/sentences.ts";

/** A sentence of a plan's scope. Its line counts in the plan. */
export interface Promised extends Sentence {
  part: string;
}

export interface ScopeLoss {
  lost: Promised[];
  /** What is new in the parts that lost something: most likely the new wording. */
  gained: Promised[];
}

const partsOf = (plan: Doc): ScopePart[] => plan.type.status?.work?.scope(plan.model) ?? [];

/** `2. [x] Measure it` → `- Measure it` */
const unmarked = (text: string): string => text.replace(/^(\s*)(?:[-*+]|\d+[.)]) +(?:\[.\] )?/, "$1- ");

/** Settles most edits without a Markdown parser: every line is still there, and no new comment can have hidden it. */
function keepsEveryLine(old: ScopePart, now: ScopePart | undefined): boolean {
  const kept = groupBy(now?.lines ?? [], ({ text }) => unmarked(text));
  return (
    old.lines.every(({ number, text }) => kept.get(unmarked(text))?.pop() ?? (!text || old.notes?.has(number))) &&
    ![...kept].some(([text, unused]) => unused.length && text.includes("<!--"))
  );
}

/** `Step 2: `, `**Criterion 3.**` at the start of an item or a heading */
const ITEM_NUMBER = /^([\s#*_-]*)(?:step|phase|task|criterion|requirement) \d+[a-z]?(?:\.\d+)*[*_]* ?[:.)—–-][*_]* /i;

/** `export.test.ts` in backticks. Plans often name a file without its folder, and that is as free as any path. */
const FILE_NAME =
  /`[\w.-]+\.(?:[cm]?[jt]sx?|json|ya?ml|toml|go|rs|py|rb|java|kt|swift|cs|cpp|php|sh|sql|s?css|html|vue)`/g;

function promisesIn({ name, lines }: ScopePart): Promised[] {
  const markdown = lines
    .map(({ text }) => unmarked(text).replace(ITEM_NUMBER, "$1").replace(FILE_NAME, "`file`"))
    .join("\n");
  return parseParts(markdown)
    .flatMap(({ blocks }) => blocks.flatMap((block) => sentencesOf(block, true)))
    .map((sentence) => ({ ...sentence, part: name, line: lines[sentence.line - 1]?.number ?? 1 }));
}

const lostFrom = (before: Promised[], after: Promised[]): Promised[] => findLost(before, after) as Promised[];

/** Each part is compared with its own later version, since tasks often share a line. A line may move to another. */
export function findScopeLoss(before: Doc, after: Doc | undefined): ScopeLoss {
  const [old, now] = [partsOf(before), after ? partsOf(after) : []];
  const later = matchUp(old, now, [({ title }) => title, ({ name }) => name]);
  if (old.every((part) => keepsEveryLine(part, later.get(part)))) return { lost: [], gained: [] };

  const paired = new Set(later.values());
  const additions = now.filter((part) => !paired.has(part)).flatMap(promisesIn);
  const differences = old.map((part) => {
    const successor = later.get(part);
    const [was, is] = [promisesIn(part), successor ? promisesIn(successor) : []];
    return { missing: lostFrom(was, is).filter(({ line }) => !part.notes?.has(line)), gained: lostFrom(is, was) };
  });
  const lost = lostFrom(
    differences.flatMap(({ missing }) => missing),
    differences.flatMap(({ gained }) => gained).concat(additions),
  );
  const isLost = new Set(lost);
  const harmed = differences.filter(({ missing }) => missing.some((sentence) => isLost.has(sentence)));
  return { lost, gained: harmed.flatMap(({ gained }) => gained) };
}
