import { isBinary, SAMPLE_SIZE, SIZE_LIMIT, WORTH_SAMPLING, type Content, type FileRef } from "../core/source.ts";
import { GateError } from "../errors.ts";
import { isMarkdown } from "../text/paths.ts";
import type { Git } from "./git.ts";

export interface GitObject extends Content {
  id: string;
}

const NEWLINE = 0x0a;

export const missingObject = (what: string): GateError =>
  new GateError(`git has lost the object for ${what}. Run git fsck, and fetch or add the file again.`);

/** From this many objects on, inflating them takes longer than starting a second git. */
const WORTH_SHARING = 300;

/**
 * Reads any number of objects, in two processes at most. Only a sample is ever in memory of one past the size limit, or
 * of a binary one among `mayBeAssets`.
 */
export async function catFile(
  git: Git,
  names: string[],
  mayBeAssets = new Set<string>(),
): Promise<(GitObject | undefined)[]> {
  const { objects } = git.options;
  if (names.every((name) => objects?.has(name))) return names.map((name) => objects?.get(name));
  if (names.length < WORTH_SHARING) return catBatch(git, names, mayBeAssets);
  // Dealt out two at a time, since a file's two versions come together and git often stores one as a delta of the other.
  const shareOf = (index: number): number => (index >> 1) & 1;
  const namesOf = (share: number): string[] => names.filter((_, index) => shareOf(index) === share);
  const shares = await Promise.all(
    [0, 1].map(async (share) => (await catBatch(git, namesOf(share), mayBeAssets)).values()),
  );
  return names.map((_, index) => shares[shareOf(index)]?.next().value);
}

/** Takes an object's bytes as they arrive. The sample comes first, and decides whether the rest is worth its memory. */
function collector(object: GitObject, mayBeAsset: boolean): (part: Buffer) => void {
  let copied = 0;
  return (part) => {
    const taken = copied < object.bytes.length ? part.copy(object.bytes, copied) : 0;
    copied += taken;
    const isSampled = taken > 0 && copied === SAMPLE_SIZE && object.bytes.length < object.size;
    if (!isSampled || object.size > SIZE_LIMIT || (mayBeAsset && isBinary(object.bytes))) return;
    const sample = object.bytes;
    object.bytes = Buffer.allocUnsafe(object.size);
    sample.copy(object.bytes);
    copied += part.copy(object.bytes, copied, taken);
  };
}

/** Reads the output of `git cat-file --batch` as it arrives. `finished` gives the objects that are whole so far. */
function batchReader(mayBeAssets: Set<string>): {
  consume: (chunk: Buffer) => void;
  finished: () => (GitObject | undefined)[];
} {
  const objects: (GitObject | undefined)[] = [];
  let header = "";
  let body: { collect: (part: Buffer) => void; left: number } | undefined;

  function consume(chunk: Buffer): void {
    for (let at = 0; at < chunk.length;) {
      if (body) {
        const end = Math.min(chunk.length, at + body.left);
        body.collect(chunk.subarray(at, end));
        body.left -= end - at;
        if (!body.left) body = undefined;
        at = end;
        continue;
      }
      const end = chunk.indexOf(NEWLINE, at);
      header += chunk.toString("latin1", at, end < 0 ? undefined : end);
      if (end < 0) return;
      at = end + 1;
      const [, id, digits] = /^([0-9a-f]+) \w+ (\d+)$/.exec(header) ?? [];
      const size = Number(digits);
      header = "";
      const mayBeAsset = id !== undefined && mayBeAssets.has(id);
      const first = size > SIZE_LIMIT || (mayBeAsset && size > WORTH_SAMPLING) ? SAMPLE_SIZE : size;
      // An object that lies whole in one chunk needs no copy.
      if (id && first === size && at + size < chunk.length) {
        objects.push({ id, size, bytes: chunk.subarray(at, at + size) });
        at += size + 1;
        continue;
      }
      const object = id ? { id, size, bytes: Buffer.allocUnsafe(first) } : undefined;
      if (object) body = { collect: collector(object, mayBeAsset), left: size + 1 };
      objects.push(object);
    }
  }

  return { consume, finished: () => (body ? objects.slice(0, -1) : objects) };
}

/** By name, what `git cat-file --batch` printed for `names`, as far as it got. */
export function parseBatch(names: string[], output: Buffer): Map<string, GitObject | undefined> {
  const { consume, finished } = batchReader(new Set());
  consume(output);
  return new Map(finished().map((object, index) => [names[index] ?? "", object]));
}

async function catBatch(git: Git, names: string[], mayBeAssets: Set<string>): Promise<(GitObject | undefined)[]> {
  const { consume, finished } = batchReader(mayBeAssets);
  await git.stream(["cat-file", "--batch", "--buffer"], consume, `${names.join("\n")}\n`);
  const objects = finished();
  if (objects.length !== names.length)
    throw new GateError("git cat-file stopped before it had printed every file. Try again.");
  return objects;
}

/** `known` holds objects that have been read already, perhaps as assets. */
export async function readBlobs(
  git: Git,
  files: FileRef[],
  known = new Map<string, Content | undefined>(),
): Promise<Content[]> {
  // Markdown with a NUL in it is text in another encoding, which the rules read as far as they can.
  const texts = new Set(files.flatMap(({ id, path }) => (id && isMarkdown(path) ? id : [])));
  const isKnown = (id: string): boolean => {
    const content = known.get(id);
    return !!content && (content.bytes.length === content.size || content.size > SIZE_LIMIT || !texts.has(id));
  };
  const ids = [...new Set(files.flatMap(({ id }) => (id && !isKnown(id) ? id : [])))];
  if (ids.length) await git.options.prefetch?.blobs(ids);
  const objects = await catFile(git, ids, new Set(ids.filter((id) => !texts.has(id))));
  const read = new Map(objects.map((object) => [object?.id, object]));
  return files.map(({ id = "", path }) => {
    const content = read.get(id) ?? known.get(id);
    if (!content) throw missingObject(path);
    return content;
  });
}

export async function blobSizes(git: Git, ids: string[]): Promise<Map<string, number>> {
  const lines = ids.length
    ? await git.list(["cat-file", "--batch-check=%(objectname) %(objectsize)", "--buffer"], `${ids.join("\n")}\n`)
    : [];
  return new Map(lines.map((line) => line.split(" ")).map(([id = "", size]) => [id, Number(size) || 0]));
}

export async function lackedObjects(git: Git, ids: string[]): Promise<string[]> {
  const lines = ids.length ? await git.list(["cat-file", "--batch-check"], `${ids.join("\n")}\n`) : [];
  return lines.filter((line) => line.endsWith(" missing")).map((line) => line.slice(0, -" missing".length));
}
