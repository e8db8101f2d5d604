import { pathOf, type Delta, type FileReader, type FileRef, type PathFilter } from "../core/source.ts";
import { GateError } from "../errors.ts";
import { type Git, GitFailure, USAGE_ERROR } from "./git.ts";
import { readBlobs } from "./objects.ts";

/** Raw listings and blobs are immune to the settings that reshape patches. */
const RAW = ["--raw", "-z", "--no-abbrev", "--no-renames", "--no-relative", "--ignore-submodules=none"];
const MOST_PATHSPECS = 50;

function fileRef(path: string, mode = "", id = ""): FileRef | undefined {
  if (mode === "000000") return undefined;
  const type = mode === "120000" ? "symlink" : mode === "160000" ? "submodule" : "file";
  return { path, type, id: /[^0]/.test(id) ? id : undefined };
}

/** The deltas after each commit id in the output; without ids, one list. */
function parseRaw(records: string[]): Delta[][] {
  const lists: Delta[][] = [];
  let deltas: Delta[] | undefined;
  for (let at = 0; at < records.length; at++) {
    const record = records[at] ?? "";
    const isDelta = record.startsWith(":");
    if (!isDelta || !deltas) lists.push((deltas = []));
    if (!isDelta) continue;
    const [oldMode, newMode, oldId, newId, status] = record.slice(1).split(" ");
    const path = records[++at] ?? "";
    if (status === "U")
      throw new GateError(`${path} has an unresolved conflict. Resolve it and git add it, then try again.`);
    const delta = { before: fileRef(path, oldMode, oldId), after: fileRef(path, newMode, newId) };
    if (oldId !== newId || delta.before?.type !== delta.after?.type) deltas.push(delta);
  }
  return lists;
}

/** What hooks/pre-commit has listed without -z. Nothing where it is empty, or where git has quoted a path. */
export function parseHookListing(listing: string): Delta[] | undefined {
  return listing.startsWith(":") && !listing.includes('"')
    ? parseRaw(listing.split(/[\t\n]/).filter(Boolean))[0]
    : undefined;
}

/** The index against a commit; by default against HEAD, or against nothing before the first commit. */
export async function diffIndex(git: Git, commit?: string): Promise<Delta[]> {
  try {
    return parseRaw(await git.list(["diff", "--cached", ...RAW, ...(commit ? [commit] : []), "--"]))[0] ?? [];
  } catch (error) {
    // Outside a repository git diff only prints its usage; this names the cause.
    if (error instanceof GitFailure && error.exitCode === USAGE_ERROR) await git.line(["rev-parse", "--git-dir"]);
    throw error;
  }
}

/** Tracked files on disk against a commit. Unlike `git diff`, this never refreshes the index. */
export async function diffWorkTree(git: Git, commit: string): Promise<Delta[]> {
  return parseRaw(await git.list(["diff-index", ...RAW, commit, "--"]))[0] ?? [];
}

export interface Comparison {
  commit: string;
  /** None for a root commit. */
  parent?: string | undefined;
}

/** Any number of comparisons in one process. */
export async function diffCommits(git: Git, comparisons: Comparison[], only?: PathFilter): Promise<Delta[][]> {
  if (!comparisons.length) return [];
  await git.options.prefetch?.treesOf([
    ...new Set(comparisons.flatMap(({ commit, parent }) => (parent ? [commit, parent] : commit))),
  ]);
  const input = comparisons.map(({ commit, parent }) => (parent ? `${commit} ${parent}\n` : `${commit}\n`)).join("");
  const pathspecs = only?.pathspecs ?? [":/"];
  const lists = parseRaw(
    await git.list(["diff-tree", "--stdin", "--always", "--root", "-r", ...RAW, "--", ...pathspecs], input),
  );
  if (lists.length !== comparisons.length)
    throw new GateError("git could not read every commit to compare. Run git fsck, or fetch again.");
  return only ? lists.map((deltas) => deltas.filter((delta) => only.keeps(pathOf(delta)))) : lists;
}

/** For each commit, what it changed against each of its parents, or against nothing where it has none. */
export async function diffParents(
  git: Git,
  commits: { id: string; parents: string[] }[],
  only?: PathFilter,
): Promise<Delta[][][]> {
  const comparisons = commits.map(({ id, parents }) =>
    (parents.length ? parents : [undefined]).map((parent) => ({ commit: id, parent })),
  );
  const lists = (await diffCommits(git, comparisons.flat(), only)).reverse();
  return comparisons.map((own) => own.map(() => lists.pop() ?? []));
}

export const diffCommit = async (git: Git, commit: string, parent: string | undefined): Promise<Delta[]> =>
  (await diffCommits(git, [{ commit, parent }]))[0] ?? [];

function parseListing(records: string[], idColumn: number): FileRef[] {
  return records.flatMap((record) => {
    const tab = record.indexOf("\t");
    const columns = record.slice(0, tab).split(" ");
    return columns[1] === "tree" ? [] : (fileRef(record.slice(tab + 1), columns[0], columns[idColumn]) ?? []);
  });
}

/** The files of a commit, or of the index: all, or those of `paths` that it has. */
export async function listFiles(git: Git, commit: string | undefined, paths?: string[]): Promise<FileRef[]> {
  const named = paths && paths.length <= MOST_PATHSPECS ? paths.map((path) => `:(top,literal)${path}`) : [];
  if (commit) await git.options.prefetch?.treesOf([commit]);
  const files = commit
    ? parseListing(await git.list(["ls-tree", "-r", "-z", "--full-tree", commit, "--", ...named]), 2)
    : parseListing(
        await git.list(["ls-files", "--stage", "-z", "--full-name", "--", ...(named.length ? named : [":/"])]),
        1,
      );
  const wanted = paths && new Set(paths);
  return wanted ? files.filter(({ path }) => wanted.has(path)) : files;
}

/** Reads from a commit, or from the index. */
export const filesAt =
  (git: Git, commit: string | undefined): FileReader =>
  async (paths) => {
    const files = (
      await listFiles(
        git,
        commit,
        paths.filter((path) => !path.split("/").includes("..")),
      )
    ).filter(({ type }) => type !== "submodule");
    const contents = await readBlobs(git, files);
    return new Map(files.map(({ path }, index) => [path, contents[index]?.bytes ?? Buffer.alloc(0)]));
  };
