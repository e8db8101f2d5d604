import type { BannedCommand } from "../../policies/banned-commands.ts";
import { BETWEEN_WORDS, END_OF_EMPHASIS } from "../../policies/command-patterns.ts";

const SUBCOMMANDS =
  "config|exclusions?|profile|git-history|plans?|todo|update|list|status|clean|completions?|rollback|logo|help";
/** Those that have subcommands of their own, as in `nyia plans status` */
const GROUPS = /^(?:config|exclusions?|profile|git-history|plans?)$/;
/** ` --verbose plans status --all`: up to the subcommand, then the word and the options after it */
const ARGUMENTS = new RegExp(
  String.raw`^(${END_OF_EMPHASIS}(?:[ \t]+--?[a-z-]+){0,3}${BETWEEN_WORDS}(${SUBCOMMANDS}))(?![\w-])(?: ([a-z][a-z-]*))?((?: --?[a-z][\w-]*)*)`,
  "i",
);
/** ` --version`, ` -h` */
const OPTION_ALONE = new RegExp(String.raw`^${END_OF_EMPHASIS}[ \t]+--?[a-z][\w-]*`);
/** "Nyia Keeper", the product's name */
const KEEPER = /^[\s*_]{1,8}keeper/i;

/** Review comments' fingerprints hold `command`, so its recipe is fixed. */
export const nyiaCommand: BannedCommand = {
  program: "nyia",
  read(rest) {
    if (KEEPER.test(rest)) return undefined;
    const [whole = "", toSubcommand = "", subcommand, word = "", options = ""] = ARGUMENTS.exec(rest) ?? [];
    if (!subcommand) return { command: "nyia", written: OPTION_ALONE.exec(rest)?.[0] ?? "" };
    const first = subcommand.toLowerCase();
    const command = ["nyia", first, GROUPS.test(first) ? word : "", options.trim()].filter(Boolean).join(" ");
    // With no option after it, the next word may belong to a sentence.
    return { command, written: options ? whole : toSubcommand };
  },
};
