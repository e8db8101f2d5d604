import { describe, expect, test } from "@jest/globals";
import { BOT, proposeChange } from "../support/github.js";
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
    expect(comment.body).toContain("\n```suggestion\nStatus: Review\n```\n");
  });

  test("a suggestion for several lines covers them", async () => {
    const [comment] = await commentsOn(STORE, { [LOG]: log(1, 2, entry(3, "Use fences\nfor code")) });
    expect(comment).toMatchObject({ start_line: 17, line: 18 });
    expect(comment.body).toContain("\n```suggestion\nDecision: Use fences for code\n```\n");
  });

  test.each([
    ["in two places", { [LOG]: REWRITTEN }],
    ["of text with three backticks", { [LOG]: log(1, 2, entry(3, "Use ``` fences\nfor code")) }],
    ["beside a BOM", { [PLAN]: `\ufeff${plan("review")}` }],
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
    expect(pull.reviews[0].body).toContain("31 warnings. Only 30 of them have a comment");
    repo.commit({ "z/SKILL.md": skill("Run nyia todo.") });
    await runOnPull(github);
    expect([pull.comments.length, pull.places().at(-1)]).toEqual([30, "z/SKILL.md:3"]);
  });

  test("what version 1.0 posted is known by its markers, and reworded where it stands", async () => {
    const { github, pull } = proposeChange(STORE, [BAD_SKILL]);
    const comment = {
      path: SKILL,
      side: "RIGHT",
      line: 3,
      body: "<!-- plangate:v1 finding 8af16fb14e5a7c0af531 -->\nOld.",
    };
    pull.addReview({ event: "COMMENT", body: "<!-- plangate:v1 review -->\nOld.", comments: [comment] }, BOT);
    await runOnPull(github);
    expect(github.statusesOf("pulls/create-review")).toEqual([]);
    expect([pull.reviews.length, pull.places()]).toEqual([1, [`${SKILL}:3`]]);
    expect(pull.text()).toMatch(/1 error[^]*host-boundary/);
    expect(pull.text()).not.toContain("Old.");
  });

  test("only the latest review has a count, which follows the findings", async () => {
    const { repo, github, pull } = proposeChange(STORE, [BAD_SKILL]);
    async function openingsAfter(files) {
      repo.commit(files);
      await runOnPull(github);
      return pull.reviews.map(({ body }) => body.split("\n")[1].replace(/ The \[job summary.*/, ""));
    }
    const earlier = "See plangate's latest review for what is left to fix.";
    expect(await openingsAfter({})).toEqual(["plangate found 1 error."]);
    expect(await openingsAfter({ [LOG]: REWRITTEN })).toEqual([earlier, "plangate found 2 errors."]);
    pull.labels = ["plangate-waive:host-boundary"];
    expect(await openingsAfter({})).toEqual([earlier, "plangate found 1 error and 1 waived error."]);
    expect(await openingsAfter({ ...STORE, ...GOOD_SKILL })).toEqual([
      earlier,
      "plangate no longer finds anything in this pull request.",
    ]);
  });

  test("a re-run with nothing new writes nothing", async () => {
    const { github } = proposeChange(STORE, [{ [PLAN]: plan("review"), [`${FOLDER}/reviews/a.md`]: "" }]);
    await runOnPull(github);
    await runOnPull(github);
    expect(github.requests.filter(({ operation }) => /create|update|delete/.test(operation))).toHaveLength(1);
  });

  test("nothing names a commit that an amend has replaced", async () => {
    const { repo, github, pull } = proposeChange(STORE, [
      { [PLAN]: plan("Done", "New."), [`${FOLDER}/reviews/a.md`]: "" },
    ]);
    const head = () => repo.git("rev-parse", "HEAD").slice(0, 7);
    const replaced = head();
    await runOnPull(github);
    repo.git("commit", "-q", "--amend", "-m", "Reworded");
    await runOnPull(github);
    expect(pull.comments).toMatchObject([{ body: expect.stringContaining(head()) }]);
    expect(pull.text()).not.toContain(replaced);
  });

  test("a comment that no longer stands on the lines of its fix loses its suggestion", async () => {
    const { github, pull } = proposeChange(STORE, [{ [PLAN]: plan("review") }]);
    await runOnPull(github);
    pull.comments[0].line = null;
    await runOnPull(github);
    expect(pull.comments).toMatchObject([{ body: expect.stringContaining("plangate fix") }]);
    expect(pull.text()).not.toContain("suggestion");
  });

  test("a thread with a reply stays, and says whether its finding still stands", async () => {
    const { repo, github, pull } = proposeChange(STORE, [BAD_SKILL]);
    await runOnPull(github);
    pull.addComment({ body: "Why?", in_reply_to_id: pull.comments[0].id }, PERSON);
    repo.commit(GOOD_SKILL);
    await runOnPull(github);
    expect(pull.comments).toMatchObject([
      { body: expect.stringMatching(/\.\n\n_This comment is out of date.*$/) },
      { body: "Why?" },
    ]);
    repo.commit(BAD_SKILL);
    await runOnPull(github);
    expect(pull.comments).toMatchObject([{ body: expect.not.stringContaining("out of date") }, { body: "Why?" }]);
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
