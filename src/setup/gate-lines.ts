// The lines that put the gate in a hook script.
import { GateError } from "../errors.ts";
import { block, withoutBlock } from "./block.ts";
import { FIND_COPY } from "./home.ts";

export const GATED_HOOKS = ["pre-commit", "pre-push"];
export const SHEBANG = "#!/bin/sh\n";

// Only a script that is committed looks in node_modules. A hook in the git directory runs nothing that a branch brought.
const FIND_PACKAGE_OR_COPY = [
  "plangate_home=node_modules/plangate",
  '[ -d "$plangate_home" ] || plangate_home=$(git rev-parse --git-common-dir)/plangate',
];

function gateLines(hook: string, isCommitted: boolean): string[] {
  const wayOut = isCommitted ? "Install the project's packages, or run" : "Run";
  const body = [
    ...(isCommitted ? FIND_PACKAGE_OR_COPY : FIND_COPY),
    '[ -d "$plangate_home" ] || {',
    `  echo "plangate: It is not installed in this clone. ${wayOut} plangate install." >&2`,
    "  exit 2",
    "}",
    `. "$plangate_home/hooks/${hook}"`,
  ];
  return [
    "# Keep these lines first: they run the rest of this script, and then the gate.",
    'if [ -z "${plangate_home-}" ]; then',
    ...body.map((line) => `  ${line}`),
    "fi",
  ];
}

/** Puts the gate at the top of a script, below only the lines that must come first. */
export function withGate(script: string, hook: string, file: string, isCommitted = false): string {
  const rest = withoutBlock(script, file);
  if (/^#!(?!.*\b(?:ba|da|a|k)?sh\b)/.test(rest)) {
    throw new GateError(`${file} is not a shell script, so nothing was changed. Make it one that calls your program.`);
  }
  const top = /^(?:(?:#.*|[ \t]*)\r?\n)*\. .*\/_\/husky\.sh"?\r?(?:\n|$)|^#!.*\r?(?:\n|$)/.exec(rest)?.[0] ?? "";
  // Always with LF: most shells stumble over a carriage return.
  const lines = block(gateLines(hook, isCommitted));
  return top && !top.endsWith("\n") ? `${top}\n${lines}` : `${top}${lines}\n${rest.slice(top.length)}`;
}
