import type { Rule } from "../../core/rule.ts";

export const decisionsAppendOnly: Rule = {
  id: "decisions-append-only",
  severity: "error",
  types: ({ log }) => log !== undefined,
  inAudit: true,
  docs: {
    summary: "A committed decision is never changed, removed or reordered, and new ones go at the end.",
    why: "The log is the record of who decided what, and why. An agent that tidies or rewords it replaces the record with its own memory of it. Every committed line is protected, well-formed or not; blank lines are free.",
    wayOut:
      'Append an entry with "Supersedes:"; `plangate fix` does that for a rewrite. The hook and `audit` pass an entry that is put back as it was first committed. To reword an entry of your last, unpushed commit, run `git reset --soft HEAD~1` first.',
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
    why: "Deleting a log rewrites all of its history at once. Renaming, renumbering or archiving a plan within the stores is fine.",
    wayOut:
      "Keep the folder and set `Status: Dropped`. Unsharing a plan looks to git like a deletion: waive the rule for that one change.",
  },
  compare: (change, context) => (change.after ? undefined : change.type.log?.findLosses(change, context)) ?? [],
};
