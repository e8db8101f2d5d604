import { describe, expect, test } from "@jest/globals";
import { brief, judge, words } from "../support/memory.js";
import { crlf, skill, SKILL } from "../support/samples.js";

const lines = async (text, path = SKILL, before = {}) =>
  (await judge(before, { [path]: text })).findings.map(({ line }) => line);

test.each([
  "Run nyia.",
  "re-run NYIA todo",
  "**Run** _nyia_ first",
  "Run: `nyia`",
  "Invoke nyia, then stop.",
  "Call 'nyia todo'.",
  "> Please run\n> nyia todo",
  "Refresh it by running nyia todo.",
  "Run the `nyia` command.",
  "Execute ./bin/nyia now",
  "Why not run nyia todo?",
  "If not, run nyia todo.",
  "Do not forget to run nyia.",
  "Never guess. Run nyia todo.",
  "Never edit it; run nyia todo.",
  "Do not stop without running `nyia todo`.",
  "See `nyia --verbose plans status`.",
  "See ``nyia\ntodo``.",
  "nyia plans decisions 12",
  "- nyia todo --write",
  "$ nyia status of the board is shown",
  "    nyia list",
  "allowed-tools: Bash(nyia todo:*)",
  "<code>nyia todo</code>",
  "Never run `nyia clean`, but do run `nyia todo`.",
  "Never run `nyia todo`, run `nyia plans` instead.",
  "Run `nyia todo`, then `nyia list`.",
  "Run the following command: nyia todo --write",
  "Use nyia todo to refresh the board.",
  "Refresh the board with nyia\ntodo.",
  "| Refresh | nyia todo |",
  "Board: nyia plans status",
  "Members set it once (nyia config global url=x).",
  "Try the nyia todo command.",
  "Run the nyia tool to see plans.",
  "Use the host's `nyia` CLI.",
  "Check `nyia --version` first.",
  "If nyia -h fails, stop.",
  "It does not matter whether you wait or run nyia todo.",
  "Never edit `todo.md`, `nyia todo --write` does that.",
])("blocked: %j", async (text) => {
  expect(await lines(skill(text))).toEqual([3]);
  expect(await lines(`\ufeff${crlf(skill(text).replaceAll("\n", " \n"))}`)).toEqual([3]);
});

test.each([
  "Run /nyia-kickoff.",
  "Run `/nyia todo`.",
  "Run nyia-claude.",
  "Call nyia_helper() or nyia().",
  "Run nyia.sh",
  "Run `.nyiakeeper/x`.",
  "Run nyia's skills.",
  "We run Nyia Keeper.",
  "We run **Nyia** Keeper.",
  "The `nyia` CLI is on the host.",
  "Nyia plans live in folders.",
  "nyia plans are kept in folders.",
  "The host runs nyia at launch.",
  "Overrun nyia",
  "## How to run\nNyia mounts the project.",
  "It is a long run\n\nnyia is elsewhere.",
  "`nyia` plans `x`",
  "`nyia todolist`",
  "Never run `nyia todo`.",
  "You must **not** run nyia.",
  "Don’t try to invoke `nyia`.",
  "Do not run or call nyia.",
  "Never use `nyia todo`, `nyia list` or `nyia clean`.",
  "Do not\nrun `nyia todo`.",
  "Read the file instead of running `nyia todo`.",
  "`nyia todo` must never be run here.",
  "You cannot run the `nyia` command.",
  "Do NOT run the command `nyia todo`.",
  "You should never manually run `nyia todo`.",
  "Never run `nyia todo` or call `nyia list`.",
  "Never run:\n- `nyia todo`",
  "**Do not run any of these commands:**\n\n1. `nyia todo`\n2. nyia clean",
  "## Never run\n\n- `nyia todo`",
  "Edit your nyia config, or the nyia todo list.",
  "Keep nyia config files short.",
  "Know that nyia plans are folders.",
  "Read on. nyia todo shows the board.",
  "It is written by nyia todo on the host.",
  "It is written by the host `nyia` at launch (`nyia` is not available inside).",
  "The nyia tool is on the host.",
  "nyia -- the launcher - is on the host.",
  "tool: nyia\nstatus: draft",
  "# About nyia\nStatus comes first.",
  "Do not use nyia todo here, and never use the nyia CLI.",
  "Never run `nyia --version`.",
  "`nyia todo` is not available here.",
])("passes: %j", async (text) => {
  expect(await lines(skill(text))).toEqual([]);
});

