import * as core from "@actions/core";
import type { Finding } from "../core/finding.ts";
import { annotation } from "../report/github.ts";
import { printable } from "../report/terminal.ts";

export const logError = (message: string): void => core.error(printable(message));
export const logWarning = (message: string): void => core.warning(printable(message));
export const logInfo = (message: string): void => core.info(printable(message));

/** The log shows an annotation without its place, so a plain line gives that first. */
export function annotate(findings: Finding[], hintFor: (finding: Finding) => string): void {
  const place = ({ rule, path, line }: Finding): string => `[${rule}] ${printable(path)}:${line}\n`;
  const hinted = findings.map((finding) => ({ ...finding, help: `${finding.help} ${hintFor(finding)}`.trimEnd() }));
  process.stdout.write(hinted.map((finding) => place(finding) + annotation(finding)).join(""));
}
