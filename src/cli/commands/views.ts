import type { Command } from "@commander-js/extra-typings";
import { formatOption, lazily } from "./declare.ts";

export function addViewCommands(program: Command): void {
  program
    .command("board")
    .description("Show the plans, worst status first.")
    .addOption(formatOption("json"))
    .action(lazily(() => import("../board.ts")));

  program
    .command("decisions")
    .description("Show the decision trail.")
    .argument("[PLAN]", "A plan's number, slug or folder, a log's path, or a folder of ADRs; all by default")
    .option("--by <NAME>", "Only what NAME decided, such as user or llm")
    .option("--since <DATE>", "Only from that day on, as YYYY-MM-DD")
    .addOption(formatOption("json"))
    .action(lazily(() => import("../decisions.ts")));

  program
    .command("explain")
    .description("List the rules, or explain one.")
    .argument("[RULE]", "A rule's id, such as status-edit")
    .action(lazily(() => import("../explain.ts")));
}
