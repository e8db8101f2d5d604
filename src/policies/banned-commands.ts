import { maskCodeSpans, type Markdown } from "../text/markdown.ts";

export interface HostCall {
  /** Where the phrase starts, and where it ends: it may wrap. */
  line: number;
  lastLine: number;
  /** Such as `nyia todo --write`. */
  command: string;
}

const SUBCOMMANDS =
  "config|exclusions?|profile|git-history|plans?|todo|update|list|status|clean|completions?|rollback|logo|help";
const WITH_SUBCOMMANDS = /^(?:config|exclusions?|profile|git-history|plans?)$/;
const REACH = 160;

/** The word itself, or the end of a path to it: not `/nyia`, `nyia-claude`, `.nyiakeeper`, `nyia.conf` or "Nyia Keeper". */
const NAME = /(?<![a-z\d.$@-]|[a-z\d]_|(?:^|[\s`"'(*])\/)nyia(?![a-z\d/=-]|_[a-z\d]|[.'’][a-z]|\(|[\s*_]{1,8}keeper)/gi;
const ARGUMENTS = new RegExp(
  String.raw`^[*_]{0,2}(?:[ \t]+--?[a-z-]+){0,3}(?:[ \t]+|[ \t]*\\?\n[ \t>]*)(${SUBCOMMANDS})(?![\w-])(?: ([a-z][a-z-]*))?((?: --?[a-z][\w-]*)*)`,
  "i",
);

// The patterns below read the text before the name backwards, as look-behinds, so each is tried at one place only.
const GAP = String.raw`[\s*_\x60"'“‘>#:$[]{1,40}`;
const PATH = String.raw`(?:[\w.~$/{}-]{0,60}/)?`;
const VERB = "(?:re-?)?(?:run|execute|invoke|call)";
const GERUND = "(?:re-?)?(?:running|executing|invoking|calling)";
const ANY_VERB = `(?:${VERB}|${GERUND}|use|using)`;
const behind = (pattern: string): RegExp => new RegExp(String.raw`(?<=(?<![a-z\d])(${pattern})${PATH})`, "iy");

const AFTER_VERB = behind(VERB + GAP);
const AFTER_LOOSE_VERB = behind(`(?:${VERB}|${GERUND})${GAP}(?:(?:the|a)${GAP})?(?:(?:host|command)${GAP})?`);
const NEGATION = String.raw`(?:never|(?<!why |if |or )not|cannot|(?:do|does|ca|must|should|wo)n['’]t|dont|no need to|avoid|instead of|rather than)`;
const SPACE = String.raw`[\s*_>#]{1,20}`;
const HEDGE = `(?:(?:ever|even|directly|manually|try to|attempt to|need to|have to|allowed to|able to)${SPACE}){0,2}`;
const VERBS = `(?:${ANY_VERB}(?:(?:,? or |, |/)${ANY_VERB}){0,3}${GAP}(?:(?:the|any)${GAP})?(?:host${GAP})?(?:commands?${GAP})?)`;
const EARLIER_ITEMS = String.raw`(?:nyia[\w -]{0,40}\x60?(?:,?\s(?:or|nor)(?:\s{1,8}${VERB})?|,| ?/)\s{0,8}\x60?){0,6}`;
const AFTER_PROHIBITION = behind(`${NEGATION}(?:${SPACE}${HEDGE}${VERBS}|${GAP})${EARLIER_ITEMS}`);
const FORBIDS_LIST = new RegExp(
  String.raw`(?:^|[.!] )[\s*_>#]{0,8}(?:(?:you )?(?:must|should|may) [*_]{0,2}(?:never|not)|never|do [*_]{0,2}not|don['’]t)${SPACE}${HEDGE}${ANY_VERB}(?: any of)?(?: these| the following)?(?: host)?(?: commands)?[*_:]{0,3}$`,
  "i",
);
const LIST_KINDS = [/^\s*[-*+] /, /^\s*\d+[.)] /];
const LONGEST_LIST = 30;
const PROHIBITED_AFTERWARDS =
  /^[\w -]{0,40}`?\s(?:must|should|can|may) ?(?:never|not) be (?:run|executed|invoked|called|used)/i;

const AFTER_SHELL_SYNTAX = /(?:^\s*[$!%] ?|&& |\$\(|!\{|<code>|Bash\(|sudo )[\w.~/-]*$/;
const AT_LINE_START = /^[\s>]*(?:(?:[-*+]|\d+[.)]) (?:\[.\] )?)?(?:[\w.~/-]*\/)?$|= ?["']$/;
const READS_AS_SENTENCE = /^(?: [a-z]+){3}[ ,.]|^(?: [a-z]+){1,2}[.,;]|^ (?:is|are|was|were|has|have|live|lives)\b/;

function matchBehind(pattern: RegExp, text: string): string | undefined {
  pattern.lastIndex = text.length;
  return pattern.exec(text)?.[1];
}

/** The text before a place, as far back as a sentence that wraps could reach. */
function leadUp(text: string, at: number, isProse: boolean): string {
  const lead = text.slice(Math.max(0, at - REACH), at);
  const paragraph = lead.slice(lead.lastIndexOf("\n\n") + 1);
  const lastBreak = paragraph.lastIndexOf("\n");
  const isUnderHeading = isProse && /(?:^|\n)#{1,6} [^\n]*$/.test(paragraph.slice(0, Math.max(0, lastBreak)));
  return isUnderHeading ? paragraph.slice(lastBreak) : paragraph;
}

/** Whether the call opens an item of a list under a line such as "Never run:". */
function isInForbiddenList(lines: string[], line: number, onItsLine: string): boolean {
  const item = LIST_KINDS.find((kind) => kind.test(onItsLine));
  if (!item || /[a-z]/i.test(onItsLine)) return false;
  const above = lines.slice(Math.max(0, line - LONGEST_LIST), line);
  return FORBIDS_LIST.test(above.findLast((text) => text && !item.test(text))?.slice(-REACH) ?? "");
}

/** Finds where a text sends its reader to the host's `nyia` command. A script is code from end to end. */
export function findHostCalls({ lines, prose }: Markdown, isScript: boolean): HostCall[] {
  const text = lines.join("\n");
  const masked = maskCodeSpans(
    lines.map((line, index) => (prose[index] === line ? line : " ".repeat(line.length))).join("\n"),
  );
  const calls: HostCall[] = [];
  let line = 1;
  let lineStart = 0;

  for (const { index: at, 0: name } of text.matchAll(NAME)) {
    for (let length; (length = lines[line - 1]?.length ?? Infinity), at > lineStart + length; line++)
      lineStart += length + 1;
    const isFenced = masked[at] === " ";
    const lead = leadUp(text, at, !isScript && !isFenced);
    const rest = text.slice(at + name.length, at + REACH);
    const [written = "", subcommand, word = "", flags = ""] = ARGUMENTS.exec(rest) ?? [];
    const onItsLine = lead.slice(lead.lastIndexOf("\n") + 1);

    const verb =
      matchBehind(AFTER_VERB, lead) ??
      ((subcommand ?? /^[`*]* (?:command|CLI|binary)/.test(rest)) ? matchBehind(AFTER_LOOSE_VERB, lead) : undefined);
    const isCommandLine = (): boolean =>
      AFTER_SHELL_SYNTAX.test(onItsLine) ||
      (AT_LINE_START.test(onItsLine) &&
        !READS_AS_SENTENCE.test(rest.slice(rest.indexOf(subcommand ?? "") + (subcommand?.length ?? 0))));
    const isInline = masked[at] === "`" && masked[at + name.length + written.trimEnd().length - 1] === "`";
    const isWrapped = /^[ \t]*\n/.test(rest);
    const isCode =
      name === "nyia" &&
      subcommand !== undefined &&
      (isInline || (!isWrapped && (isScript || isFenced || isCommandLine())));
    if ((verb === undefined && !isCode) || matchBehind(AFTER_PROHIBITION, lead) || PROHIBITED_AFTERWARDS.test(rest))
      continue;
    if (isInForbiddenList(lines, line, onItsLine)) continue;

    const sub = subcommand?.toLowerCase() ?? "";
    const command = ["nyia", sub, WITH_SUBCOMMANDS.test(sub) ? word : "", flags.trim()].filter(Boolean).join(" ");
    calls.push({ line: verb?.includes("\n") ? line - 1 : line, lastLine: line, command });
  }
  return calls;
}
