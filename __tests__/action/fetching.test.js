import { expect, test } from "@jest/globals";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BASIC_CREDENTIAL, GitHub, proposeChange, TOKEN } from "../support/github.js";
import { Repo, scratchFolder } from "../support/repo.js";
import { pullPayload, runAction, runOnPull } from "../support/runner.js";
import { log, LOG, plan, REWRITTEN, STORE } from "../support/samples.js";

const inputs = { comments: "false" };
const overHttp = (files) => proposeChange(STORE, [files], { gitOverHttp: true });
const NO_VERDICT = { code: 2, outputs: {}, leftBehind: [], notices: [expect.stringContaining("could not be fetched")] };

/** Runs the Action, and adds the command line of each git process: those that it started, and their children. */
async function traced(github, env) {
  const trace = join(scratchFolder(), "trace");
  const payload = pullPayload(github);
  const GIT_CONFIG_GLOBAL = `${trace}.config`;
  github.repo.git("config", "--file", GIT_CONFIG_GLOBAL, "trace2.eventTarget", trace);
  const run = await runAction(github, "pull_request", payload, { inputs, env: { GIT_CONFIG_GLOBAL, ...env } });
  const events = readFileSync(trace, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { ...run, processes: events.filter(({ event }) => event === "start").map(({ argv }) => argv.join(" ")) };
}

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

test("the token reaches the server, and no argument, log or file", async () => {
  const { repo, github } = overHttp({ [LOG]: REWRITTEN });
  const RUNNER_TEMP = scratchFolder();
  const written = [];
  const readClone = (carryOut) => {
    written.push(...filesUnder(RUNNER_TEMP).map((path) => readFileSync(path, "latin1")));
    return carryOut();
  };
  github.intercept("git", readClone, Infinity);
  const run = await traced(github, { RUNNER_TEMP });
  expect(run.findings).toEqual([`error decisions-append-only ${LOG}:5`]);
  expect(written.join()).toContain("promisor");

  // The runner takes this command out of the log, and hides the value wherever else it may turn up.
  const mask = `::add-mask::${BASIC_CREDENTIAL}`;
  expect(run.log.startsWith(mask)).toBe(true);
  const left = filesUnder(repo.home).map((path) => readFileSync(path, "latin1"));
  const exposed = [run.log.slice(mask.length), ...run.processes, ...written, ...left].join("\n");
  for (const secret of [TOKEN, BASIC_CREDENTIAL]) expect(exposed).not.toContain(secret);
});

test("the job's own git settings neither redirect the clone nor add a second credential", async () => {
  const { repo, github } = overHttp({ [LOG]: REWRITTEN });
  const payload = pullPayload(github);
  const GIT_CONFIG_GLOBAL = join(repo.home, "runner.config");
  repo.git("config", "--file", GIT_CONFIG_GLOBAL, "http.extraheader", "Authorization: Basic another");
  repo.git("config", "--file", GIT_CONFIG_GLOBAL, "safe.bareRepository", "explicit");
  const before = filesUnder(repo.dir);
  const env = { GIT_CONFIG_GLOBAL, GIT_DIR: repo.path(".git"), GIT_OBJECT_DIRECTORY: repo.path(".git/objects") };
  expect((await runAction(github, "pull_request", payload, { inputs, env })).code).toBe(1);
  expect(filesUnder(repo.dir)).toEqual(before);
});

test("files that it does not judge are not fetched", async () => {
  const { repo, github } = proposeChange({ ...STORE, "plans/008-other/plan.md": plan("Draft") }, [
    { [LOG]: log(1, 2, 3), "src/app.js": "app" },
  ]);
  const payload = pullPayload(github);
  const unneeded = repo.git("rev-parse", "topic:src/app.js", "topic:plans/008-other/plan.md").trim().split("\n");
  github.server.write(Object.fromEntries(unneeded.map((id) => [`objects/${id.slice(0, 2)}/${id.slice(2)}`, null])));
  expect(await runAction(github, "pull_request", payload, { inputs })).toMatchObject({ code: 0, notices: [] });
});

test("the number of git processes grows with neither files nor commits", async () => {
  async function processesFor(count) {
    const paths = Array.from({ length: count }, (_, n) => `plans/${100 + n}-a/plan.md`);
    const base = Object.fromEntries(paths.map((path) => [path, plan("Active", path)]));
    const { github } = proposeChange(
      base,
      paths.map((path) => ({ [path]: plan("Done", `${path} is done.`) })),
    );
    const { annotations, processes } = await traced(github);
    expect(annotations).toHaveLength(count);
    return processes.length;
  }
  expect(await processesFor(15)).toBe(await processesFor(2));
});

test("a server without partial clones gives the same verdict", async () => {
  const { github } = proposeChange(STORE, [{ [LOG]: REWRITTEN }]);
  github.server.git("config", "uploadpack.allowFilter", "false");
  expect(await runOnPull(github, { inputs })).toMatchObject({ code: 1, notices: [] });
});

test.each([
  ["sha256", "sha1"],
  ["sha1", "sha256"],
])("a %s remote is fetched where git's default is %s", async (remote, local) => {
  const repo = new Repo({ init: ["init", "-q", "-b", "main", `--object-format=${remote}`] });
  repo.commit(STORE);
  repo.git("switch", "-qc", "topic");
  repo.commit({ [LOG]: REWRITTEN });
  const github = new GitHub(repo);
  github.openPull();
  repo.git("config", "--global", "init.defaultObjectFormat", local);
  expect((await runOnPull(github, { inputs })).findings).toEqual([`error decisions-append-only ${LOG}:5`]);
});

test("a clean run logs what it checked, and no library's warning", async () => {
  const { log: text } = await runOnPull(proposeChange(STORE, [{ [LOG]: log(1, 2, 3) }]).github);
  expect(text).toMatch(/^::add-mask::.*\nChecked what .*\nNo findings\.\n$/);
});

test("a dropped connection is tried again", async () => {
  const { github } = overHttp({ [LOG]: log(1, 2, 3) });
  github.intercept("git", () => "drop");
  expect(await runOnPull(github, { inputs })).toMatchObject({ code: 0, notices: [] });
});

test("a token that the server refuses fails the check", async () => {
  expect(await runOnPull(overHttp({}).github, { inputs: { token: "expired" } })).toMatchObject(NO_VERDICT);
});

test("a head that the server lacks fails the check", async () => {
  const { github } = overHttp({});
  const payload = pullPayload(github);
  payload.pull_request.head.sha = "1".repeat(40);
  expect(await runAction(github, "pull_request", payload)).toMatchObject(NO_VERDICT);
});
