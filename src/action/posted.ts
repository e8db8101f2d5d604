import { isForbidden, PAGE_SIZE, statusOf, type Api } from "./api.ts";
import { fingerprintIn, formatReviewBody, parseReviewBody, type ReviewBody } from "./markers.ts";

/** What earlier runs left on a pull request. */
export interface Posted {
  comments: { id: number; fingerprint: string; hasReplies: boolean }[];
  reviews: ({ id: number } & ReviewBody)[];
}

/** The person whose token this is. The token of a workflow or of an app may not ask, and writes as a bot. */
async function tokenOwner({ octokit }: Api): Promise<string | undefined> {
  try {
    return (await octokit.rest.users.getAuthenticated()).data.login;
  } catch (error) {
    if (isForbidden(error)) return undefined;
    throw error;
  }
}

export async function listPosted(api: Api, pull_number: number): Promise<Posted> {
  const { octokit, repo } = api;
  const listing = { ...repo, pull_number, per_page: PAGE_SIZE };
  const [allComments, allReviews, owner] = await Promise.all([
    octokit.paginate(octokit.rest.pulls.listReviewComments, listing),
    octokit.paginate(octokit.rest.pulls.listReviews, listing),
    tokenOwner(api),
  ]);
  const isOurs = (user: { login: string; type: string } | null): boolean =>
    owner ? user?.login === owner : user?.type === "Bot";

  const reviews = allReviews.flatMap(({ id, user, body }) => {
    const parsed = isOurs(user) && parseReviewBody(body);
    return parsed ? { id, ...parsed } : [];
  });
  const reviewIds = new Set<number | null>(reviews.map(({ id }) => id));
  const answered = new Set(allComments.map(({ in_reply_to_id }) => in_reply_to_id));
  const comments = allComments.flatMap(({ id, user, body, in_reply_to_id, pull_request_review_id }) => {
    const fingerprint = fingerprintIn(body);
    // A person who lends their token also comments by hand, but not in our reviews.
    const isByHand = owner && !reviewIds.has(pull_request_review_id);
    return fingerprint && isOurs(user) && !isByHand && !in_reply_to_id
      ? { id, fingerprint, hasReplies: answered.has(id) }
      : [];
  });
  return { comments, reviews };
}

export const fingerprintsOf = ({ comments, reviews }: Posted): Set<string | undefined> =>
  new Set([
    ...comments.map(({ fingerprint }) => fingerprint),
    ...reviews.flatMap(({ findings }) => findings.map(fingerprintIn)),
  ]);

/** The comments to delete and the reviews to rewrite, so that only `wanted` findings and people's threads are left. */
export function staleAmong({ comments, reviews }: Posted, wanted: Set<string | undefined>): Posted {
  return {
    comments: comments.filter(({ fingerprint, hasReplies }) => !wanted.has(fingerprint) && !hasReplies),
    reviews: reviews.flatMap((review) => {
      const findings = review.findings.filter((text) => wanted.has(fingerprintIn(text)));
      return findings.length < review.findings.length ? { ...review, findings } : [];
    }),
  };
}

/** A submitted review cannot be deleted, so its body is rewritten. */
export async function clearStale({ octokit, repo }: Api, pull_number: number, stale: Posted): Promise<void> {
  for (const { id } of stale.comments) {
    await octokit.rest.pulls.deleteReviewComment({ ...repo, comment_id: id }).catch((error: unknown) => {
      const isGone = statusOf(error) === 404;
      if (!isGone) throw error;
    });
  }
  for (const review of stale.reviews)
    await octokit.rest.pulls.updateReview({
      ...repo,
      pull_number,
      review_id: review.id,
      body: formatReviewBody(review),
    });
}
