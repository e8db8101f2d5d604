export const FOLDER = ".nyiakeeper/shared/plans/007-search";
export const PLAN = `${FOLDER}/plan.md`;
export const LOG = `${FOLDER}/decisions.md`;
export const SKILL = ".claude/skills/groom/SKILL.md";
export const PILOT = "docs/plans/2026-05-04-invoices.md";

export const id = (n) => `D-20260504-090000-${n}`;

/** Five lines: entry k of a log has its header on line 6k - 5 and its Decision on line 6k - 1. */
export const entry = (n, decision = `Answer ${n}`) =>
  [
    `## ${id(n)} (2026-05-04) · decided-by: user`,
    `Topic: Subject ${n}`,
    `Question: Which way for ${n}?`,
    "Options: left | right",
    `Decision: ${decision}\n`,
  ].join("\n");

/** An entry whose header has a hyphen for its dot. */
export const badDot = (n) => entry(n).replace("·", "-");

/** Numbers stand for `entry(n)`. */
export const log = (...entries) => entries.map((item) => (typeof item === "number" ? entry(item) : item)).join("\n");

export const plan = (status = "Active", context = "Search is slow.") =>
  `# Plan: Faster search\nStatus: ${status}\n\n## Context\n${context}\n\n## Steps\n- [ ] Build the index\n`;

/** `body` starts on line 3. */
export const skill = (body) => `# Groom the backlog\n\n${body}\n`;

export function task(n, type = "Feature") {
  const start = `### Task ${n}: Part ${n}\n\n**Objective:** Build part ${n}.\n`;
  if (type === "Build") return start;
  return `${start}\n**Files:** \`part${n}.ts\`\n\n**Key Decisions / Notes:** None.\n\n**Definition of Done:**\n\n- [ ] It runs.\n`;
}

/** Status is on line 4. */
export function pilot(type = "Feature", numbers = [1, 2]) {
  const counter = type === "Build" ? "Rounds" : "Iterations";
  const header = `Created: 2026-05-04\nStatus: PENDING\nApproved: Yes\n${counter}: 1\nWorktree: No\nType: ${type}`;
  const checklist = numbers.map((n) => `- [ ] Task ${n}: Part ${n}\n`).join("");
  const tasks = numbers.map((n) => task(n, type)).join("\n");
  const criteria = type === "Build" ? "## Acceptance Criteria\n\n- [ ] Criterion 1: Totals add up.\n\n" : "";
  const body =
    type === "Bugfix"
      ? `## Tasks\n\n${checklist}\n${tasks}`
      : `${criteria}## Progress Tracking\n\n${checklist}\n## Implementation Tasks\n\n${tasks}`;
  return `# Invoices\n\n${header}\n\n## Summary\n\nSend invoices.\n\n${body}`;
}

export const STORE = { [PLAN]: plan(), [LOG]: log(1, 2) };
export const REWRITTEN = log(entry(1, "Another answer"), 2);
export const crlf = (text) => text.replaceAll("\n", "\r\n");
