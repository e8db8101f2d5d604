import { fails, type CheckResult } from "../checker/check.ts";
import { groupBy } from "../collections.ts";
import { errorsFirst, type Finding } from "../core/finding.ts";
import { code, prose } from "../report/markdown.ts";
import { PLAIN } from "../report/terminal.ts";
import { renderSummary } from "../report/text.ts";
import { count } from "../text/wording.ts";
import { newDecisions, statusMoves } from "./digest.ts";
import { describeBriefly, describeWithPlace, type Setting } from "./markdown.ts";

/** GitHub drops a summary of more than 1 MiB. These leave room for the headings. */
const FINDINGS_BYTES = 850_000;
const LIST_BYTES = 60_000;
const MOST_DETAILED = 50;

/** As many items as fit, then a count of the rest. */
function section(title: string, items: string[], bytes: number, whereElse = ""): string {
  if (!items.length) return "";
  let left = bytes;
  const shown = items.filter((item) => (left -= Buffer.byteLength(item) + 1) >= 0);
  const rest = items.length - shown.length;
  return `### ${title}\n\n${shown.join("\n")}\n\n${rest ? `… and ${rest} more.${whereElse}\n\n` : ""}`;
}

const findingItems = (findings: Finding[], setting: Setting): string[] =>
  errorsFirst(findings).map((finding, index) =>
    index < MOST_DETAILED
      ? `${index ? "\n---\n\n" : ""}${describeWithPlace(finding, setting)}`
      : `- ${describeBriefly(finding, setting)}`,
  );

function waiverItems(findings: Finding[]): string[] {
  const uses = findings.flatMap(({ waiver }) =>
    waiver ? `${code(waiver.rule)}, by ${prose(waiver.by)}${waiver.reason ? `: ${code(waiver.reason)}` : ""}` : [],
  );
  return [...groupBy(uses, (use) => use)].map(([use, { length }]) => `- ${use} (${count(length, "finding")})`);
}

export function renderJobSummary(
  result: CheckResult,
  { scope, setting, strict, hasPast }: { scope: string; setting: Setting; strict: boolean; hasPast: boolean },
): string {
  const changes = hasPast ? result.changes : [];
  return [
    `## plangate ${fails(result, strict) ? "failed" : "passed"}\n\n`,
    `${renderSummary(result, { terminal: PLAIN })}${prose(scope)}\n\n`,
    section("Waivers", waiverItems(result.findings), LIST_BYTES),
    section("Findings", findingItems(result.findings, setting), FINDINGS_BYTES, " The step's log has them all."),
    section("Status changes", statusMoves(changes), LIST_BYTES),
    section("New decisions", newDecisions(changes), LIST_BYTES),
  ].join("");
}
