// Small conforming files for the rules' examples.
export const FOLDER = ".nyiakeeper/shared/plans/012-cache";
export const LOG = `${FOLDER}/decisions.md`;
export const PLAN = `${FOLDER}/plan.md`;

const FIRST_ID = "D-20260801-101500-4821";

export const entry = (decision = "Redis, because we already run it"): string =>
  `## ${FIRST_ID} (2026-08-01) · decided-by: user
Topic: Cache
Question: Which store?
Decision: ${decision}
`;

export const laterEntry = (supersedes = FIRST_ID, by = "user"): string =>
  `## D-20260803-090000-77 (2026-08-03) · decided-by: ${by}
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

export const planWithSteps = (status: string, ...steps: string[]): string =>
  `# Plan: Cache the catalogue
Status: ${status}

## Implementation Steps
${steps.map((step, index) => `${index + 1}. ${step}\n`).join("")}`;
