// A log says itself that it is guarded, since many are meant to be pruned.
import { markOf } from "../../policies/surviving-words/headings.ts";
import type { RecordDoc } from "../../policies/surviving-words/record.ts";
import { BOM } from "../../text/line-endings.ts";

export const HEAD_LINES = 15;

/** `append-only`, but not `not append-only` or `no longer strictly append-only` */
const APPEND_ONLY = /(?<!\b(?:not|no longer|never|isn't|aren't|non)(?: \w+){0,2}[ -])\bappend[ ‑–-]?only\b/;
/** `never edit`, `don't rewrite old entries`, `never be deleted`; not `don't forget to remove` */
const PROHIBITION =
  /\b(?:never|do not|don't)(?: (?!forget|hesitate|afraid)[\w,/-]+){0,4}[ /](?:edit(?:s|ed|ing)?|(?:re-?|over)(?:writ(?:e|es|ten|ing)|wrote)|(?:remov|delet)(?:e|es|ed|ing))\b/;

/** `never modify past entries`, `entries must not be edited`; not `do not change the format` */
const OTHER_PROHIBITION =
  /\b(?:never|do not|don't) (?:modify|change|alter)(?: or \w+)? (?:past|old|existing|earlier|previous|prior) |\bentries (?:must|may|are) not (?:be )?(?:edited|rewritten|removed|deleted)/;
/** "Append-only" in Chinese and Japanese, unless it is denied */
const TRANSLATED = /(?<!不是|并非|不再)(?:[只仅]追加|只增不[改删])|追記(?:のみ|専用)(?!では)/;

export function declares(text: string): boolean {
  const words = text
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[*_`>]/g, "")
    .replace(/\s+/g, " ");
  if (APPEND_ONLY.test(words) || TRANSLATED.test(words) || OTHER_PROHIBITION.test(words)) return true;
  // A generated file's "do not edit" is about the tool that overwrites it.
  return PROHIBITION.test(words) && !/\b(?:auto-?)?generated\b(?! id)/.test(words);
}

/** A heading below the title, an item, a row, or a line with a date or a number in front */
const mayOpenEntry = (line: string, index: number): boolean =>
  (index ? /^(?:#|[-*+] |\d+[.)] |\|)/ : /^(?:##|[-*+] |\|)/).test(line) ||
  markOf({ kind: "paragraph", source: line.replace(/^# /, "") }) !== undefined;

const firstLines = (text: string): string[] => text.replace(BOM, "").split("\n", HEAD_LINES);

/** Whether its first lines say so, outside its entries. */
export function isDeclared(log: RecordDoc): boolean {
  // It usually stands above anything that could be an entry, and then the rest need not even be decoded.
  const start = firstLines(log.textBefore("\n", 1000));
  const firstEntry = start.findIndex(mayOpenEntry);
  if (declares(start.slice(0, firstEntry < 0 ? undefined : firstEntry).join("\n"))) return true;
  const head = firstLines(log.text);
  if (!declares(head.join("\n"))) return false;
  const { entries } = log.model.outline();
  const isOutside = (line: number): boolean => !entries.some((entry) => entry.line <= line && line <= entry.end);
  return declares(head.map((text, index) => (isOutside(index + 1) ? text : ".")).join("\n"));
}
