import type { Doc } from "../core/doc.ts";
import { recordsDecisions } from "../core/log.ts";
import { GateError } from "../errors.ts";
import { Git } from "../git/git.ts";
import { toJson } from "../report/json.ts";
import { printable, terminalOf } from "../report/terminal.ts";
import { isIsoDate } from "../text/dates.ts";
import { folderOf } from "../text/paths.ts";
import { documentsOnDisk } from "../views/documents.ts";
import { buildTrail, namesPlan, renderTrail } from "../views/trail.ts";
import { print, printError } from "./output.ts";

const ONLY_GUARDED = "A log is read once its first lines say that it is append-only.";

/** Files that hold one decision each are listed under their folder, so that names them too. */
const namesFolder = (wanted: string, { type, path }: Doc): boolean =>
  "decisions" in type && folderOf(path) === wanted.replace(/\/$/, "");

export async function run(
  plan: string | undefined,
  { by, since, format }: { by?: string; since?: string; format: string },
): Promise<number> {
  if (since !== undefined && !isIsoDate(since))
    throw new GateError(`--since does not take "${since}". Give a date as YYYY-MM-DD.`);

  const docs = await documentsOnDisk(
    new Git(process.cwd()),
    (type) => recordsDecisions(type) || (plan !== undefined && type.status),
  );
  const named = docs.filter((doc) => plan === undefined || namesPlan(plan, doc) || namesFolder(plan, doc));
  // A number is a plan's before it is an ADR's.
  const plans = plan === undefined ? [] : named.filter(({ type }) => !type.decisions);
  const wanted = new Set((plans.length ? plans : named).map(({ path }) => path));
  if (plan !== undefined && !wanted.size)
    throw new GateError(
      /\.md$/i.test(plan)
        ? `There is no guarded log, ADR or plan "${plan}". ${ONLY_GUARDED}`
        : `There is no plan "${plan}". \`plangate board\` lists them.`,
    );

  // Every log is read, since a decision may be superseded from another plan.
  const trail = buildTrail(docs);
  const malformed = trail.malformed.filter(({ path }) => wanted.has(path));
  const decisions = trail.decisions.filter(
    (decision) =>
      wanted.has(decision.path) &&
      (by === undefined || decision.by.toLowerCase() === by.toLowerCase()) &&
      decision.date >= (since ?? ""),
  );
  print(format === "json" ? toJson({ decisions, malformed }) : renderTrail(decisions, terminalOf(process.stdout)));
  if (format === "text" && !docs.length) printError(`note: ${ONLY_GUARDED}\n`);
  if (malformed.length)
    printError(malformed.map(({ path, line }) => `warning: malformed entry at ${printable(path)}:${line}\n`).join(""));
  return 0;
}
