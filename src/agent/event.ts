import { GateError } from "../errors.ts";
import { toLf } from "../text/line-endings.ts";
import { parsePatch } from "./patch.ts";

export interface Write {
  /** As the agent gave it. */
  file: string;
  /** The file's text afterwards: null if it is deleted, undefined if the tool itself will fail. */
  result(read: (file: string) => string | null): string | null | undefined;
}

export type AgentEvent = { cwd: string } & (
  | { kind: "write"; writes: Write[] }
  | { kind: "stop"; session: string | undefined; wasSentBack: boolean }
  | { kind: "other" }
);

type Json = Record<string, unknown>;

const asObject = (value: unknown): Json => (typeof value === "object" && value ? (value as Json) : {});
const asText = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

function replace(text: string | null | undefined, edit: Json): string | undefined {
  const [old, replacement] = [asText(edit.old_string), asText(edit.new_string)];
  if (text === undefined || old === undefined || replacement === undefined) return undefined;
  if (!old) return text?.trim() ? undefined : replacement;
  // The agents match on LF, whatever the file has.
  const parts = toLf(text ?? "").split(toLf(old));
  if (parts.length < 2) return undefined;
  const isGlobal = edit.replace_all === true || edit.allow_multiple === true || Number(edit.expected_replacements) > 1;
  const edited = isGlobal
    ? parts.join(replacement)
    : `${parts[0] ?? ""}${replacement}${parts.slice(1).join(toLf(old))}`;
  return text?.includes("\r\n") ? toLf(edited).replaceAll("\n", "\r\n") : edited;
}

function writesOf(tool: unknown, input: Json): Write[] {
  if (tool === "apply_patch")
    return parsePatch(
      [input.command, input.input, input.patch]
        .flat()
        .flatMap((part) => asText(part) ?? [])
        .join("\n"),
    );
  const file = asText(input.file_path);
  if (!file) return [];
  if (tool === "Write" || tool === "write_file") return [{ file, result: () => asText(input.content) }];
  if (tool !== "Edit" && tool !== "MultiEdit" && tool !== "replace") return [];
  const edits = Array.isArray(input.edits) ? input.edits.map(asObject) : [input];
  return [{ file, result: (read) => edits.reduce<string | null | undefined>(replace, read(file)) }];
}

/** Reads what Claude Code, Gemini CLI and Codex send to a hook. */
export function parseEvent(json: string, fallbackCwd: string): AgentEvent {
  let event: Json;
  try {
    event = asObject(JSON.parse(json));
  } catch {
    event = {};
  }
  const name = asText(event.hook_event_name);
  if (!name)
    throw new GateError(
      "The agent's hook did not get a JSON event on its standard input. Set it up with plangate init --agent.",
    );
  const cwd = asText(event.cwd) ?? fallbackCwd;
  if (name === "PreToolUse" || name === "BeforeTool")
    return { kind: "write", cwd, writes: writesOf(event.tool_name, asObject(event.tool_input)) };
  if (name !== "Stop" && name !== "AfterAgent") return { kind: "other", cwd };
  return { kind: "stop", cwd, session: asText(event.session_id), wasSentBack: event.stop_hook_active === true };
}