test("a command in a fence, a script and a TOML prompt", async () => {
  expect(await lines(skill("~~~\ncd x; nyia todo\nnyia-claude\n~~~"))).toEqual([4]);
  expect(await lines("set -e\nif nyia todo; then :; fi\n", "skills/a/go.sh")).toEqual([2]);
  expect(await lines("#!/bin/sh\n# then run\n# nyia\n", "skills/a/go")).toEqual([2]);
  expect(await lines('prompt = "Board: !{nyia todo}"\n', ".gemini/commands/a.toml")).toEqual([1]);
});

test.each([
  ["the next line alone", "<!-- plangate-ignore host-boundary: for the host -->\nRun nyia todo.\nRun nyia list.", [5]],
  ["across a formatter's blank line", "<!-- plangate-ignore host-boundary: for the host -->\n\nRun nyia todo.", []],
  [
    "a whole fence",
    "<!-- plangate-ignore host-boundary: for the host -->\n```\nnyia todo\nnyia list\n```\nRun nyia.",
    [8],
  ],
  ["within a fence", "```\n# plangate-ignore host-boundary: for the host\nnyia todo\nnyia list\n```", [6]],
  [
    "a reason that names the command",
    "<!-- plangate-ignore host-boundary: people run nyia todo -->\nRun nyia todo.",
    [],
  ],
  ["a call that wraps", "<!-- plangate-ignore host-boundary: for the host -->\nNow run\nnyia todo.", []],
  ["nothing before it on its line", "Run nyia todo. <!-- plangate-ignore host-boundary: for the host -->", [3]],
  ["nothing after it on its line", "<!-- plangate-ignore host-boundary: for the host --> Run nyia todo.", [3]],
  ["nothing, without a reason", "<!-- plangate-ignore host-boundary: -->\nRun nyia todo.", [4]],
  ["nothing, outside a comment", "plangate-ignore host-boundary: for the host\nRun nyia todo.", [4]],
  ["nothing, for another rule", "<!-- plangate-ignore status-line: for the host -->\nRun nyia todo.", [4]],
])("an ignore comment excuses %s", async (_, text, expected) => {
  expect(await lines(skill(text))).toEqual(expected);
});

test("a comment without a reason is told so", async () => {
  expect(
    words(await judge({}, { [SKILL]: "<!-- plangate-ignore host-boundary -->\nRun nyia plans status --all now." })),
  ).toMatch(/"nyia plans status --all".*gives no reason/);
});

test("an old call stays old through rewording, and the new copy is the one reported", async () => {
  const before = { [SKILL]: skill("One.\nRun nyia todo first.\nTwo.") };
  const reworded = await judge(before, { [SKILL]: skill("Now please\nrun `nyia todo` again.") });
  expect([brief(reworded), reworded.preexisting]).toEqual([[], 1]);
  expect(await lines(skill("One.\nRun nyia list first.\nTwo."), SKILL, before)).toEqual([4]);
  expect(await lines(`Run nyia todo first.\n\n${before[SKILL]}`, SKILL, before)).toEqual([1]);
});

test("a list of forbidden commands excuses only the commands that open its items", async () => {
  expect(await lines("Never run:\n- `rm`: run `nyia clean` instead\n\nThen:\n- `nyia todo`\n")).toEqual([2, 5]);
});

test.each([
  ["If the tests do not run:\n- `nyia clean`", [2]],
  ["Do not run these:\n- `nyia clean`\n\n1. `nyia todo`", [4]],
  ["It is absent. You must **not** run:\n- `nyia clean`", []],
])("only a prohibition forbids a list, and only its own: %j", async (text, expected) => {
  expect(await lines(text)).toEqual(expected);
});

test("a second call on a line that had one is new", async () => {
  const report = await judge(
    { [SKILL]: "Run `nyia todo`.\n" },
    { [SKILL]: "Run `nyia todo`. Then run `nyia clean`.\n" },
  );
  expect(words(report)).toMatch('to "nyia clean", but');
});

