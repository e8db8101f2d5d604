import { mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { writeAtomically } from "../atomic-write.ts";
import { fails, type CheckOptions } from "../checker/check.ts";
import { groupBy } from "../collections.ts";
import { GateError } from "../errors.ts";
import { fixedTexts } from "../fix/apply.ts";
import { assertWritable } from "../fix/disk.ts";
import { planDiskFix, planStagedFix, type FixWrites } from "../fix/plan.ts";
import { planRevertFix } from "../fix/revert.ts";
import { Git } from "../git/git.ts";
import { atRoot } from "../git/layout.ts";
import { intendToAdd, stageTexts } from "../git/stage.ts";
import { GIT_ALIAS } from "../report/commands.ts";
import { renderDiff } from "../report/diff.ts";
import { paint, printable, terminalOf, type Terminal } from "../report/terminal.ts";
import { renderFindings, renderText } from "../report/text.ts";
import { count } from "../text/wording.ts";
import { print } from "./output.ts";
import { isStaged, locatorFrom, openTarget, waiversOf, type TargetOptions } from "./target.ts";

/** The index goes first: if git refuses, nothing has changed, and if a kill follows, the work tree still has every word. */
async function write({ index, disk, leavesUntracked }: FixWrites, root: string): Promise<void> {
  for (const path of disk.keys()) assertWritable(root, path);
  await stageTexts(new Git(root), fixedTexts(index));
  for (const [path, { to }] of disk) {
    mkdirSync(dirname(resolve(root, path)), { recursive: true });
    writeAtomically(resolve(root, path), to);
  }
  const untracked = [...disk].flatMap(([path, { from }]) => (from === undefined && !index.has(path) ? path : []));
  if (!leavesUntracked) await intendToAdd(new Git(root), untracked);
}

function describe(
  { fixes, index, disk, indexOnly }: FixWrites,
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
    return `${paint(terminal, "fixed", "green")} ${printable(locate(path))}: ${rules.join(", ")}\n${notes.map((note) => (note ? `  ${printable(note)}\n` : "")).join("")}`;
  });
  const outcome = index.size
    ? `${count(index.size, "file")} fixed and staged.`
    : `${count(disk.size, "file")} fixed on disk, for you to review and commit.`;
  return `${files.join("")}${outcome}\n`;
}

async function carryOut(plan: FixWrites, root: string, isDryRun = false): Promise<void> {
  const terminal = terminalOf(process.stdout);
  const locate = locatorFrom(root);
  if (!isDryRun) {
    await write(plan, root);
    print(describe(plan, terminal, locate));
    return;
  }
  for (const [path, { from = "", to }] of plan.index.size ? plan.index : plan.disk)
    print(renderDiff(terminal, locate(path), from, to));
  print("This was a dry run: nothing was written.\n");
}

async function fixSession(id: string, options: CheckOptions, isDryRun?: boolean): Promise<number> {
  const { planSessionFix } = await import("../agent/fix-session.ts");
  const { root, left, ...plan } = await planSessionFix(new Git(process.cwd()), id, options);
  if (plan.fixes.length) await carryOut(plan, root, isDryRun);
  else print("Nothing to fix.\n");
  if (!left.length) return 0;
  // It is an agent that reads this.
  const findings = left.map((finding) => ({ ...finding, help: finding.advice }));
  const layout = { terminal: terminalOf(process.stdout), locate: locatorFrom(root) };
  print(`\nLeft for you:\n\n${renderFindings(findings, { ...layout, spelling: { plangate: GIT_ALIAS } })}`);
  return 1;
}

export async function run(
  files: string[],
  values: TargetOptions & { dryRun?: boolean; by?: string; session?: string },
): Promise<number> {
  const by = values.by?.trim();
  if (by !== undefined && !/^[\p{L}\p{N}@][^\p{Cc}\u2028\u2029]*$/u.test(by))
    throw new GateError("--by takes the name of who decided, on one line, such as user or llm.");
  const options = {
    waivers: waiversOf(values),
    now: new Date(),
    by,
  };
  if (values.session !== undefined) {
    if (!isStaged(values, files)) throw new GateError("Give one of --session, --base, --all and file names.");
    return fixSession(values.session, options, values.dryRun);
  }
  const here = new Git(process.cwd());
  const reverted = isStaged(values, files) ? await planRevertFix(here) : undefined;
  if (reverted) await carryOut(reverted, (await atRoot(here)).cwd, values.dryRun);
  // The conflicts are still there, so nothing else can be judged.
  if (reverted && values.dryRun) return 0;

  const target = await openTarget(values, files);
  const root = await target.root();
  const plan = await (target.kind === "staged" ? planStagedFix : planDiskFix)(target.source, root, options);
  const { result } = plan;
  if (plan.fixes.length) await carryOut(plan, root, values.dryRun);
  else if (result.findings.length) print("Nothing here has one right answer, so nothing was changed.\n");
  else if (target.kind !== "staged") print("Nothing to fix.\n");
  else if (!reverted)
    print("Nothing to fix in what is staged. Stage your changes first, or give --base REF for a branch's commits.\n");

  if (result.findings.length) {
    const layout = { terminal: terminalOf(process.stdout), locate: locatorFrom(root), strict: values.strict };
    const hints = { ...(await target.commands()), fixCommand: undefined };
    print(`\nLeft for you:\n\n${renderText(result, { ...layout, ...hints })}`);
  }
  return Number(fails(result, values.strict));
}
