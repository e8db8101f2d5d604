import * as core from "@actions/core";
import { context } from "@actions/github/lib/utils";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { check, fails, tally, type CheckResult } from "../checker/check.ts";
import { describeError, GateError } from "../errors.ts";
import { ScratchClone } from "../git/scratch-clone.ts";
import { deletedAmong, type ChangeInfo } from "../report/finding-markdown.ts";
import { PLAIN } from "../report/terminal.ts";
import { renderSummary } from "../report/text.ts";
import { renderDigest } from "../views/digest.ts";
import { connect, type Api } from "./api.ts";
import { headOf, readEvent, type Event } from "./event.ts";
import { labelHint, labelWaivers, withoutOtherWaivers } from "./labels.ts";
import { lineUrl, repositoryUrl } from "./links.ts";
import { annotate, logInfo, logWarning } from "./log.ts";
import { review } from "./review.ts";
import { openSubject } from "./subject.ts";

function readSwitch(name: string): boolean {
  try {
    return core.getBooleanInput(name);
  } catch {
    throw new GateError(`The input "${name}" is "${core.getInput(name)}". Set it to true or false.`);
  }
}

function readInputs(): { token: string; comments: boolean; strict: boolean } {
  const token = core.getInput("token");
  if (!token) throw new GateError('The input "token" is empty. Leave it out to use the token of the workflow.');
  return { token, comments: readSwitch("comments"), strict: readSwitch("strict") };
}

async function withScratchClone<T>(token: string, event: Event, use: (clone: ScratchClone) => Promise<T>): Promise<T> {
  const credential = Buffer.from(`x-access-token:${token}`).toString("base64");
  core.setSecret(credential);
  const origin = { url: repositoryUrl(), authorization: `Basic ${credential}`, anyCommit: headOf(event) };
  const folder = await mkdtemp(join(process.env.RUNNER_TEMP ?? tmpdir(), "plangate-"));
  try {
    return await use(await ScratchClone.create(folder, origin));
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch((error: unknown) =>
      logWarning(`The scratch clone could not be removed: ${describeError(error)}`),
    );
  }
}

interface Verdict {
  result: CheckResult;
  scope: string;
  changeInfo: ChangeInfo;
}

/** Labels cost requests, so they are read only when there is an error for one to waive. */
async function judge(event: Event, clone: ScratchClone, api: Api): Promise<Verdict> {
  const { source, scope, base, fixCommand, trailers = [] } = await openSubject(event, clone);
  const unlabelled = await check(source, { waivers: trailers });
  const labels = tally(unlabelled).errors ? await labelWaivers(event, api, clone) : [];
  const result = labels.length ? await check(source, { waivers: [...trailers, ...labels] }) : unlabelled;
  const commits = { head: headOf(event), base };
  const urlOf: ChangeInfo["urlOf"] = (side, path, line) => commits[side] && lineUrl(commits[side], path, line);
  const takesLabels = "number" in event;
  return {
    result: takesLabels ? { ...result, findings: result.findings.map(withoutOtherWaivers) } : result,
    scope,
    changeInfo: {
      urlOf,
      fixCommand,
      labelHint: takesLabels ? labelHint : undefined,
      deleted: deletedAmong(result.changes),
    },
  };
}

function setOutputs(counts: ReturnType<typeof tally>): void {
  for (const [name, count] of Object.entries(counts)) core.setOutput(name, count);
}

/** Resolves to whether the check passes, and rejects when there is no verdict. */
export async function run(): Promise<boolean> {
  const { token, comments, strict } = readInputs();
  const event = readEvent(context);
  if (!event) {
    logInfo("This push moves a tag or deletes a branch: there is nothing to check.");
    setOutputs({ errors: 0, warnings: 0 });
    return true;
  }
  const api = connect(token);
  const { result, scope, changeInfo } = await withScratchClone(token, event, (clone) => judge(event, clone, api));

  logInfo(scope);
  annotate(result.findings, changeInfo.labelHint ?? (() => ""));
  logInfo(renderSummary(result, { terminal: PLAIN, strict }).trimEnd());
  setOutputs(tally(result));
  const whereElse = "The step's log has them all.";
  await core.summary
    .addRaw(renderDigest(result, { scope, changeInfo, strict, hasPast: event.kind !== "other", whereElse }))
    .write()
    .catch((error: unknown) => logWarning(`The job summary could not be written: ${describeError(error)}`));
  if (comments && event.kind === "pull") await review(api, event, result.findings, changeInfo);
  return !fails(result, strict);
}
