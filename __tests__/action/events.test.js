import { describe, expect, test } from "@jest/globals";
import { FORBIDDEN, GitHub, proposeChange } from "../support/github.js";
import { Repo } from "../support/repo.js";
import { pullPayload, runAction, runOnPull, runOnPush } from "../support/runner.js";
import { log, LOG, plan, PLAN, REWRITTEN, STORE } from "../support/samples.js";

const LABEL = "plangate-waive:decisions-deleted";
const TRAILER = "Unshare the plan\n\nPlangate-Waive: decisions-deleted it is private now";
const DELETED = `decisions-deleted ${LOG}:1`;

function onMain(files) {
  const repo = new Repo();
  return { repo, first: repo.commit(files), github: new GitHub(repo) };
}

describe("push", () => {
  test("everything is new in a first push", async () => {
    const { github } = onMain({ [PLAN]: plan("Soon") });
    expect(await runOnPush(github, "main")).toMatchObject({ code: 1, findings: [`error status-line ${PLAN}:2`] });
  });

  test("on a trunk, a squash only warns, and a forced push answers for what it overwrote", async () => {
    const { repo, github, first } = onMain(STORE);
    const squash = repo.commit({ [PLAN]: plan("Done", "New."), [LOG]: log(1, 2, 3) });
    expect(await runOnPush(github, "main", first)).toMatchObject({
      code: 0,
      findings: [`warning status-edit ${PLAN}:2`],
    });
    repo.git("reset", "-q", "--hard", first);
    const forced = await runOnPush(github, "main", squash);
    expect(forced).toMatchObject({
      code: 1,
      annotations: expect.arrayContaining([expect.objectContaining({ file: LOG })]),
    });
  });

  test("another branch is judged by its net change against its trunk", async () => {
    const { repo, github } = onMain(STORE);
    repo.git("switch", "-qc", "feature");
    const bad = repo.commit({ [LOG]: REWRITTEN });
    expect((await runOnPush(github, "feature")).code).toBe(1);
    repo.commit(STORE);
    expect((await runOnPush(github, "feature", bad)).code).toBe(0);
  });

  test("a branch is judged even where its old tip is gone", async () => {
    const { repo, github } = onMain(STORE);
    repo.git("switch", "-qc", "feature");
    repo.commit({ [LOG]: REWRITTEN });
    expect(await runOnPush(github, "feature", "1".repeat(40))).toMatchObject({ code: 1, outputs: { errors: "1" } });
  });

  test.each([
    ["a tag", { ref: "refs/tags/v1", before: "0".repeat(40), after: "1".repeat(40) }],
    ["a deletion", { ref: "refs/heads/old", before: "1".repeat(40), after: "0".repeat(40) }],
  ])("%s passes", async (_name, payload) => {
    const run = await runAction(onMain(STORE).github, "push", payload);
    expect(run).toMatchObject({ code: 0, outputs: { errors: "0", warnings: "0" } });
  });
});

test("any other event checks the whole tree, and says so", async () => {
  const { repo, github } = onMain({ [PLAN]: plan("Soon") });
  const GITHUB_SHA = repo.commit({ "notes.txt": "x" });
  github.sync();
  const run = await runAction(github, "schedule", {}, { env: { GITHUB_SHA } });
  expect(run.findings).toEqual([`error status-line ${PLAN}:2`]);
  expect(run.summary).toContain("whole tree");
});

test("an event that names no commit gives no verdict", async () => {
  const run = await runAction(onMain(STORE).github, "merge_group", { merge_group: { base_sha: "main" } });
  expect(run).toMatchObject({ code: 2, notices: [expect.stringContaining("no valid base_sha")] });
});

describe("waivers", () => {
  test("a trailer holds on a push, with its reason, and not on a pull request", async () => {
    const { repo, github, first } = onMain(STORE);
    repo.git("switch", "-qc", "topic");
    repo.commit({ [LOG]: null }, TRAILER);
    github.openPull();
    expect((await runOnPull(github)).findings).toEqual([`error ${DELETED}`]);
    repo.git("branch", "-f", "main");
    const push = await runOnPush(github, "main", first, { inputs: { strict: "true" } });
    expect(push).toMatchObject({ code: 0, findings: [`warning ${DELETED}`] });
    expect(push.summary).toMatch(/### Waivers\n\n- `decisions-deleted`, by the trailer of .*it is private now/);
  });

  test("labels count as they are now, not as a replayed event has them", async () => {
    const { github, pull } = proposeChange(STORE, [{ [LOG]: null }]);
    const unlabelled = pullPayload(github);
    pull.labels = ["bug", LABEL];
    const labelled = pullPayload(github);
    const waived = await runAction(github, "pull_request", unlabelled);
    expect(waived).toMatchObject({ code: 0, findings: [`warning ${DELETED}`] });
    expect(waived.summary).toContain(`- \`decisions-deleted\`, by the label \`${LABEL}\``);
    expect(pull.reviews).toEqual([]);
    pull.labels = ["plangate-waive:decision-deleted"];
    const misspelt = await runAction(github, "pull_request", labelled);
    expect(misspelt).toMatchObject({ code: 1, notices: [expect.stringContaining('Did you mean "decisions-deleted"')] });
  });

  test("the event's labels stand in when the token cannot read them", async () => {
    const { github, pull } = proposeChange(STORE, [{ [LOG]: null }]);
    pull.labels = [LABEL];
    github.intercept("pulls/get", () => FORBIDDEN);
    expect(await runOnPull(github)).toMatchObject({
      code: 0,
      notices: [expect.stringContaining("pull-requests: read")],
    });
  });

  test("in a merge queue the label holds, and a trailer does not", async () => {
    const { repo, github, pull } = proposeChange(STORE, []);
    repo.commit({ [LOG]: null }, TRAILER);
    const { base, head } = pullPayload(github).pull_request;
    const head_ref = `refs/heads/gh-readonly-queue/main/pr-${pull.number}-${base.sha}`;
    const queue = () =>
      runAction(github, "merge_group", { merge_group: { base_sha: base.sha, head_sha: head.sha, head_ref } });
    expect((await queue()).code).toBe(1);
    pull.labels = [LABEL];
    expect((await queue()).code).toBe(0);
    github.intercept("pulls/get", () => FORBIDDEN);
    expect((await queue()).code).toBe(1);
  });

  test.each([
    ["merges it", 0, ({ merge }) => ({ mergedAs: merge })],
    ["finds it still open", 1, () => ({})],
    ["comes after its merge", 1, ({ before }) => ({ mergedAs: before })],
    ["brings in its merge to another branch", 1, ({ merge }) => ({ mergedAs: merge, base: "develop" })],
  ])("a push that %s, for a labelled pull request, exits with %i", async (_name, code, stateOf) => {
    const { repo, github, pull } = proposeChange(STORE, [{ [LOG]: null }]);
    const before = repo.git("rev-parse", "main").trim();
    const merge = repo.git("rev-parse", "topic").trim();
    repo.git("branch", "develop");
    repo.git("switch", "-qC", "main");
    repo.commit({ "later.txt": "in the same push" });
    Object.assign(pull, { labels: [LABEL] }, stateOf({ before, merge }));
    expect(await runOnPush(github, "main", before)).toMatchObject({ code, notices: [] });
  });
});
