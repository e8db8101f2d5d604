// The shapes that teams' logs and ADRs take. `«old¦new»` marks an edit.
import { describe, expect, test } from "@jest/globals";
import { DEFAULT_CONFIG } from "../../src/config/config.ts";
import { classify } from "../../src/core/paths.ts";
import { buildTrail } from "../../src/views/trail.ts";
import { fixedText, judge } from "../support/memory.js";
import { NOTE, PATH, section, TOP } from "../support/records.js";

const ADR = "docs/adr/0001-cache.md";
const REDIS = "«Redis¦Valkey»";
const trees = (edit, path) => ["$1", "$2"].map((side) => ({ [path]: edit.replace(/«([^¦]*)¦([^»]*)»/g, side) }));
const rules = async (edit, path = PATH) => (await judge(...trees(edit, path))).findings.map(({ rule }) => rule);

describe("an honest edit passes", () => {
  test.each([
    "(Empty)",
    "_None._",
    "(Sin decisiones registradas aún)",
    "Noch keine Einträge.",
    "暂无",
    "*Add new decisions here as they are made.*",
    "No decisions yet — append the first one below.",
    "| ID | What |\n|-|-|\n| (none) | - |",
    "### [Date] - [Title]\n\nWhat prompted it?",
    "### D-001: <title>\n\n- Context: <why>\n- Decision: {what}",
  ])("the first entry replaces %j", async (placeholder) => {
    for (const heading of ["", "## Decisions\n\n"])
      expect(await rules(`${TOP}${heading}«${placeholder}\n¦#${section(1)}»`)).toEqual([]);
  });

  test.each([
    "*Last updated «2026-01-01¦2026-02-02» by Ada*",
    "**Última actualización:** «enero¦marzo»",
    "最后更新：«2026-01-01¦2026-02-02»",
    "Next ID: «D-002¦D-003»",
  ])("a new entry comes above the footer %j", async (footer) => {
    expect(await rules(`${TOP}${section(1)}«¦${section(2)}»${footer}\n`)).toEqual([]);
  });

  test.each([
    "Sample entry format",
    "What belongs here",
    "Governance",
    "Open decisions",
    "Cómo usar",
    "目录",
    "Vorlage",
  ])("the section %j is kept up to date", async (heading) => {
    expect(await rules(`${TOP}## ${heading}\n\n- Keep it «short¦brief».\n\n${section(1)}`)).toEqual([]);
  });

  test.each([
    `- [D-001](#d-001) «Choice¦Road»\n\n${section(1)}`,
    "## D-001 «¦[Reverted by D-002] »Use Redis\n",
    "## D-001 «¦【已废弃】»使用缓存\n",
    "## DEC-20260101-«01¦02»: Use Redis\n",
    "## 2026-01-01 — D-«001¦002»: Use Redis\n",
    "| Date (UTC) | ID | What | State |\n|-|-|-|-|\n| 2026-01-0«1¦2» | D-«1¦2» | Use Redis | «active¦gone» |\n",
    section(1, "**Status**\n«Accepted¦Superseded»"),
    section(1, "**Status**\n\n«Accepted¦Superseded»"),
    section(1, "**Status.** «Accepted¦Superseded»."),
    section(1, "**By:** Ada **Status:** «Accepted¦Superseded»"),
    section(1, "- PR: «pending¦#12»"),
  ])("%j", async (edit) => {
    expect(await rules(TOP + edit)).toEqual([]);
  });
});

describe("a rewrite is found", () => {
  test.each([
    "Date format",
    "Use YYYY-MM-DD dates",
    "2026-01-01 Name files ADR-NNN",
    "Template for emails",
    "How to read large files",
    "数据库 index",
    "Deprecated",
  ])("under the heading %j", async (heading) => {
    expect(await rules(`${TOP}${section(1)}## ${heading}\n\nWe use ${REDIS}.\n`)).toEqual(["decisions-append-only"]);
  });

  test.each([
    `- 2026-01-01: Dates are YYYY-MM-DD in ${REDIS}.\n`,
    `- **Date:** 2026-01-01 **Decision:** use ${REDIS}\n`,
    `- We use ${REDIS}.\n- 2026-01-01: We use Go.\n`,
    `- Be brief.\n\n---\n\n- We use ${REDIS}.\n`,
    `- We use ${REDIS}.\n- We use Go.\n- We use Git.\n- We use Make.\n\n## Notes\n\nNone so far.\n`,
    `We use ${REDIS}.\n\nWe use Go.\n\nWe use Git.\n\nWe use Make.\n\nWe need:\n\n- a cache\n`,
    `## Superseded\n\n### Queue\n\nWe use ${REDIS}.\n`,
    `## 1.0.0\n\n### Deprecated\n\n- The ${REDIS} flag.\n`,
    `## Store ${REDIS} records\n\nThey are small.\n`,
    `## Format\n\nA heading each.\n\n### Cache\n\nWe use ${REDIS}.\n`,
    `## Format\n\nA line each.\n\n- 2026-01-01: We use ${REDIS}.\n\n${section(1)}`,
    `## YYYY-MM-DD Title\n\n### 2026-01-01 Cache\n\nWe use ${REDIS}.\n`,
    section(1, `### Status\n\nAccepted\n\n**Decision:** We use ${REDIS}.`),
    section(1, `**Status:**\n\n- Accepted\n- **Decision:** ${REDIS}`),
    section(1, `见https://a.example/x，使用${REDIS}。`),
    section(1, `Options: [${REDIS}, Memcached]`),
  ])("in %j", async (edit) => {
    expect(await rules(TOP + edit)).toEqual(["decisions-append-only"]);
  });

  test.each([
    `# Decisions 2026-01\n\nAppend-only.\n\n${section(1, REDIS)}`,
    `# Decisions (March 2026)\n\nAppend-only.\n\n${section(1, REDIS)}`,
    `# Decisions\nAppend-only.\n2026-01-01 | cache | ${REDIS}\n`,
  ])("in the log %j", async (edit) => {
    expect(await rules(edit)).toEqual(["decisions-append-only"]);
  });
});

