// Draws docs/blocked.svg: the demo's blocked commit, as a real terminal receives it. It needs util-linux's `script`.
import Anser from "anser";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const COLUMNS = 100;
const [CELL, ROW, MARGIN] = [8.4, 20, 18];
const COLOURS = { "ansi-red": "#ff7b72", "ansi-green": "#7ee787", "ansi-yellow": "#e3b341", "ansi-cyan": "#76e3ea" };

const session = execFileSync("script", ["-qec", `stty cols ${COLUMNS} && node examples/demo.js`, "/dev/null"], {
  env: { ...process.env, TERM: "xterm", NO_COLOR: "", SHELL: "sh" },
  encoding: "utf8",
});
const [scene] = /^\$ git commit -m.*?commit blocked.*?$/ms.exec(session.replaceAll("\r", ""));

function span({ content, fg, decorations }) {
  const fill = COLOURS[fg] ?? (decorations.includes("dim") ? "#8b949e" : "#e6edf3");
  const weight = decorations.includes("bold") ? ' font-weight="bold"' : "";
  return `<tspan fill="${fill}"${weight}>${Anser.escapeForHtml(content)}</tspan>`;
}

const rows = scene.split("\n").map((line, row) => {
  const spans = Anser.ansiToJson(line, { use_classes: true, remove_empty: true }).map(span);
  return `<text x="${MARGIN}" y="${MARGIN + ROW * row + 14}" xml:space="preserve">${spans.join("")}</text>`;
});
const size = `width="${Math.ceil(COLUMNS * CELL) + 2 * MARGIN}" height="${rows.length * ROW + 2 * MARGIN}"`;
writeFileSync(
  "docs/blocked.svg",
  `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="ui-monospace, Menlo, Consolas, monospace" font-size="14">
<rect ${size} rx="8" fill="#0d1117"/>
${rows.join("\n")}
</svg>
`,
);
