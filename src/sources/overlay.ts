import type { Commit, Delta, Source } from "../core/source.ts";

/** The same change, with some of its files' texts replaced. */
export function overlay<S extends Source>(source: S, texts: Map<string, string>): S {
  const replace = ({ before, after }: Delta): Delta => {
    const text = after && texts.get(after.path);
    return {
      before,
      after: after && text !== undefined ? { ...after, id: undefined, bytes: Buffer.from(text) } : after,
    };
  };
  const branch: Source["branch"] = async (config) => {
    const views = await source.branch?.(config);
    return views && { ...views, with: overlay(views.with, texts) };
  };
  // A commit that is yet to be made is the change itself.
  const redraft = (commit: Commit): Commit =>
    commit.id
      ? commit
      : { ...commit, deltas: commit.deltas.map(replace), others: commit.others?.map((deltas) => deltas.map(replace)) };
  const commits: Source["commits"] = async (config) => {
    const made = await source.commits(config);
    return typeof made === "string" ? made : made.map(redraft);
  };
  return {
    ...source,
    commits,
    parents: source.parents.map((deltas) => deltas.map(replace)),
    base: source.base?.map(replace),
    branch,
  };
}
