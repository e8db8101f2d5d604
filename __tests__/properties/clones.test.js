// A model of a team: three clones and two trunks that only ever append to one log, and move commits every way git can.
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { runs } from "../support/arbitraries.js";
import { expectBlocked, expectPassed } from "../support/expect.js";
import { GitHub } from "../support/github.js";
import { Repo } from "../support/repo.js";
import { runOnPush } from "../support/runner.js";
import { entry, log, LOG, STORE } from "../support/samples.js";

const TRUNKS = ["main", "develop"];
const CLONES = ["a", "b", "c"];
const STEPS = 20;
const ACTS = ["append", "cross", "cross", "merge", "merge", "rebase", "pick", "squash", "push"];

const oneOf = (items, choice) => items[choice % items.length];
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);
const entriesAt = (repo, commit) =>
  [...repo.git("show", `${commit}:${LOG}`).matchAll(/^Topic: Subject (\d+)/gm)].map(([, n]) => Number(n));
const lines = (text) => text.split("\n").filter(Boolean);

class Team {
  #nextEntry = 3;
  #time = 1_780_000_000;

  constructor() {
    const first = new Repo();
    first.stage(STORE);
    expectPassed(first.cli(["init"]));
    first.commit();
    first.git("branch", "develop");
    this.remote = first.clone("remote.git", "--bare");
    this.github = new GitHub(this.remote);
    this.clones = CLONES.map((name) => {
      const clone = this.remote.clone(name);
      expectPassed(clone.cli(["install"]));
      clone.git("branch", "develop", "origin/develop");
      clone.git("branch", `topic-${name}`);
      return Object.assign(clone, { branches: [...TRUNKS, `topic-${name}`] });
    });
  }

