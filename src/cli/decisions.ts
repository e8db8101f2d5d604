import { recordsDecisions } from "../core/log.ts";
import { GateError } from "../errors.ts";
import { Git } from "../git/git.ts";
import { toJson } from "../report/json.ts";
import { printable, terminalOf } from "../report/terminal.ts";
import { isIsoDate } from "../text/dates.ts";
import { documentsOnDisk } from "../views/documents.ts";
import { buildTrail, namesPlan, renderTrail } from "../views/trail.ts";
import { print, printError } from "./output.ts";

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
  const named = docs.filter((doc) => plan === undefined || namesPlan(plan, doc));
  // A number is a plan's before it is an ADR's.
  const plans = plan === undefined ? [] : named.filter(({ type }) => !type.decisions);
  const wanted = new Set((plans.length ? plans : named).map(({ path }) => path));
  if (plan !== undefined && !wanted.size)
    throw new GateError(`There is no plan "${plan}". \`plangate board\` lists them.`);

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
  if (malformed.length)
    printError(malformed.map(({ path, line }) => `warning: malformed entry at ${printable(path)}:${line}\n`).join(""));
  return 0;
}
