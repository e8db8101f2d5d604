// Markdown of any layout, as the pieces of text that a reader sees.
import type { Env, Token } from "markdown-it";
import { once } from "../collections.ts";
import markdownIt from "./markdown-it.cts";
import { findSecrets, redact } from "./secrets.ts";

export interface Block {
  /** A `value` is a line of front matter. */
  kind: "heading" | "paragraph" | "cell" | "code" | "value";
  /** Its Markdown, without the marks of the lists and quotes around it. */
  source: string;
  line: number;
  end: number;
  /** What a cell's column, or a value's key, is called. It has no secret in it. */
  label?: string;
  /** How many lists it is in. */
  depth: number;
  document: Document;
}

interface Document {
  /** Its link definitions. */
  env: Env;
  holdsSecrets: () => boolean;
}

/** What stands at the top level of a document. Each item of a list and each row of a table is one. */
export interface Part {
  kind: "heading" | "item" | "header-row" | "row" | "rule" | "front-matter" | "text";
  /** A heading's. */
  level: number;
  line: number;
  end: number;
  blocks: Block[];
}

const FRONT_MATTER = /^---[ \t]*\n(?=[\w"'#-])[^]*?\n(?:---|\.\.\.)[ \t]*$/m;
const COMMENT = /<!--[^]*?(?:-->|$)/g;

/** `|---|:-:|` */
export const isDelimiterRow = (line: string): boolean =>
  /^[\s|:-]+$/.test(line) && line.includes("|") && line.includes("-");
/** A blank line or a rule */
export const isGap = (line: string): boolean => /^(?:(?:[-*_] *){3,})?$/.test(line.trim());

/** Keeps what stands beyond the header's last column, which markdown-it would drop. */
export function cellsOf(row: string): string[] {
  const cells = row.replace(/^[\s>]+/, "").split(/(?<!\\)\|/);
  if (!cells[0]) cells.shift();
  if (!cells.at(-1)?.trim()) cells.pop();
  return cells.map((cell) => cell.trim());
}

function frontMatter(lines: string[], document: Document): Part {
  let label = "";
  const blocks = lines.slice(1, -1).flatMap((text, index): Block | [] => {
    // `status: accepted`, or `  - a value` under its key
    const [, key, source = ""] = /^(?:([\w -]+):(?= |$)|\s*(?:- )?)\s*(?:#.*|[|>][+-]?$|(.*))/.exec(text) ?? [];
    label = key === undefined ? label : redact(key);
    return source ? { kind: "value", source, label, line: index + 2, end: index + 2, depth: 0, document } : [];
  });
  return { kind: "front-matter", level: 0, line: 1, end: lines.length, blocks };
}

function partKind({ type, level }: Token): Part["kind"] | undefined {
  if (type === "list_item_open") return level === 1 ? "item" : undefined;
  if (level > 0 || /_list_|^table_|_close$/.test(type)) return undefined;
  return type === "heading_open" ? "heading" : type === "hr" ? "rule" : "text";
}

export function parseParts(markdown: string): Part[] {
  // Only a line feed ends a line, as for git and for every fix.
  const text = markdown
    .replace(/^\ufeff/, "")
    .replaceAll("\r\n", "\n")
    .replaceAll("\r", " ");
  const lines = text.split("\n");
  const document: Document = { env: {}, holdsSecrets: once(() => findSecrets(text).length > 0) };
  const matter = text.startsWith("---") ? FRONT_MATTER.exec(text) : null;
  const head = matter?.index === 0 && /^[\w -]+:/m.test(matter[0]) && !/^##+ /m.test(matter[0]) ? matter[0] : "";
  const parts = head ? [frontMatter(head.split("\n"), document)] : [];
  const tokens: Token[] = [];
  markdownIt().block.parse(head.replace(/.+/g, "") + text.slice(head.length), markdownIt(), document.env, tokens);

  let columns: string[] = [];
  let depth = 0;
  const open = (kind: Part["kind"], line: number, level = 0): void =>
    void parts.push({ kind, level, line, end: line, blocks: [] });
  const add = (kind: Block["kind"], source: string, line: number, end: number, label?: string): void => {
    const part = parts.at(-1);
    if (part) part.end = end;
    if (source.trim()) part?.blocks.push({ kind, source, line, end, label, depth, document });
  };
  const addRow = (line: number, isHeader: boolean, isTopLevel: boolean): void => {
    const cells = cellsOf(lines[line - 1] ?? "");
    if (isHeader) columns = cells.map(redact);
    if (isTopLevel) open(isHeader ? "header-row" : "row", line);
    cells.forEach((cell, index) => add("cell", cell, line, line, columns[index]));
  };

  tokens.forEach((token, index) => {
    const { type, content, level, tag } = token;
    if (tag === "li") depth += token.nesting;
    if (!token.map) return;
    const [line, end] = [token.map[0] + 1, token.map[1]];
    const opener = tokens[index - 1]?.type;
    const kind = partKind(token);
    if (kind) open(kind, line, kind === "heading" ? Number(tag[1]) : 0);

    if (type === "tr_open") addRow(line, opener === "thead_open", level === 2);
    else if (type === "fence" || type === "code_block") add("code", content, line, end);
    else if (type === "html_block")
      add(
        "paragraph",
        content.replace(COMMENT, (hidden) => hidden.replace(/.+/g, "")),
        line,
        end,
      );
    else if (opener === "heading_open") add("heading", content, line, tokens[index - 1]?.map?.[1] ?? end);
    else if (opener === "paragraph_open" && level === 1 && !/^[^|]/m.test(content)) {
      // A blank line or a comment cuts a table in two. Its author still means the rest as rows.
      parts.pop();
      for (let row = line; row <= end; row++) if (!isDelimiterRow(lines[row - 1] ?? "")) addRow(row, false, true);
    } else if (opener === "paragraph_open") add("paragraph", content, line, end);
  });
  return parts.filter(({ kind, blocks }) => blocks.length || kind === "rule");
}

/** Tags that only dress text. Any other, such as the `<T>` of `List<T>`, is meant as text. */
const DRESSING =
  /^<\/?(?:a|b|i|u|s|p|em|strong|del|ins|strike|mark|code|kbd|su[bp]|span|div|img|details|summary|[uo]l|li|t[rdh]|table|thead|tbody|h\d|br|hr)\b|^<!--/i;

const shown = ({ type, content, children }: Token): string => {
  if (type.endsWith("break")) return "\n";
  if (type === "html_inline" && DRESSING.test(content)) return /^<(?:br|li|t[dh]|p)\b/i.test(content) ? ". " : "";
  return children?.map(shown).join("") ?? content;
};

/** `` `code` `` and `**bold**` at their simplest, which is most markup and needs no parser. */
const SIMPLE_MARKUP = /(?<![^\s(])(?:`([^`\s](?:[^`\n]*[^`\s])?)`|\*\*(\w(?:[\w ,:.-]*[\w:.])?)\*\*)(?=[\s.,:;)]|$)/g;
const MARKUP = /[*_~`[<&\\]/;

/** A block's text without its markup or any secret. Its line breaks stay. */
export function plainText({ kind, source: written, document }: Block): string {
  const source = document.holdsSecrets() ? redact(written) : written;
  if (kind === "code" || !MARKUP.test(source)) return source;
  const simple = source.replace(SIMPLE_MARKUP, "$1$2");
  if (!MARKUP.test(simple)) return simple;
  const tokens: Token[] = [];
  markdownIt().inline.parse(source, markdownIt(), document.env, tokens);
  return tokens.map(shown).join("");
}
