import { groupBy } from "../../collections.ts";
import { versionsBefore } from "../../core/doc.ts";
import { filesOfType, readAs, recheckWith, type Lookup } from "../../core/lookup.ts";
import type { Rule } from "../../core/rule.ts";
import { fileName, folderOf } from "../../text/paths.ts";
import { listOf } from "../../text/wording.ts";
import { ACCEPTED, PATH } from "./examples.ts";
import { adr, type Adr, parseAdrName } from "./types.ts";

const placeOf = (path: string): string => `${folderOf(path)}/${parseAdrName(path).number ?? ""}`;

/** By folder and number, the ADRs that have one of the numbers in question. */
const adrsByNumber: Lookup<Map<string, { path: string }[]>> = async (request) => {
  const asked = new Set([...request.askers.keys()].map(({ path }) => placeOf(path)));
  const files = (await filesOfType(request, adr)).filter(({ path }) => asked.has(placeOf(path)));
  const shared = [...groupBy(files, ({ path }) => placeOf(path)).values()].filter(({ length }) => length > 1).flat();
  return groupBy(
    (await readAs(request, adr, shared)).filter(({ isClaimed }) => isClaimed),
    ({ path }) => placeOf(path),
  );
};

const PROPOSED = "# Log as JSON\n\nStatus: Proposed\n";

export const adrNumber: Rule<Adr> = {
  id: "adr-number",
  severity: "warning",
  types: [adr],
  docs: {
    summary: "A new ADR has a number that no other in its folder has.",
    why: "People and other ADRs refer to it by that number, and two branches often take the same one. A date is no number, and a translation such as `0001-x.zh.md` is the same ADR.",
    wayOut: "Give the newer one the next free number. Renumbering an accepted ADR is free.",
    example: {
      committed: { [PATH]: ACCEPTED },
      bad: { "docs/adr/0001-log-as-json.md": PROPOSED },
      good: { "docs/adr/0002-log-as-json.md": PROPOSED },
    },
  },

  compare(change) {
    const { path, after } = change;
    const { number, slug } = parseAdrName(path);
    if (!after || !number || versionsBefore(change).some((before) => placeOf(before.path) === placeOf(path))) return [];
    return [
      {
        line: 1,
        key: `number ${number}`,
        message: `Another ADR has the number ${number}.`,
        help: "Give this ADR the next free number, in its file's name and in its title.",
        excerpt: [],
        recheck: recheckWith(adrsByNumber, (adrs) => {
          const others = (adrs.get(placeOf(path)) ?? []).filter((other) => parseAdrName(other.path).slug !== slug);
          return others.length
            ? { message: `The number ${number} is also that of ${listOf(others.map(({ path }) => fileName(path)))}.` }
            : "excused";
        }),
      },
    ];
  },
};
