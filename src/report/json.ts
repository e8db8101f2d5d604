import { tally, type Report } from "../checker/check.ts";
import type { Finding } from "../core/finding.ts";
import { escapeUnprintable } from "./terminal.ts";

/** JSON that parses to `value`, and that is safe to print to a terminal or a CI log. */
export const printableJson = (value: object): string =>
  `${JSON.stringify(value, null, 2)
    .replace(/[^\n]+/g, escapeUnprintable)
    .replaceAll("##[", "##\\u005b")}\n`;

export const toJson = (value: object): string => printableJson({ version: 1, ...value });

const publicFields = ({ rule, severity, path, line, message, help, fixDoes, waiver, commit }: Finding): object => ({
  rule,
  severity,
  path,
  line,
  message,
  help,
  fixable: fixDoes !== undefined,
  waiver: waiver && { by: waiver.by, reason: waiver.reason },
  commit: commit?.id,
  author: commit?.author,
  date: commit?.date,
});

export const renderJson = (report: Report): string =>
  toJson({
    findings: report.findings.map(publicFields),
    summary: { files: report.files, ...tally(report), preexisting: report.preexisting },
  });
