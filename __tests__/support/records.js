// Decision logs in a team's own layout.
export const PATH = "DECISIONS.md";
export const TOP = "# Decisions\n\nThis log is append-only.\n\n";
export const TABLE_TOP = `${TOP}| # | Topic | Choice | Status |\n| --- | --- | --- | --- |\n`;
/** What `fix` puts before a new wording, on the day of `memory.js`. */
export const NOTE = "_New wording of 2026-06-07._";

const road = (n) => `Take road ${n} there.`;

/** Six lines. */
export const section = (n, text = road(n)) => `## D-00${n} Choice ${n}\n\nStatus: accepted\n\n${text}\n\n`;
export const row = (n, text = road(n)) => `| D00${n} | Topic ${n} | ${text} | active |\n`;
export const bullet = (n, text = road(n)) => `- 2026-03-0${n}: ${text}\n`;

export const LAYOUTS = {
  sections: { top: TOP, entry: section },
  "plain sections": { top: TOP, entry: (n, text = road(n)) => `## Way ${n}\n\n${text}\n\n` },
  "sections in a group": { top: `${TOP}## Active decisions\n\n`, entry: (n, text) => `#${section(n, text)}` },
  "top-level headings": { top: TOP, entry: (n, text) => section(n, text).slice(1) },
  rows: { top: TABLE_TOP, entry: row },
  "dated items": { top: TOP, entry: bullet },
  "plain items": { top: TOP, entry: (n, text = road(n)) => `- ${text}\n` },
  "dated paragraphs": { top: TOP, entry: (n, text = road(n)) => `[2026-03-0${n}] ${text}\n\n` },
  "plain paragraphs": { top: TOP, entry: (n, text = road(n)) => `${text}\n\n` },
};
