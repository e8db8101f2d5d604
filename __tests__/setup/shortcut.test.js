// hooks/pre-commit decides in shell whether to start Node. It may start it for nothing, but never skip a gated path.
import { describe, expect } from "@jest/globals";
import fc from "fast-check";
import { delimiter, join } from "node:path";
import { classify } from "../../src/core/paths.ts";
import { DEFAULT_CONFIG } from "../../src/config/config.ts";
import { loadConfig } from "../../src/config/load.ts";
import { examplesOf, RULES, TYPES } from "../../src/config/registry.ts";
import { expandBraces } from "../../src/text/globs.ts";
import { PROJECT, Repo } from "../support/repo.js";
import { log, LOG } from "../support/samples.js";
import { posixTest, script, succeeded } from "./support.js";

const HOOK = join(PROJECT, "hooks/pre-commit");
const PATH_KEYS = [...new Set(TYPES.flatMap(({ paths }) => paths.option?.key ?? []))];
const SEED = 20260504;

const ODD = ["é", "計画", "a b", 'say "so"', "back\\slash", "tab\t", "line\nbreak", "*", "[x]", "-", "$HOME"];
const EXAMPLE_PATHS = RULES.flatMap(examplesOf).flatMap(({ committed, bad, good }) =>
  Object.keys({ ...committed, ...bad, ...good }),
);
/** The last one, two and three parts of each, such as `plan.md` and `012-cache/plan.md`. */
const FILES = [...new Set(EXAMPLE_PATHS.flatMap((path) => [1, 2, 3].map((n) => path.split("/").slice(-n).join("/"))))];
const OWN = ["specs", "team/work", "bots", "é", "計画", "a b", 'say "so"'];
const GLOBS = [
  ...OWN,
  "./specs/",
  "/bots",
  "**/specs",
  "*/work",
  "team/*",
  "{specs,bots}",
  "spec?",
  "[st]pecs",
  "@(bots|team)",
  "!(src)",
  "bots/**/*.txt",
  "**/*.md",
  "**",
  "!specs",
  "\\[x\\]",
  "back\\\\slash",
];

const anyOf = (...lists) => fc.constantFrom(...lists.flat());
const pathThrough = (...parts) => {
  const filler = fc.array(anyOf(ODD, "src"), { maxLength: 1 });
  return fc
    .tuple(
      ...parts.flatMap((part) => [filler, part]),
      anyOf(
        FILES,
        ODD.map((name) => `${name}.md`),
      ),
    )
    .map((all) => all.flat().join("/"));
};

/** Paths that a format's glob matches, with odd names and the examples' in its wildcards. */
function pathsOf(glob) {
  const parts = glob.split(/(\*\*\/|\*\*|\*|\[.*?\])/).map((part) => {
    if (part === "**/")
      return fc.array(anyOf(ODD, "src"), { maxLength: 2 }).map((names) => names.map((name) => `${name}/`).join(""));
    if (part === "**") return pathThrough();
    if (part === "*") return anyOf(ODD, "", "x");
    return part.startsWith("[") ? anyOf([...part.slice(1, -1).replace("-", "")]) : fc.constant(part);
  });
  return fc.tuple(...parts).map((texts) => texts.join(""));
}

/** Whether the hook starts Node, which a script stands in for. */
function startsNode(repo, cwd) {
  script(join(repo.home, "bin/node"), "exit 42");
  const env = { PATH: join(repo.home, "bin") + delimiter + process.env.PATH };
  const { code, text } = repo.run("sh", [HOOK], { env, cwd });
  expect([0, 42]).toContain(code);
  expect(text).toBe("");
  return code === 42;
}

/** Makes the index hold HEAD and these paths. */
function stageOnly(repo, ...paths) {
  repo.git("read-tree", "HEAD");
  const blob = repo.git("rev-parse", "HEAD:seed").trim();
  const input = paths.map((path) => `100644 ${blob}\t${path}\0`).join("");
  succeeded(repo.tryGit(["update-index", "-z", "--index-info"], { input }));
}

/** A repository with this configuration in HEAD, on which the real CLI has run once. */
function configured(text, files) {
  const repo = Repo.with({ seed: "\n", ".plangate.yml": text, ...files });
  stageOnly(repo, "first");
  succeeded(repo.run("sh", [HOOK]));
  return repo;
}

