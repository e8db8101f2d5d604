import { join } from "node:path";
import { writeAtomically } from "../atomic-write.ts";
import type { Doc } from "../core/doc.ts";
import { GateError } from "../errors.ts";
import { readForWriting } from "../fix/disk.ts";
import { applyEdits } from "../text/edits.ts";
import { listOf, quote, sameToken } from "../text/wording.ts";

/** The Status that the user means by `typed`, as the plan's format spells it. */
export function statusNamed(plan: Doc, typed: string | undefined): string {
  const values = plan.type.status?.writer?.values(plan.model) ?? [];
  const value = typed && sameToken(typed.trim(), values);
  if (value) return value;
  const cause = typed ? `${quote(typed)} is not a Status of a ${plan.type.name}.` : "The Status is missing.";
  throw new GateError(`${cause} Give ${listOf(values, "or")}.`);
}

/** The valid Status in another text of the same plan. */
export function statusIn({ type, config }: Doc, text: string): string | undefined {
  const status = type.status?.read(type.parse(text, config));
  return status?.isValid ? status.value : undefined;
}

/** Another text of the same plan, with this Status and no other change. */
export function withStatus({ type, config }: Doc, text: string, value: string): string {
  const edit = type.status?.writer?.edit(type.parse(text, config), value);
  return applyEdits(text, edit ? [edit] : []);
}

export function writeStatus(root: string, plan: Doc, value: string): void {
  const text = readForWriting(root, plan.path);
  const moved = withStatus(plan, text, value);
  if (moved !== text) writeAtomically(join(root, plan.path), moved);
}
