// Logs in a team's own layout, and ADRs: at a large size, and at a tenth of that.
import { prose, range, repoWith, sources, staged } from "./inputs.js";
import { cli, cost, printCosts } from "./measure.js";

const TOP = "# Decisions\n\nThis log is append-only.\n\n";

const LAYOUTS = {
  sections: [TOP, (n) => `## D-${n} — Choice ${n}\n\nStatus: accepted\n\nWe keep ${prose(15)}. So ${prose(15)}.\n\n`],
  rows: [
    `${TOP}| # | Choice | Why | Status |\n|-|-|-|-|\n`,
    (n) => `| D${n} | We keep ${prose(15)} | So ${prose(18)} | accepted |\n`,
  ],
  items: [TOP, (n) => `- We keep ${prose(18)}. So ${prose(18)} (${n}). Status: accepted\n`],
};

export const ownLog = (entries, [top, entry] = LAYOUTS.sections) =>
  top +
  range(entries)
    .map((n) => entry(n + 1))
    .join("");

const adrs = (count) =>
  Object.fromEntries(
    range(count).map((n) => [
      `docs/adr/${n + 1}-choice-${n}.md`,
      `# ${n + 1}. Choice ${n}\n\n## Status\n\nAccepted\n\n## Context\n\n${prose(200)}.\n\n## Decision\n\nWe keep ${prose(100)}.\n`,
    ]),
  );
const reworded = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replaceAll("We keep", "We drop")]));

/** Thirty logs, in turn newest first and last. One commit in ten changes a Status, and one in a hundred rewrites. */
function history(commits) {
  const layouts = Object.values(LAYOUTS);
  const logs = range(30).map(() => []);
  return range(commits).map((n) => {
    const which = (n * 7 + Math.floor(n / 30)) % logs.length;
    const [[top, entry], entries] = [layouts[which % layouts.length], logs[which]];
    const old = entries.length >> 1;
    if (entries[old] && n % 10 === 9)
      entries[old] =
        n % 100 === 99 ? entries[old].replace("We keep", "We drop") : entries[old].replace("accepted", "superseded");
    entries.splice(which % 2 ? 0 : entries.length, 0, entry(n + 1));
    return { [`team${which}/DECISIONS.md`]: top + entries.join(""), [`src/file${n % 1000}.js`]: `${n}\n` };
  });
}

const WORK = [
  ...Object.entries(LAYOUTS).map(([name, layout]) => (share) => {
    const log = { "DECISIONS.md": ownLog(5000 * share, layout) };
    return [
      [
        `\`check\`, a 1 MB log of 5,000 ${name}, all rewritten`,
        cost(staged(log, reworded(log)), cli("check"), { expected: 1 }),
      ],
    ];
  }),
  (share) => {
    const [top, entry] = LAYOUTS.sections;
    const log = ownLog(5000 * share);
    const repo = staged({ "DECISIONS.md": log }, { "DECISIONS.md": log.replace("accepted", "superseded") + entry(0) });
    const [ours, theirs] = [6001, 6002].map((n) => top + entry(n) + log.slice(top.length));
    const rows = [
      ["`check`, a new Status and a new entry in that log", cost(repo, cli("check"))],
      ["`decisions`, on that log", cost(repo, cli("decisions"))],
      ["the same, on a terminal", cost(repo, cli("decisions"), { onTerminal: true })],
    ];
    repo.write({ "../base": log, "../ours": ours, "../theirs": theirs });
    rows.push([
      "the merge driver, on that log",
      cost(repo, cli("merge-driver", "../base", "../ours", "../theirs", "DECISIONS.md")),
    ]);
    repo.stage(reworded({ "DECISIONS.md": log }));
    return [...rows, ["`fix --dry-run`, that log all rewritten", cost(repo, cli("fix", "--dry-run"))]];
  },
  (share) => {
    const files = adrs(1000 * share);
    const repo = staged({ ...files, ...sources(10_000 * share) }, reworded(files));
    repo.cli(["init"]);
    return [
      ["`check`, 1,000 ADRs all rewritten", cost(repo, cli("check"))],
      ["`doctor`, 1,000 ADRs among 10,000 files", cost(repo, cli("doctor"))],
    ];
  },
  (share) => {
    const repo = repoWith(...history(10_000 * share));
    return [
      ["`audit`, 10,000 commits to 30 logs in three layouts", cost(repo, cli("audit"), { expected: 1 })],
      ["the same, on a terminal", cost(repo, cli("audit"), { expected: 1, onTerminal: true })],
    ];
  },
];

export const benchRecords = () => printCosts(WORK);
