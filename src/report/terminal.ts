export interface Terminal {
  colour: boolean;
  /** Text is wrapped only where a person reads it. */
  columns?: number;
}

export const PLAIN: Terminal = { colour: false };

export function terminalOf({ isTTY, columns }: { isTTY?: boolean; columns?: number }): Terminal {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  const isUsual = Boolean(isTTY) && !NO_COLOR && TERM !== "dumb";
  return {
    colour: FORCE_COLOR ? !/^(?:0|false)$/.test(FORCE_COLOR) : isUsual,
    columns: (isTTY && columns) || undefined,
  };
}

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, magenta: 35, cyan: 36 };
export type Style = keyof typeof CODES;

export const paint = ({ colour }: Terminal, text: string, ...styles: Style[]): string =>
  colour && text && styles.length ? `\x1b[${styles.map((style) => CODES[style]).join(";")}m${text}\x1b[0m` : text;

/** Control characters, line separators, and the marks that reverse the direction of text. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Spells each one as JSON would: an escape becomes `\u001b`. */
export const escapeUnprintable = (text: string): string =>
  text.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Users' text stays text: no control character reaches a terminal, and no `##[command]` or `::command::` a CI runner. */
export const printable = (text: string): string =>
  escapeUnprintable(text.replaceAll("\t", " "))
    .replaceAll("##[", "##\\[")
    .replace(/^(\s*):(?=:\s*[a-z].*::)/i, "$1\\:");

/** Breaks text between words, and indents the lines after the first. */
export function wrap({ columns }: Terminal, text: string, indent: number): string {
  if (!columns) return text;
  const width = Math.max(40, Math.min(columns, 110) - indent);
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.join(`\n${" ".repeat(indent)}`);
}
