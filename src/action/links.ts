import { context } from "@actions/github/lib/utils";

export const repositoryUrl = (): string => `${context.serverUrl}/${context.repo.owner}/${context.repo.repo}`;

export const runUrl = (): string | undefined =>
  context.runId ? `${repositoryUrl()}/actions/runs/${context.runId}` : undefined;

/** A parenthesis would end a Markdown link. */
const encodeName = (name: string): string => encodeURIComponent(name).replaceAll("(", "%28").replaceAll(")", "%29");

/** Without `plain`, GitHub renders a Markdown file and ignores the line. */
export const lineUrl = (commit: string, path: string, line: number): string =>
  `${repositoryUrl()}/blob/${commit}/${path.split("/").map(encodeName).join("/")}?plain=1#L${line}`;
