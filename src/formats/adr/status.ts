import { parseMarkdown } from "../../text/markdown.ts";

export interface AdrStatus {
  line: number;
  /** Without its markup. */
  value: string;
}

const WORD = "(?:status|estado|statut|stato|статус|状态|狀態|状態|ステータス|상태)";
/** `Status: x`, `**Status:** x`, `- status: "x"`, `## Status: x`, and `Date: … | Status: x` */
const LINE = new RegExp(String.raw`(?:^[\s>#*_+-]*|[|·•] *[*_]*)${WORD}[*_]* ?[:：][*_]*(.*)`, "i");
/** `## Status`, `## 1. Status`, or `**Status**` on a line of its own */
const HEADING = new RegExp(String.raw`^(?:#{1,6} +[^\p{L}]{0,6}|[*_]{0,2})${WORD}[*_:]{0,3}$`, "iu");
const CELL = new RegExp(`^${WORD}:?$`, "i");

/** `~~Proposed~~ **Accepted**`, `Proposed → Accepted` and `"accepted"` are all `Accepted`. */
const plain = (value: string): string =>
  value
    .replace(/~~.*?~~(?=.*\w)|.*(?:→|->)|<[^>]*>|\]\([^)]*\)/g, "")
    .replace(/^[^\p{L}]+|[*_`"'[\]]/gu, "")
    .trim();

const cellsOf = (row = ""): string[] =>
  row.includes("|") ? row.split("|").map((cell) => cell.replace(/[*_]/g, "").trim()) : [];

/** From front matter, a section, a line or a table, whichever comes first. */
export function readStatus(text: string): AdrStatus | undefined {
  const { prose } = parseMarkdown(text.replace(/<!--[^]*?-->/g, (comment) => comment.replace(/.+/g, "")));
  const nextText = (index: number): number => prose.findIndex((line, at) => at > index && /[^\s=-]/.test(line));
  for (const [index, line] of prose.entries()) {
    if (line.length > 2000) continue;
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
      at = nextText(index);
      value = prose[at]?.startsWith("#") ? "" : (LINE.exec(prose[at] ?? "")?.[1] ?? prose[at] ?? "");
    }
    if (plain(value)) return { line: at + 1, value: plain(value) };
  }
  return undefined;
}

const FROZEN =
  /^(?:partially |partly )?(?:accepted|approved|adopted|super[sc]eded|deprecated|acept|accept[ée]|aceit|akzeptiert|angenommen|принят|已?(?:接受|采纳|採用|废弃)|承認)/i;
const DRAFT =
  /^(?:draft|propos|pending|open|rfc|wip|(?:in|under) (?:review|progress|discussion)|propuest|vorgeschlagen|entwurf|предлож|草案|提案|提议)/i;

/** Nothing, for a value such as `Rejected` that is neither. */
export const standingOf = (value: string): "frozen" | "draft" | undefined =>
  FROZEN.test(value) ? "frozen" : DRAFT.test(value) ? "draft" : undefined;
