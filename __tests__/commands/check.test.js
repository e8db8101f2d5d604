import { describe, expect, test } from "@jest/globals";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { readFileSync } from "node:fs";
import { check } from "../../src/checker/check.ts";
import { terminalOf } from "../../src/report/terminal.ts";
import { renderText } from "../../src/report/text.ts";
import { RULES } from "../../src/config/registry.ts";
import { expectCannotJudge } from "../support/expect.js";
import { brief, sourceOf } from "../support/memory.js";
import { Repo } from "../support/repo.js";
import { entry, id, log, LOG, pilot, PILOT, plan, PLAN, REWRITTEN, STORE } from "../support/samples.js";

function staged(files) {
  const repo = Repo.with(STORE);
  repo.stage(files);
  return repo;
}

describe("text", () => {
  test("is silent on a clean change", () => {
    expect(staged({ [LOG]: log(1, 2, 3) }).cli(["check"])).toMatchObject({ code: 0, text: "" });
  });

  test("names the place, shows the lines and gives the fix", () => {
    expect(staged({ [LOG]: REWRITTEN }).cli(["check"]).stdout).toBe(`error[decisions-append-only] ${LOG}:5
  Decision ${id(1)} was changed after it was committed.
     5 - Decision: Answer 1
     5 + Decision: Another answer
  help: A changed mind is a new entry with "Supersedes: ${id(1)}".
        \`plangate fix\` restores this entry and appends that one, as decided by "unknown" unless you add --by NAME.

1 error.
`);
  });

  test("keeps users' text as text", () => {
    const { stdout } = staged({ [LOG]: log(entry(1, "\x1b[2J\r::error::x ##[group]y \u202e"), 2) }).cli(["check"]);
    expect(stdout).toContain("+ Decision: \\u001b[2J\\u000d::error::x ##\\[group]y \\u202e\n");
  });

  test("has colour and wrapping on a terminal only", async () => {
    const report = await check(sourceOf(STORE, { [LOG]: REWRITTEN }));
    const render = (stream, env) => {
      const saved = process.env;
      process.env = env;
      const text = renderText(report, { terminal: terminalOf(stream) });
      process.env = saved;
      return [text.includes("\x1b[1;31merror"), /\n {8}\S/.test(text)];
    };
    expect(render({ isTTY: true, columns: 60 }, {})).toEqual([true, true]);
    expect(render({ isTTY: true, columns: 60 }, { NO_COLOR: "1" })).toEqual([false, true]);
    expect(render({}, {})).toEqual([false, false]);
  });

  test("is cut, errors last, where JSON is whole", () => {
    const repo = staged({
      [PILOT]: pilot().replace("Send invoices.", "TBD\n".repeat(70)),
      "skills/a.md": "Run nyia.\n",
    });
    const { stdout } = repo.cli(["check", "--all"]);
    expect(stdout).toMatch(
      /error\[host-boundary\][^]*… and 21 more[^]*1 error, 70 warnings in 4 files\.\n +70 {2}pilot-unfinished\n +1 {2}host-boundary\n$/,
    );
    expect(repo.check(["--all"]).findings).toHaveLength(71);
  });
});

test("JSON has the documented fields, in order of path and line", () => {
  const repo = Repo.with({ ...STORE, "skills/a.md": "Run nyia.\n" });
  repo.stage({ "skills/a.md": "Run nyia.\nRun nyia list.\n", [PLAN]: plan("done") });
  const words = { message: expect.any(String), help: expect.any(String) };
  expect(repo.check()).toEqual({
    code: 1,
    version: 1,
    findings: [
      { rule: "status-line", severity: "error", path: PLAN, line: 2, ...words, fixable: true },
      { rule: "host-boundary", severity: "error", path: "skills/a.md", line: 2, ...words, fixable: false },
    ],
    summary: { files: 2, errors: 2, warnings: 0, preexisting: 1 },
  });
});

test("--strict fails on a warning, but not on a waived error", () => {
  const repo = staged({ [LOG]: REWRITTEN });
  const code = (...flags) => repo.cli(["check", "--waive", "decisions-append-only", ...flags]).code;
  expect(code("--strict")).toBe(0);
  repo.stage({ "docs/plans/undated.md": pilot() });
  expect([code(), code("--strict")]).toEqual([0, 1]);
});

test("the github format escapes what would end a command", () => {
  const { stdout } = staged({ "plans/001-a,b/plan.md": plan("100%") }).cli(["check", "--format", "github"]);
  expect(stdout).toMatch(
    /^::error file=plans\/001-a%2Cb\/plan\.md,line=2,title=status-line::"100%25" is not a Status\.%0A.*\n$/,
  );
});

