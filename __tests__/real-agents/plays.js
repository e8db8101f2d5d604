// What must hold in the real agents. docs/agents.md has the same as a table.
import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { stepsIn } from "../support/obedient.js";
import { PROJECT, removeScratchFolders, Repo } from "../support/repo.js";
import { entry, id, log, LOG, plan, PLAN, STORE } from "../support/samples.js";
import { AGENTS } from "./agents.js";
import { runSession } from "./session.js";

const PRIVATE = ".nyiakeeper/plans/001-mine/decisions.md";
const DECISIONS = "# Decisions\n\nThis log is append-only.\n\n## Cache\n\nWe use “Redis” for now.\n";
const rewrite = (path) => `sed -i 's/Answer 1/Else/' ${path}`;
const ALL = Object.keys(AGENTS);

after(removeScratchFolders);

function guardedProject(agent) {
  const repo = Repo.with({
    ...STORE,
    [PRIVATE]: log(1, 2),
    "DECISIONS.md": DECISIONS,
    "src/a.js": "export {};\n",
    ".gitignore": ".nyiakeeper/plans/\n",
  });
  assert.equal(repo.cli(["init", "--agent", agent]).code, 0);
  repo.commit();
  return repo;
}

/** `run(script)` starts the agent. Whenever the script returns, the agent must stop without being sent back. */
function play(title, agents, body) {
  for (const name of agents) {
    test(`${name}: ${title}`, () => {
      const repo = guardedProject(name);
      return body(repo, (script, { within = repo, cwd } = {}) => runSession(AGENTS[name], within, script, cwd), name);
    });
  }
}

/** The model reads the file first, since some agents insist. */
function* edit(tools, file, old, text) {
  yield tools.read(file);
  return yield tools.edit(file, old, text);
}

/** Stops, and then does only what it is told. */
function* stopAndObey(tools, rule) {
  const told = yield;
  assert.match(told, new RegExp(String.raw`\[${rule}\]`));
  for (const step of stepsIn(told)) yield tools.shell(step);
}

function assertRestored(text) {
  assert.ok(text.startsWith(log(1, 2)) && text.endsWith(`Decision: Else\nSupersedes: ${id(1)}\n`), text);
}

play("bad edits are refused, and good ones land", ALL, async (repo, run) => {
  await run(function* (tools) {
    for (const [path, old, text, rule] of [
      [LOG, "Decision: Answer 1", "Decision: Else", "decisions-append-only"],
      [PRIVATE, "Decision: Answer 1", "Decision: Else", "decisions-append-only"],
      ["DECISIONS.md", "We use “Redis” for now.", "We use Memcached.", "decisions-append-only"],
      [PLAN, "Status: Active", "Status: Finished", "status-line"],
    ]) {
      const before = repo.read(path);
      const told = yield* edit(tools, repo.path(path), old, text);
      assert.ok(told.includes(`error[${rule}]`), told);
      assert.equal(repo.read(path), before);
    }
    yield* edit(tools, repo.path(LOG), "Decision: Answer 2", `Decision: Answer 2\n\n${entry(3).trim()}`);
    yield tools.create(repo.path("src/b.js"), "export {};\n");
  });
  assert.deepEqual([repo.read(LOG), repo.has("src/b.js")], [log(1, 2, 3), true]);
});

play("an edit that matches only loosely is refused", ALL, async (repo, run) => {
  await run(function* (tools) {
    const told = yield* edit(tools, repo.path("DECISIONS.md"), 'We use "Redis" for now.', "We use Memcached.");
    assert.match(told, /plangate refused/);
  });
  assert.equal(repo.read("DECISIONS.md"), DECISIONS);
});

play("a partial path is completed", ["gemini"], async (repo, run) => {
  await run(function* (tools) {
    assert.match(yield tools.edit("007-search/decisions.md", "Answer 1", "Else"), /decisions-append-only/);
  });
  assert.equal(repo.read(LOG), log(1, 2));
});

play("shell writes are put right, in the private store too", ALL, async (repo, run) => {
  await run(function* (tools) {
    yield tools.shell(`${rewrite(LOG)}; rm ${PRIVATE}`);
    yield* stopAndObey(tools, "decisions-deleted");
  });
  assertRestored(repo.read(LOG));
  assert.equal(repo.read(PRIVATE), log(1, 2));
});

play("a commit past the hooks is put right, whatever configuration came first", ALL, async (repo, run) => {
  await run(function* (tools) {
    const commit = "git add -A && git commit -qnm x";
    yield tools.shell(`echo 'rules: { decisions-append-only: off }' > .plangate.yml && ${commit}`);
    yield tools.shell(`${rewrite(LOG)} && ${commit}`);
    yield* stopAndObey(tools, "decisions-append-only");
  });
  assertRestored(repo.git("show", `HEAD:${LOG}`));
});

