// The lines that put the gate in a hook script.
import { posix } from "node:path";
import { GateError } from "../errors.ts";
import { shellWord } from "../report/commands.ts";
import { block, withoutBlock } from "./block.ts";

export const GATED_HOOKS = ["pre-commit", "pre-push"];
export const SHEBANG = "#!/bin/sh\n";

const stopUnless = (test: string, wayOut: string): string[] => [
  `[ ${test} ] || {`,
  `  echo "plangate: It is not installed in this clone. ${wayOut} plangate install." >&2`,
  "  exit 2",
  "}",
];

/** For a hook in the git directory, which runs no plangate that a branch brought. A tool may copy it elsewhere. */
export function chainLines(hook: string): string[] {
  const hasChain = '-f "$plangate_home/hooks/chain"';
  const start = '. "$plangate_home/hooks/chain"';
  return [
    `plangate_hook=${hook}`,
    "plangate_home=${0%/*}/../plangate",
    `[ ${hasChain} ] || plangate_home=$(git rev-parse --git-common-dir)/plangate`,
    ...(GATED_HOOKS.includes(hook) ? [...stopUnless(hasChain, "Run"), start] : [`[ ! ${hasChain} ] || ${start}`]),
  ];
}

/** For a committed script, so that a clone with husky alone is gated too. `packageFolder` holds node_modules. */
export function huskyLines(hook: string, packageFolder: string): string[] {
  const body = [
    `plangate_home=${shellWord(posix.join(packageFolder, "node_modules/plangate"))}`,
    '[ -d "$plangate_home" ] || plangate_home=$(git rev-parse --git-common-dir)/plangate',
    ...stopUnless('-d "$plangate_home"', "Install the project's packages, or run"),
    `. "$plangate_home/hooks/${hook}"`,
  ];
  return [
    "# Keep these lines first: they run the rest of this script, and then the gate.",
    'if [ -z "${plangate_home-}" ]; then',
    ...body.map((line) => `  ${line}`),
    "fi",
  ];
}

/** Puts our lines at the top of a script, below only the lines that must come first. */
export function withLines(script: string, ours: string[], file: string): string {
  const rest = withoutBlock(script, file);
  if (/^#!(?!.*\b(?:ba|da|a|k)?sh\b)/.test(rest)) {
    throw new GateError(`${file} is not a shell script, so nothing was changed. Make it one that calls your program.`);
  }
  // A shebang, or all up to `. "$(dirname "$0")/_/husky.sh"`, with which husky 8 starts the script again.
  const top = /^(?:(?:#.*|[ \t]*)\r?\n)*\. .*\/_\/husky\.sh"?\r?(?:\n|$)|^#!.*\r?(?:\n|$)/.exec(rest)?.[0] ?? "";
  // Always with LF: most shells stumble over a carriage return.
  const lines = block(ours);
  return top && !top.endsWith("\n") ? `${top}\n${lines}` : `${top}${lines}\n${rest.slice(top.length)}`;
}
