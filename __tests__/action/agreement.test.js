import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { proposeChange } from "../support/github.js";
import { runOnPull } from "../support/runner.js";
import { crlf, entry, id, log, LOG, pilot, PILOT, plan, PLAN, skill, SKILL } from "../support/samples.js";

const entries = fc.oneof(
  fc.integer({ min: 1, max: 4 }),
  fc.constantFrom(
    entry(1, "Another answer"),
    entry(5, "API_KEY=a1b2c3d4e5"),
    entry(6).replace("·", "-"),
    `${entry(7)}Supersedes: ${id(2)}\n`,
  ),
);
const logs = fc.array(entries, { minLength: 1, maxLength: 4 }).map((list) => log(...list));
const plans = fc
  .tuple(fc.constantFrom("Active", "Done", "done"), fc.constantFrom("Slow.", "Slower."))
  .map((parts) => plan(...parts));
const trees = fc.record(
  {
    [LOG]: logs,
    [LOG.replace("007-search", "archive/007-search")]: logs,
    [PLAN]: fc.oneof(plans, plans.map(crlf)),
    [SKILL]: fc.constantFrom("Read the plans.", "Run nyia todo.", "Run nyia todo.\n\nThen `nyia plans`.").map(skill),
    [PILOT]: fc.constantFrom(pilot(), pilot("Bugfix", [1, 3]), pilot("Build"), crlf(pilot())),
    ".plangate.yml": fc.constantFrom("rules: { status-edit: warning }\n", 'ignore: ["docs/**"]\n'),
  },
  { requiredKeys: [] },
);

const outcomeOf = ({ code, findings }) => ({
  code,
  findings: findings.map(({ severity, rule, path, line }) => `${severity} ${rule} ${path}:${line}`),
});

test("the hook, --base and the Action agree on a change", async () => {
  const codes = new Set();
  const agree = fc.asyncProperty(trees, trees, fc.boolean(), async (before, after, deletesTheRest) => {
    const { repo, github } = proposeChange(before, []);
    if (deletesTheRest) repo.git("rm", "-rq", "--ignore-unmatch", ".");
    repo.stage(after);
    const staged = outcomeOf(repo.check());
    expect(repo.cli(["hook", "pre-commit"]).code).toBe(staged.code);
    repo.commit();
    expect(outcomeOf(repo.check(["--base", "main"]))).toEqual(staged);
    expect(await runOnPull(github)).toMatchObject({ ...staged, notices: [] });
    expect(github.statusesOf("pulls/create-review")).not.toContain(422);
    codes.add(staged.code);
  });
  await fc.assert(agree, { seed: 20260504, numRuns: 15, endOnFailure: true });
  expect(codes).toEqual(new Set([0, 1]));
});