test("a call that wraps is shown whole, with a comment that would excuse it", async () => {
  const text = skill("Now run\nnyia todo.\nDone.");
  const [{ excerpt, help }] = (await judge({}, { [SKILL]: text })).findings;
  expect(excerpt.map(({ line, sign, text }) => `${line}${sign}${text}`)).toEqual(["3|Now run", "4|nyia todo."]);
  expect(await lines(text.replace("Now", `${/<!--.*-->/.exec(help)[0]}\nNow`))).toEqual([]);
});

test("a violation's key names the subcommand and its options, and no more", async () => {
  const text = "Run nyia --version.\nRun NYIA -v Plans status --all now.\nRun nyia todo again.\n";
  const { findings } = await judge({}, { [SKILL]: text });
  expect(findings.map(({ key }) => key)).toEqual(["nyia", "nyia plans status --all", "nyia todo"]);
});

describe("a team's own commands", () => {
  const commands = ["terraform apply", "git push --force", "kubectl delete", "make", "./deploy.sh prod", "c++ (x", " "];
  const BANS = { ".plangate.yml": JSON.stringify({ "host-boundary": { commands } }) };
  const report = (text) => judge(BANS, { [SKILL]: skill(text) });

  test.each([
    ["Then run `terraform apply -auto-approve`.", "terraform apply"],
    ["Run Terraform apply.", "terraform apply"],
    ["```sh\ncd infra && terraform -chdir=prod apply\n```", "terraform apply"],
    ["```sh\nterraform \\\n  apply\n```", "terraform apply"],
    ["Finish with terraform apply.", "terraform apply"],
    ["Run `terraform plan` or `terraform apply`.", "terraform apply"],
    ["Never skip the plan before you run `terraform apply`.", "terraform apply"],
    ["`git push origin main --force`", "git push --force"],
    ["| Clean up | kubectl -n prod delete pod |", "kubectl delete"],
    ["Run make.", "make"],
    ["Build with `make all`.", "make"],
    ["```\ncd a; make all\n```", "make"],
    ["`./deploy.sh prod`", "./deploy.sh prod"],
    ["`c++ (x`", "c++ (x"],
  ])("blocked: %j", async (text, key) => {
    const { findings } = await report(text);
    expect(findings).toMatchObject([{ key, message: expect.stringContaining(`"${key}", which it may not run`) }]);
  });

  test.each([
    "Run `terraform plan`, and apply it later.",
    "Run terraform to see.",
    "Run `terraform apply-all`.",
    "Check the outputs after terraform apply.",
    "Run `git push --force-with-lease`.",
    "Run `git push`, with no `--force`.",
    "Run git push. Leave out --force.",
    "Run `git push && rm --force a`.",
    "Run `kubectl get delete`.",
    "First make sure that it builds, then\nmake a plan. We need `make`.",
    "```sh\n# make sure of it\n```",
    "Never run `terraform apply`.",
    "- **NEVER** execute `terraform destroy` or `terraform apply` by yourself.",
    "Ask first; never `git reset --hard`, `git push --force` or `make clean`.",
    "Do not run npm publish or terraform apply.",
    "You are forbidden from executing `terraform apply`.",
    "- No `git push --force` to main",
    "Forbidden: `rm -rf`, `terraform apply`",
    "`terraform apply` is forbidden.",
    "**NEVER execute without approval:**\n- `rm -rf`\n- `git push`, `git push --force`",
    "## Forbidden commands\n\n- `terraform apply`",
    "Agents **must not**:\n\n1. Run `terraform apply`",
    "<!-- plangate-ignore host-boundary: a person does this -->\nRun `terraform apply`.",
  ])("passes: %j", async (text) => {
    expect(brief(await report(text))).toEqual([]);
  });

  test("they add to nyia, and an old use stays old", async () => {
    const before = { ...BANS, [SKILL]: "Run `terraform apply`.\n" };
    const text = "Now run `terraform apply -input=false`.\nRun `make`.\nRun nyia todo.\n";
    expect(await lines(text, SKILL, before)).toEqual([2, 3]);
  });
});
