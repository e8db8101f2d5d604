// hooks/pre-commit has git read the usual commit's files while Node.js starts.
import { expect } from "@jest/globals";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { posixTest, script } from "../setup/support.js";
import { expectBlocked, expectPassed } from "../support/expect.js";
import { PROJECT, Repo } from "../support/repo.js";
import { entry, log, LOG, plan, PLAN, REWRITTEN, STORE } from "../support/samples.js";

/** Runs the hook with a git that counts its reads, and pipes the first one through `filter`. */
function runHook(repo, filter = "cat") {
  const [git, reads] = [repo.run("sh", ["-c", "command -v git"]).stdout.trim(), join(repo.home, "reads")];
  script(
    join(repo.home, "bin/git"),
    `case "$*" in *cat-file*)
      echo >>'${reads}'
      [ "$(wc -l <'${reads}')" -gt 1 ] || { '${git}' "$@" | ${filter}; exit; }
    esac
    exec '${git}' "$@"`,
  );
  const run = repo.run("sh", [join(PROJECT, "hooks/pre-commit")], {
    env: { PATH: join(repo.home, "bin") + delimiter + repo.env.PATH },
  });
  return { ...run, reads: existsSync(reads) ? readFileSync(reads).length : 0 };
}

posixTest("the CLI starts no git of its own for the usual commit", () => {
  const repo = Repo.with(STORE);
  repo.stage({ [LOG]: log(1, 2, 3), [PLAN]: plan("Review"), "plans/001-new/plan.md": plan("Draft"), "a.js": "\n" });
  expect(runHook(repo)).toMatchObject({ code: 0, text: "", reads: 1 });
});

posixTest.each(["true", "head -c 700"])("what git printed through `%s` is read again, not taken for all", (filter) => {
  const repo = Repo.with(STORE);
  repo.stage({ [LOG]: REWRITTEN });
  expectBlocked(runHook(repo, filter));
});

posixTest("a file that is larger than the head start is judged whole", () => {
  const repo = Repo.with({ [LOG]: log(entry(1, "long ".repeat(600_000)), 2) });
  repo.stage({ [LOG]: log(repo.read(LOG), 3) });
  expectPassed(runHook(repo));
  repo.stage({ [LOG]: repo.read(LOG).replace("Answer 2", "Else") });
  expectBlocked(runHook(repo));
});
