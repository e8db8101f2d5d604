import { parseMarkdown } from "../../text/markdown.ts";
import { redact } from "../../text/secrets.ts";
import { STATUS_WORD } from "../../text/words.ts";

export interface AdrStatus {
  line: number;
  /** Without its markup. */
  value: string;
}

/** `Status`, or in two languages `状态 (Status)` or `Status / 状态` */
const WORD = String.raw`${STATUS_WORD}(?: ?[/(（] ?${STATUS_WORD}[)）]?)?`;
/** `Status: x`, `**Status:** x`, `**Status** — x`, `- status: "x"`, `status = "x"`, `## Status: x`, `Date: … | Status: x` */
const LINE = new RegExp(
  String.raw`(?:^[\s>#*_+-]*|[|·•] *[*_]*|\d[.,;]? | \*\*(?=Status:))${WORD}(?:[*_]* ?[:：][*_]*| = |\.?\*\* )(.*)`,
  "i",
);
/** `## Status`, `## 1. Status`, or `**Status**` on a line of its own */
const HEADING = new RegExp(String.raw`^(?:#{1,6} +[^\p{L}]{0,6}|[*_]{0,2})${WORD}[*_:]{0,3}$`, "iu");
const CELL = new RegExp(`^${WORD}:?$`, "i");
/** A longer line is prose. */
const LONGEST_LINE = 2000;
/** How far below its heading a Status is looked for. */
const LONGEST_SECTION = 20;

/** `~~Proposed~~ **Accepted**`, `Proposed → Accepted`, `:tada: "accepted"`, `[x] Accepted` and `This ADR is accepted` */
const plain = (value: string): string =>
  // A secret is no longer recognised once its underscores are gone.
  redact(value)
    .slice(0, LONGEST_LINE)
    .replace(/~~.*?~~(?=.*\w)|^.*(?:→|->)|<[^>]*>|\]\([^)]*\)|:[a-z_]+:|\[(?:x|![a-z]+)\]/gi, "")
    .replace(/^[^\p{L}]+|[*_`"'[\]]/gu, "")
    .replace(/^this (?:adr|decision) (?:is|was|has been) /i, "")
    .trim();

/** The line of a section that holds its value: the first known one, or of a dated history the latest. */
function lineOfValue(lines: string[]): number {
  const end = lines.findIndex((line) => line.startsWith("#"));
  const stated = [...lines.slice(0, end < 0 ? undefined : end).entries()].filter(
    ([, line]) => plain(line) && !line.includes("[ ]"),
  );
  const known = stated.filter(([, line]) => standingOf(plain(line)));
  const history = known.filter(([, line]) => /^\W*\d{4}-\d\d/.test(line));
  const latest = history.sort(([, a], [, b]) => a.localeCompare(b)).at(-1);
  const isField = stated[0]?.[1].includes(":");
  return (latest ?? (isField ? known[0] : undefined) ?? stated[0])?.[0] ?? -1;
}

const cellsOf = (row = ""): string[] =>
  row.includes("|")
    ? redact(row)
        .split("|")
        .map((cell) => cell.replace(/[*_]/g, "").trim())
    : [];

/** From front matter, a section, a line or a table, whichever comes first. */
export function readStatus(text: string): AdrStatus | undefined {
  const { prose } = parseMarkdown(text.replace(/<!--(?:(?!<!--)[^])*?-->/g, (comment) => comment.replace(/.+/g, "")));
  for (const [index, line] of prose.entries()) {
    if (line.length > LONGEST_LINE) continue;
    const stated = LINE.exec(line)?.[1];
    const cells = cellsOf(line);
    const column = cells.findIndex((cell) => CELL.test(cell));
    let [at, value] = [index, stated ?? ""];
    if (column >= 0) {
      // A column of its own has the value under the header; otherwise it is in the next cell.
      const isHeader =
        /^[\s|:-]+$/.test(prose[index + 1] ?? "") &&
        cells.filter(Boolean).length > 1 &&
        !standingOf(cells[column + 1] ?? "");
      at = isHeader ? index + 2 : index;
      value = (isHeader ? cellsOf(prose[at])[column] : cells[column + 1]) ?? "";
    } else if (HEADING.test(line) || (stated !== undefined && !plain(stated))) {
      at = index + 1 + lineOfValue(prose.slice(index + 1, index + 1 + LONGEST_SECTION));
      const below = at > index ? (prose[at] ?? "").slice(0, LONGEST_LINE) : "";
      value = LINE.exec(below)?.[1] ?? below;
    }
    if (plain(value)) return { line: at + 1, value: plain(value) };
  }
  return undefined;
}

/** Accepted, and whatever an ADR becomes after that. */
const FROZEN = new RegExp(
  `^(?:partially |partly )?(?:${[
    "accept[ée]|approved|adopt[ée]|decided|implemented|done|active\\b|final\\b|amended|super[sc]eded|deprecated|replaced|obsolet|rever[st]ed|retired",
    "aceptad|aceit[oa]|apro[bv]ad|reemplazad|sub?stitu[ií]d|remplacé|akzeptiert|angenommen|beschlossen|ersetzt|принят",
    "已?(?:接受|采纳|採用|採択|批准|通过|废弃|廃止)|承認(?!待)|승인",
  ].join("|")})`,
  "i",
);
const DRAFT =
  /^(?:draft|propos|pending|open|rfc|wip|(?:in|under) (?:review|progress|discussion)|propuest|vorgeschlagen|entwurf|предлож|草案|提案|提议)/i;

/** Nothing, for a value such as `Rejected` that is neither. */
export const standingOf = (value: string): "frozen" | "draft" | undefined =>
  FROZEN.test(value) ? "frozen" : DRAFT.test(value) ? "draft" : undefined;
