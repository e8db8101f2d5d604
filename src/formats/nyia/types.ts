import type { FileType } from "../../core/format.ts";
import { namesOf } from "../../core/paths.ts";
import { STAGES, type StatusShape } from "../../core/status.ts";
import { parseEntries, type EntryLog } from "../../policies/append-only/entries.ts";
import { verbatimLog } from "../../policies/append-only/verbatim.ts";
import { statusEditOption } from "../../policies/status-edit.ts";
import { parseMarkdown, titleOf } from "../../text/markdown.ts";
import { fileName, folderOf } from "../../text/paths.ts";
import { GRAMMAR, readEntries } from "./grammar.ts";
import { parseInventory, type Inventory } from "./inventory.ts";
import { writeEntry } from "./log.ts";
import { inPlanFolders, inStores, INVENTORY_PATHS, isPlanFolder, parsePlanName, planOf } from "./paths.ts";
import { parseNyiaPlan, statusWriter, type NyiaPlan } from "./plan.ts";
import { boxOf, work } from "./work.ts";

const format = "nyia";

const status: StatusShape<NyiaPlan> = {
  read: ({ statusLine, status }) => statusLine && { ...statusLine, isValid: status !== undefined },
  stage: (value) => STAGES.find((stage) => stage === value) ?? "Draft",
  summarise: (doc) => ({
    name: namesOf(doc).name,
    title: titleOf(doc.model.prose)?.replace(/^(?:Meta-)?Plan:\s*/, ""),
    roadmap: doc.model.roadmap,
    tasks: doc.model.prose.flatMap((line) => boxOf(line) ?? []).map((mark) => mark.toLowerCase() === "x"),
  }),
  writer: statusWriter,
  work,
};

export const nyiaPlan: FileType<NyiaPlan> = {
  format,
  name: "Nyia plan",
  paths: inPlanFolders("plan.md"),
  parse: parseNyiaPlan,
  identity: { names: planOf },
  status: {
    ...status,
    edit: statusEditOption(format, "For Nyia plans.", "alone"),
    lineRule: "status-line",
    logPath: (path) => `${folderOf(path)}/decisions.md`,
  },
  needsExactLayout: true,
};

/** Nyia's older layout, `NNN-slug.md`. */
export const flatPlan: FileType<NyiaPlan> = {
  format,
  name: "flat Nyia plan",
  paths: inStores(
    "[0-9]*.md",
    (name, folders) => /^\d+[a-z]?-.+\.md$/.test(name) && !/^\d{4}-\d\d-\d\d/.test(name) && !folders.some(isPlanFolder),
  ),
  parse: parseNyiaPlan,
  reading: "any",
  identity: { names: (path) => parsePlanName(path.slice(0, -".md".length)), becomes: nyiaPlan },
  status: { ...status, work: { ...work, howToRecord: (name) => `move the plan to ${name}/plan.md, beside a log.` } },
};

export const nyiaLog: FileType<EntryLog> = {
  format,
  name: "Nyia decision log",
  paths: inPlanFolders("decisions.md"),
  parse: (text) => parseEntries(text, GRAMMAR),
  identity: { names: planOf, ids: ({ model }) => model.entries.map(({ id }) => id) },
  log: { ...verbatimLog(GRAMMAR), entries: readEntries, writeEntry },
  needsExactLayout: true,
};

export const review: FileType = {
  format,
  name: "Nyia review",
  paths: inStores("[0-9]*/reviews/*", (_, folders) => folders.at(-1) === "reviews" && isPlanFolder(folders.at(-2))),
  parse: (text) => parseMarkdown(text),
  reading: "path",
  identity: { names: (path) => ({ ...planOf(folderOf(path)), member: fileName(path) }) },
};

export const inventory: FileType<Inventory> = {
  format,
  name: "Nyia inventory",
  paths: INVENTORY_PATHS,
  parse: parseInventory,
  reading: "text",
  needsExactLayout: true,
};
