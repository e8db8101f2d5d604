import { createHash } from "node:crypto";
import { DEFAULT_TRUNKS } from "../config/config.ts";
import type { Config } from "../core/config.ts";
import { GateError } from "../errors.ts";
import type { Git } from "../git/git.ts";
import { toLf } from "../text/line-endings.ts";
import type { Changes, FolderContent } from "./changes.ts";
import { isTaken, namesIn, peek } from "./disk.ts";
import { homeFiles } from "./home.ts";

export const WORKFLOW = ".github/workflows/plangate.yml";
export const ACTION_FOLDER = ".github/actions/plangate";
const LOCAL_ACTION = `./${ACTION_FOLDER}`;

const CHECKOUT = `      - uses: actions/checkout@v6
        with:
          # On a self-hosted runner, the next job would inherit a sparse checkout.
          sparse-checkout: \${{ runner.environment == 'github-hosted' && '${ACTION_FOLDER}' || '' }}
          persist-credentials: false
`;

const workflow = (action: string, trunks: string[]): string => `name: plangate

on:
  pull_request:
    # A label can waive a rule and an edit can change the base branch, so the check runs again after either.
    types: [opened, edited, synchronize, reopened, labeled, unlabeled]
  merge_group:
  push:
    branches:
${trunks.map((trunk) => `      - ${/^[a-z][\w/*.-]*$/i.test(trunk) ? trunk : JSON.stringify(trunk)}\n`).join("")}
permissions:
  contents: read
  pull-requests: write

# No concurrency group: it would cancel waiting runs, and a cancelled required check can block a merge.
jobs:
  plangate:
    # Enterprise Server has no hosted runners.
    runs-on: \${{ (github.server_url == 'https://github.com' || endsWith(github.server_url, '.ghe.com')) && 'ubuntu-latest' || 'self-hosted' }}
    timeout-minutes: 10
    steps:
${action === LOCAL_ACTION ? CHECKOUT : ""}      - uses: ${action}
`;

/** The checksum lets any release tell a workflow that it may replace from one that the user has edited. */
function signed(body: string): string {
  const checksum = createHash("sha256").update(body).digest("hex").slice(0, 12);
  return `# Written by plangate init (${checksum}). Once you edit this file, init leaves it alone.\n${body}`;
}

const isEdited = (text: string): boolean => text !== "" && text !== signed(text.slice(text.indexOf("\n") + 1));

async function hasGitHubRemote(git: Git): Promise<boolean> {
  const remotes = await git.list(["remote", "--verbose"]);
  return remotes.some((line) => /\t(?:[\w+]+:\/\/)?(?:[^/@]*@)?[\w.-]*(?:github|\.ghe\.com)[\w.-]*[:/]/i.test(line));
}

/** Pushes to other branches are judged as pull requests, where a label can waive a rule. */
async function trunkPatterns(git: Git, config: Config): Promise<string[]> {
  const format = "--format=%(refname:lstrip=3) %(symref:lstrip=3)";
  const remoteBranches = (await git.list(["for-each-ref", format, "refs/remotes"])).map((line) => line.split(" "));
  // Only these characters mean the same to GitHub. Other globs are written as the branches that they match today.
  const patterns = config.trunks.filter((glob) => /^[\w/*.-]+$/.test(glob) && config.isTrunk(glob));
  const named = remoteBranches.flatMap(([name = "", target]) => (target ? target : config.isTrunk(name) ? name : []));
  const isCovered = (name: string): boolean => patterns.length === config.trunks.length && config.isTrunk(name);
  const trunks = new Set([...patterns, ...named.filter((name) => !isCovered(name))]);
  return trunks.size ? [...trunks] : DEFAULT_TRUNKS;
}

/** Each release has its own set of libraries. */
const isActionFile = (path: string): boolean =>
  /^(?:action\.yml|dist\/(?:action\.cjs|vendor-[\w-]+\.cjs|licenses\.txt))$/.test(path);

function actionFiles(): FolderContent {
  const content: FolderContent = new Map([...homeFiles()].filter(([path]) => isActionFile(path)));
  // Most projects ignore every folder named dist.
  return content.set(".gitignore", "!dist/\n").set(".gitattributes", "* text=auto eol=lf linguist-generated\n");
}

/** A team may keep an action of its own under this name. */
const holdsCopy = (changes: Changes): boolean =>
  /^name: plangate\s[^]*\bmain: dist\/action\.cjs\b/m.test(peek(changes.path(`${ACTION_FOLDER}/action.yml`)));

/** What is in the copy's dist, whichever release put it there. */
const copiedBundles = (changes: Changes): string[] =>
  namesIn(changes.path(`${ACTION_FOLDER}/dist`))
    .map((name) => `dist/${name}`)
    .filter(isActionFile);

function planCopy(changes: Changes): void {
  if (isTaken(changes.path(`${ACTION_FOLDER}/action.yml`)) && !holdsCopy(changes))
    throw new GateError(
      `${ACTION_FOLDER} holds an action that plangate did not write, so nothing was changed. Move it, or name the Action with --action.`,
    );
  const files = actionFiles();
  changes.fill(ACTION_FOLDER, files);
  for (const path of copiedBundles(changes)) if (!files.has(path)) changes.delete(`${ACTION_FOLDER}/${path}`);
}

function planCopyRemoval(changes: Changes): void {
  if (!holdsCopy(changes)) return;
  for (const path of new Set([...copiedBundles(changes), ...actionFiles().keys()]))
    changes.delete(`${ACTION_FOLDER}/${path}`);
}

/** Returns whether the repository holds a copy of the Action afterwards. */
export async function planWorkflow(changes: Changes, config: Config, namedAction?: string): Promise<boolean> {
  const { git } = changes.clone;
  const current = toLf(peek(changes.path(WORKFLOW)));
  if (!current && !namedAction && !(await hasGitHubRemote(git))) return false;

  let usesCopy = current.includes(LOCAL_ACTION);
  if (!isEdited(current)) {
    const action = namedAction ?? /- uses: (\S+)\n$/.exec(current)?.[1] ?? LOCAL_ACTION;
    const wanted = signed(workflow(action, await trunkPatterns(git, config)));
    if (wanted !== current) changes.edit(WORKFLOW, () => wanted);
    if (usesCopy && action !== LOCAL_ACTION) planCopyRemoval(changes);
    usesCopy = action === LOCAL_ACTION;
  } else if (namedAction && !current.includes(namedAction)) {
    changes.notes.push(`${WORKFLOW} has your edits, so it was left alone. Put "uses: ${namedAction}" in it yourself.`);
  }
  if (usesCopy) planCopy(changes);
  return usesCopy;
}

export function planWorkflowRemoval(changes: Changes): void {
  if (isEdited(toLf(peek(changes.path(WORKFLOW))))) {
    changes.notes.push(`${WORKFLOW} has your edits, so it stays, with any ${ACTION_FOLDER}. Delete them yourself.`);
  } else {
    changes.delete(WORKFLOW);
    planCopyRemoval(changes);
  }
}
