// The commands in hints. Each is written once, between backticks, and spelt here for the one who will type it.

export interface Spelling {
  /** What starts plangate: `git plangate`, where it may not be on PATH. */
  plangate?: string;
  /** What makes the commit in question, such as `git commit -a`. */
  commit?: string;
}

/** As a project's package plangate is not on PATH, but every clone with the hooks has this alias. */
export const GIT_ALIAS = "git plangate";

/** For a change that is committed already, a waiver goes on a commit of its own. */
export const EMPTY_COMMIT = "git commit --allow-empty --only";

/** Users' text, which stands in double quotes, or else a command: "`plangate fix`", "`A=b git commit`". */
const QUOTE_OR_COMMAND = /(?<!\S)".*?"(?![^\s.,:;?)])|`((?:[A-Z_]+=\S+ )*(?:git|plangate) [^`]*)`/g;

/** Rewrites the commands in `text`, but none that is users' text: one in quotes, or one that `quoted` has too. */
export const mapCommands = (text: string, rewrite: (command: string) => string, quoted: string[] = []): string =>
  text.replace(QUOTE_OR_COMMAND, (match, command?: string) =>
    command && !quoted.some((line) => line.includes(match)) ? `\`${rewrite(command)}\`` : match,
  );

export const spell = (command: string, { plangate = "plangate", commit = "git commit" }: Spelling = {}): string =>
  command.replace(/(?<=^|&& )plangate(?= )/, plangate).replace(/(?<=^(?:[A-Z_]+=\S+ )*)git commit\b/, commit);

/** An argument as a POSIX shell needs it. */
export const shellWord = (word: string): string =>
  /^[\w@%+=:,./-][\w@%+=:,./~-]*$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
