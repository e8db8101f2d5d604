import { groupBy, matchUp } from "../collections.ts";
import { asciiOutline } from "../text/resave.ts";
import { type Doc, entryKeys, versionsBefore, type Change } from "./doc.ts";
import { appliesTo, type Context, type Rule, type Severity, type Violation } from "./rule.ts";
import { unreadableFile } from "./unreadable-file.ts";

/** A violation with its rule and its file, before secrets are removed from it. */
export interface RawFinding {
  rule: string;
  severity: Severity;
  path: string;
  violation: Violation;
  change?: Change;
}

interface ViolationInDoc {
  violation: Violation;
  doc: Doc;
}

const withText =
  (reach: number) =>
  ({ violation, doc }: ViolationInDoc): string =>
    [
      violation.key,
      ...doc.model.lines
        .slice(Math.max(0, violation.line - 1 - reach), violation.line + reach)
        .map((line) => line.slice(0, 200)),
    ].join("\n");

/** Closest first, so that of two equal violations it is the new copy that is reported. */
const MATCH_KEYS = [
  withText(2),
  withText(0),
  ({ violation }: ViolationInDoc) => violation.key,
  ({ violation }: ViolationInDoc) => violation.alias,
];

/** Splits a file's violations into those that are new and a count of the rest. */
function subtractOld(rule: Rule, change: Change, after: Doc, context: Context): { fresh: Violation[]; old: number } {
  const inspect = (doc: Doc | undefined): ViolationInDoc[] =>
    doc && !doc.unreadableReason ? (rule.inspect?.(doc, context) ?? []).map((violation) => ({ violation, doc })) : [];
  const all = inspect(after);
  if (!all.length) return { fresh: [], old: 0 };

  // An unreadable log cannot be inspected. Its entries must survive as they are, so their violations are old.
  const unreadable = versionsBefore(change).filter(({ unreadableReason }) => unreadableReason);
  const resaved = new Set(unreadable.flatMap(entryKeys).map(asciiOutline));
  const isResaved = ({ violation }: ViolationInDoc): boolean =>
    resaved.size > 0 && violation.entries?.violating.every((key) => resaved.has(asciiOutline(key))) === true;
  const current = all.filter((found) => !isResaved(found));

  const [first = [], ...others] = versionsBefore(change).map(inspect);
  const inBase = others.length ? inspect(change.base) : [];
  // A merge may hold the violations of any one side, or the first side's and those that the others added since the base.
  const added = others.flatMap((side) => {
    const inherited = matchUp(side, inBase, MATCH_KEYS);
    return side.filter((found) => !inherited.has(found));
  });
  const old = [first.concat(added), ...others]
    .map((known) => matchUp(current, known, MATCH_KEYS))
    .reduce((most, matches) => (matches.size > most.size ? matches : most));
  return {
    fresh: current.filter((found) => !old.has(found)).map(({ violation }) => violation),
    old: joinByCause([...old.keys(), ...all.filter(isResaved)].map(({ violation }) => violation)).length,
  };
}

/** One mistake gives one finding. */
function joinByCause(violations: Violation[]): Violation[] {
  return [...groupBy(violations, (violation) => violation.group?.cause ?? violation).values()].map((members) => {
    const [first] = members;
    if (!first.group) return first;
    const fixes = [...new Set(members.flatMap(({ fix }) => fix ?? []))];
    return {
      ...first,
      ...first.group.words(members.map(({ group }) => group?.item ?? "")),
      fix: fixes[0] && { ...fixes[0], edits: fixes.flatMap(({ edits }) => edits) },
      blocksAgentWrite: members.some(({ blocksAgentWrite }) => blocksAgentWrite),
    };
  });
}

/** Runs the rules on one changed file, and keeps what the change itself brought in. */
export function judge(
  change: Change,
  rules: Rule[],
  context: Context,
): { rawFindings: RawFinding[]; preexisting: number } {
  const { after, path } = change;
  const rawFindings: RawFinding[] = [];
  let preexisting = 0;
  for (const rule of rules) {
    if (!appliesTo(rule, change.type) || (after?.unreadableReason && rule !== unreadableFile)) continue;
    const severity = context.config.level(rule.id, path) ?? change.type.severityAt?.(path) ?? rule.severity;
    if (severity === "off") continue;
    const { fresh, old } = after && rule.inspect ? subtractOld(rule, change, after, context) : { fresh: [], old: 0 };
    preexisting += old;
    const violations = fresh.concat(rule.compare?.(change, context) ?? []);
    if (!violations.length) continue;
    for (const violation of joinByCause(violations)) {
      const text =
        after && !after.unreadableReason && !violation.excerpt ? after.model.lines[violation.line - 1] : undefined;
      if (text) violation.excerpt = [{ line: violation.line, sign: "|", text }];
      // A path that is not UTF-8 was changed by decoding it, so a fix would go to another file.
      if (path.includes("\ufffd")) violation.fix = undefined;
      rawFindings.push({ rule: rule.id, severity, path, violation, change });
    }
  }
  for (const doc of [after, change.base, ...change.parents]) doc?.release();
  return { rawFindings, preexisting };
}