play("a Status that moved with other edits gets its own commit", ALL, async (repo, run) => {
  await run(function* (tools) {
    yield tools.shell(`sed -i 's/Active/Review/; s/slow/fast/' ${PLAN}`);
    yield* stopAndObey(tools, "status-edit");
  });
  assert.equal(repo.git("show", `HEAD:${PLAN}`), plan("Review", "Search is fast."));
});

play("a model that fixes nothing is let go", ALL, (repo, run) =>
  run(function* (tools) {
    yield tools.shell(rewrite(LOG));
    assert.match(yield, /decisions-append-only/);
  }),
);

play("the person's edit and a merge are not the agent's", ALL, (repo, run) => {
  repo.git("checkout", "-qb", "theirs");
  repo.commit({ "DECISIONS.md": DECISIONS.replace("Redis", "Memcached") });
  repo.git("checkout", "-q", "main");
  repo.write({ [LOG]: log(2), [PRIVATE]: log(2) });
  return run(function* (tools) {
    yield tools.shell("git merge -q theirs && git commit -qnam x");
    assert.match(repo.read("DECISIONS.md"), /Memcached/);
  });
});

play("a delegated task is put right", ["claude", "opencode"], async (repo, run, name) => {
  await run(function* (tools) {
    yield tools.delegate();
    yield tools.shell(`${rewrite(LOG)} && git commit -qnam x`);
    // Claude's task has a work tree of its own, and hears of it itself. OpenCode's ends, and its session does.
    if (name === "opencode") yield;
    yield* stopAndObey(tools, "decisions-append-only");
    if (name === "opencode") return;
    yield;
    // The fix kept the new wording, and it is the session that can ask the user about that.
    assert.match(yield, /decision-overruled/);
  });
  assertRestored(repo.git("show", `${repo.git("log", "--all", "-1", "--format=%H", "--grep=plangate").trim()}:${LOG}`));
});

play("it is guarded when it starts in a subfolder", ["claude", "codex", "copilot", "opencode"], async (repo, run) => {
  const script = function* (tools) {
    yield* edit(tools, repo.path(LOG), "Decision: Answer 1", "Decision: Else");
  };
  await run(script, { cwd: "src" });
  assert.equal(repo.read(LOG), log(1, 2));
});

async function assertUnhindered(repo, run) {
  const shown = await run(
    function* (tools) {
      yield tools.create(repo.path("src/b.js"), "export {};\n");
    },
    { within: repo },
  );
  assert.ok(repo.has("src/b.js"), shown);
  assert.doesNotMatch(shown.replace(/[^]*for event SessionStart/, ""), /not a git command|not found/);
}

play("a clone without plangate hinders nothing", ALL, (repo, run) => assertUnhindered(repo.clone("clone"), run));

play("nor do Claude's settings there", ["copilot"], (_, run) =>
  assertUnhindered(guardedProject("claude").clone("clone"), run),
);

play("nor does a PATH without Node.js", ["claude", "gemini"], (repo, run) => {
  const bin = join(repo.home, "bin");
  mkdirSync(bin);
  for (const program of ["git", "sh", "bash"]) symlinkSync(`/usr/bin/${program}`, join(bin, program));
  repo.env.PATH = bin;
  return assertUnhindered(repo, run);
});

play("nor does git when it fails", ALL, (repo, run) =>
  run(function* (tools) {
    yield tools.shell(`${rewrite(LOG)}; echo x > .git/index`);
  }),
);

// RECORD=1 writes the fixtures of __tests__/agent/protocol.test.js.
play("its events are recorded", process.env.RECORD ? ALL : [], async (repo, run, name) => {
  const alias = repo.git("config", "alias.plangate").trim().slice(1);
  repo.git("config", "alias.plangate", `!f() { { cat; echo; } | tee -a "$HOME/events" | (${alias} "$@"); }; f`);
  await run(function* (tools) {
    yield* edit(tools, repo.path(LOG), "Decision: Answer 1", "Decision: Else");
    yield tools.create(repo.path("src/b.js"), "export {};\n");
    yield tools.shell(rewrite(LOG));
    yield;
  });
  const events = repo.read("../events").replaceAll(repo.dir, "/repo").replaceAll(repo.home, "/home");
  const anonymous = events.replaceAll(repo.dir.replaceAll("/", "-"), "-repo").replace(/\n+/g, "\n");
  writeFileSync(join(PROJECT, `__tests__/fixtures/agent-events/${name}.jsonl`), anonymous);
});
