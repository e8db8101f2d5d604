import { Git } from "../git/git.ts";
import { takeBaseline } from "./baseline.ts";
import type { AgentEvent } from "./event.ts";
import { excuseWhatStands } from "./on-stop.ts";
import { forget, forgetFailure, forgetOldSessions, loadSessions, saveSession, sessionId } from "./session.ts";

/**
 * The person may have worked since the agent last stopped, so each prompt takes a new baseline. The old one stays for
 * an agent that was interrupted or sent back, and for errors that `fix --session` may yet be asked to fix.
 */
export async function onStart(root: string, { kind, session }: AgentEvent): Promise<void> {
  const id = sessionId(session, root);
  const phase = kind === "prompt" ? "working" : "idle";
  const known = loadSessions(root, session);
  for (const earlier of known) {
    if (earlier.phase === "idle") forget(root, earlier.id);
    if (earlier.phase === "unresolved" && kind === "prompt" && earlier.id === id) await excuseWhatStands(earlier);
  }
  if (known.some((earlier) => earlier.id === id && earlier.phase !== "idle")) return;
  saveSession({ id, root, baseline: await takeBaseline(new Git(root)), origin: "start", phase, told: [] });
  forgetOldSessions(root);
}

export function onEnd(root: string, { session }: AgentEvent): void {
  forgetFailure(root, session);
  for (const { id, phase } of loadSessions(root, session)) if (phase !== "unresolved") forget(root, id);
}
