import { Git } from "./git.ts";

export interface Setting {
  /** The value in this clone's own configuration. */
  local?: string;
}

export async function readSetting(git: Git, key: string): Promise<Setting> {
  const listing = (await git.ask(["config", "-z", "--show-scope", "--get-all", key])) ?? "";
  const setting: Setting = {};
  for (const [, scope, value] of listing.matchAll(/(\w+)\0([^\0]*)\0/g)) {
    if (scope === "local") setting.local = value;
  }
  return setting;
}

/** `undefined` takes the setting out. */
export async function writeSetting(git: Git, key: string, value: string | undefined): Promise<void> {
  const change = value === undefined ? ["--unset-all", key] : ["--replace-all", key, value];
  await new Git(git.cwd, { ...git.options, allowConfig: [key] }).text(["config", "--local", ...change]);
}
