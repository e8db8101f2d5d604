// npm run demo: gates a scratch copy of examples/shop, has two commits blocked, and fixes them. It needs only git and Node.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const PLANS = ".nyiakeeper/shared/plans";
const scratch = mkdtempSync(join(tmpdir(), "plangate-demo-"));
const cwd = join(scratch, "shop");

// Your own git settings and hooks stay out of it.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(GIT_|PLANGATE_)/.test(name))),
  GIT_CONFIG_NOSYSTEM: "1",
  HOME: scratch,
  XDG_CONFIG_HOME: scratch,
};

let clock = Math.floor(Date.now() / 1000) - 3600;

function run(command, args, { expected = 0, stdio = "inherit" } = {}) {
  // Two commits in one second would look to the hook like an --amend.
  const { status, error } = spawnSync(command, args, {
    cwd,
    env: { ...env, GIT_AUTHOR_DATE: `${(clock += 60)} +0000` },
    stdio,
  });
  if (status !== expected) throw error ?? new Error(`${command} ${args.join(" ")} exited with ${status}.`);
}

const quietGit = (...args) => run("git", args, { stdio: "ignore" });

function git(args, expected) {
  console.log(`$ git ${args.map((arg) => (arg.includes(" ") ? `"${arg}"` : arg)).join(" ")}`);
  run("git", args, { expected });
}

const narrate = (text) => console.log(`\n# ${text}`);

function edit(path, from, to) {
  const file = join(cwd, path);
  writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
}

try {
  cpSync(here("shop"), cwd, { recursive: true });
  quietGit("init");
  quietGit("config", "user.name", "Demo");
  quietGit("config", "user.email", "demo@example.com");
  narrate("A repository with a decision log, an ADR and three plans adopts the gate.");
  console.log("$ plangate init");
  run(process.execPath, [here("../dist/plangate.cjs"), "init"]);
  quietGit("add", "--all");
  quietGit("commit", "--message", "Add the records");

  narrate("An agent rewrites a decision in the team's own log.");
  edit("DECISIONS.md", "stored in the EU", "stored in the nearest region");
  git(["add", "--all"]);
  git(["commit", "-m", "Speed up checkout"], 1);

  narrate("fix keeps both wordings.");
  git(["plangate", "fix"]);
  git(["commit", "-m", "Speed up checkout"]);

  narrate("In Nyia Keeper's plans, it rewrites a decision and misspells a Status.");
  edit(`${PLANS}/012-cache/decisions.md`, "Redis, because we already run it", "Memcached");
  edit(`${PLANS}/013-checkout/plan.md`, "Status: Review", "Status: done");
  git(["add", "--all"]);
  git(["commit", "-m", "Update the plans"], 1);

  narrate("Both findings have one right answer.");
  git(["plangate", "fix", "--by", "llm"]);
  git(["commit", "-m", "Update the plans"]);

  narrate("The record has kept every decision.");
  git(["plangate", "decisions"]);
  console.log();
  git(["plangate", "board"]);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
