import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const forbid = (...patterns) => ({ "@typescript-eslint/no-restricted-imports": ["error", { patterns }] });
const runningGit = { regex: "^(simple-git|(node:)?child_process)$", message: "Only src/git runs git." };
const inputOutput = {
  regex: "^(node:(?!buffer$)|@actions/|simple-git$)|/(action|agent|cli|fix|git|report|setup|sources|views)/",
  message: "The checker is pure: a source hands it what it needs.",
};

export default defineConfig(
  { ignores: ["dist", "coverage", "reports", ".stryker-tmp"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  { files: ["src/**/*.ts"], ignores: ["src/git/**"], rules: forbid(runningGit) },
  {
    files: ["src/{checker,config,formats,rules}/**/*.ts"],
    rules: { ...forbid(inputOutput), "no-restricted-globals": ["error", "process", "console", "fetch"] },
  },
);
