import { existsSync } from "node:fs";
import { join } from "node:path";
import { GateError } from "../../errors.ts";
import { agentsFolder } from "../../git/folders.ts";
import { editBlock } from "../block.ts";
import type { Changes } from "../changes.ts";
import { peek } from "../disk.ts";
import { MARK, type Agent } from "./agent.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { gemini } from "./gemini.ts";
import { opencode } from "./opencode.ts";

const AGENTS = { claude, gemini, codex, copilot, opencode } satisfies Record<string, Agent>;

export type AgentName = keyof typeof AGENTS;
export const AGENT_NAMES = Object.keys(AGENTS) as AgentName[];

export const NO_GUARD = "gets no guard of its own: the git hooks and the Action judge its commits.";

/** The agents that the repository has folders of, and that plangate cannot guard. */
export const unsupportedAgents = (root: string): string[] =>
  ["Cursor", "Vibe"].filter((title) => existsSync(join(root, `.${title.toLowerCase()}`)));

export interface AgentState extends Pick<Agent, "title" | "file" | "manualStep"> {
  name: AgentName;
  /** `outdated`: `init` would change it. `broken`: the file holds the guard, and cannot be read. */
  guard: "on" | "outdated" | "broken" | "absent";
  /** Whether the repository has the agent's folder. */
  isSeen: boolean;
}

function guardIn(root: string, agent: Agent, file = agent.file): AgentState["guard"] {
  const text = peek(join(root, file));
  if (!text.includes(MARK)) return "absent";
  try {
    return agent.add(text, file) === text ? "on" : "outdated";
  } catch (error) {
    if (error instanceof GateError) return "broken";
    throw error;
  }
}

export const agentStates = (root: string): AgentState[] =>
  AGENT_NAMES.map((name) => {
    const agent: Agent = AGENTS[name];
    const { title, file, manualStep, signs } = agent;
    const isSeen = signs.some((path) => existsSync(join(root, path)));
    return { name, title, file, manualStep, isSeen, guard: guardIn(root, agent) };
  });

/** What to say of the agents that the repository has folders for, and that nothing guards. */
function unguardedAgentNotes(root: string, beingAdded: AgentName[]): string[] {
  const open = agentStates(root).filter(
    ({ name, isSeen, guard }) => isSeen && guard === "absent" && !beingAdded.includes(name),
  );
  const options = open.map(({ name }) => `--agent ${name}`).join(" ");
  const titles = open.map(({ title }) => title).join(", ");
  return [
    ...(open.length
      ? [`This repository has files of ${titles}. To guard their edits: git plangate init ${options}`]
      : []),
    ...unsupportedAgents(root).map((title) => `${title} ${NO_GUARD}`),
  ];
}

const withoutGuard = (agent: Agent, file: string) => (text: string | undefined) =>
  text?.includes(MARK) ? agent.remove(text, file) : text;

/** Adds the guard for `names`, and brings every other agent's up to date. */
export function planAgents(changes: Changes, names: AgentName[]): void {
  const { root } = changes.clone;
  for (const { name, file, guard, manualStep } of agentStates(root)) {
    if (guard === "on" || (guard === "absent" && !names.includes(name))) continue;
    changes.edit(file, (text) => AGENTS[name].add(text, file));
    if (manualStep) changes.notes.push(manualStep);
  }
  changes.notes.push(...unguardedAgentNotes(root, names));
}

export function planAgentsRemoval(changes: Changes): void {
  for (const agent of Object.values(AGENTS)) changes.edit(agent.file, withoutGuard(agent, agent.file));
}

/** Repeats the committed guards in the clone's own settings, and keeps those out of git. */
export function planLocalAgentSettings(changes: Changes, isWanted: boolean): void {
  const { root, gitDir } = changes.clone;
  const excluded: string[] = [];
  for (const agent of Object.values(AGENTS)) {
    const { file, localFile } = agent;
    if (!localFile) continue;
    const isBeingWritten = changes.written.includes(file);
    const isOn = isWanted && (isBeingWritten || guardIn(root, agent) === "on");
    try {
      changes.edit(localFile, isOn ? (text) => agent.add(text, localFile) : withoutGuard(agent, localFile));
      if (isOn) excluded.push(`/${localFile}`);
    } catch (error) {
      // One person's broken file must not keep the git hooks from being installed.
      if (!(error instanceof GateError)) throw error;
      if (isOn) changes.notes.push(`${agent.title} is guarded only when it starts at the root. ${error.message}`);
    }
  }
  if (!isWanted) changes.delete(agentsFolder(root));
  const exclude = join(gitDir, "info/exclude");
  // All work trees share the list, and another may have such a file where this one has none.
  if (excluded.length || !isWanted) changes.edit(exclude, editBlock(exclude, excluded));
}
