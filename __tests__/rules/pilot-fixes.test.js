import { describe, expect, test } from "@jest/globals";
import { brief, fixedText, judge } from "../support/memory.js";
import { pilot, PILOT } from "../support/samples.js";

const fixed = (text) => fixedText({}, { [PILOT]: text });

describe("renumbering", () => {
  const withTail = (type, numbers, tail) => `${pilot(type, numbers)}\n${tail}\n`;
  const closed = (text) => text.replaceAll("Task 3:", "Task 2:").replaceAll("Task 5:", "Task 3:");

  test.each(["Feature", "Bugfix", "Build"])("closes the gaps of a %s", async (type) => {
    const text = pilot(type, [1, 3, 5]).replace("[ ] Task 3", "[x] Task 3");
    expect(await fixed(text)).toBe(closed(text));
  });

  test("takes deviations along, and marks that of the dropped task once", async () => {
    const deviations = (dropped, kept) =>
      `## Deviations\n\n- Task 2 (user-agreed): ${dropped}unused → dropped\n- Task ${kept} (tactical): 5 rows → 3 rows`;
    const once = await fixed(withTail("Build", [1, 3, 5], deviations("", 5)));
    expect(once).toBe(closed(withTail("Build", [1, 3, 5], deviations("[former Task 2] ", 3))));
    expect(brief(await judge({}, { [PILOT]: once }))).toEqual([]);
    const twice = await fixed(once.replace("- [ ] Task 1: Part 1\n", "").replace(/### Task 1[^#]*/, ""));
    expect(twice).toContain(deviations("[former Task 2] ", 2));
  });

  test("takes dependencies along, and points at other mentions", async () => {
    const tail = (needs) => `**Dependencies:** ${needs}\n\nAs in Task 3 of the old plan.\n\n\`\`\`\nTask 5\n\`\`\``;
    const text = withTail("Build", [1, 3, 5], tail("Tasks 1 and 3"));
    expect(await fixed(text)).toBe(closed(withTail("Build", [1, 3, 5], tail("Tasks 1 and 2"))));
    const { findings } = await judge({}, { [PILOT]: text });
    expect(findings[0].fix.note).toContain(`on line ${text.split("\n").indexOf("As in Task 3 of the old plan.") + 1}.`);
  });

  test.each([
    ["the checklist still has the task", pilot("Build", [1, 2, 3]).replace(/### Task 2[^#]*/, "")],
    ["the tasks are out of order", pilot("Build", [1, 3, 2])],
    ["a number is used twice", pilot("Build", [1, 1, 3])],
  ])("is left alone where %s", async (_, text) => {
    expect(await fixed(text)).toBeUndefined();
  });

  test("a deviation may name a last task that was dropped", async () => {
    const text = withTail("Build", [1], "## Deviations\n\n- Task 2 (user-agreed): unused → dropped");
    expect(brief(await judge({}, { [PILOT]: text }))).toEqual([]);
  });
});

describe("what is missing", () => {
  const NOTES = "**Key Decisions / Notes:** None.\n\n";
  test.each([
    ["notes", "Feature", NOTES],
    ["a counter", "Build", "Rounds: 0\n"],
    ["Worktree", "Feature", "Worktree: No\n"],
    ["the Type of a Feature", "Feature", "Type: Feature\n"],
    ["the Type of a Bugfix", "Bugfix", "Type: Bugfix\n"],
  ])("%s can be added", async (_, type, part) => {
    const whole = pilot(type).replace("Rounds: 1", "Rounds: 0");
    expect(await fixed(whole.replaceAll(part, ""))).toBe(whole);
  });

  test("a Build without its Type gets that, and no notes", async () => {
    expect(await fixed(pilot("Build").replace("Type: Build\n", ""))).toBe(pilot("Build"));
  });

  test("notes go below a closing code block, and above a rule", async () => {
    const card = (notes) => pilot("Feature", [1]).replace(/\*\*Key[^]*/, `\`\`\`\ncode\n\`\`\`\n\n${notes}---\n`);
    expect(await fixed(card(""))).toBe(card(NOTES));
  });

  test.each([/Created.*\n/, /Status.*\n/, /Approved.*\n/, /\*\*Objective.*\n/, /\*\*Files.*\n/, /\*\*Definition.*\n/])(
    "%s is not made up",
    async (part) => expect(await fixed(pilot().replace(part, ""))).toBeUndefined(),
  );

  test("notes under another name are not called none", async () => {
    expect(await fixed(pilot().replace(NOTES, "**Notes:** Keep it small.\n\n"))).toBeUndefined();
  });
});
