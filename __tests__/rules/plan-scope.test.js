import { describe, expect, test } from "@jest/globals";
import { brief, fixedText, judge, judgeMerge } from "../support/memory.js";
import { Repo } from "../support/repo.js";
import { crlf, entry, log, LOG, pilot, PILOT, PLAN } from "../support/samples.js";
import { table } from "../support/table.js";

const NYIA = `# Plan: Faster search
Status: Active

## Context
Search is slow.

## Requirements
- R1: A query takes < 200 ms.
- R2: Typos are forgiven,
  in every language.

## Implementation Steps
Progress: 0 of 2

### Phase 1: Index
1. [ ] Build the index
2. [ ] Measure it

## Definition of Done
The old search is gone.
`;
const MEASURE = "2. [ ] Measure it\n";
const SHORTER = NYIA.replace(MEASURE, "");
const at = (line) => [`plan-scope:${line}?`];

describe("a Nyia plan", () => {
  const edit = (from, to) => NYIA.replace(from, to);
  table({ [PLAN]: NYIA, [LOG]: log(1) }, PLAN, [
    { name: "a step removed", text: SHORTER, findings: at(17), says: /1 line of Implementation Steps was.*decide 007/ },
    { name: "a limit loosened", text: edit("200", "900"), findings: at(8), says: "Requirements" },
    { name: "a wrapped line removed", text: edit("  in every language.\n", ""), findings: at(9) },
    { name: "words put in front", text: edit("The old", "Not all of the old"), findings: at(20) },
    { name: "a step commented out", text: edit(MEASURE, `\n<!--\n${MEASURE}-->\n`), findings: at(17) },
    { name: "a step put in a fence", text: edit(MEASURE, `\`\`\`\n${MEASURE}\`\`\`\n`), findings: at(17) },
    { name: "a section renamed away", text: edit("Requirements", "Ideas"), findings: at(8), says: "2 lines" },
    { name: "a step moved out of scope", text: `${SHORTER}\n## Later\n${MEASURE}`, findings: at(17) },
    { name: "a step moved within it", text: `${SHORTER}\n- Measure it\n` },
    { name: "a list added beside a paragraph", text: `${NYIA}\n- [ ] It is documented\n` },
    { name: "ticks, notes and additions", text: edit(MEASURE, "2. [X] Warm it\n3. [x] **Measure** it (40 ms)\n") },
    { name: "new numbers", text: edit("Phase 1", "Phase 2").replace("R2", "R3") },
    { name: "a note beside the list", text: edit("0 of 2", "1 of 2") },
    { name: "wrapping and line endings", text: crlf(edit(",\n ", ",")) },
    { name: "the context", text: edit("slow", "fine") },
    { name: "with a decision", text: { [PLAN]: SHORTER, [LOG]: log(1, 2) } },
    { name: "with another plan's", text: { [PLAN]: SHORTER, "plans/008-b/decisions.md": entry(2) }, findings: at(17) },
    { name: "deleted", text: null, findings: at(1), says: /deleted before.*Dropped/ },
  ]);

  describe.each(["Draft", "Dropped"])("that is %s", (status) => {
    table({ [PLAN]: edit("Active", status) }, PLAN, [
      { name: "may lose a step", text: SHORTER.replace("Active", status) },
      { name: "may be deleted", text: null },
    ]);
  });

  describe("that is Done", () => {
    const done = edit("Active", "Done");
    table({ [PLAN]: done }, PLAN, [
      { name: "keeps its steps", text: done.replace(MEASURE, ""), findings: at(17) },
      { name: "may be deleted", text: null },
    ]);
  });

  test("one that is deleted with its log gets one finding", async () => {
    const report = await judge({ [PLAN]: NYIA, [LOG]: log(1) }, { [PLAN]: null, [LOG]: null });
    expect(brief(report)).toEqual(["decisions-deleted:1"]);
  });

  test("a merge answers for what its resolver dropped", async () => {
    const [base, ticked] = [NYIA, edit("[ ] Build", "[x] Build")];
    const merge = async (...texts) => brief(await judgeMerge(...texts.map((text) => ({ [PLAN]: text }))));
    expect(await merge(base, ticked, SHORTER, ticked.replace(MEASURE, ""))).toEqual([]);
    expect(await merge(base, ticked, edit("slow", "bad"), SHORTER)).toEqual(at(17));
  });
});

describe("a Pilot plan", () => {
  const edit = (from, to) => pilot().replace(from, to);
  const DEVIATION = "\n## Deviations\n\n- Task 2 (user-agreed): unused → dropped\n";
  table({ [PILOT]: pilot() }, PILOT, [
    { name: "a task dropped", text: pilot("Feature", [1]), findings: at(30), says: /3 lines of Task 2.*Deviations/ },
    { name: "the same, with a deviation", text: pilot("Feature", [1]) + DEVIATION },
    { name: "a title", text: edit(/Part 1/g, "Half of part 1"), findings: at(21) },
    { name: "an objective", text: edit("Build part 2", "Sketch part 2"), findings: at(35) },
    { name: "a line that another task has too", text: edit("It runs", "It builds"), findings: at(31), says: "Task 1" },
    { name: "files and notes", text: edit("part1.ts", "one.ts").replace("None.", "Streams.") },
    { name: "a verification after the Definition of Done", text: `${pilot()}\n**Verify:** By hand.\n` },
    { name: "deleted", text: null, findings: at(1) },
  ]);

  table({ [PILOT]: pilot("Build") }, PILOT, [
    { name: "a criterion", text: pilot("Build").replace("Totals", "Most totals"), findings: at(16) },
    { name: "its number", text: pilot("Build").replace("Criterion 1", "Criterion 1: It opens.\n- [x] Criterion 2") },
  ]);

  const naming = (code) => edit("Build part 2", `Build \`${code}\``);
  table({ [PILOT]: naming("old.test.ts") }, PILOT, [{ name: "a file that was renamed", text: naming("new.test.ts") }]);
  table({ [PILOT]: naming("user.name") }, PILOT, [{ name: "other code", text: naming("user.id"), findings: at(35) }]);

  test("what fix does is free, and renumbers no deviation into a new one", async () => {
    const old = `${pilot("Feature", [1, 3]).replace("It runs", "It runs with Task 3").replace("**Definition of Done:**", "DoD:")}${DEVIATION}- Task 3 (tactical): a → b\n`;
    const fixed = await fixedText({}, { [PILOT]: old });
    expect(await judge({ [PILOT]: old }, { [PILOT]: fixed })).toMatchObject({ findings: [], covered: [] });
    expect(brief(await judge({ [PILOT]: old }, { [PILOT]: fixed.replace("Build part 1", "Skip it") }))).toEqual(at(23));
  });
});

test("a plan that a branch approved answers for what followed, with the decisions that followed", () => {
  const repo = Repo.with({});
  const findings = () => brief(repo.check(["--base", "main"]));
  repo.git("checkout", "-qb", "topic");
  repo.commit({ [PLAN]: NYIA.replace("Active", "Draft").replace("200", "100"), [LOG]: log(1) });
  repo.commit({ [PLAN]: NYIA.replace("Active", "Draft") });
  repo.commit({ [PLAN]: NYIA });
  expect(findings()).toEqual([]);
  repo.commit({ [PLAN]: SHORTER });
  expect(findings()).toEqual(at(17));
  repo.commit({ [LOG]: log(1, 2) });
  expect(findings()).toEqual([]);
});
