import { groupBy } from "../collections.ts";
import { choiceSchema, LEVELS, listSchema, type Level, type Schema } from "../core/config.ts";
import { DEFAULT_TRUNKS } from "./config.ts";
import { OPTIONS, RULES } from "./registry.ts";

export interface Settings {
  rules?: Record<string, Level>;
  trunks?: string[];
  ignore?: string[];
  overrides?: { files: string[]; rules: Record<string, Level> }[];
  /** The sections of the formats' options. */
  [section: string]: unknown;
}

const object = (description: string, properties: Record<string, Schema>, required?: string[]): Schema => ({
  description,
  type: "object",
  properties,
  additionalProperties: false,
  required,
});

const rules = object(
  "A level for each rule whose default you want to change.",
  Object.fromEntries(RULES.map(({ id, docs, severity }) => [id, choiceSchema(docs.summary, LEVELS, severity)])),
);

const sections = [...groupBy(OPTIONS, ({ section }) => section.key)].map(([name, options]): [string, Schema] => [
  name,
  object(options[0].section.description, Object.fromEntries(options.map(({ key, schema }) => [key, schema]))),
]);

export const SCHEMA = object("plangate's configuration.", {
  $schema: { description: "Where editors find this schema.", type: "string" },
  rules,
  trunks: {
    ...listSchema("Long-lived branches, besides the remote's default one. A list replaces the default."),
    default: DEFAULT_TRUNKS,
  },
  ignore: listSchema("Files that are not checked."),
  overrides: {
    description: "Other levels for some files. A later override wins.",
    type: "array",
    items: object("An override.", { files: listSchema("The files it applies to."), rules }, ["files", "rules"]),
  },
  ...Object.fromEntries(sections),
});