describe("Node starts", () => {
  posixTest.each(TYPES)("for every default path of a $name, among any others", (type) => {
    const repo = Repo.with({ seed: "\n" });
    const isOfType = (path) => classify(path, DEFAULT_CONFIG).includes(type);
    const fromGlobs = type.paths.globs.flatMap(expandBraces).map((glob) => {
      const paths = fc.sample(pathsOf(glob), { seed: SEED, numRuns: 2000 }).filter(isOfType);
      expect([glob, paths.length > 0]).toEqual([glob, true]);
      return paths;
    });
    const each = Math.ceil(16 / fromGlobs.length);
    const paths = [...EXAMPLE_PATHS.filter(isOfType), ...fromGlobs.flatMap((paths) => paths.slice(0, each))];
    for (const [index, path] of [...new Set(paths)].entries()) {
      stageOnly(repo, path, ...["!first", "~last"].slice(index % 3));
      expect([path, startsNode(repo)]).toEqual([path, true]);
    }
  });

  posixTest("for every path that a configuration adds", async () => {
    const candidates = fc.sample(pathThrough(anyOf(OWN, ODD, "src")), { seed: SEED, numRuns: 3000 });
    let tried = 0;
    for (const [index, glob] of GLOBS.entries()) {
      const kind = PATH_KEYS[index % PATH_KEYS.length];
      const text = JSON.stringify({ paths: { [kind]: [glob, "elsewhere"] } });
      const { config } = await loadConfig(async () => new Map([[".plangate.yml", Buffer.from(text)]]));
      const added = candidates.filter(
        (path) => classify(path, config).length && !classify(path, DEFAULT_CONFIG).length,
      );
      const repo = configured(text);
      for (const path of added.slice(0, 10)) {
        stageOnly(repo, path);
        expect([text, path, startsNode(repo)]).toEqual([text, path, true]);
        tried++;
      }
    }
    expect(tried).toBeGreaterThan(150);
  });

  posixTest("for a configured path when the configuration is deleted only in the work tree, or has changed", () => {
    const repo = configured("paths: { skills: [bots] }\n");
    repo.write({ ".plangate.yml": null });
    stageOnly(repo, "bots/a.txt");
    expect(startsNode(repo)).toBe(true);
    repo.commit({ ".plangate.yml": "paths: { skills: [robots, crew] }\n" });
    stageOnly(repo, "crew/a.txt");
    expect(startsNode(repo)).toBe(true);
  });

  posixTest("for the configuration and the contract that it names", () => {
    const repo = configured("pilot: { contract: format.json }\n", { "format.json": '{ "line_ending": "lf" }' });
    for (const path of [".plangate.yaml", "format.json"]) {
      repo.git("reset", "-q", "--hard");
      repo.stage({ [path]: "changed\n" });
      expect(startsNode(repo)).toBe(true);
    }
  });

  posixTest("for a log that is deleted, or moved where the gate does not look", () => {
    const repo = Repo.with({ [LOG]: log(1) });
    repo.git("config", "diff.renames", "true");
    repo.git("mv", LOG, "notes.txt");
    expect(startsNode(repo)).toBe(true);
  });

  posixTest("when git cannot list what is staged", () => {
    const repo = Repo.with({ seed: "\n" });
    repo.write({ ".git/index": "broken" });
    expect(repo.run("sh", [HOOK])).toMatchObject({ code: 2, stderr: expect.stringContaining("plangate: ") });
  });

  posixTest.each([".", "../second"])("in %s, for a merge that drops what the other side added", (cwd) => {
    const repo = Repo.with({ seed: "\n" });
    repo.git("worktree", "add", "-q", "../second");
    repo.git("switch", "-q", "-c", "topic");
    repo.commit({ [LOG]: log(1) });
    repo.git("switch", "-q", "main");
    succeeded(repo.tryGit(["merge", "-q", "--no-ff", "--no-commit", "-s", "ours", "topic"], { cwd }));
    expect(startsNode(repo, cwd)).toBe(true);
  });
});

describe("the listing that the script hands to the CLI", () => {
  posixTest.each(["plain", " spaces ", ...ODD])("gives check's verdict on a plan named %j", (name) => {
    const path = `plans/1-${name}/decisions.md`;
    const repo = Repo.with({ [path]: log(1, 2), HEAD: "A file that is named like a commit.\n" });
    for (const setting of ["core.quotePath=false", "color.ui=always", "diff.noprefix=true", "core.abbrev=5"])
      repo.git("config", ...setting.split("="));
    repo.stage({ [path]: log(1, 2, 3), "src/a.js": "\n" });
    expect(repo.run("sh", [HOOK])).toMatchObject({ code: 0, text: "" });
    repo.stage({ [path]: log(2) });
    const { code, stderr } = repo.run("sh", [HOOK]);
    expect([code, stderr.split("\n")[0]]).toEqual([1, repo.cli(["check"]).stdout.split("\n")[0]]);
  });

  posixTest("is read whole when it is longer than a pipe holds", () => {
    const repo = Repo.with({ [LOG]: log(1) });
    repo.stage({ ...Object.fromEntries(Array.from({ length: 1500 }, (_, n) => [`.a/${n}`, ""])), [LOG]: log(2) });
    expect(repo.run("sh", [HOOK])).toMatchObject({ code: 1, stderr: expect.stringContaining("append-only") });
  });
});

describe("Node does not start", () => {
  const UNGATED = ["src/commands/add.ts", "README.md", "src/plans/pricing.ts", "docs/guide.md", "src/é.ts"];

  posixTest.each([...UNGATED, ".claude/settings.json", ".nyiakeeper/nyia.conf"])("for %s", (path) => {
    const repo = new Repo();
    repo.stage({ [path]: "\n" });
    expect(startsNode(repo)).toBe(false);
    repo.commit();
    repo.stage({ [path]: "changed\n" });
    expect(startsNode(repo)).toBe(false);
  });

  posixTest("under a configuration that it has seen, for other paths than it adds", () => {
    const repo = configured('paths: { nyia-stores: [planning], pilot-plans: ["specs/**/*.md"] }\n');
    stageOnly(repo, ...UNGATED);
    expect(startsNode(repo)).toBe(false);
  });
});