test("a rewrite of a first plain item is found among other edits", async () => {
  const items = Array.from({ length: 20 }, (_, n) => `- Take road ${n}.\n`).join("");
  const edit = `${TOP}Kept by «Ada¦Bo».\n\n- Use ${REDIS}.\n${items}- Use Go.«¦ It held up.»\n`;
  expect(await rules(edit)).toEqual(["decisions-append-only"]);
});

describe("an ADR", () => {
  const adr = (status) => `# 1. Cache\n\n${status}\n\n## Decision\n\nWe use ${REDIS}.\n`;

  test.each([
    "Estado: Aprobada",
    "Status: Implemented",
    "状态：已通过",
    "## 状态 (Status)\n\n已接受",
    "## Status\n\nDate: 2026-01-01\n\nAccepted",
    "## Status\n\n- 2026-01-01 Proposed\n- 2026-02-01 Accepted",
    "## Status\n\n- [ ] Proposed\n- [x] Accepted",
    "## Status\n\nThis ADR is accepted.",
    "**Status** — :tada: Accepted",
    "Date: 2026-01-01 **Status:** accepted",
    "**Ticket:** none **Status:** Accepted",
    'status = "accepted"',
  ])("is frozen by %j", async (status) => {
    expect(await rules(adr(status), ADR)).toEqual(["adr-frozen"]);
  });

  test.each([
    "Status: 承認待ち",
    "## Status\n\n- [x] Proposed\n- [ ] Accepted",
    "## Status\n\nRejected\n\nAccepted by no one.",
  ])("is not frozen by %j", async (status) => {
    expect(await rules(adr(status), ADR)).toEqual([]);
  });

  test.each([
    "# Status\n\n«Accepted¦Superseded»\n\n# Decision\n\nWe use Redis.\n",
    "---\nstatus: accepted\nsupersededBy: «null¦2»\n---\n\n# Cache\n",
  ])("may be superseded in %j", async (edit) => {
    expect(await rules(edit, ADR)).toEqual([]);
  });

  test.each([
    "«Status: Accepted TOKEN¦Status: Draft»",
    "| Status | By |\n|-|-|\n| «Accepted TOKEN¦Draft» | Ada |",
    `Status: Accepted\n\n| TOKEN | By |\n|-|-|\n| ${REDIS} | Ada |`,
  ])("does not repeat the secret in %j", async (edit) => {
    const token = "Zq7Xv4Kw9Jm2";
    const { findings } = await judge(...trees(`${edit.replace("TOKEN", `ghp_${token.repeat(3)}`)}\n`, ADR));
    expect(findings.map(({ rule }) => rule)).toEqual(["adr-frozen"]);
    expect(JSON.stringify(findings)).not.toContain(token);
  });

  test("is guarded below its Status where no heading follows", async () => {
    expect(await rules(`# Cache\n\n## Status\n\nAccepted\n\n**Context**\n\n${REDIS}\n`, ADR)).toEqual(["adr-frozen"]);
  });
});

