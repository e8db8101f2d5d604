import type { ConfigProblem } from "../config/config.ts";
import { loadConfig } from "../config/load.ts";
import { isConfigPath, type Config } from "../core/config.ts";
import { pathOf, type FileReader, type Source } from "../core/source.ts";
import { GateError } from "../errors.ts";
import { redact } from "../text/secrets.ts";

/**
 * A change cannot loosen its own check: the trusted side's configuration judges it. `problems` are those of the
 * change's own, where it has touched that.
 */
export async function configure(
  source: Pick<Source, "parents" | "trusted" | "ownFiles">,
): Promise<{ config: Config; problems: ConfigProblem[] }> {
  if (!source.trusted) return loadConfig(source.ownFiles);
  const trusted = await loadConfig(source.trusted.files);
  const own = source.parents[0]?.some((delta) => isConfigPath(pathOf(delta), trusted.config))
    ? await loadConfig(source.ownFiles)
    : undefined;

  const [problem] = trusted.problems;
  if (!problem) return { config: trusted.config, problems: own?.problems ?? [] };
  if (own) return own;
  const { path, line, message, help } = problem;
  throw new GateError(
    redact(
      `${path}:${line} in ${source.trusted.name} is invalid. ${message} ${help} Repair it in this change, or before it.`,
    ),
  );
}

/** HEAD's configuration, for a command that judges no change to it. */
export const configureByHead = async (files: FileReader): Promise<Config> =>
  (await configure({ parents: [], trusted: { name: "HEAD", files }, ownFiles: files })).config;
