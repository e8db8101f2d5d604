// A text that was not UTF-8 is read with U+FFFD for each byte that made no sense, and then compared word by word.

const UNKNOWN = "\ufffd";

export const hasUnknownBytes = (text: string): boolean => text.includes(UNKNOWN);

const wordsOf = (text: string): string[] => text.split(/[ \t\n]+/).filter(Boolean);

/** Up to its first letter beyond ASCII, since in some encodings the bytes after that one look like ASCII too. */
const knownStart = (word: string): string => word.replace(/[^\0-\x7f].*/s, "");

/** The same for a text in any encoding: "## Café au lait" → "## Caf au lait". */
export const asciiOutline = (text: string): string => wordsOf(text).map(knownStart).filter(Boolean).join(" ");

/** Whether `now` is `old` saved again: its readable words are there, and in place of each other word one like it. */
export function isResaveOf(old: string, now: string): boolean {
  const [before, after] = [wordsOf(old), wordsOf(now)];
  let next = 0;
  for (const [index, word] of before.entries()) {
    const candidate = after[next];
    if (!hasUnknownBytes(word)) {
      if (candidate !== word) return false;
      next++;
    } else if (knownStart(word)) {
      if (!candidate?.startsWith(knownStart(word))) return false;
      next++;
    } else if (candidate !== undefined && candidate !== before[index + 1]) {
      // Otherwise it was a stray byte, and is gone.
      next++;
    }
  }
  return next === after.length;
}
