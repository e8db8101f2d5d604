import { describe, expect, test } from "@jest/globals";
import Ajv from "ajv";
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { DEFAULT_CONFIG, DEFAULT_TRUNKS } from "../../src/config/config.ts";
import { brief, judge, words } from "../support/memory.js";
import { crlf, LOG, pilot, PILOT, plan, REWRITTEN, STORE } from "../support/samples.js";
import { table } from "../support/table.js";

const CONFIG = ".plangate.yml";
const OFF = "rules:\n  decisions-append-only: off\n";
const REWRITE = ["decisions-append-only:5"];
const under = async (config, edits, more) => brief(await judge({ ...STORE, ...more, [CONFIG]: config }, edits));

test.each([
  ["off", OFF, []],
  ["saved with a BOM, CRLF and trailing spaces", `\ufeff${crlf(OFF.replaceAll("\n", " \n"))}`, []],
  ["empty", "", REWRITE],
  ["keys with nothing under them", "rules:\nignore:\npaths:\n  skills:\n", REWRITE],
  ["a glob that reaches into dot folders", 'ignore: ["**/007-*/**"]', []],
  ["a folder", 'ignore: ["./.nyiakeeper/"]', []],
  ["a negated glob takes out, and adds nothing", 'ignore: [".nyiakeeper", "!**/decisions.md", "!src"]', REWRITE],
  [
    "the last override wins",
    `${OFF}overrides:\n- { files: ["**"], rules: { decisions-append-only: error } }\n- { files: &all ["**"], rules: { decisions-append-only: warning } }\n- { files: *all, rules: { status-line: off } }`,
    ["decisions-append-only:5?"],
  ],
  ["an override for other files", 'overrides: [{ files: [src], rules: { decisions-append-only: "off" } }]', REWRITE],
])("a rewrite under a configuration: %s", async (_, config, findings) => {
  expect(await under(config, { [LOG]: REWRITTEN })).toEqual(findings);
});

test("paths add to the defaults", async () => {
  const config = 'paths:\n  nyia-stores: ["apps/*/planning/"]\n  pilot-plans: [specs]\n  skills: ["bots/**/*.txt"]\n';
  const edits = {
    [LOG]: REWRITTEN,
    "apps/a/planning/001-a/plan.md": plan("No"),
    "bots/a/b.txt": "run nyia",
    "bots/c.md": "run nyia",
    "specs/a.md": pilot(),
  };
  expect(await under(config, edits)).toEqual([...REWRITE, "status-line:2", "host-boundary:1", "pilot-file-name:1?"]);
});

test("the default trunks match the same by hand as by glob", async () => {
  const { config } = await judge({ [CONFIG]: `trunks: ${JSON.stringify(DEFAULT_TRUNKS)}` }, {});
  const names = ["main", "main2", "develop", "release", "release/1", "release/1/2", "releases/1", "a/main"];
  expect(names.filter(DEFAULT_CONFIG.isTrunk)).toEqual(["main", "develop", "release", "release/1", "release/1/2"]);
  expect(names.filter((name) => config.isTrunk(name))).toEqual(names.filter(DEFAULT_CONFIG.isTrunk));
});

describe("a mistake is named, with its line", () => {
  const at = (line) => [`config-invalid:${line}`];
  table({}, CONFIG, [
    { name: "a key", text: "# mine\nignores: []\n", findings: at(2), says: 'Did you mean "ignore"' },
    {
      name: "a rule",
      text: "rules:\n  status-line: off\n  host_boundary: off\n",
      findings: at(3),
      says: 'no rule "host_boundary". Did you mean "host-boundary"',
    },
    { name: "a level", text: "rules:\n  status-line: warn\n", findings: at(2), says: 'Did you mean "warning"' },
    {
      name: "false for off",
      text: "rules: { status-line: false }",
      findings: at(1),
      says: "Use off, warning or error",
    },
    { name: "no level", text: "rules:\n  status-line:\n", findings: at(2), says: "Use off" },
    { name: "a mode", text: "status-edit:\n  nyia: with_ticks\n", findings: at(2), says: '"with-ticks"' },
    { name: "a mode for both", text: "status-edit: frozen\n", findings: at(1), says: "Its keys are nyia, pilot" },
    { name: "text for a list", text: "ignore: vendor\n", findings: at(1), says: "takes a list" },
    { name: "a number in a list", text: "trunks:\n  - main\n  - 1.0\n", findings: at(3), says: "in quotes" },
    { name: "an override without rules", text: "overrides:\n  - files: [a]\n", findings: at(2), says: 'lacks "rules"' },
    { name: "a name that every object has", text: "constructor: 1\n", findings: at(1), says: "no key" },
    { name: "a list for the whole", text: "- a\n", findings: at(1), says: "key: value" },
    { name: "an open bracket", text: "\nrules: [\n", findings: at(2), says: "not valid YAML" },
    { name: "a repeated key", text: "ignore: []\nignore: []\n", findings: at(2), says: "unique" },
    { name: "an unquoted star", text: "ignore:\n  - **/old\n", findings: at(2), says: "quotes around a glob" },
    { name: "an unquoted bang", text: "ignore:\n  - !old/**\n", findings: at(2), says: "quotes around a glob" },
    { name: "UTF-16", text: Buffer.from("\ufeffrules: {}", "utf16le"), findings: at(1), says: "UTF-8" },
    { name: "a huge file", text: "g }\n".repeat(50_000), findings: at(1), says: "over 64 KiB" },
    { name: "two files", text: { [CONFIG]: "", ".plangate.yaml": "" }, findings: at(1), says: "Keep one" },
    {
      name: "no contract at that path",
      text: "\npilot: { contract: a.json }",
      findings: at(2),
      says: '"a.json" is not in the repository',
    },
  ]);
});

