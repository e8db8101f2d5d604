// The format of the architecture page, added to a copy of the project as that page says, and nothing else changed.
import { beforeAll, describe, expect, test } from "@jest/globals";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { succeeded } from "./setup/support.js";
import { codeBlocks } from "./support/docs.js";
import { expectBlocked, expectPassed, onPosix } from "./support/expect.js";
import { brief } from "./support/memory.js";
import { copyOfProject, PROJECT, Repo } from "./support/repo.js";

const PATH = "team/minutes/kick-off.md";
const MINUTES = "# Kick-off\nOpen\n\n## M-1\nShip in May.\n";
const REWRITTEN = MINUTES.replace("May", "June");

let project;
const cli = (repo, args, options) => repo.run(process.execPath, [project.path("dist/plangate.cjs"), ...args], options);
const json = (repo, ...args) => JSON.parse(cli(repo, [...args, "--format", "json"]).stdout);

onPosix(describe)("a format that is one file and one line", () => {
  beforeAll(() => {
    project = copyOfProject();
    const [, format, line] = codeBlocks("docs/architecture.md", { language: "ts" });
    project.write({
      "src/formats/minutes/index.ts": format,
      "src/formats/index.ts": project.read("src/formats/index.ts") + line,
    });
    symlinkSync(join(PROJECT, "node_modules"), project.path("node_modules"));
    succeeded(project.run(process.execPath, ["scripts/bundle.js"]));
  });

  test.each([
    ["its own rule", { "minutes/a.md": "No title\n" }, ["minutes-title:1"]],
    ["an append", { [PATH]: `${MINUTES}\n## M-2\nHire.\n` }, []],
    ["a rewrite", { [PATH]: REWRITTEN }, ["decisions-append-only:5"]],
    ["a deletion", { [PATH]: null }, ["decisions-deleted:1"]],
    ["a move", { [PATH]: null, "minutes/first.md": `${MINUTES}\n## M-2\nHire.\n` }, []],
    ["a rewrite in a move", { [PATH]: null, "minutes/first.md": REWRITTEN }, ["decisions-append-only:5"]],
    ["an unreadable file", { [PATH]: Buffer.from(MINUTES, "utf16le") }, ["unreadable-file:1"]],
  ])("check: %s", (_, files, findings) => {
    const repo = Repo.with({ [PATH]: MINUTES });
    repo.stage(files);
    expect(brief(json(repo, "check"))).toEqual(findings);
  });

  test("audit and board see it, in a folder that its option names too", () => {
    const repo = Repo.with({ [PATH]: MINUTES, "notes/a.md": MINUTES, ".plangate.yml": "paths: { minutes: [notes] }" });
    const commit = repo.commit({ [PATH]: REWRITTEN, "notes/a.md": REWRITTEN });
    expect(json(repo, "audit").findings).toMatchObject(["notes/a.md", PATH].map((path) => ({ path, commit })));
    expect(json(repo, "board").plans).toMatchObject(["notes/a.md", PATH].map((path) => ({ path, status: "Open" })));
  });

  test("the agents' hook refuses a rewrite", () => {
    const repo = Repo.with({ [PATH]: MINUTES });
    const tool_input = { file_path: repo.path(PATH), content: REWRITTEN };
    const input = JSON.stringify({ hook_event_name: "PreToolUse", cwd: repo.dir, tool_name: "Write", tool_input });
    expect(cli(repo, ["hook", "agent"], { input }).text).toContain("error[decisions-append-only]");
  });

  test("init gives it the merge driver, and the installed hook does not skip it", () => {
    const repo = Repo.with({ [PATH]: MINUTES });
    succeeded(cli(repo, ["init"]));
    expect(repo.git("check-attr", "merge", PATH)).toContain("merge: plangate");
    repo.stage();
    expectPassed(repo.tryGit(["commit", "-m", "Set up"]));
    repo.stage({ [PATH]: REWRITTEN });
    expectBlocked(repo.tryGit(["commit", "-m", "Rewrite"]));
  });
});
