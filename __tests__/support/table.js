import { expect, test } from "@jest/globals";
import { brief, judge, fixedText, words } from "./memory.js";

/**
 * A test for each row. `text` replaces `path` in `before`, or is a map of edits. `findings` are as `brief` gives them,
 * `says` is in their words, and `fixed` is the file after every fix; without it, no finding may offer one.
 */
export function table(before, path, rows) {
  for (const { name, text, findings = [], says, fixed } of rows) {
    test(name, async () => {
      expect(text).toBeDefined();
      const edits = typeof text === "string" || text === null || Buffer.isBuffer(text) ? { [path]: text } : text;
      const report = await judge(before, edits);
      expect(brief(report)).toEqual(findings);
      for (const { message, advice, fixDoes } of report.findings) {
        // Every finding teaches, in whole sentences.
        for (const sentence of [message, advice]) expect(sentence).toMatch(/^\S.*[.?]$/);
        // It completes "`plangate fix` …".
        if (fixDoes !== undefined) expect(fixDoes).toMatch(/^[a-z]+s \S.*[^.]$/);
      }
      expect(report.rawFindings.some(({ violation }) => violation.fix)).toBe(fixed !== undefined);
      if (says) expect(words(report)).toMatch(says);
      expect(await fixedText(before, edits, path)).toBe(fixed);
    });
  }
}
