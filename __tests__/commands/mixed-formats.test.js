// Ordinary logs and ADRs, in the code that they share with the plans' formats.
import { expect, test } from "@jest/globals";
import { bullet, PATH, section, TOP } from "../support/records.js";
import { Repo } from "../support/repo.js";

const adr = (title, fields = "") => `# ${title}\n\nStatus: Accepted\n${fields}\n## Decision\n\nWe use ${title}.\n`;
const signed = (title, fields = "") => `## ${title}\n\nDecided by: Ada\n${fields}\nWe do it so.\n\n`;
const digest = (repo) => repo.cli(["check", "--format", "markdown"]).stdout;

function staged(before, after) {
  const repo = Repo.with(before);
  repo.stage(after);
  return repo;
}

test("a log in UTF-16 is no binary asset, whatever it is called", () => {
  const utf16 = Buffer.from(`\ufeff${TOP}${section(1)}`, "utf16le");
  const repo = staged({ ".plangate.yml": "paths: { logs: [CHOICES.txt] }\n" }, { "CHOICES.txt": utf16 });
  expect(repo.check().findings).toMatchObject([{ rule: "unreadable-file", severity: "error" }]);
});

test("an ADR supersedes the one in its own folder", () => {
  const repo = Repo.with({
    "api/adr/0001-redis.md": adr("Redis"),
    "api/adr/0002-valkey.md": adr("Valkey", "Supersedes: ADR-1\n"),
    "web/adr/0001-react.md": adr("React"),
  });
  const { decisions } = JSON.parse(repo.cli(["decisions", "--format", "json"]).stdout);
  expect(decisions.map(({ supersededBy }) => supersededBy)).toEqual([["ADR-2"], [], []]);
});

test("the digest has a new ADR among the new decisions, and not one that changed", () => {
  const repo = staged(
    { "adr/0001-redis.md": adr("Redis") },
    { "adr/0001-redis.md": adr("Redis").replace("Accepted", "Superseded"), "adr/0002-valkey.md": adr("Valkey") },
  );
  expect(digest(repo)).toMatch(/### New decisions\n\n- `ADR-2`[^]*`We use Valkey.`\n.*Status: `Accepted`\n$/);
});

test("decision-overruled names an entry that has no id by its title", () => {
  const log = TOP + signed("D-1 Redis") + signed("Valkey", "Supersedes: D-1\n");
  const repo = staged({ [PATH]: log }, { [PATH]: log + signed("D-2 Memcached", "Supersedes: D-1\n") });
  expect(repo.check().findings).toMatchObject([
    { message: 'D-2 supersedes D-1, which "Valkey" has already replaced. Both now stand.' },
  ]);
});

test("decision-overruled does not take a log's own D-001 for another log's", () => {
  const other = TOP + signed("D-001 React") + signed("D-002 Vue", "Supersedes: D-001\n");
  const repo = staged(
    { [PATH]: TOP + section(1), [`web/${PATH}`]: other },
    { [PATH]: TOP + section(1) + signed("D-003 Valkey", "Supersedes: D-001\n") },
  );
  expect(repo.check().findings).toEqual([]);
});

test("a new Status in a row is no new decision", () => {
  const log = `${TOP}| Date | Choice | Status |\n|-|-|-|\n| 2026-03-01 | Redis | active |\n`;
  const repo = staged(
    { [PATH]: log },
    { [PATH]: `${log.replace("active", "superseded")}| 2026-03-01 | Valkey | active |\n` },
  );
  expect(digest(repo)).toMatch(/### New decisions\n\n.*\n.*Valkey.*\n.*active.*\n$/);
});

test.each([
  ["a note", TOP + bullet(1), TOP + bullet(1, "Take road 1 there. It is short.")],
  ["a new number", TOP + section(1), TOP + section(1).replace("D-001", "D-007")],
])("a shared entry is not called unpushed after %s", (_, shared, annotated) => {
  const repo = Repo.with({ [PATH]: shared });
  repo.git("checkout", "-qb", "topic");
  const log = annotated + (shared.includes("## ") ? section(2) : bullet(2));
  repo.commit({ [PATH]: log });
  const hints = ["road 1", "road 2"].map((words) => {
    repo.stage({ [PATH]: log.replace(words, "the lane") });
    const { code, stderr } = repo.cli(["hook", "pre-commit"]);
    return [code, stderr.includes("No remote has what this changes")];
  });
  expect(hints).toEqual([
    [1, false],
    [1, true],
  ]);
});

test("fix declares a log again below its front matter", () => {
  const log = `---\ntitle: Decisions\n---\n\n${TOP}${section(1)}`;
  const repo = staged({ [PATH]: log }, { [PATH]: log.replace("This log is append-only.\n\n", "") });
  expect([repo.cli(["fix"]).code, repo.read(PATH)]).toEqual([0, log]);
});
