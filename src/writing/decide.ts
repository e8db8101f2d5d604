import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { check } from "../checker/check.ts";
import type { Doc } from "../core/doc.ts";
import type { Finding } from "../core/finding.ts";
import type { NewDecision } from "../core/log.ts";
import { readWanted } from "../core/lookup.ts";
import { classify, namesOf } from "../core/paths.ts";
import type { FileRef } from "../core/source.ts";
import { GateError } from "../errors.ts";
import { readForWriting } from "../fix/disk.ts";
import { withLock } from "../lock.ts";
import { diskFile } from "../sources/work-tree-files.ts";
import { lineEnding } from "../text/line-endings.ts";
import { listOf, quote } from "../text/wording.ts";
import type { Workspace } from "../views/documents.ts";
import { buildTrail } from "../views/trail.ts";

/** The gate only warns of an unknown id, since it cannot see the private store. Here every log is in view. */
async function assertKnown({ source, config }: Workspace, path: string, ids: string[]): Promise<void> {
  if (!ids.length) return;
  const { decisions } = buildTrail(await readWanted(await source.listFiles(), source, config, ({ log }) => log));
  const unknown = ids.find((id) => !decisions.some((decision) => decision.id === id));
  if (unknown === undefined) return;
  const own = decisions.filter((decision) => decision.path === path && !decision.supersededBy.length);
  const choices = own.reverse().map(({ id, topic }) => `${id} (${quote(topic)})`);
  throw new GateError(
    `There is no decision ${quote(unknown)}. Give --supersedes ${listOf(choices, "or") || "an id from plangate decisions"}.`,
  );
}

/** What follows `text` for `lines` to stand after one blank line, with the line endings that it has. */
function additionTo(text: string, lines: string[]): string {
  const ending = lineEnding(text);
  const breaks = /(?:\r?\n){0,2}$/.exec(text.slice(-4))?.[0].replaceAll("\r", "").length ?? 0;
  return ending.repeat(text.trim() ? 2 - breaks : 0) + lines.join(ending) + ending;
}

/** What the gate would find in a commit that took the log from one text to the other. */
async function judgeAppend({ source, config }: Workspace, path: string, from: string, to: string): Promise<Finding[]> {
  const version = (text: string): FileRef => ({ path, type: "file", bytes: Buffer.from(text) });
  const after = version(to);
  const { findings } = await check(
    {
      ...source,
      parents: [[{ before: from ? version(from) : undefined, after }]],
      listFiles: async () => [...(await source.listFiles()).filter((file) => file.path !== path), after],
    },
    { config },
  );
  return findings;
}

/** Appends a decision to a plan's log, unless the gate would refuse it. */
export async function decide(
  workspace: Workspace,
  plan: Doc,
  decision: NewDecision,
): Promise<{ id: string; warnings: Finding[] }> {
  const { git, config } = workspace;
  const { logPath, work } = plan.type.status ?? {};
  const path = logPath?.(plan.path);
  if (!path) {
    const instead = work ? ` Instead, ${work.howToRecord(namesOf(plan).name)}` : "";
    throw new GateError(`A ${plan.type.name} has no decision log.${instead}`);
  }
  const [writeEntry] = classify(path, config).flatMap(({ log }) => log?.writeEntry ?? []);
  if (!writeEntry)
    throw new GateError(`The configuration ignores ${path}. Take it out of "ignore", or write to it by hand.`);
  await assertKnown(workspace, path, decision.supersedes);

  // The lock lies beside the log, since an agent's sandbox may keep git's folder read-only.
  const file = join(git.cwd, path);
  return withLock(file, async () => {
    const text = diskFile(git.cwd, path) ? readForWriting(git.cwd, path) : "";
    const { id, lines } = writeEntry(text, decision, new Date());
    const addition = additionTo(text, lines);
    const findings = await judgeAppend(workspace, path, text, text + addition);
    const error = findings.find(({ severity }) => severity === "error");
    if (error) throw new GateError(`Nothing was written, for ${error.rule}: ${error.message} ${error.advice}`);
    // Appending also keeps what a writer without the lock has added meanwhile.
    appendFileSync(file, addition);
    return { id, warnings: findings };
  });
}
