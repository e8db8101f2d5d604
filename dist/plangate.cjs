#!/usr/bin/env node
"use strict";

// src/launcher.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_vm = require("node:vm");

// src/atomic-write.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var DRAFT_PREFIX = ".plangate-draft-";
var draftOf = (file) => (0, import_node_path.join)((0, import_node_path.dirname)(file), `${DRAFT_PREFIX}${process.pid}`);
function writeAtomically(file, content, mode) {
  const draft = draftOf(file);
  const finalMode = mode ?? (0, import_node_fs.statSync)(file, { throwIfNoEntry: false })?.mode;
  try {
    (0, import_node_fs.writeFileSync)(draft, content, { flag: "wx", mode: finalMode });
    if (finalMode !== void 0) (0, import_node_fs.chmodSync)(draft, finalMode);
    (0, import_node_fs.renameSync)(draft, file);
  } catch (error) {
    (0, import_node_fs.rmSync)(draft, { force: true });
    throw error;
  }
}

// src/launcher.ts
function privateCacheFolder() {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME = "" } = process.env;
  const folder2 = (0, import_node_path2.join)(XDG_CACHE_HOME ?? LOCALAPPDATA ?? (0, import_node_path2.join)(HOME, ".cache"), "plangate");
  if (!(0, import_node_path2.isAbsolute)(folder2)) return void 0;
  (0, import_node_fs2.mkdirSync)(folder2, { recursive: true, mode: 448 });
  const { uid, mode } = (0, import_node_fs2.statSync)(folder2);
  return !process.getuid || uid === process.getuid() && !(mode & 18) ? folder2 : void 0;
}
function optional(step) {
  try {
    return step();
  } catch {
    return void 0;
  }
}
var [command, hook = "", flag] = process.argv.slice(2);
var use = command === "hook" && /^[a-z-]+$/.test(hook) ? hook : "cli";
var folder = optional(privateCacheFolder);
var isRefreshing = Math.random() < 0.1;
var modules = /* @__PURE__ */ new Map();
function load(id) {
  if (!id.startsWith("./")) return require(id);
  const name = id.slice("./".length);
  const module2 = modules.get(name) ?? { exports: {} };
  if (modules.has(name)) return module2.exports;
  modules.set(name, module2);
  const cacheFile = folder && (0, import_node_path2.join)(folder, `${"19bc139498543b6b"}-${process.version}-${process.arch}-${use}-${name}`);
  const cachedData = cacheFile ? optional(() => (0, import_node_fs2.readFileSync)(cacheFile)) : void 0;
  const filename = (0, import_node_path2.join)(__dirname, name);
  const source = `(function (require, module, exports, __dirname) {${(0, import_node_fs2.readFileSync)(filename, "utf8")}
})`;
  const script = new import_node_vm.Script(source, { filename, cachedData });
  if (cacheFile && (!cachedData || script.cachedDataRejected || isRefreshing)) {
    process.once("exit", () => optional(() => writeAtomically(cacheFile, script.createCachedData(), 384)));
  }
  script.runInThisContext()(load, module2, module2.exports, __dirname);
  return module2.exports;
}
if (use === "pre-commit" && flag === "--listed") load("./pre-commit.cjs");
else load(use === "agent" && !flag ? "./agent.cjs" : "./cli.cjs");
