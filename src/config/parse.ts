import { isUtf8 } from "node:buffer";
import picomatch from "picomatch";
import { isNode, LineCounter, parseDocument } from "yaml";
import { PATHS_SECTION, type Config, type Matcher, type Option } from "../core/config.ts";
import type { FileReader } from "../core/source.ts";
import { isNegative } from "../text/globs.ts";
import { quote } from "../text/wording.ts";
import { DEFAULT_CONFIG, type ConfigProblem } from "./config.ts";
import { OPTIONS } from "./registry.ts";
import { SCHEMA, type Settings } from "./schema.ts";
import { validate, type Mistake } from "./validate.ts";

/** The parser takes seconds over a larger file that is not YAML. */
const LIMIT_KIB = 64;

const fromRoot = (glob: string): string => glob.replace(/^(!?)\.?\//, "$1").replace(/(.)\/$/, "$1");

/** A glob that starts with `!` takes paths out of what the others match. */
function matcher(globs: string[], widen: (glob: string) => string[] = (glob) => [glob]): Matcher {
  const compile = (list: string[]): Matcher =>
    picomatch(list.filter(Boolean).flatMap(widen), { dot: true, windows: false, nonegate: true });
  const includes = compile(globs.filter((glob) => !isNegative(glob)));
  const excludes = compile(globs.filter(isNegative).map((glob) => glob.slice(1)));
  return (path) => includes(path) && !excludes(path);
}

/** Naming a folder names what is in it. */
const files = (globs: string[]): Matcher => matcher(globs.map(fromRoot), (glob) => [glob, `${glob}/**`]);

/** Only `doctor` asks, so each is compiled on first use. */
const listGlobs = (key: string, globs: string[]): Config["globs"] =>
  globs
    .filter((glob) => !isNegative(glob))
    .map((glob) => {
      let matches: Matcher | undefined;
      return { key, glob, matches: (path) => (matches ??= files([glob]))(path) };
    });

const written = (settings: Settings, { section, key }: Option): unknown =>
  (settings[section.key] as Record<string, unknown> | undefined)?.[key];

/** `parsedFiles` holds the values of the options that name a file. */
function build(settings: Settings, parsedFiles: Map<Option, unknown>): Config {
  const { rules = {}, trunks } = settings;
  const overrides = (settings.overrides ?? [])
    .map((override) => ({ ...override, applies: files(override.files) }))
    .reverse();
  const values = new Map(parsedFiles);
  for (const option of OPTIONS.filter(({ file }) => !file)) {
    const value = written(settings, option);
    const globs = option.section === PATHS_SECTION ? (value as string[] | undefined) : undefined;
    values.set(option, globs ? { globs: globs.map(fromRoot), matches: files(globs) } : value);
  }
  return {
    ...DEFAULT_CONFIG,
    level: (rule, path) =>
      overrides.find((override) => override.rules[rule] && override.applies(path))?.rules[rule] ?? rules[rule],
    trunks: trunks ?? DEFAULT_CONFIG.trunks,
    isTrunk: trunks ? matcher(trunks) : DEFAULT_CONFIG.isTrunk,
    globs: [
      ...Object.entries(settings.paths ?? {}).flatMap(([key, globs]) => listGlobs(`paths.${key}`, globs as string[])),
      ...overrides.flatMap((override) => listGlobs("overrides", override.files)),
    ],
    isIgnored: files(settings.ignore ?? []),
    option: <T>(option: Option<T>) => (values.get(option) as T | undefined) ?? option.default,
  };
}

export async function parseConfig(
  path: string,
  bytes: Buffer,
  read: FileReader,
): Promise<{ config: Config; problems: ConfigProblem[] }> {
  const lineCounter = new LineCounter();
  const text = bytes.toString();
  const named: string[] = [];
  const invalid = (mistakes: Mistake[]): { config: Config; problems: ConfigProblem[] } => ({
    config: { ...DEFAULT_CONFIG, files: named },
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

  const parsedFiles = new Map<Option, unknown>();
  for (const option of OPTIONS) {
    const { file, section, key } = option;
    const value = written(settings, option);
    if (!file || typeof value !== "string") continue;
    const filePath = fromRoot(value);
    named.push(filePath);
    const content = (await read([filePath])).get(filePath);
    if (!content) {
      const node = document.getIn([section.key, key], true);
      const offset = (isNode(node) ? node.range?.[0] : undefined) ?? 0;
      const help = `Commit a copy of ${file.origin} at that path, or remove the setting.`;
      return invalid([{ offset, message: `${file.name} ${quote(filePath)} is not in the repository.`, help }]);
    }
    try {
      parsedFiles.set(option, file.parse(new TextDecoder().decode(content)));
    } catch (cause) {
      const message = `${file.name} cannot be read: ${(cause as Error).message}.`;
      return {
        ...invalid([]),
        problems: [{ path: filePath, line: 1, message, help: `Copy ${file.origin} here again.` }],
      };
    }
  }
  return { config: { ...build(settings, parsedFiles), files: named }, problems: [] };
}
