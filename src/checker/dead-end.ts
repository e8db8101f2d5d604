import { groupBy } from "../collections.ts";
import type { Config } from "../config/config.ts";
import { GateError } from "../errors.ts";
import type { Charge } from "./judge.ts";
import type { Source } from "./source.ts";

const errorsByPath = (charges: Charge[]): Map<string, Charge[]> =>
  groupBy(
    charges.filter(({ severity }) => severity === "error"),
    ({ path }) => path,
  );

/**
 * There is no dead end: where a file has errors in the branch's net change, a commit that leaves it with none passes,
 * whatever it has to do. Entries that had no error stay protected.
 */
export async function excuseRepairs(
  charges: Charge[],
  source: Source,
  config: Config,
  chargesOf: (source: Source) => Promise<Charge[]>,
): Promise<Charge[]> {
  if (!source.branch || !charges.some(({ severity }) => severity === "error")) return charges;
  let broken: Map<string, Charge[]>;
  let stillBroken: Map<string, Charge[]>;
  try {
    const branch = await source.branch(config);
    if (!branch) return charges;
    broken = errorsByPath(await chargesOf(branch.without));
    if (!broken.size) return charges;
    stillBroken = errorsByPath(await chargesOf(branch.with));
  } catch (error) {
    // A branch that cannot be judged, as in a shallow clone, excuses nothing.
    if (error instanceof GateError) return charges;
    throw error;
  }

  return [...groupBy(charges, ({ change }) => change)].flatMap(([change, own]) => {
    if (!change) return own;
    const known = broken.get(change.base?.path ?? change.path) ?? [];
    // A deleted file is reported where the trunk has it, which is not where it was if the branch had moved it.
    const paths = [change.path, ...known.flatMap(({ change }) => change?.base?.path ?? [])];
    if (!known.length || paths.some((path) => stillBroken.has(path))) return own;
    const faulty = new Set(known.flatMap(({ fault }) => fault.entries ?? []));
    return own.filter(
      ({ severity, fault }) => severity !== "error" || fault.harms?.some((entry) => !faulty.has(entry)),
    );
  });
}
