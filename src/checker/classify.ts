import type { Config } from "../config/config.ts";

/** `flat-plan` is Nyia's older layout, `NNN-slug.md`. A `pilot` file is a Pilot plan only if its header says so. */
export type Kind = "log" | "plan" | "flat-plan" | "review" | "inventory" | "skill" | "pilot";

// hooks/pre-commit must start the CLI for every path that these match.
const STORE = /^plans\/|(?:^|\/)\.nyiakeeper\/(?:shared\/)?plans\//;
const INVENTORY = /(?:^|\/)\.nyiakeeper\/(?:shared\/)?todo\.md$/;
const PILOT_FOLDER = /(?:^|\/)docs\/(?:plans|builds)\//;
const SKILL = /(?:^|\/)(?:(?:SKILL|AGENTS|CLAUDE|GEMINI)\.md$|(?:skills|system-prompts)\/)/;
const AGENT_HOME = /(?:^|\/)(?:\.nyiakeeper|docker\/shared|\.claude|\.codex|\.gemini|\.opencode|\.agents|\.vibe)(?=\/)/;
const PROMPT_FOLDER = /\/(?:skill|prompts?|commands?|agents?)\//;

export const isMarkdown = (path: string): boolean => /\.(?:md|markdown|mdx)$/i.test(path);
export const fileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

/** The Nyia store that a path is in, with a slash at its end. */
export function storeOf(path: string, { added }: Config): string | undefined {
  const match = STORE.exec(path);
  if (match) return path.slice(0, match.index + match[0].length);
  if (!added.store) return undefined;
  for (let slash = path.indexOf("/"); slash > 0; slash = path.indexOf("/", slash + 1)) {
    if (added.store(path.slice(0, slash))) return path.slice(0, slash + 1);
  }
  return undefined;
}

function kindInStore(path: string, config: Config): Kind | undefined {
  const store = storeOf(path, config);
  if (!store) return undefined;
  const folders = path.slice(store.length).split("/");
  const name = folders.pop() ?? "";
  const isPlanFolder = (folder = ""): boolean => /^\d/.test(folder);
  if (isPlanFolder(folders.at(-1))) return name === "plan.md" ? "plan" : name === "decisions.md" ? "log" : undefined;
  if (folders.at(-1) === "reviews" && isPlanFolder(folders.at(-2))) return "review";
  const isFlat = /^\d+[a-z]?-.+\.md$/.test(name) && !/^\d{4}-\d\d-\d\d/.test(name);
  return isFlat && !folders.some(isPlanFolder) ? "flat-plan" : undefined;
}

function isSkill(path: string): boolean {
  if (SKILL.test(path)) return true;
  const home = AGENT_HOME.exec(path);
  return home !== null && PROMPT_FOLDER.test(path.slice(home.index + home[0].length));
}

/** What the gate takes a path for. A file can be two things, such as a review named `AGENTS.md`. */
export function classify(path: string, config: Config): Kind[] {
  const kinds: Kind[] = [];
  const inStore = kindInStore(path, config);
  if (inStore) kinds.push(inStore);
  if (INVENTORY.test(path)) kinds.push("inventory");
  if (isSkill(path) || config.added.skill?.(path)) kinds.push("skill");
  if ((PILOT_FOLDER.test(path) || config.added.pilotPlan?.(path)) && isMarkdown(path)) kinds.push("pilot");
  return kinds.length && config.isIgnored(path) ? [] : kinds;
}

/** For a file that a user named, and whose path says nothing. */
export function classifyByName(path: string): Kind[] {
  const name = fileName(path);
  return [name === "plan.md" ? "plan" : name === "decisions.md" ? "log" : "pilot"];
}

export interface PlanName {
  /** `012a-cache` */
  name: string;
  /** `12a` */
  number: string;
  /** `cache` */
  slug: string;
}

/** The folder of the plan that a file belongs to; for a flat plan, the folder that it would become. */
export function planFolder(path: string, kind: Kind): string {
  if (kind === "flat-plan") return path.slice(0, -".md".length);
  return kind === "review" ? folderOf(folderOf(path)) : folderOf(path);
}

export function parsePlanName(folder: string): PlanName {
  const name = fileName(folder);
  const [, number = "", slug = name] = /^0*(\d{1,20}(?:[a-z](?![a-z]))?)[-_ .]?(.*)$/is.exec(name) ?? [];
  return { name, number, slug };
}
