import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../atomic-write.ts";
import { isConfigPath, type Config } from "../core/config.ts";
import { addedGlobs } from "../core/paths.ts";
import { pathOf, type Source } from "../core/source.ts";
import { errorCode } from "../errors.ts";
import { readIfPresent } from "../files.ts";
import { Git } from "../git/git.ts";
import { gitPath } from "../git/layout.ts";
import type { KnownHead } from "./head.ts";

export const HINTS = "plangate-paths";

/** Text that every path the glob matches has in it, also as git quotes it. Empty where there is none. */
function literalPiece(glob: string): string {
  // From the first group, class or escape on, text may be optional or stand for something else.
  const certain = glob.includes("|") ? "" : glob.replace(/[!+@]?[{([\\"].*/s, "");
  const pieces = certain.split(/[^\w.-]/).filter((piece) => /\w/.test(piece));
  return pieces.reduce((longest, piece) => (piece.length > longest.length ? piece : longest), "");
}

/** Tells hooks/pre-commit, which cannot read YAML, what paths HEAD's configuration adds. */
export async function leavePathHints(
  git: Git,
  { head, parents }: Source & { head: KnownHead },
  config: Config,
): Promise<void> {
  // A change to the configuration may be the repair of a broken one, and then `config` is not HEAD's.
  const isChanging = parents[0]?.some((delta) => isConfigPath(pathOf(delta), config));
  if (!head.config || isChanging) return;
  const globs = [...addedGlobs(config.types, config), ...config.files];
  const text = [`${head.config.id}\t${head.config.name}`, ...globs.map(literalPiece), ""].join("\n");
  const usual = join(process.env.GIT_DIR ?? ".git", "HEAD");
  const file = existsSync(usual) ? join(usual, "..", HINTS) : await gitPath(git, HINTS);
  try {
    if (readIfPresent(file)?.toString() !== text) writeAtomically(file, text);
  } catch (error) {
    // Without hints the hook is slower, and as right.
    if (!errorCode(error)) throw error;
  }
}
