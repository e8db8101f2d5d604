// `markdownlint --fix` moves a Status off line 2 and rewrites committed decisions, as Prettier does.
// markdownlint-cli reads an ignore file. markdownlint-cli2 reads only `ignores`, in the first of its own files.
import { join } from "node:path";
import type { Config } from "../core/config.ts";
import { lineEnding } from "../text/line-endings.ts";
import { block, editBlock, withoutBlock } from "./block.ts";
import type { Changes } from "./changes.ts";
import { namesIn, peek } from "./disk.ts";
import { JsonFile } from "./json.ts";
import { readManifest } from "./manifest.ts";
import { exactLayoutGlobs, fromRoot, planIgnoreFile } from "./path-lists.ts";

const IGNORE_FILE = ".markdownlintignore";
const CLI2 = "markdownlint-cli2";
const YAML_FILE = `.${CLI2}.yaml`;
const CLI2_FILES = [`.${CLI2}.jsonc`, YAML_FILE, `.${CLI2}.cjs`, `.${CLI2}.mjs`];

function editJson(changes: Changes, file: string, globs: string[], isWanted: boolean): void {
  changes.edit(file, (text = "{}") => {
    const json = new JsonFile(file, text, true);
    for (const glob of globs) {
      const ignores = [json.get(["ignores"]) ?? []].flat();
      if (isWanted && !ignores.includes(glob)) json.set(["ignores", ignores.length], glob);
      if (!isWanted && ignores.includes(glob)) json.remove(["ignores", ignores.indexOf(glob)]);
    }
    return json.text;
  });
}

/** Nothing where the list is in a form that has no place for a block of lines, such as `ignores: [a, b]`. */
function withYamlIgnores(text: string | undefined, globs: string[]): string | undefined {
  const rest = withoutBlock(text ?? "", YAML_FILE);
  const items = (indent: string): string[] => globs.map((glob) => `${indent}- ${JSON.stringify(glob)}`);
  if (!/^\s*(?:["']?ignores\b|\{)/m.test(rest)) return editBlock(YAML_FILE, ["ignores:", ...items("  ")])(text);
  // `ignores:` on a line of its own, and the indentation of its first item.
  const list = /^(ignores:[ \t]*(?:#.*)?\r?\n)(?:[ \t]*(?:#.*)?\r?\n)*( *)- /m.exec(rest);
  if (!list) return undefined;
  const [, key = "", indent = ""] = list;
  const [offset, eol] = [list.index + key.length, lineEnding(rest)];
  return rest.slice(0, offset) + block(items(indent), eol) + eol + rest.slice(offset);
}

function planCli2(changes: Changes, file: string, globs: string[], isWanted: boolean): void {
  const text = peek(changes.path(file));
  if (file.endsWith(".jsonc")) editJson(changes, file, globs, isWanted);
  else if (file === YAML_FILE && !isWanted) changes.edit(file, editBlock(file, []));
  else if (file === YAML_FILE && withYamlIgnores(text, globs)) changes.edit(file, (old) => withYamlIgnores(old, globs));
  else if (isWanted && !globs.every((glob) => text.includes(glob)))
    changes.notes.push(`Add these to ${CLI2}'s "ignores" in ${file}, or its --fix breaks them:\n\n${globs.join("\n")}`);
}

export function planMarkdownlint(changes: Changes, config: Config, isWanted: boolean): void {
  const { root } = changes.clone;
  const names = namesIn(root);
  const callers = ["package.json", ".pre-commit-config.yaml", "lefthook.yml"]
    .map((name) => peek(join(root, name)))
    .join("\n");
  const inManifest = readManifest(root)?.get([CLI2]) === undefined ? undefined : "package.json";
  const cli2File = CLI2_FILES.find((name) => names.includes(name)) ?? inManifest;
  const namesCli2 = cli2File !== undefined || callers.includes(CLI2);
  const namesCli = /markdownlint-cli(?!2)/.test(callers);
  // A file of rules alone, such as `.markdownlint.json`, serves either program or an editor.
  const isUnknown = !namesCli && !namesCli2 && names.some((name) => /^\.markdownlint(?:\.|rc$)/.test(name));
  const globs = exactLayoutGlobs(config);
  if (namesCli || isUnknown || names.includes(IGNORE_FILE))
    planIgnoreFile(changes, IGNORE_FILE, "markdownlint", isWanted ? globs.map(fromRoot) : []);
  if (namesCli2 || isUnknown) planCli2(changes, cli2File ?? YAML_FILE, globs, isWanted);
}
