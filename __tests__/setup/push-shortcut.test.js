// hooks/pre-push decides in shell whether to start Node. It may start it for nothing, but never skip a gated change.
import { describe, expect } from "@jest/globals";
import fc from "fast-check";
import { delimiter, join } from "node:path";
import { configure } from "../../src/checker/configure.ts";
import { loadConfig } from "../../src/config/load.ts";
import { isConfigPath } from "../../src/core/config.ts";
import { classify } from "../../src/core/paths.ts";
import { pathOf } from "../../src/core/source.ts";
import { Git } from "../../src/git/git.ts";
import { trunkPatterns } from "../../src/sources/path-hints.ts";
import { pushSource } from "../../src/sources/push.ts";
import { trackedRemote } from "../../src/sources/tracked-remote.ts";
import { PROJECT, Repo } from "../support/repo.js";
import { log, LOG, REWRITTEN, STORE } from "../support/samples.js";
import { posixTest, script, succeeded, withOnly } from "./support.js";

const HOOK = join(PROJECT, "hooks/pre-push");
const NONE = "0".repeat(40);
const SEED = 20260504;

const idOf = (repo, ref) => repo.git("rev-parse", ref).trim();
const track = (repo, branch, commit = "HEAD") => repo.git("update-ref", `refs/remotes/origin/${branch}`, commit);
const line = (newTip, ref, oldTip = NONE) => `HEAD ${newTip} ${ref.replace(/^(?!refs\/)/, "refs/heads/")} ${oldTip}\n`;

/** Whether the hook starts Node, which a script stands in for. */
function startsNode(repo, input, cwd) {
  script(join(repo.home, "bin/node"), "exit 42");
  const env = { PATH: join(repo.home, "bin") + delimiter + process.env.PATH };
  const { code, text } = repo.run("sh", ["-eu", HOOK, "origin", repo.dir], { env, input, cwd });
  expect([0, 42]).toContain(code);
  expect(text).toBe("");
  return code === 42;
}

/** Lets the real CLI meet the configurations. */
const learn = (repo, input) => repo.cli(["hook", "pre-push", "origin", repo.dir], { input });

/** A clone whose origin/main holds `files`, and the id of that commit. */
function published(files = {}) {
  const repo = Repo.with({ ...STORE, ...files });
  track(repo, "main");
  repo.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/main");
  return [repo, idOf(repo, "HEAD")];
}

describe("Node does not start", () => {
  posixTest("for code alone: a fast-forward, a new branch, a review, a tag and a deletion", () => {
    const [repo, main] = published();
    const tip = repo.commit({ "src/é.js": "\n", "src/plans/a.js": "\n" });
    const lines = [line(tip, "main", main), line(tip, "topic"), line(tip, "refs/for/main%wip"), line(main, "same")];
    expect(startsNode(repo, [...lines, line(tip, "refs/tags/v1"), line(NONE, "gone", main)].join(""))).toBe(false);
  });

  posixTest("for a rebased branch, and for one that began on another trunk", () => {
    const [repo] = published();
    const old = repo.commit({ "a.js": "\n" });
    track(repo, "topic");
    repo.git("reset", "-q", "--hard", "HEAD~");
    repo.commit({ [LOG]: log(1, 2, 3) });
    track(repo, "release/1.0/hot");
    const tip = repo.commit({ "a.js": "\n" });
    expect(startsNode(repo, line(tip, "topic", old) + line(tip, "other"))).toBe(false);
  });

  posixTest("under configurations that it has met, one on each trunk", () => {
    const [repo, main] = published({ ".plangate.yml": "trunks: [stable-*]\npaths: { skills: [bots] }\n" });
    repo.commit({ ".plangate.yml": "paths: { skills: [crew] }\n" });
    track(repo, "stable-1");
    const input = line(repo.commit({ "a.js": "\n" }), "topic");
    expect(startsNode(repo, input)).toBe(true);
    succeeded(learn(repo, input));
    expect(startsNode(repo, input)).toBe(false);
    for (const [start, path] of [
      [main, "bots/a.txt"],
      ["origin/stable-1", "crew/a.txt"],
    ]) {
      repo.git("reset", "-q", "--hard", start);
      expect(startsNode(repo, line(repo.commit({ [path]: "\n" }), "topic"))).toBe(true);
    }
  });

  posixTest.each(["init", "install"])("under the configuration that %s found", (command) => {
    const [repo, main] = published({ ".plangate.yml": "trunks: [stable]\npaths: { skills: [bots] }\n" });
    succeeded(repo.cli([command]));
    repo.git("clean", "-qfd");
    expect(startsNode(repo, line(repo.commit({ "a.js": "\n" }), "main", main))).toBe(false);
  });

  posixTest("in a shallow clone of one branch, and the CLI agrees", () => {
    const origin = Repo.with(STORE);
    origin.git("switch", "-qc", "topic");
    const old = origin.commit({ "a.js": "\n" });
    const repo = origin.clone("shallow", "--depth=1");
    const input = line(repo.commit({ "b.js": "\n" }), "topic", old);
    expect(startsNode(repo, input)).toBe(false);
    expect(repo.cli(["hook", "pre-push", "origin"], { input })).toMatchObject({ code: 0, text: "" });
  });
});

