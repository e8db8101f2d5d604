import { expect, test } from "@jest/globals";
import { RULES } from "../../src/rules/index.ts";
import { judge } from "../support/memory.js";
import { log, LOG, pilot, PILOT, STORE } from "../support/samples.js";

test("of the rules' bad examples, an agent is stopped before writing only those that no later edit could mend", async () => {
  const final = [];
  for (const { id, docs } of RULES) {
    const { findings } = await judge(docs.example.committed ?? {}, docs.example.bad);
    if (findings.some((finding) => finding.rule === id && finding.final)) final.push(id);
  }
  expect(final.sort()).toEqual([
    "decision-format",
    "decision-secret",
    "decision-supersedes",
    "decisions-append-only",
    "decisions-deleted",
    "host-boundary",
    "pilot-header",
    "status-line",
    "todo-generated",
    "unreadable-file",
  ]);
});

test("a Pilot header may be unfinished in any field but its Status", async () => {
  expect((await judge({}, { [PILOT]: pilot().replace("Yes", "Soon") })).findings).toMatchObject([{ final: false }]);
});

test.each([[[2, 1]], [[3, 1, 2]]])("an agent is stopped before it writes a log in the order %j", async (order) => {
  expect((await judge(STORE, { [LOG]: log(...order) })).findings).toMatchObject([{ final: true }]);
});
