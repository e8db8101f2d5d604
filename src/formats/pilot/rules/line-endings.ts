import type { Rule } from "../../../core/rule.ts";
import { pilotExample } from "../examples.ts";
import type { PilotPlan } from "../plan.ts";
import { CONTRACT, pilotPlan } from "../types.ts";

export const pilotLineEndings: Rule<PilotPlan> = {
  id: "pilot-line-endings",
  severity: "error",
  types: [pilotPlan],
  docs: {
    summary: "A Pilot plan's lines end in LF.",
    why: "With CRLF, Pilot's renderers lose every task card. The other rules judge the plan as if it had LF.",
    wayOut:
      "`plangate fix` converts the file, and the `eol=lf` lines that `plangate init` puts in .gitattributes keep it so.",
    example: pilotExample(/\n/g, "\r\n"),
  },

  inspect({ text }, { config }) {
    const at = config.option(CONTRACT).allowsCrlf ? -1 : text.indexOf("\r\n");
    if (at < 0) return [];
    return [
      {
        line: text.slice(0, at).split("\n").length,
        key: "crlf",
        message: "This plan has CRLF line endings, with which Pilot shows no task cards.",
        help: "Save it with LF.",
        excerpt: [],
        fix: { does: "converts it", edits: [], toLf: true },
      },
    ];
  },
};
