import { pathsOption } from "../../core/config.ts";
import type { FileType } from "../../core/format.ts";
import { parseMarkdown, type Markdown } from "../../text/markdown.ts";
import { fileName, folderOf } from "../../text/paths.ts";

const AGENT_HOMES = "{.nyiakeeper,docker/shared,.claude,.codex,.gemini,.opencode,.agents,.vibe}";

export const skill: FileType<Markdown> = {
  format: "skills",
  name: "skill or prompt",
  paths: {
    globs: [
      "**/{SKILL,AGENTS,CLAUDE,GEMINI}.md",
      "**/{skills,system-prompts}/**",
      `**/${AGENT_HOMES}/**/{skill,prompt,prompts,command,commands,agent,agents}/**`,
    ],
    option: pathsOption("skills", "Skills and prompts."),
  },
  parse: (text) => parseMarkdown(text),
  reading: "text",
  identity: { names: (path) => ({ name: `${fileName(folderOf(path))}/${fileName(path)}` }) },
};
