import { check, fails, type CheckResult, type Report } from "../checker/check.ts";
import { GIT_ALIAS, spell } from "../report/commands.ts";
import { renderGithub } from "../report/github.ts";
import { renderJson } from "../report/json.ts";
import { terminalOf } from "../report/terminal.ts";
import { renderText } from "../report/text.ts";
import { print } from "./output.ts";
import { locatorFrom, openTarget, waiversOf, type Target, type TargetOptions } from "./target.ts";

async function textFor(report: Report, target: Target, strict: boolean | undefined): Promise<string> {
  const survey = target.kind === "disk";
  if (!report.findings.length && !survey) return "";
  const locate = locatorFrom(await target.root());
  return renderText(report, {
    terminal: terminalOf(process.stdout),
    locate,
    strict,
    survey,
    ...(report.findings.length ? await target.commands() : {}),
  });
}

async function markdownFor(result: CheckResult, target: Target, strict = false): Promise<string> {
  const { deletedAmong } = await import("../report/finding-markdown.ts");
  const { renderDigest } = await import("../views/digest.ts");
  const { fixCommand } = await target.commands();
  const changeInfo = {
    fixCommand: typeof fixCommand === "string" ? spell(fixCommand, { plangate: GIT_ALIAS }) : undefined,
    deleted: deletedAmong(result.changes),
  };
  const whereElse = "`--format json` lists every finding.";
  return `${renderDigest(result, { changeInfo, strict, hasPast: target.source.hasPast, whereElse }).trimEnd()}\n`;
}

export async function run(files: string[], values: TargetOptions & { format: string }): Promise<number> {
  const { format } = values;
  const waivers = waiversOf(values);
  const target = await openTarget(values, files);
  const report = await check(target.source, { waivers });

  if (format === "text") print(await textFor(report, target, values.strict));
  else if (format === "markdown") print(await markdownFor(report, target, values.strict));
  else if (format === "sarif") print((await import("../report/sarif.ts")).renderSarif(report));
  else print(format === "json" ? renderJson(report) : renderGithub(report));
  return Number(fails(report, values.strict));
}
