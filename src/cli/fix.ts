import { resolve } from "node:path";
import { writeAtomically } from "../atomic-write.ts";
import { fails } from "../checker/check.ts";
import { groupBy } from "../collections.ts";
import { assertWritable } from "../fix/disk.ts";
import { mendedTexts } from "../fix/mend.ts";
import { planDiskFix, planStagedFix, type FixPlan } from "../fix/plan.ts";
import { Git } from "../git/git.ts";
import { stageTexts } from "../git/stage.ts";
import { renderDiff } from "../report/diff.ts";
import { paint, printable, terminalOf, type Terminal } from "../report/terminal.ts";
import { renderText } from "../report/text.ts";
import { count } from "../rules/wording.ts";
import { environmentWaivers, typedWaivers } from "../sources/waivers.ts";
import { parseArguments } from "./arguments.ts";
import { print } from "./output.ts";
import { locatorFrom, openTarget, TARGET_OPTIONS } from "./target.ts";

/** The index goes first: if git refuses, nothing has changed, and if a kill follows, the work tree still has every word. */
async function write({ index, disk }: FixPlan, root: string): Promise<void> {
  for (const path of disk.keys()) assertWritable(root, path);
  await stageTexts(new Git(root), mendedTexts(index));
  for (const [path, { to }] of disk) writeAtomically(resolve(root, path), to);
}

function describe(
  { mends, index, disk, indexOnly }: FixPlan,
  terminal: Terminal,
  locate: (path: string) => string,
): string {
  const files = [...groupBy(mends, ({ path }) => path)].map(([path, own]) => {
    const rules = [...new Set(own.map(({ rule }) => rule))];
    const notes = [
      ...own.map(({ note }) => note),
      indexOnly.includes(path) &&
        "Mended in the index only: the work tree differs in the same place, and was left alone.",
    ];
    return `${paint(terminal, "mended", "green")} ${printable(locate(path))}: ${rules.join(", ")}\n${notes.map((note) => (note ? `  ${note}\n` : "")).join("")}`;
  });
  const outcome = index.size
    ? `${count(index.size, "file")} mended and staged.`
    : `${count(disk.size, "file")} mended on disk, for you to review and commit.`;
  return `${files.join("")}${outcome}\n`;
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(
    "fix",
    args,
    { ...TARGET_OPTIONS, "dry-run": { type: "boolean" } },
    Infinity,
  );
  const options = {
    waivers: [...typedWaivers(values.waive ?? [], "--waive"), ...environmentWaivers()],
    now: new Date(),
  };
  const target = await openTarget("fix", values, positionals);
  const root = await target.root();
  const plan = await (target.kind === "staged" ? planStagedFix : planDiskFix)(target.source, root, options);
  const terminal = terminalOf(process.stdout);
  const locate = locatorFrom(root);

  if (!plan.mends.length) {
    print(
      plan.verdict.findings.length
        ? "Nothing here has one right answer, so nothing was changed.\n"
        : `Nothing to mend${target.kind === "staged" ? " in what is staged. Stage your changes first, or give --base REF for a branch's commits" : ""}.\n`,
    );
  } else if (values["dry-run"]) {
    for (const [path, { from, to }] of plan.index.size ? plan.index : plan.disk)
      print(renderDiff(terminal, locate(path), from, to));
    print("This was a dry run: nothing was written.\n");
  } else {
    await write(plan, root);
    print(describe(plan, terminal, locate));
  }
  if (plan.verdict.findings.length)
    print(`\nLeft for you:\n\n${renderText(plan.verdict, { terminal, locate, strict: values.strict })}`);
  return Number(fails(plan.verdict, values.strict));
}
