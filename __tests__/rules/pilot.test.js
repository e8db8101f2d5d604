import { describe } from "@jest/globals";
import { crlf, pilot, PILOT, task } from "../support/samples.js";
import { table } from "../support/table.js";

// In a Feature, the checklist is on lines 16 and 17, and the tasks' headings are on lines 21 and 33.
const edit = (from, to, type) => pilot(type).replace(from, to);
const added = (rows) => table({}, PILOT, rows);

describe("which files are Pilot plans", () => {
  added([
    ...["Feature", "Bugfix", "Build"].map((type) => ({ name: type, text: pilot(type) })),
    {
      name: "with a BOM, trailing spaces and no final newline",
      text: `\ufeff${pilot().replaceAll("\n", "  \n").trimEnd()}`,
    },
    { name: "two keys", text: "# Idea\nCreated: today\nStatus: open\n\n### Task 4: x\n" },
    { name: "bold keys", text: "# Idea\n**Created:** a\n**Status:** b\n**Approved:** c\n" },
    { name: "keys below the first section", text: "# Idea\n## Notes\nType: Feature\n" },
    { name: "keys in a fence", text: "# Idea\n```\nType: Feature\n```\n" },
    { name: "a saved note", text: edit("Feature", "Plan").replace("PENDING", "SAVED") },
    { name: "not Markdown", text: { "docs/plans/a.txt": "Type: Feature\n" } },
    {
      name: "a Type alone",
      text: "# Idea\nType: Bugfix\n",
      findings: ["pilot-unfinished:1?", "pilot-header:2"],
      says: "no Created, Status, Approved, Iterations or Worktree",
      fixed: "# Idea\nIterations: 0\nWorktree: No\nType: Bugfix\n",
    },
  ]);
  table({ [PILOT]: pilot() }, PILOT, [
    { name: "one that was one before", text: edit("Feature", "Plan"), findings: ["pilot-header:8"] },
    { name: "deleted", text: null, findings: ["plan-scope:1?"] },
  ]);
});

describe("pilot-header", () => {
  const at = (line) => [`pilot-header:${line}`];
  added([
    {
      name: "optional, empty, unknown and repeated keys",
      text: edit("\n\n## Summary", "\nAuthor:\nAgent: Claude Code\nOwner: x\nRounds: x\nStatus: DONE\n\n## Summary"),
    },
    { name: "a time after the date", text: edit("2026-05-04", "2026-05-04T10:30:00Z") },
    {
      name: "a time without a zone, and a count of two digits",
      text: edit("2026-05-04", "2026-05-04 10:30").replace(": 1\n", ": 12\n"),
    },
    { name: "a bold counter", text: edit("Iterations:", "**Iterations:**"), findings: at(6), fixed: pilot() },
    {
      name: "a bold label with a value in lower case",
      text: edit("Approved: Yes", "**Approved:** yes"),
      findings: at(5),
      fixed: pilot(),
    },
    { name: "DONE", text: edit("PENDING", "DONE"), findings: at(4), says: 'Did you mean "Status: VERIFIED"' },
    { name: "trailing prose", text: edit("PENDING", "PENDING - soon"), findings: at(4), says: "move the rest" },
    { name: "lower case", text: edit("Yes", "yes"), findings: at(5), says: "Yes or No", fixed: pilot() },
    {
      name: "a Type in lower case is still that type",
      text: edit("Build\n", "build\n", "Build"),
      findings: at(8),
      fixed: pilot("Build"),
    },
    { name: "an empty Status", text: edit(" PENDING", ""), findings: at(4), says: "Status is empty" },
    {
      name: "an unknown Agent",
      text: edit("Status", "Agent: Other\nStatus"),
      findings: at(4),
      says: "Claude Code or Codex",
    },
    { name: "no such date", text: edit("2026-05-04", "2026-13-04"), findings: at(3), says: "YYYY-MM-DD" },
    { name: "prose after the date", text: edit("2026-05-04", "2026-05-04 (Monday)"), findings: at(3) },
    {
      name: "prose after the number",
      text: edit("Iterations: 1", "Iterations: 1 of 3"),
      findings: at(6),
      says: "a number",
    },
    {
      name: "the other type's counter",
      text: edit("Iterations", "Rounds"),
      findings: at(6),
      says: "A Feature counts Iterations, not Rounds",
    },
    {
      name: "two bold labels",
      text: edit(/^(Status:|Approved:)/gm, "**$1**"),
      findings: at(4),
      says: '"**Approved:**" as "Approved:"',
      fixed: pilot(),
    },
    { name: "a bold label with a bad value", text: edit("Status: PENDING", "**Status:** soon"), findings: at(4) },
    {
      name: "a legend is no field",
      text: edit("Status: PENDING", "> **Status:** PENDING"),
      findings: at(8),
      says: 'add "Status:" (PENDING, COMPLETE or VERIFIED)',
    },
    { name: "CRLF", text: crlf(pilot()), findings: ["pilot-line-endings:1"], says: "LF", fixed: pilot() },
    {
      name: "one CRLF",
      text: edit("Send invoices.", "Send invoices.\r"),
      findings: ["pilot-line-endings:12"],
      fixed: pilot(),
    },
  ]);
});

