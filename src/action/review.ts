import { setTimeout as sleep } from "node:timers/promises";
import type { Finding } from "../core/finding.ts";
import { anchorOf, type Anchor, type DiffFile } from "./anchors.ts";
import {
  describeFailure,
  hasPendingReview,
  isBadAnchor,
  isForbidden,
  LONGEST_WAIT_SECONDS,
  PAGE_SIZE,
  retryAfterSeconds,
  statusOf,
  type Api,
} from "./api.ts";
import type { PullEvent } from "./event.ts";
import { logInfo, logWarning } from "./log.ts";
import type { ChangeInfo } from "../report/finding-markdown.ts";
import { formatReviewBody } from "./markers.ts";
import { bodyText, chooseNotes, inlineText, openingText, type Note } from "./notes.ts";
import { fingerprintsOf, listPosted, type Posted } from "./posted.ts";
import { revise, revisionsOf } from "./revise.ts";

const ATTEMPTS = 3;
/** Time for a write whose answer was lost to show in the listings. */
const SETTLE_SECONDS = 2;
/** A pull request that is opened with labels starts a run for each. Those give the first run this long to post. */
const HEAD_START_SECONDS = 10;
/** Enough to find one bad anchor among 30. After that, the comments that are left go in the body. */
const MOST_REFUSALS = 6;

type InlineNote = Note & { anchor: Anchor };

function unposted(notes: Note[], posted: Posted): Note[] {
  const known = fingerprintsOf(posted);
  return notes.filter(({ fingerprint }) => !known.has(fingerprint));
}

/** The review may or may not have been posted. */
class Unconfirmed extends Error {}

/** Keeps a pull request's comments in step with the findings. */
class Reviewer {
  #refusals = 0;
  #isOutdated = false;

  constructor(
    private readonly api: Api,
    private readonly pull: PullEvent,
    private readonly findings: Finding[],
    private readonly changeInfo: ChangeInfo,
  ) {}

  /** It starts from what is there, so it can be repeated at any point, and can run beside another. */
  async update(): Promise<void> {
    const list = (): Promise<Posted> => listPosted(this.api, this.pull.number);
    let posted = await list();
    if (!this.pull.isNewHead && unposted(chooseNotes(this.findings, fingerprintsOf(posted)), posted).length) {
      await sleep(HEAD_START_SECONDS * 1000);
      posted = await list();
    }
    const chosen = chooseNotes(this.findings, fingerprintsOf(posted));
    const files = await this.#listDiff(chosen);
    const notes = chosen.map((note) => ({ ...note, anchor: anchorOf(note.finding, files) }));

    // The head is checked after the listings: they are of the judged commit only if that is still the head.
    const fresh = unposted(notes, posted);
    if (fresh.length && (await this.#isCurrent())) {
      await this.#post(fresh);
      posted = await list();
    }
    const revisions = revisionsOf(posted, notes, openingText(this.findings), this.changeInfo);
    if (revisions.length && (await this.#isCurrent()))
      for (const revision of revisions) await revise(this.api, this.pull.number, revision);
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
    if (this.#isOutdated) return false;
    const { head, state } = (await this.api.octokit.rest.pulls.get(this.#address)).data;
    const change = state !== "open" ? "is closed" : head.sha !== this.pull.head ? "has a newer head" : undefined;
    if (change) logInfo(`The pull request ${change}, so this run leaves its comments as they are.`);
    this.#isOutdated = Boolean(change);
    return !change;
  }

  async #post(notes: Note[]): Promise<void> {
    const inline = notes.filter((note): note is InlineNote => !!note.anchor);
    const loose = notes.filter(({ anchor }) => !anchor);
    const refusal = await this.#submit(inline, loose);
    // A head that has just moved is refused with 422 too.
    if (!refusal || !(await this.#isCurrent())) return;
    if (!inline.length || !isBadAnchor(refusal)) throw refusal;
    const lastRefusal = await this.#submit([], [...(await this.#sift(inline)), ...loose]);
    if (lastRefusal) throw lastRefusal;
  }

  /** GitHub does not say which anchor it refused, so halves are tried. Resolves to the notes that are still unposted. */
  async #sift(notes: InlineNote[]): Promise<Note[]> {
    if (notes.length < 2) return notes;
    const middle = notes.length >> 1;
    const left: Note[] = [];
    for (const half of [notes.slice(0, middle), notes.slice(middle)]) {
      if (this.#refusals >= MOST_REFUSALS) {
        left.push(...half);
        continue;
      }
      const refusal = await this.#submit(half, []);
      if (refusal && !isBadAnchor(refusal)) throw refusal;
      if (refusal) left.push(...(await this.#sift(half)));
    }
    return left;
  }

  /** Resolves to GitHub's refusal, if it answers 422. */
  async #submit(inline: InlineNote[], loose: Note[]): Promise<Error | undefined> {
    if (!inline.length && !loose.length) return undefined;
    const { findings, changeInfo } = this;
    try {
      await this.api.octokit.rest.pulls.createReview({
        ...this.#address,
        commit_id: this.pull.head,
        event: "COMMENT",
        body: formatReviewBody({
          opening: openingText(findings),
          findings: loose.map((note) => bodyText(note, changeInfo)),
        }),
        comments: inline.map((note) => ({ ...note.anchor.position, body: inlineText(note, note.anchor, changeInfo) })),
        // A blind retry could post it twice.
        request: { retries: 0 },
      });
      return undefined;
    } catch (error) {
      if (statusOf(error) >= 500) throw new Unconfirmed(describeFailure(error), { cause: error });
      if (statusOf(error) !== 422) throw error;
      this.#refusals++;
      return error as Error;
    }
  }
}

/** Never rejects: comments are a courtesy, and the verdict stands without them. */
export async function review(api: Api, pull: PullEvent, findings: Finding[], changeInfo: ChangeInfo): Promise<void> {
  const reviewer = new Reviewer(api, pull, findings, changeInfo);
  for (let attempt = 1; ; attempt++) {
    try {
      await reviewer.update();
      return;
    } catch (error) {
      const pause =
        error instanceof Unconfirmed ? (retryAfterSeconds(error.cause) ?? SETTLE_SECONDS * attempt) : Infinity;
      if (attempt === ATTEMPTS || pause > LONGEST_WAIT_SECONDS) {
        logWarning(
          `Review comments were not updated. ${causeOf(error)} The annotations and the job summary have the findings.`,
        );
        return;
      }
      await sleep(pause * 1000);
    }
  }
}

function causeOf(error: unknown): string {
  if (isForbidden(error))
    return 'The token lacks "pull-requests: write", as it always does on a pull_request event from a fork. Grant it, or set "comments: false".';
  if (hasPendingReview(error)) return "The token's owner has a pending review here: submit or discard it, and re-run.";
  return describeFailure(error);
}
