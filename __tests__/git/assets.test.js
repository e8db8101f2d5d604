import { expect, test } from "@jest/globals";
import { onLinux } from "../support/expect.js";
import { brief } from "../support/memory.js";
import { CLI, Repo } from "../support/repo.js";
import { log, LOG } from "../support/samples.js";

onLinux(test)("360 MB of binary assets among skills are checked with 300 MB of memory", () => {
  const repo = Repo.with({ seed: "\n" });
  repo.write({ "skills/a/SKILL.md": "Run nyia todo.\n" });
  const shell = (script) => repo.run("sh", ["-c", script], { env: { NODE: process.execPath, CLI } });
  const make = "for n in $(seq 24); do echo $n >skills/a/$n.bin; done; truncate -s 15000000 skills/a/*.bin";
  expect(shell(`${make} && git -c core.compression=1 add -A`).code).toBe(0);
  for (const flags of ["", "--all"]) {
    const { code, stdout } = shell(`ulimit -d 300000 && "$NODE" "$CLI" check --format json ${flags}`);
    expect([code, brief(JSON.parse(stdout))]).toEqual([1, ["host-boundary:1"]]);
  }
});

test("a large text is read to its end, and so is a large log in UTF-16", () => {
  const filler = "Some words.\n".repeat(20_000);
  const entries = Array.from({ length: 1000 }, (_, n) => n + 1);
  const repo = Repo.with({ [LOG]: Buffer.from(log(...entries), "utf16le") });
  repo.stage({ "skills/a/notes.txt": `${filler}Run nyia todo.\n`, [LOG]: log(...entries) });
  for (const flags of [[], ["--all"]]) expect(brief(repo.check(flags))).toEqual(["host-boundary:20001"]);
});
