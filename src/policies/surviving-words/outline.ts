// Finds the entries of a record in any layout: sections, table rows, list items or paragraphs, or a mix of them.
import { groupBy } from "../../collections.ts";
import { parseParts, type Block, type Part } from "../../text/blocks.ts";
import { isFreeHeading, isFreeLabel } from "../../text/words.ts";
import { isAspect, isContainer, isListing, isPattern, isStandIn, isUpkeep, markOf, opensAspect } from "./headings.ts";

/** A section, a row, an item or a paragraph. An entry is one, and any of them may hold what was an entry before. */
export interface Unit {
  kind: "section" | "row" | "item" | "text";
  line: number;
  end: number;
  /** The protected blocks that belong to no entry within it. */
  blocks: Block[];
  /** Those of the entries within it. */
  nested: Block[];
  isEntry: boolean;
  /** The entry that it is in. */
  owner: Unit | undefined;
}

export interface Outline {
  /** In the order of their lines. */
  units: Unit[];
  entries: Unit[];
}

interface Section {
  heading: Block | undefined;
  level: number;
  parts: Part[];
  children: Section[];
}

/** A longer list above the first section is no set of house rules. */
const LONGEST_PREAMBLE_LIST = 8;
/** In paragraphs, below the declaration. */
const LONGEST_INTRODUCTION = 4;
/** In parts. Further down, words that would declare a log belong to an entry. */
const LONGEST_PREAMBLE = 15;

const isMarked = ({ kind, blocks: [first] }: Part): boolean =>
  kind !== "front-matter" && !!first && first.kind !== "code" && markOf(first) !== undefined;

const isListed = ({ kind }: Part): boolean => kind === "item" || kind === "row";

/** The same for a row whose other cells are empty or dashes. */
const standsIn = ({ blocks }: Part): boolean =>
  blocks.every(({ source }) => isStandIn(source) || /^[—–…-]+$/.test(source));

/** `# Decisions 2026-03` is a title, but `# 2026-03-01 Cache` is an entry and `# Status` a section. */
const isTitle = ({ level, blocks: [heading] }: Part, isOneEntry: boolean): boolean =>
  level === 1 &&
  !!heading &&
  (isOneEntry ? !isFreeHeading(heading.source) : markOf({ ...heading, kind: "paragraph" }) === undefined);

/** Where a section that is free ends: at a rule, or where the decision goes on with no heading. */
function freeExtent(parts: Part[], isInEntry: boolean): number {
  const end = parts.findIndex(
    ({ kind, blocks: [first] }) => kind === "rule" || (isInEntry && first && opensAspect(first)),
  );
  return end < 0 ? parts.length : end;
}

/** The title stays with the root. */
function toSections(parts: Part[], isOneEntry: boolean): Section {
  const root: Section = { heading: undefined, level: 0, parts: [], children: [] };
  const title = parts.find(({ kind }) => kind === "heading");
  const open = [root];
  for (const part of parts) {
    if (part.kind !== "heading" || (part === title && isTitle(part, isOneEntry))) {
      open.at(-1)?.parts.push(part);
      continue;
    }
    while ((open.at(-1)?.level ?? 0) >= part.level) open.pop();
    const section = { heading: part.blocks[0], level: part.level, parts: [], children: [] };
    open.at(-1)?.children.push(section);
    open.push(section);
  }
  return root;
}

/** Leaves out `| Status | Accepted |`, a pattern to copy, and the list or short value under a line such as `Related:`. */
function withoutFreeFields(parts: Part[]): Part[] {
  const isBareLabel = (block: Block | undefined): boolean =>
    !!block && block.kind !== "cell" && isFreeLabel(block.source) && /:\W{0,3}$|^\*\*Status\*\*$/.test(block.source);
  let label: Part | undefined;
  return parts.filter((part, index) => {
    const { kind, blocks } = part;
    const [first] = blocks;
    if (!first) return true;
    const isValue =
      label?.blocks[0]?.source.includes("Status") && label === parts[index - 1] && first.source.length < 60;
    const isUnderLabel = label && (kind === "item" || (kind === "text" && isValue)) && !opensAspect(first);
    if (kind !== "item" || !isUnderLabel) label = kind === "text" && isBareLabel(first) ? part : undefined;
    const isFieldRow = kind.endsWith("row") && blocks.length === 2 && isFreeLabel(first.source);
    return !isUnderLabel && !isFieldRow && !isBareLabel(first) && !(kind !== "text" && isPattern(first));
  });
}

class Outliner {
  readonly units: Unit[] = [];
  /** Marked rows and items in listings, and the sections in a guide, in case the log has no other entries. */
  readonly inListings: Part[] = [];
  readonly inGuides: Section[] = [];

  /** `repeated` holds the headings that several entries have, as `Kontext` would be in a German log. */
  constructor(private readonly repeated: Set<string>) {}

