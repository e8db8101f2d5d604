/* eslint-disable @typescript-eslint/no-require-imports */
// CommonJS, for a `require` that runs on first use: most commits need no Markdown parser, and rules cannot await one.
import type MarkdownIt = require("markdown-it");

let parser: ReturnType<typeof MarkdownIt> | undefined;

function createParser(): ReturnType<typeof MarkdownIt> {
  // The bundles hold the library's ES module.
  const library = require("markdown-it") as typeof MarkdownIt & { default?: typeof MarkdownIt };
  return (library.default ?? library)({ html: true });
}

export = (): ReturnType<typeof MarkdownIt> => (parser ??= createParser());
