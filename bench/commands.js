// Every other interface, at the size of its budget and at a tenth of that.
import { proposeChange } from "../__tests__/support/github.js";
import { runOnPull } from "../__tests__/support/runner.js";
import { entry, log } from "../__tests__/support/samples.js";
import {
  committed,
  decisions,
  edited,
  folder,
  history,
  importCommits,
  planFiles,
  range,
  repoWith,
  sources,
} from "./inputs.js";
import { cli, cost, median, memoryProbe, printCosts } from "./measure.js";

const LOG = `${folder(0)}/decisions.md`;
const event = (repo, fields) => JSON.stringify({ cwd: repo.dir, ...fields });
const write = (repo, path, content) =>
  event(repo, {
    hook_event_name: "PreToolUse",
    tool_name: "Write",
    tool_input: { file_path: repo.path(path), content },
  });

async function actionCost(base, change, expected) {
  const { repo, github, pull } = proposeChange(base, [change]);
  // The stand-in works out its diff once, outside the timed runs.
  github.sync();
  pull.files();
  const probe = memoryProbe(repo);
  const times = [];
  for (let run = 0; run < 3; run++) {
    pull.comments = [];
    pull.reviews = [];
    const { code, milliseconds, notices } = await runOnPull(github, { env: probe.env });
    if (code !== expected) throw new Error(`The Action exited with ${code}: ${notices}`);
    times.push(milliseconds);
  }
  return { ms: median(times), mb: probe.read() };
}

/** Each takes the share of its full size to run at, and returns its rows. */
const WORK = [
  (share) => {
    const repo = repoWith(committed(planFiles(9000 * share, 1000 * share)));
    return [
      ...[["check", "--all"], ["board"], ["decisions"], ["fix", "--all"]].map((args) => [
        `\`${args.join(" ")}\`, 10,000 plans`,
        cost(repo, cli(...args)),
      ]),
      ...["board", "decisions"].map((view) => [
        `\`${view}\` on a terminal`,
        cost(repo, cli(view), { onTerminal: true }),
      ]),
    ];
  },
  (share) => {
    const title = (n) =>
      (n % 2 ? "Wczytaj katalog sklepu — 目录の読み込みを速くする 🚀 " : "Make the catalogue load faster ").repeat(3);
    const plans = range(10_000 * share).map((n) => [
      `${folder(n)}/plan.md`,
      `# Plan: ${n} ${title(n)}\nStatus: Active\n`,
    ]);
    return [
      [
        "`board` on a terminal, long titles, half outside ASCII",
        cost(repoWith(committed(plans)), cli("board"), { onTerminal: true }),
      ],
    ];
  },
  (share) => {
    const files = planFiles(300, 0);
    const repo = repoWith({ ...committed(files), ...sources(5000) });
    importCommits(repo, "topic", history(files, 1000 * share), "refs/heads/main");
    const mixed = `${folder(0)}/plan.md`;
    importCommits(repo, "mixed", [{ [mixed]: `${files[0][1].replace("Active", "Done")}More.\n` }], "refs/heads/topic");
    repo.git("update-ref", "refs/remotes/origin/main", "main");
    const pushed = `refs/heads/topic ${repo.git("rev-parse", "topic").trim()} refs/heads/topic ${"0".repeat(40)}\n`;
    return [
      ["`check --base`, 1,000 commits", cost(repo, cli("check", "--base", "main", "--head", "topic"))],
      [
        "the same, with a `status-edit` error to trace",
        cost(repo, cli("check", "--base", "main", "--head", "mixed"), { expected: 1 }),
      ],
      ["the pre-push hook, 1,000 commits", cost(repo, cli("hook", "pre-push", "origin"), { input: pushed })],
    ];
  },
  (share) => {
    const files = planFiles(300, 0);
    const repo = repoWith({ ...committed(files), ...sources(5000) }, ...history(files, 10_000 * share));
    return [["`audit`, 10,000 commits", cost(repo, cli("audit"))]];
  },
  (share) => {
    const entries = decisions(10_000 * share);
    const repo = repoWith({ [LOG]: entries, ...sources(100_000 * share) });
    const [ours, theirs] = [20_001, 20_002].map((n) => log(entries, n));
    repo.write({ "../base": entries, "../ours": ours, "../theirs": theirs });
    repo.stage({ [LOG]: ours });
    const rows = [
      ["one append to 10,000 entries, among 100,000 files", cost(repo, cli("hook", "pre-commit"))],
      ["the agents' hook, on that append", cost(repo, cli("hook", "agent"), { input: write(repo, LOG, theirs) })],
      [
        "the agents' hook, on stopping there",
        cost(repo, cli("hook", "agent"), { input: event(repo, { hook_event_name: "Stop" }) }),
      ],
      ["the merge driver, on that log", cost(repo, cli("merge-driver", "../base", "../ours", "../theirs"))],
    ];
    repo.stage({ [LOG]: entries.replace(/^Decision: .*/m, "Decision: Else") });
    return [...rows, ["one rewrite in that log, blocked", cost(repo, cli("hook", "pre-commit"), { expected: 1 })]];
  },
  (share) => {
    const files = planFiles(1000 * share, 0);
    const repo = repoWith(committed(files));
    const broken = Object.entries(edited(files)).map(([path, text]) => [
      path,
      path.endsWith("plan.md") ? text.replace("Review", "review") : log(text, entry(9e6).replace("·", "-")),
    ]);
    repo.stage(Object.fromEntries(broken));
    return [["`fix --dry-run`, 2,000 staged files with a violation each", cost(repo, cli("fix", "--dry-run"))]];
  },
  async (share) => {
    const files = planFiles(2500 * share, 0);
    const rewritten = files.map(([path, text]) => [path, text.replace(/^(Decision|Status): .*/m, "$1: Else")]);
    return [
      ["the Action, a 5,000-file pull request", await actionCost(committed(files), edited(files), 0)],
      ["the same, with an error in every file", await actionCost(committed(files), Object.fromEntries(rewritten), 1)],
    ];
  },
];

export const benchCommands = () => printCosts(WORK);
