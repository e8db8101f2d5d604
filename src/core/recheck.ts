import { groupBy, once } from "../collections.ts";
import type { Change } from "./doc.ts";
import type { RawFinding } from "./judge.ts";
import type { Lookup, LookupRequest } from "./lookup.ts";
import type { Violation } from "./rule.ts";

function askersAmong(findings: RawFinding[]): Map<Change, Violation[]> {
  const askers = new Map<Change, Violation[]>();
  for (const [change, own] of groupBy(findings, ({ change }) => change)) {
    if (change)
      askers.set(
        change,
        own.map(({ violation }) => violation),
      );
  }
  return askers;
}

/** Runs each look-up that the violations ask for, and resolves them by its answer. That may ask for another. */
export async function recheckAll(
  findings: RawFinding[],
  surroundings: Pick<LookupRequest, "source" | "config" | "changes">,
): Promise<RawFinding[]> {
  const listFiles = once(() => surroundings.source.listFiles());
  let open = findings;
  while (open.some(({ violation }) => violation.recheck)) {
    const answers = new Map<Lookup<unknown>, unknown>();
    for (const [lookup, asking] of groupBy(open, ({ violation }) => violation.recheck?.lookup)) {
      if (lookup) answers.set(lookup, await lookup({ ...surroundings, listFiles, askers: askersAmong(asking) }));
    }
    open = open.flatMap((raw) => {
      const { recheck } = raw.violation;
      if (!recheck) return raw;
      const resolution = recheck.resolve(answers.get(recheck.lookup));
      if (resolution === "excused") return [];
      const { soften, ...amendments } = resolution;
      return {
        ...raw,
        severity: soften ? "warning" : raw.severity,
        violation: { ...raw.violation, recheck: undefined, ...amendments },
      };
    });
  }
  return open;
}

export function dropSuppressed(findings: RawFinding[]): RawFinding[] {
  const place = (rule: string, { path, violation }: RawFinding): string => `${rule} ${violation.line} ${path}`;
  const errors = new Set(findings.filter(({ severity }) => severity === "error").map((raw) => place(raw.rule, raw)));
  return findings.filter((raw) => !raw.violation.suppressedBy || !errors.has(place(raw.violation.suppressedBy, raw)));
}
