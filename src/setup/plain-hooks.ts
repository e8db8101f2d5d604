// The gate in git's own hooks folder. An earlier hook moves to a folder beside it, among links to its old
// neighbours, so that it keeps its name and finds whatever it reads next to itself.
import { readlinkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { hasBlock, withoutBlock } from "./block.ts";
import { Changes } from "./changes.ts";
import { EXECUTABLE, isLink, isTaken, namesIn, peek, remove, shelve, write } from "./disk.ts";
import { GATED_HOOKS, SHEBANG, withGate } from "./gate-lines.ts";

const SUFFIX = ".before-plangate";

const callEarlier = (hook: string): string =>
  `earlier=\${0%/*}${SUFFIX}/${hook}\n[ ! -x "$earlier" ] || "$earlier" "$@" || exit\n`;

const linkTarget = (name: string): string => join("..", "hooks", name);

/** The hook itself, unless a tool has renamed ours and calls it from there. */
function gateFile(hooks: string, hook: string): string {
  const script = peek(join(hooks, hook));
  const isCalledGate = (name: string): boolean =>
    name.startsWith(`${hook}.`) && script.includes(name) && hasBlock(peek(join(hooks, name)));
  return join(hooks, (hasBlock(script) ? undefined : namesIn(hooks).find(isCalledGate)) ?? hook);
}

export function planPlainHooks(changes: Changes, isWanted: boolean): void {
  const hooks = join(changes.clone.gitDir, "hooks");
  if (isWanted) planGate(changes, hooks, hooks + SUFFIX);
  else planUndo(changes, hooks, hooks + SUFFIX);
}

function planGate(changes: Changes, hooks: string, shelf: string): void {
  let usesShelf = isTaken(shelf);
  for (const hook of GATED_HOOKS) {
    const file = gateFile(hooks, hook);
    if (!isTaken(file) || hasBlock(peek(file))) {
      changes.edit(file, (script = SHEBANG) => withGate(script, hook, changes.show(file)), EXECUTABLE);
      continue;
    }
    usesShelf = true;
    changes.add("move", `${changes.show(file)} to ${changes.show(shelf)}/, from where it still runs`, () =>
      shelve(file, join(shelf, hook)),
    );
    const script = withGate(SHEBANG + callEarlier(hook), hook, file);
    changes.add("create", changes.show(file), () => write(file, script, EXECUTABLE));
  }

  const unlinked = namesIn(hooks).filter(
    (name) => !GATED_HOOKS.includes(name) && !name.endsWith(".sample") && !isTaken(join(shelf, name)),
  );
  if (!usesShelf || !unlinked.length) return;
  changes.add("create", `links in ${changes.show(shelf)}/ to ${unlinked.join(", ")}`, () => {
    for (const name of unlinked) {
      try {
        symlinkSync(linkTarget(name), join(shelf, name));
      } catch {
        // Windows allows links only in developer mode.
        changes.notes.push(
          `${name} could not be linked. If an earlier hook reads it, copy it to ${changes.show(shelf)}.`,
        );
      }
    }
  });
}

function planUndo(changes: Changes, hooks: string, shelf: string): void {
  const freed = new Set<string>();
  for (const hook of GATED_HOOKS) {
    const file = gateFile(hooks, hook);
    if (!hasBlock(peek(file))) continue;
    const rest = withoutBlock(peek(file), changes.show(file));
    if (file === join(hooks, hook) && (rest === SHEBANG || rest === SHEBANG + callEarlier(hook))) freed.add(hook);
    changes.edit(file, () => (freed.has(hook) ? undefined : rest));
  }
  if (!isTaken(shelf)) return;

  const isOurLink = (name: string): boolean =>
    isLink(join(shelf, name)) && readlinkSync(join(shelf, name)) === linkTarget(name);
  const shelved = namesIn(shelf).filter((name) => !isOurLink(name));
  const returning = shelved.filter((name) => freed.has(name) || !isTaken(join(hooks, name)));
  for (const name of returning) {
    changes.add("move", `${changes.show(join(shelf, name))} back`, () => shelve(join(shelf, name), join(hooks, name)));
  }
  if (returning.length === shelved.length) changes.add("delete", changes.show(shelf), () => remove(shelf));
  else changes.notes.push(`${changes.show(shelf)} stays, because the hooks that took its files' places were changed.`);
}
