import { SAMPLE_SIZE, SIZE_LIMIT, type Content, type FileRef } from "../core/source.ts";
import { GateError } from "../errors.ts";
import { Git } from "./git.ts";

export interface GitObject extends Content {
  id: string;
}

const NEWLINE = 0x0a;

export const missingObject = (what: string): GateError =>
  new GateError(`git has lost the object for ${what}. Run git fsck, and fetch or add the file again.`);

/** From this many objects on, inflating them takes longer than starting a second git. */
const WORTH_SHARING = 300;

/** Reads any number of objects, in two processes at most. Of one past the size limit only a sample is ever in memory. */
export async function catFile(git: Git, names: string[]): Promise<(GitObject | undefined)[]> {
  if (names.length < WORTH_SHARING) return names.length ? catBatch(git, names) : [];
  // Dealt out two at a time, since a file's two versions come together and git often stores one as a delta of the other.
  const shareOf = (index: number): number => (index >> 1) & 1;
  const namesOf = (share: number): string[] => names.filter((_, index) => shareOf(index) === share);
  const shares = await Promise.all([0, 1].map(async (share) => (await catBatch(git, namesOf(share))).values()));
  return names.map((_, index) => shares[shareOf(index)]?.next().value);
}

async function catBatch(git: Git, names: string[]): Promise<(GitObject | undefined)[]> {
  const objects: (GitObject | undefined)[] = [];
  let header = "";
  let body: { bytes: Buffer; copied: number; left: number } | undefined;

  function consume(chunk: Buffer): void {
    for (let at = 0; at < chunk.length;) {
      if (body) {
        const end = Math.min(chunk.length, at + body.left);
        if (body.copied < body.bytes.length) body.copied += chunk.copy(body.bytes, body.copied, at, end);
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
      if (id) body = { bytes: Buffer.allocUnsafe(size > SIZE_LIMIT ? SAMPLE_SIZE : size), copied: 0, left: size + 1 };
      objects.push(id && body ? { id, size, bytes: body.bytes } : undefined);
    }
  }

  await git.stream(["cat-file", "--batch", "--buffer"], consume, `${names.join("\n")}\n`);
  if (body ?? objects.length !== names.length)
    throw new GateError("git cat-file stopped before it had printed every file. Try again.");
  return objects;
}

/** `known` holds objects that have been read already. */
export async function readBlobs(
  git: Git,
  files: FileRef[],
  known = new Map<string, Content | undefined>(),
): Promise<Content[]> {
  const ids = [...new Set(files.flatMap(({ id }) => (id && !known.get(id) ? id : [])))];
  if (ids.length) await git.options.prefetch?.blobs(ids);
  const read = new Map((await catFile(git, ids)).map((object) => [object?.id, object]));
  return files.map(({ id = "", path }) => {
    const content = known.get(id) ?? read.get(id);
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
