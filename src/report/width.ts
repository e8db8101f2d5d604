// How many of a terminal's columns a text takes. string-width is slow outside ASCII, so it measures each character once.
import stringWidth from "string-width";

const ASCII = /^[ -~]*$/;
/** Accents, joiners, flags, skin tones and Korean letters, which make one character of several code points. */
const JOINS = /[\p{M}\p{Cf}\p{Regional_Indicator}\p{Emoji_Modifier}\u1100-\u11ff\uff9e\uff9f]/u;

const widths = new Map<string, number>();
let segmenter: Intl.Segmenter | undefined;

const charactersOf = (text: string): Iterable<string> =>
  JOINS.test(text) ? Array.from((segmenter ??= new Intl.Segmenter()).segment(text), ({ segment }) => segment) : text;

function widthOfCharacter(character: string): number {
  const width = widths.get(character) ?? stringWidth(character);
  widths.set(character, width);
  return width;
}

export function widthOf(text: string): number {
  if (ASCII.test(text)) return text.length;
  let width = 0;
  for (const character of charactersOf(text)) width += widthOfCharacter(character);
  return width;
}

/** The text, or its longest start that fits with an ellipsis. */
export function fit(text: string, columns: number): string {
  if (ASCII.test(text)) return text.length <= columns ? text : `${text.slice(0, columns - 1)}…`;
  let [width, kept] = [0, 0];
  for (const character of charactersOf(text)) {
    width += widthOfCharacter(character);
    if (width > columns) return `${text.slice(0, kept)}…`;
    if (width < columns) kept += character.length;
  }
  return text;
}
