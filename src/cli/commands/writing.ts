import type { Command } from "@commander-js/extra-typings";
import { collect, lazily } from "./declare.ts";

const PLAN = "A plan's number, slug, folder or path";

export function addWritingCommands(program: Command): void {
  program
    .command("new")
    .description("Write the skeleton of a plan, and print its path.")
    .argument("<TITLE...>", "What the plan is called")
    .option("--type <NAME>", "The kind of plan; leave it out to see the choices")
    .action(lazily(() => import("../new.ts")));

  program
    .command("set-status")
    .description("Move a plan's Status, or commit the moves that are pending.")
    .argument("[PLAN]", PLAN)
    .argument("[STATUS]", "In any letter case; leave it out to see the choices")
    .option("--commit", "Commit each move by itself, and that plan's other edits before it")
    .option("-m, --message <TEXT>", "With --commit: the message of its commits")
    .action(lazily(() => import("../set-status.ts")));

  program
    .command("decide")
    .description("Append a decision to a plan's log, and print its id.")
    .argument("<PLAN>", PLAN)
    .option("--by <NAME>", "Who decided: user, llm or the assistant's name (required)")
    .option("--topic <TEXT>", "What it is about (required)")
    .option("--question <TEXT>", "What had to be settled (required)")
    .option("--decision <TEXT>", "What was decided, and why (required)")
    .option("--options <TEXT>", 'The alternatives, with "|" between them; may be repeated', collect)
    .option("--supersedes <ID>", "The decision that it replaces; may be repeated", collect)
    .action(lazily(() => import("../decide.ts")));
}
