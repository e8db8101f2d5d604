import { Option, type Command } from "@commander-js/extra-typings";
import { lazily } from "./declare.ts";

export function addHookCommands(program: Command): void {
  const hook = program.command("hook").description("What git's hooks and the agents' hooks call.").helpCommand(false);
  // Hook managers add the names of files, which the gate has no use for.
  hook
    .command("pre-commit")
    .description("Judge the index.")
    .allowExcessArguments()
    .action(lazily(() => import("../hook-pre-commit.ts")));
  hook
    .command("pre-push")
    .description("Judge the refs that git lists on standard input.")
    .argument("[REMOTE]", "The remote's name", "origin")
    .argument("[URL]", "Its address")
    .allowExcessArguments()
    .action(lazily(() => import("../hook-pre-push.ts")));
  hook
    .command("agent")
    .description("Judge the agent's event on standard input.")
    .addOption(new Option("--event <JSON>", "The event, where standard input has been read already").hideHelp())
    .addOption(new Option("--protocol <VERSION>", "Fail unless this release speaks it").choices(["2"]).hideHelp())
    .allowExcessArguments()
    .action(lazily(() => import("../hook-agent.ts")));

  program
    .command("merge-driver")
    .description("Merge two decision logs entry by entry, into OURS.")
    .arguments("<BASE> <OURS> <THEIRS>")
    .argument("[PATH]", "The log's path, which tells its layout")
    .action(lazily(() => import("../merge-driver.ts")));
}
