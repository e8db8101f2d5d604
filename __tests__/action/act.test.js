import { expect, test } from "@jest/globals";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { TOKEN } from "../support/github.js";
import { PROJECT } from "../support/repo.js";
import { LOG } from "../support/samples.js";

const isolated = (...command) =>
  spawnSync("unshare", ["-n", "sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...command], { encoding: "utf8" });

const required = process.env.PLANGATE_TEST_TOOLS === "required";
const canRun = isolated("true").status === 0 && (required || spawnSync("act", ["--version"]).status === 0);

(canRun ? test : test.skip)("under act, a bad pull request fails, with an annotation, an output and a comment", () => {
  const { stdout, stderr } = isolated(process.execPath, join(PROJECT, "__tests__/support/run-under-act.js"));
  expect(stderr).toBe("");
  const { code, log, places } = JSON.parse(stdout);
  expect(log).toContain(`::error file=${LOG},line=5`);
  // act runs an action with the Node that is on PATH, whichever the action names.
  expect(log).toMatch(required ? /errors=1 node=v24\./ : /errors=1 node=v/);
  expect(log).not.toContain(TOKEN);
  expect({ code, places }).toEqual({ code: 1, places: [`${LOG}:5`] });
});
