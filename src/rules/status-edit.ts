import { isKind, versionsBefore, type Change, type Doc } from "../checker/doc.ts";
import type { StatusEditMode } from "../config/config.ts";
import { plan, PLAN } from "./examples.ts";
import type { Doubt, ExcerptLine, Fault, Fix, Rule, Ruling } from "./rule.ts";

type PlanKind = "plan" | "pilot";
type Plan = Doc<PlanKind>;

const CHECKBOX = /^(\s*(?:[-*+]|\d+[.)])\s+)\[[xX]\]/;

/** The plan without its Status line, as `mode` compares it. */
function otherLines({ model: { lines, statusLine } }: Plan, mode: StatusEditMode): string[] {
  const others = statusLine ? lines.toSpliced(statusLine.line - 1, 1) : lines;
  return mode === "with-ticks" ? others.map((text) => text.replace(CHECKBOX, "$1[ ]")) : others;
}

/** `index` counts among the other lines. */
function show(sign: "-" | "+", plan: Plan | undefined, index: number): ExcerptLine[] {
  const line = index + (index + 1 < (plan?.model.statusLine?.line ?? Infinity) ? 1 : 2);
  const text = plan?.model.lines[line - 1];
  return text === undefined ? [] : [{ line, sign, text }];
}

/** The first other line that differs, or nothing if only the Status does. */
function otherChange(befores: Plan[], after: Plan, mode: StatusEditMode): ExcerptLine[] {
  const now = otherLines(after, mode);
  const [old = [], ...others] = befores.map((before) => otherLines(before, mode));
  if (others.length) {
    // A merge's resolver answers for lines that no side has, and for losing one that all have.
    const sides = [old, ...others].map((lines) => new Set(lines));
    const kept = new Set(now);
    const lost = old.findIndex((text) => !kept.has(text) && sides.every((side) => side.has(text)));
    const gained = now.findIndex((text) => text && !sides.some((side) => side.has(text)));
    return [...show("-", befores[0], lost), ...show("+", after, gained)];
  }
  let index = 0;
  while (index < old.length && old[index] === now[index]) index++;
  const growth = now.length - old.length;
  const isInsertion = growth > 0 && now[index + growth] === old[index];
  const isRemoval = growth < 0 && old[index - growth] === now[index];
  return [...show("-", befores[0], isInsertion ? -1 : index), ...show("+", after, isRemoval ? -1 : index)];
}

function statusMove(change: Change<PlanKind>): { befores: Plan[]; after: Plan; from: string; to: string } | undefined {
  const { after } = change;
  const befores = versionsBefore(change).filter(({ obstacle }) => !obstacle);
  const from = befores[0]?.model.status;
  const to = from && after?.model.status;
  return after && from && to && befores.every(({ model }) => model.status !== to)
    ? { befores, after, from, to }
    : undefined;
}

function stageStatusAlone([before]: Plan[], after: Plan, to: string): Fix | undefined {
  const line = before?.model.statusLine?.line;
  if (!before || !line) return undefined;
  const insert = before.slice(1, Infinity).with(line - 1, `Status: ${to}`);
  return {
    does: "leaves the Status staged, and the rest in the work tree",
    note: "Only the Status is staged now: commit it without -a. The rest is in the work tree, for the next commit.",
    unstages: true,
    edits: [{ line: 1, remove: after.slice(1, Infinity).length, insert }],
  };
}

const PERHAPS_SQUASHED: Ruling = {
  soften: true,
  fix: undefined,
  help: "This is fine if it is a squash of commits that kept the two apart.",
};

function howItWasMade(path: string, to: string, mode: StatusEditMode): Doubt {
  return {
    needs: "commits",
    settle(commits) {
      if (commits === "one") return {};
      if (commits === "folded") return PERHAPS_SQUASHED;
      for (const { commit, change } of commits.get(path) ?? []) {
        const move = isKind(change, "plan") || isKind(change, "pilot") ? statusMove(change) : undefined;
        if (!move) continue;
        if (move.to !== to || !otherChange(move.befores, move.after, mode).length) break;
        if (commit.maySquash) return PERHAPS_SQUASHED;
        return {
          fix: undefined,
          help: `Commit ${commit.id.slice(0, 7)} did both. Split it, or set the Status back to ${move.from} in one commit and to ${to} in the next.`,
        };
      }
      return "excused";
    },
  };
}

function frozenFaults(change: Change<PlanKind>): Fault[] {
  const befores = versionsBefore(change).filter(({ obstacle }) => !obstacle);
  const excerpt = change.after && befores.length ? otherChange(befores, change.after, "frozen") : [];
  const line = Math.min(excerpt.at(-1)?.line ?? 0, change.after?.model.lines.length ?? 0) || 1;
  const help =
    "This repository freezes committed plans. Restore it, and record what changed as a decision or a new plan.";
  return excerpt.length
    ? [{ line, key: "frozen", message: "A line other than the Status changed in a committed plan.", help, excerpt }]
    : [];
}

export const statusEdit: Rule<PlanKind> = {
  id: "status-edit",
  severity: "error",
  kinds: ["plan", "pilot"],
  docs: {
    summary: "A commit that moves a plan's Status changes no other line of that plan.",
    why: "Otherwise a plan can be rewritten to match the work in the same step that calls it Done. Other files, the plan's log included, may change with it. On a branch the finding stands only if the last commit to move the Status also changed something else.",
    wayOut:
      "Commit the Status by itself; `plangate fix` splits the staged change. The `status-edit` setting has looser and stricter modes.",
    departure:
      "Nyia's contract has skills write nothing in a plan but its Status, which is the `frozen` mode; the default lets people revise a plan in commits of their own. For Pilot plans the rule is off by default, since Pilot's own workflow changes more in the step that moves the Status.",
    example: {
      committed: { [PLAN]: plan("Active") },
      bad: { [PLAN]: plan("Done", "Pages load well enough.") },
      good: { [PLAN]: plan("Done") },
    },
  },

  compare(change, { config }) {
    const mode = change.kind === "pilot" ? config.statusEdit.pilot : config.statusEdit.nyia;
    if (mode === "free") return [];
    if (mode === "frozen") return frozenFaults(change);
    const move = statusMove(change);
    const excerpt = move ? otherChange(move.befores, move.after, mode) : [];
    if (!move || !excerpt.length) return [];
    const { befores, after, from, to } = move;
    return [
      {
        line: after.model.statusLine?.line ?? 1,
        key: `${from} ${to}`,
        message: `The Status moves from ${from} to ${to}, and other lines of the plan change with it.`,
        help: `Commit the Status by itself${mode === "with-ticks" ? " or with ticked boxes" : ""}, and the rest before or after it.`,
        excerpt,
        fix: stageStatusAlone(befores, after, to),
        doubt: howItWasMade(after.path, to, mode),
        yieldsTo: "status-line",
      },
    ];
  },
};
