// Set-up beside the real Git LFS, Yarn, pnpm and markdownlint.
import { expect, test } from "@jest/globals";
import * as fs from "node:fs";
import { join } from "node:path";
import { PROJECT, Repo } from "../support/repo.js";
import { LOG, PLAN, STORE } from "../support/samples.js";
import {
  addOrigin,
  adopt,
  expectGate,
  init,
  manifest,
  nodeProject,
  plainProject,
  snapshot,
  succeeded,
  testWith,
} from "./support.js";

const runHusky = (repo) => succeeded(repo.run("node", [join(PROJECT, "node_modules/husky/bin.js")]));
const installLfs = (repo, ...flags) => repo.git("lfs", "install", ...flags);
const install = (repo) => succeeded(repo.cli(["install"]));

testWith("git-lfs").each([
  ["before init", (repo) => [installLfs(repo), adopt(repo)]],
  ["after init, by force", (repo) => [installLfs(adopt(repo), "--force"), install(repo)]],
  ["after init, and could not write its hook", (repo) => installLfs(adopt(repo), "--skip-repo")],
  ["in husky's folder", (repo) => [runHusky(repo), installLfs(repo, "--force"), adopt(repo)]],
  ["before husky turned it off", (repo) => [installLfs(repo), runHusky(repo), adopt(repo)]],
])("a push sends the large files where Git LFS was installed %s", (_when, setUp) => {
  const repo = nodeProject();
  addOrigin(repo);
  setUp(repo);
  repo.git("lfs", "track", "*.bin");
  repo.commit({ "model.bin": "large\n" });
  repo.git("push", "-q");
  const sent = fs.readdirSync(repo.path("../origin.git/lfs/objects"), { recursive: true });
  expect(sent.filter((path) => /[\da-f]{64}$/.test(path))).toHaveLength(1);
  expectGate(repo);
});

const OFFLINE = { YARN_ENABLE_NETWORK: "0", YARN_ENABLE_TELEMETRY: "0", npm_config_update_notifier: "false" };

for (const [tool, files, flags] of [
  ["yarn", { ".yarnrc.yml": "", "yarn.lock": "" }, []],
  ["pnpm", {}, ["--offline"]],
]) {
  testWith(tool)(`${tool} install sets a teammate's clone up`, () => {
    const shelf = new Repo();
    const packed = shelf.run("npm", ["pack", "--silent", "--offline", "--pack-destination", shelf.dir], {
      cwd: PROJECT,
    });
    const devDependencies = { plangate: `file:${shelf.path(succeeded(packed).stdout.trim())}` };
    const ignored = "node_modules\n.yarn\n.pnp.*\n";
    const repo = Repo.with({
      ...STORE,
      ...files,
      "package.json": manifest({ devDependencies }),
      ".gitignore": ignored,
    });
    const run = (clone, ...args) => succeeded(clone.run(tool, args, { env: OFFLINE }));
    run(repo, "install", ...flags);
    run(repo, "plangate", "init");
    repo.commit();
    const teammate = repo.clone("teammate");
    run(teammate, "install", ...flags);
    expectGate(teammate);
  });
}

test("a package that Yarn publishes gets no postinstall, and init names the step", () => {
  const repo = nodeProject({ "package.json": manifest({ private: false, packageManager: "yarn@4.9.0" }) });
  expect(init(repo)).toContain("runs yarn plangate install once");
  expect(repo.read("package.json")).not.toContain("postinstall");
});

test.each([
  { "package.json": manifest({ devDependencies: { "markdownlint-cli2": "0.20" } }) },
  { ".markdownlint.json": "{}\n" },
  { ".markdownlint-cli2.jsonc": '{\n  // Ours.\n  "ignores": ["vendor"]\n}\n' },
  { ".markdownlint-cli2.yaml": "config:\n  MD013: false\n" },
  { ".markdownlint-cli2.yaml": "ignores:\n# Ours.\n- vendor\nconfig:\n  MD013: false\n" },
])("markdownlint-cli2 --fix leaves the stores alone, and nothing else, with %j", (files) => {
  const repo = plainProject({ ...files, "notes.md": "# Notes\ntext\n" });
  const before = snapshot(repo);
  const changedByFix = () => {
    repo.run("node", [join(PROJECT, "node_modules/markdownlint-cli2/markdownlint-cli2-bin.mjs"), "--fix", "**/*.md"]);
    const changed = repo.git("diff", "--name-only", "--", "*.md").trim().split("\n");
    repo.git("checkout", "--", "*.md");
    return changed;
  };
  expect(changedByFix()).toEqual(expect.arrayContaining([PLAN, LOG]));
  init(repo);
  expect(changedByFix()).toEqual(["notes.md"]);
  expect(init(repo)).toMatch(/^Nothing to change/);
  init(repo, "--remove");
  expect(snapshot(repo)).toEqual(before);
});

test("init names the globs for a markdownlint configuration that it cannot edit", () => {
  const repo = plainProject({ ".markdownlint-cli2.mjs": "export default {};\n" });
  expect(init(repo)).toMatch(/"ignores" in \.markdownlint-cli2\.mjs[^]*\.nyiakeeper/);
});
