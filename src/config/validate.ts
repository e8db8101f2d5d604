import { isAlias, isMap, isNode, isScalar, isSeq, type Document } from "yaml";
import type { Schema } from "../core/config.ts";
import { didYouMean, quote } from "../text/wording.ts";

export interface Mistake {
  /** Where in the text. */
  offset: number;
  message: string;
  help: string;
}

const isEmpty = (node: unknown): boolean => node === null || (isScalar(node) && node.value === null);

/** Walks the YAML nodes rather than their values, since only they know their place in the file. */
export function validate(document: Document, root: Schema): Mistake[] {
  const mistakes: Mistake[] = [];

  function walk(given: unknown, schema: Schema, name: string, parentOffset: number): void {
    const node = isAlias(given) ? given.resolve(document) : given;
    const offset = (isNode(given) && !isEmpty(given) ? given.range?.[0] : undefined) ?? parentOffset;
    const report = (message: string, help: string, at = offset): void =>
      void mistakes.push({ offset: at, message, help });

    if (schema.type === "string") {
      const value = isScalar(node) ? node.value : undefined;
      const written = isScalar(node) ? (node.source ?? "") : "";
      if (schema.enum && !schema.enum.includes(written)) {
        const violation = written ? `cannot be ${quote(written)}` : "takes one word";
        report(`${name} ${violation}.`, didYouMean(written, schema.enum));
      } else if (typeof value !== "string" || !value) {
        report(`${name} takes text.`, 'Put the value in quotes, as in "docs/**".');
      }
    } else if (schema.type === "array") {
      if (isSeq(node)) for (const item of node.items) walk(item, schema.items, `An item of ${name}`, offset);
      else if (!isEmpty(node))
        report(`${name} takes a list.`, 'Write it as ["first", "second"], or one "- item" a line.');
    } else if (isMap(node) || isEmpty(node)) {
      const known = Object.keys(schema.properties);
      const present = new Set<string>();
      const before = mistakes.length;
      for (const { key, value } of isMap(node) ? node.items : []) {
        const keyName = isScalar(key) ? String(key.value) : "";
        const keyOffset = (isNode(key) ? key.range?.[0] : undefined) ?? offset;
        const property = known.includes(keyName) ? schema.properties[keyName] : undefined;
        if (!isEmpty(value)) present.add(keyName);
        if (property) walk(value, property, quote(keyName), keyOffset);
        else
          report(
            `${name} has no ${name === '"rules"' ? "rule" : "key"} ${quote(keyName)}.`,
            didYouMean(keyName, known),
            keyOffset,
          );
      }
      // A misspelt key is already reported, and is the missing one.
      const missing = mistakes.length === before ? schema.required?.find((key) => !present.has(key)) : undefined;
      if (missing) report(`${name} lacks ${quote(missing)}.`, `Add ${quote(missing)} to it.`);
    } else {
      report(`${name} takes "key: value" lines.`, `Its keys are ${Object.keys(schema.properties).join(", ")}.`);
    }
  }

  walk(document.contents, root, "The configuration", 0);
  return mistakes;
}
