import { expect, test } from "@jest/globals";
import * as fs from "node:fs";
import { agentStates } from "../../src/setup/agents/index.ts";
import { crlf, LOG, REWRITTEN } from "../support/samples.js";
import { adopt, init, nodeProject, plainProject, posixTest, withOnly } from "./support.js";

const CLAUDE = ".claude/settings.json";
const LOCAL = ".claude/settings.local.json";
const quietly = (starter) => `git -c "alias.quietly=!${starter} plangate hook agent 2>/dev/null" quietly; exit 0`;
const hooks = [{ type: "command", command: "git plangate hook agent; exit 0" }];

function write(repo, workTree, path, content, options) {
  const cwd = repo.path(`${workTree}/.nyiakeeper`);
  const event = { hook_event_name: "PreToolUse", cwd, tool_name: "Write" };
  const input = JSON.stringify({ ...event, tool_input: { file_path: repo.path(`${workTree}/${path}`), content } });
  const { command } = JSON.parse(repo.read(CLAUDE)).hooks.PreToolUse[0].hooks[0];
  return repo.run("sh", ["-c", command], { cwd, input, ...options });
}

const FILES = {
  claude: CLAUDE,
  gemini: ".gemini/settings.json",
  codex: ".codex/hooks.json",
  copilot: ".github/hooks/plangate.json",
  opencode: ".opencode/plugins/plangate.js",
};
const guardsIn = (repo) => Object.fromEntries(agentStates(repo.dir).map(({ name, guard }) => [name, guard]));
const all = (guard) => Object.fromEntries(Object.keys(FILES).map((name) => [name, guard]));

test("each agent's file is written once, and --remove takes it out", () => {
  const options = Object.keys(FILES).flatMap((name) => ["--agent", name]);
  const repo = adopt(plainProject(), ...options);
  expect(repo.git("grep", "-l", "plangate hook agent").trim().split("\n")).toEqual(Object.values(FILES).sort());
  expect(init(repo, ...options)).toMatch(/^Nothing to change/);
  init(repo, "--remove");
  expect([...Object.values(FILES), LOCAL].filter((file) => repo.has(file))).toEqual([]);
  expect(repo.read(".git/info/exclude")).not.toContain("plangate");
});

test("init alone brings the settings of 1.0.0 up to date, and keeps what the user changed in them", () => {
  const old = (command, more) => [{ type: "command", command, ...more }];
  const usual = old("git plangate hook agent");
  const settings = (hooks) => JSON.stringify({ hooks }, null, 2);
  const repo = plainProject({
    [CLAUDE]: settings({ PreToolUse: [{ matcher: "Write|Edit|MultiEdit", hooks: usual }], Stop: [{ hooks: usual }] }),
    [FILES.gemini]: settings({ AfterAgent: [{ hooks: old("npx plangate hook agent", { timeout: 9 }) }] }),
    [FILES.codex]: settings({ PreToolUse: [{ matcher: "apply_patch", hooks: usual }], Stop: [{ hooks: usual }] }),
  });
  expect(guardsIn(repo)).toEqual({ ...all("outdated"), copilot: "absent", opencode: "absent" });
  expect(init(repo)).toContain("/hooks in Codex");
  expect(guardsIn(repo)).toEqual({ ...all("on"), copilot: "absent", opencode: "absent" });
  expect(JSON.parse(repo.read(CLAUDE)).hooks).toMatchObject({ Stop: [{ hooks }], UserPromptSubmit: [{ hooks }] });
  expect(JSON.parse(repo.read(FILES.gemini)).hooks).toMatchObject({
    AfterAgent: [{ hooks: old(quietly("npx"), { timeout: 9 }) }],
    BeforeTool: [{ hooks: old(quietly("npx")) }],
  });
});

test("init names the agents whose folders it sees, and writes nothing for them", () => {
  const repo = plainProject({ ".gemini/styleguide.md": "", "opencode.json": "{}", ".cursor/rules/a.mdc": "" });
  expect(init(repo)).toMatch(/init --agent gemini --agent opencode[^]*Cursor gets no guard/);
  expect(guardsIn(repo)).toEqual(all("absent"));
});

test("install repeats Claude's guard in each clone's own settings, where git does not see it", () => {
  const clone = adopt(plainProject(), "--agent", "claude").clone("mate");
  clone.write({ [LOCAL]: '{ "model": "x" }' });
  expect(clone.cli(["install"]).code).toBe(0);
  expect(JSON.parse(clone.read(LOCAL))).toEqual({ model: "x", ...JSON.parse(clone.read(CLAUDE)) });
  expect(clone.git("status", "--porcelain")).toBe("");
  clone.write({ [LOCAL]: "{ broken" });
  expect(clone.cli(["install"])).toMatchObject({ code: 0, text: expect.stringContaining("starts at the root") });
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
  expect(settings.hooks.AfterAgent).toEqual([
    JSON.parse(theirs),
    { hooks: [{ ...hooks[0], command: quietly("git") }] },
  ]);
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
    code: 0,
    stdout: expect.stringContaining("Supersedes"),
  });
});

posixTest("where plangate cannot start, the agent goes on, and the person is told as the session starts", () => {
  const repo = adopt(plainProject(), "--agent", "claude");
  const atStart = JSON.parse(repo.read(CLAUDE)).hooks.SessionStart[0].hooks[0].command;
  const expectOpen = (options) => {
    expect(write(repo, ".", LOG, REWRITTEN, options)).toMatchObject({ code: 0, stdout: "" });
    const { code, stdout } = repo.run("sh", ["-c", atStart], { input: "{}", ...options });
    expect([code, JSON.parse(stdout)]).toEqual([0, { systemMessage: expect.stringContaining("plangate install") }]);
  };
  expectOpen(withOnly(repo, "git", "sh"));
  repo.git("config", "--unset", "alias.plangate");
  expectOpen();
});

posixTest("without Node.js, the command of 1.0.0 ends with the one code that Gemini takes for no refusal", () => {
  const repo = adopt(plainProject());
  const options = { input: "{}", ...withOnly(repo, "git", "sh") };
  expect(repo.tryGit(["plangate", "hook", "agent"], options)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Node.js"),
  });
});

test("doctor names what only the person can do, and the agents that get no guard", () => {
  const repo = adopt(plainProject({ ".vibe/config.toml": "" }), "--agent", "codex", "--agent", "claude");
  expect(repo.cli(["doctor"]).stdout).toMatch(/\/hooks\s+in\s+Codex[^]*Vibe +It gets no guard/);
  repo.write({ [LOCAL]: null });
  expect(repo.cli(["doctor"]).stdout).toMatch(/settings\.local\.json[^]*plangate install/);
});