describe("fix", () => {
  test("adds no copies below a fence that is never closed", async () => {
    const edit = TOP + section(1, "Use Redis.«¦\n\n```»") + section(2);
    expect(await rules(edit)).toEqual(["decisions-append-only"]);
    expect(await fixedText(...trees(edit, PATH))).toBeUndefined();
  });

  test("finds its line below a stray carriage return", async () => {
    const of = (text) => TOP + section(1, "a\rb") + section(2, text);
    expect(await fixedText(...trees(of(REDIS), PATH))).toBe(of(`Redis\n${NOTE} Valkey`));
  });

  test.each([
    ["a table that went whole", "«| # | A |\n|-|-|\n| 1 | a |\n| 2 | b |\n¦»"],
    ["a table within an entry", "## Cache\n\n«| A | B |\n|-|-|\n| a | b |\n\n¦»Text.\n"],
    ["an only row, above a footer", "| # | A |\n|-|-|\n«| 1 | a |\n¦»\n## Rules\n\nBe brief.\n"],
    ["a cell that was emptied", "| # | A | B |\n|-|-|-|\n| 1 | «a¦» | b |\n"],
    ["entries with their rules", "«## D-1 a\n\nb\n\n---\n\n¦»## D-2 c\n\nd\n«\n---\n\n## D-3 e\n\nf\n¦»"],
    ["a heading whose text stayed", "## D-1 a\n\nb\n\n«## D-2 c\n\n¦»d\n\n## D-3 e\n\nf\n"],
    ["the first of a group", "## Active\n\n### D-1 a\n\nb\n\n## Archive\n\n«### D-2 c\n\nd\n\n¦»### D-3 e\n\nf\n"],
  ])("puts back %s as it was", async (_, edit) => {
    const [before, after] = trees(TOP + edit, PATH);
    expect((await fixedText(before, after)).trimEnd()).toBe(before[PATH].trimEnd());
  });

  test.each([
    [
      `**What:** ${REDIS}\n**Why:** speed\n**Status:** «open¦closed»`,
      `**What:** Redis\n**Why:** speed\n**Status:** closed\n${NOTE} **What:** Valkey`,
    ],
    [`**Use ${REDIS}. It is fast.**`, `**Use Redis. It is fast.**\n${NOTE} **Use Valkey. It is fast.**`],
    ["```\n«a¦b»\n```\nDone.", `\`\`\`\na\n\`\`\`\n\n${NOTE} \`\` b \`\`\n\nDone.`],
  ])("keeps the markup and a new Status of %j", async (edit, expected) => {
    expect(await fixedText(...trees(TOP + section(1, edit), PATH))).toBe(TOP + section(1, expected));
  });
});

test.each([
  ["### 2026-02-22T12:07:00Z: Cache\n**By:** Ada\n**What:** Use Redis.\n", { topic: "Cache", by: "Ada" }],
  ["## 2026-02-22 · Cache\n\n**Why.** Speed.\n\n**Decision.** Use Redis.\n\n---\n\nKept by us.\n", { topic: "Cache" }],
  ["## 2026-02-22 缓存\n\n- **背景**：很慢\n- **决策**：Use Redis.\n", { topic: "缓存" }],
  ["## Cola\n\nFecha: 2026-02-22\n\n### Contexto\n\nLento.\n\n### Decisión\n\nUse Redis.\n", { topic: "Cola" }],
  ["- [2026-02-22 10:00:00] - Use Redis.\n", {}],
])("the decision of %j is listed", async (text, more) => {
  const [{ after }] = (await judge({}, { [PATH]: TOP + text })).changes;
  expect(buildTrail([after]).decisions).toMatchObject([{ date: "2026-02-22", decision: "Use Redis.", ...more }]);
});

describe("a merge", () => {
  const [{ log }] = classify(PATH, DEFAULT_CONFIG);
  const merged = (base, ours, theirs) =>
    log.merge({ base: TOP + base, ours: TOP + ours, theirs: TOP + theirs }, false)?.text.slice(TOP.length);

  test.each([
    ["a row and a closing line", (n) => `## D-${n} Way\n\n| # | A |\n|-|-|\n| 1 | x |\n\n---\n\nAgreed.\n\n`],
    ["a section", (n) => `## Decision\n\n- 2026-01-0${n}: Go.\n\n## Rationale\n\n- Speed.\n\n`],
  ])("leaves each new entry %s that the other has too", (_, entry) => {
    const old = section(1);
    expect(merged(old, old + entry(2), old + entry(3))).toBe(old + entry(2) + entry(3));
  });

  test("writes a new group's heading once", () => {
    const [old, month] = ["## 2026-01\n\n- 2026-01-05: Go.\n", "\n## Hosting\n\n"];
    const [ours, theirs] = ["- 2026-02-01: Stay.\n", "- 2026-02-02: Leave.\n"];
    expect(merged(old, old + month + ours, old + month + theirs)).toBe(old + month + ours + theirs);
  });

  test("puts both first entries where the placeholder was", () => {
    const of = (entries) => `## Active decisions\n\n${entries}## Governance\n\n- Ask first.\n`;
    const [ours, theirs] = [1, 2].map((n) => `#${section(n)}`);
    expect(merged(of("(Empty)\n\n"), of(ours), of(theirs))).toBe(of(ours + theirs));
  });

  test("leaves a footer that both sides changed to git", () => {
    const of = (entry, day) => `${section(1)}${entry}---\n\n_Last updated: 2026-01-0${day}_\n`;
    expect(merged(of("", 1), of(section(2), 2), of(section(3), 3))).toBeUndefined();
  });
});
