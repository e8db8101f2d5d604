import { describe, expect, test } from "@jest/globals";
import { isRedactionOf, redact } from "../../src/formats/secrets.ts";
import { brief, judge, words } from "../support/memory.js";
import { badDot, entry, id, log, LOG } from "../support/samples.js";
import { table } from "../support/table.js";

const format = (...lines) => lines.map((line) => `decision-format:${line}`);
const edit = (from, to) => entry(1).replace(from, to);

describe("decision-format", () => {
  table({}, LOG, [
    ["a title and a blank line on top", `\n# Decisions\n${entry(1)}`],
    ["fields in another order, one empty, one absent", edit(/(Topic.*\n)(Question.*\n)Options.*/, "$2$1Supersedes:")],
    [
      "a long id, a named decider, other scripts",
      edit(id(1), `${id(1)}-2-3`)
        .replace("user", "Claude Code")
        .replace("Subject", "Кэш 缓存"),
    ],
    ["a hyphen for the dot", edit("·", "-"), format(1), '"-" where the middle dot', entry(1)],
    ["a bullet for the dot", edit("·", "•"), format(1), '"•" where', entry(1)],
    ["no dot", edit(" ·", ""), format(1), "nothing where", entry(1)],
    ["three hashes", edit("##", "###"), format(1), "spacing, punctuation", entry(1)],
    ["no hashes", edit("## ", ""), format(1), "spacing, punctuation", entry(1)],
    ["a bold header", edit(/^## (.*)/, "**$1**"), format(1), "spacing, punctuation", entry(1)],
    ["Decided by", edit("decided-by", "Decided by"), format(1), "letter case", entry(1)],
    ["a short id", edit(id(1), "D-001"), format(1), '"D-001" is not a decision id'],
    ["no such day in the id", edit("20260504", "20260231"), format(1), "a real date"],
    ["no such time in the id", edit("090000", "250000"), format(1), "a real time"],
    ["no such day", edit("(2026-05-04)", "(2026-04-31)"), format(1), "the date is 2026-05-04"],
    ["a day-first date", edit("(2026-05-04)", "(04/05/2026)"), format(1), "YYYY-MM-DD"],
    ["a placeholder decides", edit("user", "<user|llm>"), format(1), "placeholder"],
    ["nobody decides", edit(" user", ""), format(1), "does not say who"],
    ["no decider at all", edit(/ ·.*/, ""), format(1), "not a decision header"],
    ["some other heading, with prose", "## Notes\nOne.\n\nTwo.\n", format(1), "not a decision header"],
    ["prose on top", `# Log\nOne.\n\nTwo.\n\n${entry(1)}`, format(2), "above the first decision header"],
    ["a repeated id", log(1, 1), format(7), "already used on line 1"],
    ["no blank line", entry(1) + entry(2), format(6), "no blank line", log(1, 2)],
    [
      "every label bold",
      edit(/^(\w+:)/gm, "**$1**"),
      format(2),
      /"\*\*Topic:\*\*" as "Topic:".* and "\*\*Decision/,
      entry(1),
    ],
    [
      "a whole field in bold",
      edit("Decision: Answer 1", "**Decision: Answer 1**"),
      format(5),
      "does not read",
      entry(1),
    ],
    ["a label in lower case, in a list", edit("Topic:", "- topic:"), format(2), '"- topic:"', entry(1)],
    ["two required fields missing", edit(/Topic.*\nQuestion.*\n/, ""), format(1), "no Topic or Question"],
    ["an empty Decision", edit("Answer 1", ""), format(1), "no Decision"],
    ["a misspelt field", edit("Decision:", "Desicion:"), format(5), 'Did you mean "Decision:"'],
    ["another name for a required field", edit("Decision:", "Outcome:"), format(5), 'Did you mean "Decision:"'],
    ["an extra field", `${entry(1)}Why not: cost\n`, format(6), '"Why not:" is not a field'],
    ["a repeated field", `${entry(1)}Topic: More\n`, format(6), "second Topic"],
    ["a field on three lines", edit("Which way for", "Which\n  way\nfor"), format(4), "Question runs over", entry(1)],
    ["a value below its label", edit("Decision: ", "Decision:\n"), format(6), "Decision runs over", entry(1)],
    ["options as a list", edit("left | right", "\n- left\n- right"), format(5), 'separated by "|"'],
    ["a paragraph after the fields", `${entry(1)}\nSo there.\n\nAnd again.\n`, format(7), "belongs to no field"],
    ["prose on top, with no title", `One.\n\n${entry(1)}`, format(1), "above the first decision header"],
    ["a header alone", entry(1).replace(/\n[^]*/, "\n"), format(1), "no Topic, Question or Decision"],
    [
      "a bad header alone",
      entry(1)
        .replace("·", "-")
        .replace(/\n[^]*/, "\n"),
      format(1, 1),
      "",
      edit(/\n[^]*/, "\n"),
    ],
    ["no id, but fields", `${edit(/^.*/, "## Search")}Why: cost\n`, format(1, 6)],
    ["two headings", "## One\n\n## Two\n", format(1, 3)],
    ["a misspelt optional field", edit("Options:", "Optons:"), format(4), 'Did you mean "Options:"'],
    ["a near name of a field that is there", `${entry(1)}Topics: More\n`, format(6), "Fold it into"],
    [
      "an odd name for one of two missing fields",
      edit(/Topic.*\nQuestion/, "Puzzle"),
      format(1, 2),
      "no Topic or Question",
    ],
    ["two odd names for one missing field", edit("Decision", "Why: cost\nOutcome"), format(1, 5, 6), "no Decision"],
    ["a field and its empty repeat", `${entry(1)}Topic:\n`, format(6), "second Topic"],
    [
      "an empty field with a bold label",
      edit("Options: left | right", "**Options:**"),
      format(4),
      "",
      edit(" left | right", ""),
    ],
    [
      "a wrap that holds a colon",
      edit("Answer 1", "So\nwe keep it: yes"),
      format(6),
      /line: join/,
      edit("Answer 1", "So we keep it: yes"),
    ],
    ["a wrap that holds a dash", edit("Answer 1", "So\nwe - yes"), format(6), "", edit("Answer 1", "So we - yes")],
    ["a wrap into a numbered list", edit("Answer 1", "So\nthis:\n  10. one"), format(6), "Decision runs over"],
    ["two paragraphs around a field", edit("Question", "\nOne.\nQuestion").concat("\nTwo.\n"), format(4, 9)],
    ["bold labels in two entries", log(1, 2).replaceAll("Topic:", "**Topic:**"), format(2, 8), "", log(1, 2)],
    ["a field missing in two entries", log(1, 2).replace(/Topic.*\n/g, ""), format(1, 6)],
    ["a wrap and then a paragraph", `${entry(1)}- more\n\nSo there.\n`, format(6, 8)],
  ]);

  test.each([
    ["one bad date for another", edit("(2026-05-04)", "(May)"), edit("(2026-05-04)", "(June)")],
    ["one missing field for another", edit(/Topic.*\n/, ""), edit(/Question.*\n/, "")],
    ["a fault that moved to another entry", log(edit(/Topic.*\n/, ""), 2), log(1, entry(2).replace(/Topic.*\n/, ""))],
    ["one bad Supersedes for another", `${entry(1)}Supersedes: this\n`, `${entry(1)}Supersedes: that\n`],
  ])("%s is new", async (_, from, to) => {
    const before = { [LOG]: from, ".plangate.yml": "rules: { decisions-append-only: off }" };
    expect(await judge(before, { [LOG]: to })).toMatchObject({ findings: [{ severity: "error" }], preexisting: 0 });
  });

  test("a committed entry is not offered a mend that would rewrite it", async () => {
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
    ["an earlier one", superseding(id(2))],
    ["two", superseding(`${id(1)},${id(2)}`)],
    ["one in another log", superseding(id(40))],
    ["one in no log", superseding(id(41)), ["decision-supersedes:18?"], "private plan"],
    ["itself", superseding(id(3)), error, "supersedes itself"],
    ["a later one", superseding(id(4)), error, "later, on line 20"],
    ["no id", superseding("none"), error, '"none" is not a decision id'],
    ["an id with prose", superseding(`${id(1)}, partly`), error, "ids alone"],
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
