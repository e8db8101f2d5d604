import type { Edit } from "../text/edits.ts";
import type { Line } from "../text/markdown.ts";
import type { Option } from "./config.ts";
import type { Doc } from "./doc.ts";
import type { Model } from "./format.ts";

/** The board's columns, worst first. */
export const STAGES = ["Blocked", "Active", "Review", "Ready", "Draft", "Done", "Dropped"] as const;
export const STATUS_EDIT_MODES = ["alone", "with-ticks", "frozen", "free"] as const;

export type Stage = (typeof STAGES)[number];
export type StatusEditMode = (typeof STATUS_EDIT_MODES)[number];

/** What makes a file a plan: a Status. */
export interface StatusShape<M extends Model = Model> {
  /** Nothing, where it states none. */
  read(model: M): Status | undefined;
  /** Where a valid value stands on the board. */
  stage(value: string): Stage;
  summarise(doc: Doc<M>): PlanSummary;
  /** What may change along with the Status. Without it, `status-edit` does not apply. */
  edit?: Option<StatusEditMode>;
  /** The rule that reports a malformed Status line, after which `status-edit` has nothing to add. */
  lineRule?: string;
  /** Without it, `set-status` leaves the file alone. */
  writer?: StatusWriter<M>;
  /** For a plan that lists its work. `status-premature` and `plan-scope` need it. */
  work?: WorkShape<M>;
  /** Where the plan at `path` keeps its decisions, whether or not that file exists yet. */
  logPath?: (path: string) => string;
}

export interface StatusWriter<M extends Model = Model> {
  values(model: M): readonly string[];
  /** Replaces the Status line, or adds it. */
  edit(model: M, value: string): Edit;
}

export interface WorkShape<M extends Model = Model> {
  /** Whether a valid Status says that the work is done. */
  isFinished(value: string): boolean;
  /** The open boxes of the list that tracks the work. Other boxes do not count. */
  openTasks(model: M): Line[];
  /** The line that says that the plan is not approved, where approval is apart from the Status. */
  missingApproval?(model: M): Line | undefined;
  /** Whether the user has agreed to its scope, and has not given the plan up. */
  isApproved(model: M): boolean;
  scope(model: M): ScopePart[];
  /** Changes of course that the plan itself records. A `key` outlasts new numbers. */
  deviations?(model: M): { key: string; text: string }[];
  /** Completes "Record why it changed: ". */
  howToRecord(name: string): string;
  /** What to do with a plan that is given up, in place of deleting it. */
  howToRetire: string;
}

/** A task, or a section that promises something. */
export interface ScopePart {
  /** `Task 2` */
  name: string;
  /** Tells it when its number has changed. */
  title?: string;
  /** As Markdown. */
  lines: Line[];
  /** The numbers of those that promise nothing, and may go. */
  notes?: Set<number>;
}

export interface Status {
  line: number;
  /** As written. */
  value: string;
  isValid: boolean;
}

export interface PlanSummary {
  name: string;
  title: string | undefined;
  roadmap?: string;
  /** For each task, whether it is done. */
  tasks: boolean[];
}

/** Nothing for a file that is no plan, cannot be read, or states none. */
export const statusOf = (doc: Doc | undefined): Status | undefined =>
  doc && !doc.unreadableReason ? doc.type.status?.read(doc.model) : undefined;

export function validStatusOf(plan: Doc | undefined): string | undefined {
  const status = statusOf(plan);
  return status?.isValid ? status.value : undefined;
}
