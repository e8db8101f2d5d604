import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** A folder of `src` imports only from the rows above its own, types included. Folders in one row are strangers. */
const LAYERS = [
  ["text"],
  ["core"],
  ["policies"],
  ["formats"],
  ["config"],
  ["checker", "git"],
  ["sources"],
  ["audit", "fix"],
  ["report"],
  ["views"],
  ["agent", "setup", "writing"],
  ["action", "cli"],
];
const PURE = ["text", "core", "policies", "formats", "config", "checker"];

const runningGit = { regex: "^(simple-git|(node:)?child_process)$", message: "Only src/git runs git." };
const inputOutput = {
  regex: "^(node:(?!buffer$)|@actions/)|^(\\.\\./)+(files|atomic-write)\\.ts$",
  message: "The checker is pure: a source hands it what it needs.",
};
const oneFormat = {
  regex: "/formats/",
  message: "Choose files by what they can do. config/registry.ts has the formats.",
};

const importRules = LAYERS.flatMap((row, index) =>
  row.map((folder) => {
    const later = LAYERS.slice(index)
      .flat()
      .filter((other) => other !== folder);
    const patterns = [
      { regex: `^(\\.\\./)+(${later.join("|")})/`, message: `src/${folder} comes before that folder: see LAYERS.` },
      ...(folder === "git" ? [] : [runningGit]),
      ...(PURE.includes(folder) ? [inputOutput] : []),
      ...(folder === "config" ? [] : [oneFormat]),
    ];
    return { files: [`src/${folder}/**/*.ts`], rules: { "no-restricted-imports": ["error", { patterns }] } };
  }),
);

export default defineConfig(
  { ignores: ["dist", "coverage", "reports", ".stryker-tmp"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ["src/**/*.{ts,cts}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // A plain import loads its module, even for a type.
      "@typescript-eslint/consistent-type-imports": ["error", { fixStyle: "inline-type-imports" }],
      "@typescript-eslint/no-import-type-side-effects": "error",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  importRules,
  { files: [`src/{${PURE}}/**/*.ts`], rules: { "no-restricted-globals": ["error", "process", "console", "fetch"] } },
);
