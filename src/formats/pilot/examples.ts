// Small conforming files for the rules' examples.
export const PILOT = "docs/plans/2026-08-24-export.md";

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
