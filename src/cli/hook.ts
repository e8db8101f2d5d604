import { usageError } from "./arguments.ts";

export async function run([name, ...args]: string[]): Promise<number> {
  if (name === "pre-commit") return (await import("./hook-pre-commit.ts")).run(args);
  if (name === "pre-push") return (await import("./hook-pre-push.ts")).run(args);
  if (name === "agent") return (await import("./hook-agent.ts")).run();
  throw usageError("hook", `There is no hook "${name ?? ""}"`);
}
