import { writeAtomically } from "../atomic-write.ts";
import { check } from "../checker/check.ts";
import type { Finding } from "../checker/finding.ts";
import { readIfPresent } from "../files.ts";
import { Git } from "../git/git.ts";
import { gitPath } from "../git/layout.ts";
import { fingerprints } from "../report/fingerprint.ts";
import { readHead } from "../sources/head.ts";
import { workTreeSource } from "../sources/work-tree.ts";

/** The errors that the work tree has and HEAD has not. A session hears of each once, however often it stops. */
export async function onStop(root: string, session: string | undefined): Promise<Finding[]> {
  const git = new Git(root);
  const { findings } = await check(await workTreeSource(git, await readHead(git)));
  const errors = fingerprints(findings.filter(({ severity }) => severity === "error"));
  if (!session) return [...errors.keys()];

  const memo = await gitPath(git, "plangate-reported");
  const [toldTo, ...told] = readIfPresent(memo)?.toString().split("\n") ?? [];
  if (errors.size || told.length) writeAtomically(memo, [session, ...errors.values()].join("\n"));
  const known = new Set(toldTo === session ? told : []);
  return [...errors].filter(([, print]) => !known.has(print)).map(([finding]) => finding);
}
