// The entry point of hooks/pre-commit, which hands over on standard input what it has got from git.
import { describeError } from "../errors.ts";
import { Git } from "../git/git.ts";
import { parseBatch } from "../git/objects.ts";
import { CANNOT_JUDGE, reportFailure } from "./failure.ts";
import { judgeIndex } from "./hook-pre-commit.ts";
import { readInputBytes } from "./input.ts";

/** Past this much of the objects, git is asked again, so that a huge file is never held whole. */
const MOST_OBJECT_BYTES = 4 * 2 ** 20;

/** What hooks/pre-commit has got from git while Node.js started. */
async function readHeadStart(): Promise<{ listing: string; objects: ReturnType<typeof parseBatch> }> {
  const input = await readInputBytes(
    (chunks) =>
      !!chunks[0]?.includes("\n\n") && chunks.reduce((sum, { length }) => sum + length, 0) > MOST_OBJECT_BYTES,
  );
  const [listing, rest] = cutAtBlankLine(input);
  const [names, output] = cutAtBlankLine(rest);
  return { listing, objects: parseBatch(names.split("\n"), output) };
}

function cutAtBlankLine(bytes: Buffer): [string, Buffer] {
  const end = bytes.indexOf("\n\n");
  return end < 0 ? [bytes.toString(), Buffer.alloc(0)] : [bytes.toString("utf8", 0, end), bytes.subarray(end + 2)];
}

async function main(): Promise<void> {
  const { listing, objects } = await readHeadStart();
  process.exitCode = await judgeIndex(new Git(process.cwd(), { objects }), listing);
}

process.exitCode = CANNOT_JUDGE;
main().catch((error: unknown) => reportFailure(describeError(error)));
