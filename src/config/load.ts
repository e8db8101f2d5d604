import { CONFIG_FILES, type Config } from "../core/config.ts";
import type { FileReader } from "../core/source.ts";
import { DEFAULT_CONFIG, type ConfigProblem } from "./config.ts";

/** With problems, `config` holds the defaults, and the files that options name. */
export async function loadConfig(read: FileReader): Promise<{ config: Config; problems: ConfigProblem[] }> {
  const [file, second] = await read(CONFIG_FILES);
  if (!file) return { config: DEFAULT_CONFIG, problems: [] };
  if (second) {
    const message = `There are two configuration files: ${CONFIG_FILES.join(" and ")}.`;
    return { config: DEFAULT_CONFIG, problems: [{ path: second[0], line: 1, message, help: "Keep one of them." }] };
  }
  const { parseConfig } = await import("./parse.ts");
  return parseConfig(file[0], file[1], read);
}
