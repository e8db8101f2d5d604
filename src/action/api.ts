import { context, defaults, getOctokitOptions, GitHub } from "@actions/github/lib/utils";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";

export const PAGE_SIZE = 100;
/** A longer wait would hold up the verdict for the sake of a comment. */
export const LONGEST_WAIT_SECONDS = 60;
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
    retry: { retries: RETRIES },
    throttle: { onRateLimit: shouldWait, onSecondaryRateLimit: shouldWait },
  });
  return { octokit: new (GitHub.plugin(retry, throttling))(options), repo: context.repo };
}

interface RequestFailure extends Error {
  /** 500 also stands for a connection that failed. */
  status?: number;
  response?: { headers: { "retry-after"?: string } };
}

export const statusOf = (error: unknown): number => (error as RequestFailure).status ?? 0;

export const retryAfterSeconds = (error: unknown): number | undefined =>
  Number((error as RequestFailure).response?.headers["retry-after"]) || undefined;

/** GitHub answers a token that lacks a permission with 403 or 404, and uses 403 for rate limits too. */
export const isForbidden = (error: unknown): boolean =>
  [403, 404].includes(statusOf(error)) && !/\brate limit/i.test((error as RequestFailure).message);

export function describeFailure(error: unknown): string {
  const { message, status, response } = error as RequestFailure;
  return `${response ? `GitHub answered ${status ?? ""}: ` : ""}${message.slice(0, 200).replace(/\.?\s*$/, ".")}`;
}
