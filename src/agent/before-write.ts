import { join, resolve } from "node:path";
import { check } from "../checker/check.ts";
import { groupBy } from "../collections.ts";
import { loadConfig } from "../config/load.ts";
import type { RawFinding } from "../core/judge.ts";
import { addedGlobs, classify } from "../core/paths.ts";
import { readIfPresent, toSlashes } from "../files.ts";
import { repositoryAbove } from "../git/folders.ts";
import { Git } from "../git/git.ts";
import { unrecordedAmong } from "../git/ignored.ts";
import { readHead } from "../sources/head.ts";
import { literalPiece } from "../sources/path-hints.ts";
import type { Head } from "../sources/uncommitted.ts";
import { configOnDisk, filesOnDisk, listWorkTree } from "../sources/work-tree-files.ts";
import { writeSource, type Texts } from "../sources/work-tree.ts";
import { describeInexactEdit, describeRefusedWrite } from "./advice.ts";
import { beyond } from "./blame.ts";
import type { AgentEvent, Answer } from "./event.ts";
import { isPartialPath, placesOf, type Place } from "./place.ts";
import { leaveAgentHints } from "./shortcut.ts";
import type { Write } from "./tools.ts";

type PlacedWrite = Write & Place;

const readText = (file: string): string | null => readIfPresent(file)?.toString() ?? null;

/** Gemini completes `012-cache/decisions.md` to the file that ends so. Each file that it might choose is judged. */
async function completions(write: Write, cwd: string): Promise<Write[]> {
  const root = repositoryAbove(cwd);
  if (!root || !isPartialPath(write, cwd)) return [write];
  const ending = toSlashes(write.file).replace(/^@\/*/, "");
  const { visible, ignored } = await listWorkTree(new Git(root), await configOnDisk(root));
  return [...visible, ...ignored]
    .filter((path) => path.endsWith(ending))
    .map((path) => join(root, path))
    .map((file) => ({ file, result: (read) => write.result(() => read(file)) }));
}

async function refusalOf(writes: [PlacedWrite, ...PlacedWrite[]], cwd: string): Promise<string | undefined> {
  const [{ root, inRepository }] = writes;
  const git = new Git(root);
  const head: Head = inRepository ? await readHead(git) : { id: undefined, isMerging: false, files: filesOnDisk(root) };
  // With a broken configuration the defaults stand in, or the agent could not even repair it.
  const { config } = await loadConfig(head.files);
  if (inRepository) await leaveAgentHints(root, addedGlobs(config.types, config).map(literalPiece), head.files);

  const proposed: Texts = new Map();
  const pending = new Map<string, string | null>();
  const read = (file: string): string | null =>
    pending.has(file) ? (pending.get(file) ?? null) : readText(resolve(cwd, file));
  // A write through a link has two places. The first that is gated counts.
  const gated = writes.filter(({ path }) => classify(path, config).length);
  for (const [write] of groupBy(gated, ({ result }) => result).values()) {
    const text = write.result(read);
    if (text === undefined && read(write.file) === null) continue;
    // The tool may still apply it, to text that it finds close enough.
    if (text === undefined) return describeInexactEdit(write.file);
    proposed.set(write.path, text);
    pending.set(write.file, text);
  }
  if (!proposed.size) return undefined;

  // Where git keeps no record, as in a git-ignored store, the file on disk is the record.
  const paths = [...proposed.keys()];
  const unrecorded = new Set(inRepository ? await unrecordedAmong(git, paths) : paths);
  const denials = async (texts: Texts): Promise<RawFinding[]> => {
    const { rawFindings } = await check(await writeSource(git, head, texts, unrecorded), { config });
    return rawFindings.filter(({ violation, severity }) => violation.blocksAgentWrite && severity === "error");
  };
  const afterwards = await denials(proposed);
  if (!afterwards.length) return undefined;
  // What is already wrong on disk is not this write's doing, and must not stand in the way of fixing it.
  const caused = beyond(afterwards, await denials(new Map(paths.map((path) => [path, readText(join(root, path))]))));
  return caused.length ? describeRefusedWrite(caused, root, cwd) : undefined;
}

/** Refuses what these writes would break that no later edit could make right. */
export async function beforeWrite({ writes, cwd }: AgentEvent): Promise<Answer> {
  const complete = (await Promise.all(writes.map((write) => completions(write, cwd)))).flat();
  const placed = complete.flatMap((write) => placesOf(write.file, cwd).map((place) => ({ ...write, ...place })));
  const refusals = await Promise.all(
    [...groupBy(placed, ({ root }) => root).values()].map((group) => refusalOf(group, cwd)),
  );
  return { refusal: [...new Set(refusals.filter(Boolean))].join("\n") };
}
