import { applyEdits, type Edit } from "../text/edits.ts";
import { rawLines } from "../text/markdown.ts";
import type { Write } from "./tools.ts";

interface Hunk {
  /** The text after `@@`: a line above the change. */
  anchor: string;
  old: string[];
  replacement: string[];
  atEnd: boolean;
}

const plain = (line: string): string =>
  line
    .trim()
    .replace(/[‐-―−]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s/g, " ");
/** Codex tries an exact match first, and then ever looser ones. */
const READINGS = [(line: string) => line, (line: string) => line.trimEnd(), plain];

function locate(lines: string[], wanted: string[], from: number, atEnd = false): number {
  for (const read of READINGS) {
    const pattern = wanted.map(read);
    for (
      let at = atEnd ? Math.max(from, lines.length - wanted.length) : from;
      at + wanted.length <= lines.length;
      at++
    ) {
      if (pattern.every((line, offset) => line === read(lines[at + offset] ?? ""))) return at;
    }
  }
  return -1;
}

function parseHunks(body: string[]): Hunk[] {
  const hunks: Hunk[] = [];
  let hunk: Hunk | undefined;
  for (const line of body) {
    const isHeader = line.startsWith("@@");
    if (isHeader || !hunk)
      hunks.push((hunk = { anchor: isHeader ? line.slice(3) : "", old: [], replacement: [], atEnd: false }));
    if (line.startsWith("*** End of File")) hunk.atEnd = true;
    if (isHeader || line.startsWith("***")) continue;
    if (!line.startsWith("+")) hunk.old.push(line.slice(1));
    if (!line.startsWith("-")) hunk.replacement.push(line.slice(1));
  }
  return hunks;
}

function applyHunks(text: string, hunks: Hunk[]): string | undefined {
  const lines = rawLines(text);
  const edits: Edit[] = [];
  let from = 0;
  for (const { anchor, old, replacement, atEnd } of hunks) {
    if (anchor) from = locate(lines, [anchor], from) + 1;
    if (anchor && !from) return undefined;
    let at = old.length ? locate(lines, old, from, atEnd) : lines.length;
    // A blank line at a hunk's end may stand for the file's final newline.
    if (at < 0 && old.at(-1) === "") {
      old.pop();
      if (replacement.at(-1) === "") replacement.pop();
      at = locate(lines, old, from, atEnd);
    }
    if (at < 0) return undefined;
    edits.push({ line: at + 1, remove: old.length, insert: replacement });
    if (old.length) from = at + old.length;
  }
  return applyEdits(text, edits);
}

/** The writes of an `apply_patch` envelope, which Codex, Copilot and OpenCode take. */
export function parsePatch(patch: string): Write[] {
  const envelope = patch.split(/^\*\*\* End Patch/m)[0] ?? "";
  return envelope
    .split(/^\*\*\* (?=(?:Add|Update|Delete) File: )/m)
    .slice(1)
    .flatMap((section): Write[] => {
      const [header = "", ...body] = rawLines(section);
      const file = header.slice(header.indexOf(": ") + 2).trim();
      if (header.startsWith("Delete")) return [{ file, result: () => null }];
      if (header.startsWith("Add")) return [{ file, result: () => body.map((line) => `${line.slice(1)}\n`).join("") }];
      const destination = /^\*\*\* Move to: (.+)/.exec(body[0] ?? "")?.[1]?.trim();
      const result: Write["result"] = (read) => {
        const text = read(file);
        return text === null ? undefined : applyHunks(text, parseHunks(body.slice(destination ? 1 : 0)));
      };
      return destination
        ? [
            { file: destination, result },
            { file, result: () => null },
          ]
        : [{ file, result }];
    });
}
