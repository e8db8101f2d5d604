import type { Agent } from "./agent.ts";
import { jsonHooks, orTellingWhy } from "./json-hooks.ts";

export const copilot: Agent = {
  title: "Copilot CLI",
  file: ".github/hooks/plangate.json",
  signs: [".github/hooks", ".github/copilot", ".github/copilot-instructions.md"],
  manualStep: "Trust this folder when Copilot CLI asks: until then it runs none of the repository's hooks.",
  ...jsonHooks({
    empty: '{\n  "version": 1\n}\n',
    events: {
      SessionStart: {},
      UserPromptSubmit: {},
      PreToolUse: { matcher: "Write|Edit" },
      Stop: {},
    },
    atStart: (call) => ({ command: orTellingWhy(call) }),
  }),
};
