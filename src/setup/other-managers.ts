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
    signature: /call_lefthook/,
  },
  { name: "pre-commit", files: [".pre-commit-config.yaml"], recipe: preCommitRecipe, signature: /hook-impl/ },
];

/** `plangate/hooks/pre-push`, `plangate hook pre-push`, `id: plangate-push` */
const CALLS: Record<string, RegExp> = {
  "pre-commit": /plangate(?:\/hooks\/|(?:\.cjs)?["']? hook )pre-commit|plangate check\b|id: ["']?plangate(?![\w-])/,
  "pre-push": /plangate(?:\/hooks\/|(?:\.cjs)?["']? hook )pre-push|id: ["']?plangate-push/,
};

/** Whether a manager's configuration, or a script, runs the gate outside its comments. */
export const callsGate = (text: string, hook: string): boolean =>
  CALLS[hook]?.test(text.replace(/^[ \t]*(?:#|\/\/).*/gm, "")) ?? false;

export interface OtherManager {
  name: string;
  file: string;
  /** The git hooks for which its configuration runs the gate. */
  gatedHooks: string[];
  /** Matches the hooks that it installs. */
  signature: RegExp;
  instructions: string;
}

export function findOtherManager(root: string): OtherManager | undefined {
  for (const { name, files, recipe, signature } of MANAGERS) {
    const file = files.find((candidate) => existsSync(join(root, candidate)));
    if (!file) continue;
    const task = `To gate commits and pushes, add these lines to ${file} and run ${name} install`;
    const instructions = `${name} runs this repository's hooks. ${task}:\n\n${recipe(file)}`;
    const gatedHooks = Object.keys(CALLS).filter((hook) => callsGate(peek(join(root, file)), hook));
    return { name, file, gatedHooks, signature, instructions };
  }
  return undefined;
}
