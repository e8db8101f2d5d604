// npm run fuzz -- [SECONDS] [SEED]: reports each crash, slow run and leaked secret, and saves its input.
import { mkdirSync, writeFileSync } from "node:fs";
import { loadSource } from "../scripts/load-source.js";
import { mutator } from "./mutate.js";

const plangate = await loadSource(`
  export { judge, judgeMerge, mergeLogs, sourceOf } from "./__tests__/support/memory.js";
  export { renderDigest } from "./src/views/digest.ts";
  export { parseEvent } from "./src/agent/event.ts";
  export { GateError } from "./src/errors.ts";
  export { fixAll } from "./src/fix/apply.ts";
  export { redact } from "./src/text/secrets.ts";
  export { renderDiff } from "./src/report/diff.ts";
  export { renderJson } from "./src/report/json.ts";
  export { renderSarif } from "./src/report/sarif.ts";
  export { renderText } from "./src/report/text.ts";
  export { examplesOf, RULES } from "./src/config/registry.ts";
  export { LAYOUTS, PATH } from "./__tests__/support/records.js";
  export { DEFAULT_CONFIG } from "./src/config/config.ts";
  export { classify } from "./src/core/paths.ts";
  export { buildBoard } from "./src/views/board.ts";
  export { buildTrail } from "./src/views/trail.ts";
`);

const [seconds = 60, firstSeed = 1] = process.argv.slice(2).map(Number);
const SLOW_MS = 5000;
const CANARY = "Zq7Xv4Kw9Jm2";
const SECRETS = [`API_KEY=${CANARY}`, `password="${CANARY} x"`, `ghp_${CANARY.repeat(3)}`, `db://me:${CANARY}@host`];
const terminal = { colour: false };

const CONFIG = `rules: { plan-layout: error }
status-edit:
  pilot: with-ticks
paths:
  skills: ["bots/{a,b}/**/*.txt"]
overrides:
  - files: [docs/plans/old]
    rules: { pilot-header: warning }
`;
const EXAMPLES = plangate.RULES.flatMap(plangate.examplesOf)
  .flatMap((example) => [example.bad, example.good].map((edits) => [example.committed ?? example.good, edits]))
  .concat([[{}, { ".plangate.yml": CONFIG }]]);
const LOGS = EXAMPLES.flatMap(([, edits]) => Object.values(edits)).filter((text) => text?.includes("decided-by"));
const OWN_LOGS = Object.values(plangate.LAYOUTS).map(
  ({ top, entry }) =>
    (...numbers) =>
      top + numbers.map((n) => entry(n)).join(""),
);
const ADRS = [
  "---\nstatus: accepted\ndeciders: Ada\n---\n\n# Cache\n\n## Decision\n\n- Use **Redis**.\n\n```\nttl = 5\n```\n",
  "# 1. Cache\n\nDate: 2026-03-01\n\n## Status\n\nAccepted\n\n## Decision\n\nUse [Redis](a.md). It is fast.\n",
  "# 缓存\n\n| 状态 | 日期 |\n|-|-|\n| 已接受 | 2026-03-01 |\n\n使用 Redis。\n",
];
const RECORDS = [
  ...OWN_LOGS.map((of) => [{ [plangate.PATH]: of(1, 2, 3) }, { [plangate.PATH]: of(1, 2, 3, 4) }]),
  ...ADRS.map((text) => [{ "adr/1-cache.md": text }, { "adr/1-cache.md": text }]),
];
const [{ log: ownLog }] = plangate.classify(plangate.PATH, plangate.DEFAULT_CONFIG);
const PATCH =
  "*** Begin Patch\n*** Update File: a.md\n@@ Topic: Cache\n Question: Which store?\n+More\n*** End Patch\n";

function damageAll(random, files) {
  const damage = (text) => {
    const damaged = random.damage(text);
    const planted = random.plant(damaged, random.pick(SECRETS));
    // Only what plangate knows as a secret where it stands can count as a leak.
    return random.below(2) && !plangate.redact(planted).includes(CANARY) ? planted : damaged;
  };
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text && damage(text)]));
}

function outputsOf(verdict) {
  const docs = verdict.changes.flatMap(({ after }) => after ?? []);
  return [
    plangate.renderText(verdict, { terminal, fixCommand: "fix" }),
    plangate.renderJson(verdict),
    plangate.renderSarif(verdict),
    plangate.renderDigest(verdict, { changeInfo: { deleted: new Set() }, hasPast: true, whereElse: "" }),
    JSON.stringify([plangate.buildBoard(docs), plangate.buildTrail(docs)]),
  ];
}

