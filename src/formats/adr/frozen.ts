import { loadChanges } from "../../core/changes.ts";
import { isOfType, type Change } from "../../core/doc.ts";
import { recheckWith, type Lookup } from "../../core/lookup.ts";
import type { Rule, Violation } from "../../core/rule.ts";
import { GateError } from "../../errors.ts";
import { restoreLog } from "../../policies/append-only/fixes.ts";
import { findLossesInPlace } from "../../policies/surviving-words/compare.ts";
import { describeRewrite, extentOf } from "../../policies/surviving-words/describe.ts";
import { lossesIn } from "../../policies/surviving-words/record.ts";
import { quote } from "../../text/wording.ts";
import { ACCEPTED, PATH } from "./examples.ts";
import { standingOf } from "./status.ts";
import { adr, type Adr } from "./types.ts";

const SUPERSEDE = 'A changed mind is a new ADR, and this one\'s Status becomes "Superseded by" it.';

function findViolations(change: Change<Adr>, now: Date): Violation[] {
  const { after, base } = change;
  const parents = change.parents.map((parent) => (parent?.model.isGuarded() ? parent : undefined));
  const side = parents.find(Boolean);
  if (!side) return [];
  const was = side.model.status();
  // In a merge, it may be the other side that deleted the ADR or sent it back.
  const isOtherSides = !!base?.model.isGuarded() && parents.includes(undefined);
  const entries = { violating: ["adr"], harmed: ["adr"] };
  const common = { blocksAgentWrite: true, entries };
  if (!after) {
    if (isOtherSides) return [];
    const message = `This ADR was deleted, or moved where the gate does not look, though its Status is ${quote(was?.value ?? "")}.`;
    return [
      {
        ...common,
        line: 1,
        key: "deleted",
        message,
        help: `Restore it. ${SUPERSEDE}`,
        removed: { path: side.path, line: 1 },
        fix: restoreLog({ ...change, parents }),
      },
    ];
  }

  const violations = lossesIn({ ...change, parents }, findLossesInPlace).flatMap((loss): Violation | [] => {
    if (!loss.now) return [];
    return {
      ...common,
      key: "changed",
      message: `This ADR was rewritten after it was accepted${extentOf(loss)}`,
      help: `Keep the old words, and add a note after them. ${SUPERSEDE}`,
      ...describeRewrite(after, loss, loss.now, now),
    };
  });
  const is = after.model.status();
  if (was && !isOtherSides && (!is || standingOf(is.value) === "draft")) {
    violations.push({
      ...common,
      line: is?.line ?? 1,
      key: "status",
      message: `This ADR was ${quote(was.value)}, and ${is ? `is sent back to ${quote(is.value)}` : "no longer has a Status"}, which would let it be rewritten.`,
      help: `Put its Status back. ${SUPERSEDE}`,
    });
  }
  return violations;
}

/** The paths of the ADRs that the whole branch leaves harmed. Nothing, where it is no branch or cannot be told. */
const harmedOnBranch: Lookup<Set<string> | undefined> = async ({ source, config }) => {
  try {
    const branch = await source.branch?.(config);
    if (!branch) return undefined;
    const changes = (await loadChanges(branch.with, config)).filter((change) => isOfType(change, adr));
    return new Set(
      changes
        .filter((change) => !change.after?.unreadableReason && findViolations(change, new Date()).length)
        .map(({ path }) => path),
    );
  } catch (error) {
    if (error instanceof GateError) return undefined;
    throw error;
  }
};

export const adrFrozen: Rule<Adr> = {
  id: "adr-frozen",
  severity: "warning",
  types: [adr],
  inAudit: true,
  docs: {
    summary: "An accepted, superseded or deprecated ADR is not rewritten, deleted or sent back to a draft.",
    why: "An ADR records what was decided then, and why. Its Status, dates and links may change, and notes may be added; every other sentence stays. It is a warning because many teams correct typos in place. One that only this branch has accepted may still be revised.",
    wayOut:
      "Write a new ADR that supersedes it, or add a note. `plangate fix` restores the words, and keeps the new ones as a dated note.",
    example: {
      committed: { [PATH]: ACCEPTED },
      bad: { [PATH]: ACCEPTED.replace("use Redis.", "use Memcached.") },
      good: { [PATH]: ACCEPTED.replace("Accepted", "Superseded by ADR 2") },
    },
  },

  compare: (change, { now }) =>
    findViolations(change, now).map((violation) => ({
      ...violation,
      recheck: recheckWith(harmedOnBranch, (paths) => (!paths || paths.has(change.path) ? {} : "excused")),
    })),
};
