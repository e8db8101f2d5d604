import { expect, test } from "@jest/globals";
import { expectCannotJudge } from "../support/expect.js";
import { brief } from "../support/memory.js";
import { CLI, Repo } from "../support/repo.js";
import { mergeLogs } from "../support/memory.js";
import { crlf, entry, log, LOG } from "../support/samples.js";

const marked = (ours, theirs) => `<<<<<<< ours\n${ours}=======\n${theirs}>>>>>>> theirs\n`;
const ELSE = entry(1, "Else");
const [LEAKED, SAFE] = ["abc123", "[REDACTED]"].map((value) => entry(1, `TOKEN=${value}`));

test.each([
  ["two appends", log(1), log(1, 2), log(1, 3, 4), log(1, 2, 3, 4)],
  ["the same append", log(1), log(1, 2), log(1, 2, 3), log(1, 2, 3)],
  ["theirs above one of the base", log(1, 3), log(1, 3, 4), log(1, 2, 6, 3, 5), log(1, 2, 6, 3, 4, 5)],
  ["theirs above one that a squash gave both", log(1), log(1, 2, 4), log(1, 3, 2), log(1, 3, 2, 4)],
  ["two new logs, one with a title", "", log(1), `# Log\n\n${log(2)}`, `# Log\n\n${log(1, 2)}`],
  ["into an empty log", "", "", log(1, 2), log(1, 2)],
  ["our line endings", log(1), crlf(log(1, 2).trimEnd()), log(1, 3), crlf(log(1, 2, 3).trimEnd())],
  [
    "two decisions in the same words",
    log(1),
    log(1, 2),
    log(1, entry(2).replace("-2 ", "-9 ")),
    log(1, 2, entry(2).replace("-2 ", "-9 ")),
  ],
  ["their redaction", LEAKED, log(LEAKED, 2), SAFE, log(SAFE, 2)],
  ["our redaction", LEAKED, SAFE, log(LEAKED, 2), log(SAFE, 2)],
  ["the same rewrite on both sides", log(1), log(ELSE, 2), ELSE, log(ELSE, 2)],
  ["their rewrite", log(1), log(1, 2), log(ELSE, 3), log(marked(entry(1), ELSE), 2, 3)],
  ["our rewrite", log(1), ELSE, log(1, 3), log(marked(ELSE, entry(1)), 3)],
  ["their removal", log(1, 2), log(1, 2, 3), log(2), log(marked(entry(1), ""), 2, 3)],
  ["our removal", log(1, 2), log(2), log(1, 2, 3), log(2, marked("", entry(1)), 3)],
  ["one id with two texts", log(2), log(2, 1), log(2, ELSE), log(2, marked(entry(1), ELSE))],
  ["their reordering", log(1, 2), log(1, 2, 3), log(2, 1, 4), log(2, 1, 3, 4)],
  ["our reordering", log(1, 2), log(2, 1, 3), log(1, 4, 2), log(2, 1, 3, 4)],
  ["the same entries in two orders", log(1), log(1, 2, 5, 3), log(1, 3, 4, 2), log(1, 2, 5, 3, 4)],
])("%s", (_, base, ours, theirs, text) => {
  expect(mergeLogs(base, ours, theirs, false)).toEqual({ text, conflicts: Number(text.includes("<<<")) });
});

function diverged(ours, ...theirs) {
  const repo = Repo.with({ [LOG]: log(1, 2), ".gitattributes": "decisions.md merge=plangate\n" });
  repo.git("config", "merge.plangate.driver", `node '${CLI}' merge-driver %O %A %B`);
  repo.git("checkout", "-qb", "topic");
  for (const text of theirs) repo.commit({ [LOG]: text });
  repo.git("checkout", "-q", "main");
  repo.commit({ [LOG]: ours });
  return repo;
}

test.each([
  ["merge topic", log(1, 2, 3, 4, 5), "main~"],
  ["cherry-pick topic", log(1, 2, 3, 5), "main~"],
  ["rebase main topic", log(1, 2, 3, 4, 5), "main"],
])("git %s", (command, text, base) => {
  const repo = diverged(log(1, 2, 3), log(1, 2, 4), log(1, 2, 4, 5));
  repo.git(...command.split(" "));
  expect([repo.read(LOG), brief(repo.check(["--base", base]))]).toEqual([text, []]);
});

test("a replay only appends", () => {
  expect(mergeLogs(log(1), log(1, 2), log(1, 3, 2), true).text).toBe(log(1, 2, 3));
  expect(mergeLogs(log(1, 2), log(1, 2, 3), log(2, 1, 4), true).text).toBe(log(1, 2, 3, 4));
});

test("a branch can merge a trunk that took another branch's merge", () => {
  const repo = diverged(log(1, 2, 3), log(1, 2, 4));
  repo.git("checkout", "-qb", "later");
  repo.commit({ [LOG]: log(1, 2, 3, 5) });
  for (const command of ["switch topic", "merge main", "switch main", "merge topic", "switch later", "merge main"])
    repo.git(...command.split(" "));
  expect([repo.read(LOG), brief(repo.check(["--base", "main"]))]).toEqual([log(1, 2, 4, 3, 5), []]);
  expect(repo.cli(["audit"]).code).toBe(0);
});

test("in a true merge, an entry that we removed is a conflict", () => {
  const repo = diverged(log(1), log(1, 2, 3));
  expect([repo.tryGit(["merge", "topic"]).code, repo.read(LOG)]).toEqual([1, log(1, marked("", entry(2)), 3)]);
});

test("a log that is not UTF-8 is left as it was", () => {
  const repo = new Repo();
  repo.write({ base: "", ours: log(1), theirs: Buffer.from(log(2), "latin1") });
  expectCannotJudge(repo.cli(["merge-driver", "base", "ours", "theirs"]), /not UTF-8/);
  expect(repo.read("ours")).toBe(log(1));
});
