import { pilotExample } from "../examples.ts";
import type { Rule } from "../rule.ts";

export const pilotLineEndings: Rule<"pilot"> = {
  id: "pilot-line-endings",
  severity: "error",
  kinds: ["pilot"],
  docs: {
    summary: "A Pilot plan's lines end in LF.",
    why: "With CRLF, Pilot's renderers lose every task card. The other rules judge the plan as if it had LF.",
    wayOut:
      "`plangate fix` converts the file, and the `eol=lf` lines that `plangate init` puts in .gitattributes keep it so.",
    example: pilotExample(/\n/g, "\r\n"),
  },

  inspect({ text }, { config }) {
    const at = config.contract.allowsCrlf ? -1 : text.indexOf("\r\n");
    if (at < 0) return [];
    return [
      {
        line: text.slice(0, at).split("\n").length,
        key: "crlf",
        message: "This plan has CRLF line endings, with which Pilot shows no task cards.",
        help: "Save it with LF.",
        excerpt: [],
        fix: { does: "converts it", edits: [], toLf: true },
      },
    ];
  },
};
