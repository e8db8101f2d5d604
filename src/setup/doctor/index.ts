// The state of a clone's set-up. Each piece is planned afresh: whatever `init` or `install` would change is out of date.
import { join, posix } from "node:path";
import { GateError } from "../../errors.ts";
import { refusedByAdd } from "../../git/ignored.ts";
import { readSetting } from "../../git/settings.ts";
import { GIT_ALIAS, shellWord } from "../../report/commands.ts";
import { listOf } from "../../text/wording.ts";
import { hasBlock } from "../block.ts";
import { Changes, pending } from "../changes.ts";
import type { Clone } from "../clone.ts";
import { isTaken, peek } from "../disk.ts";
import { planGitCommands } from "../git-commands.ts";
import { copyFolder, homeFiles } from "../home.ts";
import { findHookRunner, type HookRunner } from "../hook-runner.ts";
import { planHooks } from "../hooks.ts";
import { planSharedFiles, readConfig } from "../init.ts";
import { ACTION_FOLDER, planWorkflow, WORKFLOW } from "../workflow.ts";
import { checkAgents } from "./agents.ts";
import { checkGate } from "./gate.ts";
import { checkGuarded } from "./guarded.ts";
import { verdict, type Row } from "./row.ts";

/** A file that cannot be read is one problem among the others. */
async function orRefusal(subject: string, check: () => Promise<Row[]>): Promise<Row[]> {
  try {
    return await check();
  } catch (error) {
    if (!(error instanceof GateError)) throw error;
    return [{ subject, state: "warning", text: error.message }];
  }
}

/** The copy cannot tell that it is old, so it is compared with the project's package where there is one. */
async function checkCopy(clone: Clone, { packageFolder }: HookRunner): Promise<Row> {
  const folder = join(clone.root, packageFolder, "node_modules/plangate");
  const isPackage = isTaken(join(folder, "dist"));
  const stale = await pending(clone, (changes) =>
    changes.fill(copyFolder(clone), homeFiles(isPackage ? folder : undefined)),
  );
  const problem = isTaken(copyFolder(clone)) ? "It differs from the package." : "This clone has none.";
  const fix = isPackage
    ? `node ${shellWord(posix.join(packageFolder, "node_modules/plangate/dist/plangate.cjs"))} install`
    : "plangate install";
  return verdict("clone's copy", "up to date", stale.length > 0 && problem, fix);
}

async function checkDriver(clone: Clone, command: string): Promise<Row> {
  if (!hasBlock(peek(join(clone.root, ".gitattributes"))))
    return verdict("merge driver", "", ".gitattributes does not name it.", `${command} init`);
  const stale = await pending(clone, (changes) => planGitCommands(changes, true));
  return verdict(
    "merge driver",
    "on",
    stale.length > 0 && "It is not set in this clone, or out of date.",
    `${command} install`,
  );
}

async function checkWorkflow(clone: Clone, isPending: boolean, command: string): Promise<Row> {
  const isThere = isTaken(join(clone.root, WORKFLOW));
  const ignored = await refusedByAdd(clone.git, [WORKFLOW, `${ACTION_FOLDER}/`]);
  if (!isPending && ignored.length) {
    const problem = `git ignores ${listOf(ignored)}, so GitHub cannot run it.`;
    return verdict("workflow", "", problem, "Take that out of what git ignores.");
  }
  const problem = isThere ? "It is out of date." : "There is none, so pull requests are not checked.";
  return verdict(
    "workflow",
    isThere ? WORKFLOW : "none, and no remote is on GitHub",
    isPending && problem,
    `${command} init`,
  );
}

async function checkCommitted(clone: Clone, runner: HookRunner, command: string): Promise<Row[]> {
  const config = await readConfig(clone);
  const inWorkflow = await pending(clone, (changes) => planWorkflow(changes, config));
  const shared = (await pending(clone, (changes) => planSharedFiles(changes, config, runner))).filter(
    (file) => !inWorkflow.includes(file),
  );
  return [
    verdict(
      "files to commit",
      "up to date",
      shared.length > 0 && `Missing or out of date: ${listOf(shared)}.`,
      `${command} init`,
    ),
    await checkWorkflow(clone, inWorkflow.length > 0, command),
    ...(await checkGuarded(clone.git, config, command)),
  ];
}

/** What starts plangate in this clone. The alias needs the clone's copy. */
async function commandFor(clone: Clone): Promise<string> {
  const hasAlias = (await readSetting(clone.git, "alias.plangate")) && isTaken(copyFolder(clone));
  return hasAlias ? GIT_ALIAS : isTaken(join(clone.root, "node_modules/.bin/plangate")) ? "npx plangate" : "plangate";
}

/** With `isGateOnly`, only whether git runs the hooks. */
export async function examine(clone: Clone, { isGateOnly = false } = {}): Promise<Row[]> {
  const [runner, command] = await Promise.all([findHookRunner(clone, { mayAdoptHusky: false }), commandFor(clone)]);
  const gate = await checkGate(new Changes(clone), runner, command);
  if (isGateOnly) return gate;
  // husky's own stubs reach the gate, until the next `git clean -x`; and they skip the clone's other hooks.
  const checkHooks = async (): Promise<Row[]> =>
    gate.every(({ state }) => state === "ok") && (await pending(clone, (changes) => planHooks(changes, runner))).length
      ? [
          verdict(
            "hooks",
            "",
            "They are not as install leaves them, so some may not run, or not in every work tree.",
            `${command} install`,
          ),
        ]
      : [];
  return [
    ...gate,
    ...(await orRefusal("hooks", checkHooks)),
    await checkDriver(clone, command),
    await checkCopy(clone, runner),
    ...(await orRefusal("files to commit", () => checkCommitted(clone, runner, command))),
    ...(await checkAgents(clone, command)),
  ];
}
