import { expect, test } from "@jest/globals";
import { fails, tally } from "../../src/checker/check.ts";
import { errorsFirst } from "../../src/core/finding.ts";
import { brief, judge, judgeMerge } from "../support/memory.js";
import { entry, id, log, LOG, plan, PLAN, skill, SKILL, STORE } from "../support/samples.js";

const waiving = (rule) => ({ waivers: [{ rule, by: "a test" }] });
const UNKNOWN_ID = { [LOG]: `${entry(1)}Supersedes: ${id(9)}\n` };

test("errors fail; warnings only under strict, where a waiver spares only what was an error", async () => {
  const verdicts = async (edits, options) => {
    const report = await judge({}, edits, {}, options);
    return [fails(report), fails(report, true)];
  };
  expect(await verdicts({ ...UNKNOWN_ID, [PLAN]: plan("Nope") })).toEqual([true, true]);
  expect(await verdicts(UNKNOWN_ID, waiving("decision-supersedes"))).toEqual([false, true]);
  expect(await verdicts({ [PLAN]: plan("Nope") }, waiving("status-line"))).toEqual([false, false]);
});

test("findings are counted, and errors put first", async () => {
  const report = await judge({}, { ...UNKNOWN_ID, [PLAN]: plan("Nope"), "z/SKILL.md": "Run nyia." });
  expect(tally(report)).toEqual({ errors: 2, warnings: 1 });
  expect(errorsFirst(report.findings).map(({ rule }) => rule)).toEqual([
    "status-line",
    "host-boundary",
    "decision-supersedes",
  ]);
});

test("a fix is published as edits, unless they would repeat a secret or the finding is waived", async () => {
  const fixOf = async (text, options) =>
    (await judge({}, { [LOG]: entry(1, text) }, {}, options)).findings.find(({ rule }) => rule === "decision-format")
      .fix;
  expect((await fixOf("So\nbe it")).edits).toEqual([{ line: 5, remove: 2, insert: ["Decision: So be it"] }]);
  expect(await fixOf("TOKEN=abc123\nit is")).toBeUndefined();
  expect(await fixOf("So\nbe it", waiving("decision-format"))).toBeUndefined();
});

test("a waived finding does not say how to get an exception", async () => {
  const [{ help, advice }] = (await judge(STORE, { [LOG]: null }, {}, waiving("decisions-deleted"))).findings;
  expect(help).toBe(advice);
});

test("a rule that is only a warning hides no other rule's error", async () => {
  const before = { ...STORE, ".plangate.yml": "rules: { decisions-append-only: warning }" };
  const report = await judge(before, { [LOG]: `${log(1, 2)}Stray.\n` });
  expect(brief(report)).toEqual(["decisions-append-only:12?", "decision-format:12"]);
});

test.each([
  ["off", []],
  ["warning", ["config-invalid:1?"]],
])("config-invalid can be set to %s", async (level, findings) => {
  const before = { ".plangate.yml": `rules: { config-invalid: ${level} }` };
  expect(brief(await judge(before, { ".plangate.yml": "rulez: {}" }))).toEqual(findings);
});

test("a bad value stops an agent, whatever else is wrong with its line", async () => {
  const { findings } = await judge({}, { [PLAN]: plan("Nope").replace("\n", "\n\n") });
  expect(findings).toMatchObject([{ blocksAgentWrite: true }]);
});

test("in a merge, a violation that both sides inherited excuses no second copy", async () => {
  const call = "Run nyia todo.";
  const [base, ours, theirs, resolved] = [call, `Ours.\n${call}`, `${call}\nTheirs.`, `${call}\n\n${call}`].map(
    (body) => ({ [SKILL]: skill(body) }),
  );
  expect((await judgeMerge(base, ours, theirs, resolved)).findings).toMatchObject([{ rule: "host-boundary" }]);
});

test("in a merge, an old violation that we fixed may come back from their side", async () => {
  const [base, ours, theirs] = ["Run nyia todo.", "Fixed.", "Run nyia todo.\nTheirs."].map((body) => ({
    [SKILL]: skill(body),
  }));
  expect(brief(await judgeMerge(base, ours, theirs, theirs))).toEqual([]);
});
