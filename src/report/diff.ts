import { structuredPatch } from "diff";
import { MOST_DIFFERENCES } from "../fix/carry.ts";
import { toLf } from "../text/line-endings.ts";
import { redact } from "../text/secrets.ts";
import { paint, printable, type Terminal } from "./terminal.ts";

/** For reading, not for `git apply`: secrets are taken out. */
export function renderDiff(terminal: Terminal, label: string, from: string, to: string): string {
  const title = paint(terminal, `--- ${printable(label)}\n+++ ${printable(label)}`, "bold");
  const [before = "", after = ""] = [from, to].map(toLf);
  const endings = from.includes("\r\n") && !to.includes("\r\n") ? ["(every CRLF becomes LF)"] : [];
  const hunks = structuredPatch("", "", before, after, "", "", { maxEditLength: MOST_DIFFERENCES, context: 3 })?.hunks;
  const lines = hunks?.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    paint(terminal, `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`, "cyan"),
    ...lines.map((line) => {
      const text = line.charAt(0) + printable(redact(line.slice(1)));
      return line.startsWith(" ") ? text : paint(terminal, text, line.startsWith("+") ? "green" : "red");
    }),
  ]);
  return `${[title, ...endings, ...(lines ?? ["(too many changes to show)"])].join("\n")}\n\n`;
}
