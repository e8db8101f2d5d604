// The `plangate` executable: runs the bundle beside it with V8's code cache, which halves the time a hook takes.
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
const [command, hook = ""] = process.argv.slice(2);
const use = command === "hook" && /^[a-z-]+$/.test(hook) ? hook : "cli";
const folder = optional(privateCacheFolder);
const cacheFile = folder && join(folder, `${BUNDLE_HASH}-${process.version}-${process.arch}-${use}`);
const cachedData = cacheFile ? optional(() => readFileSync(cacheFile)) : undefined;

const filename = join(__dirname, "cli.cjs");
const script = new Script(`(function (require, __dirname) {${readFileSync(filename, "utf8")}\n})`, {
  filename,
  cachedData,
});
// The first run may have had little to do, so now and then a run adds the functions that it needed.
if (cacheFile && (!cachedData || script.cachedDataRejected || Math.random() < 0.1)) {
  process.once("exit", () => optional(() => writeAtomically(cacheFile, script.createCachedData(), 0o600)));
}
(script.runInThisContext() as (load: NodeJS.Require, folder: string) => void)(require, __dirname);
