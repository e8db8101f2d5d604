// What counts in a sentence, and what does not.
import { memoize } from "../collections.ts";

/** `https://example.com/a`, `docs/a.ts`, `./run`, `src/api`, `notes.md`; not `read/write` or `Node.js`. */
const PATH =
  /(?<![\w./@~-])(?:[a-z]{2,10}:\/\/[!-~]+|www\.[!-~]+|(?:~|\.{1,2}|\.[\w-]+|src|docs?|lib|packages|apps|tests?|scripts)\/[\w./@*-]*|\/?(?:[\w.@*-]{1,80}\/){1,20}(?:[\w.*-]{0,80}\.[a-z][a-z\d]{0,7}(?![\w/])|(?![\w.@*/-]))|[\w.-]{1,80}\.md\b)(?:#[\w-]+|:\d+(?:-\d+)?)?/gi;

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

export const STATUS_WORD =
  "(?:(?:live|current|decision|adr|implementation) )?(?:status|estado|statut|stato|статус|状态|狀態|状態|ステータス|상태)";

/** Fields and columns that superseding a record edits: its status, date, tags, and links to other records. */
const FREE_LABEL = new RegExp(
  `^(?:${[
    STATUS_WORD,
    "(?:(?:decision|review|creation) )?date(?: [a-z]+ed| time| utc)?|(?:last )?(?:updated|modified|reviewed|amended)(?: on| at)?|created|decided on",
    "datum|fecha|дата|日期|日付|날짜|stand|zuletzt aktualisiert|[úu]ltima a[ct]+ualiza(?:ci[óo]n|ção)|最[后終]更新日?|更新(?:日期?|时间)",
    "tags?|labels?|keywords|links?|refs?|references?|see also|related(?: [a-z]+){0,2}|relates to|prs?|pull request|commits?",
    "referen[cz](?:ias|en)|referências|relacionad[oa]s?|参考|参照|相关|関連",
    "(?:partially |partly )?(?:super[sc]ede[sd]|amend(?:s|ed)|replace[sd]|extend(?:s|ed)|deprecate[sd]|revised)(?: by)?",
    "ersetzt(?: durch)?|(?:reemplazad|su[b]?stitu[ií]d)[oa] por",
    // A footer's counters
    "next (?:free )?(?:id|number)|total (?:decisions|entries)",
  ].join("|")})$`,
);
/** Free only as a column. In front of a line, "When" states a condition and "State" may be what an app keeps. */
const FREE_COLUMN = /^(?:when|state)$/;
/** As a heading, these group decisions or open a note. */
const GROUP = /^(?:super[sc]eded|deprecated|amended|revised|replaced|extended|updated|modified|commits?|prs?)$/;
/** The keys of front matter that place a page on a site. */
const SITE_KEY = /^(?:id|adr|number|slug|layout|parent|weight|order|draft|permalink|nav order|sidebar \w+)$/;
const DECIDERS = /^(?:deciders?|decision makers?|(?:decided |made )?by|authors?|owners?)$/;

/** `**Superseded_by:**`, `supersededBy` → `superseded by`; `状态 (Status)`, `状态 / Status` → `状态`. A log repeats a few. */
const bare = (label: string): string => (label.length < 60 ? bareShort(label) : "");
const bareShort = memoize((label: string) =>
  label
    .replace(/([a-z])([A-Z][a-z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .replace(/[*`:：\u2600-\u27bf\ud800-\udfff]|\ufe0f|[(（][^)）]*[)）]|(?<=[^\0-\x7f]) ?\/.*|\/ ?[^\0-\x7f].*/g, "")
    .trim(),
);

export const isFreeLabel = (label: string, isColumn = false): boolean =>
  FREE_LABEL.test(bare(label)) || (isColumn && FREE_COLUMN.test(bare(label)));
export const isFreeHeading = (heading: string): boolean => isFreeLabel(heading) && !GROUP.test(bare(heading));
export const isSiteKey = (key: string): boolean => SITE_KEY.test(bare(key));
export const namesDeciders = (label: string): boolean => DECIDERS.test(bare(label));

const RECORDS = "(?:decisions?|entries|records|adrs)";
const PLACEHOLDER = new RegExp(
  `^(?:${[
    // `No decisions recorded yet`, `No entries yet — add the first one below`, `None yet`, `TBD`
    String.raw`no (?:\w+ ){0,2}${RECORDS} (?:\w+ ){0,3}(?:yet|so far|recorded|logged)(?: (?:add|append) .*)?|no ${RECORDS}`,
    String.raw`(?:none|nothing)(?: \w+)? yet|tbd|todo|to be (?:determined|decided|written)`,
    // `Add new decisions here as they are made`, `Decisions will be logged here`
    String.raw`(?:(?:add|append) (?:\w+ ){1,3}|(?:new )?${RECORDS} will (?:be \w+|appear|go) )(?:here|below|above)(?: this line| as .*)?`,
    // `Last updated 2026-03-01 by Ada`
    String.raw`last updated (?:on )?(?:\w+ )?\d.{0,50}`,
    String.raw`(?:noch keine (?:einträge|entscheidungen)|nenhuma decisão|(?:sin|aún no hay) decisiones|aucune décision)(?: \S+){0,2}`,
    "[暂尚] 无(?: 决 策)?(?: 记 录)?|ま だ (?:. ){0,8}ま せ ん",
  ].join("|")}) $`,
);

/** Takes a result of `wordsOf`. */
export const isPlaceholder = (words: string): boolean => words.length < 100 && PLACEHOLDER.test(words);

/** What a template leaves to fill in: `[Date] - [Title]`, `<why>`, `{what}`; not a list such as `[a, b]`, nor `[1.0]`. */
export const isSlot = (text: string): boolean =>
  /^(?:[\s:—–-]{0,4}[[<{]{1,2}[^[\]<>{},\d]{3,80}[\]>}]{1,2}){1,4}$/.test(text);

const RETIRED_WORD = "(?:super[sc]eded|deprecated|amended|obsolete)";
const RETIRED = `(?:(?:partially|partly|now) )?${RETIRED_WORD}`;
/** ` by D-003`, ` on 2026-03-01`, `, see ADR 7` */
const REFERENCE = String.raw`(?:[ ,;:—–-]{1,3}(?:(?:by|in|on|per|see|and) )?(?:(?:ADR|Decision) )?[a-z#-]{0,10}\d[\w.-]{0,20})`;

/** These mark a sentence only at the start of a bracket, since "Replaced" or "Reverted" may open one of its own. */
const BRACKETED_WORD =
  "(?:rever[st]ed|withdrawn|retired|replaced by|ersetzt|(?:reemplazad|sub?stitu[ií]d)[oa]|已?废弃|已被?取代|廃止)";

export const MAY_BE_MARKED = new RegExp(`${RETIRED_WORD}|${BRACKETED_WORD}`, "i");

/** Words that only mark a sentence as retired: `[Superseded by D-003]`, `(amended in March)`, `⚠️ DEPRECATED:` */
export const MARKER = new RegExp(
  String.raw`(?:[⚠⛔❌🚫]\ufe0f? ?)?(?:[([（【] ?(?:${RETIRED}\b|${BRACKETED_WORD})[^()[\]）】]{0,80}[)\]）】]|\b${RETIRED}\b${REFERENCE}{0,4})`,
  "giu",
);

const STANDING = `(?:accepted|active|proposed|pending|draft|current|${RETIRED}${REFERENCE}{0,4})`;
/** A status that is written into a sentence: `[Accepted]`, `(superseded by D-3)`, or a heading's `— ACTIVE` */
export const STATUS_TAG = new RegExp(String.raw`[([]${STANDING}[)\]]| [—–·|-] ${STANDING}$`, "gi");

/** `D-001`, `ADR 7`, `3.`, `SEC-12:` or `#4` at the start of a title; not `2026-03-01`, `1.0.0` or `S3 for storage`. */
export const ENTRY_NUMBER =
  /^[\s*_~`[(]*((?:(?:ADR|DEC|Decision|DR|AD|D|决策|決定)[ _-]?#?|#)\d{1,8}[a-z]?(?:[.-]\d{1,6}){0,3}(?!\w)|(?:[A-Z]{1,8}-){0,2}[A-Z]{0,4}\d{1,4}[a-z]?(?=[*_~`]*(?:$|[.:)\]](?!\d)| [—–·|-] ))|[A-Z]{1,8}-?0\d{1,5}\b)/i;

/** `2026-03-01`, `2026/3`, `01.03.2026`, `2026年3月`, `March 1, 2026`, `1 Mar 2026` */
export const DATE =
  /\b(?:19|20)\d\d[-/.年] ?\d\d?(?:[-/.月] ?\d\d?)?|\b\d\d?[./]\d\d?[./](?:19|20)\d\d|\b(?:\d\d? )?(?:(?:jan|feb)(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|oct|nov|dec)(?:ember|ober)?)\.? (?:\d\d?,? )?(?:19|20)\d\d/i;
