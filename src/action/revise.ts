// Brings what earlier runs posted in step with this run's findings.
import { isSamePosition } from "./anchors.ts";
import { statusOf, type Api } from "./api.ts";
import type { ChangeInfo } from "../report/finding-markdown.ts";
import { fingerprintIn, formatReviewBody } from "./markers.ts";
import { bodyText, EARLIER_OPENING, inlineText, retiredText, type Note } from "./notes.ts";
import type { Posted } from "./posted.ts";

export interface Revision {
  kind: "comment" | "review";
  id: number;
  /** Without one, the comment is deleted. A submitted review cannot be. */
  body?: string;
}

/**
 * What to rewrite or delete, so that each note is there once and in today's words. A thread that someone has replied
 * to stays. Of two copies the older is kept, so runs that posted at the same time agree on which one goes.
 */
export function revisionsOf(
  { comments, reviews }: Posted,
  notes: Note[],
  opening: string,
  changeInfo: ChangeInfo,
): Revision[] {
  const unclaimed = new Map<string | undefined, Note>(notes.map((note) => [note.fingerprint, note]));
  const claim = (text: string): Note | undefined => {
    const note = unclaimed.get(fingerprintIn(text));
    unclaimed.delete(note?.fingerprint);
    return note;
  };

  const revisions: Revision[] = [];
  for (const { id, body: old, position, hasReplies } of comments) {
    const note = claim(old);
    // A comment cannot be moved, and a suggestion on other lines than its own would overwrite the wrong text.
    const anchor = note?.anchor && isSamePosition(note.anchor.position, position) ? note.anchor : { position };
    const body = note ? inlineText(note, anchor, changeInfo) : hasReplies ? retiredText(old) : undefined;
    if (body !== old) revisions.push({ kind: "comment", id, body });
  }
  for (const review of reviews) {
    const body = formatReviewBody({
      opening: review === reviews.at(-1) ? opening : EARLIER_OPENING,
      findings: review.findings.flatMap((text) => claim(text) ?? []).map((note) => bodyText(note, changeInfo)),
    });
    if (body !== formatReviewBody(review)) revisions.push({ kind: "review", id: review.id, body });
  }
  return revisions;
}

export async function revise({ octokit, repo }: Api, pull_number: number, { kind, id, body }: Revision): Promise<void> {
  const { pulls } = octokit.rest;
  try {
    if (body === undefined) await pulls.deleteReviewComment({ ...repo, comment_id: id });
    else if (kind === "comment") await pulls.updateReviewComment({ ...repo, comment_id: id, body });
    else await pulls.updateReview({ ...repo, pull_number, review_id: id, body });
  } catch (error) {
    const isGone = kind === "comment" && statusOf(error) === 404;
    if (!isGone) throw error;
  }
}
