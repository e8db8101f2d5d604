import type { Config, ConfigProblem } from "../config/config.ts";
import { configInvalid } from "../rules/config-invalid.ts";
import { RULES } from "../rules/index.ts";
import type { Rule } from "../rules/rule.ts";
import { loadChanges } from "./changes.ts";
import { configure } from "./configure.ts";
import { excuseRepairs } from "./dead-end.ts";
import type { Change } from "./doc.ts";
import { publish, type Finding, type Waiver } from "./finding.ts";
import { judge, type Charge } from "./judge.ts";
import { dropEchoes, settleDoubts } from "./settle.ts";
import type { Source } from "./source.ts";

export interface CheckOptions {
  waivers?: Waiver[];
  /** All, by default. */
  rules?: Rule[];
  /** For a caller that judges many changes by one configuration. */
  config?: Config;
  /** Dates the entries that fixes write. */
  now?: Date;
}

export interface Report {
  /** Sorted by path and line. */
  findings: Finding[];
  files: number;
  /** Faults that the files had before the change. */
  preexisting: number;
}

export interface Verdict extends Report {
  config: Config;
  changes: Change[];
  /** The findings before their secrets were removed, for `fix`. */
  charges: Charge[];
}

function configCharges(problems: ConfigProblem[], config: Config): Charge[] {
  return problems.flatMap(({ path, ...fault }) => {
    const severity = config.level(configInvalid.id, path) ?? configInvalid.severity;
    return severity === "off"
      ? []
      : { rule: configInvalid.id, severity, path, fault: { ...fault, key: fault.message } };
  });
}

async function weigh(source: Source, options: CheckOptions): Promise<Omit<Verdict, "findings" | "files">> {
  const { rules = RULES, now = new Date() } = options;
  const { config, problems } = options.config ? { config: options.config, problems: [] } : await configure(source);
  const context = { config, now, byHand: source.byHand ?? false };
  const changes = await loadChanges(source, config);
  const judged = changes.map((change) => judge(change, rules, context));
  const charges = await settleDoubts(
    judged.flatMap(({ charges }) => charges),
    source,
    config,
  );
  return {
    config,
    changes,
    charges: configCharges(problems, config).concat(charges),
    preexisting: judged.reduce((sum, { preexisting }) => sum + preexisting, 0),
  };
}

export const byPlace = (a: Finding, b: Finding): number =>
  a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1;

/** The checker that every entry point shares. */
export async function check(source: Source, options: CheckOptions = {}): Promise<Verdict> {
  const weighed = await weigh(source, options);
  const standing = await excuseRepairs(
    weighed.charges,
    source,
    weighed.config,
    async (view) => (await weigh(view, { rules: options.rules })).charges,
  );
  const waiverOf = ({ rule, severity }: Charge): Waiver | undefined =>
    severity === "error" ? options.waivers?.find((waiver) => waiver.rule === rule) : undefined;
  const unwaived = dropEchoes(standing.filter((charge) => !waiverOf(charge)));
  return {
    ...weighed,
    charges: unwaived,
    findings: unwaived
      .concat(standing.filter(waiverOf))
      .map((charge) => publish(charge, waiverOf(charge)))
      .sort(byPlace),
    files: new Set([...weighed.changes, ...standing].map(({ path }) => path)).size,
  };
}

export function tally({ findings }: Pick<Report, "findings">): { errors: number; warnings: number } {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  return { errors, warnings: findings.length - errors };
}

/** With `strict`, warnings fail too, unless they are waived errors. */
export const fails = ({ findings }: Pick<Report, "findings">, strict = false): boolean =>
  findings.some(({ severity, waiver }) => severity === "error" || (strict && !waiver));
