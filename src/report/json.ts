import { tally, type Report } from "../checker/check.ts";
import type { Finding } from "../core/finding.ts";

export const toJson = (value: object): string => `${JSON.stringify({ version: 1, ...value }, null, 2)}\n`;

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
