import { isUtf8 } from "node:buffer";
import { rawLines } from "../text/markdown.ts";
import { isMarkdown } from "../text/paths.ts";
import type { Config } from "./config.ts";
import type { FileType, Model } from "./format.ts";
import { isBinary, SAMPLE_SIZE, SIZE_LIMIT, type Content, type FileRef } from "./source.ts";

export type UnreadableReason = "symlink" | "submodule" | "encoding" | "size" | "headings" | "bare-cr";

/** In a log, each may be an entry with violations of its own, so memory grows with them and not with its size. */
const HEADING_LIMIT = 50_000;

export const needsContent = (file: FileRef, { reading }: FileType): boolean =>
  file.type === "file" && reading !== "path";

const NOTHING: Content = { bytes: Buffer.alloc(0), size: 0 };

function hasTooManyHeadings(bytes: Buffer): boolean {
  if (bytes.length < 2 * HEADING_LIMIT) return false;
  let headings = 0;
  for (let at = 0; headings <= HEADING_LIMIT && (at = bytes.indexOf("\n#", at + 1)) >= 0;) headings++;
  return headings > HEADING_LIMIT;
}

/** As much as can be read of a file that is not UTF-8. UTF-16 says so in its first bytes, or shows by its NULs. */
function bestReading(bytes: Buffer): string {
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
  return new TextDecoder(encoding).decode(bytes).replaceAll("\0", "").replace(/\r\n?/g, "\n");
}

function whyUnreadable(
  { reading = "strict", log }: FileType,
  { type, path }: FileRef,
  { bytes, size }: Content,
): UnreadableReason | undefined {
  const isStrict = reading === "strict";
  if (type !== "file") return isStrict ? type : undefined;
  const binary = isBinary(bytes);
  if (reading === "any" || (binary && !log && !isMarkdown(path))) return undefined;
  if (size > SIZE_LIMIT) return "size";
  if (log && hasTooManyHeadings(bytes)) return "headings";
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
    if (this.isSample) this.#bytes = bytes.subarray(0, SAMPLE_SIZE);
    else this.#bytes = !this.unreadableReason && isBinary(bytes) ? NOTHING.bytes : bytes;
  }

  /** It is past a limit, so its text is only how it starts. */
  get isSample(): boolean {
    return this.unreadableReason === "size" || this.unreadableReason === "headings";
  }

  /** Empty for a binary asset. For an unreadable file, what can be read, with U+FFFD for the bytes that cannot. */
  get text(): string {
    return (this.#text ??= this.unreadableReason ? bestReading(this.#bytes) : this.#bytes.toString());
  }

  /** As git has them. */
  get bytes(): Buffer {
    return this.#bytes;
  }

  /** The text up to `marker`, without decoding the rest. All of it, where there is no marker. */
  textBefore(marker: string, fromByte = 0): string {
    const end = this.unreadableReason ? -1 : this.#bytes.indexOf(marker, fromByte);
    return end < 0 ? this.text : this.#bytes.toString("utf8", 0, end);
  }

  /** False for another tool's file at one of the type's paths. */
  get isClaimed(): boolean {
    if (this.config.guardsAllLogs && this.type.log) return true;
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
