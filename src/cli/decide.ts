import { GateError } from "../errors.ts";
import { Git } from "../git/git.ts";
import { terminalOf } from "../report/terminal.ts";
import { renderFindings } from "../report/text.ts";
import { listOf, oneLine } from "../text/wording.ts";
import { openWorkspace } from "../views/documents.ts";
import { decide } from "../writing/decide.ts";
import { findPlan } from "../writing/find-plan.ts";
import { print, printError } from "./output.ts";
import { locatorFrom } from "./target.ts";

type Options = Partial<Record<"by" | "topic" | "question" | "decision", string>> &
  Partial<Record<"options" | "supersedes", string[]>>;

const itemsOf = (lists: string[] = [], separator: RegExp): string[] =>
  lists.flatMap((list) => list.split(separator).map(oneLine)).filter(Boolean);

export async function run(plan: string, values: Options): Promise<number> {
  const { by = "", topic = "", question = "", decision = "" } = values;
  const required = { by: oneLine(by), topic: oneLine(topic), question: oneLine(question), decision: oneLine(decision) };
  const missing = Object.entries(required).flatMap(([name, text]) => (text ? [] : `--${name}`));
  if (missing.length) {
    const who = required.by ? "" : " --by is user, llm or the assistant's name.";
    throw new GateError(`A decision needs ${listOf(missing)}, with some text.${who}`);
  }

  const workspace = await openWorkspace(new Git(process.cwd()));
  const { id, warnings } = await decide(workspace, await findPlan(workspace, plan), {
    ...required,
    options: itemsOf(values.options, /\|/),
    supersedes: [...new Set(itemsOf(values.supersedes, /[\s,]/))],
  });
  printError(
    renderFindings(warnings, { terminal: terminalOf(process.stderr), locate: locatorFrom(workspace.git.cwd) }),
  );
  print(`${id}\n`);
  return 0;
}
