import { relative, resolve } from "node:path";
import type { Doc } from "../core/doc.ts";
import { namesOf } from "../core/paths.ts";
import { GateError } from "../errors.ts";
import { realPath, toSlashes } from "../files.ts";
import { listOf, quote } from "../text/wording.ts";
import { documentsIn, type Workspace } from "../views/documents.ts";
import { namesPlan } from "../views/trail.ts";

/** The one plan that `wanted` names, among those that plangate can write to. A path may start at the current folder. */
export async function findPlan(workspace: Workspace, wanted: string): Promise<Doc> {
  const plans = await documentsIn(workspace, ({ status }) => status?.writer);
  const asPath = toSlashes(relative(realPath(workspace.git.cwd), realPath(resolve(wanted))));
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
