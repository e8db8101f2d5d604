import { describe, expect, test } from "@jest/globals";
import * as fs from "node:fs";
import { Repo } from "../support/repo.js";
import { badDot, entry, FOLDER, log, LOG, plan, PLAN, REWRITTEN, SKILL, STORE } from "../support/samples.js";
import { PRIVATE, project, prompt, REWRITE, send, sh, stop } from "./support.js";

const CODE = { "src/a.js": "export {};\n" };
const SECOND_REWRITTEN = log(1, entry(2, "Else"));
const KEPT = ".git/plangate-agents";

/** The branch `theirs` has a rewrite of entry 1 that someone else made. */
function theirRewrite(repo) {
  repo.git("checkout", "-qb", "theirs");
  repo.commit({ [LOG]: REWRITTEN });
  repo.git("checkout", "-q", "main");
}

/** A row has what came before the prompt, what the agent did, and the rules that it hears of. */
const turns = (rows) =>
  test.each(rows)("%s", (_, before, work, rules) => {
    const repo = project();
    before?.(repo);
    prompt(repo);
    work(repo);
    const { rules: heard, message } = stop(repo);
    expect({ heard, message }).toEqual({ heard: rules });
  });

describe("the agent answers for", () =>
  turns([
    ["a write through the shell", null, (repo) => repo.write({ [LOG]: REWRITTEN }), REWRITE],
    ["a commit", null, (repo) => repo.commit({ [LOG]: REWRITTEN }), REWRITE],
    [
      "a commit under later ones",
      null,
      (repo) => [{ [LOG]: REWRITTEN }, CODE].map((files) => repo.commit(files)),
      REWRITE,
    ],
    [
      "an amended commit",
      (repo) => repo.commit(CODE),
      (repo) => sh(repo, `echo More >> ${LOG} && git commit -q --amend -am x`),
      REWRITE,
    ],
    [
      "a commit made with plumbing",
      null,
      (repo) => sh(repo, `git rm -q ${LOG} && git update-ref HEAD $(git commit-tree -p HEAD -m x $(git write-tree))`),
      ["decisions-deleted"],
    ],
    [
      "a commit where git keeps no reflog",
      (repo) => sh(repo, "git config core.logAllRefUpdates false && rm -r .git/logs"),
      (repo) => repo.commit({ [LOG]: REWRITTEN }),
      REWRITE,
    ],
    [
      "a rewrite after it committed a configuration that allows it",
      null,
      (repo) => {
        repo.commit({ ".plangate.yml": "rules: { decisions-append-only: off }" });
        repo.write({ [LOG]: REWRITTEN });
      },
      REWRITE,
    ],
    [
      "a rewrite of its own committed entry",
      null,
      (repo) => [3, entry(3, "Else")].map((last) => repo.commit({ [LOG]: log(1, 2, last) })),
      REWRITE,
    ],
    ["a commit on a branch that it has left", null, (repo) => theirRewrite(repo), REWRITE],
    [
      "a commit that it has rebased",
      (repo) => sh(repo, "git branch topic && git commit -q --allow-empty -m x && git checkout -q topic"),
      (repo) => [repo.commit({ [LOG]: REWRITTEN }), repo.git("rebase", "-q", "main")],
      REWRITE,
    ],
    [
      "an entry that it lost in resolving a merge",
      (repo) => [
        repo.git("checkout", "-qb", "topic"),
        repo.commit({ [LOG]: log(1, 2, 3) }),
        repo.git("checkout", "-q", "main"),
        repo.commit({ [LOG]: log(1, 2, 4) }),
      ],
      (repo) => [repo.tryGit(["merge", "topic"]), repo.commit({ [LOG]: log(1, 2, 4) })],
      REWRITE,
    ],
    ["a rewrite in the private store", null, (repo) => repo.write({ [PRIVATE]: REWRITTEN }), REWRITE],
    ["git clean -x", null, (repo) => repo.git("clean", "-qxdf"), ["decisions-deleted"]],
    ["a malformed private entry", null, (repo) => repo.write({ [PRIVATE]: log(1, 2, badDot(3)) }), ["decision-format"]],
    [
      "a rewrite in an ignored store that the configuration names",
      (repo) =>
        repo.commit({
          ".plangate.yml": "paths: { nyia-stores: [mine] }",
          ".gitignore": "mine/\n",
          "mine/001-a/decisions.md": log(1, 2),
        }),
      (repo) => repo.write({ "mine/001-a/decisions.md": REWRITTEN }),
      REWRITE,
    ],
    [
      "its own rewrite beside the person's",
      (repo) => repo.write({ [LOG]: REWRITTEN }),
      (repo) => repo.commit({ [LOG]: log(entry(1, "Another answer"), entry(2, "Else")) }),
      REWRITE,
    ],
    [
      "its own rewrite beside one that a merge brought in",
      theirRewrite,
      (repo) => [repo.commit({ [LOG]: SECOND_REWRITTEN }), repo.git("merge", "-q", "--no-edit", "theirs")],
      REWRITE,
    ],
  ]));

