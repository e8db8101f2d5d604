import type { StatusWriter } from "../../core/status.ts";
import { headerLines, lineBelowTitle, parseMarkdown, type HeaderLine, type Markdown } from "../../text/markdown.ts";

export const STATUSES = ["Draft", "Ready", "Active", "Blocked", "Review", "Done", "Dropped"];

export interface NyiaPlan extends Markdown {
  isMeta: boolean;
  /** Every line above the first section that states a status, however it is dressed. */
  statusLines: HeaderLine[];
  /** The one among them that counts. */
  statusLine: HeaderLine | undefined;
  /** Set when that line is a plain `Status:` with a token of the enum. */
  status: string | undefined;
  roadmap: string | undefined;
}

export function parseNyiaPlan(text: string): NyiaPlan {
  const { lines, fences, prose } = parseMarkdown(text);
  const header = headerLines(prose);
  const statusLines = header.filter(({ name }) => name.toLowerCase() === "status");
  const statusLine =
    statusLines.find(({ line }) => line === 2) ??
    statusLines.find(({ label }) => label === "Status:") ??
    statusLines[0];
  return {
    lines,
    fences,
    prose,
    isMeta: lines[0]?.startsWith("# Meta-Plan:") ?? false,
    statusLines,
    statusLine,
    status: statusLine?.label === "Status:" && STATUSES.includes(statusLine.value) ? statusLine.value : undefined,
    roadmap: header.find(({ label }) => label === "Roadmap:")?.value,
  };
}

export const statusWriter: StatusWriter<NyiaPlan> = {
  values: () => STATUSES,
  edit: ({ statusLine, prose }, value) => ({
    line: statusLine?.line ?? lineBelowTitle(prose),
    remove: statusLine ? 1 : 0,
    insert: [`Status: ${value}`],
  }),
};
