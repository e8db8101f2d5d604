import type { Agent } from "./agent.ts";
import { checkingRelease, jsonHooks, neverFailing, orTellingWhy } from "./json-hooks.ts";

export const codex: Agent = {
  title: "Codex",
  file: ".codex/hooks.json",
  signs: [".codex"],
  manualStep: "Codex skips a new or changed hook in silence until you trust it: open /hooks in Codex.",
  ...jsonHooks({
    events: { SessionStart: {}, UserPromptSubmit: {}, PreToolUse: { matcher: "apply_patch" }, Stop: {} },
    // On Windows the shell may be cmd.exe, which has no `;`. Codex goes on after a hook that fails.
    atStart: (call) => ({ command: orTellingWhy(call), commandWindows: checkingRelease(call) }),
    otherwise: (call) => ({ command: neverFailing(call), commandWindows: call }),
  }),
};
