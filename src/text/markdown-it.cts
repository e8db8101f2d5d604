/* eslint-disable @typescript-eslint/no-require-imports */
// CommonJS, for a `require` that runs on first use: most commits need no Markdown parser, and rules cannot await one.
import type MarkdownIt = require("markdown-it");

let parser: ReturnType<typeof MarkdownIt> | undefined;

export = (): ReturnType<typeof MarkdownIt> =>
  (parser ??= (require("markdown-it") as typeof MarkdownIt)({ html: true }));
