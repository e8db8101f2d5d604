import type { Entry } from "./entries.ts";

/** Each takes what Prettier or markdownlint may write in several ways to one of them. */
const SPELLINGS: [RegExp, string][] = [
  // `\*` → `*`
  [/\\(?=[*_[\]#<>|~$+-])/g, ""],
  // `<https://a.example>` → `https://a.example`, and so for an e-mail address
  [/<((?:\w+:\/\/|www\.|[\w.+-]+@)[^\s<>]+)>/g, "$1"],
  // `(text)[url]` → `[text](url)`
  [/\(([^()]*)\)\[([^[\]]*)\]/g, "[$1]($2)"],
  // `###Notes:` → `### Notes`
  [/^ *(#+) *(.*)$/gm, "$1 $2"],
  [/^(#.*)[.,;:!]$/gm, "$1"],
  // A rule, `***` → `-`, and a table's `| ---- |` → `| - |`
  [/^(?:[*_] ?){3,}$|(?<=^|[|:] ?)-+(?=$| ?[|:])/gm, "-"],
  // A list's marks: `* a` and `2) a` → `- a`
  [/^[ \t]*(?:[*+]|\d+[.)]) /gm, "- "],
  [/^[ \t]*(?:~{3,}|`{3,})/gm, "```"],
  [/_/g, "*"],
  [/\s+/g, " "],
  // `** a **` → `**a**`, and so for code, links and cells
  [/ ?([*`[\]|]) ?/g, "$1"],
];

const plain = ({ text }: Entry): string =>
  SPELLINGS.reduce((plainer, [written, meant]) => plainer.replace(written, meant), text);

/** Whether two entries differ only in what a formatter changes. No word, and no mark of emphasis, may come or go. */
export const isReformatted = (old: Entry, now: Entry): boolean => plain(old) === plain(now);