  add(kind: Unit["kind"], blocks: Block[], isEntry: boolean, owner: Unit | undefined): Unit {
    const [line, end] = [blocks[0]?.line ?? 1, blocks.at(-1)?.end ?? 1];
    const unit = { kind, line, end, blocks: [...blocks], nested: [], isEntry, owner };
    this.units.push(unit);
    this.extend(owner, blocks, isEntry);
    return unit;
  }

  addPart({ kind, blocks }: Part, isEntry: boolean, owner: Unit | undefined): Unit {
    return this.add(kind === "item" || kind === "row" ? kind : "text", blocks, isEntry, owner);
  }

  /** Takes in the lines of parts that are free too, so that an entry moves with its Status. */
  reach(unit: Unit | undefined, end = 0): void {
    for (let outer = unit; outer; outer = outer.owner) outer.end = Math.max(outer.end, end);
  }

  private extend(unit: Unit | undefined, blocks: Block[], isNested: boolean): void {
    for (let outer = unit; outer; outer = outer.owner) {
      for (const block of blocks) (outer === unit && !isNested ? outer.blocks : outer.nested).push(block);
    }
    this.reach(unit, blocks.at(-1)?.end);
  }

  /** Parts that are in no entry yet. A dated or numbered paragraph takes in what follows it. */
  addLoose(parts: Part[], owner: Unit | undefined, isEntry: (part: Part) => boolean): void {
    let paragraph: Unit | undefined;
    for (const part of withoutFreeFields(parts)) {
      const marked = isMarked(part);
      if (marked || part.kind === "rule") paragraph = undefined;
      if (part.kind === "rule" || part.kind === "header-row" || (!paragraph && !marked && standsIn(part))) continue;
      const unit = this.addPart(part, marked || (!paragraph && isEntry(part)), paragraph ?? owner);
      if (marked && part.kind === "text") paragraph = unit;
    }
  }

  /** What stands under an entry's heading. `mayHoldEntries`: the heading may only name a topic. */
  addBody(parts: Part[], entry: Unit, mayHoldEntries: boolean): void {
    // What follows a rule is a footer, which stays at the end when entries are added.
    const rule = parts.findIndex(({ kind }) => kind === "rule");
    const body = rule < 0 ? parts : parts.slice(0, rule);
    const isEntry = (part: Part | undefined): boolean =>
      part?.kind === "row"
        ? isMarked(part) || (mayHoldEntries && part.blocks.length > 2)
        : !!part && mayHoldEntries && isMarked(part);
    const isEmpty = mayHoldEntries && body.length === 1 && body.every(standsIn);
    withoutFreeFields(isEmpty ? [] : body).forEach((part, index, all) => {
      if (part.kind !== "header-row" || !isEntry(all[index + 1]))
        this.addPart(part, part.kind !== "header-row" && isEntry(part), entry);
    });
    this.reach(entry, body.at(-1)?.end);
    if (rule >= 0) this.addLoose(parts.slice(rule), undefined, () => true);
  }

  /** `isSettled`: the owner is surely an entry, so a heading in it is a part of it unless it has a mark of its own. */
  addSection(section: Section, owner: Unit | undefined, isSettled: boolean): void {
    const { heading, parts, children } = section;
    if (!heading) return;
    if (isPattern(heading)) {
      this.addMarked(children);
      return;
    }
    const marked = markOf(heading) !== undefined && !(owner && isAspect(heading));
    const isPart =
      owner !== undefined && !marked && (isSettled || isAspect(heading) || this.repeated.has(heading.source));

    if (!marked && (owner ? isFreeHeading(heading.source) : isUpkeep(heading))) {
      this.addUpkeep(section, owner);
    } else if (owner && isPart) {
      this.add("text", [heading], false, owner);
      this.addBody(parts, owner, false);
      for (const child of children) this.addSection(child, owner, true);
    } else if (!marked && isContainer(heading)) {
      // Paragraphs above its first item, row or section only introduce them.
      const first = parts.find(isListed)?.line ?? (children.length ? Infinity : 0);
      this.add("section", [heading], false, undefined);
      this.addLoose(parts, undefined, ({ line }) => line >= first);
      for (const child of children) this.addSection(child, undefined, false);
    } else {
      const entry = this.add("section", [heading], true, owner);
      this.addBody(parts, entry, !marked);
      for (const child of children) this.addSection(child, entry, marked);
    }
  }

  /** A numbered or dated heading opens an entry even in a section that is no decision. */
  private addMarked(sections: Section[]): void {
    for (const section of sections) {
      if (section.heading && markOf(section.heading)) this.addSection(section, undefined, false);
      else this.addMarked(section.children);
    }
  }

