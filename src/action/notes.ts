import { context } from "@actions/github/lib/utils";
import { tally } from "../checker/check.ts";
import { errorsFirst, type Finding } from "../core/finding.ts";
import { fingerprints } from "../report/fingerprint.ts";
import { code, codeBlock, prose } from "../report/markdown.ts";
import { count } from "../text/wording.ts";
import type { Anchor } from "./anchors.ts";
import type { PullEvent } from "./event.ts";
import { describeFinding, describeWithPlace, labelOf, placeOf } from "./markdown.ts";
import { markFinding } from "./markers.ts";
import { shortId } from "./subject.ts";

const MOST_NOTES = 30;
/** So many of these fit in the 65,536 characters of a review's body. */
const BODY_NOTE_LIMIT = 2000;

/** A finding that is worth a comment. */
export interface Note {
  finding: Finding;
  fingerprint: string;
}

/** Errors first, then those that are posted already, so that a re-run chooses the same ones. */
export function chooseNotes(findings: Finding[], posted: Set<string | undefined>): Note[] {
  const ids = fingerprints(findings);
  const isPosted = (finding: Finding): number => Number(posted.has(ids.get(finding)));
  return errorsFirst(findings.filter(({ waiver }) => !waiver).sort((a, b) => isPosted(b) - isPosted(a)))
    .slice(0, MOST_NOTES)
    .map((finding) => ({ finding, fingerprint: ids.get(finding) ?? "" }));
}

export function inlineText({ finding, fingerprint }: Note, { suggestion }: Anchor, { baseBranch }: PullEvent): string {
  const command = finding.fixDoes && `${code(`plangate fix --base origin/${baseBranch}`)} ${prose(finding.fixDoes)}.`;
  const remedy = suggestion ? codeBlock("suggestion", suggestion) : command;
  return markFinding(fingerprint, describeFinding(finding, labelOf(finding)) + (remedy ? `\n\n${remedy}` : ""));
}

/** For a finding with no line in the diff. */
export function bodyText({ finding, fingerprint }: Note): string {
  const forms = [
    describeWithPlace(finding),
    describeWithPlace({ ...finding, excerpt: [] }),
    `${labelOf(finding)} at ${placeOf(finding)}`,
  ];
  return markFinding(fingerprint, forms.find(({ length }) => length <= BODY_NOTE_LIMIT) ?? labelOf(finding));
}

/** It outlives the findings, so it names the commit that it speaks of. */
export function openingText(findings: Finding[], { head }: PullEvent): string {
  const { serverUrl, repo, runId } = context;
  const { errors, warnings } = tally({ findings });
  const summary = runId
    ? `[job summary](${serverUrl}/${repo.owner}/${repo.repo}/actions/runs/${runId})`
    : "job summary";
  return `plangate found ${count(errors, "error")} and ${count(warnings, "warning")} at ${shortId(head)}. The ${summary} lists every finding.`;
}
