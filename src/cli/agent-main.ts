// The entry point of the agents' hook. A write to a file that is not gated passes here, and the CLI gets all else.
import { parseEvent } from "../agent/event.ts";
import { mayBeGated } from "../agent/shortcut.ts";
import { readStandardInput } from "./input.ts";

async function passes(): Promise<boolean> {
  const json = await readStandardInput();
  process.argv.push("--event", json);
  const { kind, writes, cwd } = parseEvent(json, process.cwd());
  return kind === "write" && !writes.some((write) => mayBeGated(write, cwd));
}

void passes()
  // The CLI will meet the same failure, and tell of it.
  .catch(() => false)
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  .then((hasPassed): unknown => hasPassed || require("./cli.cjs"));