posixTest.each([
  ["rules: { status-edit: off }", 0],
  ["paths: { skills: [bots] }", 2],
  ['"p\\x61ths": { skills: [bots] }', 2],
  ["trunks: [stable]", 2],
  ["pilot: { contract: format.json }", 2],
])("with no Node.js and no hints, both hooks answer code under %s with %i", (text, code) => {
  const [repo, main] = published({ ".plangate.yml": text });
  const { env } = withOnly(repo, "sh", "git", "cat");
  repo.stage({ "a.js": "\n" });
  expect(repo.run("sh", [join(PROJECT, "hooks/pre-commit")], { env }).code).toBe(code);
  expect(repo.run("sh", [HOOK, "origin"], { env, input: line(repo.commit(), "main", main) }).code).toBe(code);
});

describe("Node starts", () => {
  posixTest("for a merge that drops what the trunk added, whatever the user's settings", () => {
    const [repo, start] = published();
    repo.commit({ [LOG]: log(1, 2, 3) });
    track(repo, "main");
    repo.git("reset", "-q", "--hard", start);
    const old = repo.commit({ "a.js": "\n" });
    repo.git("merge", "-q", "-s", "ours", "origin/main");
    for (const setting of ["log.diffMerges=off", "color.ui=always", "log.showRoot=false", "core.abbrev=5"])
      repo.git("config", ...setting.split("="));
    expect(startsNode(repo, line(idOf(repo, "HEAD"), "topic", old))).toBe(true);
    expect(startsNode(repo, line(idOf(repo, "HEAD"), "other"))).toBe(true);
  });

  posixTest("for a forced push to a trunk, also one that this clone does not track or whose tip it lacks", () => {
    const [repo, start] = published();
    const old = repo.commit({ [LOG]: log(1, 2, 3) });
    repo.git("reset", "-q", "--hard", start);
    const tip = repo.commit({ [` ${old} `]: "\n", [`"${old}`]: "\n" });
    for (const input of [line(tip, "main", old), line(tip, "develop", old), line(tip, "main", "1".repeat(40))])
      expect([input, startsNode(repo, input)]).toEqual([input, true]);
    expect(startsNode(repo, line(start, "main", old))).toBe(true);
  });

  posixTest("for a branch that is a trunk only by default, where the configuration names others", () => {
    const [repo] = published({ ".plangate.yml": "trunks: [stable]\n" });
    repo.commit({ [LOG]: REWRITTEN });
    track(repo, "develop");
    const input = line(repo.commit({ "a.js": "\n" }), "topic");
    expect(learn(repo, input).code).toBe(1);
    expect(startsNode(repo, input)).toBe(true);
  });

  posixTest("for a commit that a harmless one stands in for", () => {
    const [repo, main] = published();
    const harmless = repo.commit({ "a.js": "\n" });
    repo.git("reset", "-q", "--hard", main);
    const tip = repo.commit({ [LOG]: REWRITTEN });
    repo.git("replace", tip, harmless);
    expect(repo.run("sh", [HOOK, "origin"], { input: line(tip, "main", main) }).code).toBe(1);
  });

  posixTest("for input that is not git's, and for a remote with no trunk", () => {
    const repo = Repo.with({ "a.js": "\n" });
    for (const input of ["hello\n", "a line of words\n", line(idOf(repo, "HEAD"), "main")])
      expect(startsNode(repo, input)).toBe(true);
  });
});

posixTest("the patterns for git match the trunks that the configuration names, or there are none", async () => {
  const names = ["main", "mains/a", "release/1", "release/2/a", "rel", "v1.2", "v1/x/y", "a/stable", "team", "x+"];
  const repo = Repo.with({ seed: "\n" });
  for (const name of names) track(repo, name);
  const plain = ["main", "mains", "release/*", "release/**", "team/**", "v*", "*", "**", "*/stable", "{rel,team}"];
  for (const glob of [...plain, "v*/**", "!main", "v?.?", "@(rel|team)", "x+", "v{1..2}.2", "**/a"]) {
    const text = JSON.stringify({ trunks: [glob] });
    const { config } = await loadConfig(async () => new Map([[".plangate.yml", Buffer.from(text)]]));
    const patterns = trunkPatterns(config.trunks)?.map((pattern) => `refs/remotes/origin/${pattern}`);
    if (!patterns && !plain.includes(glob)) continue;
    const listed = repo.git("for-each-ref", "--format=%(refname:lstrip=3)", ...patterns).split("\n");
    expect([glob, listed.filter(Boolean)]).toEqual([glob, names.filter((name) => config.isTrunk(name)).sort()]);
  }
});

