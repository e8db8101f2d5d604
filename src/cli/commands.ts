export interface Command {
  usage: string;
  summary: string;
  options?: [flag: string, meaning: string][];
  /** Loaded on demand, so that a hook pays only for its own code. `run` resolves to the exit code. */
  load(): Promise<{ run: (args: string[]) => number | Promise<number> }>;
}

const WAIVE: [string, string] = ["--waive RULE", "Turn that rule's errors into warnings; may be repeated"];
const JSON_FORMAT: [string, string] = ["--format NAME", "text (the default) or json"];
const STRICT: [string, string] = ["--strict", "Fail on warnings too"];
const DRY_SET_UP: [string, string] = ["--dry-run", "List the changes and make none"];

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
  init: {
    usage: "[OPTIONS]",
    summary: "Set a repository up: write the files to commit, then install.",
    options: [
      ["--agent NAME", "Add hooks for claude, gemini or codex; may be repeated"],
      ["--action OWNER/REPO@REF", "The Action for the workflow, in place of a copy"],
      DRY_SET_UP,
      ["--remove", "Take everything out again, and keep your own lines"],
    ],
    load: () => import("./init.ts"),
  },
  install: {
    usage: "[OPTIONS]",
    summary: "Set this clone up: turn the hooks and the merge driver on.",
    options: [DRY_SET_UP, ["--remove", "Undo it in this clone, and leave the committed files alone"]],
    load: () => import("./install.ts"),
  },
  fix: {
    usage: "[--base REF | --all | FILE…] [OPTIONS]",
    summary: "Mend the staged findings that have one right answer.",
    options: [
      ["--base REF", "Mend on disk what the branch got wrong since the merge base with REF"],
      ["--all", "Mend every file on disk, but for entries that are committed"],
      ["--dry-run", "Print the diff and write nothing"],
      STRICT,
      WAIVE,
    ],
    load: () => import("./fix.ts"),
  },
  audit: {
    usage: "[RANGE] [OPTIONS]",
    summary: "List every commit that rewrote or deleted a decision.",
    options: [["RANGE", "A branch or a range such as v1.0..main; all of HEAD's history by default"], JSON_FORMAT],
    load: () => import("./audit.ts"),
  },
  board: {
    usage: "[OPTIONS]",
    summary: "Show the plans, worst status first.",
    options: [JSON_FORMAT],
    load: () => import("./board.ts"),
  },
  decisions: {
    usage: "[PLAN] [OPTIONS]",
    summary: "Show the decision trail.",
    options: [
      ["PLAN", "A plan's number, slug or folder; all plans by default"],
      ["--by NAME", "Only what NAME decided, such as user or llm"],
      ["--since DATE", "Only from that day on, as YYYY-MM-DD"],
      JSON_FORMAT,
    ],
    load: () => import("./decisions.ts"),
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
  "merge-driver": {
    usage: "BASE OURS THEIRS",
    summary: "What git calls to merge two decision logs entry by entry, into OURS.",
    load: () => import("./merge-driver.ts"),
  },
};
