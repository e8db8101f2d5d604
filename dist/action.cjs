/* eslint-disable */
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name2 in all)
    __defProp(target, name2, { get: all[name2], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __reExport = (target, mod, secondTarget) => (__copyProps(target, mod, "default"), secondTarget && __copyProps(secondTarget, mod, "default"));
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/errors.ts
function describeError(error2) {
  const message = (error2 instanceof Error ? error2.message : String(error2)).replace(/\s+/g, " ");
  if (error2 instanceof GateError) return message;
  return `${message}. ${WAYS_OUT[errorCode(error2) ?? ""] ?? "Try again, and report it as a bug if it persists."}`;
}
var GateError, errorCode, WAYS_OUT;
var init_errors = __esm({
  "src/errors.ts"() {
    "use strict";
    GateError = class extends Error {
    };
    errorCode = (error2) => error2?.code;
    WAYS_OUT = {
      ENOSPC: "Free some disk space and try again.",
      EACCES: "Check the file's permissions.",
      EPERM: "Check the file's permissions.",
      EROFS: "Run it where the file system can be written."
    };
  }
});

// src/collections.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
function matchUp(items, candidates, keys) {
  const matches = /* @__PURE__ */ new Map();
  const taken = /* @__PURE__ */ new Set();
  for (const keyOf of keys) {
    if (matches.size === items.length || taken.size === candidates.length) break;
    const free = groupBy(candidates.filter((candidate) => !taken.has(candidate)).reverse(), keyOf);
    free.delete(void 0);
    for (const item of items) {
      const match = matches.has(item) ? void 0 : free.get(keyOf(item))?.pop();
      if (match === void 0) continue;
      matches.set(item, match);
      taken.add(match);
    }
  }
  return matches;
}
function once(compute) {
  let result;
  return () => (result ??= { value: compute() }).value;
}
function memoize(compute) {
  const results = /* @__PURE__ */ new Map();
  return (argument) => {
    const key = JSON.stringify(argument);
    if (!results.has(key)) results.set(key, compute(argument));
    return results.get(key);
  };
}
var init_collections = __esm({
  "src/collections.ts"() {
    "use strict";
  }
});

// src/text/markdown.ts
function rawLines(text) {
  const lines = (text.startsWith("\uFEFF") ? text.slice(1) : text).split(text.includes("\r") ? /\r?\n/ : "\n");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}
function significantLines(text) {
  const lines = rawLines(text).map((line) => line.trimEnd());
  while (lines.at(-1) === "") lines.pop();
  return lines;
}
function indentation(line) {
  let indent = 0;
  let quoted2 = 0;
  let at2 = 0;
  for (; line[at2] === " " || line[at2] === "	" || line[at2] === ">"; at2++) {
    indent += line[at2] === "	" ? 4 - indent % 4 : 1;
    if (line[at2] === ">") quoted2 = indent;
  }
  return { indent, quoted: quoted2, content: line.slice(at2) };
}
function findFences(lines) {
  const fences = [];
  const listIndents = [];
  let open;
  lines.forEach((line, index) => {
    if (!line && !open?.quoted) return;
    const { indent, quoted: quoted2, content: content2 } = indentation(line);
    if (open && (open.quoted ? quoted2 > 0 : indent >= open.container)) {
      open.fence.end = index;
      if (indent - open.container < 4 && content2.startsWith(open.mark) && FENCE_MARK.exec(content2)?.[0] === content2) {
        open.fence.closed = true;
        open = void 0;
      }
      return;
    }
    open = void 0;
    while (indent < (listIndents.at(-1) ?? 0)) listIndents.pop();
    if (indent - Math.max(listIndents.at(-1) ?? 0, quoted2) > 3) return;
    const marker = LIST_MARKER.exec(content2)?.[0] ?? "";
    if (marker) listIndents.push(indent + marker.length);
    const rest = content2.slice(marker.length);
    const mark = FENCE_MARK.exec(rest)?.[0];
    if (!mark || mark.startsWith("`") && rest.includes("`", mark.length)) return;
    const fence = { start: index, end: index, closed: false };
    open = { fence, mark, container: Math.max(listIndents.at(-1) ?? 0, quoted2), quoted: quoted2 > 0 };
    fences.push(fence);
  });
  return fences;
}
function parseMarkdown(text, hides = () => true) {
  const lines = significantLines(text);
  const fences = mayHaveFences(text) ? findFences(lines).filter(hides) : [];
  const prose2 = fences.length ? [...lines] : lines;
  for (const { start, end } of fences) prose2.fill("", start, end + 1);
  return { lines, fences, prose: prose2 };
}
function maskCodeSpans(text) {
  if (!text.includes("`")) return text;
  return text.split("\n\n").map((paragraph) => {
    const runs = [...paragraph.matchAll(/`+/g)];
    const lastOfLength = new Map(runs.map((run2) => [run2[0].length, run2]));
    let masked = "";
    let opener;
    for (const run2 of runs) {
      if (!opener) {
        if (lastOfLength.get(run2[0].length) !== run2) opener = run2;
      } else if (opener[0] === run2[0]) {
        const code2 = paragraph.slice(opener.index, run2.index + run2[0].length);
        masked += paragraph.slice(masked.length, opener.index) + code2.replace(/[^\n]+/g, (part) => "`".repeat(part.length));
        opener = void 0;
      }
    }
    return masked + paragraph.slice(masked.length);
  }).join("\n\n");
}
function lineBelowTitle(prose2) {
  const index = prose2.findIndex((line) => /^##? /.test(line));
  return prose2[index]?.startsWith("# ") ? index + 2 : 1;
}
function parseLabel(line) {
  const [label, , name2] = LABEL.exec(line) ?? [];
  if (!label || !name2) return void 0;
  return { label, name: name2.trim(), value: line.slice(label.length).trim() };
}
function headerLines(prose2) {
  const header = [];
  for (let line = 1, text; (text = prose2[line - 1]) !== void 0 && !text.startsWith("## "); line++) {
    const { label, name: name2 = "", value = "" } = parseLabel(text) ?? {};
    if (label && /[:：]/.test(label)) header.push({ line, label, name: name2, value });
  }
  return header;
}
var LIST_MARKER, FENCE_MARK, mayHaveFences, titleOf, LABEL;
var init_markdown = __esm({
  "src/text/markdown.ts"() {
    "use strict";
    LIST_MARKER = /^(?:[-*+]|\d{1,9}[.)]) {1,4}/;
    FENCE_MARK = /^(?:`{3,}|~{3,})/;
    mayHaveFences = (text) => text.includes("```") || text.includes("~~~");
    titleOf = (lines) => lines.find((line) => line.startsWith("# "))?.slice(2);
    LABEL = /^[ \t>]{0,8}(?:[-*+] |#{1,6} )?(\*{1,3}|_{1,3}|)([A-Za-z][A-Za-z /&-]{0,40})(?:[:：]\1|\1 ?[:：]|\1$)/;
  }
});

// src/text/paths.ts
function nearestFolder(folders, here) {
  const [innermost] = folders.filter((folder) => here.startsWith(folder)).sort((a, b) => b.length - a.length);
  return innermost ?? (new Set(folders).size === 1 ? folders[0] : void 0) ?? "";
}
var isMarkdown, fileName, folderOf;
var init_paths = __esm({
  "src/text/paths.ts"() {
    "use strict";
    isMarkdown = (path) => /\.(?:md|markdown|mdx)$/i.test(path);
    fileName = (path) => path.slice(path.lastIndexOf("/") + 1);
    folderOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
  }
});

// src/core/source.ts
var SIZE_LIMIT, SAMPLE_SIZE, WORTH_SAMPLING, isBinary, pathOf;
var init_source = __esm({
  "src/core/source.ts"() {
    "use strict";
    SIZE_LIMIT = 16 * 2 ** 20;
    SAMPLE_SIZE = 8e3;
    WORTH_SAMPLING = 2 ** 16;
    isBinary = (bytes) => bytes.subarray(0, SAMPLE_SIZE).includes(0);
    pathOf = ({ before, after }) => (after ?? before)?.path ?? "";
  }
});

// src/core/doc.ts
function hasTooManyHeadings(bytes) {
  if (bytes.length < 2 * HEADING_LIMIT) return false;
  let headings = 0;
  for (let at2 = 0; headings <= HEADING_LIMIT && (at2 = bytes.indexOf("\n#", at2 + 1)) >= 0; ) headings++;
  return headings > HEADING_LIMIT;
}
function bestReading(bytes) {
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
  return new TextDecoder(encoding).decode(bytes).replaceAll("\0", "").replace(/\r\n?/g, "\n");
}
function whyUnreadable({ reading = "strict", log: log2 }, { type, path }, { bytes, size }) {
  const isStrict = reading === "strict";
  if (type !== "file") return isStrict ? type : void 0;
  const binary = isBinary(bytes);
  if (reading === "any" || binary && !log2 && !isMarkdown(path)) return void 0;
  if (size > SIZE_LIMIT) return "size";
  if (log2 && hasTooManyHeadings(bytes)) return "headings";
  if (binary || isStrict && !(0, import_node_buffer.isUtf8)(bytes)) return "encoding";
  return isStrict && !bytes.includes(10) && bytes.subarray(0, -1).includes(13) ? "bare-cr" : void 0;
}
var import_node_buffer, HEADING_LIMIT, needsContent, NOTHING, Doc, isOfType, versionsBefore, entryKeys;
var init_doc = __esm({
  "src/core/doc.ts"() {
    "use strict";
    import_node_buffer = require("node:buffer");
    init_markdown();
    init_paths();
    init_source();
    HEADING_LIMIT = 5e4;
    needsContent = (file, { reading }) => file.type === "file" && reading !== "path";
    NOTHING = { bytes: Buffer.alloc(0), size: 0 };
    Doc = class {
      constructor(type, file, content2, config) {
        this.type = type;
        this.file = file;
        this.config = config;
        this.path = file.path;
        this.unreadableReason = whyUnreadable(type, file, content2 ?? NOTHING);
        const { bytes } = content2 ?? NOTHING;
        if (this.isSample) this.#bytes = bytes.subarray(0, SAMPLE_SIZE);
        else this.#bytes = !this.unreadableReason && isBinary(bytes) ? NOTHING.bytes : bytes;
      }
      type;
      file;
      config;
      path;
      unreadableReason;
      #bytes;
      #text;
      #model;
      #raw;
      #isClaimed;
      /** It is past a limit, so its text is only how it starts. */
      get isSample() {
        return this.unreadableReason === "size" || this.unreadableReason === "headings";
      }
      /** Empty for a binary asset. For an unreadable file, what can be read, with U+FFFD for the bytes that cannot. */
      get text() {
        return this.#text ??= this.unreadableReason ? bestReading(this.#bytes) : this.#bytes.toString();
      }
      /** As git has them. */
      get bytes() {
        return this.#bytes;
      }
      /** The text up to `marker`, without decoding the rest. All of it, where there is no marker. */
      textBefore(marker, fromByte = 0) {
        const end = this.unreadableReason ? -1 : this.#bytes.indexOf(marker, fromByte);
        return end < 0 ? this.text : this.#bytes.toString("utf8", 0, end);
      }
      /** False for another tool's file at one of the type's paths. */
      get isClaimed() {
        if (this.config.guardsAllLogs && this.type.log) return true;
        return this.#isClaimed ??= this.type.claims?.(this) ?? true;
      }
      get model() {
        return this.#model ??= this.type.parse(this.text, this.config);
      }
      /** Lines `start` to `end` as they are written, for fixes that move text. */
      slice(start, end) {
        return (this.#raw ??= rawLines(this.text)).slice(start - 1, end);
      }
      /** Frees the text and the model of a file that has been judged. */
      release() {
        this.#text = this.#model = this.#raw = void 0;
      }
      is(type) {
        return type === this.type;
      }
    };
    isOfType = (change, type) => change.type === type;
    versionsBefore = ({ parents }) => parents.filter((doc) => doc !== void 0);
    entryKeys = (doc) => doc?.type.log?.entries(doc).map(({ key }) => key) ?? [];
  }
});

// src/text/globs.ts
function globsToRegex(globs) {
  const sources = globs.map(
    (glob) => `^${glob.replace(/\*\*\/|\*\*|[*{,}.]/g, (token2) => AS_REGEX[token2] ?? token2)}$`.replace("^(?:.*/)?", "(?:^|/)").replace(/\.\*\$$/, "")
  );
  return new RegExp(sources.join("|") || "(?!)", "s");
}
var anyCase, AS_REGEX, isNegative;
var init_globs = __esm({
  "src/text/globs.ts"() {
    "use strict";
    anyCase = (text) => text.replace(/[a-z]/gi, (letter) => `[${letter.toUpperCase()}${letter.toLowerCase()}]`);
    AS_REGEX = {
      "**/": "(?:.*/)?",
      "**": ".*",
      "*": "[^/]*",
      "{": "(?:",
      ",": "|",
      "}": ")",
      ".": "\\."
    };
    isNegative = (glob) => /^!(?!\()/.test(glob);
  }
});

// src/core/paths.ts
function matchesDefaults({ paths: { globs } }, path) {
  if (!compiled.has(globs)) compiled.set(globs, globsToRegex(globs));
  return compiled.get(globs)?.test(path) ?? false;
}
function hasPathOf(path, type, config) {
  const { option } = type.paths;
  const isNamed = matchesDefaults(type, path) || option !== void 0 && config.option(option).matches(path);
  return isNamed && (type.paths.accepts?.(path, config) ?? true);
}
function classify(path, config) {
  const known = gatedPaths.get(config)?.get(path);
  if (known) return known;
  const types = config.types.filter((type) => hasPathOf(path, type, config));
  if (!types.length || config.isIgnored(path)) return [];
  gatedPaths.set(config, (gatedPaths.get(config) ?? /* @__PURE__ */ new Map()).set(path, types));
  return types;
}
var gatedPaths, compiled, typesOf, namesOf;
var init_paths2 = __esm({
  "src/core/paths.ts"() {
    "use strict";
    init_globs();
    init_paths();
    gatedPaths = /* @__PURE__ */ new WeakMap();
    compiled = /* @__PURE__ */ new Map();
    typesOf = (file, config) => file.types ?? classify(file.path, config);
    namesOf = ({ type, path }) => type.identity?.names?.(path) ?? { name: fileName(path) };
  }
});

// src/core/moves.ts
function splitReusedFolders(pairs) {
  const arrivals = new Set(
    pairs.flatMap(({ before, after }) => !before && after?.type.log ? after.file.id ?? [] : [])
  );
  const reused = new Set(
    pairs.flatMap(({ before, after }) => {
      if (!before?.type.log || !after || !arrivals.has(before.file.id ?? "")) return [];
      const kept = new Set(entryKeys(after));
      const had = entryKeys(before).filter(Boolean);
      return had.length && !had.some((key) => kept.has(key)) ? namesOf(before).folder ?? [] : [];
    })
  );
  const isReused = ({ before }) => !!before && reused.has(namesOf(before).folder ?? "\0");
  return reused.size ? [
    ...pairs.filter((pair) => !isReused(pair)),
    ...pairs.filter(isReused).flatMap(({ before, after }) => [{ before }, { after }])
  ] : pairs;
}
function pairMoves(byPath) {
  const pairs = splitReusedFolders(byPath);
  const joined = pairs.filter(({ before, after }) => before && after);
  const gone = new Set(pairs.flatMap(({ before, after }) => before && !after ? before : []));
  const added2 = new Set(pairs.flatMap(({ before, after }) => after && !before ? after : []));
  const moved = /* @__PURE__ */ new Map();
  const family = ({ type }) => (type.identity?.becomes ?? type).name;
  for (const matchKey of MATCH_KEYS) {
    if (!gone.size || !added2.size) break;
    const keysOf = (doc, folders) => matchKey(doc, folders).flatMap((key) => key ? `${family(doc)}\0${key}` : []);
    const keyed = [...gone].reverse().flatMap((doc) => keysOf(doc, moved).map((key) => ({ key, doc })));
    const waiting = groupBy(keyed, ({ key }) => key);
    for (const after of added2) {
      for (const key of keysOf(after, /* @__PURE__ */ new Map())) {
        let before = waiting.get(key)?.pop()?.doc;
        while (before && !gone.has(before)) before = waiting.get(key)?.pop()?.doc;
        if (!before) continue;
        joined.push({ before, after });
        gone.delete(before);
        added2.delete(after);
        const [from, to] = [namesOf(before).folder, namesOf(after).folder];
        if (from !== void 0 && to !== void 0) moved.set(from, to);
        break;
      }
    }
  }
  return [...joined, ...[...gone].map((before) => ({ before })), ...[...added2].map((after) => ({ after }))];
}
var byName, name, slug, number, sibling, content, ids, title, both, MATCH_KEYS;
var init_moves = __esm({
  "src/core/moves.ts"() {
    "use strict";
    init_collections();
    init_markdown();
    init_doc();
    init_paths2();
    byName = (pick) => (doc, moved) => {
      const names = namesOf(doc);
      const key = pick(names, moved);
      return [key && `${key}/${names.member ?? ""}`];
    };
    name = byName(({ name: name2 }) => name2);
    slug = byName(({ slug: slug2 }) => slug2);
    number = byName(({ number: number2 }) => number2);
    sibling = byName(({ folder }, moved) => folder && (moved.get(folder) ?? folder));
    content = (doc) => [doc.file.id];
    ids = (doc) => doc.type.identity?.ids?.(doc) ?? [];
    title = (doc) => doc.type.log ? [] : [titleOf(doc.model.lines)];
    both = (first, second) => (doc, moved) => {
      const [other] = second(doc, moved);
      return first(doc, moved).map((key) => key && other && `${key}\0${other}`);
    };
    MATCH_KEYS = [
      both(content, name),
      both(ids, name),
      both(content, slug),
      both(ids, slug),
      name,
      content,
      ids,
      slug,
      sibling,
      title,
      sibling,
      number
    ];
  }
});

// src/core/changes.ts
function filesToRead(deltas, config) {
  return deltas.flatMap(({ before, after }) => {
    const file = after ?? before;
    const types = file ? typesOf(file, config) : [];
    return types.length ? [before, after].filter(
      (version) => !!version && types.some((type) => needsContent(version, type))
    ) : [];
  });
}
async function loadPairs(lists, source, config) {
  const files2 = filesToRead(lists.flat(), config).filter((file) => !file.bytes);
  const read = files2.length ? await source.read(files2) : [];
  const contents = new Map(files2.map((file, index) => [file, read[index]]));
  const toDoc = (file, type) => file && new Doc(type, file, file.bytes ? { bytes: file.bytes, size: file.bytes.length } : contents.get(file), config);
  return lists.map(
    (deltas) => pairMoves(
      deltas.flatMap(({ before, after }) => {
        const file = after ?? before;
        return (file ? typesOf(file, config) : []).map((type) => ({
          before: toDoc(before, type),
          after: toDoc(after, type)
        }));
      })
    )
  );
}
async function loadDocs(files2, source, config) {
  const [pairs = []] = await loadPairs([files2.map((after) => ({ after }))], source, config);
  return pairs.flatMap(({ after }) => after ?? []);
}
function toChanges(parents, base) {
  const sides = base ? [...parents, base] : parents;
  const files2 = /* @__PURE__ */ new Map();
  sides.forEach((pairs, side2) => {
    for (const pair of pairs) {
      const doc = pair.after ?? pair.before;
      if (!doc) continue;
      const key = `${doc.type.name} ${pair.after ? "at" : "was"} ${doc.path}`;
      const file = files2.get(key) ?? { doc, after: pair.after, pairs: [] };
      file.pairs[side2] = pair;
      files2.set(key, file);
    }
  });
  const changes = [];
  for (const { doc, after, pairs } of files2.values()) {
    const versions = sides.map((_, side2) => pairs[side2] ? pairs[side2].before : after).map((version) => version?.isClaimed ? version : void 0);
    const before = versions.slice(0, parents.length);
    if (before.every((version) => !version) && !after?.isClaimed) continue;
    changes.push({
      type: doc.type,
      path: doc.path,
      after,
      parents: before,
      base: parents.length > 1 ? versions[parents.length] : before[0]
    });
  }
  return changes;
}
async function loadChanges(source, config) {
  const { parents, base } = source;
  const pairs = await loadPairs(base ? [...parents, base] : parents, source, config);
  return toChanges(pairs.slice(0, parents.length), pairs[parents.length]);
}
var init_changes = __esm({
  "src/core/changes.ts"() {
    "use strict";
    init_doc();
    init_moves();
    init_paths2();
  }
});

// src/core/config-invalid.ts
var configInvalid;
var init_config_invalid = __esm({
  "src/core/config-invalid.ts"() {
    "use strict";
    configInvalid = {
      id: "config-invalid",
      severity: "error",
      types: [],
      docs: {
        summary: "`.plangate.yml` parses, and has only known keys, rules and values.",
        why: "Once a broken configuration is committed the gate cannot judge anything, and a misspelt key would silently do nothing.",
        wayOut: "Fix the line that is named. If a broken one is already committed, the change that repairs it is judged by the repaired one.",
        example: {
          bad: { ".plangate.yml": "rules:\n  status-edits: off\n" },
          good: { ".plangate.yml": "rules:\n  status-edit: off\n" }
        }
      }
    };
  }
});

// src/text/secrets.ts
function weighName(name2) {
  const parts = name2.replace(STAGE, "").replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase().split(/[_.-]+/).filter(Boolean);
  const last = parts.at(-1) ?? "";
  const qualifier = parts.at(-2) ?? "";
  const isConstant = name2 === name2.toUpperCase();
  if ((last === "key" || last === "token") && HARMLESS_QUALIFIERS.has(qualifier)) return "no";
  if (last === "key") return isConstant || KEY_QUALIFIERS.has(qualifier) ? "surely" : "perhaps";
  if (last === "pass" || last === "pwd") return qualifier ? "surely" : "perhaps";
  if (SECRET_WORD.test(last)) return "surely";
  if (/^(?:key|token)s$/.test(last) ? KEY_QUALIFIERS.has(qualifier) : /^(?:password|secret)s$/.test(last))
    return "perhaps";
  return !SETTINGS.has(last) && parts.some((part) => part === "key" || SECRET_WORD.test(part)) ? "perhaps" : "no";
}
function* assignedSecrets(text) {
  for (let at2 = text.indexOf("="); at2 >= 0; at2 = text.indexOf("=", at2 + 1)) {
    if (text[at2 + 1] === "=" || text[at2 + 1] === ">") continue;
    const before = text.slice(Math.max(0, at2 - 64), at2);
    if (!/key|token|secret|pass|pwd/i.test(before)) continue;
    const named = NAME_BEFORE.exec(before);
    const weight = named?.[1] ? weighName(named[1]) : "no";
    if (!named?.[1] || weight === "no") continue;
    const read = (end) => (VALUE.lastIndex = 0, VALUE.exec(text.slice(at2 + 1, end)));
    const glimpse = read(at2 + 300);
    const isQuoted = glimpse?.at(-1) === void 0;
    const isQuery = /[?&]/.test(before[named.index - 1] ?? "");
    const valueOf = (match) => {
      const group = match?.findLastIndex((part) => part !== void 0) ?? 0;
      let value2 = match?.[group] ?? "";
      if (isQuery) value2 = value2.split("&", 1)[0] ?? "";
      let length = value2.length;
      while (!isQuoted && length && ".,;:)*|".includes(value2.charAt(length - 1))) length--;
      if (value2[length] === ")" && value2.includes("(")) length++;
      return [at2 + 1 + (match?.indices?.[group]?.[0] ?? 0), value2.slice(0, length)];
    };
    const [, sample] = valueOf(glimpse);
    if (!sample || PLACEHOLDER.test(sample) || SMALL_NUMBER.test(sample)) continue;
    const isSpaced = text[at2 + 1] === " ";
    const isPlain = weight === "surely" && (!isSpaced || isQuoted && named[2] === " ");
    if (!isPlain && !looksRandom(sample)) continue;
    const [start, value] = valueOf(read(text.length));
    yield { start, end: start + value.length, kind: `a value for ${named[1]}` };
    at2 = start + value.length - 1;
  }
}
function findShapes(text) {
  if (!MAY_HOLD_SECRET.test(text)) return [];
  const found = [...assignedSecrets(text)];
  for (const { index, 0: token2 } of text.matchAll(TOKENS)) {
    found.push({
      start: index,
      end: index + token2.length,
      kind: "an access token",
      isExample: EXAMPLE_TOKEN.test(token2)
    });
  }
  for (const { indices, 1: token2 = "" } of text.includes("earer") || text.includes("EARER") ? text.matchAll(BEARER) : []) {
    const [start = 0, end = 0] = indices?.[1] ?? [];
    if (RANDOM_RUN.test(token2)) found.push({ start, end, kind: "a bearer token" });
  }
  for (const { index, indices } of text.matchAll(URL_PASSWORD)) {
    const [start = 0, end = 0] = indices?.[1] ?? indices?.[2] ?? [];
    const password = text.slice(start, end);
    const isExample = EXAMPLE_PASSWORD.test(password) || DEFAULT_LOGIN.test(text.slice(index, end + 16));
    if (!PLACEHOLDER.test(password)) found.push({ start, end, kind: "a password in a URL", isExample });
  }
  return found;
}
function findSecrets(text, { withExamples = false } = {}) {
  const found = findShapes(text).filter(({ isExample }) => withExamples || !isExample);
  const secrets = [];
  for (const secret of found.sort((a, b) => a.start - b.start)) {
    const last = secrets.at(-1);
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end);
    else secrets.push(secret);
  }
  return secrets;
}
function blankOut(text, secrets) {
  let safe = "";
  let from = 0;
  for (const { start, end } of secrets) {
    safe += text.slice(from, start) + REDACTED;
    from = end;
  }
  return safe + text.slice(from);
}
function isRedactionOf(before, after) {
  if (!after.includes(REDACTED)) return false;
  const find = (text) => findSecrets(text, { withExamples: true });
  const values = (text) => find(text).map(({ start, end }) => text.slice(start, end));
  const bare2 = (text) => blankOut(text, find(text)).replace(/(\\?["'`])\[REDACTED\]\1/g, REDACTED);
  const known = new Set(values(before));
  return known.size > 0 && bare2(before) === bare2(after) && values(after).every((value) => known.has(value));
}
var REDACTED, words, HARMLESS_QUALIFIERS, KEY_QUALIFIERS, SETTINGS, SECRET_WORD, PLACEHOLDER, SMALL_NUMBER, TOKEN_SHAPES, ANY_SHAPE, TOKENS, MAY_HOLD_SECRET, EXAMPLE_TOKEN, BEARER, RANDOM_RUN, EXAMPLE_PASSWORD, DEFAULT_LOGIN, AFTER_PORT, URL_PASSWORD, NAME_BEFORE, QUOTED, BARE, VALUE, STAGE, looksRandom, redact;
var init_secrets = __esm({
  "src/text/secrets.ts"() {
    "use strict";
    REDACTED = "[REDACTED]";
    words = (list) => new Set(list.split(" "));
    HARMLESS_QUALIFIERS = words(
      "sort primary foreign partition cache hash lookup group row column idempotency shard routing public object unique dedup dedupe index map range order composite natural surrogate cursor join storage locale translation i18n hot short shortcut meta tag label config field state lock max min pad eos bos unk sep cls mask stop start end next page per"
    );
    KEY_QUALIFIERS = words(
      "api secret access private signing encryption license licence auth master ssh client app service deploy"
    );
    SETTINGS = words(
      "length len size ttl limit count file path dir name names url uri endpoint type id ids expiry expires lifetime timeout budget policy header prefix format env var field arn ref version algorithm rotation required enabled mode days"
    );
    SECRET_WORD = /(?:password|passwd|passphrase|secret|token|(?:api|access|secret|private)key)$|^(?:pwd|pass)$/;
    PLACEHOLDER = /^(?:\[REDACTED\]|<|\$[{(]|\$[A-Za-z_]\w*(?:$|[/,;:])|\{\{|\{\w+\}$|%\w+%$|[*x•.…_-]+$|(?:process\.env|os\.environ|env|secrets)[.[(]|[\w.]+(?:\((?:[a-z_]\w*|\d{1,3})?\)?$|[([]["'])|your[-_]|(?:redacted|value|true|false|null|none|nil|undefined|yes|no|on|off|required|optional)$)/i;
    SMALL_NUMBER = /^\d{1,2}(?:\.\d{1,6})?$/;
    TOKEN_SHAPES = {
      GitHub: String.raw`gh[pousr]_[A-Za-z0-9]{36}\w*|github_pat_\w{22}\w*`,
      GitLab: String.raw`gl(?:pat|oas|dt|rtr?|cbt|ptt|ft|imt|agent|soat|ffct)-[\w-]{20}[\w-]*(?:(?:\.[a-z\d]{2})?\.[a-z\d]{9}\b)?`,
      Anthropic: String.raw`sk-ant-[\w-]{20}[\w-]*`,
      OpenAI: String.raw`sk-(?:proj|svcacct|admin)-[\w-]{20}[\w-]*|sk-[A-Za-z\d]{32}[A-Za-z\d]*`,
      Google: String.raw`AIza[\w-]{35}[\w-]*|GOCSPX-[\w-]{24}[\w-]*|ya29\.(?:c\.)?[\w-]{20}[\w-]*`,
      Stripe: String.raw`[sr]k_(?:live|test)_[A-Za-z\d]{16}[A-Za-z\d]*|whsec_[A-Za-z\d]{24}[A-Za-z\d+/=]*`,
      npm: String.raw`npm_[A-Za-z\d]{36}[A-Za-z\d]*`,
      AWS: String.raw`(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Za-z\d])`,
      Slack: String.raw`xox[abprs]-\d[\w-]{9}[\w-]*`
    };
    ANY_SHAPE = Object.values(TOKEN_SHAPES).join("|");
    TOKENS = new RegExp(String.raw`(?<![A-Za-z\d])(?:${ANY_SHAPE})(?<!_)`, "g");
    MAY_HOLD_SECRET = new RegExp(`=|://|earer|EARER|${ANY_SHAPE}`);
    EXAMPLE_TOKEN = /x{8}|X{8}|^(?:[a-z]{1,12}\d{0,2}[-_]){2,12}(?:[a-z]{1,12}\d{0,2}|[A-Z]{1,12}(?:[-_][A-Z]{1,12}){1,12})$/;
    BEARER = /\b[Bb](?:earer|EARER)(?: token)?:? {1,2}["'`]?([\w.~+/-]{16}[\w.~+/-]*(?<![._])=*)/dg;
    RANDOM_RUN = /(?=[A-Za-z]{0,24}\d)[A-Za-z\d]{12}/;
    EXAMPLE_PASSWORD = /^(?:(?:my|the|db|user|admin|access|api)[-_]?)?(?:pass(?:word|wd)?|pwd?|secret|token|key)$/i;
    DEFAULT_LOGIN = /^:\/\/([a-z]+):\1@(?:localhost|127\.0\.0\.1)(?![\w-]|\.\w)/;
    AFTER_PORT = String.raw`(?:\d{0,5}|port)(?:\/|[?#;]\w{1,40}=)`;
    URL_PASSWORD = new RegExp(
      String.raw`://(?:[^\s:/@[]{0,128}:(?!${AFTER_PORT})([^\s/\x60]{1,256})|[\w-]{0,128}:(?!${AFTER_PORT})([\w+=/-]{1,256})(?<!/))@(?!sha256:)`,
      "dgi"
    );
    NAME_BEFORE = /([A-Za-z][\w.-]*)["'`*]{0,2}( ?)$/;
    QUOTED = [
      String.raw`"([^"\n]+(?:(?<=\\)"[^"\n]*)*)"`,
      String.raw`\\"([^"\n]+)\\"`,
      String.raw`'([^'\n]+)'`,
      // With spaces it may be the prose between two code spans.
      String.raw`\x60([^\x60\s]+|\w[^\x60\n]*(?<! ))\x60`
    ];
    BARE = String.raw`(?:["'](?=\w))?([^\s\x60"']+(?:["'](?=\w)[^\s\x60"']+)*)`;
    VALUE = new RegExp(` ?(?:${[...QUOTED, BARE].join("|")})`, "dy");
    STAGE = /[_.-](?:prod|production|staging|stage|dev|test|local)$/i;
    looksRandom = (value) => value.length >= 8 && /\d/.test(value) && /[A-Za-z]/.test(value);
    redact = (text) => blankOut(text, findSecrets(text));
  }
});

// vendor:fastest-levenshtein
var fastest_levenshtein_exports = {};
__export(fastest_levenshtein_exports, {
  default: () => import_vendor_fastest_levenshtein.default
});
var import_vendor_fastest_levenshtein;
var init_fastest_levenshtein = __esm({
  "vendor:fastest-levenshtein"() {
    __reExport(fastest_levenshtein_exports, require("./vendor-fastest-levenshtein.cjs"));
    import_vendor_fastest_levenshtein = __toESM(require("./vendor-fastest-levenshtein.cjs"));
  }
});

// src/text/wording.ts
function clip(text, limit) {
  if (text.length <= limit) return text;
  const safe = redact(text);
  return safe.length <= limit ? safe : `${safe.slice(0, limit).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
function listOf(items, conjunction = "and") {
  if (items.length > LIST_LIMIT)
    return `${items.slice(0, LIST_LIMIT - 1).join(", ")} ${conjunction} ${items.length - LIST_LIMIT + 1} more`;
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1) ?? ""}`;
}
function nearest(word, known) {
  if (!known.length || word.length > QUOTE_LIMIT) return void 0;
  const lower = known.map((name2) => name2.toLowerCase());
  const given = word.toLowerCase();
  const best = (0, fastest_levenshtein_exports.closest)(given, lower);
  const isClose = (0, fastest_levenshtein_exports.distance)(given, best) <= Math.max(1, Math.floor(best.length / 3));
  return known[isClose ? lower.indexOf(best) : lower.findIndex((name2) => given.length > 2 && (name2.includes(given) || given.includes(name2)))];
}
function didYouMean(word, known) {
  const match = nearest(word, known);
  const choices = known.length > LIST_LIMIT ? "`plangate explain` lists the rules." : `Use ${listOf(known, "or")}.`;
  return match ? `Did you mean ${quote(match)}? ${choices}` : choices;
}
function sameToken(value, allowed) {
  const bare2 = value.replace(/^[*_`"'\u200b]{1,4}|[*_`"'.\u200b]{1,4}$/g, "").toLowerCase();
  return allowed.find((token2) => token2.toLowerCase() === bare2);
}
function suggestToken(name2, value, allowed, synonyms) {
  const choices = `${name2} is one of ${listOf(allowed, "or")}.`;
  const same = sameToken(value, allowed);
  if (same) return `Write "${name2}: ${same}". ${choices}`;
  const leading = sameToken(/[A-Za-z]+/.exec(value)?.[0] ?? "", allowed);
  if (leading) return `Write "${name2}: ${leading}" and move the rest to another line. ${choices}`;
  const guess = allowed.find((token2) => synonyms[token2]?.test(value)) ?? nearest(value, allowed);
  return guess ? `Did you mean "${name2}: ${guess}"? ${choices}` : choices;
}
var QUOTE_LIMIT, spellOut, quote, LIST_LIMIT, count;
var init_wording = __esm({
  "src/text/wording.ts"() {
    "use strict";
    init_fastest_levenshtein();
    init_secrets();
    QUOTE_LIMIT = 80;
    spellOut = (text) => text.replace(
      /[\u00a0\u200b\u202f\ufeff]/g,
      (char) => `<U+${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}>`
    );
    quote = (text) => `"${spellOut(clip(redact(text), QUOTE_LIMIT))}"`;
    LIST_LIMIT = 12;
    count = (amount, one, many = `${one}s`) => `${amount} ${amount === 1 ? one : many}`;
  }
});

// src/core/finding.ts
function shorten(excerpt) {
  const lines = excerpt.slice(0, EXCERPT_LIMIT).map((line) => ({ ...line, text: redact(line.text) }));
  const [old = "", changed = ""] = ["-", "+"].map((wanted) => lines.find(({ sign }) => sign === wanted)?.text);
  let shared = 0;
  while (shared < old.length && old[shared] === changed[shared]) shared++;
  const skip = shared > LINE_LIMIT - LEAD ? shared - LEAD : 0;
  return lines.map(({ text, ...line }) => ({
    ...line,
    text: spellOut(
      clip(
        skip && (text === old || text === changed) ? `\u2026${text.slice(skip).replace(/^[\udc00-\udfff]/, "")}` : text,
        LINE_LIMIT
      )
    )
  }));
}
function publish({ rule, severity, path, violation: violation2 }, waiver) {
  const { fix, exception, excerpt = [] } = violation2;
  const advice = redact(violation2.help);
  return {
    rule,
    severity: waiver ? "warning" : severity,
    path,
    line: violation2.line,
    message: redact(violation2.message),
    help: exception && !waiver ? `${advice} ${exception}` : advice,
    advice,
    removed: violation2.removed,
    // Getters, since most of a long list of findings is never shown.
    get excerpt() {
      return shorten(excerpt);
    },
    get hidesSecret() {
      return excerpt.slice(0, EXCERPT_LIMIT).some(({ sign, text }) => sign !== "-" && redact(text) !== text);
    },
    get fixDoes() {
      return waiver ? void 0 : fix?.does;
    },
    get fix() {
      return waiver || !fix?.does || repeatsSecret(fix) ? void 0 : fix;
    },
    waiver: waiver && { ...waiver, reason: waiver.reason && redact(waiver.reason) },
    blocksAgentWrite: violation2.blocksAgentWrite ?? false,
    key: redact(violation2.key),
    harmedEntries: violation2.entries?.harmed?.map(redact) ?? []
  };
}
var errorsFirst, LINE_LIMIT, EXCERPT_LIMIT, LEAD, repeatsSecret;
var init_finding = __esm({
  "src/core/finding.ts"() {
    "use strict";
    init_secrets();
    init_wording();
    errorsFirst = (findings) => findings.toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
    LINE_LIMIT = 200;
    EXCERPT_LIMIT = 8;
    LEAD = 40;
    repeatsSecret = ({ edits }) => edits.some(({ insert }) => insert.some((line) => redact(line) !== line));
  }
});

// src/text/resave.ts
function isResaveOf(old, now) {
  const [before, after] = [wordsOf(old), wordsOf(now)];
  let next = 0;
  for (const [index, word] of before.entries()) {
    const candidate = after[next];
    if (!hasUnknownBytes(word)) {
      if (candidate !== word) return false;
      next++;
    } else if (knownStart(word)) {
      if (!candidate?.startsWith(knownStart(word))) return false;
      next++;
    } else if (candidate !== void 0 && candidate !== before[index + 1]) {
      next++;
    }
  }
  return next === after.length;
}
var UNKNOWN, hasUnknownBytes, wordsOf, knownStart, asciiOutline;
var init_resave = __esm({
  "src/text/resave.ts"() {
    "use strict";
    UNKNOWN = "\uFFFD";
    hasUnknownBytes = (text) => text.includes(UNKNOWN);
    wordsOf = (text) => text.split(/[ \t\n]+/).filter(Boolean);
    knownStart = (word) => word.replace(/[^\0-\x7f].*/s, "");
    asciiOutline = (text) => wordsOf(text).map(knownStart).filter(Boolean).join(" ");
  }
});

// src/core/rule.ts
var appliesTo, replaceLine;
var init_rule = __esm({
  "src/core/rule.ts"() {
    "use strict";
    appliesTo = ({ types }, type) => Array.isArray(types) ? types.includes(type) : types(type);
    replaceLine = (line, text, does) => ({
      does,
      edits: [{ line, remove: 1, insert: [text] }]
    });
  }
});

// src/core/unreadable-file.ts
var WORDING, unreadableFile;
var init_unreadable_file = __esm({
  "src/core/unreadable-file.ts"() {
    "use strict";
    WORDING = {
      symlink: {
        message: "This is a symbolic link, so git does not record the text behind it.",
        help: "Commit the file itself."
      },
      submodule: {
        message: "This is a submodule, so git does not record the text behind it.",
        help: "Commit the file itself."
      },
      encoding: { message: "This file is not UTF-8 text; it may be UTF-16 or Latin-1.", help: "Save it as UTF-8." },
      size: {
        message: "This file is larger than 16 MiB, the most that plangate reads.",
        help: "Move the bulk of it to a file that is not a plan, a log or a skill."
      },
      headings: {
        message: "This log has more than 50,000 headings, the most that plangate reads.",
        help: "Start a new log, and leave this one as it was committed."
      },
      "bare-cr": {
        message: "This file's lines end in a bare CR, so it reads as one line.",
        help: "Save it with LF line endings."
      }
    };
    unreadableFile = {
      id: "unreadable-file",
      severity: "error",
      types: () => true,
      docs: {
        summary: "A plan, a log or an ADR is a regular UTF-8 file that is small enough to read.",
        why: "What the gate cannot read it cannot judge, so it does not pass: a link, another encoding, lines that end in a bare CR, text over 16 MiB, or a log with over 50,000 headings. A file that was already unreadable is reported when it changes, not when it only moves. When a log is saved as UTF-8, every entry that could be read in it must survive. Links and binary assets among skills are skipped.",
        wayOut: "Commit the file itself, saved as UTF-8, or list it under `ignore`."
      },
      compare({ after, parents }) {
        if (!after?.unreadableReason || parents.some((before) => before?.file.id !== void 0 && before.file.id === after.file.id))
          return [];
        return [{ line: 1, key: after.unreadableReason, ...WORDING[after.unreadableReason], blocksAgentWrite: true }];
      }
    };
  }
});

// src/core/config.ts
var CONFIG_FILES, LEVELS, isConfigPath, textSchema, listSchema, choiceSchema, PATHS_SECTION, pathsOption;
var init_config = __esm({
  "src/core/config.ts"() {
    "use strict";
    CONFIG_FILES = [".plangate.yml", ".plangate.yaml"];
    LEVELS = ["off", "warning", "error"];
    isConfigPath = (path, { files: files2 }) => CONFIG_FILES.includes(path) || files2.includes(path);
    textSchema = (description) => ({ description, type: "string", minLength: 1 });
    listSchema = (description) => ({ description, type: "array", items: textSchema() });
    choiceSchema = (description, values, fallback) => ({
      description,
      type: "string",
      enum: values,
      default: fallback
    });
    PATHS_SECTION = { key: "paths", description: "Globs that are added to the default paths." };
    pathsOption = (key, description) => ({
      section: PATHS_SECTION,
      key,
      schema: listSchema(description),
      default: { globs: [], matches: () => false }
    });
  }
});

// src/policies/append-only/entries.ts
function parseEntries(text, grammar) {
  const { lines, prose: prose2 } = parseMarkdown(text, (fence) => fence.closed);
  const entries = [];
  let entry2;
  lines.forEach((text2, index) => {
    if (!text2) return;
    const line = { number: index + 1, text: text2 };
    const header = grammar.opensEntry(prose2[index] ?? "") ? line : void 0;
    if (header || !entry2) {
      const id = header && grammar.idOf(text2);
      entry2 = { header, id, key: id ?? header?.text ?? "", lines: [line], start: line.number, end: line.number, text: text2 };
      entries.push(entry2);
    } else {
      entry2.lines.push(line);
      entry2.end = line.number;
      entry2.text += `
${text2}`;
    }
  });
  return { lines, entries };
}
var bodyOf;
var init_entries = __esm({
  "src/policies/append-only/entries.ts"() {
    "use strict";
    init_markdown();
    bodyOf = (entry2) => entry2.header ? entry2.lines.slice(1) : entry2.lines;
  }
});

// src/policies/append-only/formatters.ts
var SPELLINGS, plain, isReformatted;
var init_formatters = __esm({
  "src/policies/append-only/formatters.ts"() {
    "use strict";
    SPELLINGS = [
      // `\*` → `*`
      [/\\(?=[*_[\]#<>|~$+-])/g, ""],
      // `<https://a.example>` → `https://a.example`, and so for an e-mail address
      [/<((?:\w+:\/\/|www\.|[\w.+-]+@)[^\s<>]+)>/g, "$1"],
      // `(text)[url]` → `[text](url)`
      [/\(([^()]*)\)\[([^[\]]*)\]/g, "[$1]($2)"],
      // `###Notes:` → `### Notes`
      [/^ *(#+) *(.*)$/gm, "$1 $2"],
      [/^(#.*)[.,;:!]$/gm, "$1"],
      // A rule, `***` → `-`, and a table's `| ---- |` → `| - |`
      [/^(?:[*_] ?){3,}$|(?<=^|[|:] ?)-+(?=$| ?[|:])/gm, "-"],
      // A list's marks: `* a` and `2) a` → `- a`
      [/^[ \t]*(?:[*+]|\d+[.)]) /gm, "- "],
      [/^[ \t]*(?:~{3,}|`{3,})/gm, "```"],
      [/_/g, "*"],
      [/\s+/g, " "],
      // `** a **` → `**a**`, and so for code, links and cells
      [/ ?([*`[\]|]) ?/g, "$1"]
    ];
    plain = ({ text }) => SPELLINGS.reduce((plainer, [written2, meant]) => plainer.replace(written2, meant), text);
    isReformatted = (old, now) => plain(old) === plain(now);
  }
});

// src/policies/append-only/fixes.ts
function append(log2, lines) {
  const { length } = log2.model.lines;
  return { line: length + 1, remove: 0, insert: length ? ["", ...lines] : lines };
}
function putBack(log2, run2) {
  if (!run2.every(isLegible)) return void 0;
  const [{ old, above }] = run2;
  const lines = run2.flatMap((damage) => ["", ...committedText(damage)]).slice(1);
  const below = log2.model.entries.find(({ header }) => header ?? !old.header);
  const edit = above ? { line: above.end + 1, remove: 0, insert: ["", ...lines] } : below ? { line: below.start, remove: 0, insert: [...lines, ""] } : append(log2, lines);
  return { does: "puts it back", edits: [edit] };
}
function restoreLog(change) {
  const [log2] = versionsBefore(change);
  if (!log2 || log2.unreadableReason) return void 0;
  return { does: "restores the log, and nothing else", edits: [], restores: log2.text.replace(/[^\r\n]+/g, redact) };
}
function moveToEnd(log2, entry2) {
  let remove = entry2.end - entry2.start + 1;
  while (log2.model.lines[entry2.start - 1 + remove] === "") remove++;
  return {
    does: "moves it to the end",
    edits: [{ line: entry2.start, remove, insert: [] }, append(log2, textOf(log2, entry2))]
  };
}
function restoreOrder(log2, now, committed) {
  const edits = now.flatMap((entry2, index) => {
    const rightful = committed[index];
    return rightful && rightful !== entry2 ? replace(entry2, textOf(log2, rightful)) : [];
  });
  return { does: "puts them back in order", edits };
}
function undoRewrite(log2, damage, entry2, grammar, context4) {
  if (!isLegible(damage)) return void 0;
  const { old } = damage;
  const restore = replace(entry2, committedText(damage));
  const [was, is] = [old, entry2].map(({ header }) => header && (grammar.normaliseHeader?.(header.text) ?? header.text));
  const oldLines = new Set(old.lines.map(({ text }) => text));
  if (isReformatted(old, entry2) || was === is && bodyOf(entry2).every(({ text }) => oldLines.has(text))) {
    return { does: "restores it", edits: [restore] };
  }
  const successor = grammar.writeSuccessor?.(log2, old, entry2, context4);
  const notes = [
    `The new wording of ${old.key} is now an entry at the end.`,
    is && is !== was && `Its header was not taken from the rewrite, which had ${quote(is)}.`,
    !context4.by && 'If you know who decided it, write that in place of "unknown".'
  ];
  return successor && {
    does: 'restores this entry and appends that one, as decided by "unknown" unless you add --by NAME',
    note: notes.filter(Boolean).join(" "),
    edits: [restore, append(log2, successor)]
  };
}
var textOf, committedText, isLegible, replace;
var init_fixes = __esm({
  "src/policies/append-only/fixes.ts"() {
    "use strict";
    init_doc();
    init_resave();
    init_secrets();
    init_wording();
    init_entries();
    init_formatters();
    textOf = (log2, { start, end }) => log2.slice(start, end);
    committedText = ({ side: side2, old }) => textOf(side2, old).map(redact);
    isLegible = ({ side: side2, old }) => !side2.unreadableReason || !hasUnknownBytes(old.text);
    replace = ({ start, end }, insert) => ({
      line: start,
      remove: end - start + 1,
      insert
    });
  }
});

// src/policies/append-only/rules.ts
var decisionsAppendOnly, decisionsDeleted;
var init_rules = __esm({
  "src/policies/append-only/rules.ts"() {
    "use strict";
    init_fixes();
    decisionsAppendOnly = {
      id: "decisions-append-only",
      severity: "error",
      types: ({ log: log2 }) => log2 !== void 0,
      inAudit: true,
      docs: {
        summary: "A committed decision is never changed or removed.",
        why: "The log is the record of who decided what, and why. An agent that tidies or rewords it replaces the record with its own memory of it. In a log of your own layout, every committed sentence must still stand in its entry, and the log must go on saying that it is append-only; notes, a new Status and formatting are free. In a log whose format a tool lays down, every committed line and the order of the entries are protected to the letter, and new entries go at the end.",
        wayOut: "Keep the old words, and add a new entry or a note; `plangate fix` does that for a rewrite. To archive entries, move them whole to another guarded log. In a tool's log, the hook and `audit` pass an entry that is put back as it was first committed."
      },
      compare: (change, context4) => (change.after && change.type.log?.findRewrites(change, context4)) ?? []
    };
    decisionsDeleted = {
      id: "decisions-deleted",
      severity: "error",
      types: ({ log: log2 }) => log2 !== void 0,
      inAudit: true,
      docs: {
        summary: "A log with entries is not deleted, nor moved where the gate does not look.",
        why: "Deleting a log rewrites all of its history at once. Moving its entries whole to another guarded log is fine, and so is renaming, renumbering or archiving a plan within the stores.",
        wayOut: "Restore it. To retire a plan, keep its folder and set `Status: Dropped`. Unsharing a plan looks to git like a deletion: waive the rule for that one change."
      },
      compare(change, context4) {
        const losses = change.after ? void 0 : change.type.log?.findLosses(change, context4);
        return losses?.map((loss) => ({ fix: restoreLog(change), ...loss })) ?? [];
      }
    };
  }
});

// src/core/log.ts
function newDecisions({ type, parents, after }) {
  if (!after || after.unreadableReason || !recordsDecisions(type)) return [];
  const known = new Set(parents.flatMap((before) => before ? readableEntriesOf(before) : []).map(({ key }) => key));
  const added2 = entriesOf(after).flatMap((entry2) => known.has(entry2.key) ? [] : entry2.decision ?? []);
  for (const doc of [after, ...parents]) doc?.release();
  return added2;
}
var readableEntriesOf, entriesOf, recordsDecisions;
var init_log = __esm({
  "src/core/log.ts"() {
    "use strict";
    readableEntriesOf = (doc) => doc.type.log?.entries(doc) ?? doc.type.decisions?.(doc) ?? [];
    entriesOf = (doc) => doc.unreadableReason ? [] : readableEntriesOf(doc);
    recordsDecisions = (type) => "log" in type || "decisions" in type;
  }
});

// src/core/lookup.ts
async function filesOfType({ listFiles: listFiles2, config }, type) {
  return (await listFiles2()).filter((file) => typesOf(file, config).includes(type));
}
async function readAs({ source, config }, type, files2) {
  return (await loadDocs(files2, source, config)).filter((doc) => doc.is(type));
}
async function readWanted(files2, source, config, isWanted) {
  const wanted = files2.filter((file) => typesOf(file, config).some(isWanted));
  return (await loadDocs(wanted, source, config)).filter(({ type }) => isWanted(type));
}
var recheckWith;
var init_lookup = __esm({
  "src/core/lookup.ts"() {
    "use strict";
    init_changes();
    init_paths2();
    recheckWith = (lookup, resolve) => ({ lookup, resolve });
  }
});

// src/policies/decision-overruled.ts
function findOverruling(decisions) {
  const byId = new Map(decisions.map((decision) => [decision.id, decision]));
  const successors = /* @__PURE__ */ new Map();
  const inForce = (id) => {
    const passed = /* @__PURE__ */ new Set();
    while (successors.has(id) && !passed.has(id)) {
      passed.add(id);
      id = successors.get(id) ?? id;
    }
    for (const old of passed) if (old !== id) successors.set(old, id);
    return id;
  };
  const found = /* @__PURE__ */ new Map();
  for (const { key, decision, oldId } of linksAmong(decisions)) {
    const { id, by, supersedes } = decision;
    const old = byId.get(oldId);
    if (!old || old === decision) continue;
    const current = inForce(oldId);
    if (current !== id && !supersedes.includes(current)) {
      found.set(key, {
        message: `${id} supersedes ${oldId}, which ${current} has already replaced. Both now stand.`,
        help: `Supersede ${current}, the decision in force. If both entries are committed, append one that supersedes the two.`
      });
    } else if (current === oldId && isByUser(old) && !isByUser(decision)) {
      found.set(key, {
        message: `${id}, decided by ${quote(by)}, supersedes ${oldId}, in which the user decided ${quote(old.decision)}.`,
        help: "Ask the user. The entry is theirs only if they made the decision."
      });
    }
    if (current === oldId) successors.set(oldId, id);
  }
  return found;
}
var nameOf, decisionsAmong, decisionsIn, linksAmong, isByUser, acrossLogs, mentions, decisionOverruled;
var init_decision_overruled = __esm({
  "src/policies/decision-overruled.ts"() {
    "use strict";
    init_doc();
    init_log();
    init_lookup();
    init_wording();
    nameOf = ({ id, topic, decision }) => id || quote(topic || decision);
    decisionsAmong = (entries) => entries.flatMap(({ line, decision }) => decision?.by ? { ...decision, id: nameOf(decision), line } : []);
    decisionsIn = (log2) => decisionsAmong(entriesOf(log2));
    linksAmong = (decisions) => decisions.flatMap(
      (decision) => decision.supersedes.map((oldId) => ({ key: `${decision.id} ${oldId}`, decision, oldId }))
    );
    isByUser = ({ by }) => by.toLowerCase() === "user";
    acrossLogs = async ({ source, config, listFiles: listFiles2 }) => {
      const logs = await readWanted(await listFiles2(), source, config, ({ log: log2 }) => log2);
      const decisions = logs.flatMap((log2) => {
        const own = log2.isClaimed ? decisionsIn(log2) : [];
        log2.release();
        return own;
      });
      return findOverruling(decisions.sort((a, b) => a.date.localeCompare(b.date) || a.id.localeCompare(b.id)));
    };
    mentions = ({ text }) => text.match(/super[sc]edes/gi)?.length ?? 0;
    decisionOverruled = {
      id: "decision-overruled",
      severity: "warning",
      types: ({ log: log2 }) => log2 !== void 0,
      docs: {
        summary: "Only the user supersedes what the user decided, and a decision is superseded once.",
        why: "An appended entry can undo a decision as well as a rewrite can. Two entries that supersede the same decision both stand, and may disagree. The rule reads entries that say who decided. Other logs are read only for an entry that supersedes one of theirs.",
        wayOut: "Ask the user before you replace their decision, and supersede the entry that is in force."
      },
      compare(change) {
        const { after } = change;
        const befores = versionsBefore(change);
        const amount = after ? mentions(after) : 0;
        if (!after || !amount || befores.some((before) => mentions(before) >= amount)) return [];
        const entries = entriesOf(after);
        const decisions = decisionsAmong(entries);
        const ids2 = new Set(entries.map(({ decision }) => decision?.id));
        const found = findOverruling(decisions);
        const earlier = befores.map(decisionsIn);
        const oldLinks = new Set(earlier.flatMap(linksAmong).map(({ key }) => key));
        const oldFindings = new Set(earlier.flatMap((side2) => [...findOverruling(side2).keys()]));
        return linksAmong(decisions).flatMap(({ key, decision, oldId }) => {
          const place = { key, line: decision.line };
          const wording = found.get(key);
          if (ids2.has(oldId)) return wording && !oldFindings.has(key) ? { ...place, ...wording } : [];
          if (oldLinks.has(key)) return [];
          return { ...place, message: "", help: "", recheck: recheckWith(acrossLogs, (all) => all.get(key) ?? "excused") };
        });
      }
    };
  }
});

// src/core/history-lookups.ts
function narrowTo(changes, commits, config) {
  const types = new Set(changes.map(({ type }) => type));
  const paths = new Set(changes.flatMap((change) => [change.path, ...versionsBefore(change).map(({ path }) => path)]));
  const isGoneOfType = ({ before, after }) => !!before && !after && typesOf(before, config).some((type) => types.has(type));
  const narrow2 = (deltas) => {
    const mayHaveMoved = deltas.some((delta) => !delta.before && paths.has(pathOf(delta)));
    if (mayHaveMoved) for (const delta of deltas.filter(isGoneOfType)) paths.add(pathOf(delta));
    return deltas.filter((delta) => paths.has(pathOf(delta)));
  };
  return commits.map((commit) => ({ ...commit, deltas: narrow2(commit.deltas), others: commit.others?.map(narrow2) })).filter(({ deltas, others = [] }) => deltas.length || others.some(({ length }) => length));
}
async function versionsIn(history, changes, source, config) {
  const commits = narrowTo(changes, history, config);
  await source.prefetch?.(
    filesToRead(
      commits.flatMap(({ deltas }) => deltas),
      config
    )
  );
  const mayBeMoves = commits.map(({ deltas }) => {
    const unpaired = deltas.filter(({ before, after }) => !before || !after);
    return unpaired.some(({ before }) => before) && unpaired.some(({ after }) => after) ? unpaired : [];
  });
  const pairs = await loadPairs(mayBeMoves, source, config);
  const versions = new Map(changes.map((change) => [change, []]));
  const byPath = /* @__PURE__ */ new Map();
  for (const [change, own] of versions)
    for (const { path } of [change, ...versionsBefore(change)]) byPath.set(path, own);
  commits.forEach(({ deltas }, index) => {
    for (const { after } of deltas) if (after) byPath.get(after.path)?.push(after);
    for (const { before, after } of pairs[index] ?? []) {
      const own = after && byPath.get(after.path);
      if (before && own) byPath.set(before.path, own);
    }
  });
  return versions;
}
async function howItWasMade({ source, config, askers }) {
  const all = await source.commits(config);
  if (typeof all === "string") return all;
  const commits = narrowTo([...askers.keys()], all, config);
  const lists = commits.flatMap(({ deltas, others = [] }) => [deltas, ...others]);
  const pairs = (await loadPairs(lists, source, config)).reverse();
  const currentPath = /* @__PURE__ */ new Map();
  const steps = commits.flatMap((commit) => {
    const parents = [commit.deltas, ...commit.others ?? []].map(() => pairs.pop() ?? []);
    const made = toChanges(parents).map((change) => ({
      commit,
      change,
      path: currentPath.get(change.path) ?? change.path
    }));
    for (const { change, path } of made)
      for (const before of change.after ? versionsBefore(change) : []) currentPath.set(before.path, path);
    return made;
  });
  return groupBy(steps, ({ path }) => path);
}
function ifOneCommitDidIt(path, blame) {
  return recheckWith(howItWasMade, (commits) => {
    const perhapsSquashed = { ...blame.ifSquashed, soften: true };
    if (commits === "one") return {};
    if (commits === "unsplit") return blame.isAvoidedBySplitting ? perhapsSquashed : {};
    if (commits === "folded") return perhapsSquashed;
    for (const { commit, change } of commits.get(path) ?? []) {
      const didIt = blame.didIt(change);
      if (didIt && commit.maySquash) return perhapsSquashed;
      if (didIt) return (commit.id ? blame.ifCommitted?.(commit.id.slice(0, 7)) : void 0) ?? {};
      if (didIt === false && commit.id) break;
    }
    return "excused";
  });
}
var init_history_lookups = __esm({
  "src/core/history-lookups.ts"() {
    "use strict";
    init_collections();
    init_changes();
    init_doc();
    init_lookup();
    init_paths2();
    init_source();
  }
});

// src/core/status.ts
function validStatusOf(plan2) {
  const status2 = statusOf(plan2);
  return status2?.isValid ? status2.value : void 0;
}
var STAGES, STATUS_EDIT_MODES, statusOf;
var init_status = __esm({
  "src/core/status.ts"() {
    "use strict";
    STAGES = ["Blocked", "Active", "Review", "Ready", "Draft", "Done", "Dropped"];
    STATUS_EDIT_MODES = ["alone", "with-ticks", "frozen", "free"];
    statusOf = (doc) => doc && !doc.unreadableReason ? doc.type.status?.read(doc.model) : void 0;
  }
});

// vendor:markdown-it
var markdown_it_exports = {};
__export(markdown_it_exports, {
  default: () => import_vendor_markdown_it.default
});
var import_vendor_markdown_it;
var init_markdown_it = __esm({
  "vendor:markdown-it"() {
    __reExport(markdown_it_exports, require("./vendor-markdown-it.cjs"));
    import_vendor_markdown_it = __toESM(require("./vendor-markdown-it.cjs"));
  }
});

// src/text/markdown-it.cts
var require_markdown_it = __commonJS({
  "src/text/markdown-it.cts"(exports2, module2) {
    "use strict";
    var parser;
    function createParser() {
      const library = (init_markdown_it(), __toCommonJS(markdown_it_exports));
      return (library.default ?? library)({ html: true });
    }
    module2.exports = () => parser ??= createParser();
  }
});

// src/text/blocks.ts
function cellsOf(row) {
  const cells = row.replace(/^[\s>]+/, "").split(/(?<!\\)\|/);
  if (!cells[0]) cells.shift();
  if (!cells.at(-1)?.trim()) cells.pop();
  return cells.map((cell) => cell.trim());
}
function frontMatter(lines, document) {
  let label = "";
  const blocks = lines.slice(1, -1).flatMap((text, index) => {
    const [, key, source = ""] = /^(?:([\w -]+):(?= |$)|\s*(?:- )?)\s*(?:#.*|[|>][+-]?$|(.*))/.exec(text) ?? [];
    label = key === void 0 ? label : redact(key);
    return source ? { kind: "value", source, label, line: index + 2, end: index + 2, depth: 0, document } : [];
  });
  return { kind: "front-matter", level: 0, line: 1, end: lines.length, blocks };
}
function partKind({ type, level }) {
  if (type === "list_item_open") return level === 1 ? "item" : void 0;
  if (level > 0 || /_list_|^table_|_close$/.test(type)) return void 0;
  return type === "heading_open" ? "heading" : type === "hr" ? "rule" : "text";
}
function parseParts(markdown) {
  const text = markdown.replace(/^\ufeff/, "").replaceAll("\r\n", "\n").replaceAll("\r", " ");
  const lines = text.split("\n");
  const document = { env: {}, holdsSecrets: once(() => findSecrets(text).length > 0) };
  const matter = text.startsWith("---") ? FRONT_MATTER.exec(text) : null;
  const head = matter?.index === 0 && /^[\w -]+:/m.test(matter[0]) && !/^##+ /m.test(matter[0]) ? matter[0] : "";
  const parts = head ? [frontMatter(head.split("\n"), document)] : [];
  const tokens = [];
  (0, import_markdown_it.default)().block.parse(head.replace(/.+/g, "") + text.slice(head.length), (0, import_markdown_it.default)(), document.env, tokens);
  let columns = [];
  let depth = 0;
  const open = (kind, line, level = 0) => void parts.push({ kind, level, line, end: line, blocks: [] });
  const add = (kind, source, line, end, label) => {
    const part = parts.at(-1);
    if (part) part.end = end;
    if (source.trim()) part?.blocks.push({ kind, source, line, end, label, depth, document });
  };
  const addRow = (line, isHeader, isTopLevel) => {
    const cells = cellsOf(lines[line - 1] ?? "");
    if (isHeader) columns = cells.map(redact);
    if (isTopLevel) open(isHeader ? "header-row" : "row", line);
    cells.forEach((cell, index) => add("cell", cell, line, line, columns[index]));
  };
  tokens.forEach((token2, index) => {
    const { type, content: content2, level, tag } = token2;
    if (tag === "li") depth += token2.nesting;
    if (!token2.map) return;
    const [line, end] = [token2.map[0] + 1, token2.map[1]];
    const opener = tokens[index - 1]?.type;
    const kind = partKind(token2);
    if (kind) open(kind, line, kind === "heading" ? Number(tag[1]) : 0);
    if (type === "tr_open") addRow(line, opener === "thead_open", level === 2);
    else if (type === "fence" || type === "code_block") add("code", content2, line, end);
    else if (type === "html_block")
      add(
        "paragraph",
        content2.replace(COMMENT, (hidden) => hidden.replace(/.+/g, "")),
        line,
        end
      );
    else if (opener === "heading_open") add("heading", content2, line, tokens[index - 1]?.map?.[1] ?? end);
    else if (opener === "paragraph_open" && level === 1 && !/^[^|]/m.test(content2)) {
      parts.pop();
      for (let row = line; row <= end; row++) if (!isDelimiterRow(lines[row - 1] ?? "")) addRow(row, false, true);
    } else if (opener === "paragraph_open") add("paragraph", content2, line, end);
  });
  return parts.filter(({ kind, blocks }) => blocks.length || kind === "rule");
}
function plainText({ kind, source: written2, document }) {
  const source = document.holdsSecrets() ? redact(written2) : written2;
  if (kind === "code" || !MARKUP.test(source)) return source;
  const simple = source.replace(SIMPLE_MARKUP, "$1$2");
  if (!MARKUP.test(simple)) return simple;
  const tokens = [];
  (0, import_markdown_it.default)().inline.parse(source, (0, import_markdown_it.default)(), document.env, tokens);
  return tokens.map(shown).join("");
}
var import_markdown_it, FRONT_MATTER, COMMENT, isDelimiterRow, isGap, DRESSING, shown, SIMPLE_MARKUP, MARKUP;
var init_blocks = __esm({
  "src/text/blocks.ts"() {
    "use strict";
    init_collections();
    import_markdown_it = __toESM(require_markdown_it(), 1);
    init_secrets();
    FRONT_MATTER = /^---[ \t]*\n(?=[\w"'#-])[^]*?\n(?:---|\.\.\.)[ \t]*$/m;
    COMMENT = /<!--[^]*?(?:-->|$)/g;
    isDelimiterRow = (line) => /^[\s|:-]+$/.test(line) && line.includes("|") && line.includes("-");
    isGap = (line) => /^(?:(?:[-*_] *){3,})?$/.test(line.trim());
    DRESSING = /^<\/?(?:a|b|i|u|s|p|em|strong|del|ins|strike|mark|code|kbd|su[bp]|span|div|img|details|summary|[uo]l|li|t[rdh]|table|thead|tbody|h\d|br|hr)\b|^<!--/i;
    shown = ({ type, content: content2, children }) => {
      if (type.endsWith("break")) return "\n";
      if (type === "html_inline" && DRESSING.test(content2)) return /^<(?:br|li|t[dh]|p)\b/i.test(content2) ? ". " : "";
      return children?.map(shown).join("") ?? content2;
    };
    SIMPLE_MARKUP = /(?<![^\s(])(?:`([^`\s](?:[^`\n]*[^`\s])?)`|\*\*(\w(?:[\w ,:.-]*[\w:.])?)\*\*)(?=[\s.,:;)]|$)/g;
    MARKUP = /[*_~`[<&\\]/;
  }
});

// src/text/words.ts
function wordsOf2(text) {
  if (!text) return "";
  const lower = (/\/|\.md|www\./i.test(text) ? text.replace(PATH, " ") : text).toLowerCase().replaceAll("`", "");
  const tokens = /[^\0-\x7f‐-―‘-”·]/.test(lower) ? lower.normalize("NFKC").replaceAll("\uFE0F", "").match(
    anyToken ??= token(
      String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{M}])+|\p{N}`,
      String.raw`\p{S}`,
      "gu"
    )
  ) : lower.match(ASCII_TOKEN);
  return tokens ? `${tokens.join(" ")} ` : "";
}
function likenessTo(words4) {
  const own = new Set(words4.split(" "));
  return (other) => {
    const others = new Set(other.split(" "));
    let shared = -1;
    for (const word of others) if (own.has(word)) shared++;
    return shared / Math.max(1, Math.max(own.size, others.size) - 1);
  };
}
var PATH, UNSPACED, token, ASCII_TOKEN, anyToken, STATUS_WORD, FREE_LABEL, FREE_COLUMN, GROUP, SITE_KEY, DECIDERS, bare, bareShort, isFreeLabel, isFreeHeading, isSiteKey, namesDeciders, RECORDS, PLACEHOLDER2, isPlaceholder, isSlot, RETIRED_WORD, RETIRED, REFERENCE, BRACKETED_WORD, MAY_BE_MARKED, MARKER, STANDING, STATUS_TAG, ENTRY_NUMBER, DATE;
var init_words = __esm({
  "src/text/words.ts"() {
    "use strict";
    init_collections();
    PATH = /(?<![\w./@~-])(?:[a-z]{2,10}:\/\/[!-~]+|www\.[!-~]+|(?:~|\.{1,2}|\.[\w-]+|src|docs?|lib|packages|apps|tests?|scripts)\/[\w./@*-]*|\/?(?:[\w.@*-]{1,80}\/){1,20}(?:[\w.*-]{0,80}\.[a-z][a-z\d]{0,7}(?![\w/])|(?![\w.@*/-]))|[\w.-]{1,80}\.md\b)(?:#[\w-]+|:\d+(?:-\d+)?)?/gi;
    UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
    token = (letter, sign, flags) => new RegExp(
      String.raw`(?:(?<![^\s(=])-)?\d+(?:[.,:]\d+)*|${letter}|[${sign}%&#@]|!(?=[\w=(])|(?<=[\d ])[*/](?=[\d ])`,
      flags
    );
    ASCII_TOKEN = token("[a-z]+", "<>=+$^|~", "g");
    STATUS_WORD = "(?:(?:live|current|decision|adr|implementation) )?(?:status|estado|statut|stato|\u0441\u0442\u0430\u0442\u0443\u0441|\u72B6\u6001|\u72C0\u614B|\u72B6\u614B|\u30B9\u30C6\u30FC\u30BF\u30B9|\uC0C1\uD0DC)";
    FREE_LABEL = new RegExp(
      `^(?:${[
        STATUS_WORD,
        "(?:(?:decision|review|creation) )?date(?: [a-z]+ed| time| utc)?|(?:last )?(?:updated|modified|reviewed|amended)(?: on| at)?|created|decided on",
        "datum|fecha|\u0434\u0430\u0442\u0430|\u65E5\u671F|\u65E5\u4ED8|\uB0A0\uC9DC|stand|zuletzt aktualisiert|[\xFAu]ltima a[ct]+ualiza(?:ci[\xF3o]n|\xE7\xE3o)|\u6700[\u540E\u7D42]\u66F4\u65B0\u65E5?|\u66F4\u65B0(?:\u65E5\u671F?|\u65F6\u95F4)",
        "tags?|labels?|keywords|links?|refs?|references?|see also|related(?: [a-z]+){0,2}|relates to|prs?|pull request|commits?",
        "referen[cz](?:ias|en)|refer\xEAncias|relacionad[oa]s?|\u53C2\u8003|\u53C2\u7167|\u76F8\u5173|\u95A2\u9023",
        "(?:partially |partly )?(?:super[sc]ede[sd]|amend(?:s|ed)|replace[sd]|extend(?:s|ed)|deprecate[sd]|revised)(?: by)?",
        "ersetzt(?: durch)?|(?:reemplazad|su[b]?stitu[i\xED]d)[oa] por",
        // A footer's counters
        "next (?:free )?(?:id|number)|total (?:decisions|entries)"
      ].join("|")})$`
    );
    FREE_COLUMN = /^(?:when|state)$/;
    GROUP = /^(?:super[sc]eded|deprecated|amended|revised|replaced|extended|updated|modified|commits?|prs?)$/;
    SITE_KEY = /^(?:id|adr|number|slug|layout|parent|weight|order|draft|permalink|nav order|sidebar \w+)$/;
    DECIDERS = /^(?:deciders?|decision makers?|(?:decided |made )?by|authors?|owners?)$/;
    bare = (label) => label.length < 60 ? bareShort(label) : "";
    bareShort = memoize(
      (label) => label.replace(/([a-z])([A-Z][a-z])/g, "$1 $2").toLowerCase().replace(/[\s_-]+/g, " ").replace(/[*`:：\u2600-\u27bf\ud800-\udfff]|\ufe0f|[(（][^)）]*[)）]|(?<=[^\0-\x7f]) ?\/.*|\/ ?[^\0-\x7f].*/g, "").trim()
    );
    isFreeLabel = (label, isColumn = false) => FREE_LABEL.test(bare(label)) || isColumn && FREE_COLUMN.test(bare(label));
    isFreeHeading = (heading) => isFreeLabel(heading) && !GROUP.test(bare(heading));
    isSiteKey = (key) => SITE_KEY.test(bare(key));
    namesDeciders = (label) => DECIDERS.test(bare(label));
    RECORDS = "(?:decisions?|entries|records|adrs)";
    PLACEHOLDER2 = new RegExp(
      `^(?:${[
        // `No decisions recorded yet`, `No entries yet — add the first one below`, `None yet`, `TBD`
        String.raw`no (?:\w+ ){0,2}${RECORDS} (?:\w+ ){0,3}(?:yet|so far|recorded|logged)(?: (?:add|append) .*)?|no ${RECORDS}`,
        String.raw`(?:none|nothing)(?: \w+)? yet|tbd|todo|to be (?:determined|decided|written)`,
        // `Add new decisions here as they are made`, `Decisions will be logged here`
        String.raw`(?:(?:add|append) (?:\w+ ){1,3}|(?:new )?${RECORDS} will (?:be \w+|appear|go) )(?:here|below|above)(?: this line| as .*)?`,
        // `Last updated 2026-03-01 by Ada`
        String.raw`last updated (?:on )?(?:\w+ )?\d.{0,50}`,
        String.raw`(?:noch keine (?:einträge|entscheidungen)|nenhuma decisão|(?:sin|aún no hay) decisiones|aucune décision)(?: \S+){0,2}`,
        "[\u6682\u5C1A] \u65E0(?: \u51B3 \u7B56)?(?: \u8BB0 \u5F55)?|\u307E \u3060 (?:. ){0,8}\u307E \u305B \u3093"
      ].join("|")}) $`
    );
    isPlaceholder = (words4) => words4.length < 100 && PLACEHOLDER2.test(words4);
    isSlot = (text) => /^(?:[\s:—–-]{0,4}[[<{]{1,2}[^[\]<>{},\d]{3,80}[\]>}]{1,2}){1,4}$/.test(text);
    RETIRED_WORD = "(?:super[sc]eded|deprecated|amended|obsolete)";
    RETIRED = `(?:(?:partially|partly|now) )?${RETIRED_WORD}`;
    REFERENCE = String.raw`(?:[ ,;:—–-]{1,3}(?:(?:by|in|on|per|see|and) )?(?:(?:ADR|Decision) )?[a-z#-]{0,10}\d[\w.-]{0,20})`;
    BRACKETED_WORD = "(?:rever[st]ed|withdrawn|retired|replaced by|ersetzt|(?:reemplazad|sub?stitu[i\xED]d)[oa]|\u5DF2?\u5E9F\u5F03|\u5DF2\u88AB?\u53D6\u4EE3|\u5EC3\u6B62)";
    MAY_BE_MARKED = new RegExp(`${RETIRED_WORD}|${BRACKETED_WORD}`, "i");
    MARKER = new RegExp(
      String.raw`(?:[⚠⛔❌🚫]\ufe0f? ?)?(?:[([（【] ?(?:${RETIRED}\b|${BRACKETED_WORD})[^()[\]）】]{0,80}[)\]）】]|\b${RETIRED}\b${REFERENCE}{0,4})`,
      "giu"
    );
    STANDING = `(?:accepted|active|proposed|pending|draft|current|${RETIRED}${REFERENCE}{0,4})`;
    STATUS_TAG = new RegExp(String.raw`[([]${STANDING}[)\]]| [—–·|-] ${STANDING}$`, "gi");
    ENTRY_NUMBER = /^[\s*_~`[(]*((?:(?:ADR|DEC|Decision|DR|AD|D|决策|決定)[ _-]?#?|#)\d{1,8}[a-z]?(?:[.-]\d{1,6}){0,3}(?!\w)|(?:[A-Z]{1,8}-){0,2}[A-Z]{0,4}\d{1,4}[a-z]?(?=[*_~`]*(?:$|[.:)\]](?!\d)| [—–·|-] ))|[A-Z]{1,8}-?0\d{1,5}\b)/i;
    DATE = /\b(?:19|20)\d\d[-/.年] ?\d\d?(?:[-/.月] ?\d\d?)?|\b\d\d?[./]\d\d?[./](?:19|20)\d\d|\b(?:\d\d? )?(?:(?:jan|feb)(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|oct|nov|dec)(?:ember|ober)?)\.? (?:\d\d?,? )?(?:19|20)\d\d/i;
  }
});

// src/text/sentences.ts
function splitSentences(text) {
  const sentences = [];
  let start = 0;
  for (SENTENCE_END.lastIndex = 0; SENTENCE_END.test(text); )
    sentences.push(text.slice(start, start = SENTENCE_END.lastIndex));
  if (start < text.length) sentences.push(text.slice(start));
  return sentences;
}
function freeLength(field, before) {
  const label = labelOf(field);
  const start = label && isFreeLabel(label) ? label.length : LOOSE_STATUS.exec(field)?.[0].length;
  if (!start) return 0;
  const length = LEADING_DATE.exec(field)?.[0].length ?? start + field.slice(start).search(/\n(?![a-z(])|$/);
  return length > LONGEST_INLINE_FIELD && before?.endsWith(". ") ? 0 : length;
}
function decidersLabel(text) {
  const label = labelOf(text);
  return label && namesDeciders(label) ? label : "";
}
function protectedWords(text, mayBeSlot = false) {
  const label = labelOf(text);
  const deciders = label && namesDeciders(label) ? label : "";
  if (mayBeSlot && !deciders && isSlot(text.slice(label.length))) return "";
  const words4 = wordsOf2(text.slice(deciders.length).replace(STATUS_TAG, " "));
  const value = label && words4.length < 80 ? wordsOf2(text.slice(label.length)) : "";
  return isPlaceholder(words4) || isPlaceholder(value) ? "" : words4;
}
function withoutNumber(title2) {
  const [lead = ""] = (isMarked(title2) && title2.search(MARKER) === 0 ? title2.match(MARKER) : /^[\d-]{10}(?=\W+[A-Z]+-\d)/.exec(title2)) ?? [];
  return `${lead && `${lead} `}${title2.slice(lead.length).replace(/^[\s:—–·-]+(?=\D)/, "").replace(ENTRY_NUMBER, "")}`;
}
function sentencesOf(block, isTitle2 = false) {
  const { kind, label } = block;
  const isFreeBlock = label !== void 0 && (isFreeLabel(label, kind === "cell") || kind === "value" && isSiteKey(label));
  const plain3 = plainText(block);
  const text = kind === "code" ? plain3 : plain3.replace(TICK, "");
  const rest = isTitle2 || label === "title" || label === "ID" ? withoutNumber(text) : text;
  const sentences = [];
  let line = block.line + Number(kind === "code" && block.end - block.line >= rest.trimEnd().split("\n").length);
  const add = (piece, isFree) => {
    const text2 = squeeze(piece);
    if (text2)
      sentences.push({
        text: text2,
        words: isFree ? "" : protectedWords(text2, kind !== "code" && kind !== "value"),
        line: line + Number(piece.startsWith("\n")),
        block
      });
    for (let at2 = piece.indexOf("\n"); at2 >= 0; at2 = piece.indexOf("\n", at2 + 1)) line++;
  };
  if (kind === "code") for (const code2 of rest.split(/(?<=\n)/)) add(code2, false);
  else {
    (/[:：]/.test(rest) ? rest.split(FIELD_START) : [rest]).forEach((field, index, fields) => {
      const length = isFreeBlock ? field.length : freeLength(field, fields[index - 1]);
      add(field.slice(0, length), true);
      for (const sentence of splitSentences(field.slice(length))) add(sentence, false);
    });
  }
  return sentences;
}
function piecesOf(sentences, dropsMarkers) {
  const pieces = [];
  sentences.forEach(({ text, words: words4, block: { kind, label = "" } }, index) => {
    if (kind === "value" && sentences[index - 1]?.block.label !== label) pieces.push(wordsOf2(label));
    if (!words4) for (const word of wordsOf2(text).split(/(?<= )/)) pieces.push(word);
    else
      pieces.push(
        wordsOf2(decidersLabel(text)),
        dropsMarkers && isMarked(text) ? protectedWords(text.replace(MARKER, " ")) : words4
      );
  });
  return pieces;
}
function findLost(before, after) {
  const missing = (dropsMarkers) => {
    const run2 = new WordRun(piecesOf(after, dropsMarkers));
    let next;
    return before.filter(({ words: words4 }) => words4 && (next = run2.claim(words4, next)) === void 0);
  };
  const lost = missing(false);
  if (!lost.length || !after.some(({ text }) => isMarked(text))) return lost;
  const withoutMarkers = new Set(missing(true));
  return lost.filter((sentence) => withoutMarkers.has(sentence));
}
var LABEL2, LEADING_LABEL, FIELD_START, SENTENCE_END, TICK, LONGEST_INLINE_FIELD, squeeze, LOOSE_STATUS, LEADING_DATE, labelOf, isMarked, MOST_TRIES, firstWord, WordRun;
var init_sentences = __esm({
  "src/text/sentences.ts"() {
    "use strict";
    init_collections();
    init_blocks();
    init_words();
    LABEL2 = String.raw`[^\s:：.,;!?()]{1,24}(?: [^\s:：.,;!?()]{1,16}){0,2} ?(?::(?=\s|$)|：)`;
    LEADING_LABEL = new RegExp(`^${LABEL2}`);
    FIELD_START = new RegExp(String.raw`(?<=\n|[·|•;.,] | [—–] )(?=${LABEL2})|(?<=[\w)] )(?=Status: )`);
    SENTENCE_END = /[.!?](?<!\b(?:e\.g|i\.e|vs|cf|approx)\.)["'”’)\]*_]{0,3}\s|[。！？।؟]/gi;
    TICK = /^\s*(?:\[[ xX~-]\]|[✅✓✔☑☐]\ufe0f?|\d{1,3}[.)])\s+(?=\S)/;
    LONGEST_INLINE_FIELD = 80;
    squeeze = (text) => (/\s\s|[^\S ]/.test(text) ? text.replace(/\s+/g, " ") : text).trim();
    LOOSE_STATUS = /^Status(?:\.\s|\n:? ?| [—–-] )/;
    LEADING_DATE = /^Date: \d{4}-\d\d-\d\d (?=[—–-] |[A-Z][a-z]+:)/i;
    labelOf = (text) => text.includes(":") || text.includes("\uFF1A") ? LEADING_LABEL.exec(text)?.[0] ?? "" : "";
    isMarked = (text) => MAY_BE_MARKED.test(text);
    MOST_TRIES = 50;
    firstWord = (words4) => words4.slice(0, words4.indexOf(" "));
    WordRun = class {
      #words;
      #starts = [];
      /** For a long text, the starts by their words and by their first word, the earliest last. */
      #index;
      #byPlace = /* @__PURE__ */ new Map();
      constructor(pieces) {
        let at2 = 0;
        for (const words4 of pieces) {
          if (!words4) continue;
          const start = { words: words4, at: at2, isTaken: false };
          this.#starts.push(start);
          this.#byPlace.set(at2, start);
          at2 += words4.length;
        }
        this.#words = pieces.join("");
        this.#starts.reverse();
        if (this.#starts.length > MOST_TRIES)
          this.#index = {
            exact: groupBy(this.#starts, ({ words: words4 }) => words4),
            loose: groupBy(this.#starts, ({ words: words4 }) => firstWord(words4))
          };
      }
      /** Where `words` end, if they stand at `next` or at the start of a sentence. */
      claim(words4, next) {
        const fits = (start2) => !start2.isTaken && this.#words.startsWith(words4, start2.at);
        const among = (starts = [], isWanted = fits) => {
          while (starts.at(-1)?.isTaken) starts.pop();
          return starts.slice(-MOST_TRIES).findLast(isWanted);
        };
        const following = next === void 0 ? void 0 : this.#byPlace.get(next) ?? { words: words4, at: next, isTaken: false };
        const start = following && fits(following) ? following : among(
          this.#index ? this.#index.exact.get(words4) : this.#starts,
          (start2) => start2.words === words4 && fits(start2)
        ) ?? among(this.#index ? this.#index.loose.get(firstWord(words4)) : this.#starts);
        if (start) start.isTaken = true;
        return start && start.at + words4.length;
      }
    };
  }
});

// src/policies/scope-loss.ts
function keepsEveryLine(old, now) {
  const kept = groupBy(now?.lines ?? [], ({ text }) => unmarked(text));
  return old.lines.every(({ number: number2, text }) => kept.get(unmarked(text))?.pop() ?? (!text || old.notes?.has(number2))) && ![...kept].some(([text, unused]) => unused.length && text.includes("<!--"));
}
function promisesIn({ name: name2, lines }) {
  const markdown = lines.map(({ text }) => unmarked(text).replace(ITEM_NUMBER, "$1").replace(FILE_NAME, "`file`")).join("\n");
  return parseParts(markdown).flatMap(({ blocks }) => blocks.flatMap((block) => sentencesOf(block, true))).map((sentence) => ({ ...sentence, part: name2, line: lines[sentence.line - 1]?.number ?? 1 }));
}
function findScopeLoss(before, after) {
  const [old, now] = [partsOf(before), after ? partsOf(after) : []];
  const later = matchUp(old, now, [({ title: title2 }) => title2, ({ name: name2 }) => name2]);
  if (old.every((part) => keepsEveryLine(part, later.get(part)))) return { lost: [], gained: [] };
  const paired = new Set(later.values());
  const additions = now.filter((part) => !paired.has(part)).flatMap(promisesIn);
  const differences = old.map((part) => {
    const successor = later.get(part);
    const [was, is] = [promisesIn(part), successor ? promisesIn(successor) : []];
    return { missing: lostFrom(was, is).filter(({ line }) => !part.notes?.has(line)), gained: lostFrom(is, was) };
  });
  const lost = lostFrom(
    differences.flatMap(({ missing }) => missing),
    differences.flatMap(({ gained }) => gained).concat(additions)
  );
  const isLost = new Set(lost);
  const harmed = differences.filter(({ missing }) => missing.some((sentence) => isLost.has(sentence)));
  return { lost, gained: harmed.flatMap(({ gained }) => gained) };
}
var partsOf, unmarked, ITEM_NUMBER, FILE_NAME, lostFrom;
var init_scope_loss = __esm({
  "src/policies/scope-loss.ts"() {
    "use strict";
    init_collections();
    init_blocks();
    init_sentences();
    partsOf = (plan2) => plan2.type.status?.work?.scope(plan2.model) ?? [];
    unmarked = (text) => text.replace(/^(\s*)(?:[-*+]|\d+[.)]) +(?:\[.\] )?/, "$1- ");
    ITEM_NUMBER = /^([\s#*_-]*)(?:step|phase|task|criterion|requirement) \d+[a-z]?(?:\.\d+)*[*_]* ?[:.)—–-][*_]* /i;
    FILE_NAME = /`[\w.-]+\.(?:[cm]?[jt]sx?|json|ya?ml|toml|go|rs|py|rb|java|kt|swift|cs|cpp|php|sh|sql|s?css|html|vue)`/g;
    lostFrom = (before, after) => findLost(before, after);
  }
});

// src/policies/plan-scope.ts
function isDropped(plan2) {
  const status2 = validStatusOf(plan2);
  return status2 !== void 0 && plan2.type.status?.stage(status2) === "Dropped";
}
function deletion(before) {
  if (workOf(before)?.isFinished(validStatusOf(before) ?? "")) return void 0;
  const { lost } = findScopeLoss(before, void 0);
  return {
    line: 1,
    key: "deleted",
    message: "This plan was approved, and is deleted before it was finished.",
    help: `Restore it. ${workOf(before)?.howToRetire ?? ""}`.trim(),
    excerpt: excerptOf("-", before, lost)
  };
}
function narrowing([before, ...others], after) {
  const loss = findScopeLoss(before, after);
  const elsewhere = others.map((side2) => new Set(findScopeLoss(side2, after).lost.map(({ words: words4 }) => words4)));
  const lost = loss.lost.filter(({ words: words4 }) => elsewhere.every((side2) => side2.has(words4)));
  const removed3 = excerptOf("-", before, lost);
  const added2 = excerptOf("+", after, loss.gained);
  const [first] = removed3;
  if (!first) return void 0;
  const known = new Set(
    workOf(before)?.deviations?.(before.model).map(({ key }) => key)
  );
  const deviations = workOf(after)?.deviations?.(after.model) ?? [];
  return {
    line: added2[0]?.line ?? Math.max(1, Math.min(first.line, after.model.lines.length)),
    key: "narrowed",
    message: `${count(removed3.length, "line")} of ${listOf([...new Set(lost.map(({ part }) => part))])} ${removed3.length > 1 ? "were" : "was"} removed or reworded after the plan was approved.`,
    help: `Restore the wording, or record why it changed: ${workOf(after)?.howToRecord(namesOf(after).name) ?? ""}`,
    excerpt: removed3.length + added2.length > EXCERPT_LIMIT ? removed3 : [...removed3, ...added2],
    removed: added2.length ? void 0 : { path: before.path, line: first.line },
    coveredBy: deviations.filter(({ key }) => !known.has(key)).map(({ text }) => text)
  };
}
function logFinder({ changes }) {
  const logs = new Map(changes.filter(({ type }) => type.log).map((change) => [change.path, change]));
  return ({ type, path }) => logs.get(type.status?.logPath?.(path) ?? "");
}
function withDecisions(violation2, logChanges) {
  const decisions = logChanges.flatMap((change) => change ? newDecisions(change) : []);
  const records = decisions.map(({ id, by, decision }) => `${id} (${by}): ${decision}`);
  return { ...violation2, coveredBy: [.../* @__PURE__ */ new Set([...violation2.coveredBy ?? [], ...records])] };
}
var workOf, isApproved, excerptOf, changedLogs, losesEntries, sinceApproval, withoutProgress, planScope;
var init_plan_scope = __esm({
  "src/policies/plan-scope.ts"() {
    "use strict";
    init_doc();
    init_finding();
    init_history_lookups();
    init_log();
    init_lookup();
    init_paths2();
    init_status();
    init_wording();
    init_scope_loss();
    workOf = (plan2) => plan2.unreadableReason ? void 0 : plan2.type.status?.work;
    isApproved = (plan2) => (plan2 && workOf(plan2)?.isApproved(plan2.model)) ?? false;
    excerptOf = (sign, plan2, sentences) => [...new Set(sentences.map(({ line }) => line))].map((line) => ({
      line,
      sign,
      text: plan2.model.lines[line - 1] ?? ""
    }));
    changedLogs = (request) => Promise.resolve(logFinder(request));
    losesEntries = (log2) => !!log2?.base && !log2.after && !!log2.type.log?.entries(log2.base).some(({ key }) => key);
    sinceApproval = async (request) => {
      const violations = /* @__PURE__ */ new Map();
      const commits = request.source.hasCommits ? await request.source.commits(request.config) : "one";
      if (typeof commits === "string" || commits.length < 2) return violations;
      const logOf = logFinder(request);
      const plans = [...request.askers.keys()];
      const steps = await howItWasMade({
        ...request,
        source: { ...request.source, commits: () => Promise.resolve(commits) },
        askers: new Map(plans.flatMap((plan2) => [plan2, logOf(plan2) ?? plan2]).map((change) => [change, []]))
      });
      if (typeof steps === "string") return violations;
      const ages = new Map(commits.map(({ id }, age) => [id, age]));
      const ageOf = ({ commit }) => ages.get(commit.id) ?? 0;
      for (const plan2 of plans) {
        const approval = steps.get(plan2.path)?.findLast(({ change }) => isApproved(change.after));
        const violation2 = approval?.change.after && plan2.after && narrowing([approval.change.after], plan2.after);
        if (!violation2) continue;
        const logChanges = (steps.get(logOf(plan2)?.path ?? "") ?? []).filter((step) => ageOf(step) < ageOf(approval));
        violations.set(
          plan2,
          withDecisions(
            { ...violation2, removed: void 0 },
            logChanges.map(({ change }) => change)
          )
        );
      }
      return violations;
    };
    withoutProgress = ({ text }) => text.replace(/^Status:.*/m, "").replaceAll("[x]", "[ ]");
    planScope = {
      id: "plan-scope",
      severity: "warning",
      types: ({ status: status2 }) => status2?.work !== void 0,
      docs: {
        summary: "An approved plan loses no task, requirement or criterion without a record of why.",
        why: "Otherwise a plan can be cut down to match the work in one commit, and called Done in the next. Each sentence of a task's title and objective, a step, a requirement, a criterion or a Definition of Done must still stand, and an unfinished plan is not deleted. Ticks, notes, additions and new numbers are free, and so is a Dropped plan.",
        wayOut: "Record a decision or a deviation for that plan in the same change. The reviewer's digest then shows the two together."
      },
      compare(change) {
        const { after, parents } = change;
        const [before, ...others] = versionsBefore(change);
        if (before && after && withoutProgress(before) === withoutProgress(after)) return [];
        if (after ? isDropped(after) : parents.includes(void 0)) return [];
        if (before && [before, ...others].every(isApproved)) {
          const violation2 = after ? narrowing([before, ...others], after) : deletion(before);
          if (!violation2) return [];
          const recheck2 = recheckWith(
            changedLogs,
            (logOf) => !after && losesEntries(logOf(change)) ? "excused" : withDecisions(violation2, [logOf(change)])
          );
          return [{ ...violation2, recheck: recheck2 }];
        }
        if (!isApproved(after)) return [];
        const recheck = recheckWith(sinceApproval, (found) => found.get(change) ?? "excused");
        return [{ line: 1, key: "narrowed", message: "", help: "", excerpt: [], recheck }];
      }
    };
  }
});

// src/policies/status-edit.ts
function otherLines(plan2, mode) {
  const { lines } = plan2.model;
  const statusLine2 = statusOf(plan2);
  const others = statusLine2 ? lines.toSpliced(statusLine2.line - 1, 1) : lines;
  return mode === "with-ticks" ? others.map((text) => text.replace(CHECKBOX, "$1[ ]")) : others;
}
function show(sign, plan2, index) {
  const line = index + (index + 1 < (statusOf(plan2)?.line ?? Infinity) ? 1 : 2);
  const text = plan2?.model.lines[line - 1];
  return text === void 0 ? [] : [{ line, sign, text }];
}
function otherChange(befores, after, mode) {
  const now = otherLines(after, mode);
  const [old = [], ...others] = befores.map((before) => otherLines(before, mode));
  if (others.length) {
    const sides = [old, ...others].map((lines) => new Set(lines));
    const kept = new Set(now);
    const lost = old.findIndex((text) => !kept.has(text) && sides.every((side2) => side2.has(text)));
    const gained = now.findIndex((text) => text && !sides.some((side2) => side2.has(text)));
    return [...show("-", befores[0], lost), ...show("+", after, gained)];
  }
  let index = 0;
  while (index < old.length && old[index] === now[index]) index++;
  const growth = now.length - old.length;
  const isInsertion = growth > 0 && now[index + growth] === old[index];
  const isRemoval = growth < 0 && old[index - growth] === now[index];
  return [...show("-", befores[0], isInsertion ? -1 : index), ...show("+", after, isRemoval ? -1 : index)];
}
function statusMove(change) {
  const { after } = change;
  const befores = versionsBefore(change).filter(({ unreadableReason }) => !unreadableReason);
  const from = validStatusOf(befores[0]);
  const to = from && validStatusOf(after);
  return after && from && to && befores.every((before) => validStatusOf(before) !== to) ? { befores, after, from, to } : void 0;
}
function stageStatusAlone([before], after, to) {
  const line = statusOf(before)?.line;
  if (!before || !line) return void 0;
  const insert = before.slice(1, Infinity).with(line - 1, `Status: ${to}`);
  return {
    note: "Only the Status is staged now: commit it without -a. The rest is in the work tree, for the next commit.",
    unstages: true,
    edits: [{ line: 1, remove: after.slice(1, Infinity).length, insert }]
  };
}
function frozenViolations(change) {
  const befores = versionsBefore(change).filter(({ unreadableReason }) => !unreadableReason);
  const excerpt = change.after && befores.length ? otherChange(befores, change.after, "frozen") : [];
  const line = Math.min(excerpt.at(-1)?.line ?? 0, change.after?.model.lines.length ?? 0) || 1;
  const help = "This repository freezes committed plans. Restore it, and record what changed as a decision or a new plan.";
  return excerpt.length ? [{ line, key: "frozen", message: "A line other than the Status changed in a committed plan.", help, excerpt }] : [];
}
var SECTION, statusEditOption, CHECKBOX, ifMixedInOneCommit, statusEdit;
var init_status_edit = __esm({
  "src/policies/status-edit.ts"() {
    "use strict";
    init_config();
    init_doc();
    init_history_lookups();
    init_status();
    SECTION = { key: "status-edit", description: "What may change along with a plan's Status." };
    statusEditOption = (key, description, mode) => ({
      section: SECTION,
      key,
      schema: choiceSchema(description, STATUS_EDIT_MODES, mode),
      default: mode
    });
    CHECKBOX = /^(\s*(?:[-*+]|\d+[.)])\s+)\[[xX]\]/;
    ifMixedInOneCommit = (path, from, to, mode) => ifOneCommitDidIt(path, {
      didIt(change) {
        const move = statusMove(change);
        return move?.to === to ? otherChange(move.befores, move.after, mode).length > 0 : void 0;
      },
      isAvoidedBySplitting: true,
      ifSquashed: { fix: void 0, help: "This is fine if it is a squash of commits that kept the two apart." },
      ifCommitted: (commit) => ({
        fix: void 0,
        help: `Commit ${commit} did both. Split it, or set the Status back to ${from} in one commit and to ${to} in the next.`
      })
    });
    statusEdit = {
      id: "status-edit",
      severity: "error",
      types: ({ status: status2 }) => status2?.edit !== void 0,
      docs: {
        summary: "A commit that moves a plan's Status changes no other line of that plan.",
        why: "Otherwise a plan can be rewritten to match the work in the same step that calls it Done. Other files, the plan's log included, may change with it. On a branch the finding stands only if the last commit to move the Status also changed something else.",
        wayOut: "`plangate set-status --commit` commits the plan's other edits, and then the Status by itself. The `status-edit` setting has looser and stricter modes."
      },
      compare(change, { config }) {
        const { edit, lineRule } = change.type.status ?? {};
        const mode = edit ? config.option(edit) : "free";
        if (mode === "free") return [];
        if (mode === "frozen") return frozenViolations(change);
        const move = statusMove(change);
        const excerpt = move ? otherChange(move.befores, move.after, mode) : [];
        if (!move || !excerpt.length) return [];
        const { befores, after, from, to } = move;
        const canBeSplit = change.parents.length === 1 && change.type.status?.writer;
        return [
          {
            line: statusOf(after)?.line ?? 1,
            key: `${from} ${to}`,
            message: `The Status moves from ${from} to ${to}, and other lines of the plan change with it.`,
            help: canBeSplit ? "Run `plangate set-status --commit`, then commit again. It commits the plan's other edits, and then its Status." : `Commit the Status by itself${mode === "with-ticks" ? " or with ticked boxes" : ""}, and the rest before or after it.`,
            excerpt,
            fix: stageStatusAlone(befores, after, to),
            recheck: ifMixedInOneCommit(after.path, from, to, mode),
            suppressedBy: lineRule
          }
        ];
      }
    };
  }
});

// src/policies/status-premature.ts
var statusPremature;
var init_status_premature = __esm({
  "src/policies/status-premature.ts"() {
    "use strict";
    init_status();
    init_wording();
    statusPremature = {
      id: "status-premature",
      severity: "warning",
      types: ({ status: status2 }) => status2?.work !== void 0,
      docs: {
        summary: "A plan is called finished only when it was approved and none of its tasks is open.",
        why: "Readers trust a Done, COMPLETE or VERIFIED, and look no further. Only the list that tracks the work counts: the task checklist, or the Implementation Steps. Most finished plans leave some other box open.",
        wayOut: "Tick what is done. Take out a task that was given up, and record why. Otherwise move the Status back."
      },
      inspect(plan2) {
        const work3 = plan2.type.status?.work;
        const status2 = statusOf(plan2);
        if (!work3 || !status2?.isValid || !work3.isFinished(status2.value)) return [];
        const violation2 = (cause, lines, message, help) => ({
          line: status2.line,
          key: `${status2.value} ${cause}`,
          message: `The plan is ${status2.value}, but ${message}.`,
          help,
          excerpt: lines.map(({ number: number2, text }) => ({ line: number2, sign: "|", text }))
        });
        const violations = [];
        const open = work3.openTasks(plan2.model);
        if (open.length) {
          const help = "Tick what is done, and take out what was given up with a record of why. Or move the Status back.";
          violations.push(violation2("open", open, `it has ${count(open.length, "open task")}`, help));
        }
        const unapproved = work3.missingApproval?.(plan2.model);
        if (unapproved) {
          const help = "Have the user approve it, or move the Status back.";
          violations.push(violation2("unapproved", [unapproved], "it was never approved", help));
        }
        return violations;
      }
    };
  }
});

// src/policies/index.ts
var SHARED_RULES;
var init_policies = __esm({
  "src/policies/index.ts"() {
    "use strict";
    init_rules();
    init_decision_overruled();
    init_plan_scope();
    init_status_edit();
    init_status_premature();
    SHARED_RULES = [
      decisionsAppendOnly,
      decisionsDeleted,
      decisionOverruled,
      statusEdit,
      statusPremature,
      planScope
    ];
  }
});

// src/policies/surviving-words/headings.ts
function markOf({ source, kind }) {
  const start = source.slice(0, kind === "heading" ? 200 : 60).replace(/^[\s*_~`[(]*(?:\[?super[sc]eded[^\]]{0,40}\])?[\s*_~`[(]*/i, "");
  const date = DATE.exec(start);
  if (date?.index === 0) return date[0];
  return ENTRY_NUMBER.exec(start)?.[1] ?? (kind === "heading" ? date?.[0] ?? /^v?\d+\.\d+(?:\.\d+)?\b/.exec(start)?.[0] : void 0);
}
var nameOf2, QUALIFIER, THE_LOG, anyOf, GUIDE, LISTING, isListing, isUpkeep, isPattern, isStandIn, isContainer, opensAspect, isAspect;
var init_headings = __esm({
  "src/policies/surviving-words/headings.ts"() {
    "use strict";
    init_words();
    nameOf2 = ({ source }) => source.slice(0, 80).toLowerCase().replace(/[(（].*|[^a-z\u00df-\u1fff\u3040-\ud7ff]+/g, " ").trim();
    QUALIFIER = "(?:(?:the|this|decisions?|entry|entries|log|adr|record|status|quick|new|sample|writing|ground) )";
    THE_LOG = "(?:(?:the|this|an?|each|new|decision) ){0,3}(?:log|file|document|register|entry|entries|decisions?|adrs?|records?|it)";
    anyOf = (...names) => new RegExp(`^${QUALIFIER}{0,2}(?:${names.join("|")})$`);
    GUIDE = anyOf(
      "status(?:es| values| legend)?|format|template|example|rules|usage|legend|conventions?|guidelines|instructions|governance",
      String.raw`purpose|overview|introduction|about(?: this \w+)?|what (?:belongs|goes) (?:here|in ${THE_LOG})|how (?:this|it|${THE_LOG}) works`,
      `(?:(?:how|when|what) to (?:use|read|add|write|record|update|log)|(?:template|format|rules|conventions)(?: for| of)?)(?: ${THE_LOG})?`,
      `(?:adding|using|maintaining) ${THE_LOG}`,
      "formato|plantilla|reglas|regras|c[\xF3o]mo usar|vorlage|regeln|(?:eintrags|entscheidungs )format|(?:\u8BB0\u5F55)?(?:\u683C\u5F0F|\u6A21\u677F)|\u89C4\u5219|\u4F7F\u7528\u8BF4\u660E|\u4F7F\u3044\u65B9|\u30C6\u30F3\u30D7\u30EC\u30FC\u30C8|\u30D5\u30A9\u30FC\u30DE\u30C3\u30C8|\u30EB\u30FC\u30EB"
    );
    LISTING = anyOf(
      `index(?: of ${THE_LOG})?|contents|table of contents|toc|summary|statistics|unreleased|open questions|pending|(?:pending|open|upcoming) decisions`,
      "[\xEDi]ndice|sum\xE1rio|inhalt(?:sverzeichnis)?|\u76EE\u5F55|\u7D22\u5F15|\u76EE\u6B21"
    );
    isListing = (heading) => LISTING.test(nameOf2(heading)) || isFreeHeading(heading.source);
    isUpkeep = (heading) => GUIDE.test(nameOf2(heading)) || isListing(heading);
    isPattern = ({ source, kind }) => /^\W{0,8}(?:(?:[A-Z]+-|Date:\W+)?YYY|(?:[A-Z]+|Decision)[ -]?[<{[]?(?:X{2,}|N{2,}|#{2,})(?![A-Za-z]))/.test(source) || kind === "heading" && /[\]>}]\W+[[<{]/.test(source.slice(0, 80)) && isSlot(source);
    isStandIn = (source) => /^[*_]{0,2}(?:[(（][^()（）]*[)）]|none|empty|n\/a)[.*_]{0,3}$/i.test(source) || source.length < 100 && isPlaceholder(wordsOf2(source));
    isContainer = (heading) => /^(?:(?:\S+ ){0,2}decisions(?: \w+)?|(?:(?:architect\w+ )?decision |log )?(?:log|register|history|table|entries|records)|active|current|accepted|superseded|deprecated|archived?|(?:decisiones|decisões|entscheidungen)(?: \S+)?|决策(?:记录|列表)|決定事項)$/.test(
      nameOf2(heading)
    );
    opensAspect = ({ source }) => /^[*_]{0,2}(?:context|decision|consequences|rationale|why)[*_:.]/i.test(source);
    isAspect = (heading) => /^(?:context|decisi[oó]n|consequences?|rationale|reason(?:s|ing)?|why|alternatives|options|outcome|problem|background|trade|impact|notes?|update|amendment|addendum|correction|follow|added|changed|fixed|removed|contexto|kontext|decisão|entscheidung|begründung|conse[cq]u\S+)\b/.test(
      nameOf2(heading)
    ) && !ENTRY_NUMBER.test(heading.source);
  }
});

// src/policies/surviving-words/compare.ts
function remembered(compute) {
  const slot = /* @__PURE__ */ Symbol();
  return (key) => key[slot] ??= compute(key);
}
function sentencesIn(unit, blocks = unit.blocks) {
  const title2 = titleBlock(unit);
  const sentences = [];
  for (const block of blocks)
    for (const sentence of (block === title2 ? titleSentences : bodySentences)(block)) sentences.push(sentence);
  return sentences;
}
function isFooter({ old, now, lost }, before, after) {
  if (!now || old !== before.entries.at(-1) || now.blocks.length < 2) return false;
  const footer = old.blocks.slice(now.blocks.length);
  const tail = after.entries.at(-1)?.blocks.slice(-footer.length) ?? [];
  const isSame3 = (blocks, others) => blocks.every(({ source }, index) => source === others[index]?.source);
  return lost.length > 0 && isSame3(now.blocks, old.blocks) && isSame3(footer, tail);
}
function findLosses(before, after) {
  const fate = matchUp(before.entries, after.entries, [sourceOf]);
  const taken = new Set(fate.values());
  const isFree = (unit, old) => !taken.has(unit) && (unit.isEntry || !unit.owner || !taken.has(unit.owner)) && (old.kind === "section" || !unit.nested.length);
  const open = before.entries.filter((old) => !fate.has(old) && wordsIn(old).length);
  if (!open.length) return [];
  const left = after.units.filter((unit) => !taken.has(unit) && (unit.isEntry || !unit.owner || !taken.has(unit.owner))).sort((a, b) => Number(a.isEntry) - Number(b.isEntry) || b.line - a.line);
  const namesakes = groupBy(
    left.filter(({ isEntry }) => isEntry),
    (unit) => nameKeys(unit)[0]
  );
  for (const [name2, [old, twin]] of groupBy(open.filter(markOfUnit), (unit) => nameKeys(unit)[0])) {
    const [unit, rival] = namesakes.get(name2) ?? [];
    if (!unit || rival || twin || unit.kind !== old.kind) continue;
    fate.set(old, unit);
    taken.add(unit);
  }
  const index = once(() => {
    const units = /* @__PURE__ */ new Map();
    for (const unit of left.filter((unit2) => !taken.has(unit2))) {
      for (const key of /* @__PURE__ */ new Set([...nameKeys(unit), ...wordsIn(unit)]))
        if (!units.get(key)?.push(unit)) units.set(key, [unit]);
    }
    return units;
  });
  function candidates(old, keys) {
    const found = /* @__PURE__ */ new Set();
    for (const key of keys) {
      const units = index().get(key) ?? [];
      for (let last; (last = units.at(-1)) && taken.has(last); ) units.pop();
      for (const unit of units.slice(-MOST_CANDIDATES).reverse()) if (isFree(unit, old)) found.add(unit);
    }
    return [...found].slice(0, MOST_CANDIDATES);
  }
  const rarestWords = (old) => wordsIn(old).filter((words4) => index().has(words4)).sort((a, b) => (index().get(a)?.length ?? 0) - (index().get(b)?.length ?? 0)).slice(0, MOST_CANDIDATES);
  const tried = /* @__PURE__ */ new Map();
  function lostIn(old, unit) {
    const known = tried.get(old) ?? /* @__PURE__ */ new Map();
    const lost = known.get(unit) ?? lostBetween(old, unit);
    tried.set(old, known.set(unit, lost));
    return lost;
  }
  function assign(choose) {
    for (const old of open) {
      const unit = fate.has(old) ? void 0 : choose(old);
      if (!unit) continue;
      fate.set(old, unit);
      taken.add(unit);
    }
  }
  const wholeBy = (keysOf) => (old) => candidates(old, keysOf(old)).find((unit) => !lostIn(old, unit).length);
  assign(wholeBy(nameKeys));
  assign(wholeBy(rarestWords));
  assign((old) => {
    const named = candidates(old, nameKeys(old)).filter(({ kind }) => kind === old.kind);
    const alike = candidates(old, rarestWords(old)).filter(
      (unit) => unit.isEntry && lostIn(old, unit).length * 2 < wordsIn(old).length
    );
    return [...named.slice(0, 1), ...alike].sort((a, b) => lostIn(old, a).length - lostIn(old, b).length)[0];
  });
  const following = new Map(after.entries.map((entry2, at2) => [after.entries[at2 - 1], entry2]));
  const losses = [];
  const changed = new Set(open);
  let above;
  for (const old of before.entries) {
    const next = changed.has(old) && !fate.has(old) ? following.get(above) : void 0;
    const isOther = next && markOfUnit(next) !== markOfUnit(old);
    if (next && !isOther && isFree(next, old) && likenessTo(wordsIn(old).join(""))(wordsIn(next).join("")) >= LEAST_LIKENESS) {
      fate.set(old, next);
      taken.add(next);
    }
    const now = fate.get(old);
    const lost = !changed.has(old) ? [] : now ? tried.get(old)?.get(now) ?? lostBetween(old, now) : sentencesIn(old).filter(({ words: words4 }) => words4);
    if (lost.length) losses.push({ old, now, above, lost });
    above = now ?? above;
  }
  return losses.filter((loss) => !isFooter(loss, before, after));
}
function findLossesInPlace(before, after) {
  const [[old], [now]] = [before.entries, after.entries];
  const lost = old ? now ? lostBetween(old, now) : sentencesIn(old).filter(({ words: words4 }) => words4) : [];
  return old && lost.length ? [{ old, now, above: void 0, lost }] : [];
}
var MOST_CANDIDATES, LEAST_LIKENESS, titleSentences, bodySentences, titleBlock, lostBetween, sourceOf, wordsIn, markOfUnit, nameKeys;
var init_compare = __esm({
  "src/policies/surviving-words/compare.ts"() {
    "use strict";
    init_collections();
    init_sentences();
    init_words();
    init_headings();
    MOST_CANDIDATES = 6;
    LEAST_LIKENESS = 0.3;
    titleSentences = remembered((block) => sentencesOf(block, true));
    bodySentences = remembered((block) => sentencesOf(block));
    titleBlock = ({ blocks }) => blocks.find(({ kind }) => kind !== "value");
    lostBetween = (old, now) => findLost(sentencesIn(old), sentencesIn(now, now.blocks.concat(now.nested)));
    sourceOf = ({ blocks }) => blocks.map(({ source }) => source).join("\n");
    wordsIn = remembered(
      (unit) => sentencesIn(unit).map(({ words: words4 }) => words4).filter(Boolean)
    );
    markOfUnit = remembered((unit) => {
      const title2 = titleBlock(unit);
      return title2 && markOf(title2);
    });
    nameKeys = remembered((unit) => {
      const [mark, [title2]] = [markOfUnit(unit), wordsIn(unit)];
      return [`both ${mark ?? ""} ${title2 ?? ""}`, ...mark ? [`mark ${mark}`] : [], ...title2 ? [title2] : []];
    });
  }
});

// src/text/dates.ts
function isIsoDate(text) {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  return new Date(text).getUTCDate() === Number(text.slice(8));
}
function localTime(now) {
  const iso = new Date(now.getTime() - now.getTimezoneOffset() * 6e4).toISOString();
  return { date: iso.slice(0, 10), time: iso.slice(11, 19) };
}
var init_dates = __esm({
  "src/text/dates.ts"() {
    "use strict";
  }
});

// src/text/line-endings.ts
var BOM, lineEnding;
var init_line_endings = __esm({
  "src/text/line-endings.ts"() {
    "use strict";
    BOM = "\uFEFF";
    lineEnding = (text) => /\r?\n/.exec(text)?.[0] ?? "\n";
  }
});

// src/text/edits.ts
function applyEdits(text, edits) {
  const bom = text.startsWith(BOM) ? BOM : "";
  const body = text.slice(bom.length);
  const usualEnding = lineEnding(body);
  const isOpenEnded = body !== "" && !body.endsWith("\n");
  const lines = (isOpenEnded ? body + usualEnding : body).match(/[^\n]*\n/g) ?? [];
  const parts = [];
  let next = 0;
  for (const { line, remove, insert } of edits.toSorted((a, b) => a.line - b.line || a.remove - b.remove)) {
    const neighbour2 = lines[line - 1] ?? lines.at(-1) ?? usualEnding;
    const ending = neighbour2.endsWith("\r\n") ? "\r\n" : "\n";
    parts.push(lines.slice(next, line - 1).join(""), insert.map((added2) => added2 + ending).join(""));
    next = Math.max(next, line - 1 + remove);
  }
  const result = parts.join("") + lines.slice(next).join("");
  return bom + (isOpenEnded ? result.replace(/\r?\n$/, "") : result);
}
var LazyFix;
var init_edits = __esm({
  "src/text/edits.ts"() {
    "use strict";
    init_collections();
    init_line_endings();
    LazyFix = class {
      #fix;
      constructor(make) {
        this.#fix = once(make);
      }
      get does() {
        return this.#fix()?.does;
      }
      get edits() {
        return this.#fix()?.edits ?? [];
      }
    };
  }
});

// src/policies/surviving-words/fixes.ts
function committedLines(side2, old) {
  const lines = side2.slice(old.line, old.end);
  return "document" in old && !old.document.holdsSecrets() ? lines : lines.map(redact);
}
function freeField(line) {
  if (!line.includes(":") && !line.includes("\uFF1A")) return void 0;
  const label = /^[\s>*_-]{0,12}([^:：*_\n]{1,30})[*_]*[:：]/.exec(line)?.[1];
  return label && isFreeLabel(label) ? label : void 0;
}
function isOdd(text, mark) {
  let count2 = 0;
  for (let at2 = text.indexOf(mark); at2 >= 0; at2 = text.indexOf(mark, at2 + mark.length)) count2++;
  return count2 % 2 === 1;
}
function quotablePieces(source) {
  return source.replace(/^\[[ xX]\] /, "").split(/\n(?=[*_]{0,2}[^\s:：a-z][^:：\n]{0,30}[:：])/).flatMap((field) => {
    const sentences = splitSentences(freeField(field) ? field.replace(/.*/, "") : field);
    return sentences.length > 1 && sentences.some(isOpen) ? sentences.join("") : sentences;
  });
}
function newWording(old, now) {
  const isCode = now.kind === "code";
  const split = ({ source }) => (isCode ? source.split("\n") : quotablePieces(source)).map(squeeze);
  const had = new Set(split(old));
  const gained = split(now).filter((text) => text && !had.has(text));
  return gained.map((text) => isCode ? `\`\` ${text} \`\`` : text).join(isCode ? ". " : " ");
}
function withNewFields(lines, current) {
  const fields = groupBy(current.filter(freeField), freeField);
  if (!fields.size) return lines;
  const restored = lines.map((line) => fields.get(freeField(line))?.shift() ?? line);
  return [...restored, ...[...fields.values()].flat()];
}
function restoreRow(log2, side2, cells, entry2, date) {
  const [{ old, after }] = cells;
  const line = cells.find(({ now }) => now)?.now?.line ?? (entry2?.kind === "row" ? entry2.line : void 0);
  const [oldRow = ""] = committedLines(side2, old);
  if (line === void 0) {
    const below = lineOf(side2, old.line + 1);
    if (isDelimiterRow(below)) return { line: after + 1, remove: 0, insert: ["", oldRow, below] };
    return { line: after + (isDelimiterRow(lineOf(log2, after + 1)) ? 2 : 1), remove: 0, insert: [oldRow] };
  }
  const [row = ""] = log2.slice(line, line);
  const [was, is] = [cellsOf(oldRow), cellsOf(row)];
  if (was.length !== is.length) return void 0;
  const restored = is.map((cell, column) => {
    const rewording = cells.find(({ old: old2 }) => redact(old2.source) === was[column] && cell !== was[column]);
    if (!rewording) return cell;
    const wording = newWording(rewording.old, { ...rewording.old, source: cell });
    return `${was[column] ?? ""}${wording && `<br>${noteOf(wording, date)}`}`;
  });
  return { line, remove: 1, insert: [`${/^[\s>]*/.exec(row)?.[0] ?? ""}| ${restored.join(" | ")} |`] };
}
function restoreWording(log2, { side: side2, now: entry2 }, rewordings, date) {
  const edits = [];
  let isNoted = false;
  for (const group of groupBy(rewordings, ({ old }) => old.line).values()) {
    const [{ old, now, after }] = group;
    const lines = committedLines(side2, old);
    const wording = now ? newWording(old, now) : "";
    isNoted ||= wording !== "";
    if (old.kind === "cell") edits.push(restoreRow(log2, side2, group, entry2, date));
    else if (!now) {
      const isApart = !lineOf(side2, old.line - 1) || old.depth > 0 && lineOf(log2, after).startsWith("#");
      edits.push({ line: after + 1, remove: 0, insert: isApart ? ["", ...lines] : lines });
    } else {
      const indent = /^[\s>]*(?:(?:[-*+]|\d+[.)]) +)*/.exec(lines[0] ?? "")?.[0].replace(/[^\s>]/g, " ") ?? "";
      const note = wording ? [
        ...old.kind === "paragraph" ? [] : [""],
        (old.depth || indent.includes(">") ? indent : "") + noteOf(wording, date)
      ] : [];
      const isInPlace = old.kind !== "value";
      const apart = old.kind !== "paragraph" && wording && lineOf(log2, now.end + 1) ? [""] : [];
      const restored = old.kind === "paragraph" ? withNewFields(lines, log2.slice(now.line, now.end)) : lines;
      edits.push({
        line: now.line,
        remove: now.end - now.line + 1,
        insert: isInPlace ? [...restored, ...note, ...apart] : lines
      });
      if (!isInPlace && wording)
        edits.push({
          line: (entry2?.end ?? 0) + 1,
          remove: 0,
          insert: ["", noteOf(`${old.label ?? ""}: ${wording}`, date)]
        });
    }
  }
  if (!edits.every((edit) => edit !== void 0)) return void 0;
  return { does: isNoted ? "restores it, and keeps the new wording as a dated note" : "restores it", edits };
}
var lineOf, isOpen, noteOf;
var init_fixes2 = __esm({
  "src/policies/surviving-words/fixes.ts"() {
    "use strict";
    init_collections();
    init_blocks();
    init_secrets();
    init_sentences();
    init_words();
    lineOf = (doc, line) => doc.model.lines[line - 1] ?? "";
    isOpen = (text) => isOdd(text, "**") || isOdd(text, "~~") || isOdd(text, "`") || text.includes("[") && text.lastIndexOf("[") > text.lastIndexOf("]") || text.includes("<!--") && text.lastIndexOf("<!--") > text.lastIndexOf("-->");
    noteOf = (wording, date) => `_New wording of ${date}._ ${wording}`;
  }
});

// src/policies/surviving-words/describe.ts
function titleBlocks(unit) {
  const title2 = titleBlock(unit);
  return unit.kind === "row" ? unit.blocks.slice(0, 4) : title2 ? [title2] : [];
}
function aroundDifference(old, now, width) {
  let shared = 0;
  while (shared < old.length && old[shared] === now[shared]) shared++;
  const start = Math.max(old.length, now.length) > width && shared > CONTEXT ? old.indexOf(" ", shared - CONTEXT) + 1 : 0;
  const from = start > shared ? 0 : start;
  const cut2 = (text) => clip(from ? `\u2026${text.slice(from)}` : text, width);
  return [cut2(old), cut2(now)];
}
function closest2(words4, candidates, wordsOf4) {
  const likeness = likenessTo(words4);
  let best;
  for (const candidate of candidates) {
    const score = likeness(wordsOf4(candidate));
    if (!best || score > best.score) best = { candidate, score };
    if (score > CLOSE_ENOUGH) break;
  }
  return best?.candidate;
}
function pairBlocks({ old, lost }, entry2) {
  const wordsOf4 = (unit) => (block) => sentencesIn(unit, [block]).map(({ words: words4 }) => words4).join("");
  const [[only, second], [onlyNow, secondNow]] = [old.blocks, entry2.blocks];
  if (only && only.kind === onlyNow?.kind && !second && !secondNow)
    return [{ old: only, now: onlyNow, after: entry2.line - 1 }];
  const harmed = new Set(lost.map(({ block }) => block));
  const had = new Set(old.blocks.map(({ source }) => source));
  const places = groupBy(entry2.blocks.entries(), ([, { source }]) => source);
  let next = 0;
  return old.blocks.flatMap((block) => {
    const same = places.get(block.source)?.find(([at2]) => at2 >= next);
    const near = entry2.blocks.slice(next, next + REACH);
    const unchanged = near.findIndex(({ source }) => had.has(source));
    const gap = near.slice(0, unchanged < 0 ? void 0 : unchanged).filter(({ kind }) => kind === block.kind);
    const after = entry2.blocks[next - 1]?.end ?? entry2.line - 1;
    const now = same && !harmed.has(block) ? same[1] : gap.length > 1 ? closest2(wordsOf4(old)(block), gap, wordsOf4(entry2)) : gap[0];
    if (now) next = entry2.blocks.indexOf(now, next) + 1;
    return harmed.has(block) ? { old: block, now, after } : [];
  });
}
function firstChangedLine(log2, side2, { old, now, after }) {
  if (!now) return Math.max(1, after);
  const had = side2.slice(old.line, old.end);
  return now.line + Math.max(
    0,
    log2.slice(now.line, now.end).findIndex((text, index) => text.trimEnd() !== had[index]?.trimEnd())
  );
}
function describeRewrite(log2, loss, entry2, clock) {
  const { old, lost, side: side2 } = loss;
  const rewordings = pairBlocks(loss, entry2);
  const had = new Set(sentencesIn(old).map(({ text }) => text));
  const excerpt = lost.slice(0, MOST_SHOWN).flatMap((sentence) => {
    const block = rewordings.find(({ old: old2 }) => old2 === sentence.block)?.now;
    const gained = sentencesIn(entry2, block ? [block] : []).filter(({ text, words: words4 }) => words4 && !had.has(text));
    const rival = gained.length > 1 ? closest2(sentence.words, gained.slice(0, REACH), ({ words: words4 }) => words4) : gained[0];
    if (rival) had.add(rival.text);
    const { kind, label } = sentence.block;
    const lead = kind !== "paragraph" && label ? `${clip(label.replace(/[*_`]/g, ""), 20)}: ` : "";
    const [was = "", is = ""] = aroundDifference(sentence.text, rival?.text ?? "", WIDTH - lead.length).map(
      (text) => lead + text
    );
    return [
      { line: sentence.line, sign: "-", text: was },
      ...rival ? [{ line: rival.line, sign: "+", text: is }] : []
    ];
  });
  const [first] = rewordings;
  const isHidden = hidesText(rewordings);
  return {
    line: Math.min(first ? firstChangedLine(log2, side2, first) : entry2.line, log2.model.lines.length || 1),
    excerpt: excerpt.filter(({ sign }) => !isHidden || sign === "+"),
    removed: first && !first.now ? { path: side2.path, line: first.old.line } : void 0,
    fix: isHidden || side2.unreadableReason ? void 0 : new LazyFix(() => restoreWording(log2, loss, rewordings, localTime(clock).date)),
    ...isHidden && HIDDEN
  };
}
var MOST_SHOWN, WIDTH, CONTEXT, REACH, CLOSE_ENOUGH, titleOfUnit, keyOfUnit, hidings, hidesText, HIDDEN, extentOf;
var init_describe = __esm({
  "src/policies/surviving-words/describe.ts"() {
    "use strict";
    init_collections();
    init_blocks();
    init_dates();
    init_edits();
    init_sentences();
    init_wording();
    init_words();
    init_compare();
    init_fixes2();
    MOST_SHOWN = 3;
    WIDTH = 88;
    CONTEXT = 28;
    REACH = 20;
    CLOSE_ENOUGH = 0.7;
    titleOfUnit = remembered((unit) => squeeze(titleBlocks(unit).map(plainText).join(" | ")));
    keyOfUnit = remembered((unit) => {
      const mark = markOfUnit(unit) ?? "";
      if (/^\D/.test(mark)) return mark;
      const words4 = sentencesIn(unit, titleBlocks(unit)).map(({ words: words5 }) => words5).join("");
      return clip(words4 ? `${mark} ${words4}` : titleOfUnit(unit), 80);
    });
    hidings = (block) => block?.source.match(/[[<(]redacted|REDACTED|(?<![\w*])\*{3,}(?![\w*])/g)?.length ?? 0;
    hidesText = (rewordings) => rewordings.some(({ old, now }) => hidings(now) > hidings(old));
    HIDDEN = {
      help: "Only a secret that plangate recognises may become [REDACTED]. If this was one, rotate it.",
      exception: "Then waive this rule for the one change."
    };
    extentOf = ({ lost }) => lost.length > 1 ? `: ${lost.length} of its sentences no longer stand.` : ".";
  }
});

// src/policies/surviving-words/narrow.ts
function join(pieces, chosen) {
  let head = "";
  let searched = 0;
  const texts = chosen.map((at2, index) => {
    const piece = pieces[at2] ?? "";
    if (!at2 || piece.startsWith("#") || chosen[index - 1] === at2 - 1) return piece;
    if (!piece.startsWith("|")) return SEAM + piece;
    head = pieces.slice(searched, at2).join("\n").match(TABLE_HEAD)?.at(-1) ?? head;
    searched = at2;
    return `${SEAM}${head}
${piece}`;
  });
  return Buffer.from((chosen[0] ? ["# Log\n", ...texts] : texts).join("\n"), "latin1").toString();
}
function narrow(old, now) {
  const [before, after] = [old.toString("latin1"), now.toString("latin1")];
  const endsLine = before.endsWith("\n") || /^\r?\n|^$/.test(after.slice(before.length, before.length + 2));
  if (endsLine && old.equals(now.subarray(0, old.length))) return { before: "", after: "" };
  const cut2 = CUTS.find(({ fits }) => fits.test(before))?.before ?? /$/;
  const [olds, news] = [before.split(cut2), after.split(cut2)];
  if (olds.some(spillsOver) || news.some(spillsOver)) return void 0;
  const [gone, come] = [[], []];
  let next = 0;
  olds.forEach((old2, index) => {
    let at2 = next;
    while (at2 < news.length && at2 < next + REACH2 && !isSame(old2, news[at2] ?? "")) at2++;
    if (at2 === news.length || at2 === next + REACH2) gone.push(index);
    else for (; next <= at2; next++) if (next < at2) come.push(next);
  });
  while (next < news.length) come.push(next++);
  if (gone[0] === 0 && gone.length > 1) return void 0;
  const swallows = (at2, index) => {
    const below = come[index + 1] === at2 + 1 ? void 0 : news[at2 + 1];
    let start = index;
    while (below && come[start - 1] === (come[start] ?? 0) - 1) start--;
    const added2 = come.slice(start, index + 1).map((at3) => news[at3]);
    return below !== void 0 && highestLevel(added2.join("\n")) < highestLevel(below.slice(0, 8));
  };
  return come.some(swallows) ? void 0 : { before: join(olds, gone), after: gone.length ? join(news, come) : "" };
}
var CUTS, REACH2, TABLE_HEAD, SEAM, occurrences, spillsOver, highestLevel, isSame;
var init_narrow = __esm({
  "src/policies/surviving-words/narrow.ts"() {
    "use strict";
    CUTS = [
      { fits: /\n# /, before: /\n(?=# )/ },
      // `## Cache`, `### D-12 Cache`, `| D12 | Cache |`
      {
        fits: /\n##+ /,
        before: /\n(?=## |#{3,6} [[*]{0,2}(?:[A-Z]{1,8}-?\d{1,6}\b|\d{4}-\d\d)|\| ?(?:[A-Z]{1,8}-?\d{1,6}|\d{4}-\d\d-\d\d) +\|)/
      },
      { fits: /^/, before: /\n(?=[-*+] |\|(?![ :]*-))/ }
    ];
    REACH2 = 64;
    TABLE_HEAD = /^\|.*\n\|[ :]*-[ :|-]*\r?$/gm;
    SEAM = "\n---\n\n- 2000-01-01\n\n";
    occurrences = (text, pattern2) => text.match(pattern2)?.length ?? 0;
    spillsOver = (piece) => piece.includes("<") && (piece.lastIndexOf("<!--") > piece.lastIndexOf("-->") || /^[ >]*<(?:[?]|!(?!--)|script|style|pre|textarea)/im.test(piece)) || (piece.includes("```") || piece.includes("~~~")) && occurrences(piece, /^[ \t>]*(?:```|~~~)/gm) % 2 === 1;
    highestLevel = (text) => [...text.matchAll(/^ {0,3}(#{1,6})\s|\S\r?\n {0,3}(?:=+|-+)[ \t\r]*$/gm)].reduce(
      (level, [, marks = "#"]) => Math.min(level, marks.length),
      7
    );
    isSame = (old, now) => {
      if (old === now) return true;
      const [short, long] = old.length < now.length ? [old, now] : [now, old];
      return long.length - short.length < 12 && long.slice(0, short.length) === short && /^(?:\s*\n-{3,})?\s*$/.test(long.slice(short.length));
    };
  }
});

// src/policies/surviving-words/record.ts
function lossesIn({ parents, base, after }, compare) {
  function between(from, to) {
    if (!from) return [];
    const parts = to && !from.unreadableReason ? narrow(from.bytes, to.bytes) : void 0;
    if (parts?.before === "") return [];
    const outline = (text) => from.type.parse(text, from.config).outline();
    const isSmall = parts && parts.before.length < from.bytes.length / 2;
    if (isSmall && !compare(outline(parts.before), outline(parts.after)).length) return [];
    return compare(from.model.outline(), to?.model.outline() ?? NO_OUTLINE);
  }
  const reported = /* @__PURE__ */ new Set();
  return parents.flatMap((side2, index) => {
    const losses = between(side2, after);
    if (!side2 || !losses.length) return [];
    const byOthers = parents.flatMap((other, at2) => at2 === index ? [] : between(base, other));
    const excused = /* @__PURE__ */ new Set([...reported, ...byOthers.flatMap(({ lost }) => lost.map(({ words: words4 }) => words4))]);
    const legible = side2.unreadableReason && after ? asciiOf(after.text) : void 0;
    return losses.flatMap((loss) => {
      const lost = loss.lost.filter(({ words: words4 }) => !excused.has(words4) && !legible?.includes(asciiOf(words4)));
      for (const { words: words4 } of lost) reported.add(words4);
      return lost.length ? { ...loss, lost, side: side2 } : [];
    });
  });
}
var RecordModel, isSample, NO_OUTLINE, asciiOf;
var init_record = __esm({
  "src/policies/surviving-words/record.ts"() {
    "use strict";
    init_collections();
    init_markdown();
    init_narrow();
    RecordModel = class {
      #lines;
      outline;
      constructor(text, toOutline3) {
        this.#lines = once(() => significantLines(text));
        this.outline = once(() => toOutline3(text));
      }
      get lines() {
        return this.#lines();
      }
      /** Whether its words must survive the next change. */
      isGuarded() {
        return true;
      }
    };
    isSample = (path) => /(?:^|\/)_{0,2}(?:templates|fixtures|testdata|vendor|third_party)_{0,2}\//i.test(path);
    NO_OUTLINE = { units: [], entries: [] };
    asciiOf = (text) => text.toLowerCase().replace(/[^a-z\d]/g, "");
  }
});

// src/formats/adr/examples.ts
var PATH2, ACCEPTED;
var init_examples = __esm({
  "src/formats/adr/examples.ts"() {
    "use strict";
    PATH2 = "docs/adr/0001-use-redis.md";
    ACCEPTED = "# 1. Cache\n\nStatus: Accepted\n\n## Decision\n\nWe will use Redis.\n";
  }
});

// src/formats/adr/status.ts
function lineOfValue(lines) {
  const end = lines.findIndex((line) => line.startsWith("#"));
  const stated = [...lines.slice(0, end < 0 ? void 0 : end).entries()].filter(
    ([, line]) => plain2(line) && !line.includes("[ ]")
  );
  const known = stated.filter(([, line]) => standingOf(plain2(line)));
  const history = known.filter(([, line]) => /^\W*\d{4}-\d\d/.test(line));
  const latest = history.sort(([, a], [, b]) => a.localeCompare(b)).at(-1);
  const isField = stated[0]?.[1].includes(":");
  return (latest ?? (isField ? known[0] : void 0) ?? stated[0])?.[0] ?? -1;
}
function readStatus(text) {
  const { prose: prose2 } = parseMarkdown(text.replace(/<!--(?:(?!<!--)[^])*?-->/g, (comment) => comment.replace(/.+/g, "")));
  for (const [index, line] of prose2.entries()) {
    if (line.length > LONGEST_LINE) continue;
    const stated = LINE.exec(line)?.[1];
    const cells = cellsOf2(line);
    const column = cells.findIndex((cell) => CELL.test(cell));
    let [at2, value] = [index, stated ?? ""];
    if (column >= 0) {
      const isHeader = /^[\s|:-]+$/.test(prose2[index + 1] ?? "") && cells.filter(Boolean).length > 1 && !standingOf(cells[column + 1] ?? "");
      at2 = isHeader ? index + 2 : index;
      value = (isHeader ? cellsOf2(prose2[at2])[column] : cells[column + 1]) ?? "";
    } else if (HEADING.test(line) || stated !== void 0 && !plain2(stated)) {
      at2 = index + 1 + lineOfValue(prose2.slice(index + 1, index + 1 + LONGEST_SECTION));
      const below = at2 > index ? (prose2[at2] ?? "").slice(0, LONGEST_LINE) : "";
      value = LINE.exec(below)?.[1] ?? below;
    }
    if (plain2(value)) return { line: at2 + 1, value: plain2(value) };
  }
  return void 0;
}
var WORD, LINE, HEADING, CELL, LONGEST_LINE, LONGEST_SECTION, plain2, cellsOf2, FROZEN, DRAFT, standingOf;
var init_status2 = __esm({
  "src/formats/adr/status.ts"() {
    "use strict";
    init_markdown();
    init_secrets();
    init_words();
    WORD = String.raw`${STATUS_WORD}(?: ?[/(（] ?${STATUS_WORD}[)）]?)?`;
    LINE = new RegExp(
      String.raw`(?:^[\s>#*_+-]*|[|·•] *[*_]*|\d[.,;]? | \*\*(?=Status:))${WORD}(?:[*_]* ?[:：][*_]*| = |\.?\*\* )(.*)`,
      "i"
    );
    HEADING = new RegExp(String.raw`^(?:#{1,6} +[^\p{L}]{0,6}|[*_]{0,2})${WORD}[*_:]{0,3}$`, "iu");
    CELL = new RegExp(`^${WORD}:?$`, "i");
    LONGEST_LINE = 2e3;
    LONGEST_SECTION = 20;
    plain2 = (value) => (
      // A secret is no longer recognised once its underscores are gone.
      redact(value).slice(0, LONGEST_LINE).replace(/~~.*?~~(?=.*\w)|^.*(?:→|->)|<[^>]*>|\]\([^)]*\)|:[a-z_]+:|\[(?:x|![a-z]+)\]/gi, "").replace(/^[^\p{L}]+|[*_`"'[\]]/gu, "").replace(/^this (?:adr|decision) (?:is|was|has been) /i, "").trim()
    );
    cellsOf2 = (row = "") => row.includes("|") ? redact(row).split("|").map((cell) => cell.replace(/[*_]/g, "").trim()) : [];
    FROZEN = new RegExp(
      `^(?:partially |partly )?(?:${[
        "accept[\xE9e]|approved|adopt[\xE9e]|decided|implemented|done|active\\b|final\\b|amended|super[sc]eded|deprecated|replaced|obsolet|rever[st]ed|retired",
        "aceptad|aceit[oa]|apro[bv]ad|reemplazad|sub?stitu[i\xED]d|remplac\xE9|akzeptiert|angenommen|beschlossen|ersetzt|\u043F\u0440\u0438\u043D\u044F\u0442",
        "\u5DF2?(?:\u63A5\u53D7|\u91C7\u7EB3|\u63A1\u7528|\u63A1\u629E|\u6279\u51C6|\u901A\u8FC7|\u5E9F\u5F03|\u5EC3\u6B62)|\u627F\u8A8D(?!\u5F85)|\uC2B9\uC778"
      ].join("|")})`,
      "i"
    );
    DRAFT = /^(?:draft|propos|pending|open|rfc|wip|(?:in|under) (?:review|progress|discussion)|propuest|vorgeschlagen|entwurf|предлож|草案|提案|提议)/i;
    standingOf = (value) => FROZEN.test(value) ? "frozen" : DRAFT.test(value) ? "draft" : void 0;
  }
});

// src/policies/surviving-words/decisions.ts
function fieldsOf(entry2) {
  let heading = "";
  return entry2.blocks.flatMap((block) => {
    if (block.kind === "heading") heading = block === titleBlock(entry2) ? "" : textOf2(block);
    if (block.kind === "heading" || block.kind === "code") return [];
    if (block.label !== void 0) return [[block.label.replace(/[*_`]/g, ""), textOf2(block)]];
    const source = block.source.replace(/^(\*\*[A-Z][a-z]+)\.\*\* /gm, "$1:** ");
    return plainText({ ...block, source }).split(BEFORE_FIELD).map(squeeze).map((text) => {
      const [, label = heading, value = text] = FIELD.exec(text) ?? [];
      return DECISION.test(heading) && !isFreeLabel(label) && !namesDeciders(label) ? [heading, text] : [label, value];
    });
  });
}
function decisionOf(log2, entry2) {
  const title2 = titleBlock(entry2);
  const titleText = title2 ? textOf2(title2) : "";
  const [number2 = "", id = ""] = ENTRY_NUMBER.exec(titleText) ?? [];
  const name2 = clip(titleText, LONGEST_NAME).slice(number2.length).replace(TIMESTAMP, "").replace(/^[\s:.()[\]—–·|-]+|[\s([—–·|-]+[)\]]?$/g, "");
  const fields = fieldsOf(entry2).filter(([, value]) => value);
  const field = (label) => fields.find(([name3]) => label.test(name3))?.[1];
  const lines = log2.slice(entry2.line, entry2.end).join("\n");
  const stated = (label) => redact(new RegExp(String.raw`^[ \t>*_-]*${label}[*_]*:[*_]* *(.*)`, "im").exec(lines)?.[1] ?? "");
  const isRow = entry2.kind === "row";
  const choice = isRow ? field(/^(?:choice|outcome|answer)/i) : void 0;
  const firstText = fields.find(([label]) => !namesDeciders(label) && !isFreeLabel(label) && !isSiteKey(label))?.[1];
  const decision = choice ?? field(DECISION) ?? (entry2.kind === "section" ? firstText : isRow ? fields.slice(1).map(([, value]) => value).join(" | ") : name2);
  return {
    id,
    date: ISO_DATE.exec(`${titleText} ${field(/^(?:date|when|datum|fecha|日期|日付)$/i) ?? stated("date")}`)?.[0] ?? "",
    by: fields.find(([label]) => namesDeciders(label))?.[1] ?? "",
    topic: (entry2.kind === "section" ? name2 : (choice && field(/^(?:decision|question)$/i)) ?? field(/^(?:topic|title|scope|area)$/i)) ?? "",
    question: isRow ? "" : field(/^question$/i) ?? "",
    options: [],
    decision: decision ?? "",
    supersedes: stated("super[sc]edes").replace(/\]\([^()]*\)/g, "").match(/\b[A-Z]{1,8}-?\d+\b/g) ?? [],
    status: (isRow ? field(/^status$/i) : stated("status").replace(/[*_]/g, "")) || void 0
  };
}
function readEntries(log2) {
  const { entries } = log2.model.outline();
  const isMadeOfText = entries.every(({ kind }) => kind === "text");
  return entries.filter(
    (entry2) => (isMadeOfText || entry2.kind !== "text" || markOfUnit(entry2)) && sentencesIn(entry2, entry2.blocks.slice(0, 4)).some(({ words: words4 }) => words4) && (entry2.blocks.length > 1 || !entry2.nested.length)
  ).map((entry2) => ({
    key: keyOfUnit(entry2),
    line: entry2.line,
    // Most callers want only the keys.
    get decision() {
      return decisionOf(log2, entry2);
    }
  }));
}
var LONGEST_NAME, ISO_DATE, TIMESTAMP, DECISION, FIELD, BEFORE_FIELD, textOf2;
var init_decisions = __esm({
  "src/policies/surviving-words/decisions.ts"() {
    "use strict";
    init_blocks();
    init_secrets();
    init_sentences();
    init_wording();
    init_words();
    init_compare();
    init_describe();
    LONGEST_NAME = 2e3;
    ISO_DATE = /\b\d{4}-\d\d-\d\d(?!\d)/;
    TIMESTAMP = new RegExp(String.raw`${ISO_DATE.source}(?:[T ]\d\d:\d\d(?::\d\d)?Z?)?`);
    DECISION = /^[\d. ]*(?:d[eé]cisi[oó]n(?: outcome)?|what|decisão|entscheidung|决策|决定|決定)$/i;
    FIELD = /^([\p{Lu}\p{Lo}][\p{L} -]{0,24})(?:: |： ?)(.*)/u;
    BEFORE_FIELD = /\n(?=[\p{Lu}\p{Lo}][\p{L} -]{0,24}[:：])/u;
    textOf2 = (block) => squeeze(plainText(block));
  }
});

// src/policies/surviving-words/outline.ts
function freeExtent(parts, isInEntry) {
  const end = parts.findIndex(
    ({ kind, blocks: [first] }) => kind === "rule" || isInEntry && first && opensAspect(first)
  );
  return end < 0 ? parts.length : end;
}
function toSections(parts, isOneEntry) {
  const root = { heading: void 0, level: 0, parts: [], children: [] };
  const title2 = parts.find(({ kind }) => kind === "heading");
  const open = [root];
  for (const part of parts) {
    if (part.kind !== "heading" || part === title2 && isTitle(part, isOneEntry)) {
      open.at(-1)?.parts.push(part);
      continue;
    }
    while ((open.at(-1)?.level ?? 0) >= part.level) open.pop();
    const section2 = { heading: part.blocks[0], level: part.level, parts: [], children: [] };
    open.at(-1)?.children.push(section2);
    open.push(section2);
  }
  return root;
}
function withoutFreeFields(parts) {
  const isBareLabel = (block) => !!block && block.kind !== "cell" && isFreeLabel(block.source) && /:\W{0,3}$|^\*\*Status\*\*$/.test(block.source);
  let label;
  return parts.filter((part, index) => {
    const { kind, blocks } = part;
    const [first] = blocks;
    if (!first) return true;
    const isValue = label?.blocks[0]?.source.includes("Status") && label === parts[index - 1] && first.source.length < 60;
    const isUnderLabel = label && (kind === "item" || kind === "text" && isValue) && !opensAspect(first);
    if (kind !== "item" || !isUnderLabel) label = kind === "text" && isBareLabel(first) ? part : void 0;
    const isFieldRow = kind.endsWith("row") && blocks.length === 2 && isFreeLabel(first.source);
    return !isUnderLabel && !isFieldRow && !isBareLabel(first) && !(kind !== "text" && isPattern(first));
  });
}
function toOutline(units) {
  units.sort((a, b) => a.line - b.line);
  return { units, entries: units.filter(({ isEntry }) => isEntry) };
}
function firstEntry(top, declaration, sections2) {
  let start = top.findIndex(isMarked2);
  while (start > declaration + 1 && top[start - 1]?.kind === "item" && top[start - 1]?.end === (top[start]?.line ?? 0) - 1)
    start--;
  if (start >= 0) return top[start];
  const rule = top.findIndex(({ kind }) => kind === "rule");
  const below = declaration >= 0 && rule > declaration ? top.slice(rule).filter(isListed) : [];
  const listed = below.length ? below : top.filter(isListed);
  const mayBeRules = listed.some((part) => part === top[declaration]) || sections2.some(({ blocks: [title2] }) => title2 && markOf(title2));
  const longestPreamble = Math.min(
    LONGEST_PREAMBLE_LIST,
    sections2.length && mayBeRules ? Infinity : 3 * sections2.length
  );
  const paragraphs = sections2.length ? 0 : top.findIndex((part) => part === listed[0]) - declaration - 1;
  if (listed.length > longestPreamble && paragraphs <= Math.max(LONGEST_INTRODUCTION, listed.length)) return listed[0];
  if (sections2.length) return void 0;
  return top[declaration + Number(!/\n\[?\d{4}-\d\d/.test(top[declaration]?.blocks[0]?.source ?? ""))];
}
function outlineLog(text, declares2) {
  const parts = parseParts(text);
  const headings = parts.flatMap(({ kind, blocks }) => kind === "heading" ? blocks : []);
  const repeated = [...groupBy(headings, ({ source }) => source)].flatMap(([name2, [, again]]) => again ? name2 : []);
  const outliner = new Outliner(new Set(repeated));
  const root = toSections(parts, false);
  for (const section2 of root.children) outliner.addSection(section2, void 0, false);
  const entries = () => outliner.units.filter(({ isEntry }) => isEntry);
  if (!entries().length) for (const section2 of outliner.inGuides) outliner.addSection(section2, void 0, false);
  const top = root.parts.filter(
    (part) => part.kind !== "heading" && part.kind !== "front-matter" && !linksToEntry(part)
  );
  const declaration = top.slice(0, LONGEST_PREAMBLE).findIndex(({ blocks }) => blocks.some(({ source }) => declares2(source)));
  const first = firstEntry(top, declaration, entries());
  const isIntroduction = first?.kind === "text" && !isMarked2(first) && outliner.inListings.length > 0;
  outliner.addLoose(top, void 0, ({ line }) => !!first && !isIntroduction && line >= first.line);
  if (!entries().length) outliner.addLoose(outliner.inListings, void 0, () => true);
  return toOutline(outliner.units);
}
function outlineDocument(text) {
  function blocksOf({ heading, parts: parts2, children }) {
    const isFree = !!heading && isFreeHeading(heading.source);
    return [
      ...heading && !isFree ? [heading] : [],
      ...withoutFreeFields(isFree ? parts2.slice(freeExtent(parts2, true)) : parts2).flatMap(({ blocks: blocks2 }) => blocks2),
      ...children.flatMap(blocksOf)
    ];
  }
  const parts = parseParts(text);
  const blocks = blocksOf(toSections(parts, true));
  const end = parts.at(-1)?.end ?? 1;
  return toOutline([{ kind: "section", line: 1, end, blocks, nested: [], isEntry: true, owner: void 0 }]);
}
var LONGEST_PREAMBLE_LIST, LONGEST_INTRODUCTION, LONGEST_PREAMBLE, isMarked2, isListed, standsIn, isTitle, Outliner, linksToEntry;
var init_outline = __esm({
  "src/policies/surviving-words/outline.ts"() {
    "use strict";
    init_collections();
    init_blocks();
    init_words();
    init_headings();
    LONGEST_PREAMBLE_LIST = 8;
    LONGEST_INTRODUCTION = 4;
    LONGEST_PREAMBLE = 15;
    isMarked2 = ({ kind, blocks: [first] }) => kind !== "front-matter" && !!first && first.kind !== "code" && markOf(first) !== void 0;
    isListed = ({ kind }) => kind === "item" || kind === "row";
    standsIn = ({ blocks }) => blocks.every(({ source }) => isStandIn(source) || /^[—–…-]+$/.test(source));
    isTitle = ({ level, blocks: [heading] }, isOneEntry) => level === 1 && !!heading && (isOneEntry ? !isFreeHeading(heading.source) : markOf({ ...heading, kind: "paragraph" }) === void 0);
    Outliner = class {
      /** `repeated` holds the headings that several entries have, as `Kontext` would be in a German log. */
      constructor(repeated) {
        this.repeated = repeated;
      }
      repeated;
      units = [];
      /** Marked rows and items in listings, and the sections in a guide, in case the log has no other entries. */
      inListings = [];
      inGuides = [];
      add(kind, blocks, isEntry, owner) {
        const [line, end] = [blocks[0]?.line ?? 1, blocks.at(-1)?.end ?? 1];
        const unit = { kind, line, end, blocks: [...blocks], nested: [], isEntry, owner };
        this.units.push(unit);
        this.extend(owner, blocks, isEntry);
        return unit;
      }
      addPart({ kind, blocks }, isEntry, owner) {
        return this.add(kind === "item" || kind === "row" ? kind : "text", blocks, isEntry, owner);
      }
      /** Takes in the lines of parts that are free too, so that an entry moves with its Status. */
      reach(unit, end = 0) {
        for (let outer = unit; outer; outer = outer.owner) outer.end = Math.max(outer.end, end);
      }
      extend(unit, blocks, isNested) {
        for (let outer = unit; outer; outer = outer.owner) {
          for (const block of blocks) (outer === unit && !isNested ? outer.blocks : outer.nested).push(block);
        }
        this.reach(unit, blocks.at(-1)?.end);
      }
      /** Parts that are in no entry yet. A dated or numbered paragraph takes in what follows it. */
      addLoose(parts, owner, isEntry) {
        let paragraph;
        for (const part of withoutFreeFields(parts)) {
          const marked = isMarked2(part);
          if (marked || part.kind === "rule") paragraph = void 0;
          if (part.kind === "rule" || part.kind === "header-row" || !paragraph && !marked && standsIn(part)) continue;
          const unit = this.addPart(part, marked || !paragraph && isEntry(part), paragraph ?? owner);
          if (marked && part.kind === "text") paragraph = unit;
        }
      }
      /** What stands under an entry's heading. `mayHoldEntries`: the heading may only name a topic. */
      addBody(parts, entry2, mayHoldEntries) {
        const rule = parts.findIndex(({ kind }) => kind === "rule");
        const body = rule < 0 ? parts : parts.slice(0, rule);
        const isEntry = (part) => part?.kind === "row" ? isMarked2(part) || mayHoldEntries && part.blocks.length > 2 : !!part && mayHoldEntries && isMarked2(part);
        const isEmpty2 = mayHoldEntries && body.length === 1 && body.every(standsIn);
        withoutFreeFields(isEmpty2 ? [] : body).forEach((part, index, all) => {
          if (part.kind !== "header-row" || !isEntry(all[index + 1]))
            this.addPart(part, part.kind !== "header-row" && isEntry(part), entry2);
        });
        this.reach(entry2, body.at(-1)?.end);
        if (rule >= 0) this.addLoose(parts.slice(rule), void 0, () => true);
      }
      /** `isSettled`: the owner is surely an entry, so a heading in it is a part of it unless it has a mark of its own. */
      addSection(section2, owner, isSettled) {
        const { heading, parts, children } = section2;
        if (!heading) return;
        if (isPattern(heading)) {
          this.addMarked(children);
          return;
        }
        const marked = markOf(heading) !== void 0 && !(owner && isAspect(heading));
        const isPart = owner !== void 0 && !marked && (isSettled || isAspect(heading) || this.repeated.has(heading.source));
        if (!marked && (owner ? isFreeHeading(heading.source) : isUpkeep(heading))) {
          this.addUpkeep(section2, owner);
        } else if (owner && isPart) {
          this.add("text", [heading], false, owner);
          this.addBody(parts, owner, false);
          for (const child of children) this.addSection(child, owner, true);
        } else if (!marked && isContainer(heading)) {
          const first = parts.find(isListed)?.line ?? (children.length ? Infinity : 0);
          this.add("section", [heading], false, void 0);
          this.addLoose(parts, void 0, ({ line }) => line >= first);
          for (const child of children) this.addSection(child, void 0, false);
        } else {
          const entry2 = this.add("section", [heading], true, owner);
          this.addBody(parts, entry2, !marked);
          for (const child of children) this.addSection(child, entry2, marked);
        }
      }
      /** A numbered or dated heading opens an entry even in a section that is no decision. */
      addMarked(sections2) {
        for (const section2 of sections2) {
          if (section2.heading && markOf(section2.heading)) this.addSection(section2, void 0, false);
          else this.addMarked(section2.children);
        }
      }
      addUpkeep({ heading, parts, children }, owner) {
        const extent = freeExtent(parts, !!owner);
        const [free, rest] = [parts.slice(0, extent), parts.slice(extent)];
        const isGuide = !!heading && !isListing(heading);
        this.reach(owner, free.at(-1)?.end ?? heading?.end);
        const marked = free.filter((part) => part.kind !== "header-row" && isMarked2(part));
        if (isGuide) this.addLoose(marked, void 0, () => true);
        else for (const part of marked) this.inListings.push(part);
        if (owner && rest[0]?.kind !== "rule") this.addBody(rest, owner, false);
        else this.addLoose(rest, void 0, ({ kind }) => kind !== "text");
        if (owner || rest.length) for (const child of children) this.addSection(child, owner, !!owner);
        else this.addMarked(children);
        if (isGuide) {
          for (const child of children) if (child.heading && !isAspect(child.heading)) this.inGuides.push(child);
        }
      }
    };
    linksToEntry = ({ blocks: [first] }) => /^\[[^\]]*\]\(#/.test(first?.source ?? "");
  }
});

// src/formats/adr/types.ts
function parseAdrName(path) {
  const name2 = fileName(path).replace(/(?:\.[a-z]{2}(?:[-_][a-z]{2,4})?)?\.md$/i, "");
  const dated = /^(?:adr[-_]?)?(?:19|20)\d\d(?:[-_.]\d\d|\d{4})[-_.\d]*/i.exec(name2)?.[0];
  if (dated) return { number: void 0, slug: name2.slice(dated.length) };
  const [start = "", series = "", number2] = /^(?:adr[-_ ]?)?([a-z]{1,8}[-_]?)?0*(\d{1,6}(?:\.\d+)?[a-z]?)(?:[-_. ]+|$)/i.exec(name2) ?? [];
  return { number: number2 && series.toUpperCase() + number2, slug: name2.slice(start.length) };
}
var MORE_ADRS, Adr, adr;
var init_types = __esm({
  "src/formats/adr/types.ts"() {
    "use strict";
    init_collections();
    init_config();
    init_decisions();
    init_outline();
    init_record();
    init_globs();
    init_paths();
    init_wording();
    init_status2();
    MORE_ADRS = pathsOption("adrs", "Folders that hold ADRs.");
    Adr = class extends RecordModel {
      status;
      constructor(text) {
        super(text, outlineDocument);
        this.status = once(() => readStatus(text));
      }
      isGuarded() {
        return standingOf(this.status()?.value ?? "") === "frozen";
      }
    };
    adr = {
      format: "adr",
      name: "ADR",
      paths: {
        globs: [`**/{${anyCase("adr,adrs,decisions,decision-records")}}/**/*[0-9]*.md`],
        option: MORE_ADRS,
        inFolder: "*.md",
        accepts: (path, config) => /\d.*\.md$/s.test(fileName(path)) && !/(?:^|[-_\d])template\.md$/i.test(fileName(path)) && (!isSample(path) || config.option(MORE_ADRS).matches(path))
      },
      claims: ({ model }) => model.status() !== void 0,
      parse: (text) => new Adr(text),
      identity: { names: (path) => ({ name: fileName(path), ...parseAdrName(path) }) },
      decisions(doc) {
        const [entry2] = doc.model.outline().entries;
        if (!entry2) return [];
        const { number: number2, slug: slug2 } = parseAdrName(doc.path);
        const decision = decisionOf(doc, entry2);
        const id = number2 ? `ADR-${number2}` : decision.id;
        const date = decision.date || (/^\d{4}-\d\d-\d\d/.exec(fileName(doc.path))?.[0] ?? "");
        return [
          {
            key: "adr",
            line: 1,
            decision: {
              ...decision,
              id,
              date,
              topic: decision.topic || slug2,
              status: doc.model.status()?.value
            }
          }
        ];
      },
      advise(docs, config) {
        const adrs = docs.filter(({ isClaimed }) => isClaimed);
        const folders = [...groupBy(adrs, ({ path }) => folderOf(path))].map(([folder, own]) => {
          const frozen = own.filter(({ model }) => model.isGuarded()).length;
          return `${folder} has ${count(own.length, "ADR")}, of which ${frozen} ${frozen === 1 ? "is" : "are"} accepted and so guarded.`;
        });
        const isWarning = adrs.some(({ path }) => (config.level("adr-frozen", path) ?? "warning") === "warning");
        return isWarning ? [
          ...folders,
          "Rewriting an accepted ADR draws a warning. To block it, put this line in .plangate.yml: rules: { adr-frozen: error }"
        ] : folders;
      }
    };
  }
});

// src/formats/adr/frozen.ts
function findViolations(change, now) {
  const { after, base } = change;
  const parents = change.parents.map((parent) => parent?.model.isGuarded() ? parent : void 0);
  const side2 = parents.find(Boolean);
  if (!side2) return [];
  const was = side2.model.status();
  const isOtherSides = !!base?.model.isGuarded() && parents.includes(void 0);
  const entries = { violating: ["adr"], harmed: ["adr"] };
  const common = { blocksAgentWrite: true, entries };
  if (!after) {
    if (isOtherSides) return [];
    const message = `This ADR was deleted, or moved where the gate does not look, though its Status is ${quote(was?.value ?? "")}.`;
    return [
      {
        ...common,
        line: 1,
        key: "deleted",
        message,
        help: `Restore it. ${SUPERSEDE}`,
        removed: { path: side2.path, line: 1 },
        fix: restoreLog({ ...change, parents })
      }
    ];
  }
  const violations = lossesIn({ ...change, parents }, findLossesInPlace).flatMap((loss) => {
    if (!loss.now) return [];
    return {
      ...common,
      key: "changed",
      message: `This ADR was rewritten after it was accepted${extentOf(loss)}`,
      help: `Keep the old words, and add a note after them. ${SUPERSEDE}`,
      ...describeRewrite(after, loss, loss.now, now)
    };
  });
  const is = after.model.status();
  if (was && !isOtherSides && (!is || standingOf(is.value) === "draft")) {
    violations.push({
      ...common,
      line: is?.line ?? 1,
      key: "status",
      message: `This ADR was ${quote(was.value)}, and ${is ? `is sent back to ${quote(is.value)}` : "no longer has a Status"}, which would let it be rewritten.`,
      help: `Put its Status back. ${SUPERSEDE}`
    });
  }
  return violations;
}
var SUPERSEDE, harmedOnBranch, adrFrozen;
var init_frozen = __esm({
  "src/formats/adr/frozen.ts"() {
    "use strict";
    init_changes();
    init_doc();
    init_lookup();
    init_errors();
    init_fixes();
    init_compare();
    init_describe();
    init_record();
    init_wording();
    init_examples();
    init_status2();
    init_types();
    SUPERSEDE = `A changed mind is a new ADR, and this one's Status becomes "Superseded by" it.`;
    harmedOnBranch = async ({ source, config }) => {
      try {
        const branch = await source.branch?.(config);
        if (!branch) return void 0;
        const changes = (await loadChanges(branch.with, config)).filter((change) => isOfType(change, adr));
        return new Set(
          changes.filter((change) => !change.after?.unreadableReason && findViolations(change, /* @__PURE__ */ new Date()).length).map(({ path }) => path)
        );
      } catch (error2) {
        if (error2 instanceof GateError) return void 0;
        throw error2;
      }
    };
    adrFrozen = {
      id: "adr-frozen",
      severity: "warning",
      types: [adr],
      inAudit: true,
      docs: {
        summary: "An accepted, superseded or deprecated ADR is not rewritten, deleted or sent back to a draft.",
        why: "An ADR records what was decided then, and why. Its Status, dates and links may change, and notes may be added; every other sentence stays. It is a warning because many teams correct typos in place. One that only this branch has accepted may still be revised.",
        wayOut: "Write a new ADR that supersedes it, or add a note. `plangate fix` restores the words, and keeps the new ones as a dated note.",
        example: {
          committed: { [PATH2]: ACCEPTED },
          bad: { [PATH2]: ACCEPTED.replace("use Redis.", "use Memcached.") },
          good: { [PATH2]: ACCEPTED.replace("Accepted", "Superseded by ADR 2") }
        }
      },
      compare: (change, { now }) => findViolations(change, now).map((violation2) => ({
        ...violation2,
        recheck: recheckWith(harmedOnBranch, (paths) => !paths || paths.has(change.path) ? {} : "excused")
      }))
    };
  }
});

// src/formats/adr/number.ts
var placeOf, adrsByNumber, PROPOSED, adrNumber;
var init_number = __esm({
  "src/formats/adr/number.ts"() {
    "use strict";
    init_collections();
    init_doc();
    init_lookup();
    init_paths();
    init_wording();
    init_examples();
    init_types();
    placeOf = (path) => `${folderOf(path)}/${parseAdrName(path).number ?? ""}`;
    adrsByNumber = async (request) => {
      const asked = new Set([...request.askers.keys()].map(({ path }) => placeOf(path)));
      const files2 = (await filesOfType(request, adr)).filter(({ path }) => asked.has(placeOf(path)));
      const shared = [...groupBy(files2, ({ path }) => placeOf(path)).values()].filter(({ length }) => length > 1).flat();
      return groupBy(
        (await readAs(request, adr, shared)).filter(({ isClaimed }) => isClaimed),
        ({ path }) => placeOf(path)
      );
    };
    PROPOSED = "# Log as JSON\n\nStatus: Proposed\n";
    adrNumber = {
      id: "adr-number",
      severity: "warning",
      types: [adr],
      docs: {
        summary: "A new ADR has a number that no other in its folder has.",
        why: "People and other ADRs refer to it by that number, and two branches often take the same one. A date is no number, and a translation such as `0001-x.zh.md` is the same ADR.",
        wayOut: "Give the newer one the next free number. Renumbering an accepted ADR is free.",
        example: {
          committed: { [PATH2]: ACCEPTED },
          bad: { "docs/adr/0001-log-as-json.md": PROPOSED },
          good: { "docs/adr/0002-log-as-json.md": PROPOSED }
        }
      },
      compare(change) {
        const { path, after } = change;
        const { number: number2, slug: slug2 } = parseAdrName(path);
        if (!after || !number2 || versionsBefore(change).some((before) => placeOf(before.path) === placeOf(path))) return [];
        return [
          {
            line: 1,
            key: `number ${number2}`,
            message: `Another ADR has the number ${number2}.`,
            help: "Give this ADR the next free number, in its file's name and in its title.",
            excerpt: [],
            recheck: recheckWith(adrsByNumber, (adrs) => {
              const others = (adrs.get(placeOf(path)) ?? []).filter((other) => parseAdrName(other.path).slug !== slug2);
              return others.length ? { message: `The number ${number2} is also that of ${listOf(others.map(({ path: path2 }) => fileName(path2)))}.` } : "excused";
            })
          }
        ];
      }
    };
  }
});

// src/formats/adr/index.ts
var adr2;
var init_adr = __esm({
  "src/formats/adr/index.ts"() {
    "use strict";
    init_frozen();
    init_number();
    init_types();
    adr2 = { types: [adr], rules: [adrFrozen, adrNumber] };
  }
});

// src/policies/surviving-words/merge.ts
function cut(text, toOutline3) {
  const lines = text.slice(Number(text.startsWith(BOM))).split(/(?<=\n)/);
  const { entries } = toOutline3(text);
  const starts = new Map(entries.map((entry2) => [entry2.line, entry2]));
  const afterEnds = new Set(entries.map(({ end }) => end + 1));
  const pieces = [];
  let gap = "";
  let isCut = true;
  lines.forEach((line, index) => {
    const last2 = pieces.at(-1);
    isCut ||= starts.has(index + 1) || afterEnds.has(index + 1);
    isCut ||= !last2?.entry && gap !== "" && (line.startsWith("#") || isStandIn(line.trim()));
    if (isGap(line) && last2) {
      gap += line;
      return;
    }
    if (isCut || !last2) {
      const entry2 = starts.get(index + 1);
      const piece = {
        text: line,
        entry: entry2,
        isTight: entry2?.kind === "item" || entry2?.kind === "row",
        gap,
        previous: last2
      };
      if (last2) last2.next = piece;
      pieces.push(piece);
    } else last2.text += gap + line;
    [gap, isCut] = ["", false];
  });
  const last = pieces.at(-1);
  if (last && !last.text.endsWith("\n")) last.text += text.includes("\r\n") ? "\r\n" : "\n";
  return { pieces, ending: gap };
}
function addedItems(old, text) {
  const added2 = text.startsWith(old.text) ? text.slice(old.text.length) : "";
  return /^\s*(?:[-*+] |\|)/.test(added2) ? added2 : void 0;
}
function mergePiece(base, ours, theirs) {
  if (ours === base.text || theirs === base.text) return ours === base.text ? theirs : ours;
  if (ours === theirs) return base.entry && base.text.startsWith(ours) ? void 0 : ours;
  const theirItems = addedItems(base, theirs);
  return theirItems && addedItems(base, ours) ? ours + theirItems : void 0;
}
function gapBetween(above, piece) {
  const wasFirst = !piece.previous?.entry || piece.previous.entry === piece.entry?.owner;
  if (!above.entry || !piece.entry || !wasFirst || above === piece.previous) return piece.gap;
  return piece.next?.entry ? piece.next.gap : piece.isTight && above.isTight ? "" : piece.gap;
}
function standalone(pieces) {
  const added2 = new Set(pieces.flatMap(({ entry: entry2 }) => entry2 ?? []));
  return pieces.filter(
    ({ entry: entry2, isTight }) => entry2 && !entry2.nested.length && !(entry2.owner && added2.has(entry2.owner)) && (isTight || markOfUnit(entry2))
  );
}
function findTwins(theirs, ours, shared) {
  const twins = matchUp(standalone(theirs), standalone(ours), [({ text }) => text]);
  const [theirNew, ourNew] = [new Set(theirs), new Set(ours)];
  const runFrom = (start, added2) => {
    const run2 = [];
    for (let piece = start; piece && added2.has(piece); piece = piece.next) run2.push(piece);
    return run2;
  };
  const isHeading = (piece) => !!piece?.text.startsWith("#");
  const taken = new Set(twins.values());
  for (const first of theirs.filter(({ previous }) => !previous || !theirNew.has(previous))) {
    const ourFirst = first.previous ? shared.get(first.previous)?.next : ours.find(({ previous }) => !previous);
    const [their, our] = [runFrom(first, theirNew), runFrom(ourFirst, ourNew)];
    let length = 0;
    while (length < their.length && their[length]?.text === our[length]?.text) length++;
    if (their[length] && !isHeading(their[length]) && our.slice(length).some(isHeading)) continue;
    their.slice(0, length).forEach((piece, index) => {
      const twin = our[index];
      if (twin && !twins.has(piece) && !taken.has(twin)) twins.set(piece, twin);
    });
  }
  return twins;
}
function mergeRecords(texts, toOutline3) {
  const [base, ours, theirs] = [cut(texts.base, toOutline3), cut(texts.ours, toOutline3), cut(texts.theirs, toOutline3)];
  const [inOurs, inTheirs] = [counterparts(base.pieces, ours.pieces), counterparts(base.pieces, theirs.pieces)];
  const [ourOld, theirOld] = [new Set(inOurs.values()), new Set(inTheirs.values())];
  const theirNew = theirs.pieces.filter((piece) => !theirOld.has(piece));
  const hasGrown = ([old, now]) => addedItems(old, now.text) !== void 0;
  if (!theirNew.some(({ entry: entry2 }) => entry2) && ![...inTheirs].some(hasGrown)) return void 0;
  const ourNew = ours.pieces.filter((piece) => !ourOld.has(piece));
  const [ourTop, theirTop] = [ourNew, theirNew].map(
    ([first]) => first?.previous || first?.entry ? void 0 : first?.text
  );
  if (ourTop && theirTop && ourTop !== theirTop) return void 0;
  const shared = /* @__PURE__ */ new Map();
  const merged = /* @__PURE__ */ new Map();
  for (const piece of base.pieces) {
    const [our, their] = [inOurs.get(piece), inTheirs.get(piece)];
    const text2 = our && their ? mergePiece(piece, our.text, their.text) : (our ?? their)?.text === piece.text ? "" : void 0;
    if (text2 === void 0 && (our ?? their ?? !isStandIn(piece.text.trim()))) return void 0;
    if (our) merged.set(our, text2);
    if (our && their) shared.set(their, our);
  }
  const twins = new Map([...shared, ...findTwins(theirNew, ourNew, shared)]);
  const anchors = new Set(twins.values());
  const added2 = /* @__PURE__ */ new Map();
  let anchor;
  for (const piece of theirs.pieces) {
    anchor = twins.get(piece) ?? anchor;
    if (twins.has(piece) || theirOld.has(piece)) continue;
    if (!added2.has(anchor)) added2.set(anchor, []);
    added2.get(anchor)?.push(piece);
  }
  const result = [];
  let waiting = added2.get(void 0) ?? [];
  for (const piece of ours.pieces) {
    if (anchors.has(piece)) {
      for (const their of waiting) result.push(their);
      waiting = added2.get(piece) ?? [];
    }
    if (merged.get(piece) !== "") result.push(piece);
  }
  const text = result.concat(waiting).map((piece, index, all) => {
    const above = all[index - 1];
    return (above ? gapBetween(above, piece) : "") + (merged.get(piece) ?? piece.text);
  });
  return { text: (texts.ours.startsWith(BOM) ? BOM : "") + text.join("") + ours.ending, conflicts: 0 };
}
var firstLine, undated, counterparts;
var init_merge = __esm({
  "src/policies/surviving-words/merge.ts"() {
    "use strict";
    init_collections();
    init_blocks();
    init_line_endings();
    init_compare();
    init_headings();
    firstLine = ({ text }) => text.slice(0, text.indexOf("\n"));
    undated = ({ entry: entry2, text }) => entry2 ? void 0 : text.replace(/\d+/g, "");
    counterparts = (pieces, others) => matchUp(pieces, others, [({ text }) => text, firstLine, undated]);
  }
});

// src/policies/surviving-words/moved.ts
var isGuardedRecord, movedElsewhere;
var init_moved = __esm({
  "src/policies/surviving-words/moved.ts"() {
    "use strict";
    init_compare();
    init_record();
    isGuardedRecord = (doc) => !!doc && !doc.unreadableReason && doc.isClaimed && doc.model instanceof RecordModel && doc.model.isGuarded();
    movedElsewhere = ({ changes }) => {
      const records = changes.flatMap(({ after }) => isGuardedRecord(after) ? after : []);
      const whole = /* @__PURE__ */ new Map();
      function survivors({ after }, side2) {
        const others = records.filter((record2) => record2 !== after).map(({ model }) => model.outline());
        if (!others.length) return /* @__PURE__ */ new Set();
        const elsewhere = {
          units: others.flatMap(({ units }) => units),
          entries: others.flatMap(({ entries }) => entries)
        };
        const before = side2.model.outline();
        const lost = new Set(findLosses(before, elsewhere).map(({ old }) => old));
        return new Set(before.entries.filter((entry2) => !lost.has(entry2)).map(({ line }) => line));
      }
      return Promise.resolve((from, side2, { line }) => {
        const lines = whole.get(side2) ?? survivors(from, side2);
        whole.set(side2, lines);
        return lines.has(line);
      });
    };
  }
});

// src/policies/surviving-words/put-back.ts
function neighbour(doc, line, step) {
  let at2 = line + step;
  while (doc.model.lines[at2 - 1] !== void 0 && isGap(lineOf(doc, at2))) at2 += step;
  return at2;
}
function restoreHeading(log2, { old, side: side2, above }, last) {
  const [heading] = old.blocks;
  if (heading?.kind !== "heading" || old.end === heading.end) return void 0;
  const start = neighbour(side2, heading.end, 1);
  const body = side2.model.lines.slice(start - 1, old.end);
  const lead = lineOf(side2, neighbour(side2, old.line, -1));
  for (let line = above?.line ?? 1; line <= last; line++) {
    if (body.every((text, index) => text === lineOf(log2, line + index)) && lineOf(log2, neighbour(log2, line, -1)) === lead)
      return insertAt(line, [...committedLines(side2, heading), ...gapBelow(side2, heading.end)]);
  }
  return void 0;
}
function restoreEntries(log2, loss, entries) {
  const { old, side: side2, above } = loss;
  const start = above ? (old.owner && above.nested.length ? above.blocks.at(-1) ?? above : above).end : 0;
  const next = log2.model.outline().entries.find(({ line }) => line > start);
  const heading = entries.length === 1 && restoreHeading(log2, loss, next?.line ?? log2.model.lines.length);
  if (heading) return heading;
  const opensTable = tableHead(side2, old).length > 0;
  const lead = lineOf(side2, neighbour(side2, old.line, -1));
  const found = log2.model.lines.slice(start, next && next.line - 1).findIndex(opensTable ? isDelimiterRow : (text) => text === lead && text.startsWith("#"));
  const anchor = start + found + 1;
  const others = entries.slice(1).flatMap((entry2) => withLead(side2, entry2));
  const touchesNext = next && (anchor === 0 || neighbour(log2, anchor, 1) === next.line);
  if (touchesNext && (found >= 0 || !opensTable && (!above || gapBelow(log2, anchor).some(Boolean)))) {
    const gap = gapBelow(side2, entries.at(-1)?.end ?? old.end);
    const isTight = next.kind === old.kind && (old.kind === "row" || old.kind === "item");
    return insertAt(next.line, [...committedLines(side2, old), ...others, ...isTight ? [] : gap.length ? gap : [""]]);
  }
  const end = anchor || (next ? neighbour(log2, next.line, -1) : log2.model.lines.length);
  return insertAt(end + 1, [...withLead(side2, old, found >= 0 ? [] : void 0), ...others]);
}
function putBack2(log2, run2) {
  const gone = new Set(run2.map(({ old }) => old));
  const entries = run2.map(({ old }) => old).filter(({ owner }) => !gone.has(owner));
  return { does: "puts it back", edits: [restoreEntries(log2, run2[0], entries)] };
}
var gapAbove, gapBelow, tableHead, withLead, insertAt;
var init_put_back = __esm({
  "src/policies/surviving-words/put-back.ts"() {
    "use strict";
    init_blocks();
    init_fixes2();
    gapAbove = (doc, line) => doc.slice(neighbour(doc, line, -1) + 1, line - 1);
    gapBelow = (doc, line) => doc.slice(line + 1, neighbour(doc, line, 1) - 1);
    tableHead = (side2, { kind, line }) => kind === "row" && isDelimiterRow(lineOf(side2, line - 1)) ? side2.slice(line - 2, line - 1) : [];
    withLead = (side2, entry2, head = tableHead(side2, entry2)) => [
      ...gapAbove(side2, entry2.line - head.length),
      ...head,
      ...committedLines(side2, entry2)
    ];
    insertAt = (line, insert) => ({ line, remove: 0, insert });
  }
});

// src/policies/surviving-words/log.ts
function affected(run2) {
  const harmed = run2.map(({ old }) => keyOfUnit(old));
  return { violating: harmed.concat(run2.flatMap(({ now }) => now ? keyOfUnit(now) : [])), harmed };
}
function rewritten(log2, loss, entry2, { now }) {
  const details = describeRewrite(log2, loss, entry2, now);
  const named = details.exception ? entry2 : loss.old;
  return {
    key: `changed ${keyOfUnit(named)}`,
    message: `${nameOf3(named)} was rewritten after it was committed${extentOf(loss)}`,
    help: "Keep the old words. A changed mind is a new entry, or a note after them.",
    blocksAgentWrite: true,
    entries: affected([loss]),
    ...details
  };
}
function removed(log2, run2) {
  const [{ old, side: side2, above }] = run2;
  return {
    line: Math.max(1, Math.min(above ? above.end + 1 : old.line, log2.model.lines.length)),
    key: `removed ${keyOfUnit(old)}`,
    message: run2.length > 1 ? `${nameOf3(old)} and the ${run2.length - 1} after it were removed after they were committed.` : `${nameOf3(old)} was removed after it was committed.`,
    help: `Put it back, and mark it as superseded if it no longer holds. ${ARCHIVE_HELP}`,
    excerpt: run2.slice(0, 4).map(({ old: old2 }) => ({ line: old2.line, sign: "-", text: clip(titleOfUnit(old2), 88) })),
    removed: { path: side2.path, line: old.line },
    fix: side2.unreadableReason ? void 0 : putBack2(log2, run2),
    blocksAgentWrite: true,
    entries: affected(run2)
  };
}
function deleted(path, run2) {
  return {
    line: 1,
    key: "deleted",
    message: `This log and its ${count(run2.length, "entry", "entries")} were deleted, or moved where the gate does not look.`,
    help: `Restore it. ${ARCHIVE_HELP}`,
    removed: { path, line: run2[0].old.line },
    blocksAgentWrite: true,
    entries: affected(run2)
  };
}
function unlessMoved(change, run2, describe) {
  const violation2 = describe(run2);
  violation2.recheck = recheckWith(movedElsewhere, (isMoved) => {
    const [first, ...rest] = run2.filter(({ old, side: side2 }) => !isMoved(change, side2, old));
    return first ? rest.length + 1 < run2.length ? describe([first, ...rest]) : {} : "excused";
  });
  return violation2;
}
function findRewrites(change, context4) {
  const log2 = change.after;
  if (!log2) return [];
  const losses = lossesIn(change, findLosses);
  const runs = groupBy(
    losses.filter(({ now }) => !now),
    ({ above }) => above
  );
  return [
    ...losses.flatMap((loss) => {
      const { now } = loss;
      return now ? unlessMoved(change, [loss], ([loss2]) => rewritten(log2, loss2, now, context4)) : [];
    }),
    ...[...runs.values()].map((run2) => unlessMoved(change, run2, (run3) => removed(log2, run3)))
  ];
}
var ARCHIVE_HELP, nameOf3, annotatedLog;
var init_log2 = __esm({
  "src/policies/surviving-words/log.ts"() {
    "use strict";
    init_collections();
    init_lookup();
    init_wording();
    init_compare();
    init_decisions();
    init_describe();
    init_merge();
    init_moved();
    init_put_back();
    init_record();
    ARCHIVE_HELP = 'To archive entries, move them whole to a file such as decisions-archive.md, with "This log is append-only." under its title.';
    nameOf3 = (entry2) => `The entry ${quote(clip(titleOfUnit(entry2), 60))}`;
    annotatedLog = (toOutline3) => ({
      entries: readEntries,
      findRewrites,
      findLosses(change) {
        const [first, ...rest] = lossesIn(change, findLosses);
        return first ? [unlessMoved(change, [first, ...rest], (run2) => deleted(change.path, run2))] : [];
      },
      merge: (texts) => mergeRecords(texts, toOutline3)
    });
  }
});

// src/formats/log/declaration.ts
function declares(text) {
  const words4 = text.toLowerCase().replaceAll("\u2019", "'").replace(/[*_`>]/g, "").replace(/\s+/g, " ");
  if (APPEND_ONLY.test(words4) || TRANSLATED.test(words4) || OTHER_PROHIBITION.test(words4)) return true;
  return PROHIBITION.test(words4) && !/\b(?:auto-?)?generated\b(?! id)/.test(words4);
}
function isDeclared(log2) {
  const start = firstLines(log2.textBefore("\n", 1e3));
  const firstEntry2 = start.findIndex(mayOpenEntry);
  if (declares(start.slice(0, firstEntry2 < 0 ? void 0 : firstEntry2).join("\n"))) return true;
  const head = firstLines(log2.text);
  if (!declares(head.join("\n"))) return false;
  const { entries } = log2.model.outline();
  const isOutside = (line) => !entries.some((entry2) => entry2.line <= line && line <= entry2.end);
  return declares(head.map((text, index) => isOutside(index + 1) ? text : ".").join("\n"));
}
var HEAD_LINES, APPEND_ONLY, PROHIBITION, OTHER_PROHIBITION, TRANSLATED, mayOpenEntry, firstLines;
var init_declaration = __esm({
  "src/formats/log/declaration.ts"() {
    "use strict";
    init_headings();
    init_line_endings();
    HEAD_LINES = 15;
    APPEND_ONLY = /(?<!\b(?:not|no longer|never|isn't|aren't|non)(?: \w+){0,2}[ -])\bappend[ ‑–-]?only\b/;
    PROHIBITION = /\b(?:never|do not|don't)(?: (?!forget|hesitate|afraid)[\w,/-]+){0,4}[ /](?:edit(?:s|ed|ing)?|(?:re-?|over)(?:writ(?:e|es|ten|ing)|wrote)|(?:remov|delet)(?:e|es|ed|ing))\b/;
    OTHER_PROHIBITION = /\b(?:never|do not|don't) (?:modify|change|alter)(?: or \w+)? (?:past|old|existing|earlier|previous|prior) |\bentries (?:must|may|are) not (?:be )?(?:edited|rewritten|removed|deleted)/;
    TRANSLATED = /(?<!不是|并非|不再)(?:[只仅]追加|只增不[改删])|追記(?:のみ|専用)(?!では)/;
    mayOpenEntry = (line, index) => (index ? /^(?:#|[-*+] |\d+[.)] |\|)/ : /^(?:##|[-*+] |\|)/).test(line) || markOf({ kind: "paragraph", source: line.replace(/^# /, "") }) !== void 0;
    firstLines = (text) => text.replace(BOM, "").split("\n", HEAD_LINES);
  }
});

// src/formats/log/index.ts
function declareAgain(lines) {
  const matterEnd = lines[0] === "---" ? lines.indexOf("---", 1) + 1 : 0;
  const first = lines.findIndex((text, index) => text && index >= matterEnd);
  const above = lines[first]?.startsWith("#") ? first + 1 : matterEnd;
  const insert = [...above ? [""] : [], "This log is append-only.", ...lines[above] ? [""] : []];
  return above + 2 > HEAD_LINES ? void 0 : { does: "declares it again", edits: [{ line: above + 1, remove: 0, insert }] };
}
function undeclared({ after, parents, base }) {
  const side2 = parents.find(Boolean);
  if (!after || after.isClaimed || !side2 || base && parents.includes(void 0)) return [];
  const line = Math.max(1, side2.model.lines.slice(0, HEAD_LINES).findIndex(declares) + 1);
  return [
    {
      line: Math.min(line, after.model.lines.length || 1),
      key: "declaration",
      message: `This log no longer says in its first ${HEAD_LINES} lines that it is append-only, so nothing would guard it.`,
      help: 'Put the declaration back, such as "This log is append-only." under the title.',
      exception: 'To stop guarding the log, list it under "ignore" in .plangate.yml, and commit that first.',
      excerpt: side2.slice(line, line).map((text) => ({ line, sign: "-", text })),
      fix: declareAgain(after.model.lines),
      blocksAgentWrite: true
    }
  ];
}
var MORE_LOGS, NAME, CONSOLIDATED, toOutline2, shape, decisionLog, PATH3, LOG, log;
var init_log3 = __esm({
  "src/formats/log/index.ts"() {
    "use strict";
    init_config();
    init_paths2();
    init_describe();
    init_log2();
    init_outline();
    init_record();
    init_globs();
    init_paths();
    init_wording();
    init_declaration();
    MORE_LOGS = pathsOption(
      "logs",
      "Markdown logs to guard, whatever they are called and whether or not they say so."
    );
    NAME = /^decision(?:s|s?[-_]?log)(?:[-_. ]?(?:archived?|(?:19|20)\d\d)(?:[-_. ]?(?:archived?|[hq]?\d+))*)?\.md$/i;
    CONSOLIDATED = /(?:^|\/)\.(?:squad|ai-team)\//;
    toOutline2 = (text) => outlineLog(text, declares);
    shape = annotatedLog(toOutline2);
    decisionLog = {
      format: "log",
      name: "decision log",
      paths: {
        globs: ["decisions*.md", "decision*log*.md"].map((name2) => `**/${anyCase(name2)}`),
        option: MORE_LOGS,
        accepts: (path, config) => (config.option(MORE_LOGS).matches(path) ? !/\.(?!md$|markdown$|mdx$|txt$)\w+$/i.test(path) : NAME.test(fileName(path)) && !isSample(path)) && // A log with a grammar has its own type.
        !config.types.some((other) => other !== decisionLog && other.log && hasPathOf(path, other, config))
      },
      claims: (log2) => log2.config.option(MORE_LOGS).matches(log2.path) || isDeclared(log2),
      parse: (text) => new RecordModel(text, toOutline2),
      identity: { ids: ({ model }) => model.outline().entries.map(titleOfUnit) },
      log: { ...shape, findRewrites: (change, context4) => [...undeclared(change), ...shape.findRewrites(change, context4)] },
      severityAt: (path) => CONSOLIDATED.test(path) ? "warning" : void 0,
      advise(logs) {
        const named = (isGuarded) => logs.filter(({ isClaimed }) => isClaimed === isGuarded).map(({ path }) => path);
        const [guarded, free] = [named(true), named(false)];
        const are = ({ length }) => length > 1 ? "are" : "is";
        return [
          guarded.length ? `${listOf(guarded)} ${are(guarded)} guarded.` : [],
          free.length ? `${listOf(free)} ${are(free)} not guarded. To guard a log, commit this line under its title: This log is append-only.` : []
        ].flat();
      }
    };
    PATH3 = "DECISIONS.md";
    LOG = "# Decisions\n\nThis log is append-only.\n\n## D-001 Cache\n\nUse Redis, because we already run it.\n";
    log = {
      types: [decisionLog],
      rules: [],
      sharedRules: {
        "decisions-append-only": {
          example: {
            committed: { [PATH3]: LOG },
            bad: { [PATH3]: LOG.replace("Redis", "Memcached") },
            good: { [PATH3]: `${LOG}
## D-002 Cache

Use Memcached. This supersedes D-001.
` }
          }
        },
        "decisions-deleted": {
          example: {
            committed: { [PATH3]: LOG },
            bad: { [PATH3]: null },
            good: { [PATH3]: null, "docs/decisions-2026.md": LOG }
          }
        }
      }
    };
  }
});

// src/formats/nyia/examples.ts
var FOLDER, LOG2, PLAN, FIRST_ID, entry, laterEntry, plan, planWithSteps;
var init_examples2 = __esm({
  "src/formats/nyia/examples.ts"() {
    "use strict";
    FOLDER = ".nyiakeeper/shared/plans/012-cache";
    LOG2 = `${FOLDER}/decisions.md`;
    PLAN = `${FOLDER}/plan.md`;
    FIRST_ID = "D-20260801-101500-4821";
    entry = (decision = "Redis, because we already run it") => `## ${FIRST_ID} (2026-08-01) \xB7 decided-by: user
Topic: Cache
Question: Which store?
Decision: ${decision}
`;
    laterEntry = (supersedes = FIRST_ID, by = "user") => `## D-20260803-090000-77 (2026-08-03) \xB7 decided-by: ${by}
Topic: Cache
Question: Which store?
Decision: Memcached, because Redis is being retired
Supersedes: ${supersedes}
`;
    plan = (status2, context4 = "Pages load slowly.") => `# Plan: Cache the catalogue
Status: ${status2}

## Context
${context4}
`;
    planWithSteps = (status2, ...steps) => `# Plan: Cache the catalogue
Status: ${status2}

## Implementation Steps
${steps.map((step, index) => `${index + 1}. ${step}
`).join("")}`;
  }
});

// src/formats/skills/types.ts
var AGENT_HOMES, skill;
var init_types2 = __esm({
  "src/formats/skills/types.ts"() {
    "use strict";
    init_config();
    init_markdown();
    init_paths();
    AGENT_HOMES = "{.nyiakeeper,docker/shared,.claude,.codex,.gemini,.opencode,.agents,.vibe}";
    skill = {
      format: "skills",
      name: "skill or prompt",
      paths: {
        globs: [
          "**/{SKILL,AGENTS,CLAUDE,GEMINI}.md",
          "**/{skills,system-prompts}/**",
          `**/${AGENT_HOMES}/**/{skill,prompt,prompts,command,commands,agent,agents}/**`
        ],
        option: pathsOption("skills", "Skills and prompts.")
      },
      parse: (text) => parseMarkdown(text),
      reading: "text",
      identity: { names: (path) => ({ name: `${fileName(folderOf(path))}/${fileName(path)}` }) }
    };
  }
});

// src/formats/nyia/rules/builtin-skill.ts
function isSame2(a, b) {
  if (!a || !b || a.path !== b.path) return a === b;
  return a.text || b.text ? a.model.lines.join("\n") === b.model.lines.join("\n") : a.file.id === b.file.id;
}
function isEdited({ after, parents, base }) {
  const changedSides = parents.filter((parent) => !isSame2(parent, base));
  return changedSides.length < 2 && !parents.some((parent) => isSame2(parent, after));
}
var OVERRIDES, SHIPPED, MARKER2, builtinFolders, builtinSkill;
var init_builtin_skill = __esm({
  "src/formats/nyia/rules/builtin-skill.ts"() {
    "use strict";
    init_lookup();
    init_source();
    init_paths();
    init_types2();
    OVERRIDES = ".nyiakeeper/shared/skills/";
    SHIPPED = ".claude/skills/nyia-kickoff";
    MARKER2 = ".nyia-builtin";
    builtinFolders = async ({ source, listFiles: listFiles2 }) => {
      if (!source.hasPast) return /* @__PURE__ */ new Set();
      const changed = source.parents.map((deltas) => new Set(deltas.map(pathOf)));
      const markers = (await listFiles2()).map(({ path }) => path).filter((path) => fileName(path) === MARKER2);
      return new Set(markers.filter((path) => changed.some((paths) => !paths.has(path))).map(folderOf));
    };
    builtinSkill = {
      id: "builtin-skill",
      severity: "error",
      types: [skill],
      docs: {
        summary: "A skill that Nyia ships is not edited in place.",
        why: "A folder with a `.nyia-builtin` marker is overwritten at every upgrade, and the edit is lost. An upgrade changes the marker, and passes.",
        wayOut: `Copy the skill to \`${OVERRIDES}\` and edit it there.`,
        example: {
          committed: { [`${SHIPPED}/.nyia-builtin`]: "nyia-builtin 1\n", [`${SHIPPED}/SKILL.md`]: "Read the plans.\n" },
          bad: { [`${SHIPPED}/SKILL.md`]: "Read the plans twice.\n" },
          good: { [`${OVERRIDES}nyia-kickoff/SKILL.md`]: "Read the plans twice.\n" }
        }
      },
      compare(change) {
        const paths = [change.path, change.base?.path ?? change.path].filter((path) => !path.includes(OVERRIDES));
        if (!paths.length || !isEdited(change)) return [];
        return [
          {
            line: 1,
            key: "edited",
            message: "This file is part of a skill that Nyia ships, and the next upgrade will overwrite the change.",
            help: `Undo it. To customise the skill, copy its folder to ${OVERRIDES} and edit the copy.`,
            excerpt: [],
            recheck: recheckWith(builtinFolders, (builtIn) => {
              const isShipped = (path) => path !== "" && (builtIn.has(path) || isShipped(folderOf(path)));
              return paths.some(isShipped) ? {} : "excused";
            })
          }
        ];
      }
    };
  }
});

// src/formats/nyia/log.ts
function freshHeader(log2, by, now, serial = 1) {
  const { date, time } = localTime(now);
  const stamp = `D-${date.replaceAll("-", "")}-${time.replaceAll(":", "")}`;
  let number2 = serial * 1e3 + now.getMilliseconds();
  while (log2.includes(`${stamp}-${number2}`)) number2++;
  return { id: `${stamp}-${number2}`, date, by };
}
function parseHeader(text) {
  const [, id, date, by] = LOOSE_HEADER.exec(text) ?? [];
  return id && date && by !== void 0 ? { id, date, by: by.replace(/\*{1,2}$/, "") } : void 0;
}
function parseField(line) {
  const exact = FIELDS.find((name3) => line.text.startsWith(name3) && line.text[name3.length] === ":");
  if (exact) return { line, name: exact, label: `${exact}:`, value: line.text.slice(exact.length + 1).trim() };
  const [, mark = "", emphasised] = /^(\*{1,2}|_{1,2})([A-Za-z]+: .*)\1$/.exec(line.text) ?? [];
  const near = parseLabel(emphasised ?? line.text);
  const name2 = near && FIELDS.find((name3) => name3.toLowerCase() === near.name.toLowerCase());
  return name2 && /[:：]/.test(near.label) ? { ...near, line, name: name2, label: mark + near.label } : void 0;
}
var REQUIRED_FIELDS, FIELDS, HEADER_SHAPE, ID, WHOLE_ID, isDecisionId, idOf, OPENS_ENTRY, opensEntry, formatHeader, LOOSE_HEADER, fieldsOf2, supersededIds, writeEntry;
var init_log4 = __esm({
  "src/formats/nyia/log.ts"() {
    "use strict";
    init_dates();
    init_entries();
    init_markdown();
    REQUIRED_FIELDS = ["Topic", "Question", "Decision"];
    FIELDS = ["Topic", "Question", "Options", "Decision", "Supersedes"];
    HEADER_SHAPE = "## D-YYYYMMDD-HHMMSS-<n> (YYYY-MM-DD) \xB7 decided-by: <name>";
    ID = /D-\d{8}-\d{6}(?:-\d+){1,8}(?![\w-])/;
    WHOLE_ID = new RegExp(`^${ID.source}$`);
    isDecisionId = (text) => WHOLE_ID.test(text);
    idOf = (header) => ID.exec(header)?.[0];
    OPENS_ENTRY = /^##(?!#)|^[ \t#*]{0,12}#[ *[]{0,4}D-\d|^[ *]{0,4}D-\d{8}-\d{6}.{1,60}decided/i;
    opensEntry = (line) => OPENS_ENTRY.test(line);
    formatHeader = ({ id, date, by }) => `## ${id} (${date}) \xB7 decided-by: ${by}`;
    LOOSE_HEADER = /^[\s#*]{0,12}([^\s(*]{1,80})[\s*]{0,8}\(?([^\s()]{1,40})\)?[^\p{L}\p{N}]{0,12}decided[-_ ]by[\s*]{0,4}:?[\s*]{0,8}(.*)$/isu;
    fieldsOf2 = (entry2) => bodyOf(entry2).flatMap((line) => parseField(line) ?? []);
    supersededIds = (value) => value.split(",").map((id) => id.trim());
    writeEntry = (log2, { by, topic, question, options, decision, supersedes }, now) => {
      const header = freshHeader(log2, by, now);
      const values = [topic, question, options.join(" | "), decision, supersedes.join(", ")];
      const fields = FIELDS.flatMap((name2, index) => values[index] ? `${name2}: ${values[index]}` : []);
      return { id: header.id, lines: [formatHeader(header), ...fields] };
    };
  }
});

// src/formats/nyia/entry-format.ts
function wrongPart({ id, date, by }) {
  const idDate = `${id.slice(2, 6)}-${id.slice(6, 8)}-${id.slice(8, 10)}`;
  if (!isDecisionId(id) || !isIsoDate(idDate) || !STARTS_WITH_TIME.test(id.slice(11))) {
    return {
      message: `${quote(id)} is not a decision id.`,
      help: "An id is D-YYYYMMDD-HHMMSS-<n>: a real date, a real time and a random number."
    };
  }
  if (!isIsoDate(date))
    return {
      message: `${quote(date)} is not a real date in the form YYYY-MM-DD.`,
      help: `By its id, the date is ${idDate}.`
    };
  if (!by || by.startsWith("<")) {
    return {
      message: by ? `${quote(by)} is a placeholder, not who decided.` : "The header does not say who decided.",
      help: `Write user, llm or the assistant's name after "decided-by: ".`
    };
  }
  return void 0;
}
function headerViolation(line) {
  const header = parseHeader(line.text);
  if (!header)
    return at(line, "header", {
      message: "This heading is not a decision header.",
      help: `${WRITE_HEADER} No other line may start with ##.`
    });
  const wrong = wrongPart(header);
  if (wrong) return at(line, "header", wrong);
  const exact = formatHeader(header);
  if (exact === line.text) return void 0;
  const separator = /\)([^\p{L}\p{N}]{0,12})decided/iu.exec(line.text)?.[1]?.trim() ?? "\xB7";
  const message = separator === "\xB7" ? "The header's spacing, punctuation or letter case is off." : `The header has ${separator ? quote(separator) : "nothing"} where the middle dot "\xB7" (U+00B7) belongs.`;
  return {
    ...at(line, "header", { message, help: `Write "${exact}".` }),
    fix: replaceLine(line.number, exact, "rewrites the header")
  };
}
function labelViolation(entry2, { line, name: name2, label, value }) {
  const words4 = (items) => ({
    message: `Nyia does not read ${listOf(items)}.`,
    help: "Labels start the line, plain and with a capital."
  });
  const item = `${quote(label)} as "${name2}:"`;
  return {
    ...at(line, "label", words4([item])),
    fix: replaceLine(line.number, `${name2}: ${value}`.trimEnd(), "rewrites the labels"),
    group: { cause: `labels ${entry2.start}`, item, words: words4 }
  };
}
function strayViolations(lines, field) {
  const isBlock = lines.some(({ text }) => /^\s*(?:[-*+] |\d+[.)] |#|>|\||```|~~~|---|\*\*\*|___|===|<)/.test(text));
  const words4 = field ? {
    message: `${field.name} runs over more than one line.`,
    help: `Every field is one line${field.name === "Options" ? ', and options are separated by "|"' : ""}: join the lines.`
  } : { message: "This text belongs to no field.", help: `Move it into a field, or remove it. ${ALL_FIELDS}` };
  const joined = field && [field.line, ...lines].map(({ text }) => text.trim()).join(" ");
  const fix = field && joined && !isBlock ? { does: "joins them", edits: [{ line: field.line.number, remove: lines.length + 1, insert: [joined] }] } : void 0;
  const group = { cause: `stray ${lines[0]?.number ?? 0}`, item: "", words: () => words4 };
  return lines.map((line) => added({ ...at(line, "stray", words4), fix, group }));
}
function unknownName({ text }) {
  const { name: name2 = "", label = "" } = parseLabel(text) ?? {};
  return /^[A-Z]/.test(name2) && label.includes(":") && name2.split(" ").length <= 3 ? name2 : void 0;
}
function bodyViolations(entry2, header) {
  const violations = [];
  const filled = /* @__PURE__ */ new Map();
  const unknown = [];
  const runs = [];
  let previous;
  let run2;
  for (const line of bodyOf(entry2)) {
    const field = parseField(line);
    const name2 = field ? void 0 : unknownName(line);
    if (field ?? name2) run2 = void 0;
    if (field) {
      if (filled.has(field.name))
        violations.push(
          added(
            at(line, "repeated", {
              message: `This entry has a second ${field.name}.`,
              help: "Join the two, or start a new entry with its own header."
            })
          )
        );
      else if (field.label !== `${field.name}:`) violations.push(labelViolation(entry2, field));
      filled.set(field.name, field.value !== "" || filled.get(field.name) === true);
    } else if (name2) {
      unknown.push([line, name2]);
    } else {
      const continues = run2 && (!run2.field || run2.lines.at(-1)?.number === line.number - 1);
      if (!run2 || !continues)
        runs.push(run2 = { lines: [], field: previous?.line.number === line.number - 1 ? previous : void 0 });
      run2.lines.push(line);
      if (run2.field) filled.set(run2.field.name, true);
    }
    previous = field;
  }
  let missing = REQUIRED_FIELDS.filter((name2) => !filled.get(name2));
  for (const [line, name2] of unknown) {
    const meant = nearest(
      name2,
      FIELDS.filter((field) => !filled.has(field))
    ) ?? (unknown.length === 1 && missing.length === 1 ? missing[0] : void 0);
    missing = missing.filter((field) => field !== meant);
    const help = meant ? `Did you mean "${meant}:"? ${ALL_FIELDS}` : `Fold it into Decision. ${ALL_FIELDS}`;
    violations.push(
      added(at(line, "unknown", { message: `${quote(`${name2}:`)} is not a field of a decision.`, help }))
    );
  }
  const words4 = (names) => ({
    message: `This entry has no ${listOf(names, "or")}.`,
    help: `${listOf(REQUIRED_FIELDS)} are required, each with its text on the same line: "${names[0] ?? ""}: \u2026".`
  });
  return violations.concat(
    runs.flatMap(({ lines, field }) => strayViolations(lines, field)),
    missing.map((name2) => ({
      line: header.number,
      key: `missing ${name2}`,
      ...words4([name2]),
      group: { cause: `missing ${entry2.start}`, item: name2, words: words4 }
    }))
  );
}
function entryViolations(entry2) {
  const { header, lines } = entry2;
  if (USUAL_ENTRY.test(entry2.text)) return [];
  if (lines.length > MOST_LINES) {
    const message = `${header ? "This entry" : "The text above the first decision header"} has ${lines.length} lines.`;
    return [added({ line: entry2.start, key: "too long", message, help: `Move the text elsewhere. ${ALL_FIELDS}` })];
  }
  if (!header) {
    const strays = lines[0]?.text.startsWith("# ") ? lines.slice(1) : lines;
    const words4 = {
      message: "This text stands above the first decision header.",
      help: `Only a "# Title" may. To start an entry, write ${quote(HEADER_SHAPE)}.`
    };
    return strays.map((line) => ({
      ...added(at(line, "stray", words4)),
      group: { cause: "preamble", item: "", words: () => words4 }
    }));
  }
  const violation2 = headerViolation(header);
  if (violation2 && !entry2.id && !bodyOf(entry2).some(parseField)) return [violation2];
  return violation2 ? [violation2, ...bodyViolations(entry2, header)] : bodyViolations(entry2, header);
}
var MONTH, DAY, TIME, STARTS_WITH_TIME, WRITE_HEADER, ALL_FIELDS, at, added, USUAL_ENTRY, MOST_LINES;
var init_entry_format = __esm({
  "src/formats/nyia/entry-format.ts"() {
    "use strict";
    init_rule();
    init_entries();
    init_dates();
    init_markdown();
    init_secrets();
    init_wording();
    init_log4();
    MONTH = "(?:0[1-9]|1[0-2])";
    DAY = String.raw`(?:0[1-9]|1\d|2[0-8])`;
    TIME = String.raw`(?:[01]\d|2[0-3])[0-5]\d[0-5]\d`;
    STARTS_WITH_TIME = new RegExp(`^${TIME}`);
    WRITE_HEADER = `Write ${quote(HEADER_SHAPE)}.`;
    ALL_FIELDS = `An entry has ${listOf(FIELDS)}, one line each.`;
    at = ({ number: number2, text }, kind, words4) => ({
      line: number2,
      key: `${kind} ${redact(text)}`,
      ...words4
    });
    added = (violation2) => ({ ...violation2, suppressedBy: "decisions-append-only" });
    USUAL_ENTRY = new RegExp(
      String.raw`^## D-\d{4}${MONTH}${DAY}-${TIME}-\d+ \(\d{4}-${MONTH}-${DAY}\) · decided-by: \w.*` + String.raw`\nTopic: \S.*\nQuestion: \S.*(?:\nOptions:.*)?\nDecision: \S.*(?:\nSupersedes:.*)?$`
    );
    MOST_LINES = 1e3;
  }
});

// src/policies/append-only/first-committed.ts
var FIRST_BATCH, LARGEST_BATCH, FEW_KEYS, firstCommitted;
var init_first_committed = __esm({
  "src/policies/append-only/first-committed.ts"() {
    "use strict";
    init_changes();
    init_history_lookups();
    FIRST_BATCH = 8;
    LARGEST_BATCH = 256;
    FEW_KEYS = 8;
    firstCommitted = async ({ source, config, askers }) => {
      const found = new Map([...askers.keys()].map(({ path }) => [path, /* @__PURE__ */ new Map()]));
      const history = await source.logHistory?.(config) ?? [];
      const versions = await versionsIn(history, [...askers.keys()], source, config);
      const searches = [...askers].map(([change, violations]) => ({
        texts: found.get(change.path),
        missing: new Set(violations.flatMap(({ entries }) => entries?.harmed ?? [])),
        versions: versions.get(change) ?? []
      }));
      const types = new Set([...askers.keys()].map(({ type }) => type));
      for (let size = FIRST_BATCH; ; size = Math.min(size * 2, LARGEST_BATCH)) {
        const batches = searches.filter(({ missing }) => missing.size).map((search) => ({ ...search, files: search.versions.splice(-size).reverse() }));
        const files2 = batches.flatMap(({ files: files3 }) => files3);
        if (!files2.length) return found;
        const logs = (await loadDocs(files2, source, config)).filter((doc) => types.has(doc.type));
        const byFile = new Map(logs.map((log2) => [log2.file, log2]));
        for (const { files: files3, missing, texts } of batches) {
          for (const log2 of files3.flatMap((file) => byFile.get(file) ?? [])) {
            const mayHaveOne = missing.size > FEW_KEYS || [...missing].some((key) => log2.text.includes(key));
            for (const { key, text } of mayHaveOne ? log2.model.entries : []) if (missing.delete(key)) texts?.set(key, text);
            log2.release();
          }
        }
      }
    };
  }
});

// src/policies/append-only/order.ts
function keepsOrder(current, side2, sides) {
  const entriesOf2 = (ranks) => current.filter((entry2) => ranks.has(entry2));
  const kept = entriesOf2(side2);
  if (follows(kept, sides)) return true;
  return sides.some((leader) => {
    if (!follows(entriesOf2(leader), [leader])) return false;
    const shared = kept.filter((entry2) => leader.has(entry2));
    const own = kept.filter((entry2) => !leader.has(entry2));
    const areOwnLast = shared.every((entry2, index) => entry2 === kept[index]);
    return follows(own, sides) && (areOwnLast || !follows(shared, [side2]));
  });
}
function swapsBetween(now, committed) {
  const ranks = new Map(committed.map((entry2, index) => [entry2, index]));
  return now.flatMap((entry2, index) => {
    const above = now[index - 1];
    return above && !precedes(ranks, above, entry2) ? [[above.key, entry2.key]] : [];
  });
}
function madeSwap(swaps, parents, after, isInDisorder) {
  const placesIn = (entries) => new Map(entries.map(({ key }, index) => [key, index]));
  const before = parents.map(placesIn);
  const now = placesIn(after);
  const isSwapped = (places, [a, b]) => (places.get(a) ?? Infinity) < (places.get(b) ?? -1);
  return swaps.some(
    (swap) => swap.some((key) => !now.has(key) && before.every((places) => places.has(key))) || isInDisorder && isSwapped(now, swap) && !before.some((places) => isSwapped(places, swap))
  );
}
var precedes, follows;
var init_order = __esm({
  "src/policies/append-only/order.ts"() {
    "use strict";
    precedes = (ranks, a, b) => (ranks.get(a) ?? Infinity) < (ranks.get(b) ?? -1);
    follows = (entries, sides) => entries.every((entry2, index) => index === 0 || sides.some((ranks) => precedes(ranks, entries[index - 1], entry2)));
  }
});

// src/policies/append-only/trace.ts
function readableEntries(log2) {
  const entries = log2?.model.entries ?? [];
  if (!log2?.unreadableReason) return entries;
  return entries.slice(0, log2.isSample ? -1 : void 0).filter(({ header, text }) => header ?? isText(text));
}
function isIntact(old, now) {
  if (old.text === now.text) return true;
  if ((old.header ?? now.header) && old.lines.length !== now.lines.length) return false;
  let kept = 0;
  for (const { text } of now.lines) {
    const wanted = old.lines[kept]?.text;
    if (wanted !== void 0 && (wanted === text || isRedactionOf(wanted, text))) kept++;
  }
  return kept === old.lines.length;
}
function isPlainAppend({ after, parents }, grammar) {
  const [before] = parents;
  if (!after || !before || parents.length > 1 || !before.text.endsWith("\n") || !after.text.startsWith(before.text))
    return false;
  const added2 = after.text.slice(before.text.length);
  const start = added2.search(/\S/);
  return start < 0 || grammar.opensEntry(added2.slice(added2.lastIndexOf("\n", start) + 1)) && !mayHaveFences(added2);
}
function traceEntries(change, grammar) {
  const history = { damaged: [], disorder: void 0, misplaced: [] };
  if (isPlainAppend(change, grammar) || !change.parents.some(Boolean)) return history;
  const current = change.after?.model.entries ?? [];
  const isMerge = change.parents.length > 1;
  const inBase = isMerge ? readableEntries(change.base) : [];
  const keys = [...change.parents, change.base].some((doc) => doc?.unreadableReason) ? ACROSS_ENCODINGS : MATCH_KEYS3;
  const survives = (old, now) => isIntact(old, now) || keys === ACROSS_ENCODINGS && hasUnknownBytes(old.text) && isResaveOf(old.text, now.text);
  const sides = change.parents.map((doc) => {
    const entries = change.after ? readableEntries(doc) : doc?.model.entries ?? [];
    const fate = counterparts2(entries, current, keys);
    const origin = counterparts2(entries, inBase, keys);
    return {
      doc,
      entries,
      fate,
      origin,
      /** By the base's entry, or by key for one that this side added. */
      versions: new Map(
        isMerge ? entries.map((entry2) => [origin.get(entry2) ?? entry2.key, entry2]) : []
      ),
      rank: new Map(entries.flatMap((entry2, index) => fate.has(entry2) ? [[fate.get(entry2), index]] : []))
    };
  });
  const ranks = sides.map(({ rank }) => rank);
  const reported = /* @__PURE__ */ new Set();
  for (const side2 of sides) {
    const others = sides.filter((other) => other !== side2);
    let above;
    for (const old of side2.entries) {
      const now = side2.fate.get(old);
      const base = side2.origin.get(old);
      const followsOtherSide = ({ versions }) => {
        const theirs = versions.get(base ?? old.key);
        return theirs ? !!now && theirs.text !== base?.text && survives(theirs, now) : !!base && !now;
      };
      const isWhole = now && (survives(old, now) || base && survives(base, now));
      const subject = now ?? base ?? old.text;
      if (side2.doc && !isWhole && !others.some(followsOtherSide) && !(isMerge && reported.has(subject))) {
        reported.add(subject);
        history.damaged.push({ side: side2.doc, old, now, above });
      }
      above = now ?? above;
    }
    if (!keepsOrder(current, side2.rank, ranks)) {
      history.disorder ??= {
        now: current.filter((entry2) => side2.rank.has(entry2)),
        committed: side2.entries.flatMap((entry2) => side2.fate.get(entry2) ?? [])
      };
    }
  }
  const isCommitted = (entry2) => sides.some(({ rank }) => rank.has(entry2));
  history.misplaced = current.slice(0, current.findLastIndex(isCommitted) + 1).filter((entry2) => entry2.header && !isCommitted(entry2));
  return history;
}
var bodyText, MATCH_KEYS3, ACROSS_ENCODINGS, counterparts2, isText;
var init_trace = __esm({
  "src/policies/append-only/trace.ts"() {
    "use strict";
    init_collections();
    init_markdown();
    init_resave();
    init_secrets();
    init_entries();
    init_order();
    bodyText = (entry2) => bodyOf(entry2).map(({ text }) => text).join("\n") || void 0;
    MATCH_KEYS3 = [({ text }) => text, ({ key }) => key, bodyText];
    ACROSS_ENCODINGS = [
      ...MATCH_KEYS3,
      ({ text }) => asciiOutline(text),
      ({ key }) => asciiOutline(key)
    ];
    counterparts2 = (entries, others, keys = MATCH_KEYS3) => matchUp(entries, others, keys);
    isText = (text) => asciiOutline(text) !== "" && !/[^\P{Cc}\t\n]/u.test(text);
  }
});

// src/policies/append-only/merge.ts
function side(text, grammar) {
  const { entries, lines } = parseEntries(text, grammar);
  const raw = rawLines(text);
  return {
    entries,
    length: lines.length,
    linesOf: (entry2) => entry2 ? raw.slice(entry2.start - 1, entry2.end) : []
  };
}
function mergeLogs({ base: baseText, ours: ourText, theirs: theirText }, isReplay, grammar, mayReorder = !isReplay) {
  const [base, ours, theirs] = [side(baseText, grammar), side(ourText, grammar), side(theirText, grammar)];
  const inOurs = counterparts2(base.entries, ours.entries);
  const inTheirs = counterparts2(base.entries, theirs.entries);
  const [ourOrigins, theirOrigins] = [invert(inOurs), invert(inTheirs)];
  const ourNew = ours.entries.filter((entry2) => !ourOrigins.has(entry2));
  const theirNew = theirs.entries.filter((entry2) => !theirOrigins.has(entry2));
  const twins = matchUp(theirNew, ourNew, [({ text }) => text, ({ key }) => key]);
  const oursFor = (their) => {
    const origin = theirOrigins.get(their);
    return origin ? inOurs.get(origin) : twins.get(their);
  };
  const sharedInTheirOrder = theirs.entries.flatMap((their) => oursFor(their) ?? []);
  const agreeOnOrder = isInOrder(sharedInTheirOrder);
  const keepsBaseOrder = (fates) => isInOrder(base.entries.flatMap((origin) => fates.get(origin) ?? []));
  if (mayReorder && !agreeOnOrder && keepsBaseOrder(inOurs) && !keepsBaseOrder(inTheirs)) {
    const places = sharedInTheirOrder.toSorted((a, b) => a.start - b.start);
    const swaps = places.map((place, index) => replace(place, ours.linesOf(sharedInTheirOrder[index])));
    return mergeLogs({ base: baseText, ours: applyEdits(ourText, swaps), theirs: theirText }, isReplay, grammar, false);
  }
  const edits = [];
  let conflicts = 0;
  let isEmpty2 = ours.length === 0;
  const put = (lines, our, isPreamble, below) => {
    if (our) edits.push(replace(our, lines));
    else if (isPreamble && ours.length) edits.push({ line: 1, remove: 0, insert: [...lines, ""] });
    else if (below) edits.push({ line: below.start, remove: 0, insert: [...lines, ""] });
    else edits.push({ line: ours.length + 1, remove: 0, insert: isEmpty2 ? lines : ["", ...lines] });
    isEmpty2 = false;
  };
  const mergeEntry = (origin, our, their, below) => {
    if (our?.text === their?.text) return;
    const isPreamble = !(our ?? their)?.header;
    const oursIsUntouched = our?.text === origin?.text;
    const theirsIsUntouched = their?.text === origin?.text;
    if (theirsIsUntouched && (!origin || (our ? isIntact(origin, our) : isReplay))) return;
    if (oursIsUntouched && their && (!origin || isIntact(origin, their))) {
      put(theirs.linesOf(their), our, isPreamble, below);
      return;
    }
    conflicts++;
    put(conflict(ours.linesOf(our), theirs.linesOf(their)), our, isPreamble);
  };
  for (const origin of base.entries) mergeEntry(origin, inOurs.get(origin), inTheirs.get(origin));
  const sharedBelow = /* @__PURE__ */ new Map();
  let shared;
  for (const entry2 of isReplay || !agreeOnOrder ? [] : theirs.entries.toReversed()) {
    sharedBelow.set(entry2, shared);
    shared = oursFor(entry2) ?? shared;
  }
  for (const entry2 of theirNew) mergeEntry(void 0, twins.get(entry2), entry2, sharedBelow.get(entry2));
  return { text: applyEdits(ourText, edits), conflicts };
}
var conflict, invert, isInOrder;
var init_merge2 = __esm({
  "src/policies/append-only/merge.ts"() {
    "use strict";
    init_collections();
    init_edits();
    init_markdown();
    init_entries();
    init_fixes();
    init_trace();
    conflict = (ours, theirs) => [
      "<<<<<<< ours",
      ...ours,
      "=======",
      ...theirs,
      ">>>>>>> theirs"
    ];
    invert = (map) => new Map([...map].map(([from, to]) => [to, from]));
    isInOrder = (entries) => entries.every(({ start }, index) => start > (entries[index - 1]?.start ?? 0));
  }
});

// src/policies/append-only/verbatim.ts
function linesBeyond(entry2, other) {
  const shared = groupBy(other.lines, ({ text }) => text);
  return entry2.lines.filter(({ text }) => !shared.get(text)?.pop());
}
function rewritten2(log2, damage, now, grammar, context4) {
  const { old, side: side2 } = damage;
  const lost = linesBeyond(old, now);
  const gained = linesBeyond(now, old);
  const isHidden = hidings2(now.text) > hidings2(old.text);
  const firstDifference = now.lines.find(({ text }, index) => text !== old.lines[index]?.text);
  const [firstLost] = lost;
  const successor = `a new entry${withReference(old, grammar) || " at the end"}`;
  let message = `${nameOf4(old)} was changed after it was committed.`;
  let help = `A changed mind is ${successor}.`;
  if (isHidden) {
    message = `${old.id ? nameOf4(old) : "An entry"} had text hidden after it was committed, and that text is not a secret that plangate recognises.`;
    help = "Only a recognised secret may become [REDACTED], with the rest of its line unchanged. If this was a secret, rotate it.";
  } else if (isReformatted(old, now)) {
    help = "Only its markup differs, as after a formatter. Restore it, and keep the formatter away from the plan stores, as in .prettierignore.";
  } else if (gained.length && !lost.length) {
    message = `${nameOf4(old)} had ${gained.length > 1 ? "lines" : "a line"} added after it was committed.`;
    help = `Take it out. More to say is ${successor}, under its own header.`;
  }
  return {
    line: (gained[0] ?? firstDifference)?.number ?? now.end,
    key: `changed ${old.key}`,
    message,
    help,
    exception: isHidden ? "Then waive this rule for the one change." : void 0,
    excerpt: [...signed("-", isHidden ? [] : lost), ...signed("+", gained)],
    removed: firstLost && !gained.length ? { path: side2.path, line: firstLost.number } : void 0,
    fix: isHidden ? void 0 : undoRewrite(log2, damage, now, grammar, context4),
    recheck: unlessPutBack(log2, now),
    blocksAgentWrite: true,
    entries: { violating: [now.key], harmed: [old.key] }
  };
}
function removed2(log2, run2, grammar) {
  const [{ old, side: side2, above }] = run2;
  const keys = run2.map(({ old: old2 }) => old2.key);
  const isHidden = hidesText2(side2, log2);
  const name2 = isHidden && !old.id ? "An entry" : nameOf4(old);
  return {
    line: Math.max(1, Math.min(above ? above.end + 2 : 1, log2.model.lines.length)),
    key: `removed ${old.key}`,
    message: run2.length > 1 ? `${name2} and the ${run2.length - 1} after it were removed after they were committed.` : `${name2} was removed after it was committed.`,
    help: `Put it back. A decision that no longer holds is superseded by a new entry${withReference(old, grammar)}.`,
    excerpt: signed("-", isHidden ? [] : run2.flatMap(({ old: old2 }) => old2.header ?? old2.lines)),
    removed: { path: side2.path, line: old.start },
    fix: isHidden ? void 0 : putBack(log2, run2),
    blocksAgentWrite: true,
    entries: { violating: keys, harmed: keys }
  };
}
function reordered(log2, now, committed, grammar) {
  const index = now.findIndex((entry2, index2) => entry2 !== committed[index2]);
  const [early, late] = [now[index], committed[index]];
  if (!early || !late) return [];
  const swaps = swapsBetween(now, committed);
  const entriesOf2 = (version) => version?.model.entries ?? [];
  const didIt = (commit) => {
    if (!isOfType(commit, log2.type) || isPlainAppend(commit, grammar)) return void 0;
    const { disorder } = traceEntries(commit, grammar);
    return madeSwap(swaps, commit.parents.map(entriesOf2), entriesOf2(commit.after), !!disorder) || void 0;
  };
  return [
    {
      line: early.start,
      key: "reordered",
      message: `${nameOf4(early)} was moved above ${late.id ?? "an entry"}, which was committed before it.`,
      help: "Entries stay in the order in which they were committed.",
      fix: restoreOrder(log2, now, committed),
      recheck: ifOneCommitDidIt(log2.path, { didIt, ifSquashed: { help: AFTER_A_SQUASH } }),
      blocksAgentWrite: true,
      entries: { violating: [ORDER], harmed: [ORDER] }
    }
  ];
}
function misplaced(log2, entry2, isCopy, placedBy) {
  const ifPlacedSo = ifOneCommitDidIt(log2.path, {
    didIt: (commit) => placedBy(commit).has(entry2.key) || void 0,
    ifSquashed: { help: `New entries go at the end of the log. ${AFTER_A_SQUASH}` }
  });
  return {
    line: entry2.start,
    key: `misplaced ${entry2.key}`,
    message: `${nameOf4(entry2)} is new, but stands above a committed entry.`,
    help: "New entries go at the end of the log.",
    fix: moveToEnd(log2, entry2),
    recheck: isCopy ? ifPlacedSo : unlessPutBack(log2, entry2, { recheck: ifPlacedSo }),
    blocksAgentWrite: true,
    entries: { violating: [entry2.key, ORDER], harmed: [entry2.key] }
  };
}
function findRewrites2(change, grammar, context4) {
  const log2 = change.after;
  if (!log2) return [];
  const { damaged, disorder, misplaced: early } = traceEntries(change, grammar);
  const placements = /* @__PURE__ */ new Map();
  const placedBy = (commit) => {
    const keys = placements.get(commit) ?? new Set(isOfType(commit, change.type) ? traceEntries(commit, grammar).misplaced.map(({ key }) => key) : []);
    placements.set(commit, keys);
    return keys;
  };
  const copies = groupBy(early.length ? log2.model.entries : [], ({ text }) => text);
  const runs = groupBy(
    damaged.filter(({ now }) => !now),
    ({ above }) => above
  );
  return [
    ...damaged.flatMap((damage) => damage.now ? rewritten2(log2, damage, damage.now, grammar, context4) : []),
    ...[...runs.values()].map((run2) => removed2(log2, run2, grammar)),
    ...disorder ? reordered(log2, disorder.now, disorder.committed, grammar) : [],
    ...early.map((entry2) => misplaced(log2, entry2, copies.get(entry2.text)?.length !== 1, placedBy))
  ];
}
function findLosses2(change, grammar) {
  const lost = traceEntries(change, grammar).damaged.filter(
    ({ old }) => old.header ?? old.lines.some(({ text }) => !text.startsWith("# "))
  );
  const [first] = lost;
  if (!first) return [];
  const keys = lost.map(({ old }) => old.key);
  return [
    {
      line: 1,
      key: "deleted",
      message: `This log and its ${count(lost.length, "entry", "entries")} were deleted, or moved where the gate does not look.`,
      help: "Restore it.",
      ...grammar.ifDeleted,
      removed: { path: change.path, line: first.old.start },
      blocksAgentWrite: true,
      entries: { violating: keys, harmed: keys }
    }
  ];
}
var ORDER, nameOf4, signed, hidings2, hidesText2, unlessPutBack, withReference, AFTER_A_SQUASH, verbatimLog;
var init_verbatim = __esm({
  "src/policies/append-only/verbatim.ts"() {
    "use strict";
    init_collections();
    init_doc();
    init_history_lookups();
    init_lookup();
    init_wording();
    init_first_committed();
    init_fixes();
    init_formatters();
    init_merge2();
    init_order();
    init_trace();
    ORDER = "\0order";
    nameOf4 = ({ id, header }) => id ? `Decision ${id}` : header ? `The entry ${quote(header.text)}` : "The text above the first entry";
    signed = (sign, lines) => lines.slice(0, 4).map(({ number: number2, text }) => ({ line: number2, sign, text }));
    hidings2 = (text) => text.split(/redacted|\*{3}/i).length;
    hidesText2 = (side2, log2) => hidings2(log2.text) > hidings2(side2.text);
    unlessPutBack = (log2, { key, text }, otherwise = {}) => recheckWith(firstCommitted, (first) => first.get(log2.path)?.get(key) === text ? "excused" : otherwise);
    withReference = ({ id }, grammar) => id && grammar.referenceTo ? ` with ${grammar.referenceTo(id)}` : "";
    AFTER_A_SQUASH = "This is fine if it is a squash of merges that only appended.";
    verbatimLog = (grammar) => ({
      entries: ({ model }) => model.entries.map(({ key, start }) => ({ key, line: start })),
      findRewrites: (change, context4) => findRewrites2(change, grammar, context4),
      findLosses: (change) => findLosses2(change, grammar),
      merge: (texts, isReplay) => mergeLogs(texts, isReplay, grammar)
    });
  }
});

// src/formats/nyia/grammar.ts
function readDecision(entry2, safe) {
  const header = entry2.header && parseHeader(safe(entry2.header.text));
  if (!header) return void 0;
  const fields = fieldsOf2(entry2);
  const field = (wanted) => safe(fields.find(({ name: name2 }) => name2 === wanted)?.value ?? "");
  return {
    id: header.id,
    date: header.date,
    by: header.by,
    topic: field("Topic"),
    question: field("Question"),
    options: field("Options").split("|").map((option) => option.trim()).filter(Boolean),
    decision: field("Decision"),
    supersedes: supersededIds(field("Supersedes")).filter(Boolean)
  };
}
function readEntries2({ text, model }) {
  const safe = findSecrets(text).length ? redact : String;
  return model.entries.map((entry2) => ({
    key: entry2.key,
    line: entry2.start,
    isMalformed: entryViolations(entry2).length > 0,
    decision: readDecision(entry2, safe)
  }));
}
var GRAMMAR;
var init_grammar = __esm({
  "src/formats/nyia/grammar.ts"() {
    "use strict";
    init_secrets();
    init_entry_format();
    init_log4();
    GRAMMAR = {
      opensEntry,
      idOf,
      referenceTo: (id) => `"Supersedes: ${id}"`,
      ifDeleted: {
        help: 'Restore it. To retire a plan, keep its folder and set "Status: Dropped".',
        exception: 'If the plan is being unshared, waive this with `PLANGATE_WAIVE=decisions-deleted git commit -m "Unshare a plan" -m "Plangate-Waive: decisions-deleted the plan is private now"`, and on a pull request with the label plangate-waive:decisions-deleted.'
      },
      normaliseHeader(text) {
        const header = parseHeader(text);
        return header ? formatHeader(header) : text;
      },
      writeSuccessor(log2, old, entry2, { now, by = "unknown" }) {
        const [was, is] = [old, entry2].map(({ header }) => header && parseHeader(header.text));
        if (!was || !is || was.id !== is.id || was.date !== is.date || !isDecisionId(was.id)) return void 0;
        if (entryViolations(entry2).length) return void 0;
        const fields = fieldsOf2(entry2);
        const earlier = fields.filter(({ name: name2, value }) => name2 === "Supersedes" && value).flatMap(({ value }) => supersededIds(value));
        return [
          // The entry's line keeps apart the ids that one run writes.
          formatHeader(freshHeader(log2.text, by, now, entry2.start)),
          ...fields.filter(({ name: name2 }) => name2 !== "Supersedes").map(({ line }) => line.text),
          `Supersedes: ${[.../* @__PURE__ */ new Set([...earlier, was.id])].join(", ")}`
        ];
      }
    };
  }
});

// src/formats/nyia/plan.ts
function parseNyiaPlan(text) {
  const { lines, fences, prose: prose2 } = parseMarkdown(text);
  const header = headerLines(prose2);
  const statusLines = header.filter(({ name: name2 }) => name2.toLowerCase() === "status");
  const statusLine2 = statusLines.find(({ line }) => line === 2) ?? statusLines.find(({ label }) => label === "Status:") ?? statusLines[0];
  return {
    lines,
    fences,
    prose: prose2,
    isMeta: lines[0]?.startsWith("# Meta-Plan:") ?? false,
    statusLines,
    statusLine: statusLine2,
    status: statusLine2?.label === "Status:" && STATUSES.includes(statusLine2.value) ? statusLine2.value : void 0,
    roadmap: header.find(({ label }) => label === "Roadmap:")?.value
  };
}
var STATUSES, statusWriter;
var init_plan = __esm({
  "src/formats/nyia/plan.ts"() {
    "use strict";
    init_markdown();
    STATUSES = ["Draft", "Ready", "Active", "Blocked", "Review", "Done", "Dropped"];
    statusWriter = {
      values: () => STATUSES,
      edit: ({ statusLine: statusLine2, prose: prose2 }, value) => ({
        line: statusLine2?.line ?? lineBelowTitle(prose2),
        remove: statusLine2 ? 1 : 0,
        insert: [`Status: ${value}`]
      })
    };
  }
});

// src/formats/nyia/inventory.ts
function parseRow({ number: number2, text }) {
  const dot = text.lastIndexOf(" \xB7 ");
  const status2 = text.slice(dot + 3).trim();
  const [, key, slug2] = /^- +(\d\S*) +(\S.*)$/.exec(text.slice(0, dot).trimEnd()) ?? [];
  return dot > 0 && key && slug2 && STATUSES.includes(status2) ? { line: number2, plan: `${key}-${slug2}`, status: status2 } : void 0;
}
function parseInventory(text) {
  const lines = significantLines(text);
  const [first = ""] = lines;
  const inventory2 = {
    lines,
    generated: first.startsWith("#") && /\bGENERATED\b/.test(first),
    rows: [],
    strays: []
  };
  const heading = lines.findIndex((line) => /^## Plans\b/.test(line));
  if (heading < 0) return inventory2;
  for (const [index, text2] of lines.entries()) {
    if (index <= heading || !text2 || text2 === "- (no plans)") continue;
    if (text2.startsWith("## ")) break;
    const line = { number: index + 1, text: text2 };
    const row = parseRow(line);
    if (row) inventory2.rows.push(row);
    else inventory2.strays.push(line);
  }
  return inventory2;
}
var init_inventory = __esm({
  "src/formats/nyia/inventory.ts"() {
    "use strict";
    init_markdown();
    init_plan();
  }
});

// src/formats/nyia/paths.ts
function storeOf(path, config) {
  const match = STORE.exec(path);
  if (match) return path.slice(0, match.index + match[0].length);
  const { matches } = config.option(MORE_STORES);
  for (let slash = path.indexOf("/"); slash > 0; slash = path.indexOf("/", slash + 1)) {
    if (matches(path.slice(0, slash))) return path.slice(0, slash + 1);
  }
  return void 0;
}
function parsePlanName(folder) {
  const name2 = fileName(folder);
  const [, number2 = "", slug2 = name2] = /^0*(\d{1,20}(?:[a-z](?![a-z]))?)[-_ .]?(.*)$/is.exec(name2) ?? [];
  return { name: name2, number: number2, slug: slug2, folder };
}
var STORES, STORE, MORE_STORES, INVENTORY_PATHS, isPlanFolder, inStores, inPlanFolders, planOf;
var init_paths3 = __esm({
  "src/formats/nyia/paths.ts"() {
    "use strict";
    init_config();
    init_globs();
    init_paths();
    STORES = ["**/.nyiakeeper/{shared/,}plans/**", "plans/**"];
    STORE = globsToRegex(STORES);
    MORE_STORES = pathsOption("nyia-stores", "Folders that hold Nyia plan folders.");
    INVENTORY_PATHS = { globs: ["**/.nyiakeeper/{shared/,}todo.md"], evenIfGitIgnored: true };
    isPlanFolder = (folder = "") => /^\d/.test(folder);
    inStores = (inFolder, accepts) => ({
      globs: STORES,
      option: MORE_STORES,
      inFolder,
      evenIfGitIgnored: true,
      accepts(path, config) {
        const folders = path.slice(storeOf(path, config)?.length ?? Infinity).split("/");
        return accepts(folders.pop() ?? "", folders);
      }
    });
    inPlanFolders = (wanted) => ({
      ...inStores(`[0-9]*/${wanted}`, (name2, folders) => name2 === wanted && isPlanFolder(folders.at(-1))),
      mayBeNamed: (name2) => name2 === wanted
    });
    planOf = (path) => parsePlanName(folderOf(path));
  }
});

// src/formats/nyia/work.ts
function sectionsUnder({ prose: prose2 }, heading) {
  const sections2 = [];
  let open;
  prose2.forEach((text, index) => {
    if (text.startsWith("#") && (!open || open.end.test(text))) {
      const [, marks, name2] = heading.exec(text) ?? [];
      open = marks ? { lines: [], end: new RegExp(`^#{1,${marks.length}} `) } : void 0;
      if (open && name2) sections2.push({ name: name2, lines: open.lines });
    } else open?.lines.push({ number: index + 1, text });
  });
  return sections2;
}
function notesAmong(lines) {
  if (!lines.some(({ text }) => LIST_ITEM.test(text))) return [];
  let isNote = false;
  return lines.filter(({ text }, index) => {
    if (LIST_ITEM.test(text) || /^[#|]/.test(text)) isNote = false;
    else if (/^\S/.test(text) && !/^[^#]/.test(lines[index - 1]?.text ?? "")) isNote = true;
    return isNote;
  });
}
var headed, STEPS, SCOPE, LIST_ITEM, boxOf, work;
var init_work = __esm({
  "src/formats/nyia/work.ts"() {
    "use strict";
    headed = (names) => new RegExp(String.raw`^(#{2,4}) [^a-z]{0,8}(${names})\b`, "i");
    STEPS = headed("Implementation Steps");
    SCOPE = headed("Requirements|Implementation Steps|Definition of Done|(?:Acceptance|Success) Criteria");
    LIST_ITEM = /^\s*(?:[-*+]|\d+[.)]) /;
    boxOf = (line) => /^\s*(?:[-*+]|\d+[.)]) +\[(.)\]/.exec(line)?.[1];
    work = {
      isFinished: (value) => value === "Done",
      openTasks: (plan2) => sectionsUnder(plan2, STEPS).flatMap(({ lines }) => lines.filter(({ text }) => boxOf(text) === " ")),
      isApproved: ({ status: status2 }) => status2 !== void 0 && status2 !== "Draft" && status2 !== "Dropped",
      scope: (plan2) => sectionsUnder(plan2, SCOPE).map(({ name: name2, lines }) => ({
        name: name2,
        lines,
        notes: new Set(notesAmong(lines).map(({ number: number2 }) => number2))
      })),
      howToRecord: (name2) => `run \`plangate decide ${name2}\` with --by, --topic, --question and --decision, and commit its log too.`,
      howToRetire: 'To give a plan up, keep it and set "Status: Dropped". If it is only being unshared, all is well.'
    };
  }
});

// src/formats/nyia/types.ts
var format, status, nyiaPlan, flatPlan, nyiaLog, review, inventory;
var init_types3 = __esm({
  "src/formats/nyia/types.ts"() {
    "use strict";
    init_paths2();
    init_status();
    init_entries();
    init_verbatim();
    init_status_edit();
    init_markdown();
    init_paths();
    init_grammar();
    init_inventory();
    init_log4();
    init_paths3();
    init_plan();
    init_work();
    format = "nyia";
    status = {
      read: ({ statusLine: statusLine2, status: status2 }) => statusLine2 && { ...statusLine2, isValid: status2 !== void 0 },
      stage: (value) => STAGES.find((stage) => stage === value) ?? "Draft",
      summarise: (doc) => ({
        name: namesOf(doc).name,
        title: titleOf(doc.model.prose)?.replace(/^(?:Meta-)?Plan:\s*/, ""),
        roadmap: doc.model.roadmap,
        tasks: doc.model.prose.flatMap((line) => boxOf(line) ?? []).map((mark) => mark.toLowerCase() === "x")
      }),
      writer: statusWriter,
      work
    };
    nyiaPlan = {
      format,
      name: "Nyia plan",
      paths: inPlanFolders("plan.md"),
      parse: parseNyiaPlan,
      identity: { names: planOf },
      status: {
        ...status,
        edit: statusEditOption(format, "For Nyia plans.", "alone"),
        lineRule: "status-line",
        logPath: (path) => `${folderOf(path)}/decisions.md`
      },
      needsExactLayout: true
    };
    flatPlan = {
      format,
      name: "flat Nyia plan",
      paths: inStores(
        "[0-9]*.md",
        (name2, folders) => /^\d+[a-z]?-.+\.md$/.test(name2) && !/^\d{4}-\d\d-\d\d/.test(name2) && !folders.some(isPlanFolder)
      ),
      parse: parseNyiaPlan,
      reading: "any",
      identity: { names: (path) => parsePlanName(path.slice(0, -".md".length)), becomes: nyiaPlan },
      status: { ...status, work: { ...work, howToRecord: (name2) => `move the plan to ${name2}/plan.md, beside a log.` } }
    };
    nyiaLog = {
      format,
      name: "Nyia decision log",
      paths: inPlanFolders("decisions.md"),
      parse: (text) => parseEntries(text, GRAMMAR),
      identity: { names: planOf, ids: ({ model }) => model.entries.map(({ id }) => id) },
      log: { ...verbatimLog(GRAMMAR), entries: readEntries2, writeEntry },
      needsExactLayout: true
    };
    review = {
      format,
      name: "Nyia review",
      paths: inStores("[0-9]*/reviews/*", (_, folders) => folders.at(-1) === "reviews" && isPlanFolder(folders.at(-2))),
      parse: (text) => parseMarkdown(text),
      reading: "path",
      identity: { names: (path) => ({ ...planOf(folderOf(path)), member: fileName(path) }) }
    };
    inventory = {
      format,
      name: "Nyia inventory",
      paths: INVENTORY_PATHS,
      parse: parseInventory,
      reading: "text",
      needsExactLayout: true
    };
  }
});

// src/formats/nyia/rules/decision-format.ts
function violationsOf(log2, entry2, above, firstLine2 = entry2.start) {
  const { id, start, key } = entry2;
  const violations = entryViolations(entry2);
  if (id && firstLine2 < start)
    violations.push({
      line: start,
      key: "repeated id",
      message: `The id ${id} is already used on line ${firstLine2}.`,
      help: "Give this entry its own id: the date and time of the decision, and a new random number."
    });
  for (const violation2 of violations) violation2.recheck = unlessCommitted(log2, entry2);
  if (above?.header && above.end === start - 1) {
    violations.push({
      line: start,
      key: "no blank line",
      message: "There is no blank line between this entry and the one above.",
      help: "Add one.",
      fix: { does: "adds it", edits: [{ line: start, remove: 0, insert: [""] }] }
    });
  }
  return violations.map((violation2) => ({
    ...violation2,
    key: `${key} ${violation2.key}`,
    blocksAgentWrite: true,
    entries: { violating: [key] }
  }));
}
var committedEntries, unlessCommitted, MOST_VIOLATIONS, decisionFormat;
var init_decision_format = __esm({
  "src/formats/nyia/rules/decision-format.ts"() {
    "use strict";
    init_collections();
    init_lookup();
    init_entry_format();
    init_examples2();
    init_types3();
    committedEntries = async ({ source, config, askers }) => {
      const paths = new Set([...askers.keys()].map(({ path }) => path));
      const logs = [...await source.committedLogs?.([...paths], config) ?? []];
      const entries = groupBy(
        logs.flatMap(
          ([path, bytes]) => nyiaLog.parse(bytes.toString(), config).entries.map(({ key, text }) => ({ place: paths.has(path) ? path : "", key, text }))
        ),
        ({ place, key }) => `${place}\0${key}`
      );
      return (path, key) => (entries.get(`${path}\0${key}`) ?? entries.get(`\0${key}`) ?? []).map(({ text }) => text);
    };
    unlessCommitted = (log2, { key, text }) => recheckWith(committedEntries, (committed) => {
      const was = committed(log2.path, key);
      if (!was.length) return {};
      const help = "This entry is committed, so it stays as it is and blocks no commit. If what it says is wrong, append a new entry.";
      return was.includes(text) ? { fix: void 0, help } : { fix: void 0 };
    });
    MOST_VIOLATIONS = 5e3;
    decisionFormat = {
      id: "decision-format",
      severity: "error",
      types: [nyiaLog],
      docs: {
        summary: "Each entry of a Nyia log has a well-formed header, and its fields on one line each.",
        why: "Nyia's viewer skips what it cannot parse, and a committed entry can never be corrected. Topic, Question and Decision are required; Options and Supersedes are optional. Ids are unique in the file, and a blank line separates entries. In a log with more than 5,000 violations, only the last 5,000 or so are reported.",
        wayOut: "Fix the entry before you commit it. `plangate fix` corrects the dot, labels and wrapped fields.",
        departure: "Field order is free, an empty optional field counts as absent, an id may end in several `-<n>`, and a `# Title` or a blank line may open the file: Nyia's viewer reads all of these, and its own writer produces some.",
        example: { bad: { [LOG2]: entry().replace("\xB7", "-") }, good: { [LOG2]: entry() } }
      },
      inspect(log2) {
        const { entries } = log2.model;
        const firstLines2 = new Map(entries.map(({ id, start }) => [id, start]).reverse());
        const found = [];
        for (let index = entries.length - 1, total = 0; index >= 0 && total < MOST_VIOLATIONS; index--) {
          const entry2 = entries[index];
          const violations = entry2 ? violationsOf(log2, entry2, entries[index - 1], firstLines2.get(entry2.id)) : [];
          total += violations.length;
          found.push(violations);
        }
        return found.reverse().flat();
      }
    };
  }
});

// src/formats/nyia/rules/decision-secret.ts
var words2, decisionSecret;
var init_decision_secret = __esm({
  "src/formats/nyia/rules/decision-secret.ts"() {
    "use strict";
    init_secrets();
    init_wording();
    init_examples2();
    init_types3();
    words2 = (kinds) => ({
      message: `This line holds a secret: ${listOf([...new Set(kinds)])}.`,
      help: "Rotate it, and write [REDACTED] in its place. An entry that is not committed yet may have $VARIABLE or <where it is kept> instead."
    });
    decisionSecret = {
      id: "decision-secret",
      severity: "error",
      types: [nyiaLog],
      docs: {
        summary: "A decision in a Nyia log holds no key, token or password.",
        why: "The log is kept for good, and Nyia redacts only on display. The rule knows values given with `=` to a secret's name, bearer tokens, passwords in URLs, and the keys of Anthropic, AWS, GitHub, GitLab, Google, npm, OpenAI, Slack and Stripe. Placeholders such as `user:password@localhost` and settings such as `max_tokens=4096` pass. It is no general secret scanner.",
        wayOut: "Rotate the secret and write `[REDACTED]` in its place, which is allowed in a committed entry too.",
        example: {
          bad: { [LOG2]: entry("Redis, with REDIS_PASSWORD=correct-horse-42") },
          good: { [LOG2]: entry("Redis, with REDIS_PASSWORD=$FROM_VAULT") }
        }
      },
      inspect(log2) {
        if (!findSecrets(log2.text).length) return [];
        return log2.model.entries.flatMap(
          ({ key, lines }) => lines.flatMap(
            ({ number: number2, text }) => findSecrets(text).map(({ start, end, kind }) => ({
              line: number2,
              // With its name, so that `publish` can take the value out of the key too.
              key: `secret=${text.slice(start, end)}`,
              ...words2([kind]),
              group: { cause: `line ${number2}`, item: kind, words: words2 },
              blocksAgentWrite: true,
              entries: { violating: [key] }
            }))
          )
        );
      }
    };
  }
});

// src/formats/nyia/rules/decision-supersedes.ts
var decisionIds, decisionSupersedes;
var init_decision_supersedes = __esm({
  "src/formats/nyia/rules/decision-supersedes.ts"() {
    "use strict";
    init_lookup();
    init_secrets();
    init_wording();
    init_examples2();
    init_log4();
    init_types3();
    decisionIds = async (request) => {
      const ids2 = /* @__PURE__ */ new Set();
      for (const log2 of await readAs(request, nyiaLog, await filesOfType(request, nyiaLog))) {
        for (const { id } of log2.model.entries) if (id) ids2.add(id);
        log2.release();
      }
      return ids2;
    };
    decisionSupersedes = {
      id: "decision-supersedes",
      severity: "error",
      types: [nyiaLog],
      docs: {
        summary: "`Supersedes:` names earlier decisions by their ids.",
        why: "It is the only link from a changed mind to what it replaces. An id that is in no log that the gate sees is only a warning, since it may be in someone's private store.",
        wayOut: "Copy the id from the earlier entry's header, or leave the field out.",
        departure: "The contract has one id. plangate takes several, with commas, since one decision can replace two.",
        example: {
          committed: { [LOG2]: entry() },
          bad: { [LOG2]: `${entry()}
${laterEntry("the Redis decision")}` },
          good: { [LOG2]: `${entry()}
${laterEntry()}` }
        }
      },
      inspect({ text, model }) {
        if (!/supersedes/i.test(text)) return [];
        const firstLines2 = new Map(model.entries.map(({ id, start }) => [id, start]).reverse());
        return model.entries.flatMap(
          (entry2) => fieldsOf2(entry2).flatMap(({ name: name2, value, line }) => {
            if (name2 !== "Supersedes" || !value) return [];
            const violation2 = (subject, message, help) => ({
              line: line.number,
              key: `${entry2.key} ${subject}`,
              message,
              help,
              blocksAgentWrite: true,
              entries: { violating: [entry2.key] }
            });
            const ids2 = supersededIds(value);
            if (!ids2.every(isDecisionId)) {
              return [
                violation2(
                  redact(value),
                  `${quote(value)} is not a decision id.`,
                  "Give earlier ids alone (D-YYYYMMDD-HHMMSS-<n>, with commas between), or leave the field out."
                )
              ];
            }
            return ids2.flatMap((id) => {
              const start = firstLines2.get(id);
              if (start === void 0) {
                const unknown = violation2(
                  id,
                  `${id} is in no decision log that plangate can see.`,
                  "Check it for a typo. If it is in a private plan, all is well."
                );
                return {
                  ...unknown,
                  recheck: recheckWith(decisionIds, (known) => known.has(id) ? "excused" : { soften: true })
                };
              }
              if (start < entry2.start) return [];
              return violation2(
                id,
                start === entry2.start ? "This entry supersedes itself." : `${id} comes later, on line ${start}.`,
                "Name the earlier decision that this one replaces."
              );
            });
          })
        );
      }
    };
  }
});

// src/formats/nyia/rules/plan-layout.ts
var sameNumber, planLayout;
var init_plan_layout = __esm({
  "src/formats/nyia/rules/plan-layout.ts"() {
    "use strict";
    init_collections();
    init_doc();
    init_lookup();
    init_paths2();
    init_paths();
    init_wording();
    init_examples2();
    init_paths3();
    init_types3();
    sameNumber = async (request) => {
      const keyOf = (folder) => `${storeOf(`${folder}/`, request.config)?.replace(/shared\/plans\/$/, "plans/") ?? ""}${parsePlanName(folder).number}`;
      const groups = groupBy(
        (await filesOfType(request, nyiaPlan)).map(({ path }) => folderOf(path)),
        keyOf
      );
      return (folder) => groups.get(keyOf(folder)) ?? [];
    };
    planLayout = {
      id: "plan-layout",
      severity: "warning",
      types: [nyiaPlan, flatPlan],
      docs: {
        summary: "A Nyia plan is `NNN-slug/plan.md`, has a number of its own, and opens with `# Plan:` or `# Meta-Plan:`.",
        why: "Nyia finds plans by their number, so two plans with one number, or a folder without one, cannot be told apart.",
        wayOut: "Rename the folder; its history moves with it. A subplan takes a letter: `012a-slug`.",
        example: { bad: { ".nyiakeeper/shared/plans/012-cache.md": plan("Draft") }, good: { [PLAN]: plan("Draft") } }
      },
      inspect({ type, path, model, file }) {
        const { name: name2 } = namesOf({ type, path });
        const violations = [];
        const warn = (key, message, help) => violations.push({ line: 1, key, message, help, excerpt: key === "title" ? void 0 : [] });
        if (type === flatPlan)
          warn("flat", "This plan is a single file, which is Nyia's old layout.", `Move it to ${name2}/plan.md.`);
        else if (!file.types && !/^\d{3,}[a-z]?-./.test(name2))
          warn(
            `folder ${name2}`,
            `The folder ${quote(name2)} is not named NNN-slug.`,
            "Use three digits or more, a letter for a subplan, a hyphen and a slug: 012-cache, 012a-keys."
          );
        if (!/^# (?:Meta-)?Plan:/.test(model.lines[0] ?? ""))
          warn(
            "title",
            "The first line is not the plan's title.",
            'Start with "# Plan: <title>" or "# Meta-Plan: <title>".'
          );
        return violations;
      },
      compare(change) {
        if (!change.after || change.after.file.types || change.type !== nyiaPlan) return [];
        const { folder, number: number2 } = planOf(change.path);
        const isDated = /^\d{4}-\d\d-\d\d/.test(fileName(folder));
        if (isDated || versionsBefore(change).some((before) => namesOf(before).number === number2)) return [];
        return [
          {
            line: 1,
            key: `number ${number2}`,
            message: `Another plan has the number ${number2}.`,
            help: "Give this plan the next free number, or a letter if it is a subplan.",
            excerpt: [],
            recheck: recheckWith(sameNumber, (sharing) => {
              const others = sharing(folder).slice(0, 4).filter((other) => other !== folder);
              return others.length ? { message: `The number ${number2} is also that of ${listOf(others)}.` } : "excused";
            })
          }
        ];
      }
    };
  }
});

// src/formats/nyia/rules/review-name.ts
var PREFIXES, reviewName;
var init_review_name = __esm({
  "src/formats/nyia/rules/review-name.ts"() {
    "use strict";
    init_paths();
    init_wording();
    init_examples2();
    init_types3();
    PREFIXES = ["plan-review-", "code-review-", "pair-review-"];
    reviewName = {
      id: "review-name",
      severity: "error",
      types: [review],
      docs: {
        summary: `A file in a Nyia plan's reviews/ starts with ${listOf(PREFIXES, "or")}.`,
        why: "Nyia's migrator and resolvers parse those prefixes. They are not skill names, and did not change when the skills were renamed.",
        wayOut: "Rename the file.",
        departure: "Dotfiles and `*.state.json` pass: git and Nyia's own tools put them there.",
        example: {
          bad: { [`${FOLDER}/reviews/nyia-code-review-12.md`]: "Looks right.\n" },
          good: { [`${FOLDER}/reviews/code-review-12.md`]: "Looks right.\n" }
        }
      },
      inspect({ path }) {
        const name2 = fileName(path);
        if (name2.startsWith(".") || name2.endsWith(".state.json") || PREFIXES.some((prefix) => name2.startsWith(prefix)))
          return [];
        const [, kind, rest = ""] = /(plan|code|pair)[-_ ]?review[-_ ]?(.*)/is.exec(name2) ?? [];
        const meant = kind && `${kind.toLowerCase()}-review-${rest.startsWith(".") ? "1" : ""}${rest}`;
        const help = `${meant ? `Rename it to ${quote(meant)}. ` : ""}A review's name starts with ${listOf(PREFIXES, "or")}.`;
        return [{ line: 1, key: name2, message: `Nyia will not find ${quote(name2)} among the reviews.`, help }];
      }
    };
  }
});

// src/formats/nyia/rules/status-line.ts
function putOnLineTwo({ model }, { line, value }) {
  const token2 = sameToken(value, STATUSES);
  const titleLine = model.lines.findIndex(Boolean) + 1;
  if (!token2 || titleLine >= line || line !== 2 && !model.lines[titleLine - 1]?.startsWith("# ")) return void 0;
  const insert = [`Status: ${token2}`];
  const isOnlyPushedDown = model.lines.slice(titleLine, line - 1).every((text) => !text);
  const edits = isOnlyPushedDown ? [{ line: titleLine + 1, remove: line - titleLine, insert }] : [
    { line: titleLine + 1, remove: 0, insert },
    { line, remove: 1, insert: [] }
  ];
  if (titleLine > 1) edits.unshift({ line: 1, remove: titleLine - 1, insert: [] });
  return { does: `writes "Status: ${token2}" on line 2`, edits };
}
function lineViolations(doc, statusLine2) {
  const { line, label, value } = statusLine2;
  const { lines } = doc.model;
  const problems = [];
  const isValid = STATUSES.includes(value);
  if (!isValid)
    problems.push([
      `value ${value}`,
      value ? `${quote(value)} is not a Status.` : "The Status is empty.",
      suggestToken("Status", value, STATUSES, SYNONYMS)
    ]);
  const written2 = lines[line - 1]?.slice(0, value ? -value.length : void 0) ?? "";
  if (label !== "Status:" || value && written2 !== "Status: ") {
    problems.push([
      `label ${written2}`,
      `The line starts with ${quote(written2)}, not "Status: ".`,
      'Write it plain, with one space: "Status: Active".'
    ]);
  }
  if (line !== 2) {
    const isPrettier = line === 3 && !lines[1];
    const help = isPrettier ? "Remove the blank line under the title. Prettier adds one: list the plan stores in .prettierignore." : 'Put it right under the "# Plan:" title, which is line 1.';
    problems.push(["position", `The Status is on line ${line}; Nyia reads it from line 2.`, help]);
  }
  const fix = problems.length ? putOnLineTwo(doc, statusLine2) : void 0;
  const words4 = (keys) => {
    const own = problems.filter(([key]) => keys.includes(key));
    return { message: own.map(([, message]) => message).join(" "), help: own.map(([, , help]) => help).join(" ") };
  };
  return problems.map(([key]) => ({
    line,
    key,
    ...words4([key]),
    fix,
    blocksAgentWrite: key.startsWith("value"),
    group: { cause: "line", item: key, words: words4 }
  }));
}
var SYNONYMS, statusLine;
var init_status_line = __esm({
  "src/formats/nyia/rules/status-line.ts"() {
    "use strict";
    init_wording();
    init_examples2();
    init_plan();
    init_types3();
    SYNONYMS = {
      Done: /^(finish|complete|closed|resolved|shipped|merged|implemented|verified)/i,
      Active: /^(wip|in.progress|started|ongoing|doing)/i,
      Review: /review/i,
      Dropped: /^(cancel|abandon|reject|obsolete|won.?t)/i,
      Blocked: /^(on.hold|paused|waiting|stuck)/i,
      Ready: /^(approved|planned|to.?do)/i
    };
    statusLine = {
      id: "status-line",
      severity: "error",
      types: [nyiaPlan],
      docs: {
        summary: `Line 2 of a Nyia plan is \`Status:\` and one of ${listOf(STATUSES, "or")}.`,
        why: "The inventory and the board are generated from that line. An invented or misplaced Status files the plan in the wrong place.",
        wayOut: "Use a token of the enum, and put remarks on another line. `plangate fix` corrects letter case, markup and position.",
        departure: "A `# Meta-Plan:` may have no Status, since Nyia's own template for one has none.",
        example: { bad: { [PLAN]: plan("Finished") }, good: { [PLAN]: plan("Done") } }
      },
      inspect(doc) {
        const { statusLine: statusLine2, statusLines, isMeta, lines } = doc.model;
        if (!statusLine2) {
          const help = `Make line 2 "Status: " and one of ${listOf(STATUSES, "or")}.`;
          return isMeta ? [] : [
            {
              line: Math.min(2, lines.length || 1),
              key: "missing",
              message: "The plan has no Status on line 2.",
              help
            }
          ];
        }
        const seconds = statusLines.filter((other) => other !== statusLine2 && other.label === "Status:");
        return lineViolations(doc, statusLine2).concat(
          seconds.map(({ line }) => ({
            line,
            key: "second",
            message: `The plan states its Status twice: here and on line ${statusLine2.line}.`,
            help: "Keep one, on line 2."
          }))
        );
      }
    };
  }
});

// src/formats/nyia/rules/todo-generated.ts
var TODO, INVENTORY, HELP, violation, privateStatuses, todoGenerated;
var init_todo_generated = __esm({
  "src/formats/nyia/rules/todo-generated.ts"() {
    "use strict";
    init_doc();
    init_lookup();
    init_paths();
    init_types3();
    TODO = ".nyiakeeper/shared/todo.md";
    INVENTORY = "# Inventory (GENERATED)\n\n## Plans (by number)\n- 012   cache   \xB7 Active\n";
    HELP = "Undo the edit: the host regenerates this file. Change a plan's own Status line, and keep other tasks in tasks.md.";
    violation = (line, key, message) => ({
      line,
      key,
      message,
      help: HELP,
      blocksAgentWrite: true
    });
    privateStatuses = async (request) => {
      const files2 = (await filesOfType(request, nyiaPlan)).filter(({ path }) => path.includes(".nyiakeeper/plans/"));
      return new Map((await readAs(request, nyiaPlan, files2)).map(({ path, model }) => [folderOf(path), model.status]));
    };
    todoGenerated = {
      id: "todo-generated",
      severity: "error",
      types: [inventory],
      docs: {
        summary: "The generated inventory, todo.md, is not edited by hand.",
        why: "The host overwrites it at the next launch, and stops regenerating it if its GENERATED header is gone. A stale inventory, and a hand-written todo.md, are left alone.",
        wayOut: "Change the plan's Status line, or put the note in tasks.md, and let the host regenerate the inventory.",
        departure: "A commit does not say who wrote it, so the gate reports only what the generator could not have written. The agents' hook knows who is writing, and refuses every edit.",
        example: {
          committed: { [TODO]: INVENTORY },
          bad: { [TODO]: `${INVENTORY}- [ ] ask about eviction
` },
          good: { [TODO]: `${INVENTORY}- 013   search  \xB7 Draft
` }
        }
      },
      inspect({ model }, { byHand }) {
        if (!model.generated || byHand) return [];
        const message = `This line of the generated inventory is not a plan's row, "- <number> <slug> \xB7 <Status>".`;
        return model.strays.map(({ number: number2, text }, index) => ({
          ...violation(number2, text, message),
          group: { cause: `run ${number2 - index}`, item: "", words: () => ({ message, help: HELP }) }
        }));
      },
      compare(change, { byHand }) {
        const { after, path } = change;
        const befores = versionsBefore(change);
        if (!after || !befores.length || !befores.every(({ model }) => model.generated)) return [];
        if (!after.model.generated) return [violation(1, "header", "The inventory's GENERATED header was removed.")];
        if (byHand) {
          const isEdited2 = befores.every(({ text }) => text !== after.text);
          return isEdited2 ? [
            violation(
              1,
              `edited ${after.text}`,
              "The inventory is generated by the host, and is never written by hand."
            )
          ] : [];
        }
        if (!path.endsWith(".nyiakeeper/todo.md")) return [];
        const rowKey = ({ plan: plan2, status: status2 }) => `${plan2} ${status2}`;
        const oldRows = new Set(befores.flatMap(({ model }) => model.rows.map(rowKey)));
        const store = path.replace(/todo\.md$/, "plans");
        return after.model.rows.filter((row) => !oldRows.has(rowKey(row))).map((row) => ({
          ...violation(row.line, rowKey(row), "This row contradicts its plan."),
          recheck: recheckWith(privateStatuses, (statuses) => {
            const actual = statuses.get(`${store}/${row.plan}`) ?? row.status;
            return actual === row.status ? "excused" : { message: `This row says ${row.status}, but the plan ${row.plan} is ${actual}.` };
          })
        }));
      }
    };
  }
});

// src/formats/nyia/template.ts
function nextPlace(config, request) {
  const known = request.files.flatMap((path) => {
    const store2 = storeOf(path, config);
    const [number2] = store2 ? path.slice(store2.length).split("/").flatMap(numberOf) : [];
    return store2 && number2 !== void 0 ? { store: store2, number: number2 } : [];
  });
  const project = nearestFolder(
    known.map(({ store: store2 }) => projectOf(store2)),
    request.here
  );
  const configured = config.option(MORE_STORES).globs.map((glob) => glob.replace(/(?:\/\*{0,2})?$/, "/")).filter((folder) => !/[*?[{(!]/.test(folder));
  const stores = [SHARED_STORE, PRIVATE_STORE].map((store2) => project + store2);
  const folders = stores.flatMap(
    (store2) => (request.list(store2) ?? []).flatMap(numberOf).map((number2) => ({ store: store2, number: number2 }))
  );
  const [newest] = known.filter(({ store: store2 }) => projectOf(store2) === project).concat(folders).sort((a, b) => b.number - a.number);
  const store = newest?.store ?? configured[0] ?? stores.find((store2) => request.list(store2)) ?? project + SHARED_STORE;
  return { store, number: (newest?.number ?? 0) + 1 };
}
var SHARED_STORE, PRIVATE_STORE, skeleton, projectOf, numberOf, planTemplate;
var init_template = __esm({
  "src/formats/nyia/template.ts"() {
    "use strict";
    init_paths();
    init_paths3();
    SHARED_STORE = ".nyiakeeper/shared/plans/";
    PRIVATE_STORE = ".nyiakeeper/plans/";
    skeleton = (title2) => `# Plan: ${title2}
Status: Draft

## Context

TBD

## Requirements

- TBD

## Implementation Steps

1. [ ] TBD

## Definition of Done

- [ ] TBD
`;
    projectOf = (store) => store.slice(0, Math.max(0, store.indexOf(".nyiakeeper/")));
    numberOf = (name2) => /^\d(?!\d{3}-\d\d-\d\d)/.test(name2) ? parseInt(name2) : [];
    planTemplate = (config) => (request) => {
      const { store, number: number2 } = nextPlace(config, request);
      const path = `${store}${String(number2).padStart(3, "0")}-${request.slug}/plan.md`;
      return { path, text: skeleton(request.title) };
    };
  }
});

// src/formats/nyia/index.ts
var nyia;
var init_nyia = __esm({
  "src/formats/nyia/index.ts"() {
    "use strict";
    init_examples2();
    init_builtin_skill();
    init_decision_format();
    init_decision_secret();
    init_decision_supersedes();
    init_plan_layout();
    init_review_name();
    init_status_line();
    init_todo_generated();
    init_template();
    init_types3();
    nyia = {
      types: [nyiaLog, nyiaPlan, flatPlan, review, inventory],
      rules: [
        decisionFormat,
        decisionSupersedes,
        decisionSecret,
        statusLine,
        planLayout,
        reviewName,
        todoGenerated,
        builtinSkill
      ],
      templates: (config) => ({ nyia: planTemplate(config) }),
      sharedRules: {
        "decisions-append-only": {
          departure: "Nyia's contract allows no rewrite at all. plangate lets a value that `decision-secret` flags become `[REDACTED]`, and lets a branch repair its own malformed entries, because neither could be fixed otherwise.",
          example: {
            committed: { [LOG2]: entry() },
            bad: { [LOG2]: entry("Memcached") },
            good: { [LOG2]: `${entry()}
${laterEntry()}` }
          }
        },
        "decisions-deleted": {
          example: {
            committed: { [PLAN]: plan("Active"), [LOG2]: entry() },
            bad: { [LOG2]: null },
            good: { [PLAN]: plan("Dropped") }
          }
        },
        "decision-overruled": {
          example: {
            committed: { [LOG2]: entry() },
            bad: { [LOG2]: `${entry()}
${laterEntry(void 0, "llm")}` },
            good: { [LOG2]: `${entry()}
${laterEntry()}` }
          }
        },
        "plan-scope": {
          example: {
            committed: { [PLAN]: planWithSteps("Active", "[ ] Add the cache", "[ ] Measure it") },
            bad: { [PLAN]: planWithSteps("Active", "[x] Add the cache") },
            good: { [PLAN]: planWithSteps("Active", "[x] Add the cache"), [LOG2]: entry("Redis, which needs no measuring") }
          }
        },
        "status-premature": {
          example: {
            bad: { [PLAN]: planWithSteps("Done", "[x] Add the cache", "[ ] Measure it") },
            good: { [PLAN]: planWithSteps("Done", "[x] Add the cache", "[x] Measure it") }
          }
        },
        "status-edit": {
          departure: "Nyia's contract has skills write nothing in a plan but its Status, which is the `frozen` mode; the default lets people revise a plan in commits of their own.",
          example: {
            committed: { [PLAN]: plan("Active") },
            bad: { [PLAN]: plan("Done", "Pages load well enough.") },
            good: { [PLAN]: plan("Done") }
          }
        },
        "unreadable-file": { example: { bad: { [LOG2]: entry().replaceAll("\n", "\r") }, good: { [LOG2]: entry() } } }
      }
    };
  }
});

// src/formats/pilot/examples.ts
var PILOT, FEATURE, pilotExample;
var init_examples3 = __esm({
  "src/formats/pilot/examples.ts"() {
    "use strict";
    PILOT = "docs/plans/2026-08-24-export.md";
    FEATURE = `# Export

Created: 2026-08-24
Status: PENDING
Approved: No
Iterations: 0
Worktree: No
Type: Feature

## Progress Tracking

- [ ] Task 1: Write the CSV

## Implementation Tasks

### Task 1: Write the CSV

**Objective:** Orders can be exported.
**Files:** \`src/export.ts\`
**Key Decisions / Notes:** Stream the rows.
**Definition of Done:**

- [ ] The file opens.
`;
    pilotExample = (from, to, good = FEATURE) => ({
      bad: { [PILOT]: good.replace(from, to) },
      good: { [PILOT]: good }
    });
  }
});

// src/formats/pilot/contract.ts
var CARD_LABELS, BUILT_IN_CONTRACT;
var init_contract = __esm({
  "src/formats/pilot/contract.ts"() {
    "use strict";
    CARD_LABELS = ["**Objective:**", "**Files:**", "**Key Decisions / Notes:**", "**Definition of Done:**"];
    BUILT_IN_CONTRACT = {
      headerFields: {
        Created: { required: true },
        Author: {},
        Agent: { allowed: ["Claude Code", "Codex"] },
        Status: { required: true, allowed: ["PENDING", "COMPLETE", "VERIFIED"] },
        Approved: { required: true, allowed: ["Yes", "No"] },
        Iterations: { required: true, numeric: true, types: ["Feature", "Bugfix"] },
        Rounds: { required: true, numeric: true, types: ["Build"] },
        Worktree: { required: true, allowed: ["Yes", "No"] },
        Type: { required: true, allowed: ["Feature", "Bugfix", "Build"] }
      },
      progressHeadings: ["Progress Tracking", "Progress"],
      tasksHeadings: ["Implementation Tasks", "Tasks"],
      taskHeading: /^### Task (?<number>\d+):\s*(?<title>\S.*)$/s,
      checklistLine: /^- \[(?<checked>[ xX])\] Task (?<number>\d+):(?<title>.*)$/s,
      criterionLine: /^- \[(?<checked>[ xX])\] Criterion (?<number>\d+):(?<title>.*)$/s,
      taskLabels: { Feature: CARD_LABELS, Bugfix: CARD_LABELS, Build: ["**Objective:**"] },
      placeholders: ["TBD", "TODO", "FIXME"],
      allowsCrlf: false
    };
  }
});

// src/formats/pilot/parse-contract.ts
function parseContract(json) {
  const data = record(JSON.parse(json), "the file");
  const get = (key, read) => optional(read, data[key], key);
  const lines = get("progress_line_patterns", record) ?? {};
  const contract = {
    headerFields: get("header_fields", recordOf(headerField)),
    progressHeadings: get("sections_hidden", strings),
    tasksHeadings: get("tasks_headings", strings),
    taskHeading: get("task_heading_pattern", pattern),
    checklistLine: optional(pattern, lines.task, "progress_line_patterns.task"),
    criterionLine: optional(pattern, lines.criterion, "progress_line_patterns.criterion"),
    taskLabels: get("task_field_labels", recordOf(strings)),
    placeholders: get("placeholder_tokens", strings),
    allowsCrlf: get("line_ending", (value) => typeof value === "string" && /crlf|\r|any/i.test(value))
  };
  const given = Object.entries(contract).filter(([, value]) => value !== void 0);
  if (!given.length) throw new Error("it has none of the keys of plan-format.json");
  return { ...BUILT_IN_CONTRACT, ...Object.fromEntries(given) };
}
var optional, strings, recordOf, record, pattern, headerField;
var init_parse_contract = __esm({
  "src/formats/pilot/parse-contract.ts"() {
    "use strict";
    init_contract();
    optional = (read, value, name2) => value === void 0 || value === null ? void 0 : read(value, name2);
    strings = (value, name2) => {
      if (Array.isArray(value) && value.every((item) => typeof item === "string")) return value;
      throw new Error(`${name2} is not a list of strings`);
    };
    recordOf = (read) => (value, name2) => {
      if (typeof value !== "object" || !value || Array.isArray(value)) throw new Error(`${name2} is not an object`);
      const entries = Object.entries(value).filter(([key]) => !key.startsWith("_"));
      return Object.fromEntries(entries.map(([key, item]) => [key, read(item, `${name2}.${key}`)]));
    };
    record = recordOf((value) => value);
    pattern = (value, name2) => {
      if (typeof value !== "string" || !value.includes("<number>"))
        throw new Error(`${name2} is not a pattern with a "number" group`);
      return new RegExp(value.replaceAll("(?P<", "(?<"));
    };
    headerField = (value, name2) => {
      const { required, allowed, types, numeric } = record(value, name2);
      const nonEmpty = (list) => list?.length ? list : void 0;
      return {
        required: Boolean(required),
        numeric: Boolean(numeric),
        allowed: nonEmpty(optional(strings, allowed, `${name2}.allowed`)),
        types: nonEmpty(optional(strings, types, `${name2}.types`))
      };
    };
  }
});

// src/formats/pilot/plan.ts
function exactMention(pattern2, text, line) {
  const { number: id, title: title2 = "", checked: mark = "" } = pattern2.exec(text)?.groups ?? {};
  return id ? { line, id, number: Number(id), title: title2.trim(), exact: true, mark } : void 0;
}
function nearMention(pattern2, text, line) {
  const [, mark = "", opened = "", id, closed, punctuation, title2 = ""] = pattern2.exec(text.replace(/[\u00a0\u202f]/g, " ")) ?? [];
  if (!id) return void 0;
  const closer = opened.replaceAll("*", "\\*");
  const bare2 = (closed ? title2 : title2.trim().replace(new RegExp(`^${closer}|${closer}(?= |$)`), "")).trim();
  return { line, id, number: parseInt(id), title: bare2, exact: false, mark, punctuated: Boolean(punctuation) };
}
function parseBody(prose2, contract) {
  const sections2 = [];
  const tasks = [];
  const checklist = [];
  const listed = /* @__PURE__ */ new Set();
  let section2;
  let task;
  let holdsTasks = false;
  let holdsChecklist = false;
  const headingAt = (text, line) => {
    const exact = exactMention(contract.taskHeading, text, line);
    const near = exact ? void 0 : nearMention(NEAR_HEADING, text, line);
    const isPart = near && task?.number === near.number && (near.mark.length > 3 || !near.punctuated && near.id === task.id);
    return exact ?? (isPart ? void 0 : near);
  };
  prose2.forEach((text, index) => {
    if (!text) return;
    const line = index + 1;
    const heading = holdsTasks && text.trimStart().startsWith("#") ? headingAt(text, line) : void 0;
    if (heading) {
      const { id, number: number2, title: title2, exact } = heading;
      tasks.push(task = { line, id, number: number2, title: title2, exact, end: line });
    } else if (text.startsWith("## ")) {
      const name2 = text.slice(3).trim();
      sections2.push(section2 = { name: name2, line, end: line });
      task = void 0;
      holdsTasks = contract.tasksHeadings.includes(name2);
      holdsChecklist = name2 === "Tasks" || contract.progressHeadings.includes(name2);
    } else if (section2 && holdsChecklist) {
      const exact = exactMention(contract.checklistLine, text, line);
      const near = exact || task ? void 0 : nearMention(NEAR_ITEM, text, line);
      const isSubItem = near && listed.has(near.number) && text !== text.trimStart();
      const item = exact ?? (isSubItem ? void 0 : near);
      if (item) {
        checklist.push(Object.assign(item, { section: section2 }));
        listed.add(item.number);
      }
    }
    if (section2) section2.end = line;
    if (task) task.end = line;
  });
  return { sections: sections2, tasks, checklist };
}
function plainFields(header) {
  const fields = /* @__PURE__ */ new Map();
  for (const field of header)
    if (field.label === `${field.name}:` && !fields.has(field.name)) fields.set(field.name, field);
  return fields;
}
function hasPilotHeader(text, contract) {
  const fields = plainFields(headerLines(parseMarkdown(text).prose));
  const type = fields.get("Type")?.value ?? "";
  return type !== "Plan" && (typesOf2(contract).includes(type) || TELLING_KEYS.filter((key) => fields.has(key)).length >= 3);
}
function parsePilotPlan(text, contract) {
  const { lines, fences, prose: prose2 } = parseMarkdown(text);
  const header = headerLines(prose2);
  const fields = plainFields(header);
  const statedType = fields.get("Type")?.value.toLowerCase();
  const statusLine2 = fields.get("Status");
  const statuses = contract.headerFields.Status?.allowed;
  return {
    lines,
    fences,
    prose: prose2,
    ...parseBody(prose2, contract),
    contract,
    header,
    fields,
    type: typesOf2(contract).find((type) => type.toLowerCase() === statedType) ?? "Feature",
    statusLine: statusLine2,
    status: statusLine2 && (statuses?.includes(statusLine2.value) ?? true) ? statusLine2.value : void 0
  };
}
function linesUnder({ prose: prose2 }, { line, end }) {
  const lines = [];
  for (let number2 = line + 1; number2 <= end; number2++) {
    const text = prose2[number2 - 1];
    if (text) lines.push({ number: number2, text });
  }
  return lines;
}
function deviationsOf(plan2) {
  const entries = [];
  for (const section2 of plan2.sections.filter(({ name: name2 }) => name2 === "Deviations")) {
    let open;
    for (const line of linesUnder(plan2, section2)) {
      if (/^(?:[-*+]|\d+\.) /.test(line.text)) entries.push(open = { ...line });
      else if (open) open.text += ` ${line.text.trim()}`;
    }
  }
  return entries.filter(({ text }) => !/^. [_*(]?none\b/i.test(text));
}
function lineForField({ contract, fields, prose: prose2 }, name2) {
  const names = Object.keys(contract.headerFields);
  const linesOf = (some) => some.flatMap((other) => fields.get(other)?.line ?? []);
  const above = linesOf(names.slice(0, names.indexOf(name2)));
  return above.length ? Math.max(...above) + 1 : linesOf(names)[0] ?? lineBelowTitle(prose2);
}
var TELLING_KEYS, TASK_WORDS, NEAR_HEADING, NEAR_ITEM, typesOf2, CRITERIA_HEADINGS, DEVIATION_SHAPE, dressedField, statusWriter2;
var init_plan2 = __esm({
  "src/formats/pilot/plan.ts"() {
    "use strict";
    init_markdown();
    init_contract();
    TELLING_KEYS = ["Created", "Status", "Approved", "Iterations", "Rounds", "Worktree", "Type"];
    TASK_WORDS = String.raw`([*_]{0,2})tasks? ?#?(\d[\w.]{0,12}?(?:-\d{1,4})?)([*_]{0,2})(?:(\.? ?[:：—–)-]|\.(?!\d)) ?|\s|$)(.*)$`;
    NEAR_HEADING = new RegExp(String.raw`^ {0,3}(#{2,6}) {0,4}(?:[^\w\s*]{1,3} )?${TASK_WORDS}`, "is");
    NEAR_ITEM = new RegExp(String.raw`^\s{0,8}(?:[-*+]|\d{1,4}[.)]) {0,4}\[([^\]]{0,2})\] {0,4}${TASK_WORDS}`, "is");
    typesOf2 = ({ headerFields, taskLabels }) => headerFields.Type?.allowed ?? Object.keys(taskLabels);
    CRITERIA_HEADINGS = ["Acceptance Criteria", "Criteria"];
    DEVIATION_SHAPE = "- Task N (tactical|user-agreed): <discovery> \u2192 <what changed>";
    dressedField = ({ header }, name2) => header.find((line) => line.name.toLowerCase() === name2.toLowerCase() && !line.label.includes(">"));
    statusWriter2 = {
      values: ({ contract }) => contract.headerFields.Status?.allowed ?? BUILT_IN_CONTRACT.headerFields.Status?.allowed ?? [],
      edit(plan2, value) {
        const old = plan2.statusLine ?? dressedField(plan2, "Status");
        return { line: old?.line ?? lineForField(plan2, "Status"), remove: old ? 1 : 0, insert: [`Status: ${value}`] };
      }
    };
  }
});

// src/formats/pilot/renumber.ts
function renumber(plan2, isChecklistRight) {
  const { tasks, checklist, prose: prose2 } = plan2;
  const numbers = new Map(tasks.map(({ number: number2 }, index) => [number2, index + 1]));
  const isInOrder2 = tasks.every(({ number: number2, exact }, index) => exact && number2 > (tasks[index - 1]?.number ?? -1));
  const listed = new Set(checklist.map(({ number: number2, exact }) => exact && numbers.has(number2) && number2));
  const agrees = !checklist.length || !listed.has(false) && listed.size === tasks.length;
  if (!isInOrder2 || !(isChecklistRight || agrees)) return void 0;
  const renumbered = (text) => text.replace(/\d+/g, (old) => String(numbers.get(Number(old)) ?? old));
  const isKept = (reference) => (reference.match(/\d+/g) ?? []).every((old) => numbers.has(Number(old)));
  const own = new Set([...tasks, ...checklist].map(({ line }) => line));
  const texts = /* @__PURE__ */ new Map();
  for (const { line } of isChecklistRight ? tasks : [...tasks, ...checklist])
    texts.set(line, prose2[line - 1]?.replace(/\d+/, renumbered) ?? "");
  for (const { number: line } of isChecklistRight ? [] : deviationsOf(plan2)) {
    const text = prose2[line - 1] ?? "";
    const [start, lead = "", old = "", rest = ""] = DEVIATION_START.exec(text) ?? [];
    if (!start) continue;
    own.add(line);
    if (FORMER_TASK.test(text)) continue;
    const mark = isKept(old) ? "" : `[former Task ${old}] `;
    texts.set(line, lead + renumbered(old) + rest + mark + text.slice(start.length));
  }
  const unsure = [];
  prose2.forEach((text, index) => {
    const references = own.has(index + 1) ? [] : text.match(TASK_REFERENCE) ?? [];
    if (references.every((reference) => isKept(reference) && renumbered(reference) === reference)) return;
    if (!isChecklistRight && DEPENDENCIES.test(text) && references.every(isKept))
      texts.set(index + 1, text.replace(TASK_REFERENCE, renumbered));
    else unsure.push(String(index + 1));
  });
  return {
    does: "renumbers them",
    edits: [...texts].flatMap(([line, text]) => text === prose2[line - 1] ? [] : { line, remove: 1, insert: [text] }),
    note: unsure.length ? `Tasks have new numbers. Check the old ones on line${unsure.length > 1 ? "s" : ""} ${listOf(unsure)}.` : void 0
  };
}
var TASK_REFERENCE, DEVIATION_START, FORMER_TASK, DEPENDENCIES;
var init_renumber = __esm({
  "src/formats/pilot/renumber.ts"() {
    "use strict";
    init_wording();
    init_plan2();
    TASK_REFERENCE = /\btasks? \d+(?:(?:,? and |, | ?[–&-] ?)\d+)*/gi;
    DEVIATION_START = /^(\S+ Task )(\d+)([^:]*: )/;
    FORMER_TASK = /\[former Task \d+\] /;
    DEPENDENCIES = /^\W{0,6}(?:dependencies|depends on)\W/i;
  }
});

// src/formats/pilot/work.ts
function scopeOf(plan2, task) {
  const lines = [{ number: task.line, text: `# ${task.title}` }];
  let isPromising = false;
  for (const { number: number2, text } of linesUnder(plan2, task)) {
    const { label = "", name: name2 = "", value = "" } = parseLabel(text) ?? {};
    const opensPromise = PROMISING.test(name2);
    if (opensPromise || /^(?:#|\*\*[^*]{1,80}(?::\*\*|\*\*:))/.test(text) || OTHER_LABELS.test(name2) && /^\w|\*\*/.test(label))
      isPromising = opensPromise;
    if (!isPromising) continue;
    if (opensPromise || !plan2.prose[number2 - 2]) lines.push({ number: number2, text: "" });
    lines.push({ number: number2, text: withoutTaskNumbers(opensPromise ? value : text) });
  }
  return { name: `Task ${task.id}`, title: task.title, lines };
}
function scope(plan2) {
  const criteria = plan2.sections.filter(({ name: name2 }) => CRITERIA_HEADINGS.includes(name2)).map((section2) => ({ name: section2.name, lines: linesUnder(plan2, section2) }));
  const headed2 = new Set(plan2.tasks.map(({ number: number2 }) => number2));
  const onlyListed = plan2.checklist.filter(({ number: number2 }) => !headed2.has(number2)).map((item) => ({ ...item, end: item.line }));
  return [...criteria, ...[...plan2.tasks, ...onlyListed].map((task) => scopeOf(plan2, task))];
}
var lineAt, PROMISING, OTHER_LABELS, withoutTaskNumbers, work2;
var init_work2 = __esm({
  "src/formats/pilot/work.ts"() {
    "use strict";
    init_markdown();
    init_plan2();
    init_renumber();
    lineAt = ({ lines }, number2) => ({ number: number2, text: lines[number2 - 1] ?? "" });
    PROMISING = /^(?:objectives?|definition of done|dod)$/i;
    OTHER_LABELS = /^(?:files|key decisions\b.*|notes|verify|verification|dependencies)$/i;
    withoutTaskNumbers = (text) => text.replace(TASK_REFERENCE, "Task");
    work2 = {
      isFinished: (value) => value === "COMPLETE" || value === "VERIFIED",
      openTasks: (plan2) => plan2.checklist.filter(({ mark }) => !mark.trim()).map(({ line }) => lineAt(plan2, line)),
      missingApproval(plan2) {
        const field = plan2.fields.get("Approved");
        return field?.value === "No" ? lineAt(plan2, field.line) : void 0;
      },
      isApproved: ({ fields }) => fields.get("Approved")?.value === "Yes",
      scope,
      deviations: (plan2) => deviationsOf(plan2).map(({ text }) => {
        const words4 = text.slice(text.indexOf(" ") + 1);
        return { key: withoutTaskNumbers(words4.replace(FORMER_TASK, "")), text: words4 };
      }),
      howToRecord: () => `add "${DEVIATION_SHAPE}" under "## Deviations".`,
      howToRetire: "If it was given up on purpose, say why in the commit's message."
    };
  }
});

// src/formats/pilot/types.ts
var CONTRACT, STAGE_OF, pilotPlan;
var init_types4 = __esm({
  "src/formats/pilot/types.ts"() {
    "use strict";
    init_config();
    init_status();
    init_status_edit();
    init_markdown();
    init_paths();
    init_contract();
    init_parse_contract();
    init_plan2();
    init_work2();
    CONTRACT = {
      section: { key: "pilot", description: "Pilot's format." },
      key: "contract",
      schema: textSchema("A committed copy of Pilot's plan-format.json, used in place of the built-in one."),
      default: BUILT_IN_CONTRACT,
      file: { name: "Pilot's contract", parse: parseContract, origin: "~/.pilot/spec/plan-format.json" }
    };
    STAGE_OF = { PENDING: "Active", COMPLETE: "Review", VERIFIED: "Done" };
    pilotPlan = {
      format: "pilot",
      name: "Pilot plan",
      paths: {
        globs: ["**/docs/{plans,builds}/**"],
        option: pathsOption("pilot-plans", "Files that may be Pilot plans."),
        inFolder: "*.md",
        accepts: isMarkdown,
        mayBeNamed: () => true,
        evenIfGitIgnored: true
      },
      claims(doc) {
        const head = doc.textBefore("\n## ");
        return hasPilotHeader(mayHaveFences(head) ? doc.text : head, doc.config.option(CONTRACT));
      },
      parse: (text, config) => parsePilotPlan(text, config.option(CONTRACT)),
      identity: { names: (path) => ({ name: fileName(path), slug: fileName(path).replace(/^\d{4}-\d\d-\d\d-/, "") }) },
      status: {
        read: ({ statusLine: statusLine2, status: status2 }) => statusLine2 && { ...statusLine2, isValid: status2 !== void 0 },
        stage: (value) => STAGE_OF[value] ?? STAGES.find((stage) => stage === value) ?? "Draft",
        summarise: ({ path, model }) => ({
          name: fileName(path).replace(/\.\w+$/, ""),
          title: titleOf(model.prose)?.replace(/^(?:Meta-)?Plan:\s*/, ""),
          roadmap: model.fields.get("Roadmap")?.value,
          tasks: model.checklist.map(({ mark }) => mark.toLowerCase() === "x")
        }),
        edit: statusEditOption("pilot", "For Pilot plans.", "free"),
        writer: statusWriter2,
        work: work2
      },
      needsLf: true
    };
  }
});

// src/formats/pilot/rules/tasks.ts
var numbering, hasPlainNumber, isOnlyMisnumbered, pilotTasks;
var init_tasks = __esm({
  "src/formats/pilot/rules/tasks.ts"() {
    "use strict";
    init_collections();
    init_rule();
    init_wording();
    init_examples3();
    init_renumber();
    init_types4();
    numbering = (breaks) => ({
      message: `The tasks are not numbered 1, 2, 3 in order: ${listOf(breaks)}.`,
      help: "Renumber the headings, and their lines in the checklist."
    });
    hasPlainNumber = ({ id }) => /^\d+$/.test(id);
    isOnlyMisnumbered = ({ tasks, checklist }) => tasks.length === checklist.length && tasks.some(({ number: number2 }, index) => number2 !== index + 1) && checklist.every(({ number: number2, title: title2, exact }, index) => exact && number2 === index + 1 && title2 === tasks[index]?.title);
    pilotTasks = {
      id: "pilot-tasks",
      severity: "error",
      types: [pilotPlan],
      docs: {
        summary: "Task headings are `### Task N: Title`, numbered 1 to n in order.",
        why: "Several of Pilot's views index tasks by position, so a gap or a repeat misaligns them, and a heading such as `### Task 7b:` is no task at all.",
        wayOut: "Give the task the next whole number, and renumber those after it. Once a task has left both the checklist and the headings, `plangate fix` renumbers the rest, with their deviations and dependencies.",
        example: pilotExample(/Task 1/g, "Task 2")
      },
      inspect({ model: plan2 }) {
        const { tasks } = plan2;
        const renumbering = once(() => renumber(plan2, isOnlyMisnumbered(plan2)));
        const violations = [];
        let previous = 0;
        for (const task of tasks) {
          const { line, id, number: number2, title: title2, exact } = task;
          const isPlain = hasPlainNumber(task);
          if (!exact) {
            violations.push({
              line,
              key: `heading ${id}`,
              alias: `heading ${title2}`,
              message: isPlain ? `Pilot does not read this as the heading of task ${id}.` : `"Task ${id}" is not a task to Pilot: tasks have whole numbers.`,
              help: isPlain ? `Write "### Task ${id}: " and a title.` : "Give it the next whole number, and renumber those after it.",
              fix: isPlain && title2 ? replaceLine(line, `### Task ${id}: ${title2}`, "rewrites the heading") : void 0
            });
          }
          if (isPlain && number2 !== previous + 1) {
            const item = task === tasks[0] ? `the first is Task ${number2}` : `Task ${number2} follows Task ${previous}`;
            const group = { cause: "numbering", item, words: numbering };
            violations.push({
              line,
              key: `${previous} then ${number2}`,
              alias: `${number2 - previous} at ${title2}`,
              ...numbering([item]),
              fix: renumbering(),
              group
            });
          }
          previous = isPlain ? number2 : Math.max(previous, number2);
        }
        return violations;
      }
    };
  }
});

// src/formats/pilot/rules/checklist.ts
function addToChecklist(plan2, tasks) {
  const { checklist, sections: sections2, lines } = plan2;
  const does = "adds it";
  const item = ({ id, title: title2 }) => `- [ ] Task ${id}: ${title2}`;
  const last = checklist.at(-1);
  if (last) {
    let end = last.line;
    while (/^\s/.test(lines[end] ?? "")) end++;
    let next = 0;
    const edits = tasks.map((task) => {
      while ((checklist[next]?.number ?? Infinity) < task.number) next++;
      return { line: checklist[next]?.line ?? end + 1, remove: 0, insert: [item(task)] };
    });
    return { does, edits };
  }
  const name2 = checklistHome(plan2);
  const home = sections2.find((section2) => section2.name === name2);
  if (home && lines.slice(home.line, home.end).some(
    (text, index) => /^\s*[-*|\d]/.test(text) && home.line + index < (plan2.tasks.find(({ line }) => line > home.line)?.line ?? Infinity)
  ))
    return void 0;
  if (home) return { does, edits: [{ line: home.line + 1, remove: 0, insert: ["", ...tasks.map(item)] }] };
  const below = sections2.findLast(({ line }) => line < (tasks[0]?.line ?? 0));
  return below && { does, edits: [{ line: below.line, remove: 0, insert: [`## ${name2}`, "", ...tasks.map(item), ""] }] };
}
function nearMiss(item) {
  const { line, id, mark, title: title2 } = item;
  const isMarked3 = [" ", "x", "X"].includes(mark);
  const cause = `form ${isMarked3 ? "" : mark}`;
  const words4 = (ids2) => ({
    message: `${tasksNamed(ids2, "is", "are")} listed in a form that Pilot does not count${isMarked3 ? "" : `: ${quote(`[${mark}]`)} is neither open nor done`}.`,
    help: 'Write "- [ ] Task N: Title", or "- [x] Task N: Title" when it is done, with a whole number.'
  });
  const fix = isMarked3 && title2 && hasPlainNumber(item) ? replaceLine(line, `- [${mark}] Task ${id}: ${title2}`, "rewrites it") : void 0;
  return {
    line,
    key: `${cause} ${id}`,
    alias: `${cause} ${title2}`,
    ...words4([id]),
    fix,
    group: { cause, item: id, words: words4 }
  };
}
var checklistHome, tasksNamed, pilotChecklist;
var init_checklist = __esm({
  "src/formats/pilot/rules/checklist.ts"() {
    "use strict";
    init_collections();
    init_rule();
    init_wording();
    init_examples3();
    init_types4();
    init_tasks();
    checklistHome = ({ type, contract }) => type === "Bugfix" ? "Tasks" : contract.progressHeadings[0] ?? "Tasks";
    tasksNamed = (ids2, one, many) => ids2.length > 1 ? `Tasks ${listOf(ids2)} ${many}` : `Task ${listOf(ids2)} ${one}`;
    pilotChecklist = {
      id: "pilot-checklist",
      severity: "error",
      types: [pilotPlan],
      docs: {
        summary: "The checklist and the task headings have the same numbers, each once.",
        why: "The checklist drives Pilot's progress counter. It is the `- [ ] Task N:` and `- [x] Task N:` lines under `## Progress Tracking`, `## Progress` or `## Tasks`.",
        wayOut: "Add the missing line or heading. `plangate fix` adds missing checklist lines.",
        example: pilotExample("- [ ] Task 1: Write the CSV\n", "")
      },
      inspect({ model: plan2 }) {
        const { tasks, checklist, contract, fences } = plan2;
        if (isOnlyMisnumbered(plan2)) return [];
        const headings = { ids: new Set(tasks.map(({ id }) => id)), numbers: new Set(tasks.map(({ number: number2 }) => number2)) };
        const listed = new Set(checklist.map(({ number: number2 }) => number2));
        const violations = (cause, mentions2, words4, fix) => mentions2.map(({ line, id, title: title2 }) => ({
          line,
          key: `${cause} ${title2}`,
          alias: `${cause} #${id}`,
          ...words4([id]),
          fix,
          group: { cause, item: id, words: words4 }
        }));
        const unlisted = tasks.filter((task) => hasPlainNumber(task) && !listed.has(task.number));
        const headless = checklist.filter((item) => hasPlainNumber(item) && !headings.numbers.has(item.number));
        const repeats = [
          ...groupBy(
            checklist.filter(({ exact }) => exact),
            ({ number: number2 }) => number2
          ).values()
        ].flatMap((items) => items.slice(1));
        const isNumberingSound = !headless.length && tasks.every(({ number: number2 }, index) => number2 === index + 1);
        const openFence = fences.find(({ closed, end }) => !closed && end === plan2.lines.length - 1);
        const home = `"## ${checklistHome(plan2)}"`;
        return [
          ...checklist.filter((item) => !item.exact && (hasPlainNumber(item) || !headings.ids.has(item.id))).map(nearMiss),
          ...violations(
            "unlisted",
            unlisted,
            (ids2) => ({
              message: `${tasksNamed(ids2, "is", "are")} missing from the checklist.`,
              help: `Add "- [ ] Task ${ids2[0] ?? ""}: " and its title under ${home}${ids2.length > 1 ? ", and likewise the others" : ""}.`
            }),
            unlisted.length && isNumberingSound ? addToChecklist(plan2, unlisted) : void 0
          ),
          ...violations("headless", headless, (ids2) => ({
            message: `${tasksNamed(ids2, "is", "are")} in the checklist, with no task heading.`,
            help: openFence ? `The code fence on line ${openFence.start + 1} is never closed, and hides all that follows. Close it.` : `Add "### Task ${ids2[0] ?? ""}: " and its card under ${listOf(
              contract.tasksHeadings.map((name2) => `"## ${name2}"`),
              "or"
            )}, or remove the line.`
          })),
          ...violations("repeated", repeats, (ids2) => ({
            message: `${tasksNamed(ids2, "is", "are")} listed twice, which throws off the progress count.`,
            help: `Keep one checklist, under ${home}.`
          }))
        ];
      }
    };
  }
});

// src/formats/pilot/rules/checklist-drift.ts
var pilotChecklistDrift;
var init_checklist_drift = __esm({
  "src/formats/pilot/rules/checklist-drift.ts"() {
    "use strict";
    init_collections();
    init_wording();
    init_examples3();
    init_types4();
    init_checklist();
    init_tasks();
    pilotChecklistDrift = {
      id: "pilot-checklist-drift",
      severity: "warning",
      types: [pilotPlan],
      docs: {
        summary: "The checklist repeats the tasks' titles, and stands where the plan's type has it.",
        why: "A reader takes the checklist for the plan. A Feature or a Build has it under `## Progress Tracking`; a Bugfix has it under `## Tasks`, above the tasks.",
        wayOut: "Copy the title, or move the list.",
        departure: "The contract asks for the same title in both places. Pilot itself compares only the numbers, and many real plans shorten the title, so this is a warning.",
        example: pilotExample("Task 1: Write the CSV", "Task 1: Exporting")
      },
      inspect({ model: plan2 }) {
        if (isOnlyMisnumbered(plan2)) return [];
        const items = groupBy(
          plan2.checklist.filter(({ exact }) => exact),
          ({ number: number2 }) => number2
        );
        const tasks = groupBy(
          plan2.tasks.filter(({ exact }) => exact),
          ({ number: number2 }) => number2
        );
        const violations = [];
        for (const [number2, [item, repeat]] of items) {
          const [task, twin] = tasks.get(number2) ?? [];
          if (!task || twin || repeat || task.title === item.title) continue;
          const words4 = (numbers) => ({
            message: numbers.length > 1 ? `Tasks ${listOf(numbers)} have other titles in the checklist than in their headings.` : `Task ${number2} has another title in the checklist than in its heading.`,
            help: `Copy each heading's title into the checklist, letter case and all: line ${task.line} has ${quote(task.title)}.`
          });
          violations.push({
            line: item.line,
            key: `title ${task.title}`,
            alias: `title #${number2}`,
            ...words4([]),
            group: { cause: "titles", item: item.id, words: words4 }
          });
        }
        const home = checklistHome(plan2);
        const [first] = plan2.checklist;
        const atHome = plan2.checklist.find(({ section: section2 }) => section2.name === home);
        const firstTask = plan2.tasks.find(({ line }) => atHome && line > atHome.section.line);
        if (first && !atHome) {
          const message = `The checklist is under "## ${first.section.name}"; a ${plan2.type} has it under "## ${home}".`;
          violations.push({
            line: first.section.line,
            key: "section",
            message,
            help: plan2.type === "Bugfix" ? 'Move it to the top of "## Tasks", above the task headings.' : `Put it under "## ${home}".`
          });
        } else if (atHome && firstTask && firstTask.line < atHome.line && firstTask.line <= atHome.section.end) {
          violations.push({
            line: atHome.line,
            key: "order",
            message: "The checklist follows the tasks.",
            help: `Move it to the top of "## ${home}".`
          });
        }
        return violations;
      }
    };
  }
});

// src/formats/pilot/rules/criteria.ts
var CRITERION, pilotCriteria;
var init_criteria = __esm({
  "src/formats/pilot/rules/criteria.ts"() {
    "use strict";
    init_examples3();
    init_plan2();
    init_types4();
    CRITERION = "- [ ] Criterion 1: A thousand orders export in a second.\n";
    pilotCriteria = {
      id: "pilot-criteria",
      severity: "error",
      types: [pilotPlan],
      docs: {
        summary: "A Build has at least one `Criterion N:` line under `## Acceptance Criteria`.",
        why: "A Build runs until its criteria hold. They are a list apart from its tasks.",
        wayOut: "Add the criteria.",
        example: pilotExample(
          CRITERION,
          "",
          `${FEATURE.replace("Iterations", "Rounds").replace("Feature", "Build")}
## Acceptance Criteria

${CRITERION}`
        )
      },
      inspect({ model: plan2 }) {
        if (plan2.type !== "Build") return [];
        const sections2 = plan2.sections.filter(({ name: name2 }) => CRITERIA_HEADINGS.includes(name2));
        if (sections2.some((section2) => linesUnder(plan2, section2).some(({ text }) => plan2.contract.criterionLine.test(text))))
          return [];
        return [
          {
            line: sections2[0]?.line ?? plan2.fields.get("Type")?.line ?? 1,
            key: "none",
            message: sections2.length ? "No line of this section is a criterion that Pilot can count." : "This Build has no acceptance criteria.",
            help: 'Under "## Acceptance Criteria", write each as "- [ ] Criterion 1: what must hold".'
          }
        ];
      }
    };
  }
});

// src/formats/pilot/rules/deviations.ts
var GIVES_UP, pilotDeviations;
var init_deviations = __esm({
  "src/formats/pilot/rules/deviations.ts"() {
    "use strict";
    init_examples3();
    init_plan2();
    init_types4();
    GIVES_UP = /\b(?:drop|remov|delet|cancel|abandon|defer|skip|descop|merg|former)|\bg[ia]ven? up/i;
    pilotDeviations = {
      id: "pilot-deviations",
      severity: "warning",
      types: [pilotPlan],
      docs: {
        summary: `An entry under \`## Deviations\` reads \`${DEVIATION_SHAPE}\`.`,
        why: "Verification reads these entries to tell an agreed change from drift.",
        wayOut: "Name the task, say who decided, and put `\u2192` between the discovery and the change.",
        example: pilotExample(
          " (tactical)",
          "",
          `${FEATURE}
## Deviations

- Task 1 (tactical): the API pages its results \u2192 read every page
`
        )
      },
      inspect({ model: plan2 }) {
        const numbers = new Set(plan2.tasks.map(({ number: number2 }) => number2));
        return deviationsOf(plan2).flatMap(({ number: line, text }) => {
          const [, task, rest = ""] = /^- Task (\d+) \((?:tactical|user-agreed)\): (.*)$/s.exec(text) ?? [];
          const warn = (message, help = `Write "${DEVIATION_SHAPE}".`) => ({ line, key: text, message, help });
          if (!task) return warn("This deviation does not start with its task and who decided.");
          if (!/\S ?→ ?\S/.test(rest))
            return warn(
              rest.includes("->") ? 'This deviation has "->" where "\u2192" belongs.' : 'This deviation has no "\u2192" between the discovery and the change.'
            );
          return numbers.has(Number(task)) || GIVES_UP.test(rest) ? [] : warn(`The plan has no Task ${task}.`, "Name the task that changed, or say that this one was dropped.");
        });
      }
    };
  }
});

// src/formats/pilot/rules/file-name.ts
var pilotFileName;
var init_file_name = __esm({
  "src/formats/pilot/rules/file-name.ts"() {
    "use strict";
    init_dates();
    init_paths();
    init_wording();
    init_examples3();
    init_types4();
    pilotFileName = {
      id: "pilot-file-name",
      severity: "warning",
      types: [pilotPlan],
      docs: {
        summary: "A Pilot plan is named `YYYY-MM-DD-<slug>.md`.",
        why: "Without a registration, Pilot looks for today's plans by that date.",
        wayOut: "Rename the file.",
        departure: "The folder is free: Pilot knows a plan by its `Type:`, wherever it lies.",
        example: { bad: { "docs/plans/export.md": FEATURE }, good: { [PILOT]: FEATURE } }
      },
      inspect(doc) {
        const name2 = fileName(doc.path);
        if (isIsoDate(name2.slice(0, 10)) && /^-.+\.md$/s.test(name2.slice(10))) return [];
        const created = doc.model.fields.get("Created")?.value.slice(0, 10) ?? "";
        const better = `${isIsoDate(created) ? created : "YYYY-MM-DD"}-${name2.replace(/^[\d_-]{8,11}/, "").replace(/\.\w+$/, "") || "<slug>"}.md`;
        return [
          {
            line: 1,
            key: name2,
            message: `${quote(name2)} is not named YYYY-MM-DD-<slug>.md.`,
            help: `Rename it to ${quote(better)}.`,
            excerpt: []
          }
        ];
      }
    };
  }
});

// src/formats/pilot/rules/header.ts
function isAllowed(name2, { allowed, numeric, required }, value) {
  if (!value) return !required;
  return allowed ? allowed.includes(value) : numeric ? /^\d+$/.test(value) : name2 !== "Created" || isDate(value);
}
function valueViolation(field, { name: name2, value, line }) {
  const token2 = field.allowed && sameToken(value, field.allowed);
  return {
    line,
    key: `${name2} ${value}`,
    message: value ? `${name2} cannot be ${quote(value)}.` : `${name2} is empty.`,
    help: field.allowed ? suggestToken(name2, value, field.allowed, SYNONYMS2) : `${name2} is ${expected(name2, field)}, with nothing after it.`,
    fix: token2 ? replaceLine(line, `${name2}: ${token2}`, `writes "${name2}: ${token2}"`) : void 0,
    blocksAgentWrite: name2 === "Status"
  };
}
function typeByLayout({ fields, sections: sections2 }) {
  if (fields.has("Rounds") === fields.has("Iterations")) return void 0;
  if (fields.has("Rounds")) return "Build";
  const [isBugfix, isFeature] = ["Tasks", "Implementation Tasks"].map(
    (wanted) => sections2.some(({ name: name2 }) => name2 === wanted)
  );
  return isBugfix === isFeature ? void 0 : isBugfix ? "Bugfix" : "Feature";
}
function addField(plan2, name2, field) {
  const counter = field.numeric && field.types && sameToken(plan2.fields.get("Type")?.value ?? "", field.types) && "0";
  const value = name2 === "Type" ? typeByLayout(plan2) : name2 === "Worktree" ? "No" : counter;
  if (!value || !isAllowed(name2, field, value)) return void 0;
  const edits = [{ line: lineForField(plan2, name2), remove: 0, insert: [`${name2}: ${value}`] }];
  return { does: `adds "${name2}: ${value}"`, edits };
}
function missingViolation(plan2, name2, field) {
  const { fields, contract, type } = plan2;
  const key = `missing ${name2}`;
  const dressed = dressedField(plan2, name2);
  if (dressed) {
    const { line, label, value } = dressed;
    const words5 = (items) => ({
      message: `Pilot does not read ${listOf(items)}.`,
      help: 'Header fields are plain "Key: value" lines.'
    });
    const item = `${quote(label)} as "${name2}:"`;
    const isCertain = isAllowed(name2, field, value) || sameToken(value, field.allowed ?? []);
    const fix = isCertain ? replaceLine(line, `${name2}: ${value}`, "rewrites the labels") : void 0;
    return { line, key, ...words5([item]), fix, group: { cause: "dressed", item, words: words5 } };
  }
  const [other] = Object.entries(contract.headerFields).find(
    ([other2, { types }]) => field.types && types && !types.includes(type) && fields.has(other2)
  ) ?? [];
  const stray = other && fields.get(other);
  if (stray)
    return {
      line: stray.line,
      key,
      message: `A ${type} counts ${name2}, not ${other}.`,
      help: `Write "${name2}: " and ${expected(name2, field)}.`
    };
  const words4 = (names) => ({
    message: `The header has no ${listOf(names, "or")}.`,
    help: `Above the first "## " section, add ${listOf(names.map((name3) => `"${name3}:" (${expected(name3, contract.headerFields[name3] ?? {})})`))}.`
  });
  const known = [...fields.values()].filter(({ name: name3 }) => Object.hasOwn(contract.headerFields, name3));
  return {
    line: Math.max(1, ...known.map(({ line }) => line)),
    key,
    ...words4([name2]),
    excerpt: [],
    fix: addField(plan2, name2, field),
    group: { cause: "missing", item: name2, words: words4 }
  };
}
var SYNONYMS2, isDate, expected, pilotHeader;
var init_header = __esm({
  "src/formats/pilot/rules/header.ts"() {
    "use strict";
    init_rule();
    init_dates();
    init_wording();
    init_examples3();
    init_plan2();
    init_types4();
    SYNONYMS2 = {
      VERIFIED: /^(done|resolved|closed|finish|shipped|merged)/i,
      COMPLETE: /^implemented/i,
      PENDING: /^(draft|in.progress|wip|open|active|approved|planned|to.?do)/i,
      Yes: /^(true|y)$/i,
      No: /^(false|n)$/i,
      Bugfix: /^(bug|fix|hotfix)/i
    };
    isDate = (value) => isIsoDate(value.slice(0, 10)) && /^(?:[T ]\d\d:\d\d[\d:.+-]*(?:Z| UTC)?)?$/.test(value.slice(10));
    expected = (name2, { allowed, numeric }) => allowed ? listOf(allowed, "or") : numeric ? "a number" : name2 === "Created" ? "a date, YYYY-MM-DD" : "a value";
    pilotHeader = {
      id: "pilot-header",
      severity: "error",
      types: [pilotPlan],
      docs: {
        summary: "A Pilot plan's header has every required field, each with a value from its set.",
        why: "Pilot files a plan by these fields, and treats a Status such as DONE as unknown. The first occurrence of a key counts, and other keys are free. Without a valid Type, the rest of the plan is judged as a Feature.",
        wayOut: "Use a bare value from the set, and put remarks on another line. `plangate fix` corrects letter case and markup, and adds a counter of 0, `Worktree: No`, and the Type that the plan's layout shows.",
        departure: 'The contract says only that Created is "a date". plangate takes YYYY-MM-DD, as Pilot writes it, with or without a time.',
        example: pilotExample("PENDING", "DONE")
      },
      inspect({ model: plan2 }) {
        return Object.entries(plan2.contract.headerFields).flatMap(([name2, field]) => {
          if (field.types && !field.types.includes(plan2.type)) return [];
          const line = plan2.fields.get(name2);
          if (!line) return field.required ? missingViolation(plan2, name2, field) : [];
          return isAllowed(name2, field, line.value) ? [] : valueViolation(field, line);
        });
      }
    };
  }
});

// src/formats/pilot/rules/line-endings.ts
var pilotLineEndings;
var init_line_endings2 = __esm({
  "src/formats/pilot/rules/line-endings.ts"() {
    "use strict";
    init_examples3();
    init_types4();
    pilotLineEndings = {
      id: "pilot-line-endings",
      severity: "error",
      types: [pilotPlan],
      docs: {
        summary: "A Pilot plan's lines end in LF.",
        why: "With CRLF, Pilot's renderers lose every task card. The other rules judge the plan as if it had LF.",
        wayOut: "`plangate fix` converts the file, and the `eol=lf` lines that `plangate init` puts in .gitattributes keep it so.",
        example: pilotExample(/\n/g, "\r\n")
      },
      inspect({ text }, { config }) {
        const at2 = config.option(CONTRACT).allowsCrlf ? -1 : text.indexOf("\r\n");
        if (at2 < 0) return [];
        return [
          {
            line: text.slice(0, at2).split("\n").length,
            key: "crlf",
            message: "This plan has CRLF line endings, with which Pilot shows no task cards.",
            help: "Save it with LF.",
            excerpt: [],
            fix: { does: "converts it", edits: [], toLf: true }
          }
        ];
      }
    };
  }
});

// src/formats/pilot/rules/task-fields.ts
function hasLabel(text, label) {
  const at2 = text.indexOf(label);
  return at2 >= 0 && text[at2 - 1] !== "`";
}
function addEmptyNotes({ lines, prose: prose2, fences, fields, type }, task, label, labelled) {
  if (fields.get("Type")?.value !== type) return void 0;
  if (letters(label) !== NOTES || fences.some(({ closed }) => !closed)) return void 0;
  const endings = [DONE, ...Object.values(OTHER_NAMES[DONE] ?? {}).flat()];
  let line = labelled.find(({ name: name2, label: label2 }) => endings.includes(letters(name2)) && !/^[\s-]/.test(label2))?.number;
  if (!line) {
    line = task.end + 1;
    while (prose2[line - 1] === "") line++;
    while (/^(?:-{3,})?$/.test(lines[line - 2] ?? "")) line--;
  }
  const insert = [...lines[line - 2] ? [""] : [], `${label} None.`, ...lines[line - 1] ? [""] : []];
  return { does: `adds "${label} None."`, edits: [{ line, remove: 0, insert }] };
}
function missingLabel(plan2, task, label, labelled) {
  const { certain = [], likely = [] } = OTHER_NAMES[letters(label)] ?? {};
  const [sure, rival] = labelled.filter(({ name: name2 }) => [letters(label), ...certain].includes(letters(name2)));
  const near = sure ?? labelled.find(({ name: name2 }) => likely.includes(letters(name2)));
  const item = near ? `${label} (not ${quote(near.label.trim())})` : label;
  const words4 = (items) => ({
    message: `Task ${task.id} lacks ${listOf(items)}.`,
    help: `Write ${items.length > 1 ? "each label" : "the label"} exactly so, at the start of a line, or Pilot cannot build the task's card. Where there is nothing to say, "None" will do.`
  });
  return {
    line: sure?.number ?? task.line,
    key: `${label} ${sure?.label ?? ""} ${task.title}`,
    alias: `${label} ${sure?.label ?? ""} #${task.id}`,
    ...words4([item]),
    fix: sure && !rival ? replaceLine(sure.number, `${label} ${sure.value}`.trimEnd(), "rewrites the labels that can only mean these") : near ? void 0 : addEmptyNotes(plan2, task, label, labelled),
    group: { cause: `task ${task.line}`, item, words: words4 }
  };
}
var letters, NOTES, DONE, OTHER_NAMES, pilotTaskFields;
var init_task_fields = __esm({
  "src/formats/pilot/rules/task-fields.ts"() {
    "use strict";
    init_rule();
    init_markdown();
    init_wording();
    init_examples3();
    init_plan2();
    init_types4();
    letters = (text) => text.toLowerCase().replace(/[^a-z]/g, "");
    NOTES = "keydecisionsnotes";
    DONE = "definitionofdone";
    OTHER_NAMES = {
      objective: { certain: ["objectives"], likely: ["goal", "purpose"] },
      files: { certain: ["file"], likely: ["filestomodify", "fileschanged", "filestocreate"] },
      [NOTES]: {
        certain: ["keydecisions", "keydecisionsandnotes", "decisionsnotes"],
        likely: ["notes", "decisions"]
      },
      [DONE]: { certain: ["dod"], likely: ["verification", "verify", "donewhen", "acceptancecriteria"] }
    };
    pilotTaskFields = {
      id: "pilot-task-fields",
      severity: "error",
      types: [pilotPlan],
      docs: {
        summary: "Each task has the labels that its plan's type requires, written exactly.",
        why: "Pilot builds a task's card from `**Objective:**`, `**Files:**`, `**Key Decisions / Notes:**` and `**Definition of Done:**`. A Build's tasks need only the first.",
        wayOut: 'Add the label. `plangate fix` corrects near misses such as `Files:` and `**DoD:**`, and writes "None." for missing notes. The other fields need their author.',
        example: pilotExample("Definition of Done", "DoD")
      },
      inspect({ model: plan2 }) {
        const labels = plan2.contract.taskLabels[plan2.type] ?? [];
        return plan2.tasks.flatMap((task) => {
          const body = plan2.prose.slice(task.line, task.end);
          const missing = labels.filter((label) => !body.some((text) => hasLabel(text, label)));
          if (!task.exact || !missing.length) return [];
          const labelled = linesUnder(plan2, task).flatMap((line) => {
            const parts = parseLabel(line.text);
            return parts && parts.label.trim().replace(/^[-*+] /, "") !== parts.name ? { ...line, ...parts } : [];
          });
          return missing.map((label) => missingLabel(plan2, task, label, labelled));
        });
      }
    };
  }
});

// src/formats/pilot/rules/unfinished.ts
function uncheckable({ tasks, prose: prose2 }) {
  return tasks.flatMap(({ line, end, id, title: title2 }) => {
    const body = prose2.slice(line, end);
    const start = body.findIndex((text) => hasLabel(text, DONE2));
    if (start < 0) return [];
    const next = body.findIndex((text, index) => index > start && /^(?:\*\*[^*]{1,40}:\*\*|#)/.test(text));
    if (body.slice(start, next < 0 ? void 0 : next).some((text) => /\[[ xX]\]/.test(text))) return [];
    const message = `The Definition of Done of task ${id} has no checkbox.`;
    return {
      line: line + start + 1,
      key: `done ${title2}`,
      alias: `done #${id}`,
      message,
      help: 'List each outcome as "- [ ] what can be observed".'
    };
  });
}
function placeholders(text, { prose: prose2, contract }) {
  const present = contract.placeholders.filter((token2) => token2 && text.includes(token2));
  if (!present.length) return [];
  const word = new RegExp(
    String.raw`(?<![\w/.-])(?:${present.map((token2) => token2.replace(/\W/g, "\\$&")).join("|")})(?![\w/]|\.\w)`
  );
  return maskCodeSpans(prose2.join("\n")).split("\n").flatMap((line, index) => {
    const [token2] = word.exec(line) ?? [];
    return token2 ? {
      line: index + 1,
      key: token2,
      message: `The plan still says ${token2}.`,
      help: "Settle it, or put the word in backticks if the plan is about one."
    } : [];
  });
}
var DONE2, pilotUnfinished;
var init_unfinished = __esm({
  "src/formats/pilot/rules/unfinished.ts"() {
    "use strict";
    init_markdown();
    init_wording();
    init_examples3();
    init_types4();
    init_task_fields();
    DONE2 = "**Definition of Done:**";
    pilotUnfinished = {
      id: "pilot-unfinished",
      severity: "warning",
      types: [pilotPlan],
      docs: {
        summary: "A plan has tasks, each Definition of Done has a checkbox, and no TBD, TODO or FIXME is left outside code.",
        why: "An agent that meets a gap in an approved plan fills it by itself.",
        wayOut: "Finish the plan. A skeleton may be committed meanwhile: this is only a warning.",
        example: pilotExample("Stream the rows.", "TBD")
      },
      inspect({ text, model: plan2 }) {
        const violations = uncheckable(plan2).concat(placeholders(text, plan2));
        if (!plan2.tasks.length && !plan2.checklist.length) {
          const homes = listOf(
            plan2.contract.tasksHeadings.map((name2) => `"## ${name2}"`),
            "or"
          );
          violations.push({
            line: 1,
            key: "no tasks",
            message: "The plan has no tasks yet.",
            help: `Add "### Task 1: Title" and its card under ${homes}.`,
            excerpt: []
          });
        }
        return violations;
      }
    };
  }
});

// src/formats/pilot/rules/user-task.ts
var OWNER, ACTION, OWNERS, pilotUserTask;
var init_user_task = __esm({
  "src/formats/pilot/rules/user-task.ts"() {
    "use strict";
    init_rule();
    init_wording();
    init_examples3();
    init_plan2();
    init_types4();
    init_task_fields();
    OWNER = "**Owner:**";
    ACTION = "**User Action:**";
    OWNERS = ["User", "Agent"];
    pilotUserTask = {
      id: "pilot-user-task",
      severity: "error",
      types: [pilotPlan],
      docs: {
        summary: "A user's task has both `**Owner:** User` and `**User Action:**`, and is not in a Build.",
        why: "Pilot pauses at a user's task and shows the action. With half of the pair it either does not pause or has nothing to show, and a Build never pauses.",
        wayOut: "Write both labels, or neither for the agent's own work.",
        example: pilotExample(
          `${OWNER} User
`,
          "",
          FEATURE.replace("**Files", `${OWNER} User
${ACTION} Sign in to the shop.
**Files`)
        )
      },
      inspect({ text, model: plan2 }) {
        if (!text.includes(OWNER) && !text.includes(ACTION)) return [];
        return plan2.tasks.flatMap((task) => {
          const body = linesUnder(plan2, task);
          const owner = body.find(({ text: text2 }) => hasLabel(text2, OWNER));
          const action = body.find(({ text: text2 }) => hasLabel(text2, ACTION));
          const value = owner?.text.slice(owner.text.indexOf(OWNER) + OWNER.length).split(ACTION)[0]?.trim();
          const violation2 = (line, kind, message, help) => ({
            line,
            key: `${kind} ${task.title}`,
            alias: `${kind} #${task.id}`,
            message,
            help
          });
          if (owner && value !== void 0 && !OWNERS.includes(value)) {
            const token2 = sameToken(value, OWNERS);
            const fix = token2 ? replaceLine(owner.number, owner.text.replace(`${OWNER} ${value}`, `${OWNER} ${token2}`), `writes "${token2}"`) : void 0;
            return [
              {
                ...violation2(
                  owner.number,
                  `owner ${value}`,
                  `The Owner cannot be ${quote(value)}.`,
                  "It is User or Agent."
                ),
                fix
              }
            ];
          }
          const marker = value === "User" ? owner : action;
          if (!marker) return [];
          if (plan2.type === "Build")
            return [
              violation2(
                marker.number,
                "build",
                `Task ${task.id} is a user's task, which a Build cannot have.`,
                "Do the step before the Build starts, or make the plan a Feature."
              )
            ];
          if (value !== "User")
            return [
              violation2(
                marker.number,
                "no owner",
                `Task ${task.id} has a User Action, but its Owner is not User.`,
                `Write "${OWNER} User" above it, or remove it.`
              )
            ];
          return action ? [] : [
            violation2(
              marker.number,
              "no action",
              `Task ${task.id} is the user's, but does not say what to do.`,
              `Add "${ACTION}" and the step.`
            )
          ];
        });
      }
    };
  }
});

// src/formats/pilot/template.ts
function skeleton2(contract, type, { title: title2, date }) {
  const [blank = "TBD"] = contract.placeholders;
  const valueOf = (name2, { allowed, numeric }) => {
    if (name2 === "Type") return type;
    if (allowed) return allowed.includes("No") ? "No" : allowed[0] ?? blank;
    return numeric ? "0" : name2 === "Created" ? date : blank;
  };
  const header = Object.entries(contract.headerFields).filter(([name2, { required, types }]) => name2 === "Type" || required && (types?.includes(type) ?? true)).map(([name2, field]) => `${name2}: ${valueOf(name2, field)}`);
  const card = (contract.taskLabels[type] ?? []).map(
    (label) => label.includes("Definition of Done") ? `${label}

- [ ] ${blank}` : `${label} ${blank}`
  );
  const home = checklistHome({ type, contract });
  const blocks = [
    `# ${title2}`,
    header.join("\n"),
    `## Summary

**Goal:** ${blank}`,
    ...type === "Build" ? [`## Acceptance Criteria

- [ ] Criterion 1: ${blank}`] : [],
    `## ${home}

- [ ] Task 1: ${blank}`,
    ...contract.tasksHeadings.includes(home) ? [] : [`## ${contract.tasksHeadings[0] ?? "Tasks"}`],
    `### Task 1: ${blank}`,
    ...card
  ];
  return `${blocks.join("\n\n")}
`;
}
function pathFor(type, { files: files2, here, date, slug: slug2 }) {
  const projects = files2.flatMap((path) => /^(.*?\/|)docs\/(?:plans|builds)\//.exec(path)?.[1] ?? []);
  return `${nearestFolder(projects, here)}docs/${type === "Build" ? "builds" : "plans"}/${date}-${slug2}.md`;
}
var templatesOf;
var init_template2 = __esm({
  "src/formats/pilot/template.ts"() {
    "use strict";
    init_paths();
    init_plan2();
    init_checklist();
    templatesOf = (contract) => Object.fromEntries(
      typesOf2(contract).map((type) => [
        type.toLowerCase(),
        (request) => ({ path: pathFor(type, request), text: skeleton2(contract, type, request) })
      ])
    );
  }
});

// src/formats/pilot/index.ts
var APPROVED, LOOSENED, pilot;
var init_pilot = __esm({
  "src/formats/pilot/index.ts"() {
    "use strict";
    init_examples3();
    init_checklist_drift();
    init_checklist();
    init_criteria();
    init_deviations();
    init_file_name();
    init_header();
    init_line_endings2();
    init_task_fields();
    init_tasks();
    init_unfinished();
    init_user_task();
    init_template2();
    init_types4();
    APPROVED = FEATURE.replace("Approved: No", "Approved: Yes");
    LOOSENED = APPROVED.replace("The file opens.", "A file is written.");
    pilot = {
      types: [pilotPlan],
      options: [CONTRACT],
      rules: [
        pilotHeader,
        pilotLineEndings,
        pilotTasks,
        pilotChecklist,
        pilotChecklistDrift,
        pilotTaskFields,
        pilotUserTask,
        pilotCriteria,
        pilotDeviations,
        pilotFileName,
        pilotUnfinished
      ],
      templates: (config) => templatesOf(config.option(CONTRACT)),
      sharedRules: {
        "plan-scope": {
          example: {
            committed: { [PILOT]: APPROVED },
            bad: { [PILOT]: LOOSENED },
            good: { [PILOT]: `${LOOSENED}
## Deviations

- Task 1 (user-agreed): CI has no spreadsheet \u2192 not opened
` }
          }
        },
        "status-edit": {
          departure: "For Pilot plans the rule is off by default, since Pilot's own workflow changes more in the step that moves the Status."
        }
      }
    };
  }
});

// src/policies/banned-commands.ts
function matchBehind(pattern2, text) {
  pattern2.lastIndex = text.length;
  return pattern2.exec(text)?.[1];
}
function leadUp(text, at2, isProse) {
  const lead = text.slice(Math.max(0, at2 - REACH3), at2);
  const paragraph = lead.slice(lead.lastIndexOf("\n\n") + 1);
  const lastBreak = paragraph.lastIndexOf("\n");
  const isUnderHeading = isProse && /(?:^|\n)#{1,6} [^\n]*$/.test(paragraph.slice(0, Math.max(0, lastBreak)));
  return isUnderHeading ? paragraph.slice(lastBreak) : paragraph;
}
function findVerb({ lead, rest, written: written2, isVague }) {
  if (NAMES_A_PROGRAM.test(rest)) return matchBehind(AFTER_VERB_AND_ARTICLE, lead);
  return matchBehind(AFTER_VERB, lead) ?? (written2 && !isVague ? matchBehind(AFTER_LOOSE_VERB, lead) : void 0);
}
function isCommandLine({ isExact, written: written2, isVague, setting, lead, onItsLine, after }) {
  if (!isExact || !written2) return false;
  const isWrapped = /^[ \t]*\n/.test(written2);
  if (AFTER_SHELL_SYNTAX.test(onItsLine) && !isWrapped) return true;
  if (isVague) return setting !== "prose" && (AT_COMMAND_START.test(onItsLine) || AT_LINE_START.test(onItsLine));
  if (setting !== "prose") return setting === "inline code" || !isWrapped;
  if (/\s--?[a-z]/.test(written2)) return true;
  if (AT_LINE_START.test(onItsLine) && !isWrapped && !READS_AS_SENTENCE.test(after)) return true;
  const isNoun = READS_AS_NOUN.test(after) || matchBehind(AFTER_DETERMINER, lead) && !NAMES_A_PROGRAM.test(after);
  const isSubject = AT_SENTENCE_START.test(lead) && (isWrapped || READS_AS_SENTENCE.test(after));
  return !isNoun && !isSubject && written2 === written2.toLowerCase();
}
function isInForbiddenList({ onItsLine }, above) {
  const item = LIST_KINDS.find((kind) => kind.test(onItsLine));
  if (!item || !OPENS_ITEM.test(onItsLine)) return false;
  return FORBIDS_LIST.test(above.findLast((text) => text && !item.test(text))?.slice(-REACH3) ?? "");
}
function findCalls({ lines, prose: prose2 }, isScript, commands) {
  const text = lines.join("\n");
  const masked = maskCodeSpans(
    lines.map((line, index) => prose2[index] === line ? line : " ".repeat(line.length)).join("\n")
  );
  const calls = [];
  for (const banned of commands) {
    const { program } = banned;
    let line = 1;
    let lineStart = 0;
    for (const { index: at2, 0: name2 } of text.matchAll(namePattern(program))) {
      for (let length; length = lines[line - 1]?.length ?? Infinity, at2 > lineStart + length; line++)
        lineStart += length + 1;
      const end = at2 + name2.length;
      const rest = text.slice(end, at2 + REACH3);
      const reading = banned.read(rest);
      if (!reading) continue;
      const isCode = isScript || masked[at2] === " ";
      const isInline = masked[at2] === "`" && masked[end + reading.written.length - 1] === "`";
      const lead = leadUp(text, at2, !isCode);
      const place = {
        ...reading,
        program,
        isExact: name2 === program,
        setting: isInline ? "inline code" : isCode ? "code" : "prose",
        lead,
        onItsLine: lead.slice(lead.lastIndexOf("\n") + 1),
        rest,
        after: rest.slice(reading.written.length)
      };
      const verb = findVerb(place);
      if (verb === void 0 && !isCommandLine(place) || isProhibited(place)) continue;
      if (isInForbiddenList(place, lines.slice(Math.max(0, line - LONGEST_LIST), line))) continue;
      calls.push({ line: verb?.includes("\n") ? line - 1 : line, lastLine: line, command: reading.command });
    }
  }
  return calls.sort((a, b) => a.lastLine - b.lastLine);
}
var REACH3, escapeRegex, namePattern, GAP, SPACE, PATH4, VERB, GERUND, ANY_VERB, behind, AFTER_VERB, AFTER_LOOSE_VERB, AFTER_VERB_AND_ARTICLE, AFTER_DETERMINER, NEGATION, HEDGE, VERBS, BAN_LABEL, SEPARATOR, afterProhibition, FORBIDS_LIST, LIST_KINDS, OPENS_ITEM, LONGEST_LIST, AFTER_SHELL_SYNTAX, AT_LINE_START, AT_COMMAND_START, AT_SENTENCE_START, NAMES_A_PROGRAM, PROHIBITED_AFTERWARDS, BANNED_AFTERWARDS, READS_AS_SENTENCE, READS_AS_NOUN, isProhibited;
var init_banned_commands = __esm({
  "src/policies/banned-commands.ts"() {
    "use strict";
    init_collections();
    init_markdown();
    REACH3 = 160;
    escapeRegex = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    namePattern = memoize(
      (program) => new RegExp(
        String.raw`(?<![a-z\d.$@-]|[a-z\d]_|(?:^|[\s\x60"'(*])/)${escapeRegex(program)}(?![a-z\d/=-]|_[a-z\d]|[.'’][a-z]|\()`,
        "gi"
      )
    );
    GAP = String.raw`[\s*_\x60"'“‘>#:$[]{1,40}`;
    SPACE = String.raw`[\s*_>#]{1,20}`;
    PATH4 = String.raw`(?:[\w.~$/{}-]{0,60}/)?`;
    VERB = "(?:re-?)?(?:run|execute|invoke|call)";
    GERUND = "(?:re-?)?(?:running|executing|invoking|calling)";
    ANY_VERB = `(?:${VERB}|${GERUND}|use|using)`;
    behind = (pattern2) => new RegExp(String.raw`(?<=(?<![a-z\d])(${pattern2})${PATH4})`, "iy");
    AFTER_VERB = behind(VERB + GAP);
    AFTER_LOOSE_VERB = behind(`(?:${VERB}|${GERUND})${GAP}(?:(?:the|a)${GAP})?(?:(?:host|command)${GAP})?`);
    AFTER_VERB_AND_ARTICLE = behind(`${ANY_VERB}${GAP}(?:(?:the|a)${GAP})?(?:(?:host(?:['\u2019]s)?|command)${GAP})?`);
    AFTER_DETERMINER = behind(
      `(?:the|an?|your|our|their|its|my|each|every|any|all|some|these|those|[a-z]+['\u2019]s|by|of|about|after|before|during)${SPACE}`
    );
    NEGATION = String.raw`(?:never|(?<!why |if |or )not|cannot|(?:do|does|ca|must|should|wo)n['’]t|dont|no need to|avoid|instead of|rather than|(?:forbidden|prohibited|refrain) (?:from|to))`;
    HEDGE = `(?:(?:ever|even|directly|manually|try to|attempt to|need to|have to|allowed to|permitted to|able to)${SPACE}){0,2}`;
    VERBS = `(?:${ANY_VERB}(?:(?:,? or |, |/)${ANY_VERB}){0,3}${GAP}(?:(?:the|any)${GAP})?(?:host(?:['\u2019]s)?${GAP})?(?:commands?${GAP})?)`;
    BAN_LABEL = "(?:forbidden|prohibited|banned|denied|disallowed|not allowed)(?: (?:commands?|operations|actions))?";
    SEPARATOR = String.raw`(?:,?\s(?:or|nor)(?:\s{1,8}${VERB})?|,| ?/)\s{0,8}\x60?`;
    afterProhibition = memoize((program) => {
      const earlierItems = String.raw`(?:(?:${escapeRegex(program)}[\w -]{0,40}|(?<=\x60)\w[^\x60\n]{0,60}\x60)${SEPARATOR}){0,6}`;
      const object2 = String.raw`(?:[a-z][\w -]{0,30} or \x60?)?`;
      return behind(
        String.raw`(?:${NEGATION}(?:${SPACE}${HEDGE}${VERBS}${object2}|${GAP})|no \x60?|${BAN_LABEL}[*_]{0,2}:${GAP})${earlierItems}`
      );
    });
    FORBIDS_LIST = new RegExp(
      String.raw`(?:^|[.!] )[\s*_>#]{0,8}(?:(?:(?:you |(?:the )?(?:agent|assistant)s? )?[*_]{0,2}(?:must|should|may) [*_]{0,2}(?:never|not)|never|do [*_]{0,2}not|don['’]t)(?:${SPACE}${HEDGE}${ANY_VERB}(?: any of)?(?: these| the following)?(?: host)?(?: commands)?(?: without [\w ]{1,40})?)?|${BAN_LABEL})[*_:]{0,3}$`,
      "i"
    );
    LIST_KINDS = [/^\s*[-*+] /, /^\s*\d+[.)] /];
    OPENS_ITEM = new RegExp(String.raw`^[^a-z]*(?:${ANY_VERB}[^a-z]+)?(?:(?<=\x60)[^\x60]+\x60, \x60)*$`, "i");
    LONGEST_LIST = 30;
    AFTER_SHELL_SYNTAX = /(?:^\s*[$!%] ?|&& |\$\(|!\{|<code>|Bash\(|sudo )[\w.~/-]*$/;
    AT_LINE_START = /^[\s>]*(?:(?:[-*+]|\d+[.)]) (?:\[.\] )?)?(?:[\w.~/-]*\/)?$|= ?["']$/;
    AT_COMMAND_START = /(?:[`;|&(]|\b(?:if|then|do|exec|time|xargs)|\b[A-Z_]+=\S*) ?[\w.~/-]*$/;
    AT_SENTENCE_START = /(?:^|[.!?]\s|\n *(?:[-*+]|\d+[.)]) )[\s>*_#+-]*$/;
    NAMES_A_PROGRAM = /^[`*]* (?:command|CLI|binary|tool|program|executable|utility)/;
    PROHIBITED_AFTERWARDS = /^[\w -]{0,40}`?\s(?:must|should|can|may) ?(?:never|not) be (?:run|executed|invoked|called|used)/i;
    BANNED_AFTERWARDS = /^`?\s(?:is|are) (?:forbidden|prohibited|banned|unavailable|(?:not|never) (?:allowed|permitted|available))/i;
    READS_AS_SENTENCE = /^(?: [a-z]+){3}[ ,.]|^(?: [a-z]+){1,2}[.,;]|^ (?:is|are|was|were|has|have|live|lives)\b/;
    READS_AS_NOUN = /^(?:\s(?:is|are|was|were|has|have|lives?|files?|folders?|director(?:y|ies)|keys?|lines?|format|output)\b|:\s\S)/;
    isProhibited = ({ program, lead, rest, after }) => !!matchBehind(afterProhibition(program), lead) || PROHIBITED_AFTERWARDS.test(rest) || BANNED_AFTERWARDS.test(after);
  }
});

// src/policies/command-patterns.ts
function readAlone(program, rest) {
  const [written2 = "", option] = ANY_ARGUMENT.exec(rest) ?? [];
  return { command: program, written: written2, isVague: !option };
}
function commandFrom(text) {
  const words4 = text.trim().split(/\s+/);
  const [program = "", ...others] = words4;
  if (!others.length) return { program, read: (rest) => readAlone(program, rest) };
  const steps = others.map(
    (word) => (word.startsWith("-") ? ARGUMENTS : OPTIONS) + BETWEEN_WORDS + escapeRegex(word) + END_OF_WORD
  );
  const pattern2 = new RegExp(`^${END_OF_EMPHASIS}${steps.join("")}`);
  return {
    program,
    read(rest) {
      const written2 = pattern2.exec(rest)?.[0];
      return written2 === void 0 ? void 0 : { command: words4.join(" "), written: written2 };
    }
  };
}
var BETWEEN_WORDS, END_OF_EMPHASIS, WORD2, OPTIONS, ARGUMENTS, END_OF_WORD, ANY_ARGUMENT;
var init_command_patterns = __esm({
  "src/policies/command-patterns.ts"() {
    "use strict";
    init_banned_commands();
    BETWEEN_WORDS = String.raw`(?:[ \t]+|[ \t]*\\?\n[ \t>]*)`;
    END_OF_EMPHASIS = "[*_]{0,2}";
    WORD2 = String.raw`[^\s\x60;|&\\]{1,60}`;
    OPTIONS = String.raw`(?:[ \t]+(?=--?[A-Za-z])${WORD2}(?:[ \t]+(?!-)${WORD2})??){0,4}`;
    ARGUMENTS = String.raw`(?:(?:[ \t]+|[ \t]*\\\n[ \t]*)${WORD2}(?<![a-z][.,:])){0,6}?`;
    END_OF_WORD = String.raw`(?![\w-])`;
    ANY_ARGUMENT = /^[ \t]+(?:(--?[a-z])|[\w$./"'<])/i;
  }
});

// src/formats/skills/nyia-command.ts
var SUBCOMMANDS, GROUPS, ARGUMENTS2, OPTION_ALONE, KEEPER, nyiaCommand;
var init_nyia_command = __esm({
  "src/formats/skills/nyia-command.ts"() {
    "use strict";
    init_command_patterns();
    SUBCOMMANDS = "config|exclusions?|profile|git-history|plans?|todo|update|list|status|clean|completions?|rollback|logo|help";
    GROUPS = /^(?:config|exclusions?|profile|git-history|plans?)$/;
    ARGUMENTS2 = new RegExp(
      String.raw`^(${END_OF_EMPHASIS}(?:[ \t]+--?[a-z-]+){0,3}${BETWEEN_WORDS}(${SUBCOMMANDS}))(?![\w-])(?: ([a-z][a-z-]*))?((?: --?[a-z][\w-]*)*)`,
      "i"
    );
    OPTION_ALONE = new RegExp(String.raw`^${END_OF_EMPHASIS}[ \t]+--?[a-z][\w-]*`);
    KEEPER = /^[\s*_]{1,8}keeper/i;
    nyiaCommand = {
      program: "nyia",
      read(rest) {
        if (KEEPER.test(rest)) return void 0;
        const [whole = "", toSubcommand = "", subcommand, word = "", options = ""] = ARGUMENTS2.exec(rest) ?? [];
        if (!subcommand) return { command: "nyia", written: OPTION_ALONE.exec(rest)?.[0] ?? "" };
        const first = subcommand.toLowerCase();
        const command = ["nyia", first, GROUPS.test(first) ? word : "", options.trim()].filter(Boolean).join(" ");
        return { command, written: options ? whole : toSubcommand };
      }
    };
  }
});

// src/formats/skills/host-boundary.ts
function words3(commands) {
  const names = [...new Set(commands)];
  const sends = `This sends the assistant to ${listOf(names.map(quote))}`;
  return names.every(isNyia) ? {
    message: `${sends}, but nyia is not in its container.`,
    help: "Have it read the files: a plan's Status is line 2 of its plan.md, and its decisions are in decisions.md."
  } : {
    message: `${sends}, which it may not run in this repository.`,
    help: "Take the step out, or have the assistant leave it to a person. host-boundary.commands in .plangate.yml lists what the team has banned."
  };
}
function ignoredLines({ lines, fences }) {
  const ignored = /* @__PURE__ */ new Map();
  const fenceEnds = new Map(fences.map(({ start, end }) => [start, end]));
  lines.forEach((text, index) => {
    const comment = text.includes("plangate-ignore") ? IGNORE_COMMENT.exec(text) : null;
    if (!comment) return;
    const hasReason = /[\p{L}\p{N}]/u.test(comment[1]?.split(/-->|\*\//)[0] ?? "");
    if (!text.slice(0, comment.index).trim() && !/-->\s*\S/.test(text)) ignored.set(index + 1, true);
    const next = lines[index + 1] === "" ? index + 2 : index + 1;
    for (let at2 = next; at2 <= (fenceEnds.get(next) ?? next); at2++)
      ignored.set(at2 + 1, hasReason || ignored.get(at2 + 1) === true);
  });
  return ignored;
}
var SKILL, SCRIPT, IGNORE_COMMENT, bannedCommands, teamCommand, isNyia, hostBoundary;
var init_host_boundary = __esm({
  "src/formats/skills/host-boundary.ts"() {
    "use strict";
    init_collections();
    init_config();
    init_banned_commands();
    init_command_patterns();
    init_wording();
    init_nyia_command();
    init_types2();
    SKILL = ".nyiakeeper/shared/skills/triage/SKILL.md";
    SCRIPT = /\.(?:sh|bash|zsh|fish|ps1|bat|cmd|py|rb|[cm]?[jt]s)$/;
    IGNORE_COMMENT = /(?:<!--|#|\/\/|\/\*)\s{0,8}plangate-ignore host-boundary(?![\w-])(?::(.*))?/;
    bannedCommands = {
      section: { key: "host-boundary", description: "What skills and prompts may not tell the assistant to run." },
      key: "commands",
      schema: listSchema('Commands that are banned besides nyia, such as "terraform apply".'),
      default: []
    };
    teamCommand = memoize(commandFrom);
    isNyia = (command) => command.split(" ")[0] === nyiaCommand.program;
    hostBoundary = {
      id: "host-boundary",
      severity: "error",
      types: [skill],
      docs: {
        summary: "A skill or prompt does not send the assistant to the host's `nyia` command, or to one that the team has banned.",
        why: '`nyia` is never installed in the container, so the assistant fails there, or improvises. `/nyia-skill`, `nyia-claude`, "Nyia Keeper", a bare mention and a direct prohibition all pass. `host-boundary.commands` in the configuration bans more commands, which are read in the same way.',
        wayOut: "Have the assistant read the plan files. For a line that is meant for a person on the host, put `<!-- plangate-ignore host-boundary: the reason -->` above it, or above its fenced block. Without a reason the comment excuses nothing.",
        departure: 'The contract names the phrase "run nyia". plangate also reports execute, invoke and call, and a lower-case `nyia` with a subcommand or an option, in code or in prose, which is how skills usually say it. In prose it passes as a noun or a subject: "your nyia config", "nyia plans are folders".',
        example: {
          bad: { [SKILL]: "Refresh the board with `nyia todo --write`.\n" },
          good: { [SKILL]: "Read line 2 of each plan.md to see the board.\n" }
        }
      },
      inspect(doc, { config }) {
        const own = config.option(bannedCommands).filter((command) => command.trim());
        const commands = [nyiaCommand, ...own.map(teamCommand)].filter(
          ({ program }) => doc.text.search(namePattern(program)) >= 0
        );
        if (!commands.length) return [];
        const ignored = ignoredLines(doc.model);
        const isScript = SCRIPT.test(doc.path) || doc.text.startsWith("#!");
        const excuse = "plangate-ignore host-boundary: the reason";
        const comment = isScript ? `a comment that says "${excuse}"` : `"<!-- ${excuse} -->"`;
        return findCalls(doc.model, isScript, commands).filter(({ line, lastLine }) => !ignored.get(line) && !ignored.get(lastLine)).map(({ line, lastLine, command }) => ({
          line,
          key: command,
          ...words3([command]),
          group: { cause: `line ${lastLine}`, item: command, words: words3 },
          exception: ignored.has(line) ? `The comment above gives no reason, so it excuses nothing: write "${excuse}".` : `If this is for a person on the host, put ${comment} above it.`,
          excerpt: doc.model.lines.slice(line - 1, lastLine).map((text, index) => ({ line: line + index, sign: "|", text })),
          blocksAgentWrite: true
        }));
      }
    };
  }
});

// src/formats/skills/index.ts
var skills;
var init_skills = __esm({
  "src/formats/skills/index.ts"() {
    "use strict";
    init_host_boundary();
    init_types2();
    skills = { types: [skill], rules: [hostBoundary], options: [bannedCommands] };
  }
});

// src/formats/index.ts
var formats_exports = {};
__export(formats_exports, {
  adr: () => adr2,
  log: () => log,
  nyia: () => nyia,
  pilot: () => pilot,
  skills: () => skills
});
var init_formats = __esm({
  "src/formats/index.ts"() {
    "use strict";
    init_adr();
    init_log3();
    init_nyia();
    init_pilot();
    init_skills();
  }
});

// src/config/registry.ts
var FORMATS, TYPES, RULES, OPTIONS2, findRule;
var init_registry = __esm({
  "src/config/registry.ts"() {
    "use strict";
    init_config_invalid();
    init_unreadable_file();
    init_policies();
    init_formats();
    FORMATS = Object.values(formats_exports);
    TYPES = FORMATS.flatMap(({ types }) => types);
    RULES = [...SHARED_RULES, ...FORMATS.flatMap(({ rules: rules2 }) => rules2), configInvalid, unreadableFile];
    OPTIONS2 = [
      .../* @__PURE__ */ new Set([
        ...TYPES.flatMap(({ status: status2 }) => status2?.edit ?? []),
        ...TYPES.flatMap(({ paths }) => paths.option ?? []),
        ...FORMATS.flatMap(({ options }) => options ?? [])
      ])
    ];
    findRule = (id) => RULES.find((rule) => rule.id === id);
  }
});

// src/config/config.ts
var DEFAULT_TRUNKS, TRUNK, DEFAULT_CONFIG;
var init_config2 = __esm({
  "src/config/config.ts"() {
    "use strict";
    init_globs();
    init_registry();
    DEFAULT_TRUNKS = ["main", "master", "develop", "release/**"];
    TRUNK = globsToRegex([...DEFAULT_TRUNKS, "release"]);
    DEFAULT_CONFIG = {
      types: TYPES,
      rules: RULES,
      level: () => void 0,
      trunks: DEFAULT_TRUNKS,
      isTrunk: (branch) => TRUNK.test(branch),
      isIgnored: () => false,
      option: (option) => option.default,
      globs: [],
      files: []
    };
  }
});

// vendor:picomatch
var picomatch_exports = {};
__export(picomatch_exports, {
  default: () => import_vendor_picomatch.default
});
var import_vendor_picomatch;
var init_picomatch = __esm({
  "vendor:picomatch"() {
    __reExport(picomatch_exports, require("./vendor-picomatch.cjs"));
    import_vendor_picomatch = __toESM(require("./vendor-picomatch.cjs"));
  }
});

// vendor:yaml
var yaml_exports = {};
__export(yaml_exports, {
  default: () => import_vendor_yaml.default
});
var import_vendor_yaml;
var init_yaml = __esm({
  "vendor:yaml"() {
    __reExport(yaml_exports, require("./vendor-yaml.cjs"));
    import_vendor_yaml = __toESM(require("./vendor-yaml.cjs"));
  }
});

// src/config/schema.ts
var object, rules, sections, SCHEMA;
var init_schema = __esm({
  "src/config/schema.ts"() {
    "use strict";
    init_collections();
    init_config();
    init_config2();
    init_registry();
    object = (description, properties, required) => ({
      description,
      type: "object",
      properties,
      additionalProperties: false,
      required
    });
    rules = object(
      "A level for each rule whose default you want to change.",
      Object.fromEntries(RULES.map(({ id, docs, severity }) => [id, choiceSchema(docs.summary, LEVELS, severity)]))
    );
    sections = [...groupBy(OPTIONS2, ({ section: section2 }) => section2.key)].map(([name2, options]) => [
      name2,
      object(options[0].section.description, Object.fromEntries(options.map(({ key, schema }) => [key, schema])))
    ]);
    SCHEMA = object("plangate's configuration.", {
      $schema: { description: "Where editors find this schema.", type: "string" },
      rules,
      trunks: {
        ...listSchema("Long-lived branches, besides the remote's default one. A list replaces the default."),
        default: DEFAULT_TRUNKS
      },
      ignore: listSchema("Files that are not checked."),
      overrides: {
        description: "Other levels for some files. A later override wins.",
        type: "array",
        items: object("An override.", { files: listSchema("The files it applies to."), rules }, ["files", "rules"])
      },
      ...Object.fromEntries(sections)
    });
  }
});

// src/config/validate.ts
function validate(document, root) {
  const mistakes = [];
  function walk(given, schema, name2, parentOffset) {
    const node = (0, yaml_exports.isAlias)(given) ? given.resolve(document) : given;
    const offset = ((0, yaml_exports.isNode)(given) && !isEmpty(given) ? given.range?.[0] : void 0) ?? parentOffset;
    const report = (message, help, at2 = offset) => void mistakes.push({ offset: at2, message, help });
    if (schema.type === "string") {
      const value = (0, yaml_exports.isScalar)(node) ? node.value : void 0;
      const written2 = (0, yaml_exports.isScalar)(node) ? node.source ?? "" : "";
      if (schema.enum && !schema.enum.includes(written2)) {
        const violation2 = written2 ? `cannot be ${quote(written2)}` : "takes one word";
        report(`${name2} ${violation2}.`, didYouMean(written2, schema.enum));
      } else if (typeof value !== "string" || !value) {
        report(`${name2} takes text.`, 'Put the value in quotes, as in "docs/**".');
      }
    } else if (schema.type === "array") {
      if ((0, yaml_exports.isSeq)(node)) for (const item of node.items) walk(item, schema.items, `An item of ${name2}`, offset);
      else if (!isEmpty(node))
        report(`${name2} takes a list.`, 'Write it as ["first", "second"], or one "- item" a line.');
    } else if ((0, yaml_exports.isMap)(node) || isEmpty(node)) {
      const known = Object.keys(schema.properties);
      const present = /* @__PURE__ */ new Set();
      const before = mistakes.length;
      for (const { key, value } of (0, yaml_exports.isMap)(node) ? node.items : []) {
        const keyName = (0, yaml_exports.isScalar)(key) ? String(key.value) : "";
        const keyOffset = ((0, yaml_exports.isNode)(key) ? key.range?.[0] : void 0) ?? offset;
        const property = known.includes(keyName) ? schema.properties[keyName] : void 0;
        if (!isEmpty(value)) present.add(keyName);
        if (property) walk(value, property, quote(keyName), keyOffset);
        else
          report(
            `${name2} has no ${name2 === '"rules"' ? "rule" : "key"} ${quote(keyName)}.`,
            didYouMean(keyName, known),
            keyOffset
          );
      }
      const missing = mistakes.length === before ? schema.required?.find((key) => !present.has(key)) : void 0;
      if (missing) report(`${name2} lacks ${quote(missing)}.`, `Add ${quote(missing)} to it.`);
    } else {
      report(`${name2} takes "key: value" lines.`, `Its keys are ${Object.keys(schema.properties).join(", ")}.`);
    }
  }
  walk(document.contents, root, "The configuration", 0);
  return mistakes;
}
var isEmpty;
var init_validate = __esm({
  "src/config/validate.ts"() {
    "use strict";
    init_yaml();
    init_wording();
    isEmpty = (node) => node === null || (0, yaml_exports.isScalar)(node) && node.value === null;
  }
});

// src/config/parse.ts
var parse_exports = {};
__export(parse_exports, {
  parseConfig: () => parseConfig
});
function matcher(globs, widen = (glob) => [glob]) {
  const compile = (list) => (0, import_vendor_picomatch.default)(list.filter(Boolean).flatMap(widen), { dot: true, windows: false, nonegate: true });
  const includes = compile(globs.filter((glob) => !isNegative(glob)));
  const excludes = compile(globs.filter(isNegative).map((glob) => glob.slice(1)));
  return (path) => includes(path) && !excludes(path);
}
function build(settings, parsedFiles) {
  const { rules: rules2 = {}, trunks } = settings;
  const overrides = (settings.overrides ?? []).map((override) => ({ ...override, applies: files(override.files) })).reverse();
  const values = new Map(parsedFiles);
  for (const option of OPTIONS2.filter(({ file }) => !file)) {
    const value = written(settings, option);
    const globs = option.section === PATHS_SECTION ? value : void 0;
    values.set(option, globs ? { globs: globs.map(fromRoot), matches: files(globs) } : value);
  }
  return {
    ...DEFAULT_CONFIG,
    level: (rule, path) => overrides.find((override) => override.rules[rule] && override.applies(path))?.rules[rule] ?? rules2[rule],
    trunks: trunks ?? DEFAULT_CONFIG.trunks,
    isTrunk: trunks ? matcher(trunks) : DEFAULT_CONFIG.isTrunk,
    globs: [
      ...Object.entries(settings.paths ?? {}).flatMap(([key, globs]) => listGlobs(`paths.${key}`, globs)),
      ...overrides.flatMap((override) => listGlobs("overrides", override.files))
    ],
    isIgnored: files(settings.ignore ?? []),
    option: (option) => values.get(option) ?? option.default
  };
}
async function parseConfig(path, bytes, read) {
  const lineCounter = new yaml_exports.LineCounter();
  const text = bytes.toString();
  const named = [];
  const invalid = (mistakes2) => ({
    config: { ...DEFAULT_CONFIG, files: named },
    problems: mistakes2.map(({ offset, ...words4 }) => {
      const { line } = lineCounter.linePos(Math.min(offset, text.trimEnd().length));
      const shown2 = text.slice(lineCounter.lineStarts[line - 1] ?? Infinity, lineCounter.lineStarts[line]).trimEnd();
      return { path, line: line || 1, ...words4, excerpt: shown2 ? [{ line, sign: "|", text: shown2 }] : [] };
    })
  });
  if (!(0, import_node_buffer2.isUtf8)(bytes) || text.includes("\0"))
    return invalid([{ offset: 0, message: "The file is not UTF-8 text.", help: "Save it as UTF-8." }]);
  if (bytes.length > LIMIT_KIB * 1024)
    return invalid([
      { offset: 0, message: `The file is over ${LIMIT_KIB} KiB.`, help: "Use globs for lists of files." }
    ]);
  const document = (0, yaml_exports.parseDocument)(text, { lineCounter, prettyErrors: false, logLevel: "silent" });
  const [error2] = [...document.errors, ...document.warnings];
  const notYaml = (offset, cause) => ({
    offset,
    message: `This is not valid YAML: ${cause}.`,
    help: "Indent with spaces, close every bracket, and put quotes around a glob that starts with * or !."
  });
  if (error2) return invalid([notYaml(error2.pos[0], error2.message)]);
  let settings;
  try {
    settings = document.toJS({ reviver: (_key, value) => value ?? void 0 }) ?? {};
  } catch (unresolved) {
    return invalid([notYaml(text.search(/[\s[]\*/) + 1, unresolved.message)]);
  }
  const mistakes = validate(document, SCHEMA);
  if (mistakes.length) return invalid(mistakes);
  const parsedFiles = /* @__PURE__ */ new Map();
  for (const option of OPTIONS2) {
    const { file, section: section2, key } = option;
    const value = written(settings, option);
    if (!file || typeof value !== "string") continue;
    const filePath = fromRoot(value);
    named.push(filePath);
    const content2 = (await read([filePath])).get(filePath);
    if (!content2) {
      const node = document.getIn([section2.key, key], true);
      const offset = ((0, yaml_exports.isNode)(node) ? node.range?.[0] : void 0) ?? 0;
      const help = `Commit a copy of ${file.origin} at that path, or remove the setting.`;
      return invalid([{ offset, message: `${file.name} ${quote(filePath)} is not in the repository.`, help }]);
    }
    try {
      parsedFiles.set(option, file.parse(new TextDecoder().decode(content2)));
    } catch (cause) {
      const message = `${file.name} cannot be read: ${cause.message}.`;
      return {
        ...invalid([]),
        problems: [{ path: filePath, line: 1, message, help: `Copy ${file.origin} here again.` }]
      };
    }
  }
  return { config: { ...build(settings, parsedFiles), files: named }, problems: [] };
}
var import_node_buffer2, LIMIT_KIB, fromRoot, files, listGlobs, written;
var init_parse = __esm({
  "src/config/parse.ts"() {
    "use strict";
    import_node_buffer2 = require("node:buffer");
    init_picomatch();
    init_yaml();
    init_config();
    init_globs();
    init_wording();
    init_config2();
    init_registry();
    init_schema();
    init_validate();
    LIMIT_KIB = 64;
    fromRoot = (glob) => glob.replace(/^(!?)\.?\//, "$1").replace(/(.)\/$/, "$1");
    files = (globs) => matcher(globs.map(fromRoot), (glob) => [glob, `${glob}/**`]);
    listGlobs = (key, globs) => globs.filter((glob) => !isNegative(glob)).map((glob) => {
      let matches;
      return { key, glob, matches: (path) => (matches ??= files([glob]))(path) };
    });
    written = (settings, { section: section2, key }) => settings[section2.key]?.[key];
  }
});

// vendor:simple-git
var simple_git_exports = {};
__export(simple_git_exports, {
  default: () => import_vendor_simple_git.default
});
var import_vendor_simple_git;
var init_simple_git = __esm({
  "vendor:simple-git"() {
    __reExport(simple_git_exports, require("./vendor-simple-git.cjs"));
    import_vendor_simple_git = __toESM(require("./vendor-simple-git.cjs"));
  }
});

// src/action/main.ts
init_errors();

// vendor:@actions/core
var core_exports = {};
__export(core_exports, {
  default: () => import_vendor_actions_core.default
});
__reExport(core_exports, require("./vendor-actions-core.cjs"));
var import_vendor_actions_core = __toESM(require("./vendor-actions-core.cjs"));

// src/report/terminal.ts
var PLAIN = { colour: false };
var CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, magenta: 35, cyan: 36 };
var paint = ({ colour }, text, ...styles) => colour && text && styles.length ? `\x1B[${styles.map((style) => CODES[style]).join(";")}m${text}\x1B[0m` : text;
var UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
var escapeUnprintable = (text) => text.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
var printable = (text) => escapeUnprintable(text.replaceAll("	", " ")).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:\s*[a-z].*::)/i, "$1\\:");

// src/report/github.ts
var escapeData = (text) => text.replaceAll("%", "%25").replaceAll("\r", "%0D").replaceAll("\n", "%0A");
var escapeProperty = (text) => escapeData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
function explainFinding({ message, help, waiver }) {
  const advice = waiver ? `Waived by ${waiver.by}${waiver.reason ? `: ${waiver.reason}` : "."}` : help;
  return `${printable(message)}
${printable(advice)}`;
}
var annotation = (finding) => `::${finding.severity} file=${printable(escapeProperty(finding.path))},line=${finding.line},title=${finding.rule}::${escapeData(explainFinding(finding))}
`;

// src/action/log.ts
var logError = (message) => core_exports.error(printable(message));
var logWarning = (message) => core_exports.warning(printable(message));
var logInfo = (message) => core_exports.info(printable(message));
function annotate(findings, hintFor) {
  const place = ({ rule, path, line }) => `[${rule}] ${printable(path)}:${line}
`;
  const hinted = findings.map((finding) => ({ ...finding, help: `${finding.help} ${hintFor(finding)}`.trimEnd() }));
  process.stdout.write(hinted.map((finding) => place(finding) + annotation(finding)).join(""));
}

// vendor:@actions/github/lib/utils
var utils_exports = {};
__export(utils_exports, {
  default: () => import_vendor_actions_github_lib_utils.default
});
__reExport(utils_exports, require("./vendor-actions-github-lib-utils.cjs"));
var import_vendor_actions_github_lib_utils = __toESM(require("./vendor-actions-github-lib-utils.cjs"));

// src/action/run.ts
var import_promises4 = require("node:fs/promises");
var import_node_os = require("node:os");
var import_node_path = require("node:path");

// src/core/allow-repairs.ts
init_collections();
init_errors();
var errorsByPath = (rawFindings) => groupBy(
  rawFindings.filter(({ severity }) => severity === "error"),
  ({ path }) => path
);
async function allowRepairs(rawFindings, source, config, findingsOf) {
  if (!source.branch || !rawFindings.some(({ severity }) => severity === "error")) return rawFindings;
  let broken;
  let stillBroken;
  try {
    const branch = await source.branch(config);
    if (!branch) return rawFindings;
    broken = errorsByPath(await findingsOf(branch.without));
    if (!broken.size) return rawFindings;
    stillBroken = errorsByPath(await findingsOf(branch.with));
  } catch (error2) {
    if (error2 instanceof GateError) return rawFindings;
    throw error2;
  }
  return [...groupBy(rawFindings, ({ change }) => change)].flatMap(([change, own]) => {
    if (!change) return own;
    const known = broken.get(change.base?.path ?? change.path) ?? [];
    const paths = [change.path, ...known.flatMap(({ change: change2 }) => change2?.base?.path ?? [])];
    if (!known.length || paths.some((path) => stillBroken.has(path))) return own;
    const violating = new Set(known.flatMap(({ violation: violation2 }) => violation2.entries?.violating ?? []));
    return own.filter(
      ({ severity, violation: violation2 }) => severity !== "error" || violation2.entries?.harmed?.some((entry2) => !violating.has(entry2))
    );
  });
}

// src/checker/check.ts
init_changes();
init_config_invalid();
init_finding();

// src/core/judge.ts
init_collections();
init_resave();
init_doc();
init_rule();
init_unreadable_file();
var withText = (reach) => ({ violation: violation2, doc }) => [
  violation2.key,
  ...doc.model.lines.slice(Math.max(0, violation2.line - 1 - reach), violation2.line + reach).map((line) => line.slice(0, 200))
].join("\n");
var MATCH_KEYS2 = [
  withText(2),
  withText(0),
  ({ violation: violation2 }) => violation2.key,
  ({ violation: violation2 }) => violation2.alias
];
function subtractOld(rule, change, after, context4) {
  const inspect = (doc) => doc && !doc.unreadableReason ? (rule.inspect?.(doc, context4) ?? []).map((violation2) => ({ violation: violation2, doc })) : [];
  const all = inspect(after);
  if (!all.length) return { fresh: [], old: 0 };
  const unreadable = versionsBefore(change).filter(({ unreadableReason }) => unreadableReason);
  const resaved = new Set(unreadable.flatMap(entryKeys).map(asciiOutline));
  const isResaved = ({ violation: violation2 }) => resaved.size > 0 && violation2.entries?.violating.every((key) => resaved.has(asciiOutline(key))) === true;
  const current = all.filter((found) => !isResaved(found));
  const [first = [], ...others] = versionsBefore(change).map(inspect);
  const inBase = others.length ? inspect(change.base) : [];
  const added2 = others.flatMap((side2) => {
    const inherited = matchUp(side2, inBase, MATCH_KEYS2);
    return side2.filter((found) => !inherited.has(found));
  });
  const old = [first.concat(added2), ...others].map((known) => matchUp(current, known, MATCH_KEYS2)).reduce((most, matches) => matches.size > most.size ? matches : most);
  return {
    fresh: current.filter((found) => !old.has(found)).map(({ violation: violation2 }) => violation2),
    old: joinByCause([...old.keys(), ...all.filter(isResaved)].map(({ violation: violation2 }) => violation2)).length
  };
}
function joinByCause(violations) {
  return [...groupBy(violations, (violation2) => violation2.group?.cause ?? violation2).values()].map((members) => {
    const [first] = members;
    if (!first.group) return first;
    const fixes = [...new Set(members.flatMap(({ fix }) => fix ?? []))];
    return {
      ...first,
      ...first.group.words(members.map(({ group }) => group?.item ?? "")),
      fix: fixes[0] && { ...fixes[0], edits: fixes.flatMap(({ edits }) => edits) },
      blocksAgentWrite: members.some(({ blocksAgentWrite }) => blocksAgentWrite)
    };
  });
}
function judge(change, rules2, context4) {
  const { after, path } = change;
  const rawFindings = [];
  let preexisting = 0;
  for (const rule of rules2) {
    if (!appliesTo(rule, change.type) || after?.unreadableReason && rule !== unreadableFile) continue;
    const severity = context4.config.level(rule.id, path) ?? change.type.severityAt?.(path) ?? rule.severity;
    if (severity === "off") continue;
    const { fresh, old } = after && rule.inspect ? subtractOld(rule, change, after, context4) : { fresh: [], old: 0 };
    preexisting += old;
    const violations = fresh.concat(rule.compare?.(change, context4) ?? []);
    if (!violations.length) continue;
    for (const violation2 of joinByCause(violations)) {
      const text = after && !after.unreadableReason && !violation2.excerpt ? after.model.lines[violation2.line - 1] : void 0;
      if (text) violation2.excerpt = [{ line: violation2.line, sign: "|", text }];
      if (path.includes("\uFFFD")) violation2.fix = void 0;
      rawFindings.push({ rule: rule.id, severity, path, violation: violation2, change });
    }
  }
  for (const doc of [after, change.base, ...change.parents]) doc?.release();
  return { rawFindings, preexisting };
}

// src/core/recheck.ts
init_collections();
function askersAmong(findings) {
  const askers = /* @__PURE__ */ new Map();
  for (const [change, own] of groupBy(findings, ({ change: change2 }) => change2)) {
    if (change)
      askers.set(
        change,
        own.map(({ violation: violation2 }) => violation2)
      );
  }
  return askers;
}
async function recheckAll(findings, surroundings) {
  const listFiles2 = once(() => surroundings.source.listFiles());
  let open = findings;
  while (open.some(({ violation: violation2 }) => violation2.recheck)) {
    const answers = /* @__PURE__ */ new Map();
    for (const [lookup, asking] of groupBy(open, ({ violation: violation2 }) => violation2.recheck?.lookup)) {
      if (lookup) answers.set(lookup, await lookup({ ...surroundings, listFiles: listFiles2, askers: askersAmong(asking) }));
    }
    open = open.flatMap((raw) => {
      const { recheck } = raw.violation;
      if (!recheck) return raw;
      const resolution = recheck.resolve(answers.get(recheck.lookup));
      if (resolution === "excused") return [];
      const { soften, ...amendments } = resolution;
      return {
        ...raw,
        severity: soften ? "warning" : raw.severity,
        violation: { ...raw.violation, recheck: void 0, ...amendments }
      };
    });
  }
  return open;
}
function dropSuppressed(findings) {
  const place = (rule, { path, violation: violation2 }) => `${rule} ${violation2.line} ${path}`;
  const errors = new Set(findings.filter(({ severity }) => severity === "error").map((raw) => place(raw.rule, raw)));
  return findings.filter((raw) => !raw.violation.suppressedBy || !errors.has(place(raw.violation.suppressedBy, raw)));
}

// src/checker/check.ts
init_secrets();

// src/config/load.ts
init_config();
init_config2();
async function loadConfig(read) {
  const [file, second] = await read(CONFIG_FILES);
  if (!file) return { config: DEFAULT_CONFIG, problems: [] };
  if (second) {
    const message = `There are two configuration files: ${CONFIG_FILES.join(" and ")}.`;
    return { config: DEFAULT_CONFIG, problems: [{ path: second[0], line: 1, message, help: "Keep one of them." }] };
  }
  const { parseConfig: parseConfig2 } = await Promise.resolve().then(() => (init_parse(), parse_exports));
  return parseConfig2(file[0], file[1], read);
}

// src/checker/configure.ts
init_config();
init_source();
init_errors();
init_secrets();
async function configure(source) {
  if (!source.trusted) return loadConfig(source.ownFiles);
  const trusted = await loadConfig(source.trusted.files);
  const own = source.parents[0]?.some((delta) => isConfigPath(pathOf(delta), trusted.config)) ? await loadConfig(source.ownFiles) : void 0;
  const [problem] = trusted.problems;
  if (!problem) return { config: trusted.config, problems: own?.problems ?? [] };
  if (own) return own;
  const { path, line, message, help } = problem;
  throw new GateError(
    redact(
      `${path}:${line} in ${source.trusted.name} is invalid. ${message} ${help} Repair it in this change, or before it.`
    )
  );
}

// src/checker/check.ts
function configFindings(problems, config) {
  return problems.flatMap(({ path, ...violation2 }) => {
    const severity = config.level(configInvalid.id, path) ?? configInvalid.severity;
    return severity === "off" ? [] : { rule: configInvalid.id, severity, path, violation: { ...violation2, key: violation2.message } };
  });
}
async function runRules(source, options) {
  const { config, problems } = options.config ? { config: options.config, problems: [] } : await configure(source);
  const { rules: rules2 = config.rules, now = /* @__PURE__ */ new Date(), by } = options;
  const context4 = { config, now, by, byHand: source.byHand ?? false };
  const changes = await loadChanges(source, config);
  const judged = changes.map((change) => judge(change, rules2, context4));
  const rechecked = await recheckAll(
    judged.flatMap(({ rawFindings }) => rawFindings),
    { source, config, changes }
  );
  const recordsOf = ({ violation: violation2 }) => violation2.coveredBy ?? [];
  return {
    config,
    changes,
    rawFindings: configFindings(problems, config).concat(rechecked.filter((raw) => !recordsOf(raw).length)),
    covered: rechecked.filter((raw) => recordsOf(raw).length).map((raw) => ({ finding: publish(raw), records: recordsOf(raw).map(redact) })),
    preexisting: judged.reduce((sum, { preexisting }) => sum + preexisting, 0)
  };
}
var byPlace = (a, b) => a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1;
async function check(source, options = {}) {
  const judged = await runRules(source, options);
  const standing = await allowRepairs(
    judged.rawFindings,
    source,
    judged.config,
    async (view) => (await runRules(view, { rules: options.rules })).rawFindings
  );
  const waiverOf = ({ rule, severity }) => severity === "error" ? options.waivers?.find((waiver) => waiver.rule === rule) : void 0;
  const unwaived = dropSuppressed(standing.filter((raw) => !waiverOf(raw)));
  return {
    ...judged,
    rawFindings: unwaived,
    findings: unwaived.concat(standing.filter(waiverOf)).map((raw) => publish(raw, waiverOf(raw))).sort(byPlace),
    files: new Set([...judged.changes, ...standing].map(({ path }) => path)).size
  };
}
function tally({ findings }) {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  return { errors, warnings: findings.length - errors };
}
var fails = ({ findings }, strict = false) => findings.some(({ severity, waiver }) => severity === "error" || strict && !waiver);

// src/action/run.ts
init_errors();

// src/git/scratch-clone.ts
var import_promises = require("node:timers/promises");
init_errors();

// src/git/git.ts
init_errors();

// src/git/version.ts
init_errors();
var OLDEST = { major: 2, minor: 30 };
function refuseOldGit(printed) {
  const [found, major, minor] = /(\d+)\.(\d+)\S*/.exec(printed) ?? [];
  if ((Number(major) - OLDEST.major || Number(minor) - OLDEST.minor) < 0)
    throw new GateError(
      `This is git ${found}, and plangate needs ${OLDEST.major}.${OLDEST.minor} or later. Upgrade git.`
    );
}

// src/git/git.ts
var USAGE_ERROR = 129;
var FETCH_OBJECTS = [
  "fetch",
  "--quiet",
  "--no-tags",
  "--no-write-fetch-head",
  "--no-recurse-submodules",
  "--no-auto-gc"
];
var GitFailure = class extends GateError {
  constructor(exitCode, message) {
    super(message);
    this.exitCode = exitCode;
  }
  exitCode;
};
var commandOf = (args) => args.find((arg) => /^[a-z][a-z-]*$/.test(arg)) ?? "";
var runsHooks = (args) => commandOf(args) === "commit";
var FOR_READING = { LC_ALL: "C", GIT_NO_REPLACE_OBJECTS: "1" };
function environmentFor(args, inherited) {
  const kept = Object.entries(inherited).filter(([name2]) => !name2.endsWith("_PATHSPECS"));
  return { ...Object.fromEntries(kept), ...!runsHooks(args) && FOR_READING };
}
var Git = class {
  constructor(cwd, options = {}) {
    this.cwd = cwd;
    this.options = options;
  }
  cwd;
  options;
  /** Hands over git's output as it arrives, and keeps none of it. */
  async stream(args, onChunk, input) {
    const { simpleGit } = await Promise.resolve().then(() => (init_simple_git(), simple_git_exports));
    const env = environmentFor(args, this.options.env ?? process.env);
    const inheritedKeys = Object.keys(env).flatMap((name2) => name2.startsWith("GIT_CONFIG_KEY_") && env[name2] || []);
    let failure;
    const git = simpleGit({
      baseDir: this.cwd,
      // Through the environment git tells a hook which index to read, and what the user has set with `git -c`.
      allowEnvironment: Object.keys(env),
      allowConfig: [...this.options.allowConfig ?? [], ...inheritedKeys],
      unsafe: { allowUnsafeConfigEnvCount: true, allowAbbreviatedOptions: runsHooks(args) },
      completion: { onClose: true, onExit: false },
      input: () => input,
      // simple-git takes a killed git, or one that fails in silence, for a success.
      errors(error2, { exitCode, stdErr }) {
        if (exitCode !== 0) failure = explain(args, exitCode, Buffer.concat(stdErr).toString());
        return failure ? void 0 : error2;
      }
    }).outputHandler((_command, stdout, stderr) => {
      stdout.removeAllListeners("data").on("data", onChunk);
      if (this.options.onStderr) stderr.on("data", this.options.onStderr);
      queueMicrotask(() => stderr.emit("data", Buffer.alloc(0)));
    });
    await git.env(env).raw(args);
    if (failure?.exitCode === USAGE_ERROR && args[0] !== "version") refuseOldGit(await this.line(["version"]));
    if (failure) throw failure;
  }
  async text(args, input) {
    const chunks = [];
    await this.stream(args, (chunk) => chunks.push(chunk), input);
    return Buffer.concat(chunks).toString();
  }
  /** The output's records: lines, or what `-z` separates. */
  async list(args, input) {
    return (await this.text(args, input)).split(args.includes("-z") ? "\0" : "\n").filter(Boolean);
  }
  async line(args, input) {
    return (await this.text(args, input)).replace(/\n$/, "");
  }
  /** For commands that answer "no" with exit code 1. */
  async ask(args) {
    try {
      return await this.line(args);
    } catch (error2) {
      if (error2 instanceof GitFailure && error2.exitCode === 1) return void 0;
      throw error2;
    }
  }
};
var NOT_A_REPOSITORY = "This folder is not in a git repository. Run plangate in one, or name files: plangate check FILE.";
function explain(args, exitCode, stderr) {
  const command = `git ${commandOf(args)}`;
  const fail = (message) => new GitFailure(exitCode, message);
  if (exitCode === null) return fail(`${command} was killed before it finished. Try again.`);
  if (stderr.includes("spawn git ENOENT")) return fail("git was not found. Install it, or add it to PATH.");
  if (!runsHooks(args) && /not a git repository/i.test(stderr)) return fail(NOT_A_REPOSITORY);
  const lines = stderr.split(/[\r\n]+/).filter(Boolean);
  const cause = (lines.find((line) => /^(fatal|error):/.test(line)) ?? lines[0] ?? `exit code ${exitCode}`).replace(
    /^\w+: |\.$/g,
    ""
  );
  if (stderr.includes(".lock'"))
    return fail(`${command} failed: ${cause}. Let the other git process finish, or remove the lock.`);
  return fail(`${command} failed: ${cause}. Fix that and try again.`);
}

// src/git/history.ts
init_errors();

// src/git/trees.ts
init_source();
init_errors();

// src/git/objects.ts
init_source();
init_errors();
init_paths();
var NEWLINE = 10;
var missingObject = (what) => new GateError(`git has lost the object for ${what}. Run git fsck, and fetch or add the file again.`);
var WORTH_SHARING = 300;
async function catFile(git, names, mayBeAssets = /* @__PURE__ */ new Set()) {
  const { objects } = git.options;
  if (names.every((name2) => objects?.has(name2))) return names.map((name2) => objects?.get(name2));
  if (names.length < WORTH_SHARING) return catBatch(git, names, mayBeAssets);
  const shareOf = (index) => index >> 1 & 1;
  const namesOf2 = (share) => names.filter((_, index) => shareOf(index) === share);
  const shares = await Promise.all(
    [0, 1].map(async (share) => (await catBatch(git, namesOf2(share), mayBeAssets)).values())
  );
  return names.map((_, index) => shares[shareOf(index)]?.next().value);
}
function collector(object2, mayBeAsset) {
  let copied = 0;
  return (part) => {
    const taken = copied < object2.bytes.length ? part.copy(object2.bytes, copied) : 0;
    copied += taken;
    const isSampled = taken > 0 && copied === SAMPLE_SIZE && object2.bytes.length < object2.size;
    if (!isSampled || object2.size > SIZE_LIMIT || mayBeAsset && isBinary(object2.bytes)) return;
    const sample = object2.bytes;
    object2.bytes = Buffer.allocUnsafe(object2.size);
    sample.copy(object2.bytes);
    copied += part.copy(object2.bytes, copied, taken);
  };
}
function batchReader(mayBeAssets) {
  const objects = [];
  let header = "";
  let body;
  function consume(chunk) {
    for (let at2 = 0; at2 < chunk.length; ) {
      if (body) {
        const end2 = Math.min(chunk.length, at2 + body.left);
        body.collect(chunk.subarray(at2, end2));
        body.left -= end2 - at2;
        if (!body.left) body = void 0;
        at2 = end2;
        continue;
      }
      const end = chunk.indexOf(NEWLINE, at2);
      header += chunk.toString("latin1", at2, end < 0 ? void 0 : end);
      if (end < 0) return;
      at2 = end + 1;
      const [, id, digits] = /^([0-9a-f]+) \w+ (\d+)$/.exec(header) ?? [];
      const size = Number(digits);
      header = "";
      const mayBeAsset = id !== void 0 && mayBeAssets.has(id);
      const first = size > SIZE_LIMIT || mayBeAsset && size > WORTH_SAMPLING ? SAMPLE_SIZE : size;
      if (id && first === size && at2 + size < chunk.length) {
        objects.push({ id, size, bytes: chunk.subarray(at2, at2 + size) });
        at2 += size + 1;
        continue;
      }
      const object2 = id ? { id, size, bytes: Buffer.allocUnsafe(first) } : void 0;
      if (object2) body = { collect: collector(object2, mayBeAsset), left: size + 1 };
      objects.push(object2);
    }
  }
  return { consume, finished: () => body ? objects.slice(0, -1) : objects };
}
async function catBatch(git, names, mayBeAssets) {
  const { consume, finished } = batchReader(mayBeAssets);
  await git.stream(["cat-file", "--batch", "--buffer"], consume, `${names.join("\n")}
`);
  const objects = finished();
  if (objects.length !== names.length)
    throw new GateError("git cat-file stopped before it had printed every file. Try again.");
  return objects;
}
async function readBlobs(git, files2, known = /* @__PURE__ */ new Map()) {
  const texts = new Set(files2.flatMap(({ id, path }) => id && isMarkdown(path) ? id : []));
  const isKnown = (id) => {
    const content2 = known.get(id);
    return !!content2 && (content2.bytes.length === content2.size || content2.size > SIZE_LIMIT || !texts.has(id));
  };
  const ids2 = [...new Set(files2.flatMap(({ id }) => id && !isKnown(id) ? id : []))];
  if (ids2.length) await git.options.prefetch?.blobs(ids2);
  const objects = await catFile(git, ids2, new Set(ids2.filter((id) => !texts.has(id))));
  const read = new Map(objects.map((object2) => [object2?.id, object2]));
  return files2.map(({ id = "", path }) => {
    const content2 = read.get(id) ?? known.get(id);
    if (!content2) throw missingObject(path);
    return content2;
  });
}

// src/git/trees.ts
var RAW = ["--raw", "-z", "--no-abbrev", "--no-renames", "--no-relative", "--ignore-submodules=none"];
var MOST_PATHSPECS = 50;
function fileRef(path, mode = "", id = "") {
  if (mode === "000000") return void 0;
  const type = mode === "120000" ? "symlink" : mode === "160000" ? "submodule" : "file";
  return { path, type, id: /[^0]/.test(id) ? id : void 0 };
}
function parseRaw(records) {
  const lists = [];
  let deltas;
  for (let at2 = 0; at2 < records.length; at2++) {
    const record2 = records[at2] ?? "";
    const isDelta = record2.startsWith(":");
    if (!isDelta || !deltas) lists.push(deltas = []);
    if (!isDelta) continue;
    const [oldMode, newMode, oldId, newId, status2] = record2.slice(1).split(" ");
    const path = records[++at2] ?? "";
    if (status2 === "U")
      throw new GateError(`${path} has an unresolved conflict. Resolve it and git add it, then try again.`);
    const delta = { before: fileRef(path, oldMode, oldId), after: fileRef(path, newMode, newId) };
    if (oldId !== newId || delta.before?.type !== delta.after?.type) deltas.push(delta);
  }
  return lists;
}
async function diffCommits(git, comparisons, only) {
  if (!comparisons.length) return [];
  await git.options.prefetch?.treesOf([
    ...new Set(comparisons.flatMap(({ commit, parent }) => parent ? [commit, parent] : commit))
  ]);
  const input = comparisons.map(({ commit, parent }) => parent ? `${commit} ${parent}
` : `${commit}
`).join("");
  const pathspecs = only?.pathspecs ?? [":/"];
  const lists = parseRaw(
    await git.list(["diff-tree", "--stdin", "--always", "--root", "-r", ...RAW, "--", ...pathspecs], input)
  );
  if (lists.length !== comparisons.length)
    throw new GateError("git could not read every commit to compare. Run git fsck, or fetch again.");
  return only ? lists.map((deltas) => deltas.filter((delta) => only.keeps(pathOf(delta)))) : lists;
}
async function diffParents(git, commits, only) {
  const comparisons = commits.map(
    ({ id, parents }) => (parents.length ? parents : [void 0]).map((parent) => ({ commit: id, parent }))
  );
  const lists = (await diffCommits(git, comparisons.flat(), only)).reverse();
  return comparisons.map((own) => own.map(() => lists.pop() ?? []));
}
function parseListing(records, idColumn) {
  return records.flatMap((record2) => {
    const tab = record2.indexOf("	");
    const columns = record2.slice(0, tab).split(" ");
    return columns[1] === "tree" ? [] : fileRef(record2.slice(tab + 1), columns[0], columns[idColumn]) ?? [];
  });
}
async function listFiles(git, commit, paths) {
  const named = paths && paths.length <= MOST_PATHSPECS ? paths.map((path) => `:(top,literal)${path}`) : [];
  if (commit) await git.options.prefetch?.treesOf([commit]);
  const files2 = commit ? parseListing(await git.list(["ls-tree", "-r", "-z", "--full-tree", commit, "--", ...named]), 2) : parseListing(
    await git.list(["ls-files", "--stage", "-z", "--full-name", "--", ...named.length ? named : [":/"]]),
    1
  );
  const wanted = paths && new Set(paths);
  return wanted ? files2.filter(({ path }) => wanted.has(path)) : files2;
}
var filesAt = (git, commit) => async (paths) => {
  const files2 = (await listFiles(
    git,
    commit,
    paths.filter((path) => !path.split("/").includes(".."))
  )).filter(({ type }) => type !== "submodule");
  const contents = await readBlobs(git, files2);
  return new Map(files2.map(({ path }, index) => [path, contents[index]?.bytes ?? Buffer.alloc(0)]));
};

// src/git/history.ts
var isShallow = async (git) => await git.line(["rev-parse", "--is-shallow-repository"]) === "true";
var findMergeBase = (git, commits) => git.ask(["merge-base", ...commits.length > 2 ? ["--octopus"] : [], ...commits]);
var isAncestor = async (git, commit, of) => await findMergeBase(git, [commit, of]) === commit;
async function soundMergeBase(git, base, head) {
  const [mergeBase, shallow] = await Promise.all([findMergeBase(git, [base, head]), isShallow(git)]);
  if (!shallow) return mergeBase;
  if (mergeBase) {
    const since = await git.line(["rev-list", "--no-walk", "--timestamp", mergeBase]);
    const cuts = await git.list(["rev-list", "--max-parents=0", "--timestamp", base, head, `^${mergeBase}`]);
    if (cuts.every((cut2) => parseInt(cut2) < parseInt(since))) return mergeBase;
  }
  throw new GateError(
    "This clone is too shallow to find where the branch began. Run git fetch --unshallow, or check out with fetch-depth: 0."
  );
}
var revList = (git, flags, revisions) => git.list(["rev-list", ...flags, "--stdin"], `${revisions.join("\n")}
`);
async function listParents(git, flags, revisions) {
  return (await revList(git, [...flags, "--parents"], revisions)).map((line) => {
    const [id = "", ...parents] = line.split(" ");
    return { id, parents };
  });
}
var listSquashes = (git, revisions) => revList(git, ["--basic-regexp", "--grep=^Squashed commit of the following:$"], revisions);
async function listCommits(git, revisions, { only, withMerges } = {}) {
  const commits = await listParents(git, [...withMerges ? [] : ["--no-merges"], "--topo-order"], revisions);
  const changes = await diffParents(git, commits, only);
  return commits.flatMap(({ id }, index) => {
    const [deltas = [], ...others] = changes[index] ?? [];
    return deltas.length || others.length ? { id, deltas, others } : [];
  });
}
async function describeCommits(git, revisions) {
  const format2 = "%P%x00%an%x00%aI%x00%(trailers:key=Plangate-Waive,valueonly,unfold,separator=%x00)";
  const lines = await git.list([
    "rev-list",
    "--topo-order",
    "--reverse",
    "--encoding=UTF-8",
    `--format=%H%x00${format2}`,
    "--end-of-options",
    ...revisions,
    "--"
  ]);
  return lines.filter((line) => line.includes("\0")).map((line) => {
    const [id = "", parents = "", author = "", date = "", ...waives] = line.split("\0");
    return { id, parents: parents.split(" ").filter(Boolean), author, date, waives: waives.filter(Boolean) };
  });
}

// src/git/remote.ts
async function listRemoteBranches(git, remote) {
  const refs = (await git.list(["ls-remote", "--symref", "--", remote, "HEAD", "refs/heads/*"])).map(
    (line) => line.split("	")
  );
  const defaultRef = refs.find(([value, ref]) => ref === "HEAD" && value?.startsWith("ref: "))?.[0]?.slice("ref: ".length);
  return refs.filter(([id, ref]) => ref?.startsWith("refs/heads/") && !id?.startsWith("ref: ")).map(([id = "", ref = ""]) => ({
    name: ref.slice("refs/heads/".length),
    id,
    remote,
    isDefault: ref === defaultRef,
    isCurrent: false
  }));
}

// src/git/scratch-clone.ts
var REMOTE = "origin";
var FETCH = [...FETCH_OBJECTS, "--stdin"];
var NEGOTIATION = "fetch.negotiationAlgorithm";
var RETRY_PAUSE_MS = 1e3;
var isInherited = (name2) => !/^(GIT|INPUT)_/.test(name2) || /^GIT_(SSL_|PROXY_SSL_|HTTP_|EXEC_PATH$|NO_LAZY_FETCH$|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$)/.test(name2);
function gitOptions({ url, authorization }) {
  const settings = [
    [`remote.${REMOTE}.url`, url],
    // An empty value drops what the machine's own configuration has.
    [`http.${url}.extraheader`, ""],
    [`http.${url}.extraheader`, `Authorization: ${authorization}`],
    ["credential.helper", ""],
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", "120"],
    ["safe.bareRepository", "all"],
    ["maintenance.auto", "false"],
    ["gc.auto", "0"]
  ];
  const env = { GIT_TERMINAL_PROMPT: "0", GIT_CONFIG_COUNT: String(settings.length) };
  for (const [name2, value = ""] of Object.entries(process.env)) if (isInherited(name2)) env[name2] = value;
  settings.forEach(([key, value], index) => {
    env[`GIT_CONFIG_KEY_${index}`] = key;
    env[`GIT_CONFIG_VALUE_${index}`] = value;
  });
  return { env, allowConfig: [...settings.map(([key]) => key), NEGOTIATION] };
}
async function overNetwork(request) {
  try {
    return await request().catch(() => (0, import_promises.setTimeout)(RETRY_PAUSE_MS).then(request));
  } catch (error2) {
    if (!(error2 instanceof GitFailure)) throw error2;
    throw new GateError(
      `The commits could not be fetched. ${error2.message} The token needs "contents: read", and the commits must still exist.`
    );
  }
}
var ScratchClone = class _ScratchClone {
  git;
  #fetches = /* @__PURE__ */ new Map();
  constructor(folder, origin) {
    this.git = new Git(folder, {
      ...gitOptions(origin),
      prefetch: { treesOf: (commits) => this.#fetchTrees(commits), blobs: (ids2) => this.#fetchObjects(ids2) }
    });
  }
  /** `folder` is empty, and the caller's to remove. */
  static async create(folder, origin) {
    const clone = new _ScratchClone(folder, origin);
    const hash = origin.anyCommit.length === 64 ? "sha256" : "sha1";
    await clone.git.text(["init", "--bare", "--quiet", `--object-format=${hash}`]);
    return clone;
  }
  listBranches() {
    return overNetwork(() => listRemoteBranches(this.git, REMOTE));
  }
  /** Each gets a ref, so that the next fetch leaves out the history that they share. */
  fetchCommits(ids2) {
    const refspecs = ids2.map((id) => `${id}:refs/fetched/${id}`);
    return this.#fetch([...FETCH, "--filter=tree:0"], refspecs);
  }
  async #fetchTrees(commits) {
    const lines = await revList(this.git, ["--no-walk", "--format=%T"], commits);
    await this.#fetchObjects(lines.filter((line) => !line.startsWith("commit ")));
  }
  /** Offered our commits, the server would take it that we have their trees and files too. */
  #fetchObjects(ids2) {
    return this.#fetch(["-c", `${NEGOTIATION}=noop`, ...FETCH, "--filter=blob:none"], ids2);
  }
  async #fetch(command, wants) {
    const fresh = [...new Set(wants)].filter((want) => !this.#fetches.has(want));
    if (fresh.length) {
      const request = overNetwork(() => this.git.text([...command, REMOTE], `${fresh.join("\n")}
`));
      for (const want of fresh) this.#fetches.set(want, request);
    }
    await Promise.all(new Set(wants.flatMap((want) => this.#fetches.get(want) ?? [])));
  }
};

// src/report/commands.ts
var GIT_ALIAS = "git plangate";
var QUOTE_OR_COMMAND = /(?<!\S)".*?"(?![^\s.,:;?)])|`((?:[A-Z_]+=\S+ )*(?:git|plangate) [^`]*)`/g;
var mapCommands = (text, rewrite, quoted2 = []) => text.replace(
  QUOTE_OR_COMMAND,
  (match, command) => command && !quoted2.some((line) => line.includes(match)) ? `\`${rewrite(command)}\`` : match
);
var spell = (command, { plangate = "plangate", commit = "git commit" } = {}) => command.replace(/(?<=^|&& )plangate(?= )/, plangate).replace(/(?<=^(?:[A-Z_]+=\S+ )*)git commit\b/, commit);
var shellWord = (word) => /^[\w@%+=:,./-][\w@%+=:,./~-]*$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;

// src/report/markdown.ts
var backticksBeyond = (text, least) => "`".repeat((text.match(/`+/g) ?? []).reduce((most, run2) => Math.max(most, run2.length + 1), least));
function code(text) {
  const ticks = backticksBeyond(text, 1);
  const padding = ticks.length > 1 ? " " : "";
  return ticks + padding + printable(text) + padding + ticks;
}
function codeBlock(language, lines) {
  const fence = backticksBeyond(lines.join("\n"), 3);
  return [fence + language, ...lines, fence].join("\n");
}
var QUOTATION = /"(?:[^"]|"\w[^"]*")*"|`[^`]*`/.source;
var PHRASE = new RegExp(String.raw`(?:${QUOTATION}|\*\*\w[^*]*\*\*|<\w[^<>]*>|--[a-z]+ [A-Z]{2,}\b|\S)+`, "g");
var PUNCTUATED = /^(\(?)(.+?)([.,:;?!)]{0,3})$/s;
var QUOTED2 = new RegExp(`^(?=...)(?:${QUOTATION})$`);
var PLAIN_WORD = new RegExp("^(?![a-f]{7,}(?![a-z]))(?:\\p{L}[\\p{L}\\p{M}'\u2019-]*|\\d{1,6})$", "iu");
var prose = (text) => printable(text).replace(PHRASE, (phrase) => {
  const [, opening = "", word = "", closing = ""] = PUNCTUATED.exec(phrase) ?? [];
  if (PLAIN_WORD.test(word)) return phrase;
  return opening + code(QUOTED2.test(word) ? word.slice(1, -1) : word) + closing;
});

// src/report/finding-markdown.ts
var deletedAmong = (changes) => new Set(changes.flatMap(({ path, after }) => after ? [] : path));
var SECRET_IS_STILL_THERE = "plangate has hidden the secret's value in its report, but the file still holds it, and so does the commit.";
var labelOf2 = ({ severity, rule, waiver }) => `**${waiver ? "Waived" : severity === "error" ? "Error" : "Warning"}** ${code(rule)}`;
function placeOf2(finding, { urlOf, deleted: deleted2 }) {
  const isDeleted = deleted2.has(finding.path);
  const old = finding.removed ?? (isDeleted ? finding : void 0);
  const oldUrl = old && urlOf?.("base", old.path, old.line);
  if (oldUrl) return `[${code(`${old.path}:${old.line}`)}](${oldUrl}) before this change`;
  const place = code(`${finding.path}:${finding.line}`);
  const url = isDeleted ? void 0 : urlOf?.("head", finding.path, finding.line);
  return url ? `[${place}](${url})` : place;
}
var headingWithPlace = (finding, changeInfo) => `${labelOf2(finding)} at ${placeOf2(finding, changeInfo)}`;
var noteOf2 = ({ fix }) => fix?.note ? `**After this fix:** ${prose(fix.note)}` : "";
function fixParagraphs(finding, { fixCommand }, suggestion) {
  if (suggestion) return [codeBlock("suggestion", suggestion), noteOf2(finding)];
  if (!finding.fixDoes || !fixCommand) return [];
  return [`This command ${prose(finding.fixDoes)}:`, codeBlock("sh", [printable(fixCommand)]), noteOf2(finding)];
}
function wordsOf3(finding, { labelHint: labelHint2 }) {
  const usersLines = finding.excerpt.map(({ text }) => text);
  const help = mapCommands(finding.help, (command) => spell(command, { plangate: GIT_ALIAS }), usersLines);
  const [message = "", advice = ""] = explainFinding({ ...finding, help }).split("\n").map(prose);
  const secret = finding.hidesSecret ? SECRET_IS_STILL_THERE : "";
  return { message, secret, advice, label: labelHint2 ? prose(labelHint2(finding)) : "" };
}
function excerptBlock({ excerpt }) {
  const lines = excerpt.map(({ sign, text }) => `${sign === "|" ? " " : sign} ${printable(text)}`);
  return lines.length ? codeBlock("diff", lines) : "";
}
function describeFinding(finding, heading, changeInfo, suggestion) {
  const { message, secret, advice, label } = wordsOf3(finding, changeInfo);
  const paragraphs = [
    `${heading}: ${message}`,
    excerptBlock(finding),
    secret,
    advice,
    ...fixParagraphs(finding, changeInfo, suggestion),
    label && `<sub>${label}</sub>`
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}
var describeWithPlace = (finding, changeInfo) => describeFinding(finding, headingWithPlace(finding, changeInfo), changeInfo);
function describeBriefly(finding, changeInfo) {
  const { message, secret, advice, label } = wordsOf3(finding, changeInfo);
  const fix = finding.fixDoes && changeInfo.fixCommand && `${code(changeInfo.fixCommand)} ${prose(finding.fixDoes)}.`;
  return [`${headingWithPlace(finding, changeInfo)}:`, message, secret, advice, fix, fix && noteOf2(finding), label].filter(Boolean).join(" ");
}

// src/report/text.ts
init_collections();
init_finding();
init_wording();
function renderSummary(report, { terminal, strict, blocks, survey }) {
  const { errors, warnings } = tally(report);
  const counts = [errors && count(errors, "error"), warnings && count(warnings, "warning")].filter(Boolean).join(", ") || "No findings";
  const failed = fails(report, strict);
  const summary2 = `${counts}${survey ? ` in ${count(report.files, "file")}` : ""}${failed && blocks ? `: ${blocks} blocked` : ""}.`;
  const old = report.preexisting ? ` ${count(report.preexisting, "older finding")} in these files ${report.preexisting > 1 ? "block" : "blocks"} nothing.` : "";
  return `${paint(terminal, summary2, "bold", failed ? "red" : warnings ? "yellow" : "green")}${paint(terminal, old, "dim")}
`;
}

// src/views/digest.ts
init_collections();
init_finding();
init_log();
init_status();
init_decision_overruled();
init_plan_scope();
init_secrets();
init_wording();
var FINDINGS_BYTES = 7e5;
var LIST_BYTES = 6e4;
var MOST_DETAILED = 50;
var MOST_RECORDS = 10;
var QUOTE_LIMIT2 = 200;
var quoted = (text) => code(clip(redact(text), QUOTE_LIMIT2));
function section(title2, items, bytes = LIST_BYTES, whereElse = "") {
  if (!items.length) return "";
  let left = bytes;
  const shown2 = items.filter((item) => (left -= Buffer.byteLength(item) + 1) >= 0);
  const rest = items.length - shown2.length;
  return `### ${title2}

${shown2.join("\n")}

${rest ? `\u2026 and ${rest} more. ${whereElse}`.trim() + "\n\n" : ""}`;
}
var ruledOff = (items) => items.map((item, index) => index ? `
---

${item}` : item);
function findingItems(findings, changeInfo) {
  const sorted = errorsFirst(findings);
  return [
    ...ruledOff(sorted.slice(0, MOST_DETAILED).map((finding) => describeWithPlace(finding, changeInfo))),
    ...sorted.slice(MOST_DETAILED).map((finding) => `- ${describeBriefly(finding, changeInfo)}`)
  ];
}
function describeCovered({ finding, records }, changeInfo) {
  const rest = records.length - MOST_RECORDS;
  const list = [...records.slice(0, MOST_RECORDS).map(quoted), ...rest > 0 ? [`\u2026 and ${rest} more.`] : []];
  return [
    `**Recorded** at ${placeOf2(finding, changeInfo)}: ${prose(finding.message)}`,
    excerptBlock(finding),
    "The change gives as its reason:",
    list.map((item) => `- ${item}`).join("\n")
  ].filter(Boolean).join("\n\n");
}
function waiverItems(findings) {
  const uses = findings.flatMap(
    ({ waiver }) => waiver ? `${code(waiver.rule)}, by ${prose(waiver.by)}${waiver.reason ? `: ${code(waiver.reason)}` : ""}` : []
  );
  return [...groupBy(uses, (use) => use)].map(([use, { length }]) => `- ${use} (${count(length, "finding")})`);
}
function showStatus(doc) {
  const status2 = statusOf(doc)?.value;
  doc.release();
  return status2 ? quoted(status2) : "no Status";
}
function statusMoves(changes) {
  return changes.flatMap((change) => {
    if (!change.type.status) return [];
    const from = change.base ? showStatus(change.base) : "new";
    const to = change.after ? showStatus(change.after) : "deleted";
    return from === to ? [] : `- ${quoted(change.path)}: ${from} \u2192 ${to}`;
  });
}
function describeDecision({ id, by, topic, decision, status: status2, supersedes }, path) {
  const fields = Object.entries({
    Topic: topic,
    Decision: decision,
    Status: status2,
    Supersedes: supersedes.join(", ")
  });
  return [
    `- ${id ? `${quoted(id)} in` : "In"} ${quoted(path)}${by ? `, decided by ${quoted(by)}` : ""}`,
    ...fields.flatMap(([name2, value]) => value ? `  - ${name2}: ${quoted(value)}` : [])
  ].join("\n");
}
function renderDigest(result, { scope: scope2, changeInfo, strict, hasPast, whereElse }) {
  const changes = hasPast ? result.changes : [];
  const byRule = groupBy(
    result.findings,
    ({ rule }) => [planScope.id, decisionOverruled.id].includes(rule) ? rule : ""
  );
  const scopeItems = ruledOff([
    ...errorsFirst(byRule.get(planScope.id) ?? []).map((finding) => describeWithPlace(finding, changeInfo)),
    ...result.covered.map((covered) => describeCovered(covered, changeInfo))
  ]);
  const decisions = changes.flatMap((change) => newDecisions(change).map((one) => describeDecision(one, change.path)));
  return [
    `## plangate ${fails(result, strict) ? "failed" : "passed"}

`,
    `${renderSummary(result, { terminal: PLAIN })}${scope2 ? `${prose(scope2)}
` : ""}
`,
    section("Scope removed or reworded", scopeItems),
    section(
      "Decisions overruled",
      findingItems(byRule.get(decisionOverruled.id) ?? [], changeInfo),
      LIST_BYTES,
      whereElse
    ),
    section("Waivers", waiverItems(result.findings)),
    section("Findings", findingItems(byRule.get("") ?? [], changeInfo), FINDINGS_BYTES, whereElse),
    section("Status changes", statusMoves(changes)),
    section("New decisions", decisions)
  ].join("");
}

// vendor:@octokit/plugin-retry
var plugin_retry_exports = {};
__export(plugin_retry_exports, {
  default: () => import_vendor_octokit_plugin_retry.default
});
__reExport(plugin_retry_exports, require("./vendor-octokit-plugin-retry.cjs"));
var import_vendor_octokit_plugin_retry = __toESM(require("./vendor-octokit-plugin-retry.cjs"));

// vendor:@octokit/plugin-throttling
var plugin_throttling_exports = {};
__export(plugin_throttling_exports, {
  default: () => import_vendor_octokit_plugin_throttling.default
});
__reExport(plugin_throttling_exports, require("./vendor-octokit-plugin-throttling.cjs"));
var import_vendor_octokit_plugin_throttling = __toESM(require("./vendor-octokit-plugin-throttling.cjs"));

// src/action/api.ts
var import_promises2 = require("node:timers/promises");
var PAGE_SIZE = 100;
var LONGEST_WAIT_SECONDS = 60;
var API_VERSION = "2022-11-28";
var NOT_RETRIED = [400, 401, 403, 404, 410, 422, 429, 451];
var RETRIES = 2;
var TIMEOUT_MS = 3e4;
function connect(token2) {
  const shouldWait = (seconds, _request, _octokit, retries) => seconds <= LONGEST_WAIT_SECONDS && retries < RETRIES;
  const fetchThroughProxy = utils_exports.defaults.request?.fetch;
  const fetchInTime = (url, init) => fetchThroughProxy(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  const options = (0, utils_exports.getOctokitOptions)(token2, {
    request: { ...utils_exports.defaults.request, fetch: fetchInTime },
    retry: { retries: RETRIES, doNotRetry: NOT_RETRIED },
    throttle: { onRateLimit: shouldWait, onSecondaryRateLimit: shouldWait }
  });
  const octokit = new (utils_exports.GitHub.plugin(plugin_retry_exports.retry, plugin_throttling_exports.throttling))(options);
  octokit.hook.before("request", ({ headers }) => {
    headers["x-github-api-version"] = API_VERSION;
  });
  honourLimits(octokit);
  return { octokit, repo: utils_exports.context.repo };
}
function honourLimits(octokit) {
  let limit;
  octokit.hook.wrap("request", async (request, options) => {
    if (limit) throw limit;
    for (let hasWaited = false; ; hasWaited = true) {
      try {
        return await request(options);
      } catch (error2) {
        if (!isLimit(error2)) throw error2;
        const seconds = retryAfterSeconds(error2) ?? Infinity;
        if (hasWaited || isNamedLimit(error2) || seconds > LONGEST_WAIT_SECONDS) throw limit = error2;
        await (0, import_promises2.setTimeout)(seconds * 1e3);
      }
    }
  });
}
var statusOf2 = (error2) => error2.status ?? 0;
var retryAfterSeconds = (error2) => Number(error2.response?.headers["retry-after"]) || void 0;
var says = (error2, words4) => words4.test(error2.message);
var isNamedLimit = (error2) => says(error2, /\brate limit/i);
var isLimit = (error2) => statusOf2(error2) === 429 || isNamedLimit(error2) || says(error2, /submitted too quickly/i);
var isForbidden = (error2) => [403, 404].includes(statusOf2(error2)) && !isLimit(error2);
var isBadAnchor = (error2) => statusOf2(error2) === 422 && says(error2, /(?:\b|_)(?:line|path|position|side|diff|hunk)\b/i);
var hasPendingReview = (error2) => statusOf2(error2) === 422 && says(error2, /pending review/i);
function describeFailure(error2) {
  const { message, status: status2, response } = error2;
  return `${response ? `GitHub answered ${status2 ?? ""}: ` : ""}${message.slice(0, 200).replace(/\.?\s*$/, ".")}`;
}

// src/action/event.ts
init_errors();
var headOf = (event) => event.kind === "push" ? event.newTip : event.head;
var BRANCHES = "refs/heads/";
function readEvent(context4) {
  const { eventName: name2, payload } = context4;
  const lacks = (field) => {
    throw new GateError(`The ${name2} event has no valid ${field}. Run the Action with the payload that GitHub sends.`);
  };
  const commit = (field, id = "") => /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(id) ? id : lacks(field);
  const tip = (field) => /^0+$/.test(payload[field] ?? "") ? void 0 : commit(field, payload[field]);
  switch (name2) {
    case "pull_request":
    case "pull_request_target": {
      const { number: number2, head, base, labels = [] } = payload.pull_request ?? lacks("pull_request");
      return {
        kind: "pull",
        number: number2,
        head: commit("head.sha", head?.sha),
        baseBranch: base?.ref ?? lacks("base.ref"),
        isFromFork: head?.repo?.full_name !== base?.repo?.full_name,
        isNewHead: ["opened", "reopened", "synchronize"].includes(payload.action ?? ""),
        recordedBase: commit("base.sha", base?.sha),
        recordedLabels: labels
      };
    }
    case "merge_group": {
      const { base_sha, head_sha, head_ref = "" } = payload.merge_group ?? lacks("merge_group");
      const number2 = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(head_ref)?.[1]) || void 0;
      return { kind: "queue", number: number2, base: commit("base_sha", base_sha), head: commit("head_sha", head_sha) };
    }
    case "push": {
      const ref = payload.ref ?? lacks("ref");
      const newTip = ref.startsWith(BRANCHES) ? tip("after") : void 0;
      return newTip ? { kind: "push", branch: ref.slice(BRANCHES.length), oldTip: tip("before"), newTip } : void 0;
    }
    default:
      return { kind: "other", name: name2, head: commit("GITHUB_SHA", context4.sha) };
  }
}

// src/action/labels.ts
init_errors();

// src/sources/waivers.ts
init_registry();
init_errors();
init_wording();
function ruleNamed(id) {
  const rule = findRule(id);
  if (!rule)
    throw new GateError(
      `There is no rule "${id}". ${didYouMean(
        id,
        RULES.map(({ id: id2 }) => id2)
      )}`
    );
  return rule;
}
var trailerWaivers = ({ id, waives }) => waives.flatMap((trailer) => {
  const [, rules2 = "", reason] = /^([a-z,-]+):?\s+(\S.*)$/s.exec(trailer.trim()) ?? [];
  return reason ? rules2.split(",").map((rule) => ({ rule, by: `the trailer of ${id.slice(0, 7)}`, reason })) : [];
});

// src/action/labels.ts
var PREFIX = "plangate-waive:";
var MOST_COMMITS_ASKED = 100;
function waiversOf({ number: number2, labels }) {
  return labels.flatMap(({ name: name2 }) => {
    const label = name2.toLowerCase();
    if (!label.startsWith(PREFIX)) return [];
    try {
      return {
        rule: ruleNamed(label.slice(PREFIX.length).trim()).id,
        by: `the label ${name2} on pull request ${number2}`
      };
    } catch (error2) {
      logWarning(`The label ${name2} waives nothing. ${describeError(error2)}`);
      return [];
    }
  });
}
async function landedCommits(git, oldTip, newTip) {
  const pushed = new Map((await describeCommits(git, [newTip, `^${oldTip}`])).map((commit) => [commit.id, commit]));
  const landed = [];
  for (let commit = pushed.get(newTip); commit; commit = pushed.get(commit.parents[0] ?? "")) landed.push(commit.id);
  return landed;
}
async function pullsMergedBy({ branch }, landed, { octokit, repo }) {
  const repository = `${repo.owner}/${repo.repo}`.toLowerCase();
  const merged = [];
  for (const commit_sha of landed.slice(0, MOST_COMMITS_ASKED)) {
    const { listPullRequestsAssociatedWithCommit } = octokit.rest.repos;
    const pulls = await octokit.paginate(listPullRequestsAssociatedWithCommit, {
      ...repo,
      commit_sha,
      per_page: PAGE_SIZE
    });
    merged.push(
      ...pulls.filter(
        ({ merged_at, merge_commit_sha, base }) => merged_at && merge_commit_sha === commit_sha && base.ref === branch && base.repo.full_name.toLowerCase() === repository
      )
    );
  }
  return merged;
}
async function pullsBehind(event, api, clone) {
  if (event.kind === "push" && event.oldTip) {
    await clone.fetchCommits([event.oldTip]);
    return pullsMergedBy(event, await landedCommits(clone.git, event.oldTip, event.newTip), api);
  }
  if (!("number" in event) || !event.number) return [];
  return [(await api.octokit.rest.pulls.get({ ...api.repo, pull_number: event.number })).data];
}
async function labelWaivers(event, api, clone) {
  try {
    return (await pullsBehind(event, api, clone)).flatMap(waiversOf);
  } catch (error2) {
    const cause = isForbidden(error2) ? 'The token needs "pull-requests: read".' : describeFailure(error2);
    const isPull = event.kind === "pull";
    logWarning(
      `Labels could not be read, so ${isPull ? "those in the event were used" : "none waives a rule"}. ${cause}`
    );
    return isPull ? waiversOf({ number: event.number, labels: event.recordedLabels }) : [];
  }
}
var labelHint = ({ rule, severity }) => severity === "error" ? `To accept this as it is, add the label "${PREFIX}${rule}" to the pull request.` : "";
function withoutOtherWaivers(finding) {
  const exception = finding.help.slice(finding.advice.length);
  return /waive/i.test(exception) ? { ...finding, help: finding.advice } : finding;
}

// src/action/links.ts
var repositoryUrl = () => `${utils_exports.context.serverUrl}/${utils_exports.context.repo.owner}/${utils_exports.context.repo.repo}`;
var runUrl = () => utils_exports.context.runId ? `${repositoryUrl()}/actions/runs/${utils_exports.context.runId}` : void 0;
var encodeName = (name2) => encodeURIComponent(name2).replaceAll("(", "%28").replaceAll(")", "%29");
var lineUrl = (commit, path, line) => `${repositoryUrl()}/blob/${commit}/${path.split("/").map(encodeName).join("/")}?plain=1#L${line}`;

// src/action/review.ts
var import_promises3 = require("node:timers/promises");

// src/action/anchors.ts
init_line_endings();
var isSamePosition = (a, b) => a.path === b.path && a.side === b.side && a.line === b.line && a.start_line === b.start_line;
var SUGGESTION_LIMIT = 2e4;
var HUNK_HEADER = /(?:^|\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g;
function inOneHunk({ patch = "" }, side2, first, last = first) {
  return [...patch.matchAll(HUNK_HEADER)].some((header) => {
    const [start, length = 1] = side2 === "LEFT" ? header.slice(1) : header.slice(3);
    return Number(start) <= first && last < Number(start) + Number(length);
  });
}
function replacementOf({ fix }) {
  if (!fix || fix.toLf) return void 0;
  const edits = fix.edits.toSorted((a, b) => a.line - b.line || a.remove - b.remove);
  const whole = { line: edits[0]?.line ?? 0, remove: 0, insert: edits.flatMap(({ insert }) => insert) };
  for (const { line, remove } of edits) {
    if (line !== whole.line + whole.remove) return void 0;
    whole.remove += remove;
  }
  return whole.remove && whole.insert.join("\n").length <= SUGGESTION_LIMIT ? whole : void 0;
}
var appliesSafely = ({ insert }, { patch = "" }) => !patch.includes(BOM) && !insert.some((line) => line.includes("```") || line.includes(BOM));
function anchorOf(finding, files2) {
  const { path, line, removed: removed3 } = finding;
  if (removed3) {
    const old = files2.find(({ filename, previous_filename }) => (previous_filename ?? filename) === removed3.path);
    if (old && inOneHunk(old, "LEFT", removed3.line))
      return { position: { path: old.filename, side: "LEFT", line: removed3.line } };
  }
  const file = files2.find(({ filename }) => filename === path);
  if (!file) return void 0;
  const replacement = replacementOf(finding);
  if (replacement && appliesSafely(replacement, file)) {
    const { line: first, remove, insert } = replacement;
    const last = first + remove - 1;
    const range = remove > 1 ? { start_side: "RIGHT", start_line: first } : {};
    if (inOneHunk(file, "RIGHT", first, last))
      return { position: { path, side: "RIGHT", line: last, ...range }, suggestion: insert };
  }
  return inOneHunk(file, "RIGHT", line) ? { position: { path, side: "RIGHT", line } } : void 0;
}

// src/action/markers.ts
var REVIEW_MARKER = "<!-- plangate:v1 review -->";
var FINDING_MARKER = /^<!-- plangate:v1 finding (\w+) -->/;
var BEFORE_EACH_FINDING = /\r?\n\r?\n(?=<!-- plangate:v1 finding )/;
var markFinding = (fingerprint, text) => `<!-- plangate:v1 finding ${fingerprint} -->
${text}`;
var fingerprintIn = (text) => FINDING_MARKER.exec(text)?.[1];
var formatReviewBody = ({ opening, findings }) => [`${REVIEW_MARKER}
${opening}`, ...findings].join("\n\n");
function parseReviewBody(text) {
  if (!text.startsWith(REVIEW_MARKER)) return void 0;
  const [opening = "", ...findings] = text.slice(REVIEW_MARKER.length).trimStart().split(BEFORE_EACH_FINDING);
  return { opening, findings };
}

// src/action/notes.ts
init_finding();

// src/report/fingerprint.ts
var import_node_crypto = require("node:crypto");
init_collections();
function nameOf5({ rule, path, key, line, excerpt }) {
  const ownLine = excerpt.find((shown2) => shown2.line === line && shown2.sign !== "-");
  return [rule, path, key, ownLine?.text ?? ""].join("\0");
}
function fingerprints(findings) {
  const ids2 = new Map(findings.map((finding) => [finding, ""]));
  for (const [name2, copies] of groupBy(findings, nameOf5)) {
    copies.forEach(
      (finding, index) => ids2.set(finding, (0, import_node_crypto.createHash)("sha256").update(`${name2}\0${index}/${copies.length}`).digest("hex").slice(0, 20))
    );
  }
  return ids2;
}

// src/action/notes.ts
init_wording();
var MOST_NOTES = 30;
var BODY_NOTE_LIMIT = 2e3;
function chooseNotes(findings, posted) {
  const ids2 = fingerprints(findings);
  const isPosted = (finding) => Number(posted.has(ids2.get(finding)));
  return errorsFirst(findings.filter(({ waiver }) => !waiver).sort((a, b) => isPosted(b) - isPosted(a))).slice(0, MOST_NOTES).map((finding) => ({ finding, fingerprint: ids2.get(finding) ?? "" }));
}
function isShownAbove({ excerpt: [only, ...more] }, { side: side2, line, start_line = line }) {
  if (!only || more.length || only.text.includes("<U+")) return false;
  return only.sign === "-" === (side2 === "LEFT") && start_line <= only.line && only.line <= line;
}
function inlineText({ finding, fingerprint }, { position, suggestion }, changeInfo) {
  const shown2 = isShownAbove(finding, position) ? { ...finding, excerpt: [] } : finding;
  return markFinding(fingerprint, describeFinding(shown2, labelOf2(finding), changeInfo, suggestion));
}
var retiredText = (text) => `${text.split(/\r?\n\r?\n/, 1).join("")}

_This comment is out of date: see plangate's latest review._`;
function bodyText2({ finding, fingerprint }, changeInfo) {
  const forms = [describeWithPlace, describeBriefly, headingWithPlace].map((form) => form(finding, changeInfo));
  const text = forms.find(({ length }) => length <= BODY_NOTE_LIMIT) ?? labelOf2(finding);
  return markFinding(fingerprint, `---

${text}`);
}
var EARLIER_OPENING = "See plangate's latest review for what is left to fix.";
function openingText(findings) {
  if (!findings.length) return "plangate no longer finds anything in this pull request.";
  const open = findings.filter(({ waiver }) => !waiver);
  const { errors, warnings } = tally({ findings: open });
  const waived = findings.length - open.length;
  const counts = [
    errors ? count(errors, "error") : [],
    warnings ? count(warnings, "warning") : [],
    waived ? count(waived, "waived error") : []
  ].flat();
  const partial = open.length > MOST_NOTES ? ` Only ${MOST_NOTES} of them have a comment, errors first.` : "";
  const url = runUrl();
  return `plangate found ${listOf(counts)}.${partial} The ${url ? `[job summary](${url})` : "job summary"} lists every finding.`;
}

// src/action/posted.ts
async function tokenOwner({ octokit }) {
  try {
    return (await octokit.rest.users.getAuthenticated()).data.login;
  } catch (error2) {
    if (isForbidden(error2)) return void 0;
    throw error2;
  }
}
async function listPosted(api, pull_number) {
  const { octokit, repo } = api;
  const listing = { ...repo, pull_number, per_page: PAGE_SIZE };
  const [allComments, allReviews, owner] = await Promise.all([
    octokit.paginate(octokit.rest.pulls.listReviewComments, listing),
    octokit.paginate(octokit.rest.pulls.listReviews, listing),
    tokenOwner(api)
  ]);
  const isOurs = (user) => owner ? user?.login === owner : user?.type === "Bot";
  const reviews = allReviews.flatMap(({ id, user, body }) => {
    const parsed = isOurs(user) && parseReviewBody(body);
    return parsed ? { id, ...parsed } : [];
  });
  const reviewIds = new Set(reviews.map(({ id }) => id));
  const answered = new Set(allComments.map(({ in_reply_to_id }) => in_reply_to_id));
  const comments = allComments.flatMap((comment) => {
    const { id, user, body, path, side: side2 = "RIGHT", line, start_line } = comment;
    const isByHand = owner && !reviewIds.has(comment.pull_request_review_id);
    if (!fingerprintIn(body) || !isOurs(user) || isByHand || comment.in_reply_to_id) return [];
    const position = { path, side: side2, line: line ?? 0, start_line: start_line ?? void 0 };
    return { id, body, position, hasReplies: answered.has(id) };
  });
  return { comments, reviews };
}
var fingerprintsOf = ({ comments, reviews }) => new Set([...comments.map(({ body }) => body), ...reviews.flatMap(({ findings }) => findings)].map(fingerprintIn));

// src/action/revise.ts
function revisionsOf({ comments, reviews }, notes, opening, changeInfo) {
  const unclaimed = new Map(notes.map((note) => [note.fingerprint, note]));
  const claim = (text) => {
    const note = unclaimed.get(fingerprintIn(text));
    unclaimed.delete(note?.fingerprint);
    return note;
  };
  const revisions = [];
  for (const { id, body: old, position, hasReplies } of comments) {
    const note = claim(old);
    const anchor = note?.anchor && isSamePosition(note.anchor.position, position) ? note.anchor : { position };
    const body = note ? inlineText(note, anchor, changeInfo) : hasReplies ? retiredText(old) : void 0;
    if (body !== old) revisions.push({ kind: "comment", id, body });
  }
  for (const review3 of reviews) {
    const body = formatReviewBody({
      opening: review3 === reviews.at(-1) ? opening : EARLIER_OPENING,
      findings: review3.findings.flatMap((text) => claim(text) ?? []).map((note) => bodyText2(note, changeInfo))
    });
    if (body !== formatReviewBody(review3)) revisions.push({ kind: "review", id: review3.id, body });
  }
  return revisions;
}
async function revise({ octokit, repo }, pull_number, { kind, id, body }) {
  const { pulls } = octokit.rest;
  try {
    if (body === void 0) await pulls.deleteReviewComment({ ...repo, comment_id: id });
    else if (kind === "comment") await pulls.updateReviewComment({ ...repo, comment_id: id, body });
    else await pulls.updateReview({ ...repo, pull_number, review_id: id, body });
  } catch (error2) {
    const isGone = kind === "comment" && statusOf2(error2) === 404;
    if (!isGone) throw error2;
  }
}

// src/action/review.ts
var ATTEMPTS = 3;
var SETTLE_SECONDS = 2;
var HEAD_START_SECONDS = 10;
var MOST_REFUSALS = 6;
function unposted(notes, posted) {
  const known = fingerprintsOf(posted);
  return notes.filter(({ fingerprint }) => !known.has(fingerprint));
}
var Unconfirmed = class extends Error {
};
var Reviewer = class {
  constructor(api, pull, findings, changeInfo) {
    this.api = api;
    this.pull = pull;
    this.findings = findings;
    this.changeInfo = changeInfo;
  }
  api;
  pull;
  findings;
  changeInfo;
  #refusals = 0;
  #isOutdated = false;
  /** It starts from what is there, so it can be repeated at any point, and can run beside another. */
  async update() {
    const list = () => listPosted(this.api, this.pull.number);
    let posted = await list();
    if (!this.pull.isNewHead && unposted(chooseNotes(this.findings, fingerprintsOf(posted)), posted).length) {
      await (0, import_promises3.setTimeout)(HEAD_START_SECONDS * 1e3);
      posted = await list();
    }
    const chosen = chooseNotes(this.findings, fingerprintsOf(posted));
    const files2 = await this.#listDiff(chosen);
    const notes = chosen.map((note) => ({ ...note, anchor: anchorOf(note.finding, files2) }));
    const fresh = unposted(notes, posted);
    if (fresh.length && await this.#isCurrent()) {
      await this.#post(fresh);
      posted = await list();
    }
    const revisions = revisionsOf(posted, notes, openingText(this.findings), this.changeInfo);
    if (revisions.length && await this.#isCurrent())
      for (const revision of revisions) await revise(this.api, this.pull.number, revision);
  }
  get #address() {
    return { ...this.api.repo, pull_number: this.pull.number };
  }
  /** GitHub's own diff decides where a comment may stand. Paging stops once the notes' files have been seen. */
  async #listDiff(notes) {
    const { octokit } = this.api;
    const unseen = new Set(
      notes.flatMap(({ finding: { path, removed: removed3 } }) => [path, removed3?.path ?? path])
    );
    if (!unseen.size) return [];
    return octokit.paginate(
      octokit.rest.pulls.listFiles,
      { ...this.#address, per_page: PAGE_SIZE },
      ({ data }, stop) => {
        const wanted = data.filter(
          (file) => [file.filename, file.previous_filename].filter((path) => unseen.delete(path)).length
        );
        if (!unseen.size) stop();
        return wanted;
      }
    );
  }
  async #isCurrent() {
    if (this.#isOutdated) return false;
    const { head, state } = (await this.api.octokit.rest.pulls.get(this.#address)).data;
    const change = state !== "open" ? "is closed" : head.sha !== this.pull.head ? "has a newer head" : void 0;
    if (change) logInfo(`The pull request ${change}, so this run leaves its comments as they are.`);
    this.#isOutdated = Boolean(change);
    return !change;
  }
  async #post(notes) {
    const inline = notes.filter((note) => !!note.anchor);
    const loose = notes.filter(({ anchor }) => !anchor);
    const refusal = await this.#submit(inline, loose);
    if (!refusal || !await this.#isCurrent()) return;
    if (!inline.length || !isBadAnchor(refusal)) throw refusal;
    const lastRefusal = await this.#submit([], [...await this.#sift(inline), ...loose]);
    if (lastRefusal) throw lastRefusal;
  }
  /** GitHub does not say which anchor it refused, so halves are tried. Resolves to the notes that are still unposted. */
  async #sift(notes) {
    if (notes.length < 2) return notes;
    const middle = notes.length >> 1;
    const left = [];
    for (const half of [notes.slice(0, middle), notes.slice(middle)]) {
      if (this.#refusals >= MOST_REFUSALS) {
        left.push(...half);
        continue;
      }
      const refusal = await this.#submit(half, []);
      if (refusal && !isBadAnchor(refusal)) throw refusal;
      if (refusal) left.push(...await this.#sift(half));
    }
    return left;
  }
  /** Resolves to GitHub's refusal, if it answers 422. */
  async #submit(inline, loose) {
    if (!inline.length && !loose.length) return void 0;
    const { findings, changeInfo } = this;
    try {
      await this.api.octokit.rest.pulls.createReview({
        ...this.#address,
        commit_id: this.pull.head,
        event: "COMMENT",
        body: formatReviewBody({
          opening: openingText(findings),
          findings: loose.map((note) => bodyText2(note, changeInfo))
        }),
        comments: inline.map((note) => ({ ...note.anchor.position, body: inlineText(note, note.anchor, changeInfo) })),
        // A blind retry could post it twice.
        request: { retries: 0 }
      });
      return void 0;
    } catch (error2) {
      if (statusOf2(error2) >= 500) throw new Unconfirmed(describeFailure(error2), { cause: error2 });
      if (statusOf2(error2) !== 422) throw error2;
      this.#refusals++;
      return error2;
    }
  }
};
async function review2(api, pull, findings, changeInfo) {
  const reviewer = new Reviewer(api, pull, findings, changeInfo);
  for (let attempt = 1; ; attempt++) {
    try {
      await reviewer.update();
      return;
    } catch (error2) {
      const pause = error2 instanceof Unconfirmed ? retryAfterSeconds(error2.cause) ?? SETTLE_SECONDS * attempt : Infinity;
      if (attempt === ATTEMPTS || pause > LONGEST_WAIT_SECONDS) {
        logWarning(
          `Review comments were not updated. ${causeOf(error2)} The annotations and the job summary have the findings.`
        );
        return;
      }
      await (0, import_promises3.setTimeout)(pause * 1e3);
    }
  }
}
function causeOf(error2) {
  if (isForbidden(error2))
    return 'The token lacks "pull-requests: write", as it always does on a pull_request event from a fork. Grant it, or set "comments: false".';
  if (hasPendingReview(error2)) return "The token's owner has a pending review here: submit or discard it, and re-run.";
  return describeFailure(error2);
}

// src/git/trunks.ts
async function listBranches(git, remote) {
  const roots = remote ? [`refs/remotes/${remote}/`] : ["refs/heads/", "refs/remotes/"];
  const lines = await git.list(["for-each-ref", "--format=%(refname)%00%(objectname)%00%(symref)%00%(HEAD)", ...roots]);
  const refs = lines.map((line) => line.split("\0"));
  const defaults2 = new Set(refs.map(([, , target]) => target));
  return refs.flatMap(([ref = "", id = "", target, head]) => {
    const [, kind, first = "", ...rest] = ref.split("/");
    const name2 = remote ? ref.slice(roots[0]?.length) : (kind === "heads" ? [first, ...rest] : rest).join("/");
    return target ? [] : {
      name: name2,
      id,
      remote: kind === "heads" ? void 0 : remote ?? first,
      isDefault: defaults2.has(ref),
      isCurrent: head === "*"
    };
  });
}
async function localTrunks(git, config) {
  const trunks = (await listBranches(git)).filter(({ name: name2, isDefault }) => isDefault || config.isTrunk(name2));
  const tracked = new Set(trunks.filter(({ remote }) => remote).map(({ name: name2 }) => name2));
  return tipsOf(trunks.filter(({ name: name2, remote, isCurrent }) => remote ?? (!tracked.has(name2) && !isCurrent)));
}
var tipsOf = (branches) => [
  ...new Set(branches.toSorted((a, b) => Number(b.isDefault) - Number(a.isDefault)).map(({ id }) => id))
];
async function countAhead(git, head, others, limit = -1) {
  const revisions = [head, ...others.map((other) => `^${other}`), ""].join("\n");
  return Number(await git.line(["rev-list", "--count", `--max-count=${limit}`, "--stdin"], revisions));
}
async function nearestTrunk(git, trunks, head) {
  if (trunks.length < 2) return trunks[0];
  const least = trunks.length > 3 ? await countAhead(git, head, trunks) : 0;
  let nearest2;
  for (const trunk of trunks) {
    const ahead = await countAhead(git, head, [trunk], nearest2?.ahead);
    if (!nearest2 || ahead < nearest2.ahead) nearest2 = { trunk, ahead };
    if (ahead <= least) break;
  }
  return nearest2?.trunk;
}

// src/sources/push.ts
init_config2();

// src/git/partial-clone.ts
var FEW = 4;
var FETCH2 = ["-c", "fetch.negotiationAlgorithm=noop", ...FETCH_OBJECTS, "--filter=blob:none", "--stdin"];
async function promisorRemote(git) {
  const settings = await git.ask([
    "config",
    "--get-regexp",
    String.raw`^(remote\..*\.promisor|extensions\.partialclone)$`
  ]);
  const [, marked, named] = /^remote\.(.*)\.promisor true$|^extensions\.partialclone (.*)$/m.exec(settings ?? "") ?? [];
  return marked ?? named;
}
async function prefetchBlobs(git, files2) {
  const ids2 = [...new Set(files2.flatMap(({ id, type }) => type === "submodule" ? [] : id ?? []))];
  const remote = ids2.length > FEW && !git.options.prefetch && await promisorRemote(git);
  if (!remote) return;
  const flags = ["--objects", "--no-object-names", "--missing=allow-any", "--ignore-missing"];
  const present = new Set(await revList(git, flags, ids2));
  const lacked = ids2.filter((id) => !present.has(id));
  if (lacked.length) await git.text([...FETCH2, "--", remote], `${lacked.join("\n")}
`);
}

// src/sources/range.ts
async function tipToTipSource(git, from, to) {
  return {
    parents: from ? await diffCommits(git, [{ commit: to, parent: from }]) : [(await listFiles(git, to)).map((after) => ({ after }))],
    hasPast: true,
    hasCommits: true,
    async read(files2) {
      await prefetchBlobs(git, files2);
      return readBlobs(git, files2);
    },
    trusted: from ? { name: `commit ${from.slice(0, 7)}`, files: filesAt(git, from) } : void 0,
    ownFiles: filesAt(git, to),
    listFiles: () => listFiles(git, to),
    async commits() {
      if (!from || !await isAncestor(git, from, to)) return "folded";
      const commits = await listCommits(git, [to, `^${from}`], { withMerges: true });
      return commits.map((commit) => ({ ...commit, maySquash: true }));
    }
  };
}
async function branchCommits(git, range, trunks) {
  const [commits, own, squashes] = await Promise.all([
    listCommits(git, range, { withMerges: true }),
    revList(git, [], [...range, ...trunks.map((tip) => `^${tip}`)]),
    listSquashes(git, range)
  ]);
  const single = new Set(own);
  for (const id of squashes) single.delete(id);
  return commits.map((commit) => ({ ...commit, maySquash: !single.has(commit.id) }));
}
async function branchSource(git, base, head, trunks = (config) => localTrunks(git, config)) {
  const mergeBase = await soundMergeBase(git, base, head);
  return {
    ...await tipToTipSource(git, mergeBase, head),
    mergeBase,
    trusted: { name: `the base (${base.slice(0, 7)})`, files: filesAt(git, base) },
    commits: async (config) => branchCommits(git, [head, `^${base}`], await trunks(config))
  };
}
var treeSource = async (git, commit) => ({
  ...await tipToTipSource(git, void 0, commit),
  hasPast: false
});

// src/sources/push.ts
async function trunksOf(git, remote) {
  const { branches } = remote;
  const main = branches.find(({ isDefault }) => isDefault) ?? branches.find(({ name: name2 }) => name2 === "main" || name2 === "master");
  if (main) await remote.fetch([main.id]);
  const { isTrunk } = main ? (await loadConfig(remote.filesAt?.(main.id) ?? filesAt(git, main.id))).config : DEFAULT_CONFIG;
  return branches.filter(({ name: name2, isDefault }) => isDefault || isTrunk(name2));
}
function branchesBefore({ branch, oldTip, isForReview }, branches) {
  if (isForReview) return branches;
  const isDefault = branches.some((known) => known.name === branch && known.isDefault);
  const others = branches.filter(({ name: name2 }) => name2 !== branch);
  return oldTip ? [...others, { name: branch, id: oldTip, isDefault, isCurrent: false }] : others;
}
async function pushSource(git, push, remote) {
  const { branch, oldTip, newTip, isForReview } = push;
  const branches = branchesBefore(push, remote.branches);
  const trunks = await trunksOf(git, { ...remote, branches });
  const isOldTrunk = !isForReview && trunks.some(({ name: name2 }) => name2 === branch);
  const reviewed = isForReview ? branches.find(({ name: name2 }) => `${branch}/`.startsWith(`${name2}/`))?.id : void 0;
  const tips = isOldTrunk && oldTip ? [oldTip] : tipsOf(trunks);
  await remote.fetch(reviewed ? [reviewed, ...tips] : tips);
  const base = reviewed ?? await nearestTrunk(git, tips, newTip);
  const source = base && !isOldTrunk ? await branchSource(git, base, newTip, () => Promise.resolve(tips)) : await tipToTipSource(git, base, newTip);
  if (base && source.trusted && remote.filesAt) source.trusted.files = remote.filesAt(base);
  const commits = await describeCommits(git, base ? [newTip, `^${base}`] : [newTip]);
  return { source, base, waivers: commits.flatMap(trailerWaivers), isTrunk: isOldTrunk };
}

// src/action/subject.ts
var FIX = `${GIT_ALIAS} fix`;
var shortId = (commit) => commit.slice(0, 7);
var fixCommandFor = ({ baseBranch, isFromFork }) => isFromFork ? `git fetch ${shellWord(repositoryUrl())} ${shellWord(baseBranch)} && ${FIX} --base FETCH_HEAD` : `${FIX} --base ${shellWord(`origin/${baseBranch}`)}`;
async function pullSubject(pull, clone) {
  const { head, baseBranch, recordedBase } = pull;
  const branches = await clone.listBranches();
  const trunks = async ({ isTrunk }) => {
    const tips = tipsOf(branches.filter(({ name: name2, isDefault }) => isDefault || isTrunk(name2)));
    await clone.fetchCommits(tips);
    return tips;
  };
  const against = async (base) => {
    await clone.fetchCommits([base, head]);
    return branchSource(clone.git, base, head, trunks);
  };
  const current = await against(branches.find(({ name: name2 }) => name2 === baseBranch)?.id ?? recordedBase);
  const source = current.mergeBase === head ? await against(recordedBase) : current;
  return {
    source,
    scope: `Checked what ${shortId(head)} changes since it branched from ${baseBranch}.`,
    base: source.mergeBase,
    fixCommand: fixCommandFor(pull)
  };
}
async function pushSubject(push, clone) {
  const { branch, oldTip, newTip } = push;
  const [branches] = await Promise.all([clone.listBranches(), clone.fetchCommits([newTip])]);
  const fetch = (commits) => clone.fetchCommits(commits);
  const { source, waivers, isTrunk } = await pushSource(clone.git, push, { branches, fetch });
  const base = isTrunk ? oldTip : void 0;
  const start = base ? `from ${shortId(base)}` : source.trusted ? "against its nearest trunk" : "with every file new";
  return {
    source,
    trailers: waivers,
    scope: `Checked the push of ${shortId(newTip)} to ${branch}, ${start}.`,
    base,
    // `fix` starts from the merge base, so it cannot see what a forced push overwrote.
    fixCommand: base && await isAncestor(clone.git, base, newTip) ? `${FIX} --base ${base}` : void 0
  };
}
async function openSubject(event, clone) {
  switch (event.kind) {
    case "pull":
      return pullSubject(event, clone);
    case "push":
      return pushSubject(event, clone);
    case "queue":
      await clone.fetchCommits([event.base, event.head]);
      return {
        source: await tipToTipSource(clone.git, event.base, event.head),
        scope: `Checked the merge queue from ${shortId(event.base)} to ${shortId(event.head)}.`,
        base: event.base
      };
    case "other":
      await clone.fetchCommits([event.head]);
      return {
        source: await treeSource(clone.git, event.head),
        scope: `The ${event.name} event has no change to compare, so the whole tree at ${shortId(event.head)} was checked, old violations included.`,
        fixCommand: `${FIX} --all`
      };
  }
}

// src/action/run.ts
function readSwitch(name2) {
  try {
    return core_exports.getBooleanInput(name2);
  } catch {
    throw new GateError(`The input "${name2}" is "${core_exports.getInput(name2)}". Set it to true or false.`);
  }
}
function readInputs() {
  const token2 = core_exports.getInput("token");
  if (!token2) throw new GateError('The input "token" is empty. Leave it out to use the token of the workflow.');
  return { token: token2, comments: readSwitch("comments"), strict: readSwitch("strict") };
}
async function withScratchClone(token2, event, use) {
  const credential = Buffer.from(`x-access-token:${token2}`).toString("base64");
  core_exports.setSecret(credential);
  const origin = { url: repositoryUrl(), authorization: `Basic ${credential}`, anyCommit: headOf(event) };
  const folder = await (0, import_promises4.mkdtemp)((0, import_node_path.join)(process.env.RUNNER_TEMP ?? (0, import_node_os.tmpdir)(), "plangate-"));
  try {
    return await use(await ScratchClone.create(folder, origin));
  } finally {
    await (0, import_promises4.rm)(folder, { recursive: true, force: true, maxRetries: 3 }).catch(
      (error2) => logWarning(`The scratch clone could not be removed: ${describeError(error2)}`)
    );
  }
}
async function judge2(event, clone, api) {
  const { source, scope: scope2, base, fixCommand, trailers = [] } = await openSubject(event, clone);
  const unlabelled = await check(source, { waivers: trailers });
  const labels = tally(unlabelled).errors ? await labelWaivers(event, api, clone) : [];
  const result = labels.length ? await check(source, { waivers: [...trailers, ...labels] }) : unlabelled;
  const commits = { head: headOf(event), base };
  const urlOf = (side2, path, line) => commits[side2] && lineUrl(commits[side2], path, line);
  const takesLabels = "number" in event;
  return {
    result: takesLabels ? { ...result, findings: result.findings.map(withoutOtherWaivers) } : result,
    scope: scope2,
    changeInfo: {
      urlOf,
      fixCommand,
      labelHint: takesLabels ? labelHint : void 0,
      deleted: deletedAmong(result.changes)
    }
  };
}
function setOutputs(counts) {
  for (const [name2, count2] of Object.entries(counts)) core_exports.setOutput(name2, count2);
}
async function run() {
  const { token: token2, comments, strict } = readInputs();
  const event = readEvent(utils_exports.context);
  if (!event) {
    logInfo("This push moves a tag or deletes a branch: there is nothing to check.");
    setOutputs({ errors: 0, warnings: 0 });
    return true;
  }
  const api = connect(token2);
  const { result, scope: scope2, changeInfo } = await withScratchClone(token2, event, (clone) => judge2(event, clone, api));
  logInfo(scope2);
  annotate(result.findings, changeInfo.labelHint ?? (() => ""));
  logInfo(renderSummary(result, { terminal: PLAIN, strict }).trimEnd());
  setOutputs(tally(result));
  const whereElse = "The step's log has them all.";
  await core_exports.summary.addRaw(renderDigest(result, { scope: scope2, changeInfo, strict, hasPast: event.kind !== "other", whereElse })).write().catch((error2) => logWarning(`The job summary could not be written: ${describeError(error2)}`));
  if (comments && event.kind === "pull") await review2(api, event, result.findings, changeInfo);
  return !fails(result, strict);
}

// src/action/main.ts
process.exitCode = 2;
run().then(
  (passed) => process.exitCode = passed ? 0 : 1,
  (error2) => logError(`plangate could not judge this change. ${describeError(error2)}`)
);
