import { choiceSchema, type Option } from "../core/config.ts";
import { type Doc, versionsBefore, type Change } from "../core/doc.ts";
import { ifOneCommitDidIt } from "../core/history-lookups.ts";
import type { Recheck } from "../core/lookup.ts";
import type { ExcerptLine, Rule, Violation } from "../core/rule.ts";
import { STATUS_EDIT_MODES, statusOf, validStatusOf, type StatusEditMode } from "../core/status.ts";
import type { Fix } from "../text/edits.ts";

const SECTION = { key: "status-edit", description: "What may change along with a plan's Status." };

export const statusEditOption = (key: string, description: string, mode: StatusEditMode): Option<StatusEditMode> => ({
  section: SECTION,
  key,
  schema: choiceSchema(description, STATUS_EDIT_MODES, mode),
  default: mode,
});

const CHECKBOX = /^(\s*(?:[-*+]|\d+[.)])\s+)\[[xX]\]/;

/** The plan without its Status line, as `mode` compares it. */
function otherLines(plan: Doc, mode: StatusEditMode): string[] {
  const { lines } = plan.model;
  const statusLine = statusOf(plan);
  const others = statusLine ? lines.toSpliced(statusLine.line - 1, 1) : lines;
  return mode === "with-ticks" ? others.map((text) => text.replace(CHECKBOX, "$1[ ]")) : others;
}

/** `index` counts among the other lines. */
function show(sign: "-" | "+", plan: Doc | undefined, index: number): ExcerptLine[] {
  const line = index + (index + 1 < (statusOf(plan)?.line ?? Infinity) ? 1 : 2);
  const text = plan?.model.lines[line - 1];
  return text === undefined ? [] : [{ line, sign, text }];
}

/** The first other line that differs, or nothing if only the Status does. */
function otherChange(befores: Doc[], after: Doc, mode: StatusEditMode): ExcerptLine[] {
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

function statusMove(change: Change): { befores: Doc[]; after: Doc; from: string; to: string } | undefined {
  const { after } = change;
  const befores = versionsBefore(change).filter(({ unreadableReason }) => !unreadableReason);
  const from = validStatusOf(befores[0]);
  const to = from && validStatusOf(after);
  return after && from && to && befores.every((before) => validStatusOf(before) !== to)
    ? { befores, after, from, to }
    : undefined;
}

/** For those who run `fix` all the same. It is not offered, since `set-status --commit` also makes the commits. */
function stageStatusAlone([before]: Doc[], after: Doc, to: string): Fix | undefined {
  const line = statusOf(before)?.line;
  if (!before || !line) return undefined;
  const insert = before.slice(1, Infinity).with(line - 1, `Status: ${to}`);
  return {
    note: "Only the Status is staged now: commit it without -a. The rest is in the work tree, for the next commit.",
    unstages: true,
    edits: [{ line: 1, remove: after.slice(1, Infinity).length, insert }],
  };
}

/** The last commit to move the Status to `to` answers for it. */
const ifMixedInOneCommit = (path: string, from: string, to: string, mode: StatusEditMode): Recheck =>
  ifOneCommitDidIt(path, {
    didIt(change) {
      const move = statusMove(change);
      return move?.to === to ? otherChange(move.befores, move.after, mode).length > 0 : undefined;
    },
    isAvoidedBySplitting: true,
    ifSquashed: { fix: undefined, help: "This is fine if it is a squash of commits that kept the two apart." },
    ifCommitted: (commit) => ({
      fix: undefined,
      help: `Commit ${commit} did both. Split it, or set the Status back to ${from} in one commit and to ${to} in the next.`,
    }),
  });

function frozenViolations(change: Change): Violation[] {
  const befores = versionsBefore(change).filter(({ unreadableReason }) => !unreadableReason);
  const excerpt = change.after && befores.length ? otherChange(befores, change.after, "frozen") : [];
  const line = Math.min(excerpt.at(-1)?.line ?? 0, change.after?.model.lines.length ?? 0) || 1;
  const help =
    "This repository freezes committed plans. Restore it, and record what changed as a decision or a new plan.";
  return excerpt.length
    ? [{ line, key: "frozen", message: "A line other than the Status changed in a committed plan.", help, excerpt }]
    : [];
}

export const statusEdit: Rule = {
  id: "status-edit",
  severity: "error",
  types: ({ status }) => status?.edit !== undefined,
  docs: {
    summary: "A commit that moves a plan's Status changes no other line of that plan.",
    why: "Otherwise a plan can be rewritten to match the work in the same step that calls it Done. Other files, the plan's log included, may change with it. On a branch the finding stands only if the last commit to move the Status also changed something else.",
    wayOut:
      "`plangate set-status --commit` commits the plan's other edits, and then the Status by itself. The `status-edit` setting has looser and stricter modes.",
  },

  compare(change, { config }) {
    const { edit, lineRule } = change.type.status ?? {};
    const mode = edit ? config.option(edit) : "free";
    if (mode === "free") return [];
    if (mode === "frozen") return frozenViolations(change);
    const move = statusMove(change);
    const excerpt = move ? otherChange(move.befores, move.after, mode) : [];
    if (!move || !excerpt.length) return [];
    const { befores, after, from, to } = move;
    const canBeSplit = change.parents.length === 1 && change.type.status?.writer;
    return [
      {
        line: statusOf(after)?.line ?? 1,
        key: `${from} ${to}`,
        message: `The Status moves from ${from} to ${to}, and other lines of the plan change with it.`,
        help: canBeSplit
          ? "Run `plangate set-status --commit`, then commit again. It commits the plan's other edits, and then its Status."
          : `Commit the Status by itself${mode === "with-ticks" ? " or with ticked boxes" : ""}, and the rest before or after it.`,
        excerpt,
        fix: stageStatusAlone(befores, after, to),
        recheck: ifMixedInOneCommit(after.path, from, to, mode),
        suppressedBy: lineRule,
      },
    ];
  },
};
