import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { writeAtomically } from "../atomic-write.ts";
import { DEFAULT_CONFIG } from "../config/config.ts";
import { loadConfig } from "../config/load.ts";
import { Doc } from "../core/doc.ts";
import type { LogShape } from "../core/log.ts";
import { classify, guessType } from "../core/paths.ts";
import { GateError } from "../errors.ts";
import { Git } from "../git/git.ts";
import { readHead } from "../sources/head.ts";
import { count } from "../text/wording.ts";
import { printError } from "./output.ts";

/** With OURS untouched, this tells the command that `install` configures to run git's own merge. */
const LEFT_TO_GIT = 1;

function readLog(file: string): string {
  const bytes = readFileSync(file);
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new GateError("A version of this log is not UTF-8 text. Merge it by hand, and save it as UTF-8.");
  return bytes.toString();
}

/** Nothing, for a file that is not guarded on our side. */
async function logAt(path: string, ours: string): Promise<LogShape | undefined> {
  const { config } = await loadConfig((await readHead(new Git(process.cwd()))).files);
  const bytes = readFileSync(ours);
  const docs = classify(path, config).map(
    (type) => new Doc(type, { path, type: "file" }, { bytes, size: bytes.length }, config),
  );
  return docs.find((doc) => doc.type.log && doc.isClaimed)?.type.log;
}

export async function run(base: string, ours: string, theirs: string, path: string | undefined): Promise<number> {
  // git's drafts have no names of their own.
  const log = path === undefined ? guessType("decisions.md", DEFAULT_CONFIG)?.log : await logAt(path, ours);
  // Only a true merge names its heads in the environment.
  const isReplay = !Object.keys(process.env).some((name) => name.startsWith("GITHEAD_"));
  const merged = log?.merge({ base: readLog(base), ours: readLog(ours), theirs: readLog(theirs) }, isReplay);
  if (!merged) return LEFT_TO_GIT;
  const { text, conflicts } = merged;
  writeAtomically(ours, text);
  if (conflicts)
    printError(
      `plangate: the two sides of a decision log disagree in ${count(conflicts, "place")}, where a committed entry was changed or one id was used twice.\n`,
    );
  if (conflicts && isReplay)
    printError("If this is a git revert, `git plangate fix` keeps the log's entries, and leaves the rest reverted.\n");
  return Number(conflicts > 0);
}
