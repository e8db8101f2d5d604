// Our lines in .gitattributes and .prettierignore.
import type { Config } from "../core/config.ts";
import type { FileType } from "../core/format.ts";
import { classify, gitGlobs, logTypes, pathspecsOf, widenForGit } from "../core/paths.ts";
import { diskFile, isClaimedOnDisk } from "../sources/work-tree-files.ts";
import { editBlock } from "./block.ts";
import type { Changes } from "./changes.ts";
import type { Clone } from "./clone.ts";
import { isLink, namesIn } from "./disk.ts";
import { DRIVER_NAME } from "./git-commands.ts";
import { dependsOn, readManifest } from "./manifest.ts";
import { ACTION_FOLDER } from "./workflow.ts";

const ATTRIBUTES = ".gitattributes";
const PRETTIER_IGNORE = ".prettierignore";

export const fromRoot = (glob: string): string => (glob.startsWith("**/") ? glob : `/${glob}`);

const patternsOf = (config: Config, isWanted: (type: FileType) => unknown): string[] =>
  gitGlobs(config.types.filter(isWanted), config).map(fromRoot);

/** The files that a formatter must leave alone. */
export const exactLayoutGlobs = (config: Config): string[] =>
  gitGlobs(
    config.types.filter(({ needsExactLayout }) => needsExactLayout),
    config,
  );

/** Lines that keep the driver which the team chose, such as `union`, for logs that our patterns match and nothing guards. */
async function ownDrivers({ git, root }: Clone, config: Config): Promise<string[]> {
  const types = logTypes(config).filter((type) => "claims" in type);
  const paths = await git.text(["ls-files", "-z", "--", ...pathspecsOf(types, config)]);
  const listing = paths && (await git.text(["check-attr", "-z", "--stdin", "merge"], paths));
  return [...listing.matchAll(/([^\0]*)\0merge\0([^\0]*)\0/g)].flatMap(([, path = "", driver = ""]) => {
    const file = /^(?:unspecified|plangate)/.test(driver) ? undefined : diskFile(root, path);
    if (file?.type !== "file") return [];
    const logs = classify(path, config).filter(({ log }) => log);
    if (isClaimedOnDisk(root, file, logs, config)) return [];
    return `/${path.replace(/[\s*?[\\"]/g, "?")} ${{ set: "merge", unset: "-merge" }[driver] ?? `merge=${driver}`}`;
  });
}

export async function planAttributes(changes: Changes, config: Config, hookScripts: string[]): Promise<void> {
  const lines = [
    ...patternsOf(config, ({ log }) => log).map((pattern) => `${pattern} merge=${DRIVER_NAME}`),
    ...(await ownDrivers(changes.clone, config)),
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

/** Keeps our lines in a file that has .gitignore's syntax. */
export function planIgnoreFile(changes: Changes, file: string, tool: string, lines: string[]): void {
  // It is often a link to .gitignore, where these lines would hide the plans from git.
  if (!isLink(changes.path(file))) changes.edit(file, editBlock(file, lines));
  else if (lines.length)
    changes.notes.push(`${file} is a link, so it was left alone. Keep ${tool} away from:\n\n${lines.join("\n")}`);
}

/** Prettier moves a Status off line 2, and rewrites committed decisions. */
export function planPrettierIgnore(changes: Changes, config: Config, holdsAction: boolean): void {
  if (!usesPrettier(changes.clone.root)) return;
  const lines = [...exactLayoutGlobs(config).map(fromRoot), ...(holdsAction ? [`/${ACTION_FOLDER}/`] : [])];
  planIgnoreFile(changes, PRETTIER_IGNORE, "Prettier", lines);
}

export function planPathListRemoval(changes: Changes): void {
  for (const file of [ATTRIBUTES, PRETTIER_IGNORE]) changes.edit(file, editBlock(file, []));
}
