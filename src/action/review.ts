import { setTimeout as sleep } from "node:timers/promises";
import type { Finding } from "../core/finding.ts";
import { anchorOf, type Anchor, type DiffFile } from "./anchors.ts";
import {
  describeFailure,
  isForbidden,
  LONGEST_WAIT_SECONDS,
  PAGE_SIZE,
  retryAfterSeconds,
  statusOf,
  type Api,
} from "./api.ts";
import type { PullEvent } from "./event.ts";
import { logInfo, logWarning } from "./log.ts";
import { formatReviewBody } from "./markers.ts";
import { bodyText, chooseNotes, inlineText, openingText, type Note } from "./notes.ts";
import { clearStale, fingerprintsOf, listPosted, staleAmong } from "./posted.ts";

const ATTEMPTS = 3;
/** Time for a write whose answer was lost to show in the listings. */
const SETTLE_SECONDS = 2;

type InlineNote = Note & { anchor: Anchor };

/** The review may or may not have been posted. */
class Unconfirmed extends Error {}

/** Keeps a pull request's comments in step with the findings. */
class Reviewer {
  constructor(
    private readonly api: Api,
    private readonly pull: PullEvent,
    private readonly findings: Finding[],
  ) {}

  /** It starts from what is there, so it can be repeated at any point. */
  async update(): Promise<void> {
    const posted = await listPosted(this.api, this.pull.number);
    const known = fingerprintsOf(posted);
    const notes = chooseNotes(this.findings, known);
    const fresh = notes.filter(({ fingerprint }) => !known.has(fingerprint));
    const stale = staleAmong(posted, new Set(notes.map(({ fingerprint }) => fingerprint)));
    if (!fresh.length && !stale.comments.length && !stale.reviews.length) return;

    // In this order: the listing is of the judged commit only if that is still the head afterwards.
    const files = await this.#listDiff(fresh);
    if (!(await this.#isCurrent())) return;
    if (fresh.length) await this.#post(fresh, files);
    await clearStale(this.api, this.pull.number, stale);
  }

  get #address(): Api["repo"] & { pull_number: number } {
    return { ...this.api.repo, pull_number: this.pull.number };
  }

  /** GitHub's own diff decides where a comment may stand. Paging stops once the notes' files have been seen. */
  async #listDiff(notes: Note[]): Promise<DiffFile[]> {
    const { octokit } = this.api;
    const unseen = new Set<string | undefined>(
      notes.flatMap(({ finding: { path, removed } }) => [path, removed?.path ?? path]),
    );
    if (!unseen.size) return [];
    return octokit.paginate(
      octokit.rest.pulls.listFiles,
      { ...this.#address, per_page: PAGE_SIZE },
      ({ data }, stop) => {
        const wanted = data.filter(
          (file) => [file.filename, file.previous_filename].filter((path) => unseen.delete(path)).length,
        );
        if (!unseen.size) stop();
        return wanted;
      },
    );
  }

  async #isCurrent(): Promise<boolean> {
    const { head, state } = (await this.api.octokit.rest.pulls.get(this.#address)).data;
    const change = state !== "open" ? "is closed" : head.sha !== this.pull.head ? "has a newer head" : undefined;
    if (change) logInfo(`The pull request ${change}, so this run leaves its comments as they are.`);
    return !change;
  }

  async #post(notes: Note[], files: DiffFile[]): Promise<void> {
    const placed = notes.map((note) => ({ ...note, anchor: anchorOf(note.finding, files) }));
    const inline = placed.filter((note): note is InlineNote => !!note.anchor);
    const loose = placed.filter(({ anchor }) => !anchor);
    const refusal = await this.#submit(inline, loose);
    // A head that has just moved is refused in the same way as a bad anchor.
    if (!refusal || !(await this.#isCurrent())) return;
    const lastRefusal = await this.#submit([], [...(await this.#sift(inline)), ...loose]);
    if (lastRefusal) throw lastRefusal;
  }

  /** GitHub does not say which anchor it refused, so halves are tried. Resolves to the notes that it will not take. */
  async #sift(notes: InlineNote[]): Promise<Note[]> {
    if (notes.length < 2) return notes;
    const middle = notes.length >> 1;
    const refused: Note[] = [];
    for (const half of [notes.slice(0, middle), notes.slice(middle)]) {
      const refusal = await this.#submit(half, []);
      if (refusal) refused.push(...(await this.#sift(half)));
    }
    return refused;
  }

  /** Resolves to GitHub's refusal, if it finds violation with the review. */
  async #submit(inline: InlineNote[], loose: Note[]): Promise<Error | undefined> {
    if (!inline.length && !loose.length) return undefined;
    try {
      await this.api.octokit.rest.pulls.createReview({
        ...this.#address,
        commit_id: this.pull.head,
        event: "COMMENT",
        body: formatReviewBody({ opening: openingText(this.findings, this.pull), findings: loose.map(bodyText) }),
        comments: inline.map((note) => ({ ...note.anchor.position, body: inlineText(note, note.anchor, this.pull) })),
        // A blind retry could post it twice.
        request: { retries: 0 },
      });
      return undefined;
    } catch (error) {
      const status = statusOf(error);
      if (status === 422) return error as Error;
      throw status >= 500 || status === 429 ? new Unconfirmed(describeFailure(error), { cause: error }) : error;
    }
  }
}

/** Never rejects: comments are a courtesy, and the verdict stands without them. */
export async function review(api: Api, pull: PullEvent, findings: Finding[]): Promise<void> {
  const reviewer = new Reviewer(api, pull, findings);
  for (let attempt = 1; ; attempt++) {
    try {
      await reviewer.update();
      return;
    } catch (error) {
      const pause =
        error instanceof Unconfirmed ? (retryAfterSeconds(error.cause) ?? SETTLE_SECONDS * attempt) : Infinity;
      if (attempt === ATTEMPTS || pause > LONGEST_WAIT_SECONDS) {
        logWarning(explain(error));
        return;
      }
      await sleep(pause * 1000);
    }
  }
}

function explain(error: unknown): string {
  const cause = isForbidden(error)
    ? 'The token lacks "pull-requests: write", as it does on a pull request from a fork or from Dependabot. Grant it, or set "comments: false".'
    : describeFailure(error);
  return `Review comments were not updated. ${cause} The annotations and the job summary have the findings.`;
}
