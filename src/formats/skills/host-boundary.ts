import { memoize } from "../../collections.ts";
import { listSchema, type Option } from "../../core/config.ts";
import type { Rule, Wording } from "../../core/rule.ts";
import { findCalls, namePattern } from "../../policies/banned-commands.ts";
import { commandFrom } from "../../policies/command-patterns.ts";
import type { Markdown } from "../../text/markdown.ts";
import { listOf, quote } from "../../text/wording.ts";
import { nyiaCommand } from "./nyia-command.ts";
import { skill } from "./types.ts";

const SKILL = ".nyiakeeper/shared/skills/triage/SKILL.md";
/** `go.sh`, `tool.mjs` */
const SCRIPT = /\.(?:sh|bash|zsh|fish|ps1|bat|cmd|py|rb|[cm]?[jt]s)$/;
/** `<!-- plangate-ignore host-boundary: the reason -->`, or the same after `#` or `//` */
const IGNORE_COMMENT = /(?:<!--|#|\/\/|\/\*)\s{0,8}plangate-ignore host-boundary(?![\w-])(?::(.*))?/;

export const bannedCommands: Option<string[]> = {
  section: { key: "host-boundary", description: "What skills and prompts may not tell the assistant to run." },
  key: "commands",
  schema: listSchema('Commands that are banned besides nyia, such as "terraform apply".'),
  default: [],
};

const teamCommand = memoize(commandFrom);
const isNyia = (command: string): boolean => command.split(" ")[0] === nyiaCommand.program;

function words(commands: string[]): Wording {
  const names = [...new Set(commands)];
  const sends = `This sends the assistant to ${listOf(names.map(quote))}`;
  return names.every(isNyia)
    ? {
        message: `${sends}, but nyia is not in its container.`,
        help: "Have it read the files: a plan's Status is line 2 of its plan.md, and its decisions are in decisions.md.",
      }
    : {
        message: `${sends}, which it may not run in this repository.`,
        help: "Take the step out, or have the assistant leave it to a person. host-boundary.commands in .plangate.yml lists what the team has banned.",
      };
}

/** By line: true where a comment excuses it, false where one would if it gave a reason. */
function ignoredLines({ lines, fences }: Markdown): Map<number, boolean> {
  const ignored = new Map<number, boolean>();
  const fenceEnds = new Map(fences.map(({ start, end }) => [start, end]));
  lines.forEach((text, index) => {
    const comment = text.includes("plangate-ignore") ? IGNORE_COMMENT.exec(text) : null;
    if (!comment) return;
    const hasReason = /[\p{L}\p{N}]/u.test(comment[1]?.split(/-->|\*\//)[0] ?? "");
    // A reason may itself name the command.
    if (!text.slice(0, comment.index).trim() && !/-->\s*\S/.test(text)) ignored.set(index + 1, true);
    // Formatters put a blank line after a comment.
    const next = lines[index + 1] === "" ? index + 2 : index + 1;
    for (let at = next; at <= (fenceEnds.get(next) ?? next); at++)
      ignored.set(at + 1, hasReason || ignored.get(at + 1) === true);
  });
  return ignored;
}

export const hostBoundary: Rule<Markdown> = {
  id: "host-boundary",
  severity: "error",
  types: [skill],
  docs: {
    summary:
      "A skill or prompt does not send the assistant to the host's `nyia` command, or to one that the team has banned.",
    why: '`nyia` is never installed in the container, so the assistant fails there, or improvises. `/nyia-skill`, `nyia-claude`, "Nyia Keeper", a bare mention and a direct prohibition all pass. `host-boundary.commands` in the configuration bans more commands, which are read in the same way.',
    wayOut:
      "Have the assistant read the plan files. For a line that is meant for a person on the host, put `<!-- plangate-ignore host-boundary: the reason -->` above it, or above its fenced block. Without a reason the comment excuses nothing.",
    departure:
      'The contract names the phrase "run nyia". plangate also reports execute, invoke and call, and a lower-case `nyia` with a subcommand or an option, in code or in prose, which is how skills usually say it. In prose it passes as a noun or a subject: "your nyia config", "nyia plans are folders".',
    example: {
      bad: { [SKILL]: "Refresh the board with `nyia todo --write`.\n" },
      good: { [SKILL]: "Read line 2 of each plan.md to see the board.\n" },
    },
  },

  inspect(doc, { config }) {
    const own = config.option(bannedCommands).filter((command) => command.trim());
    const commands = [nyiaCommand, ...own.map(teamCommand)].filter(
      ({ program }) => doc.text.search(namePattern(program)) >= 0,
    );
    if (!commands.length) return [];
    const ignored = ignoredLines(doc.model);
    const isScript = SCRIPT.test(doc.path) || doc.text.startsWith("#!");
    const excuse = "plangate-ignore host-boundary: the reason";
    const comment = isScript ? `a comment that says "${excuse}"` : `"<!-- ${excuse} -->"`;
    return findCalls(doc.model, isScript, commands)
      .filter(({ line, lastLine }) => !ignored.get(line) && !ignored.get(lastLine))
      .map(({ line, lastLine, command }) => ({
        line,
        key: command,
        ...words([command]),
        group: { cause: `line ${lastLine}`, item: command, words },
        exception: ignored.has(line)
          ? `The comment above gives no reason, so it excuses nothing: write "${excuse}".`
          : `If this is for a person on the host, put ${comment} above it.`,
        excerpt: doc.model.lines
          .slice(line - 1, lastLine)
          .map((text, index) => ({ line: line + index, sign: "|", text })),
        blocksAgentWrite: true,
      }));
  },
};
