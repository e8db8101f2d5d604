import { DEFAULT_CONFIG } from "../config/config.ts";
import { loadConfig } from "../config/load.ts";
import { CONFIG_FILES, type Config } from "../core/config.ts";
import type { Git } from "../git/git.ts";
import { catFile } from "../git/objects.ts";
import { filesAt } from "../git/trees.ts";
import { localTrunks } from "../git/trunks.ts";
import { leaveHints } from "./path-hints.ts";

/** The configurations that these commits have, which the hook scripts know from now on. Nothing, if one is invalid. */
export async function learnConfigs(git: Git, commits: string[]): Promise<Config[] | undefined> {
  const places = [...new Set(commits)].flatMap((commit) => CONFIG_FILES.map((name) => ({ commit, name })));
  const files = await catFile(
    git,
    places.map(({ commit, name }) => `${commit}:${name}`),
  );
  const configs = new Map<string, Config>();
  for (const [index, { commit }] of places.entries()) {
    const id = files[index]?.id;
    if (!id || configs.has(id)) continue;
    const { config, problems } = await loadConfig(filesAt(git, commit));
    if (problems.length) return undefined;
    configs.set(id, config);
  }
  await leaveHints(git, configs);
  return [...configs.values()];
}

/** Those of HEAD and the trunks, so that a client without Node.js can commit and push code right after set-up. */
export async function learnCurrentConfigs(git: Git): Promise<void> {
  const [config = DEFAULT_CONFIG] = (await learnConfigs(git, ["HEAD"])) ?? [];
  await learnConfigs(git, await localTrunks(git, config));
}
