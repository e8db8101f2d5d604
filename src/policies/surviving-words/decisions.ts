// What `decisions` and the digest show of an entry that has no grammar.
import type { Decision, LogEntry } from "../../core/log.ts";
import { plainText, type Block } from "../../text/blocks.ts";
import { redact } from "../../text/secrets.ts";
import { squeeze } from "../../text/sentences.ts";
import { clip } from "../../text/wording.ts";
import { ENTRY_NUMBER, isFreeLabel, isSiteKey, namesDeciders } from "../../text/words.ts";
import { markOfUnit, sentencesIn, titleBlock } from "./compare.ts";
import { keyOfUnit } from "./describe.ts";
import type { Unit } from "./outline.ts";
import type { RecordDoc } from "./record.ts";

const LONGEST_NAME = 2000;
const ISO_DATE = /\b\d{4}-\d\d-\d\d(?!\d)/;
/** `2026-03-01`, `2026-03-01 10:00`, `2026-03-01T10:00:00Z` */
const TIMESTAMP = new RegExp(String.raw`${ISO_DATE.source}(?:[T ]\d\d:\d\d(?::\d\d)?Z?)?`);
/** The field or heading that says what was decided: `Decision`, `2. Decisión`, `What` */
const DECISION = /^[\d. ]*(?:d[eé]cisi[oó]n(?: outcome)?|what|decisão|entscheidung|决策|决定|決定)$/i;
/** `Why: speed`, `理由：快` */
const FIELD = /^([\p{Lu}\p{Lo}][\p{L} -]{0,24})(?:: |： ?)(.*)/u;
const BEFORE_FIELD = /\n(?=[\p{Lu}\p{Lo}][\p{L} -]{0,24}[:：])/u;
const textOf = (block: Block): string => squeeze(plainText(block));

/** A row's cells by their columns, lines such as `Why: speed` by their labels, and paragraphs by their headings. */
function fieldsOf(entry: Unit): [label: string, value: string][] {
  let heading = "";
  return entry.blocks.flatMap((block): [string, string][] => {
    if (block.kind === "heading") heading = block === titleBlock(entry) ? "" : textOf(block);
    if (block.kind === "heading" || block.kind === "code") return [];
    if (block.label !== undefined) return [[block.label.replace(/[*_`]/g, ""), textOf(block)]];
    // `**Why.** Speed.` is a field too.
    const source = block.source.replace(/^(\*\*[A-Z][a-z]+)\.\*\* /gm, "$1:** ");
    return plainText({ ...block, source })
      .split(BEFORE_FIELD)
      .map(squeeze)
      .map((text) => {
        const [, label = heading, value = text] = FIELD.exec(text) ?? [];
        return DECISION.test(heading) && !isFreeLabel(label) && !namesDeciders(label)
          ? [heading, text]
          : [label, value];
      });
  });
}

export function decisionOf(log: RecordDoc, entry: Unit): Decision {
  const title = titleBlock(entry);
  const titleText = title ? textOf(title) : "";
  const [number = "", id = ""] = ENTRY_NUMBER.exec(titleText) ?? [];
  const name = clip(titleText, LONGEST_NAME)
    .slice(number.length)
    .replace(TIMESTAMP, "")
    .replace(/^[\s:.()[\]—–·|-]+|[\s([—–·|-]+[)\]]?$/g, "");
  const fields = fieldsOf(entry).filter(([, value]) => value);
  const field = (label: RegExp): string | undefined => fields.find(([name]) => label.test(name))?.[1];
  // Free fields are in no block, so these are read from the entry's lines.
  const lines = log.slice(entry.line, entry.end).join("\n");
  const stated = (label: string): string =>
    redact(new RegExp(String.raw`^[ \t>*_-]*${label}[*_]*:[*_]* *(.*)`, "im").exec(lines)?.[1] ?? "");

  const isRow = entry.kind === "row";
  const choice = isRow ? field(/^(?:choice|outcome|answer)/i) : undefined;
  const firstText = fields.find(([label]) => !namesDeciders(label) && !isFreeLabel(label) && !isSiteKey(label))?.[1];
  const decision =
    choice ??
    field(DECISION) ??
    (entry.kind === "section"
      ? firstText
      : isRow
        ? fields
            .slice(1)
            .map(([, value]) => value)
            .join(" | ")
        : name);
  return {
    id,
    date: ISO_DATE.exec(`${titleText} ${field(/^(?:date|when|datum|fecha|日期|日付)$/i) ?? stated("date")}`)?.[0] ?? "",
    by: fields.find(([label]) => namesDeciders(label))?.[1] ?? "",
    topic:
      (entry.kind === "section"
        ? name
        : ((choice && field(/^(?:decision|question)$/i)) ?? field(/^(?:topic|title|scope|area)$/i))) ?? "",
    question: isRow ? "" : (field(/^question$/i) ?? ""),
    options: [],
    decision: decision ?? "",
    supersedes:
      stated("super[sc]edes")
        .replace(/\]\([^()]*\)/g, "")
        .match(/\b[A-Z]{1,8}-?\d+\b/g) ?? [],
    status: (isRow ? field(/^status$/i) : stated("status").replace(/[*_]/g, "")) || undefined,
  };
}

export function readEntries(log: RecordDoc): LogEntry[] {
  const { entries } = log.model.outline();
  // Among sections or rows, a paragraph with no number or date is a footer. It is guarded, but no decision.
  const isMadeOfText = entries.every(({ kind }) => kind === "text");
  return entries
    .filter(
      (entry) =>
        (isMadeOfText || entry.kind !== "text" || markOfUnit(entry)) &&
        sentencesIn(entry, entry.blocks.slice(0, 4)).some(({ words }) => words) &&
        (entry.blocks.length > 1 || !entry.nested.length),
    )
    .map((entry) => ({
      key: keyOfUnit(entry),
      line: entry.line,
      // Most callers want only the keys.
      get decision() {
        return decisionOf(log, entry);
      },
    }));
}
