import { expect, test } from "@jest/globals";
import { join } from "node:path";
import { Git } from "../../src/git/git.ts";
import { expectBlocked, expectCannotJudge, onPosix } from "../support/expect.js";
import { PROJECT, Repo } from "../support/repo.js";
import { LOG, REWRITTEN, STORE } from "../support/samples.js";

const GERMAN = { LC_ALL: "C.UTF-8", LANGUAGE: "de" };

test("a replaced blob hides no rewrite", () => {
  const repo = Repo.with(STORE);
  repo.stage({ [LOG]: REWRITTEN });
  repo.git("replace", ...repo.git("rev-parse", `HEAD:${LOG}`, `:${LOG}`).trim().split("\n"));
  expectBlocked(repo.cli(["check"]));
});

onPosix(test)("a replaced HEAD hides no rewrite from the hook's script", () => {
  const repo = Repo.with(STORE);
  const rewritten = repo.commit({ [LOG]: REWRITTEN });
  repo.git("reset", "-q", "--soft", "HEAD~");
  repo.git("replace", "HEAD", rewritten);
  expectBlocked(repo.run("sh", [join(PROJECT, "hooks/pre-commit")]));
});

test("git's messages are understood whatever the user's language", () => {
  const repo = Repo.with(STORE);
  expectCannotJudge(repo.cli(["check"], { cwd: "..", env: GERMAN }), /not in a git repository/);
  expectCannotJudge(repo.cli(["audit", "nope..main"], { env: GERMAN }), /names no commits/);
});

onPosix(test)("the hooks of a commit that plangate makes get the user's own environment", async () => {
  const repo = Repo.with(STORE);
  repo.hook("pre-commit", 'echo "$LC_ALL,$GIT_NO_REPLACE_OBJECTS" >../seen && git status --porc');
  await new Git(repo.dir, { env: { ...repo.env, ...GERMAN } }).text(["commit", "--allow-empty", "-m", "x"]);
  expect(repo.read("../seen")).toBe("C.UTF-8,\n");
});

test("the user's settings in the environment reach git, and draw no warning", () => {
  const repo = Repo.with(STORE);
  const settings = ["core.hooksPath", "credential.helper", "url.https://example.com/.insteadOf", "made.up", "alias.x"];
  const env = {
    GIT_CONFIG_PARAMETERS: "'core.editor=vi'",
    GIT_CONFIG_COUNT: String(settings.length),
    GIT_SSH_COMMAND: "ssh",
    GIT_LITERAL_PATHSPECS: "1",
    PAGER: "less",
  };
  for (const [index, key] of settings.entries())
    Object.assign(env, { [`GIT_CONFIG_KEY_${index}`]: key, [`GIT_CONFIG_VALUE_${index}`]: "x" });
  repo.stage({ [LOG]: REWRITTEN });
  expect(repo.cli(["check"], { env })).toMatchObject({ code: 1, stderr: "" });
});
