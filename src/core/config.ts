import type { FileType } from "./format.ts";
import type { Rule } from "./rule.ts";

export const CONFIG_FILES = [".plangate.yml", ".plangate.yaml"];
export const LEVELS = ["off", "warning", "error"] as const;

export type Level = (typeof LEVELS)[number];
export type Matcher = (path: string) => boolean;

/** All that the checker knows of formats and settings. */
export interface Config {
  types: FileType[];
  rules: Rule[];
  /** The level that the configuration sets for a rule in a file, if it sets one. */
  level(rule: string, path: string): Level | undefined;
  /** The globs behind `isTrunk`, as written. */
  trunks: string[];
  isTrunk: Matcher;
  isIgnored: Matcher;
  /** Each glob under `paths` and `overrides` that should match a file, with the key that holds it. */
  globs: { key: string; glob: string; matches: Matcher }[];
  option<T>(option: Option<T>): T;
  /** The files that options name, which are part of the configuration. */
  files: string[];
  /** For `audit --all-logs`: a log is judged even where it does not ask to be. */
  guardsAllLogs?: boolean;
}

export const isConfigPath = (path: string, { files }: Config): boolean =>
  CONFIG_FILES.includes(path) || files.includes(path);

/** The part of JSON Schema that the configuration needs. The published schema and the validator both come from it. */
export type Schema = { description?: string; default?: unknown } & (
  | { type: "object"; properties: Record<string, Schema>; additionalProperties: false; required?: string[] }
  | { type: "array"; items: Schema }
  | { type: "string"; enum?: readonly string[]; minLength?: number }
);

export const textSchema = (description?: string): Schema => ({ description, type: "string", minLength: 1 });
export const listSchema = (description: string): Schema => ({ description, type: "array", items: textSchema() });
export const choiceSchema = (description: string, values: readonly string[], fallback: string): Schema => ({
  description,
  type: "string",
  enum: values,
  default: fallback,
});

/** A setting that a format owns: `section: { key: value }` in `.plangate.yml`. */
export interface Option<T = unknown> {
  section: { key: string; description: string };
  key: string;
  schema: Schema;
  default: T;
  /** Where the setting is the path of a committed file, and the value is what that file holds. */
  file?: {
    /** Such as "The contract". */
    name: string;
    /** Throws what is wrong with it. */
    parse(text: string): T;
    /** Where to get a good copy. */
    origin: string;
  };
}

/** What a key under `paths:` names: files, or folders with all that is in them. */
export interface AddedPaths {
  /** As written, in picomatch's syntax. */
  globs: string[];
  matches: Matcher;
}

export const PATHS_SECTION = { key: "paths", description: "Globs that are added to the default paths." };

export const pathsOption = (key: string, description: string): Option<AddedPaths> => ({
  section: PATHS_SECTION,
  key,
  schema: listSchema(description),
  default: { globs: [], matches: () => false },
});