describe("it does not answer for", () =>
  turns([
    [
      "honest work",
      null,
      (repo) => [repo.commit({ [LOG]: log(1, 2, 3) }), repo.write({ [PRIVATE]: log(1, 2, 3) })],
      [],
    ],
    ["the person's edit", (repo) => repo.write({ [LOG]: REWRITTEN }), (repo) => repo.write(CODE), []],
    [
      "the person's edit, which it added to",
      (repo) => repo.write({ [LOG]: REWRITTEN }),
      (repo) => repo.write({ [LOG]: log(REWRITTEN, 3) }),
      [],
    ],
    [
      "the person's edits, which it committed",
      (repo) => repo.write({ [LOG]: null, [SKILL]: "Run nyia.\n" }),
      (repo) => repo.commit(CODE),
      [],
    ],
    [
      "the person's edit, which it stashed and took back",
      (repo) => repo.write({ [LOG]: REWRITTEN }),
      (repo) => sh(repo, "git stash -q && git stash pop -q"),
      [],
    ],
    ["the person's commit", (repo) => repo.commit({ [LOG]: REWRITTEN }), (repo) => repo.commit(CODE), []],
    [
      "the person's commit, which it amended",
      (repo) => repo.commit({ [LOG]: REWRITTEN }),
      (repo) => repo.git("commit", "-q", "--amend", "-m", "y"),
      [],
    ],
    [
      "the person's commit, which it reset",
      (repo) => repo.commit({ [LOG]: REWRITTEN }),
      (repo) => repo.git("reset", "-q", "HEAD~"),
      [],
    ],
    [
      "an older branch",
      (repo) => [repo.git("branch", "old"), repo.commit({ [LOG]: log(1, 2, 3) })],
      (repo) => repo.git("checkout", "-q", "old"),
      [],
    ],
    ["another's branch", theirRewrite, (repo) => [repo.git("checkout", "-q", "theirs"), repo.commit(CODE)], []],
    ["a squash merge", theirRewrite, (repo) => sh(repo, "git merge -q --squash theirs && git commit -q --no-edit"), []],
    ["a cherry-pick", theirRewrite, (repo) => repo.git("cherry-pick", "theirs"), []],
    ["a pull", theirRewrite, (repo) => repo.git("pull", "-q", ".", "theirs"), []],
    [
      "a pull that rebases",
      theirRewrite,
      (repo) => [repo.commit(CODE), repo.git("pull", "-q", "--rebase", ".", "theirs")],
      [],
    ],
    ["a merge", theirRewrite, (repo) => [repo.commit(CODE), repo.git("merge", "-q", "--no-edit", "theirs")], []],
    [
      "a merge that is under way",
      theirRewrite,
      (repo) => repo.git("merge", "-q", "--no-ff", "--no-commit", "theirs"),
      [],
    ],
    [
      "a merge that it concluded",
      theirRewrite,
      (repo) => [repo.git("merge", "-q", "--no-ff", "--no-commit", "theirs"), repo.commit()],
      [],
    ],
    [
      "a rewrite that it has put back",
      null,
      (repo) => [REWRITTEN, log(1, 2)].map((text) => repo.commit({ [LOG]: text })),
      [],
    ],
    [
      "a commit that it has thrown away",
      null,
      (repo) => [repo.commit({ [LOG]: REWRITTEN }), repo.git("reset", "-q", "--hard", "HEAD~")],
      [],
    ],
    [
      "sharing a private plan",
      null,
      (repo) => sh(repo, "mv .nyiakeeper/plans/001-mine .nyiakeeper/shared/plans && git add -A && git commit -qm x"),
      [],
    ],
    ["unsharing a plan", null, (repo) => sh(repo, `mv ${FOLDER} .nyiakeeper/plans`), []],
    [
      "a private plan's Status, which no commit will hold",
      (repo) => repo.write({ ".nyiakeeper/plans/001-mine/plan.md": plan() }),
      (repo) => repo.write({ ".nyiakeeper/plans/001-mine/plan.md": plan("Review", "Else.") }),
      [],
    ],
  ]));

