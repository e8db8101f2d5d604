// Whether each agent that is in use here has its guard.
import { refusedByAdd } from "../../git/ignored.ts";
import { listOf } from "../../text/wording.ts";
import { agentStates, NO_GUARD, planLocalAgentSettings, unsupportedAgents } from "../agents/index.ts";
import { pending } from "../changes.ts";
import type { Clone } from "../clone.ts";
import { verdict, type Row } from "./row.ts";

export async function checkAgents(clone: Clone, command: string): Promise<Row[]> {
  const agents = agentStates(clone.root).filter(({ guard, isSeen }) => isSeen || guard !== "absent");
  const ignored = await refusedByAdd(
    clone.git,
    agents.map(({ file }) => file),
  );
  const rows = agents.map(({ title: subject, name, file, guard, manualStep }): Row => {
    const fix = `${command} init --agent ${name}`;
    if (guard === "absent") return { subject, state: "note", text: "Its edits are judged only when committed.", fix };
    if (guard === "broken")
      return { subject, state: "warning", text: `${file} cannot be read.`, fix: `Correct it; ${fix} names the line.` };
    if (guard === "outdated") return { subject, state: "warning", text: `${file} is out of date.`, fix };
    if (ignored.includes(file))
      return {
        subject,
        state: "warning",
        text: `git ignores ${file}, so only this clone has the guard.`,
        fix: `Run ${fix} in each clone.`,
      };
    return { subject, state: "ok", text: `on, in ${file}${manualStep ? `. ${manualStep}` : ""}` };
  });
  const local = await pending(clone, (changes) => planLocalAgentSettings(changes, true));
  const problem = `Missing or out of date: ${listOf(local)}. An agent that starts in a subfolder needs it.`;
  return [
    ...rows,
    ...(local.length ? [verdict("agents", "", problem, `${command} install`)] : []),
    ...unsupportedAgents(clone.root).map((subject): Row => ({ subject, state: "note", text: `It ${NO_GUARD}` })),
  ];
}
