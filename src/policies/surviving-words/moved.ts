import type { Doc, Change } from "../../core/doc.ts";
import type { Lookup } from "../../core/lookup.ts";
import { findLosses } from "./compare.ts";
import type { Outline, Unit } from "./outline.ts";
import { RecordModel, type RecordDoc } from "./record.ts";

const isGuardedRecord = (doc: Doc | undefined): doc is RecordDoc =>
  !!doc && !doc.unreadableReason && doc.isClaimed && doc.model instanceof RecordModel && doc.model.isGuarded();

/** Whether an entry of `side` stands whole in another file of the change, which is guarded afterwards. */
export const movedElsewhere: Lookup<(from: Change, side: RecordDoc, entry: Unit) => boolean> = ({ changes }) => {
  const records = changes.flatMap(({ after }) => (isGuardedRecord(after) ? after : []));
  const whole = new Map<RecordDoc, Set<number>>();

  /** By line, since a file that was judged is read anew. */
  function survivors({ after }: Change, side: RecordDoc): Set<number> {
    const others = records.filter((record) => record !== after).map(({ model }) => model.outline());
    if (!others.length) return new Set();
    const elsewhere: Outline = {
      units: others.flatMap(({ units }) => units),
      entries: others.flatMap(({ entries }) => entries),
    };
    const before = side.model.outline();
    const lost = new Set(findLosses(before, elsewhere).map(({ old }) => old));
    return new Set(before.entries.filter((entry) => !lost.has(entry)).map(({ line }) => line));
  }

  return Promise.resolve((from, side, { line }) => {
    const lines = whole.get(side) ?? survivors(from, side);
    whole.set(side, lines);
    return lines.has(line);
  });
};