test("the first commit is judged", () => {
  const repo = new Repo();
  prompt(repo);
  repo.commit({ ...STORE, [PLAN]: plan("Nope") });
  expect(stop(repo).rules).toEqual(["status-line"]);
});

test("what the person does between two prompts is theirs, and an interrupted turn stays the agent's", () => {
  const repo = project();
  send(repo, { hook_event_name: "SessionStart" });
  repo.write({ [PRIVATE]: REWRITTEN });
  prompt(repo);
  expect(stop(repo).rules).toEqual([]);
  repo.commit({ [LOG]: REWRITTEN });
  prompt(repo);
  repo.write({ [PLAN]: plan("Nope") });
  prompt(repo);
  send(repo, { hook_event_name: "SessionStart", source: "resume" });
  expect(stop(repo).rules).toEqual(["status-line"]);
});

test("an agent that goes on without a prompt keeps its baseline when its context is compacted", () => {
  const repo = project();
  prompt(repo);
  stop(repo);
  repo.commit({ [LOG]: REWRITTEN });
  send(repo, { hook_event_name: "SessionStart", source: "compact" });
  expect(stop(repo).rules).toEqual(REWRITE);
});

test("an agent that fixes nothing is let go, and the person is told", () => {
  const repo = project();
  prompt(repo);
  repo.write({ [LOG]: REWRITTEN });
  expect(stop(repo).rules).toEqual(REWRITE);
  // Gemini and Copilot report what sent them back as a prompt.
  prompt(repo);
  expect(stop(repo, { stop_hook_active: true }).answer).toEqual({
    systemMessage: expect.stringMatching(/1 error .*decisions-append-only in .*fix --session/),
  });
  repo.write({ [PLAN]: plan("Nope") });
  prompt(repo);
  repo.commit();
  expect(stop(repo).answer).toEqual({});
});

test("Gemini is not sent back twice in a row, though it does not say that it was", () => {
  const repo = project();
  prompt(repo);
  const answers = [{ [LOG]: REWRITTEN }, { [PLAN]: plan("Nope") }].map((files) => {
    repo.write(files);
    return Object.keys(stop(repo, { hook_event_name: "AfterAgent" }).answer);
  });
  expect(answers).toEqual([["decision", "reason"], ["systemMessage"]]);
});

