import { isUtf8 } from "node:buffer";
import picomatch from "picomatch";
import { isNode, LineCounter, parseDocument } from "yaml";
import { quote } from "../rules/wording.ts";
import { DEFAULT_CONFIG, type Config, type ConfigProblem, type FileReader, type Matcher } from "./config.ts";
import { parseContract } from "./contract.ts";
import { SCHEMA, type Settings } from "./schema.ts";
import { validate, type Mistake } from "./validate.ts";

/** The parser takes seconds over a larger file that is not YAML. */
const LIMIT_KIB = 64;

const fromRoot = (glob: string): string => glob.replace(/^(!?)\.?\//, "$1").replace(/(.)\/$/, "$1");

/** A glob that starts with `!` takes paths out of what the others match. */
function matcher(globs: string[], widen: (glob: string) => string[] = (glob) => [glob]): Matcher {
  const compile = (list: string[]): Matcher =>
    picomatch(list.filter(Boolean).flatMap(widen), { dot: true, windows: false, nonegate: true });
  const isNegative = (glob: string): boolean => /^!(?!\()/.test(glob);
  const includes = compile(globs.filter((glob) => !isNegative(glob)));
  const excludes = compile(globs.filter(isNegative).map((glob) => glob.slice(1)));
  return (path) => includes(path) && !excludes(path);
}

/** Naming a folder names what is in it. */
const files = (globs: string[]): Matcher => matcher(globs.map(fromRoot), (glob) => [glob, `${glob}/**`]);

function build(settings: Settings): Config {
  const { rules = {}, paths = {}, trunks } = settings;
  const overrides = (settings.overrides ?? [])
    .map((override) => ({ ...override, applies: files(override.files) }))
    .reverse();
  const addedGlobs = {
    stores: (paths["nyia-stores"] ?? []).map(fromRoot),
    pilotPlans: (paths["pilot-plans"] ?? []).map(fromRoot),
    skills: (paths.skills ?? []).map(fromRoot),
  };
  return {
    ...DEFAULT_CONFIG,
    level: (rule, path) =>
      overrides.find((override) => override.rules[rule] && override.applies(path))?.rules[rule] ?? rules[rule],
    statusEdit: { ...DEFAULT_CONFIG.statusEdit, ...settings["status-edit"] },
    trunks: trunks ?? DEFAULT_CONFIG.trunks,
    isTrunk: trunks ? matcher(trunks) : DEFAULT_CONFIG.isTrunk,
    isIgnored: files(settings.ignore ?? []),
    added: {
      store: addedGlobs.stores.length ? matcher(addedGlobs.stores) : undefined,
      pilotPlan: files(addedGlobs.pilotPlans),
      skill: files(addedGlobs.skills),
    },
    addedGlobs,
  };
}

export async function parseConfig(
  path: string,
  bytes: Buffer,
  read: FileReader,
): Promise<{ config: Config; problems: ConfigProblem[] }> {
  const lineCounter = new LineCounter();
  const text = bytes.toString();
  const invalid = (mistakes: Mistake[], contractPath?: string): { config: Config; problems: ConfigProblem[] } => ({
    config: { ...DEFAULT_CONFIG, contractPath },
    problems: mistakes.map(({ offset, ...words }) => {
      const { line } = lineCounter.linePos(Math.min(offset, text.trimEnd().length));
      const shown = text.slice(lineCounter.lineStarts[line - 1] ?? Infinity, lineCounter.lineStarts[line]).trimEnd();
      return { path, line: line || 1, ...words, excerpt: shown ? [{ line, sign: "|", text: shown }] : [] };
    }),
  });
  if (!isUtf8(bytes) || text.includes("\0"))
    return invalid([{ offset: 0, message: "The file is not UTF-8 text.", help: "Save it as UTF-8." }]);
  if (bytes.length > LIMIT_KIB * 1024)
    return invalid([
      { offset: 0, message: `The file is over ${LIMIT_KIB} KiB.`, help: "Use globs for lists of files." },
    ]);

  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: "silent" });
  const [error] = [...document.errors, ...document.warnings];
  const notYaml = (offset: number, cause: string): Mistake => ({
    offset,
    message: `This is not valid YAML: ${cause}.`,
    help: "Indent with spaces, close every bracket, and put quotes around a glob that starts with * or !.",
  });
  if (error) return invalid([notYaml(error.pos[0], error.message)]);
  let settings: Settings;
  try {
    // A key with nothing under it sets nothing.
    settings = (document.toJS({ reviver: (_key, value) => value ?? undefined }) as Settings | undefined) ?? {};
  } catch (unresolved) {
    return invalid([notYaml(text.search(/[\s[]\*/) + 1, (unresolved as Error).message)]);
  }
  const mistakes = validate(document, SCHEMA);
  if (mistakes.length) return invalid(mistakes);

  const config = build(settings);
  if (!settings.pilot?.contract) return { config, problems: [] };
  const contractPath = fromRoot(settings.pilot.contract);
  const source = (await read([contractPath])).get(contractPath);
  if (!source) {
    const node = document.getIn(["pilot", "contract"], true);
    const offset = (isNode(node) ? node.range?.[0] : undefined) ?? 0;
    const help = "Commit a copy of ~/.pilot/spec/plan-format.json at that path, or remove the setting.";
    return invalid(
      [{ offset, message: `The contract ${quote(contractPath)} is not in the repository.`, help }],
      contractPath,
    );
  }
  try {
    return {
      config: { ...config, contractPath, contract: parseContract(new TextDecoder().decode(source)) },
      problems: [],
    };
  } catch (cause) {
    const message = `Pilot's contract cannot be read: ${(cause as Error).message}.`;
    const problem = { path: contractPath, line: 1, message, help: "Copy ~/.pilot/spec/plan-format.json here again." };
    return { config: { ...DEFAULT_CONFIG, contractPath }, problems: [problem] };
  }
}
