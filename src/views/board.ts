import type { Doc } from "../core/doc.ts";
import { namesOf } from "../core/paths.ts";
import { STAGES, type Stage, type StatusShape } from "../core/status.ts";
import { paint, printable, type Style, type Terminal } from "../report/terminal.ts";
import { fit, widthOf } from "../report/width.ts";
import { redact } from "../text/secrets.ts";
import { clip } from "../text/wording.ts";

export interface Card {
  /** Its format. */
  contract: string;
  path: string;
  name: string;
  title: string | null;
  /** As written, valid or not. */
  status: string | null;
  validStatus: boolean;
  roadmap: string | null;
  tasks: { done: number; total: number };
}

export interface BoardRow {
  card: Card;
  /** A plan without a valid Status is a Draft. */
  stage: Stage;
}

const COLOURS: Record<Stage, Style> = {
  Blocked: "red",
  Active: "yellow",
  Review: "magenta",
  Ready: "cyan",
  Draft: "blue",
  Done: "green",
  Dropped: "dim",
};

const shown = (text: string | undefined): string | null => (text ? redact(text) : null);

function toRow(doc: Doc, shape: StatusShape): BoardRow {
  const status = shape.read(doc.model);
  const { name, title, roadmap, tasks } = shape.summarise(doc);
  return {
    stage: status?.isValid ? shape.stage(status.value) : "Draft",
    card: {
      contract: doc.type.format,
      path: doc.path,
      name,
      title: shown(title),
      status: shown(status?.value),
      validStatus: status?.isValid ?? false,
      roadmap: shown(roadmap),
      tasks: { done: tasks.filter(Boolean).length, total: tasks.length },
    },
  };
}

/** Worst status first, then by number. */
export function buildBoard(docs: Doc[]): BoardRow[] {
  const rows = docs.flatMap((doc) => {
    const row = doc.type.status && toRow(doc, doc.type.status);
    doc.release();
    const { number } = namesOf(doc);
    return row ? { row, rank: STAGES.indexOf(row.stage), number: number ? parseInt(number) : Number.MAX_VALUE } : [];
  });
  return rows.sort((a, b) => a.rank - b.rank || a.number - b.number).map(({ row }) => row);
}

const NARROWEST = 12;

export function renderBoard(plans: BoardRow[], terminal: Terminal): string {
  if (!plans.length) return "No plans found.\n";
  const cells = ({ card }: BoardRow): string[] =>
    [
      card.validStatus ? (card.status ?? "") : card.status ? `${clip(card.status, 14)} (?)` : "-",
      clip(redact(card.name), 48),
      card.tasks.total ? `${card.tasks.done}/${card.tasks.total}` : "-",
      clip(card.roadmap ?? "-", 24),
      clip(card.title ?? "", 100),
    ].map(printable);
  const rows = [["STATUS", "PLAN", "TASKS", "ROADMAP", "TITLE"], ...plans.map(cells)];
  const widths = [0, 1, 2, 3].map((column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column] ?? "")), 0),
  );
  const spare = (): number => (terminal.columns ?? Infinity) - widths.reduce((sum, width) => sum + width + 2, 1);
  // On a narrow terminal the title gives way first, then the roadmap, then the name.
  for (const column of [3, 1]) {
    const width = widths[column] ?? 0;
    widths[column] = Math.min(width, Math.max(NARROWEST, width + spare() - NARROWEST));
  }
  const titleRoom = Math.max(NARROWEST, spare());

  const lines = rows.map((row, index) => {
    const [status = "", ...rest] = row.map((cell, column) => {
      const width = widths[column];
      const text = terminal.columns ? fit(cell, width ?? titleRoom) : cell;
      return width ? text + " ".repeat(width - widthOf(text)) : text;
    });
    const plan = plans[index - 1];
    if (!plan) return paint(terminal, [status, ...rest].join("  "), "bold");
    return `${paint(terminal, status, plan.card.validStatus ? COLOURS[plan.stage] : "bold")}  ${rest.join("  ")}`.trimEnd();
  });
  return `${lines.join("\n")}\n`;
}
