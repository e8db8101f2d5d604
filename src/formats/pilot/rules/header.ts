import { replaceLine, type Rule, type Violation, type Wording } from "../../../core/rule.ts";
import { isIsoDate } from "../../../text/dates.ts";
import type { Fix } from "../../../text/edits.ts";
import type { HeaderLine } from "../../../text/markdown.ts";
import { listOf, quote, sameToken, suggestToken } from "../../../text/wording.ts";
import type { HeaderField } from "../contract.ts";
import { pilotExample } from "../examples.ts";
import { dressedField, lineForField, type PilotPlan } from "../plan.ts";
import { pilotPlan } from "../types.ts";

const SYNONYMS = {
  VERIFIED: /^(done|resolved|closed|finish|shipped|merged)/i,
  COMPLETE: /^implemented/i,
  PENDING: /^(draft|in.progress|wip|open|active|approved|planned|to.?do)/i,
  Yes: /^(true|y)$/i,
  No: /^(false|n)$/i,
  Bugfix: /^(bug|fix|hotfix)/i,
};

const isDate = (value: string): boolean =>
  isIsoDate(value.slice(0, 10)) && /^(?:[T ]\d\d:\d\d[\d:.+-]*(?:Z| UTC)?)?$/.test(value.slice(10));

const expected = (name: string, { allowed, numeric }: HeaderField): string =>
  allowed ? listOf(allowed, "or") : numeric ? "a number" : name === "Created" ? "a date, YYYY-MM-DD" : "a value";

function isAllowed(name: string, { allowed, numeric, required }: HeaderField, value: string): boolean {
  if (!value) return !required;
  return allowed ? allowed.includes(value) : numeric ? /^\d+$/.test(value) : name !== "Created" || isDate(value);
}

function valueViolation(field: HeaderField, { name, value, line }: HeaderLine): Violation {
  const token = field.allowed && sameToken(value, field.allowed);
  return {
    line,
    key: `${name} ${value}`,
    message: value ? `${name} cannot be ${quote(value)}.` : `${name} is empty.`,
    help: field.allowed
      ? suggestToken(name, value, field.allowed, SYNONYMS)
      : `${name} is ${expected(name, field)}, with nothing after it.`,
    fix: token ? replaceLine(line, `${name}: ${token}`, `writes "${name}: ${token}"`) : undefined,
    blocksAgentWrite: name === "Status",
  };
}

/** Only a Build counts Rounds, and only a Bugfix has its tasks under `## Tasks`. */
function typeByLayout({ fields, sections }: PilotPlan): string | undefined {
  if (fields.has("Rounds") === fields.has("Iterations")) return undefined;
  if (fields.has("Rounds")) return "Build";
  const [isBugfix, isFeature] = ["Tasks", "Implementation Tasks"].map((wanted) =>
    sections.some(({ name }) => name === wanted),
  );
  return isBugfix === isFeature ? undefined : isBugfix ? "Bugfix" : "Feature";
}

/** For a field that has a neutral value, or that the plan itself tells. A date, a Status or an approval is never made up. */
function addField(plan: PilotPlan, name: string, field: HeaderField): Fix | undefined {
  // Which counter a plan has depends on its Type.
  const counter = field.numeric && field.types && sameToken(plan.fields.get("Type")?.value ?? "", field.types) && "0";
  const value = name === "Type" ? typeByLayout(plan) : name === "Worktree" ? "No" : counter;
  if (!value || !isAllowed(name, field, value)) return undefined;
  const edits = [{ line: lineForField(plan, name), remove: 0, insert: [`${name}: ${value}`] }];
  return { does: `adds "${name}: ${value}"`, edits };
}

function missingViolation(plan: PilotPlan, name: string, field: HeaderField): Violation {
  const { fields, contract, type } = plan;
  const key = `missing ${name}`;
  const dressed = dressedField(plan, name);
  if (dressed) {
    const { line, label, value } = dressed;
    const words = (items: string[]): Wording => ({
      message: `Pilot does not read ${listOf(items)}.`,
      help: 'Header fields are plain "Key: value" lines.',
    });
    const item = `${quote(label)} as "${name}:"`;
    const isCertain = isAllowed(name, field, value) || sameToken(value, field.allowed ?? []);
    const fix = isCertain ? replaceLine(line, `${name}: ${value}`, "rewrites the labels") : undefined;
    return { line, key, ...words([item]), fix, group: { cause: "dressed", item, words } };
  }
  const [other] =
    Object.entries(contract.headerFields).find(
      ([other, { types }]) => field.types && types && !types.includes(type) && fields.has(other),
    ) ?? [];
  const stray = other && fields.get(other);
  if (stray)
    return {
      line: stray.line,
      key,
      message: `A ${type} counts ${name}, not ${other}.`,
      help: `Write "${name}: " and ${expected(name, field)}.`,
    };

  const words = (names: string[]): Wording => ({
    message: `The header has no ${listOf(names, "or")}.`,
    help: `Above the first "## " section, add ${listOf(names.map((name) => `"${name}:" (${expected(name, contract.headerFields[name] ?? {})})`))}.`,
  });
  const known = [...fields.values()].filter(({ name }) => Object.hasOwn(contract.headerFields, name));
  return {
    line: Math.max(1, ...known.map(({ line }) => line)),
    key,
    ...words([name]),
    excerpt: [],
    fix: addField(plan, name, field),
    group: { cause: "missing", item: name, words },
  };
}

export const pilotHeader: Rule<PilotPlan> = {
  id: "pilot-header",
  severity: "error",
  types: [pilotPlan],
  docs: {
    summary: "A Pilot plan's header has every required field, each with a value from its set.",
    why: "Pilot files a plan by these fields, and treats a Status such as DONE as unknown. The first occurrence of a key counts, and other keys are free. Without a valid Type, the rest of the plan is judged as a Feature.",
    wayOut:
      "Use a bare value from the set, and put remarks on another line. `plangate fix` corrects letter case and markup, and adds a counter of 0, `Worktree: No`, and the Type that the plan's layout shows.",
    departure:
      'The contract says only that Created is "a date". plangate takes YYYY-MM-DD, as Pilot writes it, with or without a time.',
    example: pilotExample("PENDING", "DONE"),
  },

  inspect({ model: plan }) {
    return Object.entries(plan.contract.headerFields).flatMap(([name, field]) => {
      if (field.types && !field.types.includes(plan.type)) return [];
      const line = plan.fields.get(name);
      if (!line) return field.required ? missingViolation(plan, name, field) : [];
      return isAllowed(name, field, line.value) ? [] : valueViolation(field, line);
    });
  },
};
