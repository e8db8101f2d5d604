import type { Agent } from "./agent.ts";
import { checkingRelease, jsonHooks, neverFailing } from "./json-hooks.ts";

export const gemini: Agent = {
  title: "Gemini CLI",
  file: ".gemini/settings.json",
  signs: [".gemini"],
  manualStep: "Trust this folder in Gemini CLI, and start it at the repository's root: elsewhere it runs no hook.",
  ...jsonHooks({
    allowsComments: true,
    events: {
      SessionStart: {},
      BeforeAgent: {},
      BeforeTool: { matcher: "write_file|replace" },
      AfterAgent: {},
      SessionEnd: {},
    },
    // Its one command also runs in Windows PowerShell. Gemini shows the failure itself, and goes on.
    atStart: (call) => ({ command: checkingRelease(call) }),
    // It shows all that a hook prints, so the failure would be repeated at each event. PowerShell has no /dev/null,
    // but git runs an alias in sh on every system.
    otherwise: (call) => ({ command: neverFailing(`git -c "alias.quietly=!${call} 2>/dev/null" quietly`) }),
  }),
};
