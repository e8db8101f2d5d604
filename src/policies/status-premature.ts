import type { Rule, Violation } from "../core/rule.ts";
import { statusOf } from "../core/status.ts";
import type { Line } from "../text/markdown.ts";
import { count } from "../text/wording.ts";

export const statusPremature: Rule = {
  id: "status-premature",
  severity: "warning",
  types: ({ status }) => status?.work !== undefined,
  docs: {
    summary: "A plan is called finished only when it was approved and none of its tasks is open.",
    why: "Readers trust a Done, COMPLETE or VERIFIED, and look no further. Only the list that tracks the work counts: the task checklist, or the Implementation Steps. Most finished plans leave some other box open.",
    wayOut: "Tick what is done. Take out a task that was given up, and record why. Otherwise move the Status back.",
  },

  inspect(plan) {
    const work = plan.type.status?.work;
    const status = statusOf(plan);
    if (!work || !status?.isValid || !work.isFinished(status.value)) return [];
    const violation = (cause: string, lines: Line[], message: string, help: string): Violation => ({
      line: status.line,
      key: `${status.value} ${cause}`,
      message: `The plan is ${status.value}, but ${message}.`,
      help,
      excerpt: lines.map(({ number, text }) => ({ line: number, sign: "|", text })),
    });

    const violations = [];
    const open = work.openTasks(plan.model);
    if (open.length) {
      const help = "Tick what is done, and take out what was given up with a record of why. Or move the Status back.";
      violations.push(violation("open", open, `it has ${count(open.length, "open task")}`, help));
    }
    const unapproved = work.missingApproval?.(plan.model);
    if (unapproved) {
      const help = "Have the user approve it, or move the Status back.";
      violations.push(violation("unapproved", [unapproved], "it was never approved", help));
    }
    return violations;
  },
};
