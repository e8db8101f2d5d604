import type { Config } from "../core/config.ts";
import type { ExcerptLine } from "../core/rule.ts";
import { globsToRegex } from "../text/globs.ts";
import { RULES, TYPES } from "./registry.ts";

export const DEFAULT_TRUNKS = ["main", "master", "develop", "release/**"];

const TRUNK = globsToRegex([...DEFAULT_TRUNKS, "release"]);

export const DEFAULT_CONFIG: Config = {
  types: TYPES,
  rules: RULES,
  level: () => undefined,
  trunks: DEFAULT_TRUNKS,
  isTrunk: (branch) => TRUNK.test(branch),
  isIgnored: () => false,
  option: (option) => option.default,
  globs: [],
  files: [],
};

export interface ConfigProblem {
  path: string;
  line: number;
  message: string;
  help: string;
  excerpt?: ExcerptLine[];
}
