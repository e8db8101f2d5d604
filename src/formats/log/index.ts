// Decision logs in a team's own layout.
import { pathsOption } from "../../core/config.ts";
import type { Change } from "../../core/doc.ts";
import type { FileType, Format } from "../../core/format.ts";
import { hasPathOf } from "../../core/paths.ts";
import type { Violation } from "../../core/rule.ts";
import { titleOfUnit } from "../../policies/surviving-words/describe.ts";
import { annotatedLog } from "../../policies/surviving-words/log.ts";
import { outlineLog, type Outline } from "../../policies/surviving-words/outline.ts";
import { isSample, RecordModel } from "../../policies/surviving-words/record.ts";
import type { Fix } from "../../text/edits.ts";
import { anyCase } from "../../text/globs.ts";
import { fileName } from "../../text/paths.ts";
import { listOf } from "../../text/wording.ts";
import { declares, HEAD_LINES, isDeclared } from "./declaration.ts";

const MORE_LOGS = pathsOption(
  "logs",
  "Markdown logs to guard, whatever they are called and whether or not they say so.",
);

/** `DECISIONS.md`, `decisionLog.md`, `decisions-archive.md`, `decision_log.2025.md`, `decisions-archive-2026-03.md` */
const NAME = /^decision(?:s|s?[-_]?log)(?:[-_. ]?(?:archived?|(?:19|20)\d\d)(?:[-_. ]?(?:archived?|[hq]?\d+))*)?\.md$/i;
/** Squad merges and prunes its log by design. */
const CONSOLIDATED = /(?:^|\/)\.(?:squad|ai-team)\//;

const toOutline = (text: string): Outline => outlineLog(text, declares);
const shape = annotatedLog(toOutline);

/** Under the title, or else at the top, but below any front matter. Nothing, where that is too far down to count. */
function declareAgain(lines: string[]): Fix | undefined {
  const matterEnd = lines[0] === "---" ? lines.indexOf("---", 1) + 1 : 0;
  const first = lines.findIndex((text, index) => text && index >= matterEnd);
  const above = lines[first]?.startsWith("#") ? first + 1 : matterEnd;
  const insert = [...(above ? [""] : []), "This log is append-only.", ...(lines[above] ? [""] : [])];
  return above + 2 > HEAD_LINES
    ? undefined
    : { does: "declares it again", edits: [{ line: above + 1, remove: 0, insert }] };
}

/** Without its declaration, the next change to the log would not be judged. In a merge it may be the other side's doing. */
function undeclared({ after, parents, base }: Change<RecordModel>): Violation[] {
  const side = parents.find(Boolean);
  if (!after || after.isClaimed || !side || (base && parents.includes(undefined))) return [];
  const line = Math.max(1, side.model.lines.slice(0, HEAD_LINES).findIndex(declares) + 1);
  return [
    {
      line: Math.min(line, after.model.lines.length || 1),
      key: "declaration",
      message: `This log no longer says in its first ${HEAD_LINES} lines that it is append-only, so nothing would guard it.`,
      help: 'Put the declaration back, such as "This log is append-only." under the title.',
      exception: 'To stop guarding the log, list it under "ignore" in .plangate.yml, and commit that first.',
      excerpt: side.slice(line, line).map((text) => ({ line, sign: "-", text })),
      fix: declareAgain(after.model.lines),
      blocksAgentWrite: true,
    },
  ];
}

const decisionLog: FileType<RecordModel> = {
  format: "log",
  name: "decision log",
  paths: {
    globs: ["decisions*.md", "decision*log*.md"].map((name) => `**/${anyCase(name)}`),
    option: MORE_LOGS,
    accepts: (path, config) =>
      (config.option(MORE_LOGS).matches(path)
        ? !/\.(?!md$|markdown$|mdx$|txt$)\w+$/i.test(path)
        : NAME.test(fileName(path)) && !isSample(path)) &&
      // A log with a grammar has its own type.
      !config.types.some((other) => other !== decisionLog && other.log && hasPathOf(path, other, config)),
  },
  claims: (log) => log.config.option(MORE_LOGS).matches(log.path) || isDeclared(log),
  parse: (text) => new RecordModel(text, toOutline),
  identity: { ids: ({ model }) => model.outline().entries.map(titleOfUnit) },
  log: { ...shape, findRewrites: (change, context) => [...undeclared(change), ...shape.findRewrites(change, context)] },
  severityAt: (path) => (CONSOLIDATED.test(path) ? "warning" : undefined),
  advise(logs) {
    const named = (isGuarded: boolean): string[] =>
      logs.filter(({ isClaimed }) => isClaimed === isGuarded).map(({ path }) => path);
    const [guarded, free] = [named(true), named(false)];
    const are = ({ length }: string[]): string => (length > 1 ? "are" : "is");
    return [
      guarded.length ? `${listOf(guarded)} ${are(guarded)} guarded.` : [],
      free.length
        ? `${listOf(free)} ${are(free)} not guarded. To guard a log, commit this line under its title: This log is append-only.`
        : [],
    ].flat();
  },
};

const PATH = "DECISIONS.md";
const LOG = "# Decisions\n\nThis log is append-only.\n\n## D-001 Cache\n\nUse Redis, because we already run it.\n";

export const log: Format = {
  types: [decisionLog],
  rules: [],
  sharedRules: {
    "decisions-append-only": {
      example: {
        committed: { [PATH]: LOG },
        bad: { [PATH]: LOG.replace("Redis", "Memcached") },
        good: { [PATH]: `${LOG}\n## D-002 Cache\n\nUse Memcached. This supersedes D-001.\n` },
      },
    },
    "decisions-deleted": {
      example: {
        committed: { [PATH]: LOG },
        bad: { [PATH]: null },
        good: { [PATH]: null, "docs/decisions-2026.md": LOG },
      },
    },
  },
};
