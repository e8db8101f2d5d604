import { describe, expect, test } from "@jest/globals";
import { examplesOf, RULES } from "../../src/config/registry.ts";
import { Repo } from "../support/repo.js";

test("every rule has an example", () => {
  expect(RULES.filter((rule) => !examplesOf(rule).length)).toEqual([]);
});

const EXAMPLES = RULES.flatMap((rule) => examplesOf(rule).map((example) => ({ ...rule, example })));

describe.each(EXAMPLES)("an example of $id", ({ id, example, severity }) => {
  test("the bad one breaks that rule alone, and the good one none", () => {
    const repo = Repo.with(example.committed);
    repo.stage(example.bad);
    expect(repo.check().findings.map((finding) => [finding.rule, finding.severity])).toEqual([[id, severity]]);
    repo.git("reset", "-q", "--hard");
    repo.stage(example.good);
    expect(repo.check().findings).toEqual([]);
  });
});
