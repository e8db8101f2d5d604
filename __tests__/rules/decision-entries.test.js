import { describe, expect, test } from "@jest/globals";
import { isRedactionOf, redact } from "../../src/text/secrets.ts";
import { brief, judge, words } from "../support/memory.js";
import { badDot, entry, id, log, LOG } from "../support/samples.js";
import { table } from "../support/table.js";

const format = (...lines) => lines.map((line) => `decision-format:${line}`);
const edit = (from, to) => entry(1).replace(from, to);

describe("decision-format", () => {
  table({}, LOG, [
    { name: "a title and a blank line on top", text: `\n# Decisions\n${entry(1)}` },
    {
      name: "fields in another order, one empty, one absent",
      text: edit(/(Topic.*\n)(Question.*\n)Options.*/, "$2$1Supersedes:"),
    },
    {
      name: "a long id, a named decider, other scripts",
      text: edit(id(1), `${id(1)}-2-3`)
        .replace("user", "Claude Code")
        .replace("Subject", "Кэш 缓存"),
    },
    {
      name: "a hyphen for the dot",
      text: edit("·", "-"),
      findings: format(1),
      says: '"-" where the middle dot',
      fixed: entry(1),
    },
    { name: "a bullet for the dot", text: edit("·", "•"), findings: format(1), says: '"•" where', fixed: entry(1) },
    { name: "no dot", text: edit(" ·", ""), findings: format(1), says: "nothing where", fixed: entry(1) },
    {
      name: "three hashes",
      text: edit("##", "###"),
      findings: format(1),
      says: "spacing, punctuation",
      fixed: entry(1),
    },
    { name: "no hashes", text: edit("## ", ""), findings: format(1), says: "spacing, punctuation", fixed: entry(1) },
    {
      name: "a bold header",
      text: edit(/^## (.*)/, "**$1**"),
      findings: format(1),
      says: "spacing, punctuation",
      fixed: entry(1),
    },
    {
      name: "Decided by",
      text: edit("decided-by", "Decided by"),
      findings: format(1),
      says: "letter case",
      fixed: entry(1),
    },
    { name: "a short id", text: edit(id(1), "D-001"), findings: format(1), says: '"D-001" is not a decision id' },
    { name: "no such day in the id", text: edit("20260504", "20260231"), findings: format(1), says: "a real date" },
    { name: "no such time in the id", text: edit("090000", "250000"), findings: format(1), says: "a real time" },
    {
      name: "no such day",
      text: edit("(2026-05-04)", "(2026-04-31)"),
      findings: format(1),
      says: "the date is 2026-05-04",
    },
    { name: "a day-first date", text: edit("(2026-05-04)", "(04/05/2026)"), findings: format(1), says: "YYYY-MM-DD" },
    { name: "a placeholder decides", text: edit("user", "<user|llm>"), findings: format(1), says: "placeholder" },
    { name: "nobody decides", text: edit(" user", ""), findings: format(1), says: "does not say who" },
    { name: "no decider at all", text: edit(/ ·.*/, ""), findings: format(1), says: "not a decision header" },
    {
      name: "some other heading, with prose",
      text: "## Notes\nOne.\n\nTwo.\n",
      findings: format(1),
      says: "not a decision header",
    },
    {
      name: "prose on top",
      text: `# Log\nOne.\n\nTwo.\n\n${entry(1)}`,
      findings: format(2),
      says: "above the first decision header",
    },
    { name: "a repeated id", text: log(1, 1), findings: format(7), says: "already used on line 1" },
    { name: "no blank line", text: entry(1) + entry(2), findings: format(6), says: "no blank line", fixed: log(1, 2) },
    {
      name: "every label bold",
      text: edit(/^(\w+:)/gm, "**$1**"),
      findings: format(2),
      says: /"\*\*Topic:\*\*" as "Topic:".* and "\*\*Decision/,
      fixed: entry(1),
    },
    {
      name: "a whole field in bold",
      text: edit("Decision: Answer 1", "**Decision: Answer 1**"),
      findings: format(5),
      says: "does not read",
      fixed: entry(1),
    },
    {
      name: "a label in lower case, in a list",
      text: edit("Topic:", "- topic:"),
      findings: format(2),
      says: '"- topic:"',
      fixed: entry(1),
    },
    {
      name: "two required fields missing",
      text: edit(/Topic.*\nQuestion.*\n/, ""),
      findings: format(1),
      says: "no Topic or Question",
    },
    { name: "an empty Decision", text: edit("Answer 1", ""), findings: format(1), says: "no Decision" },
    {
      name: "a misspelt field",
      text: edit("Decision:", "Desicion:"),
      findings: format(5),
      says: 'Did you mean "Decision:"',
    },
    {
      name: "another name for a required field",
      text: edit("Decision:", "Outcome:"),
      findings: format(5),
      says: 'Did you mean "Decision:"',
    },
    {
      name: "an extra field",
      text: `${entry(1)}Why not: cost\n`,
      findings: format(6),
      says: '"Why not:" is not a field',
    },
    { name: "a repeated field", text: `${entry(1)}Topic: More\n`, findings: format(6), says: "second Topic" },
    {
      name: "a field on three lines",
      text: edit("Which way for", "Which\n  way\nfor"),
      findings: format(4),
      says: "Question runs over",
      fixed: entry(1),
    },
    {
      name: "a value below its label",
      text: edit("Decision: ", "Decision:\n"),
      findings: format(6),
      says: "Decision runs over",
      fixed: entry(1),
    },
    {
      name: "options as a list",
      text: edit("left | right", "\n- left\n- right"),
      findings: format(5),
      says: 'separated by "|"',
    },
    {
      name: "a paragraph after the fields",
      text: `${entry(1)}\nSo there.\n\nAnd again.\n`,
      findings: format(7),
      says: "belongs to no field",
    },
    {
      name: "prose on top, with no title",
      text: `One.\n\n${entry(1)}`,
      findings: format(1),
      says: "above the first decision header",
    },
    {
      name: "a header alone",
      text: entry(1).replace(/\n[^]*/, "\n"),
      findings: format(1),
      says: "no Topic, Question or Decision",
    },
    {
      name: "a bad header alone",
      text: entry(1)
        .replace("·", "-")
        .replace(/\n[^]*/, "\n"),
      findings: format(1, 1),
      fixed: edit(/\n[^]*/, "\n"),
    },
    { name: "no id, but fields", text: `${edit(/^.*/, "## Search")}Why: cost\n`, findings: format(1, 6) },
    { name: "two headings", text: "## One\n\n## Two\n", findings: format(1, 3) },
    {
      name: "a misspelt optional field",
      text: edit("Options:", "Optons:"),
      findings: format(4),
      says: 'Did you mean "Options:"',
    },
    {
      name: "a near name of a field that is there",
      text: `${entry(1)}Topics: More\n`,
      findings: format(6),
      says: "Fold it into",
    },
    {
      name: "an odd name for one of two missing fields",
      text: edit(/Topic.*\nQuestion/, "Puzzle"),
      findings: format(1, 2),
      says: "no Topic or Question",
    },
    {
      name: "two odd names for one missing field",
      text: edit("Decision", "Why: cost\nOutcome"),
      findings: format(1, 5, 6),
      says: "no Decision",
    },
    { name: "a field and its empty repeat", text: `${entry(1)}Topic:\n`, findings: format(6), says: "second Topic" },
    {
      name: "an empty field with a bold label",
      text: edit("Options: left | right", "**Options:**"),
      findings: format(4),
      fixed: edit(" left | right", ""),
    },
    {
      name: "a wrap that holds a colon",
      text: edit("Answer 1", "So\nwe keep it: yes"),
      findings: format(6),
      says: /line: join/,
      fixed: edit("Answer 1", "So we keep it: yes"),
    },
    {
      name: "a wrap that holds a dash",
      text: edit("Answer 1", "So\nwe - yes"),
      findings: format(6),
      fixed: edit("Answer 1", "So we - yes"),
    },
    {
      name: "a wrap into a numbered list",
      text: edit("Answer 1", "So\nthis:\n  10. one"),
      findings: format(6),
      says: "Decision runs over",
    },
    {
      name: "two paragraphs around a field",
      text: edit("Question", "\nOne.\nQuestion").concat("\nTwo.\n"),
      findings: format(4, 9),
    },
    {
      name: "bold labels in two entries",
      text: log(1, 2).replaceAll("Topic:", "**Topic:**"),
      findings: format(2, 8),
      fixed: log(1, 2),
    },
    { name: "a field missing in two entries", text: log(1, 2).replace(/Topic.*\n/g, ""), findings: format(1, 6) },
    { name: "a wrap and then a paragraph", text: `${entry(1)}- more\n\nSo there.\n`, findings: format(6, 8) },
  ]);

  test.each([
    ["one bad date for another", edit("(2026-05-04)", "(May)"), edit("(2026-05-04)", "(June)")],
    ["one missing field for another", edit(/Topic.*\n/, ""), edit(/Question.*\n/, "")],
    [
      "a violation that moved to another entry",
      log(edit(/Topic.*\n/, ""), 2),
      log(1, entry(2).replace(/Topic.*\n/, "")),
    ],
    ["one bad Supersedes for another", `${entry(1)}Supersedes: this\n`, `${entry(1)}Supersedes: that\n`],
  ])("%s is new", async (_, from, to) => {
    const before = { [LOG]: from, ".plangate.yml": "rules: { decisions-append-only: off }" };
    expect(await judge(before, { [LOG]: to })).toMatchObject({ findings: [{ severity: "error" }], preexisting: 0 });
  });

  test("a committed entry is not offered a fix that would rewrite it", async () => {
    const committedLogs = async () => new Map([[LOG, Buffer.from(badDot(1))]]);
    const { findings } = await judge({}, { [LOG]: log(badDot(1), badDot(2)) }, { committedLogs });
    expect(findings.map(({ fixDoes }) => Boolean(fixDoes))).toEqual([false, true]);
    expect(findings[0].help).toMatch("is committed");
  });
});

describe("decision-supersedes", () => {
  const superseding = (value) => log(1, 2, `${entry(3)}Supersedes: ${value}\n`, 4);
  const error = ["decision-supersedes:18"];
  table({ "plans/001-old/decisions.md": log(40) }, LOG, [
    { name: "an earlier one", text: superseding(id(2)) },
    { name: "two", text: superseding(`${id(1)},${id(2)}`) },
    { name: "one in another log", text: superseding(id(40)) },
    { name: "one in no log", text: superseding(id(41)), findings: ["decision-supersedes:18?"], says: "private plan" },
    { name: "itself", text: superseding(id(3)), findings: error, says: "supersedes itself" },
    { name: "a later one", text: superseding(id(4)), findings: error, says: "later, on line 20" },
    { name: "no id", text: superseding("none"), findings: error, says: '"none" is not a decision id' },
    { name: "an id with prose", text: superseding(`${id(1)}, partly`), findings: error, says: "ids alone" },
  ]);
});

describe("decision-secret", () => {
  const S = "tr0ub4dor99";
  test.each([
    `API_KEY=${S}`,
    `KEY=${S}`,
    `apiKey="${S} two words"`,
    `client_secret='${S}'`,
    `\`PGPASSWORD=${S}\``,
    `--token=${S}.`,
    `password = "${S}"`,
    `TOKEN = ${S}`,
    `stripe_key=${S}`,
    `SECRET_KEY_BASE=${S}`,
    `DB_PASS=${S}`,
    `**AUTH_TOKEN**=${S}`,
    `PASSWORD=$${S}!`,
    `https://example.com/?a=1&access_token=${S}&b=2`,
    `redis://:${S}@cache`,
    `postgres://app:x@${S}@db/shop`,
    `ghp_${S.repeat(4).slice(0, 36)}`,
    `github_pat_${S.repeat(3)}`,
    `sk-ant-api03-${S.repeat(2)}`,
    `xoxb-1234567890-${S}`,
    `GH_TOKEN=ghp_${S.repeat(4)}`,
    `TOKEN=${S.repeat(100)}`,
    `API_KEYS=${S}`,
    `postgres://app:2024#${S}@db`,
    `redis://:8;${S}@cache`,
    `mysql://root:?${S}@db`,
    `postgres://app:a/${S}@db/x`,
    `PASSWORD="${S}`,
  ])("%s is blocked and never repeated", async (text) => {
    const report = await judge({}, { [LOG]: entry(1, `Use ${text} here`) });
    expect(brief(report)).toEqual(["decision-secret:5"]);
    expect(words(report)).toMatch("Rotate");
    expect(JSON.stringify(report.findings.map(({ message, help, excerpt }) => [message, help, excerpt]))).not.toContain(
      S,
    );
  });

  test.each([
    "max_tokens=4096",
    "max_token=4096",
    "sort_key=name",
    "CACHE_KEY=v2a9f81bc",
    "key=value",
    "monkey=patch",
    "token_ttl=3600abcde",
    "PASSWORD_FILE=/run/s3cret99",
    "TOKEN=$CI_TOKEN",
    "TOKEN=${CI_TOKEN}",
    "TOKEN=${{ secrets.X }}",
    "TOKEN=%TOKEN%",
    "KEY=[REDACTED]",
    "KEY=<in the vault>",
    "KEY=***",
    "KEY=...",
    "API_KEY=your-key",
    "token=process.env.TOKEN",
    "token=getToken()",
    "use_token=true",
    "KEY=, TOKEN= and PASSWORD= patterns",
    "one token = one word",
    "token==other1234",
    "token=>other1234",
    "postgres://app:$DB_PASSWORD@db",
    "postgres://app:***@db",
    "https://example.com:8080/a@b",
    "ghp_short",
    "the sk-ant- prefix",
    "AKIA keys",
    "chars_per_token=4",
    "cost_per_token=0.002",
    "two_pass=1",
    "require_password=1",
    "input_tokens=1200/request",
    "KEY=value",
    "render_pass_2=blur",
    "token_old=expired",
    "https://localhost:{port}/users/me@example.com",
    "git+https://example.com:org/repo@main",
    "`KEY=`-style and `TOKEN=` lines",
    'token=os.getenv("A.B")',
    'token=config["token"]',
    "token=token_hex(32)",
    "https://example.com:8443?user=a@example.com",
    "http://localhost:PORT/v1/a@b",
    "http://[::1]:8080/a@b",
    "docker://node:20-alpine@sha256:ab12",
    "sqlserver://db:1433;user=a@b",
    "file://C:/Users/a@b",
  ])("%s is no secret", async (text) => {
    expect(brief(await judge({}, { [LOG]: entry(1, `Use ${text} here`) }))).toEqual([]);
  });

  test.each([
    ["Use PASSWORD=abc, then stop.", "Use PASSWORD=[REDACTED], then stop."],
    ["?token=abc&page=2", "?token=[REDACTED]&page=2"],
    ["PASSWORD=a&b", "PASSWORD=[REDACTED]"],
    [`(${"AKIA"}${"A1".repeat(8)})`, "([REDACTED])"],
    ['sh -c "TOKEN=\\"abc def\\" go"', 'sh -c "TOKEN=\\"[REDACTED]\\" go"'],
    ['TOKEN="ab\\"cd" go', 'TOKEN="[REDACTED]" go'],
    ["PASSWORD=ab'cd go", "PASSWORD=[REDACTED] go"],
    ['["TOKEN=abc","b"]', '["TOKEN=[REDACTED]","b"]'],
    ["PASSWORD=Summer(2026).", "PASSWORD=[REDACTED]."],
    ["(PASSWORD=summer)", "(PASSWORD=[REDACTED])"],
    ["DB_PASSWORD_PROD=horse", "DB_PASSWORD_PROD=[REDACTED]"],
    ["Password=`a b c`", "Password=`[REDACTED]`"],
    [`_ghp_${"a1".repeat(18)}_`, "_[REDACTED]_"],
    ["amqp://u:p@h and TOKEN=t", "amqp://u:[REDACTED]@h and TOKEN=[REDACTED]"],
  ])("redacting %s takes the value and no more", (text, safe) => {
    expect(redact(text)).toBe(safe);
    expect(redact(safe)).toBe(safe);
    expect(isRedactionOf(text, safe)).toBe(true);
  });

  test("each line is one finding, which names its secrets", async () => {
    const report = await judge({}, { [LOG]: log(entry(1, `TOKEN=${S} KEY=${S}`), entry(2, `redis://:${S}@cache`)) });
    expect(report.findings.map(({ message }) => message)).toEqual([
      "This line holds a secret: a value for TOKEN and a value for KEY.",
      "This line holds a secret: a password in a URL.",
    ]);
  });

  test("a secret is cut from a quotation before the quotation is cut", async () => {
    const report = await judge({}, { [LOG]: `${entry(1)}Supersedes: ${"x ".repeat(30)}ghp_${"a1".repeat(18)}\n` });
    expect(words(report)).not.toContain("ghp_a1");
  });
});
