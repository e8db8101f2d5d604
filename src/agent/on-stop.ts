import { writeAtomically } from "../atomic-write.ts";
import { check } from "../checker/check.ts";
import type { Finding } from "../core/finding.ts";
import { readIfPresent } from "../files.ts";
import { Git } from "../git/git.ts";
import { gitPath } from "../git/layout.ts";
import { fingerprints } from "../report/fingerprint.ts";
import { readHead } from "../sources/head.ts";
import { workTreeSource } from "../sources/work-tree.ts";

const OTHER_SESSIONS_KEPT = 20;

async function workTreeErrors(git: Git): Promise<Finding[]> {
  const { findings } = await check(await workTreeSource(git, await readHead(git)));
  return findings.filter(({ severity }) => severity === "error");
}

/**
 * The errors that the work tree has and HEAD has not. A session hears of each once, until it is fixed. An agent that
 * was just sent back is let go, so that it cannot be caught in a loop.
 */
export async function onStop(root: string, session: string | undefined, wasSentBack: boolean): Promise<Finding[]> {
  const git = new Git(root);
  if (!session) return wasSentBack ? [] : workTreeErrors(git);

  // A line for each session: its name, and the errors that it has heard of.
  const memo = await gitPath(git, "plangate-reported");
  const lines = readIfPresent(memo)?.toString().split("\n") ?? [];
  const name = `${JSON.stringify(session)}\t`;
  const told = new Set(lines.find((line) => line.startsWith(name))?.split("\t"));
  // With nothing to say and nothing to forget, the work tree need not be read.
  if (wasSentBack && !told.size) return [];
  const errors = [...fingerprints(await workTreeErrors(git))];
  const heard = errors.map(([, print]) => print).filter((print) => told.has(print) || !wasSentBack);
  const others = lines.filter((line) => !line.startsWith(name)).slice(-OTHER_SESSIONS_KEPT);
  if (heard.length || told.size) writeAtomically(memo, [...others, name + heard.join("\t")].join("\n"));
  return wasSentBack ? [] : errors.filter(([, print]) => !told.has(print)).map(([finding]) => finding);
}
