import { resolve } from "node:path";
import { writeAtomically } from "../atomic-write.ts";
import { fails } from "../checker/check.ts";
import { groupBy } from "../collections.ts";
import { fixedTexts } from "../fix/apply.ts";
import { assertWritable } from "../fix/disk.ts";
import { planDiskFix, planStagedFix, type FixPlan } from "../fix/plan.ts";
import { Git } from "../git/git.ts";
import { stageTexts } from "../git/stage.ts";
import { renderDiff } from "../report/diff.ts";
import { paint, printable, terminalOf, type Terminal } from "../report/terminal.ts";
import { renderText } from "../report/text.ts";
import { environmentWaivers, typedWaivers } from "../sources/waivers.ts";
import { count } from "../text/wording.ts";
import { print } from "./output.ts";
import { locatorFrom, openTarget, type TargetOptions } from "./target.ts";

/** The index goes first: if git refuses, nothing has changed, and if a kill follows, the work tree still has every word. */
async function write({ index, disk }: FixPlan, root: string): Promise<void> {
  for (const path of disk.keys()) assertWritable(root, path);
  await stageTexts(new Git(root), fixedTexts(index));
  for (const [path, { to }] of disk) writeAtomically(resolve(root, path), to);
}

function describe(
  { fixes, index, disk, indexOnly }: FixPlan,
  terminal: Terminal,
  locate: (path: string) => string,
): string {
  const files = [...groupBy(fixes, ({ path }) => path)].map(([path, own]) => {
    const rules = [...new Set(own.map(({ rule }) => rule))];
    const notes = [
      ...own.map(({ note }) => note),
      indexOnly.includes(path) &&
        "Fixed in the index only: the work tree differs in the same place, and was left alone.",
    ];
    return `${paint(terminal, "fixed", "green")} ${printable(locate(path))}: ${rules.join(", ")}\n${notes.map((note) => (note ? `  ${note}\n` : "")).join("")}`;
  });
  const outcome = index.size
    ? `${count(index.size, "file")} fixed and staged.`
    : `${count(disk.size, "file")} fixed on disk, for you to review and commit.`;
  return `${files.join("")}${outcome}\n`;
}

export async function run(files: string[], values: TargetOptions & { dryRun?: boolean }): Promise<number> {
  const options = {
    waivers: [...typedWaivers(values.waive ?? [], "--waive"), ...environmentWaivers()],
    now: new Date(),
  };
  const target = await openTarget(values, files);
  const root = await target.root();
  const plan = await (target.kind === "staged" ? planStagedFix : planDiskFix)(target.source, root, options);
  const terminal = terminalOf(process.stdout);
  const locate = locatorFrom(root);

  if (!plan.fixes.length) {
    print(
      plan.result.findings.length
        ? "Nothing here has one right answer, so nothing was changed.\n"
        : `Nothing to fix${target.kind === "staged" ? " in what is staged. Stage your changes first, or give --base REF for a branch's commits" : ""}.\n`,
    );
  } else if (values.dryRun) {
    for (const [path, { from, to }] of plan.index.size ? plan.index : plan.disk)
      print(renderDiff(terminal, locate(path), from, to));
    print("This was a dry run: nothing was written.\n");
  } else {
    await write(plan, root);
    print(describe(plan, terminal, locate));
  }
  if (plan.result.findings.length)
    print(`\nLeft for you:\n\n${renderText(plan.result, { terminal, locate, strict: values.strict })}`);
  return Number(fails(plan.result, values.strict));
}
