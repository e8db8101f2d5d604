// Edits that leave every other byte of a JSON file alone. jsonc-parser's own `modify` reformats the lines around them.
import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  createScanner,
  type JSONPath,
  type Node,
  type ParseError,
} from "jsonc-parser";
import { GateError } from "../errors.ts";
import { lineEnding } from "../text/line-endings.ts";

const endOf = (node: Node): number => node.offset + node.length;

export class JsonFile {
  constructor(
    readonly name: string,
    public text: string,
    private readonly allowsComments = false,
  ) {}

  get(path: JSONPath): unknown {
    const node = findNodeAtLocation(this.parse(), path);
    return node && getNodeValue(node);
  }

  /** Adds the objects and arrays on the way that are missing. A new element's index is its array's length. */
  set(path: JSONPath, value: unknown): void {
    const root = this.parse();
    const [key = "", parentPath] = [path.at(-1), path.slice(0, -1)];
    const [node, parent] = [path, parentPath].map((place) => findNodeAtLocation(root, place));
    const type = typeof key === "number" ? "array" : "object";
    if (node) this.splice(node.offset, endOf(node), JSON.stringify(value));
    else if (!parent) this.set(parentPath, type === "array" ? [value] : { [key]: value });
    else if (parent.type === type) this.append(parent, type === "array" ? "" : `${JSON.stringify(key)}: `, value);
    else throw this.refuse(`"${parentPath.join(".")}" is not an ${type}`, parent.offset);
  }

  /** Also removes the objects and arrays that this leaves empty. Comments around it stay. */
  remove(path: JSONPath): void {
    const node = findNodeAtLocation(this.parse(), path);
    const entry = node?.parent?.type === "property" ? node.parent : node;
    if (!entry?.parent?.children) return;
    const { children, offset } = entry.parent;
    const [previous, next] = [-1, 1].map((step) => children[children.indexOf(entry) + step]);
    const commentsIn = (start: number, end: number): string => {
      const gap = this.text.slice(start, end);
      // The only token between entries is a comma.
      const scanner = createScanner(gap, true);
      scanner.scan();
      const rest = gap.slice(0, scanner.getTokenOffset()) + gap.slice(scanner.getPosition());
      return rest.trim() ? rest : "";
    };
    if (previous) this.splice(endOf(previous), endOf(entry), commentsIn(endOf(previous), entry.offset));
    else if (next) this.splice(entry.offset, next.offset, commentsIn(endOf(entry), next.offset).trimStart());
    else if (commentsIn(offset + 1, entry.offset) || commentsIn(endOf(entry), endOf(entry.parent) - 1))
      this.splice(offset + 1, endOf(entry), commentsIn(offset + 1, entry.offset));
    else if (path.length > 1) this.remove(path.slice(0, -1));
    else this.splice(offset + 1, endOf(entry.parent) - 1, "");
  }

  private append(parent: Node, label: string, value: unknown): void {
    const last = parent.children?.at(-1);
    const isOnOneLine = !this.text.slice(parent.offset, last?.offset ?? endOf(parent)).includes("\n");
    const unit = /^[ \t]+(?=")/m.exec(this.text)?.[0] ?? "  ";
    const indent = last ? this.newLineLike(last) : this.newLineLike(parent) + unit;
    const onOwnLines = indent + label + JSON.stringify(value, null, unit).replaceAll("\n", indent);
    const [offset, entry] = last
      ? [endOf(last), isOnOneLine ? `, ${label}${JSON.stringify(value)}` : `,${onOwnLines}`]
      : [parent.offset + 1, isOnOneLine ? onOwnLines + this.newLineLike(parent) : onOwnLines];
    this.splice(offset, offset, entry);
  }

  /** A line ending, and the indentation of the line that the node starts on. */
  private newLineLike({ offset }: Node): string {
    const line = this.text.slice(this.text.lastIndexOf("\n", offset) + 1);
    return lineEnding(this.text) + (/^[ \t]*/.exec(line)?.[0] ?? "");
  }

  private splice(start: number, end: number, text: string): void {
    this.text = this.text.slice(0, start) + text + this.text.slice(end);
  }

  private parse(): Node {
    const errors: ParseError[] = [];
    const root = parseTree(this.text.replace(/^\uFEFF/, " "), errors, { disallowComments: !this.allowsComments });
    if (!root || errors[0]) throw this.refuse("this is not valid JSON", errors[0]?.offset ?? 0);
    if (root.type !== "object") throw this.refuse("this is not a JSON object", root.offset);
    return root;
  }

  private refuse(problem: string, offset: number): GateError {
    const line = this.text.slice(0, offset).split("\n").length;
    return new GateError(`${this.name}:${line}: ${problem}, so nothing was changed. Fix the file and try again.`);
  }
}
