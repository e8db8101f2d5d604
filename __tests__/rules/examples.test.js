import { describe, expect, test } from "@jest/globals";
import { RULES } from "../../src/rules/index.ts";
import { Repo } from "../support/repo.js";

describe.each(RULES.map((rule) => [rule.id, rule]))("the examples of %s", (id, { docs: { example }, severity }) => {
  test("the bad one breaks that rule alone, and the good one none", () => {
    const repo = Repo.with(example.committed);
    repo.stage(example.bad);
    expect(repo.check().findings.map((finding) => [finding.rule, finding.severity])).toEqual([[id, severity]]);
    repo.git("reset", "-q", "--hard");
    repo.stage(example.good);
    expect(repo.check().findings).toEqual([]);
  });
});
