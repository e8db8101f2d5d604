import { parseEvent, type AgentEvent } from "../agent/event.ts";
import { gatedPlace, repositoryAbove } from "../agent/place.ts";
import type { Finding } from "../core/finding.ts";
import { readStandardInput } from "./input.ts";
import { print } from "./output.ts";

/** The checker loads only once a gated file is in play. */
async function findingsFor(event: AgentEvent): Promise<Finding[]> {
  const { cwd } = event;
  if (event.kind === "write") {
    const writes = event.writes.flatMap((write) => {
      const place = gatedPlace(write.file, cwd);
      return place ? { ...write, place } : [];
    });
    return writes.length ? (await import("../agent/before-write.ts")).beforeWrite(writes, cwd) : [];
  }
  const root = repositoryAbove(cwd);
  return event.kind === "stop" && root
    ? (await import("../agent/on-stop.ts")).onStop(root, event.session, event.wasSentBack)
    : [];
}

export async function run(): Promise<number> {
  const event = parseEvent(await readStandardInput(), process.cwd());
  const findings = await findingsFor(event);
  if (!findings.length) return 0;
  const { renderFindings } = await import("../report/text.ts");
  const lead =
    event.kind === "write"
      ? "plangate refused this write, and the file is unchanged."
      : "plangate found errors in the work tree. Fix them before you finish.";
  // An agent is told the advice, never how to get an exception.
  const shown = findings.map((finding) => ({ ...finding, help: finding.advice }));
  const reason = `${lead}\n\n${renderFindings(shown, { terminal: { colour: false } })}`;
  print(`${JSON.stringify({ decision: "block", reason })}\n`);
  return 0;
}
