import type { Doc } from "../../checker/doc.ts";
import type { Entry } from "../../formats/decision-log.ts";
import { entry, LOG } from "../examples.ts";
import type { Doubt, Fault, Rule } from "../rule.ts";
import { entryFaults } from "./entry-format.ts";

/** Mending a committed entry would rewrite it, and the next commit would be blocked for that. */
const unlessCommitted = (log: Doc<"log">, { key, text }: Entry): Doubt => ({
  needs: "committedEntries",
  settle(committed) {
    const was = committed(log.path, key);
    if (!was.length) return {};
    const help =
      "This entry is committed, so it stays as it is and blocks no commit. If what it says is wrong, append a new entry.";
    return was.includes(text) ? { fix: undefined, help } : { fix: undefined };
  },
});

export const decisionFormat: Rule<"log"> = {
  id: "decision-format",
  severity: "error",
  kinds: ["log"],
  docs: {
    summary: "Each entry has a well-formed header, and its fields on one line each.",
    why: "Nyia's viewer skips what it cannot parse, and a committed entry can never be corrected. Topic, Question and Decision are required; Options and Supersedes are optional. Ids are unique in the file, and a blank line separates entries.",
    wayOut: "Mend the entry before you commit it. `plangate fix` mends the dot, labels and wrapped fields.",
    departure:
      "Field order is free, an empty optional field counts as absent, an id may end in several `-<n>`, and a `# Title` or a blank line may open the file: Nyia's viewer reads all of these, and its own writer produces some.",
    example: { bad: { [LOG]: entry().replace("·", "-") }, good: { [LOG]: entry() } },
  },

  inspect(log) {
    const firstLines = new Map<string, number>();
    return log.model.entries.flatMap((entry, index, entries) => {
      const { id, start, key } = entry;
      const faults: Fault[] = entryFaults(entry);
      const firstLine = id && firstLines.get(id);
      if (firstLine)
        faults.push({
          line: start,
          key: "repeated id",
          message: `The id ${id} is already used on line ${firstLine}.`,
          help: "Give this entry its own id: the date and time of the decision, and a new random number.",
        });
      else if (id) firstLines.set(id, start);
      for (const fault of faults) fault.doubt = unlessCommitted(log, entry);

      const above = entries[index - 1];
      if (above?.header && above.end === start - 1) {
        const fix = { does: "adds it", edits: [{ line: start, remove: 0, insert: [""] }] };
        faults.push({
          line: start,
          key: "no blank line",
          message: "There is no blank line between this entry and the one above.",
          help: "Add one.",
          fix,
        });
      }
      return faults.map((fault) => ({ ...fault, key: `${key} ${fault.key}`, final: true, entries: [key] }));
    });
  },
};
