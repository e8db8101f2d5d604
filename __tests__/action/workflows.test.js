import { expect, test } from "@jest/globals";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { testWith } from "../setup/support.js";
import { codeBlocks } from "../support/docs.js";
import { TOKEN } from "../support/github.js";
import { PROJECT } from "../support/repo.js";
import { repoWithWorkflow } from "../support/runner.js";
import { LOG } from "../support/samples.js";

const isolated = (script, ...args) =>
  spawnSync("unshare", ["-n", "sh", "-c", `ip link set lo up && ${script}`, "sh", ...args], { encoding: "utf8" });
const testWithAct = isolated("true").status === 0 ? testWith("act") : test.skip;

testWithAct("under act, the workflow that init writes fails a bad pull request and comments on it", () => {
  // act runs an action with the first Node on PATH, so one that is installed beside act goes first.
  const script = 'PATH="$(dirname "$(command -v act)"):$PATH" && exec node "$1"';
  const { stdout, stderr } = isolated(script, join(PROJECT, "__tests__/support/run-under-act.js"));
  expect(stderr).toBe("");
  const { code, log, places, node } = JSON.parse(stdout);
  expect(log).toContain(`::error file=${LOG},line=5`);
  expect(log).toContain("errors=1");
  expect(log).not.toContain(TOKEN);
  expect({ code, places }).toEqual({ code: 1, places: [`${LOG}:5`] });
  if (process.env.PLANGATE_TEST_TOOLS === "required") expect(node).toMatch(/^v24\./);
});

testWith("actionlint")("actionlint passes the workflow that init writes, and those in the manual", () => {
  const repo = repoWithWorkflow();
  const examples = codeBlocks("docs/action.md", { language: "yaml" });
  repo.write(Object.fromEntries(examples.map((yaml, n) => [`.github/workflows/example-${n}.yml`, yaml])));
  expect(repo.run("actionlint", ["-verbose"])).toMatchObject({
    code: 0,
    stdout: "",
    stderr: expect.stringContaining("Found 0 errors in 3 files"),
  });
});
