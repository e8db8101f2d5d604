import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { FileRef } from "../core/source.ts";
import type { Git } from "./git.ts";

/** Replaces staged files' texts in one step, and keeps their modes. `git` stands at the root. */
export async function stageTexts(git: Git, texts: Map<string, string>): Promise<void> {
  if (!texts.size) return;
  const folder = mkdtempSync(join(tmpdir(), "plangate-"));
  try {
    const drafts = [...texts.values()].map((text, index) => {
      writeFileSync(join(folder, String(index)), text);
      return `${join(folder, String(index))}\n`;
    });
    const ids = await git.list(["hash-object", "-w", "--no-filters", "--stdin-paths"], drafts.join(""));
    const entries = await git.list(["ls-files", "--stage", "-z"]);
    const modes = new Map(entries.map((entry) => [entry.slice(entry.indexOf("\t") + 1), entry.slice(0, 6)]));
    const records = [...texts.keys()].map(
      (path, index) => `${modes.get(path) ?? "100644"} ${ids[index] ?? ""}\t${path}\0`,
    );
    await git.text(["update-index", "-z", "--index-info"], records.join(""));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Has git track these files and stages nothing of them, so that `git commit -a` takes them along. */
export async function intendToAdd(git: Git, paths: string[]): Promise<void> {
  if (!paths.length) return;
  const flags = ["--intent-to-add", "--force", "--pathspec-from-file=-", "--pathspec-file-nul"];
  await git.text(["add", ...flags], paths.map((path) => `:(literal)${path}\0`).join(""));
}

/** The versions of each file with a conflict, by stage: 1 is the base's, 2 ours and 3 theirs. */
export async function listConflicts(git: Git): Promise<{ stage: number; file: FileRef }[]> {
  return (await git.list(["ls-files", "--unmerged", "-z"])).flatMap((record) => {
    const [, id, stage, path] = /^100\d+ (\w+) (\d)\t(.*)$/s.exec(record) ?? [];
    return path ? { stage: Number(stage), file: { path, type: "file" as const, id } } : [];
  });
}
