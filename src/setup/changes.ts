import { existsSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { GateError } from "../errors.ts";
import { toSlashes } from "../files.ts";
import { readSetting, writeSetting } from "../git/settings.ts";
import { withLock } from "../lock.ts";
import type { Clone } from "./clone.ts";
import { holds, isLink, isTaken, readText, remove, write } from "./disk.ts";

interface Step {
  verb: "create" | "update" | "delete" | "move" | "set" | "unset";
  /** For people to read. */
  subject: string;
  apply: () => void | Promise<void>;
}

export type FolderContent = Map<string, string | Buffer>;

/**
 * What a command is going to change. Each piece of the set-up says how things should be, and only the differences
 * become steps. Nothing is written before `apply`, so input that one piece refuses leaves everything as it was.
 */
export class Changes {
  readonly steps: Step[] = [];
  /** The files that `edit` and `fill` will write, and the folders with a slash at their end, from the root. */
  readonly written: string[] = [];
  /** What the user must know or do by hand. */
  readonly notes: string[] = [];

  constructor(readonly clone: Clone) {}

  path(path: string): string {
    return resolve(this.clone.root, path);
  }

  show(path: string): string {
    return toSlashes(relative(this.clone.root, this.path(path)));
  }

  add(verb: Step["verb"], subject: string, apply: Step["apply"]): void {
    this.steps.push({ verb, subject, apply });
  }

  /** Changes a text file that the user may own. `undefined` stands for no file; `newMode` is for a file that is new. */
  edit(path: string, change: (text: string | undefined) => string | undefined, newMode?: number): void {
    const file = this.path(path);
    const before = readText(file);
    const after = change(before);
    if (after === before) return;
    this.refuseLinks(file);
    if (after !== undefined) this.written.push(this.show(path));
    if (after === undefined) this.delete(path);
    else if (before === undefined) this.add("create", this.show(path), () => write(file, after, newMode));
    else this.add("update", this.show(path), () => write(file, after));
  }

  /** Fills a folder with files that are ours alone. */
  fill(path: string, content: FolderContent, mode?: number): void {
    const folder = this.path(path);
    const files = [...content].map(([name, bytes]) => [join(folder, name), bytes] as const);
    const stale = (): typeof files => files.filter(([file, bytes]) => !holds(file, bytes, mode));
    if (!stale().length) return;
    for (const [file] of files) this.refuseLinks(file);
    this.written.push(`${this.show(path)}/`);
    this.add(existsSync(folder) ? "update" : "create", `${this.show(path)}/`, () => {
      for (const [file, bytes] of stale()) write(file, bytes, mode);
    });
  }

  delete(path: string): void {
    const file = this.path(path);
    if (!isTaken(file)) return;
    this.refuseLinks(file);
    this.add("delete", this.show(path), () => remove(file));
  }

  async setting(key: string, value: string | undefined): Promise<void> {
    const { git } = this.clone;
    if ((await readSetting(git, key)) === value) return;
    this.add(value === undefined ? "unset" : "set", `git config ${key}`, () => writeSetting(git, key, value));
  }

  async apply(): Promise<void> {
    for (const step of this.steps) await step.apply();
  }

  /** A committed link could send a write anywhere. */
  private refuseLinks(file: string): void {
    const { gitDir, workTrees } = this.clone;
    let existing = dirname(file);
    while (!existsSync(existing)) existing = dirname(existing);
    const real = realpathSync.native(existing) + sep;
    const isInside = [gitDir, ...workTrees].some((top) => real.startsWith(realpathSync.native(top) + sep));
    if (isInside && !isLink(file)) return;
    throw new GateError(
      `${this.show(file)} is behind a symbolic link, so nothing was changed. Put the real file or folder in its place.`,
    );
  }
}

/** Plans the changes to a clone, and makes them. Only one run does so at a time. */
export async function change(
  clone: Clone,
  isDryRun: boolean,
  plan: (changes: Changes) => Promise<void>,
): Promise<Changes> {
  const changes = new Changes(clone);
  if (isDryRun) await plan(changes);
  else await withLock(join(clone.gitDir, "plangate-setup"), () => plan(changes).then(() => changes.apply()));
  return changes;
}

/** What a plan would change. */
export async function pending(clone: Clone, plan: (changes: Changes) => unknown): Promise<string[]> {
  const changes = new Changes(clone);
  await plan(changes);
  return changes.steps.map(({ subject }) => subject);
}
