import { Git } from "../git/git.ts";
import { toJson } from "../report/json.ts";
import { terminalOf } from "../report/terminal.ts";
import { buildBoard, renderBoard } from "../views/board.ts";
import { documentsOnDisk } from "../views/documents.ts";
import { print } from "./output.ts";

export async function run({ format }: { format: string }): Promise<number> {
  const plans = buildBoard(await documentsOnDisk(new Git(process.cwd()), ({ status }) => status));
  print(
    format === "json"
      ? toJson({ plans: plans.map(({ card }) => card) })
      : renderBoard(plans, terminalOf(process.stdout)),
  );
  return 0;
}
