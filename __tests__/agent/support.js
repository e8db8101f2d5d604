import { expect } from "@jest/globals";
import { Repo, scratchFolder } from "../support/repo.js";
import { crlf, log, pilot, PILOT, STORE } from "../support/samples.js";

export const PRIVATE = ".nyiakeeper/plans/001-mine/decisions.md";
export const TODO = ".nyiakeeper/todo.md";
export const REWRITE = ["decisions-append-only"];

// Each repository has a home of its own, where the CLI's code cache would start cold.
const XDG_CACHE_HOME = scratchFolder();

export function project(files) {
  const repo = Repo.with({
    ...STORE,
    [PILOT]: pilot(),
    ".gitignore": `.nyiakeeper/plans/\n${TODO}\n`,
    [PRIVATE]: crlf(log(1, 2)),
    [TODO]: "# GENERATED\n## Plans\n## Tasks\n",
    ...files,
  });
  Object.assign(repo.env, { XDG_CACHE_HOME });
  return repo;
}

/** The hook never fails, and never tells of a waiver. `rules` are those in what the model is told. */
export function send(repo, event, options) {
  const input = JSON.stringify({ cwd: repo.dir, session_id: "a", ...event });
  const { code, stdout, stderr } = repo.cli(["hook", "agent"], { input, ...options });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).not.toMatch(/waive|no-verify|plangate-ignore/i);
  const answer = JSON.parse(stdout || "{}");
  const told = answer.reason ?? answer.hookSpecificOutput?.permissionDecisionReason ?? "";
  const rules = [...told.matchAll(/^(?:error|warning)\[(.*?)\]/gm)].map(([, rule]) => rule);
  return { answer, told, rules, message: answer.systemMessage };
}

export const prompt = (repo, more) =>
  expect(send(repo, { hook_event_name: "UserPromptSubmit", ...more }).answer).toEqual({});
export const stop = (repo, more) => send(repo, { hook_event_name: "Stop", stop_hook_active: false, ...more });

export function sh(repo, command, options) {
  const run = repo.run("sh", ["-c", command], options);
  expect({ command, ...run }).toMatchObject({ code: 0 });
  return run;
}
