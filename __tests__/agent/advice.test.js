// A model that does only what it is told, in a clone whose git hooks are on.
import { expect, test } from "@jest/globals";
import { stepsIn } from "../support/obedient.js";
import { badDot, entry, id, log, LOG, plan, PLAN, REWRITTEN } from "../support/samples.js";
import { PRIVATE, project, prompt, REWRITE, send, sh, stop } from "./support.js";

const DECISIONS = "DECISIONS.md";
const decisions = (choice) =>
  `# Decisions\n\nThis log is append-only.\n\n## Cache\n\nWe use ${choice}.\n\n## Queue\n\nWe use none.\n`;
const ADR = "docs/adr/0001-cache.md";
const adr = (choice) =>
  `# 1. Cache\n\n## Status\n\nAccepted\n\n## Context\n\nIt is slow.\n\n## Decision\n\nWe use ${choice}.\n`;

const withSteps = (status) => plan(status).replace("## Steps", "## Implementation Steps");

/** On the branch `topic`, after a prompt. */
function working(before) {
  const repo = project({
    [DECISIONS]: decisions("Redis"),
    [ADR]: adr("Redis"),
    "src/a.js": "",
    [PRIVATE.replace("decisions", "plan")]: plan(),
  });
  expect(repo.cli(["init"]).code).toBe(0);
  repo.commit();
  repo.git("checkout", "-qb", "topic");
  before?.(repo);
  prompt(repo);
  return repo;
}

/** Afterwards neither the hook nor, once all is committed, a check of the branch finds an error. */
function obey(repo, rules, cwd = ".") {
  const { told, rules: heard } = stop(repo, { cwd: repo.path(cwd) });
  expect(heard).toEqual(rules);
  for (const step of stepsIn(told)) sh(repo, step, { cwd });
  expect(stop(repo, { stop_hook_active: true }).answer).toEqual({});
  sh(repo, "git commit -q --allow-empty -m index && git commit -qa --allow-empty -m rest");
  expect(repo.check(["--base", "main"]).findings.filter(({ severity }) => severity === "error")).toEqual([]);
}

const WAYS = { unstaged: "write", staged: "stage", committed: "commit" };
const eachWay = test.each(Object.entries(WAYS));

eachWay("a rewrite, %s, is undone and its words are kept", (_, way) => {
  const repo = working();
  repo[way]({ [LOG]: REWRITTEN });
  obey(repo, REWRITE, "src");
  expect(repo.read(LOG)).toMatch(new RegExp(`decided-by: unknown[^]*Another answer\\nSupersedes: ${id(1)}\\n$`));
  expect(repo.read(LOG).startsWith(log(1, 2))).toBe(true);
});

eachWay("a deleted log, %s, comes back", (_, way) => {
  const repo = working();
  repo[way]({ [LOG]: null });
  obey(repo, ["decisions-deleted"]);
  expect(repo.git("show", `HEAD:${LOG}`)).toBe(log(1, 2));
});

eachWay("a rewrite in a log of any layout, %s, is undone", (_, way) => {
  const repo = working();
  repo[way]({ [DECISIONS]: decisions("Memcached") });
  obey(repo, REWRITE);
  expect(repo.read(DECISIONS)).toMatch(/We use Redis\.[^]*Memcached/);
});

eachWay("a malformed entry, %s, is corrected", (_, way) => {
  const repo = working();
  repo[way]({ [LOG]: log(1, 2, badDot(3)) });
  obey(repo, ["decision-format"]);
  expect(repo.read(LOG)).toBe(log(1, 2, 3));
});

eachWay("a Status that moved with other edits, %s, gets a commit of its own", (_, way) => {
  const repo = working();
  repo[way]({ [PLAN]: plan("Review", "Else.") });
  obey(repo, ["status-edit"]);
  expect(repo.git("show", `HEAD:${PLAN}`)).toBe(plan("Review", "Else."));
});

test.each([
  ["rewritten", REWRITTEN, REWRITE],
  ["deleted", null, ["decisions-deleted"]],
])("a private log that was %s is restored, and stays out of git", (_, text, rules) => {
  const repo = working();
  repo.write({ [PRIVATE]: text });
  obey(repo, rules);
  expect(repo.read(PRIVATE).replaceAll("\r", "").startsWith(log(1, 2))).toBe(true);
  expect(repo.git("ls-files", PRIVATE)).toBe("");
});

