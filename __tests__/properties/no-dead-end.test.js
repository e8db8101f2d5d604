import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { mishaps, runs, suffer } from "../support/arbitraries.js";
import { brief } from "../support/memory.js";
import { Repo } from "../support/repo.js";
import { entry, log, LOG, pilot, PILOT, plan, PLAN } from "../support/samples.js";

// The trunk has an old violation in each file, which a fix must be free to bring back.
const TRUNK = {
  [LOG]: log(1, entry(2).replace("·", "-"), 3),
  [PLAN]: plan().replace("Plan: ", ""),
  [PILOT]: pilot().replace("**Files:**", "Files:"),
};

test("every error on a branch can be fixed by a commit that the hook accepts", () => {
  const repo = Repo.with(TRUNK);
  const errors = (...flags) => brief(repo.check(flags)).filter((finding) => !finding.endsWith("?"));
  fc.assert(
    fc.property(
      fc.constantFrom(LOG, LOG, LOG, PLAN, PILOT),
      fc.array(mishaps(), { minLength: 1, maxLength: 2 }),
      (path, commits) => {
        repo.git("checkout", "-qfB", "topic", "main");
        for (const steps of commits) repo.commit({ [path]: suffer(repo.read(path).replace("Active", "Done"), steps) });
        fc.pre(errors("--base", "main").length > 0);
        repo.stage({ [path]: TRUNK[path] });
        expect(errors()).toEqual([]);
      },
    ),
    runs(30),
  );
});
