import { isUtf8 } from "node:buffer";
import { parseDecisionLog, type DecisionLog } from "../formats/decision-log.ts";
import { parseInventory, type Inventory } from "../formats/inventory.ts";
import { mayHaveFences, parseMarkdown, rawLines, type Markdown } from "../formats/markdown.ts";
import { parseNyiaPlan, type NyiaPlan } from "../formats/nyia-plan.ts";
import type { PilotContract } from "../formats/pilot-contract.ts";
import { hasPilotHeader, parsePilotPlan, type PilotPlan } from "../formats/pilot-plan.ts";
import { isMarkdown, type Kind } from "./classify.ts";
import { SAMPLE_SIZE, SIZE_LIMIT, type Content, type FileRef } from "./source.ts";

interface Models {
  log: DecisionLog;
  plan: NyiaPlan;
  "flat-plan": NyiaPlan;
  review: Markdown;
  inventory: Inventory;
  skill: Markdown;
  pilot: PilotPlan;
}

const PARSERS: { [K in Kind]: (text: string, contract: PilotContract) => Models[K] } = {
  log: parseDecisionLog,
  plan: parseNyiaPlan,
  "flat-plan": parseNyiaPlan,
  review: (text) => parseMarkdown(text),
  inventory: parseInventory,
  skill: (text) => parseMarkdown(text),
  pilot: parsePilotPlan,
};

export type Obstacle = "symlink" | "submodule" | "encoding" | "size" | "bare-cr";

/** Kinds that are judged by their path alone, and never read. */
export const needsContent = (file: FileRef, kind: Kind): boolean => file.type === "file" && kind !== "review";

const NOTHING: Content = { bytes: Buffer.alloc(0), size: 0 };
const isBinary = (bytes: Buffer): boolean => bytes.subarray(0, SAMPLE_SIZE).includes(0);

function obstacleOf(kind: Kind, { type, path }: FileRef, { bytes, size }: Content): Obstacle | undefined {
  const isStrict = kind === "log" || kind === "plan" || kind === "pilot";
  if (type !== "file") return isStrict ? type : undefined;
  const binary = isBinary(bytes);
  if (kind === "flat-plan" || (binary && !isMarkdown(path))) return undefined;
  if (size > SIZE_LIMIT) return "size";
  if (binary || (isStrict && !isUtf8(bytes))) return "encoding";
  return isStrict && !bytes.includes(0x0a) && bytes.subarray(0, -1).includes(0x0d) ? "bare-cr" : undefined;
}

/** One version of a gated file. It is decoded and parsed on first use. */
export class Doc<K extends Kind = Kind> {
  readonly path: string;
  /** Why the file cannot be judged. */
  readonly obstacle: Obstacle | undefined;
  readonly #bytes: Buffer;
  #text: string | undefined;
  #model: Models[K] | undefined;
  #raw: string[] | undefined;

  constructor(
    readonly kind: K,
    readonly file: FileRef,
    content: Content | undefined,
    private readonly contract: PilotContract,
  ) {
    this.path = file.path;
    this.obstacle = obstacleOf(kind, file, content ?? NOTHING);
    const { bytes } = content ?? NOTHING;
    this.#bytes = !this.obstacle && isBinary(bytes) ? NOTHING.bytes : bytes;
  }

  /** Empty for a binary asset. For an unreadable file, only enough to tell a Pilot plan, or a log with entries. */
  get text(): string {
    if (this.#text !== undefined) return this.#text;
    const text = this.#bytes.toString();
    return (this.#text = this.obstacle ? text.replace(/[\0\ufffd]/g, "").replace(/\r\n?/g, "\n") : text);
  }

  /** Other tools write to Pilot's folders too. The header tells, and is usually all that has to be decoded. */
  get isPilotPlan(): boolean {
    if (this.kind !== "pilot") return false;
    const end = this.obstacle ? -1 : this.#bytes.indexOf("\n## ");
    const head = end < 0 ? undefined : this.#bytes.toString("utf8", 0, end);
    return hasPilotHeader(head === undefined || mayHaveFences(head) ? this.text : head, this.contract);
  }

  get model(): Models[K] {
    return (this.#model ??= PARSERS[this.kind](this.text, this.contract));
  }

  /** Lines `start` to `end` as they are written, for fixes that move text. */
  slice(start: number, end: number): string[] {
    return (this.#raw ??= rawLines(this.text)).slice(start - 1, end);
  }

  /** Frees the text and the model of a file that has been judged. */
  release(): void {
    this.#text = this.#model = this.#raw = undefined;
  }

  is<Other extends Kind>(kind: Other): this is Doc<Other> {
    return kind === (this.kind as string);
  }
}

/** One file across a change, wherever it moved. */
export interface Change<K extends Kind = Kind> {
  kind: K;
  /** Where it is now, or where it was. */
  path: string;
  after: Doc<K> | undefined;
  /** One for each parent; undefined where that parent has no such file. */
  parents: (Doc<K> | undefined)[];
  /** What the parents started from. With one parent, that parent. */
  base: Doc<K> | undefined;
}

export const isKind = <K extends Kind>(change: Change, kind: K): change is Change<K> => change.kind === kind;

export const versionsBefore = <K extends Kind>({ parents }: Change<K>): Doc<K>[] =>
  parents.filter((doc) => doc !== undefined);
