// Small conforming files for the rules' examples.
export const FOLDER = ".nyiakeeper/shared/plans/012-cache";
export const LOG = `${FOLDER}/decisions.md`;
export const PLAN = `${FOLDER}/plan.md`;
export const PILOT = "docs/plans/2026-08-24-export.md";

const FIRST_ID = "D-20260801-101500-4821";

export const entry = (decision = "Redis, because we already run it"): string =>
  `## ${FIRST_ID} (2026-08-01) · decided-by: user
Topic: Cache
Question: Which store?
Decision: ${decision}
`;

export const laterEntry = (supersedes = FIRST_ID): string =>
  `## D-20260803-090000-77 (2026-08-03) · decided-by: user
Topic: Cache
Question: Which store?
Decision: Memcached, because Redis is being retired
Supersedes: ${supersedes}
`;

export const plan = (status: string, context = "Pages load slowly."): string =>
  `# Plan: Cache the catalogue
Status: ${status}

## Context
${context}
`;

export const FEATURE = `# Export

Created: 2026-08-24
Status: PENDING
Approved: No
Iterations: 0
Worktree: No
Type: Feature

## Progress Tracking

- [ ] Task 1: Write the CSV

## Implementation Tasks

### Task 1: Write the CSV

**Objective:** Orders can be exported.
**Files:** \`src/export.ts\`
**Key Decisions / Notes:** Stream the rows.
**Definition of Done:**

- [ ] The file opens.
`;

/** An example in which `good` is added as a Pilot plan, and the bad one differs from it in one place. */
export const pilotExample = (
  from: string | RegExp,
  to: string,
  good = FEATURE,
): { bad: Record<string, string>; good: Record<string, string> } => ({
  bad: { [PILOT]: good.replace(from, to) },
  good: { [PILOT]: good },
});
