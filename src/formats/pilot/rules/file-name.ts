import type { Rule } from "../../../core/rule.ts";
import { isIsoDate } from "../../../text/dates.ts";
import { fileName } from "../../../text/paths.ts";
import { quote } from "../../../text/wording.ts";
import { FEATURE, PILOT } from "../examples.ts";
import type { PilotPlan } from "../plan.ts";
import { pilotPlan } from "../types.ts";

export const pilotFileName: Rule<PilotPlan> = {
  id: "pilot-file-name",
  severity: "warning",
  types: [pilotPlan],
  docs: {
    summary: "A Pilot plan is named `YYYY-MM-DD-<slug>.md`.",
    why: "Without a registration, Pilot looks for today's plans by that date.",
    wayOut: "Rename the file.",
    departure: "The folder is free: Pilot knows a plan by its `Type:`, wherever it lies.",
    example: { bad: { "docs/plans/export.md": FEATURE }, good: { [PILOT]: FEATURE } },
  },

  inspect(doc) {
    const name = fileName(doc.path);
    if (isIsoDate(name.slice(0, 10)) && /^-.+\.md$/s.test(name.slice(10))) return [];
    const created = doc.model.fields.get("Created")?.value.slice(0, 10) ?? "";
    const better = `${isIsoDate(created) ? created : "YYYY-MM-DD"}-${name.replace(/^[\d_-]{8,11}/, "").replace(/\.\w+$/, "") || "<slug>"}.md`;
    return [
      {
        line: 1,
        key: name,
        message: `${quote(name)} is not named YYYY-MM-DD-<slug>.md.`,
        help: `Rename it to ${quote(better)}.`,
        excerpt: [],
      },
    ];
  },
};
