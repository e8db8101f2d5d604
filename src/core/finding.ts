import type { Fix } from "../text/edits.ts";
import { redact } from "../text/secrets.ts";
import { clip, spellOut } from "../text/wording.ts";
import type { RawFinding } from "./judge.ts";
import type { ExcerptLine, Severity } from "./rule.ts";

export interface Waiver {
  rule: string;
  /** Where it came from, such as `--waive` or `the label plangate-waive:status-edit`. */
  by: string;
  reason?: string;
}

/** What renderers get. No text in it holds a secret. */
export interface Finding {
  rule: string;
  severity: Severity;
  path: string;
  line: number;
  message: string;
  /** The advice, then how to get an exception. */
  help: string;
  /** What to do about it. */
  advice: string;
  excerpt: ExcerptLine[];
  /** The excerpt leaves out a secret that the file holds. */
  hidesSecret: boolean;
  /** Where removed text stood before the change. */
  removed?: { path: string; line: number };
  /** What `plangate fix` would do, if it can fix this. */
  fixDoes?: string;
  /** The same as edits, unless they would repeat a secret. */
  fix?: Fix;
  waiver?: Waiver;
  /** No later edit could make it right. */
  blocksAgentWrite: boolean;
  /** Stays the same when the violation's line moves. For fingerprints, not for people. */
  key: string;
  /** The committed entries that it disturbs. */
  harmedEntries: string[];
  /** In an audit. */
  commit?: { id: string; author: string; date: string };
}

/** For an output that may be cut. Findings of one severity keep their order. */
export const errorsFirst = (findings: Finding[]): Finding[] =>
  findings.toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));

const LINE_LIMIT = 200;
/** As many lines as a finding shows. */
export const EXCERPT_LIMIT = 8;
const LEAD = 40;

/** A long line and its replacement are shown from just before they part. */
function shorten(excerpt: ExcerptLine[]): ExcerptLine[] {
  const lines = excerpt.slice(0, EXCERPT_LIMIT).map((line) => ({ ...line, text: redact(line.text) }));
  const [old = "", changed = ""] = ["-", "+"].map((wanted) => lines.find(({ sign }) => sign === wanted)?.text);
  let shared = 0;
  while (shared < old.length && old[shared] === changed[shared]) shared++;
  const skip = shared > LINE_LIMIT - LEAD ? shared - LEAD : 0;
  return lines.map(({ text, ...line }) => ({
    ...line,
    text: spellOut(
      clip(
        skip && (text === old || text === changed) ? `…${text.slice(skip).replace(/^[\udc00-\udfff]/, "")}` : text,
        LINE_LIMIT,
      ),
    ),
  }));
}

const repeatsSecret = ({ edits }: Fix): boolean =>
  edits.some(({ insert }) => insert.some((line) => redact(line) !== line));

/** The one door from the rules to every output: secrets are removed here. */
export function publish({ rule, severity, path, violation }: RawFinding, waiver?: Waiver): Finding {
  const { fix, exception, excerpt = [] } = violation;
  const advice = redact(violation.help);
  return {
    rule,
    severity: waiver ? "warning" : severity,
    path,
    line: violation.line,
    message: redact(violation.message),
    help: exception && !waiver ? `${advice} ${exception}` : advice,
    advice,
    removed: violation.removed,
    // Getters, since most of a long list of findings is never shown.
    get excerpt() {
      return shorten(excerpt);
    },
    get hidesSecret() {
      return excerpt.slice(0, EXCERPT_LIMIT).some(({ sign, text }) => sign !== "-" && redact(text) !== text);
    },
    get fixDoes() {
      return waiver ? undefined : fix?.does;
    },
    get fix() {
      return waiver || !fix?.does || repeatsSecret(fix) ? undefined : fix;
    },
    waiver: waiver && { ...waiver, reason: waiver.reason && redact(waiver.reason) },
    blocksAgentWrite: violation.blocksAgentWrite ?? false,
    key: redact(violation.key),
    harmedEntries: violation.entries?.harmed?.map(redact) ?? [],
  };
}
