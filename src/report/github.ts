import type { Report } from "../checker/check.ts";
import type { Finding } from "../core/finding.ts";
import { printable } from "./terminal.ts";

const escapeData = (text: string): string =>
  text.replaceAll("%", "%25").replaceAll("\r", "%0D").replaceAll("\n", "%0A");
const escapeProperty = (text: string): string => escapeData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

/** What is wrong, then what to do or why it was let through. */
export function explainFinding({ message, help, waiver }: Finding): string {
  const advice = waiver ? `Waived by ${waiver.by}${waiver.reason ? `: ${waiver.reason}` : "."}` : help;
  return `${printable(message)}\n${printable(advice)}`;
}

/** The workflow command for one annotation. Written here so that the CLI need not load @actions/core. */
export const annotation = (finding: Finding): string =>
  `::${finding.severity} file=${printable(escapeProperty(finding.path))},line=${finding.line},title=${finding.rule}::${escapeData(explainFinding(finding))}\n`;

export const renderGithub = ({ findings }: Report): string => findings.map(annotation).join("");
