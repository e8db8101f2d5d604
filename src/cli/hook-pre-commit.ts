import { check, fails } from "../checker/check.ts";
import { Git } from "../git/git.ts";
import { terminalOf } from "../report/terminal.ts";
import { renderText } from "../report/text.ts";
import { leavePathHints } from "../sources/path-hints.ts";
import { stagedSource } from "../sources/staged.ts";
import { environmentWaivers } from "../sources/waivers.ts";
import { readStandardInput } from "./input.ts";
import { printError } from "./output.ts";

export async function run(args: string[]): Promise<number> {
  const git = new Git(process.cwd());
  const waivers = environmentWaivers();
  const source = await stagedSource(git, args.includes("--listed") ? await readStandardInput() : "");
  const report = await check(source, { waivers });
  await leavePathHints(git, source, report.config);
  if (report.findings.length)
    printError(
      renderText(report, { terminal: terminalOf(process.stderr), blocks: "commit", fixCommand: "plangate fix" }),
    );
  return Number(fails(report));
}