describe("pilot-tasks", () => {
  const at = (line) => [`pilot-tasks:${line}`];
  added([
    {
      name: "more than nine",
      text: pilot(
        "Feature",
        Array.from({ length: 11 }, (_, n) => n + 1),
      ).replace("### Task 10:", "### Task 10 -"),
      findings: at(138),
      says: "heading of task 10",
      fixed: pilot(
        "Feature",
        Array.from({ length: 11 }, (_, n) => n + 1),
      ),
    },
    {
      name: "a letter in place of a number, as one finding",
      text: pilot("Feature", [1, "2a", 3]),
      findings: at(34),
      says: "whole numbers",
    },
    {
      name: "a wrong number and another title are two mistakes",
      text: edit("### Task 2: Part 2", "### Task 3: Other"),
      findings: ["pilot-checklist:17", "pilot-tasks:33", "pilot-checklist:33"],
    },
    {
      name: "a gap",
      text: pilot("Feature", [1, 3]),
      findings: at(33),
      says: "Task 3 follows Task 1",
      fixed: pilot("Feature", [1, 3]).replaceAll("Task 3", "Task 2"),
    },
    {
      name: "from 0",
      text: pilot("Feature", [0, 1]),
      findings: at(21),
      says: "the first is Task 0",
      fixed: pilot("Feature", [0, 1]).replaceAll("Task 1", "Task 2").replaceAll("Task 0", "Task 1"),
    },
    {
      name: "swapped, as one finding",
      text: pilot("Feature", [2, 1]),
      findings: at(21),
      says: "and Task 1 follows Task 2",
    },
    { name: "one heading's number mistyped", text: edit("### Task 2", "### Task 3"), findings: at(33), fixed: pilot() },
    {
      name: "a letter",
      text: `${edit("Part 2\n", "Part 2\n- [ ] Task 2b: Part 2b\n")}\n${task("2b")}`,
      findings: at(46),
      says: "whole numbers",
    },
    {
      name: "a dash for the colon",
      text: edit("### Task 2:", "### Task 2 —"),
      findings: at(33),
      says: 'Write "### Task 2: "',
      fixed: pilot(),
    },
    {
      name: "two hashes",
      text: edit("### Task 2", "## Task 2"),
      findings: at(33),
      says: "does not read",
      fixed: pilot(),
    },
    {
      name: "four hashes, in bold",
      text: edit("### Task 1: Part 1", "#### **Task 1: Part 1**"),
      findings: at(21),
      fixed: pilot(),
    },
    { name: "parts of a task", text: `${pilot()}\n#### Task 2.1: Detail\n\n### Task 2 results\n\n### Task order\n` },
    { name: "in another section", text: `${pilot()}\n## Later\n\n### Task 9: Maybe\n` },
  ]);
});

describe("code fences", () => {
  const stray = "### Task 9: Example";
  const after = (text) => `${pilot("Build")}\n${text}\n`;
  const seen = (line) => [`pilot-tasks:${line}`, `pilot-checklist:${line}`, `pilot-task-fields:${line}`];
  added([
    { name: "backticks in a longer fence", text: after(`\`\`\`\`\n\`\`\`\n${stray}\n\`\`\`\``) },
    { name: "backticks in tildes", text: after(`~~~\n\`\`\`\n${stray}\n~~~`) },
    { name: "a mark with text closes nothing", text: after(`\`\`\`\n\`\`\` js\n${stray}\n\`\`\``) },
    { name: "a deeply indented mark closes nothing", text: after(`\`\`\`\n    \`\`\`\n${stray}\n\`\`\``) },
    {
      name: "in a nested list, and in a quote",
      text: after("1. a\n   - b\n     ```\n     TODO\n\n     ```\n- ```\n  TBD\n  ```\n\n> ```\n> FIXME\n> ```"),
    },
    { name: "after a closed one", text: after(`\`\`\`\nx\n\`\`\`\n${stray}`), findings: seen(36) },
    { name: "inline code opens none", text: after(`\`\`\`a\`\`\` b\n${stray}`), findings: seen(34) },
    { name: "indented code opens none", text: after(`    \`\`\`\n${stray}`), findings: seen(34) },
    { name: "one in a list ends with its item", text: after(`- a\n  \`\`\`\n${stray}`), findings: seen(35) },
    { name: "one in a quote ends with it", text: after(`> \`\`\`\n\n${stray}`), findings: seen(35) },
    {
      name: "an open one is named",
      text: edit("### Task 2", "```\n### Task 2"),
      findings: ["pilot-checklist:17"],
      says: "fence on line 33 is never closed",
    },
  ]);
});

