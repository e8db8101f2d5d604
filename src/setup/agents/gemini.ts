import type { Agent } from "./agent.ts";
import { checkingRelease, jsonHooks } from "./json-hooks.ts";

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
  }),
};
