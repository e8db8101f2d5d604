import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { errorCode, GateError } from "./errors.ts";

/** A lock whose holder was killed is taken over after this long. A living holder keeps renewing it. */
const STALE_MS = 10_000;
const PATIENCE_MS = 3 * STALE_MS;
const PAUSE_MS = 25;

/** The library's own retries would also wait out an error such as a read-only folder. */
async function acquire(file: string): Promise<() => Promise<void>> {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    try {
      return await lock(file, { realpath: false, stale: STALE_MS });
    } catch (error) {
      if (errorCode(error) !== "ELOCKED") throw error;
    }
    await sleep(PAUSE_MS);
  }
  throw new GateError(`Another plangate still holds ${file}.lock. Let it finish, and try again.`);
}

/**
 * Runs `work` while no other plangate holds the lock on `file`, which need not exist. The lock is the folder
 * `FILE.lock`, and names no process, so a host and its container can share it.
 */
export async function withLock<T>(file: string, work: () => T | Promise<T>): Promise<T> {
  const release = await acquire(file);
  try {
    return await work();
  } finally {
    await release();
  }
}
