import { groupBy } from "../collections.ts";
import { GateError } from "../errors.ts";
import type { Config } from "./config.ts";
import type { RawFinding } from "./judge.ts";
import type { Source } from "./source.ts";

const errorsByPath = (rawFindings: RawFinding[]): Map<string, RawFinding[]> =>
  groupBy(
    rawFindings.filter(({ severity }) => severity === "error"),
    ({ path }) => path,
  );

/**
 * There is no dead end: where a file has errors in the branch's net change, a commit that leaves it with none passes,
 * whatever it has to do. Entries that had no error stay protected.
 */
export async function allowRepairs(
  rawFindings: RawFinding[],
  source: Source,
  config: Config,
  findingsOf: (source: Source) => Promise<RawFinding[]>,
): Promise<RawFinding[]> {
  if (!source.branch || !rawFindings.some(({ severity }) => severity === "error")) return rawFindings;
  let broken: Map<string, RawFinding[]>;
  let stillBroken: Map<string, RawFinding[]>;
  try {
    const branch = await source.branch(config);
    if (!branch) return rawFindings;
    broken = errorsByPath(await findingsOf(branch.without));
    if (!broken.size) return rawFindings;
    stillBroken = errorsByPath(await findingsOf(branch.with));
  } catch (error) {
    // A branch that cannot be judged, as in a shallow clone, excuses nothing.
    if (error instanceof GateError) return rawFindings;
    throw error;
  }

  return [...groupBy(rawFindings, ({ change }) => change)].flatMap(([change, own]) => {
    if (!change) return own;
    const known = broken.get(change.base?.path ?? change.path) ?? [];
    // A deleted file is reported where the trunk has it, which is not where it was if the branch had moved it.
    const paths = [change.path, ...known.flatMap(({ change }) => change?.base?.path ?? [])];
    if (!known.length || paths.some((path) => stillBroken.has(path))) return own;
    const violating = new Set(known.flatMap(({ violation }) => violation.entries?.violating ?? []));
    return own.filter(
      ({ severity, violation }) =>
        severity !== "error" || violation.entries?.harmed?.some((entry) => !violating.has(entry)),
    );
  });
}
