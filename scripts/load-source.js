import { build } from "esbuild";

/** Imports TypeScript from src/ into a script. `exports` is a module's text, such as `export * from "./src/x.ts"`. */
export async function loadSource(exports) {
  const { outputFiles } = await build({
    stdin: { contents: exports, resolveDir: process.cwd() },
    bundle: true,
    write: false,
    platform: "node",
    format: "esm",
    define: { VERSION: '"0.0.0"' },
    banner: { js: `import { createRequire } from "node:module"; const require = createRequire(process.cwd() + "/");` },
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString("base64")}`);
}
