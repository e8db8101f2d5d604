import { Git } from "./git.ts";

/** The value in this clone's own configuration, or in a file that it includes. */
export async function readSetting(git: Git, key: string): Promise<string | undefined> {
  const listing = (await git.ask(["config", "-z", "--show-scope", "--get-all", key])) ?? "";
  return [...listing.matchAll(/(\w+)\0([^\0]*)\0/g)].findLast(([, scope]) => scope === "local")?.[2];
}

/** `undefined` takes the setting out. */
export async function writeSetting(git: Git, key: string, value: string | undefined): Promise<void> {
  const change = value === undefined ? ["--unset-all", key] : ["--replace-all", key, value];
  await new Git(git.cwd, { ...git.options, allowConfig: [key] }).text(["config", "--local", ...change]);
}
