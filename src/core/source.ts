import type { Config } from "./config.ts";
import type { FileType } from "./format.ts";

export const SIZE_LIMIT = 16 * 2 ** 20;
/** How much of a file past the limit is kept, to tell what it is. */
export const SAMPLE_SIZE = 8000;

/** From this size on, a file that may be a binary asset is sampled before it is read. */
export const WORTH_SAMPLING = 2 ** 16;

export const isBinary = (bytes: Buffer): boolean => bytes.subarray(0, SAMPLE_SIZE).includes(0);

export interface Content {
  /** Only a sample, past the size limit, and of a large binary file that is not named like Markdown. */
  bytes: Buffer;
  size: number;
}

/** Reads files from one side of a change. Those that do not exist are left out. */
export type FileReader = (paths: string[]) => Promise<Map<string, Buffer>>;

/** One version of one file. */
export interface FileRef {
  path: string;
  type: "file" | "symlink" | "submodule";
  /** git's id, for a version that git holds. */
  id?: string;
  /** For a version that is only in memory. */
  bytes?: Buffer;
  /** For a file whose path does not say what it is. */
  types?: FileType[];
}

export interface Delta {
  before?: FileRef;
  after?: FileRef;
}

export const pathOf = ({ before, after }: Delta): string => (after ?? before)?.path ?? "";

export interface PathFilter {
  /** For git. They may match more than is kept. */
  pathspecs: string[];
  keeps: (path: string) => boolean;
}

export interface Commit {
  /** None for one that is yet to be made. */
  id: string | undefined;
  /** Against its first parent. */
  deltas: Delta[];
  /** In a merge, against each of the others. */
  others?: Delta[][];
  /** It may be the squash of good commits, as any commit on a trunk may. */
  maySquash?: boolean;
}

/**
 * A change to judge, and the means to ask about what surrounds it. Every entry point builds one; the checker does no
 * I/O of its own. Only `read` and `trusted.files` are called for a clean change.
 */
export interface Source {
  /** What differs from each parent: one list, or more in a merge. */
  parents: Delta[][];
  /** In a merge, what differs from the merge base. */
  base?: Delta[];
  /** False when files are judged as they stand. */
  hasPast: boolean;
  /** True where the change is committed already, so that `commits` may list some. */
  hasCommits?: boolean;
  /** True when a person or an agent is known to be typing the change, rather than a generator. */
  byHand?: boolean;
  read: (files: FileRef[]) => Promise<Content[]>;
  /** Says that these will be read, for a source that gets each from elsewhere. */
  prefetch?(files: FileRef[]): Promise<void>;
  /** The side whose configuration judges the change, and its name for messages. Without one, the change's own does. */
  trusted?: { name: string; files: FileReader };
  ownFiles: FileReader;
  /** Every file after the change. */
  listFiles: () => Promise<FileRef[]>;
  /**
   * How the change was made: as one commit, as work that may yet be split into several, as commits that may have been
   * squashed, or as these, newest first.
   */
  commits(config: Config): Promise<"one" | "unsplit" | "folded" | Commit[]>;
  /** The commits before the change that touched a log, newest first, where putting an entry back is allowed. */
  logHistory?(config: Config): Promise<Commit[]>;
  /** For files judged as they stand: the committed versions of these logs, and of any log that has left its place. */
  committedLogs?(paths: string[], config: Config): Promise<Map<string, Buffer>>;
  /** The branch against its nearest trunk, without and with the change. */
  branch?(config: Config): Promise<{ without: Source; with: Source } | undefined>;
}
