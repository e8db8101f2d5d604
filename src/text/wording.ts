import { closest, distance } from "fastest-levenshtein";
import { redact } from "./secrets.ts";

const QUOTE_LIMIT = 80;

/** Cuts long text. Secrets go first: half a token is no longer recognised as one. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const safe = redact(text);
  return safe.length <= limit ? safe : `${safe.slice(0, limit).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Characters that look like a space or like nothing are spelt out, since they are often the violation. */
export const spellOut = (text: string): string =>
  text.replace(
    /[\u00a0\u200b\u202f\ufeff]/g,
    (char) => `<U+${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}>`,
  );

export const quote = (text: string): string => `"${spellOut(clip(redact(text), QUOTE_LIMIT))}"`;

const LIST_LIMIT = 12;

export function listOf(items: readonly string[], conjunction = "and"): string {
  if (items.length > LIST_LIMIT)
    return `${items.slice(0, LIST_LIMIT - 1).join(", ")} ${conjunction} ${items.length - LIST_LIMIT + 1} more`;
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1) ?? ""}`;
}

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

export function nearest(word: string, known: readonly string[]): string | undefined {
  if (!known.length || word.length > QUOTE_LIMIT) return undefined;
  const lower = known.map((name) => name.toLowerCase());
  const given = word.toLowerCase();
  const best = closest(given, lower);
  const isClose = distance(given, best) <= Math.max(1, Math.floor(best.length / 3));
  return known[
    isClose
      ? lower.indexOf(best)
      : lower.findIndex((name) => given.length > 2 && (name.includes(given) || given.includes(name)))
  ];
}

export function didYouMean(word: string, known: readonly string[]): string {
  const match = nearest(word, known);
  const choices = known.length > LIST_LIMIT ? "`plangate explain` lists the rules." : `Use ${listOf(known, "or")}.`;
  return match ? `Did you mean ${quote(match)}? ${choices}` : choices;
}

/** The allowed value that `value` is, but for its letter case or its markup. */
export function sameToken(value: string, allowed: readonly string[]): string | undefined {
  const bare = value.replace(/^[*_`"'\u200b]{1,4}|[*_`"'.\u200b]{1,4}$/g, "").toLowerCase();
  return allowed.find((token) => token.toLowerCase() === bare);
}

/** What to write in place of a value outside its set. `synonyms` are guesses, so they are offered and never applied. */
export function suggestToken(
  name: string,
  value: string,
  allowed: readonly string[],
  synonyms: Record<string, RegExp>,
): string {
  const choices = `${name} is one of ${listOf(allowed, "or")}.`;
  const same = sameToken(value, allowed);
  if (same) return `Write "${name}: ${same}". ${choices}`;
  const leading = sameToken(/[A-Za-z]+/.exec(value)?.[0] ?? "", allowed);
  if (leading) return `Write "${name}: ${leading}" and move the rest to another line. ${choices}`;
  const guess = allowed.find((token) => synonyms[token]?.test(value)) ?? nearest(value, allowed);
  return guess ? `Did you mean "${name}: ${guess}"? ${choices}` : choices;
}

/** Folds each line break, with the blanks around it, into one space. */
export const oneLine = (text: string): string =>
  text
    .split(/[\n\v\f\r\u0085\u2028\u2029]/)
    .map((line) => line.trim())
    .filter(Boolean)
    .join(" ");
