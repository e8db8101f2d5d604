import { audit } from "../audit/run.ts";
import { byPlace, fails, tally } from "../checker/check.ts";
import { configureByHead } from "../checker/configure.ts";
import type { Config } from "../core/config.ts";
import type { Finding } from "../core/finding.ts";
import { readWanted } from "../core/lookup.ts";
import { logTypes } from "../core/paths.ts";
import type { FileRef } from "../core/source.ts";
import { GateError } from "../errors.ts";
import { Git, GitFailure } from "../git/git.ts";
import { describeCommits, isShallow, type CommitInfo } from "../git/history.ts";
import { atRoot } from "../git/layout.ts";
import { readBlobs } from "../git/objects.ts";
import { listFiles } from "../git/trees.ts";
import { renderJson } from "../report/json.ts";
import { paint, printable, terminalOf } from "../report/terminal.ts";
import { renderFinding } from "../report/text.ts";
import { readHead } from "../sources/head.ts";
import { count, listOf } from "../text/wording.ts";
import { commandName } from "./command-name.ts";
import { print, printError } from "./output.ts";
import { locatorFrom } from "./target.ts";

const MISSING_HISTORY =
  "This clone is shallow, so part of its history is missing and was not audited. Run git fetch --unshallow.";

async function commitsIn(git: Git, range: string): Promise<CommitInfo[]> {
  try {
    return await describeCommits(git, [range]);
  } catch (error) {
    if (!(error instanceof GitFailure) || !/bad revision|invalid revision/i.test(error.message)) throw error;
    throw new GateError(`"${range}" names no commits in this clone. Give a branch, or a range such as v1.0..main.`);
  }
}

function summarise(findings: Finding[], commits: number, isPartial: boolean): string {
  const offenders = new Set(findings.filter(({ severity }) => severity === "error").map(({ commit }) => commit?.id))
    .size;
  const { warnings } = tally({ findings });
  const rest = warnings ? ` ${count(warnings, "warning")}.` : "";
  const scope = `${count(commits, "commit")}${isPartial ? " that this clone has" : ""}`;
  return offenders
    ? `${offenders} of ${scope} rewrote or deleted a decision.${rest}`
    : `No errors in the ${scope}.${rest}`;
}

const QUIET_MS = 1000;

/** Shows how far it is, on a terminal and once it has taken a while. Empty text takes the line away. */
function progressLine(): (text: string) => void {
  let [current, isShown] = ["", false];
  const draw = (): void => printError(`\r\x1b[K${current}`);
  const start = (): void => {
    isShown = true;
    draw();
  };
  if (process.stderr.isTTY) setTimeout(start, Math.max(0, QUIET_MS - performance.now())).unref();
  return (text) => {
    current = text;
    if (isShown) draw();
  };
}

/** What the formats say of logs that nothing guards, since a clean audit says nothing about those. */
async function unguardedLogs(git: Git, commit: string, config: Config): Promise<string[]> {
  const types = logTypes(config).filter((type) => "advise" in type);
  const source = { read: (files: FileRef[]) => readBlobs(git, files) };
  const docs = await readWanted(await listFiles(git, commit), source, config, (type) => types.includes(type));
  return types.flatMap(
    (type) =>
      type.advise?.(
        docs.filter((doc) => doc.type === type && !doc.isClaimed),
        config,
      ) ?? [],
  );
}

interface AuditOptions {
  format: string;
  allLogs?: boolean;
}

export async function run(range: string | undefined, { format, allLogs }: AuditOptions): Promise<number> {
  const git = await atRoot(new Git(process.cwd()));
  const head = await readHead(git);
  const config = await configureByHead(head.files);
  const commits = (range ?? head.id) ? await commitsIn(git, range ?? "HEAD") : [];
  const isPartial = commits.some(({ parents }) => !parents.length) && (await isShallow(git));

  const spelling = { plangate: await commandName(git) };
  const options = { terminal: terminalOf(process.stdout), locate: locatorFrom(git.cwd), spelling };
  const showProgress = progressLine();
  let findings: Finding[] = [];
  const logs = new Set<string>();
  let unjudged: string[] = [];
  showProgress(`Reading ${count(commits.length, "commit")}…`);
  for await (const batch of audit(git, commits, { ...config, guardsAllLogs: allLogs })) {
    showProgress("");
    if (format === "text") print(batch.findings.map((finding) => renderFinding(finding, options)).join(""));
    showProgress(`Auditing ${count(commits.length, "commit")}: ${Math.round(batch.progress * 100)}%`);
    findings = findings.concat(batch.findings);
    for (const path of batch.paths) logs.add(path);
    unjudged = batch.unjudged;
  }
  showProgress("");

  const failed = fails({ findings });
  if (isPartial && !failed) throw new GateError(MISSING_HISTORY);
  if (format === "json") print(renderJson({ findings: findings.toSorted(byPlace), files: logs.size, preexisting: 0 }));
  else
    print(
      `${paint(options.terminal, summarise(findings, commits.length, isPartial), "bold", failed ? "red" : "green")}\n`,
    );
  const notes = format === "text" && head.id ? await unguardedLogs(git, head.id, config) : [];
  if (format === "text" && unjudged.length)
    notes.unshift(
      `Some changes to ${listOf(unjudged)} were not judged, since no line said "append-only" then. Add --all-logs to judge them too.`,
    );
  for (const note of notes) print(`note: ${printable(note)}\n`);
  if (isPartial) printError(`plangate: ${MISSING_HISTORY}\n`);
  return Number(failed);
}
