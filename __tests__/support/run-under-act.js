// Runs a workflow with the Action under act, on a bad pull request, and prints what happened as JSON. It is started in
// a network namespace of its own, where the stand-in is all that act can reach.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { proposeChange, TOKEN } from "./github.js";
import { PROJECT, removeScratchFolders } from "./repo.js";
import { pullPayload } from "./runner.js";
import { LOG, REWRITTEN, STORE } from "./samples.js";

const WORKFLOW = `on: pull_request
jobs:
  plangate:
    runs-on: ubuntu-latest
    steps:
      - run: mkdir -p plangate/dist && cp "$PROJECT/action.yml" plangate && cp "$PROJECT/dist/action.cjs" plangate/dist
      - id: gate
        uses: ./plangate
      - if: always()
        run: echo "errors=\${{ steps.gate.outputs.errors }} node=$(node --version)"
`;

const { repo, github, pull } = proposeChange(
  { ...STORE, ".github/workflows/gate.yml": WORKFLOW },
  [{ [LOG]: REWRITTEN }],
  { gitOverHttp: true },
);
const eventFile = join(repo.home, "event.json");
writeFileSync(eventFile, JSON.stringify(pullPayload(github)));

const run = await github.serve(async (addresses) => {
  const variables = Object.entries({ ...addresses, PROJECT }).flatMap(([name, value]) => ["--env", `${name}=${value}`]);
  const offline = ["-P", "ubuntu-latest=-self-hosted", "--action-offline-mode", "--no-cache-server"];
  const act = spawn("act", ["pull_request", "-e", eventFile, "-s", `GITHUB_TOKEN=${TOKEN}`, ...offline, ...variables], {
    cwd: repo.dir,
    env: { ...repo.env, ACT_DISABLE_VERSION_CHECK: "1" },
    stdio: ["ignore", "pipe", "pipe"],
    timeout: 90_000,
  });
  const [stdout, stderr, [code]] = await Promise.all([text(act.stdout), text(act.stderr), once(act, "close")]);
  return { code, log: stdout + stderr };
});
removeScratchFolders();
console.log(JSON.stringify({ ...run, places: pull.places() }));