describe("a work tree that a task is delegated to", () => {
  const task = (repo, cwd) => send(repo, { hook_event_name: "SubagentStop", cwd: repo.path(cwd) }).rules;

  test("is judged when the task stops, commits included, and again with its session", () => {
    const repo = project();
    repo.commit({ [LOG]: SECOND_REWRITTEN });
    prompt(repo);
    repo.git("worktree", "add", "-q", "../task");
    sh(repo, `git rm -q ${LOG} && git commit -qm x`, { cwd: "../task" });
    expect([task(repo, "../task"), task(repo, "../task")]).toEqual([["decisions-deleted"], []]);
    repo.write({ [`../task/${PLAN}`]: plan("Nope") });
    expect(stop(repo).told).toContain(`error[status-line] ../task/${PLAN}`);
  });

  test("may hold the person's earlier work", () => {
    const repo = project();
    repo.git("worktree", "add", "-q", "../task");
    repo.write({ [`../task/${LOG}`]: REWRITTEN });
    prompt(repo);
    expect(task(repo, "../task")).toEqual([]);
  });

  test("leaves the session's own to the session", () => {
    const repo = project();
    prompt(repo);
    repo.write({ [LOG]: REWRITTEN });
    expect([task(repo, "."), stop(repo).rules]).toEqual([[], REWRITE]);
  });
});

describe("with the settings of 1.0.0, which send no event at the start", () => {
  test.each(["Stop", "AfterAgent"])("%s reports what the work tree broke, once in a session", (hook_event_name) => {
    const repo = project({ "skills/old.md": "Run nyia.\n" });
    const heard = (more) => stop(repo, { hook_event_name, ...more }).rules;
    expect(heard()).toEqual([]);
    repo.commit({ [LOG]: REWRITTEN });
    repo.write({ [LOG]: null, "skills/new.md": "Run nyia.\n" });
    expect(heard({ stop_hook_active: true })).toEqual([]);
    expect([heard(), heard()]).toEqual([["decisions-deleted", "host-boundary"], []]);
    repo.write({ [PLAN]: plan("Nope") });
    expect([heard(), heard({ session_id: "b" }).length, heard()]).toEqual([["status-line"], 3, []]);
  });

  test("a mistake that was fixed is reported when it is made again", () => {
    const repo = project();
    const heard = (text, stop_hook_active) => {
      repo.write({ [LOG]: text });
      return stop(repo, { stop_hook_active }).rules;
    };
    expect([heard(REWRITTEN), heard(log(1, 2), true), heard(REWRITTEN)]).toEqual([REWRITE, [], REWRITE]);
  });
});

describe("what is kept", () => {
  const kept = (repo) => fs.readdirSync(repo.path(KEPT));

  test("goes when the session ends, unless fix still needs it", () => {
    const repo = project();
    const status = repo.git("status", "--porcelain", "--ignored");
    for (const [work, left] of [
      [{}, 0],
      [{ [PRIVATE]: REWRITTEN }, 1],
    ]) {
      prompt(repo);
      repo.write(work);
      stop(repo, { stop_hook_active: true });
      send(repo, { hook_event_name: "SessionEnd" });
      expect(kept(repo)).toHaveLength(left);
    }
    expect(repo.git("status", "--porcelain", "--ignored")).toBe(status);
    repo.cli(["install", "--remove"]);
    expect(repo.has(KEPT)).toBe(false);
  });

  test("is limited in number and in age", () => {
    const repo = project();
    repo.write(Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`${KEPT}/${n}`, ""])));
    prompt(repo);
    expect(kept(repo)).toHaveLength(30);
    for (const name of kept(repo)) fs.utimesSync(repo.path(`${KEPT}/${name}`), 0, 0);
    prompt(repo, { session_id: "b" });
    expect(kept(repo)).toHaveLength(1);
  });

  test("may be damaged", () => {
    const repo = project();
    prompt(repo);
    repo.write({ [`${KEPT}/${kept(repo)[0]}`]: "x", [LOG]: REWRITTEN });
    expect(stop(repo).rules).toEqual(REWRITE);
  });
});
