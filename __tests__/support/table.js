import { expect, test } from "@jest/globals";
import { brief, judge, mended, words } from "./memory.js";

/**
 * A test for each row: `[name, text, findings, says, fixed]`. `text` replaces `path` in `before`, or is a map of edits.
 * `fixed` is the file once mended; without it, no finding may offer a fix.
 */
export function table(before, path, rows) {
  for (const [name, text, findings = [], says, fixed] of rows) {
    test(name, async () => {
      const edits = typeof text === "string" || text === null || Buffer.isBuffer(text) ? { [path]: text } : text;
      const report = await judge(before, edits);
      expect(brief(report)).toEqual(findings);
      for (const { message, mend, fixDoes } of report.findings) {
        // Every finding teaches, in whole sentences.
        for (const sentence of [message, mend]) expect(sentence).toMatch(/^\S.*[.?]$/);
        expect(fixDoes).not.toBe("");
      }
      if (says) expect(words(report)).toMatch(says);
      expect(await mended(before, edits, path)).toBe(fixed);
    });
  }
}
