import { describe, expect, test } from "@jest/globals";
import * as fs from "node:fs";
import { Repo, scratchFolder } from "../support/repo.js";
import { crlf, LOG, PILOT, plan, PLAN } from "../support/samples.js";
import {
  adopt,
  init,
  manifest,
  nodeProject,
  plainProject,
  posixTest,
  snapshot,
  succeeded,
  trace,
  traces,
} from "./support.js";

const attribute = (repo, name, path) => repo.git("check-attr", "-z", name, "--", path).split("\0")[2];

describe("the prepare script", () => {
  const prepare = (repo, options) =>
    repo.run("sh", ["-c", JSON.parse(repo.read("package.json")).scripts.prepare], options);

  test.each([
    [trace("built"), 0],
    [`${trace("built")} && exit 3`, 3],
    [`false || ${trace("built")}`, 0],
    [`cd .husky; ${trace("built")}`, 0],
    [`${trace("built")} # as before`, 0],
  ])("keeps what `%s` did, with or without plangate on PATH", (script, code) => {
    const before = manifest({ scripts: { prepare: script } });
    const repo = nodeProject({ "package.json": before });
    init(repo);
    expect(prepare(repo).code).toBe(code);
    expect(traces(repo)).toEqual(["built"]);
    init(repo, "--remove");
    expect(repo.read("package.json")).toBe(before);
  });

  test("lets the user add to it, and --remove keeps that", () => {
    const repo = adopt(nodeProject());
    const { scripts } = JSON.parse(repo.read("package.json"));
    repo.write({ "package.json": manifest({ scripts: { prepare: `${scripts.prepare} && ${trace("built")}` } }) });
    succeeded(prepare(repo));
    init(repo, "--remove");
    expect(traces(repo)).toEqual(["built"]);
    expect(repo.read("package.json")).toBe(manifest({ scripts: { prepare: trace("built") } }));
  });

  test("fails no install outside a repository", () => {
    const repo = adopt(nodeProject());
    fs.rmSync(repo.path(".git"), { recursive: true });
    const run = repo.run("sh", ["-c", "npm run --silent --script-shell=sh prepare"]);
    expect(succeeded(run).text).toContain("not in a git repository");
  });

  test("leaves alone a repository that merely holds the package", () => {
    const repo = plainProject({ "vendor/shop/package.json": manifest() });
    const before = snapshot(repo);
    succeeded(repo.cli(["install"], { cwd: "vendor/shop", env: { npm_lifecycle_event: "prepare" } }));
    expect(snapshot(repo)).toEqual(before);
  });

  test.each([
    ['{\r\n\t"files": ["a"]\r\n}', '{\r\n\t"files": ["a"],\r\n\t"scripts": {\r\n\t\t"prepare": $\r\n\t}\r\n}'],
    [
      '\uFEFF{\n    "scripts": {\n        "a": "b"\n    }\n}\n',
      '\uFEFF{\n    "scripts": {\n        "a": "b",\n        "prepare": $\n    }\n}\n',
    ],
    ['{ "private": true }\n', '{ "private": true, "scripts": {"prepare":$} }\n'],
    ["{}", '{\n  "scripts": {\n    "prepare": $\n  }\n}'],
  ])("is added to %j in that file's style", (before, after) => {
    const repo = nodeProject({ "package.json": before });
    init(repo);
    expect(repo.read("package.json")).toBe(after.replace("$", '"(plangate install || exit 0)"'));
    init(repo, "--remove");
    expect(repo.read("package.json")).toBe(before);
  });
});

describe(".gitattributes", () => {
  test("keeps the team's own driver for a log that is not guarded", () => {
    const files = {
      ".gitattributes": "decisions.md merge=union\n",
      "a b/decisions.md": "- Pruned.\n",
      "decisions.md": "Append-only.\n",
    };
    const repo = plainProject(files);
    for (const run of ["first", "second"]) {
      init(repo);
      const drivers = ["a b/decisions.md", "decisions.md"].map((path) => attribute(repo, "merge", path));
      expect([run, drivers]).toEqual([run, ["union", "plangate-log"]]);
    }
  });

  test("names the merge driver for logs, and LF for Pilot plans and the hooks", () => {
    const config =
      'paths:\n  nyia-stores: ["my plans", "teams/{a,b}/work"]\n  pilot-plans: ["specs/**/*.md", designs]\n';
    const repo = nodeProject({ ".plangate.yml": config });
    init(repo);
    const logs = [
      LOG,
      `app/${LOG}`,
      "plans/1-a/decisions.md",
      "my plans/1-a/decisions.md",
      "teams/a/work/1-a/decisions.md",
    ];
    expect(logs.filter((path) => attribute(repo, "merge", path) !== "plangate-log")).toEqual([]);
    expect(attribute(repo, "merge", "docs/DECISIONS.md")).toBe("plangate-log");
    expect(attribute(repo, "merge", "plans/notes.md")).toBe("unspecified");
    const withLf = [PILOT, `app/${PILOT}`, "specs/a.md", "designs/x/a.md", ".husky/pre-commit", ".husky/pre-push"];
    expect(withLf.filter((path) => attribute(repo, "eol", path) !== "lf")).toEqual([]);
    expect(attribute(repo, "eol", "docs/plans/figure.png")).toBe("unspecified");
  });

  test.each(["*.png binary\n", crlf("*.png binary\n"), "\uFEFF*.png binary", "*.png binary\n\n"])(
    "keeps %j whole, and the lines that the user adds later",
    (before) => {
      const repo = plainProject({ ".gitattributes": before });
      init(repo);
      const written = repo.read(".gitattributes");
      expect(written.startsWith(before)).toBe(true);
      expect(/[^\r]\n/.test(written)).toBe(!before.includes("\r"));
      init(repo, "--remove");
      expect(repo.read(".gitattributes")).toBe(before);
      repo.write({ ".gitattributes": `${written.trimEnd()}\n*.pdf binary\n` });
      init(repo, "--remove");
      expect(repo.read(".gitattributes")).toMatch(/png binary\s+\*\.pdf binary\n$/);
    },
  );
});

