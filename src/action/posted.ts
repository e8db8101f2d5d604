import type { Position } from "./anchors.ts";
import { isForbidden, PAGE_SIZE, type Api } from "./api.ts";
import { fingerprintIn, parseReviewBody, type ReviewBody } from "./markers.ts";

/** What earlier runs left on a pull request, oldest first. */
export interface Posted {
  comments: { id: number; body: string; position: Position; hasReplies: boolean }[];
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
  const comments = allComments.flatMap((comment) => {
    const { id, user, body, path, side = "RIGHT", line, start_line } = comment;
    // A person who lends their token also comments by hand, but not in our reviews.
    const isByHand = owner && !reviewIds.has(comment.pull_request_review_id);
    if (!fingerprintIn(body) || !isOurs(user) || isByHand || comment.in_reply_to_id) return [];
    // A comment whose lines have changed since has no line.
    const position = { path, side, line: line ?? 0, start_line: start_line ?? undefined };
    return { id, body, position, hasReplies: answered.has(id) };
  });
  return { comments, reviews };
}

export const fingerprintsOf = ({ comments, reviews }: Posted): Set<string | undefined> =>
  new Set([...comments.map(({ body }) => body), ...reviews.flatMap(({ findings }) => findings)].map(fingerprintIn));
