import { join, resolve } from "node:path";
import { check } from "../checker/check.ts";
import { groupBy, matchUp } from "../collections.ts";
import { loadConfig } from "../config/load.ts";
import type { Finding } from "../core/finding.ts";
import { classify } from "../core/paths.ts";
import { readIfPresent } from "../files.ts";
import { Git } from "../git/git.ts";
import { ignoredAmong } from "../git/trees.ts";
import { readHead } from "../sources/head.ts";
import type { Head } from "../sources/uncommitted.ts";
import { filesOnDisk } from "../sources/work-tree-files.ts";
import { writeSource, type Texts } from "../sources/work-tree.ts";
import type { Write } from "./event.ts";
import type { Place } from "./place.ts";

export type PlacedWrite = Write & { place: Place };

const readText = (file: string): string | null => readIfPresent(file)?.toString() ?? null;

async function judgeWrites([first, ...rest]: [PlacedWrite, ...PlacedWrite[]], cwd: string): Promise<Finding[]> {
  const { root, inRepository } = first.place;
  const git = new Git(root);
  const head: Head = inRepository ? await readHead(git) : { id: undefined, isMerging: false, files: filesOnDisk(root) };
  // With a broken configuration the defaults stand in, or the agent could not even repair it.
  const { config } = await loadConfig(head.files);

  const proposed: Texts = new Map();
  const pending = new Map<string, string | null>();
  const read = (file: string): string | null =>
    pending.has(file) ? (pending.get(file) ?? null) : readText(resolve(cwd, file));
  for (const write of [first, ...rest].filter(({ place }) => classify(place.path, config).length)) {
    const text = write.result(read);
    if (text === undefined) continue;
    proposed.set(write.place.path, text);
    pending.set(write.file, text);
  }
  if (!proposed.size) return [];

  // Where git keeps no record, as in a git-ignored store, the file on disk is the record.
  const paths = [...proposed.keys()];
  const unrecorded = new Set(inRepository ? await ignoredAmong(git, paths) : paths);
  const denials = async (texts: Texts): Promise<Finding[]> => {
    const { findings } = await check(await writeSource(git, head, texts, unrecorded), { config });
    return findings.filter(({ blocksAgentWrite, severity }) => blocksAgentWrite && severity === "error");
  };
  const afterwards = await denials(proposed);
  if (!afterwards.length) return [];
  // What is already wrong on disk is not this write's doing, and must not stand in the way of fixing it.
  const onDisk = await denials(new Map(paths.map((path) => [path, readText(join(root, path))])));
  const already = matchUp(afterwards, onDisk, [({ rule, path, key }) => `${rule} ${path} ${key}`]);
  const harmed = ({ path, harmedEntries }: Finding): string[] => harmedEntries.map((entry) => `${path} ${entry}`);
  const alreadyHarmed = new Set(onDisk.flatMap(harmed));
  return afterwards.filter((finding) =>
    finding.harmedEntries.length ? harmed(finding).some((entry) => !alreadyHarmed.has(entry)) : !already.has(finding),
  );
}

/** What these writes would break that no later edit could make right. */
export async function beforeWrite(writes: PlacedWrite[], cwd: string): Promise<Finding[]> {
  const groups = [...groupBy(writes, ({ place }) => place.root).values()];
  return (await Promise.all(groups.map((group) => judgeWrites(group, cwd)))).flat();
}
