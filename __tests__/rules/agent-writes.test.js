import { expect, test } from "@jest/globals";
import { examplesOf, RULES } from "../../src/config/registry.ts";
import { judge } from "../support/memory.js";
import { log, LOG, pilot, PILOT, STORE } from "../support/samples.js";

test("of the rules' bad examples, an agent is stopped before writing only those that no later edit could fix", async () => {
  const blocking = [];
  for (const rule of RULES) {
    const [{ committed = {}, bad }] = examplesOf(rule);
    const { findings } = await judge(committed, bad);
    if (findings.some((finding) => finding.rule === rule.id && finding.blocksAgentWrite)) blocking.push(rule.id);
  }
  expect(blocking.sort()).toEqual([
    "adr-frozen",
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
  expect((await judge({}, { [PILOT]: pilot().replace("Yes", "Soon") })).findings).toMatchObject([
    { blocksAgentWrite: false },
  ]);
});

test.each([[[2, 1]], [[3, 1, 2]]])("an agent is stopped before it writes a log in the order %j", async (order) => {
  expect((await judge(STORE, { [LOG]: log(...order) })).findings).toMatchObject([{ blocksAgentWrite: true }]);
});
