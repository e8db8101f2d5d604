import type { Rule } from "../core/rule.ts";
import { decisionsAppendOnly, decisionsDeleted } from "./append-only/rules.ts";
import { decisionOverruled } from "./decision-overruled.ts";
import { planScope } from "./plan-scope.ts";
import { statusEdit } from "./status-edit.ts";
import { statusPremature } from "./status-premature.ts";

/** The rules that any file gets which has a log or a Status. */
export const SHARED_RULES: Rule[] = [
  decisionsAppendOnly,
  decisionsDeleted,
  decisionOverruled,
  statusEdit,
  statusPremature,
  planScope,
];