test("the steps work for the settings of 1.0.0, which send no prompt", () => {
  const repo = working();
  send(repo, { hook_event_name: "SessionEnd" });
  repo.write({ [LOG]: REWRITTEN });
  obey(repo, REWRITE);
});

test("a log that was rewritten in a commit, and then deleted", () => {
  const repo = working();
  repo.commit({ [LOG]: REWRITTEN });
  repo.write({ [LOG]: null });
  obey(repo, ["decisions-deleted", ...REWRITE]);
});

test("a commit on a branch that it has left is fixed there", () => {
  const repo = working();
  repo.git("checkout", "-qb", "other");
  repo.commit({ [LOG]: REWRITTEN });
  repo.git("checkout", "-q", "topic");
  obey(repo, REWRITE);
  expect(repo.git("branch", "--show-current")).toBe("topic\n");
  expect(repo.git("show", `other:${LOG}`).startsWith(log(1, 2))).toBe(true);
});

test("fix --session leaves the person's change alone, and a dry run writes nothing", () => {
  const repo = working((repo) => repo.write({ [LOG]: REWRITTEN }));
  repo.write({ [LOG]: entry(1, "Another answer") });
  const [fix] = stepsIn(stop(repo).told);
  expect(sh(repo, `${fix} --dry-run`).stdout).toContain("+Decision: Answer 2");
  expect(repo.read(LOG)).not.toContain("Answer 2");
  sh(repo, fix);
  expect(repo.read(LOG)).toBe(REWRITTEN);
  expect(repo.cli(["fix", "--session", "../HEAD"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no such session"),
  });
});

test("a refused rewrite names decide, as it must be run, and only for a log that decide can write", () => {
  const repo = working();
  const write = (path, content) =>
    send(repo, { hook_event_name: "PreToolUse", tool_name: "Write", tool_input: { file_path: path, content } });
  for (const path of [LOG, PRIVATE]) {
    const [, command] = /`(git plangate decide .*)`/.exec(write(path, REWRITTEN).told);
    sh(repo, command.replace("NAME", "llm").replaceAll("TEXT", "Else"));
    expect(repo.read(path)).toContain(`Supersedes: ${id(1)}`);
  }
  for (const [path, text, rules] of [
    [DECISIONS, decisions("Memcached"), REWRITE],
    [DECISIONS, `${decisions("Redis")}\n## Mail\n\nWe send none.\n`, []],
  ])
    expect(write(path, text)).toMatchObject({ rules, told: expect.not.stringContaining("plangate decide") });
});

test.each([
  ["adr-frozen", { [ADR]: adr("Memcached") }],
  ["plan-scope", { [PLAN]: withSteps("Active").replace("- [ ] Build the index\n", "") }],
  ["status-premature", { [PLAN]: withSteps("Done") }],
  ["decision-overruled", { [LOG]: log(1, 2, `${entry(3).replace("user", "llm")}Supersedes: ${id(1)}\n`) }],
])("it hears of %s once, and the person is not troubled", (rule, files) => {
  const repo = working((repo) => repo.commit({ [PLAN]: withSteps("Active") }));
  repo.write(files);
  expect(stop(repo).rules).toEqual([rule]);
  expect(stop(repo, { stop_hook_active: true }).answer).toEqual({});
  repo.commit();
  expect(stop(repo).answer).toEqual({});
});

test.each([
  ["is left out", [], [...REWRITE, ...REWRITE]],
  ["is put back", [decisions("Valkey")], REWRITE],
])("a log that was rewritten after its declaration was taken out, which %s", (_, later, rules) => {
  const repo = working();
  const undeclared = ["Redis", "Valkey"].map((choice) => decisions(choice).replace("This log is append-only.\n\n", ""));
  for (const text of [...undeclared, ...later]) repo.commit({ [DECISIONS]: text });
  obey(repo, rules);
  expect(repo.read(DECISIONS)).toMatch(/append-only[^]*We use Redis[^]*We use Valkey/);
});
