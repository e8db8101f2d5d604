import { parsePatch } from "diff";

export const REPOSITORY = "example/project";
const MOST_FILES = 3000;
const LONGEST_BODY = 65_536;

/** The state of one pull request, and the checks that GitHub makes on a review of it. */
export class PullRequest {
  labels = [];
  comments = [];
  reviews = [];
  /** Where its branch is. */
  headRepository = REPOSITORY;
  /** The commit that merged it. */
  mergedAs;
  /** Paths on which any comment is refused, as when GitHub's diff is not the one that it listed. */
  unanchorable = [];
  #diffs = new Map();
  #lastId = 0;

  /** `server` is the bare repository that holds both branches. */
  constructor(server, { number, base, head }) {
    Object.assign(this, { server, number, base, head });
  }

  #tips() {
    return this.server.git("rev-parse", this.base, `refs/pull/${this.number}/head`).trim().split("\n");
  }

  toJSON() {
    const [base, head] = this.#tips();
    return {
      number: this.number,
      state: this.mergedAs ? "closed" : "open",
      merged_at: this.mergedAs ? "2026-05-04T12:00:00Z" : null,
      merge_commit_sha: this.mergedAs ?? head,
      labels: this.labels.map((name) => ({ name })),
      base: { ref: this.base, sha: base, repo: { full_name: REPOSITORY } },
      head: { ref: this.head, sha: head, repo: { full_name: this.headRepository } },
    };
  }

  files() {
    const range = this.#tips().join("...");
    if (!this.#diffs.has(range)) {
      const diff = (...flags) => this.server.git("diff", "--find-renames", ...flags, range);
      const patches = diff()
        .split(/^diff --git /m)
        .slice(1);
      const names = diff("--name-status", "-z").matchAll(/(?:R\d+\0([^\0]+)|[ADM])\0([^\0]+)\0/g);
      const files = [...names].map(([, previous_filename, filename], index) => ({
        filename,
        previous_filename,
        patch: /\n(@@ .*)\n$/s.exec(patches[index])?.[1],
      }));
      this.#diffs.set(range, files.slice(0, MOST_FILES));
    }
    return this.#diffs.get(range);
  }

  #canAnchor({ path, side, line, start_line, start_side }) {
    const patch = this.files().find(({ filename }) => filename === path)?.patch;
    if (!patch || this.unanchorable.includes(path) || !["LEFT", "RIGHT"].includes(side)) return false;
    if (start_line !== undefined && (start_line >= line || start_side !== side)) return false;
    return parsePatch(`${patch}\n`)[0].hunks.some(({ oldStart, oldLines, newStart, newLines }) => {
      const [start, length] = side === "LEFT" ? [oldStart, oldLines] : [newStart, newLines];
      return (start_line ?? line) >= start && line < start + length;
    });
  }

  /** Why GitHub would answer this review with 422, in its words. */
  refusalOf({ comments = [], ...review }, user) {
    if (this.reviews.some((other) => !other.event && other.user.login === user.login))
      return "User can only have one pending review per pull request";
    if (review.event !== "COMMENT" || ![review, ...comments].every(({ body }) => body && body.length <= LONGEST_BODY))
      return "Body is blank or too long";
    return comments.every((comment) => this.#canAnchor(comment)) ? undefined : "Line could not be resolved";
  }

  /** One with no `event` is pending. */
  addReview({ comments = [], ...review }, user) {
    const id = ++this.#lastId;
    this.reviews.push({ ...review, id, user });
    for (const comment of comments) this.addComment({ ...comment, pull_request_review_id: id }, user);
    return this.reviews.at(-1);
  }

  addComment(comment, user) {
    this.comments.push({ ...comment, id: ++this.#lastId, user });
    return this.comments.at(-1);
  }

  /** Where the comments stand, as `path:line`. */
  places() {
    return this.comments.map(({ path, line }) => `${path}:${line}`);
  }

  /** Everything that was posted. */
  text() {
    return [...this.reviews, ...this.comments].map(({ body }) => body).join("\n\n");
  }
}
