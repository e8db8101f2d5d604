// The `plangate` executable: runs the bundles beside it with V8's code cache, which halves the time a hook takes.
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { Script } from "node:vm";
import { writeAtomically } from "./atomic-write.ts";

declare const BUNDLE_HASH: string;

/** A cache is code, so it is used only from a folder that nobody else can write to. */
function privateCacheFolder(): string | undefined {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME = "" } = process.env;
  const folder = join(XDG_CACHE_HOME ?? LOCALAPPDATA ?? join(HOME, ".cache"), "plangate");
  if (!isAbsolute(folder)) return undefined;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { uid, mode } = statSync(folder);
  return !process.getuid || (uid === process.getuid() && !(mode & 0o022)) ? folder : undefined;
}

/** The cache only saves time: without it the result is the same. */
function optional<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

// A cache holds the functions that ran, so each hook has its own.
const [command, hook = "", flag] = process.argv.slice(2);
const use = command === "hook" && /^[a-z-]+$/.test(hook) ? hook : "cli";
const folder = optional(privateCacheFolder);
const isRefreshing = Math.random() < 0.1;
const modules = new Map<string, { exports: unknown }>();

type Wrapper = (load: (id: string) => unknown, module: { exports: unknown }, exports: unknown, folder: string) => void;

/** `require`, with the cache for the bundles beside this file. */
function load(id: string): unknown {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  if (!id.startsWith("./")) return require(id);
  const name = id.slice("./".length);
  const module = modules.get(name) ?? { exports: {} };
  if (modules.has(name)) return module.exports;
  modules.set(name, module);

  const cacheFile = folder && join(folder, `${BUNDLE_HASH}-${process.version}-${process.arch}-${use}-${name}`);
  const cachedData = cacheFile ? optional(() => readFileSync(cacheFile)) : undefined;
  const filename = join(__dirname, name);
  const source = `(function (require, module, exports, __dirname) {${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData });
  // The first run may have had little to do, so now and then a run adds the functions that it needed.
  if (cacheFile && (!cachedData || script.cachedDataRejected || isRefreshing)) {
    process.once("exit", () => optional(() => writeAtomically(cacheFile, script.createCachedData(), 0o600)));
  }
  (script.runInThisContext() as Wrapper)(load, module, module.exports, __dirname);
  return module.exports;
}

// Two hooks have bundles of their own, since the others' code takes time to load even where it never runs.
if (use === "pre-commit" && flag === "--listed") load("./pre-commit.cjs");
else load(use === "agent" && !flag ? "./agent.cjs" : "./cli.cjs");
