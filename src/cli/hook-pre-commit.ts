import { check, fails } from "../checker/check.ts";
import { Git } from "../git/git.ts";
import { leavePathHints } from "../sources/path-hints.ts";
import { stagedSource } from "../sources/staged.ts";
import { environmentWaivers } from "../sources/waivers.ts";
import { printError } from "./output.ts";

export const run = (): Promise<number> => judgeIndex(new Git(process.cwd()));

export async function judgeIndex(git: Git, listing = ""): Promise<number> {
  const waivers = environmentWaivers();
  const source = await stagedSource(git, listing);
  const report = await check(source, { waivers });
  await leavePathHints(git, source, report.config);
  if (report.findings.length) {
    const { describeCommit } = await import("./blocked-commit.ts");
    printError(await describeCommit(git, source, report));
  }
  return Number(fails(report));
}
