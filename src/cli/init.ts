import { GateError } from "../errors.ts";
import { AGENT_NAMES } from "../setup/agents/index.ts";
import { Changes } from "../setup/changes.ts";
import { openClone } from "../setup/clone.ts";
import { planInit, planRemoval } from "../setup/init.ts";
import { describeChanges } from "../setup/report.ts";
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

  const changes = new Changes(await openClone(process.cwd()));
  await (remove ? planRemoval(changes) : planInit(changes, agents, action));
  if (!isDryRun) await changes.apply();
  print(describeChanges(changes, isDryRun));
  if (!isDryRun && changes.steps.length) {
    const next = remove
      ? "Then uninstall the package. Each other clone keeps its hooks until git plangate install --remove runs there."
      : "git plangate check --all lists the violations that plans already have.";
    print(`\nCommit the files that git status now shows. ${next}\n`);
  }
  return 0;
}
