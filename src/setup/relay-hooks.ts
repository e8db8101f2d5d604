// Hooks in a git-ignored folder that core.hooksPath names: husky's, or one of our own where the setting named another
// folder before. Each relays to the hook that the setting turned off. The path is relative, so each work tree has a copy.
import husky from "husky";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, posix, resolve } from "node:path";
import { GateError } from "../errors.ts";
import { readSetting } from "../git/settings.ts";
import { Changes, type FolderContent } from "./changes.ts";
import { EXECUTABLE, namesIn, peek, remove, shelve } from "./disk.ts";
import { GATED_HOOKS, SHEBANG, withGate } from "./gate-lines.ts";
import { readFromHome } from "./home.ts";

export const OWN_FOLDER = ".plangate-hooks";

/** The clone's own core.hooksPath before we set it, empty if it had none. Absent where husky had set it already. */
const EARLIER_SETTING = "plangate.earlierHooksPath";
const MARKER = "# Written by plangate install.";

/** These always get a relay, so that a hook added to the earlier folder later runs too. Others get one where they exist. */
const USUAL_HOOKS = `applypatch-msg commit-msg post-applypatch post-checkout post-commit post-merge post-rewrite
  pre-applypatch pre-auto-gc pre-commit pre-merge-commit pre-push pre-rebase prepare-commit-msg`.split(/\s+/);

/** A folder that holds no hook on any system. */
const NOWHERE = "/dev/null";
const HUSKY_STUB = /^#!.*\r?\n\. .*\/h"\s*$/;

const hooksIn = (folder: string): string[] =>
  namesIn(folder).filter((name) => /^(?:update|[a-z\d]+(?:-[a-z]+)+)$/.test(name));
const isRelay = (file: string): boolean => peek(file).includes(MARKER);
const holdsRelays = (folder: string): boolean => hooksIn(folder).some((name) => isRelay(join(folder, name)));
const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

function relays(changes: Changes, folder: string, earlier: string): FolderContent {
  const isInHome = earlier.startsWith("~/");
  const earlierFolder = isInHome
    ? join(homedir(), earlier.slice(2))
    : resolve(changes.clone.root, earlier || join(changes.clone.gitDir, "hooks"));
  const script = [
    SHEBANG + MARKER,
    `plangate_folder=${quote(folder)}`,
    `plangate_earlier=${isInHome ? `$HOME${quote(earlier.slice(1))}` : quote(earlier)}`,
    readFromHome("hooks/relay").toString(),
  ].join("\n");
  // In husky's folder the committed scripts hold the gate.
  const isGated = (hook: string): boolean => folder === OWN_FOLDER && GATED_HOOKS.includes(hook);
  const content: FolderContent = new Map(
    [...USUAL_HOOKS, ...hooksIn(earlierFolder)].map((hook) => [
      hook,
      isGated(hook) ? withGate(script, hook, hook) : script,
    ]),
  );
  return folder === OWN_FOLDER ? content.set(".gitignore", "*") : content;
}

/** Has husky write its folder, and point core.hooksPath at it. */
function runHusky(workTree: string, folder: string): void {
  const cwd = process.cwd();
  // The caller has weighed HUSKY=0 already.
  delete process.env.HUSKY;
  process.chdir(workTree);
  const refusal = husky(posix.dirname(folder));
  process.chdir(cwd);
  if (refusal) throw new GateError(`husky could not set up ${folder}: ${refusal.trim()}. Fix that and try again.`);
}

/** Tools write their hooks wherever core.hooksPath points. Before a relay takes such a hook's place, it moves to git's folder. */
function planRescue(changes: Changes, place: string, isRelayed: boolean, names: string[]): void {
  const hooks = join(changes.clone.gitDir, "hooks");
  for (const name of hooksIn(place).filter((name) => names.includes(name))) {
    const file = join(place, name);
    if (isRelay(file) || HUSKY_STUB.test(peek(file))) continue;
    changes.add("move", `${changes.show(file)} to ${changes.show(hooks)}/`, () => shelve(file, join(hooks, name)));
    if (!isRelayed)
      changes.notes.push(
        `${changes.show(file)} was not plangate's. It is kept in ${changes.show(hooks)}, where git does not run it.`,
      );
  }
}

/** `folder` is where the relays belong, if anywhere. */
export async function planRelayHooks(changes: Changes, folder: string | undefined): Promise<void> {
  const { git, root, hooksPath, workTrees } = changes.clone;
  const { local = "", inherited = "" } = hooksPath;
  const { local: saved } = await readSetting(git, EARLIER_SETTING);
  // Some tools turn the setting into an absolute path.
  const namesFolder = folder !== undefined && `/${local.replaceAll("\\", "/")}`.endsWith(`/${folder}`);
  const namesRelays = local === OWN_FOLDER || (local !== "" && holdsRelays(resolve(root, local)));
  const isOurs = namesFolder || namesRelays || (saved !== undefined && local.endsWith("/_"));

  if (folder) {
    const earlier = isOurs ? saved : local;
    // Hooks that the project's own husky had turned off stay off.
    const earlierFolder = earlier === undefined ? NOWHERE : earlier || inherited;
    const content = relays(changes, folder, earlierFolder);
    await changes.setting(EARLIER_SETTING, earlier);
    for (const workTree of workTrees) {
      const lacksShim = folder !== OWN_FOLDER && !existsSync(join(workTree, folder, "h"));
      const prepare = lacksShim ? () => runHusky(workTree, folder) : undefined;
      planRescue(changes, join(workTree, folder), earlierFolder === "", [...content.keys()]);
      changes.fill(join(workTree, folder), content, { mode: EXECUTABLE, prepare });
    }
    await changes.setting("core.hooksPath", folder);
  } else {
    if (isOurs && saved !== undefined) await changes.setting("core.hooksPath", saved || undefined);
    await changes.setting(EARLIER_SETTING, undefined);
  }

  const unwanted = new Set([OWN_FOLDER, ...(isOurs && !namesFolder ? [local] : [])].filter((name) => name !== folder));
  for (const name of unwanted) {
    const places = new Set(workTrees.map((workTree) => resolve(workTree, name)).filter(holdsRelays));
    for (const place of places) {
      const isOursAlone = name === OWN_FOLDER || saved !== undefined;
      planRescue(changes, place, saved === "" && !inherited, isOursAlone ? namesIn(place) : USUAL_HOOKS);
      if (isOursAlone) changes.delete(place);
      else planReturnToHusky(changes, place, name);
    }
  }
}

function planReturnToHusky(changes: Changes, place: string, folder: string): void {
  const workTree = changes.clone.workTrees.find((top) => join(top, folder) === place);
  if (!workTree) return;
  changes.add("update", `${changes.show(place)}/`, () => {
    for (const name of namesIn(place)) if (isRelay(join(place, name))) remove(join(place, name));
    runHusky(workTree, folder);
  });
}
