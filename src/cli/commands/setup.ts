import { Option, type Command } from "@commander-js/extra-typings";
import { collect, lazily } from "./declare.ts";

const dryRun = () => new Option("--dry-run", "List the changes and make none").default(false);

export function addSetupCommands(program: Command): void {
  program
    .command("init")
    .description("Set a repository up: write the files to commit, then install.")
    .option("--agent <NAME>", "Guard claude, gemini, codex, copilot or opencode; may be repeated", collect)
    .option("--action <OWNER/REPO@REF>", "The Action for the workflow, in place of a copy")
    .addOption(dryRun())
    .addOption(
      new Option("--remove", "Take everything out again, and keep your own lines").conflicts(["agent", "action"]),
    )
    .action(lazily(() => import("../init.ts")));

  program
    .command("install")
    .description("Set this clone up: turn the hooks and the merge driver on.")
    .addOption(dryRun())
    .option("--remove", "Undo it in this clone, and leave the committed files alone")
    .action(lazily(() => import("../install.ts")));

  program
    .command("doctor")
    .description("Say whether this clone is gated, what is guarded, and how to fix what is not.")
    .action(lazily(() => import("../doctor.ts")));
}
