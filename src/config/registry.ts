// What the formats bring, in one place. `explain`, the rule reference, SARIF and the schema all come from these lists.
import { configInvalid } from "../core/config-invalid.ts";
import type { Config, Option } from "../core/config.ts";
import type { FileType, Format, Template } from "../core/format.ts";
import type { Example, Rule, RuleDocs } from "../core/rule.ts";
import { unreadableFile } from "../core/unreadable-file.ts";
import { SHARED_RULES } from "../policies/index.ts";
import * as formats from "../formats/index.ts";

const FORMATS: Format[] = Object.values(formats);

export const TYPES: FileType[] = FORMATS.flatMap(({ types }) => types);

export const RULES: Rule[] = [...SHARED_RULES, ...FORMATS.flatMap(({ rules }) => rules), configInvalid, unreadableFile];

export const OPTIONS: Option[] = [
  ...new Set([
    ...TYPES.flatMap(({ status }): Option | [] => status?.edit ?? []),
    ...TYPES.flatMap(({ paths }): Option | [] => paths.option ?? []),
    ...FORMATS.flatMap(({ options }) => options ?? []),
  ]),
];

export const templatesFor = (config: Config): Map<string, Template> =>
  new Map(FORMATS.flatMap((format) => Object.entries(format.templates?.(config) ?? {})));

export const findRule = (id: string): Rule | undefined => RULES.find((rule) => rule.id === id);

/** A rule's own page, and what the formats add to it. */
const pagesOf = ({ id, docs }: Rule): Pick<RuleDocs, "example" | "departure">[] => [
  docs,
  ...FORMATS.flatMap(({ sharedRules }) => sharedRules?.[id] ?? []),
];

export const examplesOf = (rule: Rule): Example[] => pagesOf(rule).flatMap(({ example }) => example ?? []);

export const departuresOf = (rule: Rule): string =>
  pagesOf(rule)
    .flatMap(({ departure }) => departure ?? [])
    .join(" ");
