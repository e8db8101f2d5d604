import { expect, test } from "@jest/globals";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expectCannotJudge, onLinux, onPosix } from "../support/expect.js";
import { brief } from "../support/memory.js";
import { CLI, Repo } from "../support/repo.js";
import { log, LOG, plan, PLAN, REWRITTEN, STORE } from "../support/samples.js";

function staged(files = STORE) {
  const repo = Repo.with(files);
  repo.stage({ [LOG]: log(1, 2, 3) });
  return repo;
}
const shell = (repo, script) => repo.run("sh", ["-c", script], { env: { NODE: process.execPath, CLI } });

test.each([
  [["check", "--base", "nope"], /"nope" names no commit.*fetch/],
  [["check", "--base=--output=x"], /names no commit/],
  [["check", "--nope"], /Unknown option '--nope'.*plangate help/],
  [["check", "--format", "xml"], /text, json, github, sarif/],
  [["check", "--head", "main"], /--head goes with --base/],
  [["check", "--all", "a.md"], /Give one of/],
  [["check", "missing.md"], /missing\.md is not a file/],
  [["check", "--waive", "status"], /no rule "status"/],
  [["chek"], /Unknown command 'chek'. Did you mean check/],
  [["hook", "post-commit"], /Unknown command 'post-commit'/],
  [["audit", "nope..main"], /names no commits/],
  [["board", "x"], /Too many arguments/],
  [["decisions", "--since", "yesterday"], /YYYY-MM-DD/],
  [["decisions", "99"], /no plan "99"/],
  [["merge-driver", "a"], /Missing required argument 'OURS'/],
])("plangate %j cannot judge", (args, cause) => {
  expectCannotJudge(staged().cli(args), cause);
});

test.each([["check"], ["check --all"], ["check --base main"], ["fix"], ["audit"], ["board"]])(
  "%s outside a repository",
  (command) => {
    expectCannotJudge(new Repo().cli(command.split(" "), { cwd: ".." }), /not in a git repository/);
  },
);

test("git is missing", () => {
  expectCannotJudge(staged().cli(["check"], { env: { PATH: "" } }), /git was not found/);
});

onPosix(test).each([
  ["killed", "diff", "kill -9 $$", /git diff was killed/],
  ["killed", "cat-file", "kill -9 $$", /git cat-file was killed/],
  ["failing in silence", "diff", "exit 1", /git diff failed: exit code 1/],
  ["cut short", "cat-file", '"$REAL" "$@" | head -c 300; exit 0', /stopped before/],
])("git %s in %s", (_, command, script, cause) => {
  const repo = staged();
  const folder = join(repo.home, "bin");
  const REAL = shell(repo, "command -v git").stdout.trim();
  mkdirSync(folder);
  writeFileSync(join(folder, "git"), `#!/bin/sh\nif [ "$1" = ${command} ]; then ${script}; fi\nexec "$REAL" "$@"\n`, {
    mode: 0o755,
  });
  expectCannotJudge(repo.cli(["check"], { env: { PATH: `${folder}:${process.env.PATH}`, REAL } }), cause);
});

test.each([`HEAD:${LOG}`, `:${LOG}`, "HEAD:.plangate.yml", "HEAD^{tree}", "HEAD"])(
  "the object %s is missing",
  (name) => {
    const repo = staged({ ...STORE, ".plangate.yml": "ignore: []" });
    const id = repo.git("rev-parse", name).trim();
    rmSync(repo.path(`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`), { force: true });
    expectCannotJudge(repo.cli(["check"]), /lost the object|git diff failed/);
  },
);

onLinux(test)("the report meets a full disk, or a closed pipe", () => {
  const repo = Repo.with({ "skills/a.md": "Run nyia.\n".repeat(5000) });
  expectCannotJudge(shell(repo, '"$NODE" "$CLI" check --format json >/dev/full'), /cut short.*disk space/);
  const piped = shell(repo, '{ "$NODE" "$CLI" check --all --format json; echo $? >../code; } | head -c 1');
  expectCannotJudge({ ...piped, code: Number(repo.read("../code")) }, /closed the pipe/);
});

onLinux(test)("a file far past the limit is refused under a cap on memory", () => {
  const repo = Repo.with(STORE);
  expect(shell(repo, `yes | head -c 400000000 >${LOG} && git -c core.compression=1 add ${LOG}`).code).toBe(0);
  for (const flags of ["", "--all"]) {
    const run = shell(repo, `ulimit -d 300000 && "$NODE" "$CLI" check --format json ${flags}`);
    expect([run.code, brief(JSON.parse(run.stdout))]).toEqual([1, ["unreadable-file:1"]]);
  }
});

test("a code cache that is damaged, or cannot be kept, changes no verdict", () => {
  const repo = Repo.with(STORE);
  repo.stage({ [LOG]: REWRITTEN, [PLAN]: plan("Done") });
  const first = repo.cli(["check"]);
  const [cache] = repo.run(process.execPath, ["-p", 'fs.readdirSync("../.cache/plangate")[0]']).stdout.split("\n");
  expect(repo.cli(["check"])).toEqual(first);
  repo.write({ [`../.cache/plangate/${cache}`]: "damaged" });
  expect(repo.cli(["check"])).toEqual(first);
  expect(repo.cli(["check"], { env: { XDG_CACHE_HOME: repo.path(PLAN) } })).toEqual(first);
});
