import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { templatesFor } from "../config/registry.ts";
import { errorCode, GateError } from "../errors.ts";
import { realPath, toSlashes } from "../files.ts";
import type { Git } from "../git/git.ts";
import { withLock } from "../lock.ts";
import { localTime } from "../text/dates.ts";
import { listOf, quote } from "../text/wording.ts";
import { openWorkspace } from "../views/documents.ts";

const LONGEST_SLUG = 60;

/** `Café: 2 menus` → `cafe-2-menus`. Other scripts stay as they are, and a long title is cut between words. */
function slugOf(title: string): string {
  const plain = title
    .normalize("NFKD")
    .replace(/(?<=[a-z])\p{M}+|['’]/giu, "")
    .normalize("NFC");
  const slug = (plain.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-");
  const characters = Array.from(slug);
  if (characters.length <= LONGEST_SLUG) return slug;
  return characters
    .slice(0, LONGEST_SLUG)
    .join("")
    .replace(/-[^-]*$/, "");
}

/** Writes a skeleton, and gives its path. `git` stands at the root. */
export async function newPlan(git: Git, title: string, type: string | undefined): Promise<string> {
  const root = git.cwd;
  const slug = slugOf(title);
  if (!slug) throw new GateError("The title needs a letter or a digit, for the file's name.");
  const list = (folder: string): string[] | undefined =>
    statSync(join(root, folder), { throwIfNoEntry: false })?.isDirectory()
      ? readdirSync(join(root, folder))
      : undefined;

  // Two runs at once would take the same number.
  return withLock(join(root, ".plangate-new"), async () => {
    const { source, config } = await openWorkspace(git);
    const templates = templatesFor(config);
    const template = templates.get(type?.toLowerCase() ?? "");
    if (!template) {
      const cause = type === undefined ? "The plan needs a type." : `There is no type ${quote(type)}.`;
      throw new GateError(`${cause} Give --type ${listOf([...templates.keys()], "or")}.`);
    }
    const here = toSlashes(relative(realPath(root), realPath(process.cwd())));
    const files = (await source.listFiles()).map(({ path }) => path);
    const { date } = localTime(new Date());
    const { path, text } = template({ title, slug, date, here: here && `${here}/`, files, list });
    mkdirSync(dirname(join(root, path)), { recursive: true });
    try {
      writeFileSync(join(root, path), text, { flag: "wx" });
    } catch (error) {
      throw errorCode(error) === "EEXIST" ? new GateError(`${path} exists already. Give another title.`) : error;
    }
    return path;
  });
}
