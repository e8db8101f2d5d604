import { relative, resolve } from "node:path";
import { configure } from "../checker/configure.ts";
import { loadDocs } from "../core/changes.ts";
import type { Config } from "../core/config.ts";
import { Doc } from "../core/doc.ts";
import { namesOf, typesOf } from "../core/paths.ts";
import type { Source } from "../core/source.ts";
import { GateError } from "../errors.ts";
import { realPath, toSlashes } from "../files.ts";
import { assertWritable, rewritableText } from "../fix/disk.ts";
import { Git } from "../git/git.ts";
import { atRoot } from "../git/layout.ts";
import { allFilesSource } from "../sources/disk.ts";
import { listOf, quote } from "../text/wording.ts";
import { namesPlan } from "../views/trail.ts";

/** The gated files on disk, git-ignored plans included. */
export interface Workspace {
  /** It stands at the root. */
  git: Git;
  source: Source;
  config: Config;
}

export async function openWorkspace(anywhere: Git): Promise<Workspace> {
  const git = await atRoot(anywhere);
  const source = await allFilesSource(git);
  return { git, source, config: (await configure(source)).config };
}

/** The one plan that `wanted` names, among those that plangate can write to. A path may start at the current folder. */
export async function findPlan({ git, source, config }: Workspace, wanted: string): Promise<Doc> {
  const files = (await source.listFiles()).filter((file) => typesOf(file, config).some(({ status }) => status?.writer));
  const plans = (await loadDocs(files, source, config))
    .filter((doc) => doc.type.status?.writer && doc.isClaimed)
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const asPath = toSlashes(relative(realPath(git.cwd), realPath(resolve(wanted))));
  const [plan, ...others] = plans.filter((doc) =>
    [wanted, `${wanted}.md`, asPath].some((name) => namesPlan(name, doc)),
  );
  if (plan && !others.length) return plan;
  if (plan)
    throw new GateError(
      `${quote(wanted)} names more than one plan. Give ${listOf(
        [plan, ...others].map(({ path }) => path),
        "or",
      )}.`,
    );
  const names = plans.map((doc) => namesOf(doc).name);
  const likely = names.filter((name) => name.toLowerCase().includes(wanted.toLowerCase()));
  const choices = names.length
    ? `Give ${listOf(likely.length ? likely : names, "or")}.`
    : "`plangate new TITLE` writes one.";
  throw new GateError(`There is no plan ${quote(wanted)}. ${choices}`);
}

/** The text of a file that is about to be changed. */
export function readForWriting(root: string, path: string): string {
  const text = rewritableText(root, path);
  if (text === undefined)
    throw new GateError(
      `${path} is a link, too large or not UTF-8, so it was left alone. \`plangate check --all\` says more.`,
    );
  assertWritable(root, path);
  return text;
}