describe(".prettierignore", () => {
  test("is not written where Prettier is not in use", () => {
    expect(adopt(nodeProject()).has(".prettierignore")).toBe(false);
  });

  test("keeps Prettier from the stores, and from nothing else", async () => {
    const { getFileInfo } = await import("prettier");
    const repo = adopt(nodeProject({ "package.json": manifest({ devDependencies: { prettier: "3" } }) }));
    const isIgnored = async (path) =>
      (await getFileInfo(repo.path(path), { ignorePath: repo.path(".prettierignore") })).ignored;
    expect(await Promise.all([PLAN, LOG, "plans/pricing.ts"].map(isIgnored))).toEqual([true, true, false]);
  });

  posixTest("is left alone where it is a link to .gitignore", () => {
    const repo = nodeProject();
    fs.symlinkSync(".gitignore", repo.path(".prettierignore"));
    expect(init(repo)).toContain(".prettierignore is a link");
    expect(repo.read(".gitignore")).toBe("node_modules\n");
  });
});

test("init warns only when git ignores every plan", () => {
  const repo = Repo.with({ ".gitignore": ".nyiakeeper/plans/\n", ".nyiakeeper/plans/001-a/plan.md": plan() });
  expect(init(repo)).toContain("git ignores every plan");
  repo.write({ [PLAN]: plan() });
  expect(init(repo)).not.toContain("git ignores every plan");
});

test("init works from a subfolder", () => {
  const repo = nodeProject();
  succeeded(repo.cli(["init"], { cwd: ".nyiakeeper" }));
  expect(repo.has(".husky/pre-commit")).toBe(true);
});

describe("bad input gets one line, and nothing is written", () => {
  function expectRefusal(repo, flags, message) {
    const before = snapshot(repo);
    const run = repo.cli(["init", ...flags]);
    expect(run.stderr).toMatch(message);
    expect([run.code, run.stderr.split("\n").length, snapshot(repo)]).toEqual([2, 2, before]);
  }

  test.each([
    [{ "package.json": '{\n  "name": shop\n}' }, [], /package\.json:2: this is not valid JSON/],
    [{ "package.json": '{ "scripts": [] }' }, [], /"scripts" is not an object/],
    [{ ".plangate.yml": "rule: {}\n" }, [], /\.plangate\.yml:1: /],
    [{ ".gitattributes": "# plangate: begin\n*.png binary\n" }, [], /without "# plangate: end"/],
    [{ ".gitattributes": Buffer.from("# caf\xe9\n", "latin1") }, [], /not UTF-8/],
    [{ ".husky/pre-commit": "#!/usr/bin/env python3\n" }, [], /not a shell script/],
    [{ ".claude/settings.json": "{ nope" }, ["--agent", "claude"], /settings\.json:1: this is not valid JSON/],
    [{ ".codex/hooks.json": '{ "hooks": { "Stop": {} } }' }, ["--agent", "codex"], /"hooks.Stop" is not an array/],
    [{}, ["--agent", "cursor"], /claude, gemini, codex/],
    [{}, ["--action", "plangate"], /OWNER\/REPO@REF/],
    [{}, ["--remove", "--agent", "claude"], /cannot be used with/],
  ])("%j %j", (files, flags, message) => expectRefusal(nodeProject(files), flags, message));

  posixTest("a folder that links out of the repository", () => {
    const repo = nodeProject();
    fs.symlinkSync(scratchFolder(), repo.path(".claude"));
    expectRefusal(repo, ["--agent", "claude"], /symbolic link/);
  });

  test("no repository", () => {
    const repo = new Repo();
    fs.rmSync(repo.path(".git"), { recursive: true });
    expectRefusal(repo, [], /git init/);
  });
});
