import { Changes } from "./changes.ts";
import { JsonFile } from "./json.ts";

// Through git's alias, which every shell on every system can start, and which finds the CLI from any folder.
const COMMAND = "git plangate hook agent";
const isOurs = (command: unknown): boolean => typeof command === "string" && command.endsWith("plangate hook agent");

interface Agent {
  file: string;
  allowsComments?: boolean;
  /** Each event, with the tools that it is limited to. */
  events: Record<string, { matcher?: string }>;
  note?: string;
}

const AGENTS = {
  claude: { file: ".claude/settings.json", events: { PreToolUse: { matcher: "Write|Edit|MultiEdit" }, Stop: {} } },
  gemini: {
    file: ".gemini/settings.json",
    allowsComments: true,
    events: { BeforeTool: { matcher: "write_file|replace" }, AfterAgent: {} },
  },
  codex: {
    file: ".codex/hooks.json",
    events: { PreToolUse: { matcher: "apply_patch" }, Stop: {} },
    note: "Codex skips a new hook until you trust it: open /hooks in Codex.",
  },
} satisfies Record<string, Agent>;

export type AgentName = keyof typeof AGENTS;
export const AGENT_NAMES = Object.keys(AGENTS) as AgentName[];

const lengthOf = (value: unknown): number => (Array.isArray(value) ? value.length : 0);

function findOurHandler(settings: JsonFile, event: string): { group: number; handler: number } | undefined {
  for (let group = 0; group < lengthOf(settings.get(["hooks", event])); group++) {
    const handlers = ["hooks", event, group, "hooks"];
    for (let handler = 0; handler < lengthOf(settings.get(handlers)); handler++) {
      if (isOurs(settings.get([...handlers, handler, "command"]))) return { group, handler };
    }
  }
  return undefined;
}

export function planAgent(changes: Changes, name: AgentName): void {
  const { file, allowsComments, events, note }: Agent = AGENTS[name];
  changes.edit(file, (text) => {
    const settings = new JsonFile(file, text?.trim() ? text : "{}\n", allowsComments);
    for (const [event, limit] of Object.entries(events)) {
      if (findOurHandler(settings, event)) continue;
      const group = { ...limit, hooks: [{ type: "command", command: COMMAND }] };
      settings.set(["hooks", event, lengthOf(settings.get(["hooks", event]))], group);
    }
    if (note && settings.text !== text) changes.notes.push(note);
    return settings.text;
  });
}

export function planAgentRemoval(changes: Changes, name: AgentName): void {
  const { file, allowsComments, events }: Agent = AGENTS[name];
  changes.edit(file, (text) => {
    if (!text?.includes("plangate hook agent")) return text;
    const settings = new JsonFile(file, text, allowsComments);
    for (const event of Object.keys(events)) {
      for (let found; (found = findOurHandler(settings, event));) {
        const group = ["hooks", event, found.group];
        const isShared = lengthOf(settings.get([...group, "hooks"])) > 1;
        settings.remove(isShared ? [...group, "hooks", found.handler] : group);
      }
    }
    return settings.text.trim() === "{}" ? undefined : settings.text;
  });
}
