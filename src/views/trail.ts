import { groupBy } from "../collections.ts";
import type { Doc } from "../core/doc.ts";
import { entriesOf, recordsDecisions, type Decision } from "../core/log.ts";
import { namesOf } from "../core/paths.ts";
import { paint, printable, wrap, type Terminal } from "../report/terminal.ts";
import { folderOf } from "../text/paths.ts";

export interface TrailEntry extends Decision {
  plan: string;
  path: string;
  line: number;
  supersededBy: string[];
}

export interface Trail {
  decisions: TrailEntry[];
  /** What could not be read, or not in full. */
  malformed: { path: string; line: number }[];
}

/** Where an id such as `D-1` or `ADR-1` names one decision: a log, or a folder of files that hold one each. */
const placeOf = ({ plan, path }: TrailEntry): string => (folderOf(path) === plan ? plan : path);

export function buildTrail(docs: Doc[]): Trail {
  const trail: Trail = { decisions: [], malformed: [] };
  for (const doc of docs.filter(({ type }) => recordsDecisions(type))) {
    const { path, unreadableReason } = doc;
    // Files that hold one decision each are listed under their folder.
    const plan = doc.type.log ? namesOf(doc).name : folderOf(path);
    if (unreadableReason) trail.malformed.push({ path, line: 1 });
    for (const { line, isMalformed, decision } of entriesOf(doc)) {
      if (isMalformed) trail.malformed.push({ path, line });
      if (decision) trail.decisions.push(Object.assign(decision, { plan, path, line, supersededBy: [] }));
    }
    doc.release();
  }

  // `ADR-0007` is `ADR-7`.
  const keyOf = (id: string): string => id.replace(/^(ADR|D)-?0*(?=\d{1,4}$)/, "$1");
  const nearby = new Map(trail.decisions.map((decision) => [`${keyOf(decision.id)} ${placeOf(decision)}`, decision]));
  const anywhere = new Map(trail.decisions.map((decision) => [keyOf(decision.id), decision]));
  for (const decision of trail.decisions) {
    const { id, topic, supersedes } = decision;
    for (const old of supersedes.map(keyOf))
      (nearby.get(`${old} ${placeOf(decision)}`) ?? anywhere.get(old))?.supersededBy.push(id || topic);
  }
  return trail;
}

/** A plan is named by its number, its slug, its folder's name or its path. */
export function namesPlan(wanted: string, doc: Doc): boolean {
  const { name, number, slug, folder } = namesOf(doc);
  return (
    [name, slug, folder, doc.path].includes(wanted.replace(/\/$/, "")) || wanted.replace(/^0+(?=\d)/, "") === number
  );
}

function renderDecision(decision: TrailEntry, terminal: Terminal): string {
  const { id, date, by, topic, question, options, supersedes, supersededBy } = decision;
  const isLive = !supersededBy.length;
  const row = (label: string, text: string): string =>
    text ? `    ${paint(terminal, label.padEnd(11), "dim")} ${wrap(terminal, printable(text), 16)}\n` : "";
  const heading = [
    paint(terminal, printable(`${date}  ${topic}`.trim()), isLive ? "bold" : "dim"),
    paint(terminal, printable([id, by && `by ${by}`].filter(Boolean).join(", ")), "dim"),
  ];
  const mark = isLive ? "" : `  ${paint(terminal, printable(`superseded by ${supersededBy.join(", ")}`), "yellow")}`;
  return (
    `  ${heading.filter(Boolean).join("  ") || "-"}${mark}\n` +
    row("Question", question) +
    row("Options", options.join(" | ")) +
    row("Decision", decision.decision) +
    row("Status", decision.status ?? "") +
    row("Supersedes", supersedes.join(", "))
  );
}

export function renderTrail(decisions: TrailEntry[], terminal: Terminal): string {
  const places = groupBy(decisions, placeOf);
  const logs = [...places].map(([place, own]) => {
    const [{ plan }] = own;
    const title = place.endsWith(plan)
      ? paint(terminal, printable(place), "bold", "cyan")
      : `${paint(terminal, printable(plan), "bold", "cyan")}  ${paint(terminal, printable(place), "dim")}`;
    return `${title}\n${own.map((decision) => renderDecision(decision, terminal)).join("")}`;
  });
  return logs.join("\n") || "No decisions found.\n";
}