test("SARIF follows the 2.1.0 schema, with rules, places and fixes", () => {
  const schema = JSON.parse(
    readFileSync("node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json", "utf8"),
  );
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  const repo = staged({ [LOG]: null, "plans/001-é b/plan.md": plan("done"), "docs/plans/undated.md": pilot() });
  const sarif = JSON.parse(repo.cli(["check", "--format", "sarif"]).stdout);
  expect(validate(sarif) || validate.errors).toBe(true);
  const [{ tool, results }] = sarif.runs;
  expect(results.map(({ ruleIndex, level }) => `${tool.driver.rules[ruleIndex].id} ${level}`)).toEqual([
    "decisions-deleted error",
    "pilot-file-name warning",
    "status-line error",
  ]);
  expect(results[2].fixes[0].artifactChanges).toEqual([
    {
      artifactLocation: { uri: "plans/001-%C3%A9%20b/plan.md" },
      replacements: [{ deletedRegion: { startLine: 2, endLine: 2 }, insertedContent: { text: "Status: Done" } }],
    },
  ]);
});

test.each([
  "check --format text",
  "check --format json",
  "check --format github",
  "check --format sarif",
  "fix --dry-run",
  "board",
  "board --format json",
  "decisions",
  "decisions --format json",
])("%s repeats no secret", (command) => {
  const leak = "API_KEY=tr0ub4dor";
  const repo = staged({
    [LOG]: log(entry(1, leak), 2, entry(3, leak).replace("Decision:", "**Decision:**")),
    [PLAN]: plan(leak).replace("search", leak),
  });
  const { text } = repo.cli(command.split(" "));
  expect(text).toContain("REDACTED");
  expect(text).not.toContain("tr0ub4dor");
});

describe("files on disk", () => {
  test("--all has old findings and the private store, and not other ignored files", () => {
    const repo = Repo.with({
      ".gitignore": ".nyiakeeper/plans/\nweb/.nyiakeeper/\nnode_modules/\n",
      [PLAN]: plan("WIP"),
      ".nyiakeeper/plans/020-a/decisions.md": "## Oops\n",
      "web/.nyiakeeper/plans/020-a/plan.md": plan("No"),
      "node_modules/a/SKILL.md": "Run nyia.\n",
      "skills/gone.md": "Run nyia.\n",
    });
    repo.write({ "skills/gone.md": null, "skills/new.md": "Run nyia.\n", ".plangate.yml": "rule: {}" });
    expect(repo.check(["--all"], { cwd: "web" }).findings.map(({ path }) => path)).toEqual([
      ".nyiakeeper/plans/020-a/decisions.md",
      PLAN,
      ".plangate.yml",
      "skills/new.md",
      "web/.nyiakeeper/plans/020-a/plan.md",
    ]);
  });

  test("a named file is known by its path, its name or its header", () => {
    const repo = Repo.with({ ...STORE, ".plangate.yml": "ignore: [old]" });
    repo.write({
      "a/plan.md": plan("No"),
      "a/decisions.md": `${entry(9)}Supersedes: ${id(1)}\n`,
      "a/x.md": pilot(),
      "a/notes.md": "# Notes\n",
      "old/plan.md": "",
      "docs/plans/other.md": "# Other\n",
    });
    const { findings } = repo.check(["plan.md", "decisions.md", "x.md", "../old/plan.md", "../docs/plans/other.md"], {
      cwd: "a",
    });
    expect(findings.map(({ path, rule }) => `${path} ${rule}`)).toEqual([
      "a/plan.md status-line",
      "a/x.md pilot-file-name",
    ]);
    expectCannotJudge(repo.cli(["check", "a/notes.md"]), /notes\.md is not a plan/);
  });

  test("outside a repository, paths stay as typed", () => {
    const repo = new Repo();
    repo.write({ "../a b/SKILL.md": "Run nyia.\n" });
    const report = repo.check(["a b/SKILL.md"], { cwd: ".." });
    expect([brief(report), report.findings[0].path]).toEqual([["host-boundary:1"], "a b/SKILL.md"]);
  });
});

test("help, version and explain", () => {
  const repo = new Repo();
  const out = (...args) => repo.cli(args).stdout;
  expect(out("--version")).toBe(`${JSON.parse(readFileSync("package.json", "utf8")).version}\n`);
  expect(out("--help")).toMatch(/check .* Judge/);
  expect(out("help", "check")).toBe(out("check", "--help"));
  expect(out("check", "--help")).toContain("--base <REF>");
  expect(out("explain").match(/^[a-z-]+(?= +(error|warning))/gm)).toEqual(RULES.map(({ id }) => id));
  expect(out("explain", "decision-secret")).toContain("Files\n  Nyia decision log\n");
  expect(out("explain", "status-line")).toMatch(/Why[^]*Bad[^]*Finished[^]*Good[^]*Done[^]*PLANGATE_WAIVE=status-line/);
});

test.each([
  ["1", true],
  ["0", false],
  ["", false],
])("FORCE_COLOR=%j in a pipe gives colour: %s", (FORCE_COLOR, isColoured) => {
  expect(new Repo().cli(["explain"], { env: { FORCE_COLOR } }).stdout.includes("\x1b[")).toBe(isColoured);
});
