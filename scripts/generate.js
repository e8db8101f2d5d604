// Writes what is derived from the rules: their reference, and the configuration's schema.
import { writeFileSync } from "node:fs";
import { loadSource } from "./load-source.js";

const { renderRuleReference, SCHEMA } = await loadSource(`
  export { renderRuleReference } from "./src/report/rule-docs.ts";
  export { SCHEMA } from "./src/config/schema.ts";
`);
const schema = { $schema: "http://json-schema.org/draft-07/schema#", title: ".plangate.yml", ...SCHEMA };
writeFileSync("docs/rules.md", renderRuleReference());
writeFileSync("plangate.schema.json", `${JSON.stringify(schema, null, 2)}\n`);
