import { groupBy, once } from "../../collections.ts";
import { pathsOption } from "../../core/config.ts";
import type { FileType } from "../../core/format.ts";
import { decisionOf } from "../../policies/surviving-words/decisions.ts";
import { outlineDocument } from "../../policies/surviving-words/outline.ts";
import { isSample, RecordModel } from "../../policies/surviving-words/record.ts";
import { anyCase } from "../../text/globs.ts";
import { fileName, folderOf } from "../../text/paths.ts";
import { count } from "../../text/wording.ts";
import { readStatus, standingOf, type AdrStatus } from "./status.ts";

const MORE_ADRS = pathsOption("adrs", "Folders that hold ADRs.");

export class Adr extends RecordModel {
  readonly status: () => AdrStatus | undefined;

  constructor(text: string) {
    super(text, outlineDocument);
    this.status = once(() => readStatus(text));
  }

  override isGuarded(): boolean {
    return standingOf(this.status()?.value ?? "") === "frozen";
  }
}

export interface AdrName {
  /** `7` for `ADR-0007-x.md`, `7a` for `0007a-x.md`, `API-7` for `API-007-x.md`. A date is none. */
  number: string | undefined;
  /** The rest, without a translation's language: `x` for `0007-x.zh-CN.md`. */
  slug: string;
}

export function parseAdrName(path: string): AdrName {
  const name = fileName(path).replace(/(?:\.[a-z]{2}(?:[-_][a-z]{2,4})?)?\.md$/i, "");
  const dated = /^(?:adr[-_]?)?(?:19|20)\d\d(?:[-_.]\d\d|\d{4})[-_.\d]*/i.exec(name)?.[0];
  if (dated) return { number: undefined, slug: name.slice(dated.length) };
  const [start = "", series = "", number] =
    /^(?:adr[-_ ]?)?([a-z]{1,8}[-_]?)?0*(\d{1,6}(?:\.\d+)?[a-z]?)(?:[-_. ]+|$)/i.exec(name) ?? [];
  return { number: number && series.toUpperCase() + number, slug: name.slice(start.length) };
}

export const adr: FileType<Adr> = {
  format: "adr",
  name: "ADR",
  paths: {
    globs: [`**/{${anyCase("adr,adrs,decisions,decision-records")}}/**/*[0-9]*.md`],
    option: MORE_ADRS,
    inFolder: "*.md",
    accepts: (path, config) =>
      /\d.*\.md$/s.test(fileName(path)) &&
      !/(?:^|[-_\d])template\.md$/i.test(fileName(path)) &&
      (!isSample(path) || config.option(MORE_ADRS).matches(path)),
  },
  claims: ({ model }) => model.status() !== undefined,
  parse: (text) => new Adr(text),
  identity: { names: (path) => ({ name: fileName(path), ...parseAdrName(path) }) },

  decisions(doc) {
    const [entry] = doc.model.outline().entries;
    if (!entry) return [];
    const { number, slug } = parseAdrName(doc.path);
    const decision = decisionOf(doc, entry);
    const id = number ? `ADR-${number}` : decision.id;
    const date = decision.date || (/^\d{4}-\d\d-\d\d/.exec(fileName(doc.path))?.[0] ?? "");
    return [
      {
        key: "adr",
        line: 1,
        decision: {
          ...decision,
          id,
          date,
          topic: decision.topic || slug,
          status: doc.model.status()?.value,
        },
      },
    ];
  },

  advise(docs, config) {
    const adrs = docs.filter(({ isClaimed }) => isClaimed);
    const folders = [...groupBy(adrs, ({ path }) => folderOf(path))].map(([folder, own]) => {
      const frozen = own.filter(({ model }) => model.isGuarded()).length;
      return `${folder} has ${count(own.length, "ADR")}, of which ${frozen} ${frozen === 1 ? "is" : "are"} accepted and so guarded.`;
    });
    const isWarning = adrs.some(({ path }) => (config.level("adr-frozen", path) ?? "warning") === "warning");
    return isWarning
      ? [
          ...folders,
          "Rewriting an accepted ADR draws a warning. To block it, put this line in .plangate.yml: rules: { adr-frozen: error }",
        ]
      : folders;
  },
};
