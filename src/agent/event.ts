// What the agents send to a hook, and the answers that they take.
import { GateError } from "../errors.ts";
import { asObject, asText, writesOf, type Write } from "./tools.ts";

/** Claude's names, which Codex and Copilot share, and Gemini's. */
const KINDS = {
  SessionStart: "start",
  UserPromptSubmit: "prompt",
  BeforeAgent: "prompt",
  PreToolUse: "write",
  BeforeTool: "write",
  SubagentStop: "task stop",
  Stop: "stop",
  AfterAgent: "stop",
  SessionEnd: "end",
} as const;

export interface AgentEvent {
  name: string;
  /** None for an event that plangate does not know. */
  kind: (typeof KINDS)[keyof typeof KINDS] | undefined;
  cwd: string;
  session: string;
  writes: Write[];
  /** It is stopping again, after a hook sent it back. */
  wasSentBack: boolean;
}

export function parseEvent(json: string, fallbackCwd: string): AgentEvent {
  let event;
  try {
    // PowerShell puts a byte order mark before what it pipes.
    event = asObject(JSON.parse(json.trim()));
  } catch {
    throw new GateError(
      "The hook did not get a JSON event on its standard input. Set it up with plangate init --agent.",
    );
  }
  const name = asText(event.hook_event_name) ?? "";
  // A session also "starts" when its context is compacted, in the middle of the work.
  const kind = Object.hasOwn(KINDS, name) && event.source !== "compact" ? KINDS[name as keyof typeof KINDS] : undefined;
  return {
    name,
    kind,
    cwd: asText(event.cwd) ?? fallbackCwd,
    session: asText(event.session_id) ?? "",
    writes: kind === "write" ? writesOf(event.tool_name, event.tool_input) : [],
    wasSentBack: event.stop_hook_active === true,
  };
}

export interface Answer {
  /** For the model: it stops the write, or sends the agent back to work. */
  refusal?: string;
  /** For the person. */
  message?: string;
}

/** Nothing lets the agent go on. To answer "allow" would skip the user's own permission prompt. */
export function renderAnswer(eventName: string, { refusal, message }: Answer): string {
  if (!refusal) return message ? `${JSON.stringify({ systemMessage: message })}\n` : "";
  const answer =
    eventName === "PreToolUse"
      ? {
          hookSpecificOutput: {
            hookEventName: eventName,
            permissionDecision: "deny",
            permissionDecisionReason: refusal,
          },
        }
      : { decision: "block", reason: refusal };
  return `${JSON.stringify(answer)}\n`;
}
