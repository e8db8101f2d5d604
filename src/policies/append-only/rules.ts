import type { Rule } from "../../core/rule.ts";
import { restoreLog } from "./fixes.ts";

export const decisionsAppendOnly: Rule = {
  id: "decisions-append-only",
  severity: "error",
  types: ({ log }) => log !== undefined,
  inAudit: true,
  docs: {
    summary: "A committed decision is never changed or removed.",
    why: "The log is the record of who decided what, and why. An agent that tidies or rewords it replaces the record with its own memory of it. In a log of your own layout, every committed sentence must still stand in its entry, and the log must go on saying that it is append-only; notes, a new Status and formatting are free. In a log whose format a tool lays down, every committed line and the order of the entries are protected to the letter, and new entries go at the end.",
    wayOut:
      "Keep the old words, and add a new entry or a note; `plangate fix` does that for a rewrite. To archive entries, move them whole to another guarded log. In a tool's log, the hook and `audit` pass an entry that is put back as it was first committed.",
  },
  compare: (change, context) => (change.after && change.type.log?.findRewrites(change, context)) ?? [],
};

export const decisionsDeleted: Rule = {
  id: "decisions-deleted",
  severity: "error",
  types: ({ log }) => log !== undefined,
  inAudit: true,
  docs: {
    summary: "A log with entries is not deleted, nor moved where the gate does not look.",
    why: "Deleting a log rewrites all of its history at once. Moving its entries whole to another guarded log is fine, and so is renaming, renumbering or archiving a plan within the stores.",
    wayOut:
      "Restore it. To retire a plan, keep its folder and set `Status: Dropped`. Unsharing a plan looks to git like a deletion: waive the rule for that one change.",
  },
  compare(change, context) {
    const losses = change.after ? undefined : change.type.log?.findLosses(change, context);
    return losses?.map((loss) => ({ fix: restoreLog(change), ...loss })) ?? [];
  },
};
