import { expect, test } from "@jest/globals";
import stringWidth from "string-width";
import { renderBoard } from "../../src/views/board.ts";
import { Repo } from "../support/repo.js";
import { entry, id, log, LOG, pilot, PILOT, plan, PLAN } from "../support/samples.js";

test("board lists both contracts, worst first, in aligned columns", () => {
  const repo = Repo.with({
    ".gitignore": ".nyiakeeper/plans/",
    "plans/100-done/plan.md": plan("Done").replace("[ ]", "[x]"),
    "plans/020-done/plan.md": plan("Done"),
    ".nyiakeeper/plans/003-検索/plan.md": plan("Blocked").replace("\n\n", "\nRoadmap: v2\n\n"),
    "plans/004-odd.md": "Status: WIP\n",
    [PILOT]: pilot().replace("[ ] Task", "[x] Task"),
    "docs/plans/other.md": "# Not Pilot's\n",
  });
  expect(repo.cli(["board"]).stdout).toBe(`STATUS   PLAN                 TASKS  ROADMAP  TITLE
Blocked  003-検索             0/1    v2       Faster search
PENDING  2026-05-04-invoices  1/2    -        Invoices
WIP (?)  004-odd              -      -
Done     020-done             0/1    -        Faster search
Done     100-done             1/1    -        Faster search
`);
  expect(JSON.parse(repo.cli(["board", "--format", "json"]).stdout).plans[1]).toEqual({
    contract: "pilot",
    path: PILOT,
    name: "2026-05-04-invoices",
    title: "Invoices",
    status: "PENDING",
    validStatus: true,
    roadmap: null,
    tasks: { done: 1, total: 2 },
  });
});

test.each([60, 80, 120])("board fits a terminal of %i columns", (columns) => {
  const long = (text) => text.repeat(20);
  const card = { name: long("012-検索"), title: long("A title "), roadmap: long("v2"), tasks: { done: 1, total: 2 } };
  const rows = renderBoard([{ card: { ...card, status: "Active", validStatus: true }, stage: "Active" }], {
    columns,
  }).split("\n");
  expect(rows[1]).toMatch(/^Active {2}012-.*… +1\/2 +v2.*… +A title.*…$/);
  expect(stringWidth(rows[1])).toBeLessThan(columns);
});

test("decisions marks what is superseded, filters, and names what it cannot read", () => {
  const later = `${entry(3).replace("user", "llm").replace("(2026-05-04)", "(2026-06-01)")}Supersedes: ${id(1)}\n`;
  const repo = Repo.with({
    [PLAN]: plan(),
    [LOG]: log(1, entry(2).replace("·", "-"), "## Oops\n"),
    "plans/020-b/decisions.md": later,
    "plans/021-c/plan.md": plan(),
  });
  const ids = (...args) =>
    JSON.parse(repo.cli(["decisions", "--format", "json", ...args]).stdout).decisions.map(({ id }) => id);
  expect([ids(), ids("7"), ids("007"), ids("b"), ids("021-c")]).toEqual(
    [[1, 2, 3], [1, 2], [1, 2], [3], []].map((list) => list.map(id)),
  );
  expect([ids("--by", "LLM"), ids("--since", "2026-06-01"), ids("--since", "2026-06-02")]).toEqual([
    [id(3)],
    [id(3)],
    [],
  ]);

  const run = repo.cli(["decisions", "7"]);
  expect(run.stdout).toContain(
    `2026-05-04  Subject 1  ${id(1)}, by user  superseded by ${id(3)}\n    Question    Which way for 1?\n`,
  );
  expect([run.code, run.stderr]).toEqual([
    0,
    `warning: malformed entry at ${LOG}:7\nwarning: malformed entry at ${LOG}:13\n`,
  ]);
});
