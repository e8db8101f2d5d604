// What the model is told. It gets the steps that put things right, and never hears how to get an exception.
import { relative, resolve } from "node:path";
import { byPlace } from "../checker/check.ts";
import { groupBy } from "../collections.ts";
import { publish, type Finding } from "../core/finding.ts";
import type { RawFinding } from "../core/judge.ts";
import { toSlashes } from "../files.ts";
import { statusEdit } from "../policies/status-edit.ts";
import { GIT_ALIAS, shellWord } from "../report/commands.ts";
import { printable } from "../report/terminal.ts";
import { renderFindings } from "../report/text.ts";
import { folderOf } from "../text/paths.ts";
import { count } from "../text/wording.ts";
import type { Work } from "./own-work.ts";
import type { Session } from "./session.ts";

export interface OwnFinding {
  finding: Finding;
  work: Work;
}

/** Warnings about what was the user's to decide. An agent is not held up for any other. */
const NOTICES = ["plan-scope", "status-premature", "decision-overruled", "adr-frozen"];

export const isWorthTelling = ({ severity, rule }: RawFinding): boolean =>
  severity === "error" || NOTICES.includes(rule);

/** Nothing is wrong yet: the plan's changes only need two commits. */
const needsSplitting = ({ finding: { advice, rule }, work }: OwnFinding): boolean =>
  rule === statusEdit.id && !work.commit && advice.includes("set-status --commit");

/** For a commit that mixed a Status with other edits: moving it back and forth again clears that commit. */
const statusesToRepeat = ({ finding: { rule, key }, work }: OwnFinding): string[] =>
  (rule === statusEdit.id && work.commit ? /^(\w+) (\w+)$/.exec(key)?.slice(1) : undefined) ?? [];

export const isError = (own: OwnFinding): boolean => own.finding.severity === "error" && !needsSplitting(own);
const isFixable = (own: OwnFinding): boolean => isError(own) && own.finding.fixDoes !== undefined;

const pathFrom = (cwd: string, root: string, path: string): string =>
  toSlashes(relative(cwd, resolve(root, path))) || ".";

const render = (findings: Finding[], root: string, cwd: string): string =>
  renderFindings(findings.toSorted(byPlace), {
    terminal: { colour: false },
    locate: (path) => pathFrom(cwd, root, path),
    spelling: { plangate: GIT_ALIAS },
  });

export const describeInexactEdit = (file: string): string =>
  `plangate refused this edit, and the file is unchanged. ${printable(file)} does not have the text to replace, letter for letter, so the result cannot be checked. Read the file again and quote it exactly, with its own quotation marks and indentation.`;

/** For a log that `decide` can write to. */
function decideCommand({ change, violation, path }: RawFinding, root: string, cwd: string): string | undefined {
  const log = change?.type.log;
  if (!log?.writeEntry || !change?.after) return undefined;
  const harmed = violation.entries?.harmed ?? [];
  const old = harmed.length && change.base ? log.entries(change.base) : [];
  const id = old.find(({ key }) => harmed.includes(key))?.decision?.id;
  const supersedes = id ? ` --supersedes ${shellWord(id)}` : "";
  return `git plangate decide ${shellWord(pathFrom(cwd, root, folderOf(path)))}${supersedes} --by NAME --topic TEXT --question TEXT --decision TEXT`;
}

export function describeRefusedWrite(findings: RawFinding[], root: string, cwd: string): string {
  const shown = findings.map((raw) => publish(raw)).map((finding) => ({ ...finding, help: finding.advice }));
  const [first] = findings.filter(({ change }) => change?.type.log?.writeEntry);
  const decide = first && decideCommand(first, root, cwd);
  const step = decide
    ? `To record a decision, run \`${printable(decide)}\`. NAME is "user" only if the user decided it, and otherwise "llm".\n`
    : "";
  return `plangate refused this write, and the file is unchanged.\n\n${render(shown, root, cwd)}${step}`;
}

function withAdvice(own: OwnFinding): Finding {
  const { finding, work } = own;
  const message = work.commit
    ? `${finding.message} You did that in commit ${work.commit.slice(0, 7)}.`
    : finding.message;
  if (needsSplitting(own))
    return { ...finding, severity: "warning", help: "A plain commit of this would be blocked. See the steps below." };
  // The advice is for a write that is yet to be made. Following it now would leave the damage in place.
  return {
    ...finding,
    message,
    help: isFixable(own) ? "Do not edit this by hand: the fix command below puts it right." : finding.advice,
  };
}

const BY_WHOM =
  " It keeps your wording as a new entry. Add --by user if the user decided that, or --by llm if you did.";

/** For the findings of one branch. Each step is one command, which any shell can run. */
function stepsFor(findings: OwnFinding[], { id, root }: Session, cwd: string): string[] {
  const git = relative(cwd, root) ? `git -C ${shellWord(toSlashes(root))}` : "git";
  const errors = findings.filter(isError);
  const committed = errors.filter((own) => own.work.commit && !statusesToRepeat(own).length);
  const paths = [...new Set(committed.map(({ finding }) => shellWord(finding.path)))].join(" ");
  const keepsWording = errors.some(({ finding }) => finding.fixDoes?.includes("--by"));
  const branch = findings[0]?.work.branch;
  const steps = [
    errors.some(isFixable) && `Run \`git plangate fix --session ${id}\`.${keepsWording ? BY_WHOM : ""}`,
    !findings.every((own) => isFixable(own) || needsSplitting(own) || statusesToRepeat(own).length) &&
      "Do what the help says, for each finding that has no other step.",
    paths && `Run \`${git} add -- ${paths}\`.`,
    paths && `Run \`${git} commit -m "Fix what plangate found" -- ${paths}\`.`,
    ...errors.flatMap((own) =>
      statusesToRepeat(own).map(
        (status) => `Run \`${git} plangate set-status ${shellWord(own.finding.path)} ${status} --commit\`.`,
      ),
    ),
    findings.some(needsSplitting) &&
      `Whenever this work is to be committed, first run \`${git} plangate set-status --commit\`. It commits the plan's edits and its Status apart.`,
  ].filter((step): step is string => !!step);
  return branch ? [`Run \`${git} switch ${shellWord(branch)}\`.`, ...steps, `Run \`${git} switch -\`.`] : steps;
}

export function describeWork(findings: OwnFinding[], session: Session, cwd: string): string {
  const lead = findings.some(isError)
    ? "plangate found errors in your work. Put them right before you finish."
    : "plangate has something to tell you about your work before you finish. It will not say it again.";
  const branches = [...groupBy(findings, ({ work }) => work.branch ?? "")].sort(([a], [b]) => a.length - b.length);
  const steps = branches.flatMap(([, own]) => stepsFor(own, session, cwd));
  if (findings.some((own) => isError(own) && own.finding.harmedEntries.length))
    steps.push("Tell the user which decisions you had changed, and how they stand now.");
  const list = steps.map((step, index) => `${index + 1}. ${printable(step)}\n`).join("");
  return `${lead}\n\n${render(findings.map(withAdvice), session.root, cwd)}Steps:\n${list}`;
}

/** For the person. */
export function describeLeftovers(errors: OwnFinding[], { id, root }: Session, cwd: string): string {
  const places = errors.slice(0, 5).map(({ finding: { rule, path } }) => `${rule} in ${pathFrom(cwd, root, path)}`);
  const fix = errors.some(isFixable) ? ` git plangate fix --session ${id} fixes what has one right answer.` : "";
  return printable(
    `plangate: the agent stopped with ${count(errors.length, "error")} in its work: ${[...new Set(places)].join(", ")}.${fix}`,
  );
}
