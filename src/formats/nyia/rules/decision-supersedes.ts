import { filesOfType, readAs, recheckWith, type Lookup } from "../../../core/lookup.ts";
import type { Rule, Violation } from "../../../core/rule.ts";
import type { EntryLog } from "../../../policies/append-only/entries.ts";
import { redact } from "../../../text/secrets.ts";
import { quote } from "../../../text/wording.ts";
import { entry, laterEntry, LOG } from "../examples.ts";
import { fieldsOf, isDecisionId, supersededIds } from "../log.ts";
import { nyiaLog } from "../types.ts";

const decisionIds: Lookup<Set<string>> = async (request) => {
  const ids = new Set<string>();
  for (const log of await readAs(request, nyiaLog, await filesOfType(request, nyiaLog))) {
    for (const { id } of log.model.entries) if (id) ids.add(id);
    log.release();
  }
  return ids;
};

export const decisionSupersedes: Rule<EntryLog> = {
  id: "decision-supersedes",
  severity: "error",
  types: [nyiaLog],
  docs: {
    summary: "`Supersedes:` names earlier decisions by their ids.",
    why: "It is the only link from a changed mind to what it replaces. An id that is in no log that the gate sees is only a warning, since it may be in someone's private store.",
    wayOut: "Copy the id from the earlier entry's header, or leave the field out.",
    departure: "The contract has one id. plangate takes several, with commas, since one decision can replace two.",
    example: {
      committed: { [LOG]: entry() },
      bad: { [LOG]: `${entry()}\n${laterEntry("the Redis decision")}` },
      good: { [LOG]: `${entry()}\n${laterEntry()}` },
    },
  },

  inspect({ text, model }) {
    if (!/supersedes/i.test(text)) return [];
    const firstLines = new Map(model.entries.map(({ id, start }) => [id, start] as const).reverse());
    return model.entries.flatMap((entry) =>
      fieldsOf(entry).flatMap(({ name, value, line }): Violation[] => {
        if (name !== "Supersedes" || !value) return [];
        const violation = (subject: string, message: string, help: string): Violation => ({
          line: line.number,
          key: `${entry.key} ${subject}`,
          message,
          help,
          blocksAgentWrite: true,
          entries: { violating: [entry.key] },
        });
        const ids = supersededIds(value);
        if (!ids.every(isDecisionId)) {
          return [
            violation(
              redact(value),
              `${quote(value)} is not a decision id.`,
              "Give earlier ids alone (D-YYYYMMDD-HHMMSS-<n>, with commas between), or leave the field out.",
            ),
          ];
        }
        return ids.flatMap((id) => {
          const start = firstLines.get(id);
          if (start === undefined) {
            const unknown = violation(
              id,
              `${id} is in no decision log that plangate can see.`,
              "Check it for a typo. If it is in a private plan, all is well.",
            );
            return {
              ...unknown,
              recheck: recheckWith(decisionIds, (known) => (known.has(id) ? "excused" : { soften: true })),
            };
          }
          if (start < entry.start) return [];
          return violation(
            id,
            start === entry.start ? "This entry supersedes itself." : `${id} comes later, on line ${start}.`,
            "Name the earlier decision that this one replaces.",
          );
        });
      }),
    );
  },
};