  /** git orders merge bases by date, so the clock is the model's too. */
  #git(clone, ...args) {
    const date = `${(this.#time += 10)} +0000`;
    const run = clone.tryGit(args, { env: { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date } });
    expect({ args, ...run }).toMatchObject({ args, code: 0 });
  }

  /** Runs git's commands, after which the log holds what it did and `gained`, each entry once and whole. */
  #expectGain(clone, gained, ...commands) {
    const expected = sorted([...new Set([...entriesAt(clone, "HEAD"), ...gained])]);
    for (const args of commands) this.#git(clone, ...args);
    const now = entriesAt(clone, "HEAD");
    expect([sorted(now), clone.read(LOG)]).toEqual([expected, log(...now)]);
  }

  /** Any branch of any clone, pushed or not, or a commit before its tip. */
  #someCommit(clone, choice) {
    const other = oneOf(this.clones, choice);
    clone.git("fetch", "-q", other.dir, oneOf(other.branches, choice >> 2));
    return oneOf(lines(clone.git("rev-list", "--first-parent", "-2", "FETCH_HEAD")), choice >> 4);
  }

  append(clone) {
    const number = this.#nextEntry++;
    clone.write({ [LOG]: log(clone.read(LOG), number) });
    this.#expectGain(clone, [number], ["commit", "-am", `Decide ${number}`]);
  }

  merge(clone, _branch, choice) {
    const commit = this.#someCommit(clone, choice);
    this.#expectGain(clone, entriesAt(clone, commit), ["merge", "--no-edit", commit]);
  }

  /** Two clones each append and then merge the other, which leaves them with the same entries in two orders. */
  cross(clone, branch, choice) {
    const other = oneOf(
      this.clones.filter((one) => one !== clone),
      choice,
    );
    other.git("checkout", "-q", choice & 2 && TRUNKS.includes(branch) ? branch : oneOf(other.branches, choice >> 2));
    for (const side of [clone, other]) this.append(side);
    clone.git("fetch", "-q", other.dir, "HEAD");
    other.git("fetch", "-q", clone.dir, "HEAD");
    for (const side of [clone, other])
      this.#expectGain(side, entriesAt(side, "FETCH_HEAD"), ["merge", "--no-edit", "FETCH_HEAD"]);
  }

  /** A trunk is only ever rebased on the remote's. */
  rebase(clone, branch, choice) {
    clone.git("fetch", "-q");
    const onto = TRUNKS.includes(branch) ? `origin/${branch}` : this.#someCommit(clone, choice);
    this.#expectGain(clone, entriesAt(clone, onto), ["rebase", onto]);
  }

  pick(clone, _branch, choice) {
    const tip = this.#someCommit(clone, choice);
    const commit = oneOf(lines(clone.git("rev-list", "--no-merges", tip, "^HEAD")), choice >> 5);
    if (!commit) return;
    const before = entriesAt(clone, `${commit}~`);
    const added = entriesAt(clone, commit).filter((number) => !before.includes(number));
    this.#expectGain(clone, added, ["cherry-pick", "--allow-empty", "--keep-redundant-commits", commit]);
  }

  /** On a trunk it gets a message of its own, as from a forge. */
  squash(clone, branch, choice) {
    const commit = this.#someCommit(clone, choice);
    if (!clone.git("rev-list", commit, "^HEAD")) return;
    const message = TRUNKS.includes(branch) ? ["-m", "Land a branch"] : [];
    const commands = [
      ["merge", "--squash", commit],
      ["commit", "--allow-empty", ...message],
    ];
    this.#expectGain(clone, entriesAt(clone, commit), ...commands);
  }

  /** Makes the push a fast-forward where it has to be one, and returns the tip that it will replace. */
  #catchUp(clone, branch) {
    clone.git("fetch", "-q");
    const tracked = `origin/${branch}`;
    if (TRUNKS.includes(branch)) this.#expectGain(clone, entriesAt(clone, tracked), ["merge", "--no-edit", tracked]);
    return lines(clone.tryGit(["rev-parse", "-q", "--verify", tracked]).stdout)[0];
  }

  async push(clone, branch) {
    const before = this.#catchUp(clone, branch);
    this.#git(clone, "push", "--force", "origin", branch);
    expect(await runOnPush(this.github, branch, before)).toMatchObject({ code: 0 });
  }

  /** Rewrites an entry that a trunk has, in a commit of its own or inside the last one, and buries it under another. */
  async rewrite(clone, branch, choice) {
    const before = this.#catchUp(clone, branch);
    const bases = (TRUNKS.includes(branch) ? [branch] : TRUNKS).map((trunk) =>
      entriesAt(clone, clone.git("merge-base", "HEAD", `origin/${trunk}`).trim()),
    );
    const victim = oneOf(
      bases[0].filter((number) => bases.every((base) => base.includes(number))),
      choice,
    );
    const amends = choice & 64 && clone.git("rev-list", "HEAD", "--not", "--remotes") ? ["--amend"] : [];
    clone.write({ [LOG]: clone.read(LOG).replace(entry(victim), entry(victim, "Rewritten")) });
    this.#git(clone, "commit", "-a", "--no-verify", "-m", "Tidy", ...amends);
    clone.commit({ [LOG]: log(clone.read(LOG), this.#nextEntry++) });

    expectBlocked(clone.tryGit(["push", "--force", "origin", branch]));
    clone.git("push", "-q", "--force", "--no-verify", "origin", branch);
    const { code, findings } = await runOnPush(this.github, branch, before);
    expect([code, findings]).toEqual([
      1,
      expect.arrayContaining([expect.stringMatching(/^error decisions-append-only/)]),
    ]);
  }

  async take([act, place, choice]) {
    const clone = oneOf(this.clones, place);
    const branch = oneOf(clone.branches, place >> 2);
    clone.git("checkout", "-q", branch);
    await this[act](clone, branch, choice);
  }
}

const number = fc.noBias(fc.nat(9999));
const step = (acts) => fc.tuple(fc.noBias(fc.constantFrom(...acts)), number, number);
const stories = fc.sample(
  fc.tuple(fc.array(step(ACTS), { minLength: STEPS, maxLength: STEPS }), step(["rewrite"])),
  runs(2),
);

test.each(stories)(
  "story %#: appends are never blocked, lost or doubled, and a rewrite is caught",
  async (steps, rewrite) => {
    const team = new Team();
    for (const clone of team.clones) {
      for (const branch of clone.branches) {
        clone.git("checkout", "-q", branch);
        team.append(clone);
      }
    }
    for (const step of steps) await team.take(step);

    for (const clone of team.clones) {
      for (const branch of clone.branches.toReversed()) {
        clone.git("checkout", "-q", branch);
        await team.push(clone, branch);
      }
    }
    for (const trunk of TRUNKS) expectPassed(team.clones.at(-1).cli(["audit", trunk]));
    await team.take(rewrite);
  },
);
