// Committed words survive: every sentence of an old text must still stand, whole, in the new one. Words after a
// sentence are an addition. Words inside it or in front of it are a rewrite, unless they only mark it as retired.
import { groupBy } from "../collections.ts";
import { plainText, type Block } from "./blocks.ts";
import {
  ENTRY_NUMBER,
  isFreeLabel,
  isPlaceholder,
  isSiteKey,
  isSlot,
  MARKER,
  MAY_BE_MARKED,
  namesDeciders,
  STATUS_TAG,
  wordsOf,
} from "./words.ts";

export interface Sentence {
  /** As a reader sees it, with no secret in it. */
  text: string;
  /** What must survive of it: see `wordsOf`. Empty where it is free. */
  words: string;
  line: number;
  block: Block;
}

/** `Status: `, `Decided by: `, `理由：` */
const LABEL = String.raw`[^\s:：.,;!?()]{1,24}(?: [^\s:：.,;!?()]{1,16}){0,2} ?(?::(?=\s|$)|：)`;
const LEADING_LABEL = new RegExp(`^${LABEL}`);
/** A field starts on a line of its own, or after a separator: `Date: May 1 · By: Ada`. A formatter may join lines. */
const FIELD_START = new RegExp(String.raw`(?<=\n|[·|•;.,] | [—–] )(?=${LABEL})|(?<=[\w)] )(?=Status: )`);
/** After `.`, `!`, `?` or `。` and any closing quote, but not after `e.g.` or `vs.` */
const SENTENCE_END = /[.!?](?<!\b(?:e\.g|i\.e|vs|cf|approx)\.)["'”’)\]*_]{0,3}\s|[。！？।؟]/gi;
/** `[x] `, `✅ `, or a list's number that is no markup */
const TICK = /^\s*(?:\[[ xX~-]\]|[✅✓✔☑☐]\ufe0f?|\d{1,3}[.)])\s+(?=\S)/;

const LONGEST_INLINE_FIELD = 80;

/** On one line, with single spaces. */
export const squeeze = (text: string): string => (/\s\s|[^\S ]/.test(text) ? text.replace(/\s+/g, " ") : text).trim();

export function splitSentences(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (SENTENCE_END.lastIndex = 0; SENTENCE_END.test(text);)
    sentences.push(text.slice(start, (start = SENTENCE_END.lastIndex)));
  if (start < text.length) sentences.push(text.slice(start));
  return sentences;
}

/** `Status. `, `Status — `, or `Status` on a line of its own */
const LOOSE_STATUS = /^Status(?:\.\s|\n:? ?| [—–-] )/;
/** `Date: 2026-03-01 — `, where the entry goes on in the same line */
const LEADING_DATE = /^Date: \d{4}-\d\d-\d\d (?=[—–-] |[A-Z][a-z]+:)/i;

const labelOf = (text: string): string =>
  text.includes(":") || text.includes("：") ? (LEADING_LABEL.exec(text)?.[0] ?? "") : "";

