import { fails, tally, type Report } from "../checker/check.ts";
import { groupBy } from "../collections.ts";
import { errorsFirst, type Finding } from "../core/finding.ts";
import { count } from "../text/wording.ts";
import { mapCommands, spell, type Spelling } from "./commands.ts";
import { paint, printable, wrap, type Style, type Terminal } from "./terminal.ts";

const MOST_SHOWN = 50;
const SIGN_STYLES = { "-": ["red"], "+": ["green"], "|": [] } satisfies Record<string, Style[]>;

/** The commands that go with one run, each with that run's arguments, and starting with `plangate`. */
export interface Commands {
  /** What fixes this kind of check, or one file of it; none where there is no such command. */
  fixCommand?: string | ((path: string) => string);
  /** What lists every finding; none where there is no such command. */
  listCommand?: string;
  spelling?: Spelling;
}

export interface TextOptions extends Commands {
  terminal: Terminal;
  /** Turns a path from the root into one that an editor can open from here. */
  locate?: (path: string) => string;
  strict?: boolean;
  /** What a failure stops, such as "commit". */
  blocks?: string;
  /** For files judged as they stand: ends with a count per rule, and speaks even when all is well. */
  survey?: boolean;
}

/** Stands for a space at which no line may break. Printable text has none of its own. */
const GLUE = "\0";

/** Advice, with its commands spelt for the reader and each kept on one line, to be copied. */
export function renderHint(words: string, { terminal, spelling }: TextOptions, indent = 0, quoted?: string[]): string {
  const glued = mapCommands(printable(words), (command) => spell(command, spelling).replaceAll(" ", GLUE), quoted);
  return wrap(terminal, glued, indent).replaceAll(GLUE, " ");
}

export function renderFinding(finding: Finding, options: TextOptions): string {
  const { terminal, locate, fixCommand } = options;
  const { severity, rule, path, line, excerpt, waiver, commit, fixDoes } = finding;
  const text = (words: string, indent: number): string => wrap(terminal, printable(words), indent);
  const fix = typeof fixCommand === "function" ? fixCommand(path) : fixCommand;
  const usersLines = excerpt.map(({ text }) => text);
  const width = Math.max(4, ...excerpt.map(({ line }) => String(line).length));
  const lines = [
    `${paint(terminal, `${severity}[${rule}]`, "bold", severity === "error" ? "red" : "yellow")} ${paint(terminal, `${printable(locate?.(path) ?? path)}:${line}`, "bold")}`,
    commit &&
      `  ${paint(terminal, commit.id.slice(0, 10), "yellow")} ${printable(commit.author)}, ${commit.date.slice(0, 10)}`,
    `  ${text(finding.message, 2)}`,
    ...excerpt.map(
      ({ line, sign, text }) =>
        `  ${paint(terminal, String(line).padStart(width), "dim")} ${paint(terminal, `${sign} ${printable(text)}`, ...SIGN_STYLES[sign])}`,
    ),
    waiver
      ? `  ${paint(terminal, "waived", "cyan")} ${text(`by ${waiver.by}${waiver.reason ? `: ${waiver.reason}` : "."}`, 9)}`
      : `  ${paint(terminal, "help:", "cyan")} ${renderHint(finding.help, options, 8, usersLines)}`,
    fixDoes && fix && `        ${renderHint(`\`${fix}\` ${fixDoes}.`, options, 8)}`,
  ];
  return `${lines.filter(Boolean).join("\n")}\n\n`;
}

/** Errors are the last to be cut. */
export function renderFindings(findings: Finding[], options: TextOptions): string {
  const shown = new Set(errorsFirst(findings).slice(0, MOST_SHOWN));
  const rest = findings.length - shown.size;
  const text = findings.filter((finding) => shown.has(finding)).map((finding) => renderFinding(finding, options));
  const where = options.listCommand ? ` \`${options.listCommand}\` lists every finding.` : "";
  return text.join("") + (rest ? `${renderHint(`… and ${rest} more.${where}`, options)}\n\n` : "");
}

function countPerRule(findings: Finding[]): string {
  const counts = [...groupBy(findings, ({ rule }) => rule)].sort(([, a], [, b]) => b.length - a.length);
  return counts.map(([rule, { length }]) => `${String(length).padStart(6)}  ${rule}\n`).join("");
}

export function renderSummary(report: Report, { terminal, strict, blocks, survey }: TextOptions): string {
  const { errors, warnings } = tally(report);
  const counts =
    [errors && count(errors, "error"), warnings && count(warnings, "warning")].filter(Boolean).join(", ") ||
    "No findings";
  const failed = fails(report, strict);
  const summary = `${counts}${survey ? ` in ${count(report.files, "file")}` : ""}${failed && blocks ? `: ${blocks} blocked` : ""}.`;
  const old = report.preexisting
    ? ` ${count(report.preexisting, "older finding")} in these files ${report.preexisting > 1 ? "block" : "blocks"} nothing.`
    : "";
  return `${paint(terminal, summary, "bold", failed ? "red" : warnings ? "yellow" : "green")}${paint(terminal, old, "dim")}\n`;
}

export function renderText(report: Report, options: TextOptions): string {
  if (!report.findings.length && !options.survey) return "";
  return (
    renderFindings(report.findings, options) +
    renderSummary(report, options) +
    (options.survey ? countPerRule(report.findings) : "")
  );
}