  private addUpkeep({ heading, parts, children }: Section, owner: Unit | undefined): void {
    const extent = freeExtent(parts, !!owner);
    const [free, rest] = [parts.slice(0, extent), parts.slice(extent)];
    const isGuide = !!heading && !isListing(heading);
    this.reach(owner, free.at(-1)?.end ?? heading?.end);
    // Entries that are appended to a log that ends in a guide land in the guide.
    const marked = free.filter((part) => part.kind !== "header-row" && isMarked(part));
    if (isGuide) this.addLoose(marked, undefined, () => true);
    else for (const part of marked) this.inListings.push(part);

    if (owner && rest[0]?.kind !== "rule") this.addBody(rest, owner, false);
    else this.addLoose(rest, undefined, ({ kind }) => kind !== "text");
    if (owner || rest.length) for (const child of children) this.addSection(child, owner, !!owner);
    else this.addMarked(children);
    if (isGuide) for (const child of children) if (child.heading && !isAspect(child.heading)) this.inGuides.push(child);
  }
}

function toOutline(units: Unit[]): Outline {
  units.sort((a, b) => a.line - b.line);
  return { units, entries: units.filter(({ isEntry }) => isEntry) };
}

/** `[D-001](#d-001)`, as in an index with no heading */
const linksToEntry = ({ blocks: [first] }: Part): boolean => /^\[[^\]]*\]\(#/.test(first?.source ?? "");

/**
 * The first entry above the first section. What is not dated or numbered there is the introduction, unless the log is
 * made of it. `declaration` is the index of the part that declares the log, and `sections` are the entries further down.
 */
function firstEntry(top: Part[], declaration: number, sections: Unit[]): Part | undefined {
  let start = top.findIndex(isMarked);
  // The items of one list are all entries, even if the first ones have no date.
  while (
    start > declaration + 1 &&
    top[start - 1]?.kind === "item" &&
    top[start - 1]?.end === (top[start]?.line ?? 0) - 1
  )
    start--;
  if (start >= 0) return top[start];

  // A rule under the declaration closes the house rules.
  const rule = top.findIndex(({ kind }) => kind === "rule");
  const below = declaration >= 0 && rule > declaration ? top.slice(rule).filter(isListed) : [];
  const listed = below.length ? below : top.filter(isListed);
  const mayBeRules =
    listed.some((part) => part === top[declaration]) || sections.some(({ blocks: [title] }) => title && markOf(title));
  const longestPreamble = Math.min(
    LONGEST_PREAMBLE_LIST,
    sections.length && mayBeRules ? Infinity : 3 * sections.length,
  );
  // A log of paragraphs stays one when an entry brings its first list.
  const paragraphs = sections.length ? 0 : top.findIndex((part) => part === listed[0]) - declaration - 1;
  if (listed.length > longestPreamble && paragraphs <= Math.max(LONGEST_INTRODUCTION, listed.length)) return listed[0];
  if (sections.length) return undefined;
  // Dated lines that follow the declaration with no blank line are in its paragraph.
  return top[declaration + Number(!/\n\[?\d{4}-\d\d/.test(top[declaration]?.blocks[0]?.source ?? ""))];
}

/** `declares` knows the log's declaration, which is surely no entry. */
export function outlineLog(text: string, declares: (text: string) => boolean): Outline {
  const parts = parseParts(text);
  const headings = parts.flatMap(({ kind, blocks }) => (kind === "heading" ? blocks : []));
  const repeated = [...groupBy(headings, ({ source }) => source)].flatMap(([name, [, again]]) => (again ? name : []));
  const outliner = new Outliner(new Set(repeated));
  const root = toSections(parts, false);
  for (const section of root.children) outliner.addSection(section, undefined, false);

  const entries = (): Unit[] => outliner.units.filter(({ isEntry }) => isEntry);
  if (!entries().length) for (const section of outliner.inGuides) outliner.addSection(section, undefined, false);

  const top = root.parts.filter(
    (part) => part.kind !== "heading" && part.kind !== "front-matter" && !linksToEntry(part),
  );
  const declaration = top
    .slice(0, LONGEST_PREAMBLE)
    .findIndex(({ blocks }) => blocks.some(({ source }) => declares(source)));
  const first = firstEntry(top, declaration, entries());
  const isIntroduction = first?.kind === "text" && !isMarked(first) && outliner.inListings.length > 0;
  outliner.addLoose(top, undefined, ({ line }) => !!first && !isIntroduction && line >= first.line);
  if (!entries().length) outliner.addLoose(outliner.inListings, undefined, () => true);
  return toOutline(outliner.units);
}

/** The whole text as one entry, as an ADR is. */
export function outlineDocument(text: string): Outline {
  function blocksOf({ heading, parts, children }: Section): Block[] {
    const isFree = !!heading && isFreeHeading(heading.source);
    return [
      ...(heading && !isFree ? [heading] : []),
      ...withoutFreeFields(isFree ? parts.slice(freeExtent(parts, true)) : parts).flatMap(({ blocks }) => blocks),
      ...children.flatMap(blocksOf),
    ];
  }
  const parts = parseParts(text);
  const blocks = blocksOf(toSections(parts, true));
  const end = parts.at(-1)?.end ?? 1;
  return toOutline([{ kind: "section", line: 1, end, blocks, nested: [], isEntry: true, owner: undefined }]);
}