/** How much of a field is free. It ends with its line, unless the next one goes on in lower case. */
function freeLength(field: string, before: string | undefined): number {
  const label = labelOf(field);
  const start = label && isFreeLabel(label) ? label.length : LOOSE_STATUS.exec(field)?.[0].length;
  if (!start) return 0;
  const length = LEADING_DATE.exec(field)?.[0].length ?? start + field.slice(start).search(/\n(?![a-z(])|$/);
  // In the middle of a line, a long one is a sentence that happens to start with "Related:".
  return length > LONGEST_INLINE_FIELD && before?.endsWith(". ") ? 0 : length;
}

/** Who decided is protected, whatever the field is called. */
function decidersLabel(text: string): string {
  const label = labelOf(text);
  return label && namesDeciders(label) ? label : "";
}

function protectedWords(text: string, mayBeSlot = false): string {
  const label = labelOf(text);
  const deciders = label && namesDeciders(label) ? label : "";
  if (mayBeSlot && !deciders && isSlot(text.slice(label.length))) return "";
  const words = wordsOf(text.slice(deciders.length).replace(STATUS_TAG, " "));
  const value = label && words.length < 80 ? wordsOf(text.slice(label.length)) : "";
  return isPlaceholder(words) || isPlaceholder(value) ? "" : words;
}

const isMarked = (text: string): boolean => MAY_BE_MARKED.test(text);

/** The number may follow a marker or a date: `[Superseded] D-001 Cache`, `2026-03-01 — D-001 Cache`. */
function withoutNumber(title: string): string {
  const [lead = ""] =
    (isMarked(title) && title.search(MARKER) === 0 ? title.match(MARKER) : /^[\d-]{10}(?=\W+[A-Z]+-\d)/.exec(title)) ??
    [];
  return `${lead && `${lead} `}${title
    .slice(lead.length)
    .replace(/^[\s:—–·-]+(?=\D)/, "")
    .replace(ENTRY_NUMBER, "")}`;
}

/** `isTitle`: the block opens an entry, whose number is free. */
export function sentencesOf(block: Block, isTitle = false): Sentence[] {
  const { kind, label } = block;
  const isFreeBlock =
    label !== undefined && (isFreeLabel(label, kind === "cell") || (kind === "value" && isSiteKey(label)));
  const plain = plainText(block);
  const text = kind === "code" ? plain : plain.replace(TICK, "");
  const rest = isTitle || label === "title" || label === "ID" ? withoutNumber(text) : text;
  const sentences: Sentence[] = [];
  // A fence's own lines are not in its source.
  let line = block.line + Number(kind === "code" && block.end - block.line >= rest.trimEnd().split("\n").length);
  const add = (piece: string, isFree: boolean): void => {
    const text = squeeze(piece);
    if (text)
      sentences.push({
        text,
        words: isFree ? "" : protectedWords(text, kind !== "code" && kind !== "value"),
        line: line + Number(piece.startsWith("\n")),
        block,
      });
    for (let at = piece.indexOf("\n"); at >= 0; at = piece.indexOf("\n", at + 1)) line++;
  };
  if (kind === "code") for (const code of rest.split(/(?<=\n)/)) add(code, false);
  else {
    (/[:：]/.test(rest) ? rest.split(FIELD_START) : [rest]).forEach((field, index, fields) => {
      const length = isFreeBlock ? field.length : freeLength(field, fields[index - 1]);
      add(field.slice(0, length), true);
      for (const sentence of splitSentences(field.slice(length))) add(sentence, false);
    });
  }
  return sentences;
}

/** How many places a sentence is tried at. More would make a text of alike sentences take quadratic time. */
const MOST_TRIES = 50;

interface Start {
  words: string;
  at: number;
  isTaken: boolean;
}

const firstWord = (words: string): string => words.slice(0, words.indexOf(" "));

/** A text's words in one run, with the places where a sentence may start. Each can be claimed once. */
class WordRun {
  readonly #words: string;
  readonly #starts: Start[] = [];
  /** For a long text, the starts by their words and by their first word, the earliest last. */
  readonly #index: { exact: Map<string, Start[]>; loose: Map<string, Start[]> } | undefined;
  readonly #byPlace = new Map<number, Start>();

  constructor(pieces: string[]) {
    let at = 0;
    for (const words of pieces) {
      if (!words) continue;
      const start = { words, at, isTaken: false };
      this.#starts.push(start);
      this.#byPlace.set(at, start);
      at += words.length;
    }
    this.#words = pieces.join("");
    this.#starts.reverse();
    if (this.#starts.length > MOST_TRIES)
      this.#index = {
        exact: groupBy(this.#starts, ({ words }) => words),
        loose: groupBy(this.#starts, ({ words }) => firstWord(words)),
      };
  }

  /** Where `words` end, if they stand at `next` or at the start of a sentence. */
  claim(words: string, next: number | undefined): number | undefined {
    const fits = (start: Start): boolean => !start.isTaken && this.#words.startsWith(words, start.at);
    const among = (starts: Start[] = [], isWanted = fits): Start | undefined => {
      while (starts.at(-1)?.isTaken) starts.pop();
      return starts.slice(-MOST_TRIES).findLast(isWanted);
    };
    const following = next === undefined ? undefined : (this.#byPlace.get(next) ?? { words, at: next, isTaken: false });
    const start =
      following && fits(following)
        ? following
        : (among(
            this.#index ? this.#index.exact.get(words) : this.#starts,
            (start) => start.words === words && fits(start),
          ) ?? among(this.#index ? this.#index.loose.get(firstWord(words)) : this.#starts));
    if (start) start.isTaken = true;
    return start && start.at + words.length;
  }
}

/** The words of a new text, cut where an old sentence may start: also after who decided, and anywhere in a free field. */
function piecesOf(sentences: Sentence[], dropsMarkers: boolean): string[] {
  const pieces: string[] = [];
  sentences.forEach(({ text, words, block: { kind, label = "" } }, index) => {
    // `key: value` may stand for a line that said so.
    if (kind === "value" && sentences[index - 1]?.block.label !== label) pieces.push(wordsOf(label));
    if (!words) for (const word of wordsOf(text).split(/(?<= )/)) pieces.push(word);
    else
      pieces.push(
        wordsOf(decidersLabel(text)),
        dropsMarkers && isMarked(text) ? protectedWords(text.replace(MARKER, " ")) : words,
      );
  });
  return pieces;
}

/** Those of the old sentences that no longer stand among the new ones. */
export function findLost(before: Sentence[], after: Sentence[]): Sentence[] {
  const missing = (dropsMarkers: boolean): Sentence[] => {
    const run = new WordRun(piecesOf(after, dropsMarkers));
    let next: number | undefined;
    // Wrapping can make or hide a sentence's start, so one that still follows the sentence before it stands too.
    return before.filter(({ words }) => words && (next = run.claim(words, next)) === undefined);
  };
  const lost = missing(false);
  if (!lost.length || !after.some(({ text }) => isMarked(text))) return lost;
  const withoutMarkers = new Set(missing(true));
  return lost.filter((sentence) => withoutMarkers.has(sentence));
}
