// What counts in a sentence, and what does not.

/** `https://example.com/a`, `docs/a.ts`, `./run`, `src/api`, `notes.md`; not `read/write` or `Node.js`. */
const PATH =
  /(?<![\w./@~-])(?:[a-z]{2,10}:\/\/\S+|www\.\S+|(?:~|\.{1,2}|\.[\w-]+|src|docs?|lib|packages|apps|tests?|scripts)\/[\w./@*-]*|\/?(?:[\w.@*-]{1,80}\/){1,20}(?:[\w.*-]{0,80}\.[a-z][a-z\d]{0,7}(?![\w/])|(?![\w.@*/-]))|[\w.-]{1,80}\.md\b)(?:#[\w-]+|:\d+(?:-\d+)?)?/gi;

/** Scripts that put no spaces between words. Each of their characters counts as one. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
/** `-1.5`, `1,000` or `10:30`; a word; a sign such as `<`, `%`, the `!` of `!=` or the `*` of `2 * 3`. */
const token = (letter: string, sign: string, flags: string): RegExp =>
  new RegExp(
    String.raw`(?:(?<![^\s(=])-)?\d+(?:[.,:]\d+)*|${letter}|[${sign}%&#@]|!(?=[\w=(])|(?<=[\d ])[*/](?=[\d ])`,
    flags,
  );
// Unicode's classes take milliseconds to compile, and most text needs none of them.
const ASCII_TOKEN = token("[a-z]+", "<>=+$^|~", "g");
let anyToken: RegExp | undefined;

/** A sentence's words, digits and signs, each with a space after it. Letter case, punctuation and paths are left out. */
export function wordsOf(text: string): string {
  if (!text) return "";
  const lower = (/\/|\.md|www\./i.test(text) ? text.replace(PATH, " ") : text).toLowerCase().replaceAll("`", "");
  const tokens = /[^\0-\x7f‐-―‘-”·]/.test(lower)
    ? lower
        .normalize("NFKC")
        .replaceAll("\ufe0f", "")
        .match(
          (anyToken ??= token(
            String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{M}])+|\p{N}`,
            String.raw`\p{S}`,
            "gu",
          )),
        )
    : lower.match(ASCII_TOKEN);
  return tokens ? `${tokens.join(" ")} ` : "";
}

/** Measures the share of words that a result of `wordsOf` has in common with another, from 0 to 1. */
export function likenessTo(words: string): (other: string) => number {
  const own = new Set(words.split(" "));
  return (other) => {
    const others = new Set(other.split(" "));
    let shared = -1;
    for (const word of others) if (own.has(word)) shared++;
    return shared / Math.max(1, Math.max(own.size, others.size) - 1);
  };
}

/** Fields and columns that superseding a record edits: its status, date, tags, and links to other records. */
const FREE_LABEL = new RegExp(
  `^(?:${[
    "(?:(?:live|current|decision|adr|implementation) )?status|estado|statut|stato|статус|状态|狀態|状態|ステータス|상태",
    "(?:(?:decision|review|creation) )?date(?: [a-z]+)?|(?:last )?(?:updated|modified|reviewed|amended)(?: on| at)?|created|decided on|when",
    "datum|fecha|дата|日期|日付|날짜",
    "tags?|labels?|keywords|links?|refs?|references?|see also|related(?: [a-z]+){0,2}|relates to",
    "(?:partially |partly )?(?:super[sc]ede[sd]|amend(?:s|ed)|replace[sd]|extend(?:s|ed)|deprecate[sd]|revised)(?: by)?",
  ].join("|")})$`,
);
/** The keys of front matter that place a page on a site. */
const SITE_KEY = /^(?:id|adr|number|slug|layout|parent|weight|order|draft|permalink|nav order|sidebar \w+)$/;
const DECIDERS = /^(?:deciders?|decision makers?|decided by|made by|authors?|owners?)$/;

const bare = (label: string): string =>
  label
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .replace(/[*`:：]|\p{Extended_Pictographic}|\ufe0f/gu, "")
    .trim();

/** "When" heads a column of dates, but in front of a line it states a condition. */
export const isFreeLabel = (label: string, isColumn = false): boolean =>
  label.length < 60 && FREE_LABEL.test(bare(label)) && (isColumn || bare(label) !== "when");
export const isSiteKey = (key: string): boolean => SITE_KEY.test(bare(key));
export const namesDeciders = (label: string): boolean => DECIDERS.test(bare(label));

/** `No decisions recorded yet`, `(none)`, `TBD`, `Add new decisions here` */
export const isPlaceholder = (words: string): boolean =>
  /^(?:no (?:\w+ ){0,2}(?:decisions?|entries|records|adrs) (?:\w+ ){0,3}(?:yet|so far|recorded|logged)|(?:none|nothing)(?: \w+)? yet|tbd|todo|to be (?:determined|decided|written)|(?:add|append) (?:\w+ ){1,3}(?:here|below|above)(?: this line)?) $/.test(
    words,
  );

const RETIRED_WORD = "(?:super[sc]eded|deprecated|amended|obsolete)";
const RETIRED = `(?:(?:partially|partly|now) )?${RETIRED_WORD}`;
/** ` by D-003`, ` on 2026-03-01`, `, see ADR 7` */
const REFERENCE = String.raw`(?:[ ,;:—–-]{1,3}(?:(?:by|in|on|per|see|and) )?(?:(?:ADR|Decision) )?[a-z#-]{0,10}\d[\w.-]{0,20})`;

export const MAY_BE_MARKED = new RegExp(RETIRED_WORD, "i");

/** Words that only mark a sentence as retired: `[Superseded by D-003]`, `(amended in March)`, `⚠️ DEPRECATED:` */
export const MARKER = new RegExp(
  String.raw`(?:[⚠⛔❌🚫]\ufe0f? ?)?(?:[([] ?${RETIRED}\b[^()[\]]{0,80}[)\]]|\b${RETIRED}\b${REFERENCE}{0,4})`,
  "giu",
);

const STANDING = `(?:accepted|active|proposed|draft|current|${RETIRED}${REFERENCE}{0,4})`;
/** A status that is written into a sentence: `[Accepted]`, `(superseded by D-3)`, or a heading's `— ACTIVE` */
export const STATUS_TAG = new RegExp(String.raw`[([]${STANDING}[)\]]| [—–·|-] ${STANDING}$`, "gi");

/** `D-001`, `ADR 7`, `3.`, `SEC-12:` or `#4` at the start of a title; not `2026-03-01`, `1.0.0` or `S3 for storage`. */
export const ENTRY_NUMBER =
  /^[\s*_~`[(]*((?:(?:ADR|DEC|Decision|DR|AD|D)[ _-]?#?|#)\d{1,6}[a-z]?(?:[.-]\d{1,6}){0,3}(?!\w)|(?:[A-Z]{1,8}-){0,2}[A-Z]{0,4}\d{1,4}[a-z]?(?=[*_~`]*(?:$|[.:)\]](?!\d)| [—–·|-] ))|[A-Z]{1,8}-?0\d{1,5}\b)/i;

/** `2026-03-01`, `2026/3`, `01.03.2026`, `2026年3月`, `March 1, 2026`, `1 Mar 2026` */
export const DATE =
  /\b(?:19|20)\d\d[-/.年] ?\d\d?(?:[-/.月] ?\d\d?)?|\b\d\d?[./]\d\d?[./](?:19|20)\d\d|\b(?:\d\d? )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? (?:\d\d?,? )?(?:19|20)\d\d/i;
