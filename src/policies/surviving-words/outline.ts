// Finds the entries of a record in any layout: sections, table rows, list items or paragraphs, or a mix of them.
import { groupBy } from "../../collections.ts";
import { parseParts, type Block, type Part } from "../../text/blocks.ts";
import { isFreeLabel } from "../../text/words.ts";
import { isAspect, isContainer, isPattern, isUpkeep, markOf } from "./headings.ts";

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

const isMarked = ({ kind, blocks: [first] }: Part): boolean =>
  kind !== "front-matter" && !!first && first.kind !== "code" && markOf(first) !== undefined;

/** The title stays with the root, unless it is numbered or dated as an entry is. */
function toSections(parts: Part[], isOneEntry: boolean): Section {
  const root: Section = { heading: undefined, level: 0, parts: [], children: [] };
  const title = parts.find(({ kind }) => kind === "heading");
  const open = [root];
  for (const part of parts) {
    if (part.kind !== "heading" || (part === title && part.level === 1 && (isOneEntry || !isMarked(part)))) {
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

/** Leaves out `| Status | Accepted |`, and a list under a line such as `Related:`. */
function withoutFreeFields(parts: Part[]): Part[] {
  const isBareLabel = (block: Block | undefined): boolean =>
    !!block && /:\W{0,3}$/.test(block.source) && isFreeLabel(block.source);
  let isUnderLabel = false;
  return parts.filter(({ kind, blocks }) => {
    if (kind !== "item") isUnderLabel = isBareLabel(blocks[0]);
    const isFieldRow = kind.endsWith("row") && blocks.length === 2 && isFreeLabel(blocks[0]?.source ?? "");
    return (
      !isUnderLabel &&
      !isFieldRow &&
      !isBareLabel(blocks[0]) &&
      !(blocks[0] && isPattern(blocks[0]) && !kind.endsWith("text"))
    );
  });
}

class Outliner {
  readonly units: Unit[] = [];
  /** Marked rows and items in sections that are no decision, in case the log has no others. */
  readonly inUpkeep: Part[] = [];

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
      if (part.kind === "rule" || part.kind === "header-row") continue;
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
    withoutFreeFields(body).forEach((part, index, all) => {
      if (part.kind !== "header-row" || !isEntry(all[index + 1]))
        this.addPart(part, part.kind !== "header-row" && isEntry(part), entry);
    });
    this.reach(entry, body.at(-1)?.end);
    if (rule >= 0) this.addLoose(parts.slice(rule), undefined, () => true);
  }

  /** `isSettled`: the owner is surely an entry, so a heading in it is a part of it unless it has a mark of its own. */
  addSection(section: Section, owner: Unit | undefined, isSettled: boolean): void {
    const { heading, parts, children } = section;
    if (!heading || isPattern(heading)) return;
    const marked = markOf(heading) !== undefined && !(owner && isAspect(heading));
    const isPart =
      owner !== undefined && !marked && (isSettled || isAspect(heading) || this.repeated.has(heading.source));

    if (!marked && (owner ? isFreeLabel(heading.source) : isUpkeep(heading))) {
      this.addUpkeep(section, owner);
    } else if (owner && isPart) {
      this.add("text", [heading], false, owner);
      this.addBody(parts, owner, false);
      for (const child of children) this.addSection(child, owner, true);
    } else if (!marked && isContainer(heading)) {
      const hasOthers = children.length > 0 || parts.some(({ kind }) => kind === "item" || kind === "row");
      this.add("section", [heading], false, undefined);
      this.addLoose(parts, undefined, ({ kind }) => kind !== "text" || !hasOthers);
      for (const child of children) this.addSection(child, undefined, false);
    } else {
      const entry = this.add("section", [heading], true, owner);
      this.addBody(parts, entry, !marked);
      for (const child of children) this.addSection(child, entry, marked);
    }
  }

  /** A section that is no decision ends at a rule, and a numbered or dated heading in it opens an entry all the same. */
  private addUpkeep({ heading, parts, children }: Section, owner: Unit | undefined): void {
    const rule = parts.findIndex(({ kind }) => kind === "rule");
    const free = rule < 0 ? parts : parts.slice(0, rule);
    this.reach(owner, free.at(-1)?.end ?? heading?.end);
    for (const part of free) if (part.kind !== "header-row" && isMarked(part)) this.inUpkeep.push(part);
    if (rule >= 0) this.addLoose(parts.slice(rule), undefined, ({ kind }) => kind !== "text");
    for (const child of children) if (child.heading && markOf(child.heading)) this.addSection(child, undefined, false);
  }
}

function toOutline(units: Unit[]): Outline {
  units.sort((a, b) => a.line - b.line);
  return { units, entries: units.filter(({ isEntry }) => isEntry) };
}

/** `isIntroduction` knows the last paragraph that is surely no entry, for a log of nothing but plain paragraphs. */
export function outlineLog(text: string, isIntroduction: (text: string) => boolean): Outline {
  const parts = parseParts(text);
  const headings = parts.flatMap(({ kind, blocks }) => (kind === "heading" ? blocks : []));
  const repeated = [...groupBy(headings, ({ source }) => source)].flatMap(([name, [, again]]) => (again ? name : []));
  const outliner = new Outliner(new Set(repeated));
  const root = toSections(parts, false);
  for (const section of root.children) outliner.addSection(section, undefined, false);

  // Above the first section, what is not dated or numbered is the introduction, unless the log is made of it.
  const hasSections = outliner.units.some(({ isEntry }) => isEntry);
  const top = root.parts.filter(({ kind }) => kind !== "heading" && kind !== "front-matter");
  const listed = top.filter(({ kind }) => kind === "item" || kind === "row");
  const isMadeOfList = !top.some(isMarked) && listed.length > (hasSections ? LONGEST_PREAMBLE_LIST : 0);
  const introduction = top.findIndex(({ blocks }) => blocks.some(({ source }) => isIntroduction(source)));
  const isMadeOfText = !hasSections && !outliner.inUpkeep.length;
  const first = top.find(isMarked) ?? (isMadeOfList ? listed[0] : isMadeOfText ? top[introduction + 1] : undefined);
  outliner.addLoose(top, undefined, ({ line }) => line >= (first?.line ?? Infinity));
  if (!outliner.units.some(({ isEntry }) => isEntry)) outliner.addLoose(outliner.inUpkeep, undefined, () => true);
  return toOutline(outliner.units);
}

/** The whole text as one entry, as an ADR is. */
export function outlineDocument(text: string): Outline {
  const blocksOf = ({ heading, parts, children }: Section): Block[] =>
    heading && isFreeLabel(heading.source)
      ? children.flatMap(blocksOf)
      : [
          ...(heading ? [heading] : []),
          ...withoutFreeFields(parts).flatMap(({ blocks }) => blocks),
          ...children.flatMap(blocksOf),
        ];
  const parts = parseParts(text);
  const blocks = blocksOf(toSections(parts, true));
  const end = parts.at(-1)?.end ?? 1;
  return toOutline([{ kind: "section", line: 1, end, blocks, nested: [], isEntry: true, owner: undefined }]);
}
