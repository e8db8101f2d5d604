// What the first words of a heading, an item or a row say about it.
import type { Block } from "../../text/blocks.ts";
import { DATE, ENTRY_NUMBER, isFreeLabel } from "../../text/words.ts";

/** `📋 **Table of Contents:**` → `table of contents` */
const nameOf = ({ source }: Block): string =>
  source
    .slice(0, 80)
    .toLowerCase()
    .replace(/\(.*|[^a-z]+/g, " ")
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

const QUALIFIER = "(?:(?:the|this|decisions?|entry|entries|log|adr|record|status|quick|new|file|writing|ground) )";
const NO_DECISION = new RegExp(
  `^${QUALIFIER}{0,2}(?:status(?:es| values| legend)?|index|contents|table of contents|toc|format|template|example|rules|usage|legend|conventions?|guidelines|instructions|purpose|overview|introduction|about(?: this \\w+)?|unreleased|open questions|pending(?: decisions)?|how to (?:use|read|add|write|record|update|log)\\b.*|(?:template|format|index|rules) (?:for|of) .*)$`,
);

/** A section that is kept up to date by design: `Index`, `Entry format`, `How to use this log`, `Unreleased`. */
export const isUpkeep = (heading: Block): boolean => NO_DECISION.test(nameOf(heading)) || isFreeLabel(heading.source);

/** A pattern to copy: `YYYY-MM-DD: Title`, `D-XXX`, `ADR-NNN` */
export const isPattern = ({ source }: Block): boolean =>
  /YYYY|\b[A-Z]+-?(?:X{2,}|N{2,}|#{2,})(?![A-Za-z])/.test(source.slice(0, 60));

/** A section that only holds entries: `Active decisions`, `Log`, `Archive`. */
export const isContainer = (heading: Block): boolean =>
  /^(?:(?:\w+ ){0,2}(?:decisions|entries|records)(?: \w+)?|(?:decision )?(?:log|register|history|table)|active|current|accepted|superseded|deprecated|archived?)$/.test(
    nameOf(heading),
  );

/** A part of a decision: `Context`, `Why`, `Update 2026-03-01`. */
export const isAspect = (heading: Block): boolean =>
  /^(?:context|decision|consequences?|rationale|reason(?:s|ing)?|why|alternatives|options|outcome|problem|background|trade|impact|notes?|update|amendment|addendum|correction|follow|added|changed|fixed|removed)\b/.test(
    nameOf(heading),
  ) && !ENTRY_NUMBER.test(heading.source);
