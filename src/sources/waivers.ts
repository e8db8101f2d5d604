import { findRule, RULES } from "../config/registry.ts";
import type { Waiver } from "../core/finding.ts";
import type { Rule } from "../core/rule.ts";
import { GateError } from "../errors.ts";
import type { CommitInfo } from "../git/history.ts";
import { didYouMean } from "../text/wording.ts";

export function ruleNamed(id: string): Rule {
  const rule = findRule(id);
  if (!rule)
    throw new GateError(
      `There is no rule "${id}". ${didYouMean(
        id,
        RULES.map(({ id }) => id),
      )}`,
    );
  return rule;
}

/** From `RULE[,RULE]` lists that a person typed, where a misspelling is an error. */
export const typedWaivers = (lists: string[], by: string): Waiver[] =>
  lists.flatMap((list) => list.split(/[\s,]+/).filter(Boolean)).map((id) => ({ rule: ruleNamed(id).id, by }));

export const environmentWaivers = (): Waiver[] => typedWaivers([process.env.PLANGATE_WAIVE ?? ""], "PLANGATE_WAIVE");

/** `Plangate-Waive: RULE reason`. Without a reason it waives nothing. */
export const trailerWaivers = ({ id, waives }: CommitInfo): Waiver[] =>
  waives.flatMap((trailer) => {
    const [, rules = "", reason] = /^([a-z,-]+):?\s+(\S.*)$/s.exec(trailer.trim()) ?? [];
    return reason ? rules.split(",").map((rule) => ({ rule, by: `the trailer of ${id.slice(0, 7)}`, reason })) : [];
  });
