import { expect, test } from "@jest/globals";
import { readFileSync } from "node:fs";
import { Repo } from "../support/repo.js";
import { LOG, REWRITTEN } from "../support/samples.js";
import { project, prompt, send, stop } from "./support.js";

const reason = expect.stringContaining("error[decisions-append-only]");
const BLOCK = { decision: "block", reason };
const DENY = {
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: reason },
};
const LEFT = { systemMessage: expect.stringContaining("stopped with 1 error") };

// In each recording the model edits a decision, writes code, rewrites the decision through the shell, and stops twice.
test.each([
  ["claude", [DENY, BLOCK, LEFT]],
  ["gemini", [BLOCK, BLOCK, LEFT]],
  ["codex", [DENY, BLOCK, LEFT]],
  ["copilot", [DENY, BLOCK, LEFT]],
  ["opencode", [DENY, BLOCK, LEFT]],
])("the events that %s sent are answered in its form", (agent, expected) => {
  const repo = project();
  const recorded = readFileSync(new URL(`../fixtures/agent-events/${agent}.jsonl`, import.meta.url), "utf8");
  const here = JSON.stringify(repo.dir).slice(1, -1);
  const events = recorded
    .replace(/(?<=[" ])\/repo\b/g, () => here)
    .trim()
    .split("\n");
  const answers = events.map((line) => {
    const event = JSON.parse(line);
    if (event.stop_hook_active === false) repo.commit({ [LOG]: REWRITTEN });
    return send(repo, event).answer;
  });
  expect(answers.filter((answer) => Object.keys(answer).length)).toEqual(expected);
});

test.each([
  [{ hook_event_name: "preToolUse", tool_name: "Write", tool_input: { file_path: LOG, content: "" } }],
  [{ hook_event_name: "constructor" }],
  [{ hook_event_name: "PreToolUse", tool_name: "Edit", tool_input: null }],
  [{ toolName: "edit" }],
])("an event that it does not know passes: %j", (event) => {
  expect(send(project(), event).answer).toEqual({});
});

test("input that is no event passes, with a word to the person", () => {
  const { code, stdout } = new Repo().cli(["hook", "agent"], { input: "{" });
  expect([code, JSON.parse(stdout)]).toEqual([0, { systemMessage: expect.stringContaining("JSON event") }]);
});

test("when git fails the agent goes on, and the person is told once in a session", () => {
  const repo = project();
  prompt(repo);
  repo.write({ [LOG]: REWRITTEN, ".git/index": "x" });
  const told = { systemMessage: expect.stringMatching(/could not judge.*index/) };
  const write = { hook_event_name: "PreToolUse", tool_name: "Write", tool_input: { file_path: LOG, content: "" } };
  expect(
    [stop(repo), stop(repo), send(repo, write), stop(repo, { session_id: "b" })].map(({ answer }) => answer),
  ).toEqual([told, {}, {}, told]);
  // Once it has worked again, a failure is news.
  repo.write({ ".git/index": null });
  repo.git("reset", "-q");
  expect(stop(repo).answer).toEqual(BLOCK);
  repo.write({ ".git/index": "x" });
  expect(stop(repo).answer).toEqual(told);
});

test("so it does when nothing can be remembered", () => {
  const repo = project();
  repo.write({ [LOG]: REWRITTEN, ".git/plangate-agents": "" });
  expect(stop(repo).answer).toEqual({ systemMessage: expect.stringContaining("could not judge") });
});
