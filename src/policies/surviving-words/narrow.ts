// Most changes leave nearly every entry as it was. Cutting those out spares parsing them, and after a plain addition
// nothing is left to parse. Wherever the cut might hide a loss, there is none and the whole text is compared.

/** Where a log may be cut: before a line that surely starts an entry, or a group of them. The first that fits is used. */
const CUTS = [
  { fits: /\n# /, before: /\n(?=# )/ },
  // `## Cache`, `### D-12 Cache`, `| D12 | Cache |`
  {
    fits: /\n##+ /,
    before:
      /\n(?=## |#{3,6} [[*]{0,2}(?:[A-Z]{1,8}-?\d{1,6}\b|\d{4}-\d\d)|\| ?(?:[A-Z]{1,8}-?\d{1,6}|\d{4}-\d\d-\d\d) +\|)/,
  },
  { fits: /^/, before: /\n(?=[-*+] |\|(?![ :]*-))/ },
];
/** How many new pieces may stand between two old ones. */
const REACH = 64;
/** The last header of a table, and the line under it. */
const TABLE_HEAD = /^\|.*\n\|[ :]*-[ :|-]*\r?$/gm;

/** Stands for what was cut out. After a rule and a dated item, all that follows is guarded, whatever stands above. */
const SEAM = "\n---\n\n- 2000-01-01\n\n";

const occurrences = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Whether a comment, a code fence or raw HTML goes on past the piece's end. */
const spillsOver = (piece: string): boolean =>
  (piece.includes("<") &&
    (piece.lastIndexOf("<!--") > piece.lastIndexOf("-->") ||
      /^[ >]*<(?:[?]|!(?!--)|script|style|pre|textarea)/im.test(piece))) ||
  ((piece.includes("```") || piece.includes("~~~")) && occurrences(piece, /^[ \t>]*(?:```|~~~)/gm) % 2 === 1);

/** The level of the highest heading among these lines; 7 where there is none. */
const highestLevel = (text: string): number =>
  [...text.matchAll(/^ {0,3}(#{1,6})\s|\S\r?\n {0,3}(?:=+|-+)[ \t\r]*$/gm)].reduce(
    (level, [, marks = "#"]) => Math.min(level, marks.length),
    7,
  );

/** Blank lines and a rule at a piece's end come and go with its neighbours. */
const isSame = (old: string, now: string): boolean => {
  if (old === now) return true;
  const [short, long] = old.length < now.length ? [old, now] : [now, old];
  return (
    long.length - short.length < 12 &&
    long.slice(0, short.length) === short &&
    /^(?:\s*\n-{3,})?\s*$/.test(long.slice(short.length))
  );
};

/** A row needs its table's header, by which its free columns are known. */
function join(pieces: string[], chosen: number[]): string {
  let head = "";
  let searched = 0;
  const texts = chosen.map((at, index) => {
    const piece = pieces[at] ?? "";
    if (!at || piece.startsWith("#") || chosen[index - 1] === at - 1) return piece;
    if (!piece.startsWith("|")) return SEAM + piece;
    head = pieces.slice(searched, at).join("\n").match(TABLE_HEAD)?.at(-1) ?? head;
    searched = at;
    return `${SEAM}${head}\n${piece}`;
  });
  // Without a title, the first entry's heading could be taken for one.
  return Buffer.from((chosen[0] ? ["# Log\n", ...texts] : texts).join("\n"), "latin1").toString();
}

/** The parts of two versions that differ. `before` is empty where entries were only added. */
export function narrow(old: Buffer, now: Buffer): { before: string; after: string } | undefined {
  // Every cut is at an ASCII character, so only what differs has to be decoded as UTF-8, which is much slower.
  const [before, after] = [old.toString("latin1"), now.toString("latin1")];
  const endsLine = before.endsWith("\n") || /^\r?\n|^$/.test(after.slice(before.length, before.length + 2));
  if (endsLine && old.equals(now.subarray(0, old.length))) return { before: "", after: "" };
  const cut = CUTS.find(({ fits }) => fits.test(before))?.before ?? /$/;
  const [olds, news] = [before.split(cut), after.split(cut)];
  if (olds.some(spillsOver) || news.some(spillsOver)) return undefined;

  const [gone, come]: [number[], number[]] = [[], []];
  let next = 0;
  olds.forEach((old, index) => {
    let at = next;
    while (at < news.length && at < next + REACH && !isSame(old, news[at] ?? "")) at++;
    if (at === news.length || at === next + REACH) gone.push(index);
    else for (; next <= at; next++) if (next < at) come.push(next);
  });
  while (next < news.length) come.push(next++);

  // What the top of a log holds, an introduction or entries, would be misread above a seam.
  if (gone[0] === 0 && gone.length > 1) return undefined;

  // A new heading must not take in the unchanged piece below it, which might then be in a section that is free.
  const swallows = (at: number, index: number): boolean => {
    const below = come[index + 1] === at + 1 ? undefined : news[at + 1];
    let start = index;
    while (below && come[start - 1] === (come[start] ?? 0) - 1) start--;
    const added = come.slice(start, index + 1).map((at) => news[at]);
    return below !== undefined && highestLevel(added.join("\n")) < highestLevel(below.slice(0, 8));
  };
  return come.some(swallows) ? undefined : { before: join(olds, gone), after: gone.length ? join(news, come) : "" };
}
