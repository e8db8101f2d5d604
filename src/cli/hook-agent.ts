import { parseEvent, renderAnswer, type AgentEvent, type Answer } from "../agent/event.ts";
import { mayBeGated } from "../agent/shortcut.ts";
import { describeError } from "../errors.ts";
import { repositoryAbove } from "../git/folders.ts";
import { readStandardInput } from "./input.ts";
import { print } from "./output.ts";

/** The checker loads only once a gated file is in play. */
async function answer(event: AgentEvent): Promise<Answer> {
  const { kind, cwd, writes } = event;
  if (kind === "write") {
    if (!writes.some((write) => mayBeGated(write, cwd))) return {};
    return (await import("../agent/before-write.ts")).beforeWrite(event);
  }
  const root = kind && repositoryAbove(cwd);
  if (!root) return {};
  if (kind === "stop" || kind === "task stop") return (await import("../agent/on-stop.ts")).onStop(root, event);
  const { onStart, onEnd } = await import("../agent/on-start.ts");
  if (kind === "end") onEnd(root, event);
  else await onStart(root, event);
  return {};
}

async function explainFailure(error: unknown, event: AgentEvent | undefined): Promise<Answer> {
  const [{ isFirstFailure }, { redact }] = await Promise.all([
    import("../agent/session.ts"),
    import("../text/secrets.ts"),
  ]);
  const cause = redact(describeError(error));
  const root = event && repositoryAbove(event.cwd);
  if (root && !isFirstFailure(root, event.session)) return {};
  return { message: `plangate could not judge the agent's work, and lets it go on. ${cause}` };
}

/** Unlike every other command it fails open: a commit is judged again, and an agent that is stuck stays stuck. */
export async function run(options: { event?: string }): Promise<number> {
  let event: AgentEvent | undefined;
  try {
    event = parseEvent(options.event ?? (await readStandardInput()), process.cwd());
    print(renderAnswer(event.name, await answer(event)));
  } catch (error) {
    print(renderAnswer("", await explainFailure(error, event)));
  }
  return 0;
}