/** Each makes an input, and turns one into what a user would see. */
const TARGETS = {
  change: {
    make(random) {
      const [before, edits] = random.pick(random.pick([EXAMPLES, RECORDS]));
      return [random.below(2) ? before : damageAll(random, before), damageAll(random, edits)];
    },
    async run(before, edits) {
      const { files } = await plangate.fixAll(plangate.sourceOf(before, edits), {}, () => true);
      const diffs = [...files].map(([path, { from = "", to }]) => plangate.renderDiff(terminal, path, from, to));
      return [...outputsOf(await plangate.judge(before, edits)), ...diffs];
    },
  },
  merge: {
    make(random) {
      const [base, edits] = random.pick(random.pick([EXAMPLES, RECORDS]));
      return [base, ...[0, 1, 2].map(() => damageAll(random, edits))];
    },
    run: async (...trees) => outputsOf(await plangate.judgeMerge(...trees)),
  },
  mergeDriver: {
    make: (random) => [0, 1, 2].map(() => random.damage(random.pick(LOGS))),
    run(base, ours, theirs) {
      plangate.mergeLogs(base, ours, theirs, false);
      return [];
    },
  },
  anyLayoutMerge: {
    make(random) {
      const of = random.pick(OWN_LOGS);
      return [of(1, 2), of(1, 2, 3), random.pick([of(4, 1, 2), of(1, 2, 4)])].map((text) =>
        random.below(2) ? text : random.damage(text),
      );
    },
    run(base, ours, theirs) {
      const merged = ownLog.merge({ base, ours, theirs }, false)?.text;
      const added = `${ours}\n${theirs}`.split("\n").filter((line) => /\w/.test(line) && !base.includes(line));
      const lost = merged !== undefined && [...new Set(added)].find((line) => !merged.includes(line.trim()));
      if (lost) throw new Error(`The merge lost this line: ${lost.slice(0, 200)}`);
      return [];
    },
  },
  agentEvent: {
    make(random) {
      const tool_name = random.pick(["apply_patch", "Edit", "MultiEdit", "Write", "replace"]);
      const value = (text) => random.pick([random.damage(text), random.damage(text), null, 7, [text], {}]);
      const edit = () => ({ old_string: value("Cache"), new_string: value("Else"), replace_all: value("") });
      const tool_input = {
        file_path: value("a.md"),
        command: value(PATCH),
        edits: random.pick([[edit(), edit()], [null], 7]),
        ...edit(),
      };
      const json = JSON.stringify({ hook_event_name: "PreToolUse", tool_name, tool_input });
      return [random.below(4) ? json : random.damage(json), random.damage(random.pick(LOGS))];
    },
    run(json, text) {
      for (const write of plangate.parseEvent(json, "/").writes ?? []) write.result(() => text);
      return [];
    },
  },
};

async function failureOf(target, input) {
  const start = performance.now();
  const outputs = await (async () => target.run(...input))().catch((error) =>
    error instanceof plangate.GateError ? [error.message] : error,
  );
  if (outputs instanceof Error) return outputs.stack;
  const leak = outputs.find((text) => text.toLowerCase().includes(CANARY.slice(0, 6).toLowerCase()));
  if (leak) return `A secret is in this output:\n${leak.slice(0, 3000)}`;
  const elapsed = performance.now() - start;
  return elapsed > SLOW_MS && `It took ${Math.round(elapsed)} ms.`;
}

const names = ["change", "change", "change", ...Object.keys(TARGETS)];
const end = Date.now() + seconds * 1000;
let seed = firstSeed;
for (; Date.now() < end; seed++) {
  const name = names[seed % names.length];
  const input = TARGETS[name].make(mutator(seed * 7919));
  const failure = await failureOf(TARGETS[name], input);
  if (!failure) continue;
  mkdirSync("reports", { recursive: true });
  writeFileSync(`reports/fuzz-${seed}.json`, JSON.stringify(input, null, 2));
  console.error(`Seed ${seed} (${name}), saved as reports/fuzz-${seed}.json: ${failure}`);
  process.exitCode = 1;
}
console.log(`${seed - firstSeed} inputs tried.`);
