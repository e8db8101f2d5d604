import { transformSync } from "esbuild";

export default {
  process: (source, sourcefile) =>
    transformSync(source, {
      loader: "ts",
      format: sourcefile.endsWith(".cts") ? "cjs" : "esm",
      target: "node20",
      sourcefile,
      sourcemap: "inline",
    }),
};
