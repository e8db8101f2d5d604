import { isUtf8 } from "node:buffer";
import { parseDecisionLog, type DecisionLog } from "../formats/decision-log.ts";
import { parseInventory, type Inventory } from "../formats/inventory.ts";
import { parseMarkdown, rawLines, type Markdown } from "../formats/markdown.ts";
import { parseNyiaPlan, type NyiaPlan } from "../formats/nyia-plan.ts";
import type { PilotContract } from "../formats/pilot-contract.ts";
import { parsePilotPlan, type PilotPlan } from "../formats/pilot-plan.ts";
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

/** One version of a gated file. It is parsed on first use. */
export class Doc<K extends Kind = Kind> {
  readonly path: string;
  /** For an unreadable file, only enough to tell what it is. */
  readonly text: string;
  /** Why the file cannot be judged. */
  readonly obstacle: Obstacle | undefined;
  #model: Models[K] | undefined;
  #raw: string[] | undefined;

  constructor(
    readonly kind: K,
    readonly file: FileRef,
    content: Content | undefined,
    private readonly contract: PilotContract,
  ) {
    this.path = file.path;
    const { bytes, size } = content ?? { bytes: Buffer.alloc(0), size: 0 };
    const isBinary = bytes.subarray(0, SAMPLE_SIZE).includes(0);
    const isStrict = kind === "log" || kind === "plan" || kind === "pilot";
    const isAsset = isBinary && !isMarkdown(file.path);
    // Without its NULs, a UTF-16 file still shows whether it is a Pilot plan, or a log with entries.
    this.text = isAsset ? "" : isBinary ? bytes.toString().replace(/[\0\ufffd]/g, "") : bytes.toString();

    if (file.type !== "file") this.obstacle = isStrict ? file.type : undefined;
    else if (isAsset || kind === "flat-plan") this.obstacle = undefined;
    else if (size > SIZE_LIMIT) this.obstacle = "size";
    else if (isBinary || (isStrict && !isUtf8(bytes))) this.obstacle = "encoding";
    else if (isStrict && !this.text.includes("\n") && this.text.trimEnd().includes("\r")) this.obstacle = "bare-cr";
    if (this.obstacle === "bare-cr") this.text = this.text.replaceAll("\r", "\n");
  }

  get model(): Models[K] {
    return (this.#model ??= PARSERS[this.kind](this.text, this.contract));
  }

  /** Lines `start` to `end` as they are written, for fixes that move text. */
  slice(start: number, end: number): string[] {
    return (this.#raw ??= rawLines(this.text)).slice(start - 1, end);
  }

  /** Frees the model of a file that has been judged. */
  release(): void {
    this.#model = this.#raw = undefined;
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
