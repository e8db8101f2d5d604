import { AGENT_NAMES } from "../setup/agents.ts";
import { Changes } from "../setup/changes.ts";
import { openClone } from "../setup/clone.ts";
import { planInit, planRemoval } from "../setup/init.ts";
import { describeChanges } from "../setup/report.ts";
import { oneOf, parseArguments, usageError } from "./arguments.ts";
import { print } from "./output.ts";

export async function run(args: string[]): Promise<number> {
  const { values } = parseArguments("init", args, {
    agent: { type: "string", multiple: true },
    action: { type: "string" },
    "dry-run": { type: "boolean", default: false },
    remove: { type: "boolean" },
  });
  const { action, remove, "dry-run": isDryRun } = values;
  const agents = (values.agent ?? []).map((agent) => oneOf("--agent", agent, AGENT_NAMES));
  if (action !== undefined && !/^\w[\w-]*\/[\w./-]+@[\w./-]+$/.test(action)) {
    throw usageError("init", `--action takes OWNER/REPO@REF, not "${action}"`);
  }
  if (remove && (action ?? agents[0])) throw usageError("init", "--remove takes everything out, so it goes alone");

  const changes = new Changes(await openClone(process.cwd()));
  await (remove ? planRemoval(changes) : planInit(changes, agents, action));
  if (!isDryRun) await changes.apply();
  print(describeChanges(changes, isDryRun));
  if (!isDryRun && changes.steps.length) {
    const next = remove
      ? "Then uninstall the package. Each other clone keeps its hooks until git plangate install --remove runs there."
      : "git plangate check --all lists the faults that plans already have.";
    print(`\nCommit the files that git status now shows. ${next}\n`);
  }
  return 0;
}
