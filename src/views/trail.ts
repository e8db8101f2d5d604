import { fileName, folderOf, parsePlanName } from "../checker/classify.ts";
import type { Doc } from "../checker/doc.ts";
import { groupBy } from "../collections.ts";
import { fieldsOf, parseHeader, supersededIds } from "../formats/decision-log.ts";
import { findSecrets, redact } from "../formats/secrets.ts";
import { paint, printable, wrap, type Terminal } from "../report/terminal.ts";
import { entryFaults } from "../rules/decisions/entry-format.ts";

export interface Decision {
  id: string;
  plan: string;
  path: string;
  line: number;
  date: string;
  by: string;
  topic: string;
  question: string;
  options: string[];
  decision: string;
  supersedes: string[];
  supersededBy: string[];
}

export interface Trail {
  decisions: Decision[];
  /** What could not be read, or not in full. */
  malformed: { path: string; line: number }[];
}

export function buildTrail(docs: Doc[]): Trail {
  const trail: Trail = { decisions: [], malformed: [] };
  for (const doc of docs.filter((doc) => doc.is("log"))) {
    const { path } = doc;
    const plan = fileName(folderOf(path));
    const safe = findSecrets(doc.text).length ? redact : String;
    if (doc.obstacle) trail.malformed.push({ path, line: 1 });
    for (const entry of doc.obstacle ? [] : doc.model.entries) {
      if (entryFaults(entry).length) trail.malformed.push({ path, line: entry.start });
      const header = entry.header && parseHeader(safe(entry.header.text));
      if (!header) continue;
      const fields = fieldsOf(entry);
      const field = (wanted: string): string => safe(fields.find(({ name }) => name === wanted)?.value ?? "");
      trail.decisions.push({
        ...header,
        plan,
        path,
        line: entry.start,
        topic: field("Topic"),
        question: field("Question"),
        options: field("Options")
          .split("|")
          .map((option) => option.trim())
          .filter(Boolean),
        decision: field("Decision"),
        supersedes: supersededIds(field("Supersedes")).filter(Boolean),
        supersededBy: [],
      });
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
export function namesPlan(wanted: string, path: string): boolean {
  const folder = folderOf(path);
  const { name, number, slug } = parsePlanName(folder);
  return [name, slug, folder, path].includes(wanted.replace(/\/$/, "")) || wanted.replace(/^0+(?=\d)/, "") === number;
}

function renderDecision(decision: Decision, terminal: Terminal): string {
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

export function renderTrail(decisions: Decision[], terminal: Terminal): string {
  const logs = [...groupBy(decisions, ({ path }) => path)].map(
    ([path, own]) =>
      `${paint(terminal, printable(own[0].plan), "bold", "cyan")}  ${paint(terminal, printable(path), "dim")}\n${own.map((decision) => renderDecision(decision, terminal)).join("")}`,
  );
  return logs.join("\n") || "No decisions found.\n";
}
