// Committed words survive: every sentence of an old text must still stand, whole, in the new one. Words after a
// sentence are an addition. Words inside it or in front of it are a rewrite, unless they only mark it as retired.
import { groupBy } from "../collections.ts";
import { parseParts, plainText, type Block } from "./blocks.ts";
import { redact } from "./secrets.ts";
import {
  ENTRY_NUMBER,
  isFreeLabel,
  isPlaceholder,
  isSiteKey,
  MARKER,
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
/** A field starts on a line of its own, or after a separator: `Date: May 1 · By: Ada`. */
const FIELD_START = new RegExp(String.raw`(?<=\n|[·|•;.,] | [—–] )(?=${LABEL})`);
/** After `.`, `!`, `?` or `。` and any closing quote, but not after `e.g.` or `vs.` */
export const SENTENCE_END = /(?<=[.!?]["'”’)\]*_]{0,3}\s)(?<!\b(?:e\.g|i\.e|vs|cf|approx)\.\s)|(?<=[。！？।؟])/i;
/** `[x] `, `✅ `, or a list's number that is no markup */
const TICK = /^\s*(?:\[[ xX~-]\]|[✅✓✔☑☐]\ufe0f?|\d{1,3}[.)])\s+(?=\S)/;

const LONGEST_INLINE_FIELD = 80;

/** A free field ends with its line, unless the next one goes on in lower case. */
function splitField(field: string, index: number, all: string[]): { text: string; isFree: boolean }[] {
  const [label] = LEADING_LABEL.exec(field) ?? [];
  const length = label && isFreeLabel(label) ? field.search(/\n(?![a-z(])|$/) : 0;
  // In the middle of a line, a long one is a sentence that happens to start with "Related:".
  const end = length > LONGEST_INLINE_FIELD && all[index - 1]?.endsWith(". ") ? 0 : length;
  return [
    { text: field.slice(0, end), isFree: true },
    ...field
      .slice(end)
      .split(SENTENCE_END)
      .map((text) => ({ text, isFree: false })),
  ];
}

function protectedWords(text: string): string {
  const [label = ""] = LEADING_LABEL.exec(text) ?? [];
  // Who decided is protected, whatever the field is called.
  const words = wordsOf(text.slice(label && namesDeciders(label) ? label.length : 0).replace(STATUS_TAG, " "));
  return isPlaceholder(words) || (label && isPlaceholder(wordsOf(text.slice(label.length)))) ? "" : words;
}

/** The number may follow a marker: `[Superseded] D-001 Cache`. */
function withoutNumber(title: string): string {
  const [marker = ""] = title.search(MARKER) === 0 ? (title.match(MARKER) ?? []) : [];
  return `${marker && `${marker} `}${title
    .slice(marker.length)
    .replace(/^[\s:—–-]+(?=\D)/, "")
    .replace(ENTRY_NUMBER, "")}`;
}

/** `isTitle`: the block opens an entry, whose number is free. */
export function sentencesOf(block: Block, isTitle = false): Sentence[] {
  const { kind, label } = block;
  const isFreeBlock =
    label !== undefined && (isFreeLabel(label, kind === "cell") || (kind === "value" && isSiteKey(label)));
  const plain = redact(plainText({ ...block, source: redact(block.source) }));
  const text = kind === "code" ? plain : plain.replace(TICK, "");
  const rest = isTitle || label === "title" ? withoutNumber(text) : text;
  const pieces =
    kind === "code"
      ? rest.split(/(?<=\n)/).map((text) => ({ text, isFree: false }))
      : (/[:：]/.test(rest) ? rest.split(FIELD_START) : [rest]).flatMap(splitField);

  let line = block.line + Number(kind === "code" && block.end - block.line >= pieces.length);
  return pieces.flatMap((piece) => {
    const first = line + Number(piece.text.startsWith("\n"));
    line += piece.text.split("\n").length - 1;
    const text = piece.text.replace(/\s+/g, " ").trim();
    return text ? { text, words: isFreeBlock || piece.isFree ? "" : protectedWords(text), line: first, block } : [];
  });
}

/** How many places a sentence is tried at. More would make a text of alike sentences take quadratic time. */
const MOST_TRIES = 50;

/** A text's words in one run, with the places where a sentence may start. Each can be claimed once. */
class WordRun {
  readonly #words: string;
  readonly #taken = new Set<number>();
  readonly #byWords: Map<string, { at: number }[]>;
  readonly #byFirstWord: Map<string, { at: number }[]>;

  constructor(sentences: string[]) {
    let length = 0;
    const starts = sentences.filter(Boolean).map((words) => ({ words, at: (length += words.length) - words.length }));
    this.#words = sentences.join("");
    starts.reverse();
    this.#byWords = groupBy(starts, ({ words }) => words);
    this.#byFirstWord = groupBy(starts, ({ words }) => words.slice(0, words.indexOf(" ")));
  }

  /** Where `words` end, if they stand at `next` or at the start of a sentence. */
  claim(words: string, next: number | undefined): number | undefined {
    const fits = (at: number): boolean => !this.#taken.has(at) && this.#words.startsWith(words, at);
    const among = (starts: { at: number }[] = []): number | undefined => {
      while (this.#taken.has(starts.at(-1)?.at ?? -1)) starts.pop();
      return starts.slice(-MOST_TRIES).findLast(({ at }) => fits(at))?.at;
    };
    const at =
      next !== undefined && fits(next)
        ? next
        : (among(this.#byWords.get(words)) ?? among(this.#byFirstWord.get(words.slice(0, words.indexOf(" ")))));
    if (at !== undefined) this.#taken.add(at);
    return at === undefined ? undefined : at + words.length;
  }
}

/** Where an old sentence may start within a new one: at its start, after who decided, and anywhere in a free field. */
function startsOf({ text, words }: Sentence, clean: (text: string) => string): string[] {
  if (!words) return wordsOf(clean(text)).split(/(?<= )/);
  const [label = ""] = LEADING_LABEL.exec(text) ?? [];
  const split = label && namesDeciders(label) ? label.length : 0;
  return [text.slice(0, split), text.slice(split)].map((piece) => wordsOf(clean(piece).replace(STATUS_TAG, " ")));
}

/** Those of the old sentences that no longer stand among the new ones. */
export function findLost(before: Sentence[], after: Sentence[]): Sentence[] {
  const missingFrom = (clean: (text: string) => string): Sentence[] => {
    const run = new WordRun(
      after.flatMap((sentence, index) => {
        const { kind, label = "" } = sentence.block;
        // `key: value` may stand for a line that said so.
        const key = kind === "value" && after[index - 1]?.block.label !== label ? wordsOf(label) : "";
        return [key, ...startsOf(sentence, clean)];
      }),
    );
    let next: number | undefined;
    // Wrapping can make or hide a sentence's start, so one that still follows the sentence before it stands too.
    return before.filter(({ words }) => words && (next = run.claim(words, next)) === undefined);
  };
  const lost = missingFrom(String);
  if (!lost.length || !after.some(({ text }) => text.search(MARKER) >= 0)) return lost;
  const withoutMarkers = new Set(missingFrom((text) => text.replace(MARKER, " ")));
  return lost.filter((sentence) => withoutMarkers.has(sentence));
}

const sentencesIn = (markdown: string): Sentence[] =>
  parseParts(markdown).flatMap(({ blocks }) => blocks.flatMap((block) => sentencesOf(block)));

/** The sentences of one piece of Markdown that no longer stand in another. Lines count from the piece's start. */
export const lostSentences = (before: string, after: string): Sentence[] =>
  before === after ? [] : findLost(sentencesIn(before), sentencesIn(after));
