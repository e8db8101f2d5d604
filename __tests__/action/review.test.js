import { describe, expect, test } from "@jest/globals";
import { proposeChange } from "../support/github.js";
import { runOnPull } from "../support/runner.js";
import {
  crlf,
  entry,
  FOLDER,
  log,
  LOG,
  pilot,
  PILOT,
  plan,
  PLAN,
  REWRITTEN,
  skill,
  SKILL,
  STORE,
} from "../support/samples.js";

const PERSON = { login: "maintainer", type: "User" };
const BAD_SKILL = { [SKILL]: skill("Run nyia todo.") };
const GOOD_SKILL = { [SKILL]: skill("Read the plans.") };
const manyFiles = (count, fileOf) => Object.fromEntries(Array.from({ length: count }, (_, n) => fileOf(n)));

describe("where a comment stands", () => {
  async function commentsOn(base, ...commits) {
    const { github, pull } = proposeChange(base, commits);
    await runOnPull(github);
    expect(github.statusesOf("pulls/create-review")).toEqual([200]);
    return pull.comments;
  }

  test("removed lines get theirs on the left, under the new name of a moved file", async () => {
    const moved = LOG.replace("007-search", "007-find");
    const comments = await commentsOn({ [LOG]: log(1, 2, 3, 4, 5) }, { [LOG]: null, [moved]: log(1, 2, 4, 5) });
    expect(comments).toMatchObject([{ path: moved, side: "LEFT", line: 13 }]);
    expect(comments[0].body).not.toContain("suggestion");
  });

  test("a certain fix of one line is a suggestion", async () => {
    const [comment] = await commentsOn(STORE, { [PLAN]: plan("review") });
    expect(comment).toMatchObject({ path: PLAN, side: "RIGHT", line: 2 });
    expect(comment.body).toMatch(/\n```suggestion\nStatus: Review\n```$/);
  });

  test("a suggestion for several lines covers them, in a fence that they cannot close", async () => {
    const [comment] = await commentsOn(STORE, { [LOG]: log(1, 2, entry(3, "Use ``` fences\nfor code")) });
    expect(comment).toMatchObject({ start_line: 17, line: 18 });
    expect(comment.body).toMatch(/\n````suggestion\nDecision: Use ``` fences for code\n````$/);
  });

  test.each([
    ["in two places", { [LOG]: REWRITTEN }],
    ["of line endings", { [PILOT]: crlf(pilot()) }],
    ["that is about what was staged", { [PLAN]: plan("Done", "New.") }],
  ])("a fix %s is no suggestion", async (_name, files) => {
    const comments = await commentsOn(STORE, files);
    expect(comments.map(({ body }) => body)).toEqual([expect.not.stringContaining("```suggestion")]);
  });

  test("a file is found on a later page of the diff, and paging stops there", async () => {
    const files = manyFiles(250, (n) => [`${n < 150 ? ".a" : "z"}/${n}.txt`, `${n}`]);
    const { github, pull } = proposeChange(STORE, [{ ...files, ...BAD_SKILL }]);
    await runOnPull(github);
    expect(pull.places()).toEqual([`${SKILL}:3`]);
    expect(github.statusesOf("pulls/list-files")).toHaveLength(2);
  });
});

describe("over several runs", () => {
  test("a rebase and a moved line post nothing twice, behind any number of comments; a fix removes its own", async () => {
    const { repo, github, pull } = proposeChange(STORE, [{ ...BAD_SKILL, [LOG]: REWRITTEN }]);
    for (let n = 0; n < 120; n++) {
      pull.addReview({ event: "COMMENT", body: "Seen." }, PERSON);
      pull.addComment({ body: "Seen.", path: PLAN, line: 1 }, PERSON);
    }
    const own = () => pull.places().slice(120);
    await runOnPull(github);
    expect(pull.reviews.slice(120)).toMatchObject([{ commit_id: pull.toJSON().head.sha }]);
    repo.git("reset", "-q", "--soft", "main");
    repo.commit({ [SKILL]: skill("First.\n\nRun nyia todo.") });
    await runOnPull(github);
    expect(own()).toEqual([`${SKILL}:3`, `${LOG}:5`]);
    repo.commit(GOOD_SKILL);
    await runOnPull(github);
    expect(own()).toEqual([`${LOG}:5`]);
    expect(pull.reviews).toHaveLength(121);
  });

  test.each([
    ["alike", "Then run nyia todo again."],
    ["the same", "Run nyia todo."],
  ])("of two findings that are %s, the one that is left keeps a comment", async (_, second) => {
    const { repo, github, pull } = proposeChange(STORE, [{ [SKILL]: skill(`Run nyia todo.\n\n${second}`) }]);
    await runOnPull(github);
    repo.commit({ [SKILL]: skill(`Fixed.\n\n${second}`) });
    await runOnPull(github);
    expect(pull.places()).toEqual([`${SKILL}:5`]);
  });

  test("a finding with no line in the diff is in the review's body, once, until it is fixed", async () => {
    const named = (name) => `${FOLDER}/reviews/${name}.md`;
    const { repo, github, pull } = proposeChange(STORE, [{ [named("first")]: "", [named("second")]: "" }]);
    await runOnPull(github);
    await runOnPull(github);
    expect(pull.comments).toEqual([]);
    expect(pull.reviews).toMatchObject([{ body: expect.stringMatching(/first\.md[^]*second\.md/) }]);
    repo.commit({ [named("first")]: null });
    await runOnPull(github);
    expect(pull.reviews).toMatchObject([{ body: expect.stringContaining("second.md") }]);
    expect(pull.text()).not.toContain("first.md");
  });

  test("there are at most 30 comments, errors first", async () => {
    const warned = manyFiles(31, (n) => [`plans/${n + 1}-a/plan.md`, plan()]);
    const { repo, github, pull } = proposeChange({}, [warned]);
    await runOnPull(github);
    await runOnPull(github);
    expect([pull.comments.length, pull.reviews.length]).toEqual([30, 1]);
    repo.commit({ "z/SKILL.md": skill("Run nyia todo.") });
    await runOnPull(github);
    expect([pull.comments.length, pull.places().at(-1)]).toEqual([30, "z/SKILL.md:3"]);
  });

  test("a comment that version 1.0 posted is known by its marker", async () => {
    const { github, pull } = proposeChange(STORE, [BAD_SKILL]);
    const body = "<!-- plangate:v1 finding 8af16fb14e5a7c0af531 -->\nAny wording.";
    const posted = pull.addComment({ body, path: SKILL, line: 3 }, { login: "github-actions[bot]", type: "Bot" });
    await runOnPull(github);
    expect(pull.comments).toEqual([posted]);
  });

  test("a thread with a reply stays", async () => {
    const { repo, github, pull } = proposeChange(STORE, [BAD_SKILL]);
    await runOnPull(github);
    pull.addComment({ body: "Why?", in_reply_to_id: pull.comments[0].id }, PERSON);
    repo.commit(GOOD_SKILL);
    await runOnPull(github);
    expect(pull.comments).toHaveLength(2);
  });

  test.each([
    ["an app", { login: "gate[bot]", type: "Bot" }],
    ["that person", PERSON],
  ])("with the token of %s, what a person copies or a bot quotes is theirs", async (_name, user) => {
    const { repo, github, pull } = proposeChange(STORE, [BAD_SKILL]);
    github.user = user;
    await runOnPull(github);
    const [{ body }] = pull.comments;
    const theirs = [
      pull.addComment({ body }, PERSON),
      pull.addComment({ body: `> ${body}` }, { login: "other[bot]", type: "Bot" }),
    ];
    repo.commit(GOOD_SKILL);
    await runOnPull(github);
    expect(pull.comments).toEqual(theirs);
    repo.commit(BAD_SKILL);
    await runOnPull(github);
    expect(pull.comments).toHaveLength(3);
  });
});
