import { GitFailure, type Git } from "./git.ts";

const LIST_IGNORED = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard"];

/** All that git ignores. A folder that it ignores whole is not entered, and ends in a slash. */
export const listIgnored = (git: Git): Promise<string[]> => git.list([...LIST_IGNORED, "--directory"]);

/** The files that git ignores at these paths, or below them. */
export const listIgnoredIn = async (git: Git, paths: string[]): Promise<string[]> =>
  paths.length ? git.list([...LIST_IGNORED, "--", ...paths.map((path) => `:(literal)${path}`)]) : [];

/** Those of the paths on disk that `git add` would refuse. A folder, which ends in a slash, counts if any file in it does. */
export async function refusedByAdd(git: Git, paths: string[]): Promise<string[]> {
  const files = await listIgnoredIn(git, paths);
  return paths.filter((path) => files.some((file) => (path.endsWith("/") ? file.startsWith(path) : file === path)));
}

/** Those of `paths` that git keeps no record of: ignored and untracked, or beyond a link. They need not exist. */
export async function unrecordedAmong(git: Git, paths: string[]): Promise<string[]> {
  try {
    return await git.list(["check-ignore", "-z", "--stdin"], paths.map((path) => `${path}\0`).join(""));
  } catch (error) {
    if (error instanceof GitFailure && error.exitCode === 1) return [];
    if (error instanceof GitFailure && error.message.includes("beyond a symbolic link")) return paths;
    throw error;
  }
}
