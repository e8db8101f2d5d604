import { RULES } from "../rules/index.ts";
import {
  DEFAULT_CONFIG,
  DEFAULT_TRUNKS,
  LEVELS,
  STATUS_EDIT_MODES,
  type Level,
  type StatusEditMode,
} from "./config.ts";

/** The part of JSON Schema that the configuration needs. The published schema and the validator both come from it. */
export type Schema = { description?: string; default?: unknown } & (
  | { type: "object"; properties: Record<string, Schema>; additionalProperties: false; required?: string[] }
  | { type: "array"; items: Schema }
  | { type: "string"; enum?: readonly string[]; minLength?: number }
);

export interface Settings {
  rules?: Record<string, Level>;
  "status-edit"?: { nyia?: StatusEditMode; pilot?: StatusEditMode };
  trunks?: string[];
  paths?: { "nyia-stores"?: string[]; "pilot-plans"?: string[]; skills?: string[] };
  ignore?: string[];
  overrides?: { files: string[]; rules: Record<string, Level> }[];
  pilot?: { contract?: string };
}

const object = (description: string, properties: Record<string, Schema>, required?: string[]): Schema => ({
  description,
  type: "object",
  properties,
  additionalProperties: false,
  required,
});
const globs = (description: string): Schema => ({
  description,
  type: "array",
  items: { type: "string", minLength: 1 },
});
const choice = (description: string, values: readonly string[], fallback: string): Schema => ({
  description,
  type: "string",
  enum: values,
  default: fallback,
});

const rules = object(
  "A level for each rule whose default you want to change.",
  Object.fromEntries(RULES.map(({ id, docs, severity }) => [id, choice(docs.summary, LEVELS, severity)])),
);

export const SCHEMA = object("plangate's configuration.", {
  $schema: { description: "Where editors find this schema.", type: "string" },
  rules,
  "status-edit": object("What may change along with a plan's Status.", {
    nyia: choice("For Nyia plans.", STATUS_EDIT_MODES, DEFAULT_CONFIG.statusEdit.nyia),
    pilot: choice("For Pilot plans.", STATUS_EDIT_MODES, DEFAULT_CONFIG.statusEdit.pilot),
  }),
  trunks: {
    ...globs("Long-lived branches, besides the remote's default one. A list replaces the default."),
    default: DEFAULT_TRUNKS,
  },
  paths: object("Globs that are added to the default paths.", {
    "nyia-stores": globs("Folders that hold Nyia plan folders."),
    "pilot-plans": globs("Files that may be Pilot plans."),
    skills: globs("Skills and prompts."),
  }),
  ignore: globs("Files that are not checked."),
  overrides: {
    description: "Other levels for some files. A later override wins.",
    type: "array",
    items: object("An override.", { files: globs("The files it applies to."), rules }, ["files", "rules"]),
  },
  pilot: object("Pilot's format.", {
    contract: {
      description: "A committed copy of Pilot's plan-format.json, used in place of the built-in one.",
      type: "string",
      minLength: 1,
    },
  }),
});
