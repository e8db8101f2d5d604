import { renderRule, renderRuleList } from "../report/rule-docs.ts";
import { terminalOf } from "../report/terminal.ts";
import { ruleNamed } from "../sources/waivers.ts";
import { parseArguments } from "./arguments.ts";
import { print } from "./output.ts";

export function run(args: string[]): number {
  const [id] = parseArguments("explain", args, {}, 1).positionals;
  const terminal = terminalOf(process.stdout);
  print(id === undefined ? renderRuleList(terminal) : renderRule(ruleNamed(id), terminal));
  return 0;
}
