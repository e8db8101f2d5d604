// npm run bench [hooks] [agent] [commands] [pushes] [records] [plans] [growth]: prints the tables of docs/performance.md.
import { cpus } from "node:os";
import { removeScratchFolders, Repo } from "../__tests__/support/repo.js";
import { benchAgentHook } from "./agent.js";
import { benchCommands } from "./commands.js";
import { benchGrowth } from "./growth.js";
import { benchHooks } from "./hooks.js";
import { median, time } from "./measure.js";
import { benchPlans } from "./plans.js";
import { benchPushes } from "./pushes.js";
import { benchRecords } from "./records.js";

const PARTS = {
  hooks: benchHooks,
  agent: benchAgentHook,
  commands: benchCommands,
  growth: benchGrowth,
  pushes: benchPushes,
  records: benchRecords,
  plans: benchPlans,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

try {
  const repo = new Repo();
  const startUp = median(Array.from({ length: 21 }, () => time(repo, [process.execPath, "-e", "0"])));
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, ${repo.git("--version").trim()}. node -e 0 takes ${startUp.toFixed(0)} ms.`,
  );
  for (const part of chosen) await PARTS[part]();
} finally {
  removeScratchFolders();
}
