import { expect, test } from "@jest/globals";
import { FORBIDDEN, proposeChange, unprocessable } from "../support/github.js";
import { pullPayload, runAction, runOnPull } from "../support/runner.js";
import { LOG, plan, PLAN, REWRITTEN, STORE } from "../support/samples.js";

const POST = "pulls/create-review";
const PLACES = [`${LOG}:5`, `${PLAN}:2`];
const BAD_GATEWAY = { status: 502, body: { message: "Bad Gateway" } };
const tooMany = (seconds, message) => ({ status: 429, headers: { "retry-after": seconds }, body: { message } });
const TOO_QUICK = unprocessable("was submitted too quickly");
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
  ["a 502 on a listing", "pulls/list-review-comments", () => BAD_GATEWAY, [502, 200, 200]],
  ["a 429 on a listing", "pulls/list-files", () => tooMany("1", "Too Many Requests"), [429, 200]],
  ["a 422 that names a short wait", POST, () => ({ ...TOO_QUICK, headers: { "retry-after": "1" } }), [422, 200]],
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
  ["a 422 for any review", { status: 422, body: { message: "Locked" } }, /422: Locked/, 1],
  ["a review that came too quickly", TOO_QUICK, /submitted too quickly/, 1],
  ["a long 429", tooMany("300", "Too Many Requests"), /429/, 1],
  ["a 429 that names no wait", { status: 429, body: { message: "Too Many Requests" } }, /429/, 1],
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

test.concurrent.each([SECONDARY_LIMIT, "Too Many Requests"])(
  "nothing is sent after a long 429: %s",
  async (message) => {
    const { github } = badChange();
    github.intercept("pulls/get", () => tooMany("300", message));
    expect(await runOnPull(github)).toMatchObject({ code: 1, outputs: { errors: "2" } });
    expect(github.requests).toEqual([{ operation: "pulls/get", status: 429 }]);
  },
);

test.concurrent("a pending review of the token's owner is named, and splits no review", async () => {
  const { github, pull } = badChange();
  github.user = { login: "maintainer", type: "User" };
  pull.addReview({ body: "Draft." }, github.user);
  expect((await runOnPull(github)).notices).toEqual([expect.stringContaining("submit or discard it")]);
  expect(github.statusesOf(POST)).toEqual([422]);
});

test.concurrent("when every anchor is refused, the search for a bad one is cut short", async () => {
  const paths = Array.from({ length: 30 }, (_, n) => `plans/${n + 1}-a/plan.md`);
  const { github, pull } = proposeChange({}, [Object.fromEntries(paths.map((path) => [path, plan()]))]);
  pull.unanchorable = paths;
  expect((await runOnPull(github)).notices).toEqual([]);
  expect(github.statusesOf(POST)).toEqual([...Array(6).fill(422), 200]);
  expect(pull.text().match(/plan-layout/g)).toHaveLength(30);
});

test.concurrent("of two runs that post at once, one set of comments is left", async () => {
  const { github, pull } = proposeChange(STORE, [
    { [LOG]: REWRITTEN, [PLAN]: plan("Soon"), "plans/001-a/reviews/a.md": "" },
  ]);
  await runOnPull(github);
  const first = [...pull.comments];
  for (const listing of ["pulls/list-review-comments", "pulls/list-reviews"])
    github.intercept(listing, () => ({ body: [] }));
  expect((await runOnPull(github)).notices).toEqual([]);
  expect(github.statusesOf(POST)).toEqual([200, 200]);
  expect(pull.comments).toEqual(first);
  expect(pull.text().match(/found 3 errors|\*\*Error\*\* `review-name`/g)).toHaveLength(2);
});

test.concurrent("a run for a label lets the run for the commit post first", async () => {
  const { github, pull } = badChange();
  const payload = pullPayload(github);
  let opened;
  github.intercept("pulls/list-reviews", (carryOut) => {
    opened = runAction(github, "pull_request", { ...payload, action: "opened" });
    return carryOut();
  });
  await runAction(github, "pull_request", { ...payload, action: "labeled" });
  await opened;
  expect(pull.places()).toEqual(PLACES);
  expect(github.statusesOf(POST)).toEqual([200]);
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
  expect(pull.text().match(/`decisions-append-only`/g)).toHaveLength(1);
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
