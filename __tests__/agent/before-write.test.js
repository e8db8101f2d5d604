import { describe, expect, test } from "@jest/globals";
import { symlinkSync } from "node:fs";
import { onPosix } from "../support/expect.js";
import { Repo } from "../support/repo.js";
import { entry, log, LOG, pilot, PILOT, plan, PLAN, REWRITTEN, SKILL } from "../support/samples.js";
import { PRIVATE, project, REWRITE, send, TODO } from "./support.js";

const INEXACT = ["quote it exactly"];

function tool(repo, tool_name, tool_input, hook_event_name = "PreToolUse") {
  const { told, rules, message } = send(repo, { hook_event_name, tool_name, tool_input });
  expect(message).toBeUndefined();
  return told.includes(INEXACT[0]) ? INEXACT : rules;
}
const write = (repo, path, content) => tool(repo, "Write", { file_path: repo.path(path), content });

describe("before a write", () => {
  const repo = project();
  test.each([
    ["a rewrite", LOG, REWRITTEN, REWRITE],
    ["a rewrite in the private store", PRIVATE, REWRITTEN, REWRITE],
    ["a malformed entry", PRIVATE, log(1, 2, "## Oops\n"), ["decision-format"]],
    ["a secret", LOG, log(1, 2, entry(3, "TOKEN=abc123")), ["decision-secret"]],
    ["an invented Status", PLAN, plan("Finished"), ["status-line"]],
    ["an invented Pilot Status", PILOT, pilot().replace("PENDING", "DONE"), ["pilot-header"]],
    ["a call to the host", SKILL, "Run nyia todo.\n", ["host-boundary"]],
    ["the inventory", TODO, "# GENERATED\n## Plans\n## Tasks\nMine.\n", ["todo-generated"]],
    ["an append", PRIVATE, log(1, 2, 3), []],
    ["a Status with prose", PLAN, plan("Done", "Else."), []],
    ["half a plan", "plans/001-new/plan.md", "# Plan: New\n", []],
    ["half a Pilot plan", PILOT, pilot().replace(/Approved.*|### Task 2[^]*/g, ""), []],
    ["any other file", "src/a.ts", "run nyia", []],
  ])("%s", (_, path, content, rules) => {
    expect(write(repo, path, content)).toEqual(rules);
  });

  test.each([
    ["Edit", { old_string: "Answer 1\n\n##", new_string: "$& x\n\n##" }, REWRITE],
    ["Edit", { old_string: "not there", new_string: "x" }, INEXACT],
    ["replace", { old_string: "  Decision: Answer 1", new_string: "Decision: Else" }, INEXACT],
    ["Edit", { file_path: "plans/001-none/decisions.md", old_string: "not there", new_string: "x" }, []],
    ["Edit", { file_path: ".gitignore", old_string: "not there", new_string: "x" }, []],
    ["replace", { file_path: "007-search/decisions.md", old_string: "Answer 1", new_string: "x" }, REWRITE],
    ["replace", { file_path: "001-mine/decisions.md", old_string: "Answer 1", new_string: "x" }, REWRITE],
    ["replace", { file_path: "none/decisions.md", old_string: "Answer 1", new_string: "x" }, []],
    ["Edit", { old_string: "Answer 2\n", new_string: `Answer 2\n\n${entry(3)}` }, []],
    ["Edit", { old_string: "left", new_string: "up", replace_all: true }, [...REWRITE, ...REWRITE]],
    [
      "MultiEdit",
      {
        edits: [
          { old_string: "Answer 1", new_string: "X" },
          { old_string: "X", new_string: "Answer 1" },
        ],
      },
      [],
    ],
    ["replace", { old_string: "left", new_string: "up", allow_multiple: true }, [...REWRITE, ...REWRITE]],
    ["write_file", { content: "" }, REWRITE],
    ["Read", {}, []],
  ])("%s %j, on a log with CRLF", (name, input, rules) => {
    expect(
      tool(repo, name, { file_path: PRIVATE, ...input }, /^[a-z]/.test(name) ? "BeforeTool" : "PreToolUse"),
    ).toEqual(rules);
  });

  const added = (text) => text.replace(/^(?=.)|^(?=\n)/gm, "+");
  test.each([
    ["a rewrite", `*** Update File: ${LOG}\n@@ Topic: Subject 2\n-Options: left | right\n+Options: none\n`, REWRITE],
    ["a rewrite, matched loosely", `*** Update File: ${LOG}\n@@\n-  Decision: Answer 1\n+Decision: Else\n`, REWRITE],
    ["an append", `*** Update File: ${LOG}\n@@\n Decision: Answer 2\n+\n${added(entry(3))}*** End of File\n`, []],
    ["a deletion among other files", `*** Add File: src/a.ts\n+x\n*** Delete File: ${LOG}\n`, ["decisions-deleted"]],
    ["a new skill", `*** Add File: ${SKILL}\n+Run nyia.\n`, ["host-boundary"]],
    ["a move", `*** Update File: ${LOG}\n*** Move to: plans/009-b/decisions.md\n@@\n Decision: Answer 2\n`, []],
    [
      "a move with a rewrite",
      `*** Update File: ${LOG}\n*** Move to: plans/009-b/decisions.md\n@@\n-Decision: Answer 2\n+Decision: Else\n`,
      REWRITE,
    ],
    ["a patch that will not apply", `*** Update File: ${LOG}\n@@\n-not there\n`, INEXACT],
  ])("apply_patch: %s", (_, body, rules) => {
    expect(tool(repo, "apply_patch", { command: `*** Begin Patch\n${body}*** End Patch\n` })).toEqual(rules);
  });
});

test("what is already wrong on disk does not stand in the way, and an uncommitted entry is free", () => {
  const repo = project();
  repo.write({ [LOG]: log(entry(1, "Else"), entry(2, "Else"), entry(3, "Tpyo")) });
  expect(write(repo, LOG, log(1, entry(2, "Else"), entry(3, "Typo")))).toEqual([]);
});

test("lost entries may be put back one at a time, but no other may go", () => {
  const repo = project({ [LOG]: log(1, 2, 3, 4) });
  repo.write({ [LOG]: log(1, 4) });
  expect([write(repo, LOG, log(1, 2, 4)), write(repo, LOG, log(1))]).toEqual([[], REWRITE]);
});

test("HEAD's configuration rules, and a broken one can still be repaired", () => {
  const repo = project({ ".plangate.yml": "paths: { skills: [bots] }" });
  repo.write({ ".plangate.yml": "rules: { host-boundary: off }" });
  expect(write(repo, "bots/a.txt", "Run nyia.")).toEqual(["host-boundary"]);
  repo.commit({ ".plangate.yml": "rules: [" });
  expect([write(repo, ".plangate.yml", ""), write(repo, LOG, "")]).toEqual([[], REWRITE]);
});

test("outside a repository the disk is the record", () => {
  const repo = new Repo();
  repo.write({ [`../loose/${PRIVATE}`]: log(1, 2) });
  expect(write(repo, `../loose/${PRIVATE}`, REWRITTEN)).toEqual(REWRITE);
});

onPosix(test)("a write through a link is judged where it lands", () => {
  const repo = project();
  symlinkSync(LOG, repo.path("notes.md"));
  expect(write(repo, "notes.md", REWRITTEN)).toEqual(REWRITE);
});

test("the paths that a configuration adds are known without git, until it changes", () => {
  const repo = project({ ".plangate.yml": "paths: { skills: [bots] }" });
  const event = {
    hook_event_name: "PreToolUse",
    tool_name: "Write",
    tool_input: { file_path: "crew/a.txt", content: "" },
  };
  const withoutGit = () => send(repo, event, { env: { PATH: repo.path("none") } }).message;
  expect(write(repo, "src/a.ts", "")).toEqual([]);
  expect([withoutGit(), write(repo, "bots/a.txt", "Run nyia.")]).toEqual([undefined, ["host-boundary"]]);
  repo.commit({ ".plangate.yml": "paths: { skills: [crew] }" });
  expect([withoutGit(), write(repo, "crew/a.txt", "Run nyia.")]).toEqual([
    expect.stringContaining("git was not found"),
    ["host-boundary"],
  ]);
});
