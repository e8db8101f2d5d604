import { expect, test } from "@jest/globals";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expectCannotJudge } from "../support/expect.js";
import { CLI, Repo } from "../support/repo.js";
import { log, plan, PLAN, STORE } from "../support/samples.js";

const start = (repo, type, title = "Rank results", cwd = ".") => repo.cli(["new", title, "--type", type], { cwd });
const SHARED = ".nyiakeeper/shared/plans";
const PRIVATE = ".nyiakeeper/plans";

test.each([
  ["nyia", /^\.nyiakeeper\/shared\/plans\/001-rank-results\/plan\.md\n$/, []],
  ["feature", /^docs\/plans\/\d{4}-\d\d-\d\d-rank-results\.md\n$/, ["pilot-unfinished"]],
  ["Bugfix", /^docs\/plans\//, ["pilot-unfinished"]],
  ["build", /^docs\/builds\//, ["pilot-unfinished"]],
])("a %s skeleton lacks only its words", (type, path, rules) => {
  const repo = new Repo();
  const { stdout } = start(repo, type);
  expect(stdout).toMatch(path);
  repo.stage();
  expect([...new Set(repo.check().findings.map(({ rule }) => rule))]).toEqual(rules);
  repo.stage({ [stdout.trim()]: repo.read(stdout.trim()).replaceAll("TBD", "Rank") });
  expect(repo.check()).toMatchObject({ findings: [], summary: { files: 1 } });
});

test.each([
  ["the shared store", STORE, `${SHARED}/008`],
  [
    "the private store",
    { ...STORE, [`${PRIVATE}/020a-keys/plan.md`]: plan(), ".gitignore": PRIVATE },
    `${PRIVATE}/021`,
  ],
  ["a folder with no plan yet", { ...STORE, [`${SHARED}/030-idea/notes.txt`]: "" }, `${SHARED}/031`],
  ["an archive", { "plans/archive/041-old/decisions.md": log(1), "plans/2026-01-02-a/plan.md": plan() }, "plans/042"],
  ["an empty store", { [`${PRIVATE}/.keep`]: "" }, `${PRIVATE}/001`],
  ["a configured store", { ".plangate.yml": "paths: { nyia-stores: [work/**] }\n" }, "work/001"],
  ["the only project", { [`app/${PLAN}`]: plan() }, `app/${SHARED}/008`],
])("a Nyia plan follows %s", (_, files, place) => {
  expect(start(Repo.with(files), "nyia").stdout).toBe(`${place}-rank-results/plan.md\n`);
});

test("the current folder tells the project", () => {
  const repo = Repo.with({ ...STORE, [`app/${SHARED}/002-a/plan.md`]: plan(), "app/src/a.js": "" });
  expect(start(repo, "nyia", "B", "app/src").stdout).toBe(`../${SHARED}/003-b/plan.md\n`);
});

test.each([
  ["../Café's\nmenu: 2", "cafes-menu-2", "../Café's menu: 2"],
  ["検索 ガイド", "検索-ガイド"],
  ["word ".repeat(40).trim(), "word-".repeat(12).slice(0, -1)],
])("the title %j", (title, slug, written = title) => {
  const repo = new Repo();
  const path = start(repo, "nyia", title).stdout.trim();
  expect([path, repo.read(path).split("\n")[0]]).toEqual([`${SHARED}/001-${slug}/plan.md`, `# Plan: ${written}`]);
});

test("a Pilot plan follows the repository's contract", () => {
  const contract = {
    header_fields: { Status: { required: true, allowed: ["OPEN", "SHUT"] }, Type: { allowed: ["Spike"] } },
    task_field_labels: { Spike: ["**Question:**"] },
  };
  const repo = Repo.with({ ".plangate.yml": "pilot: { contract: c.json }\n", "c.json": JSON.stringify(contract) });
  expect(repo.read(start(repo, "spike").stdout.trim())).toMatch(/\nStatus: OPEN\nType: Spike\n[^]*\*\*Question:\*\*/);
  repo.stage();
  expect(repo.check().summary).toMatchObject({ files: 1, errors: 0 });
});

test("bad input gets one line, and no file is written over", () => {
  const repo = Repo.with({});
  expectCannotJudge(start(repo, "epic"), /"epic".*nyia, feature, bugfix or build/);
  expectCannotJudge(repo.cli(["new", "A"]), /--type nyia/);
  expectCannotJudge(start(repo, "nyia", "?!"), /a letter or a digit/);
  expect(repo.git("status", "--porcelain")).toBe("");
  const path = start(repo, "feature").stdout.trim();
  repo.write({ [path]: "Mine.\n" });
  expectCannotJudge(start(repo, "bugfix"), /exists already/);
  expect(repo.read(path)).toBe("Mine.\n");
});

test("runs at the same time take different numbers", async () => {
  const repo = new Repo();
  const run = (title) =>
    promisify(execFile)(process.execPath, [CLI, "new", title, "--type", "nyia"], { cwd: repo.dir, env: repo.env });
  const runs = await Promise.all(["a", "b", "c"].map(run));
  expect(runs.map(({ stdout }) => /\d+/.exec(stdout)[0]).sort()).toEqual(["001", "002", "003"]);
});

test("a configured store that git ignores is in view of every command", () => {
  const repo = Repo.with({
    ".plangate.yml": 'paths: { nyia-stores: [my work, "apps/*/plans", ../outside] }\n',
    ".gitignore": "my work\nnode_modules\n",
    "apps/web/node_modules/tool/SKILL.md": "Run `nyia todo`.\n",
  });
  expect(start(repo, "nyia", "One").stdout).toBe("my work/001-one/plan.md\n");
  expect(start(repo, "nyia", "Two").stdout).toBe("my work/002-two/plan.md\n");
  expect(repo.cli(["set-status", "two", "active"]).code).toBe(0);
  expect(repo.cli(["board"]).stdout).toMatch(/Active +002-two/);
  expect(repo.check(["--all"])).toMatchObject({ findings: [], summary: { files: 2 } });
  expect(repo.cli(["doctor"]).stdout).toContain("git ignores every plan here");
});
