// The checker on trees held in memory, for tables of cases that would be slow as commits. git's side has its own tests.
import { createHash } from "node:crypto";
import { check } from "../../src/checker/check.ts";
import { fixAll } from "../../src/fix/apply.ts";
import { nyiaLog } from "../../src/formats/nyia/types.ts";

const NOW = new Date(2026, 5, 7, 8, 9, 10);
export const SYMLINK = Symbol("symlink");

const present = (tree) => Object.fromEntries(Object.entries(tree).filter(([, content]) => content !== null));

function fileRef(tree, path) {
  if (!(path in tree)) return undefined;
  if (tree[path] === SYMLINK) return { path, type: "symlink", id: "link" };
  const stored = Buffer.from(tree[path]);
  return { path, type: "file", id: createHash("sha1").update(stored).digest("hex"), stored };
}

export function deltas(before, after) {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])]
    .map((path) => ({ before: fileRef(before, path), after: fileRef(after, path) }))
    .filter(({ before, after }) => before?.id !== after?.id);
}

const reader = (tree) => async (paths) =>
  new Map(paths.filter((path) => path in tree).map((path) => [path, Buffer.from(tree[path])]));

/** `edits` are laid over `before`; `null` deletes. */
export function sourceOf(before, edits, more = {}) {
  const after = present({ ...before, ...edits });
  return {
    parents: [deltas(before, after)],
    hasPast: true,
    read: async (files) => files.map(({ stored }) => ({ bytes: stored, size: stored.length })),
    trusted: { name: "HEAD", files: reader(before) },
    ownFiles: reader(after),
    listFiles: async () => Object.keys(after).map((path) => fileRef(after, path)),
    commits: async () => "one",
    ...more,
  };
}

export const judge = (before, edits, more, options) => check(sourceOf(before, edits, more), { now: NOW, ...options });

/** Each argument but `base` is edits laid over `base`. */
export function judgeMerge(base, ours, theirs, resolved) {
  const [ourTree, theirTree, after] = [ours, theirs, resolved].map((edits) => present({ ...base, ...edits }));
  return judge(base, resolved, {
    parents: [deltas(ourTree, after), deltas(theirTree, after)],
    base: deltas(base, after),
  });
}

/** Findings as `rule:line`, with a `?` after a warning. */
export const brief = ({ findings }) =>
  findings.map(({ rule, line, severity }) => `${rule}:${line}${severity === "warning" ? "?" : ""}`);

export const words = ({ findings }) => findings.map(({ message, help }) => `${message} ${help}`).join("\n");

/** The text of `path` once every fix is in. */
export async function fixedText(before, edits, path = Object.keys(edits)[0]) {
  const { files } = await fixAll(sourceOf(before, edits), { now: NOW }, () => true);
  return files.get(path)?.to;
}

export const mergeLogs = (base, ours, theirs, isReplay) => nyiaLog.log.merge({ base, ours, theirs }, isReplay);

/** `versions` are what each commit of a branch laid over the one before, oldest first. */
export function branchOf(trunk, versions) {
  let tree = trunk;
  const commits = versions.map((edits, n) => ({
    id: `commit${n}`,
    deltas: deltas(tree, (tree = present({ ...tree, ...edits }))),
  }));
  return sourceOf(trunk, Object.assign({}, ...versions), { commits: async () => commits.toReversed() });
}

/** The hook's verdict on `staged`, on a branch that has `versions` since it left `trunk`. */
export const judgeOnBranch = (trunk, versions, staged) =>
  judge(present(Object.assign({}, trunk, ...versions)), staged, {
    branch: async () => ({ without: branchOf(trunk, versions), with: branchOf(trunk, [...versions, staged]) }),
  });
