// Finds where a text tells its reader to run a command, as against where it only mentions or forbids it.
import { memoize } from "../collections.ts";
import { maskCodeSpans, type Markdown } from "../text/markdown.ts";

export interface BannedCommand {
  /** Its first word. */
  program: string;
  /** Reads the text after the program's name. Nothing, where that makes it another command, or another thing's name. */
  read(rest: string): Reading | undefined;
}

export interface Reading {
  /** What to call this use of it, such as `terraform apply`. */
  command: string;
  /** Its arguments as they are written. Empty for the name alone, which is a call only after a verb such as "run". */
  written: string;
  /** Any word would do as an argument, so only code tells a call from a sentence such as "make sure". */
  isVague?: boolean;
}

export interface Call {
  /** Where the phrase starts, and where it ends: it may wrap. */
  line: number;
  lastLine: number;
  command: string;
}

/** How much text on either side of a name is read. */
const REACH = 160;

/** `a.sh` → `a\.sh` */
export const escapeRegex = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** The word itself, or the end of a path to it: `tool` and `./bin/tool`, not `/tool`, `tool-x`, `tool.conf` or `tool()`. */
export const namePattern = memoize(
  (program: string) =>
    new RegExp(
      String.raw`(?<![a-z\d.$@-]|[a-z\d]_|(?:^|[\s\x60"'(*])/)${escapeRegex(program)}(?![a-z\d/=-]|_[a-z\d]|[.'’][a-z]|\()`,
      "gi",
    ),
);

// What comes before a name. These are read backwards, as look-behinds, so each is tried at one place only.

/** Spaces and markup between two words: `run: **tool` */
const GAP = String.raw`[\s*_\x60"'“‘>#:$[]{1,40}`;
/** The same, without quotes or code: `must **not** run` */
const SPACE = String.raw`[\s*_>#]{1,20}`;
/** `./bin/` */
const PATH = String.raw`(?:[\w.~$/{}-]{0,60}/)?`;
/** "run", "re-execute" */
const VERB = "(?:re-?)?(?:run|execute|invoke|call)";
/** "running", "re-invoking" */
const GERUND = "(?:re-?)?(?:running|executing|invoking|calling)";
/** Those, and "use" */
const ANY_VERB = `(?:${VERB}|${GERUND}|use|using)`;
const behind = (pattern: string): RegExp => new RegExp(String.raw`(?<=(?<![a-z\d])(${pattern})${PATH})`, "iy");

/** "Run tool" */
const AFTER_VERB = behind(VERB + GAP);
/** "by running the command tool list" */
const AFTER_LOOSE_VERB = behind(`(?:${VERB}|${GERUND})${GAP}(?:(?:the|a)${GAP})?(?:(?:host|command)${GAP})?`);
/** "Use the host's tool CLI" */
const AFTER_VERB_AND_ARTICLE = behind(`${ANY_VERB}${GAP}(?:(?:the|a)${GAP})?(?:(?:host(?:['’]s)?|command)${GAP})?`);
/** In plain prose these make it a noun: "your tool config", "written by tool list", "after tool update" */
const AFTER_DETERMINER = behind(
  `(?:the|an?|your|our|their|its|my|each|every|any|all|some|these|those|[a-z]+['’]s|by|of|about|after|before|during)${SPACE}`,
);

/** "never", "don't", "forbidden from"; not the "not" of "why not" or "if not" */
const NEGATION = String.raw`(?:never|(?<!why |if |or )not|cannot|(?:do|does|ca|must|should|wo)n['’]t|dont|no need to|avoid|instead of|rather than|(?:forbidden|prohibited|refrain) (?:from|to))`;
/** "ever try to " */
const HEDGE = `(?:(?:ever|even|directly|manually|try to|attempt to|need to|have to|allowed to|permitted to|able to)${SPACE}){0,2}`;
/** "run or call the host command " */
const VERBS = `(?:${ANY_VERB}(?:(?:,? or |, |/)${ANY_VERB}){0,3}${GAP}(?:(?:the|any)${GAP})?(?:host(?:['’]s)?${GAP})?(?:commands?${GAP})?)`;
/** "Forbidden commands", "Not allowed" */
const BAN_LABEL = "(?:forbidden|prohibited|banned|denied|disallowed|not allowed)(?: (?:commands?|operations|actions))?";
/** What parts the items of a prohibition: ", ", " or call ", "/" */
const SEPARATOR = String.raw`(?:,?\s(?:or|nor)(?:\s{1,8}${VERB})?|,| ?/)\s{0,8}\x60?`;

