import { expect, test } from "@jest/globals";
import { execFile } from "node:child_process";
import * as fs from "node:fs";
import { promisify } from "node:util";
import { expectCannotJudge, expectPassed, onPosix } from "../support/expect.js";
import { CLI, Repo } from "../support/repo.js";
import { crlf, FOLDER, id, log, LOG, pilot, PILOT, plan, PLAN, STORE } from "../support/samples.js";

const DECIDE = ["decide", "7", "--by", "llm", "--topic", "Ranking", "--question", "By what?", "--decision", "By date"];
const decide = (repo, ...more) => repo.cli([...DECIDE, ...more]);

function written({ stdout }, more = "Decision: By date\n") {
  const [, id, year, month, day] = /^(D-(\d{4})(\d\d)(\d\d)-\d{6}-\d+)\n$/.exec(stdout);
  return `## ${id} (${year}-${month}-${day}) · decided-by: llm\nTopic: Ranking\nQuestion: By what?\n${more}`;
}

test.each([
  ["no log", undefined, (entry) => entry],
  ["a log", log(1), (entry) => log(1, entry)],
  ["a log with no last line break", log(1).trimEnd(), (entry) => log(1, entry)],
  ["a log that ends in a blank line", `${log(1)}\n`, (entry) => log(1, entry)],
  ["a log with CRLF", crlf(log(1)), (entry) => crlf(log(1, entry))],
])("appends to %s", (_, before, after) => {
  const repo = Repo.with({ [PLAN]: plan(), ...(before && { [LOG]: before }) });
  const run = decide(repo);
  expect(repo.read(LOG)).toBe(after(written(run)));
  repo.stage();
  expect(repo.check().findings).toEqual([]);
});

test("folds line breaks, takes lists, and passes on the gate's warning", () => {
  const repo = Repo.with(STORE);
  const run = decide(
    repo,
    "--decision",
    "A,\r\n\n## B\u2028C",
    "--options",
    "a|b",
    "--options",
    "c",
    "--supersedes",
    id(1),
  );
  const fields = `Options: a | b | c\nDecision: A, ## B C\nSupersedes: ${id(1)}\n`;
  expect(repo.read(LOG)).toBe(log(1, 2, written(run, fields)));
  expect(run.stderr).toContain("warning[decision-overruled]");
});

test("works in the private store, whose log may be malformed", () => {
  const repo = Repo.with({ ".gitignore": ".nyiakeeper/plans\n" });
  const [privatePlan, privateLog] = [PLAN, LOG].map((path) => path.replace("shared/", ""));
  const old = log(1).replace("·", "-");
  repo.write({ [privatePlan]: plan(), [privateLog]: old });
  const run = decide(repo);
  expect(repo.read(privateLog)).toBe(log(old, written(run)));
});

test("refuses bad input in one line, and writes nothing", () => {
  const repo = Repo.with({ ...STORE, [PILOT]: pilot() });
  const secret = decide(repo, "--decision", "Use API_KEY=hunter2hunter2");
  expectCannotJudge(secret, /decision-secret/);
  expect(secret.text).not.toContain("hunter2");
  expectCannotJudge(decide(repo, "--by", "<name>"), /placeholder/);
  expectCannotJudge(decide(repo, "--supersedes", id(9)), new RegExp(`${id(2)} \\("Subject 2"\\) or ${id(1)}`));
  expectCannotJudge(repo.cli(["decide", "7", "--topic", " \n"]), /--by, --topic, --question and --decision/);
  expectCannotJudge(repo.cli(DECIDE.with(1, "invoices")), /no decision log.*Deviations/);
  expect(repo.git("status", "--porcelain")).toBe("");
});

onPosix(test)("follows no link", () => {
  const repo = Repo.with({ [PLAN]: plan(), "other.md": "" });
  fs.symlinkSync(repo.path("other.md"), repo.path(LOG));
  expectCannotJudge(decide(repo), /is a link/);
  expect(repo.read("other.md")).toBe("");
});

test("runs at the same time lose nothing, and take over a dead run's lock", async () => {
  const repo = Repo.with({ [PLAN]: plan() });
  const run = () => promisify(execFile)(process.execPath, [CLI, ...DECIDE], { cwd: repo.dir, env: repo.env });
  const runs = await Promise.all(Array.from({ length: 5 }, run));
  fs.mkdirSync(repo.path(`${LOG}.lock`));
  fs.utimesSync(repo.path(`${LOG}.lock`), 1, 1);
  runs.push(await run());
  for (const run of runs) expect(repo.read(LOG)).toContain(written(run));
  expect(fs.readdirSync(repo.path(FOLDER)).sort()).toEqual(["decisions.md", "plan.md"]);
  expectPassed(repo.cli(["check", "--all", "--strict"]));
});
