import type { Rule } from "../core/rule.ts";
import { decisionsAppendOnly, decisionsDeleted } from "./append-only/rules.ts";
import { statusEdit } from "./status-edit.ts";

/** The rules that any file gets which has a log or a Status. */
export const SHARED_RULES: Rule[] = [decisionsAppendOnly, decisionsDeleted, statusEdit];
