import { tally } from "../checker/check.ts";
import { errorsFirst, type Finding } from "../core/finding.ts";
import { fingerprints } from "../report/fingerprint.ts";
import { count, listOf } from "../text/wording.ts";
import type { Anchor, Position } from "./anchors.ts";
import { runUrl } from "./links.ts";
import {
  describeBriefly,
  describeFinding,
  describeWithPlace,
  headingWithPlace,
  labelOf,
  type ChangeInfo,
} from "../report/finding-markdown.ts";
import { markFinding } from "./markers.ts";

const MOST_NOTES = 30;
/** So many of these fit in the 65,536 characters of a review's body. */
const BODY_NOTE_LIMIT = 2000;

/** A finding that is worth a comment. */
export interface Note {
  finding: Finding;
  fingerprint: string;
  /** None, if it has no line in the diff. */
  anchor?: Anchor;
}

/** Errors first, then those that are posted already, so that a re-run chooses the same ones. */
export function chooseNotes(findings: Finding[], posted: Set<string | undefined>): Note[] {
  const ids = fingerprints(findings);
  const isPosted = (finding: Finding): number => Number(posted.has(ids.get(finding)));
  return errorsFirst(findings.filter(({ waiver }) => !waiver).sort((a, b) => isPosted(b) - isPosted(a)))
    .slice(0, MOST_NOTES)
    .map((finding) => ({ finding, fingerprint: ids.get(finding) ?? "" }));
}

/** Whether the excerpt is only a line that GitHub shows above the comment. It would not show a spelt-out `<U+00A0>`. */
function isShownAbove({ excerpt: [only, ...more] }: Finding, { side, line, start_line = line }: Position): boolean {
  if (!only || more.length || only.text.includes("<U+")) return false;
  return (only.sign === "-") === (side === "LEFT") && start_line <= only.line && only.line <= line;
}

export function inlineText(
  { finding, fingerprint }: Note,
  { position, suggestion }: Anchor,
  changeInfo: ChangeInfo,
): string {
  const shown = isShownAbove(finding, position) ? { ...finding, excerpt: [] } : finding;
  return markFinding(fingerprint, describeFinding(shown, labelOf(finding), changeInfo, suggestion));
}

/** For a comment that stays only because it has replies: what was wrong, without the advice that no longer holds. */
export const retiredText = (text: string): string =>
  `${text.split(/\r?\n\r?\n/, 1).join("")}\n\n_This comment is out of date: see plangate's latest review._`;

/** For a finding with no line in the diff. */
export function bodyText({ finding, fingerprint }: Note, changeInfo: ChangeInfo): string {
  const forms = [describeWithPlace, describeBriefly, headingWithPlace].map((form) => form(finding, changeInfo));
  const text = forms.find(({ length }) => length <= BODY_NOTE_LIMIT) ?? labelOf(finding);
  return markFinding(fingerprint, `---\n\n${text}`);
}

/** Opens every review but the latest. */
export const EARLIER_OPENING = "See plangate's latest review for what is left to fix.";

/** Opens the latest review. Each run brings it up to date. */
export function openingText(findings: Finding[]): string {
  if (!findings.length) return "plangate no longer finds anything in this pull request.";
  const open = findings.filter(({ waiver }) => !waiver);
  const { errors, warnings } = tally({ findings: open });
  const waived = findings.length - open.length;
  const counts = [
    errors ? count(errors, "error") : [],
    warnings ? count(warnings, "warning") : [],
    waived ? count(waived, "waived error") : [],
  ].flat();
  const partial = open.length > MOST_NOTES ? ` Only ${MOST_NOTES} of them have a comment, errors first.` : "";
  const url = runUrl();
  return `plangate found ${listOf(counts)}.${partial} The ${url ? `[job summary](${url})` : "job summary"} lists every finding.`;
}
