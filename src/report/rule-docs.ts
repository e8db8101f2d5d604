import { structuredPatch } from "diff";
import { departuresOf, examplesOf, RULES, TYPES } from "../config/registry.ts";
import { appliesTo, type Files, type Rule } from "../core/rule.ts";
import { paint, wrap, type Terminal } from "./terminal.ts";

const visible = (text: string): string => text.replaceAll("\r", "␍");

/** An example as a diff: against what was committed, or else against `other` where that has the same file. */
function exampleLines(files: Files, committed: Files = {}, other: Files = {}): string[] {
  return Object.entries(files).flatMap(([path, text]) => {
    if (text === null) return `${path} (deleted)`;
    const before = committed[path];
    const { hunks } = structuredPatch("", "", visible(before ?? other[path] ?? ""), visible(text), "", "", {
      context: 2,
    });
    const lines = hunks
      .flatMap((hunk, index) => (index ? ["  …", ...hunk.lines] : hunk.lines))
      .filter((line) => !line.startsWith("\\"));
    const shown = before
      ? lines
      : lines.filter((line) => !line.startsWith("-")).map((line) => ` ${line.replace(/^[+ ]/, "")}`);
    return [path, ...shown.slice(0, 9).map((line) => `${line.charAt(0)} ${line.slice(1)}`.trimEnd())];
  });
}

function examples(rule: Rule): { title: string; lines: string[]; isDiff: boolean }[] {
  return examplesOf(rule).flatMap(({ committed, bad, good }) => [
    { title: "Bad", lines: exampleLines(bad, committed, good), isDiff: committed !== undefined },
    { title: "Good", lines: exampleLines(good, committed, bad), isDiff: committed !== undefined },
  ]);
}

/** The kinds of file that a rule judges, as `doctor` names them. Empty where that is all of them, or none. */
function filesOf(rule: Rule): string {
  const names = TYPES.filter((type) => appliesTo(rule, type)).map(({ name }) => name);
  return names.length < TYPES.length ? names.join(", ") : "";
}

const waivers = (id: string): string =>
  `To let one change through: PLANGATE_WAIVE=${id} for a commit, the trailer "Plangate-Waive: ${id} <reason>" for its push, and the label plangate-waive:${id} on a pull request.`;

export function renderRuleList(terminal: Terminal): string {
  const width = Math.max(...RULES.map(({ id }) => id.length));
  const rows = RULES.map(({ id, severity, docs }) => {
    const level = paint(terminal, severity.padEnd(7), severity === "error" ? "red" : "yellow");
    return `${paint(terminal, id.padEnd(width), "bold")}  ${level}  ${wrap(terminal, docs.summary, width + 11)}\n`;
  });
  return `${rows.join("")}\nplangate explain RULE gives a rule's reason, examples and way out.\n`;
}

export function renderRule(rule: Rule, terminal: Terminal): string {
  const { id, severity, docs } = rule;
  const section = (title: string, body: string): string => `${paint(terminal, title, "bold")}\n  ${body}`;
  const prose = (title: string, text: string): string => section(title, wrap(terminal, text, 2));
  const colour = (line: string): string =>
    /^[+-]/.test(line) ? paint(terminal, line, line.startsWith("+") ? "green" : "red") : line;
  const sections = [
    prose(`${id} (${severity})`, docs.summary),
    filesOf(rule) && prose("Files", filesOf(rule)),
    prose("Why", docs.why),
    ...examples(rule).map(({ title, lines }) => section(title, lines.map(colour).join("\n  "))),
    prose("The way out", severity === "error" ? `${docs.wayOut} ${waivers(id)}` : docs.wayOut),
    departuresOf(rule) && prose("Where plangate differs from the tool's own rules", departuresOf(rule)),
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

/** docs/rules.md */
export function renderRuleReference(): string {
  const table = RULES.map(
    ({ id, severity, docs }) => `| [\`${id}\`](#${id}) | ${severity} | ${docs.summary.replaceAll("|", "\\|")} |`,
  );
  const pages = RULES.map((rule) => {
    const { summary, why, wayOut } = rule.docs;
    const departure = departuresOf(rule);
    const shown = examples(rule).map(
      ({ title, lines, isDiff }) => `${title}:\n\n\`\`\`${isDiff ? "diff" : "text"}\n${lines.join("\n")}\n\`\`\``,
    );
    return [
      `## ${rule.id}`,
      summary,
      filesOf(rule) && `**Files:** ${filesOf(rule)}.`,
      why,
      ...shown,
      `**The way out.** ${wayOut}`,
      departure && `**Where plangate differs from the tool's own rules.** ${departure}`,
    ]
      .filter(Boolean)
      .join("\n\n");
  });
  return `<!-- Generated from the rules in src by "npm run generate". -->

# Rules

\`plangate explain RULE\` prints the same. Levels and waivers are in [Configuration](configuration.md).

A log in your own layout is judged by the first three rules, and ADRs by \`adr-frozen\` and \`adr-number\`. Most of the others are for the plans of Nyia Keeper and Pilot, two tools that run coding agents; the "contract" is the format that such a tool lays down. [What is judged](judging.md#which-files) says where each kind of file lies.

A heading or a field inside a code fence is only text. Unless a rule is about them, CRLF, a BOM, trailing spaces and a missing final newline change no verdict.

| Rule | Default | Holds that |
| --- | --- | --- |
${table.join("\n")}

${pages.join("\n\n")}
`;
}
