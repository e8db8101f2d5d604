import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, removeScratchFolders } from "../__tests__/support/repo.js";

export const cli = (...args) => [process.execPath, CLI, ...args];
export const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
export const showCost = ({ ms, mb }) => `${seconds(ms)}, ${Math.round(mb)} MB`;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** util-linux's `script` gives the command a terminal of 100 columns. */
const onATerminal = (words) => [
  "script",
  "-qec",
  `stty cols 100 && ${words.map((word) => `'${word}'`).join(" ")}`,
  "/dev/null",
];

/** Milliseconds for the whole process, which must exit with `expected`. */
export function time(repo, words, { input, expected = 0, onTerminal } = {}) {
  const [command, ...args] = onTerminal ? onATerminal(words) : words;
  const start = performance.now();
  const { status, stderr } = spawnSync(command, args, {
    cwd: repo.dir,
    env: repo.env,
    input,
    stdio: ["pipe", "ignore", "pipe"],
  });
  const elapsed = performance.now() - start;
  if (status !== expected) throw new Error(`${command} ${args.join(" ")} exited with ${status}: ${stderr}`);
  return elapsed;
}

/** The median, in multiples of a `node -e 0` that runs right after each sample, so that a busy machine slows both. */
export function relativeTime(repo, command, samples, options) {
  for (let warmUp = 0; warmUp < samples; warmUp++) time(repo, command, options);
  return median(
    Array.from({ length: samples }, () => time(repo, command, options) / time(repo, [process.execPath, "-e", "0"])),
  );
}

/** The environment in which Node records its peak memory, and a way to read that in MB. */
export function memoryProbe(repo) {
  const [script, record] = ["probe.cjs", "peak"].map((name) => join(repo.home, name));
  // From Linux's own record, since the maxRSS that Node reports starts at that of the parent process.
  repo.write({
    "../probe.cjs": `const fs = require("fs");
      process.on("exit", () => fs.writeFileSync(${JSON.stringify(record)}, fs.readFileSync("/proc/self/status")));`,
  });
  return {
    env: { NODE_OPTIONS: `--require ${JSON.stringify(script)}` },
    read: () => /^VmHWM:\s*(\d+)/m.exec(readFileSync(record, "utf8"))[1] / 1024,
  };
}

export function cost(repo, command, options) {
  const probe = memoryProbe(repo);
  time({ dir: repo.dir, env: { ...repo.env, ...probe.env } }, command, options);
  return { ms: median([0, 1, 2].map(() => time(repo, command, options))), mb: probe.read() };
}

export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function printHead(...cells) {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}

/** Each piece of work takes the share of its full size to run at, and returns its rows. */
export async function printCosts(works) {
  printHead("Work", "At a tenth of the size", "At full size");
  for (const work of works) {
    const [small, full] = [await work(0.1), await work(1)];
    full.forEach(([name, result], row) => printRow(name, showCost(small[row][1]), showCost(result)));
    removeScratchFolders();
  }
}
