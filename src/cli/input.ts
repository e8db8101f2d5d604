import { readSync } from "node:fs";
import { errorCode } from "../errors.ts";

/** Read at once where that works, since opening `process.stdin` costs a hook several milliseconds. */
export async function readInputBytes(isEnough?: (chunks: Buffer[]) => boolean): Promise<Buffer> {
  const chunks: Buffer[] = [];
  try {
    for (let length = 1; length > 0 && !isEnough?.(chunks);) {
      const chunk = Buffer.allocUnsafe(2 ** 16);
      length = readSync(0, chunk);
      chunks.push(chunk.subarray(0, length));
    }
  } catch (error) {
    // A non-blocking pipe has nothing yet, or Windows reports its end as an error.
    if (errorCode(error) === "EAGAIN") chunks.push(...((await process.stdin.toArray()) as Buffer[]));
    else if (errorCode(error) !== "EOF") throw error;
  }
  return Buffer.concat(chunks);
}

export const readStandardInput = async (): Promise<string> => (await readInputBytes()).toString();