describe("in any history", () => {
  const BRANCHES = ["main", "develop", "release/1", "stable", "topic", "other"];
  const CONFIGS = [
    "paths: { skills: [bots] }",
    "trunks: [stable]",
    "{ trunks: [release/*], paths: { skills: [crew] } }",
  ];
  const PATHS = [...Array(9).fill("src/a.js"), LOG, "bots/a.txt", "crew/a.txt", ".plangate.yml"];
  const SIZE = 14;
  const pick = fc.nat(1000);
  const commits = fc.array(
    fc.record({ back: fc.nat(2), merged: fc.option(pick, { freq: 2 }), path: fc.constantFrom(...PATHS), pick }),
    { minLength: SIZE, maxLength: SIZE },
  );
  const pushes = fc.array(
    fc.record({ tip: fc.nat(SIZE - 1), branch: fc.constantFrom(...BRANCHES, "new"), isForReview: fc.nat(5) }),
    { minLength: 25, maxLength: 25 },
  );
  const tips = fc.tuple(...BRANCHES.map(() => fc.nat(SIZE - 5)));

  /** Each commit changes one path, and a merge keeps its first parent's files, as `-s ours` does. */
  function build(history, branchTips, config) {
    const repo = new Repo();
    const file = (path, text) => `M 100644 inline ${path}\ndata ${text.length}\n${text}\n`;
    const stream = history.map(({ back, merged, path, pick }, n) => {
      const parents = n ? `from :${Math.max(1, n - back)}\n${merged % 2 ? `merge :${(merged % n) + 1}\n` : ""}` : "";
      const files = n
        ? file(path, path === ".plangate.yml" ? CONFIGS[pick % 3] : `${n}`)
        : config
          ? file(".plangate.yml", config)
          : "";
      return `commit refs/heads/c${n}\nmark :${n + 1}\ncommitter T <t@example.com> ${1780000000 + n} +0000\ndata 0\n${parents}${files}`;
    });
    const refs = BRANCHES.map((name, index) => `reset refs/remotes/origin/${name}\nfrom :${branchTips[index] + 1}\n`);
    succeeded(repo.tryGit(["fast-import", "--quiet"], { input: stream.join("") + refs.join("") }));
    repo.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/main");
    return [repo, repo.git("rev-parse", ...history.map((_, n) => `c${n}`)).split("\n")];
  }

  /** The gated changes that the checker would be given. */
  async function gatedChanges(git, remote, push) {
    const { source } = await pushSource(git, push, remote);
    const { config } = await configure(source);
    const isGated = (path) => isConfigPath(path, config) || classify(path, config).length;
    return source.parents[0].filter((delta) => isGated(pathOf(delta)));
  }

  posixTest("a push that is skipped gives the checker nothing that the remote did not have", async () => {
    const counts = { skipped: 0, started: 0 };
    const samples = fc.sample(fc.tuple(commits, tips, pushes), { seed: SEED, numRuns: 8, unbiased: true });
    for (const [index, [history, branchTips, tried]] of samples.entries()) {
      const [repo, ids] = build(history, branchTips, CONFIGS[index % 4]);
      learn(
        repo,
        ids
          .slice(0, SIZE)
          .map((id) => line(id, "topic", id))
          .join(""),
      );
      const git = new Git(repo.dir, { env: repo.env });
      const remote = await trackedRemote(git, "origin", repo.dir);
      for (const { tip, branch, isForReview: draw } of tried) {
        const isForReview = draw === 0;
        const oldTip = isForReview ? undefined : ids[branchTips[BRANCHES.indexOf(branch)]];
        const push = { branch, oldTip, newTip: ids[tip], isForReview };
        const isSkipped = !startsNode(repo, line(ids[tip], isForReview ? `refs/for/${branch}` : branch, oldTip));
        counts[isSkipped ? "skipped" : "started"]++;
        const changes = isSkipped ? await gatedChanges(git, remote, push) : [];
        if (!changes.length) continue;
        // What a fast-forward leaves as it was has been pushed before.
        expect([index, push, repo.git("merge-base", oldTip ?? "c0", ids[tip]).trim()]).toEqual([index, push, oldTip]);
        expect(await gatedChanges(git, remote, { ...push, newTip: oldTip })).toEqual(changes);
      }
    }
    expect(Math.min(counts.skipped, counts.started)).toBeGreaterThan(40);
  });
});
