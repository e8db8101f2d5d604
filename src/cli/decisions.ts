import { GateError } from "../errors.ts";
import { isIsoDate } from "../formats/dates.ts";
import { Git } from "../git/git.ts";
import { toJson } from "../report/json.ts";
import { printable, terminalOf } from "../report/terminal.ts";
import { documentsOnDisk } from "../views/documents.ts";
import { buildTrail, namesPlan, renderTrail } from "../views/trail.ts";
import { oneOf, parseArguments } from "./arguments.ts";
import { print, printError } from "./output.ts";

const OPTIONS = { format: { type: "string" }, by: { type: "string" }, since: { type: "string" } } as const;

export async function run(args: string[]): Promise<number> {
  const {
    values,
    positionals: [plan],
  } = parseArguments("decisions", args, OPTIONS, 1);
  const { by, since } = values;
  const format = oneOf("--format", values.format ?? "text", ["text", "json"]);
  if (since !== undefined && !isIsoDate(since))
    throw new GateError(`--since does not take "${since}". Give a date as YYYY-MM-DD.`);

  const docs = await documentsOnDisk(new Git(process.cwd()), plan === undefined ? ["log"] : ["log", "plan"]);
  const wanted = new Set(docs.map(({ path }) => path).filter((path) => plan === undefined || namesPlan(plan, path)));
  if (plan !== undefined && !wanted.size) throw new GateError(`There is no plan "${plan}". plangate board lists them.`);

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
