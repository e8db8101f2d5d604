// What a reviewer reads, and whether it leads out.
import { describe, expect, test } from "@jest/globals";
import MarkdownIt from "markdown-it";
import { RULES } from "../../src/config/registry.ts";
import { proposeChange } from "../support/github.js";
import { CLI } from "../support/repo.js";
import { runOnPull, runOnPush } from "../support/runner.js";
import { entry, FOLDER, log, LOG, plan, PLAN, REWRITTEN, skill, SKILL, STORE } from "../support/samples.js";

// The stand-in's address is a file: URL, which markdown-it would not link.
const markdown = Object.assign(new MarkdownIt({ html: true }), { validateLink: () => true });
const tokensOf = (text) => markdown.parse(text, {});
const blocksIn = (text, language) => tokensOf(text).flatMap(({ info, content }) => (info === language ? content : []));
const linksIn = (text) =>
  tokensOf(text)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet("href")?.replace(/^.*\/blob\//, "") ?? []);

async function reviewOf(base, files) {
  const change = proposeChange(base, [files]);
  return { ...change, ...(await runOnPull(change.github)) };
}

function runAsPrinted(repo, command) {
  repo.git("config", "alias.plangate", `!node '${CLI}'`);
  expect(repo.run("sh", ["-c", command])).toMatchObject({ code: 0 });
}

describe("the way out", () => {
  test("is the label, in a comment, the summary and the annotation, and that label works", async () => {
    const { github, pull, summary, annotations } = await reviewOf(STORE, { [LOG]: null });
    for (const text of [pull.comments[0].body, summary, annotations[0].message])
      expect(text.match(/[\w-]*waive[\w:-]*/gi)).toEqual(["plangate-waive:decisions-deleted"]);
    pull.labels = ["plangate-waive:decisions-deleted"];
    expect((await runOnPull(github)).code).toBe(0);
  });

  test("is no label for a warning, or on a push", async () => {
    const { summary, repo, github } = await reviewOf(STORE, { "plans/1-a/plan.md": plan() });
    const before = repo.git("rev-parse", "main").trim();
    repo.git("branch", "-f", "main", repo.commit({ [PLAN]: plan("Soon") }));
    const pushed = await runOnPush(github, "main", before);
    expect(pushed.code).toBe(1);
    expect(summary + pushed.summary).not.toContain("plangate-waive");
  });

  test("has a label that GitHub's limit of 50 characters allows", () => {
    expect(RULES.filter(({ id }) => `plangate-waive:${id}`.length > 50)).toEqual([]);
  });

  test.each([
    ["a branch", "main", false],
    ["a branch whose base has an odd name", "it's;$x", false],
    ["a fork that lacks the base branch", "main", true],
  ])("is a command that works as printed, on %s", async (_name, base, isFork) => {
    const { repo, github, pull } = proposeChange(STORE, [{ [LOG]: REWRITTEN }]);
    if (base !== "main") repo.git("branch", base, "main");
    pull.base = base;
    if (isFork) pull.headRepository = "fork/project";
    const { summary } = await runOnPull(github);
    const commands = blocksIn(summary, "sh");
    expect(blocksIn(pull.text(), "sh")).toEqual(commands);
    const clone = repo.clone("author", ...(isFork ? ["--single-branch"] : []));
    runAsPrinted(clone, commands[0]);
    repo.commit({ [LOG]: clone.read(LOG) });
    expect((await runOnPull(github)).code).toBe(0);
  });

  test("is a command that works as printed, after a push", async () => {
    const { repo, github } = proposeChange(STORE, [{ [PLAN]: plan("review") }]);
    const before = repo.git("rev-parse", "main").trim();
    repo.git("branch", "-f", "main", "topic");
    runAsPrinted(repo, blocksIn((await runOnPush(github, "main", before)).summary, "sh")[0]);
    expect(repo.read(PLAN)).toBe(plan("Review"));
  });

  // A suggestion's lines must all be in the diff, which shows three on each side of a change.
  test.each([
    ["a command", REWRITTEN, "sh"],
    ["a suggestion", log(1, entry(2).replace("Which way", "What")), "suggestion"],
  ])("comes with its note, as %s", async (_name, text, language) => {
    const { pull, summary } = await reviewOf(STORE, { [LOG]: text });
    expect(blocksIn(pull.text(), language)).toHaveLength(1);
    for (const shown of [pull.text(), summary])
      expect(shown).toMatch(/\*\*After this fix:\*\* .*who decided.*`unknown`/);
  });
});

test("the summary links to each line: at the head, or at the base for what is gone", async () => {
  const odd = `${FOLDER}/reviews/a (1) #é.md`;
  const { repo, summary } = await reviewOf(STORE, { [LOG]: null, [PLAN]: plan("Soon"), [odd]: "" });
  const [base, head] = repo.git("rev-parse", "main", "topic").trim().split("\n");
  expect(linksIn(summary)).toEqual([
    `${base}/${LOG}?plain=1#L1`,
    `${head}/${PLAN}?plain=1#L2`,
    `${head}/${FOLDER}/reviews/a%20%281%29%20%23%C3%A9.md?plain=1#L1`,
  ]);
});

test.each([
  ["the line that GitHub shows above it", { [SKILL]: skill("Run nyia todo.") }, []],
  ["a line and its replacement", { [LOG]: REWRITTEN }, ["- Decision: Answer 1\n+ Decision: Another answer\n"]],
  ["a line with an invisible character", { [PLAN]: plan("\u200bSoon") }, ["  Status: <U+200B>Soon\n"]],
])("a comment's excerpt, for %s", async (_name, files, excerpts) => {
  const { pull, summary } = await reviewOf(STORE, files);
  expect(blocksIn(pull.comments[0].body, "diff")).toEqual(excerpts);
  expect(blocksIn(summary, "diff")).toHaveLength(1);
});

test.each([
  ["API_KEY=hunter2hunter2", true],
  ["API_KEY=[REDACTED]", false],
])("a comment on %s says that the file still holds a secret: %s", async (value, isSecret) => {
  const { pull } = await reviewOf(STORE, { [SKILL]: skill(`Run nyia todo with ${value}`) });
  expect(pull.comments[0].body.includes("the file still holds it")).toBe(isSecret);
});

test("the escapes in a path reach neither the log, the comments nor SARIF", async () => {
  const path = "skills/\x1b[2J\x9b##[error]a\n::error::b/SKILL.md";
  const { repo, pull, log: text, summary, notices } = await reviewOf(STORE, { [path]: skill("Run nyia todo.") });
  const sarif = repo.cli(["check", "--base", "main", "--format", "sarif"]).stdout;
  expect(notices).toEqual([]);
  for (const output of [text, summary, pull.text(), sarif]) {
    expect(output).toContain("host-boundary");
    expect(output).not.toMatch(/[^\n\P{Cc}]|##\[/u);
  }
});

test("SARIF holds a fix's text whole but escaped, and a fingerprint for code scanning that outlives a move", () => {
  const decision = "a \x9b ##[error]b";
  const broken = entry(3, decision).replace("Decision:", "decision:");
  const { repo } = proposeChange(STORE, [{ [LOG]: log(1, 2, broken) }]);
  const sarif = () => repo.cli(["check", "--base", "main", "--format", "sarif"]).stdout;
  const resultIn = (text) => JSON.parse(text).runs[0].results[0];
  const before = sarif();
  expect(before).not.toMatch(/\x9b|##\[/);
  const { fixes, partialFingerprints } = resultIn(before);
  expect(fixes[0].artifactChanges[0].replacements[0].insertedContent.text).toBe(`Decision: ${decision}`);
  expect(partialFingerprints.primaryLocationLineHash).toMatch(/^[0-9a-f]{20}$/);
  repo.commit({ [LOG]: log(1, 2, 4, broken) });
  expect(resultIn(sarif()).partialFingerprints).toEqual(partialFingerprints);
});
