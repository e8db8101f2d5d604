import { describe, expect, test } from "@jest/globals";
import { brief, judge } from "../support/memory.js";
import { pilot, PILOT } from "../support/samples.js";

const CONFIG = { ".plangate.yml": "rules: { plan-scope: off }" };
const change = (from, to) => judge({ ...CONFIG, [PILOT]: from }, { [PILOT]: to });
const inTask = (n, from, to) => [new RegExp(`(### Task ${n}:[^]*?)${from}`), `$1${to}`];

// Each gives the arguments of a `replace` that puts the violation in task n.
describe.each([
  ["a missing label", (n) => inTask(n, "\\*\\*Files.*", "Nothing.")],
  ["a heading's near miss", (n) => [`### Task ${n}:`, `### Task ${n} -`]],
  ["a checklist line's near miss", (n) => [`- [ ] Task ${n}:`, `* [ ] Task ${n}:`]],
  ["an unlisted task", (n) => [`- [ ] Task ${n}: Part ${n}\n`, ""]],
  ["another title", (n) => [`] Task ${n}: Part ${n}`, `] Task ${n}: Other`]],
  ["no checkbox", (n) => inTask(n, "- \\[ \\] It", "It")],
  ["half a user's task", (n) => inTask(n, "\\*\\*Files", "**Owner:** User\n**Files")],
])("%s", (_, violation) => {
  const flawed = (n, numbers = [1, 2]) => pilot("Feature", numbers).replace(...violation(n));
  const OLD = { findings: [], preexisting: 1 };

  test("stays old when its task is retitled", async () => {
    expect(await change(flawed(1), flawed(1).replaceAll("Part 1", "Piece 1"))).toMatchObject(OLD);
  });

  test("stays old when its task is renumbered", async () => {
    const renumbered = flawed(1, [7, 1, 2]).replace(/Task (\d)/g, (_, n) => `Task ${{ 7: 1, 1: 2, 2: 3 }[n]}`);
    expect(await change(flawed(1), renumbered)).toMatchObject(OLD);
  });

  test("is new in another task, though the first was fixed", async () => {
    expect(await change(flawed(1), flawed(2))).toMatchObject({ findings: [{ path: PILOT }], preexisting: 0 });
  });
});

test.each([
  ["value", ["PENDING", "DONE"], ["PENDING", "SHIPPED"], "pilot-header:4"],
  ["missing field", ["Approved: Yes\n", ""], ["Worktree: No\n", ""], "pilot-header:7"],
  ["label", ["**Files:**", "Files:"], ["**Files:**", "files:"], "pilot-task-fields:25"],
  ["gap", [/Task 2/g, "Task 3"], [/Task 2/g, "Task 4"], "pilot-tasks:33"],
  ["Owner", ["**Files", "**Owner:** Ops\n**Files"], ["**Files", "**Owner:** QA\n**Files"], "pilot-user-task:25"],
])("one bad %s for another is new", async (_, first, second, finding) => {
  expect(brief(await change(pilot().replace(...first), pilot().replace(...second)))).toEqual([finding]);
});
