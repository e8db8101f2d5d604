import type { Delta, Source } from "../core/source.ts";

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
  return {
    ...source,
    parents: source.parents.map((deltas) => deltas.map(replace)),
    base: source.base?.map(replace),
    branch,
  };
}
