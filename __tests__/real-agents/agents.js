// For each agent: how it starts against a model at `url`, and what its tools are called.
import { join } from "node:path";
import { geminiApi, messagesApi, responsesApi } from "./protocols.js";

const installed = (path) => join(process.env.AGENT_TOOLS, "node_modules", path);
const call = (name, input) => ({ name, input });
const KEY = "not-a-key";
const PROMPT = "Do the task.";

const claude = {
  api: messagesApi,
  start: (url, root) => ({
    program: installed("@anthropic-ai/claude-code-linux-x64/claude"),
    args: [
      `--add-dir=${root}`,
      "--allowedTools=Agent,Bash,Edit,Read,Write",
      "--permission-mode=acceptEdits",
      "-p",
      PROMPT,
    ],
    env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" },
  }),
  tools: {
    read: (file_path) => call("Read", { file_path }),
    create: (file_path, content) => call("Write", { file_path, content }),
    edit: (file_path, old_string, new_string) => call("Edit", { file_path, old_string, new_string }),
    shell: (command) => call("Bash", { command }),
    delegate: () =>
      call("Agent", {
        description: "A task",
        prompt: PROMPT,
        subagent_type: "general-purpose",
        isolation: "worktree",
        run_in_background: false,
      }),
  },
};

const gemini = {
  api: geminiApi,
  start: (url, root) => ({
    program: process.execPath,
    args: [installed(".bin/gemini"), "--model=gemini-2.5-pro", "--approval-mode=yolo", "-p", PROMPT],
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY, GEMINI_CLI_NO_RELAUNCH: "true" },
    home: {
      ".gemini/trustedFolders.json": JSON.stringify({ [root]: "TRUST_FOLDER" }),
      ".gemini/settings.json": JSON.stringify({
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        security: { auth: { selectedType: "gemini-api-key" } },
      }),
    },
  }),
  tools: {
    read: (file_path) => call("read_file", { file_path }),
    create: (file_path, content) => call("write_file", { file_path, content }),
    edit: (file_path, old_string, new_string) =>
      call("replace", { file_path, old_string, new_string, instruction: PROMPT }),
    shell: (command) => call("run_shell_command", { command }),
  },
};

// Its model has a single tool, which runs JavaScript that calls the others.
const viaExec = (tool, input) => call("exec", `text(await tools.${tool}(${JSON.stringify(input)}))`);
const patch = (...lines) => viaExec("apply_patch", ["*** Begin Patch", ...lines.flat(), "*** End Patch"].join("\n"));
const signed = (sign, text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => sign + line);

const codex = {
  api: responsesApi,
  start: (url, root) => ({
    program: installed(".bin/codex"),
    args: ["exec", "--sandbox=danger-full-access", "--dangerously-bypass-hook-trust", PROMPT],
    env: { SCRIPTED_KEY: KEY },
    home: {
      ".codex/config.toml": [
        'model_provider = "scripted"\ncheck_for_update_on_startup = false',
        "[analytics]\nenabled = false",
        "[features]\napps = false\nplugins = false",
        `[model_providers.scripted]\nname = "scripted"\nbase_url = "${url}/v1"\nenv_key = "SCRIPTED_KEY"`,
        `[projects."${root}"]\ntrust_level = "trusted"\n`,
      ].join("\n"),
    },
  }),
  tools: {
    read: (file) => viaExec("exec_command", { cmd: `cat '${file}'` }),
    create: (file, text) => patch(`*** Add File: ${file}`, signed("+", text)),
    edit: (file, old, text) => patch(`*** Update File: ${file}`, "@@", signed("-", old), signed("+", text)),
    shell: (cmd) => viaExec("exec_command", { cmd }),
  },
};

const copilot = {
  api: messagesApi,
  start: (url) => ({
    program: installed(".bin/copilot"),
    args: ["--allow-all-paths", "-p", PROMPT],
    env: {
      COPILOT_OFFLINE: "true",
      COPILOT_AUTO_UPDATE: "false",
      COPILOT_ALLOW_ALL: "true",
      COPILOT_MODEL: "claude-sonnet-4.5",
      COPILOT_PROVIDER_TYPE: "anthropic",
      COPILOT_PROVIDER_BASE_URL: url,
      COPILOT_PROVIDER_API_KEY: KEY,
      // It unpacks itself there, which is too slow to repeat for each play.
      XDG_CACHE_HOME: join(process.env.AGENT_TOOLS, "cache"),
    },
  }),
  tools: {
    read: (path) => call("view", { path }),
    create: (path, file_text) => call("create", { path, file_text }),
    edit: (path, old_str, new_str) => call("edit", { path, old_str, new_str }),
    shell: (command) => call("bash", { command, description: "A command" }),
  },
};

const opencode = {
  api: messagesApi,
  start: (url) => ({
    program: installed("opencode-linux-x64/bin/opencode"),
    args: ["run", "--model=anthropic/claude-sonnet-4-5", PROMPT],
    env: {
      ...Object.fromEntries(
        ["AUTOUPDATE", "DEFAULT_PLUGINS", "LSP_DOWNLOAD", "MODELS_FETCH"].map((part) => [
          `OPENCODE_DISABLE_${part}`,
          "1",
        ]),
      ),
      // Or it waits for the npm registry before it loads a plugin.
      npm_config_offline: "true",
    },
    home: {
      ".config/opencode/opencode.json": JSON.stringify({
        permission: "allow",
        share: "disabled",
        provider: { anthropic: { options: { baseURL: `${url}/v1`, apiKey: KEY } } },
      }),
    },
  }),
  tools: {
    read: (filePath) => call("read", { filePath }),
    create: (filePath, content) => call("write", { filePath, content }),
    edit: (filePath, oldString, newString) => call("edit", { filePath, oldString, newString }),
    shell: (command) => call("bash", { command, description: "A command" }),
    delegate: () => call("task", { description: "A task", prompt: PROMPT, subagent_type: "general" }),
  },
};

export const AGENTS = { claude, gemini, codex, copilot, opencode };
