import { isKind, type Change, type Doc } from "../../checker/doc.ts";
import { groupBy } from "../../collections.ts";
import type { Entry } from "../../formats/decision-log.ts";
import type { Line } from "../../formats/markdown.ts";
import { entry, laterEntry, LOG } from "../examples.ts";
import type { Doubt, ExcerptLine, Fault, Rule, Ruling } from "../rule.ts";
import { quote } from "../wording.ts";
import { traceEntries, type Damage } from "./history.ts";
import { isReformatted, moveToEnd, putBack, restoreOrder, undoRewrite } from "./mends.ts";

type Log = Doc<"log">;

/** Stands for the order of a log among the keys of its entries. */
const ORDER = "\0order";

const nameOf = ({ id, header }: Entry): string =>
  id ? `Decision ${id}` : header ? `The entry ${quote(header.text)}` : "The text above the first entry";
const signed = (sign: ExcerptLine["sign"], lines: Line[]): ExcerptLine[] =>
  lines.slice(0, 4).map(({ number, text }) => ({ line: number, sign, text }));
const hidings = (text: string): number => text.split(/redacted|\*{3}/i).length;

/** Text that was hidden by hand may be a secret that no pattern knows, so it is not quoted back. */
const hidesText = (side: Log, log: Log): boolean => hidings(log.text) > hidings(side.text);

const unlessPutBack = (log: Log, { key, text }: Entry, otherwise: Ruling = {}): Doubt => ({
  needs: "firstCommitted",
  settle: (first) => (first.get(log.path)?.get(key) === text ? "excused" : otherwise),
});

/** The lines of `entry` that `other` lacks. */
function linesBeyond(entry: Entry, other: Entry): Line[] {
  const shared = groupBy(other.lines, ({ text }) => text);
  return entry.lines.filter(({ text }) => !shared.get(text)?.pop());
}

function rewritten(log: Log, damage: Damage, now: Entry, clock: Date): Fault {
  const { old, side } = damage;
  const lost = linesBeyond(old, now);
  const gained = linesBeyond(now, old);
  const isHidden = hidings(now.text) > hidings(old.text);
  const firstDifference = now.lines.find(({ text }, index) => text !== old.lines[index]?.text);
  const [firstLost] = lost;
  const successor = old.id ? `a new entry with "Supersedes: ${old.id}"` : "a new entry at the end";

  let message = `${nameOf(old)} was changed after it was committed.`;
  let help = `A changed mind is ${successor}.`;
  if (isHidden) {
    message = `${old.id ? nameOf(old) : "An entry"} had text hidden after it was committed, and that text is not a secret that plangate recognises.`;
    help =
      "Only a recognised secret may become [REDACTED], with the rest of its line unchanged. If this was a secret, rotate it.";
  } else if (isReformatted(old, now)) {
    help =
      "Only its wrapping or emphasis differs, as after a formatter. Restore it, and list the plan stores in .prettierignore.";
  } else if (gained.length && !lost.length) {
    message = `${nameOf(old)} had ${gained.length > 1 ? "lines" : "a line"} added after it was committed.`;
    help = `Take it out. More to say is ${successor}, under its own "## D-…" header.`;
  }
  return {
    line: (gained[0] ?? firstDifference)?.number ?? now.end,
    key: `changed ${old.key}`,
    message,
    help,
    exception: isHidden ? "Then waive this rule for the one change." : undefined,
    excerpt: [...signed("-", isHidden ? [] : lost), ...signed("+", gained)],
    removed: firstLost && !gained.length ? { path: side.path, line: firstLost.number } : undefined,
    fix: isHidden ? undefined : undoRewrite(log, damage, now, clock),
    doubt: unlessPutBack(log, now),
    final: true,
    entries: [now.key],
    harms: [old.key],
  };
}

