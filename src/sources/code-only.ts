// hooks/pre-push passes a fast-forward of code alone without starting Node.js. Where it cannot tell, as under a
// configuration that is new to it, the CLI must come to the same verdict.
import { mapAhead } from "../collections.ts";
import { DEFAULT_CONFIG } from "../config/config.ts";
import { isConfigPath, type Config } from "../core/config.ts";
import { classify } from "../core/paths.ts";
import { pathOf } from "../core/source.ts";
import type { Git } from "../git/git.ts";
import { listParents } from "../git/history.ts";
import { lackedObjects } from "../git/objects.ts";
import { diffParents } from "../git/trees.ts";
import { learnConfigs } from "./learn-configs.ts";
import { trunksOf, type Push } from "./push.ts";
import type { TrackedRemote } from "./tracked-remote.ts";

/** A merge is compared with each parent, since it can drop what one side added and differ in nothing from the other. */
async function isCodeOnly(git: Git, oldTip: string, newTip: string, configs: Config[]): Promise<boolean> {
  const commits = await listParents(git, [], [newTip, `^${oldTip}`]);
  const isFastForward = commits.some(({ parents }) => parents.includes(oldTip));
  if (!isFastForward) return false;
  const paths = [...new Set((await diffParents(git, commits)).flat(2).map(pathOf))];
  return !configs.some((config) => paths.some((path) => isConfigPath(path, config) || classify(path, config).length));
}

/** The pushes that are left to judge. It also tells the script about the configurations that it met. */
export async function withoutCodeOnly<P extends Push>(git: Git, pushes: P[], remote: TrackedRemote): Promise<P[]> {
  const trunks = await trunksOf(git, remote);
  const named = pushes.flatMap(({ oldTip }) => oldTip ?? []);
  const lacked = new Set(await lackedObjects(git, named));
  const oldTips = named.filter((id) => !lacked.has(id));
  const known = await learnConfigs(git, [...trunks.map(({ id }) => id), ...oldTips]);
  if (!known) return pushes;

  const configs = [DEFAULT_CONFIG, ...known];
  const left: P[] = [];
  const judged = mapAhead(pushes, async (push) => {
    const { branch, oldTip, newTip } = push;
    // A trunk is compared from its old tip in any case.
    const mayPass = oldTip && !lacked.has(oldTip) && !trunks.some(({ name }) => name === branch);
    return mayPass && (await isCodeOnly(git, oldTip, newTip, configs)) ? [] : [push];
  });
  for await (const kept of judged) left.push(...kept);
  return left;
}
