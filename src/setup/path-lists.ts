// Our lines in .gitattributes and .prettierignore.
import type { Config } from "../config/config.ts";
import { editBlock } from "./block.ts";
import type { Changes } from "./changes.ts";
import { isLink, namesIn } from "./disk.ts";
import { dependsOn, readManifest } from "./manifest.ts";
import { ACTION_FOLDER } from "./workflow.ts";

const ATTRIBUTES = ".gitattributes";
const PRETTIER_IGNORE = ".prettierignore";

/** git's patterns have no braces or groups, so a glob is widened from the first folder that has one. */
function gitPatterns(globs: string[]): string[] {
  return globs
    .filter((glob) => !glob.startsWith("!"))
    .map((glob) => `/${glob}`.replace(/\/[^/]*[{(].*/s, "/**").replace(/\s/g, "?"));
}

const below = (folder: string, name: string): string => `${folder.replace(/\/\*\*$/, "")}/**/${name}`;

const inStores = (config: Config, name: string): string[] =>
  ["**/.nyiakeeper", "/plans", ...gitPatterns(config.addedGlobs.stores)].map((store) => below(store, name));

const pilotPlans = (config: Config): string[] =>
  ["**/docs/plans", "**/docs/builds", ...gitPatterns(config.addedGlobs.pilotPlans)].map((pattern) =>
    /\.(?:md|markdown|mdx)$/i.test(pattern) ? pattern : below(pattern.replace(/\/\*$/, ""), "*.md"),
  );

export function planAttributes(changes: Changes, config: Config, hookScripts: string[]): void {
  const lines = [
    ...inStores(config, "[0-9]*/decisions.md").map((pattern) => `${pattern} merge=plangate`),
    // With `text=auto`, a file that was committed with CRLF does not show as changed.
    ...[...pilotPlans(config), ...gitPatterns(hookScripts)].map((pattern) => `${pattern} text=auto eol=lf`),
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
    ...inStores(config, "plan.md"),
    ...inStores(config, "decisions.md"),
    below("**/.nyiakeeper", "todo.md"),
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
