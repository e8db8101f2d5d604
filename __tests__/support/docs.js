import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT } from "./repo.js";

export const readPage = (page) => readFileSync(join(PROJECT, page), "utf8");

/** The fenced blocks of a page, or of one of its sections. */
export function codeBlocks(page, { language = "\\w+", heading } = {}) {
  const text = readPage(page);
  const section = heading ? text.split(/^##+ /m).find((part) => part.startsWith(`${heading}\n`)) : text;
  const blocks = [...section.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);
  if (!blocks.length) throw new Error(`${page} has no such code block.`);
  return blocks;
}