describe("pilot-checklist", () => {
  const at = (line) => [`pilot-checklist:${line}`];
  const ITEM = "- [ ] Task 2: Part 2\n";
  added([
    { name: "ticked, with a sub-item", text: edit(ITEM, "- [X] Task 2: Part 2\n  - [ ] Task 2: its tests\n") },
    { name: "the last missing", text: edit(ITEM, ""), findings: at(32), says: "Task 2 is missing", fixed: pilot() },
    { name: "the first missing", text: edit("- [ ] Task 1: Part 1\n", ""), findings: at(20), fixed: pilot() },
    {
      name: "missing below a sub-item",
      text: edit(ITEM, "  - note\n"),
      findings: at(33),
      fixed: edit(ITEM, `  - note\n${ITEM}`),
    },
    {
      name: "no such section",
      text: edit(/## Progress[^#]*/, ""),
      findings: at(16),
      says: "Tasks 1 and 2 are missing",
      fixed: pilot(),
    },
    {
      name: "a Bugfix with none",
      text: edit(/(- \[ \] Task.*\n)+\n/, "", "Bugfix"),
      findings: at(16),
      says: '"## Tasks"',
      fixed: pilot("Bugfix"),
    },
    { name: "a list in some other form", text: edit(/- \[ \] Task \d:/g, "- [ ]"), findings: at(21) },
    {
      name: "one missing in the middle",
      text: pilot("Feature", [1, 2, 3]).replace(ITEM, ""),
      findings: at(33),
      fixed: pilot("Feature", [1, 2, 3]),
    },
    {
      name: "no such section, and a later one",
      text: `${edit(/## Progress[^#]*/, "")}\n## Risks\n`,
      findings: at(16),
      says: "likewise",
      fixed: `${pilot()}\n## Risks\n`,
    },
    {
      name: "a near miss keeps its tick",
      text: edit(ITEM, "* [x] Task 2: Part 2\n"),
      findings: at(17),
      says: "Task 2 is listed",
      fixed: edit("[ ] Task 2", "[x] Task 2"),
    },
    {
      name: "two odd marks, each named",
      text: edit("[ ] Task 1", "[~] Task 1").replace("[ ] Task 2", "[-] Task 2"),
      findings: [...at(16), ...at(17)],
    },
    {
      name: "no heading, beside a closed fence",
      text: `${edit(ITEM, `${ITEM}- [ ] Task 3: Part 3\n`)}\`\`\`\n\`\`\`\n`,
      findings: at(18),
      says: 'Add "### Task 3: " and its card under "## Implementation Tasks" or "## Tasks"',
    },
    {
      name: "no heading",
      text: edit(ITEM, `${ITEM}- [ ] Task 3: Part 3\n`),
      findings: at(18),
      says: "no task heading",
    },
    { name: "twice", text: edit(ITEM, ITEM + ITEM), findings: at(18), says: "listed twice" },
    { name: "a tilde", text: edit(ITEM, "- [~] Task 2: Part 2\n"), findings: at(17), says: '"[~]" is neither' },
    {
      name: "bold, with stars",
      text: edit(/- \[ \] (Task \d:)/g, "* [ ] **$1**"),
      findings: at(16),
      says: "Tasks 1 and 2 are listed in a form",
      fixed: pilot(),
    },
    { name: "a letter", text: edit(ITEM, `${ITEM}- [ ] Task 2b: More\n`), findings: at(18), says: "whole number" },
  ]);
});

describe("pilot-checklist-drift", () => {
  const at = (line) => [`pilot-checklist-drift:${line}?`];
  added([
    {
      name: "one title",
      text: edit("Task 2: Part 2", "Task 2: Other"),
      findings: at(17),
      says: /Task 2 has another title.*line 33 has "Part 2"/,
    },
    {
      name: "every title",
      text: edit(/(\] Task \d): Part/g, "$1: part"),
      findings: at(16),
      says: "Tasks 1 and 2 have",
    },
    {
      name: "the older section name",
      text: edit("Progress Tracking", "Progress"),
      findings: at(14),
      says: 'a Feature has it under "## Progress Tracking"',
    },
    { name: "a Feature's list below its tasks", text: edit(/(## Progress[^#]*)([^]*)/, "$2\n$1") },
    { name: "a Bugfix laid out as a Feature", text: edit("Feature", "Bugfix"), findings: at(14), says: "top of" },
    {
      name: "a Bugfix's list after its tasks",
      text: edit(/(- \[ \] Task[^#]*)([^]*)/, "$2\n$1", "Bugfix"),
      findings: at(40),
      says: "follows the tasks",
    },
  ]);
});

describe("pilot-task-fields", () => {
  const at = (line) => [`pilot-task-fields:${line}`];
  added([
    { name: "a label in a list", text: edit("**Files:**", "- **Files:**") },
    {
      name: "two missing, as one finding",
      text: edit(/\*\*Files.*\n\n.*\n/, ""),
      findings: at(21),
      says: "lacks **Files:** and **Key Decisions / Notes:**",
      fixed: edit(/\*\*Files.*\n\n/, "\n"),
    },
    {
      name: "no asterisks",
      text: edit("**Files:**", "Files:"),
      findings: at(25),
      says: '(not "Files:")',
      fixed: pilot(),
    },
    { name: "the colon outside", text: edit("**Files:**", "**files**:"), findings: at(25), fixed: pilot() },
    {
      name: "a heading",
      text: edit("**Definition of Done:**", "#### Definition of Done"),
      findings: at(29),
      fixed: pilot(),
    },
    {
      name: "two near misses",
      text: edit("Definition of Done", "DoD").replace("Key Decisions / Notes", "Key Decisions"),
      findings: at(27),
      says: '"**DoD:**"',
      fixed: pilot(),
    },
    {
      name: "a likely one is named, not fixed",
      text: edit("Definition of Done", "Verification"),
      findings: at(21),
      says: '(not "**Verification:**")',
    },
    { name: "two candidates", text: edit("**Files:**", "Files: a\nFile:"), findings: at(25) },
    { name: "in two tasks, as two findings", text: edit(/\*\*Files.*/g, "Nothing."), findings: [...at(21), ...at(33)] },
    {
      name: "a bare word is prose",
      text: edit(/\*\*Files.*/, "- Files"),
      findings: at(21),
      says: /lacks \*\*Files:\*\*\./,
    },
    { name: "only quoted as code", text: edit("**Files:**", "Write `**Files:**`"), findings: at(21) },
    { name: "only in a fence", text: edit(/\*\*Files.*/, "```\n**Files:**\n```"), findings: at(21) },
    { name: "a Build's Objective", text: edit("**Objective:** ", "", "Build"), findings: at(25) },
  ]);
});

describe("pilot-user-task", () => {
  const withLabels = (labels, type) => edit("Build part 1.\n", `Build part 1.\n${labels}\n`, type);
  const BOTH = "**Owner:** User\n**User Action:** Sign in.";
  added([
    { name: "both labels", text: withLabels(BOTH) },
    { name: "both on one line", text: withLabels(BOTH.replace("\n", " ")) },
    { name: "the agent's", text: withLabels("**Owner:** Agent", "Build") },
    {
      name: "no action",
      text: withLabels("**Owner:** User"),
      findings: ["pilot-user-task:24"],
      says: "does not say what to do",
    },
    {
      name: "no owner",
      text: withLabels("**User Action:** Sign in."),
      findings: ["pilot-user-task:24"],
      says: "Owner is not User",
    },
    {
      name: "another owner",
      text: withLabels("**Owner:** Ops\n**User Action:** Sign in."),
      findings: ["pilot-user-task:24"],
      says: 'cannot be "Ops"',
    },
    {
      name: "lower case",
      text: withLabels(BOTH.replace("User\n", "user\n")),
      findings: ["pilot-user-task:24"],
      fixed: withLabels(BOTH),
    },
    { name: "in a Build", text: withLabels(BOTH, "Build"), findings: ["pilot-user-task:28"], says: "a Build cannot" },
  ]);
});

describe("the smaller rules", () => {
  const deviation = (text) => `${pilot()}\n## Deviations\n\n${text}\n`;
  const off = ["pilot-deviations:47?"];
  added([
    { name: "criteria under the short heading", text: edit("Acceptance Criteria", "Criteria", "Build") },
    {
      name: "criteria without numbers",
      text: edit("Criterion 1: ", "", "Build"),
      findings: ["pilot-criteria:14"],
      says: "No line of this section",
    },
    {
      name: "criteria in another section",
      text: edit("Acceptance Criteria", "Goals", "Build"),
      findings: ["pilot-criteria:8"],
      says: "no acceptance criteria",
    },
    {
      name: "a wrapped deviation, and none",
      text: deviation("None so far.\n\n- Task 1 (tactical): it pages\n  → read all\n- None"),
    },
    { name: "a deviation without its kind", text: deviation("- Task 1: a → b"), findings: off, says: "who decided" },
    {
      name: "a deviation with an ASCII arrow",
      text: deviation("- Task 1 (user-agreed): a -> b"),
      findings: off,
      says: '"->" where',
    },
    { name: "a deviation with no arrow", text: deviation("- Task 1 (tactical): a"), findings: off, says: 'no "→"' },
    {
      name: "a deviation with a tight arrow, and a dash in its wrap",
      text: deviation("- Task 1 (tactical): a→b\n  so - c"),
    },
    { name: "a numbered deviation", text: deviation("10. Task 1 (tactical): a → b"), findings: off },
    {
      name: "a deviation of task 12",
      text: deviation("- Task 12 (tactical): a → b"),
      findings: off,
      says: "no Task 12",
    },
    { name: "criteria among prose", text: edit("- [ ] Criterion", "All of:\n- [ ] Criterion", "Build") },
    {
      name: "a name with no dash after the date",
      text: { "docs/plans/2026-05-04_a-b.md": pilot() },
      findings: ["pilot-file-name:1?"],
      says: '"2026-05-04-a-b.md"',
    },
    {
      name: "two kinds of placeholder",
      text: edit("Send invoices.", "TBD\nTODO"),
      findings: ["pilot-unfinished:12?", "pilot-unfinished:13?"],
    },
    { name: "a deviation of no task", text: deviation("- Task 7 (tactical): a → b"), findings: off, says: "no Task 7" },
    {
      name: "a name with no such date",
      text: { "docs/builds/2026-02-30-a.md": pilot() },
      findings: ["pilot-file-name:1?"],
      says: '"2026-05-04-a.md"',
    },
    { name: "a name with spaces and accents", text: { "docs/plans/2026-05-04-café au lait.md": pilot() } },
    {
      name: "placeholders in code and in names",
      text: edit("Send invoices.", "`TODO` and ``a ` TBD\nb`` in TODO.md, TODOs"),
    },
    {
      name: "a placeholder",
      text: edit("Send invoices.", "A ` and FIXME: soon"),
      findings: ["pilot-unfinished:12?"],
      says: "still says FIXME",
    },
    {
      name: "no checkbox",
      text: edit("- [ ] It runs.", "It runs.\n\n**Verify:**\n- [ ] x"),
      findings: ["pilot-unfinished:29?"],
      says: "task 1 has no checkbox",
    },
    { name: "no tasks", text: edit(/## Progress[^]*/, ""), findings: ["pilot-unfinished:1?"], says: "no tasks" },
  ]);
});

describe("a near miss keeps its number and its title", () => {
  const titled = (title) => pilot().replaceAll("Part 2", title);
  const rewritten = (title, heading) => ({
    name: heading,
    text: titled(title).replace(`### Task 2: ${title}`, heading),
    findings: ["pilot-tasks:33"],
    says: "heading of task 2",
    fixed: titled(title),
  });
  added([
    rewritten("__init__.py exports", "### Task 2 - __init__.py exports"),
    rewritten("Lint src/**", "### Task 2 - Lint src/**"),
    rewritten("Lint src/**", "### **Task 2:** Lint src/**"),
    rewritten("Lint src/**", "### **Task 2**: Lint src/**"),
    rewritten("Part 2 (optional)", "### **Task 2: Part 2** (optional)"),
    rewritten("Part 2", "### _Task 2: Part 2_"),
    {
      name: "a decimal",
      text: pilot().replaceAll("Task 2", "Task 1.5"),
      findings: ["pilot-tasks:33"],
      says: '"Task 1.5" is not a task',
    },
  ]);
  table({ [PILOT]: edit("[ ] Task 1", "[~] Task 1") }, PILOT, [
    { name: "one bad mark for another", text: edit("[ ] Task 1", "[?] Task 1"), findings: ["pilot-checklist:16"] },
  ]);
});
