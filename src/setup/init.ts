// What a repository commits, once, for all its clones.
import { loadConfig } from "../config/load.ts";
import type { Config } from "../core/config.ts";
import { GateError } from "../errors.ts";
import { plansOnDisk } from "../sources/disk.ts";
import { filesOnDisk } from "../sources/work-tree-files.ts";
import { planAgents, planAgentsRemoval, type AgentName } from "./agents/index.ts";
import { Changes } from "./changes.ts";
import { findHookRunner } from "./hook-runner.ts";
import { huskyScripts, planHuskyScripts } from "./husky.ts";
import { planInstall, planUninstall } from "./install.ts";
import { planPrepareScript } from "./manifest.ts";
import { planAttributes, planPathListRemoval, planPrettierIgnore } from "./path-lists.ts";
import { planWorkflow, planWorkflowRemoval } from "./workflow.ts";

async function readConfig(changes: Changes): Promise<Config> {
  const { config, problems } = await loadConfig(filesOnDisk(changes.clone.root));
  const [problem] = problems;
  if (problem) throw new GateError(`${problem.path}:${problem.line}: ${problem.message} ${problem.help}`);
  return config;
}

export async function planInit(changes: Changes, agents: AgentName[], action?: string): Promise<void> {
  const config = await readConfig(changes);
  const runner = findHookRunner(changes.clone, { mayAdoptHusky: true });
  if (runner.kind === "husky") planHuskyScripts(changes, runner.folder, true);
  planPrepareScript(changes, true);
  planAttributes(changes, config, runner.kind === "husky" ? huskyScripts(runner.folder) : []);
  planPrettierIgnore(changes, config, await planWorkflow(changes, config, action));
  planAgents(changes, agents);
  await planInstall(changes, runner);

  const plans = await plansOnDisk(changes.clone.git);
  if (plans[0] && plans.every(({ ignored }) => ignored)) {
    changes.notes.push(
      `git ignores every plan here, such as ${plans[0].path}, so no commit will show one to the gate. ` +
        "Commit the plans that the team shares; plangate check --all and the agents' hooks read the private ones.",
    );
  }
}

export async function planRemoval(changes: Changes): Promise<void> {
  const runner = findHookRunner(changes.clone, { mayAdoptHusky: false });
  if (runner.kind === "husky") planHuskyScripts(changes, runner.folder, false);
  if (runner.kind === "other" && runner.manager.hasGate) {
    changes.notes.push(`Take plangate's lines out of ${runner.manager.file}: they fail from now on.`);
  }
  planPrepareScript(changes, false);
  planPathListRemoval(changes);
  planWorkflowRemoval(changes);
  planAgentsRemoval(changes);
  await planUninstall(changes);
}
