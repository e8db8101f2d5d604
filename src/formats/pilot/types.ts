import { pathsOption, textSchema, type Option } from "../../core/config.ts";
import type { FileType } from "../../core/format.ts";
import { STAGES, type Stage } from "../../core/status.ts";
import { statusEditOption } from "../../policies/status-edit.ts";
import { mayHaveFences, titleOf } from "../../text/markdown.ts";
import { fileName, isMarkdown } from "../../text/paths.ts";
import { BUILT_IN_CONTRACT, type PilotContract } from "./contract.ts";
import { parseContract } from "./parse-contract.ts";
import { hasPilotHeader, parsePilotPlan, statusWriter, type PilotPlan } from "./plan.ts";
import { work } from "./work.ts";

export const CONTRACT: Option<PilotContract> = {
  section: { key: "pilot", description: "Pilot's format." },
  key: "contract",
  schema: textSchema("A committed copy of Pilot's plan-format.json, used in place of the built-in one."),
  default: BUILT_IN_CONTRACT,
  file: { name: "Pilot's contract", parse: parseContract, origin: "~/.pilot/spec/plan-format.json" },
};

const STAGE_OF: Record<string, Stage> = { PENDING: "Active", COMPLETE: "Review", VERIFIED: "Done" };

export const pilotPlan: FileType<PilotPlan> = {
  format: "pilot",
  name: "Pilot plan",
  paths: {
    globs: ["**/docs/{plans,builds}/**"],
    option: pathsOption("pilot-plans", "Files that may be Pilot plans."),
    inFolder: "*.md",
    accepts: isMarkdown,
    mayBeNamed: () => true,
    evenIfGitIgnored: true,
  },
  claims(doc) {
    // The header tells, and is usually all that has to be decoded.
    const head = doc.textBefore("\n## ");
    return hasPilotHeader(mayHaveFences(head) ? doc.text : head, doc.config.option(CONTRACT));
  },
  parse: (text, config) => parsePilotPlan(text, config.option(CONTRACT)),
  identity: { names: (path) => ({ name: fileName(path), slug: fileName(path).replace(/^\d{4}-\d\d-\d\d-/, "") }) },
  status: {
    read: ({ statusLine, status }) => statusLine && { ...statusLine, isValid: status !== undefined },
    stage: (value) => STAGE_OF[value] ?? STAGES.find((stage) => stage === value) ?? "Draft",
    summarise: ({ path, model }) => ({
      name: fileName(path).replace(/\.\w+$/, ""),
      title: titleOf(model.prose)?.replace(/^(?:Meta-)?Plan:\s*/, ""),
      roadmap: model.fields.get("Roadmap")?.value,
      tasks: model.checklist.map(({ mark }) => mark.toLowerCase() === "x"),
    }),
    edit: statusEditOption("pilot", "For Pilot plans.", "free"),
    writer: statusWriter,
    work,
  },
  needsLf: true,
};
