// The rules about plans and the commands that write, at a large size and at a tenth of that.
import { entry, id, log, pilot, PILOT } from "../__tests__/support/samples.js";
import { committed, decisions, folder, importCommits, planFiles, range, repoWith, sources, staged } from "./inputs.js";
import { cli, cost, printCosts } from "./measure.js";

const [PLAN, LOG] = ["plan.md", "decisions.md"].map((name) => `${folder(0)}/${name}`);
const DECIDE = ["decide", "1", "--by", "llm", "--topic", "A", "--question", "B?", "--decision", "C"];

const plan = (count, verb = "Build") =>
  `# Plan: Steps\nStatus: Active\n\n## Implementation Steps\n${range(count, 1)
    .map((n) => `${n}. [ ] ${verb} part ${n} of the queue\n`)
    .join("")}`;

/** Each takes the share of its full size to run at. */
const WORK = {
  "`check`, 10,000 steps reworded": (share) =>
    cost(staged({ [PLAN]: plan(10_000 * share) }, { [PLAN]: plan(10_000 * share, "Skip") }), cli("check")),
  "`check`, a chain of 10,000 superseded decisions": (share) => {
    const chain = range(10_000 * share, 1).map((n) => `${entry(n)}Supersedes: ${id(n - 1)}\n`);
    return cost(staged({ [LOG]: log(0) }, { [LOG]: log(0, ...chain) }), cli("check"));
  },
  "`fix --dry-run`, the first of 1,000 tasks dropped": (share) => {
    const tasks = range(1000 * share, 1);
    const repo = staged({ [PILOT]: pilot("Feature", tasks) }, { [PILOT]: pilot("Feature", tasks.slice(1)) });
    return cost(repo, cli("fix", "--dry-run"));
  },
  "`check --format markdown`, 1,000 plans approved and cut on a branch": (share) => {
    const repo = repoWith(sources(1));
    const versions = [20, 19].map((steps) =>
      Object.fromEntries(range(1000 * share, 1).map((n) => [`${folder(n)}/plan.md`, plan(steps)])),
    );
    importCommits(repo, "topic", versions, "refs/heads/main");
    return cost(repo, cli("check", "--base", "main", "--head", "topic", "--format", "markdown"));
  },
  "`decide`, a log of 10,000 entries": (share) =>
    cost(repoWith({ [PLAN]: plan(1), [LOG]: decisions(10_000 * share) }), cli(...DECIDE)),
  "`new`, among 10,000 plans": (share) =>
    cost(repoWith(committed(planFiles(9000 * share, 1000 * share))), cli("new", "More", "--type", "nyia")),
  "`set-status`, among 10,000 plans": (share) =>
    cost(repoWith(committed(planFiles(9000 * share, 1000 * share))), cli("set-status", "1", "review")),
};

export const benchPlans = () =>
  printCosts(Object.entries(WORK).map(([name, measure]) => (share) => [[name, measure(share)]]));
