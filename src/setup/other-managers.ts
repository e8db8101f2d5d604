// Hook managers whose files we do not write. docs/hooks.md has the same recipes.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { peek } from "./disk.ts";

const script = (hook: string): string => `sh "$(git rev-parse --git-common-dir)/plangate/hooks/${hook}"`;

const lefthookRecipe = (file: string): string => `pre-commit:
  commands:
    plangate:
      run: ${script("pre-commit")}
pre-push:
  commands:
    plangate:
      run: ${script("pre-push")} {1} {2} {files}
      # lefthook skips a command that has no files, so this names one that always exists.
      files: echo ${file}
      use_stdin: true`;

const preCommitHook = (id: string, stage: string): string => `      - id: ${id}
        name: plangate
        entry: sh -c '${script(stage)}'
        language: system
        stages: [${stage}]
        always_run: true
        pass_filenames: false`;

const preCommitRecipe = (): string => `default_install_hook_types: [pre-commit, pre-push]
repos:
  - repo: local
    hooks:
${preCommitHook("plangate", "pre-commit")}
${preCommitHook("plangate-push", "pre-push")}`;

const MANAGERS = [
  {
    name: "lefthook",
    files: ["lefthook", ".lefthook", ".config/lefthook"].flatMap((stem) =>
      ["yml", "yaml", "toml", "json", "jsonc"].map((extension) => `${stem}.${extension}`),
    ),
    recipe: lefthookRecipe,
  },
  { name: "pre-commit", files: [".pre-commit-config.yaml"], recipe: preCommitRecipe },
];

export interface OtherManager {
  file: string;
  hasGate: boolean;
  instructions: string;
}

export function findOtherManager(root: string): OtherManager | undefined {
  for (const { name, files, recipe } of MANAGERS) {
    const file = files.find((candidate) => existsSync(join(root, candidate)));
    if (!file) continue;
    const task = `Commits are not judged until you add these lines to ${file} and run ${name} install`;
    const instructions = `${name} runs this repository's hooks. ${task}:\n\n${recipe(file)}`;
    return { file, hasGate: peek(join(root, file)).includes("plangate"), instructions };
  }
  return undefined;
}