describe("a change cannot loosen its own check", () => {
  test("its own configuration waits for the next change", async () => {
    expect(brief(await judge(STORE, { [CONFIG]: OFF, [LOG]: REWRITTEN }))).toEqual(REWRITE);
    expect(await under(OFF, { [CONFIG]: null, [LOG]: REWRITTEN })).toEqual([]);
  });

  test("a broken one stops the gate until a change repairs or removes it", async () => {
    await expect(under("rule: {}", { [LOG]: REWRITTEN })).rejects.toThrow(
      /^\.plangate\.yml:1 in HEAD is invalid.*"rules"/,
    );
    expect(await under("rule: {}", { [CONFIG]: OFF, [LOG]: REWRITTEN })).toEqual([]);
    expect(await under("rule: {}", { [CONFIG]: null, [LOG]: REWRITTEN })).toEqual(REWRITE);
    expect(await under("rule: {}", { [CONFIG]: "rulez: {}" })).toEqual(["config-invalid:1"]);
  });
});

describe("a repository's own Pilot contract", () => {
  const contract = {
    _note: "ignored",
    header_fields: {
      _note: "ignored",
      Status: { required: true, allowed: ["PENDING", "PAUSED"] },
      Cost: { numeric: true, allowed: null },
      Type: { allowed: ["Feature"] },
    },
    task_heading_pattern: "^### (?:Task|Step) (?P<number>\\d+): (?P<title>.+)$",
    progress_line_patterns: { task: "^- \\[(?P<checked>.)\\] Task (?P<number>\\d+): (?P<title>.+)$" },
    task_field_labels: { Feature: ["**Objective:**"] },
    placeholder_tokens: ["???"],
    line_ending: "lf",
  };
  const files = {
    [CONFIG]: "pilot: { contract: tools/format.json }",
    "tools/format.json": `\ufeff${JSON.stringify(contract)}`,
  };
  table(files, PILOT, [
    {
      name: "what it allows",
      text: pilot()
        .replace("PENDING", "PAUSED")
        .replace("### Task 2", "### Step 2")
        .replace("[ ]", "[~]")
        .replace(/\*\*Files.*|Approved.*/g, "TBD"),
    },
    {
      name: "what it forbids",
      text: pilot().replace("PENDING", "COMPLETE\nCost: high").replace("Send invoices.", "???"),
      findings: ["pilot-header:4", "pilot-header:5", "pilot-unfinished:13?"],
    },
  ]);

  test.each([
    ["{", "JSON"],
    ["{}", "none of the keys"],
    ['{ "tasks_headings": "Tasks" }', "tasks_headings is not a list"],
    ['{ "header_fields": [] }', "header_fields is not an object"],
    ['{ "task_heading_pattern": "^###" }', '"number" group'],
  ])("a change that breaks it is blocked: %s", async (json, says) => {
    const report = await judge(files, { "tools/format.json": json });
    expect(report.findings).toMatchObject([{ rule: "config-invalid", path: "tools/format.json" }]);
    expect(words(report)).toMatch(says);
  });
});

test("the published schema takes what the gate takes", () => {
  const validate = new Ajv().compile(JSON.parse(readFileSync("plangate.schema.json", "utf8")));
  expect(validate(parse(`${OFF}overrides: [{ files: [a], rules: {} }]`))).toBe(true);
  expect(
    ["rules: { nope: off }", "trunks: main", "overrides: [{ files: [a] }]"].map((text) => validate(parse(text))),
  ).toEqual([false, false, false]);
});
