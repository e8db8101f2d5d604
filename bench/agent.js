// The agents' hook, for each kind of event, among 300 plans and 5,000 other files.
import { CLI } from "../__tests__/support/repo.js";
import { committed, edited, planFiles, repoWith, sources } from "./inputs.js";
import { printHead, printRow, relativeTime } from "./measure.js";

export function benchAgentHook() {
  const files = planFiles(300, 0);
  const repo = repoWith({ ...committed(files), ...sources(5000), ".gitignore": ".nyiakeeper/plans/\n" });
  repo.cli(["init", "--agent", "claude"]);
  repo.commit();
  const { command } = JSON.parse(repo.read(".claude/settings.json")).hooks.PreToolUse[0].hooks[0];
  const calls = [
    ["sh", "-c", command],
    [process.execPath, CLI, "hook", "agent"],
  ];
  const input = (event) => JSON.stringify({ cwd: repo.dir, session_id: "a", ...event });
  const row = (name, event, samples = 11) =>
    printRow(name, ...calls.map((call) => relativeTime(repo, call, samples, { input: input(event) }).toFixed(2)));
  const write = (path, content) => ({
    hook_event_name: "PreToolUse",
    tool_name: "Write",
    tool_input: { file_path: repo.path(path), content },
  });

  printHead("The agents' hook, in multiples of `node -e 0`", "As `init` installs it", "The CLI alone");
  row("a file that is not gated", write("src/new.js", "export {};\n"), 31);
  row("an append to a log", write(files[1][0], files[1][2]), 31);
  // A session's start does a prompt's work each time, where a second prompt in a turn would do none.
  row("a prompt", { hook_event_name: "SessionStart" });
  row("stopping, with no plan changed", { hook_event_name: "Stop" });
  for (const log of files.filter(([path]) => path.endsWith("decisions.md")).slice(0, 20)) repo.commit(edited([log]));
  row("stopping, after 20 commits to logs", { hook_event_name: "Stop" }, 3);
  repo.write(committed(files.map(([path, text]) => [path.replace("shared/", ""), text])));
  row("a prompt, with 300 private plans", { hook_event_name: "SessionStart" });
  repo.commit({ ".plangate.yml": 'paths:\n  skills: ["bots/**/*.txt"]\n' });
  row("a file that is not gated, with a .plangate.yml", write("src/new.js", "export {};\n"), 31);
}
