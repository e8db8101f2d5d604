import { check, fails } from "../checker/check.ts";
import { DEFAULT_CONFIG } from "../config/config.ts";
import { GateError } from "../errors.ts";
import { Git } from "../git/git.ts";
import { isAncestor } from "../git/history.ts";
import { fetchLacked, listRemoteBranches } from "../git/remote.ts";
import { listBranches } from "../git/trunks.ts";
import { printable, terminalOf } from "../report/terminal.ts";
import { renderText } from "../report/text.ts";
import { pushSource, type Push } from "../sources/push.ts";
import { environmentWaivers } from "../sources/waivers.ts";
import { commandName } from "./command-name.ts";
import { readStandardInput } from "./input.ts";
import { printError } from "./output.ts";

const isId = (text: string): boolean => /^[0-9a-f]{40,64}$/.test(text);
const unlessZero = (id: string): string | undefined => (/[^0]/.test(id) ? id : undefined);

/** git's lines are `<local ref> <local id> <remote ref> <remote id>`. Tags and deletions pass. */
function parsePushes(input: string): Push[] {
  return input
    .split(/\r?\n/)
    .filter(Boolean)
    .flatMap((line) => {
      const [newTip = "", ref = "", oldTip = ""] = line.split(" ").slice(-3);
      if (!isId(newTip) || !isId(oldTip))
        throw new GateError(
          "The pre-push hook did not get git's list of refs. Pass the hook's standard input on to plangate.",
        );
      return ref.startsWith("refs/heads/") && unlessZero(newTip)
        ? { branch: ref.slice("refs/heads/".length), oldTip: unlessZero(oldTip), newTip }
        : [];
    });
}

export async function run(name: string, url = name): Promise<number> {
  const pushes = parsePushes(await readStandardInput());
  if (!pushes.length) return 0;
  const git = new Git(process.cwd());
  const typed = environmentWaivers();

  // Asking the remote costs a connection, so the remote-tracking branches serve wherever they hold a trunk.
  const tracked = await listBranches(git, name);
  const branches = tracked.some(({ name, isDefault }) => isDefault || DEFAULT_CONFIG.isTrunk(name))
    ? tracked
    : await listRemoteBranches(git, url);
  const fetched = new Set<string | undefined>();
  const fetch = async (commits: string[]): Promise<void> => {
    for (const id of await fetchLacked(git, url, commits)) fetched.add(id);
  };

  let blocked = false;
  for (const push of pushes) {
    const { source, base, waivers, isTrunk } = await pushSource(git, push, { branches, fetch });
    const report = await check(source, { waivers: [...typed, ...waivers] });
    if (!report.findings.length) continue;
    // fix starts from the merge base, so it does not see what a forced push takes from a trunk.
    const isFixable = base && (!isTrunk || (await isAncestor(git, base, push.newTip)));
    const fixCommand = isFixable ? `${await commandName(git)} fix --base ${base.slice(0, 12)}` : undefined;
    const blocks = `push to ${printable(push.branch)}`;
    printError(renderText(report, { terminal: terminalOf(process.stderr), blocks, fixCommand }));
    if (!fails(report)) continue;
    blocked = true;
    printError(
      fetched.has(push.oldTip)
        ? "The remote has commits that this clone did not have. Pull them first.\n"
        : "Fix it in a new commit.\n",
    );
  }
  return Number(blocked);
}
