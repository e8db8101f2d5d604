import { configInvalid } from "./config-invalid.ts";
import { decisionsAppendOnly } from "./decisions/append-only.ts";
import { decisionsDeleted } from "./decisions/deleted.ts";
import { decisionFormat } from "./decisions/format.ts";
import { decisionSecret } from "./decisions/secret.ts";
import { decisionSupersedes } from "./decisions/supersedes.ts";
import { builtinSkill } from "./nyia/builtin-skill.ts";
import { hostBoundary } from "./nyia/host-boundary.ts";
import { planLayout } from "./nyia/plan-layout.ts";
import { reviewName } from "./nyia/review-name.ts";
import { statusLine } from "./nyia/status-line.ts";
import { todoGenerated } from "./nyia/todo-generated.ts";
import { pilotChecklistDrift } from "./pilot/checklist-drift.ts";
import { pilotChecklist } from "./pilot/checklist.ts";
import { pilotCriteria } from "./pilot/criteria.ts";
import { pilotDeviations } from "./pilot/deviations.ts";
import { pilotFileName } from "./pilot/file-name.ts";
import { pilotHeader } from "./pilot/header.ts";
import { pilotLineEndings } from "./pilot/line-endings.ts";
import { pilotTaskFields } from "./pilot/task-fields.ts";
import { pilotTasks } from "./pilot/tasks.ts";
import { pilotUnfinished } from "./pilot/unfinished.ts";
import { pilotUserTask } from "./pilot/user-task.ts";
import type { Rule } from "./rule.ts";
import { statusEdit } from "./status-edit.ts";
import { unreadableFile } from "./unreadable-file.ts";

/** `explain`, the rule reference, SARIF and the configuration's schema all come from this list. */
export const RULES: Rule[] = [
  decisionsAppendOnly,
  decisionsDeleted,
  decisionFormat,
  decisionSupersedes,
  decisionSecret,
  statusLine,
  statusEdit,
  planLayout,
  reviewName,
  todoGenerated,
  hostBoundary,
  builtinSkill,
  pilotHeader,
  pilotLineEndings,
  pilotTasks,
  pilotChecklist,
  pilotChecklistDrift,
  pilotTaskFields,
  pilotUserTask,
  pilotCriteria,
  pilotDeviations,
  pilotFileName,
  pilotUnfinished,
  configInvalid,
  unreadableFile,
];

export const findRule = (id: string): Rule | undefined => RULES.find((rule) => rule.id === id);
