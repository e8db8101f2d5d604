// The pre-push hook, with one ref and with many, and a commit of large assets.
import { randomBytes } from "node:crypto";
import { resolve } from "node:path";
import { removeScratchFolders } from "../__tests__/support/repo.js";
import { entry, log } from "../__tests__/support/samples.js";
import { committed, importCommits, planFiles, repoWith, sources } from "./inputs.js";
import { cli, cost, median, printHead, printRow, relativeTime, seconds, showCost, time } from "./measure.js";

const NO_COMMIT = "0".repeat(40);
const FILES = planFiles(300, 0);
const [LOG, ENTRIES] = FILES[1];
const idOf = (repo, ref) => repo.git("rev-parse", ref).trim();

/** A clone that has pushed its main branch, and the command by which git runs its hook. */
function published(files = {}) {
  const repo = repoWith({ ...committed(FILES), ...sources(5000), ...files });
  if (repo.cli(["init"]).code !== 0) throw new Error("init failed");
  repo.git("update-ref", "refs/remotes/origin/main", repo.commit());
  repo.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/main");
  return [repo, [resolve(repo.dir, repo.git("rev-parse", "--git-path", "hooks/pre-push").trim()), "origin", repo.dir]];
}

function onePush(files) {
  const [repo, hook] = published(files);
  return [{ "src/part1/file1.js": "changed\n" }, { [LOG]: log(ENTRIES, entry(9e6)) }].map((change) => {
    const input = `HEAD ${repo.commit(change)} refs/heads/main ${idOf(repo, "origin/main")}\n`;
    return relativeTime(repo, hook, 21, { input }).toFixed(2);
  });
}

function manyBranches(count, changeOf, expected) {
  const [repo, hook] = published();
  const lines = Array.from({ length: count }, (_, n) => {
    importCommits(repo, `topic-${n}`, [changeOf(n)], "refs/heads/main");
    return `HEAD ${idOf(repo, `topic-${n}`)} refs/heads/topic-${n} ${NO_COMMIT}\n`;
  });
  const ms = median([0, 1, 2].map(() => time(repo, hook, { input: lines.join(""), expected })));
  return seconds(ms);
}

function assets(count) {
  const repo = repoWith({ "skills/a/SKILL.md": "# A\n" });
  repo.git("config", "core.compression", "0");
  for (let n = 0; n < count; n++) repo.write({ [`skills/a/${n}.bin`]: randomBytes(15e6).fill(0, 0, 1) });
  repo.stage();
  return showCost(cost(repo, cli("check")));
}

export function benchPushes() {
  printHead("Push, in multiples of `node -e 0`", "Code alone", "An entry added to a log");
  printRow("no configuration", ...onePush());
  printRow("with a .plangate.yml", ...onePush({ ".plangate.yml": 'paths:\n  skills: ["bots/**/*.txt"]\n' }));

  printHead("Work", "At a tenth of the size", "At full size");
  for (const [name, size, measure] of [
    ["a push of 200 branches of code", 200, (count) => manyBranches(count, (n) => ({ "a.js": `${n}\n` }), 0)],
    [
      "the same, each adding an entry",
      200,
      (count) => manyBranches(count, (n) => ({ [LOG]: log(ENTRIES, 9e6 + n) }), 0),
    ],
    ["the same, each rewriting the log", 200, (count) => manyBranches(count, (n) => ({ [LOG]: log(9e6 + n) }), 1)],
    ["`check`, 40 binary assets of 15 MB", 40, assets],
  ]) {
    printRow(name, measure(size / 10), measure(size));
    removeScratchFolders();
  }
}
