import { pathOf, type Commit, type Delta, type Source } from "../core/source.ts";

/** The same change, with some of its files' texts replaced. A file that it deleted comes back. */
export function overlay<S extends Source>(source: S, texts: Map<string, string>): S {
  const replace = ({ before, after }: Delta): Delta => {
    const file = after ?? before;
    const text = file && texts.get(file.path);
    return { before, after: file && text !== undefined ? { ...file, id: undefined, bytes: Buffer.from(text) } : after };
  };
  const restored = source.parents.flat().filter((delta) => !delta.after && texts.has(pathOf(delta)));
  // To a side of a merge that never had it, a restored file is new.
  const replaceAll = (deltas: Delta[]): Delta[] => {
    const listed = new Set(restored.length ? deltas.map(pathOf) : []);
    const added = restored.filter((delta) => !listed.has(pathOf(delta)));
    return [...deltas.map(replace), ...added.map((delta) => ({ after: replace(delta).after }))];
  };
  const branch: Source["branch"] = async (config) => {
    const views = await source.branch?.(config);
    return views && { ...views, with: overlay(views.with, texts) };
  };
  // A commit that is yet to be made is the change itself.
  const redraft = (commit: Commit): Commit =>
    commit.id ? commit : { ...commit, deltas: commit.deltas.map(replace), others: commit.others?.map(replaceAll) };
  const commits: Source["commits"] = async (config) => {
    const made = await source.commits(config);
    return typeof made === "string" ? made : made.map(redraft);
  };
  return {
    ...source,
    commits,
    parents: source.parents.map(replaceAll),
    base: source.base && replaceAll(source.base),
    branch,
  };
}
