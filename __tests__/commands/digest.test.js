import { expect, test } from "@jest/globals";
import MarkdownIt from "markdown-it";
import { Repo } from "../support/repo.js";
import { entry, id, log, LOG, pilot, PILOT, PLAN, skill, SKILL } from "../support/samples.js";

const plan = (status, ...steps) =>
  `# Plan: Search\nStatus: ${status}\n\n## Implementation Steps\n${steps.map((step) => `- [ ] ${step}\n`).join("")}`;
const digest = (repo, ...flags) => repo.cli(["check", "--format", "markdown", ...flags]);

function branch(base, ...commits) {
  const repo = Repo.with(base);
  repo.git("checkout", "-qb", "topic");
  for (const files of commits) repo.commit(files);
  return repo;
}

test("leads with what needs a person's eye", () => {
  const overruling = `${entry(2, "Nobody reads the figures").replace("user", "llm")}Supersedes: ${id(1)}\n`;
  const repo = branch(
    { [PLAN]: plan("Active", "Index", "Measure"), [LOG]: log(1), [PILOT]: pilot() },
    { [PLAN]: plan("Active", "Index"), [PILOT]: pilot().replace("It runs", "It builds") },
    { [PLAN]: plan("Review", "Index"), [LOG]: log(1, overruling), [SKILL]: skill("Run `nyia todo`.") },
  );
  const { code, stdout } = digest(repo, "--base", "main", "--waive", "host-boundary");
  const [verdict, ...sections] = stdout.split("\n### ");
  expect([code, verdict]).toEqual([0, "## plangate passed\n\n3 warnings.\n"]);
  expect(sections).toEqual(
    [
      /^Scope removed[^]*`plan-scope`[^]*- - \[ \] It runs\.\n\+ - \[ \] It builds\.[^]*Recorded[^]*Measure[^]*Nobody reads/,
      /^Decisions overruled[^]*`Answer 1`/,
      /^Waivers[^]*host-boundary/,
      /^Findings\n\n\*\*Waived\*\* `host-boundary`(?![^]*Warning)/,
      /^Status changes[^]*`Active` → `Review`/,
      /^New decisions[^]*decided by `llm`/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test("users' text stays text, and no secret is repeated", () => {
  const words = "a ``` <img src=x> @all [a](http://b) API_KEY=hunter2hunter2";
  const deviation = `\n## Deviations\n\n- Task 1 (tactical): ${words} → b\n`;
  const repo = branch({ [PILOT]: pilot().replace("It runs.", words) }, { [PILOT]: pilot() + deviation });
  const html = new MarkdownIt({ html: true, linkify: true }).render(digest(repo, "--base", "main").stdout);
  expect(html.match(/@all/g)).toHaveLength(2);
  expect(html).not.toContain("hunter2");
  expect(html.replace(/<code[^]*?<\/code>/g, "")).not.toMatch(/<img|<a |@all/);
});

test("fails as check does, names the fix, and has no news for files as they stand", () => {
  const { code, stdout } = digest(Repo.with({ [PLAN]: plan("done"), [LOG]: log(1) }), "--all");
  expect([code, stdout.match(/^#+ .*/gm)]).toEqual([1, ["## plangate failed", "### Findings"]]);
  expect(stdout).toContain("git plangate fix --all");
});
