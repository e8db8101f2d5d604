import type { Finding, Waiver } from "../core/finding.ts";
import { describeError } from "../errors.ts";
import type { Git } from "../git/git.ts";
import { describeCommits } from "../git/history.ts";
import type { ScratchClone } from "../git/scratch-clone.ts";
import { ruleNamed } from "../sources/waivers.ts";
import { describeFailure, isForbidden, PAGE_SIZE, type Api } from "./api.ts";
import type { Event, PushEvent } from "./event.ts";
import { logWarning } from "./log.ts";

const PREFIX = "plangate-waive:";
/** Each costs a request. */
const MOST_COMMITS_ASKED = 100;

interface Labelled {
  number: number;
  labels: { name: string }[];
}

function waiversOf({ number, labels }: Labelled): Waiver[] {
  return labels.flatMap(({ name }) => {
    // GitHub's labels do not differ by letter case.
    const label = name.toLowerCase();
    if (!label.startsWith(PREFIX)) return [];
    try {
      return {
        rule: ruleNamed(label.slice(PREFIX.length).trim()).id,
        by: `the label ${name} on pull request ${number}`,
      };
    } catch (error) {
      logWarning(`The label ${name} waives nothing. ${describeError(error)}`);
      return [];
    }
  });
}

/** The commits that a push put on its branch's own line of history, newest first. */
async function landedCommits(git: Git, oldTip: string, newTip: string): Promise<string[]> {
  const pushed = new Map((await describeCommits(git, [newTip, `^${oldTip}`])).map((commit) => [commit.id, commit]));
  const landed: string[] = [];
  for (let commit = pushed.get(newTip); commit; commit = pushed.get(commit.parents[0] ?? "")) landed.push(commit.id);
  return landed;
}

/** GitHub also lists open pull requests that hold a commit, and those that merged it elsewhere or earlier. */
async function pullsMergedBy({ branch }: PushEvent, landed: string[], { octokit, repo }: Api): Promise<Labelled[]> {
  const repository = `${repo.owner}/${repo.repo}`.toLowerCase();
  const merged: Labelled[] = [];
  for (const commit_sha of landed.slice(0, MOST_COMMITS_ASKED)) {
    const { listPullRequestsAssociatedWithCommit } = octokit.rest.repos;
    const pulls = await octokit.paginate(listPullRequestsAssociatedWithCommit, {
      ...repo,
      commit_sha,
      per_page: PAGE_SIZE,
    });
    merged.push(
      ...pulls.filter(
        ({ merged_at, merge_commit_sha, base }) =>
          merged_at &&
          merge_commit_sha === commit_sha &&
          base.ref === branch &&
          base.repo.full_name.toLowerCase() === repository,
      ),
    );
  }
  return merged;
}

async function pullsBehind(event: Event, api: Api, clone: ScratchClone): Promise<Labelled[]> {
  if (event.kind === "push" && event.oldTip) {
    await clone.fetchCommits([event.oldTip]);
    return pullsMergedBy(event, await landedCommits(clone.git, event.oldTip, event.newTip), api);
  }
  if (!("number" in event) || !event.number) return [];
  return [(await api.octokit.rest.pulls.get({ ...api.repo, pull_number: event.number })).data];
}

/** From the labels as they are now. Where those cannot be read, only the event's own copy waives anything. */
export async function labelWaivers(event: Event, api: Api, clone: ScratchClone): Promise<Waiver[]> {
  try {
    return (await pullsBehind(event, api, clone)).flatMap(waiversOf);
  } catch (error) {
    const cause = isForbidden(error) ? 'The token needs "pull-requests: read".' : describeFailure(error);
    const isPull = event.kind === "pull";
    logWarning(
      `Labels could not be read, so ${isPull ? "those in the event were used" : "none waives a rule"}. ${cause}`,
    );
    return isPull ? waiversOf({ number: event.number, labels: event.recordedLabels }) : [];
  }
}

/** How a pull request accepts the finding. Only an error can be waived. */
export const labelHint = ({ rule, severity }: Finding): string =>
  severity === "error" ? `To accept this as it is, add the label "${PREFIX}${rule}" to the pull request.` : "";

/** A pull request ignores `PLANGATE_WAIVE` and trailers, so help that offers a waiver would lead nowhere. */
export function withoutOtherWaivers(finding: Finding): Finding {
  const exception = finding.help.slice(finding.advice.length);
  return /waive/i.test(exception) ? { ...finding, help: finding.advice } : finding;
}
