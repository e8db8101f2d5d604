// Gives each library of the Action a file of its own, which changes only when the library does.
import { isBuiltin } from "node:module";

/** "@actions/github/lib/utils" is in "vendor-actions-github-lib-utils.cjs". */
export const vendorFile = (library) => `vendor-${library.replace("@", "").replace(/\W/g, "-")}.cjs`;

/** Leaves out of a bundle the libraries that `isSplit` chooses, and requires their files instead. */
export const splitLibraries = (isSplit) => ({
  name: "split-libraries",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /./, namespace: "vendor" }, ({ path }) => ({ path, external: true }));
    onResolve({ filter: /^[^.]/ }, ({ path, kind }) =>
      kind === "entry-point" || isBuiltin(path) || !isSplit(path)
        ? undefined
        : { path, namespace: "vendor", sideEffects: false },
    );
    // Imported directly, a library's default export would be its whole CommonJS module.
    onLoad({ filter: /./, namespace: "vendor" }, ({ path }) => ({
      contents: `export * from "./${vendorFile(path)}"; export { default } from "./${vendorFile(path)}";`,
    }));
  },
});

/** The libraries that a bundle's live code needs, by its metafile. */
export const librariesOf = ({ outputs }) =>
  Object.keys(Object.values(outputs)[0].inputs).flatMap((input) => /^vendor:(.+)/.exec(input)?.[1] ?? []);
