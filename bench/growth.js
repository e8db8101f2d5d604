// Histories and logs that could make the work grow faster than they do, each at a quarter of its size and in full.
import { readdirSync } from "node:fs";
import { removeScratchFolders } from "../__tests__/support/repo.js";
import { entry, log } from "../__tests__/support/samples.js";
import { decisions, folder, range, repoWith } from "./inputs.js";
import { cli, cost, printHead, printRow, seconds, showCost, time } from "./measure.js";

const HOOK = cli("hook", "pre-commit");
const LOG = `${folder(0)}/decisions.md`;
const blocked = (repo) => showCost(cost(repo, HOOK, { expected: 1 }));

function rewriteArchived(count) {
  const logs = range(count).map((n) => [`${folder(n)}/decisions.md`, decisions(3, n * 10)]);
  const repo = repoWith(Object.fromEntries(logs));
  repo.run("sh", ["-ec", "cd .nyiakeeper/shared && mv plans archive && mkdir plans && mv archive plans"]);
  repo.commit();
  const rewritten = logs.map(([path, text]) => [
    path.replace("plans/", "plans/archive/"),
    text.replace(/^Decision: .*/m, "Decision: Else"),
  ]);
  repo.stage(Object.fromEntries(rewritten));
  return blocked(repo);
}

function bareHeadings(count) {
  const repo = repoWith({ [LOG]: log(1) });
  repo.stage({ [LOG]: log(1, "##\n".repeat(count)) });
  return blocked(repo);
}

/** It runs once, since afterwards the clone has every version. Each request leaves a pack. */
function rewriteInBloblessClone(versions) {
  const origin = repoWith(...range(versions).map((n) => ({ [LOG]: log(...range(n + 1, 1)) })));
  origin.git("config", "uploadpack.allowFilter", "true");
  const clone = origin.clone("blobless", "--filter=blob:none");
  const packs = () => readdirSync(clone.path(".git/objects/pack")).filter((name) => name.endsWith(".pack")).length;
  clone.stage({ [LOG]: clone.read(LOG).replace(entry(versions), entry(versions, "Else")) });
  const before = packs();
  const ms = time(clone, HOOK, { expected: 1 });
  return `${seconds(ms)}, requests: ${packs() - before}`;
}

const WORK = [
  ["2,000 logs rewritten after they were archived", rewriteArchived, 2000],
  ["a log of 50,000 bare `##` lines, the most that is read", bareHeadings, 50_000],
  ["a 3 MB log of bare `##` lines, refused", bareHeadings, 1_000_000],
  ["a rewrite in a blobless clone, of a log with 400 versions", rewriteInBloblessClone, 400],
];

export function benchGrowth() {
  printHead("A blocked commit", "At a quarter of the size", "At full size");
  for (const [name, work, size] of WORK) {
    printRow(name, work(size / 4), work(size));
    removeScratchFolders();
  }
}
