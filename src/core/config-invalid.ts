import type { Rule } from "./rule.ts";

/** It has no check of its own: the problems come from loading the change's configuration. */
export const configInvalid: Rule = {
  id: "config-invalid",
  severity: "error",
  types: [],
  docs: {
    summary: "`.plangate.yml` parses, and has only known keys, rules and values.",
    why: "Once a broken configuration is committed the gate cannot judge anything, and a misspelt key would silently do nothing.",
    wayOut:
      "Fix the line that is named. If a broken one is already committed, the change that repairs it is judged by the repaired one.",
    example: {
      bad: { ".plangate.yml": "rules:\n  status-edits: off\n" },
      good: { ".plangate.yml": "rules:\n  status-edit: off\n" },
    },
  },
};
