import { Git } from "../git/git.ts";
import { atRoot } from "../git/layout.ts";
import { printable } from "../report/terminal.ts";
import { oneLine } from "../text/wording.ts";
import { newPlan } from "../writing/new-plan.ts";
import { print } from "./output.ts";
import { locatorFrom } from "./target.ts";

export async function run(words: string[], { type }: { type?: string }): Promise<number> {
  const git = await atRoot(new Git(process.cwd()));
  const path = await newPlan(git, oneLine(words.join(" ")), type);
  print(`${printable(locatorFrom(git.cwd)(path))}\n`);
  return 0;
}
