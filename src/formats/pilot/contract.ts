/** Pilot's plan format as data, so that a repository's copy of `plan-format.json` can stand in for it. */
export interface PilotContract {
  headerFields: Record<string, HeaderField>;
  /** Sections that hold a checklist and nothing else; the first is the current name. */
  progressHeadings: string[];
  tasksHeadings: string[];
  /** With the groups `number` and `title`. */
  taskHeading: RegExp;
  /** With the groups `number`, `title` and `checked`. */
  checklistLine: RegExp;
  criterionLine: RegExp;
  /** Per type of plan. */
  taskLabels: Record<string, string[]>;
  placeholders: string[];
  allowsCrlf: boolean;
}

export interface HeaderField {
  required?: boolean;
  allowed?: string[];
  /** The types of plan that have the field; all, when absent. */
  types?: string[];
  numeric?: boolean;
}

const CARD_LABELS = ["**Objective:**", "**Files:**", "**Key Decisions / Notes:**", "**Definition of Done:**"];

export const BUILT_IN_CONTRACT: PilotContract = {
  headerFields: {
    Created: { required: true },
    Author: {},
    Agent: { allowed: ["Claude Code", "Codex"] },
    Status: { required: true, allowed: ["PENDING", "COMPLETE", "VERIFIED"] },
    Approved: { required: true, allowed: ["Yes", "No"] },
    Iterations: { required: true, numeric: true, types: ["Feature", "Bugfix"] },
    Rounds: { required: true, numeric: true, types: ["Build"] },
    Worktree: { required: true, allowed: ["Yes", "No"] },
    Type: { required: true, allowed: ["Feature", "Bugfix", "Build"] },
  },
  progressHeadings: ["Progress Tracking", "Progress"],
  tasksHeadings: ["Implementation Tasks", "Tasks"],
  taskHeading: /^### Task (?<number>\d+):\s*(?<title>\S.*)$/s,
  checklistLine: /^- \[(?<checked>[ xX])\] Task (?<number>\d+):(?<title>.*)$/s,
  criterionLine: /^- \[(?<checked>[ xX])\] Criterion (?<number>\d+):(?<title>.*)$/s,
  taskLabels: { Feature: CARD_LABELS, Bugfix: CARD_LABELS, Build: ["**Objective:**"] },
  placeholders: ["TBD", "TODO", "FIXME"],
  allowsCrlf: false,
};
