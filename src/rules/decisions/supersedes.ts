import { fieldsOf, isDecisionId, supersededIds } from "../../formats/decision-log.ts";
import { redact } from "../../formats/secrets.ts";
import { entry, laterEntry, LOG } from "../examples.ts";
import type { Fault, Rule } from "../rule.ts";
import { quote } from "../wording.ts";

export const decisionSupersedes: Rule<"log"> = {
  id: "decision-supersedes",
  severity: "error",
  kinds: ["log"],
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
      fieldsOf(entry).flatMap(({ name, value, line }): Fault[] => {
        if (name !== "Supersedes" || !value) return [];
        const fault = (subject: string, message: string, help: string): Fault => ({
          line: line.number,
          key: `${entry.key} ${subject}`,
          message,
          help,
          final: true,
          entries: [entry.key],
        });
        const ids = supersededIds(value);
        if (!ids.every(isDecisionId)) {
          return [
            fault(
              redact(value),
              `${quote(value)} is not a decision id.`,
              "Give earlier ids alone (D-YYYYMMDD-HHMMSS-<n>, with commas between), or leave the field out.",
            ),
          ];
        }
        return ids.flatMap((id) => {
          const start = firstLines.get(id);
          if (start === undefined) {
            const unknown = fault(
              id,
              `${id} is in no decision log that plangate can see.`,
              "Check it for a typo. If it is in a private plan, all is well.",
            );
            return {
              ...unknown,
              doubt: { needs: "decisionIds", settle: (known) => (known.has(id) ? "excused" : { soften: true }) },
            };
          }
          if (start < entry.start) return [];
          return fault(
            id,
            start === entry.start ? "This entry supersedes itself." : `${id} comes later, on line ${start}.`,
            "Name the earlier decision that this one replaces.",
          );
        });
      }),
    );
  },
};
