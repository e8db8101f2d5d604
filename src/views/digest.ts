// What a reviewer should know about a change, as Markdown. What needs a person's eye comes first.
import { fails, type CheckResult } from "../checker/check.ts";
import { groupBy } from "../collections.ts";
import type { Doc, Change } from "../core/doc.ts";
import { errorsFirst, type Finding } from "../core/finding.ts";
import { newDecisions, type Decision } from "../core/log.ts";
import { statusOf } from "../core/status.ts";
import { decisionOverruled } from "../policies/decision-overruled.ts";
import { planScope } from "../policies/plan-scope.ts";
import {
  describeBriefly,
  describeWithPlace,
  excerptBlock,
  placeOf,
  type ChangeInfo,
} from "../report/finding-markdown.ts";
import { code, prose } from "../report/markdown.ts";
import { PLAIN } from "../report/terminal.ts";
import { renderSummary } from "../report/text.ts";
import { redact } from "../text/secrets.ts";
import { clip, count } from "../text/wording.ts";

export interface DigestOptions {
  /** A sentence that says what was compared. */
  scope?: string;
  changeInfo: ChangeInfo;
  strict: boolean;
  /** False where files are judged as they stand, and nothing in them is news. */
  hasPast: boolean;
  /** Says where to find the findings that do not fit. */
  whereElse: string;
}

/** GitHub drops a summary of more than 1 MiB. These leave room for the headings. */
const FINDINGS_BYTES = 700_000;
const LIST_BYTES = 60_000;
const MOST_DETAILED = 50;
const MOST_RECORDS = 10;
const QUOTE_LIMIT = 200;

const quoted = (text: string): string => code(clip(redact(text), QUOTE_LIMIT));

/** As many items as fit, then a count of the rest. */
function section(title: string, items: string[], bytes = LIST_BYTES, whereElse = ""): string {
  if (!items.length) return "";
  let left = bytes;
  const shown = items.filter((item) => (left -= Buffer.byteLength(item) + 1) >= 0);
  const rest = items.length - shown.length;
  return `### ${title}\n\n${shown.join("\n")}\n\n${rest ? `… and ${rest} more. ${whereElse}`.trim() + "\n\n" : ""}`;
}

const ruledOff = (items: string[]): string[] => items.map((item, index) => (index ? `\n---\n\n${item}` : item));

function findingItems(findings: Finding[], changeInfo: ChangeInfo): string[] {
  const sorted = errorsFirst(findings);
  return [
    ...ruledOff(sorted.slice(0, MOST_DETAILED).map((finding) => describeWithPlace(finding, changeInfo))),
    ...sorted.slice(MOST_DETAILED).map((finding) => `- ${describeBriefly(finding, changeInfo)}`),
  ];
}

function describeCovered({ finding, records }: CheckResult["covered"][number], changeInfo: ChangeInfo): string {
  const rest = records.length - MOST_RECORDS;
  const list = [...records.slice(0, MOST_RECORDS).map(quoted), ...(rest > 0 ? [`… and ${rest} more.`] : [])];
  return [
    `**Recorded** at ${placeOf(finding, changeInfo)}: ${prose(finding.message)}`,
    excerptBlock(finding),
    "The change gives as its reason:",
    list.map((item) => `- ${item}`).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function waiverItems(findings: Finding[]): string[] {
  const uses = findings.flatMap(({ waiver }) =>
    waiver ? `${code(waiver.rule)}, by ${prose(waiver.by)}${waiver.reason ? `: ${code(waiver.reason)}` : ""}` : [],
  );
  return [...groupBy(uses, (use) => use)].map(([use, { length }]) => `- ${use} (${count(length, "finding")})`);
}

function showStatus(doc: Doc): string {
  const status = statusOf(doc)?.value;
  doc.release();
  return status ? quoted(status) : "no Status";
}

/** One list item for each plan that is new, is gone, or has another Status. */
function statusMoves(changes: Change[]): string[] {
  return changes.flatMap((change) => {
    if (!change.type.status) return [];
    const from = change.base ? showStatus(change.base) : "new";
    const to = change.after ? showStatus(change.after) : "deleted";
    return from === to ? [] : `- ${quoted(change.path)}: ${from} → ${to}`;
  });
}

function describeDecision({ id, by, topic, decision, status, supersedes }: Decision, path: string): string {
  const fields = Object.entries({
    Topic: topic,
    Decision: decision,
    Status: status,
    Supersedes: supersedes.join(", "),
  });
  return [
    `- ${id ? `${quoted(id)} in` : "In"} ${quoted(path)}${by ? `, decided by ${quoted(by)}` : ""}`,
    ...fields.flatMap(([name, value]) => (value ? `  - ${name}: ${quoted(value)}` : [])),
  ].join("\n");
}

export function renderDigest(
  result: CheckResult,
  { scope, changeInfo, strict, hasPast, whereElse }: DigestOptions,
): string {
  const changes = hasPast ? result.changes : [];
  const byRule = groupBy(result.findings, ({ rule }) =>
    [planScope.id, decisionOverruled.id].includes(rule) ? rule : "",
  );
  const scopeItems = ruledOff([
    ...errorsFirst(byRule.get(planScope.id) ?? []).map((finding) => describeWithPlace(finding, changeInfo)),
    ...result.covered.map((covered) => describeCovered(covered, changeInfo)),
  ]);
  const decisions = changes.flatMap((change) => newDecisions(change).map((one) => describeDecision(one, change.path)));
  return [
    `## plangate ${fails(result, strict) ? "failed" : "passed"}\n\n`,
    `${renderSummary(result, { terminal: PLAIN })}${scope ? `${prose(scope)}\n` : ""}\n`,
    section("Scope removed or reworded", scopeItems),
    section(
      "Decisions overruled",
      findingItems(byRule.get(decisionOverruled.id) ?? [], changeInfo),
      LIST_BYTES,
      whereElse,
    ),
    section("Waivers", waiverItems(result.findings)),
    section("Findings", findingItems(byRule.get("") ?? [], changeInfo), FINDINGS_BYTES, whereElse),
    section("Status changes", statusMoves(changes)),
    section("New decisions", decisions),
  ].join("");
}
