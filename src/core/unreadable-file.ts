import type { UnreadableReason } from "./doc.ts";
import type { Rule, Wording } from "./rule.ts";

const WORDING: Record<UnreadableReason, Wording> = {
  symlink: {
    message: "This is a symbolic link, so git does not record the text behind it.",
    help: "Commit the file itself.",
  },
  submodule: {
    message: "This is a submodule, so git does not record the text behind it.",
    help: "Commit the file itself.",
  },
  encoding: { message: "This file is not UTF-8 text; it may be UTF-16 or Latin-1.", help: "Save it as UTF-8." },
  size: {
    message: "This file is larger than 16 MiB, the most that plangate reads.",
    help: "Move the bulk of it to a file that is not a plan, a log or a skill.",
  },
  headings: {
    message: "This log has more than 50,000 headings, the most that plangate reads.",
    help: "Start a new log, and leave this one as it was committed.",
  },
  "bare-cr": {
    message: "This file's lines end in a bare CR, so it reads as one line.",
    help: "Save it with LF line endings.",
  },
};

export const unreadableFile: Rule = {
  id: "unreadable-file",
  severity: "error",
  types: () => true,
  docs: {
    summary: "A plan, a log or an ADR is a regular UTF-8 file that is small enough to read.",
    why: "What the gate cannot read it cannot judge, so it does not pass: a link, another encoding, lines that end in a bare CR, text over 16 MiB, or a log with over 50,000 headings. A file that was already unreadable is reported when it changes, not when it only moves. When a log is saved as UTF-8, every entry that could be read in it must survive. Links and binary assets among skills are skipped.",
    wayOut: "Commit the file itself, saved as UTF-8, or list it under `ignore`.",
  },

  compare({ after, parents }) {
    if (
      !after?.unreadableReason ||
      parents.some((before) => before?.file.id !== undefined && before.file.id === after.file.id)
    )
      return [];
    return [{ line: 1, key: after.unreadableReason, ...WORDING[after.unreadableReason], blocksAgentWrite: true }];
  },
};
