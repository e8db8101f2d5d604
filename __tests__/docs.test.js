// The manual's examples, run as they are written. Those of hooks.md, action.md and rules.md run beside their subjects.
import { describe, expect, test } from "@jest/globals";
import * as fs from "node:fs";
import { delimiter, join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { addOrigin, expectGate, manifest, posixTest, script, succeeded } from "./setup/support.js";
import { codeBlocks, readPage } from "./support/docs.js";
import { brief, judge } from "./support/memory.js";
import { CLI, copyOfProject, PROJECT, Repo } from "./support/repo.js";
import { SKILL, STORE } from "./support/samples.js";

const PAGES = [".", "docs"].flatMap((folder) =>
  fs
    .readdirSync(join(PROJECT, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => posix.join(folder, name)),
);

const shell = (repo, code) => succeeded(repo.run("sh", ["-ec", code]));

/** The bundled example, committed and set up, with `plangate` on PATH. */
function shop() {
  const repo = new Repo();
  fs.cpSync(join(PROJECT, "examples/shop"), repo.dir, { recursive: true });
  script(join(repo.home, "bin/plangate"), `exec node '${CLI}' "$@"`);
  repo.env.PATH = join(repo.home, "bin") + delimiter + repo.env.PATH;
  succeeded(repo.cli(["init"]));
  repo.commit();
  return repo;
}

describe("the README", () => {
  const [elsewhere, , inNodeProject, everyday] = codeBlocks("README.md", { language: "sh" });

  posixTest.each([
    ["a Node project", inNodeProject, { "package.json": manifest(), ".gitignore": "node_modules\n" }],
    ["any other repository", elsewhere, {}],
  ])("installs from the git URL into %s", (_, code, files) => {
    const repo = Repo.with({ ...STORE, ...files });
    const prefix = join(repo.home, "global");
    // Offline, so that an install which needed anything else would fail.
    Object.assign(repo.env, { npm_config_offline: "true", npm_config_audit: "false", npm_config_prefix: prefix });
    repo.env.PATH = join(prefix, "bin") + delimiter + repo.env.PATH;
    shell(repo, code.replace("PLANGATE_GIT_URL", pathToFileURL(copyOfProject().dir)));
    repo.commit();
    expectGate(repo);
  });

  posixTest("has everyday commands that work", () => {
    expect(shell(shop(), everyday).stdout).toContain("No findings in 6 files.");
  });

  test("has a demo that needs no packages, blocks two commits and fixes them", () => {
    const { stdout, stderr } = succeeded(copyOfProject().run(process.execPath, ["examples/demo.js"]));
    expect(stderr).toContain("error[decisions-append-only] DECISIONS.md");
    expect(stderr).toContain("2 errors: commit blocked.");
    expect(stdout).toContain("superseded by");
  });
});

posixTest.each([
  ["docs/commands.md", ["No findings in 6 files.", "No errors in the 1 commit.", "012-cache", "host-boundary (error)"]],
  ["docs/agents.md", [".claude/settings.json", ".gemini/settings.json", ".codex/hooks.json"]],
])("every command in %s passes on the example", (page, expected) => {
  const { stdout } = shell(shop(), codeBlocks(page, { language: "sh" }).join(""));
  for (const text of expected) expect(stdout).toContain(text);
});

posixTest("the JSON report is as shown", () => {
  const repo = shop();
  const [shown] = codeBlocks("docs/commands.md", { language: "json" }).map((text) => JSON.parse(text));
  const [{ path }] = shown.findings;
  repo.stage({ [path]: repo.read(path).replace("Review", "done") });
  expect(repo.check()).toEqual({ code: 1, ...shown });
});

test.each(["docs/records.md", "docs/configuration.md"])("the configuration in %s is valid", async (page) => {
  for (const yaml of codeBlocks(page, { language: "yaml" }))
    expect(brief(await judge({}, { ".plangate.yml": yaml }))).toEqual([]);
});

posixTest("the waiver lets a plan be unshared and pushed", () => {
  const repo = shop();
  addOrigin(repo);
  shell(repo, codeBlocks("docs/configuration.md", { language: "sh" })[0]);
  expect(succeeded(repo.tryGit(["push"])).text).toContain("moved to the private store");
});

test("the ignore comment excuses its line", async () => {
  const [text] = codeBlocks("docs/configuration.md", { language: "markdown" });
  expect(brief(await judge({}, { [SKILL]: text }))).toEqual([]);
  expect(brief(await judge({}, { [SKILL]: text.replace("plangate-ignore", "") }))).toEqual(["host-boundary:3"]);
});

test("the new rule of the architecture page works on its own examples", async () => {
  const copy = copyOfProject();
  fs.symlinkSync(join(PROJECT, "node_modules"), copy.path("node_modules"), "junction");
  copy.write({ "src/formats/nyia/rules/plan-context.ts": codeBlocks("docs/architecture.md", { language: "ts" })[0] });
  const load = (path) => import(copy.path(path));
  const { planContext } = await load("src/formats/nyia/rules/plan-context.ts");
  const { judge } = await load("__tests__/support/memory.js");
  const findings = async (files) => brief(await judge({}, files, {}, { rules: [planContext] }));
  expect(await findings(planContext.docs.example.bad)).toEqual(["plan-context:1?"]);
  expect(await findings(planContext.docs.example.good)).toEqual([]);
});

test.each(PAGES)("every link in %s leads somewhere", (page) => {
  const anchorsOf = (path) =>
    [...readPage(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...readPage(page).matchAll(/\]\(([^)#]*)(?:#([^)]*))?\)/g)].filter(([, target, anchor]) => {
    const path = target ? posix.join(page, "..", target) : page;
    return !fs.existsSync(join(PROJECT, path)) || (anchor && !anchorsOf(path).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
