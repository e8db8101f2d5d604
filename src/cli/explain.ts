import { renderRule, renderRuleList } from "../report/rule-docs.ts";
import { terminalOf } from "../report/terminal.ts";
import { ruleNamed } from "../sources/waivers.ts";
import { print } from "./output.ts";

export function run(id: string | undefined): number {
  const terminal = terminalOf(process.stdout);
  print(id === undefined ? renderRuleList(terminal) : renderRule(ruleNamed(id), terminal));
  return 0;
}
