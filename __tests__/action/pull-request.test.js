import { describe, expect, test } from "@jest/globals";
import { proposeChange } from "../support/github.js";
import { pullPayload, runAction, runOnPull } from "../support/runner.js";
import { entry, id, log, LOG, pilot, PILOT, plan, PLAN, REWRITTEN, skill, SKILL, STORE } from "../support/samples.js";

const quietly = { inputs: { comments: "false" } };
const REWRITE = `error decisions-append-only ${LOG}:5`;

describe("the verdict", () => {
  test.each(["pull_request", "pull_request_target"])(
    "%s fails with annotations and outputs, and leaves nothing behind",
    async (event) => {
      const { github } = proposeChange(STORE, [
        { [LOG]: REWRITTEN },
        { "plans/notes/x.txt": "x", "plans/1-a/plan.md": plan() },
      ]);
      const run = await runAction(github, event, pullPayload(github));
      expect(run).toMatchObject({ code: 1, outputs: { errors: "1", warnings: "1" }, notices: [], leftBehind: [] });
      expect(run.findings).toEqual([REWRITE, "warning plan-layout plans/1-a/plan.md:1"]);
    },
  );

  test("warnings fail only with strict, and comments can be turned off", async () => {
    const { github } = proposeChange(STORE, [{ "plans/1-a/plan.md": plan() }]);
    expect((await runOnPull(github, quietly)).code).toBe(0);
    expect((await runOnPull(github, { inputs: { comments: "false", strict: "true" } })).code).toBe(1);
    expect(github.requests).toEqual([]);
  });

  test("the base's current tip gives the configuration, and the head gives the lines", async () => {
    const before = { ...STORE, [SKILL]: skill("Read the plans.") };
    const change = {
      [LOG]: null,
      [SKILL]: skill("Run nyia todo."),
      ".plangate.yml": "rules: { host-boundary: off }\n",
    };
    const { repo, github } = proposeChange(before, [change]);
    const lagging = pullPayload(github);
    repo.git("switch", "-q", "main");
    repo.commit({ [SKILL]: `\n\n${before[SKILL]}`, ".plangate.yml": "rules: { decisions-deleted: warning }\n" });
    github.sync();
    expect((await runAction(github, "pull_request", lagging, quietly)).findings).toEqual([
      `error host-boundary ${SKILL}:3`,
      `warning decisions-deleted ${LOG}:1`,
    ]);
  });

  test("a Status edit is judged by the commit that made it, unless a trunk holds that commit", async () => {
    const { repo, github } = proposeChange(STORE, [
      { [PLAN]: plan("Active", "New.") },
      { [PLAN]: plan("Done", "New.") },
    ]);
    expect((await runOnPull(github, quietly)).code).toBe(0);
    repo.git("reset", "-q", "--soft", "main");
    repo.commit();
    expect((await runOnPull(github, quietly)).findings).toEqual([`error status-edit ${PLAN}:2`]);
    repo.git("branch", "develop");
    expect((await runOnPull(github, quietly)).code).toBe(0);
  });

  test("a re-run after the merge gives the same verdict, and posts nothing", async () => {
    const { repo, github, pull } = proposeChange(STORE, [{ [LOG]: REWRITTEN }]);
    const payload = pullPayload(github);
    repo.git("branch", "-f", "main", "topic");
    pull.mergedAs = payload.pull_request.head.sha;
    github.sync();
    expect((await runAction(github, "pull_request", payload)).findings).toEqual([REWRITE]);
    expect(pull.reviews).toEqual([]);
  });

  test("a base with no files is no obstacle", async () => {
    const { github } = proposeChange({}, [STORE]);
    expect(await runOnPull(github)).toMatchObject({ code: 0, notices: [] });
  });

  test.each([
    [{ strict: "yes" }, /"strict" is "yes". Set it to true or false/],
    [{ token: "" }, /"token" is empty/],
  ])("the inputs %j give no verdict", async (inputs, cause) => {
    const run = await runOnPull(proposeChange(STORE, [{}]).github, { inputs });
    expect(run).toMatchObject({ code: 2, outputs: {}, notices: [expect.stringMatching(cause)] });
  });
});

describe("the job summary", () => {
  test("shows Status changes and new decisions, and nothing that stayed as it was", async () => {
    const other = "plans/008-other/plan.md";
    const { github } = proposeChange({ ...STORE, [other]: plan(), [PILOT]: pilot() }, [
      {
        [PLAN]: plan("Review"),
        [LOG]: log(1, 2, `${entry(3)}Supersedes: ${id(1)}\n`),
        [other]: plan("Active", "More."),
      },
      {
        [PILOT]: pilot().replace("PENDING", "COMPLETE").replaceAll("[ ]", "[x]"),
        "plans/009-new/plan.md": plan("Draft"),
      },
    ]);
    const { code, summary } = await runOnPull(github);
    expect(code).toBe(0);
    expect(summary.slice(summary.indexOf("### ")).trim().split("\n")).toEqual([
      "### Status changes",
      "",
      `- \`${PLAN}\`: \`Active\` → \`Review\``,
      `- \`${PILOT}\`: \`PENDING\` → \`COMPLETE\``,
      "- `plans/009-new/plan.md`: new → `Draft`",
      "",
      "### New decisions",
      "",
      `- \`${id(3)}\` in \`${LOG}\`, decided by \`user\``,
      "  - Topic: `Subject 3`",
      "  - Decision: `Answer 3`",
      `  - Supersedes: \`${id(1)}\``,
    ]);
  });

  test("stays under GitHub's limit, and counts what only the log has", async () => {
    const { github } = proposeChange(STORE, [{ [SKILL]: skill("Run nyia todo.\n\n".repeat(9000)) }]);
    const { summary, annotations } = await runOnPull(github, quietly);
    const rest = Number(/… and (\d+) more/.exec(summary)[1]);
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
    expect([summary.match(/\*\*Error\*\*/g).length + rest, annotations.length]).toEqual([9000, 9000]);
  });

  test("changes no verdict when it cannot be written", async () => {
    const run = await runOnPull(proposeChange(STORE, [{}]).github, { env: { GITHUB_STEP_SUMMARY: "" } });
    expect(run).toMatchObject({ code: 0, notices: [expect.stringContaining("job summary could not be written")] });
  });
});

test("a file's text issues no command, and its secrets appear nowhere, even where they would be cut", async () => {
  const secret = `ghp_${"a1B2".repeat(9)}`;
  const decisions = [entry(1, "::error::forged ##[error]forged"), 2, entry(3, `${"x".repeat(180)} ${secret}`)];
  const { github, pull } = proposeChange(STORE, [{ [LOG]: log(...decisions), [PLAN]: plan("##[error]forged") }]);
  const run = await runOnPull(github);
  expect(run.annotations.map(({ title }) => title)).toEqual([
    "decisions-append-only",
    "decision-secret",
    "status-line",
  ]);
  expect(run.notices).toEqual([]);
  expect(run.log).not.toContain("##[");
  expect(run.log + run.summary + pull.text()).not.toContain("ghp_a1");
});
