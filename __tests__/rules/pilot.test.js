import { describe } from "@jest/globals";
import { crlf, pilot, PILOT, task } from "../support/samples.js";
import { table } from "../support/table.js";

// In a Feature, the checklist is on lines 16 and 17, and the tasks' headings are on lines 21 and 33.
const edit = (from, to, type) => pilot(type).replace(from, to);
const added = (rows) => table({}, PILOT, rows);

describe("which files are Pilot plans", () => {
  added([
    ...["Feature", "Bugfix", "Build"].map((type) => [type, pilot(type)]),
    ["with a BOM, trailing spaces and no final newline", `\ufeff${pilot().replaceAll("\n", "  \n").trimEnd()}`],
    ["two keys", "# Idea\nCreated: today\nStatus: open\n\n### Task 4: x\n"],
    ["bold keys", "# Idea\n**Created:** a\n**Status:** b\n**Approved:** c\n"],
    ["keys below the first section", "# Idea\n## Notes\nType: Feature\n"],
    ["keys in a fence", "# Idea\n```\nType: Feature\n```\n"],
    ["a saved note", edit("Feature", "Plan").replace("PENDING", "SAVED")],
    ["not Markdown", { "docs/plans/a.txt": "Type: Feature\n" }],
    [
      "a Type alone",
      "# Idea\nType: Bugfix\n",
      ["pilot-unfinished:1?", "pilot-header:2"],
      "no Created, Status, Approved, Iterations or Worktree",
    ],
  ]);
  table({ [PILOT]: pilot() }, PILOT, [
    ["one that was one before", edit("Feature", "Plan"), ["pilot-header:8"]],
    ["deleted", null],
  ]);
});

describe("pilot-header", () => {
  const at = (line) => [`pilot-header:${line}`];
  added([
    [
      "optional, empty, unknown and repeated keys",
      edit("\n\n## Summary", "\nAuthor:\nAgent: Claude Code\nOwner: x\nRounds: x\nStatus: DONE\n\n## Summary"),
    ],
    ["a time after the date", edit("2026-05-04", "2026-05-04T10:30:00Z")],
    [
      "a time without a zone, and a count of two digits",
      edit("2026-05-04", "2026-05-04 10:30").replace(": 1\n", ": 12\n"),
    ],
    ["a bold counter", edit("Iterations:", "**Iterations:**"), at(6), "", pilot()],
    ["a bold label with a value in lower case", edit("Approved: Yes", "**Approved:** yes"), at(5), "", pilot()],
    ["DONE", edit("PENDING", "DONE"), at(4), 'Did you mean "Status: VERIFIED"'],
    ["trailing prose", edit("PENDING", "PENDING - soon"), at(4), "move the rest"],
    ["lower case", edit("Yes", "yes"), at(5), "Yes or No", pilot()],
    ["a Type in lower case is still that type", edit("Build\n", "build\n", "Build"), at(8), "", pilot("Build")],
    ["an empty Status", edit(" PENDING", ""), at(4), "Status is empty"],
    ["an unknown Agent", edit("Status", "Agent: Other\nStatus"), at(4), "Claude Code or Codex"],
    ["no such date", edit("2026-05-04", "2026-13-04"), at(3), "YYYY-MM-DD"],
    ["prose after the date", edit("2026-05-04", "2026-05-04 (Monday)"), at(3)],
    ["prose after the number", edit("Iterations: 1", "Iterations: 1 of 3"), at(6), "a number"],
    ["the other type's counter", edit("Iterations", "Rounds"), at(6), "A Feature counts Iterations, not Rounds"],
    ["two bold labels", edit(/^(Status:|Approved:)/gm, "**$1**"), at(4), '"**Approved:**" as "Approved:"', pilot()],
    ["a bold label with a bad value", edit("Status: PENDING", "**Status:** soon"), at(4)],
    [
      "a legend is no field",
      edit("Status: PENDING", "> **Status:** PENDING"),
      at(8),
      'add "Status:" (PENDING, COMPLETE or VERIFIED)',
    ],
    ["CRLF", crlf(pilot()), ["pilot-line-endings:1"], "LF", pilot()],
    ["one CRLF", edit("Send invoices.", "Send invoices.\r"), ["pilot-line-endings:12"], "", pilot()],
  ]);
});

