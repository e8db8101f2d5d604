// For a log in any layout, whose authors annotate it: every committed sentence must still stand in its entry.
import { groupBy } from "../../collections.ts";
import type { Change } from "../../core/doc.ts";
import type { LogShape } from "../../core/log.ts";
import { recheckWith } from "../../core/lookup.ts";
import type { Context, Violation } from "../../core/rule.ts";
import { clip, count, quote } from "../../text/wording.ts";
import { findLosses } from "./compare.ts";
import { readEntries } from "./decisions.ts";
import { describeRewrite, extentOf, keyOfUnit, titleOfUnit } from "./describe.ts";
import { mergeRecords } from "./merge.ts";
import { movedElsewhere } from "./moved.ts";
import type { Outline, Unit } from "./outline.ts";
import { putBack } from "./put-back.ts";
import { lossesIn, type RecordModel, type RecordDoc, type SideLoss } from "./record.ts";

type Run = [SideLoss, ...SideLoss[]];

const ARCHIVE_HELP =
  'To archive entries, move them whole to a file such as decisions-archive.md, with "This log is append-only." under its title.';

const nameOf = (entry: Unit): string => `The entry ${quote(clip(titleOfUnit(entry), 60))}`;
function affected(run: SideLoss[]): Violation["entries"] {
  const harmed = run.map(({ old }) => keyOfUnit(old));
  return { violating: harmed.concat(run.flatMap(({ now }) => (now ? keyOfUnit(now) : []))), harmed };
}

function rewritten(log: RecordDoc, loss: SideLoss, entry: Unit, { now }: Context): Violation {
  const details = describeRewrite(log, loss, entry, now);
  // What was hidden may have been in the old title.
  const named = details.exception ? entry : loss.old;
  return {
    key: `changed ${keyOfUnit(named)}`,
    message: `${nameOf(named)} was rewritten after it was committed${extentOf(loss)}`,
    help: "Keep the old words. A changed mind is a new entry, or a note after them.",
    blocksAgentWrite: true,
    entries: affected([loss]),
    ...details,
  };
}

function removed(log: RecordDoc, run: Run): Violation {
  const [{ old, side, above }] = run;
  return {
    line: Math.max(1, Math.min(above ? above.end + 1 : old.line, log.model.lines.length)),
    key: `removed ${keyOfUnit(old)}`,
    message:
      run.length > 1
        ? `${nameOf(old)} and the ${run.length - 1} after it were removed after they were committed.`
        : `${nameOf(old)} was removed after it was committed.`,
    help: `Put it back, and mark it as superseded if it no longer holds. ${ARCHIVE_HELP}`,
    excerpt: run.slice(0, 4).map(({ old }) => ({ line: old.line, sign: "-", text: clip(titleOfUnit(old), 88) })),
    removed: { path: side.path, line: old.line },
    fix: side.unreadableReason ? undefined : putBack(log, run),
    blocksAgentWrite: true,
    entries: affected(run),
  };
}

function deleted(path: string, run: Run): Violation {
  return {
    line: 1,
    key: "deleted",
    message: `This log and its ${count(run.length, "entry", "entries")} were deleted, or moved where the gate does not look.`,
    help: `Restore it. ${ARCHIVE_HELP}`,
    removed: { path, line: run[0].old.line },
    blocksAgentWrite: true,
    entries: affected(run),
  };
}

/** Entries that the same change adds whole to another guarded file are not lost. */
function unlessMoved(change: Change<RecordModel>, run: Run, describe: (run: Run) => Violation): Violation {
  const violation = describe(run);
  violation.recheck = recheckWith(movedElsewhere, (isMoved) => {
    const [first, ...rest] = run.filter(({ old, side }) => !isMoved(change, side, old));
    return first ? (rest.length + 1 < run.length ? describe([first, ...rest]) : {}) : "excused";
  });
  return violation;
}

function findRewrites(change: Change<RecordModel>, context: Context): Violation[] {
  const log = change.after;
  if (!log) return [];
  const losses = lossesIn(change, findLosses);
  const runs = groupBy(
    losses.filter(({ now }) => !now),
    ({ above }) => above,
  );
  return [
    ...losses.flatMap((loss) => {
      const { now } = loss;
      return now ? unlessMoved(change, [loss], ([loss]) => rewritten(log, loss, now, context)) : [];
    }),
    ...[...runs.values()].map((run) => unlessMoved(change, run, (run) => removed(log, run))),
  ];
}

export const annotatedLog = (toOutline: (text: string) => Outline): LogShape<RecordModel> => ({
  entries: readEntries,
  findRewrites,
  findLosses(change) {
    const [first, ...rest] = lossesIn(change, findLosses);
    return first ? [unlessMoved(change, [first, ...rest], (run) => deleted(change.path, run))] : [];
  },
  merge: (texts) => mergeRecords(texts, toOutline),
});
