// The work that a Pilot plan lists.
import type { WorkShape } from "../../core/status.ts";
import type { Line } from "../../text/markdown.ts";
import type { PilotPlan } from "./plan.ts";

const lineAt = ({ lines }: PilotPlan, number: number): Line => ({ number, text: lines[number - 1] ?? "" });

export const work: WorkShape<PilotPlan> = {
  isFinished: (value) => value === "COMPLETE" || value === "VERIFIED",
  openTasks: (plan) => plan.checklist.filter(({ mark }) => !mark.trim()).map(({ line }) => lineAt(plan, line)),
  missingApproval(plan) {
    const field = plan.fields.get("Approved");
    return field?.value === "No" ? lineAt(plan, field.line) : undefined;
  },
};
