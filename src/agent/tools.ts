// What each agent's tools would write.
import { toLf } from "../text/line-endings.ts";
import { parsePatch } from "./patch.ts";

export interface Write {
  /** As the agent gave it. */
  file: string;
  /** The tool looks for a file that ends like this, if there is none at that path. */
  mayBePartial?: boolean;
  /** The file's text afterwards: null if it is deleted, undefined if it lacks the text that is to be replaced. */
  result: (read: (file: string) => string | null) => string | null | undefined;
}

export type Json = Record<string, unknown>;

export const asObject = (value: unknown): Json => (typeof value === "object" && value ? (value as Json) : {});
export const asText = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** Each agent has its own name for a field. */
const field = (input: Json, ...names: string[]): string | undefined =>
  names.map((name) => asText(input[name])).find((text) => text !== undefined);

function replace(text: string | null | undefined, edit: Json): string | undefined {
  const old = field(edit, "old_string", "old_str", "oldString");
  const replacement = field(edit, "new_string", "new_str", "newString") ?? "";
  if (text === undefined || old === undefined) return undefined;
  if (!old) return text?.trim() ? undefined : replacement;
  // The agents match on LF, whatever the file has.
  const [first = "", ...rest] = toLf(text ?? "").split(toLf(old));
  if (!rest.length) return undefined;
  const isGlobal = [edit.replace_all, edit.replaceAll, edit.allow_multiple, Number(edit.expected_replacements) > 1];
  const edited = first + replacement + rest.join(isGlobal.includes(true) ? replacement : toLf(old));
  return text?.includes("\r\n") ? toLf(edited).replaceAll("\n", "\r\n") : edited;
}

const WRITING_TOOL = /^(?:write|edit|multiedit|write_file|replace|apply_patch)$/i;

export function writesOf(tool: unknown, given: unknown): Write[] {
  if (!WRITING_TOOL.test(asText(tool) ?? "")) return [];
  const input = asObject(given);
  const file = field(input, "file_path", "path", "filePath");
  if (!file) {
    const parts = [given, input.command, input.input, input.patch, input.patchText].flat();
    return parsePatch(parts.flatMap((part) => asText(part) ?? []).join("\n"));
  }
  const content = field(input, "content", "file_text");
  if (content !== undefined) return [{ file, result: () => content }];
  const edits = Array.isArray(input.edits) ? input.edits.map(asObject) : [input];
  return [
    {
      file,
      mayBePartial: tool === "replace" && input.old_string !== "",
      result: (read) => edits.reduce<string | null | undefined>(replace, read(file)),
    },
  ];
}
