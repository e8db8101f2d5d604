import type { Format } from "../../core/format.ts";
import { entry, laterEntry, LOG, plan, PLAN, planWithSteps } from "./examples.ts";
import { builtinSkill } from "./rules/builtin-skill.ts";
import { decisionFormat } from "./rules/decision-format.ts";
import { decisionSecret } from "./rules/decision-secret.ts";
import { decisionSupersedes } from "./rules/decision-supersedes.ts";
import { planLayout } from "./rules/plan-layout.ts";
import { reviewName } from "./rules/review-name.ts";
import { statusLine } from "./rules/status-line.ts";
import { todoGenerated } from "./rules/todo-generated.ts";
import { planTemplate } from "./template.ts";
import { flatPlan, inventory, nyiaLog, nyiaPlan, review } from "./types.ts";

export const nyia: Format = {
  types: [nyiaLog, nyiaPlan, flatPlan, review, inventory],
  rules: [
    decisionFormat,
    decisionSupersedes,
    decisionSecret,
    statusLine,
    planLayout,
    reviewName,
    todoGenerated,
    builtinSkill,
  ],
  templates: (config) => ({ nyia: planTemplate(config) }),
  sharedRules: {
    "decisions-append-only": {
      departure:
        "Nyia's contract allows no rewrite at all. plangate lets a value that `decision-secret` flags become `[REDACTED]`, and lets a branch repair its own malformed entries, because neither could be fixed otherwise.",
      example: {
        committed: { [LOG]: entry() },
        bad: { [LOG]: entry("Memcached") },
        good: { [LOG]: `${entry()}\n${laterEntry()}` },
      },
    },
    "decisions-deleted": {
      example: {
        committed: { [PLAN]: plan("Active"), [LOG]: entry() },
        bad: { [LOG]: null },
        good: { [PLAN]: plan("Dropped") },
      },
    },
    "decision-overruled": {
      example: {
        committed: { [LOG]: entry() },
        bad: { [LOG]: `${entry()}\n${laterEntry(undefined, "llm")}` },
        good: { [LOG]: `${entry()}\n${laterEntry()}` },
      },
    },
    "plan-scope": {
      example: {
        committed: { [PLAN]: planWithSteps("Active", "[ ] Add the cache", "[ ] Measure it") },
        bad: { [PLAN]: planWithSteps("Active", "[x] Add the cache") },
        good: { [PLAN]: planWithSteps("Active", "[x] Add the cache"), [LOG]: entry("Redis, which needs no measuring") },
      },
    },
    "status-premature": {
      example: {
        bad: { [PLAN]: planWithSteps("Done", "[x] Add the cache", "[ ] Measure it") },
        good: { [PLAN]: planWithSteps("Done", "[x] Add the cache", "[x] Measure it") },
      },
    },
    "status-edit": {
      departure:
        "Nyia's contract has skills write nothing in a plan but its Status, which is the `frozen` mode; the default lets people revise a plan in commits of their own.",
      example: {
        committed: { [PLAN]: plan("Active") },
        bad: { [PLAN]: plan("Done", "Pages load well enough.") },
        good: { [PLAN]: plan("Done") },
      },
    },
    "unreadable-file": { example: { bad: { [LOG]: entry().replaceAll("\n", "\r") }, good: { [LOG]: entry() } } },
  },
};
