// The formats' own globs: git's `*`, `**` and `[…]`, and `{a,b}` with no nesting. That little can be given to git and to
// the shell too, and spares every commit the time that picomatch takes to load. Users' globs go to picomatch.

/** `docs/{plans,builds}` → `docs/plans`, `docs/builds` */
export function expandBraces(glob: string): string[] {
  const [, start = "", choices, rest = ""] = /^(.*?)\{(.*?)\}(.*)$/.exec(glob) ?? [];
  return choices === undefined ? [glob] : choices.split(",").flatMap((choice) => expandBraces(start + choice + rest));
}

/** `log.md` → `[Ll][Oo][Gg].[Mm][Dd]` */
export const anyCase = (text: string): string =>
  text.replace(/[a-z]/gi, (letter) => `[${letter.toUpperCase()}${letter.toLowerCase()}]`);

const AS_REGEX: Record<string, string> = {
  "**/": "(?:.*/)?",
  "**": ".*",
  "*": "[^/]*",
  "{": "(?:",
  ",": "|",
  "}": ")",
  ".": "\\.",
};

/** Matches the paths that any of the globs does. */
export function globsToRegex(globs: string[]): RegExp {
  const sources = globs.map((glob) =>
    `^${glob.replace(/\*\*\/|\*\*|[*{,}.]/g, (token) => AS_REGEX[token] ?? token)}$`
      // The same, without backtracking.
      .replace("^(?:.*/)?", "(?:^|/)")
      .replace(/\.\*\$$/, ""),
  );
  return new RegExp(sources.join("|") || "(?!)", "s");
}

/** Of a user's glob: `!vendor/**` takes paths out, while `!(a|b)` is a group. */
export const isNegative = (glob: string): boolean => /^!(?!\()/.test(glob);
