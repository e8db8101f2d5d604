// Runs the workflow that init writes under act, on a bad pull request, and prints what happened as JSON. It is started
// in a network namespace of its own, where the stand-in is all that act can reach.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { GitHub, TOKEN } from "./github.js";
import { removeScratchFolders } from "./repo.js";
import { pullPayload, repoWithWorkflow, runToEnd } from "./runner.js";
import { LOG, REWRITTEN } from "./samples.js";

const repo = repoWithWorkflow();
repo.git("switch", "-qc", "topic");
repo.commit({ [LOG]: REWRITTEN });
const github = new GitHub(repo, { gitOverHttp: true });
const pull = github.openPull();
const eventFile = join(repo.home, "event.json");
writeFileSync(eventFile, JSON.stringify(pullPayload(github)));

const run = await github.serve((addresses) => {
  const variables = Object.entries(addresses).flatMap(([name, value]) => ["--env", `${name}=${value}`]);
  // The stand-in's address is that of an Enterprise Server, where the workflow asks for a self-hosted runner.
  const offline = ["-P", "self-hosted=-self-hosted", "--action-offline-mode", "--no-cache-server"];
  const command = ["act", "pull_request", "-e", eventFile, "-s", `GITHUB_TOKEN=${TOKEN}`, ...offline, ...variables];
  return runToEnd(command, { cwd: repo.dir, env: { ...repo.env, ACT_DISABLE_VERSION_CHECK: "1" } });
});
removeScratchFolders();
console.log(JSON.stringify({ ...run, places: pull.places(), node: process.version }));
