import { check, fails, type Report } from "../checker/check.ts";
import { renderGithub } from "../report/github.ts";
import { renderJson } from "../report/json.ts";
import { terminalOf } from "../report/terminal.ts";
import { renderText } from "../report/text.ts";
import { environmentWaivers, typedWaivers } from "../sources/waivers.ts";
import { print } from "./output.ts";
import { locatorFrom, openTarget, type Target, type TargetOptions } from "./target.ts";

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

export async function run(files: string[], values: TargetOptions & { format: string }): Promise<number> {
  const { format } = values;
  const waivers = [...typedWaivers(values.waive ?? [], "--waive"), ...environmentWaivers()];
  const target = await openTarget(values, files);
  const report = await check(target.source, { waivers });

  if (format === "text") print(await textFor(report, target, values.strict));
  else if (format === "sarif") print((await import("../report/sarif.ts")).renderSarif(report));
  else print(format === "json" ? renderJson(report) : renderGithub(report));
  return Number(fails(report, values.strict));
}
