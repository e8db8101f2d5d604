import type { Doc } from "../../../core/doc.ts";
import type { Rule, Violation, Wording } from "../../../core/rule.ts";
import type { Fix } from "../../../text/edits.ts";
import type { HeaderLine } from "../../../text/markdown.ts";
import { listOf, quote, sameToken, suggestToken } from "../../../text/wording.ts";
import { plan, PLAN } from "../examples.ts";
import { STATUSES, type NyiaPlan } from "../plan.ts";
import { nyiaPlan } from "../types.ts";

const SYNONYMS = {
  Done: /^(finish|complete|closed|resolved|shipped|merged|implemented|verified)/i,
  Active: /^(wip|in.progress|started|ongoing|doing)/i,
  Review: /review/i,
  Dropped: /^(cancel|abandon|reject|obsolete|won.?t)/i,
  Blocked: /^(on.hold|paused|waiting|stuck)/i,
  Ready: /^(approved|planned|to.?do)/i,
};

function putOnLineTwo({ model }: Doc<NyiaPlan>, { line, value }: HeaderLine): Fix | undefined {
  const token = sameToken(value, STATUSES);
  const titleLine = model.lines.findIndex(Boolean) + 1;
  if (!token || titleLine >= line || (line !== 2 && !model.lines[titleLine - 1]?.startsWith("# "))) return undefined;
  const insert = [`Status: ${token}`];
  const isOnlyPushedDown = model.lines.slice(titleLine, line - 1).every((text) => !text);
  const edits = isOnlyPushedDown
    ? [{ line: titleLine + 1, remove: line - titleLine, insert }]
    : [
        { line: titleLine + 1, remove: 0, insert },
        { line, remove: 1, insert: [] },
      ];
  if (titleLine > 1) edits.unshift({ line: 1, remove: titleLine - 1, insert: [] });
  return { does: `writes "Status: ${token}" on line 2`, edits };
}

/** Each way in which the line is wrong is its own violation, so that fixing one of an old plan's is never blocked. */
function lineViolations(doc: Doc<NyiaPlan>, statusLine: HeaderLine): Violation[] {
  const { line, label, value } = statusLine;
  const { lines } = doc.model;
  const problems: [key: string, message: string, help: string][] = [];
  const isValid = STATUSES.includes(value);
  if (!isValid)
    problems.push([
      `value ${value}`,
      value ? `${quote(value)} is not a Status.` : "The Status is empty.",
      suggestToken("Status", value, STATUSES, SYNONYMS),
    ]);
  const written = lines[line - 1]?.slice(0, value ? -value.length : undefined) ?? "";
  if (label !== "Status:" || (value && written !== "Status: ")) {
    problems.push([
      `label ${written}`,
      `The line starts with ${quote(written)}, not "Status: ".`,
      'Write it plain, with one space: "Status: Active".',
    ]);
  }
  if (line !== 2) {
    const isPrettier = line === 3 && !lines[1];
    const help = isPrettier
      ? "Remove the blank line under the title. Prettier adds one: list the plan stores in .prettierignore."
      : 'Put it right under the "# Plan:" title, which is line 1.';
    problems.push(["position", `The Status is on line ${line}; Nyia reads it from line 2.`, help]);
  }
  const fix = problems.length ? putOnLineTwo(doc, statusLine) : undefined;
  const words = (keys: string[]): Wording => {
    const own = problems.filter(([key]) => keys.includes(key));
    return { message: own.map(([, message]) => message).join(" "), help: own.map(([, , help]) => help).join(" ") };
  };
  return problems.map(([key]) => ({
    line,
    key,
    ...words([key]),
    fix,
    blocksAgentWrite: key.startsWith("value"),
    group: { cause: "line", item: key, words },
  }));
}

export const statusLine: Rule<NyiaPlan> = {
  id: "status-line",
  severity: "error",
  types: [nyiaPlan],
  docs: {
    summary: `Line 2 of a Nyia plan is \`Status:\` and one of ${listOf(STATUSES, "or")}.`,
    why: "The inventory and the board are generated from that line. An invented or misplaced Status files the plan in the wrong place.",
    wayOut:
      "Use a token of the enum, and put remarks on another line. `plangate fix` corrects letter case, markup and position.",
    departure: "A `# Meta-Plan:` may have no Status, since Nyia's own template for one has none.",
    example: { bad: { [PLAN]: plan("Finished") }, good: { [PLAN]: plan("Done") } },
  },

  inspect(doc) {
    const { statusLine, statusLines, isMeta, lines } = doc.model;
    if (!statusLine) {
      const help = `Make line 2 "Status: " and one of ${listOf(STATUSES, "or")}.`;
      return isMeta
        ? []
        : [
            {
              line: Math.min(2, lines.length || 1),
              key: "missing",
              message: "The plan has no Status on line 2.",
              help,
            },
          ];
    }
    const seconds = statusLines.filter((other) => other !== statusLine && other.label === "Status:");
    return lineViolations(doc, statusLine).concat(
      seconds.map(({ line }) => ({
        line,
        key: "second",
        message: `The plan states its Status twice: here and on line ${statusLine.line}.`,
        help: "Keep one, on line 2.",
      })),
    );
  },
};
