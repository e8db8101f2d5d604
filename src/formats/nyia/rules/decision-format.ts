import { groupBy } from "../../../collections.ts";
import { recheckWith, type Lookup, type Recheck } from "../../../core/lookup.ts";
import type { Rule, Violation } from "../../../core/rule.ts";
import type { Entry, EntryLog, Log } from "../../../policies/append-only/entries.ts";
import { entryViolations } from "../entry-format.ts";
import { entry, LOG } from "../examples.ts";
import { nyiaLog } from "../types.ts";

/** For a log that is judged as it stands, the texts that an entry was committed with, there or before a move. */
const committedEntries: Lookup<(path: string, key: string) => string[]> = async ({ source, config, askers }) => {
  const paths = new Set([...askers.keys()].map(({ path }) => path));
  const logs = [...((await source.committedLogs?.([...paths], config)) ?? [])];
  const entries = groupBy(
    logs.flatMap(([path, bytes]) =>
      nyiaLog
        .parse(bytes.toString(), config)
        .entries.map(({ key, text }) => ({ place: paths.has(path) ? path : "", key, text })),
    ),
    ({ place, key }) => `${place}\0${key}`,
  );
  return (path, key) => (entries.get(`${path}\0${key}`) ?? entries.get(`\0${key}`) ?? []).map(({ text }) => text);
};

/** Fixing a committed entry would rewrite it, and the next commit would be blocked for that. */
const unlessCommitted = (log: Log, { key, text }: Entry): Recheck =>
  recheckWith(committedEntries, (committed) => {
    const was = committed(log.path, key);
    if (!was.length) return {};
    const help =
      "This entry is committed, so it stays as it is and blocks no commit. If what it says is wrong, append a new entry.";
    return was.includes(text) ? { fix: undefined, help } : { fix: undefined };
  });

/** Past so many in one log, more would tell nothing and cost memory. */
const MOST_VIOLATIONS = 5000;

/** `firstLine` is where its id is first used. */
function violationsOf(log: Log, entry: Entry, above: Entry | undefined, firstLine = entry.start): Violation[] {
  const { id, start, key } = entry;
  const violations: Violation[] = entryViolations(entry);
  if (id && firstLine < start)
    violations.push({
      line: start,
      key: "repeated id",
      message: `The id ${id} is already used on line ${firstLine}.`,
      help: "Give this entry its own id: the date and time of the decision, and a new random number.",
    });
  for (const violation of violations) violation.recheck = unlessCommitted(log, entry);

  if (above?.header && above.end === start - 1) {
    violations.push({
      line: start,
      key: "no blank line",
      message: "There is no blank line between this entry and the one above.",
      help: "Add one.",
      fix: { does: "adds it", edits: [{ line: start, remove: 0, insert: [""] }] },
    });
  }
  return violations.map((violation) => ({
    ...violation,
    key: `${key} ${violation.key}`,
    blocksAgentWrite: true,
    entries: { violating: [key] },
  }));
}

export const decisionFormat: Rule<EntryLog> = {
  id: "decision-format",
  severity: "error",
  types: [nyiaLog],
  docs: {
    summary: "Each entry of a Nyia log has a well-formed header, and its fields on one line each.",
    why: "Nyia's viewer skips what it cannot parse, and a committed entry can never be corrected. Topic, Question and Decision are required; Options and Supersedes are optional. Ids are unique in the file, and a blank line separates entries. In a log with more than 5,000 violations, only the last 5,000 or so are reported.",
    wayOut: "Fix the entry before you commit it. `plangate fix` corrects the dot, labels and wrapped fields.",
    departure:
      "Field order is free, an empty optional field counts as absent, an id may end in several `-<n>`, and a `# Title` or a blank line may open the file: Nyia's viewer reads all of these, and its own writer produces some.",
    example: { bad: { [LOG]: entry().replace("·", "-") }, good: { [LOG]: entry() } },
  },

  inspect(log) {
    const { entries } = log.model;
    const firstLines = new Map(entries.map(({ id, start }) => [id, start] as const).reverse());
    const found: Violation[][] = [];
    // From the end, where new entries are, so that a flood of old violations hides no new one.
    for (let index = entries.length - 1, total = 0; index >= 0 && total < MOST_VIOLATIONS; index--) {
      const entry = entries[index];
      const violations = entry ? violationsOf(log, entry, entries[index - 1], firstLines.get(entry.id)) : [];
      total += violations.length;
      found.push(violations);
    }
    return found.reverse().flat();
  },
};
