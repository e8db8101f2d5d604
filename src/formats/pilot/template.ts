import type { NewPlan, Template } from "../../core/format.ts";
import { nearestFolder } from "../../text/paths.ts";
import type { HeaderField, PilotContract } from "./contract.ts";
import { typesOf } from "./plan.ts";
import { checklistHome } from "./rules/checklist.ts";

function skeleton(contract: PilotContract, type: string, { title, date }: NewPlan): string {
  const [blank = "TBD"] = contract.placeholders;
  const valueOf = (name: string, { allowed, numeric }: HeaderField): string => {
    if (name === "Type") return type;
    if (allowed) return allowed.includes("No") ? "No" : (allowed[0] ?? blank);
    return numeric ? "0" : name === "Created" ? date : blank;
  };
  const header = Object.entries(contract.headerFields)
    .filter(([name, { required, types }]) => name === "Type" || (required && (types?.includes(type) ?? true)))
    .map(([name, field]) => `${name}: ${valueOf(name, field)}`);
  const card = (contract.taskLabels[type] ?? []).map((label) =>
    label.includes("Definition of Done") ? `${label}\n\n- [ ] ${blank}` : `${label} ${blank}`,
  );
  const home = checklistHome({ type, contract });
  const blocks = [
    `# ${title}`,
    header.join("\n"),
    `## Summary\n\n**Goal:** ${blank}`,
    ...(type === "Build" ? [`## Acceptance Criteria\n\n- [ ] Criterion 1: ${blank}`] : []),
    `## ${home}\n\n- [ ] Task 1: ${blank}`,
    ...(contract.tasksHeadings.includes(home) ? [] : [`## ${contract.tasksHeadings[0] ?? "Tasks"}`]),
    `### Task 1: ${blank}`,
    ...card,
  ];
  return `${blocks.join("\n\n")}\n`;
}

function pathFor(type: string, { files, here, date, slug }: NewPlan): string {
  // `apps/web/docs/plans/a.md` → `apps/web/`
  const projects = files.flatMap((path) => /^(.*?\/|)docs\/(?:plans|builds)\//.exec(path)?.[1] ?? []);
  return `${nearestFolder(projects, here)}docs/${type === "Build" ? "builds" : "plans"}/${date}-${slug}.md`;
}

/** One for each Type that the contract has. */
export const templatesOf = (contract: PilotContract): Record<string, Template> =>
  Object.fromEntries(
    typesOf(contract).map((type) => [
      type.toLowerCase(),
      (request: NewPlan) => ({ path: pathFor(type, request), text: skeleton(contract, type, request) }),
    ]),
  );
