/** In every file that holds the guard, whichever release wrote it. */
export const MARK = "plangate hook agent";

/** How one coding agent is told to call plangate. */
export interface Agent {
  /** Its maker's name for it. */
  title: string;
  /** The file that holds the guard, to commit. */
  file: string;
  /** Paths that show that people use it in a repository. */
  signs: string[];
  /** The text of `file` with today's guard in it, added or brought up to date. `undefined` stands for no file. */
  add(text: string | undefined, file: string): string;
  remove(text: string, file: string): string | undefined;
  /** A file of each clone's own that must repeat the guard. */
  localFile?: string;
  /** What only the person can do. */
  manualStep?: string;
}
