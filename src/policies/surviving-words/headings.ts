// What the first words of a heading, an item or a row say about it.
import type { Block } from "../../text/blocks.ts";
import { DATE, ENTRY_NUMBER, isFreeHeading, isPlaceholder, isSlot, wordsOf } from "../../text/words.ts";

/** `📋 **Table of Contents:**` → `table of contents` */
const nameOf = ({ source }: Block): string =>
  source
    .slice(0, 80)
    .toLowerCase()
    .replace(/[(（].*|[^a-z\u00df-\u1fff\u3040-\ud7ff]+/g, " ")
    .trim();

/** Its number, such as `D-001`; else its date or version, such as `1.2.0`. Nothing, where it has none up front. */
export function markOf({ source, kind }: Pick<Block, "source" | "kind">): string | undefined {
  const start = source
    .slice(0, kind === "heading" ? 200 : 60)
    .replace(/^[\s*_~`[(]*(?:\[?super[sc]eded[^\]]{0,40}\])?[\s*_~`[(]*/i, "");
  const date = DATE.exec(start);
  if (date?.index === 0) return date[0];
  return (
    ENTRY_NUMBER.exec(start)?.[1] ??
    (kind === "heading" ? (date?.[0] ?? /^v?\d+\.\d+(?:\.\d+)?\b/.exec(start)?.[0]) : undefined)
  );
}

const QUALIFIER = "(?:(?:the|this|decisions?|entry|entries|log|adr|record|status|quick|new|sample|writing|ground) )";
/** `this log`, `a new decision`; not the `emails` of `Template for emails` */
const THE_LOG =
  "(?:(?:the|this|an?|each|new|decision) ){0,3}(?:log|file|document|register|entry|entries|decisions?|adrs?|records?|it)";
const anyOf = (...names: string[]): RegExp => new RegExp(`^${QUALIFIER}{0,2}(?:${names.join("|")})$`);

const GUIDE = anyOf(
  "status(?:es| values| legend)?|format|template|example|rules|usage|legend|conventions?|guidelines|instructions|governance",
  String.raw`purpose|overview|introduction|about(?: this \w+)?|what (?:belongs|goes) (?:here|in ${THE_LOG})|how (?:this|it|${THE_LOG}) works`,
  `(?:(?:how|when|what) to (?:use|read|add|write|record|update|log)|(?:template|format|rules|conventions)(?: for| of)?)(?: ${THE_LOG})?`,
  `(?:adding|using|maintaining) ${THE_LOG}`,
  "formato|plantilla|reglas|regras|c[óo]mo usar|vorlage|regeln|(?:eintrags|entscheidungs )format|(?:记录)?(?:格式|模板)|规则|使用说明|使い方|テンプレート|フォーマット|ルール",
);
const LISTING = anyOf(
  `index(?: of ${THE_LOG})?|contents|table of contents|toc|summary|statistics|unreleased|open questions|pending|(?:pending|open|upcoming) decisions`,
  "[íi]ndice|sumário|inhalt(?:sverzeichnis)?|目录|索引|目次",
);

/** A section that repeats entries, or holds what is not settled: `Index`, `Unreleased`, `Links`. */
export const isListing = (heading: Block): boolean => LISTING.test(nameOf(heading)) || isFreeHeading(heading.source);

/** A section that is kept up to date by design: a listing, or a guide such as `Entry format` or `How to use this log`. */
export const isUpkeep = (heading: Block): boolean => GUIDE.test(nameOf(heading)) || isListing(heading);

/** A pattern to copy: `YYYY-MM-DD: Title`, `D-XXX`, `ADR-<NNN>`, `[Date] - [Title]`; not `Dates are YYYY-MM-DD`. */
export const isPattern = ({ source, kind }: Block): boolean =>
  /^\W{0,8}(?:(?:[A-Z]+-|Date:\W+)?YYY|(?:[A-Z]+|Decision)[ -]?[<{[]?(?:X{2,}|N{2,}|#{2,})(?![A-Za-z]))/.test(source) ||
  (kind === "heading" && /[\]>}]\W+[[<{]/.test(source.slice(0, 80)) && isSlot(source));

/** What stands where the first entry will, in any language: `(empty)`, `_None._`, `No decisions yet.` */
export const isStandIn = (source: string): boolean =>
  /^[*_]{0,2}(?:[(（][^()（）]*[)）]|none|empty|n\/a)[.*_]{0,3}$/i.test(source) ||
  (source.length < 100 && isPlaceholder(wordsOf(source)));

/** A section that only holds entries: `Active decisions`, `Log`, `Archive`. */
export const isContainer = (heading: Block): boolean =>
  /^(?:(?:\S+ ){0,2}decisions(?: \w+)?|(?:(?:architect\w+ )?decision |log )?(?:log|register|history|table|entries|records)|active|current|accepted|superseded|deprecated|archived?|(?:decisiones|decisões|entscheidungen)(?: \S+)?|决策(?:记录|列表)|決定事項)$/.test(
    nameOf(heading),
  );

/** `**Decision:** …` or `**Context**`, which ends a Status above it as a heading would. */
export const opensAspect = ({ source }: Block): boolean =>
  /^[*_]{0,2}(?:context|decision|consequences|rationale|why)[*_:.]/i.test(source);

/** A part of a decision: `Context`, `Why`, `Update 2026-03-01`. */
export const isAspect = (heading: Block): boolean =>
  /^(?:context|decisi[oó]n|consequences?|rationale|reason(?:s|ing)?|why|alternatives|options|outcome|problem|background|trade|impact|notes?|update|amendment|addendum|correction|follow|added|changed|fixed|removed|contexto|kontext|decisão|entscheidung|begründung|conse[cq]u\S+)\b/.test(
    nameOf(heading),
  ) && !ENTRY_NUMBER.test(heading.source);