/** "Never run `a`, tool list or tool", "Do not run the tests or tool", "No tool list", "Forbidden: tool list" */
const afterProhibition = memoize((program: string) => {
  const earlierItems = String.raw`(?:(?:${escapeRegex(program)}[\w -]{0,40}|(?<=\x60)\w[^\x60\n]{0,60}\x60)${SEPARATOR}){0,6}`;
  const object = String.raw`(?:[a-z][\w -]{0,30} or \x60?)?`;
  return behind(
    String.raw`(?:${NEGATION}(?:${SPACE}${HEDGE}${VERBS}${object}|${GAP})|no \x60?|${BAN_LABEL}[*_]{0,2}:${GAP})${earlierItems}`,
  );
});

/** "You must not run these commands:", "Never run without approval:", "Don't:", "## Forbidden commands" */
const FORBIDS_LIST = new RegExp(
  String.raw`(?:^|[.!] )[\s*_>#]{0,8}(?:(?:(?:you |(?:the )?(?:agent|assistant)s? )?[*_]{0,2}(?:must|should|may) [*_]{0,2}(?:never|not)|never|do [*_]{0,2}not|don['’]t)(?:${SPACE}${HEDGE}${ANY_VERB}(?: any of)?(?: these| the following)?(?: host)?(?: commands)?(?: without [\w ]{1,40})?)?|${BAN_LABEL})[*_:]{0,3}$`,
  "i",
);
/** `- item`, `1. item` */
const LIST_KINDS = [/^\s*[-*+] /, /^\s*\d+[.)] /];
/** What may stand between an item's marker and a forbidden command: "- Run `", "- `a`, `" */
const OPENS_ITEM = new RegExp(String.raw`^[^a-z]*(?:${ANY_VERB}[^a-z]+)?(?:(?<=\x60)[^\x60]+\x60, \x60)*$`, "i");
const LONGEST_LIST = 30;

