// Builds dist/: the CLI, its launcher and the Action, with the licences of what they hold.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { chmodSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { loadSource } from "./load-source.js";
import { librariesOf, splitLibraries, vendorFile } from "./vendor.js";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
/** Large libraries that most runs do not need. The CLI loads them from the Action's files. */
const SHARED_WITH_ACTION = ["markdown-it", "picomatch", "simple-git", "yaml"];
const packages = new Set();
/** The default of pre-commit's check-added-large-files is 500 KB. */
const LARGEST_COPIED_FILE = 500_000;

/**
 * husky's shim, changed so that hooks/chain can source it: it starts no process to learn the hook's name, applies the
 * user's settings even where there is no script, and returns after a script that passes.
 */
function huskyShim() {
  const patches = [
    ['n=$(basename "$0")', "n=$plangate_hook"],
    ['s=$(dirname "$(dirname "$0")")/$n', "s=$plangate_husky/$n"],
    ['[ ! -f "$s" ] && exit 0\n\n', ""],
    ['sh -e "$s" "$@"', 'plangate_run_script "$s" "$@"'],
    ["exit $c", "[ $c = 0 ] || exit $c"],
  ];
  packages.add("node_modules/husky");
  let shim = readFileSync("node_modules/husky/husky", "utf8");
  for (const [from, to] of patches) {
    if (shim.split(from).length !== 2) throw new Error(`husky's shim must hold this exactly once: ${from}`);
    shim = shim.replace(from, () => to);
  }
  return shim;
}

// commander loads child_process, which takes 4 ms, for subcommands that are other programs. plangate has none.
const commanderWithoutProcesses = {
  name: "commander-without-processes",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /node_modules[\\/]commander[\\/]/.test(importer) ? { path, namespace: "unused" } : undefined,
    );
    onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
  },
};

async function bundle(entry, outfile, { define, ...options } = {}) {
  const { metafile } = await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: "node",
    target: "node20",
    format: "cjs",
    mainFields: ["module", "main"],
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
    alias: { debug: "./scripts/silent-debug.cjs" },
    define: { VERSION: JSON.stringify(version), ...define },
    ...options,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder) packages.add(folder);
  }
  return metafile;
}

/** `init` copies these files into repositories that have a linter, and often a limit on a file's size. */
async function bundleAction() {
  const banner = { js: "/* eslint-disable */" };
  const own = await bundle("src/action/main.ts", "dist/action.cjs", { banner, plugins: [splitLibraries(() => true)] });
  const libraries = new Set(librariesOf(own));
  // Several of the others hold undici, which is as large as all of them together.
  const plugins = [splitLibraries((name) => name === "undici")];
  // A template literal can end a line in a space, which users' hooks would refuse or trim.
  const options = { banner, plugins, minify: true, lineLimit: 500, supported: { "template-literal": false } };
  for (const library of libraries) {
    for (const shared of librariesOf(await bundle(library, `dist/${vendorFile(library)}`, options)))
      libraries.add(shared);
  }
  for (const file of ["action.cjs", ...[...libraries].map(vendorFile)]) {
    if (statSync(`dist/${file}`).size >= LARGEST_COPIED_FILE)
      throw new Error(`dist/${file} has reached ${LARGEST_COPIED_FILE} bytes, so users could not commit it. Split it.`);
  }
}

/** esbuild escapes strings, but leaves regular expressions and their String.raw pieces as written. */
const escapeNonAscii = (code) =>
  code.replace(/(?<!\\)[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  const text = file ? readFileSync(`${folder}/${file}`, "utf8").replaceAll("\r", "").trim() : "";
  return `${name} ${version} (${license})\n\n${text}\n`;
}

rmSync("dist", { recursive: true, force: true });
const { renderShortcut, TYPES } = await loadSource(`
  export { renderShortcut } from "./src/setup/shortcut.ts";
  export { TYPES } from "./src/config/registry.ts";
`);
const define = { DEFAULT_GLOBS: JSON.stringify([...new Set(TYPES.flatMap(({ paths }) => paths.globs))]) };
await bundleAction();
// Every hook reads one of these: half the size saves it 2 ms, and pure ASCII one more.
for (const [entry, outfile] of Object.entries({
  "main.ts": "dist/cli.cjs",
  "pre-commit-main.ts": "dist/pre-commit.cjs",
  "agent-main.ts": "dist/agent.cjs",
})) {
  const plugins = [commanderWithoutProcesses, splitLibraries((name) => SHARED_WITH_ACTION.includes(name))];
  await bundle(`src/cli/${entry}`, outfile, { define, plugins, external: ["./cli.cjs"], minify: true, lineLimit: 500 });
  writeFileSync(outfile, escapeNonAscii(readFileSync(outfile, "utf8")));
}
writeFileSync("dist/paths.sh", renderShortcut(TYPES));
writeFileSync("dist/husky.sh", huskyShim());
const bundles = readdirSync("dist")
  .filter((file) => file.endsWith(".cjs"))
  .sort();
const hash = createHash("sha256")
  .update(Buffer.concat(bundles.map((file) => readFileSync(`dist/${file}`))))
  .digest("hex")
  .slice(0, 16);
await bundle("src/launcher.ts", "dist/plangate.cjs", {
  banner: { js: "#!/usr/bin/env node" },
  define: { BUNDLE_HASH: `"${hash}"` },
});
chmodSync("dist/plangate.cjs", 0o755);
writeFileSync(
  "dist/licenses.txt",
  [...packages]
    .sort()
    .map(licenceOf)
    .join(`\n${"-".repeat(80)}\n\n`),
);
