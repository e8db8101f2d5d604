import { entry, LOG, plan, PLAN } from "../examples.ts";
import type { Rule } from "../rule.ts";
import { count } from "../wording.ts";
import { traceEntries } from "./history.ts";

export const decisionsDeleted: Rule<"log"> = {
  id: "decisions-deleted",
  severity: "error",
  kinds: ["log"],
  docs: {
    summary: "A log with entries is not deleted, nor moved where the gate does not look.",
    why: "Deleting a log rewrites all of its history at once. Renaming, renumbering or archiving a plan within the stores is fine.",
    wayOut:
      "Keep the folder and set `Status: Dropped`. Unsharing a plan looks to git like a deletion: waive the rule for that one change.",
    example: {
      committed: { [PLAN]: plan("Active"), [LOG]: entry() },
      bad: { [LOG]: null },
      good: { [PLAN]: plan("Dropped") },
    },
  },

  compare(change) {
    if (change.after) return [];
    // A title alone records nothing.
    const lost = traceEntries(change).damaged.filter(
      ({ old }) => old.header ?? old.lines.some(({ text }) => !text.startsWith("# ")),
    );
    const [first] = lost;
    if (!first) return [];
    const keys = lost.map(({ old }) => old.key);
    return [
      {
        line: 1,
        key: "deleted",
        message: `This log and its ${count(lost.length, "entry", "entries")} were deleted, or moved out of the plan stores.`,
        help: 'Restore it. To retire a plan, keep its folder and set "Status: Dropped".',
        exception:
          "If the plan is being unshared, waive decisions-deleted for this one change: plangate explain decisions-deleted.",
        removed: { path: change.path, line: first.old.start },
        final: true,
        entries: keys,
        harms: keys,
      },
    ];
  },
};
