import { describe } from "@jest/globals";
import { pilot, PILOT, PLAN } from "../support/samples.js";
import { table } from "../support/table.js";

const plan = (status, steps = "1. [x] Index\n2. [ ] Measure\n", heading = "## Implementation Steps") =>
  `# Plan: Search\nStatus: ${status}\n\n${heading}\n${steps}\n## Definition of Done\n- [ ] It is fast\n`;
const premature = ["status-premature:2?"];

describe("a Nyia plan", () => {
  table({ [PLAN]: plan("Active") }, PLAN, [
    { name: "Done with an open step", text: plan("Done"), findings: premature, says: /Done, but it has 1 open task\./ },
    { name: "Review with an open step", text: plan("Review") },
    { name: "Dropped with an open step", text: plan("Dropped") },
  ]);

  table({}, PLAN, [
    { name: "new and Done, with an open step", text: plan("Done"), findings: premature },
    { name: "an open box in another section", text: plan("Done", "1. [X] Index\n") },
    { name: "an open box in a code fence", text: plan("Done", "```\n- [ ] Sample\n```\n") },
    { name: "an open step in a subsection", text: plan("Done", "### Phase 2\n  - [ ] Measure\n"), findings: premature },
    {
      name: "a dressed heading",
      text: plan("Done", undefined, "### 3. Implementation steps (v2)"),
      findings: premature,
    },
  ]);

  table({ [PLAN]: plan("Done") }, PLAN, [{ name: "one that was Done before", text: `${plan("Done")}\nA note.\n` }]);
});

describe("a Pilot plan", () => {
  const ticked = pilot().replaceAll("[ ] Task", "[x] Task");
  const finding = ["status-premature:4?"];
  table({ [PILOT]: pilot() }, PILOT, [
    {
      name: "COMPLETE with open tasks",
      text: pilot().replace("PENDING", "COMPLETE"),
      findings: finding,
      says: /2 open/,
    },
    { name: "VERIFIED with only other boxes open", text: ticked.replace("PENDING", "VERIFIED") },
    {
      name: "VERIFIED and not approved",
      text: ticked.replace("PENDING", "VERIFIED").replace("Approved: Yes", "Approved: No"),
      findings: finding,
      says: /approved/,
    },
  ]);

  table({ [PILOT]: pilot().replace("PENDING", "COMPLETE") }, PILOT, [
    { name: "on from COMPLETE to VERIFIED", text: pilot().replace("PENDING", "VERIFIED"), findings: finding },
  ]);
});
