import type { Agent } from "./agent.ts";
import { jsonHooks, orTellingWhy } from "./json-hooks.ts";

export const claude: Agent = {
  title: "Claude Code",
  file: ".claude/settings.json",
  signs: [".claude"],
  // Started in a subfolder, Claude reads only this one of the root's files. It runs a command that both have once.
  localFile: ".claude/settings.local.json",
  ...jsonHooks({
    events: {
      SessionStart: {},
      UserPromptSubmit: {},
      PreToolUse: { matcher: "Write|Edit|MultiEdit" },
      SubagentStop: {},
      Stop: {},
      SessionEnd: {},
    },
    atStart: (call) => ({ command: orTellingWhy(call) }),
  }),
};
