// What a repository commits, once, for all its clones.
import { loadConfig } from "../config/load.ts";
import type { Config } from "../core/config.ts";
import { GateError } from "../errors.ts";
import { configOnDisk, filesOnDisk } from "../sources/work-tree-files.ts";
import { planAgents, planAgentsRemoval, type AgentName } from "./agents/index.ts";
import type { Changes } from "./changes.ts";
import type { Clone } from "./clone.ts";
import { findHookRunner, type HookRunner } from "./hook-runner.ts";
import { huskyScripts, planHuskyScripts } from "./husky.ts";
import { planInstall, planUninstall } from "./install.ts";
import { planInstallScript } from "./manifest.ts";
import { planMarkdownlint } from "./markdownlint.ts";
import { planAttributes, planPathListRemoval, planPrettierIgnore } from "./path-lists.ts";
import { planWorkflow, planWorkflowRemoval } from "./workflow.ts";

export async function readConfig({ root }: Clone): Promise<Config> {
  const { config, problems } = await loadConfig(filesOnDisk(root));
  const [problem] = problems;
  if (problem) throw new GateError(`${problem.path}:${problem.line}: ${problem.message} ${problem.help}`);
  return config;
}

export async function planSharedFiles(
  changes: Changes,
  config: Config,
  { husky, packageFolder }: HookRunner,
  action?: string,
): Promise<void> {
  if (husky) planHuskyScripts(changes, husky.folder, packageFolder, true);
  planInstallScript(changes, packageFolder, true);
  await planAttributes(changes, config, husky ? huskyScripts(husky.folder) : []);
  planPrettierIgnore(changes, config, await planWorkflow(changes, config, action));
  planMarkdownlint(changes, config, true);
}

export async function planInit(changes: Changes, agents: AgentName[], action?: string): Promise<void> {
  const config = await readConfig(changes.clone);
  const runner = await findHookRunner(changes.clone, { mayAdoptHusky: true });
  await planSharedFiles(changes, config, runner, action);
  planAgents(changes, agents);
  await planInstall(changes, runner);
}

export async function planRemoval(changes: Changes): Promise<void> {
  const runner = await findHookRunner(changes.clone, { mayAdoptHusky: false });
  if (runner.husky) planHuskyScripts(changes, runner.husky.folder, runner.packageFolder, false);
  if (runner.manager?.gatedHooks.length) {
    changes.notes.push(`Take plangate's lines out of ${runner.manager.file}: they fail from now on.`);
  }
  planInstallScript(changes, runner.packageFolder, false);
  planPathListRemoval(changes);
  planMarkdownlint(changes, await configOnDisk(changes.clone.root), false);
  planWorkflowRemoval(changes);
  planAgentsRemoval(changes);
  await planUninstall(changes, runner);
}
