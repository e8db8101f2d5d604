import { describe, expect, test } from "@jest/globals";
import { brief, fixedText, judge, judgeMerge, judgeOnBranch } from "../support/memory.js";
import { NOTE } from "../support/records.js";
import { crlf } from "../support/samples.js";

const PATH = "docs/adr/0001-use-redis.md";
const BODY = "## Decision\n\nWe will use Redis.\n";
const rules = async (before, after) =>
  (await judge(before, after)).findings.map(({ rule, severity }) => `${severity} ${rule}`);
const FROZEN = ["warning adr-frozen"];
const reword = (text) => text.replace("use Redis.", "use Valkey.");

describe.each(
  Object.entries({
    "front matter": (status) => `---\ntitle: Cache\nstatus: "${status}"\n---\n\n${BODY}`,
    "a section": (status) => `# 1. Cache\n\nDate: 2026-03-01\n\n## Status\n\n${status}\n\n${BODY}`,
    "a section with a comment": (status) =>
      `# Cache\n\n## Status\n<!-- Proposed or Accepted -->\n\n**${status}**\n\n${BODY}`,
    "a line": (status) => `# Cache\n\nStatus: ${status}\n\n${BODY}`,
    "a bold line among others": (status) => `# Cache\n\n**By:** Ada | **Status**: ✅ ${status}\n\n${BODY}`,
    "a bullet": (status) => `# Cache\n\n* Status: ${status} (2026-03-01)\n* Deciders: Ada\n\n${BODY}`,
    "a row": (status) => `# Cache\n\n| Field | Value |\n|-|-|\n| **Status** | ${status} |\n\n${BODY}`,
    "a header row": (status) => `# Cache\n\n| Status | ${status} |\n|-|-|\n| By | Ada |\n\n${BODY}`,
    "a column": (status) => `# Cache\n\n| Status | By |\n|-|-|\n| ${status} | Ada |\n\n${BODY}`,
  }),
)("an ADR with its Status in %s", (_, adr) => {
  test.each([
    ["rewritten once accepted", adr("Accepted"), reword(adr("Accepted")), FROZEN],
    ["rewritten once superseded", adr("Superceded by 2"), reword(adr("Superceded by 2")), FROZEN],
    ["rewritten with CRLF", crlf(adr("deprecated")), crlf(reword(adr("deprecated"))), FROZEN],
    ["deleted", adr("Accepted"), null, FROZEN],
    ["sent back", adr("Accepted"), adr("Proposed"), FROZEN],
    ["rewritten as it is accepted", adr("Proposed"), reword(adr("Accepted")), []],
    ["deleted as a draft", adr("Draft"), null, []],
    ["superseded, with a note", adr("Accepted"), `${adr("Superseded by ADR-0002")}\n## Note\n\nSee the next.\n`, []],
  ])("%s", async (_, before, after, expected) => {
    expect(await rules({ [PATH]: before }, { [PATH]: after })).toEqual(expected);
  });
});

const ACCEPTED = `# 1. Cache\n\nStatus: Accepted\n\n${BODY}`;

test.each([
  ["ADRs/ADR-7.md", FROZEN],
  ["a/decisions/2026-03-01-cache.md", FROZEN],
  ["decision-records/old/1-a.md", FROZEN],
  ["docs/adr/README.md", []],
  ["docs/adr/0000-template.md", []],
  ["templates/adr/0001-a.md", []],
  ["docs/notes/0001-a.md", []],
])("a rewrite at %s gives %j", async (path, expected) => {
  expect(await rules({ [path]: ACCEPTED }, { [path]: reword(ACCEPTED) })).toEqual(expected);
});

test("a file with no Status is left alone, and an ADR keeps its own", async () => {
  expect(await rules({ [PATH]: BODY }, { [PATH]: reword(BODY) })).toEqual([]);
  expect(await rules({ [PATH]: ACCEPTED }, { [PATH]: ACCEPTED.replace("Status: Accepted", "") })).toEqual(FROZEN);
});

test("it keeps its past through a new number and a new name", async () => {
  const renumbered = ACCEPTED.replace("# 1.", "# 2.");
  expect(await rules({ [PATH]: ACCEPTED }, { [PATH]: null, "docs/adr/0002-use-redis.md": renumbered })).toEqual([]);
  const { findings } = await judge(
    { [PATH]: ACCEPTED },
    { [PATH]: null, "docs/adr/0001-use-valkey.md": reword(ACCEPTED) },
  );
  expect(findings).toMatchObject([{ path: "docs/adr/0001-use-valkey.md", line: 7 }]);
});

test("the configuration names more folders, and can make it an error", async () => {
  const config = { ".plangate.yml": "paths: { adrs: [rfcs] }\nrules: { adr-frozen: error }" };
  expect(await rules({ ...config, "rfcs/1-a.md": ACCEPTED }, { "rfcs/1-a.md": null })).toEqual(["error adr-frozen"]);
});

test("fix keeps both wordings, in front matter and in code too", async () => {
  const before = "---\nstatus: accepted\ndeciders: Ada\n---\n\n# Cache\n\n```\nttl = 5\n```\n\nDone.\n";
  const fixed = await fixedText({ [PATH]: before }, { [PATH]: before.replace("Ada", "Bo").replace("5", "9") });
  expect(fixed).toBe(
    `${before.replace("```\n\nDone", `\`\`\`\n\n${NOTE} \`\` ttl = 9 \`\`\n\nDone`)}\n${NOTE} deciders: Bo\n`,
  );
});

test("what only this branch has accepted or added may still be revised", async () => {
  const edit = (text) => ({ [PATH]: text });
  expect(brief(await judgeOnBranch({}, [edit(ACCEPTED)], edit(reword(ACCEPTED))))).toEqual([]);
  expect(brief(await judgeOnBranch(edit(ACCEPTED), [edit(`${ACCEPTED}\nA note.\n`)], edit(ACCEPTED)))).toEqual([]);
  expect(brief(await judgeOnBranch(edit(ACCEPTED), [{ a: "" }], edit(reword(ACCEPTED))))).toEqual(["adr-frozen:7?"]);
});

test("a merge does not answer for a draft that one side rewrote as the other accepted it", async () => {
  const draft = ACCEPTED.replace("Accepted", "Proposed");
  const versions = [draft, ACCEPTED, reword(draft), reword(ACCEPTED)].map((text) => ({ [PATH]: text }));
  expect(brief(await judgeMerge(...versions))).toEqual([]);
});

test.each([
  ["0001-log-as-json.md", true],
  ["ADR-1-log-as-json.md", true],
  ["0002-log-as-json.md", false],
  ["0001a-log-as-json.md", false],
  ["0001-use-redis.zh.md", false],
  ["0001-use-redis.pt-BR.md", false],
  ["API-0001-log-as-json.md", false],
  ["old/0001-log-as-json.md", false],
  ["2026-05-01-b.md", false],
  ["20260420-b.md", false],
])("a new %s takes a number that is taken: %s", async (name, isTaken) => {
  const folder = { [PATH]: ACCEPTED, "docs/adr/2026-04-20-a.md": ACCEPTED, "docs/adr/20260420-a.md": ACCEPTED };
  expect(await rules(folder, { [`docs/adr/${name}`]: "# Logs\n\nStatus: Proposed\n" })).toEqual(
    isTaken ? ["warning adr-number"] : [],
  );
});
