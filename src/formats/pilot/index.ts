import type { Format } from "../../core/format.ts";
import { FEATURE, PILOT } from "./examples.ts";
import { pilotChecklistDrift } from "./rules/checklist-drift.ts";
import { pilotChecklist } from "./rules/checklist.ts";
import { pilotCriteria } from "./rules/criteria.ts";
import { pilotDeviations } from "./rules/deviations.ts";
import { pilotFileName } from "./rules/file-name.ts";
import { pilotHeader } from "./rules/header.ts";
import { pilotLineEndings } from "./rules/line-endings.ts";
import { pilotTaskFields } from "./rules/task-fields.ts";
import { pilotTasks } from "./rules/tasks.ts";
import { pilotUnfinished } from "./rules/unfinished.ts";
import { pilotUserTask } from "./rules/user-task.ts";
import { templatesOf } from "./template.ts";
import { CONTRACT, pilotPlan } from "./types.ts";

const APPROVED = FEATURE.replace("Approved: No", "Approved: Yes");
const LOOSENED = APPROVED.replace("The file opens.", "A file is written.");

export const pilot: Format = {
  types: [pilotPlan],
  options: [CONTRACT],
  rules: [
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
  ],
  templates: (config) => templatesOf(config.option(CONTRACT)),
  sharedRules: {
    "plan-scope": {
      example: {
        committed: { [PILOT]: APPROVED },
        bad: { [PILOT]: LOOSENED },
        good: { [PILOT]: `${LOOSENED}\n## Deviations\n\n- Task 1 (user-agreed): CI has no spreadsheet → not opened\n` },
      },
    },
    "status-edit": {
      departure:
        "For Pilot plans the rule is off by default, since Pilot's own workflow changes more in the step that moves the Status.",
    },
  },
};
