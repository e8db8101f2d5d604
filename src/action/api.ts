import { context, defaults, getOctokitOptions, GitHub } from "@actions/github/lib/utils";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { setTimeout as sleep } from "node:timers/promises";

export const PAGE_SIZE = 100;
/** A longer wait would hold up the verdict for the sake of a comment. */
export const LONGEST_WAIT_SECONDS = 60;
/** The next version has no `merge_commit_sha`, by which a push finds the labels of the pull request that it merged. */
const API_VERSION = "2022-11-28";
/** The retry plugin's own list, and 429, which it would repeat at once whatever the answer asks for. */
const NOT_RETRIED = [400, 401, 403, 404, 410, 422, 429, 451];
const RETRIES = 2;
const TIMEOUT_MS = 30_000;

export interface Api {
  octokit: InstanceType<typeof GitHub>;
  repo: { owner: string; repo: string };
}

export function connect(token: string): Api {
  const shouldWait = (seconds: number, _request: unknown, _octokit: unknown, retries: number): boolean =>
    seconds <= LONGEST_WAIT_SECONDS && retries < RETRIES;
  const fetchThroughProxy = defaults.request?.fetch as typeof fetch;
  const fetchInTime: typeof fetch = (url, init) =>
    fetchThroughProxy(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  const options = getOctokitOptions(token, {
    request: { ...defaults.request, fetch: fetchInTime },
    retry: { retries: RETRIES, doNotRetry: NOT_RETRIED },
    throttle: { onRateLimit: shouldWait, onSecondaryRateLimit: shouldWait },
  });
  const octokit = new (GitHub.plugin(retry, throttling))(options);
  octokit.hook.before("request", ({ headers }) => {
    headers["x-github-api-version"] = API_VERSION;
  });
  honourLimits(octokit);
  return { octokit, repo: context.repo };
}

/**
 * The throttling plugin waits for the two limits that it knows by name. This waits once for any other, and after a limit
 * that was not waited out it sends nothing more: GitHub may ban a client that goes on.
 */
function honourLimits(octokit: Api["octokit"]): void {
  let limit: Error | undefined;
  octokit.hook.wrap("request", async (request, options) => {
    if (limit) throw limit;
    for (let hasWaited = false; ; hasWaited = true) {
      try {
        return await request(options);
      } catch (error) {
        if (!isLimit(error)) throw error;
        const seconds = retryAfterSeconds(error) ?? Infinity;
        if (hasWaited || isNamedLimit(error) || seconds > LONGEST_WAIT_SECONDS) throw (limit = error as Error);
        await sleep(seconds * 1000);
      }
    }
  });
}

interface RequestFailure extends Error {
  /** 500 also stands for a connection that failed. */
  status?: number;
  response?: { headers: { "retry-after"?: string } };
}

export const statusOf = (error: unknown): number => (error as RequestFailure).status ?? 0;

export const retryAfterSeconds = (error: unknown): number | undefined =>
  Number((error as RequestFailure).response?.headers["retry-after"]) || undefined;

const says = (error: unknown, words: RegExp): boolean => words.test((error as RequestFailure).message);

const isNamedLimit = (error: unknown): boolean => says(error, /\brate limit/i);

const isLimit = (error: unknown): boolean =>
  statusOf(error) === 429 || isNamedLimit(error) || says(error, /submitted too quickly/i);

/** GitHub answers a token that lacks a permission with 403 or 404, and uses 403 for rate limits too. */
export const isForbidden = (error: unknown): boolean => [403, 404].includes(statusOf(error)) && !isLimit(error);

/** Such as "Line could not be resolved", or "Pull request review thread line must be part of the diff". */
export const isBadAnchor = (error: unknown): boolean =>
  statusOf(error) === 422 && says(error, /(?:\b|_)(?:line|path|position|side|diff|hunk)\b/i);

export const hasPendingReview = (error: unknown): boolean => statusOf(error) === 422 && says(error, /pending review/i);

export function describeFailure(error: unknown): string {
  const { message, status, response } = error as RequestFailure;
  return `${response ? `GitHub answered ${status ?? ""}: ` : ""}${message.slice(0, 200).replace(/\.?\s*$/, ".")}`;
}
