import { expect, test } from "@jest/globals";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { format } from "prettier";
import { expectCannotJudge, expectPassed, onLinux, onPosix } from "../support/expect.js";
import { fixedText } from "../support/memory.js";
import { PROJECT, Repo } from "../support/repo.js";
import { crlf, entry, FOLDER, log, LOG, pilot, plan, PLAN, REWRITTEN, STORE } from "../support/samples.js";

test("--by says who decided the new wording", () => {
  const repo = Repo.with(STORE);
  repo.stage({ [LOG]: REWRITTEN });
  expect(repo.cli(["check"]).stdout).toContain("--by NAME");
  for (const name of ["", "<name>", "a\n## b"]) expectCannotJudge(repo.cli(["fix", "--by", name]), /--by takes/);
  expectPassed(repo.cli(["fix", "--by", "Zoë (ops)"]));
  expect(repo.read(LOG).match(/(?<=decided-by: ).*/g)).toEqual(["user", "user", "Zoë (ops)"]);
});

test("a name that the rewrite put in is reported, and not believed", () => {
  const repo = Repo.with({ [LOG]: entry(1).replace("user", "llm") });
  repo.stage({ [LOG]: entry(1, "Else") });
  expect(repo.cli(["fix"]).stdout).toMatch(/the rewrite, which had ".*decided-by: user"/);
  expect(repo.read(LOG).match(/(?<=decided-by: ).*/g)).toEqual(["llm", "unknown"]);
});

const UNTIDY = log(
  ...[
    "See https://example.com/a_b?c=1 or write to ops@example.com",
    "*One* of __two__, and 2*3 for user_id in _private",
    "Keep ** this ** and ` that ` and [ a link ](https://example.com), not (reversed)[https://example.com]",
    `Tabs\tand  spaces, $5 <b> #1 ~ [x] ${"and a long line ".repeat(9)}to end`,
    "A list\n* one\n    + two\n\n1) a\n3) b\n\n***\n\n###Notes:\n|a|b|\n|-|:-:|\n|1|2|\n\n~~~\ncode\n~~~",
  ].map((decision, n) => entry(n + 1, decision)),
);

function markdownlint(text) {
  const repo = new Repo();
  repo.write({ "a.md": text });
  repo.run(process.execPath, [
    join(PROJECT, "node_modules/markdownlint-cli2/markdownlint-cli2-bin.mjs"),
    "--fix",
    "a.md",
  ]);
  return repo.read("a.md");
}

test.each([
  ["Prettier", (text) => format(text, { parser: "markdown" })],
  ["Prettier, wrapping", (text) => format(text, { parser: "markdown", proseWrap: "always" })],
  ["markdownlint", markdownlint],
])("what %s changed is restored, and makes no entry", async (_, formatter) => {
  const formatted = await formatter(UNTIDY);
  const withoutBlanks = (text) => text.replace(/\n+/g, "\n");
  expect(withoutBlanks(formatted)).not.toBe(withoutBlanks(UNTIDY));
  expect(withoutBlanks(await fixedText({ [LOG]: UNTIDY }, { [LOG]: formatted }))).toBe(withoutBlanks(UNTIDY));
});

test("a deleted log comes back as it was saved, but for its secrets", () => {
  const saved = (secret) => `\ufeff${crlf(log(1, entry(2, `TOKEN=${secret}`)))}`;
  const repo = Repo.with({ [LOG]: saved("abc123") });
  repo.git("rm", "-q", LOG);
  expectPassed(repo.cli(["fix"]));
  expect([repo.git("show", `:${LOG}`), repo.read(LOG)]).toEqual([saved("[REDACTED]"), saved("[REDACTED]")]);
});

onPosix(test)("a deleted log does not come back through a link", () => {
  const repo = Repo.with(STORE);
  repo.git("rm", "-qr", FOLDER);
  repo.write({ "../elsewhere/a": "", [`${FOLDER}.txt`]: "" });
  symlinkSync(repo.path("../elsewhere"), repo.path(FOLDER));
  repo.stage();
  const tree = repo.git("write-tree");
  expect([repo.cli(["fix"]).code, repo.has("../elsewhere/decisions.md"), repo.git("write-tree")]).toEqual([
    1,
    false,
    tree,
  ]);
});

/** Stages `text` at a path that the file system need not be able to hold. */
function stageAt(repo, path, text) {
  const id = repo.tryGit(["hash-object", "-w", "--stdin"], { input: text }).stdout.trim();
  const input = Buffer.concat([Buffer.from(`100644 ${id}\t`), Buffer.from(path), Buffer.from("\0")]);
  expectPassed(repo.tryGit(["update-index", "-z", "--index-info"], { input }));
}

test("a path that is not UTF-8 is left alone, and no fix is promised", () => {
  const repo = new Repo();
  stageAt(repo, Buffer.from("plans/001-café/plan.md", "latin1"), plan("done"));
  const tree = repo.git("write-tree");
  expect([repo.check().findings[0].fixable, repo.cli(["fix"]).code, repo.git("write-tree")]).toEqual([false, 1, tree]);
});

onLinux(test)("a very long name is fixed, and a path too long for the disk is fixed in the index", () => {
  const repo = new Repo();
  const longName = `docs/plans/2026-05-04-${"a".repeat(241)}.md`;
  const longPath = `plans/${`${"b".repeat(200)}/`.repeat(21)}001-a/plan.md`;
  repo.stage({ [longName]: crlf(pilot()), [PLAN]: plan("done") });
  stageAt(repo, longPath, plan("done"));
  expectPassed(repo.cli(["fix"]));
  expect([repo.read(longName), repo.read(PLAN), repo.check().summary.errors]).toEqual([pilot(), plan("Done"), 0]);
});
