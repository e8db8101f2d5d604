import type { Command } from "@commander-js/extra-typings";
import { collect, formatOption, lazily } from "./declare.ts";

/** `check` and `fix` choose what to judge in the same way. */
const withTarget = (command: Command) =>
  command
    .argument("[FILE...]", "Files on disk, as they stand")
    .option("--base <REF>", "A branch's net change since its merge base with REF")
    .option("--all", "Every file on disk as it stands, git-ignored plans included")
    .option("--strict", "Fail on warnings too")
    .option("--waive <RULE>", "Turn that rule's errors into warnings; may be repeated", collect);

export function addCheckCommands(program: Command): void {
  withTarget(program.command("check"))
    .description("Judge the staged change, a branch, or files on disk.")
    .option("--head <REF>", "With --base: the branch to judge, in place of HEAD")
    .addOption(formatOption("json", "github", "sarif", "markdown"))
    .action(lazily(() => import("../check.ts")));

  withTarget(program.command("fix"))
    .description("Fix the findings that have one right answer: in what is staged, or else on disk.")
    .option("--session <ID>", "What an agent did, committed or not; its hook prints the ID")
    .option("--by <NAME>", 'Who decided a new wording that the fix keeps; "unknown" by default')
    .option("--dry-run", "Print the diff and write nothing")
    .action(lazily(() => import("../fix.ts")));

  program
    .command("audit")
    .description("List every commit that rewrote or deleted a decision.")
    .argument("[RANGE]", "A branch or a range such as v1.0..main; all of HEAD's history by default")
    .option("--all-logs", "Also judge logs that did not say that they are append-only")
    .addOption(formatOption("json"))
    .action(lazily(() => import("../audit.ts")));
}
