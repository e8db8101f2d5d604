// dist/paths.sh, by which the hook scripts tell without Node.js that a path does not concern the gate.
import { DEFAULT_TRUNKS } from "../config/config.ts";
import { OPTIONS } from "../config/registry.ts";
import { CONFIG_FILES, PATHS_SECTION } from "../core/config.ts";
import type { FileType } from "../core/format.ts";
import { trunkPatterns } from "../sources/path-hints.ts";
import { expandBraces } from "../text/globs.ts";

/** In the shell `*` crosses folders, so the pattern matches all that the glob does, and a little more. */
const toPattern = (glob: string): string =>
  `/${glob}`
    .replace(/^\/\*\*\//, "*/")
    .replaceAll("/**/", "/*")
    .replace(/\*+/g, "*");

/** The longest stretch with no `*`: a pattern with two takes quadratic time on a long listing. */
const toHint = (pattern: string): string =>
  `*${pattern
    .split("*")
    .map((piece) => piece.replace(/^\//, ""))
    .reduce((longest, piece) => (piece.length > longest.length ? piece : longest))}*`;

const matcher = (name: string, patterns: string[]): string =>
  `${name}() {\n  case $1 in\n${[...new Set(patterns)].map((pattern) => `    ${pattern}) ;;\n`).join("")}    *) return 1 ;;\n  esac\n}\n`;

/** The keys that name paths or trunks. With a backslash, YAML can spell them in other ways. */
const wideningKeys = (): string[] =>
  [PATHS_SECTION.key, "trunks", ...OPTIONS.flatMap(({ file, key }) => (file ? key : [])), "\\\\"].map(
    (key) => `*${key}*`,
  );

export function renderShortcut(types: FileType[]): string {
  const patterns = [...types.flatMap(({ paths }) => paths.globs), ...CONFIG_FILES].flatMap(expandBraces).map(toPattern);
  return `# Generated from the formats' paths by "npm run bundle".

plangate_default_trunks='${trunkPatterns(DEFAULT_TRUNKS)?.join(" ") ?? "?"}'

# Takes the text of a configuration.
${matcher("plangate_may_add_paths_or_trunks", wideningKeys())}
# Takes a listing of any number of paths.
${matcher("plangate_may_list_default_path", patterns.map(toHint))}
# Takes one path, with a slash in front.
${matcher("plangate_is_default_path", patterns)}`;
}
