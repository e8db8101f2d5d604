// Telling the findings of one check among those of another, which compared other versions of the same files.
import { matchUp } from "../collections.ts";
import type { RawFinding } from "../core/judge.ts";

/** Where the file was before the change, since it may have moved. */
export const originOf = ({ change, path }: RawFinding): string => change?.base?.path ?? path;

const nameOf = (finding: RawFinding): string => `${finding.rule} ${originOf(finding)} ${finding.violation.key}`;

const entriesOf = (finding: RawFinding, kind: "harmed" | "violating" = "harmed"): string[] =>
  finding.violation.entries?.[kind]?.map((entry) => `${originOf(finding)} ${entry}`) ?? [];

/** The findings that go beyond the `known` ones. A second change to an entry that is already wrong does not. */
export function beyond(findings: RawFinding[], known: RawFinding[]): RawFinding[] {
  const matches = matchUp(findings, known, [nameOf]);
  const wrong = new Set(known.flatMap((finding) => entriesOf(finding)));
  return findings.filter((finding) =>
    entriesOf(finding).length ? entriesOf(finding).some((entry) => !wrong.has(entry)) : !matches.has(finding),
  );
}

/** Whether a finding is one of these, or harms an entry that they harm. */
export function isAmong(findings: RawFinding[]): (finding: RawFinding) => boolean {
  const marksOf = (finding: RawFinding): string[] => [nameOf(finding), ...entriesOf(finding)];
  const marks = new Set(findings.flatMap(marksOf));
  return (finding) => marksOf(finding).some((mark) => marks.has(mark));
}

/** Whether a finding only changes entries that have these violations, as their repair must. */
export function isRepairOf(findings: RawFinding[]): (finding: RawFinding) => boolean {
  const violating = new Set(findings.flatMap((finding) => entriesOf(finding, "violating")));
  return (finding) => entriesOf(finding).length > 0 && entriesOf(finding).every((entry) => violating.has(entry));
}
