import { BUILT_IN_CONTRACT, type PilotContract } from "../formats/pilot-contract.ts";
import type { ExcerptLine } from "../rules/rule.ts";

export const CONFIG_FILES = [".plangate.yml", ".plangate.yaml"];
export const LEVELS = ["off", "warning", "error"] as const;
export const STATUS_EDIT_MODES = ["alone", "with-ticks", "frozen", "free"] as const;
export const DEFAULT_TRUNKS = ["main", "master", "develop", "release/**"];

export type Level = (typeof LEVELS)[number];
export type StatusEditMode = (typeof STATUS_EDIT_MODES)[number];
export type Matcher = (path: string) => boolean;

export interface Config {
  /** The level that the configuration sets for a rule in a file, if it sets one. */
  level(rule: string, path: string): Level | undefined;
  statusEdit: { nyia: StatusEditMode; pilot: StatusEditMode };
  /** The globs behind `isTrunk`, as written. */
  trunks: string[];
  isTrunk: Matcher;
  isIgnored: Matcher;
  /** Paths beyond the default ones. `store` matches folders. */
  added: { store?: Matcher; pilotPlan?: Matcher; skill?: Matcher };
  /** The globs behind `added`, as written. */
  addedGlobs: { stores: string[]; pilotPlans: string[]; skills: string[] };
  contract: PilotContract;
  contractPath?: string;
}

export const DEFAULT_CONFIG: Config = {
  level: () => undefined,
  statusEdit: { nyia: "alone", pilot: "free" },
  trunks: DEFAULT_TRUNKS,
  // By hand, so that picomatch stays unloaded where there is no configuration.
  isTrunk: (branch) =>
    DEFAULT_TRUNKS.some((trunk) =>
      trunk.endsWith("/**") ? `${branch}/`.startsWith(trunk.slice(0, -2)) : branch === trunk,
    ),
  isIgnored: () => false,
  added: {},
  addedGlobs: { stores: [], pilotPlans: [], skills: [] },
  contract: BUILT_IN_CONTRACT,
};

export const isConfigPath = (path: string, { contractPath }: Config): boolean =>
  CONFIG_FILES.includes(path) || path === contractPath;

export interface ConfigProblem {
  path: string;
  line: number;
  message: string;
  help: string;
  excerpt?: ExcerptLine[];
}

/** Reads files from one side of a change. Those that do not exist are left out. */
export type FileReader = (paths: string[]) => Promise<Map<string, Buffer>>;
