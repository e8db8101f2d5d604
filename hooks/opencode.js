// plangate's guard for OpenCode, version 1. It calls `git plangate hook agent`.
import { execFile } from "node:child_process";

const WRITING_TOOLS = ["write", "edit", "multiedit", "apply_patch"];
const CANNOT_RUN = "plangate does not guard this session: it needs Node.js, and plangate install in this clone.";

export const Plangate = async ({ client, directory }) => {
  /** The sessions that have used a tool since they were last judged. */
  const unjudged = new Set();
  /** Delegated tasks, whose work is judged with that of the session that started them. */
  const delegated = new Set();
  const sentBack = new Set();
  const shown = new Set();

  function show(message) {
    if (!message || shown.has(message)) return;
    shown.add(message);
    client.tui.showToast({ body: { message, variant: "warning" } }).catch(() => {});
  }

  /** Gives the reason, if plangate objects. Where it cannot run, the agent goes on. */
  const ask = (hook_event_name, session_id, more) =>
    new Promise((resolve) => {
      // A release that answers in another form fails on this option.
      const check = hook_event_name === "UserPromptSubmit" ? ["--protocol", "2"] : [];
      const child = execFile("git", ["plangate", "hook", "agent", ...check], { cwd: directory }, (error, out) => {
        const answer = error ? { systemMessage: CANNOT_RUN } : JSON.parse(out.match(/^\{.*\}$/m)?.[0] ?? "{}");
        show(answer.systemMessage);
        resolve(answer.reason ?? answer.hookSpecificOutput?.permissionDecisionReason);
      });
      child.stdin.on("error", () => {}).end(JSON.stringify({ hook_event_name, session_id, cwd: directory, ...more }));
    });

  /** The agent and model of each session's last prompt, which a message of ours must not change. */
  const prompts = new Map();

  async function judge(id, isRunning) {
    if (!unjudged.delete(id) || delegated.has(id)) return;
    const text = await ask("Stop", id, { stop_hook_active: sentBack.delete(id) });
    if (!text) return;
    for (const sessions of [sentBack, unjudged]) sessions.add(id);
    const body = { ...prompts.get(id), noReply: isRunning, parts: [{ type: "text", text, synthetic: true }] };
    await client.session.prompt({ path: { id }, body }).catch(() => {});
  }

  return {
    async "chat.message"({ sessionID }, { message: { agent, model }, parts }) {
      prompts.set(sessionID, { agent, model });
      if (!delegated.has(sessionID) && !parts.every(({ synthetic }) => synthetic))
        await ask("UserPromptSubmit", sessionID);
    },

    async "tool.execute.before"({ tool, sessionID }, { args }) {
      if (!["read", "grep", "glob"].includes(tool)) unjudged.add(sessionID);
      if (!WRITING_TOOLS.includes(tool)) return;
      const reason = await ask("PreToolUse", sessionID, { tool_name: tool, tool_input: args });
      if (reason) throw new Error(reason);
    },

    // OpenCode has no hook for stopping. It waits for this one, and goes on if a message has arrived meanwhile.
    "experimental.text.complete": ({ sessionID }) => judge(sessionID, true),

    async event({ event: { type, properties } }) {
      if (type === "session.created" && properties.info.parentID) delegated.add(properties.info.id);
      // The person stopped it, so it must not be started again.
      if (type === "session.error") unjudged.delete(properties.sessionID);
      if (type === "session.idle") await judge(properties.sessionID, false);
    },
  };
};
