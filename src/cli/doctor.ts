import { terminalOf } from "../report/terminal.ts";
import { openClone } from "../setup/clone.ts";
import { examine } from "../setup/doctor/index.ts";
import { describeRows } from "../setup/report.ts";
import { print } from "./output.ts";

export async function run(): Promise<number> {
  const rows = await examine(await openClone(process.cwd()));
  const [commits, pushes] = rows.map(({ state }) => state !== "off");
  const verdict = !commits
    ? "Commits are not gated"
    : pushes
      ? "Commits and pushes are gated"
      : "Commits are gated, and pushes are not";
  print(`${describeRows(rows, terminalOf(process.stdout))}\n${verdict}.\n`);
  return commits ? 0 : 1;
}
