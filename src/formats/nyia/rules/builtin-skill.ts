import type { Doc, Change } from "../../../core/doc.ts";
import { recheckWith, type Lookup } from "../../../core/lookup.ts";
import type { Rule } from "../../../core/rule.ts";
import { pathOf } from "../../../core/source.ts";
import type { Markdown } from "../../../text/markdown.ts";
import { fileName, folderOf } from "../../../text/paths.ts";
import { skill } from "../../skills/types.ts";

const OVERRIDES = ".nyiakeeper/shared/skills/";
const SHIPPED = ".claude/skills/nyia-kickoff";

const MARKER = ".nyia-builtin";

/** Skill folders whose marker the change leaves as it was. */
const builtinFolders: Lookup<Set<string>> = async ({ source, listFiles }) => {
  if (!source.hasPast) return new Set();
  const changed = source.parents.map((deltas) => new Set(deltas.map(pathOf)));
  const markers = (await listFiles()).map(({ path }) => path).filter((path) => fileName(path) === MARKER);
  return new Set(markers.filter((path) => changed.some((paths) => !paths.has(path))).map(folderOf));
};

/** By text, so that line endings alone change nothing; by id, for assets, which have no text. */
function isSame(a: Doc<Markdown> | undefined, b: Doc<Markdown> | undefined): boolean {
  if (!a || !b || a.path !== b.path) return a === b;
  return a.text || b.text ? a.model.lines.join("\n") === b.model.lines.join("\n") : a.file.id === b.file.id;
}

function isEdited({ after, parents, base }: Change<Markdown>): boolean {
  const changedSides = parents.filter((parent) => !isSame(parent, base));
  return changedSides.length < 2 && !parents.some((parent) => isSame(parent, after));
}

export const builtinSkill: Rule<Markdown> = {
  id: "builtin-skill",
  severity: "error",
  types: [skill],
  docs: {
    summary: "A skill that Nyia ships is not edited in place.",
    why: "A folder with a `.nyia-builtin` marker is overwritten at every upgrade, and the edit is lost. An upgrade changes the marker, and passes.",
    wayOut: `Copy the skill to \`${OVERRIDES}\` and edit it there.`,
    example: {
      committed: { [`${SHIPPED}/.nyia-builtin`]: "nyia-builtin 1\n", [`${SHIPPED}/SKILL.md`]: "Read the plans.\n" },
      bad: { [`${SHIPPED}/SKILL.md`]: "Read the plans twice.\n" },
      good: { [`${OVERRIDES}nyia-kickoff/SKILL.md`]: "Read the plans twice.\n" },
    },
  },

  compare(change) {
    const paths = [change.path, change.base?.path ?? change.path].filter((path) => !path.includes(OVERRIDES));
    if (!paths.length || !isEdited(change)) return [];
    return [
      {
        line: 1,
        key: "edited",
        message: "This file is part of a skill that Nyia ships, and the next upgrade will overwrite the change.",
        help: `Undo it. To customise the skill, copy its folder to ${OVERRIDES} and edit the copy.`,
        excerpt: [],
        recheck: recheckWith(builtinFolders, (builtIn) => {
          const isShipped = (path: string): boolean => path !== "" && (builtIn.has(path) || isShipped(folderOf(path)));
          return paths.some(isShipped) ? {} : "excused";
        }),
      },
    ];
  },
};
