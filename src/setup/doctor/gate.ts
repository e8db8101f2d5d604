// Whether git will run the gate. It reads the hooks and runs none.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { gitPath } from "../../git/layout.ts";
import { hasBlock } from "../block.ts";
import type { Changes } from "../changes.ts";
import { canRun, peek } from "../disk.ts";
import { GATED_HOOKS } from "../gate-lines.ts";
import { copyFolder } from "../home.ts";
import { ourPlace } from "../hook-files.ts";
import type { HookRunner } from "../hook-runner.ts";
import { isOverride, readHooksPaths, type HooksPath } from "../hooks-path.ts";
import { isHuskyStub } from "../husky.ts";
import { isOldRelay } from "../old-relays.ts";
import { callsGate } from "../other-managers.ts";
import type { Row } from "./row.ts";

type Verdict = Omit<Row, "subject">;

function describeSetting(changes: Changes, { value, scope, origin }: HooksPath): string {
  return `core.hooksPath is "${value}" in ${scope === "command" ? "the environment" : changes.show(origin)}`;
}

/** The script that git's hook comes down to. husky's stub, and a relay of 1.0.0, run the one in the folder above. */
function scriptBehind(folder: string, hook: string): string {
  const text = peek(ourPlace(folder, hook));
  const usesShim = (isHuskyStub(text) || isOldRelay(text)) && existsSync(join(folder, "h"));
  return usesShim ? peek(join(dirname(folder), hook)) : text;
}

export async function checkGate(changes: Changes, runner: HookRunner, command: string): Promise<Row[]> {
  const { clone } = changes;
  const { husky, manager, packageFolder } = runner;
  const [folder, paths] = await Promise.all([gitPath(clone.git, "hooks"), readHooksPaths(clone, clone.root)]);
  const setting = paths.at(-1);
  const off = (text: string, fix = `${command} install`): Verdict => ({ state: "off", text, fix });
  const leftToUser = (text: string, fix: string): Verdict => ({ ...off(text, fix), isUsersStep: true });

  function judge(hook: string): Verdict {
    const file = join(folder, hook);
    const shown = changes.show(file);
    const script = scriptBehind(folder, hook);
    const isManagers = manager?.signature.test(script) && manager.gatedHooks.includes(hook);
    if (husky && process.env.HUSKY === "0")
      return leftToUser("HUSKY=0 is set, which turns the hooks off.", `unset HUSKY; ${command} install`);

    if (hasBlock(script) || isManagers || callsGate(script, hook)) {
      if (!canRun(file)) return off(`${shown} is not executable, or its file system runs no programs.`);
      const homes = [copyFolder(clone)];
      if (script.includes("node_modules/plangate"))
        homes.push(changes.path(join(packageFolder, "node_modules/plangate")));
      const needsHome =
        hasBlock(script) || (isManagers && peek(changes.path(manager?.file ?? "")).includes("plangate/hooks/"));
      if (needsHome && !homes.some((home) => existsSync(join(home, "hooks", hook))))
        return off(`${shown} fails, because plangate is not installed in this clone.`, "plangate install");
      return { state: "ok", text: isManagers ? `on, through ${manager?.name}` : `on, in ${shown}` };
    }
    if (setting?.scope === "command")
      return off(`${describeSetting(changes, setting)}.`, "Take it out of GIT_CONFIG_* and git -c.");
    if (setting && !isOverride(setting))
      return off(`${describeSetting(changes, setting)}, and no hook there runs the gate.`);
    if (manager && !setting) {
      return manager.gatedHooks.includes(hook)
        ? leftToUser(`${manager.name} has not installed this hook.`, `${manager.name} install`)
        : leftToUser(
            `${manager.file} does not run the gate.`,
            `Add the lines that ${command} install prints, and run ${manager.name} install.`,
          );
    }
    return off(existsSync(file) ? `${shown} does not run the gate.` : `There is no ${shown}.`);
  }

  return GATED_HOOKS.map((hook) => ({ subject: `${hook} hook`, ...judge(hook) }));
}
