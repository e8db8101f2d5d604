import { groupBy, matchUp } from "../collections.ts";
import type { Context, Fault, Rule, Severity } from "../rules/rule.ts";
import { unreadableFile } from "../rules/unreadable-file.ts";
import { versionsBefore, type Change, type Doc } from "./doc.ts";

/** A fault on its way to becoming a finding. */
export interface Charge {
  rule: string;
  severity: Severity;
  path: string;
  fault: Fault;
  change?: Change;
}

interface Sighting {
  fault: Fault;
  doc: Doc;
}

const withText =
  (reach: number) =>
  ({ fault, doc }: Sighting): string =>
    [
      fault.key,
      ...doc.model.lines
        .slice(Math.max(0, fault.line - 1 - reach), fault.line + reach)
        .map((line) => line.slice(0, 200)),
    ].join("\n");

/** Closest first, so that of two equal faults it is the new copy that is reported. */
const LIKENESSES = [withText(2), withText(0), ({ fault }: Sighting) => fault.key, ({ fault }: Sighting) => fault.alias];

/** Splits a file's faults into those that are new and a count of the rest. */
function subtractOld(rule: Rule, change: Change, after: Doc, context: Context): { fresh: Fault[]; old: number } {
  const sight = (doc: Doc | undefined): Sighting[] =>
    doc && !doc.obstacle ? (rule.inspect?.(doc, context) ?? []).map((fault) => ({ fault, doc })) : [];
  const current = sight(after);
  if (!current.length) return { fresh: [], old: 0 };

  const [first = [], ...others] = versionsBefore(change).map(sight);
  const inBase = others.length ? sight(change.base) : [];
  // A merge may hold the faults of any one side, or the first side's and those that the others added since the base.
  const added = others.flatMap((side) => {
    const inherited = matchUp(side, inBase, LIKENESSES);
    return side.filter((sighting) => !inherited.has(sighting));
  });
  const old = [first.concat(added), ...others]
    .map((known) => matchUp(current, known, LIKENESSES))
    .reduce((most, matches) => (matches.size > most.size ? matches : most));
  return {
    fresh: current.filter((sighting) => !old.has(sighting)).map(({ fault }) => fault),
    old: joinByCause([...old.keys()].map(({ fault }) => fault)).length,
  };
}

/** One mistake gives one finding. */
function joinByCause(faults: Fault[]): Fault[] {
  return [...groupBy(faults, (fault) => fault.joint?.cause ?? fault).values()].map((group) => {
    const [first] = group;
    if (!first.joint) return first;
    const fixes = [...new Set(group.flatMap(({ fix }) => fix ?? []))];
    return {
      ...first,
      ...first.joint.words(group.map(({ joint }) => joint?.item ?? "")),
      fix: fixes[0] && { ...fixes[0], edits: fixes.flatMap(({ edits }) => edits) },
      final: group.some(({ final }) => final),
    };
  });
}

/** Runs the rules on one changed file, and keeps what the change itself brought in. */
export function judge(change: Change, rules: Rule[], context: Context): { charges: Charge[]; preexisting: number } {
  const { after, path } = change;
  const charges: Charge[] = [];
  let preexisting = 0;
  for (const rule of rules) {
    if (!rule.kinds.includes(change.kind) || (after?.obstacle && rule !== unreadableFile)) continue;
    const severity = context.config.level(rule.id, path) ?? rule.severity;
    if (severity === "off") continue;
    const { fresh, old } = after && rule.inspect ? subtractOld(rule, change, after, context) : { fresh: [], old: 0 };
    preexisting += old;
    const faults = fresh.concat(rule.compare?.(change, context) ?? []);
    if (!faults.length) continue;
    for (const fault of joinByCause(faults)) {
      const text = after && !after.obstacle && !fault.excerpt ? after.model.lines[fault.line - 1] : undefined;
      if (text) fault.excerpt = [{ line: fault.line, sign: "|", text }];
      charges.push({ rule: rule.id, severity, path, fault, change });
    }
  }
  for (const doc of [after, change.base, ...change.parents]) doc?.release();
  return { charges, preexisting };
}
