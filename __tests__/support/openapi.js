import Ajv from "ajv";
import addFormats from "ajv-formats";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

// The package's entry point would load the description of every GitHub product.
const description = JSON.parse(
  readFileSync(createRequire(import.meta.url).resolve("@octokit/openapi/generated/api.github.com.json"), "utf8"),
);
const strictTypes = addFormats(new Ajv({ strict: false }));
const fromText = addFormats(new Ajv({ strict: false, coerceTypes: true }));

const follow = (node) =>
  node?.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((parent, key) => parent[key], description)
    : node;

/** Resolves references, and refuses properties that are not described: GitHub would ignore a misspelt one. */
function closed(node) {
  const schema = { ...follow(node) };
  if (schema.items) schema.items = closed(schema.items);
  if (!schema.properties) return schema;
  const properties = Object.entries(schema.properties).map(([name, property]) => [name, closed(property)]);
  return { additionalProperties: false, ...schema, properties: Object.fromEntries(properties) };
}

const wildcards = (template) => template.split("{").length;

/** Literal segments win: `/pulls/comments` is no pull request's number. */
const operations = Object.entries(description.paths)
  .sort(([a], [b]) => wildcards(a) - wildcards(b))
  .flatMap(([template, methods]) => {
    const names = [...template.matchAll(/\{(.+?)\}/g)].map(([, name]) => name);
    const pattern = new RegExp(`^${template.replace(/\{.+?\}/g, "([^/]+)")}$`);
    return Object.entries(methods).map(([method, operation]) => ({ ...operation, method, names, pattern }));
  });

function validatorsOf({ parameters = [], requestBody }) {
  const described = parameters.map(follow);
  const body = requestBody?.content["application/json"].schema;
  return {
    params: fromText.compile({
      type: "object",
      additionalProperties: false,
      required: described.filter(({ required }) => required).map(({ name }) => name),
      properties: Object.fromEntries(described.map(({ name, schema }) => [name, closed(schema)])),
    }),
    body: strictTypes.compile(body ? closed(body) : { type: "null" }),
  };
}

/** Names a request by GitHub's published description, and throws if that does not allow it. */
export function describeRequest(method, path, query, body = null) {
  const operation = operations.find((known) => known.method === method.toLowerCase() && known.pattern.test(path));
  if (!operation) throw new Error(`GitHub has no ${method} ${path}`);
  const values = operation.pattern.exec(path).slice(1).map(decodeURIComponent);
  const params = Object.fromEntries([...query, ...operation.names.map((name, index) => [name, values[index]])]);
  operation.validators ??= validatorsOf(operation);
  for (const [part, value] of Object.entries({ params, body })) {
    const validate = operation.validators[part];
    if (!validate(value)) throw new Error(`${operation.operationId}, ${part}: ${JSON.stringify(validate.errors)}`);
  }
  return { operation: operation.operationId, params, body };
}
