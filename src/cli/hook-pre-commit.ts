import { check, fails } from "../checker/check.ts";
import { Git } from "../git/git.ts";
import { terminalOf } from "../report/terminal.ts";
import { renderText } from "../report/text.ts";
import { leavePathHints } from "../sources/path-hints.ts";
import { stagedSource } from "../sources/staged.ts";
import { environmentWaivers } from "../sources/waivers.ts";
import { commandName } from "./command-name.ts";
import { readStandardInput } from "./input.ts";
import { printError } from "./output.ts";

/** git does not tell a hook of --amend, but hands it the author date of the commit that is being replaced. */
const mayAmend = async (git: Git): Promise<boolean> =>
  process.env.GIT_AUTHOR_DATE === (await git.line(["log", "-1", "--no-show-signature", "--date=raw", "--format=@%ad"]));

export async function run({ listed }: { listed?: boolean }): Promise<number> {
  const git = new Git(process.cwd());
  const waivers = environmentWaivers();
  const source = await stagedSource(git, listed ? await readStandardInput() : "");
  const report = await check(source, { waivers });
  await leavePathHints(git, source, report.config);
  if (report.findings.length) {
    const fixCommand = `${await commandName(git)} fix`;
    printError(renderText(report, { terminal: terminalOf(process.stderr), blocks: "commit", fixCommand }));
    // `git commit -a` and `git commit FILE` stage into an index of their own, and drop it when the commit is blocked.
    if (
      process.env.GIT_INDEX_FILE?.endsWith(".lock") &&
      fails(report) &&
      report.findings.some(({ fixDoes }) => fixDoes)
    )
      printError(`Stage the files with git add before you run ${fixCommand}.\n`);
    if (fails(report) && report.findings.some(({ rule }) => rule === "decisions-append-only") && (await mayAmend(git)))
      printError("If this is an --amend of an unpushed commit, run git reset --soft HEAD~1 and commit again.\n");
  }
  return Number(fails(report));
}
