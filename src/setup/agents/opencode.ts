import { GateError } from "../../errors.ts";
import { readFromHome } from "../home.ts";
import { MARK, type Agent } from "./agent.ts";

const firstLine = (text: string): string => text.split(/\r?\n/, 1).join("");

export const opencode: Agent = {
  title: "OpenCode",
  file: ".opencode/plugins/plangate.js",
  signs: [".opencode", "opencode.json", "opencode.jsonc"],
  add(text, file) {
    const plugin = readFromHome("hooks/opencode.js").toString();
    if (text?.trim() && !text.includes(MARK))
      throw new GateError(`${file} is not plangate's, so nothing was changed. Rename it and try again.`);
    // The first line has the plugin's version, so a copy that a formatter has changed is still up to date.
    return text && firstLine(text) === firstLine(plugin) ? text : plugin;
  },
  remove: () => undefined,
};
