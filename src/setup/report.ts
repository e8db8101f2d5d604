import { Changes } from "./changes.ts";

export const describeNotes = ({ notes }: Changes): string => notes.map((note) => `\nnote: ${note}\n`).join("");

export function describeChanges(changes: Changes, isDryRun: boolean): string {
  const heading = isDryRun ? "Without --dry-run, plangate would make these changes:" : "plangate made these changes:";
  const steps = changes.steps.map(({ verb, subject }) => `  ${verb.padEnd(6)}  ${subject}\n`).join("");
  return (steps ? `${heading}\n${steps}` : "Nothing to change.\n") + describeNotes(changes);
}
