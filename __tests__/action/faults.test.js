import { expect, test } from "@jest/globals";
import { FORBIDDEN, proposeChange } from "../support/github.js";
import { pullPayload, runAction, runOnPull } from "../support/runner.js";
import { LOG, plan, PLAN, REWRITTEN, STORE } from "../support/samples.js";

const POST = "pulls/create-review";
const PLACES = [`${LOG}:5`, `${PLAN}:2`];
const BAD_GATEWAY = { status: 502, body: { message: "Bad Gateway" } };
const tooMany = (seconds, message) => ({ status: 429, headers: { "retry-after": seconds }, body: { message } });
const SECONDARY_LIMIT = "You have exceeded a secondary rate limit.";

const badChange = () => proposeChange(STORE, [{ [LOG]: REWRITTEN, [PLAN]: plan("Soon") }]);
const warnedChange = () => proposeChange(STORE, [{ "plans/1-a/plan.md": plan() }]);

function afterWriting(answer) {
  return (carryOut) => {
    carryOut();
    return answer;
  };
}

// These wait for the Action's pauses, which is better done side by side.
test.concurrent.each([
  ["a 502 after the write went through", POST, afterWriting(BAD_GATEWAY), [502]],
  ["a 502 before the write", POST, () => BAD_GATEWAY, [502, 200]],
  ["a connection dropped after the write", POST, afterWriting("drop"), ["drop"]],
  ["a connection dropped before the write", POST, () => "drop", ["drop", 200]],
  ["a secondary rate limit", POST, () => tooMany("1", SECONDARY_LIMIT), [429, 200]],
  ["a 429 that gives no reason", POST, () => tooMany("1", "Too Many Requests"), [429, 200]],
  ["a 502 on a listing", "pulls/list-review-comments", () => BAD_GATEWAY, [502, 200]],
  ["a connection dropped during a listing", "pulls/list-files", () => "drop", ["drop", 200]],
])("after %s, the review is there once", async (_name, operation, respond, statuses) => {
  const { github, pull } = badChange();
  github.intercept(operation, respond);
  expect(await runOnPull(github)).toMatchObject({ code: 1, notices: [] });
  expect(github.statusesOf(operation)).toEqual(statuses);
  expect([pull.reviews.length, pull.places()]).toEqual([1, PLACES]);
});

test.concurrent.each([
  ["a read-only token", FORBIDDEN, /lacks "pull-requests: write"/, 1],
  ["a 404 for a read-only token", { status: 404, body: { message: "Not Found" } }, /lacks "pull-requests: write"/, 1],
  ["a long rate limit", { ...tooMany("3600", SECONDARY_LIMIT), status: 403 }, /403.*rate limit/, 1],
  ["a 502 that lasts", BAD_GATEWAY, /502: Bad Gateway/, 3],
  ["a 422 for any review", { status: 422, body: { message: "Locked" } }, /422: Locked/, 2],
])("%s fails no passing change, and is named once", async (_name, answer, cause, attempts) => {
  const { github } = warnedChange();
  github.intercept(POST, () => answer, Infinity);
  const run = await runOnPull(github);
  expect(run).toMatchObject({
    code: 0,
    annotations: [{ command: "warning" }],
    notices: [expect.stringMatching(cause)],
  });
  expect(github.statusesOf(POST)).toHaveLength(attempts);
});

test.concurrent("a read-only token passes no failing change", async () => {
  const { github } = badChange();
  github.intercept(POST, () => FORBIDDEN);
  expect(await runOnPull(github)).toMatchObject({ code: 1, outputs: { errors: "2" } });
});

test.concurrent("an anchor refused with 422 goes in a review's body, and costs no other its line", async () => {
  const { github, pull } = badChange();
  pull.unanchorable = [LOG];
  expect(await runOnPull(github)).toMatchObject({ code: 1, notices: [] });
  await runOnPull(github);
  expect(pull.places()).toEqual([`${PLAN}:2`]);
  expect(pull.text().match(/decisions-append-only/g)).toHaveLength(1);
  expect(github.statusesOf(POST)).toEqual([422, 422, 200, 200]);
});

test.concurrent.each([
  ["while the diff is listed", "pulls/list-files", (carryOut) => carryOut()],
  ["as the review is posted", POST, () => ({ status: 422, body: { message: "No such commit" } })],
])("a head that moves %s gets no comments, and the old head its verdict", async (_name, operation, respond) => {
  const { repo, github, pull } = badChange();
  github.intercept(operation, (carryOut) => {
    repo.commit(STORE);
    github.sync();
    return respond(carryOut);
  });
  expect(await runOnPull(github)).toMatchObject({ code: 1, notices: [], log: expect.stringContaining("newer head") });
  expect(pull.reviews).toEqual([]);
});

test.concurrent("a re-run for an old head removes none of the new head's comments", async () => {
  const { repo, github, pull } = proposeChange(STORE, [{ "notes.txt": "x" }]);
  const old = pullPayload(github);
  repo.commit({ [LOG]: REWRITTEN });
  await runOnPull(github);
  expect((await runAction(github, "pull_request", old)).code).toBe(0);
  expect(pull.places()).toEqual([`${LOG}:5`]);
});

test.concurrent("a deletion that is repeated after a 502 finds the comment gone, and goes on", async () => {
  const { repo, github, pull } = badChange();
  await runOnPull(github);
  repo.commit(STORE);
  github.intercept("pulls/delete-review-comment", afterWriting(BAD_GATEWAY));
  expect(await runOnPull(github)).toMatchObject({ code: 0, notices: [] });
  expect(pull.comments).toEqual([]);
});
