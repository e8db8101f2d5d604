import { isUtf8 } from "node:buffer";
import { rawLines } from "../text/markdown.ts";
import { isMarkdown } from "../text/paths.ts";
import type { Config } from "./config.ts";
import type { FileType, Model } from "./format.ts";
import { SAMPLE_SIZE, SIZE_LIMIT, type Content, type FileRef } from "./source.ts";

export type UnreadableReason = "symlink" | "submodule" | "encoding" | "size" | "bare-cr";

export const needsContent = (file: FileRef, { reading }: FileType): boolean =>
  file.type === "file" && reading !== "path";

const NOTHING: Content = { bytes: Buffer.alloc(0), size: 0 };
const isBinary = (bytes: Buffer): boolean => bytes.subarray(0, SAMPLE_SIZE).includes(0);

function whyUnreadable(
  { reading = "strict" }: FileType,
  { type, path }: FileRef,
  { bytes, size }: Content,
): UnreadableReason | undefined {
  const isStrict = reading === "strict";
  if (type !== "file") return isStrict ? type : undefined;
  const binary = isBinary(bytes);
  if (reading === "any" || (binary && !isMarkdown(path))) return undefined;
  if (size > SIZE_LIMIT) return "size";
  if (binary || (isStrict && !isUtf8(bytes))) return "encoding";
  return isStrict && !bytes.includes(0x0a) && bytes.subarray(0, -1).includes(0x0d) ? "bare-cr" : undefined;
}

/** One version of a gated file. It is decoded and parsed on first use. */
export class Doc<M extends Model = Model> {
  readonly path: string;
  readonly unreadableReason: UnreadableReason | undefined;
  readonly #bytes: Buffer;
  #text: string | undefined;
  #model: M | undefined;
  #raw: string[] | undefined;
  #isClaimed: boolean | undefined;

  constructor(
    readonly type: FileType<M>,
    readonly file: FileRef,
    content: Content | undefined,
    readonly config: Config,
  ) {
    this.path = file.path;
    this.unreadableReason = whyUnreadable(type, file, content ?? NOTHING);
    const { bytes } = content ?? NOTHING;
    this.#bytes = !this.unreadableReason && isBinary(bytes) ? NOTHING.bytes : bytes;
  }

  /** Empty for a binary asset. For an unreadable file, only enough to tell its type, or a log with entries. */
  get text(): string {
    if (this.#text !== undefined) return this.#text;
    const text = this.#bytes.toString();
    return (this.#text = this.unreadableReason ? text.replace(/[\0\ufffd]/g, "").replace(/\r\n?/g, "\n") : text);
  }

  /** The text up to `marker`, without decoding the rest. All of it, where there is no marker. */
  textBefore(marker: string): string {
    const end = this.unreadableReason ? -1 : this.#bytes.indexOf(marker);
    return end < 0 ? this.text : this.#bytes.toString("utf8", 0, end);
  }

  /** False for another tool's file at one of the type's paths. */
  get isClaimed(): boolean {
    return (this.#isClaimed ??= this.type.claims?.(this) ?? true);
  }

  get model(): M {
    return (this.#model ??= this.type.parse(this.text, this.config));
  }

  /** Lines `start` to `end` as they are written, for fixes that move text. */
  slice(start: number, end: number): string[] {
    return (this.#raw ??= rawLines(this.text)).slice(start - 1, end);
  }

  /** Frees the text and the model of a file that has been judged. */
  release(): void {
    this.#text = this.#model = this.#raw = undefined;
  }

  is<Other extends Model>(type: FileType<Other>): this is Doc<Other> {
    return type === (this.type as FileType);
  }
}

/** One file across a change, wherever it moved. */
export interface Change<M extends Model = Model> {
  type: FileType<M>;
  /** Where it is now, or where it was. */
  path: string;
  after: Doc<M> | undefined;
  /** One for each parent; undefined where that parent has no such file. */
  parents: (Doc<M> | undefined)[];
  /** What the parents started from. With one parent, that parent. */
  base: Doc<M> | undefined;
}

export const isOfType = <M extends Model>(change: Change, type: FileType<M>): change is Change<M> =>
  change.type === type;

export const versionsBefore = <M extends Model>({ parents }: Change<M>): Doc<M>[] =>
  parents.filter((doc) => doc !== undefined);

/** None for a file that is no log. */
export const entryKeys = (doc: Doc | undefined): string[] => doc?.type.log?.entries(doc).map(({ key }) => key) ?? [];