/** `$ tool`, `a && tool`, `$(./tool`, `Bash(tool` */
const AFTER_SHELL_SYNTAX = /(?:^\s*[$!%] ?|&& |\$\(|!\{|<code>|Bash\(|sudo )[\w.~/-]*$/;
/** `tool`, `- [ ] ./tool`, `command = "tool` */
const AT_LINE_START = /^[\s>]*(?:(?:[-*+]|\d+[.)]) (?:\[.\] )?)?(?:[\w.~/-]*\/)?$|= ?["']$/;
/** In code: "`tool", `a | tool`, `a; tool`, `if tool`, `MODE=1 tool` */
const AT_COMMAND_START = /(?:[`;|&(]|\b(?:if|then|do|exec|time|xargs)|\b[A-Z_]+=\S*) ?[\w.~/-]*$/;
/** "Done. tool", "## tool", "- tool" */
const AT_SENTENCE_START = /(?:^|[.!?]\s|\n *(?:[-*+]|\d+[.)]) )[\s>*_#+-]*$/;

// What comes after a name, or after its arguments.

/** "the `tool` command", "the tool CLI" */
const NAMES_A_PROGRAM = /^[`*]* (?:command|CLI|binary|tool|program|executable|utility)/;
/** "tool list must never be run", "`tool list` is not available" */
const PROHIBITED_AFTERWARDS =
  /^[\w -]{0,40}`?\s(?:must|should|can|may) ?(?:never|not) be (?:run|executed|invoked|called|used)/i;
/** "`tool list` is forbidden", "tool list is not available" */
const BANNED_AFTERWARDS =
  /^`?\s(?:is|are) (?:forbidden|prohibited|banned|unavailable|(?:not|never) (?:allowed|permitted|available))/i;
/** After a subject that opens its line: "tool plans are kept in folders", "tool list shows them." */
const READS_AS_SENTENCE = /^(?: [a-z]+){3}[ ,.]|^(?: [a-z]+){1,2}[.,;]|^ (?:is|are|was|were|has|have|live|lives)\b/;
/** Anywhere in prose: "that tool plans are", "edit tool config files", and `status:` on the next line of front matter */
const READS_AS_NOUN =
  /^(?:\s(?:is|are|was|were|has|have|lives?|files?|folders?|director(?:y|ies)|keys?|lines?|format|output)\b|:\s\S)/;

/** One place where a banned command's name stands. */
interface Place extends Reading {
  program: string;
  /** Written in the program's own letter case. */
  isExact: boolean;
  setting: "prose" | "inline code" | "code";
  /** The text before it, as far back as a sentence that wraps could reach, and the part of that on its own line. */
  lead: string;
  onItsLine: string;
  /** The text after its name, and after its arguments. */
  rest: string;
  after: string;
}

function matchBehind(pattern: RegExp, text: string): string | undefined {
  pattern.lastIndex = text.length;
  return pattern.exec(text)?.[1];
}

function leadUp(text: string, at: number, isProse: boolean): string {
  const lead = text.slice(Math.max(0, at - REACH), at);
  const paragraph = lead.slice(lead.lastIndexOf("\n\n") + 1);
  const lastBreak = paragraph.lastIndexOf("\n");
  // A heading such as "## How to run" does not run on into the line below it.
  const isUnderHeading = isProse && /(?:^|\n)#{1,6} [^\n]*$/.test(paragraph.slice(0, Math.max(0, lastBreak)));
  return isUnderHeading ? paragraph.slice(lastBreak) : paragraph;
}

/** The words that tell the reader to run it, up to its name. */
function findVerb({ lead, rest, written, isVague }: Place): string | undefined {
  if (NAMES_A_PROGRAM.test(rest)) return matchBehind(AFTER_VERB_AND_ARTICLE, lead);
  return matchBehind(AFTER_VERB, lead) ?? (written && !isVague ? matchBehind(AFTER_LOOSE_VERB, lead) : undefined);
}

/** Whether it is written as a command line, which needs no verb. */
function isCommandLine({ isExact, written, isVague, setting, lead, onItsLine, after }: Place): boolean {
  if (!isExact || !written) return false;
  // In code a line break ends the command, unless a backslash comes before it.
  const isWrapped = /^[ \t]*\n/.test(written);
  if (AFTER_SHELL_SYNTAX.test(onItsLine) && !isWrapped) return true;
  if (isVague) return setting !== "prose" && (AT_COMMAND_START.test(onItsLine) || AT_LINE_START.test(onItsLine));
  if (setting !== "prose") return setting === "inline code" || !isWrapped;

  // An option such as `--all` is in no sentence.
  if (/\s--?[a-z]/.test(written)) return true;
  if (AT_LINE_START.test(onItsLine) && !isWrapped && !READS_AS_SENTENCE.test(after)) return true;
  const isNoun = READS_AS_NOUN.test(after) || (matchBehind(AFTER_DETERMINER, lead) && !NAMES_A_PROGRAM.test(after));
  const isSubject = AT_SENTENCE_START.test(lead) && (isWrapped || READS_AS_SENTENCE.test(after));
  return !isNoun && !isSubject && written === written.toLowerCase();
}

/** Whether it opens an item of a list under a line such as "Never run:". `above` are the lines before its own. */
function isInForbiddenList({ onItsLine }: Place, above: string[]): boolean {
  const item = LIST_KINDS.find((kind) => kind.test(onItsLine));
  if (!item || !OPENS_ITEM.test(onItsLine)) return false;
  return FORBIDS_LIST.test(above.findLast((text) => text && !item.test(text))?.slice(-REACH) ?? "");
}

const isProhibited = ({ program, lead, rest, after }: Place): boolean =>
  !!matchBehind(afterProhibition(program), lead) || PROHIBITED_AFTERWARDS.test(rest) || BANNED_AFTERWARDS.test(after);

/** In order of their lines. A script is code from end to end. */
export function findCalls({ lines, prose }: Markdown, isScript: boolean, commands: BannedCommand[]): Call[] {
  const text = lines.join("\n");
  // The same text, with spaces for its fenced code and backticks for its inline code.
  const masked = maskCodeSpans(
    lines.map((line, index) => (prose[index] === line ? line : " ".repeat(line.length))).join("\n"),
  );
  const calls: Call[] = [];

  for (const banned of commands) {
    const { program } = banned;
    let line = 1;
    let lineStart = 0;
    for (const { index: at, 0: name } of text.matchAll(namePattern(program))) {
      for (let length; (length = lines[line - 1]?.length ?? Infinity), at > lineStart + length; line++)
        lineStart += length + 1;
      const end = at + name.length;
      const rest = text.slice(end, at + REACH);
      const reading = banned.read(rest);
      if (!reading) continue;

      const isCode = isScript || masked[at] === " ";
      const isInline = masked[at] === "`" && masked[end + reading.written.length - 1] === "`";
      const lead = leadUp(text, at, !isCode);
      const place: Place = {
        ...reading,
        program,
        isExact: name === program,
        setting: isInline ? "inline code" : isCode ? "code" : "prose",
        lead,
        onItsLine: lead.slice(lead.lastIndexOf("\n") + 1),
        rest,
        after: rest.slice(reading.written.length),
      };
      const verb = findVerb(place);
      if ((verb === undefined && !isCommandLine(place)) || isProhibited(place)) continue;
      if (isInForbiddenList(place, lines.slice(Math.max(0, line - LONGEST_LIST), line))) continue;
      calls.push({ line: verb?.includes("\n") ? line - 1 : line, lastLine: line, command: reading.command });
    }
  }
  return calls.sort((a, b) => a.lastLine - b.lastLine);
}
