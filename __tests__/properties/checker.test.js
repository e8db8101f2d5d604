import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { entries, mishaps, runs, saving, suffer } from "../support/arbitraries.js";
import { brief, judge, judgeMerge, mergeLogs, fixedText } from "../support/memory.js";
import { log, LOG, pilot, PILOT, plan, PLAN, skill, SKILL } from "../support/samples.js";

const holds = (count, ...arbitrariesThenCheck) => fc.assert(fc.asyncProperty(...arbitrariesThenCheck), runs(count));
// The generated entries may supersede one decision twice, which is a warning.
const apartFromOverruling = (report) => brief(report).filter((finding) => !finding.startsWith("decision-overruled"));
const content = (text) => text.split("\n").filter(Boolean).join("\n");

test("any sequence of appends passes, however each version is saved", () =>
  holds(
    200,
    entries(1, { minLength: 2, maxLength: 8 }),
    fc.nat(),
    saving,
    saving,
    async (all, cut, saveOld, saveNew) => {
      const before = { [LOG]: saveOld(log(...all.slice(0, cut % all.length))) };
      expect(apartFromOverruling(await judge(before, { [LOG]: saveNew(log(...all)) }))).toEqual([]);
    },
  ));

test("any change to a committed entry is caught", () =>
  holds(600, entries(1), mishaps(), entries(50, { maxLength: 2 }), async (committed, steps, added) => {
    const damaged = suffer(log(...committed), steps);
    fc.pre(content(damaged) !== content(log(...committed)));
    const { findings } = await judge({ [LOG]: log(...committed) }, { [LOG]: log(damaged, ...added) });
    // What leaves every entry whole, such as a stray line on top or a second header, is a violation of the format.
    const expected = content(damaged).includes(content(log(...committed)))
      ? /^decisions?-/
      : /^decisions-append-only|^decision-format/;
    expect(findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule)).toContainEqual(
      expect.stringMatching(expected),
    );
    const survives = (entry) => content(damaged).includes(content(entry));
    if (!committed.every(survives)) expect(findings.map(({ rule }) => rule)).toContain("decisions-append-only");
  }));

test("how a Nyia file is saved changes no verdict", () =>
  holds(
    400,
    fc.constantFrom([LOG, log(1, 2)], [PLAN, plan()], [SKILL, skill("Run\nnyia todo.\n\n```\nnyia list\n```")]),
    mishaps(),
    saving,
    saving,
    async ([path, text], steps, saveOld, saveNew) => {
      const edited = suffer(text.replace("Active", "Done"), steps);
      expect(brief(await judge({ [path]: saveOld(text) }, { [path]: saveNew(edited) }))).toEqual(
        brief(await judge({ [path]: text }, { [path]: edited })),
      );
    },
  ));

test("a file's old violations never block it", () =>
  holds(
    300,
    fc.constantFrom([LOG, log(1, 2, 3)], [PLAN, plan()], [PILOT, pilot()]),
    mishaps({ maxLength: 6 }),
    async ([path, text], steps) => {
      const old = suffer(text, steps);
      expect(
        brief(await judge({ [path]: old }, { [path]: path === LOG ? log(old, 9) : `${old}\n## More\n\nProse.\n` })),
      ).toEqual([]);
    },
  ));

test("after fix nothing is fixable, and no word is lost", () =>
  holds(
    800,
    fc.constantFrom(
      [LOG, log(1, 2), log(1, 2, 3, 4)],
      [PLAN, plan(), plan()],
      [PILOT, undefined, pilot()],
      [PILOT, undefined, pilot("Bugfix")],
    ),
    mishaps(),
    saving,
    async ([path, committed, text], steps, save) => {
      const before = committed ? { [path]: committed } : {};
      const input = save(suffer(text, steps));
      const output = (await fixedText(before, { [path]: input })) ?? input;
      expect((await judge(before, { [path]: output })).findings.filter(({ fixDoes }) => fixDoes)).toEqual([]);
      const words = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
      const kept = new Set(words(output));
      // Who a rewrite says decided is not written down.
      expect(words(input.replace(/decided-by: .*/gi, "")).filter((word) => !kept.has(word))).toEqual([]);
    },
  ));

test("any two sequences of appends merge with every entry whole, and the result passes", () =>
  holds(
    300,
    entries(1),
    entries(10, { maxLength: 3 }),
    entries(20, { maxLength: 3 }),
    saving,
    fc.boolean(),
    async (base, ours, theirs, save, isReplay) => {
      const texts = [log(...base), log(...base, ...ours), save(log(...base, ...theirs))];
      const { text, conflicts } = mergeLogs(...texts, isReplay);
      expect([conflicts, text.replace(/ +$/gm, "")]).toEqual([0, log(...base, ...ours, ...theirs)]);
      expect(apartFromOverruling(await judgeMerge(...[...texts, text].map((version) => ({ [LOG]: version }))))).toEqual(
        [],
      );
    },
  ));

test("two sides merge cleanly whatever their orders, and the result passes", () => {
  const inAnyOrder = (numbers) => fc.shuffledSubarray(numbers, { minLength: numbers.length });
  const sides = fc
    .tuple(fc.subarray([1, 2, 3]), fc.subarray([4, 5, 6, 7]), fc.subarray([5, 6, 7, 8, 9]))
    .chain(([base, ours, theirs]) => fc.tuple(...[base, [...base, ...ours], [...base, ...theirs]].map(inAnyOrder)));
  return holds(500, sides, fc.boolean(), async ([base, ours, theirs], isReplay) => {
    const texts = [base, ours, theirs].map((numbers) => log(...numbers));
    const { text, conflicts } = mergeLogs(...texts, isReplay);
    const merged = [...text.matchAll(/Subject (\d+)/g)].map(([, n]) => Number(n));
    expect([conflicts, text, merged.toSorted()]).toEqual([
      0,
      log(...merged),
      [...new Set([...ours, ...theirs])].sort(),
    ]);
    expect(brief(await judgeMerge(...[...texts, text].map((version) => ({ [LOG]: version }))))).toEqual([]);
    if (isReplay) expect(merged.slice(0, ours.length)).toEqual(ours);
  });
});

test("a merge keeps the order of both sides, wherever earlier merges put their entries", () =>
  holds(
    300,
    fc.array(fc.constantFrom("base", "ours", "theirs", "both"), { minLength: 1, maxLength: 10 }),
    async (owners) => {
      const heldBy = (...sides) => owners.flatMap((owner, n) => (sides.includes(owner) ? n : []));
      const [base, ours, theirs] = [heldBy("base"), heldBy("base", "both", "ours"), heldBy("base", "both", "theirs")];
      const texts = [base, ours, theirs].map((numbers) => log(...numbers));
      const { text, conflicts } = mergeLogs(...texts, false);
      const merged = [...text.matchAll(/Subject (\d+)/g)].map(([, n]) => Number(n));
      expect([conflicts, text]).toEqual([0, log(...merged)]);
      for (const side of [ours, theirs]) expect(merged.filter((n) => side.includes(n))).toEqual(side);
      expect(brief(await judgeMerge(...[...texts, text].map((version) => ({ [LOG]: version }))))).toEqual([]);
    },
  ));
