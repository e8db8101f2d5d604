import type { Rule, Violation } from "../../../core/rule.ts";
import { maskCodeSpans } from "../../../text/markdown.ts";
import { listOf } from "../../../text/wording.ts";
import { pilotExample } from "../examples.ts";
import type { PilotPlan } from "../plan.ts";
import { pilotPlan } from "../types.ts";
import { hasLabel } from "./task-fields.ts";

const DONE = "**Definition of Done:**";

function uncheckable({ tasks, prose }: PilotPlan): Violation[] {
  return tasks.flatMap(({ line, end, id, title }) => {
    const body = prose.slice(line, end);
    const start = body.findIndex((text) => hasLabel(text, DONE));
    if (start < 0) return [];
    const next = body.findIndex((text, index) => index > start && /^(?:\*\*[^*]{1,40}:\*\*|#)/.test(text));
    if (body.slice(start, next < 0 ? undefined : next).some((text) => /\[[ xX]\]/.test(text))) return [];
    const message = `The Definition of Done of task ${id} has no checkbox.`;
    return {
      line: line + start + 1,
      key: `done ${title}`,
      alias: `done #${id}`,
      message,
      help: 'List each outcome as "- [ ] what can be observed".',
    };
  });
}

function placeholders(text: string, { prose, contract }: PilotPlan): Violation[] {
  const present = contract.placeholders.filter((token) => token && text.includes(token));
  if (!present.length) return [];
  const word = new RegExp(
    String.raw`(?<![\w/.-])(?:${present.map((token) => token.replace(/\W/g, "\\$&")).join("|")})(?![\w/]|\.\w)`,
  );
  return maskCodeSpans(prose.join("\n"))
    .split("\n")
    .flatMap((line, index) => {
      const [token] = word.exec(line) ?? [];
      return token
        ? {
            line: index + 1,
            key: token,
            message: `The plan still says ${token}.`,
            help: "Settle it, or put the word in backticks if the plan is about one.",
          }
        : [];
    });
}

export const pilotUnfinished: Rule<PilotPlan> = {
  id: "pilot-unfinished",
  severity: "warning",
  types: [pilotPlan],
  docs: {
    summary:
      "A plan has tasks, each Definition of Done has a checkbox, and no TBD, TODO or FIXME is left outside code.",
    why: "An agent that meets a gap in an approved plan fills it by itself.",
    wayOut: "Finish the plan. A skeleton may be committed meanwhile: this is only a warning.",
    example: pilotExample("Stream the rows.", "TBD"),
  },

  inspect({ text, model: plan }) {
    const violations = uncheckable(plan).concat(placeholders(text, plan));
    if (!plan.tasks.length && !plan.checklist.length) {
      const homes = listOf(
        plan.contract.tasksHeadings.map((name) => `"## ${name}"`),
        "or",
      );
      violations.push({
        line: 1,
        key: "no tasks",
        message: "The plan has no tasks yet.",
        help: `Add "### Task 1: Title" and its card under ${homes}.`,
        excerpt: [],
      });
    }
    return violations;
  },
};
