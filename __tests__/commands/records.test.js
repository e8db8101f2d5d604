// Logs in a team's own layout, and ADRs, through the installed hooks and each command.
import { describe, expect, test } from "@jest/globals";
import { succeeded } from "../setup/support.js";
import { expectBlocked, expectPassed } from "../support/expect.js";
import { bullet, PATH, row, section, TABLE_TOP, TOP } from "../support/records.js";
import { Repo } from "../support/repo.js";

const ADR = "docs/adr/0001-use-redis.md";
const ACCEPTED =
  "# 1. Cache\n\nDate: 2026-03-01\n\n## Status\n\nAccepted\n\n## Context\n\nPages are slow.\n\n## Decision\n\nWe will use Redis.\n";

function setUp(files) {
  const repo = Repo.with(files);
  succeeded(repo.cli(["init"]));
  repo.commit();
  return repo;
}

test("the hook blocks a rewrite, and after fix the commit goes through with both wordings", () => {
  const repo = setUp({ [PATH]: TOP + section(1) });
  repo.stage({ [PATH]: TOP + section(1, "Go by sea.") });
  expectBlocked(repo.tryGit(["commit", "-m", "x"]));
  repo.git("plangate", "fix");
  expectPassed(repo.tryGit(["commit", "-m", "x"]));
  expect(repo.git("show", `HEAD:${PATH}`)).toMatch(/Take road 1 there\.\n_New wording of [\d-]{10}\._ Go by sea\./);
});

test("audit needs no set-up to show what was rewritten", () => {
  const repo = Repo.with({ [PATH]: TOP + section(1), [ADR]: ACCEPTED, "notes/decisions.md": section(1) });
  repo.commit({ [PATH]: TOP + section(2) + section(1), "notes/decisions.md": "Pruned.\n" });
  const commit = repo.commit({
    [PATH]: TOP + section(2) + section(1, "Go by sea."),
    [ADR]: ACCEPTED.replace("Redis", "Valkey"),
  });
  const { code, stdout } = repo.cli(["audit", "--format", "json"]);
  expect(JSON.parse(stdout).findings).toMatchObject([
    { rule: "decisions-append-only", severity: "error", path: PATH, commit },
    { rule: "adr-frozen", severity: "warning", path: ADR, commit },
  ]);
  expect(code).toBe(1);
  expect(repo.cli(["audit"]).stdout).toContain("note: notes/decisions.md is not guarded.");
});

test("audit names the history that it did not judge, and --all-logs judges it", () => {
  const repo = Repo.with({ [PATH]: section(1) });
  const commit = repo.commit({ [PATH]: section(1, "Go by sea.") });
  const expectOffer = () => {
    expect(succeeded(repo.cli(["audit"])).stdout).toMatch(/changes to DECISIONS.md were not judged.*--all-logs/);
    const { code, stdout } = repo.cli(["audit", "--all-logs", "--format", "json"]);
    expect(JSON.parse(stdout).findings).toMatchObject([{ rule: "decisions-append-only", path: PATH, commit }]);
    expect(code).toBe(1);
    expect(repo.cli(["audit", "--all-logs"]).stdout).not.toContain("not judged");
  };
  expectOffer();
  repo.commit({ [PATH]: TOP + section(1, "Go by sea.") });
  expectOffer();
  repo.commit({ [PATH]: TOP + section(1, "Go by sea.") + section(2) });
  expect(succeeded(repo.cli(["audit", "HEAD~.."])).stdout).not.toContain("note:");
});

test.each(["init", "doctor"])("%s says what it found, and the line that guards the rest", (command) => {
  const repo = setUp({ [PATH]: TOP + section(1), "notes/decisions.md": section(1), [ADR]: ACCEPTED });
  const { stdout } = succeeded(repo.cli([command]));
  for (const fact of [
    /DECISIONS.md is guarded/,
    /notes.decisions.md is not guarded.*This log is append-only/,
    /docs.adr has 1 ADR/,
    /rules: \{ adr-frozen: error \}/,
  ])
    expect(stdout).toMatch(fact);
});

