// Our lines in .gitattributes and .prettierignore.
import type { Config } from "../core/config.ts";
import type { FileType } from "../core/format.ts";
import { gitGlobs, widenForGit } from "../core/paths.ts";
import { editBlock } from "./block.ts";
import { Changes } from "./changes.ts";
import { isLink, namesIn } from "./disk.ts";
import { DRIVER_NAME } from "./git-commands.ts";
import { dependsOn, readManifest } from "./manifest.ts";
import { ACTION_FOLDER } from "./workflow.ts";

const ATTRIBUTES = ".gitattributes";
const PRETTIER_IGNORE = ".prettierignore";

const fromRoot = (glob: string): string => (glob.startsWith("**/") ? glob : `/${glob}`);

const patternsOf = (config: Config, isWanted: (type: FileType) => unknown): string[] =>
  gitGlobs(config.types.filter(isWanted), config).map(fromRoot);

export function planAttributes(changes: Changes, config: Config, hookScripts: string[]): void {
  const lines = [
    ...patternsOf(config, ({ log }) => log).map((pattern) => `${pattern} merge=${DRIVER_NAME}`),
    // With `text=auto`, a file that was committed with CRLF does not show as changed.
    ...[...patternsOf(config, ({ needsLf }) => needsLf), ...hookScripts.map(widenForGit).map(fromRoot)].map(
      (pattern) => `${pattern} text=auto eol=lf`,
    ),
  ];
  changes.edit(ATTRIBUTES, editBlock(ATTRIBUTES, lines));
}

function usesPrettier(root: string): boolean {
  const manifest = readManifest(root);
  const hasOwnFile = namesIn(root).some((name) => /^(?:\.prettier(?:rc|ignore)|prettier\.config\.)/.test(name));
  return hasOwnFile || dependsOn(manifest, "prettier") || manifest?.get(["prettier"]) !== undefined;
}

/** Prettier moves a Status off line 2, and rewrites committed decisions. */
export function planPrettierIgnore(changes: Changes, config: Config, holdsAction: boolean): void {
  if (!usesPrettier(changes.clone.root)) return;
  const lines = [
    ...patternsOf(config, ({ needsExactLayout }) => needsExactLayout),
    ...(holdsAction ? [`/${ACTION_FOLDER}/`] : []),
  ];
  // It is often a link to .gitignore, where these lines would hide the plans from git.
  if (isLink(changes.path(PRETTIER_IGNORE))) {
    changes.notes.push(
      `${PRETTIER_IGNORE} is a link, so it was left alone. Keep Prettier away from:\n\n${lines.join("\n")}`,
    );
  } else {
    changes.edit(PRETTIER_IGNORE, editBlock(PRETTIER_IGNORE, lines));
  }
}

export function planPathListRemoval(changes: Changes): void {
  for (const file of [ATTRIBUTES, PRETTIER_IGNORE]) changes.edit(file, editBlock(file, []));
}
