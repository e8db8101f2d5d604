import { groupBy, once } from "../collections.ts";
import type { Config } from "../config/config.ts";
import type { Ruling } from "../rules/rule.ts";
import type { Change } from "./doc.ts";
import { LOADERS, type Facts } from "./facts.ts";
import type { Charge } from "./judge.ts";
import type { Source } from "./source.ts";

/** Loads the facts that the charges' doubts need, each once, and applies their rulings. A ruling may raise a new doubt. */
export async function settleDoubts(charges: Charge[], source: Source, config: Config): Promise<Charge[]> {
  const listFiles = once(() => source.listFiles());
  let open = charges;
  while (open.some(({ fault }) => fault.doubt)) {
    const facts = new Map<keyof Facts | undefined, unknown>();
    for (const [needs, asking] of groupBy(open, ({ fault }) => fault.doubt?.needs)) {
      if (!needs) continue;
      const askers = new Map<Change, string[]>();
      for (const [change, own] of groupBy(asking, ({ change }) => change)) {
        if (change)
          askers.set(
            change,
            own.flatMap(({ fault }) => fault.harms ?? []),
          );
      }
      facts.set(needs, await LOADERS[needs]({ source, config, listFiles, askers }));
    }
    open = open.flatMap((charge) => {
      const { doubt } = charge.fault;
      if (!doubt) return charge;
      const ruling = (doubt.settle as (fact: unknown) => Ruling)(facts.get(doubt.needs));
      if (ruling === "excused") return [];
      const { soften, ...amendments } = ruling;
      return {
        ...charge,
        severity: soften ? "warning" : charge.severity,
        fault: { ...charge.fault, doubt: undefined, ...amendments },
      };
    });
  }
  return open;
}

export function dropEchoes(charges: Charge[]): Charge[] {
  const place = (rule: string, { path, fault }: Charge): string => `${rule} ${fault.line} ${path}`;
  const errors = new Set(
    charges.filter(({ severity }) => severity === "error").map((charge) => place(charge.rule, charge)),
  );
  return charges.filter((charge) => !charge.fault.yieldsTo || !errors.has(place(charge.fault.yieldsTo, charge)));
}
