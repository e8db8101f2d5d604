// All that is derived from the types' `paths`, but for the shell's patterns.
import { expandBraces, globsToRegex, isNegative } from "../text/globs.ts";
import { fileName, isMarkdown } from "../text/paths.ts";
import type { Config } from "./config.ts";
import type { FileType, Names } from "./format.ts";
import type { FileRef, PathFilter } from "./source.ts";

/** A gated path is asked about several times in one check, and in every commit of an audit. */
const gatedPaths = new WeakMap<Config, Map<string, FileType[]>>();
const compiled = new Map<string[], RegExp>();

function matchesDefaults({ paths: { globs } }: FileType, path: string): boolean {
  if (!compiled.has(globs)) compiled.set(globs, globsToRegex(globs));
  return compiled.get(globs)?.test(path) ?? false;
}

export function hasPathOf(path: string, type: FileType, config: Config): boolean {
  const { option } = type.paths;
  const isNamed = matchesDefaults(type, path) || (option !== undefined && config.option(option).matches(path));
  return isNamed && (type.paths.accepts?.(path, config) ?? true);
}

/** What the gate takes a path for. A file can be two things, such as a review named `AGENTS.md`. */
export function classify(path: string, config: Config): FileType[] {
  const known = gatedPaths.get(config)?.get(path);
  if (known) return known;
  const types = config.types.filter((type) => hasPathOf(path, type, config));
  if (!types.length || config.isIgnored(path)) return [];
  gatedPaths.set(config, (gatedPaths.get(config) ?? new Map<string, FileType[]>()).set(path, types));
  return types;
}

export const typesOf = (file: FileRef, config: Config): FileType[] => file.types ?? classify(file.path, config);

/** For a file that a user named, and whose path says nothing. */
export const guessType = (path: string, { types }: Config): FileType | undefined =>
  types.find(({ paths }) => paths.mayBeNamed?.(fileName(path)));

export const namesOf = ({ type, path }: { type: FileType; path: string }): Names =>
  type.identity?.names?.(path) ?? { name: fileName(path) };

/** The globs that the configuration adds to these types. */
export const addedGlobs = (types: FileType[], config: Config): string[] => [
  ...new Set(types.flatMap(({ paths: { option } }) => (option ? config.option(option).globs : []))),
];

/** git has no groups, so a user's glob is widened from the first folder that has one: `a/@(b|c)/d` → `a/**`. */
export const widenForGit = (glob: string): string =>
  `/${glob}`
    .replace(/\/[^/]*[{(].*/s, "/**")
    .replace(/\s/g, "?")
    .slice(1);

/** Globs for git, from the root, that cover the files of these types. */
export function gitGlobs(types: FileType[], config: Config): string[] {
  const globs = types.flatMap((type) => {
    const { globs, inFolder = "*" } = type.paths;
    const within = (folder: string): string => `${folder}/**/${inFolder}`.replace(/^\*\*\/\*\*\//, "**/");
    const defaults = globs
      .flatMap(expandBraces)
      .map((glob) => (glob.endsWith("/**") ? within(glob.slice(0, -3)) : glob));
    const added = addedGlobs([type], config)
      .filter((glob) => !isNegative(glob))
      .map(widenForGit)
      .flatMap((glob) => {
        if (isMarkdown(glob)) return glob;
        // It may name a file, unless the type's files have a name of their own.
        return [...(type.paths.inFolder ? [] : [glob]), within(glob.replace(/\/\*\*?$/, ""))];
      });
    return [...defaults, ...added];
  });
  return [...new Set(globs)];
}

const toPathspec = (glob: string): string => `:(top,glob)${glob}`;

export const pathspecsOf = (types: FileType[], config: Config): string[] => gitGlobs(types, config).map(toPathspec);

/** Picks these types' files from a history. git tries each pathspec on each name in each commit, so it gets few. */
export const historyFilter = (types: FileType[], config: Config): PathFilter => ({
  pathspecs: [
    ...new Set(
      gitGlobs(types, config).map((glob) =>
        /\.(?:md|\[Mm]\[Dd])$/.test(glob) ? ":(top,icase)*.md" : toPathspec(glob),
      ),
    ),
  ],
  keeps: (path) => classify(path, config).some((type) => types.includes(type)),
});

export const logTypes = ({ types }: Config): FileType[] => types.filter(({ log }) => log);
