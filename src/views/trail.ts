import { groupBy } from "../collections.ts";
import { Doc } from "../core/doc.ts";
import type { Decision } from "../core/log.ts";
import { namesOf } from "../core/paths.ts";
import { paint, printable, wrap, type Terminal } from "../report/terminal.ts";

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

export function buildTrail(docs: Doc[]): Trail {
  const trail: Trail = { decisions: [], malformed: [] };
  for (const doc of docs.filter(({ type }) => type.log)) {
    const { path, unreadableReason } = doc;
    const { name: plan } = namesOf(doc);
    if (unreadableReason) trail.malformed.push({ path, line: 1 });
    for (const { line, isMalformed, decision } of unreadableReason ? [] : (doc.type.log?.entries(doc) ?? [])) {
      if (isMalformed) trail.malformed.push({ path, line });
      if (decision) trail.decisions.push(Object.assign(decision, { plan, path, line, supersededBy: [] }));
    }
    doc.release();
  }

  const inLog = new Map(trail.decisions.map((decision) => [`${decision.id} ${decision.path}`, decision]));
  const anywhere = new Map(trail.decisions.map((decision) => [decision.id, decision]));
  for (const { id, path, supersedes } of trail.decisions) {
    for (const old of supersedes) (inLog.get(`${old} ${path}`) ?? anywhere.get(old))?.supersededBy.push(id);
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
  const mark = isLive ? "" : `  ${paint(terminal, printable(`superseded by ${supersededBy.join(", ")}`), "yellow")}`;
  return (
    `  ${paint(terminal, printable(`${date}  ${topic}`), isLive ? "bold" : "dim")}  ${paint(terminal, printable(`${id}, by ${by}`), "dim")}${mark}\n` +
    row("Question", question) +
    row("Options", options.join(" | ")) +
    row("Decision", decision.decision) +
    row("Supersedes", supersedes.join(", "))
  );
}

export function renderTrail(decisions: TrailEntry[], terminal: Terminal): string {
  const logs = [...groupBy(decisions, ({ path }) => path)].map(
    ([path, own]) =>
      `${paint(terminal, printable(own[0].plan), "bold", "cyan")}  ${paint(terminal, printable(path), "dim")}\n${own.map((decision) => renderDecision(decision, terminal)).join("")}`,
  );
  return logs.join("\n") || "No decisions found.\n";
}
