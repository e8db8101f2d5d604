import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { writeAtomically } from "../atomic-write.ts";
import { GateError } from "../errors.ts";
import { mergeLogs } from "../fix/merge-logs.ts";
import { count } from "../rules/wording.ts";
import { parseArguments, usageError } from "./arguments.ts";
import { printError } from "./output.ts";

function readLog(file: string): string {
  const bytes = readFileSync(file);
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new GateError("A version of this log is not UTF-8 text. Merge it by hand, and save it as UTF-8.");
  return bytes.toString();
}

export function run(args: string[]): number {
  const [base, ours, theirs] = parseArguments("merge-driver", args, {}, 3).positionals;
  if (!base || !ours || !theirs) throw usageError("merge-driver", "It takes three files");
  // Only a true merge names its heads in the environment.
  const isReplay = !Object.keys(process.env).some((name) => name.startsWith("GITHEAD_"));
  const { text, conflicts } = mergeLogs(readLog(base), readLog(ours), readLog(theirs), isReplay);
  writeAtomically(ours, text);
  if (conflicts)
    printError(
      `plangate: the two sides of a decision log disagree in ${count(conflicts, "place")}, where a committed entry was changed or one id was used twice.\n`,
    );
  return Number(conflicts > 0);
}