describe("pilot-tasks", () => {
  const at = (line) => [`pilot-tasks:${line}`];
  added([
    [
      "more than nine",
      pilot(
        "Feature",
        Array.from({ length: 11 }, (_, n) => n + 1),
      ).replace("### Task 10:", "### Task 10 -"),
      at(138),
      "heading of task 10",
      pilot(
        "Feature",
        Array.from({ length: 11 }, (_, n) => n + 1),
      ),
    ],
    ["a letter in place of a number, as one finding", pilot("Feature", [1, "2a", 3]), at(34), "whole numbers"],
    [
      "a wrong number and another title are two mistakes",
      edit("### Task 2: Part 2", "### Task 3: Other"),
      ["pilot-checklist:17", "pilot-tasks:33", "pilot-checklist:33"],
    ],
    ["a gap", pilot("Feature", [1, 3]), at(33), "Task 3 follows Task 1"],
    ["from 0", pilot("Feature", [0, 1]), at(21), "the first is Task 0"],
    ["swapped, as one finding", pilot("Feature", [2, 1]), at(21), "and Task 1 follows Task 2"],
    ["one heading's number mistyped", edit("### Task 2", "### Task 3"), at(33)],
    ["a letter", `${edit("Part 2\n", "Part 2\n- [ ] Task 2b: Part 2b\n")}\n${task("2b")}`, at(46), "whole numbers"],
    ["a dash for the colon", edit("### Task 2:", "### Task 2 —"), at(33), 'Write "### Task 2: "', pilot()],
    ["two hashes", edit("### Task 2", "## Task 2"), at(33), "does not read", pilot()],
    ["four hashes, in bold", edit("### Task 1: Part 1", "#### **Task 1: Part 1**"), at(21), "", pilot()],
    ["parts of a task", `${pilot()}\n#### Task 2.1: Detail\n\n### Task 2 results\n\n### Task order\n`],
    ["in another section", `${pilot()}\n## Later\n\n### Task 9: Maybe\n`],
  ]);
});

describe("code fences", () => {
  const stray = "### Task 9: Example";
  const after = (text) => `${pilot("Build")}\n${text}\n`;
  const seen = (line) => [`pilot-tasks:${line}`, `pilot-checklist:${line}`, `pilot-task-fields:${line}`];
  added([
    ["backticks in a longer fence", after(`\`\`\`\`\n\`\`\`\n${stray}\n\`\`\`\``)],
    ["backticks in tildes", after(`~~~\n\`\`\`\n${stray}\n~~~`)],
    ["a mark with text closes nothing", after(`\`\`\`\n\`\`\` js\n${stray}\n\`\`\``)],
    ["a deeply indented mark closes nothing", after(`\`\`\`\n    \`\`\`\n${stray}\n\`\`\``)],
    [
      "in a nested list, and in a quote",
      after("1. a\n   - b\n     ```\n     TODO\n\n     ```\n- ```\n  TBD\n  ```\n\n> ```\n> FIXME\n> ```"),
    ],
    ["after a closed one", after(`\`\`\`\nx\n\`\`\`\n${stray}`), seen(36)],
    ["inline code opens none", after(`\`\`\`a\`\`\` b\n${stray}`), seen(34)],
    ["indented code opens none", after(`    \`\`\`\n${stray}`), seen(34)],
    ["one in a list ends with its item", after(`- a\n  \`\`\`\n${stray}`), seen(35)],
    ["one in a quote ends with it", after(`> \`\`\`\n\n${stray}`), seen(35)],
    [
      "an open one is named",
      edit("### Task 2", "```\n### Task 2"),
      ["pilot-checklist:17"],
      "fence on line 33 is never closed",
    ],
  ]);
});

