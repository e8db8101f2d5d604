import { isAbsolute } from "node:path";
import { GateError } from "../errors.ts";
import { refusedByAdd } from "../git/ignored.ts";
import { printable, terminalOf } from "../report/terminal.ts";
import { AGENT_NAMES } from "../setup/agents/index.ts";
import { change, type Changes } from "../setup/changes.ts";
import { openClone } from "../setup/clone.ts";
import { examine } from "../setup/doctor/index.ts";
import { planInit, planRemoval } from "../setup/init.ts";
import { describeChanges, describeProblems, hasFailed } from "../setup/report.ts";
import { learnCurrentConfigs } from "../sources/learn-configs.ts";
import { listOf } from "../text/wording.ts";
import { print } from "./output.ts";

interface InitOptions {
  agent?: string[];
  action?: string;
  remove?: boolean;
  dryRun: boolean;
}

export async function run({ agent = [], action, remove, dryRun: isDryRun }: InitOptions): Promise<number> {
  const agents = agent.map((given) => {
    const name = AGENT_NAMES.find((known) => known === given);
    if (!name) throw new GateError(`--agent does not take "${given}". Use one of: ${AGENT_NAMES.join(", ")}.`);
    return name;
  });
  if (action !== undefined && !/^\w[\w-]*\/[\w./-]+@[\w./-]+$/.test(action))
    throw new GateError(`--action takes OWNER/REPO@REF, not "${action}".`);

  const clone = await openClone(process.cwd());
  const changes = await change(clone, isDryRun, (changes) =>
    remove ? planRemoval(changes) : planInit(changes, agents, action),
  );
  print(describeChanges(changes, isDryRun));
  if (isDryRun) return 0;

  if (!remove) await learnCurrentConfigs(clone.git);
  const rows = remove ? [] : await examine(clone);
  print(describeProblems(rows, terminalOf(process.stdout)));
  if (changes.steps.length) {
    const next = remove
      ? "Then uninstall the package. Each other clone keeps its hooks until git plangate install --remove runs there."
      : "`git plangate audit` lists what was already rewritten, and `git plangate check --all` what plans have wrong.";
    print(`\n${await describeWhatToCommit(changes)}\n${next}\n`);
  }
  return hasFailed(rows) ? 1 : 0;
}

async function describeWhatToCommit({ clone, written }: Changes): Promise<string> {
  // The git directory, other work trees, and `.claude/settings.local.json` are this clone's own.
  const shared = written.filter((path) => !isAbsolute(path) && !/^\.(?:git|\.)\/|\.local\./.test(path));
  const ignored = await refusedByAdd(clone.git, shared);
  const exception = ignored.length
    ? ` git ignores ${printable(listOf(ignored))}, which other clones will not get.`
    : "";
  return `Commit the files that git status now shows.${exception}`;
}
