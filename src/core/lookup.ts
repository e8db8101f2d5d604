import { loadDocs } from "./changes.ts";
import type { Config } from "./config.ts";
import type { Doc, Change } from "./doc.ts";
import type { FileType, Model } from "./format.ts";
import { typesOf } from "./paths.ts";
import type { Violation } from "./rule.ts";
import type { FileRef, Source } from "./source.ts";

export interface LookupRequest {
  source: Source;
  config: Config;
  /** Every gated file that the change touches. */
  changes: Change[];
  /** Every file after the change. */
  listFiles: () => Promise<FileRef[]>;
  /** The changes whose violations ask, each with those violations. */
  askers: Map<Change, Violation[]>;
}

/** Loads something from outside the changed file. It runs once for all that ask, and not at all for a clean change. */
export type Lookup<T> = (request: LookupRequest) => Promise<T>;

/** A violation is dropped, or stands with these changes. `soften` makes it a warning. */
export type Resolution = "excused" | (Partial<Omit<Violation, "key">> & { soften?: boolean });

export interface Recheck {
  lookup: Lookup<unknown>;
  resolve(answer: unknown): Resolution;
}

export const recheckWith = <T>(lookup: Lookup<T>, resolve: (answer: T) => Resolution): Recheck => ({ lookup, resolve });

export async function filesOfType({ listFiles, config }: LookupRequest, type: FileType): Promise<FileRef[]> {
  return (await listFiles()).filter((file) => typesOf(file, config).includes(type));
}

export async function readAs<M extends Model>(
  { source, config }: LookupRequest,
  type: FileType<M>,
  files: FileRef[],
): Promise<Doc<M>[]> {
  return (await loadDocs(files, source, config)).filter((doc) => doc.is(type));
}

/** Reads those of `files` that are of a wanted type, as that type. */
export async function readWanted(
  files: FileRef[],
  source: Pick<Source, "read">,
  config: Config,
  isWanted: (type: FileType) => unknown,
): Promise<Doc[]> {
  const wanted = files.filter((file) => typesOf(file, config).some(isWanted));
  return (await loadDocs(wanted, source, config)).filter(({ type }) => isWanted(type));
}