function removed(log: Log, run: [Damage, ...Damage[]]): Fault {
  const [{ old, side, above }] = run;
  const keys = run.map(({ old }) => old.key);
  const isHidden = hidesText(side, log);
  const name = isHidden && !old.id ? "An entry" : nameOf(old);
  return {
    line: Math.max(1, Math.min(above ? above.end + 2 : 1, log.model.lines.length)),
    key: `removed ${old.key}`,
    message:
      run.length > 1
        ? `${name} and the ${run.length - 1} after it were removed after they were committed.`
        : `${name} was removed after it was committed.`,
    help: `Put it back. A decision that no longer holds is superseded by a new entry${old.id ? ` with "Supersedes: ${old.id}"` : ""}.`,
    excerpt: signed("-", isHidden ? [] : run.flatMap(({ old }) => old.header ?? old.lines)),
    removed: { path: side.path, line: old.start },
    fix: isHidden ? undefined : putBack(log, run),
    final: true,
    entries: keys,
    harms: keys,
  };
}

function reordered(log: Log, now: Entry[], committed: Entry[]): Fault[] {
  const index = now.findIndex((entry, index) => entry !== committed[index]);
  const [early, late] = [now[index], committed[index]];
  if (!early || !late) return [];
  return [
    {
      line: early.start,
      key: "reordered",
      message: `${nameOf(early)} was moved above ${late.id ?? "an entry"}, which was committed before it.`,
      help: "Entries stay in the order in which they were committed.",
      fix: restoreOrder(log, now, committed),
      final: true,
      entries: [ORDER],
      harms: [ORDER],
    },
  ];
}

function misplaced(log: Log, entry: Entry, isCopy: boolean, placedBy: (change: Change) => Set<string>): Fault {
  const howItWasMade: Doubt = {
    needs: "commits",
    settle(commits) {
      if (commits === "one") return {};
      if (commits === "folded") return { soften: true };
      const culprit = commits.get(log.path)?.find(({ change }) => placedBy(change).has(entry.key));
      return culprit ? { soften: culprit.commit.maySquash } : "excused";
    },
  };
  return {
    line: entry.start,
    key: `misplaced ${entry.key}`,
    message: `${nameOf(entry)} is new, but stands above a committed entry.`,
    help: "New entries go at the end of the log.",
    fix: moveToEnd(log, entry),
    doubt: isCopy ? howItWasMade : unlessPutBack(log, entry, { doubt: howItWasMade }),
    final: true,
    entries: [entry.key, ORDER],
    harms: [entry.key],
  };
}

export const decisionsAppendOnly: Rule<"log"> = {
  id: "decisions-append-only",
  severity: "error",
  kinds: ["log"],
  docs: {
    summary: "A committed decision is never changed, removed or reordered, and new ones go at the end.",
    why: "The log is the record of who decided what, and why. An agent that tidies or rewords it replaces the record with its own memory of it. Every committed line is protected, well-formed or not; blank lines are free.",
    wayOut:
      'Append an entry with "Supersedes:"; `plangate fix` does that for a rewrite. The hook and `audit` pass an entry that is put back as it was first committed. To reword an entry of your last, unpushed commit, run `git reset --soft HEAD~1` first.',
    departure:
      "The contract allows no rewrite at all. plangate lets a value that `decision-secret` flags become `[REDACTED]`, and lets a branch repair its own malformed entries, because neither could be mended otherwise.",
    example: {
      committed: { [LOG]: entry() },
      bad: { [LOG]: entry("Memcached") },
      good: { [LOG]: `${entry()}\n${laterEntry()}` },
    },
  },

  compare(change, { now: clock }) {
    const log = change.after;
    if (!log) return [];
    const { damaged, disorder, misplaced: early } = traceEntries(change);
    const placements = new Map<Change, Set<string>>();
    const placedBy = (commit: Change): Set<string> => {
      const keys =
        placements.get(commit) ??
        new Set(isKind(commit, "log") ? traceEntries(commit).misplaced.map(({ key }) => key) : []);
      placements.set(commit, keys);
      return keys;
    };
    // A second copy of an entry puts nothing back.
    const copies = groupBy(early.length ? log.model.entries : [], ({ text }) => text);
    const runs = groupBy(
      damaged.filter(({ now }) => !now),
      ({ above }) => above,
    );
    return [
      ...damaged.flatMap((damage) => (damage.now ? rewritten(log, damage, damage.now, clock) : [])),
      ...[...runs.values()].map((run) => removed(log, run)),
      ...(disorder ? reordered(log, disorder.now, disorder.committed) : []),
      ...early.map((entry) => misplaced(log, entry, copies.get(entry.text)?.length !== 1, placedBy)),
    ];
  },
};
