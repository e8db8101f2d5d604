import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { parse } from "yaml";
import { TOKEN } from "./github.js";
import { REPOSITORY } from "./pull-request.js";
import { PROJECT, Repo } from "./repo.js";
import { STORE } from "./samples.js";

const manifest = parse(fs.readFileSync(join(PROJECT, "action.yml"), "utf8"));

function inputVariables(inputs) {
  const given = { token: TOKEN, ...inputs };
  return Object.fromEntries(
    Object.entries(manifest.inputs).map(([name, input]) => [
      `INPUT_${name.toUpperCase()}`,
      given[name] ?? input.default,
    ]),
  );
}

/** The workflow commands in a log, as a runner reads them. */
function commandsIn(log) {
  return [...log.matchAll(/^\s*::([\w-]+)(?: ([^:]*))?::(.*)$/gm)].map(([, command, properties, message]) => ({
    ...Object.fromEntries(properties?.split(",").map((pair) => pair.split("=").map(decodeURIComponent)) ?? []),
    command,
    message: decodeURIComponent(message),
  }));
}

/** Does not block, so that the stand-in can answer meanwhile. */
export async function runToEnd([command, ...args], options) {
  const child = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "pipe"], timeout: 100_000 });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code, log: stdout + stderr };
}

/**
 * Runs the built Action as a runner would, with no checkout. `launcher` is the command before the script, for a caller
 * that wraps Node in a profiler. git may not fetch an object on demand, so one that the Action forgot to ask for fails.
 */
export async function runAction(github, event, payload, { inputs, env, launcher = [process.execPath] } = {}) {
  const folder = fs.mkdtempSync(join(github.repo.home, "runner-"));
  const [workspace, temp, eventFile, summaryFile, outputFile] = ["workspace", "temp", "event", "summary", "output"].map(
    (name) => join(folder, name),
  );
  for (const path of [workspace, temp]) fs.mkdirSync(path);
  for (const path of [summaryFile, outputFile]) fs.writeFileSync(path, "");
  fs.writeFileSync(eventFile, JSON.stringify(payload));

  return github.serve(async (addresses) => {
    const started = performance.now();
    const { code, log } = await runToEnd([...launcher, join(PROJECT, manifest.runs.main)], {
      cwd: workspace,
      env: {
        ...github.repo.env,
        ...inputVariables(inputs),
        GIT_NO_LAZY_FETCH: "1",
        GITHUB_EVENT_NAME: event,
        GITHUB_EVENT_PATH: eventFile,
        GITHUB_OUTPUT: outputFile,
        GITHUB_RUN_ID: "1",
        GITHUB_STEP_SUMMARY: summaryFile,
        GITHUB_WORKSPACE: workspace,
        RUNNER_TEMP: temp,
        ...env,
        ...addresses,
      },
    });
    const milliseconds = performance.now() - started;
    const commands = commandsIn(log);
    const outputs = fs.readFileSync(outputFile, "utf8").matchAll(/^(\w+)<<.*\r?\n(.*)/gm);
    const annotations = commands.filter(({ file }) => file);
    return {
      code,
      milliseconds,
      log,
      commands,
      annotations,
      /** As `severity rule path:line`. */
      findings: annotations.map(({ command, title, file, line }) => `${command} ${title} ${file}:${line}`),
      /** Errors and warnings about the run itself. */
      notices: commands.filter(({ command, file }) => !file && command !== "add-mask").map(({ message }) => message),
      outputs: Object.fromEntries([...outputs].map(([, name, value]) => [name, value])),
      summary: fs.readFileSync(summaryFile, "utf8"),
      leftBehind: [workspace, temp].flatMap((path) => fs.readdirSync(path)),
    };
  });
}

/** Pushes the repository's branches, and returns the payload that GitHub would send for the pull request. */
export function pullPayload(github, pull = github.pulls.at(-1)) {
  github.sync();
  return { action: "synchronize", number: pull.number, pull_request: pull.toJSON() };
}

export const runOnPull = (github, options) => runAction(github, "pull_request", pullPayload(github), options);

/** Pushes the repository's branches, and runs the Action for `branch`. Without `before`, that is new. */
export function runOnPush(github, branch, before = "0".repeat(40), options = {}) {
  github.sync();
  const after = github.server.git("rev-parse", branch).trim();
  return runAction(github, "push", { ref: `refs/heads/${branch}`, before, after }, options);
}

/** A repository in which `init` has written its workflow and its copy of the Action. */
export function repoWithWorkflow() {
  const repo = Repo.with(STORE);
  repo.git("remote", "add", "origin", `http://github.localhost/${REPOSITORY}`);
  const { code, text } = repo.cli(["init"]);
  if (code !== 0) throw new Error(`init: ${text}`);
  repo.commit();
  return repo;
}