describe("pilot-checklist", () => {
  const at = (line) => [`pilot-checklist:${line}`];
  const ITEM = "- [ ] Task 2: Part 2\n";
  added([
    ["ticked, with a sub-item", edit(ITEM, "- [X] Task 2: Part 2\n  - [ ] Task 2: its tests\n")],
    ["the last missing", edit(ITEM, ""), at(32), "Task 2 is missing", pilot()],
    ["the first missing", edit("- [ ] Task 1: Part 1\n", ""), at(20), "", pilot()],
    ["missing below a sub-item", edit(ITEM, "  - note\n"), at(33), "", edit(ITEM, `  - note\n${ITEM}`)],
    ["no such section", edit(/## Progress[^#]*/, ""), at(16), "Tasks 1 and 2 are missing", pilot()],
    ["a Bugfix with none", edit(/(- \[ \] Task.*\n)+\n/, "", "Bugfix"), at(16), '"## Tasks"', pilot("Bugfix")],
    ["a list in some other form", edit(/- \[ \] Task \d:/g, "- [ ]"), at(21)],
    [
      "one missing in the middle",
      pilot("Feature", [1, 2, 3]).replace(ITEM, ""),
      at(33),
      "",
      pilot("Feature", [1, 2, 3]),
    ],
    [
      "no such section, and a later one",
      `${edit(/## Progress[^#]*/, "")}\n## Risks\n`,
      at(16),
      "likewise",
      `${pilot()}\n## Risks\n`,
    ],
    [
      "a near miss keeps its tick",
      edit(ITEM, "* [x] Task 2: Part 2\n"),
      at(17),
      "Task 2 is listed",
      edit("[ ] Task 2", "[x] Task 2"),
    ],
    [
      "two odd marks, each named",
      edit("[ ] Task 1", "[~] Task 1").replace("[ ] Task 2", "[-] Task 2"),
      [...at(16), ...at(17)],
    ],
    [
      "no heading, beside a closed fence",
      `${edit(ITEM, `${ITEM}- [ ] Task 3: Part 3\n`)}\`\`\`\n\`\`\`\n`,
      at(18),
      'Add "### Task 3: " and its card under "## Implementation Tasks" or "## Tasks"',
    ],
    ["no heading", edit(ITEM, `${ITEM}- [ ] Task 3: Part 3\n`), at(18), "no task heading"],
    ["twice", edit(ITEM, ITEM + ITEM), at(18), "listed twice"],
    ["a tilde", edit(ITEM, "- [~] Task 2: Part 2\n"), at(17), '"[~]" is neither'],
    [
      "bold, with stars",
      edit(/- \[ \] (Task \d:)/g, "* [ ] **$1**"),
      at(16),
      "Tasks 1 and 2 are listed in a form",
      pilot(),
    ],
    ["a letter", edit(ITEM, `${ITEM}- [ ] Task 2b: More\n`), at(18), "whole number"],
  ]);
});

describe("pilot-checklist-drift", () => {
  const at = (line) => [`pilot-checklist-drift:${line}?`];
  added([
    ["one title", edit("Task 2: Part 2", "Task 2: Other"), at(17), /Task 2 has another title.*line 33 has "Part 2"/],
    ["every title", edit(/(\] Task \d): Part/g, "$1: part"), at(16), "Tasks 1 and 2 have"],
    [
      "the older section name",
      edit("Progress Tracking", "Progress"),
      at(14),
      'a Feature has it under "## Progress Tracking"',
    ],
    ["a Feature's list below its tasks", edit(/(## Progress[^#]*)([^]*)/, "$2\n$1")],
    ["a Bugfix laid out as a Feature", edit("Feature", "Bugfix"), at(14), "top of"],
    [
      "a Bugfix's list after its tasks",
      edit(/(- \[ \] Task[^#]*)([^]*)/, "$2\n$1", "Bugfix"),
      at(40),
      "follows the tasks",
    ],
  ]);
});

describe("pilot-task-fields", () => {
  const at = (line) => [`pilot-task-fields:${line}`];
  added([
    ["a label in a list", edit("**Files:**", "- **Files:**")],
    [
      "two missing, as one finding",
      edit(/\*\*Files.*\n\n.*\n/, ""),
      at(21),
      "lacks **Files:** and **Key Decisions / Notes:**",
    ],
    ["no asterisks", edit("**Files:**", "Files:"), at(25), '(not "Files:")', pilot()],
    ["the colon outside", edit("**Files:**", "**files**:"), at(25), "", pilot()],
    ["a heading", edit("**Definition of Done:**", "#### Definition of Done"), at(29), "", pilot()],
    [
      "two near misses",
      edit("Definition of Done", "DoD").replace("Key Decisions / Notes", "Key Decisions"),
      at(27),
      '"**DoD:**"',
      pilot(),
    ],
    [
      "a likely one is named, not mended",
      edit("Definition of Done", "Verification"),
      at(21),
      '(not "**Verification:**")',
    ],
    ["two candidates", edit("**Files:**", "Files: a\nFile:"), at(25)],
    ["in two tasks, as two findings", edit(/\*\*Files.*/g, "Nothing."), [...at(21), ...at(33)]],
    ["a bare word is prose", edit(/\*\*Files.*/, "- Files"), at(21), /lacks \*\*Files:\*\*\./],
    ["only quoted as code", edit("**Files:**", "Write `**Files:**`"), at(21)],
    ["only in a fence", edit(/\*\*Files.*/, "```\n**Files:**\n```"), at(21)],
    ["a Build's Objective", edit("**Objective:** ", "", "Build"), at(25)],
  ]);
});

describe("pilot-user-task", () => {
  const withLabels = (labels, type) => edit("Build part 1.\n", `Build part 1.\n${labels}\n`, type);
  const BOTH = "**Owner:** User\n**User Action:** Sign in.";
  added([
    ["both labels", withLabels(BOTH)],
    ["both on one line", withLabels(BOTH.replace("\n", " "))],
    ["the agent's", withLabels("**Owner:** Agent", "Build")],
    ["no action", withLabels("**Owner:** User"), ["pilot-user-task:24"], "does not say what to do"],
    ["no owner", withLabels("**User Action:** Sign in."), ["pilot-user-task:24"], "Owner is not User"],
    [
      "another owner",
      withLabels("**Owner:** Ops\n**User Action:** Sign in."),
      ["pilot-user-task:24"],
      'cannot be "Ops"',
    ],
    ["lower case", withLabels(BOTH.replace("User\n", "user\n")), ["pilot-user-task:24"], "", withLabels(BOTH)],
    ["in a Build", withLabels(BOTH, "Build"), ["pilot-user-task:28"], "a Build cannot"],
  ]);
});

describe("the smaller rules", () => {
  const deviation = (text) => `${pilot()}\n## Deviations\n\n${text}\n`;
  const off = ["pilot-deviations:47?"];
  added([
    ["criteria under the short heading", edit("Acceptance Criteria", "Criteria", "Build")],
    ["criteria without numbers", edit("Criterion 1: ", "", "Build"), ["pilot-criteria:14"], "No line of this section"],
    [
      "criteria in another section",
      edit("Acceptance Criteria", "Goals", "Build"),
      ["pilot-criteria:8"],
      "no acceptance criteria",
    ],
    ["a wrapped deviation, and none", deviation("None so far.\n\n- Task 1 (tactical): it pages\n  → read all\n- None")],
    ["a deviation without its kind", deviation("- Task 1: a → b"), off, "who decided"],
    ["a deviation with an ASCII arrow", deviation("- Task 1 (user-agreed): a -> b"), off, '"->" where'],
    ["a deviation with no arrow", deviation("- Task 1 (tactical): a"), off, 'no "→"'],
    ["a deviation with a tight arrow, and a dash in its wrap", deviation("- Task 1 (tactical): a→b\n  so - c")],
    ["a numbered deviation", deviation("10. Task 1 (tactical): a → b"), off],
    ["a deviation of task 12", deviation("- Task 12 (tactical): a → b"), off, "no Task 12"],
    ["criteria among prose", edit("- [ ] Criterion", "All of:\n- [ ] Criterion", "Build")],
    [
      "a name with no dash after the date",
      { "docs/plans/2026-05-04_a-b.md": pilot() },
      ["pilot-file-name:1?"],
      '"2026-05-04-a-b.md"',
    ],
    ["two kinds of placeholder", edit("Send invoices.", "TBD\nTODO"), ["pilot-unfinished:12?", "pilot-unfinished:13?"]],
    ["a deviation of no task", deviation("- Task 7 (tactical): a → b"), off, "no Task 7"],
    [
      "a name with no such date",
      { "docs/builds/2026-02-30-a.md": pilot() },
      ["pilot-file-name:1?"],
      '"2026-05-04-a.md"',
    ],
    ["a name with spaces and accents", { "docs/plans/2026-05-04-café au lait.md": pilot() }],
    ["placeholders in code and in names", edit("Send invoices.", "`TODO` and ``a ` TBD\nb`` in TODO.md, TODOs")],
    ["a placeholder", edit("Send invoices.", "A ` and FIXME: soon"), ["pilot-unfinished:12?"], "still says FIXME"],
    [
      "no checkbox",
      edit("- [ ] It runs.", "It runs.\n\n**Verify:**\n- [ ] x"),
      ["pilot-unfinished:29?"],
      "task 1 has no checkbox",
    ],
    ["no tasks", edit(/## Progress[^]*/, ""), ["pilot-unfinished:1?"], "no tasks"],
  ]);
});

describe("a near miss keeps its number and its title", () => {
  const titled = (title) => pilot().replaceAll("Part 2", title);
  const rewritten = (title, heading) => [
    heading,
    titled(title).replace(`### Task 2: ${title}`, heading),
    ["pilot-tasks:33"],
    "heading of task 2",
    titled(title),
  ];
  added([
    rewritten("__init__.py exports", "### Task 2 - __init__.py exports"),
    rewritten("Lint src/**", "### Task 2 - Lint src/**"),
    rewritten("Lint src/**", "### **Task 2:** Lint src/**"),
    rewritten("Lint src/**", "### **Task 2**: Lint src/**"),
    rewritten("Part 2 (optional)", "### **Task 2: Part 2** (optional)"),
    rewritten("Part 2", "### _Task 2: Part 2_"),
    ["a decimal", pilot().replaceAll("Task 2", "Task 1.5"), ["pilot-tasks:33"], '"Task 1.5" is not a task'],
  ]);
  table({ [PILOT]: edit("[ ] Task 1", "[~] Task 1") }, PILOT, [
    ["one bad mark for another", edit("[ ] Task 1", "[?] Task 1"), ["pilot-checklist:16"]],
  ]);
});
