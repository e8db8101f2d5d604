import type { ConfigProblem } from "../config/config.ts";
import { allowRepairs } from "../core/allow-repairs.ts";
import { loadChanges } from "../core/changes.ts";
import { configInvalid } from "../core/config-invalid.ts";
import type { Config } from "../core/config.ts";
import type { Change } from "../core/doc.ts";
import { publish, type Finding, type Waiver } from "../core/finding.ts";
import { judge, type RawFinding } from "../core/judge.ts";
import { dropSuppressed, recheckAll } from "../core/recheck.ts";
import type { Rule } from "../core/rule.ts";
import type { Source } from "../core/source.ts";
import { redact } from "../text/secrets.ts";
import { configure } from "./configure.ts";

export interface CheckOptions {
  waivers?: Waiver[];
  /** All, by default. */
  rules?: Rule[];
  /** For a caller that judges many changes by one configuration. */
  config?: Config;
  /** Dates the entries that fixes write. */
  now?: Date;
  /** Who decided them. */
  by?: string;
}

export interface Report {
  /** Sorted by path and line. */
  findings: Finding[];
  files: number;
  /** Violations that the files had before the change. */
  preexisting: number;
}

export interface CheckResult extends Report {
  config: Config;
  changes: Change[];
  /** The findings before their secrets were removed, for `fix`. */
  rawFindings: RawFinding[];
  /** What would be findings, but for the records that account for them. */
  covered: { finding: Finding; records: string[] }[];
}

function configFindings(problems: ConfigProblem[], config: Config): RawFinding[] {
  return problems.flatMap(({ path, ...violation }) => {
    const severity = config.level(configInvalid.id, path) ?? configInvalid.severity;
    return severity === "off"
      ? []
      : { rule: configInvalid.id, severity, path, violation: { ...violation, key: violation.message } };
  });
}

async function runRules(source: Source, options: CheckOptions): Promise<Omit<CheckResult, "findings" | "files">> {
  const { config, problems } = options.config ? { config: options.config, problems: [] } : await configure(source);
  const { rules = config.rules, now = new Date(), by } = options;
  const context = { config, now, by, byHand: source.byHand ?? false };
  const changes = await loadChanges(source, config);
  const judged = changes.map((change) => judge(change, rules, context));
  const rechecked = await recheckAll(
    judged.flatMap(({ rawFindings }) => rawFindings),
    { source, config, changes },
  );
  const recordsOf = ({ violation }: RawFinding): string[] => violation.coveredBy ?? [];
  return {
    config,
    changes,
    rawFindings: configFindings(problems, config).concat(rechecked.filter((raw) => !recordsOf(raw).length)),
    covered: rechecked
      .filter((raw) => recordsOf(raw).length)
      .map((raw) => ({ finding: publish(raw), records: recordsOf(raw).map(redact) })),
    preexisting: judged.reduce((sum, { preexisting }) => sum + preexisting, 0),
  };
}

export const byPlace = (a: Finding, b: Finding): number =>
  a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1;

/** The checker that every entry point shares. */
export async function check(source: Source, options: CheckOptions = {}): Promise<CheckResult> {
  const judged = await runRules(source, options);
  const standing = await allowRepairs(
    judged.rawFindings,
    source,
    judged.config,
    async (view) => (await runRules(view, { rules: options.rules })).rawFindings,
  );
  const waiverOf = ({ rule, severity }: RawFinding): Waiver | undefined =>
    severity === "error" ? options.waivers?.find((waiver) => waiver.rule === rule) : undefined;
  const unwaived = dropSuppressed(standing.filter((raw) => !waiverOf(raw)));
  return {
    ...judged,
    rawFindings: unwaived,
    findings: unwaived
      .concat(standing.filter(waiverOf))
      .map((raw) => publish(raw, waiverOf(raw)))
      .sort(byPlace),
    files: new Set([...judged.changes, ...standing].map(({ path }) => path)).size,
  };
}

export function tally({ findings }: Pick<Report, "findings">): { errors: number; warnings: number } {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  return { errors, warnings: findings.length - errors };
}

/** With `strict`, warnings fail too, unless they are waived errors. */
export const fails = ({ findings }: Pick<Report, "findings">, strict = false): boolean =>
  findings.some(({ severity, waiver }) => severity === "error" || (strict && !waiver));
