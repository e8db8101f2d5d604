// Seeded damage to texts: small slips, splices of the formats' own syntax, and long repeats that show slow patterns.
const PIECES = [
  ..."\n \t#*-_`~>[](){}<>:=|·,.\"'\\/@$!&%0\r\0é計\u{1f600}\ufeff\u2028\x1b",
  ...[
    "\r\n",
    "\n\n",
    "```",
    "~~~",
    "**",
    "<!--",
    "-->",
    "## ",
    "### Task 1: ",
    "- [ ] ",
    "- [x] Task 2: ",
    "1. ",
    "    ",
  ],
  ...[
    "Status: ",
    "Type: Build\n",
    "Supersedes: ",
    "Decision: ",
    "D-20260801-101500-4821",
    "decided-by: ",
    "[REDACTED]",
  ],
  ...[
    "**Owner:** User",
    "## Deviations\n",
    "## Tasks\n",
    "Criterion 1:",
    "TODO",
    "run ",
    "nyia ",
    "nyia todo",
    "never ",
  ],
  ...["| --- ", "---\n", "## Status\n", "2026-03-01", "[Superseded by D-3] ", "append-only", "a/b.md", "。", "："],
  ...["plangate-ignore host-boundary: ", "key=", "token", "://", "__proto__", "constructor", "&a ", "*a ", "? ", "@@"],
];

export function mutator(seed) {
  let state = seed % 2147483646 || 1;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const pick = (list) => list[below(list.length)];
  const splice = (text, length, insert) => {
    const at = below(text.length + 1);
    return text.slice(0, at) + insert(text.slice(at, at + length)) + text.slice(at + length);
  };
  const onLines = (change) => (text) => {
    const lines = text.split("\n");
    return change(lines, below(lines.length)).join("\n");
  };
  const SLIPS = [
    (text) => splice(text, 0, () => pick(PIECES)),
    (text) => splice(text, below(12), () => pick(["", ...PIECES])),
    (text) => splice(text, below(20), (part) => pick([part.toLowerCase(), part.toUpperCase()])),
    onLines((lines, at) => lines.toSpliced(at, 1)),
    onLines((lines, at) => lines.toSpliced(at, 0, pick(lines))),
    onLines((lines, at) => lines.with(at, pick(PIECES) + lines[at])),
    onLines((lines, at) => lines.with(at, lines[at] + pick(PIECES))),
  ];
  const fill = (part) => part.repeat(Math.ceil(200_000 / (part.length || 1)));
  const REPEATS = [
    (text) => splice(text, 0, () => fill(pick(PIECES) + pick(["", pick(PIECES)]))),
    (text) => splice(text, pick([1, 3, 10, 40, 200]), fill),
  ];
  return {
    pick,
    below,
    damage(text) {
      for (let slips = below(5); slips > 0; slips--) text = pick(SLIPS)(text);
      return below(25) ? text : pick(REPEATS)(text);
    },
    plant: (text, secret) =>
      onLines((lines, at) =>
        lines.with(
          at,
          splice(lines[at], pick([0, 0, 999]), () => ` ${secret} `),
        ),
      )(text),
  };
}
