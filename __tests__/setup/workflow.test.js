import { expect, test } from "@jest/globals";
import { readdirSync, statSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { check, getFileInfo } from "prettier";
import { parse } from "yaml";
import { expectCannotJudge } from "../support/expect.js";
import { adopt, init, plainProject, snapshot, succeeded, testWith } from "./support.js";

const WORKFLOW = ".github/workflows/plangate.yml";
const ACTION = ".github/actions/plangate";

function hosted(files = {}, url = "https://github.com/example/shop.git") {
  const repo = plainProject(files);
  repo.git("remote", "add", "origin", url);
  return repo;
}

const workflow = (repo) => parse(repo.read(WORKFLOW));
const actions = (repo) => workflow(repo).jobs.plangate.steps.map(({ uses }) => uses);

test.each([
  ["git@github.com:example/shop.git", true],
  ["ssh://git@github.example.com/example/shop", true],
  ["https://git.example.com/github/shop.git", false],
  ["../github/shop", false],
])("a remote at %s gets a workflow: %s", (url, isGitHub) => {
  expect(adopt(hosted({}, url)).has(".github")).toBe(isGitHub);
});

test("the workflow has the least permissions, and runs again when a label or the base changes", () => {
  const { permissions, on } = workflow(adopt(hosted()));
  expect(permissions).toEqual({ contents: "read", "pull-requests": "write" });
  expect(Object.keys(on)).toEqual(["pull_request", "merge_group", "push"]);
  expect(on.pull_request.types).toEqual(expect.arrayContaining(["edited", "synchronize", "labeled", "unlabeled"]));
});

test("the workflow cancels no run, and asks for a sparse checkout or a hosted runner only on GitHub's own", () => {
  const { concurrency, jobs } = workflow(adopt(hosted()));
  expect([concurrency, jobs.plangate.concurrency]).toEqual([undefined, undefined]);
  // These expressions mean the same in JavaScript.
  const evaluate = (expression, server_url, environment) =>
    runInNewContext(expression.slice("${{".length, -"}}".length), {
      github: { server_url },
      runner: { environment },
      endsWith: (text, end) => text.endsWith(end),
    });
  const servers = ["https://github.com", "https://example.ghe.com", "https://github.example.com"];
  expect(servers.map((server) => evaluate(jobs.plangate["runs-on"], server))).toEqual([
    "ubuntu-latest",
    "ubuntu-latest",
    "self-hosted",
  ]);
  const sparse = jobs.plangate.steps[0].with["sparse-checkout"];
  expect(["github-hosted", "self-hosted"].map((runner) => evaluate(sparse, "", runner))).toEqual([ACTION, ""]);
});

test("pushes are judged on the configured trunks and the remote's default branch", () => {
  const repo = hosted({ ".plangate.yml": "trunks: [develop, stable]\n" });
  for (const branch of ["stable", "trunk", "topic"]) repo.git("update-ref", `refs/remotes/origin/${branch}`, "HEAD");
  repo.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/trunk");
  expect(workflow(adopt(repo)).on.push.branches.sort()).toEqual(["develop", "stable", "trunk"]);
});

test.each([
  ['[main, "stable/**"]', ["main", "stable/**"]],
  ['["{stable,next}/*"]', ["stable/1"]],
])("trunks: %s reach the workflow in a form that GitHub reads", (trunks, branches) => {
  const repo = hosted({ ".plangate.yml": `trunks: ${trunks}\n` });
  repo.git("update-ref", "refs/remotes/origin/stable/1", "HEAD");
  expect(workflow(adopt(repo)).on.push.branches).toEqual(branches);
});

test("an action of the team's own under that name is neither overwritten nor removed", () => {
  const repo = hosted({ [`${ACTION}/action.yml`]: "name: plangate\nruns:\n  using: composite\n" });
  const before = snapshot(repo);
  expectCannotJudge(repo.cli(["init"]), /did not write/);
  init(adopt(repo, "--action", "example/plangate@v1"), "--remove");
  expect(snapshot(repo)).toEqual(before);
});

test("--remove keeps the team's files beside the copy", () => {
  const repo = adopt(hosted({ [`${ACTION}/NOTES.md`]: "Ours.\n" }));
  init(repo, "--remove");
  expect(readdirSync(repo.path(ACTION))).toEqual(["NOTES.md"]);
});

test("the copied Action is committed where dist is ignored, and Prettier has nothing to change", async () => {
  const repo = adopt(hosted({ ".gitignore": "dist\n", ".prettierrc": "{}\n" }));
  const main = `${ACTION}/${parse(repo.read(`${ACTION}/action.yml`)).runs.main}`;
  expect(repo.git("ls-files", main)).toBe(`${main}\n`);
  expect((await getFileInfo(repo.path(main), { ignorePath: repo.path(".prettierignore") })).ignored).toBe(true);
  expect(await check(repo.read(WORKFLOW), { parser: "yaml" })).toBe(true);
  expect(init(repo)).toMatch(/^Nothing to change/);
});

test("no file of the copy is too large for check-added-large-files", () => {
  const repo = adopt(hosted());
  const paths = repo.git("ls-files", ACTION).trim().split("\n");
  expect(paths).toContain(`${ACTION}/dist/vendor-undici.cjs`);
  expect(paths.filter((path) => statSync(repo.path(path)).size >= 500_000)).toEqual([]);
});

test.each([
  ["one bundle, as 1.0.0 has", []],
  ["a library that is no longer used", ["vendor-gone.cjs"]],
])("a copy with %s is replaced or removed whole", (_, libraries) => {
  const files = ["action.cjs", "licenses.txt", ...libraries].map((name) => [`${ACTION}/dist/${name}`, "old\n"]);
  const old = {
    ...Object.fromEntries(files),
    [`${ACTION}/action.yml`]: "name: plangate\nruns:\n  using: node24\n  main: dist/action.cjs\n",
  };
  const [fresh, upgraded, removed] = [adopt(hosted()), adopt(hosted(old)), hosted(old)];
  expect(upgraded.git("ls-files", "--stage", ACTION)).toBe(fresh.git("ls-files", "--stage", ACTION));
  init(removed, "--remove");
  expect(removed.has(ACTION)).toBe(false);
});

test("--action replaces the copy, and a later init keeps it", () => {
  const repo = adopt(hosted());
  init(repo, "--action", "example/plangate@v1");
  init(repo);
  expect([actions(repo), repo.has(ACTION)]).toEqual([["example/plangate@v1"], false]);
});

test("--remove takes out the workflow and the copy", () => {
  const repo = hosted();
  const before = snapshot(repo);
  init(adopt(repo), "--remove");
  expect(snapshot(repo)).toEqual(before);
});

test("a workflow that the user edited outlives init and --remove, with the Action it needs", () => {
  const repo = adopt(hosted());
  const edited = repo.read(WORKFLOW).replace("ubuntu-latest", "self-hosted");
  repo.write({ [WORKFLOW]: edited });
  expect(init(repo, "--action", "example/plangate@v1")).toContain("has your edits");
  expect(init(repo, "--remove")).toContain("has your edits");
  expect([repo.read(WORKFLOW), repo.has(`${ACTION}/action.yml`)]).toEqual([edited, true]);
});

testWith("actionlint").each([[[]], [["--action", "example/plangate@v1"]]])(
  "actionlint passes after init %j",
  (flags) => {
    succeeded(adopt(hosted(), ...flags).run("actionlint", [WORKFLOW]));
  },
);
