import { expect, test } from "@jest/globals";
import * as fs from "node:fs";
import { crlf, LOG, REWRITTEN } from "../support/samples.js";
import { adopt, init, nodeProject, plainProject, posixTest, withOnly } from "./support.js";

const CLAUDE = ".claude/settings.json";
const hooks = [{ type: "command", command: "git plangate hook agent" }];

function write(repo, workTree, path, content, options) {
  const cwd = repo.path(`${workTree}/.nyiakeeper`);
  const event = { hook_event_name: "PreToolUse", cwd, tool_name: "Write" };
  const input = JSON.stringify({ ...event, tool_input: { file_path: repo.path(`${workTree}/${path}`), content } });
  const { command } = JSON.parse(repo.read(CLAUDE)).hooks.PreToolUse[0].hooks[0];
  return repo.run("sh", ["-c", command], { cwd, input, ...options });
}

test.each([
  ["claude", CLAUDE, { PreToolUse: [{ matcher: "Write|Edit|MultiEdit", hooks }], Stop: [{ hooks }] }],
  [
    "gemini",
    ".gemini/settings.json",
    { BeforeTool: [{ matcher: "write_file|replace", hooks }], AfterAgent: [{ hooks }] },
  ],
  ["codex", ".codex/hooks.json", { PreToolUse: [{ matcher: "apply_patch", hooks }], Stop: [{ hooks }] }],
])("--agent %s writes %s once", (agent, file, events) => {
  const repo = adopt(plainProject(), "--agent", agent);
  expect(repo.read(file)).toBe(`${JSON.stringify({ hooks: events }, null, 2)}\n`);
  expect(init(repo, "--agent", agent)).toMatch(/^Nothing to change/);
});

test.each(['{\n  "hooks": {\n    // "BeforeTool": [], later\n  }\n}\n', "{\n  // nothing, yet\n}\n"])(
  "a comment that stands alone outlives --remove: %j",
  (before) => {
    const repo = adopt(plainProject({ ".gemini/settings.json": before }), "--agent", "gemini");
    init(repo, "--remove");
    expect(repo.read(".gemini/settings.json")).toBe(before);
  },
);

test("so do comments that were written beside our entry", () => {
  const ours = JSON.stringify({ hooks });
  const text = `{"hooks": {"BeforeTool": [${ours}, // a, b\n{}], "AfterAgent": [{} /* c, d */, // e\n${ours}]}}`;
  const repo = plainProject({ ".gemini/settings.json": text });
  init(repo, "--remove");
  expect(repo.read(".gemini/settings.json")).toBe(
    '{"hooks": {"BeforeTool": [// a, b\n{}], "AfterAgent": [{} /* c, d */ // e\n]}}',
  );
});

test("the settings that were there stay, byte for byte", () => {
  const theirs = '{ "hooks": [{ "type": "command", "command": "make" }] }';
  const before = crlf(`{\n\t// ours\n\t"hooks": {\n\t\t"AfterAgent": [\n\t\t\t${theirs}\n\t\t]\n\t},\n\t"ui": {}\n}`);
  const repo = adopt(plainProject({ ".gemini/settings.json": before }), "--agent", "gemini");
  const settings = JSON.parse(repo.read(".gemini/settings.json").replace("// ours", ""));
  expect(settings.hooks.AfterAgent).toEqual([JSON.parse(theirs), { hooks }]);
  init(repo, "--remove");
  expect(repo.read(".gemini/settings.json")).toBe(before);
});

test("--remove keeps a handler that the user put beside ours, and settings that are none of ours", () => {
  const theirs = { type: "command", command: "make" };
  const shared = JSON.stringify({ hooks: { Stop: [{ hooks: [...hooks, theirs] }] } });
  const repo = plainProject({ [CLAUDE]: shared, ".codex/hooks.json": "{ broken" });
  init(repo, "--remove");
  expect(JSON.parse(repo.read(CLAUDE))).toEqual({ hooks: { Stop: [{ hooks: [theirs] }] } });
  expect(repo.read(".codex/hooks.json")).toBe("{ broken");
});

test.each([".", "../second"])("the command guards from a subfolder of %s, with node_modules hidden", (workTree) => {
  const repo = adopt(nodeProject(), "--agent", "claude");
  repo.git("worktree", "add", "-q", "../second");
  fs.rmSync(repo.path("node_modules"), { recursive: true });
  expect(write(repo, workTree, "notes.txt", "free")).toMatchObject({ code: 0, text: "" });
  expect(write(repo, workTree, LOG, REWRITTEN)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Supersedes"),
  });
});

posixTest("where plangate cannot start, the agent sees an error and is not locked out", () => {
  const repo = adopt(plainProject(), "--agent", "claude");
  expect(write(repo, ".", "notes.txt", "free", withOnly(repo, "git", "sh")).code).toBe(127);
  fs.rmSync(repo.path(".git/plangate"), { recursive: true });
  expect(write(repo, ".", "notes.txt", "free").code).toBe(1);
});
