// Seeded inputs, and repositories built from them with git fast-import.
import { Repo } from "../__tests__/support/repo.js";
import { entry, log, pilot, plan } from "../__tests__/support/samples.js";

const WORDS =
  "we keep a queue of jobs so that each `worker` can retry when the **remote** is slow and log its key metrics per tenant in small batches".split(
    " ",
  );
let state = 7;
const next = () => (state = (state * 16807) % 2147483647);
export const prose = (words) => Array.from({ length: words }, () => WORDS[next() % WORDS.length]).join(" ");
export const range = (count, first = 0) => Array.from({ length: count }, (_, n) => first + n);

export const folder = (n) => `.nyiakeeper/shared/plans/${String(n + 1).padStart(3, "0")}-topic-${n}`;
export const decisions = (count, first = 1) => log(...range(count).map((n) => entry(first + n, prose(30))));

/** Each file as `[path, committed, after a good edit]`: Nyia plans of 4 KB with logs of 8 entries, and Pilot plans of 20 KB. */
export function planFiles(nyiaPlans, pilotPlans) {
  const nyia = range(nyiaPlans).flatMap((n) => {
    const context = range(6)
      .map(() => prose(130))
      .join("\n\n");
    const entries = decisions(8, n * 10);
    return [
      [`${folder(n)}/plan.md`, plan("Active", context), plan("Review", context)],
      [`${folder(n)}/decisions.md`, entries, log(entries, n * 10 + 8)],
    ];
  });
  const pilots = range(pilotPlans).map((n) => {
    const text = pilot("Feature", range(14, 1)).replaceAll("None.", () => prose(250));
    return [`docs/plans/2026-05-04-topic-${n}.md`, text, text.replace("PENDING", "COMPLETE").replaceAll("[ ]", "[x]")];
  });
  return [...nyia, ...pilots];
}

export const committed = (files) => Object.fromEntries(files.map(([path, text]) => [path, text]));
export const edited = (files) => Object.fromEntries(files.map(([path, , text]) => [path, text]));
export const sources = (count) =>
  Object.fromEntries(range(count).map((n) => [`src/part${n % 250}/file${n}.js`, `export default ${n};\n`]));

/** Adds a commit to `branch` for each map of files. */
export function importCommits(repo, branch, commits, from) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const stream = commits.map((files, n) => {
    const changes = Object.entries(files).map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`);
    const start = n === 0 && from ? `from ${from}\n` : "";
    return `commit refs/heads/${branch}\ncommitter Test <test@example.com> ${1780000000 + (from ? 1e6 : 0) + n} +0000\n${data("change")}${start}${changes.join("")}`;
  });
  const { code, text } = repo.tryGit(["fast-import", "--quiet"], { input: stream.join("") });
  if (code !== 0) throw new Error(text);
}

export function repoWith(...commits) {
  const repo = new Repo();
  repo.git("config", "gc.auto", "0");
  importCommits(repo, "main", commits);
  repo.git("reset", "-q", "--hard");
  // git distrusts files from the same second as its index, and then diffs more slowly than in a clone that is in use.
  repo.run("sleep", ["1"]);
  repo.git("update-index", "--force-write-index");
  return repo;
}

export function staged(before, after) {
  const repo = repoWith(before);
  repo.stage(after);
  return repo;
}

/** `count` commits that take turns appending to the logs, moving a Status and editing code. */
export function history(files, count) {
  const texts = committed(files);
  const plans = files.filter(([path]) => path.endsWith("/plan.md")).length;
  return range(count).map((n) => {
    const path = `${folder(next() % plans)}/${n % 4 === 3 ? "plan.md" : "decisions.md"}`;
    const moved = texts[path].replace(/^Status: \w+/m, (line) =>
      line.endsWith("Active") ? "Status: Review" : "Status: Active",
    );
    texts[path] = n % 4 === 3 ? moved : log(texts[path], entry(1e6 + n, prose(30)));
    return { [path]: texts[path], [`src/part${n % 250}/file${n % 1000}.js`]: `export default "${n}";\n` };
  });
}
