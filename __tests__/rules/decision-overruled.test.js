import { describe, expect, test } from "@jest/globals";
import { brief, judgeMerge } from "../support/memory.js";
import { entry, id, log, LOG } from "../support/samples.js";
import { table } from "../support/table.js";

const by = (name, n, ...old) =>
  entry(n).replace("by: user", `by: ${name}`) + (old.length ? `Supersedes: ${old.map(id).join(", ")}\n` : "");
const OTHER_LOG = LOG.replace("007-search", "008-ranking");
const at = (line) => [`decision-overruled:${line}?`];

describe("who may supersede", () => {
  const old = log(1, by("llm", 2));
  table({ [LOG]: old }, LOG, [
    { name: "an agent, the user", text: log(old, by("claude", 3, 1)), findings: at(13), says: /"claude".*"Answer 1"/ },
    { name: "the user, themselves", text: log(old, by("User", 3, 1)) },
    { name: "an agent, an agent", text: log(old, by("codex", 3, 2)) },
    { name: "an agent, the user in another log", text: { [OTHER_LOG]: by("llm", 3, 1) }, findings: at(1) },
    { name: "an agent, an agent in another log", text: { [OTHER_LOG]: by("llm", 3, 2) } },
  ]);

  const overruled = log(1, by("llm", 2, 1));
  table({ [LOG]: overruled }, LOG, [{ name: "an old case is not repeated", text: log(overruled, by("user", 3, 2)) }]);
});

describe("a second time", () => {
  const old = log(1, by("user", 2, 1));
  table({ [LOG]: old }, LOG, [
    { name: "the same decision", text: log(old, by("user", 3, 1)), findings: at(14), says: /Supersede D-\S+-2,/ },
    { name: "from another log", text: { [OTHER_LOG]: by("user", 3, 1) }, findings: at(1) },
    { name: "the one in force", text: log(old, by("user", 3, 2)) },
    { name: "both, as fix writes it", text: log(old, by("user", 3, 1, 2)) },
    { name: "the first and the last of a chain", text: log(old, by("user", 3, 2), by("user", 4, 1, 3)) },
  ]);

  test("a merge of two branches that each superseded it", async () => {
    const [ours, theirs] = [by("user", 2, 1), by("user", 3, 1)];
    const versions = [log(1), log(1, ours), log(1, theirs), log(1, ours, theirs)].map((text) => ({ [LOG]: text }));
    expect(brief(await judgeMerge(...versions))).toEqual(at(14));
  });
});
