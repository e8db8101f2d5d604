import { folderOf } from "../../checker/classify.ts";
import type { Change, Doc } from "../../checker/doc.ts";
import type { Rule } from "../rule.ts";

const OVERRIDES = ".nyiakeeper/shared/skills/";
const SHIPPED = ".claude/skills/nyia-kickoff";

/** By text, so that line endings alone change nothing; by id, for assets, which have no text. */
function isSame(a: Doc<"skill"> | undefined, b: Doc<"skill"> | undefined): boolean {
  if (!a || !b || a.path !== b.path) return a === b;
  return a.text || b.text ? a.model.lines.join("\n") === b.model.lines.join("\n") : a.file.id === b.file.id;
}

function isEdited({ after, parents, base }: Change<"skill">): boolean {
  const changedSides = parents.filter((parent) => !isSame(parent, base));
  return changedSides.length < 2 && !parents.some((parent) => isSame(parent, after));
}

export const builtinSkill: Rule<"skill"> = {
  id: "builtin-skill",
  severity: "error",
  kinds: ["skill"],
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
        doubt: {
          needs: "builtinFolders",
          settle(builtIn) {
            const isShipped = (path: string): boolean =>
              path !== "" && (builtIn.has(path) || isShipped(folderOf(path)));
            return paths.some(isShipped) ? {} : "excused";
          },
        },
      },
    ];
  },
};
