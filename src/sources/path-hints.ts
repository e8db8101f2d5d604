import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../atomic-write.ts";
import { isConfigPath, type Config } from "../core/config.ts";
import { addedGlobs } from "../core/paths.ts";
import { pathOf, type Source } from "../core/source.ts";
import { errorCode } from "../errors.ts";
import { readIfPresent } from "../files.ts";
import type { Git } from "../git/git.ts";
import { gitPath } from "../git/layout.ts";
import { expandBraces } from "../text/globs.ts";
import type { KnownHead } from "./head.ts";

export const HINTS = "plangate-paths";

/** Text that every path the glob matches has in it, also as git quotes it. Empty where there is none. */
export function literalPiece(glob: string): string {
  // From the first group, class or escape on, text may be optional or stand for something else.
  const certain = glob.includes("|") ? "" : glob.replace(/[!+@]?[{([\\"].*/s, "");
  const pieces = certain.split(/[^\w.-]/).filter((piece) => /\w/.test(piece));
  return pieces.reduce((longest, piece) => (piece.length > longest.length ? piece : longest), "");
}

/** A name, with or without wildcards, that means the same to git as to picomatch: `main`, `v1.*`, `release/**`. */
const PLAIN_GLOB = /^(?:[\w.-]+\/|[\w.-]*\*[\w.-]*\/)*(?:[\w.-]+|[\w.-]*\*[\w.-]*|\*\*)$/;

/**
 * Patterns for `git for-each-ref` that match these trunks and no other branch. Nothing, where git has none.
 * `main` becomes `mai[n]`, since a pattern with no wildcard would match `main/old` too.
 */
export function trunkPatterns(trunks: string[]): string[] | undefined {
  const globs = trunks.flatMap(expandBraces);
  if (!globs.every((glob) => PLAIN_GLOB.test(glob)) || trunks.some((glob) => /\{[^,]*\}/.test(glob))) return undefined;
  // To picomatch, `release/**` is `release` as well.
  return globs
    .flatMap((glob) => (/\w\/\*\*$/.test(glob) ? [glob, glob.slice(0, -3)] : glob))
    .map((glob) => (glob.includes("*") ? glob : glob.replace(/.$/, "[$&]")));
}

/** One line: the file's id, the trunks' patterns or `?`, then a piece of text for each path that it adds. */
function hintFor(id: string, config: Config): string {
  const pieces = [...addedGlobs(config.types, config), ...config.files].map(literalPiece);
  // Every line of a listing has a colon.
  return [id, trunkPatterns(config.trunks)?.join(" ") ?? "?", pieces.map((piece) => piece || ":").join(" ")].join(";");
}

/** Besides those that are in use, so that a change of branches seldom starts Node.js. */
const MOST_KEPT = 20;

/** Tells hooks/shortcut, which cannot read YAML, what these configurations add. They come by their file's id. */
export async function leaveHints(git: Git, configs: Map<string, Config>): Promise<void> {
  if (!configs.size) return;
  const usual = join(process.env.GIT_DIR ?? ".git", "HEAD");
  const file = existsSync(usual) ? join(usual, "..", HINTS) : await gitPath(git, HINTS);
  const hints = [...configs].map(([id, config]) => hintFor(id, config));
  try {
    const known = (readIfPresent(file)?.toString() ?? "").split("\n").filter((line) => line.includes(";"));
    if (hints.every((hint) => known.includes(hint))) return;
    const others = known.filter((line) => !configs.has(line.slice(0, line.indexOf(";"))));
    writeAtomically(file, [...hints, ...others.slice(0, MOST_KEPT), ""].join("\n"));
  } catch (error) {
    // Without hints the hook is only slower.
    if (!errorCode(error)) throw error;
  }
}

/** The hints for HEAD's configuration, after a check of the index. */
export async function leavePathHints(
  git: Git,
  { head, parents }: Source & { head: KnownHead },
  config: Config,
): Promise<void> {
  // A change to the configuration may be the repair of a broken one, and then `config` is not HEAD's.
  const isChanging = parents[0]?.some((delta) => isConfigPath(pathOf(delta), config));
  if (head.config && !isChanging) await leaveHints(git, new Map([[head.config.id, config]]));
}
