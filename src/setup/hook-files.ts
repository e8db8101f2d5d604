// plangate's hooks in a folder of the git directory. A hook that stands in the place of one moves to the shelf, a
// folder beside it, from where hooks/chain runs it. There it keeps its name, and links lead to its old neighbours.
import { mkdirSync, readlinkSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { DRAFT_PREFIX } from "../atomic-write.ts";
import { hasBlock, withoutBlock } from "./block.ts";
import type { Changes } from "./changes.ts";
import type { Clone } from "./clone.ts";
import { canRun, EXECUTABLE, holds, isLink, isTaken, namesIn, peek, remove, write } from "./disk.ts";
import { chainLines, SHEBANG, withLines } from "./gate-lines.ts";
import { gitsFolder } from "./hooks-path.ts";

/** Those that husky runs. */
export const USUAL_HOOKS = `applypatch-msg commit-msg post-applypatch post-checkout post-commit post-merge post-rewrite
  pre-applypatch pre-auto-gc pre-commit pre-merge-commit pre-push pre-rebase prepare-commit-msg`.split(/\s+/);

const ALL_HOOKS = USUAL_HOOKS.concat(
  `p4-changelist p4-post-changelist p4-pre-submit p4-prepare-changelist post-index-change post-receive post-update
  pre-receive proc-receive push-to-checkout reference-transaction sendemail-validate update`.split(/\s+/),
);

export const hooksIn = (folder: string): string[] => namesIn(folder).filter((name) => ALL_HOOKS.includes(name));
export const shelfFolder = (clone: Clone): string => `${gitsFolder(clone)}.before-plangate`;

/** A link is never ours, though it may lead to one of ours. */
export const isOurHook = (file: string): boolean => !isLink(file) && hasBlock(peek(file));

const linkTarget = (name: string): string => join("..", "hooks", name);
const isNeighbourLink = (shelf: string, name: string): boolean =>
  isLink(join(shelf, name)) && readlinkSync(join(shelf, name)) === linkTarget(name);

export const shelvedHooks = (clone: Clone): string[] =>
  hooksIn(shelfFolder(clone)).filter((name) => !isNeighbourLink(shelfFolder(clone), name));

/** The hook itself, unless a tool has renamed ours and calls it from there. */
export function ourPlace(folder: string, hook: string): string {
  const script = peek(join(folder, hook));
  // The pre-commit framework calls `HOOK.legacy` without naming it.
  const isCalled = (name: string): boolean =>
    script.includes(name) || (name.endsWith(".legacy") && script.includes("hook-impl"));
  const isRenamed = (name: string): boolean =>
    name.startsWith(`${hook}.`) && isCalled(name) && isOurHook(join(folder, name));
  return join(folder, (hasBlock(script) ? undefined : namesIn(folder).find(isRenamed)) ?? hook);
}

/** Frees a place on the shelf for `file`. A different hook that is there is kept, under another name. */
export function makeRoom(place: string, file: string): void {
  mkdirSync(join(place, ".."), { recursive: true });
  if (!isTaken(place) || (!isLink(place) && peek(place) === peek(file))) return;
  let spare = place;
  for (let count = 1; isTaken(spare); count++) spare = `${place}.replaced-${count}`;
  renameSync(place, spare);
}

/** 1.0.0 called the shelved hook with these lines, below its block. */
const callOfShelf = (hook: string): string =>
  `earlier=\${0%/*}.before-plangate/${hook}\n[ ! -x "$earlier" ] || "$earlier" "$@" || exit\n`;

function planHook(changes: Changes, folder: string, hook: string): "shelves" | undefined {
  const file = ourPlace(folder, hook);
  const shelf = shelfFolder(changes.clone);
  const shown = changes.show(file);
  const isOurs = isOurHook(file);
  const script = withLines(isOurs ? peek(file).replace(callOfShelf(hook), "") : SHEBANG, chainLines(hook), shown);
  const isInTheWay = !isOurs && isTaken(file);
  if (isNeighbourLink(shelf, hook))
    changes.add("delete", changes.show(join(shelf, hook)), () => rmSync(join(shelf, hook)));
  if (isInTheWay) {
    changes.add(
      "move",
      `${shown} to ${changes.show(shelf)}/${canRun(file) ? ", from where it still runs" : ""}`,
      () => {
        makeRoom(join(shelf, hook), file);
        renameSync(file, join(shelf, hook));
      },
    );
  }
  if (!isOurs || !holds(file, script, EXECUTABLE))
    changes.add(isOurs ? "update" : "create", shown, () => write(file, script, EXECUTABLE));
  return isInTheWay ? "shelves" : undefined;
}

/** Lines that were added to our hook stay, and then so does the file. */
function planHookRemoval(changes: Changes, folder: string, hook: string): void {
  const file = ourPlace(folder, hook);
  if (!isOurHook(file)) return;
  const rest = withoutBlock(peek(file), changes.show(file)).replace(callOfShelf(hook), "");
  if (rest === SHEBANG && file === join(folder, hook)) {
    changes.add("delete", changes.show(file), () => rmSync(file));
    return;
  }
  const call = shelvedHooks(changes.clone).includes(hook) ? callOfShelf(hook) : "";
  changes.edit(file, () => rest.replace(/^#!.*\n/, (shebang) => shebang + call));
}

function planNeighbourLinks(changes: Changes, folder: string, wanted: Set<string>): void {
  const shelf = shelfFolder(changes.clone);
  // Samples, and the drafts of a run that was killed.
  const isNoise = (name: string): boolean => name.endsWith(".sample") || name.startsWith(DRAFT_PREFIX);
  const unlinked = namesIn(folder).filter((name) => !wanted.has(name) && !isNoise(name) && !isTaken(join(shelf, name)));
  if (!unlinked.length) return;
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

/** Gives `folder` our hook for each of `wanted`, and for no other. */
export function planHookFiles(changes: Changes, folder: string, wanted: Set<string>): void {
  const { clone } = changes;
  const shelves = [...wanted].sort().filter((hook) => planHook(changes, folder, hook)).length > 0;
  for (const hook of hooksIn(folder)) if (!wanted.has(hook)) planHookRemoval(changes, folder, hook);
  const usesShelf = wanted.size > 0 && (shelves || isTaken(shelfFolder(clone)));
  if (usesShelf && folder === gitsFolder(clone)) planNeighbourLinks(changes, folder, wanted);
}

/** Moves the shelved hooks to git's folder, once ours are gone from it. */
export function planShelfReturn(changes: Changes): void {
  const [shelf, folder] = [shelfFolder(changes.clone), gitsFolder(changes.clone)];
  if (!isTaken(shelf)) return;
  const isFree = (file: string): boolean =>
    !isTaken(file) || changes.steps.some(({ verb, subject }) => verb === "delete" && subject === changes.show(file));
  const shelved = namesIn(shelf).filter((name) => !isNeighbourLink(shelf, name));
  // A folder that is a link holds a team's committed files, or serves other repositories.
  const returning = isLink(folder) ? [] : shelved.filter((name) => isFree(join(folder, name)));
  for (const name of returning) {
    changes.add("move", `${changes.show(join(shelf, name))} back`, () => {
      mkdirSync(folder, { recursive: true });
      renameSync(join(shelf, name), join(folder, name));
    });
  }
  if (returning.length === shelved.length) changes.add("delete", changes.show(shelf), () => remove(shelf));
  else changes.notes.push(`${changes.show(shelf)} stays, because other hooks have taken its files' places.`);
}