test.each([[[]], [[PATH]]])("decisions %j says why it does not read a log that declares nothing", (args) => {
  expect(Repo.with({ [PATH]: section(1) }).cli(["decisions", ...args]).stderr).toContain("say that it is append-only");
});

test("decisions reads each layout", () => {
  const repo = Repo.with({
    [PATH]: `${TOP}${section(1)}## D-002 (2026-04-01) Roads\n\nDecided by: Ada\nSupersedes: D-001\n\nGo by sea.\n`,
    "a/decisions.md": TABLE_TOP + row(3),
    "b/decisions.md": TOP + bullet(4),
    [ADR]: ACCEPTED,
  });
  const read = (...args) => JSON.parse(repo.cli(["decisions", ...args, "--format", "json"]).stdout).decisions;
  expect(read()).toMatchObject([
    { id: "D-001", topic: "Choice 1", decision: "Take road 1 there.", status: "accepted", supersededBy: ["D-002"] },
    { id: "D-002", topic: "Roads", decision: "Go by sea.", date: "2026-04-01", by: "Ada" },
    { id: "D003", topic: "Topic 3", decision: "Take road 3 there.", status: "active" },
    { date: "2026-03-04", decision: "Take road 4 there." },
    { id: "ADR-1", topic: "Cache", decision: "We will use Redis.", date: "2026-03-01", status: "Accepted" },
  ]);
  expect(read("docs/adr/")).toMatchObject([{ id: "ADR-1" }]);
  expect(read("a/decisions.md")).toMatchObject([{ id: "D003" }]);
});

describe("two branches", () => {
  function merge(base, ours, theirs, { command = "merge", more } = {}) {
    const repo = setUp({ [PATH]: base, ...more });
    repo.git("switch", "-qc", "topic");
    repo.commit({ [PATH]: theirs });
    repo.git("switch", "-q", "main");
    repo.commit({ [PATH]: ours });
    return { code: repo.tryGit([command, "topic"]).code, text: repo.read(PATH) };
  }
  const superseded = section(1).replace("accepted", "superseded");
  const day = "## 2026-03-01\n\n- Use Redis.\n";

  test.each([
    [
      "sections that end alike",
      TOP + section(1),
      (n) => TOP + section(1) + section(n, "Agreed."),
      TOP + section(1) + section(2, "Agreed.") + section(3, "Agreed."),
    ],
    ["items at the top", TOP + bullet(1), (n) => TOP + bullet(n) + bullet(1), TOP + bullet(2) + bullet(3) + bullet(1)],
    [
      "rows above a footer",
      `${TABLE_TOP + row(1)}\nThe end.\n`,
      (n) => `${TABLE_TOP + row(1) + row(n)}\nThe end.\n`,
      `${TABLE_TOP + row(1) + row(2) + row(3)}\nThe end.\n`,
    ],
    ["items to one day", TOP + day, (n) => `${TOP + day}- Way ${n}.\n`, `${TOP + day}- Way 2.\n- Way 3.\n`],
    ["the first entries", `${TOP}No decisions yet.\n`, (n) => TOP + section(n), TOP + section(2) + section(3)],
  ])("that add %s merge cleanly", (_, base, add, text) => {
    expect(merge(base, add(2), add(3))).toEqual({ code: 0, text });
  });

  test.each(["merge", "cherry-pick"])("keep a new Status in a %s", (command) => {
    const result = merge(TOP + section(1), TOP + section(1) + section(2), TOP + superseded + section(3), { command });
    expect(result).toEqual({ code: 0, text: TOP + superseded + section(2) + section(3) });
  });

  test.each([
    [
      "that change one entry",
      TOP + section(1),
      (n) => TOP + section(1).replace("accepted", `superseded by D-00${n}`) + section(n),
    ],
    ["that add to a log which is not guarded", section(1), (n) => section(1) + section(n)],
  ])("%s get git's own conflict", (_, base, edit) => {
    expect(merge(base, edit(2), edit(3))).toEqual({
      code: 1,
      text: expect.stringMatching(/^<{7} [^]*^={7}$[^]*^>{7} /m),
    });
  });
});
