// The installed pre-commit hook, beside the tools that people use instead.
import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { PROJECT } from "../__tests__/support/repo.js";
import { committed, edited, planFiles, repoWith, sources } from "./inputs.js";
import { printHead, printRow, relativeTime } from "./measure.js";
import { ownLog } from "./records.js";

const GREP_SCRIPT = `! git diff --cached -U0 -- '*decisions.md' DECISIONS.md | grep '^-[^-]' && ! grep -il 'run nyia' "$@"\n`;

function plangate(repo, files = {}) {
  repo.write(files);
  if (repo.cli(["init"]).code !== 0) throw new Error("init failed");
}

const linkTools = (repo) => symlinkSync(join(PROJECT, "node_modules"), repo.path("node_modules"), "junction");

const STACKS = {
  plangate,
  "with a .plangate.yml": (repo) =>
    plangate(repo, {
      ".plangate.yml":
        'rules:\n  pilot-checklist-drift: off\npaths:\n  skills: ["bots/**/*.txt"]\nignore: ["vendor/**"]\n',
    }),
  "with core.hooksPath set": (repo) => {
    repo.git("config", "core.hooksPath", "team-hooks");
    plangate(repo);
  },
  "husky + lint-staged + markdownlint": (repo) => {
    linkTools(repo);
    repo.write({
      ".husky/pre-commit": "lint-staged\n",
      ".lintstagedrc.json": '{ "*.md": "markdownlint-cli2" }',
      // The rules that plans of both contracts break by design.
      ".markdownlint.json": '{ "MD013": false, "MD022": false, "MD032": false, "MD041": false }',
    });
    repo.run(process.execPath, ["node_modules/husky/bin.js"]);
  },
  "lefthook + grep": (repo) => {
    repo.write({
      "check.sh": GREP_SCRIPT,
      "lefthook.yml":
        "pre-commit:\n  commands:\n    plans:\n      glob: '*.md'\n      run: sh check.sh {staged_files}\n",
    });
    repo.run("lefthook", ["install"]);
  },
};

export function benchHooks() {
  const files = planFiles(300, 100);
  const log = `${ownLog(500).trimEnd()}\n`;
  const commits = [
    ["no plan staged", { "src/part1/file1.js": "changed\n" }, 31],
    ["3 plan files", edited([files[0], files[1], files.at(-1)]), 31],
    [
      "an entry added to a 100 KB log",
      { "DECISIONS.md": log.replace("## ", "## D-0 Retries\n\nRetry twice.\n\n## ") },
      31,
    ],
    ["700 plan files, 4 MB", edited(files), 5],
  ];
  const columns = Object.values(STACKS).map((install) => {
    const repo = repoWith({
      ...committed(files),
      ...sources(5000),
      "DECISIONS.md": log,
      "package.json": "{}\n",
      ".gitignore": "node_modules\n",
    });
    install(repo);
    repo.commit();
    const hook = resolve(repo.dir, repo.git("rev-parse", "--git-path", "hooks/pre-commit").trim());
    return commits.map(([, staged, samples]) => {
      repo.git("reset", "-q", "--hard");
      repo.stage(staged);
      return relativeTime(repo, [hook], samples).toFixed(2);
    });
  });
  printHead("Commit, in multiples of `node -e 0`", ...Object.keys(STACKS));
  commits.forEach(([name], row) => printRow(name, ...columns.map((column) => column[row])));
}
