import type { Rule } from "../../../core/rule.ts";
import { fileName } from "../../../text/paths.ts";
import { listOf, quote } from "../../../text/wording.ts";
import { FOLDER } from "../examples.ts";
import { review } from "../types.ts";

const PREFIXES = ["plan-review-", "code-review-", "pair-review-"];

export const reviewName: Rule = {
  id: "review-name",
  severity: "error",
  types: [review],
  docs: {
    summary: `A file in a Nyia plan's reviews/ starts with ${listOf(PREFIXES, "or")}.`,
    why: "Nyia's migrator and resolvers parse those prefixes. They are not skill names, and did not change when the skills were renamed.",
    wayOut: "Rename the file.",
    departure: "Dotfiles and `*.state.json` pass: git and Nyia's own tools put them there.",
    example: {
      bad: { [`${FOLDER}/reviews/nyia-code-review-12.md`]: "Looks right.\n" },
      good: { [`${FOLDER}/reviews/code-review-12.md`]: "Looks right.\n" },
    },
  },

  inspect({ path }) {
    const name = fileName(path);
    if (name.startsWith(".") || name.endsWith(".state.json") || PREFIXES.some((prefix) => name.startsWith(prefix)))
      return [];
    const [, kind, rest = ""] = /(plan|code|pair)[-_ ]?review[-_ ]?(.*)/is.exec(name) ?? [];
    const meant = kind && `${kind.toLowerCase()}-review-${rest.startsWith(".") ? "1" : ""}${rest}`;
    const help = `${meant ? `Rename it to ${quote(meant)}. ` : ""}A review's name starts with ${listOf(PREFIXES, "or")}.`;
    return [{ line: 1, key: name, message: `Nyia will not find ${quote(name)} among the reviews.`, help }];
  },
};
