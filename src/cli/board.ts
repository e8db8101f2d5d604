import { Git } from "../git/git.ts";
import { toJson } from "../report/json.ts";
import { terminalOf } from "../report/terminal.ts";
import { buildBoard, renderBoard } from "../views/board.ts";
import { documentsOnDisk } from "../views/documents.ts";
import { oneOf, parseArguments } from "./arguments.ts";
import { print } from "./output.ts";

export async function run(args: string[]): Promise<number> {
  const { values } = parseArguments("board", args, { format: { type: "string" } });
  const format = oneOf("--format", values.format ?? "text", ["text", "json"]);
  const plans = buildBoard(await documentsOnDisk(new Git(process.cwd()), ["plan", "flat-plan", "pilot"]));
  print(format === "json" ? toJson({ plans }) : renderBoard(plans, terminalOf(process.stdout)));
  return 0;
}
