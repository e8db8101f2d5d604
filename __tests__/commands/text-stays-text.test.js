import { expect, test } from "@jest/globals";
import { onPosix } from "../support/expect.js";
import { Repo } from "../support/repo.js";
import { log, plan, REWRITTEN } from "../support/samples.js";

const ODD = "\x1b[31m\x7f\u009b\u202e##[error]x";
const FOLDER = `.nyiakeeper/shared/plans/::error::${ODD}`;
const LOG = `plans/7-${ODD}/decisions.md`;

function oddRepository() {
  const repo = Repo.with({
    [LOG]: log(1, 2),
    [LOG.replace("decisions", "plan")]: plan(),
    [`${FOLDER}/plan.md`]: plan(),
    [`${FOLDER}/decisions.md`]: log(5),
  });
  repo.env.GIT_AUTHOR_NAME = `A${ODD}`;
  repo.commit({ [LOG]: REWRITTEN });
  repo.stage({ [LOG]: log(2) });
  return repo;
}

onPosix(test)("no output holds a control character or a runner's command from a path or an author's name", () => {
  const repo = oddRepository();
  const commands = ["check", "audit", "board", "decisions"].flatMap((name) => [[name], [name, "--format", "json"]]);
  commands.push(["check", "--format", "github"], ["check", `${ODD}.md`], [`--${ODD}`], ["fix", "--dry-run"], ["fix"]);
  for (const args of commands) {
    const { text } = repo.cli(args);
    expect([args, text]).toEqual([args, expect.stringContaining("\\u001b")]);
    expect([args, text.match(/(?!\n)\p{Cc}|\u202e|##\[|^\s*::error::/gmu)]).toEqual([args, null]);
  }
});

onPosix(test)("JSON still parses to the very path and name", () => {
  const { findings } = JSON.parse(oddRepository().cli(["audit", "--format", "json"]).stdout);
  expect(findings).toMatchObject([{ path: LOG, author: `A${ODD}` }]);
});
