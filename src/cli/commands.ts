export interface Command {
  usage: string;
  summary: string;
  options?: [flag: string, meaning: string][];
  /** Loaded on demand, so that a hook pays only for its own code. `run` resolves to the exit code. */
  load(): Promise<{ run: (args: string[]) => number | Promise<number> }>;
}

const WAIVE: [string, string] = ["--waive RULE", "Turn that rule's errors into warnings; may be repeated"];
const STRICT: [string, string] = ["--strict", "Fail on warnings too"];

export const COMMANDS: Record<string, Command> = {
  check: {
    usage: "[--base REF [--head REF] | --all | FILE…] [OPTIONS]",
    summary: "Judge the staged change, a branch, or files on disk.",
    options: [
      ["--base REF", "Judge the net change since the merge base with REF"],
      ["--head REF", "The branch to judge, in place of HEAD"],
      ["--all", "Every finding in the files on disk, old ones and the private store included"],
      ["--format NAME", "text (the default), json, github or sarif"],
      STRICT,
      WAIVE,
    ],
    load: () => import("./check.ts"),
  },
  explain: {
    usage: "[RULE]",
    summary: "List the rules, or explain one.",
    load: () => import("./explain.ts"),
  },
  hook: {
    usage: "pre-commit | pre-push REMOTE URL | agent",
    summary: "What git's hooks and the agents' hooks call.",
    load: () => import("./hook.ts"),
  },
};
