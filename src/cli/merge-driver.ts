import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { writeAtomically } from "../atomic-write.ts";
import { DEFAULT_CONFIG } from "../config/config.ts";
import { guessType } from "../core/paths.ts";
import { GateError } from "../errors.ts";
import { count } from "../text/wording.ts";
import { printError } from "./output.ts";

function readLog(file: string): string {
  const bytes = readFileSync(file);
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new GateError("A version of this log is not UTF-8 text. Merge it by hand, and save it as UTF-8.");
  return bytes.toString();
}

export function run(base: string, ours: string, theirs: string): number {
  // Only a true merge names its heads in the environment.
  const isReplay = !Object.keys(process.env).some((name) => name.startsWith("GITHEAD_"));
  // git's drafts have no names of their own.
  const log = guessType("decisions.md", DEFAULT_CONFIG)?.log;
  if (!log) throw new GateError("No format has a decisions.md to merge.");
  const { text, conflicts } = log.merge(
    { base: readLog(base), ours: readLog(ours), theirs: readLog(theirs) },
    isReplay,
  );
  writeAtomically(ours, text);
  if (conflicts)
    printError(
      `plangate: the two sides of a decision log disagree in ${count(conflicts, "place")}, where a committed entry was changed or one id was used twice.\n`,
    );
  return Number(conflicts > 0);
}
