"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn2, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn2 && (res = (0, fn2[__getOwnPropNames(fn2)[0]])(fn2 = 0)), res;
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
var __copyProps = (to2, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to2, key) && key !== except)
        __defProp(to2, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to2;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/errors.ts
function describeError(error) {
  const message = (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ");
  if (error instanceof GateError) return message;
  return `${message}. ${WAYS_OUT[errorCode(error) ?? ""] ?? "Try again, and report it as a bug if it persists."}`;
}
var GateError, errorCode, WAYS_OUT;
var init_errors = __esm({
  "src/errors.ts"() {
    "use strict";
    GateError = class extends Error {
    };
    errorCode = (error) => error?.code;
    WAYS_OUT = {
      ENOSPC: "Free some disk space and try again.",
      EACCES: "Check the file's permissions.",
      EPERM: "Check the file's permissions.",
      EROFS: "Run it where the file system can be written."
    };
  }
});

// src/rules/config-invalid.ts
var configInvalid;
var init_config_invalid = __esm({
  "src/rules/config-invalid.ts"() {
    "use strict";
    configInvalid = {
      id: "config-invalid",
      severity: "error",
      kinds: [],
      docs: {
        summary: "`.plangate.yml` parses, and has only known keys, rules and values.",
        why: "Once a broken configuration is committed the gate cannot judge anything, and a misspelt key would silently do nothing.",
        wayOut: "Mend the line that is named. If a broken one is already committed, the change that repairs it is judged by the repaired one.",
        example: {
          bad: { ".plangate.yml": "rules:\n  status-edits: off\n" },
          good: { ".plangate.yml": "rules:\n  status-edit: off\n" }
        }
      }
    };
  }
});

// src/formats/markdown.ts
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
  let quoted = 0;
  let at2 = 0;
  for (; line[at2] === " " || line[at2] === "	" || line[at2] === ">"; at2++) {
    indent += line[at2] === "	" ? 4 - indent % 4 : 1;
    if (line[at2] === ">") quoted = indent;
  }
  return { indent, quoted, content: line.slice(at2) };
}
function findFences(lines) {
  const fences = [];
  const listIndents = [];
  let open;
  lines.forEach((line, index) => {
    if (!line && !open?.quoted) return;
    const { indent, quoted, content: content2 } = indentation(line);
    if (open && (open.quoted ? quoted > 0 : indent >= open.container)) {
      open.fence.end = index;
      if (indent - open.container < 4 && content2.startsWith(open.mark) && FENCE_MARK.exec(content2)?.[0] === content2) {
        open.fence.closed = true;
        open = void 0;
      }
      return;
    }
    open = void 0;
    while (indent < (listIndents.at(-1) ?? 0)) listIndents.pop();
    if (indent - Math.max(listIndents.at(-1) ?? 0, quoted) > 3) return;
    const marker = LIST_MARKER.exec(content2)?.[0] ?? "";
    if (marker) listIndents.push(indent + marker.length);
    const rest = content2.slice(marker.length);
    const mark = FENCE_MARK.exec(rest)?.[0];
    if (!mark || mark.startsWith("`") && rest.includes("`", mark.length)) return;
    const fence = { start: index, end: index, closed: false };
    open = { fence, mark, container: Math.max(listIndents.at(-1) ?? 0, quoted), quoted: quoted > 0 };
    fences.push(fence);
  });
  return fences;
}
function parseMarkdown(text, hides = () => true) {
  const lines = significantLines(text);
  const fences = text.includes("```") || text.includes("~~~") ? findFences(lines).filter(hides) : [];
  const prose = fences.length ? [...lines] : lines;
  for (const { start, end } of fences) prose.fill("", start, end + 1);
  return { lines, fences, prose };
}
function maskCodeSpans(text) {
  if (!text.includes("`")) return text;
  return text.split("\n\n").map((paragraph) => {
    const runs = [...paragraph.matchAll(/`+/g)];
    const lastOfLength = new Map(runs.map((run14) => [run14[0].length, run14]));
    let masked = "";
    let opener;
    for (const run14 of runs) {
      if (!opener) {
        if (lastOfLength.get(run14[0].length) !== run14) opener = run14;
      } else if (opener[0] === run14[0]) {
        const code = paragraph.slice(opener.index, run14.index + run14[0].length);
        masked += paragraph.slice(masked.length, opener.index) + code.replace(/[^\n]+/g, (part) => "`".repeat(part.length));
        opener = void 0;
      }
    }
    return masked + paragraph.slice(masked.length);
  }).join("\n\n");
}
function headOf(prose) {
  const end = prose.findIndex((line) => line.startsWith("## "));
  return end < 0 ? prose : prose.slice(0, end);
}
function parseLabel(line) {
  const [label, , name2] = LABEL.exec(line) ?? [];
  if (!label || !name2) return void 0;
  return { label, name: name2.trim(), value: line.slice(label.length).trim() };
}
function headerLines(prose) {
  return headOf(prose).flatMap((text, index) => {
    const labelled = parseLabel(text);
    return labelled && /[:：]/.test(labelled.label) ? { ...labelled, line: index + 1 } : [];
  });
}
var LIST_MARKER, FENCE_MARK, titleOf, LABEL;
var init_markdown = __esm({
  "src/formats/markdown.ts"() {
    "use strict";
    LIST_MARKER = /^(?:[-*+]|\d{1,9}[.)]) {1,4}/;
    FENCE_MARK = /^(?:`{3,}|~{3,})/;
    titleOf = (lines) => lines.find((line) => line.startsWith("# "))?.slice(2);
    LABEL = /^[ \t>]{0,8}(?:[-*+] |#{1,6} )?(\*{1,3}|_{1,3}|)([A-Za-z][A-Za-z /&-]{0,40})(?:[:：]\1|\1 ?[:：]|\1$)/;
  }
});

// src/formats/decision-log.ts
function parseDecisionLog(text) {
  const { lines, prose } = parseMarkdown(text, (fence) => fence.closed);
  const entries = [];
  let entry2;
  lines.forEach((text2, index) => {
    if (!text2) return;
    const line = { number: index + 1, text: text2 };
    const header = opensEntry(prose[index] ?? "") ? line : void 0;
    if (header || !entry2) {
      const id = header && ID.exec(text2)?.[0];
      entry2 = { header, id, key: id ?? header?.text ?? "", lines: [line], start: line.number, end: line.number, text: text2 };
      entries.push(entry2);
    } else {
      entry2.lines.push(line);
      entry2.end = line.number;
      entry2.text += `
${text2}`;
    }
  });
  return { lines, prose, entries };
}
function parseHeader(text) {
  const [, id, date, by] = LOOSE_HEADER.exec(text) ?? [];
  return id && date && by !== void 0 ? { id, date, by } : void 0;
}
function parseField(line) {
  const exact = FIELDS.find((name3) => line.text.startsWith(name3) && line.text[name3.length] === ":");
  if (exact) return { line, name: exact, label: `${exact}:`, value: line.text.slice(exact.length + 1).trim() };
  const near = parseLabel(line.text);
  const name2 = near && FIELDS.find((name3) => name3.toLowerCase() === near.name.toLowerCase());
  return name2 && /[:：]/.test(near.label) ? { ...near, line, name: name2 } : void 0;
}
var REQUIRED_FIELDS, FIELDS, HEADER_SHAPE, ID, WHOLE_ID, isDecisionId, OPENS_ENTRY, opensEntry, bodyOf, formatHeader, LOOSE_HEADER, fieldsOf, supersededIds;
var init_decision_log = __esm({
  "src/formats/decision-log.ts"() {
    "use strict";
    init_markdown();
    REQUIRED_FIELDS = ["Topic", "Question", "Decision"];
    FIELDS = ["Topic", "Question", "Options", "Decision", "Supersedes"];
    HEADER_SHAPE = "## D-YYYYMMDD-HHMMSS-<n> (YYYY-MM-DD) \xB7 decided-by: <name>";
    ID = /D-\d{8}-\d{6}(?:-\d+){1,8}(?![\w-])/;
    WHOLE_ID = new RegExp(`^${ID.source}$`);
    isDecisionId = (text) => WHOLE_ID.test(text);
    OPENS_ENTRY = /^##(?!#)|^[ \t#*]{0,12}#[ *[]{0,4}D-\d|^[ *]{0,4}D-\d{8}-\d{6}.{1,60}decided/i;
    opensEntry = (line) => OPENS_ENTRY.test(line);
    bodyOf = (entry2) => entry2.header ? entry2.lines.slice(1) : entry2.lines;
    formatHeader = ({ id, date, by }) => `## ${id} (${date}) \xB7 decided-by: ${by}`;
    LOOSE_HEADER = /^[\s#*]{0,12}([^\s(*]{1,80})[\s*]{0,8}\(?([^\s()]{1,40})\)?[^\p{L}\p{N}]{0,12}decided[-_ ]by[\s*]{0,4}:?[\s*]{0,8}(.*)$/isu;
    fieldsOf = (entry2) => bodyOf(entry2).flatMap((line) => parseField(line) ?? []);
    supersededIds = (value) => value.split(",").map((id) => id.trim());
  }
});

// src/formats/nyia-plan.ts
function parseNyiaPlan(text) {
  const markdown = parseMarkdown(text);
  const header = headerLines(markdown.prose);
  const statusLines = header.filter(({ name: name2 }) => name2.toLowerCase() === "status");
  const statusLine2 = statusLines.find(({ line }) => line === 2) ?? statusLines.find(({ label }) => label === "Status:") ?? statusLines[0];
  return {
    ...markdown,
    isMeta: markdown.lines[0]?.startsWith("# Meta-Plan:") ?? false,
    statusLines,
    statusLine: statusLine2,
    status: statusLine2?.label === "Status:" && STATUSES.includes(statusLine2.value) ? statusLine2.value : void 0,
    roadmap: header.find(({ label }) => label === "Roadmap:")?.value
  };
}
var STATUSES, WORST_FIRST;
var init_nyia_plan = __esm({
  "src/formats/nyia-plan.ts"() {
    "use strict";
    init_markdown();
    STATUSES = ["Draft", "Ready", "Active", "Blocked", "Review", "Done", "Dropped"];
    WORST_FIRST = ["Blocked", "Active", "Review", "Ready", "Draft", "Done", "Dropped"];
  }
});

// src/formats/inventory.ts
function parseRow({ number: number2, text }) {
  const dot = text.lastIndexOf(" \xB7 ");
  const status = text.slice(dot + 3).trim();
  const [, key, slug2] = /^- +(\d\S*) +(\S.*)$/.exec(text.slice(0, dot).trimEnd()) ?? [];
  return dot > 0 && key && slug2 && STATUSES.includes(status) ? { line: number2, plan: `${key}-${slug2}`, status } : void 0;
}
function parseInventory(text) {
  const lines = significantLines(text);
  const [first = ""] = lines;
  const inventory = {
    lines,
    generated: first.startsWith("#") && /\bGENERATED\b/.test(first),
    rows: [],
    strays: []
  };
  const heading = lines.findIndex((line) => /^## Plans\b/.test(line));
  if (heading < 0) return inventory;
  for (const [index, text2] of lines.entries()) {
    if (index <= heading || !text2 || text2 === "- (no plans)") continue;
    if (text2.startsWith("## ")) break;
    const line = { number: index + 1, text: text2 };
    const row = parseRow(line);
    if (row) inventory.rows.push(row);
    else inventory.strays.push(line);
  }
  return inventory;
}
var init_inventory = __esm({
  "src/formats/inventory.ts"() {
    "use strict";
    init_markdown();
    init_nyia_plan();
  }
});

// src/formats/pilot-plan.ts
function exactMention(pattern3, text, line) {
  const { number: id, title: title2 = "", checked: mark = "" } = pattern3.exec(text)?.groups ?? {};
  return id ? { line, id, number: Number(id), title: title2.trim(), exact: true, mark } : void 0;
}
function nearMention(pattern3, text, line) {
  const [, mark = "", id, punctuation, title2 = ""] = pattern3.exec(text) ?? [];
  if (!id) return void 0;
  const bare = title2.trim().replace(/\*\*$/, "");
  return { line, id, number: parseInt(id), title: bare, exact: false, mark, punctuated: Boolean(punctuation) };
}
function parseBody(prose, contract) {
  const sections = [];
  const tasks = [];
  const checklist = [];
  const listed = /* @__PURE__ */ new Set();
  let section;
  let task;
  let holdsTasks = false;
  let holdsChecklist = false;
  const headingAt = (text, line) => {
    const exact = exactMention(contract.taskHeading, text, line);
    const near = exact ? void 0 : nearMention(NEAR_HEADING, text, line);
    const isPart = near && task?.number === near.number && (near.mark.length > 3 || !near.punctuated && near.id === task.id);
    return exact ?? (isPart ? void 0 : near);
  };
  prose.forEach((text, index) => {
    if (!text) return;
    const line = index + 1;
    const heading = holdsTasks && text.trimStart().startsWith("#") ? headingAt(text, line) : void 0;
    if (heading) {
      tasks.push(task = { ...heading, end: line });
    } else if (text.startsWith("## ")) {
      const name2 = text.slice(3).trim();
      sections.push(section = { name: name2, line, end: line });
      task = void 0;
      holdsTasks = contract.tasksHeadings.includes(name2);
      holdsChecklist = name2 === "Tasks" || contract.progressHeadings.includes(name2);
    } else if (section && holdsChecklist) {
      const exact = exactMention(contract.checklistLine, text, line);
      const near = exact || task ? void 0 : nearMention(NEAR_ITEM, text, line);
      const isSubItem = near && listed.has(near.number) && text !== text.trimStart();
      const item = exact ?? (isSubItem ? void 0 : near);
      if (item) checklist.push({ ...item, section });
      if (item) listed.add(item.number);
    }
    if (section) section.end = line;
    if (task) task.end = line;
  });
  return { sections, tasks, checklist };
}
function parsePilotPlan(text, contract) {
  const markdown = parseMarkdown(text);
  const header = headerLines(markdown.prose);
  const fields = new Map(
    header.filter(({ label, name: name2 }) => label === `${name2}:`).map((field) => [field.name, field]).reverse()
  );
  const types = contract.headerFields.Type?.allowed ?? Object.keys(contract.taskLabels);
  const statedType = fields.get("Type")?.value ?? "";
  const statusLine2 = fields.get("Status");
  const statuses = contract.headerFields.Status?.allowed;
  return {
    ...markdown,
    ...parseBody(markdown.prose, contract),
    contract,
    header,
    fields,
    isPilot: statedType !== "Plan" && (types.includes(statedType) || TELLING_KEYS.filter((key) => fields.has(key)).length >= 3),
    type: types.find((type) => type.toLowerCase() === statedType.toLowerCase()) ?? "Feature",
    statusLine: statusLine2,
    status: statusLine2 && (statuses?.includes(statusLine2.value) ?? true) ? statusLine2.value : void 0
  };
}
function linesUnder({ prose }, { line, end }) {
  const lines = [];
  for (let number2 = line + 1; number2 <= end; number2++) {
    const text = prose[number2 - 1];
    if (text) lines.push({ number: number2, text });
  }
  return lines;
}
var TELLING_KEYS, TASK_WORDS, NEAR_HEADING, NEAR_ITEM;
var init_pilot_plan = __esm({
  "src/formats/pilot-plan.ts"() {
    "use strict";
    init_markdown();
    TELLING_KEYS = ["Created", "Status", "Approved", "Iterations", "Rounds", "Worktree", "Type"];
    TASK_WORDS = String.raw`[*_]{0,2}tasks? ?#?(\d[\w.]{0,12}?(?:-\d{1,4})?)[*_]{0,2}(?:(\.? ?[:：—–)-]|\.) ?|\s|$)[*_]{0,2}(.*)$`;
    NEAR_HEADING = new RegExp(String.raw`^ {0,3}(#{2,6}) {0,4}(?:[^\w\s*]{1,3} )?${TASK_WORDS}`, "is");
    NEAR_ITEM = new RegExp(String.raw`^\s{0,8}(?:[-*+]|\d{1,4}[.)]) {0,4}\[([^\]]{0,2})\] {0,4}${TASK_WORDS}`, "is");
  }
});

// src/checker/classify.ts
function storeOf(path, { added: added2 }) {
  const match = STORE.exec(path);
  if (match) return path.slice(0, match.index + match[0].length);
  if (!added2.store) return void 0;
  for (let slash = path.indexOf("/"); slash > 0; slash = path.indexOf("/", slash + 1)) {
    if (added2.store(path.slice(0, slash))) return path.slice(0, slash + 1);
  }
  return void 0;
}
function kindInStore(path, config) {
  const store = storeOf(path, config);
  if (!store) return void 0;
  const folders = path.slice(store.length).split("/");
  const name2 = folders.pop() ?? "";
  const isPlanFolder = (folder2 = "") => /^\d/.test(folder2);
  if (isPlanFolder(folders.at(-1))) return name2 === "plan.md" ? "plan" : name2 === "decisions.md" ? "log" : void 0;
  if (folders.at(-1) === "reviews" && isPlanFolder(folders.at(-2))) return "review";
  const isFlat = /^\d+[a-z]?-.+\.md$/.test(name2) && !/^\d{4}-\d\d-\d\d/.test(name2);
  return isFlat && !folders.some(isPlanFolder) ? "flat-plan" : void 0;
}
function isSkill(path) {
  if (SKILL.test(path)) return true;
  const home = AGENT_HOME.exec(path);
  return home !== null && PROMPT_FOLDER.test(path.slice(home.index + home[0].length));
}
function classify(path, config) {
  const kinds = [];
  const inStore = kindInStore(path, config);
  if (inStore) kinds.push(inStore);
  if (INVENTORY.test(path)) kinds.push("inventory");
  if (isSkill(path) || config.added.skill?.(path)) kinds.push("skill");
  if ((PILOT_FOLDER.test(path) || config.added.pilotPlan?.(path)) && isMarkdown(path)) kinds.push("pilot");
  return kinds.length && config.isIgnored(path) ? [] : kinds;
}
function classifyByName(path) {
  const name2 = fileName(path);
  return [name2 === "plan.md" ? "plan" : name2 === "decisions.md" ? "log" : "pilot"];
}
function planFolder(path, kind) {
  if (kind === "flat-plan") return path.slice(0, -".md".length);
  return kind === "review" ? folderOf(folderOf(path)) : folderOf(path);
}
function parsePlanName(folder2) {
  const name2 = fileName(folder2);
  const [, number2 = "", slug2 = name2] = /^0*(\d{1,20}(?:[a-z](?![a-z]))?)[-_ .]?(.*)$/is.exec(name2) ?? [];
  return { name: name2, number: number2, slug: slug2 };
}
var STORE, INVENTORY, PILOT_FOLDER, SKILL, AGENT_HOME, PROMPT_FOLDER, isMarkdown, fileName, folderOf;
var init_classify = __esm({
  "src/checker/classify.ts"() {
    "use strict";
    STORE = /^plans\/|(?:^|\/)\.nyiakeeper\/(?:shared\/)?plans\//;
    INVENTORY = /(?:^|\/)\.nyiakeeper\/(?:shared\/)?todo\.md$/;
    PILOT_FOLDER = /(?:^|\/)docs\/(?:plans|builds)\//;
    SKILL = /(?:^|\/)(?:(?:SKILL|AGENTS|CLAUDE|GEMINI)\.md$|(?:skills|system-prompts)\/)/;
    AGENT_HOME = /(?:^|\/)(?:\.nyiakeeper|docker\/shared|\.claude|\.codex|\.gemini|\.opencode|\.agents|\.vibe)(?=\/)/;
    PROMPT_FOLDER = /\/(?:skill|prompts?|commands?|agents?)\//;
    isMarkdown = (path) => /\.(?:md|markdown|mdx)$/i.test(path);
    fileName = (path) => path.slice(path.lastIndexOf("/") + 1);
    folderOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
  }
});

// src/checker/source.ts
var SIZE_LIMIT, SAMPLE_SIZE, pathOf;
var init_source = __esm({
  "src/checker/source.ts"() {
    "use strict";
    SIZE_LIMIT = 16 * 2 ** 20;
    SAMPLE_SIZE = 8e3;
    pathOf = ({ before, after }) => (after ?? before)?.path ?? "";
  }
});

// src/checker/doc.ts
var import_node_buffer, PARSERS, needsContent, Doc, isKind, versionsBefore;
var init_doc = __esm({
  "src/checker/doc.ts"() {
    "use strict";
    import_node_buffer = require("node:buffer");
    init_decision_log();
    init_inventory();
    init_markdown();
    init_nyia_plan();
    init_pilot_plan();
    init_classify();
    init_source();
    PARSERS = {
      log: parseDecisionLog,
      plan: parseNyiaPlan,
      "flat-plan": parseNyiaPlan,
      review: (text) => parseMarkdown(text),
      inventory: parseInventory,
      skill: (text) => parseMarkdown(text),
      pilot: parsePilotPlan
    };
    needsContent = (file, kind) => file.type === "file" && kind !== "review";
    Doc = class {
      constructor(kind, file, content2, contract) {
        this.kind = kind;
        this.file = file;
        this.contract = contract;
        this.path = file.path;
        const { bytes, size } = content2 ?? { bytes: Buffer.alloc(0), size: 0 };
        const isBinary = bytes.subarray(0, SAMPLE_SIZE).includes(0);
        const isStrict = kind === "log" || kind === "plan" || kind === "pilot";
        const isAsset = isBinary && !isMarkdown(file.path);
        this.text = isAsset ? "" : isBinary ? bytes.toString().replace(/[\0\ufffd]/g, "") : bytes.toString();
        if (file.type !== "file") this.obstacle = isStrict ? file.type : void 0;
        else if (isAsset || kind === "flat-plan") this.obstacle = void 0;
        else if (size > SIZE_LIMIT) this.obstacle = "size";
        else if (isBinary || isStrict && !(0, import_node_buffer.isUtf8)(bytes)) this.obstacle = "encoding";
        else if (isStrict && !this.text.includes("\n") && this.text.trimEnd().includes("\r")) this.obstacle = "bare-cr";
        if (this.obstacle === "bare-cr") this.text = this.text.replaceAll("\r", "\n");
      }
      kind;
      file;
      contract;
      path;
      /** For an unreadable file, only enough to tell what it is. */
      text;
      /** Why the file cannot be judged. */
      obstacle;
      #model;
      #raw;
      get model() {
        return this.#model ??= PARSERS[this.kind](this.text, this.contract);
      }
      /** Lines `start` to `end` as they are written, for fixes that move text. */
      slice(start, end) {
        return (this.#raw ??= rawLines(this.text)).slice(start - 1, end);
      }
      /** Frees the model of a file that has been judged. */
      release() {
        this.#model = this.#raw = void 0;
      }
      is(kind) {
        return kind === this.kind;
      }
    };
    isKind = (change, kind) => change.kind === kind;
    versionsBefore = ({ parents }) => parents.filter((doc) => doc !== void 0);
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
var init_collections = __esm({
  "src/collections.ts"() {
    "use strict";
  }
});

// src/rules/examples.ts
var FOLDER, LOG, PLAN, PILOT, FIRST_ID, entry, laterEntry, plan, FEATURE, pilotExample;
var init_examples = __esm({
  "src/rules/examples.ts"() {
    "use strict";
    FOLDER = ".nyiakeeper/shared/plans/012-cache";
    LOG = `${FOLDER}/decisions.md`;
    PLAN = `${FOLDER}/plan.md`;
    PILOT = "docs/plans/2026-08-24-export.md";
    FIRST_ID = "D-20260801-101500-4821";
    entry = (decision = "Redis, because we already run it") => `## ${FIRST_ID} (2026-08-01) \xB7 decided-by: user
Topic: Cache
Question: Which store?
Decision: ${decision}
`;
    laterEntry = (supersedes = FIRST_ID) => `## D-20260803-090000-77 (2026-08-03) \xB7 decided-by: user
Topic: Cache
Question: Which store?
Decision: Memcached, because Redis is being retired
Supersedes: ${supersedes}
`;
    plan = (status, context = "Pages load slowly.") => `# Plan: Cache the catalogue
Status: ${status}

## Context
${context}
`;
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
    pilotExample = (from, to2, good = FEATURE) => ({
      bad: { [PILOT]: good.replace(from, to2) },
      good: { [PILOT]: good }
    });
  }
});

// node_modules/fastest-levenshtein/esm/mod.js
var peq, myers_32, myers_x, distance, closest;
var init_mod = __esm({
  "node_modules/fastest-levenshtein/esm/mod.js"() {
    peq = new Uint32Array(65536);
    myers_32 = (a, b3) => {
      const n = a.length;
      const m3 = b3.length;
      const lst = 1 << n - 1;
      let pv = -1;
      let mv = 0;
      let sc = n;
      let i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m3; i++) {
        let eq = peq[b3.charCodeAt(i)];
        const xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    myers_x = (b3, a) => {
      const n = a.length;
      const m3 = b3.length;
      const mhc = [];
      const phc = [];
      const hsize = Math.ceil(n / 32);
      const vsize = Math.ceil(m3 / 32);
      for (let i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      let j3 = 0;
      for (; j3 < vsize - 1; j3++) {
        let mv2 = 0;
        let pv2 = -1;
        const start2 = j3 * 32;
        const vlen2 = Math.min(32, m3) + start2;
        for (let k2 = start2; k2 < vlen2; k2++) {
          peq[b3.charCodeAt(k2)] |= 1 << k2;
        }
        for (let i = 0; i < n; i++) {
          const eq = peq[a.charCodeAt(i)];
          const pb = phc[i / 32 | 0] >>> i & 1;
          const mb = mhc[i / 32 | 0] >>> i & 1;
          const xv = eq | mv2;
          const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
          let ph = mv2 | ~(xh | pv2);
          let mh = pv2 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv2 = mh | ~(xv | ph);
          mv2 = ph & xv;
        }
        for (let k2 = start2; k2 < vlen2; k2++) {
          peq[b3.charCodeAt(k2)] = 0;
        }
      }
      let mv = 0;
      let pv = -1;
      const start = j3 * 32;
      const vlen = Math.min(32, m3 - start) + start;
      for (let k2 = start; k2 < vlen; k2++) {
        peq[b3.charCodeAt(k2)] |= 1 << k2;
      }
      let score = m3;
      for (let i = 0; i < n; i++) {
        const eq = peq[a.charCodeAt(i)];
        const pb = phc[i / 32 | 0] >>> i & 1;
        const mb = mhc[i / 32 | 0] >>> i & 1;
        const xv = eq | mv;
        const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        let ph = mv | ~(xh | pv);
        let mh = pv & xh;
        score += ph >>> m3 - 1 & 1;
        score -= mh >>> m3 - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (let k2 = start; k2 < vlen; k2++) {
        peq[b3.charCodeAt(k2)] = 0;
      }
      return score;
    };
    distance = (a, b3) => {
      if (a.length < b3.length) {
        const tmp = b3;
        b3 = a;
        a = tmp;
      }
      if (b3.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b3);
      }
      return myers_x(a, b3);
    };
    closest = (str, arr) => {
      let min_distance = Infinity;
      let min_index = 0;
      for (let i = 0; i < arr.length; i++) {
        const dist = distance(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
  }
});

// src/formats/secrets.ts
function weighName(name2) {
  const parts = name2.replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase().split(/[_.-]+/).filter(Boolean);
  const last = parts.at(-1) ?? "";
  const qualifier = parts.at(-2) ?? "";
  const isConstant = name2 === name2.toUpperCase();
  if ((last === "key" || last === "token") && HARMLESS_QUALIFIERS.has(qualifier)) return "no";
  if (last === "key") return isConstant || KEY_QUALIFIERS.has(qualifier) ? "surely" : "perhaps";
  if (last === "pass" || last === "pwd") return qualifier ? "surely" : "perhaps";
  if (SECRET_WORD.test(last)) return "surely";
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
    const isQuoted = glimpse?.[4] === void 0;
    const isQuery = /[?&]/.test(before[named.index - 1] ?? "");
    const valueOf = (match) => {
      const group = [1, 2, 3, 4].find((group2) => match?.[group2] !== void 0) ?? 0;
      let value2 = match?.[group] ?? "";
      if (isQuery) value2 = value2.split("&", 1)[0] ?? "";
      let length = value2.length;
      while (!isQuoted && length && ".,;:)*|".includes(value2.charAt(length - 1))) length--;
      return [at2 + 1 + (match?.indices?.[group]?.[0] ?? 0), value2.slice(0, length)];
    };
    const [, sample] = valueOf(glimpse);
    if (!sample || PLACEHOLDER.test(sample)) continue;
    const isSpaced = text[at2 + 1] === " ";
    const isPlain = weight === "surely" && (!isSpaced || isQuoted && named[2] === " ");
    if (!isPlain && !looksRandom(sample)) continue;
    const [start, value] = valueOf(read(text.length));
    yield { start, end: start + value.length, kind: `a value for ${named[1]}` };
    at2 = start + value.length - 1;
  }
}
function findSecrets(text) {
  const found = [...assignedSecrets(text)];
  for (const { index, 0: token } of text.matchAll(TOKENS)) {
    found.push({ start: index, end: index + token.length, kind: "an access token" });
  }
  for (const { indices, 1: password = "" } of text.matchAll(URL_PASSWORD)) {
    const [start = 0, end = 0] = indices?.[1] ?? [];
    if (!PLACEHOLDER.test(password)) found.push({ start, end, kind: "a password in a URL" });
  }
  const secrets = [];
  for (const secret of found.sort((a, b3) => a.start - b3.start)) {
    const last = secrets.at(-1);
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end);
    else secrets.push(secret);
  }
  return secrets;
}
function redact(text) {
  let safe = "";
  let from = 0;
  for (const { start, end } of findSecrets(text)) {
    safe += text.slice(from, start) + REDACTED;
    from = end;
  }
  return safe + text.slice(from);
}
function isRedactionOf(before, after) {
  if (!after.includes(REDACTED)) return false;
  const values = (text) => findSecrets(text).map(({ start, end }) => text.slice(start, end));
  const bare = (text) => redact(text).replace(/(["'`])\[REDACTED\]\1/g, REDACTED);
  const known = new Set(values(before));
  return known.size > 0 && bare(before) === bare(after) && values(after).every((value) => known.has(value));
}
var REDACTED, words, HARMLESS_QUALIFIERS, KEY_QUALIFIERS, SETTINGS, SECRET_WORD, PLACEHOLDER, TOKENS, URL_PASSWORD, NAME_BEFORE, VALUE, looksRandom;
var init_secrets = __esm({
  "src/formats/secrets.ts"() {
    "use strict";
    REDACTED = "[REDACTED]";
    words = (list) => new Set(list.split(" "));
    HARMLESS_QUALIFIERS = words(
      "sort primary foreign partition cache hash lookup group row column idempotency shard routing public object unique dedup dedupe index map range order composite natural surrogate cursor join storage locale translation i18n hot short shortcut meta tag label config field state lock max min pad eos bos unk sep cls mask stop start end next page"
    );
    KEY_QUALIFIERS = words(
      "api secret access private signing encryption license licence auth master ssh client app service deploy"
    );
    SETTINGS = words(
      "length len size ttl limit count file path dir name names url uri endpoint type id ids expiry expires lifetime timeout budget policy header prefix format env var field arn ref version algorithm rotation required enabled mode days"
    );
    SECRET_WORD = /(?:password|passwd|passphrase|secret|token|(?:api|access|secret|private)key)$|^(?:pwd|pass)$/;
    PLACEHOLDER = /^(?:\[REDACTED\]|<|\$[{(]|\$[A-Za-z_]\w*(?:$|[/,;:])|\{\{|\{\w+\}$|%\w+%$|[*x•.…_-]+$|(?:process\.env|os\.environ|env|secrets)[.[(]|[\w.]+\(["'\w]*\)?$|your[-_]|(?:redacted|true|false|null|none|nil|undefined|yes|no|on|off|required|optional)$)/i;
    TOKENS = /\b(?:gh[pousr]_[A-Za-z0-9]{36}\w*|github_pat_\w{22}\w*|sk-ant-[\w-]{20}[\w-]*|(?:AKIA|ASIA)[A-Z0-9]{16}\b|xox[abprs]-\d[\w-]{9}[\w-]*)/g;
    URL_PASSWORD = /:\/\/[^\s:/@]{0,128}:([^\s/`]{1,256})@/dg;
    NAME_BEFORE = /([A-Za-z][\w.-]*)["'`*]{0,2}( ?)$/;
    VALUE = / ?(?:"([^"\n]+)"|'([^'\n]+)'|`([^`\s]+)`|([^\s`"']+))/dy;
    looksRandom = (value) => value.length >= 8 && /\d/.test(value) && /[A-Za-z]/.test(value);
  }
});

// src/rules/wording.ts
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
  const best = closest(given, lower);
  const isClose = distance(given, best) <= Math.max(1, Math.floor(best.length / 3));
  return known[isClose ? lower.indexOf(best) : lower.findIndex((name2) => given.length > 2 && (name2.includes(given) || given.includes(name2)))];
}
function didYouMean(word, known) {
  const match = nearest(word, known);
  const choices = known.length > LIST_LIMIT ? "plangate explain lists the rules." : `Use ${listOf(known, "or")}.`;
  return match ? `Did you mean ${quote(match)}? ${choices}` : choices;
}
function sameToken(value, allowed) {
  const bare = value.replace(/^[*_`"'\u200b]{1,4}|[*_`"'.\u200b]{1,4}$/g, "").toLowerCase();
  return allowed.find((token) => token.toLowerCase() === bare);
}
function suggestToken(name2, value, allowed, synonyms) {
  const choices = `${name2} is one of ${listOf(allowed, "or")}.`;
  const same = sameToken(value, allowed);
  if (same) return `Write "${name2}: ${same}". ${choices}`;
  const leading = sameToken(/[A-Za-z]+/.exec(value)?.[0] ?? "", allowed);
  if (leading) return `Write "${name2}: ${leading}" and move the rest to another line. ${choices}`;
  const guess = allowed.find((token) => synonyms[token]?.test(value)) ?? nearest(value, allowed);
  return guess ? `Did you mean "${name2}: ${guess}"? ${choices}` : choices;
}
var QUOTE_LIMIT, quote, LIST_LIMIT, count;
var init_wording = __esm({
  "src/rules/wording.ts"() {
    "use strict";
    init_mod();
    init_secrets();
    QUOTE_LIMIT = 80;
    quote = (text) => `"${clip(redact(text), QUOTE_LIMIT).replace(/[\u00a0\u200b\u202f\ufeff]/g, (char) => `<U+${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}>`)}"`;
    LIST_LIMIT = 12;
    count = (amount, one, many = `${one}s`) => `${amount} ${amount === 1 ? one : many}`;
  }
});

// src/rules/decisions/history.ts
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
function isPlainAppend({ after, parents }) {
  const [before] = parents;
  if (!after || !before || parents.length > 1 || !before.text.endsWith("\n") || !after.text.startsWith(before.text))
    return false;
  const added2 = after.text.slice(before.text.length);
  const start = added2.search(/\S/);
  return start < 0 || opensEntry(added2.slice(added2.lastIndexOf("\n", start) + 1)) && !/```|~~~/.test(added2);
}
function traceEntries(change) {
  const history = { damaged: [], disorder: void 0, misplaced: [] };
  if (isPlainAppend(change) || !change.parents.some(Boolean)) return history;
  const current = change.after?.model.entries ?? [];
  const isMerge = change.parents.length > 1;
  const inBase = isMerge && change.base && !change.base.obstacle ? change.base.model.entries : [];
  const sides = change.parents.map((doc) => {
    const entries = doc && !(doc.obstacle && change.after) ? doc.model.entries : [];
    const fate = counterparts(entries, current);
    const origin = counterparts(entries, inBase);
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
  const reported = /* @__PURE__ */ new Set();
  for (const side2 of sides) {
    const others = sides.filter((other) => other !== side2);
    let above;
    for (const old of side2.entries) {
      const now = side2.fate.get(old);
      const base = side2.origin.get(old);
      const followsOtherSide = ({ versions }) => {
        const theirs = versions.get(base ?? old.key);
        return theirs ? !!now && theirs.text !== base?.text && isIntact(theirs, now) : !!base && !now;
      };
      const isWhole = now && (isIntact(old, now) || base && isIntact(base, now));
      const subject = now ?? base ?? old.text;
      if (side2.doc && !isWhole && !others.some(followsOtherSide) && !(isMerge && reported.has(subject))) {
        reported.add(subject);
        history.damaged.push({ side: side2.doc, old, now, above });
      }
      above = now ?? above;
    }
    const kept = current.filter((entry2) => side2.rank.has(entry2));
    const precedes = ({ rank }, a, b3) => (rank.get(a) ?? Infinity) < (rank.get(b3) ?? -1);
    if (kept.some((entry2, index) => index > 0 && !sides.some((any) => precedes(any, kept[index - 1], entry2)))) {
      history.disorder ??= { now: kept, committed: side2.entries.flatMap((entry2) => side2.fate.get(entry2) ?? []) };
    }
  }
  const isCommitted = (entry2) => sides.some(({ rank }) => rank.has(entry2));
  history.misplaced = current.slice(0, current.findLastIndex(isCommitted) + 1).filter((entry2) => entry2.header && !isCommitted(entry2));
  return history;
}
var bodyText, counterparts;
var init_history = __esm({
  "src/rules/decisions/history.ts"() {
    "use strict";
    init_collections();
    init_decision_log();
    init_secrets();
    bodyText = (entry2) => bodyOf(entry2).map(({ text }) => text).join("\n") || void 0;
    counterparts = (entries, others) => matchUp(entries, others, [({ text }) => text, ({ key }) => key, bodyText]);
  }
});

// src/formats/dates.ts
function isIsoDate(text) {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  return new Date(text).getUTCDate() === Number(text.slice(8));
}
var init_dates = __esm({
  "src/formats/dates.ts"() {
    "use strict";
  }
});

// src/rules/rule.ts
var replaceLine;
var init_rule = __esm({
  "src/rules/rule.ts"() {
    "use strict";
    replaceLine = (line, text, does) => ({
      does,
      edits: [{ line, remove: 1, insert: [text] }]
    });
  }
});

// src/rules/decisions/entry-format.ts
function wrongPart({ id, date, by }) {
  const idDate = `${id.slice(2, 6)}-${id.slice(6, 8)}-${id.slice(8, 10)}`;
  if (!isDecisionId(id) || !isIsoDate(idDate) || !/^([01]\d|2[0-3])[0-5]\d[0-5]\d/.test(id.slice(11))) {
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
function headerFault(line) {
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
function labelFault(entry2, { line, name: name2, label, value }) {
  const words3 = (items) => ({
    message: `Nyia does not read ${listOf(items)}.`,
    help: "Labels start the line, plain and with a capital."
  });
  const item = `${quote(label)} as "${name2}:"`;
  return {
    ...at(line, "label", words3([item])),
    fix: replaceLine(line.number, `${name2}: ${value}`.trimEnd(), "rewrites the labels"),
    joint: { cause: `labels ${entry2.start}`, item, words: words3 }
  };
}
function strayFaults(lines, field) {
  const isBlock = lines.some(({ text }) => /^\s*(?:[-*+] |\d+[.)] |#|>|\||```|~~~|---|\*\*\*|___|===|<)/.test(text));
  const words3 = field ? {
    message: `${field.name} runs over more than one line.`,
    help: `Every field is one line${field.name === "Options" ? ', and options are separated by "|"' : ""}: join the lines.`
  } : { message: "This text belongs to no field.", help: `Move it into a field, or remove it. ${ALL_FIELDS}` };
  const joined = field && [field.line, ...lines].map(({ text }) => text.trim()).join(" ");
  const fix = field && joined && !isBlock ? { does: "joins them", edits: [{ line: field.line.number, remove: lines.length + 1, insert: [joined] }] } : void 0;
  const joint = { cause: `stray ${lines[0]?.number ?? 0}`, item: "", words: () => words3 };
  return lines.map((line) => added({ ...at(line, "stray", words3), fix, joint }));
}
function unknownName({ text }) {
  const { name: name2 = "", label = "" } = parseLabel(text) ?? {};
  return /^[A-Z]/.test(name2) && label.includes(":") && name2.split(" ").length <= 3 ? name2 : void 0;
}
function bodyFaults(entry2, header) {
  const faults = [];
  const filled = /* @__PURE__ */ new Map();
  const unknown = [];
  const runs = [];
  let previous;
  let run14;
  for (const line of bodyOf(entry2)) {
    const field = parseField(line);
    const name2 = field ? void 0 : unknownName(line);
    if (field ?? name2) run14 = void 0;
    if (field) {
      if (filled.has(field.name))
        faults.push(
          added(
            at(line, "repeated", {
              message: `This entry has a second ${field.name}.`,
              help: "Join the two, or start a new entry with its own header."
            })
          )
        );
      else if (field.label !== `${field.name}:`) faults.push(labelFault(entry2, field));
      filled.set(field.name, field.value !== "" || filled.get(field.name) === true);
    } else if (name2) {
      unknown.push([line, name2]);
    } else {
      const continues = run14 && (!run14.field || run14.lines.at(-1)?.number === line.number - 1);
      if (!run14 || !continues)
        runs.push(run14 = { lines: [], field: previous?.line.number === line.number - 1 ? previous : void 0 });
      run14.lines.push(line);
      if (run14.field) filled.set(run14.field.name, true);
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
    faults.push(added(at(line, "unknown", { message: `${quote(`${name2}:`)} is not a field of a decision.`, help })));
  }
  const words3 = (names) => ({
    message: `This entry has no ${listOf(names, "or")}.`,
    help: `${listOf(REQUIRED_FIELDS)} are required, each with its text on the same line: "${names[0] ?? ""}: \u2026".`
  });
  return faults.concat(
    runs.flatMap(({ lines, field }) => strayFaults(lines, field)),
    missing.map((name2) => ({
      line: header.number,
      key: `missing ${name2}`,
      ...words3([name2]),
      joint: { cause: `missing ${entry2.start}`, item: name2, words: words3 }
    }))
  );
}
function entryFaults(entry2) {
  const { header, lines } = entry2;
  if (!header) {
    const strays = lines[0]?.text.startsWith("# ") ? lines.slice(1) : lines;
    const words3 = {
      message: "This text stands above the first decision header.",
      help: `Only a "# Title" may. To start an entry, write ${quote(HEADER_SHAPE)}.`
    };
    return strays.map((line) => ({
      ...at(line, "stray", words3),
      joint: { cause: "preamble", item: "", words: () => words3 }
    }));
  }
  const fault2 = headerFault(header);
  if (fault2 && !entry2.id && !bodyOf(entry2).some(parseField)) return [fault2];
  return fault2 ? [fault2, ...bodyFaults(entry2, header)] : bodyFaults(entry2, header);
}
var WRITE_HEADER, ALL_FIELDS, at, added;
var init_entry_format = __esm({
  "src/rules/decisions/entry-format.ts"() {
    "use strict";
    init_dates();
    init_decision_log();
    init_markdown();
    init_secrets();
    init_rule();
    init_wording();
    WRITE_HEADER = `Write ${quote(HEADER_SHAPE)}.`;
    ALL_FIELDS = `An entry has ${listOf(FIELDS)}, one line each.`;
    at = ({ number: number2, text }, kind, words3) => ({
      line: number2,
      key: `${kind} ${redact(text)}`,
      ...words3
    });
    added = (fault2) => ({ ...fault2, yieldsTo: "decisions-append-only" });
  }
});

// src/rules/decisions/mends.ts
function append(log, lines) {
  const { length } = log.model.lines;
  return { line: length + 1, remove: 0, insert: length ? ["", ...lines] : lines };
}
function putBack(log, run14) {
  const [{ old, above }] = run14;
  const lines = run14.flatMap((damage) => ["", ...committedText(damage)]).slice(1);
  const below2 = log.model.entries.find(({ header }) => header ?? !old.header);
  const edit = above ? { line: above.end + 1, remove: 0, insert: ["", ...lines] } : below2 ? { line: below2.start, remove: 0, insert: [...lines, ""] } : append(log, lines);
  return { does: "puts it back", edits: [edit] };
}
function moveToEnd(log, entry2) {
  let remove2 = entry2.end - entry2.start + 1;
  while (log.model.lines[entry2.start - 1 + remove2] === "") remove2++;
  return {
    does: "moves it to the end",
    edits: [{ line: entry2.start, remove: remove2, insert: [] }, append(log, textOf(log, entry2))]
  };
}
function restoreOrder(log, now, committed) {
  const edits = now.flatMap((entry2, index) => {
    const rightful = committed[index];
    return rightful && rightful !== entry2 ? replace(entry2, textOf(log, rightful)) : [];
  });
  return { does: "puts them back in order", edits };
}
function isReformatted(old, now) {
  const plain2 = ({ text }) => text.replace(/[*_\\]/g, "").replace(/\s+/g, " ");
  return plain2(old) === plain2(now);
}
function freshHeader(log, entry2, by, now) {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 6e4).toISOString();
  const date = local.slice(0, 10);
  const stamp = `D-${date.replaceAll("-", "")}-${local.slice(11, 19).replaceAll(":", "")}`;
  let number2 = entry2.start * 1e3 + now.getMilliseconds();
  while (log.text.includes(`${stamp}-${number2}`)) number2++;
  return formatHeader({ id: `${stamp}-${number2}`, date, by });
}
function undoRewrite(log, damage, entry2, now) {
  const { old } = damage;
  const restore = replace(entry2, committedText(damage));
  const [was, is2] = [old, entry2].map(({ header }) => header && parseHeader(header.text));
  const oldLines = new Set(old.lines.map(({ text }) => text));
  const sameHeader = entry2.header?.text === old.header?.text || was && is2 && formatHeader(was) === formatHeader(is2);
  if (isReformatted(old, entry2) || sameHeader && bodyOf(entry2).every(({ text }) => oldLines.has(text))) {
    return { does: "restores it", edits: [restore] };
  }
  if (!was || !is2 || was.id !== is2.id || was.date !== is2.date || !isDecisionId(was.id) || entryFaults(entry2).length)
    return void 0;
  const fields = fieldsOf(entry2);
  const earlier = fields.filter(({ name: name2, value }) => name2 === "Supersedes" && value).flatMap(({ value }) => supersededIds(value));
  const successor = [
    freshHeader(log, entry2, is2.by, now),
    ...fields.filter(({ name: name2 }) => name2 !== "Supersedes").map(({ line }) => line.text),
    `Supersedes: ${[.../* @__PURE__ */ new Set([...earlier, was.id])].join(", ")}`
  ];
  return { does: "restores this entry and appends that one", edits: [restore, append(log, successor)] };
}
var textOf, committedText, replace;
var init_mends = __esm({
  "src/rules/decisions/mends.ts"() {
    "use strict";
    init_decision_log();
    init_secrets();
    init_entry_format();
    textOf = (log, { start, end }) => log.slice(start, end);
    committedText = ({ side: side2, old }) => textOf(side2, old).map(redact);
    replace = ({ start, end }, insert) => ({ line: start, remove: end - start + 1, insert });
  }
});

// src/rules/decisions/append-only.ts
function linesBeyond(entry2, other) {
  const shared = groupBy(other.lines, ({ text }) => text);
  return entry2.lines.filter(({ text }) => !shared.get(text)?.pop());
}
function rewritten(log, damage, now, clock) {
  const { old, side: side2 } = damage;
  const lost = linesBeyond(old, now);
  const gained = linesBeyond(now, old);
  const isHidden = hidings(now.text) > hidings(old.text);
  const firstDifference = now.lines.find(({ text }, index) => text !== old.lines[index]?.text);
  const [firstLost] = lost;
  const successor = old.id ? `a new entry with "Supersedes: ${old.id}"` : "a new entry at the end";
  let message = `${nameOf(old)} was changed after it was committed.`;
  let help = `A changed mind is ${successor}.`;
  if (isHidden) {
    message = `${old.id ? nameOf(old) : "An entry"} had text hidden after it was committed, and that text is not a secret that plangate recognises.`;
    help = "Only a recognised secret may become [REDACTED], with the rest of its line unchanged. If this was a secret, rotate it.";
  } else if (isReformatted(old, now)) {
    help = "Only its wrapping or emphasis differs, as after a formatter. Restore it, and list the plan stores in .prettierignore.";
  } else if (gained.length && !lost.length) {
    message = `${nameOf(old)} had ${gained.length > 1 ? "lines" : "a line"} added after it was committed.`;
    help = `Take it out. More to say is ${successor}, under its own "## D-\u2026" header.`;
  }
  return {
    line: (gained[0] ?? firstDifference)?.number ?? now.end,
    key: `changed ${old.key}`,
    message,
    help,
    exception: isHidden ? "Then waive this rule for the one change." : void 0,
    excerpt: [...signed("-", isHidden ? [] : lost), ...signed("+", gained)],
    removed: firstLost && !gained.length ? { path: side2.path, line: firstLost.number } : void 0,
    fix: isHidden ? void 0 : undoRewrite(log, damage, now, clock),
    doubt: unlessPutBack(log, now),
    final: true,
    entries: [now.key],
    harms: [old.key]
  };
}
function removed(log, run14) {
  const [{ old, side: side2, above }] = run14;
  const keys = run14.map(({ old: old2 }) => old2.key);
  const isHidden = hidesText(side2, log);
  const name2 = isHidden && !old.id ? "An entry" : nameOf(old);
  return {
    line: Math.max(1, Math.min(above ? above.end + 2 : 1, log.model.lines.length)),
    key: `removed ${old.key}`,
    message: run14.length > 1 ? `${name2} and the ${run14.length - 1} after it were removed after they were committed.` : `${name2} was removed after it was committed.`,
    help: `Put it back. A decision that no longer holds is superseded by a new entry${old.id ? ` with "Supersedes: ${old.id}"` : ""}.`,
    excerpt: signed("-", isHidden ? [] : run14.flatMap(({ old: old2 }) => old2.header ?? old2.lines)),
    removed: { path: side2.path, line: old.start },
    fix: isHidden ? void 0 : putBack(log, run14),
    final: true,
    entries: keys,
    harms: keys
  };
}
function reordered(log, now, committed) {
  const index = now.findIndex((entry2, index2) => entry2 !== committed[index2]);
  const [early, late] = [now[index], committed[index]];
  if (!early || !late) return [];
  return [
    {
      line: early.start,
      key: "reordered",
      message: `${nameOf(early)} was moved above ${late.id ?? "an entry"}, which was committed before it.`,
      help: "Entries stay in the order in which they were committed.",
      fix: restoreOrder(log, now, committed),
      final: true,
      entries: [ORDER],
      harms: [ORDER]
    }
  ];
}
function misplaced(log, entry2, placedBy) {
  const howItWasMade2 = {
    needs: "commits",
    settle(commits) {
      if (commits === "one") return {};
      if (commits === "folded") return { soften: true };
      return commits.get(log.path)?.some(({ change }) => placedBy(change).has(entry2.key)) ? {} : "excused";
    }
  };
  return {
    line: entry2.start,
    key: `misplaced ${entry2.key}`,
    message: `${nameOf(entry2)} is new, but stands above a committed entry.`,
    help: "New entries go at the end of the log.",
    fix: moveToEnd(log, entry2),
    doubt: unlessPutBack(log, entry2, { doubt: howItWasMade2 }),
    final: true,
    entries: [entry2.key, ORDER],
    harms: [entry2.key]
  };
}
var ORDER, nameOf, signed, hidings, hidesText, unlessPutBack, decisionsAppendOnly;
var init_append_only = __esm({
  "src/rules/decisions/append-only.ts"() {
    "use strict";
    init_doc();
    init_collections();
    init_examples();
    init_wording();
    init_history();
    init_mends();
    ORDER = "\0order";
    nameOf = ({ id, header }) => id ? `Decision ${id}` : header ? `The entry ${quote(header.text)}` : "The text above the first entry";
    signed = (sign, lines) => lines.slice(0, 4).map(({ number: number2, text }) => ({ line: number2, sign, text }));
    hidings = (text) => text.split(/redacted|\*{3}/i).length;
    hidesText = (side2, log) => hidings(log.text) > hidings(side2.text);
    unlessPutBack = (log, { key, text }, otherwise = {}) => ({
      needs: "firstCommitted",
      settle: (first) => first.get(log.path)?.get(key) === text ? "excused" : otherwise
    });
    decisionsAppendOnly = {
      id: "decisions-append-only",
      severity: "error",
      kinds: ["log"],
      docs: {
        summary: "A committed decision is never changed, removed or reordered, and new ones go at the end.",
        why: "The log is the record of who decided what, and why. An agent that tidies or rewords it replaces the record with its own memory of it. Every committed line is protected, well-formed or not; blank lines are free.",
        wayOut: 'Append an entry with "Supersedes:"; `plangate fix` does that for a rewrite. The hook and `audit` pass an entry that is put back as it was first committed.',
        departure: "The contract allows no rewrite at all. plangate lets a value that `decision-secret` flags become `[REDACTED]`, and lets a branch repair its own malformed entries, because neither could be mended otherwise.",
        example: {
          committed: { [LOG]: entry() },
          bad: { [LOG]: entry("Memcached") },
          good: { [LOG]: `${entry()}
${laterEntry()}` }
        }
      },
      compare(change, { now: clock }) {
        const log = change.after;
        if (!log) return [];
        const { damaged, disorder, misplaced: early } = traceEntries(change);
        const placements = /* @__PURE__ */ new Map();
        const placedBy = (commit) => {
          const keys = placements.get(commit) ?? new Set(isKind(commit, "log") ? traceEntries(commit).misplaced.map(({ key }) => key) : []);
          placements.set(commit, keys);
          return keys;
        };
        const runs = groupBy(
          damaged.filter(({ now }) => !now),
          ({ above }) => above
        );
        return [
          ...damaged.flatMap((damage) => damage.now ? rewritten(log, damage, damage.now, clock) : []),
          ...[...runs.values()].map((run14) => removed(log, run14)),
          ...disorder ? reordered(log, disorder.now, disorder.committed) : [],
          ...early.map((entry2) => misplaced(log, entry2, placedBy))
        ];
      }
    };
  }
});

// src/rules/decisions/deleted.ts
var decisionsDeleted;
var init_deleted = __esm({
  "src/rules/decisions/deleted.ts"() {
    "use strict";
    init_examples();
    init_wording();
    init_history();
    decisionsDeleted = {
      id: "decisions-deleted",
      severity: "error",
      kinds: ["log"],
      docs: {
        summary: "A log with entries is not deleted, nor moved where the gate does not look.",
        why: "Deleting a log rewrites all of its history at once. Renaming, renumbering or archiving a plan within the stores is fine.",
        wayOut: "Keep the folder and set `Status: Dropped`. Unsharing a plan looks to git like a deletion: waive the rule for that one change.",
        example: {
          committed: { [PLAN]: plan("Active"), [LOG]: entry() },
          bad: { [LOG]: null },
          good: { [PLAN]: plan("Dropped") }
        }
      },
      compare(change) {
        if (change.after) return [];
        const lost = traceEntries(change).damaged.filter(
          ({ old }) => old.header ?? old.lines.some(({ text }) => !text.startsWith("# "))
        );
        const [first] = lost;
        if (!first) return [];
        const keys = lost.map(({ old }) => old.key);
        return [
          {
            line: 1,
            key: "deleted",
            message: `This log and its ${count(lost.length, "entry", "entries")} were deleted, or moved out of the plan stores.`,
            help: 'Restore it. To retire a plan, keep its folder and set "Status: Dropped".',
            exception: "If the plan is being unshared, waive decisions-deleted for this one change: plangate explain decisions-deleted.",
            removed: { path: change.path, line: first.old.start },
            final: true,
            entries: keys,
            harms: keys
          }
        ];
      }
    };
  }
});

// src/rules/decisions/format.ts
var unlessCommitted, decisionFormat;
var init_format = __esm({
  "src/rules/decisions/format.ts"() {
    "use strict";
    init_examples();
    init_entry_format();
    unlessCommitted = (log, { text }) => ({
      needs: "committedEntries",
      settle: (committed) => committed.get(log.path)?.has(text) ? {
        fix: void 0,
        help: "This entry is committed, so it stays as it is and blocks nothing. To correct it, append an entry that supersedes it."
      } : {}
    });
    decisionFormat = {
      id: "decision-format",
      severity: "error",
      kinds: ["log"],
      docs: {
        summary: "Each entry has a well-formed header, and its fields on one line each.",
        why: "Nyia's viewer skips what it cannot parse, and a committed entry can never be corrected. Topic, Question and Decision are required; Options and Supersedes are optional. Ids are unique in the file, and a blank line separates entries.",
        wayOut: "Mend the entry before you commit it. `plangate fix` mends the dot, labels and wrapped fields.",
        departure: "Field order is free, an empty optional field counts as absent, an id may end in several `-<n>`, and a `# Title` or a blank line may open the file: Nyia's viewer reads all of these, and its own writer produces some.",
        example: { bad: { [LOG]: entry().replace("\xB7", "-") }, good: { [LOG]: entry() } }
      },
      inspect(log) {
        const firstLines = /* @__PURE__ */ new Map();
        return log.model.entries.flatMap((entry2, index, entries) => {
          const { id, start, key } = entry2;
          const faults = entryFaults(entry2);
          const firstLine = id && firstLines.get(id);
          if (firstLine)
            faults.push({
              line: start,
              key: "repeated id",
              message: `The id ${id} is already used on line ${firstLine}.`,
              help: "Give this entry its own id: the date and time of the decision, and a new random number."
            });
          else if (id) firstLines.set(id, start);
          for (const fault2 of faults) fault2.doubt = unlessCommitted(log, entry2);
          const above = entries[index - 1];
          if (above?.header && above.end === start - 1) {
            const fix = { does: "adds it", edits: [{ line: start, remove: 0, insert: [""] }] };
            faults.push({
              line: start,
              key: "no blank line",
              message: "There is no blank line between this entry and the one above.",
              help: "Add one.",
              fix
            });
          }
          return faults.map((fault2) => ({ ...fault2, key: `${key} ${fault2.key}`, final: true, entries: [key] }));
        });
      }
    };
  }
});

// src/rules/decisions/secret.ts
var words2, decisionSecret;
var init_secret = __esm({
  "src/rules/decisions/secret.ts"() {
    "use strict";
    init_secrets();
    init_examples();
    init_wording();
    words2 = (kinds) => ({
      message: `This line holds a secret: ${listOf([...new Set(kinds)])}.`,
      help: "Rotate it, and write [REDACTED], $VARIABLE or <where it is kept> in its place."
    });
    decisionSecret = {
      id: "decision-secret",
      severity: "error",
      kinds: ["log"],
      docs: {
        summary: "A decision holds no key, token or password.",
        why: "The log is kept for good, and Nyia redacts only on display. The rule knows values given with `=` to a secret's name, tokens with a well-known prefix, and passwords in URLs. Placeholders and settings such as `max_tokens=4096` pass. It is no general secret scanner.",
        wayOut: "Rotate the secret and write `[REDACTED]` in its place, which is allowed in a committed entry too.",
        example: {
          bad: { [LOG]: entry("Redis, with REDIS_PASSWORD=correct-horse-42") },
          good: { [LOG]: entry("Redis, with REDIS_PASSWORD=$FROM_VAULT") }
        }
      },
      inspect(log) {
        if (!findSecrets(log.text).length) return [];
        return log.model.entries.flatMap(
          ({ key, lines }) => lines.flatMap(
            ({ number: number2, text }) => findSecrets(text).map(({ start, end, kind }) => ({
              line: number2,
              // With its name, so that `publish` can take the value out of the key too.
              key: `secret=${text.slice(start, end)}`,
              ...words2([kind]),
              joint: { cause: `line ${number2}`, item: kind, words: words2 },
              final: true,
              entries: [key]
            }))
          )
        );
      }
    };
  }
});

// src/rules/decisions/supersedes.ts
var decisionSupersedes;
var init_supersedes = __esm({
  "src/rules/decisions/supersedes.ts"() {
    "use strict";
    init_decision_log();
    init_secrets();
    init_examples();
    init_wording();
    decisionSupersedes = {
      id: "decision-supersedes",
      severity: "error",
      kinds: ["log"],
      docs: {
        summary: "`Supersedes:` names earlier decisions by their ids.",
        why: "It is the only link from a changed mind to what it replaces. An id that is in no log that the gate sees is only a warning, since it may be in someone's private store.",
        wayOut: "Copy the id from the earlier entry's header, or leave the field out.",
        departure: "The contract has one id. plangate takes several, with commas, since one decision can replace two.",
        example: {
          committed: { [LOG]: entry() },
          bad: { [LOG]: `${entry()}
${laterEntry("the Redis decision")}` },
          good: { [LOG]: `${entry()}
${laterEntry()}` }
        }
      },
      inspect({ text, model }) {
        if (!/supersedes/i.test(text)) return [];
        const firstLines = new Map(model.entries.map(({ id, start }) => [id, start]).reverse());
        return model.entries.flatMap(
          (entry2) => fieldsOf(entry2).flatMap(({ name: name2, value, line }) => {
            if (name2 !== "Supersedes" || !value) return [];
            const fault2 = (subject, message, help) => ({
              line: line.number,
              key: `${entry2.key} ${subject}`,
              message,
              help,
              final: true,
              entries: [entry2.key]
            });
            const ids = supersededIds(value);
            if (!ids.every(isDecisionId)) {
              return [
                fault2(
                  redact(value),
                  `${quote(value)} is not a decision id.`,
                  "Give earlier ids alone (D-YYYYMMDD-HHMMSS-<n>, with commas between), or leave the field out."
                )
              ];
            }
            return ids.flatMap((id) => {
              const start = firstLines.get(id);
              if (start === void 0) {
                const unknown = fault2(
                  id,
                  `${id} is in no decision log that plangate can see.`,
                  "Check it for a typo. If it is in a private plan, all is well."
                );
                return {
                  ...unknown,
                  doubt: { needs: "decisionIds", settle: (known) => known.has(id) ? "excused" : { soften: true } }
                };
              }
              if (start < entry2.start) return [];
              return fault2(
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

// src/rules/nyia/builtin-skill.ts
function isSame(a, b3) {
  if (!a || !b3 || a.path !== b3.path) return a === b3;
  return a.text || b3.text ? a.model.lines.join("\n") === b3.model.lines.join("\n") : a.file.id === b3.file.id;
}
function isEdited({ after, parents, base }) {
  const changedSides = parents.filter((parent) => !isSame(parent, base));
  return changedSides.length < 2 && !parents.some((parent) => isSame(parent, after));
}
var OVERRIDES, SHIPPED, builtinSkill;
var init_builtin_skill = __esm({
  "src/rules/nyia/builtin-skill.ts"() {
    "use strict";
    init_classify();
    OVERRIDES = ".nyiakeeper/shared/skills/";
    SHIPPED = ".claude/skills/nyia-kickoff";
    builtinSkill = {
      id: "builtin-skill",
      severity: "error",
      kinds: ["skill"],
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
            doubt: {
              needs: "builtinFolders",
              settle(builtIn) {
                const isShipped = (path) => path !== "" && (builtIn.has(path) || isShipped(folderOf(path)));
                return paths.some(isShipped) ? {} : "excused";
              }
            }
          }
        ];
      }
    };
  }
});

// src/formats/host-calls.ts
function matchBehind(pattern3, text) {
  pattern3.lastIndex = text.length;
  return pattern3.exec(text)?.[1];
}
function leadUp(text, at2, isProse) {
  const lead = text.slice(Math.max(0, at2 - REACH), at2);
  const paragraph = lead.slice(lead.lastIndexOf("\n\n") + 1);
  const lastBreak = paragraph.lastIndexOf("\n");
  const isUnderHeading = isProse && /(?:^|\n)#{1,6} [^\n]*$/.test(paragraph.slice(0, Math.max(0, lastBreak)));
  return isUnderHeading ? paragraph.slice(lastBreak) : paragraph;
}
function findHostCalls({ lines, prose }, isScript) {
  const text = lines.join("\n");
  const masked = maskCodeSpans(
    lines.map((line2, index) => prose[index] === line2 ? line2 : " ".repeat(line2.length)).join("\n")
  );
  const calls = [];
  let line = 1;
  let lineStart = 0;
  for (const { index: at2, 0: name2 } of text.matchAll(NAME)) {
    for (let length; length = lines[line - 1]?.length ?? Infinity, at2 > lineStart + length; line++)
      lineStart += length + 1;
    if (calls.at(-1)?.lastLine === line) continue;
    const isFenced = masked[at2] === " ";
    const lead = leadUp(text, at2, !isScript && !isFenced);
    const rest = text.slice(at2 + name2.length, at2 + REACH);
    const [written = "", subcommand, word = "", flags = ""] = ARGUMENTS.exec(rest) ?? [];
    const onItsLine = lead.slice(lead.lastIndexOf("\n") + 1);
    const verb = matchBehind(AFTER_VERB, lead) ?? (subcommand ?? /^[`*]* (?:command|CLI|binary)/.test(rest) ? matchBehind(AFTER_LOOSE_VERB, lead) : void 0);
    const isCommandLine = () => AFTER_SHELL_SYNTAX.test(onItsLine) || AT_LINE_START.test(onItsLine) && !READS_AS_SENTENCE.test(rest.slice(rest.indexOf(subcommand ?? "") + (subcommand?.length ?? 0)));
    const isInline = masked[at2] === "`" && masked[at2 + name2.length + written.trimEnd().length - 1] === "`";
    const isWrapped = /^[ \t]*\n/.test(rest);
    const isCode = name2 === "nyia" && subcommand !== void 0 && (isInline || !isWrapped && (isScript || isFenced || isCommandLine()));
    if (verb === void 0 && !isCode || matchBehind(AFTER_PROHIBITION, lead) || PROHIBITED_AFTERWARDS.test(rest))
      continue;
    const sub = subcommand?.toLowerCase() ?? "";
    const command = ["nyia", sub, WITH_SUBCOMMANDS.test(sub) ? word : "", flags.trim()].filter(Boolean).join(" ");
    calls.push({ line: verb?.includes("\n") ? line - 1 : line, lastLine: line, command });
  }
  return calls;
}
var SUBCOMMANDS, WITH_SUBCOMMANDS, REACH, NAME, ARGUMENTS, GAP, PATH, VERB, GERUND, ANY_VERB, behind, AFTER_VERB, AFTER_LOOSE_VERB, NEGATION, SPACE, HEDGE, VERBS, EARLIER_ITEMS, AFTER_PROHIBITION, PROHIBITED_AFTERWARDS, AFTER_SHELL_SYNTAX, AT_LINE_START, READS_AS_SENTENCE;
var init_host_calls = __esm({
  "src/formats/host-calls.ts"() {
    "use strict";
    init_markdown();
    SUBCOMMANDS = "config|exclusions?|profile|git-history|plans?|todo|update|list|status|clean|completions?|rollback|logo|help";
    WITH_SUBCOMMANDS = /^(?:config|exclusions?|profile|git-history|plans?)$/;
    REACH = 160;
    NAME = /(?<![a-z\d.$@-]|[a-z\d]_|(?:^|[\s`"'(*])\/)nyia(?![a-z\d/=-]|_[a-z\d]|[.'’][a-z]|\(|[\s*_]{1,8}keeper)/gi;
    ARGUMENTS = new RegExp(
      String.raw`^[*_]{0,2}(?:[ \t]+--?[a-z-]+){0,3}(?:[ \t]+|[ \t]*\\?\n[ \t>]*)(${SUBCOMMANDS})(?![\w-])(?: ([a-z][a-z-]*))?((?: --?[a-z][\w-]*)*)`,
      "i"
    );
    GAP = String.raw`[\s*_\x60"'“‘>#:$[]{1,40}`;
    PATH = String.raw`(?:[\w.~$/{}-]{0,60}/)?`;
    VERB = "(?:re-?)?(?:run|execute|invoke|call)";
    GERUND = "(?:re-?)?(?:running|executing|invoking|calling)";
    ANY_VERB = `(?:${VERB}|${GERUND}|use|using)`;
    behind = (pattern3) => new RegExp(String.raw`(?<=(?<![a-z\d])(${pattern3})${PATH})`, "iy");
    AFTER_VERB = behind(VERB + GAP);
    AFTER_LOOSE_VERB = behind(`(?:${VERB}|${GERUND})${GAP}(?:(?:the|a)${GAP})?(?:(?:host|command)${GAP})?`);
    NEGATION = String.raw`(?:never|(?<!why |if |or )not|cannot|(?:do|does|ca|must|should|wo)n['’]t|dont|no need to|avoid|instead of|rather than)`;
    SPACE = String.raw`[\s*_>#]{1,20}`;
    HEDGE = `(?:(?:ever|even|directly|try to|attempt to|need to|have to|allowed to|able to)${SPACE}){0,2}`;
    VERBS = `(?:${ANY_VERB}(?:(?:,? or |, |/)${ANY_VERB}){0,3}${GAP}(?:(?:the|any)${GAP})?(?:host${GAP})?)`;
    EARLIER_ITEMS = String.raw`(?:nyia[\w -]{0,40}\x60?(?:,?\s(?:or|nor)|,| ?/)\s{0,8}\x60?(?:${VERB}${GAP})?){0,6}`;
    AFTER_PROHIBITION = behind(`${NEGATION}(?:${SPACE}${HEDGE}${VERBS}|${GAP})${EARLIER_ITEMS}`);
    PROHIBITED_AFTERWARDS = /^[\w -]{0,40}`?\s(?:must|should|can|may) ?(?:never|not) be (?:run|executed|invoked|called|used)/i;
    AFTER_SHELL_SYNTAX = /(?:^\s*[$!%] ?|&& |\$\(|!\{|<code>|Bash\(|sudo )[\w.~/-]*$/;
    AT_LINE_START = /^[\s>]*(?:(?:[-*+]|\d+[.)]) (?:\[.\] )?)?(?:[\w.~/-]*\/)?$|= ?["']$/;
    READS_AS_SENTENCE = /^(?: [a-z]+){3}[ ,.]|^(?: [a-z]+){1,2}[.,;]|^ (?:is|are|was|were|has|have|live|lives)\b/;
  }
});

// src/rules/nyia/host-boundary.ts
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
var SKILL2, SCRIPT, IGNORE_COMMENT, hostBoundary;
var init_host_boundary = __esm({
  "src/rules/nyia/host-boundary.ts"() {
    "use strict";
    init_host_calls();
    SKILL2 = ".nyiakeeper/shared/skills/triage/SKILL.md";
    SCRIPT = /\.(?:sh|bash|zsh|fish|ps1|bat|cmd|py|rb|[cm]?[jt]s)$/;
    IGNORE_COMMENT = /(?:<!--|#|\/\/|\/\*)\s{0,8}plangate-ignore host-boundary(?![\w-])(?::(.*))?/;
    hostBoundary = {
      id: "host-boundary",
      severity: "error",
      kinds: ["skill"],
      docs: {
        summary: "A skill or prompt does not send the assistant to the host's `nyia` command.",
        why: '`nyia` is never installed in the container, so the assistant fails there, or improvises. `/nyia-skill`, `nyia-claude`, "Nyia Keeper", a bare mention and a direct prohibition all pass.',
        wayOut: "Have the assistant read the plan files. For a line that is meant for a person on the host, put `<!-- plangate-ignore host-boundary: the reason -->` above it, or above its fenced block. Without a reason the comment excuses nothing.",
        departure: 'The contract names the phrase "run nyia". plangate also reports execute, invoke and call, and `nyia <subcommand>` written as code, which is how skills usually say it.',
        example: {
          bad: { [SKILL2]: "Refresh the board with `nyia todo --write`.\n" },
          good: { [SKILL2]: "Read line 2 of each plan.md to see the board.\n" }
        }
      },
      inspect(doc) {
        if (!/nyia/i.test(doc.text)) return [];
        const ignored = ignoredLines(doc.model);
        return findHostCalls(doc.model, SCRIPT.test(doc.path) || doc.text.startsWith("#!")).filter(({ line, lastLine }) => !ignored.get(line) && !ignored.get(lastLine)).map(({ line, lastLine, command }) => ({
          line,
          key: command,
          message: `This sends the assistant to "${command}", but nyia is not in its container.`,
          help: "Have it read the files: a plan's Status is line 2 of its plan.md, and its decisions are in decisions.md.",
          exception: ignored.has(line) ? 'The comment above gives no reason, so it excuses nothing: write "plangate-ignore host-boundary: the reason".' : 'If this is for a person on the host, put a comment above it: "plangate-ignore host-boundary: the reason".',
          excerpt: doc.model.lines.slice(line - 1, lastLine).map((text, index) => ({ line: line + index, sign: "|", text })),
          final: true
        }));
      }
    };
  }
});

// src/rules/nyia/plan-layout.ts
var planLayout;
var init_plan_layout = __esm({
  "src/rules/nyia/plan-layout.ts"() {
    "use strict";
    init_classify();
    init_doc();
    init_examples();
    init_wording();
    planLayout = {
      id: "plan-layout",
      severity: "warning",
      kinds: ["plan", "flat-plan"],
      docs: {
        summary: "A plan is `NNN-slug/plan.md`, has a number of its own, and opens with `# Plan:` or `# Meta-Plan:`.",
        why: "Nyia finds plans by their number, so two plans with one number, or a folder without one, cannot be told apart.",
        wayOut: "Rename the folder; its history moves with it. A subplan takes a letter: `012a-slug`.",
        example: { bad: { ".nyiakeeper/shared/plans/012-cache.md": plan("Draft") }, good: { [PLAN]: plan("Draft") } }
      },
      inspect({ kind, path, model, file }) {
        const name2 = fileName(planFolder(path, kind));
        const faults = [];
        const warn = (key, message, help) => faults.push({ line: 1, key, message, help, excerpt: key === "title" ? void 0 : [] });
        if (kind === "flat-plan")
          warn("flat", "This plan is a single file, which is Nyia's old layout.", `Move it to ${name2}/plan.md.`);
        else if (!file.kinds && !/^\d{3,}[a-z]?-./.test(name2))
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
        return faults;
      },
      compare(change) {
        if (!change.after || change.after.file.kinds || change.kind !== "plan") return [];
        const folder2 = planFolder(change.path, change.kind);
        const { number: number2 } = parsePlanName(folder2);
        const isDated = /^\d{4}-\d\d-\d\d/.test(fileName(folder2));
        if (isDated || versionsBefore(change).some(({ path, kind }) => parsePlanName(planFolder(path, kind)).number === number2))
          return [];
        return [
          {
            line: 1,
            key: `number ${number2}`,
            message: `Another plan has the number ${number2}.`,
            help: "Give this plan the next free number, or a letter if it is a subplan.",
            excerpt: [],
            doubt: {
              needs: "namesakes",
              settle(namesakes) {
                const others = namesakes(folder2).slice(0, 4).filter((other) => other !== folder2);
                return others.length ? { message: `The number ${number2} is also that of ${listOf(others)}.` } : "excused";
              }
            }
          }
        ];
      }
    };
  }
});

// src/rules/nyia/review-name.ts
var PREFIXES, reviewName;
var init_review_name = __esm({
  "src/rules/nyia/review-name.ts"() {
    "use strict";
    init_classify();
    init_examples();
    init_wording();
    PREFIXES = ["plan-review-", "code-review-", "pair-review-"];
    reviewName = {
      id: "review-name",
      severity: "error",
      kinds: ["review"],
      docs: {
        summary: `A file in a plan's reviews/ starts with ${listOf(PREFIXES, "or")}.`,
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

// src/rules/nyia/status-line.ts
function putOnLineTwo({ model }, { line, value }) {
  const token = sameToken(value, STATUSES);
  const titleLine = model.lines.findIndex(Boolean) + 1;
  if (!token || titleLine >= line || line !== 2 && !model.lines[titleLine - 1]?.startsWith("# ")) return void 0;
  const insert = [`Status: ${token}`];
  const isOnlyPushedDown = model.lines.slice(titleLine, line - 1).every((text) => !text);
  const edits = isOnlyPushedDown ? [{ line: titleLine + 1, remove: line - titleLine, insert }] : [
    { line: titleLine + 1, remove: 0, insert },
    { line, remove: 1, insert: [] }
  ];
  if (titleLine > 1) edits.unshift({ line: 1, remove: titleLine - 1, insert: [] });
  return { does: `writes "Status: ${token}" on line 2`, edits };
}
function lineFaults(doc, statusLine2) {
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
  const written = lines[line - 1]?.slice(0, value ? -value.length : void 0) ?? "";
  if (label !== "Status:" || value && written !== "Status: ") {
    problems.push([
      `label ${written}`,
      `The line starts with ${quote(written)}, not "Status: ".`,
      'Write it plain, with one space: "Status: Active".'
    ]);
  }
  if (line !== 2) {
    const isPrettier = line === 3 && !lines[1];
    const help = isPrettier ? "Remove the blank line under the title. Prettier adds one: list the plan stores in .prettierignore." : 'Put it right under the "# Plan:" title, which is line 1.';
    problems.push(["position", `The Status is on line ${line}; Nyia reads it from line 2.`, help]);
  }
  const fix = problems.length ? putOnLineTwo(doc, statusLine2) : void 0;
  const words3 = (keys) => {
    const own = problems.filter(([key]) => keys.includes(key));
    return { message: own.map(([, message]) => message).join(" "), help: own.map(([, , help]) => help).join(" ") };
  };
  return problems.map(([key]) => ({
    line,
    key,
    ...words3([key]),
    fix,
    final: key.startsWith("value"),
    joint: { cause: "line", item: key, words: words3 }
  }));
}
var SYNONYMS, statusLine;
var init_status_line = __esm({
  "src/rules/nyia/status-line.ts"() {
    "use strict";
    init_nyia_plan();
    init_examples();
    init_wording();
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
      kinds: ["plan"],
      docs: {
        summary: `Line 2 of plan.md is \`Status:\` and one of ${listOf(STATUSES, "or")}.`,
        why: "The inventory and the board are generated from that line. An invented or misplaced Status files the plan in the wrong place.",
        wayOut: "Use a token of the enum, and put remarks on another line. `plangate fix` mends letter case, markup and position.",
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
        return lineFaults(doc, statusLine2).concat(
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

// src/rules/nyia/todo-generated.ts
var TODO, INVENTORY2, HELP, fault, todoGenerated;
var init_todo_generated = __esm({
  "src/rules/nyia/todo-generated.ts"() {
    "use strict";
    init_doc();
    TODO = ".nyiakeeper/shared/todo.md";
    INVENTORY2 = "# Inventory (GENERATED)\n\n## Plans (by number)\n- 012   cache   \xB7 Active\n";
    HELP = "Undo the edit: the host regenerates this file. Change a plan's own Status line, and keep other tasks in tasks.md.";
    fault = (line, key, message) => ({ line, key, message, help: HELP, final: true });
    todoGenerated = {
      id: "todo-generated",
      severity: "error",
      kinds: ["inventory"],
      docs: {
        summary: "The generated inventory, todo.md, is not edited by hand.",
        why: "The host overwrites it at the next launch, and stops regenerating it if its GENERATED header is gone. A stale inventory, and a hand-written todo.md, are left alone.",
        wayOut: "Change the plan's Status line, or put the note in tasks.md, and let the host regenerate the inventory.",
        departure: "A commit does not say who wrote it, so the gate reports only what the generator could not have written. The agents' hook knows who is writing, and refuses every edit.",
        example: {
          committed: { [TODO]: INVENTORY2 },
          bad: { [TODO]: `${INVENTORY2}- [ ] ask about eviction
` },
          good: { [TODO]: `${INVENTORY2}- 013   search  \xB7 Draft
` }
        }
      },
      inspect({ model }, { byHand }) {
        if (!model.generated || byHand) return [];
        const message = `This line of the generated inventory is not a plan's row, "- <number> <slug> \xB7 <Status>".`;
        return model.strays.map(({ number: number2, text }, index) => ({
          ...fault(number2, text, message),
          joint: { cause: `run ${number2 - index}`, item: "", words: () => ({ message, help: HELP }) }
        }));
      },
      compare(change, { byHand }) {
        const { after, path } = change;
        const befores = versionsBefore(change);
        if (!after || !befores.length || !befores.every(({ model }) => model.generated)) return [];
        if (!after.model.generated) return [fault(1, "header", "The inventory's GENERATED header was removed.")];
        if (byHand) {
          const isEdited3 = befores.every(({ text }) => text !== after.text);
          return isEdited3 ? [fault(1, `edited ${after.text}`, "The inventory is generated by the host, and is never written by hand.")] : [];
        }
        if (!path.endsWith(".nyiakeeper/todo.md")) return [];
        const rowKey = ({ plan: plan2, status }) => `${plan2} ${status}`;
        const oldRows = new Set(befores.flatMap(({ model }) => model.rows.map(rowKey)));
        const store = path.replace(/todo\.md$/, "plans");
        return after.model.rows.filter((row) => !oldRows.has(rowKey(row))).map((row) => ({
          ...fault(row.line, rowKey(row), "This row contradicts its plan."),
          doubt: {
            needs: "privateStatuses",
            settle(statuses) {
              const actual = statuses.get(`${store}/${row.plan}`) ?? row.status;
              return actual === row.status ? "excused" : { message: `This row says ${row.status}, but the plan ${row.plan} is ${actual}.` };
            }
          }
        }));
      }
    };
  }
});

// src/rules/pilot/tasks.ts
var numbering, hasPlainNumber, pilotTasks;
var init_tasks = __esm({
  "src/rules/pilot/tasks.ts"() {
    "use strict";
    init_examples();
    init_rule();
    init_wording();
    numbering = (breaks) => ({
      message: `The tasks are not numbered 1, 2, 3 in order: ${listOf(breaks)}.`,
      help: "Renumber the headings, and their lines in the checklist."
    });
    hasPlainNumber = ({ id }) => /^\d+$/.test(id);
    pilotTasks = {
      id: "pilot-tasks",
      severity: "error",
      kinds: ["pilot"],
      docs: {
        summary: "Task headings are `### Task N: Title`, numbered 1 to n in order.",
        why: "Several of Pilot's views index tasks by position, so a gap or a repeat misaligns them, and a heading such as `### Task 7b:` is no task at all.",
        wayOut: "Give the task the next whole number, and renumber those after it.",
        example: pilotExample(/Task 1/g, "Task 2")
      },
      inspect({ model: { tasks } }) {
        const faults = [];
        let previous = 0;
        for (const task of tasks) {
          const { line, id, number: number2, title: title2, exact } = task;
          const isPlain = hasPlainNumber(task);
          if (!exact) {
            faults.push({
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
            const joint = { cause: "numbering", item, words: numbering };
            faults.push({
              line,
              key: `${previous} then ${number2}`,
              alias: `${number2 - previous} at ${title2}`,
              ...numbering([item]),
              joint
            });
          }
          previous = isPlain ? number2 : Math.max(previous, number2);
        }
        return faults;
      }
    };
  }
});

// src/rules/pilot/checklist.ts
function addToChecklist(plan2, tasks) {
  const { checklist, sections, lines } = plan2;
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
  const home = sections.find((section) => section.name === name2);
  if (home && lines.slice(home.line, home.end).some(
    (text, index) => /^\s*[-*|\d]/.test(text) && home.line + index < (plan2.tasks.find(({ line }) => line > home.line)?.line ?? Infinity)
  ))
    return void 0;
  if (home) return { does, edits: [{ line: home.line + 1, remove: 0, insert: ["", ...tasks.map(item)] }] };
  const below2 = sections.findLast(({ line }) => line < (tasks[0]?.line ?? 0));
  return below2 && { does, edits: [{ line: below2.line, remove: 0, insert: [`## ${name2}`, "", ...tasks.map(item), ""] }] };
}
function nearMiss(item) {
  const { line, id, mark, title: title2 } = item;
  const isMarked = [" ", "x", "X"].includes(mark);
  const words3 = (ids) => ({
    message: `${tasksNamed(ids, "is", "are")} listed in a form that Pilot does not count${isMarked ? "" : `: ${quote(`[${mark}]`)} is neither open nor done`}.`,
    help: 'Write "- [ ] Task N: Title", or "- [x] Task N: Title" when it is done, with a whole number.'
  });
  const fix = isMarked && title2 && hasPlainNumber(item) ? replaceLine(line, `- [${mark}] Task ${id}: ${title2}`, "rewrites it") : void 0;
  return {
    line,
    key: `form ${id}`,
    alias: `form ${title2}`,
    ...words3([id]),
    fix,
    joint: { cause: `form ${isMarked ? "" : mark}`, item: id, words: words3 }
  };
}
var checklistHome, tasksNamed, isOnlyMisnumbered, pilotChecklist;
var init_checklist = __esm({
  "src/rules/pilot/checklist.ts"() {
    "use strict";
    init_collections();
    init_examples();
    init_rule();
    init_wording();
    init_tasks();
    checklistHome = ({ type, contract }) => type === "Bugfix" ? "Tasks" : contract.progressHeadings[0] ?? "Tasks";
    tasksNamed = (ids, one, many) => ids.length > 1 ? `Tasks ${listOf(ids)} ${many}` : `Task ${listOf(ids)} ${one}`;
    isOnlyMisnumbered = ({ tasks, checklist }) => tasks.length === checklist.length && tasks.some(({ number: number2 }, index) => number2 !== index + 1) && checklist.every(({ number: number2, title: title2, exact }, index) => exact && number2 === index + 1 && title2 === tasks[index]?.title);
    pilotChecklist = {
      id: "pilot-checklist",
      severity: "error",
      kinds: ["pilot"],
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
        const faults = (cause, mentions, words3, fix) => mentions.map(({ line, id, title: title2 }) => ({
          line,
          key: `${cause} ${title2}`,
          alias: `${cause} #${id}`,
          ...words3([id]),
          fix,
          joint: { cause, item: id, words: words3 }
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
          ...faults(
            "unlisted",
            unlisted,
            (ids) => ({
              message: `${tasksNamed(ids, "is", "are")} missing from the checklist.`,
              help: `Add "- [ ] Task ${ids[0] ?? ""}: " and its title under ${home}${ids.length > 1 ? ", and likewise the others" : ""}.`
            }),
            unlisted.length && isNumberingSound ? addToChecklist(plan2, unlisted) : void 0
          ),
          ...faults("headless", headless, (ids) => ({
            message: `${tasksNamed(ids, "is", "are")} in the checklist, with no task heading.`,
            help: openFence ? `The code fence on line ${openFence.start + 1} is never closed, and hides all that follows. Close it.` : `Add "### Task ${ids[0] ?? ""}: " and its card under ${listOf(
              contract.tasksHeadings.map((name2) => `"## ${name2}"`),
              "or"
            )}, or remove the line.`
          })),
          ...faults("repeated", repeats, (ids) => ({
            message: `${tasksNamed(ids, "is", "are")} listed twice, which throws off the progress count.`,
            help: `Keep one checklist, under ${home}.`
          }))
        ];
      }
    };
  }
});

// src/rules/pilot/checklist-drift.ts
var pilotChecklistDrift;
var init_checklist_drift = __esm({
  "src/rules/pilot/checklist-drift.ts"() {
    "use strict";
    init_collections();
    init_examples();
    init_wording();
    init_checklist();
    pilotChecklistDrift = {
      id: "pilot-checklist-drift",
      severity: "warning",
      kinds: ["pilot"],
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
        const faults = [];
        for (const [number2, [item, repeat]] of items) {
          const [task, twin] = tasks.get(number2) ?? [];
          if (!task || twin || repeat || task.title === item.title) continue;
          const words3 = (numbers) => ({
            message: numbers.length > 1 ? `Tasks ${listOf(numbers)} have other titles in the checklist than in their headings.` : `Task ${number2} has another title in the checklist than in its heading.`,
            help: `Use one title in both places. Line ${task.line} has ${quote(task.title)}.`
          });
          faults.push({
            line: item.line,
            key: `title ${task.title}`,
            alias: `title #${number2}`,
            ...words3([]),
            joint: { cause: "titles", item: item.id, words: words3 }
          });
        }
        const home = checklistHome(plan2);
        const [first] = plan2.checklist;
        const atHome = plan2.checklist.find(({ section }) => section.name === home);
        const firstTask = plan2.tasks.find(({ line }) => atHome && line > atHome.section.line);
        if (first && !atHome) {
          const message = `The checklist is under "## ${first.section.name}"; a ${plan2.type} has it under "## ${home}".`;
          faults.push({
            line: first.section.line,
            key: "section",
            message,
            help: plan2.type === "Bugfix" ? 'Move it to the top of "## Tasks", above the task headings.' : `Put it under "## ${home}".`
          });
        } else if (atHome && firstTask && firstTask.line < atHome.line && firstTask.line <= atHome.section.end) {
          faults.push({
            line: atHome.line,
            key: "order",
            message: "The checklist follows the tasks.",
            help: `Move it to the top of "## ${home}".`
          });
        }
        return faults;
      }
    };
  }
});

// src/rules/pilot/criteria.ts
var HEADINGS, CRITERION, pilotCriteria;
var init_criteria = __esm({
  "src/rules/pilot/criteria.ts"() {
    "use strict";
    init_pilot_plan();
    init_examples();
    HEADINGS = ["Acceptance Criteria", "Criteria"];
    CRITERION = "- [ ] Criterion 1: A thousand orders export in a second.\n";
    pilotCriteria = {
      id: "pilot-criteria",
      severity: "error",
      kinds: ["pilot"],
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
        const sections = plan2.sections.filter(({ name: name2 }) => HEADINGS.includes(name2));
        if (sections.some((section) => linesUnder(plan2, section).some(({ text }) => plan2.contract.criterionLine.test(text))))
          return [];
        return [
          {
            line: sections[0]?.line ?? plan2.fields.get("Type")?.line ?? 1,
            key: "none",
            message: sections.length ? "No line of this section is a criterion that Pilot can count." : "This Build has no acceptance criteria.",
            help: 'Under "## Acceptance Criteria", write each as "- [ ] Criterion 1: what must hold".'
          }
        ];
      }
    };
  }
});

// src/rules/pilot/deviations.ts
function entriesOf(plan2) {
  const entries = [];
  for (const section of plan2.sections.filter(({ name: name2 }) => name2 === "Deviations")) {
    let open;
    for (const line of linesUnder(plan2, section)) {
      if (/^(?:[-*+]|\d+\.) /.test(line.text)) entries.push(open = { ...line });
      else if (open) open.text += ` ${line.text.trim()}`;
    }
  }
  return entries.filter(({ text }) => !/^. [_*(]?none\b/i.test(text));
}
var SHAPE, pilotDeviations;
var init_deviations = __esm({
  "src/rules/pilot/deviations.ts"() {
    "use strict";
    init_pilot_plan();
    init_examples();
    SHAPE = "- Task N (tactical|user-agreed): <discovery> \u2192 <what changed>";
    pilotDeviations = {
      id: "pilot-deviations",
      severity: "warning",
      kinds: ["pilot"],
      docs: {
        summary: `An entry under \`## Deviations\` reads \`${SHAPE}\`.`,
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
        return entriesOf(plan2).flatMap(({ number: line, text }) => {
          const [, task, rest = ""] = /^- Task (\d+) \((?:tactical|user-agreed)\): (.*)$/s.exec(text) ?? [];
          const warn = (message, help = `Write "${SHAPE}".`) => ({ line, key: text, message, help });
          if (!task) return warn("This deviation does not start with its task and who decided.");
          if (!/\S ?→ ?\S/.test(rest))
            return warn(
              rest.includes("->") ? 'This deviation has "->" where "\u2192" belongs.' : 'This deviation has no "\u2192" between the discovery and the change.'
            );
          return numbers.has(Number(task)) ? [] : warn(`The plan has no Task ${task}.`, "Name the task that changed.");
        });
      }
    };
  }
});

// src/rules/pilot/file-name.ts
var pilotFileName;
var init_file_name = __esm({
  "src/rules/pilot/file-name.ts"() {
    "use strict";
    init_classify();
    init_dates();
    init_examples();
    init_wording();
    pilotFileName = {
      id: "pilot-file-name",
      severity: "warning",
      kinds: ["pilot"],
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

// src/rules/pilot/header.ts
function isAllowed(name2, { allowed, numeric, required }, value) {
  if (!value) return !required;
  return allowed ? allowed.includes(value) : numeric ? /^\d+$/.test(value) : name2 !== "Created" || isDate(value);
}
function valueFault(field, { name: name2, value, line }) {
  const token = field.allowed && sameToken(value, field.allowed);
  return {
    line,
    key: `${name2} ${value}`,
    message: value ? `${name2} cannot be ${quote(value)}.` : `${name2} is empty.`,
    help: field.allowed ? suggestToken(name2, value, field.allowed, SYNONYMS2) : `${name2} is ${expected(name2, field)}, with nothing after it.`,
    fix: token ? replaceLine(line, `${name2}: ${token}`, `writes "${name2}: ${token}"`) : void 0,
    final: name2 === "Status"
  };
}
function missingFault({ header, fields, contract, type }, name2, field) {
  const key = `missing ${name2}`;
  const dressed = header.find((line) => line.name.toLowerCase() === name2.toLowerCase() && !line.label.includes(">"));
  if (dressed) {
    const { line, label, value } = dressed;
    const words4 = (items) => ({
      message: `Pilot does not read ${listOf(items)}.`,
      help: 'Header fields are plain "Key: value" lines.'
    });
    const item = `${quote(label)} as "${name2}:"`;
    const isCertain = isAllowed(name2, field, value) || sameToken(value, field.allowed ?? []);
    const fix = isCertain ? replaceLine(line, `${name2}: ${value}`, "rewrites the labels") : void 0;
    return { line, key, ...words4([item]), fix, joint: { cause: "dressed", item, words: words4 } };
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
  const words3 = (names) => ({
    message: `The header has no ${listOf(names, "or")}.`,
    help: `Above the first "## " section, add ${listOf(names.map((name3) => `"${name3}:" (${expected(name3, contract.headerFields[name3] ?? {})})`))}.`
  });
  const known = [...fields.values()].filter(({ name: name3 }) => Object.hasOwn(contract.headerFields, name3));
  return {
    line: Math.max(1, ...known.map(({ line }) => line)),
    key,
    ...words3([name2]),
    excerpt: [],
    joint: { cause: "missing", item: name2, words: words3 }
  };
}
var SYNONYMS2, isDate, expected, pilotHeader;
var init_header = __esm({
  "src/rules/pilot/header.ts"() {
    "use strict";
    init_dates();
    init_examples();
    init_rule();
    init_wording();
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
      kinds: ["pilot"],
      docs: {
        summary: "A Pilot plan's header has every required field, each with a value from its set.",
        why: "Pilot files a plan by these fields, and treats a Status such as DONE as unknown. The first occurrence of a key counts, and other keys are free. Without a valid Type, the rest of the plan is judged as a Feature.",
        wayOut: "Use a bare value from the set, and put remarks on another line. `plangate fix` mends letter case and markup.",
        departure: 'The contract says only that Created is "a date". plangate takes YYYY-MM-DD, as Pilot writes it, with or without a time.',
        example: pilotExample("PENDING", "DONE")
      },
      inspect({ model: plan2 }) {
        return Object.entries(plan2.contract.headerFields).flatMap(([name2, field]) => {
          if (field.types && !field.types.includes(plan2.type)) return [];
          const line = plan2.fields.get(name2);
          if (!line) return field.required ? missingFault(plan2, name2, field) : [];
          return isAllowed(name2, field, line.value) ? [] : valueFault(field, line);
        });
      }
    };
  }
});

// src/rules/pilot/line-endings.ts
var pilotLineEndings;
var init_line_endings = __esm({
  "src/rules/pilot/line-endings.ts"() {
    "use strict";
    init_examples();
    pilotLineEndings = {
      id: "pilot-line-endings",
      severity: "error",
      kinds: ["pilot"],
      docs: {
        summary: "A Pilot plan's lines end in LF.",
        why: "With CRLF, Pilot's renderers lose every task card. The other rules judge the plan as if it had LF.",
        wayOut: "`plangate fix` converts the file, and the `eol=lf` lines that `plangate init` puts in .gitattributes keep it so.",
        example: pilotExample(/\n/g, "\r\n")
      },
      inspect({ text }, { config }) {
        const at2 = config.contract.allowsCrlf ? -1 : text.indexOf("\r\n");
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

// src/rules/pilot/task-fields.ts
function hasLabel(text, label) {
  const at2 = text.indexOf(label);
  return at2 >= 0 && text[at2 - 1] !== "`";
}
function missingLabel(plan2, task, label, labelled) {
  const { certain = [], likely = [] } = OTHER_NAMES[letters(label)] ?? {};
  const [sure, rival] = labelled.filter(({ name: name2 }) => [letters(label), ...certain].includes(letters(name2)));
  const near = sure ?? labelled.find(({ name: name2 }) => likely.includes(letters(name2)));
  const item = near ? `${label} (it has ${quote(near.label.trim())})` : label;
  const words3 = (items) => ({
    message: `Task ${task.id} lacks ${listOf(items)}.`,
    help: `Each task of a ${plan2.type} has ${listOf(plan2.contract.taskLabels[plan2.type] ?? [])}, written exactly so.`
  });
  return {
    line: sure?.number ?? task.line,
    key: `${label} ${sure?.label ?? ""} ${task.title}`,
    alias: `${label} ${sure?.label ?? ""} #${task.id}`,
    ...words3([item]),
    fix: sure && !rival ? replaceLine(sure.number, `${label} ${sure.value}`.trimEnd(), "rewrites the labels that can only mean these") : void 0,
    joint: { cause: `task ${task.line}`, item, words: words3 }
  };
}
var letters, OTHER_NAMES, pilotTaskFields;
var init_task_fields = __esm({
  "src/rules/pilot/task-fields.ts"() {
    "use strict";
    init_markdown();
    init_pilot_plan();
    init_examples();
    init_rule();
    init_wording();
    letters = (text) => text.toLowerCase().replace(/[^a-z]/g, "");
    OTHER_NAMES = {
      objective: { certain: ["objectives"], likely: ["goal", "purpose"] },
      files: { certain: ["file"], likely: ["filestomodify", "fileschanged", "filestocreate"] },
      keydecisionsnotes: {
        certain: ["keydecisions", "keydecisionsandnotes", "decisionsnotes"],
        likely: ["notes", "decisions"]
      },
      definitionofdone: { certain: ["dod"], likely: ["verification", "verify", "donewhen", "acceptancecriteria"] }
    };
    pilotTaskFields = {
      id: "pilot-task-fields",
      severity: "error",
      kinds: ["pilot"],
      docs: {
        summary: "Each task has the labels that its plan's type requires, written exactly.",
        why: "Pilot builds a task's card from `**Objective:**`, `**Files:**`, `**Key Decisions / Notes:**` and `**Definition of Done:**`. A Build's tasks need only the first.",
        wayOut: "Add the label. `plangate fix` mends near misses such as `Files:` and `**DoD:**`.",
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

// src/rules/pilot/unfinished.ts
function uncheckable({ tasks, prose }) {
  return tasks.flatMap(({ line, end, id, title: title2 }) => {
    const body = prose.slice(line, end);
    const start = body.findIndex((text) => hasLabel(text, DONE));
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
function placeholders(text, { prose, contract }) {
  const present = contract.placeholders.filter((token) => token && text.includes(token));
  if (!present.length) return [];
  const word = new RegExp(
    String.raw`(?<![\w/.-])(?:${present.map((token) => token.replace(/\W/g, "\\$&")).join("|")})(?![\w/]|\.\w)`
  );
  return maskCodeSpans(prose.join("\n")).split("\n").flatMap((line, index) => {
    const [token] = word.exec(line) ?? [];
    return token ? {
      line: index + 1,
      key: token,
      message: `The plan still says ${token}.`,
      help: "Settle it, or put the word in backticks if the plan is about one."
    } : [];
  });
}
var DONE, pilotUnfinished;
var init_unfinished = __esm({
  "src/rules/pilot/unfinished.ts"() {
    "use strict";
    init_markdown();
    init_examples();
    init_wording();
    init_task_fields();
    DONE = "**Definition of Done:**";
    pilotUnfinished = {
      id: "pilot-unfinished",
      severity: "warning",
      kinds: ["pilot"],
      docs: {
        summary: "A plan has tasks, each Definition of Done has a checkbox, and no TBD, TODO or FIXME is left outside code.",
        why: "An agent that meets a gap in an approved plan fills it by itself.",
        wayOut: "Finish the plan. A skeleton may be committed meanwhile: this is only a warning.",
        example: pilotExample("Stream the rows.", "TBD")
      },
      inspect({ text, model: plan2 }) {
        const faults = uncheckable(plan2).concat(placeholders(text, plan2));
        if (!plan2.tasks.length && !plan2.checklist.length) {
          const homes = listOf(
            plan2.contract.tasksHeadings.map((name2) => `"## ${name2}"`),
            "or"
          );
          faults.push({
            line: 1,
            key: "no tasks",
            message: "The plan has no tasks yet.",
            help: `Add "### Task 1: Title" and its card under ${homes}.`,
            excerpt: []
          });
        }
        return faults;
      }
    };
  }
});

// src/rules/pilot/user-task.ts
var OWNER, ACTION, OWNERS, pilotUserTask;
var init_user_task = __esm({
  "src/rules/pilot/user-task.ts"() {
    "use strict";
    init_pilot_plan();
    init_examples();
    init_rule();
    init_wording();
    init_task_fields();
    OWNER = "**Owner:**";
    ACTION = "**User Action:**";
    OWNERS = ["User", "Agent"];
    pilotUserTask = {
      id: "pilot-user-task",
      severity: "error",
      kinds: ["pilot"],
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
          const fault2 = (line, kind, message, help) => ({
            line,
            key: `${kind} ${task.title}`,
            alias: `${kind} #${task.id}`,
            message,
            help
          });
          if (owner && value !== void 0 && !OWNERS.includes(value)) {
            const token = sameToken(value, OWNERS);
            const fix = token ? replaceLine(owner.number, owner.text.replace(`${OWNER} ${value}`, `${OWNER} ${token}`), `writes "${token}"`) : void 0;
            return [
              {
                ...fault2(owner.number, `owner ${value}`, `The Owner cannot be ${quote(value)}.`, "It is User or Agent."),
                fix
              }
            ];
          }
          const marker = value === "User" ? owner : action;
          if (!marker) return [];
          if (plan2.type === "Build")
            return [
              fault2(
                marker.number,
                "build",
                `Task ${task.id} is a user's task, which a Build cannot have.`,
                "Do the step before the Build starts, or make the plan a Feature."
              )
            ];
          if (value !== "User")
            return [
              fault2(
                marker.number,
                "no owner",
                `Task ${task.id} has a User Action, but its Owner is not User.`,
                `Write "${OWNER} User" above it, or remove it.`
              )
            ];
          return action ? [] : [
            fault2(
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

// src/rules/status-edit.ts
function otherLines({ model }, mode) {
  return model.lines.map((text, index) => ({
    number: index + 1,
    text,
    compared: mode === "with-ticks" ? text.replace(CHECKBOX, "$1[ ]") : text
  })).filter(({ number: number2 }) => number2 !== model.statusLine?.line);
}
function otherChange(befores, after, mode) {
  const now = otherLines(after, mode);
  const [old = [], ...others] = befores.map((before) => otherLines(before, mode));
  const show = (sign, line) => line ? [{ line: line.number, sign, text: line.text }] : [];
  const texts = (lines) => groupBy(lines, ({ compared }) => compared);
  if (others.length) {
    const sides = [old, ...others].map(texts);
    const kept = texts(now);
    const lost = old.find(({ compared }) => !kept.has(compared) && sides.every((side2) => side2.has(compared)));
    return [
      ...show("-", lost),
      ...show(
        "+",
        now.find(({ compared }) => compared && !sides.some((side2) => side2.has(compared)))
      )
    ];
  }
  let index = 0;
  while (index < Math.max(old.length, now.length) && old[index]?.compared === now[index]?.compared) index++;
  const isInsertion = now.length > old.length && now[index + now.length - old.length]?.compared === old[index]?.compared;
  const isRemoval = old.length > now.length && old[index + old.length - now.length]?.compared === now[index]?.compared;
  return [...show("-", isInsertion ? void 0 : old[index]), ...show("+", isRemoval ? void 0 : now[index])];
}
function statusMove(change) {
  const { after } = change;
  const befores = versionsBefore(change).filter(({ obstacle }) => !obstacle);
  const from = befores[0]?.model.status;
  const to2 = from && after?.model.status;
  return after && from && to2 && befores.every(({ model }) => model.status !== to2) ? { befores, after, from, to: to2 } : void 0;
}
function stageStatusAlone([before], after, to2) {
  const line = before?.model.statusLine?.line;
  if (!before || !line) return void 0;
  const insert = before.slice(1, Infinity).with(line - 1, `Status: ${to2}`);
  return {
    does: "leaves the Status staged, and the rest in the work tree",
    unstages: true,
    edits: [{ line: 1, remove: after.slice(1, Infinity).length, insert }]
  };
}
function howItWasMade(path, to2, mode) {
  return {
    needs: "commits",
    settle(commits) {
      if (commits === "one") return {};
      if (commits === "folded")
        return {
          soften: true,
          fix: void 0,
          help: "This is fine if it is a squash of commits that kept the two apart."
        };
      for (const { id, change } of commits.get(path) ?? []) {
        const move = isKind(change, "plan") || isKind(change, "pilot") ? statusMove(change) : void 0;
        if (!move) continue;
        if (move.to !== to2 || !otherChange(move.befores, move.after, mode).length) break;
        return {
          fix: void 0,
          help: `Commit ${id.slice(0, 7)} did both. Split it, or set the Status back to ${move.from} in one commit and to ${to2} in the next.`
        };
      }
      return "excused";
    }
  };
}
function frozenFaults(change) {
  const befores = versionsBefore(change).filter(({ obstacle }) => !obstacle);
  const excerpt = change.after && befores.length ? otherChange(befores, change.after, "frozen") : [];
  const line = Math.min(excerpt.at(-1)?.line ?? 0, change.after?.model.lines.length ?? 0) || 1;
  const help = "This repository freezes committed plans. Restore it, and record what changed as a decision or a new plan.";
  return excerpt.length ? [{ line, key: "frozen", message: "A line other than the Status changed in a committed plan.", help, excerpt }] : [];
}
var CHECKBOX, statusEdit;
var init_status_edit = __esm({
  "src/rules/status-edit.ts"() {
    "use strict";
    init_doc();
    init_collections();
    init_examples();
    CHECKBOX = /^(\s*(?:[-*+]|\d+[.)])\s+)\[[xX]\]/;
    statusEdit = {
      id: "status-edit",
      severity: "error",
      kinds: ["plan", "pilot"],
      docs: {
        summary: "A commit that moves a plan's Status changes no other line of that plan.",
        why: "Otherwise a plan can be rewritten to match the work in the same step that calls it Done. Other files, the plan's log included, may change with it. On a branch the finding stands only if the last commit to move the Status also changed something else.",
        wayOut: "Commit the Status by itself; `plangate fix` splits the staged change. The `status-edit` setting has looser and stricter modes.",
        departure: "Nyia's contract has skills write nothing in a plan but its Status, which is the `frozen` mode; the default lets people revise a plan in commits of their own. For Pilot plans the rule is off by default, since Pilot's own workflow changes more in the step that moves the Status.",
        example: {
          committed: { [PLAN]: plan("Active") },
          bad: { [PLAN]: plan("Done", "Pages load well enough.") },
          good: { [PLAN]: plan("Done") }
        }
      },
      compare(change, { config }) {
        const mode = change.kind === "pilot" ? config.statusEdit.pilot : config.statusEdit.nyia;
        if (mode === "free") return [];
        if (mode === "frozen") return frozenFaults(change);
        const move = statusMove(change);
        const excerpt = move ? otherChange(move.befores, move.after, mode) : [];
        if (!move || !excerpt.length) return [];
        const { befores, after, from, to: to2 } = move;
        return [
          {
            line: after.model.statusLine?.line ?? 1,
            key: `${from} ${to2}`,
            message: `The Status moves from ${from} to ${to2}, and other lines of the plan change with it.`,
            help: `Commit the Status by itself${mode === "with-ticks" ? " or with ticked boxes" : ""}, and the rest before or after it.`,
            excerpt,
            fix: stageStatusAlone(befores, after, to2),
            doubt: howItWasMade(after.path, to2, mode),
            yieldsTo: "status-line"
          }
        ];
      }
    };
  }
});

// src/rules/unreadable-file.ts
var WORDS, unreadableFile;
var init_unreadable_file = __esm({
  "src/rules/unreadable-file.ts"() {
    "use strict";
    init_examples();
    WORDS = {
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
      "bare-cr": {
        message: "This file's lines end in a bare CR, so it reads as one line.",
        help: "Save it with LF line endings."
      }
    };
    unreadableFile = {
      id: "unreadable-file",
      severity: "error",
      kinds: ["log", "plan", "pilot", "inventory", "skill"],
      docs: {
        summary: "A plan or a log is a regular UTF-8 file, and no gated text is over 16 MiB.",
        why: "What the gate cannot read it cannot judge, so it does not pass. A file that was already unreadable is reported when it changes, not when it only moves. Links and binary assets among skills are skipped.",
        wayOut: "Commit the file itself, saved as UTF-8, or list it under `ignore`.",
        example: { bad: { [LOG]: entry().replaceAll("\n", "\r") }, good: { [LOG]: entry() } }
      },
      compare({ after, parents }) {
        if (!after?.obstacle || parents.some((before) => before?.file.id !== void 0 && before.file.id === after.file.id))
          return [];
        return [{ line: 1, key: after.obstacle, ...WORDS[after.obstacle], final: true }];
      }
    };
  }
});

// src/rules/index.ts
var RULES, findRule;
var init_rules = __esm({
  "src/rules/index.ts"() {
    "use strict";
    init_config_invalid();
    init_append_only();
    init_deleted();
    init_format();
    init_secret();
    init_supersedes();
    init_builtin_skill();
    init_host_boundary();
    init_plan_layout();
    init_review_name();
    init_status_line();
    init_todo_generated();
    init_checklist_drift();
    init_checklist();
    init_criteria();
    init_deviations();
    init_file_name();
    init_header();
    init_line_endings();
    init_task_fields();
    init_tasks();
    init_unfinished();
    init_user_task();
    init_status_edit();
    init_unreadable_file();
    RULES = [
      decisionsAppendOnly,
      decisionsDeleted,
      decisionFormat,
      decisionSupersedes,
      decisionSecret,
      statusLine,
      statusEdit,
      planLayout,
      reviewName,
      todoGenerated,
      hostBoundary,
      builtinSkill,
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
      pilotUnfinished,
      configInvalid,
      unreadableFile
    ];
    findRule = (id) => RULES.find((rule) => rule.id === id);
  }
});

// src/checker/moves.ts
function pairMoves(pairs) {
  const joined = pairs.filter(({ before, after }) => before && after);
  const gone = new Set(pairs.flatMap(({ before, after }) => before && !after ? before : []));
  const added2 = new Set(pairs.flatMap(({ before, after }) => after && !before ? after : []));
  const moved = /* @__PURE__ */ new Map();
  const family = (doc) => doc.kind === "flat-plan" ? "plan" : doc.kind;
  for (const sign of SIGNS) {
    if (!gone.size || !added2.size) break;
    const keysOf = (doc, folders) => sign(doc, folders).flatMap((key) => key ? `${family(doc)}\0${key}` : []);
    const signed3 = [...gone].reverse().flatMap((doc) => keysOf(doc, moved).map((key) => ({ key, doc })));
    const waiting = groupBy(signed3, ({ key }) => key);
    for (const after of added2) {
      for (const key of keysOf(after, /* @__PURE__ */ new Map())) {
        let before = waiting.get(key)?.pop()?.doc;
        while (before && !gone.has(before)) before = waiting.get(key)?.pop()?.doc;
        if (!before) continue;
        joined.push({ before, after });
        gone.delete(before);
        added2.delete(after);
        if (isInPlan(after)) moved.set(folder(before), folder(after));
        break;
      }
    }
  }
  return [...joined, ...[...gone].map((before) => ({ before })), ...[...added2].map((after) => ({ after }))];
}
var isInPlan, folder, inFolder, name, content, decisionIds, slug, sibling, title, number, both, SIGNS;
var init_moves = __esm({
  "src/checker/moves.ts"() {
    "use strict";
    init_collections();
    init_markdown();
    init_classify();
    isInPlan = (doc) => doc.kind !== "skill" && doc.kind !== "pilot" && doc.kind !== "inventory";
    folder = (doc) => planFolder(doc.path, doc.kind);
    inFolder = (doc, name2) => [
      name2 && (doc.kind === "review" ? `${name2}/${fileName(doc.path)}` : name2)
    ];
    name = (doc) => {
      if (isInPlan(doc)) return inFolder(doc, fileName(folder(doc)));
      return [doc.kind === "skill" ? `${fileName(folderOf(doc.path))}/${fileName(doc.path)}` : fileName(doc.path)];
    };
    content = (doc) => [doc.file.id];
    decisionIds = (doc) => doc.is("log") ? doc.model.entries.map(({ id }) => id) : [];
    slug = (doc) => {
      if (isInPlan(doc)) return inFolder(doc, parsePlanName(folder(doc)).slug);
      return doc.kind === "pilot" ? [fileName(doc.path).replace(/^\d{4}-\d\d-\d\d-/, "")] : [];
    };
    sibling = (doc, moved) => isInPlan(doc) ? inFolder(doc, moved.get(folder(doc)) ?? folder(doc)) : [];
    title = (doc) => doc.kind === "log" ? [] : [titleOf(doc.model.lines)];
    number = (doc) => isInPlan(doc) ? inFolder(doc, parsePlanName(folder(doc)).number) : [];
    both = (first, second) => (doc, moved) => {
      const [other] = second(doc, moved);
      return first(doc, moved).map((sign) => sign && other && `${sign}\0${other}`);
    };
    SIGNS = [
      both(content, name),
      both(decisionIds, name),
      both(content, slug),
      both(decisionIds, slug),
      name,
      content,
      decisionIds,
      slug,
      sibling,
      title,
      sibling,
      number
    ];
  }
});

// src/checker/changes.ts
function filesToRead(deltas, config) {
  return deltas.flatMap(({ before, after }) => {
    const file = after ?? before;
    const kinds = file ? kindsOf(file, config) : [];
    return kinds.length ? [before, after].filter(
      (version) => !!version && kinds.some((kind) => needsContent(version, kind))
    ) : [];
  });
}
async function loadPairs(lists, source, config) {
  const files2 = filesToRead(lists.flat(), config).filter((file) => !file.bytes);
  const read = files2.length ? await source.read(files2) : [];
  const contents = new Map(files2.map((file, index) => [file, read[index]]));
  const toDoc = (file, kind) => file && new Doc(
    kind,
    file,
    file.bytes ? { bytes: file.bytes, size: file.bytes.length } : contents.get(file),
    config.contract
  );
  return lists.map(
    (deltas) => pairMoves(
      deltas.flatMap(({ before, after }) => {
        const file = after ?? before;
        return (file ? kindsOf(file, config) : []).map((kind) => ({
          before: toDoc(before, kind),
          after: toDoc(after, kind)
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
      const key = `${doc.kind} ${pair.after ? "at" : "was"} ${doc.path}`;
      const file = files2.get(key) ?? { doc, after: pair.after, pairs: [] };
      file.pairs[side2] = pair;
      files2.set(key, file);
    }
  });
  const changes = [];
  for (const { doc, after, pairs } of files2.values()) {
    const versions = sides.map((_2, side2) => pairs[side2] ? pairs[side2].before : after).map((version) => isOtherTools(version) ? void 0 : version);
    const before = versions.slice(0, parents.length);
    if (before.every((version) => !version) && (!after || isOtherTools(after))) continue;
    changes.push({
      kind: doc.kind,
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
var kindsOf, isOtherTools;
var init_changes = __esm({
  "src/checker/changes.ts"() {
    "use strict";
    init_classify();
    init_doc();
    init_moves();
    kindsOf = (file, config) => file.kinds ?? classify(file.path, config);
    isOtherTools = (doc) => doc?.is("pilot") === true && !doc.model.isPilot;
  }
});

// src/formats/pilot-contract.ts
var CARD_LABELS, BUILT_IN_CONTRACT;
var init_pilot_contract = __esm({
  "src/formats/pilot-contract.ts"() {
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

// src/config/config.ts
var CONFIG_FILES, LEVELS, STATUS_EDIT_MODES, DEFAULT_TRUNKS, DEFAULT_CONFIG;
var init_config = __esm({
  "src/config/config.ts"() {
    "use strict";
    init_pilot_contract();
    CONFIG_FILES = [".plangate.yml", ".plangate.yaml"];
    LEVELS = ["off", "warning", "error"];
    STATUS_EDIT_MODES = ["alone", "with-ticks", "frozen", "free"];
    DEFAULT_TRUNKS = ["main", "master", "develop", "release/**"];
    DEFAULT_CONFIG = {
      level: () => void 0,
      statusEdit: { nyia: "alone", pilot: "free" },
      // By hand, so that picomatch stays unloaded where there is no configuration.
      isTrunk: (branch) => DEFAULT_TRUNKS.some(
        (trunk) => trunk.endsWith("/**") ? `${branch}/`.startsWith(trunk.slice(0, -2)) : branch === trunk
      ),
      isIgnored: () => false,
      added: {},
      addedGlobs: { stores: [], pilotPlans: [], skills: [] },
      contract: BUILT_IN_CONTRACT
    };
  }
});

// node_modules/picomatch/lib/constants.js
var require_constants = __commonJS({
  "node_modules/picomatch/lib/constants.js"(exports2, module2) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module2.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});

// node_modules/picomatch/lib/utils.js
var require_utils = __commonJS({
  "node_modules/picomatch/lib/utils.js"(exports2) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports2.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports2.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports2.isRegexChar = (str) => str.length === 1 && exports2.hasRegexChars(str);
    exports2.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports2.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports2.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform = navigator.platform.toLowerCase();
        return platform === "win32" || platform === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports2.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports2.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports2.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports2.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports2.wrapOutput = (input, state = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append2 = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append2}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports2.basename = (path, { windows } = {}) => {
      const segs = path.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});

// node_modules/picomatch/lib/scan.js
var require_scan = __commonJS({
  "node_modules/picomatch/lib/scan.js"(exports2, module2) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code) => {
      return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan = (input, options) => {
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
      const slashes = [];
      const tokens = [];
      const parts = [];
      let str = input;
      let index = -1;
      let start = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished = false;
      let braces = 0;
      let prev;
      let code;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek2 = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code = advance();
        let next;
        if (code === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code = advance();
          if (code === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code = advance())) {
            if (code === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_FORWARD_SLASH) {
          slashes.push(index);
          tokens.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished === true) continue;
          if (prev === CHAR_DOT && index === start + 1) {
            start += 2;
            continue;
          }
          lastIndex = index + 1;
          continue;
        }
        if (opts.noext !== true) {
          const isExtglobChar = code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek2() === CHAR_LEFT_PARENTHESES) {
            isGlob = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished = true;
            if (code === CHAR_EXCLAMATION_MARK && index === start) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code = advance())) {
                if (code === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob = token.isGlob = true;
              finished = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
          negated = token.negated = true;
          start++;
          continue;
        }
        if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code = advance())) {
              if (code === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start > 0) {
        prefix = str.slice(0, start);
        str = str.slice(start);
        lastIndex -= start;
      }
      if (base && isGlob === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob === true) {
        base = "";
        glob = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts.unescape === true) {
        if (glob) glob = utils.removeBackslashes(glob);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state = {
        prefix,
        input,
        start,
        base,
        glob,
        isBrace,
        isBracket,
        isGlob,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code)) {
          tokens.push(token);
        }
        state.tokens = tokens;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n2 = prevIndex !== void 0 ? prevIndex + 1 : start;
          const i = slashes[idx];
          const value2 = input.slice(n2, i);
          if (opts.tokens) {
            if (idx === 0 && start !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state.maxDepth += tokens[idx].depth;
          }
          if (i >= start) {
            parts.push(value2);
            prevIndex = i;
          }
        }
        const n = prevIndex !== void 0 ? prevIndex + 1 : start;
        const value = input.slice(n);
        parts.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens[tokens.length - 1].value = value;
          depth(tokens[tokens.length - 1]);
          state.maxDepth += tokens[tokens.length - 1].depth;
        }
        state.slashes = slashes;
        state.parts = parts;
      }
      return state;
    };
    module2.exports = scan;
  }
});

// node_modules/picomatch/lib/parse.js
var require_parse = __commonJS({
  "node_modules/picomatch/lib/parse.js"(exports2, module2) {
    "use strict";
    var constants2 = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants2;
    var expandRange = (args, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args, options);
      }
      args.sort();
      const value = `[${args.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args.map((v) => utils.escapeRegex(v)).join("..");
      }
      return value;
    };
    var syntaxError = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts = [];
      let bracket = 0;
      let paren = 0;
      let quote3 = 0;
      let value = "";
      let escaped = false;
      for (const ch of input) {
        if (escaped === true) {
          value += ch;
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote3 = quote3 === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote3 === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts.push(value);
      return parts;
    };
    var isPlainBranch = (branch) => {
      let escaped = false;
      for (const ch of branch) {
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch) => {
      let value = branch.trim();
      let changed = true;
      while (changed === true) {
        changed = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i = 0; i < values.length; i++) {
        for (let j3 = i + 1; j3 < values.length; j3++) {
          const a = values[i];
          const b3 = values[j3];
          const char = a[0];
          if (!char || a !== char.repeat(a.length) || b3 !== char.repeat(b3.length)) {
            continue;
          }
          if (a === b3 || a.startsWith(b3) || b3.startsWith(a)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern3, requireEnd = true) => {
      if (pattern3[0] !== "+" && pattern3[0] !== "*" || pattern3[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote3 = 0;
      let escaped = false;
      for (let i = 1; i < pattern3.length; i++) {
        const ch = pattern3[i];
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote3 = quote3 === 1 ? 0 : 1;
          continue;
        }
        if (quote3 === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i !== pattern3.length - 1) {
              return;
            }
            return {
              type: pattern3[0],
              body: pattern3.slice(2, i),
              end: i
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern3) => {
      let index = 0;
      const chars = [];
      while (index < pattern3.length) {
        const match = parseRepeatedExtglob(pattern3.slice(index), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch2) => branch2.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch = normalizeSimpleBranch(branches[0]);
        if (!branch || branch.length !== 1) {
          return;
        }
        chars.push(branch);
        index += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern3) => {
      let depth = 0;
      let value = pattern3.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants2.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body).map((branch) => branch.trim());
      if (branches.length > 1) {
        if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch of branches) {
        const chars = getStarExtglobSequenceChars(branch);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal = normalizeSimpleBranch(branch);
        if (literal && literal.length === 1) {
          safeChars.push(literal);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse3 = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants2.globChars(opts.windows);
      const EXTGLOB_CHARS = constants2.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts2) => {
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens
      };
      input = utils.removePrefix(input, state);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack = [];
      let prev = bos;
      let value;
      const eos = () => state.index === len - 1;
      const peek2 = state.peek = (n = 1) => input[state.index + n];
      const advance = state.advance = () => input[++state.index] || "";
      const remaining = () => input.slice(state.index + 1);
      const consume = (value2 = "", num = 0) => {
        state.consumed += value2;
        state.index += num;
      };
      const append2 = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count2 = 1;
        while (peek2() === "!" && (peek2(2) !== "(" || peek2(3) === "?")) {
          advance();
          state.start++;
          count2++;
        }
        if (count2 % 2 === 0) {
          return false;
        }
        state.negated = true;
        state.start++;
        return true;
      };
      const increment = (type) => {
        state[type]++;
        stack.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state.output = state.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append2(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state.parens;
        token.output = state.output;
        token.startIndex = state.index;
        token.tokensIndex = tokens.length;
        const output = (opts.capture ? "(" : "") + token.open;
        increment("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal = input.slice(token.startIndex, state.index + 1);
        const body = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open = tokens[token.tokensIndex];
          open.type = "text";
          open.value = literal;
          open.output = safeOutput || utils.escapeRegex(literal);
          for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
            tokens[i].value = "";
            tokens[i].output = "";
            delete tokens[i].suffix;
          }
          state.output = token.output + open.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse3(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m3, esc, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m3;
          }
          if (first === "?") {
            if (esc) {
              return esc + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc) {
              return esc + first + (rest ? star : "");
            }
            return star;
          }
          return esc ? m3 : `\\${m3}`;
        });
        if (backslashes === true) {
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m3) => {
              return m3.length % 2 === 0 ? "\\\\" : m3 ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
          state.output = input;
          return state;
        }
        state.output = utils.wrapOutput(output, state, options);
        return state;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek2();
          if (next === "/" && opts.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix3 = POSIX_REGEX_SOURCE[rest2];
                if (posix3) {
                  prev.value = pre + posix3;
                  state.backtrack = true;
                  advance();
                  if (!bos.output && tokens.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek2() !== ":" || value === "-" && peek2() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append2({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append2({ value });
          continue;
        }
        if (value === '"') {
          state.quotes = state.quotes === 1 ? 0 : 1;
          if (opts.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state.parens === 0 && opts.strictBrackets === true) {
            throw new SyntaxError(syntaxError("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts.nobracket === true || !remaining().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append2({ value });
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped;
            prev.value = escaped;
            continue;
          }
          prev.value = `(${capture}${escaped}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment("braces");
          const open = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open);
          push(open);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range = [];
            for (let i = arr.length - 1; i >= 0; i--) {
              tokens.pop();
              if (arr[i].type === "brace") {
                break;
              }
              if (arr[i].type !== "dots") {
                range.unshift(arr[i].value);
              }
            }
            output = expandRange(range, opts);
            state.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out = state.output.slice(0, brace.outputIndex);
            const toks = state.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state.output = out;
            for (const t2 of toks) {
              state.output += t2.output || t2.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack[stack.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state.index === state.start + 1) {
            state.start = state.index + 1;
            state.consumed = "";
            state.output = "";
            tokens.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts.noextglob !== true && peek2() === "(" && peek2(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek2();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek2() === "(") {
            if (peek2(2) !== "?" || !/[!=<:]/.test(peek2(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek2() === "(" && peek2(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts.noextglob !== true && peek2() === "(" && peek2(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
          if (match) {
            value += match[0];
            state.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state.backtrack = true;
          state.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining();
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before && (before.type === "star" || before.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after = input[state.index + 4];
            if (after && after !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
            prev.value += value;
            state.output += prior.output + prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
            state.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state.output += nodot;
            prev.output += nodot;
          }
          if (peek2() !== "*") {
            state.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state.brackets > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state.backtrack === true) {
        state.output = "";
        for (const token of state.tokens) {
          state.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state.output += token.suffix;
          }
        }
      }
      return state;
    };
    parse3.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      const len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR,
        START_ANCHOR
      } = constants2.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state);
      let source = create(output);
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module2.exports = parse3;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports2, module2) {
    "use strict";
    var scan = require_scan();
    var parse3 = require_parse();
    var utils = require_utils();
    var constants2 = require_constants();
    var isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch2 = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch2(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state2 = isMatch(str);
            if (state2) return state2;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix3 = opts.windows;
      const regex2 = isState ? picomatch2.compileRe(glob, options) : picomatch2.makeRe(glob, options, false, true);
      const state = regex2.state;
      delete regex2.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch2(opts.ignore, ignoreOpts, returnState);
      }
      const matcher2 = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch2.test(input, regex2, options, { glob, posix: posix3 });
        const result = { glob, state, regex: regex2, posix: posix3, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher2.state = state;
      }
      return matcher2;
    };
    picomatch2.test = (input, regex2, options, { glob, posix: posix3 } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format2 = opts.format || (posix3 ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format2 ? format2(input) : input;
      if (match === false) {
        output = format2 ? format2(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch2.matchBase(input, regex2, options, posix3);
        } else {
          match = regex2.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch2.matchBase = (input, glob, options, posix3 = options && options.windows) => {
      const regex2 = glob instanceof RegExp ? glob : picomatch2.makeRe(glob, options);
      return regex2.test(utils.basename(input, { windows: posix3 }));
    };
    picomatch2.isMatch = (str, patterns, options) => picomatch2(patterns, options)(str);
    picomatch2.parse = (pattern3, options) => {
      if (Array.isArray(pattern3)) return pattern3.map((p3) => picomatch2.parse(p3, options));
      return parse3(pattern3, { ...options, fastpaths: false });
    };
    picomatch2.scan = (input, options) => scan(input, options);
    picomatch2.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append2 = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append2}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex2 = picomatch2.toRegex(source, options);
      if (returnState === true) {
        regex2.state = state;
      }
      return regex2;
    };
    picomatch2.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse3.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse3(input, options);
      }
      return picomatch2.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch2.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err) {
        if (options && options.debug === true) throw err;
        return /$^/;
      }
    };
    picomatch2.constants = constants2;
    module2.exports = picomatch2;
  }
});

// node_modules/picomatch/index.js
var require_picomatch2 = __commonJS({
  "node_modules/picomatch/index.js"(exports2, module2) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch2(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch2, pico);
    module2.exports = picomatch2;
  }
});

// node_modules/yaml/dist/nodes/identity.js
var require_identity = __commonJS({
  "node_modules/yaml/dist/nodes/identity.js"(exports2) {
    "use strict";
    var ALIAS2 = /* @__PURE__ */ Symbol.for("yaml.alias");
    var DOC = /* @__PURE__ */ Symbol.for("yaml.document");
    var MAP = /* @__PURE__ */ Symbol.for("yaml.map");
    var PAIR = /* @__PURE__ */ Symbol.for("yaml.pair");
    var SCALAR = /* @__PURE__ */ Symbol.for("yaml.scalar");
    var SEQ = /* @__PURE__ */ Symbol.for("yaml.seq");
    var NODE_TYPE = /* @__PURE__ */ Symbol.for("yaml.node.type");
    var isAlias2 = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === ALIAS2;
    var isDocument = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === DOC;
    var isMap2 = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === MAP;
    var isPair = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === PAIR;
    var isScalar2 = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === SCALAR;
    var isSeq2 = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === SEQ;
    function isCollection(node) {
      if (node && typeof node === "object")
        switch (node[NODE_TYPE]) {
          case MAP:
          case SEQ:
            return true;
        }
      return false;
    }
    function isNode3(node) {
      if (node && typeof node === "object")
        switch (node[NODE_TYPE]) {
          case ALIAS2:
          case MAP:
          case SCALAR:
          case SEQ:
            return true;
        }
      return false;
    }
    var hasAnchor = (node) => (isScalar2(node) || isCollection(node)) && !!node.anchor;
    exports2.ALIAS = ALIAS2;
    exports2.DOC = DOC;
    exports2.MAP = MAP;
    exports2.NODE_TYPE = NODE_TYPE;
    exports2.PAIR = PAIR;
    exports2.SCALAR = SCALAR;
    exports2.SEQ = SEQ;
    exports2.hasAnchor = hasAnchor;
    exports2.isAlias = isAlias2;
    exports2.isCollection = isCollection;
    exports2.isDocument = isDocument;
    exports2.isMap = isMap2;
    exports2.isNode = isNode3;
    exports2.isPair = isPair;
    exports2.isScalar = isScalar2;
    exports2.isSeq = isSeq2;
  }
});

// node_modules/yaml/dist/visit.js
var require_visit = __commonJS({
  "node_modules/yaml/dist/visit.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var BREAK = /* @__PURE__ */ Symbol("break visit");
    var SKIP = /* @__PURE__ */ Symbol("skip children");
    var REMOVE = /* @__PURE__ */ Symbol("remove node");
    function visit2(node, visitor) {
      const visitor_ = initVisitor(visitor);
      if (identity.isDocument(node)) {
        const cd = visit_(null, node.contents, visitor_, Object.freeze([node]));
        if (cd === REMOVE)
          node.contents = null;
      } else
        visit_(null, node, visitor_, Object.freeze([]));
    }
    visit2.BREAK = BREAK;
    visit2.SKIP = SKIP;
    visit2.REMOVE = REMOVE;
    function visit_(key, node, visitor, path) {
      const ctrl = callVisitor(key, node, visitor, path);
      if (identity.isNode(ctrl) || identity.isPair(ctrl)) {
        replaceNode(key, path, ctrl);
        return visit_(key, ctrl, visitor, path);
      }
      if (typeof ctrl !== "symbol") {
        if (identity.isCollection(node)) {
          path = Object.freeze(path.concat(node));
          for (let i = 0; i < node.items.length; ++i) {
            const ci = visit_(i, node.items[i], visitor, path);
            if (typeof ci === "number")
              i = ci - 1;
            else if (ci === BREAK)
              return BREAK;
            else if (ci === REMOVE) {
              node.items.splice(i, 1);
              i -= 1;
            }
          }
        } else if (identity.isPair(node)) {
          path = Object.freeze(path.concat(node));
          const ck = visit_("key", node.key, visitor, path);
          if (ck === BREAK)
            return BREAK;
          else if (ck === REMOVE)
            node.key = null;
          const cv = visit_("value", node.value, visitor, path);
          if (cv === BREAK)
            return BREAK;
          else if (cv === REMOVE)
            node.value = null;
        }
      }
      return ctrl;
    }
    async function visitAsync(node, visitor) {
      const visitor_ = initVisitor(visitor);
      if (identity.isDocument(node)) {
        const cd = await visitAsync_(null, node.contents, visitor_, Object.freeze([node]));
        if (cd === REMOVE)
          node.contents = null;
      } else
        await visitAsync_(null, node, visitor_, Object.freeze([]));
    }
    visitAsync.BREAK = BREAK;
    visitAsync.SKIP = SKIP;
    visitAsync.REMOVE = REMOVE;
    async function visitAsync_(key, node, visitor, path) {
      const ctrl = await callVisitor(key, node, visitor, path);
      if (identity.isNode(ctrl) || identity.isPair(ctrl)) {
        replaceNode(key, path, ctrl);
        return visitAsync_(key, ctrl, visitor, path);
      }
      if (typeof ctrl !== "symbol") {
        if (identity.isCollection(node)) {
          path = Object.freeze(path.concat(node));
          for (let i = 0; i < node.items.length; ++i) {
            const ci = await visitAsync_(i, node.items[i], visitor, path);
            if (typeof ci === "number")
              i = ci - 1;
            else if (ci === BREAK)
              return BREAK;
            else if (ci === REMOVE) {
              node.items.splice(i, 1);
              i -= 1;
            }
          }
        } else if (identity.isPair(node)) {
          path = Object.freeze(path.concat(node));
          const ck = await visitAsync_("key", node.key, visitor, path);
          if (ck === BREAK)
            return BREAK;
          else if (ck === REMOVE)
            node.key = null;
          const cv = await visitAsync_("value", node.value, visitor, path);
          if (cv === BREAK)
            return BREAK;
          else if (cv === REMOVE)
            node.value = null;
        }
      }
      return ctrl;
    }
    function initVisitor(visitor) {
      if (typeof visitor === "object" && (visitor.Collection || visitor.Node || visitor.Value)) {
        return Object.assign({
          Alias: visitor.Node,
          Map: visitor.Node,
          Scalar: visitor.Node,
          Seq: visitor.Node
        }, visitor.Value && {
          Map: visitor.Value,
          Scalar: visitor.Value,
          Seq: visitor.Value
        }, visitor.Collection && {
          Map: visitor.Collection,
          Seq: visitor.Collection
        }, visitor);
      }
      return visitor;
    }
    function callVisitor(key, node, visitor, path) {
      if (typeof visitor === "function")
        return visitor(key, node, path);
      if (identity.isMap(node))
        return visitor.Map?.(key, node, path);
      if (identity.isSeq(node))
        return visitor.Seq?.(key, node, path);
      if (identity.isPair(node))
        return visitor.Pair?.(key, node, path);
      if (identity.isScalar(node))
        return visitor.Scalar?.(key, node, path);
      if (identity.isAlias(node))
        return visitor.Alias?.(key, node, path);
      return void 0;
    }
    function replaceNode(key, path, node) {
      const parent = path[path.length - 1];
      if (identity.isCollection(parent)) {
        parent.items[key] = node;
      } else if (identity.isPair(parent)) {
        if (key === "key")
          parent.key = node;
        else
          parent.value = node;
      } else if (identity.isDocument(parent)) {
        parent.contents = node;
      } else {
        const pt2 = identity.isAlias(parent) ? "alias" : "scalar";
        throw new Error(`Cannot replace node with ${pt2} parent`);
      }
    }
    exports2.visit = visit2;
    exports2.visitAsync = visitAsync;
  }
});

// node_modules/yaml/dist/doc/directives.js
var require_directives = __commonJS({
  "node_modules/yaml/dist/doc/directives.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var visit2 = require_visit();
    var escapeChars = {
      "!": "%21",
      ",": "%2C",
      "[": "%5B",
      "]": "%5D",
      "{": "%7B",
      "}": "%7D"
    };
    var escapeTagName = (tn2) => tn2.replace(/[!,[\]{}]/g, (ch) => escapeChars[ch]);
    var Directives = class _Directives {
      constructor(yaml, tags) {
        this.docStart = null;
        this.docEnd = false;
        this.yaml = Object.assign({}, _Directives.defaultYaml, yaml);
        this.tags = Object.assign({}, _Directives.defaultTags, tags);
      }
      clone() {
        const copy = new _Directives(this.yaml, this.tags);
        copy.docStart = this.docStart;
        return copy;
      }
      /**
       * During parsing, get a Directives instance for the current document and
       * update the stream state according to the current version's spec.
       */
      atDocument() {
        const res = new _Directives(this.yaml, this.tags);
        switch (this.yaml.version) {
          case "1.1":
            this.atNextDocument = true;
            break;
          case "1.2":
            this.atNextDocument = false;
            this.yaml = {
              explicit: _Directives.defaultYaml.explicit,
              version: "1.2"
            };
            this.tags = Object.assign({}, _Directives.defaultTags);
            break;
        }
        return res;
      }
      /**
       * @param onError - May be called even if the action was successful
       * @returns `true` on success
       */
      add(line, onError) {
        if (this.atNextDocument) {
          this.yaml = { explicit: _Directives.defaultYaml.explicit, version: "1.1" };
          this.tags = Object.assign({}, _Directives.defaultTags);
          this.atNextDocument = false;
        }
        const parts = line.trim().split(/[ \t]+/);
        const name2 = parts.shift();
        switch (name2) {
          case "%TAG": {
            if (parts.length !== 2) {
              onError(0, "%TAG directive should contain exactly two parts");
              if (parts.length < 2)
                return false;
            }
            const [handle, prefix] = parts;
            this.tags[handle] = prefix;
            return true;
          }
          case "%YAML": {
            this.yaml.explicit = true;
            if (parts.length !== 1) {
              onError(0, "%YAML directive should contain exactly one part");
              return false;
            }
            const [version] = parts;
            if (version === "1.1" || version === "1.2") {
              this.yaml.version = version;
              return true;
            } else {
              const isValid = /^\d+\.\d+$/.test(version);
              onError(6, `Unsupported YAML version ${version}`, isValid);
              return false;
            }
          }
          default:
            onError(0, `Unknown directive ${name2}`, true);
            return false;
        }
      }
      /**
       * Resolves a tag, matching handles to those defined in %TAG directives.
       *
       * @returns Resolved tag, which may also be the non-specific tag `'!'` or a
       *   `'!local'` tag, or `null` if unresolvable.
       */
      tagName(source, onError) {
        if (source === "!")
          return "!";
        if (source[0] !== "!") {
          onError(`Not a valid tag: ${source}`);
          return null;
        }
        if (source[1] === "<") {
          const verbatim = source.slice(2, -1);
          if (verbatim === "!" || verbatim === "!!") {
            onError(`Verbatim tags aren't resolved, so ${source} is invalid.`);
            return null;
          }
          if (source[source.length - 1] !== ">")
            onError("Verbatim tags must end with a >");
          return verbatim;
        }
        const [, handle, suffix] = source.match(/^(.*!)([^!]*)$/s);
        if (!suffix)
          onError(`The ${source} tag has no suffix`);
        const prefix = this.tags[handle];
        if (prefix) {
          try {
            return prefix + decodeURIComponent(suffix);
          } catch (error) {
            onError(String(error));
            return null;
          }
        }
        if (handle === "!")
          return source;
        onError(`Could not resolve tag: ${source}`);
        return null;
      }
      /**
       * Given a fully resolved tag, returns its printable string form,
       * taking into account current tag prefixes and defaults.
       */
      tagString(tag) {
        for (const [handle, prefix] of Object.entries(this.tags)) {
          if (tag.startsWith(prefix))
            return handle + escapeTagName(tag.substring(prefix.length));
        }
        return tag[0] === "!" ? tag : `!<${tag}>`;
      }
      toString(doc) {
        const lines = this.yaml.explicit ? [`%YAML ${this.yaml.version || "1.2"}`] : [];
        const tagEntries = Object.entries(this.tags);
        let tagNames;
        if (doc && tagEntries.length > 0 && identity.isNode(doc.contents)) {
          const tags = {};
          visit2.visit(doc.contents, (_key, node) => {
            if (identity.isNode(node) && node.tag)
              tags[node.tag] = true;
          });
          tagNames = Object.keys(tags);
        } else
          tagNames = [];
        for (const [handle, prefix] of tagEntries) {
          if (handle === "!!" && prefix === "tag:yaml.org,2002:")
            continue;
          if (!doc || tagNames.some((tn2) => tn2.startsWith(prefix)))
            lines.push(`%TAG ${handle} ${prefix}`);
        }
        return lines.join("\n");
      }
    };
    Directives.defaultYaml = { explicit: false, version: "1.2" };
    Directives.defaultTags = { "!!": "tag:yaml.org,2002:" };
    exports2.Directives = Directives;
  }
});

// node_modules/yaml/dist/doc/anchors.js
var require_anchors = __commonJS({
  "node_modules/yaml/dist/doc/anchors.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var visit2 = require_visit();
    function anchorIsValid(anchor) {
      if (/[\x00-\x19\s,[\]{}]/.test(anchor)) {
        const sa = JSON.stringify(anchor);
        const msg2 = `Anchor must not contain whitespace or control characters: ${sa}`;
        throw new Error(msg2);
      }
      return true;
    }
    function anchorNames(root) {
      const anchors = /* @__PURE__ */ new Set();
      visit2.visit(root, {
        Value(_key, node) {
          if (node.anchor)
            anchors.add(node.anchor);
        }
      });
      return anchors;
    }
    function findNewAnchor(prefix, exclude) {
      for (let i = 1; true; ++i) {
        const name2 = `${prefix}${i}`;
        if (!exclude.has(name2))
          return name2;
      }
    }
    function createNodeAnchors(doc, prefix) {
      const aliasObjects = [];
      const sourceObjects = /* @__PURE__ */ new Map();
      let prevAnchors = null;
      return {
        onAnchor: (source) => {
          aliasObjects.push(source);
          prevAnchors ?? (prevAnchors = anchorNames(doc));
          const anchor = findNewAnchor(prefix, prevAnchors);
          prevAnchors.add(anchor);
          return anchor;
        },
        /**
         * With circular references, the source node is only resolved after all
         * of its child nodes are. This is why anchors are set only after all of
         * the nodes have been created.
         */
        setAnchors: () => {
          for (const source of aliasObjects) {
            const ref = sourceObjects.get(source);
            if (typeof ref === "object" && ref.anchor && (identity.isScalar(ref.node) || identity.isCollection(ref.node))) {
              ref.node.anchor = ref.anchor;
            } else {
              const error = new Error("Failed to resolve repeated object (this should not happen)");
              error.source = source;
              throw error;
            }
          }
        },
        sourceObjects
      };
    }
    exports2.anchorIsValid = anchorIsValid;
    exports2.anchorNames = anchorNames;
    exports2.createNodeAnchors = createNodeAnchors;
    exports2.findNewAnchor = findNewAnchor;
  }
});

// node_modules/yaml/dist/doc/applyReviver.js
var require_applyReviver = __commonJS({
  "node_modules/yaml/dist/doc/applyReviver.js"(exports2) {
    "use strict";
    function applyReviver(reviver, obj, key, val) {
      if (val && typeof val === "object") {
        if (Array.isArray(val)) {
          for (let i = 0, len = val.length; i < len; ++i) {
            const v0 = val[i];
            const v1 = applyReviver(reviver, val, String(i), v0);
            if (v1 === void 0)
              delete val[i];
            else if (v1 !== v0)
              val[i] = v1;
          }
        } else if (val instanceof Map) {
          for (const k2 of Array.from(val.keys())) {
            const v0 = val.get(k2);
            const v1 = applyReviver(reviver, val, k2, v0);
            if (v1 === void 0)
              val.delete(k2);
            else if (v1 !== v0)
              val.set(k2, v1);
          }
        } else if (val instanceof Set) {
          for (const v0 of Array.from(val)) {
            const v1 = applyReviver(reviver, val, v0, v0);
            if (v1 === void 0)
              val.delete(v0);
            else if (v1 !== v0) {
              val.delete(v0);
              val.add(v1);
            }
          }
        } else {
          for (const [k2, v0] of Object.entries(val)) {
            const v1 = applyReviver(reviver, val, k2, v0);
            if (v1 === void 0)
              delete val[k2];
            else if (v1 !== v0)
              val[k2] = v1;
          }
        }
      }
      return reviver.call(obj, key, val);
    }
    exports2.applyReviver = applyReviver;
  }
});

// node_modules/yaml/dist/nodes/toJS.js
var require_toJS = __commonJS({
  "node_modules/yaml/dist/nodes/toJS.js"(exports2) {
    "use strict";
    var identity = require_identity();
    function toJS(value, arg, ctx) {
      if (Array.isArray(value))
        return value.map((v, i) => toJS(v, String(i), ctx));
      if (value && typeof value.toJSON === "function") {
        if (!ctx || !identity.hasAnchor(value))
          return value.toJSON(arg, ctx);
        const data = { aliasCount: 0, count: 1, res: void 0 };
        ctx.anchors.set(value, data);
        ctx.onCreate = (res2) => {
          data.res = res2;
          delete ctx.onCreate;
        };
        const res = value.toJSON(arg, ctx);
        if (ctx.onCreate)
          ctx.onCreate(res);
        return res;
      }
      if (typeof value === "bigint" && !ctx?.keep)
        return Number(value);
      return value;
    }
    exports2.toJS = toJS;
  }
});

// node_modules/yaml/dist/nodes/Node.js
var require_Node = __commonJS({
  "node_modules/yaml/dist/nodes/Node.js"(exports2) {
    "use strict";
    var applyReviver = require_applyReviver();
    var identity = require_identity();
    var toJS = require_toJS();
    var NodeBase = class {
      constructor(type) {
        Object.defineProperty(this, identity.NODE_TYPE, { value: type });
      }
      /** Create a copy of this node.  */
      clone() {
        const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
        if (this.range)
          copy.range = this.range.slice();
        return copy;
      }
      /** A plain JavaScript representation of this node. */
      toJS(doc, { mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
        if (!identity.isDocument(doc))
          throw new TypeError("A document argument is required");
        const ctx = {
          anchors: /* @__PURE__ */ new Map(),
          doc,
          keep: true,
          mapAsMap: mapAsMap === true,
          mapKeyWarned: false,
          maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
        };
        const res = toJS.toJS(this, "", ctx);
        if (typeof onAnchor === "function")
          for (const { count: count2, res: res2 } of ctx.anchors.values())
            onAnchor(res2, count2);
        return typeof reviver === "function" ? applyReviver.applyReviver(reviver, { "": res }, "", res) : res;
      }
    };
    exports2.NodeBase = NodeBase;
  }
});

// node_modules/yaml/dist/nodes/Alias.js
var require_Alias = __commonJS({
  "node_modules/yaml/dist/nodes/Alias.js"(exports2) {
    "use strict";
    var anchors = require_anchors();
    var visit2 = require_visit();
    var identity = require_identity();
    var Node = require_Node();
    var toJS = require_toJS();
    var Alias = class extends Node.NodeBase {
      constructor(source) {
        super(identity.ALIAS);
        this.source = source;
        Object.defineProperty(this, "tag", {
          set() {
            throw new Error("Alias nodes cannot have tags");
          }
        });
      }
      /**
       * Resolve the value of this alias within `doc`, finding the last
       * instance of the `source` anchor before this node.
       */
      resolve(doc, ctx) {
        if (ctx?.maxAliasCount === 0)
          throw new ReferenceError("Alias resolution is disabled");
        let nodes;
        if (ctx?.aliasResolveCache) {
          nodes = ctx.aliasResolveCache;
        } else {
          nodes = [];
          visit2.visit(doc, {
            Node: (_key, node) => {
              if (identity.isAlias(node) || identity.hasAnchor(node))
                nodes.push(node);
            }
          });
          if (ctx)
            ctx.aliasResolveCache = nodes;
        }
        let found = void 0;
        for (const node of nodes) {
          if (node === this)
            break;
          if (node.anchor === this.source)
            found = node;
        }
        if (found && ctx) {
          const { anchors: anchors2, doc: doc2, maxAliasCount } = ctx;
          let data = anchors2.get(found);
          if (!data) {
            toJS.toJS(found, null, ctx);
            data = anchors2.get(found);
          }
          if (data?.res === void 0) {
            const msg2 = "This should not happen: Alias anchor was not resolved?";
            throw new ReferenceError(msg2);
          }
          if (maxAliasCount >= 0) {
            data.count += 1;
            if (data.aliasCount === 0)
              data.aliasCount = getAliasCount(doc2, found, anchors2);
            if (data.count * data.aliasCount > maxAliasCount) {
              const msg2 = "Excessive alias count indicates a resource exhaustion attack";
              throw new ReferenceError(msg2);
            }
          }
        }
        return found;
      }
      toJSON(_arg, ctx) {
        if (!ctx)
          return { source: this.source };
        const source = this.resolve(ctx.doc, ctx);
        if (!source) {
          const msg2 = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
          throw new ReferenceError(msg2);
        }
        return ctx.anchors.get(source).res;
      }
      toString(ctx, _onComment, _onChompKeep) {
        const src = `*${this.source}`;
        if (ctx) {
          anchors.anchorIsValid(this.source);
          if (ctx.options.verifyAliasOrder && !ctx.anchors.has(this.source)) {
            const msg2 = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
            throw new Error(msg2);
          }
          if (ctx.implicitKey)
            return `${src} `;
        }
        return src;
      }
    };
    function getAliasCount(doc, node, anchors2) {
      if (identity.isAlias(node)) {
        const source = node.resolve(doc);
        const anchor = anchors2 && source && anchors2.get(source);
        return anchor ? anchor.count * anchor.aliasCount : 0;
      } else if (identity.isCollection(node)) {
        let count2 = 0;
        for (const item of node.items) {
          const c4 = getAliasCount(doc, item, anchors2);
          if (c4 > count2)
            count2 = c4;
        }
        return count2;
      } else if (identity.isPair(node)) {
        const kc = getAliasCount(doc, node.key, anchors2);
        const vc = getAliasCount(doc, node.value, anchors2);
        return Math.max(kc, vc);
      }
      return 1;
    }
    exports2.Alias = Alias;
  }
});

// node_modules/yaml/dist/nodes/Scalar.js
var require_Scalar = __commonJS({
  "node_modules/yaml/dist/nodes/Scalar.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var Node = require_Node();
    var toJS = require_toJS();
    var isScalarValue = (value) => !value || typeof value !== "function" && typeof value !== "object";
    var Scalar = class extends Node.NodeBase {
      constructor(value) {
        super(identity.SCALAR);
        this.value = value;
      }
      toJSON(arg, ctx) {
        return ctx?.keep ? this.value : toJS.toJS(this.value, arg, ctx);
      }
      toString() {
        return String(this.value);
      }
    };
    Scalar.BLOCK_FOLDED = "BLOCK_FOLDED";
    Scalar.BLOCK_LITERAL = "BLOCK_LITERAL";
    Scalar.PLAIN = "PLAIN";
    Scalar.QUOTE_DOUBLE = "QUOTE_DOUBLE";
    Scalar.QUOTE_SINGLE = "QUOTE_SINGLE";
    exports2.Scalar = Scalar;
    exports2.isScalarValue = isScalarValue;
  }
});

// node_modules/yaml/dist/doc/createNode.js
var require_createNode = __commonJS({
  "node_modules/yaml/dist/doc/createNode.js"(exports2) {
    "use strict";
    var Alias = require_Alias();
    var identity = require_identity();
    var Scalar = require_Scalar();
    var defaultTagPrefix = "tag:yaml.org,2002:";
    function findTagObject(value, tagName, tags) {
      if (tagName) {
        const match = tags.filter((t2) => t2.tag === tagName);
        const tagObj = match.find((t2) => !t2.format) ?? match[0];
        if (!tagObj)
          throw new Error(`Tag ${tagName} not found`);
        return tagObj;
      }
      return tags.find((t2) => t2.identify?.(value) && !t2.format);
    }
    function createNode(value, tagName, ctx) {
      if (identity.isDocument(value))
        value = value.contents;
      if (identity.isNode(value))
        return value;
      if (identity.isPair(value)) {
        const map = ctx.schema[identity.MAP].createNode?.(ctx.schema, null, ctx);
        map.items.push(value);
        return map;
      }
      if (value instanceof String || value instanceof Number || value instanceof Boolean || typeof BigInt !== "undefined" && value instanceof BigInt) {
        value = value.valueOf();
      }
      const { aliasDuplicateObjects, onAnchor, onTagObj, schema, sourceObjects } = ctx;
      let ref = void 0;
      if (aliasDuplicateObjects && value && typeof value === "object") {
        ref = sourceObjects.get(value);
        if (ref) {
          ref.anchor ?? (ref.anchor = onAnchor(value));
          return new Alias.Alias(ref.anchor);
        } else {
          ref = { anchor: null, node: null };
          sourceObjects.set(value, ref);
        }
      }
      if (tagName?.startsWith("!!"))
        tagName = defaultTagPrefix + tagName.slice(2);
      let tagObj = findTagObject(value, tagName, schema.tags);
      if (!tagObj) {
        if (value && typeof value.toJSON === "function") {
          value = value.toJSON();
        }
        if (!value || typeof value !== "object") {
          const node2 = new Scalar.Scalar(value);
          if (ref)
            ref.node = node2;
          return node2;
        }
        tagObj = value instanceof Map ? schema[identity.MAP] : Symbol.iterator in Object(value) ? schema[identity.SEQ] : schema[identity.MAP];
      }
      if (onTagObj) {
        onTagObj(tagObj);
        delete ctx.onTagObj;
      }
      const node = tagObj?.createNode ? tagObj.createNode(ctx.schema, value, ctx) : typeof tagObj?.nodeClass?.from === "function" ? tagObj.nodeClass.from(ctx.schema, value, ctx) : new Scalar.Scalar(value);
      if (tagName)
        node.tag = tagName;
      else if (!tagObj.default)
        node.tag = tagObj.tag;
      if (ref)
        ref.node = node;
      return node;
    }
    exports2.createNode = createNode;
  }
});

// node_modules/yaml/dist/nodes/Collection.js
var require_Collection = __commonJS({
  "node_modules/yaml/dist/nodes/Collection.js"(exports2) {
    "use strict";
    var createNode = require_createNode();
    var identity = require_identity();
    var Node = require_Node();
    function collectionFromPath(schema, path, value) {
      let v = value;
      for (let i = path.length - 1; i >= 0; --i) {
        const k2 = path[i];
        if (typeof k2 === "number" && Number.isInteger(k2) && k2 >= 0) {
          const a = [];
          a[k2] = v;
          v = a;
        } else {
          v = /* @__PURE__ */ new Map([[k2, v]]);
        }
      }
      return createNode.createNode(v, void 0, {
        aliasDuplicateObjects: false,
        keepUndefined: false,
        onAnchor: () => {
          throw new Error("This should not happen, please report a bug.");
        },
        schema,
        sourceObjects: /* @__PURE__ */ new Map()
      });
    }
    var isEmptyPath = (path) => path == null || typeof path === "object" && !!path[Symbol.iterator]().next().done;
    var Collection = class extends Node.NodeBase {
      constructor(type, schema) {
        super(type);
        Object.defineProperty(this, "schema", {
          value: schema,
          configurable: true,
          enumerable: false,
          writable: true
        });
      }
      /**
       * Create a copy of this collection.
       *
       * @param schema - If defined, overwrites the original's schema
       */
      clone(schema) {
        const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
        if (schema)
          copy.schema = schema;
        copy.items = copy.items.map((it) => identity.isNode(it) || identity.isPair(it) ? it.clone(schema) : it);
        if (this.range)
          copy.range = this.range.slice();
        return copy;
      }
      /**
       * Adds a value to the collection. For `!!map` and `!!omap` the value must
       * be a Pair instance or a `{ key, value }` object, which may not have a key
       * that already exists in the map.
       */
      addIn(path, value) {
        if (isEmptyPath(path))
          this.add(value);
        else {
          const [key, ...rest] = path;
          const node = this.get(key, true);
          if (identity.isCollection(node))
            node.addIn(rest, value);
          else if (node === void 0 && this.schema)
            this.set(key, collectionFromPath(this.schema, rest, value));
          else
            throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
        }
      }
      /**
       * Removes a value from the collection.
       * @returns `true` if the item was found and removed.
       */
      deleteIn(path) {
        const [key, ...rest] = path;
        if (rest.length === 0)
          return this.delete(key);
        const node = this.get(key, true);
        if (identity.isCollection(node))
          return node.deleteIn(rest);
        else
          throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
      }
      /**
       * Returns item at `key`, or `undefined` if not found. By default unwraps
       * scalar values from their surrounding node; to disable set `keepScalar` to
       * `true` (collections are always returned intact).
       */
      getIn(path, keepScalar) {
        const [key, ...rest] = path;
        const node = this.get(key, true);
        if (rest.length === 0)
          return !keepScalar && identity.isScalar(node) ? node.value : node;
        else
          return identity.isCollection(node) ? node.getIn(rest, keepScalar) : void 0;
      }
      hasAllNullValues(allowScalar) {
        return this.items.every((node) => {
          if (!identity.isPair(node))
            return false;
          const n = node.value;
          return n == null || allowScalar && identity.isScalar(n) && n.value == null && !n.commentBefore && !n.comment && !n.tag;
        });
      }
      /**
       * Checks if the collection includes a value with the key `key`.
       */
      hasIn(path) {
        const [key, ...rest] = path;
        if (rest.length === 0)
          return this.has(key);
        const node = this.get(key, true);
        return identity.isCollection(node) ? node.hasIn(rest) : false;
      }
      /**
       * Sets a value in this collection. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       */
      setIn(path, value) {
        const [key, ...rest] = path;
        if (rest.length === 0) {
          this.set(key, value);
        } else {
          const node = this.get(key, true);
          if (identity.isCollection(node))
            node.setIn(rest, value);
          else if (node === void 0 && this.schema)
            this.set(key, collectionFromPath(this.schema, rest, value));
          else
            throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
        }
      }
    };
    exports2.Collection = Collection;
    exports2.collectionFromPath = collectionFromPath;
    exports2.isEmptyPath = isEmptyPath;
  }
});

// node_modules/yaml/dist/stringify/stringifyComment.js
var require_stringifyComment = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyComment.js"(exports2) {
    "use strict";
    var stringifyComment = (str) => str.replace(/^(?!$)(?: $)?/gm, "#");
    function indentComment(comment, indent) {
      if (/^\n+$/.test(comment))
        return comment.substring(1);
      return indent ? comment.replace(/^(?! *$)/gm, indent) : comment;
    }
    var lineComment = (str, indent, comment) => str.endsWith("\n") ? indentComment(comment, indent) : comment.includes("\n") ? "\n" + indentComment(comment, indent) : (str.endsWith(" ") ? "" : " ") + comment;
    exports2.indentComment = indentComment;
    exports2.lineComment = lineComment;
    exports2.stringifyComment = stringifyComment;
  }
});

// node_modules/yaml/dist/stringify/foldFlowLines.js
var require_foldFlowLines = __commonJS({
  "node_modules/yaml/dist/stringify/foldFlowLines.js"(exports2) {
    "use strict";
    var FOLD_FLOW = "flow";
    var FOLD_BLOCK = "block";
    var FOLD_QUOTED = "quoted";
    function foldFlowLines(text, indent, mode = "flow", { indentAtStart, lineWidth = 80, minContentWidth = 20, onFold, onOverflow } = {}) {
      if (!lineWidth || lineWidth < 0)
        return text;
      if (lineWidth < minContentWidth)
        minContentWidth = 0;
      const endStep = Math.max(1 + minContentWidth, 1 + lineWidth - indent.length);
      if (text.length <= endStep)
        return text;
      const folds = [];
      const escapedFolds = {};
      let end = lineWidth - indent.length;
      if (typeof indentAtStart === "number") {
        if (indentAtStart > lineWidth - Math.max(2, minContentWidth))
          folds.push(0);
        else
          end = lineWidth - indentAtStart;
      }
      let split2 = void 0;
      let prev = void 0;
      let overflow = false;
      let i = -1;
      let escStart = -1;
      let escEnd = -1;
      if (mode === FOLD_BLOCK) {
        i = consumeMoreIndentedLines(text, i, indent.length);
        if (i !== -1)
          end = i + endStep;
      }
      for (let ch; ch = text[i += 1]; ) {
        if (mode === FOLD_QUOTED && ch === "\\") {
          escStart = i;
          switch (text[i + 1]) {
            case "x":
              i += 3;
              break;
            case "u":
              i += 5;
              break;
            case "U":
              i += 9;
              break;
            default:
              i += 1;
          }
          escEnd = i;
        }
        if (ch === "\n") {
          if (mode === FOLD_BLOCK)
            i = consumeMoreIndentedLines(text, i, indent.length);
          end = i + indent.length + endStep;
          split2 = void 0;
        } else {
          if (ch === " " && prev && prev !== " " && prev !== "\n" && prev !== "	") {
            const next = text[i + 1];
            if (next && next !== " " && next !== "\n" && next !== "	")
              split2 = i;
          }
          if (i >= end) {
            if (split2) {
              folds.push(split2);
              end = split2 + endStep;
              split2 = void 0;
            } else if (mode === FOLD_QUOTED) {
              while (prev === " " || prev === "	") {
                prev = ch;
                ch = text[i += 1];
                overflow = true;
              }
              const j3 = i > escEnd + 1 ? i - 2 : escStart - 1;
              if (escapedFolds[j3])
                return text;
              folds.push(j3);
              escapedFolds[j3] = true;
              end = j3 + endStep;
              split2 = void 0;
            } else {
              overflow = true;
            }
          }
        }
        prev = ch;
      }
      if (overflow && onOverflow)
        onOverflow();
      if (folds.length === 0)
        return text;
      if (onFold)
        onFold();
      let res = text.slice(0, folds[0]);
      for (let i2 = 0; i2 < folds.length; ++i2) {
        const fold = folds[i2];
        const end2 = folds[i2 + 1] || text.length;
        if (fold === 0)
          res = `
${indent}${text.slice(0, end2)}`;
        else {
          if (mode === FOLD_QUOTED && escapedFolds[fold])
            res += `${text[fold]}\\`;
          res += `
${indent}${text.slice(fold + 1, end2)}`;
        }
      }
      return res;
    }
    function consumeMoreIndentedLines(text, i, indent) {
      let end = i;
      let start = i + 1;
      let ch = text[start];
      while (ch === " " || ch === "	") {
        if (i < start + indent) {
          ch = text[++i];
        } else {
          do {
            ch = text[++i];
          } while (ch && ch !== "\n");
          end = i;
          start = i + 1;
          ch = text[start];
        }
      }
      return end;
    }
    exports2.FOLD_BLOCK = FOLD_BLOCK;
    exports2.FOLD_FLOW = FOLD_FLOW;
    exports2.FOLD_QUOTED = FOLD_QUOTED;
    exports2.foldFlowLines = foldFlowLines;
  }
});

// node_modules/yaml/dist/stringify/stringifyString.js
var require_stringifyString = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyString.js"(exports2) {
    "use strict";
    var Scalar = require_Scalar();
    var foldFlowLines = require_foldFlowLines();
    var getFoldOptions = (ctx, isBlock) => ({
      indentAtStart: isBlock ? ctx.indent.length : ctx.indentAtStart,
      lineWidth: ctx.options.lineWidth,
      minContentWidth: ctx.options.minContentWidth
    });
    var containsDocumentMarker = (str) => /^(%|---|\.\.\.)/m.test(str);
    function lineLengthOverLimit(str, lineWidth, indentLength) {
      if (!lineWidth || lineWidth < 0)
        return false;
      const limit = lineWidth - indentLength;
      const strLen = str.length;
      if (strLen <= limit)
        return false;
      for (let i = 0, start = 0; i < strLen; ++i) {
        if (str[i] === "\n") {
          if (i - start > limit)
            return true;
          start = i + 1;
          if (strLen - start <= limit)
            return false;
        }
      }
      return true;
    }
    function doubleQuotedString(value, ctx) {
      const json = JSON.stringify(value);
      if (ctx.options.doubleQuotedAsJSON)
        return json;
      const { implicitKey } = ctx;
      const minMultiLineLength = ctx.options.doubleQuotedMinMultiLineLength;
      const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
      let str = "";
      let start = 0;
      for (let i = 0, ch = json[i]; ch; ch = json[++i]) {
        if (ch === " " && json[i + 1] === "\\" && json[i + 2] === "n") {
          str += json.slice(start, i) + "\\ ";
          i += 1;
          start = i;
          ch = "\\";
        }
        if (ch === "\\")
          switch (json[i + 1]) {
            case "u":
              {
                str += json.slice(start, i);
                const code = json.substr(i + 2, 4);
                switch (code) {
                  case "0000":
                    str += "\\0";
                    break;
                  case "0007":
                    str += "\\a";
                    break;
                  case "000b":
                    str += "\\v";
                    break;
                  case "001b":
                    str += "\\e";
                    break;
                  case "0085":
                    str += "\\N";
                    break;
                  case "00a0":
                    str += "\\_";
                    break;
                  case "2028":
                    str += "\\L";
                    break;
                  case "2029":
                    str += "\\P";
                    break;
                  default:
                    if (code.substr(0, 2) === "00")
                      str += "\\x" + code.substr(2);
                    else
                      str += json.substr(i, 6);
                }
                i += 5;
                start = i + 1;
              }
              break;
            case "n":
              if (implicitKey || json[i + 2] === '"' || json.length < minMultiLineLength) {
                i += 1;
              } else {
                str += json.slice(start, i) + "\n\n";
                while (json[i + 2] === "\\" && json[i + 3] === "n" && json[i + 4] !== '"') {
                  str += "\n";
                  i += 2;
                }
                str += indent;
                if (json[i + 2] === " ")
                  str += "\\";
                i += 1;
                start = i + 1;
              }
              break;
            default:
              i += 1;
          }
      }
      str = start ? str + json.slice(start) : json;
      return implicitKey ? str : foldFlowLines.foldFlowLines(str, indent, foldFlowLines.FOLD_QUOTED, getFoldOptions(ctx, false));
    }
    function singleQuotedString(value, ctx) {
      if (ctx.options.singleQuote === false || ctx.implicitKey && value.includes("\n") || /[ \t]\n|\n[ \t]/.test(value))
        return doubleQuotedString(value, ctx);
      const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
      const res = "'" + value.replace(/'/g, "''").replace(/\n+/g, `$&
${indent}`) + "'";
      return ctx.implicitKey ? res : foldFlowLines.foldFlowLines(res, indent, foldFlowLines.FOLD_FLOW, getFoldOptions(ctx, false));
    }
    function quotedString(value, ctx) {
      const { singleQuote } = ctx.options;
      let qs2;
      if (singleQuote === false)
        qs2 = doubleQuotedString;
      else {
        const hasDouble = value.includes('"');
        const hasSingle = value.includes("'");
        if (hasDouble && !hasSingle)
          qs2 = singleQuotedString;
        else if (hasSingle && !hasDouble)
          qs2 = doubleQuotedString;
        else
          qs2 = singleQuote ? singleQuotedString : doubleQuotedString;
      }
      return qs2(value, ctx);
    }
    var blockEndNewlines;
    try {
      blockEndNewlines = new RegExp("(^|(?<!\n))\n+(?!\n|$)", "g");
    } catch {
      blockEndNewlines = /\n+(?!\n|$)/g;
    }
    function blockString({ comment, type, value }, ctx, onComment, onChompKeep) {
      const { blockQuote, commentString, lineWidth } = ctx.options;
      if (!blockQuote || /\n[\t ]+$/.test(value)) {
        return quotedString(value, ctx);
      }
      const indent = ctx.indent || (ctx.forceBlockIndent || containsDocumentMarker(value) ? "  " : "");
      const literal = blockQuote === "literal" ? true : blockQuote === "folded" || type === Scalar.Scalar.BLOCK_FOLDED ? false : type === Scalar.Scalar.BLOCK_LITERAL ? true : !lineLengthOverLimit(value, lineWidth, indent.length);
      if (!value)
        return literal ? "|\n" : ">\n";
      let chomp;
      let endStart;
      for (endStart = value.length; endStart > 0; --endStart) {
        const ch = value[endStart - 1];
        if (ch !== "\n" && ch !== "	" && ch !== " ")
          break;
      }
      let end = value.substring(endStart);
      const endNlPos = end.indexOf("\n");
      if (endNlPos === -1) {
        chomp = "-";
      } else if (value === end || endNlPos !== end.length - 1) {
        chomp = "+";
        if (onChompKeep)
          onChompKeep();
      } else {
        chomp = "";
      }
      if (end) {
        value = value.slice(0, -end.length);
        if (end[end.length - 1] === "\n")
          end = end.slice(0, -1);
        end = end.replace(blockEndNewlines, `$&${indent}`);
      }
      let startWithSpace = false;
      let startEnd;
      let startNlPos = -1;
      for (startEnd = 0; startEnd < value.length; ++startEnd) {
        const ch = value[startEnd];
        if (ch === " ")
          startWithSpace = true;
        else if (ch === "\n")
          startNlPos = startEnd;
        else
          break;
      }
      let start = value.substring(0, startNlPos < startEnd ? startNlPos + 1 : startEnd);
      if (start) {
        value = value.substring(start.length);
        start = start.replace(/\n+/g, `$&${indent}`);
      }
      const indentSize = indent ? "2" : "1";
      let header = (startWithSpace ? indentSize : "") + chomp;
      if (comment) {
        header += " " + commentString(comment.replace(/ ?[\r\n]+/g, " "));
        if (onComment)
          onComment();
      }
      if (!literal) {
        const foldedValue = value.replace(/\n+/g, "\n$&").replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g, "$1$2").replace(/\n+/g, `$&${indent}`);
        let literalFallback = false;
        const foldOptions = getFoldOptions(ctx, true);
        if (blockQuote !== "folded" && type !== Scalar.Scalar.BLOCK_FOLDED) {
          foldOptions.onOverflow = () => {
            literalFallback = true;
          };
        }
        const body = foldFlowLines.foldFlowLines(`${start}${foldedValue}${end}`, indent, foldFlowLines.FOLD_BLOCK, foldOptions);
        if (!literalFallback)
          return `>${header}
${indent}${body}`;
      }
      value = value.replace(/\n+/g, `$&${indent}`);
      return `|${header}
${indent}${start}${value}${end}`;
    }
    function plainString(item, ctx, onComment, onChompKeep) {
      const { type, value } = item;
      const { actualString, implicitKey, indent, indentStep, inFlow } = ctx;
      if (implicitKey && value.includes("\n") || inFlow && /[[\]{},]/.test(value)) {
        return quotedString(value, ctx);
      }
      if (/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(value)) {
        return implicitKey || inFlow || !value.includes("\n") ? quotedString(value, ctx) : blockString(item, ctx, onComment, onChompKeep);
      }
      if (!implicitKey && !inFlow && type !== Scalar.Scalar.PLAIN && value.includes("\n")) {
        return blockString(item, ctx, onComment, onChompKeep);
      }
      if (containsDocumentMarker(value)) {
        if (indent === "") {
          ctx.forceBlockIndent = true;
          return blockString(item, ctx, onComment, onChompKeep);
        } else if (implicitKey && indent === indentStep) {
          return quotedString(value, ctx);
        }
      }
      const str = value.replace(/\n+/g, `$&
${indent}`);
      if (actualString) {
        const test = (tag) => tag.default && tag.tag !== "tag:yaml.org,2002:str" && tag.test?.test(str);
        const { compat, tags } = ctx.doc.schema;
        if (tags.some(test) || compat?.some(test))
          return quotedString(value, ctx);
      }
      return implicitKey ? str : foldFlowLines.foldFlowLines(str, indent, foldFlowLines.FOLD_FLOW, getFoldOptions(ctx, false));
    }
    function stringifyString(item, ctx, onComment, onChompKeep) {
      const { implicitKey, inFlow } = ctx;
      const ss2 = typeof item.value === "string" ? item : Object.assign({}, item, { value: String(item.value) });
      let { type } = item;
      if (type !== Scalar.Scalar.QUOTE_DOUBLE) {
        if (/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(ss2.value))
          type = Scalar.Scalar.QUOTE_DOUBLE;
      }
      const _stringify = (_type) => {
        switch (_type) {
          case Scalar.Scalar.BLOCK_FOLDED:
          case Scalar.Scalar.BLOCK_LITERAL:
            return implicitKey || inFlow ? quotedString(ss2.value, ctx) : blockString(ss2, ctx, onComment, onChompKeep);
          case Scalar.Scalar.QUOTE_DOUBLE:
            return doubleQuotedString(ss2.value, ctx);
          case Scalar.Scalar.QUOTE_SINGLE:
            return singleQuotedString(ss2.value, ctx);
          case Scalar.Scalar.PLAIN:
            return plainString(ss2, ctx, onComment, onChompKeep);
          default:
            return null;
        }
      };
      let res = _stringify(type);
      if (res === null) {
        const { defaultKeyType, defaultStringType } = ctx.options;
        const t2 = implicitKey && defaultKeyType || defaultStringType;
        res = _stringify(t2);
        if (res === null)
          throw new Error(`Unsupported default string type ${t2}`);
      }
      return res;
    }
    exports2.stringifyString = stringifyString;
  }
});

// node_modules/yaml/dist/stringify/stringify.js
var require_stringify = __commonJS({
  "node_modules/yaml/dist/stringify/stringify.js"(exports2) {
    "use strict";
    var anchors = require_anchors();
    var identity = require_identity();
    var stringifyComment = require_stringifyComment();
    var stringifyString = require_stringifyString();
    function createStringifyContext(doc, options) {
      const opt = Object.assign({
        blockQuote: true,
        commentString: stringifyComment.stringifyComment,
        defaultKeyType: null,
        defaultStringType: "PLAIN",
        directives: null,
        doubleQuotedAsJSON: false,
        doubleQuotedMinMultiLineLength: 40,
        falseStr: "false",
        flowCollectionPadding: true,
        indentSeq: true,
        lineWidth: 80,
        minContentWidth: 20,
        nullStr: "null",
        simpleKeys: false,
        singleQuote: null,
        trailingComma: false,
        trueStr: "true",
        verifyAliasOrder: true
      }, doc.schema.toStringOptions, options);
      let inFlow;
      switch (opt.collectionStyle) {
        case "block":
          inFlow = false;
          break;
        case "flow":
          inFlow = true;
          break;
        default:
          inFlow = null;
      }
      return {
        anchors: /* @__PURE__ */ new Set(),
        doc,
        flowCollectionPadding: opt.flowCollectionPadding ? " " : "",
        indent: "",
        indentStep: typeof opt.indent === "number" ? " ".repeat(opt.indent) : "  ",
        inFlow,
        options: opt
      };
    }
    function getTagObject(tags, item) {
      if (item.tag) {
        const match = tags.filter((t2) => t2.tag === item.tag);
        if (match.length > 0)
          return match.find((t2) => t2.format === item.format) ?? match[0];
      }
      let tagObj = void 0;
      let obj;
      if (identity.isScalar(item)) {
        obj = item.value;
        let match = tags.filter((t2) => t2.identify?.(obj));
        if (match.length > 1) {
          const testMatch = match.filter((t2) => t2.test);
          if (testMatch.length > 0)
            match = testMatch;
        }
        tagObj = match.find((t2) => t2.format === item.format) ?? match.find((t2) => !t2.format);
      } else {
        obj = item;
        tagObj = tags.find((t2) => t2.nodeClass && obj instanceof t2.nodeClass);
      }
      if (!tagObj) {
        const name2 = obj?.constructor?.name ?? (obj === null ? "null" : typeof obj);
        throw new Error(`Tag not resolved for ${name2} value`);
      }
      return tagObj;
    }
    function stringifyProps(node, tagObj, { anchors: anchors$1, doc }) {
      if (!doc.directives)
        return "";
      const props = [];
      const anchor = (identity.isScalar(node) || identity.isCollection(node)) && node.anchor;
      if (anchor && anchors.anchorIsValid(anchor)) {
        anchors$1.add(anchor);
        props.push(`&${anchor}`);
      }
      const tag = node.tag ?? (tagObj.default ? null : tagObj.tag);
      if (tag)
        props.push(doc.directives.tagString(tag));
      return props.join(" ");
    }
    function stringify(item, ctx, onComment, onChompKeep) {
      if (identity.isPair(item))
        return item.toString(ctx, onComment, onChompKeep);
      if (identity.isAlias(item)) {
        if (ctx.doc.directives)
          return item.toString(ctx);
        if (ctx.resolvedAliases?.has(item)) {
          throw new TypeError(`Cannot stringify circular structure without alias nodes`);
        } else {
          if (ctx.resolvedAliases)
            ctx.resolvedAliases.add(item);
          else
            ctx.resolvedAliases = /* @__PURE__ */ new Set([item]);
          item = item.resolve(ctx.doc);
        }
      }
      let tagObj = void 0;
      const node = identity.isNode(item) ? item : ctx.doc.createNode(item, { onTagObj: (o2) => tagObj = o2 });
      tagObj ?? (tagObj = getTagObject(ctx.doc.schema.tags, node));
      const props = stringifyProps(node, tagObj, ctx);
      if (props.length > 0)
        ctx.indentAtStart = (ctx.indentAtStart ?? 0) + props.length + 1;
      const str = typeof tagObj.stringify === "function" ? tagObj.stringify(node, ctx, onComment, onChompKeep) : identity.isScalar(node) ? stringifyString.stringifyString(node, ctx, onComment, onChompKeep) : node.toString(ctx, onComment, onChompKeep);
      if (!props)
        return str;
      return identity.isScalar(node) || str[0] === "{" || str[0] === "[" ? `${props} ${str}` : `${props}
${ctx.indent}${str}`;
    }
    exports2.createStringifyContext = createStringifyContext;
    exports2.stringify = stringify;
  }
});

// node_modules/yaml/dist/stringify/stringifyPair.js
var require_stringifyPair = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyPair.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var stringify = require_stringify();
    var stringifyComment = require_stringifyComment();
    function stringifyPair({ key, value }, ctx, onComment, onChompKeep) {
      const { allNullValues, doc, indent, indentStep, options: { commentString, indentSeq, simpleKeys } } = ctx;
      let keyComment = identity.isNode(key) && key.comment || null;
      if (simpleKeys) {
        if (keyComment) {
          throw new Error("With simple keys, key nodes cannot have comments");
        }
        if (identity.isCollection(key) || !identity.isNode(key) && typeof key === "object") {
          const msg2 = "With simple keys, collection cannot be used as a key value";
          throw new Error(msg2);
        }
      }
      let explicitKey = !simpleKeys && (!key || keyComment && value == null && !ctx.inFlow || identity.isCollection(key) || (identity.isScalar(key) ? key.type === Scalar.Scalar.BLOCK_FOLDED || key.type === Scalar.Scalar.BLOCK_LITERAL : typeof key === "object"));
      ctx = Object.assign({}, ctx, {
        allNullValues: false,
        implicitKey: !explicitKey && (simpleKeys || !allNullValues),
        indent: indent + indentStep
      });
      let keyCommentDone = false;
      let chompKeep = false;
      let str = stringify.stringify(key, ctx, () => keyCommentDone = true, () => chompKeep = true);
      if (!explicitKey && !ctx.inFlow && str.length > 1024) {
        if (simpleKeys)
          throw new Error("With simple keys, single line scalar must not span more than 1024 characters");
        explicitKey = true;
      }
      if (ctx.inFlow) {
        if (allNullValues || value == null) {
          if (keyCommentDone && onComment)
            onComment();
          return str === "" ? "?" : explicitKey ? `? ${str}` : str;
        }
      } else if (allNullValues && !simpleKeys || value == null && explicitKey) {
        str = `? ${str}`;
        if (keyComment && !keyCommentDone) {
          str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
        } else if (chompKeep && onChompKeep)
          onChompKeep();
        return str;
      }
      if (keyCommentDone)
        keyComment = null;
      if (explicitKey) {
        if (keyComment)
          str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
        str = `? ${str}
${indent}:`;
      } else {
        str = `${str}:`;
        if (keyComment)
          str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
      }
      let vsb, vcb, valueComment;
      if (identity.isNode(value)) {
        vsb = !!value.spaceBefore;
        vcb = value.commentBefore;
        valueComment = value.comment;
      } else {
        vsb = false;
        vcb = null;
        valueComment = null;
        if (value && typeof value === "object")
          value = doc.createNode(value);
      }
      ctx.implicitKey = false;
      if (!explicitKey && !keyComment && identity.isScalar(value))
        ctx.indentAtStart = str.length + 1;
      chompKeep = false;
      if (!indentSeq && indentStep.length >= 2 && !ctx.inFlow && !explicitKey && identity.isSeq(value) && !value.flow && !value.tag && !value.anchor) {
        ctx.indent = ctx.indent.substring(2);
      }
      let valueCommentDone = false;
      const valueStr = stringify.stringify(value, ctx, () => valueCommentDone = true, () => chompKeep = true);
      let ws2 = " ";
      if (keyComment || vsb || vcb) {
        ws2 = vsb ? "\n" : "";
        if (vcb) {
          const cs2 = commentString(vcb);
          ws2 += `
${stringifyComment.indentComment(cs2, ctx.indent)}`;
        }
        if (valueStr === "" && !ctx.inFlow) {
          if (ws2 === "\n" && valueComment)
            ws2 = "\n\n";
        } else {
          ws2 += `
${ctx.indent}`;
        }
      } else if (!explicitKey && identity.isCollection(value)) {
        const vs0 = valueStr[0];
        const nl0 = valueStr.indexOf("\n");
        const hasNewline = nl0 !== -1;
        const flow = ctx.inFlow ?? value.flow ?? value.items.length === 0;
        if (hasNewline || !flow) {
          let hasPropsLine = false;
          if (hasNewline && (vs0 === "&" || vs0 === "!")) {
            let sp0 = valueStr.indexOf(" ");
            if (vs0 === "&" && sp0 !== -1 && sp0 < nl0 && valueStr[sp0 + 1] === "!") {
              sp0 = valueStr.indexOf(" ", sp0 + 1);
            }
            if (sp0 === -1 || nl0 < sp0)
              hasPropsLine = true;
          }
          if (!hasPropsLine)
            ws2 = `
${ctx.indent}`;
        }
      } else if (valueStr === "" || valueStr[0] === "\n") {
        ws2 = "";
      }
      str += ws2 + valueStr;
      if (ctx.inFlow) {
        if (valueCommentDone && onComment)
          onComment();
      } else if (valueComment && !valueCommentDone) {
        str += stringifyComment.lineComment(str, ctx.indent, commentString(valueComment));
      } else if (chompKeep && onChompKeep) {
        onChompKeep();
      }
      return str;
    }
    exports2.stringifyPair = stringifyPair;
  }
});

// node_modules/yaml/dist/log.js
var require_log = __commonJS({
  "node_modules/yaml/dist/log.js"(exports2) {
    "use strict";
    var node_process = require("process");
    function debug(logLevel, ...messages) {
      if (logLevel === "debug")
        console.log(...messages);
    }
    function warn(logLevel, warning) {
      if (logLevel === "debug" || logLevel === "warn") {
        if (typeof node_process.emitWarning === "function")
          node_process.emitWarning(warning);
        else
          console.warn(warning);
      }
    }
    exports2.debug = debug;
    exports2.warn = warn;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/merge.js
var require_merge = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/merge.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var MERGE_KEY = "<<";
    var merge = {
      identify: (value) => value === MERGE_KEY || typeof value === "symbol" && value.description === MERGE_KEY,
      default: "key",
      tag: "tag:yaml.org,2002:merge",
      test: /^<<$/,
      resolve: () => Object.assign(new Scalar.Scalar(Symbol(MERGE_KEY)), {
        addToJSMap: addMergeToJSMap
      }),
      stringify: () => MERGE_KEY
    };
    var isMergeKey = (ctx, key) => (merge.identify(key) || identity.isScalar(key) && (!key.type || key.type === Scalar.Scalar.PLAIN) && merge.identify(key.value)) && ctx?.doc.schema.tags.some((tag) => tag.tag === merge.tag && tag.default);
    function addMergeToJSMap(ctx, map, value) {
      const source = resolveAliasValue(ctx, value);
      if (identity.isSeq(source))
        for (const it of source.items)
          mergeValue(ctx, map, it);
      else if (Array.isArray(source))
        for (const it of source)
          mergeValue(ctx, map, it);
      else
        mergeValue(ctx, map, source);
    }
    function mergeValue(ctx, map, value) {
      const source = resolveAliasValue(ctx, value);
      if (!identity.isMap(source))
        throw new Error("Merge sources must be maps or map aliases");
      const srcMap = source.toJSON(null, ctx, Map);
      for (const [key, value2] of srcMap) {
        if (map instanceof Map) {
          if (!map.has(key))
            map.set(key, value2);
        } else if (map instanceof Set) {
          map.add(key);
        } else if (!Object.prototype.hasOwnProperty.call(map, key)) {
          Object.defineProperty(map, key, {
            value: value2,
            writable: true,
            enumerable: true,
            configurable: true
          });
        }
      }
      return map;
    }
    function resolveAliasValue(ctx, value) {
      return ctx && identity.isAlias(value) ? value.resolve(ctx.doc, ctx) : value;
    }
    exports2.addMergeToJSMap = addMergeToJSMap;
    exports2.isMergeKey = isMergeKey;
    exports2.merge = merge;
  }
});

// node_modules/yaml/dist/nodes/addPairToJSMap.js
var require_addPairToJSMap = __commonJS({
  "node_modules/yaml/dist/nodes/addPairToJSMap.js"(exports2) {
    "use strict";
    var log = require_log();
    var merge = require_merge();
    var stringify = require_stringify();
    var identity = require_identity();
    var toJS = require_toJS();
    function addPairToJSMap(ctx, map, { key, value }) {
      if (identity.isNode(key) && key.addToJSMap)
        key.addToJSMap(ctx, map, value);
      else if (merge.isMergeKey(ctx, key))
        merge.addMergeToJSMap(ctx, map, value);
      else {
        const jsKey = toJS.toJS(key, "", ctx);
        if (map instanceof Map) {
          map.set(jsKey, toJS.toJS(value, jsKey, ctx));
        } else if (map instanceof Set) {
          map.add(jsKey);
        } else {
          const stringKey = stringifyKey(key, jsKey, ctx);
          const jsValue = toJS.toJS(value, stringKey, ctx);
          if (stringKey in map)
            Object.defineProperty(map, stringKey, {
              value: jsValue,
              writable: true,
              enumerable: true,
              configurable: true
            });
          else
            map[stringKey] = jsValue;
        }
      }
      return map;
    }
    function stringifyKey(key, jsKey, ctx) {
      if (jsKey === null)
        return "";
      if (typeof jsKey !== "object")
        return String(jsKey);
      if (identity.isNode(key) && ctx?.doc) {
        const strCtx = stringify.createStringifyContext(ctx.doc, {});
        strCtx.anchors = /* @__PURE__ */ new Set();
        for (const node of ctx.anchors.keys())
          strCtx.anchors.add(node.anchor);
        strCtx.inFlow = true;
        strCtx.inStringifyKey = true;
        const strKey = key.toString(strCtx);
        if (!ctx.mapKeyWarned) {
          let jsonStr = JSON.stringify(strKey);
          if (jsonStr.length > 40)
            jsonStr = jsonStr.substring(0, 36) + '..."';
          log.warn(ctx.doc.options.logLevel, `Keys with collection values will be stringified due to JS Object restrictions: ${jsonStr}. Set mapAsMap: true to use object keys.`);
          ctx.mapKeyWarned = true;
        }
        return strKey;
      }
      return JSON.stringify(jsKey);
    }
    exports2.addPairToJSMap = addPairToJSMap;
  }
});

// node_modules/yaml/dist/nodes/Pair.js
var require_Pair = __commonJS({
  "node_modules/yaml/dist/nodes/Pair.js"(exports2) {
    "use strict";
    var createNode = require_createNode();
    var stringifyPair = require_stringifyPair();
    var addPairToJSMap = require_addPairToJSMap();
    var identity = require_identity();
    function createPair(key, value, ctx) {
      const k2 = createNode.createNode(key, void 0, ctx);
      const v = createNode.createNode(value, void 0, ctx);
      return new Pair(k2, v);
    }
    var Pair = class _Pair {
      constructor(key, value = null) {
        Object.defineProperty(this, identity.NODE_TYPE, { value: identity.PAIR });
        this.key = key;
        this.value = value;
      }
      clone(schema) {
        let { key, value } = this;
        if (identity.isNode(key))
          key = key.clone(schema);
        if (identity.isNode(value))
          value = value.clone(schema);
        return new _Pair(key, value);
      }
      toJSON(_2, ctx) {
        const pair = ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
        return addPairToJSMap.addPairToJSMap(ctx, pair, this);
      }
      toString(ctx, onComment, onChompKeep) {
        return ctx?.doc ? stringifyPair.stringifyPair(this, ctx, onComment, onChompKeep) : JSON.stringify(this);
      }
    };
    exports2.Pair = Pair;
    exports2.createPair = createPair;
  }
});

// node_modules/yaml/dist/stringify/stringifyCollection.js
var require_stringifyCollection = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyCollection.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var stringify = require_stringify();
    var stringifyComment = require_stringifyComment();
    function stringifyCollection(collection, ctx, options) {
      const flow = ctx.inFlow ?? collection.flow;
      const stringify2 = flow ? stringifyFlowCollection : stringifyBlockCollection;
      return stringify2(collection, ctx, options);
    }
    function stringifyBlockCollection({ comment, items }, ctx, { blockItemPrefix, flowChars, itemIndent, onChompKeep, onComment }) {
      const { indent, options: { commentString } } = ctx;
      const itemCtx = Object.assign({}, ctx, { indent: itemIndent, type: null });
      let chompKeep = false;
      const lines = [];
      for (let i = 0; i < items.length; ++i) {
        const item = items[i];
        let comment2 = null;
        if (identity.isNode(item)) {
          if (!chompKeep && item.spaceBefore)
            lines.push("");
          addCommentBefore(ctx, lines, item.commentBefore, chompKeep);
          if (item.comment)
            comment2 = item.comment;
        } else if (identity.isPair(item)) {
          const ik = identity.isNode(item.key) ? item.key : null;
          if (ik) {
            if (!chompKeep && ik.spaceBefore)
              lines.push("");
            addCommentBefore(ctx, lines, ik.commentBefore, chompKeep);
          }
        }
        chompKeep = false;
        let str2 = stringify.stringify(item, itemCtx, () => comment2 = null, () => chompKeep = true);
        if (comment2)
          str2 += stringifyComment.lineComment(str2, itemIndent, commentString(comment2));
        if (chompKeep && comment2)
          chompKeep = false;
        lines.push(blockItemPrefix + str2);
      }
      let str;
      if (lines.length === 0) {
        str = flowChars.start + flowChars.end;
      } else {
        str = lines[0];
        for (let i = 1; i < lines.length; ++i) {
          const line = lines[i];
          str += line ? `
${indent}${line}` : "\n";
        }
      }
      if (comment) {
        str += "\n" + stringifyComment.indentComment(commentString(comment), indent);
        if (onComment)
          onComment();
      } else if (chompKeep && onChompKeep)
        onChompKeep();
      return str;
    }
    function stringifyFlowCollection({ items }, ctx, { flowChars, itemIndent }) {
      const { indent, indentStep, flowCollectionPadding: fcPadding, options: { commentString } } = ctx;
      itemIndent += indentStep;
      const itemCtx = Object.assign({}, ctx, {
        indent: itemIndent,
        inFlow: true,
        type: null
      });
      let reqNewline = false;
      let linesAtValue = 0;
      const lines = [];
      for (let i = 0; i < items.length; ++i) {
        const item = items[i];
        let comment = null;
        if (identity.isNode(item)) {
          if (item.spaceBefore)
            lines.push("");
          addCommentBefore(ctx, lines, item.commentBefore, false);
          if (item.comment)
            comment = item.comment;
        } else if (identity.isPair(item)) {
          const ik = identity.isNode(item.key) ? item.key : null;
          if (ik) {
            if (ik.spaceBefore)
              lines.push("");
            addCommentBefore(ctx, lines, ik.commentBefore, false);
            if (ik.comment)
              reqNewline = true;
          }
          const iv = identity.isNode(item.value) ? item.value : null;
          if (iv) {
            if (iv.comment)
              comment = iv.comment;
            if (iv.commentBefore)
              reqNewline = true;
          } else if (item.value == null && ik?.comment) {
            comment = ik.comment;
          }
        }
        if (comment)
          reqNewline = true;
        let str = stringify.stringify(item, itemCtx, () => comment = null);
        reqNewline || (reqNewline = lines.length > linesAtValue || str.includes("\n"));
        if (i < items.length - 1) {
          str += ",";
        } else if (ctx.options.trailingComma) {
          if (ctx.options.lineWidth > 0) {
            reqNewline || (reqNewline = lines.reduce((sum, line) => sum + line.length + 2, 2) + (str.length + 2) > ctx.options.lineWidth);
          }
          if (reqNewline) {
            str += ",";
          }
        }
        if (comment)
          str += stringifyComment.lineComment(str, itemIndent, commentString(comment));
        lines.push(str);
        linesAtValue = lines.length;
      }
      const { start, end } = flowChars;
      if (lines.length === 0) {
        return start + end;
      } else {
        if (!reqNewline) {
          const len = lines.reduce((sum, line) => sum + line.length + 2, 2);
          reqNewline = ctx.options.lineWidth > 0 && len > ctx.options.lineWidth;
        }
        if (reqNewline) {
          let str = start;
          for (const line of lines)
            str += line ? `
${indentStep}${indent}${line}` : "\n";
          return `${str}
${indent}${end}`;
        } else {
          return `${start}${fcPadding}${lines.join(" ")}${fcPadding}${end}`;
        }
      }
    }
    function addCommentBefore({ indent, options: { commentString } }, lines, comment, chompKeep) {
      if (comment && chompKeep)
        comment = comment.replace(/^\n+/, "");
      if (comment) {
        const ic = stringifyComment.indentComment(commentString(comment), indent);
        lines.push(ic.trimStart());
      }
    }
    exports2.stringifyCollection = stringifyCollection;
  }
});

// node_modules/yaml/dist/nodes/YAMLMap.js
var require_YAMLMap = __commonJS({
  "node_modules/yaml/dist/nodes/YAMLMap.js"(exports2) {
    "use strict";
    var stringifyCollection = require_stringifyCollection();
    var addPairToJSMap = require_addPairToJSMap();
    var Collection = require_Collection();
    var identity = require_identity();
    var Pair = require_Pair();
    var Scalar = require_Scalar();
    function findPair(items, key) {
      const k2 = identity.isScalar(key) ? key.value : key;
      for (const it of items) {
        if (identity.isPair(it)) {
          if (it.key === key || it.key === k2)
            return it;
          if (identity.isScalar(it.key) && it.key.value === k2)
            return it;
        }
      }
      return void 0;
    }
    var YAMLMap = class extends Collection.Collection {
      static get tagName() {
        return "tag:yaml.org,2002:map";
      }
      constructor(schema) {
        super(identity.MAP, schema);
        this.items = [];
      }
      /**
       * A generic collection parsing method that can be extended
       * to other node classes that inherit from YAMLMap
       */
      static from(schema, obj, ctx) {
        const { keepUndefined, replacer } = ctx;
        const map = new this(schema);
        const add = (key, value) => {
          if (typeof replacer === "function")
            value = replacer.call(obj, key, value);
          else if (Array.isArray(replacer) && !replacer.includes(key))
            return;
          if (value !== void 0 || keepUndefined)
            map.items.push(Pair.createPair(key, value, ctx));
        };
        if (obj instanceof Map) {
          for (const [key, value] of obj)
            add(key, value);
        } else if (obj && typeof obj === "object") {
          for (const key of Object.keys(obj))
            add(key, obj[key]);
        }
        if (typeof schema.sortMapEntries === "function") {
          map.items.sort(schema.sortMapEntries);
        }
        return map;
      }
      /**
       * Adds a value to the collection.
       *
       * @param overwrite - If not set `true`, using a key that is already in the
       *   collection will throw. Otherwise, overwrites the previous value.
       */
      add(pair, overwrite) {
        let _pair;
        if (identity.isPair(pair))
          _pair = pair;
        else if (!pair || typeof pair !== "object" || !("key" in pair)) {
          _pair = new Pair.Pair(pair, pair?.value);
        } else
          _pair = new Pair.Pair(pair.key, pair.value);
        const prev = findPair(this.items, _pair.key);
        const sortEntries = this.schema?.sortMapEntries;
        if (prev) {
          if (!overwrite)
            throw new Error(`Key ${_pair.key} already set`);
          if (identity.isScalar(prev.value) && Scalar.isScalarValue(_pair.value))
            prev.value.value = _pair.value;
          else
            prev.value = _pair.value;
        } else if (sortEntries) {
          const i = this.items.findIndex((item) => sortEntries(_pair, item) < 0);
          if (i === -1)
            this.items.push(_pair);
          else
            this.items.splice(i, 0, _pair);
        } else {
          this.items.push(_pair);
        }
      }
      delete(key) {
        const it = findPair(this.items, key);
        if (!it)
          return false;
        const del = this.items.splice(this.items.indexOf(it), 1);
        return del.length > 0;
      }
      get(key, keepScalar) {
        const it = findPair(this.items, key);
        const node = it?.value;
        return (!keepScalar && identity.isScalar(node) ? node.value : node) ?? void 0;
      }
      has(key) {
        return !!findPair(this.items, key);
      }
      set(key, value) {
        this.add(new Pair.Pair(key, value), true);
      }
      /**
       * @param ctx - Conversion context, originally set in Document#toJS()
       * @param {Class} Type - If set, forces the returned collection type
       * @returns Instance of Type, Map, or Object
       */
      toJSON(_2, ctx, Type) {
        const map = Type ? new Type() : ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
        if (ctx?.onCreate)
          ctx.onCreate(map);
        for (const item of this.items)
          addPairToJSMap.addPairToJSMap(ctx, map, item);
        return map;
      }
      toString(ctx, onComment, onChompKeep) {
        if (!ctx)
          return JSON.stringify(this);
        for (const item of this.items) {
          if (!identity.isPair(item))
            throw new Error(`Map items must all be pairs; found ${JSON.stringify(item)} instead`);
        }
        if (!ctx.allNullValues && this.hasAllNullValues(false))
          ctx = Object.assign({}, ctx, { allNullValues: true });
        return stringifyCollection.stringifyCollection(this, ctx, {
          blockItemPrefix: "",
          flowChars: { start: "{", end: "}" },
          itemIndent: ctx.indent || "",
          onChompKeep,
          onComment
        });
      }
    };
    exports2.YAMLMap = YAMLMap;
    exports2.findPair = findPair;
  }
});

// node_modules/yaml/dist/schema/common/map.js
var require_map = __commonJS({
  "node_modules/yaml/dist/schema/common/map.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var YAMLMap = require_YAMLMap();
    var map = {
      collection: "map",
      default: true,
      nodeClass: YAMLMap.YAMLMap,
      tag: "tag:yaml.org,2002:map",
      resolve(map2, onError) {
        if (!identity.isMap(map2))
          onError("Expected a mapping for this tag");
        return map2;
      },
      createNode: (schema, obj, ctx) => YAMLMap.YAMLMap.from(schema, obj, ctx)
    };
    exports2.map = map;
  }
});

// node_modules/yaml/dist/nodes/YAMLSeq.js
var require_YAMLSeq = __commonJS({
  "node_modules/yaml/dist/nodes/YAMLSeq.js"(exports2) {
    "use strict";
    var createNode = require_createNode();
    var stringifyCollection = require_stringifyCollection();
    var Collection = require_Collection();
    var identity = require_identity();
    var Scalar = require_Scalar();
    var toJS = require_toJS();
    var YAMLSeq = class extends Collection.Collection {
      static get tagName() {
        return "tag:yaml.org,2002:seq";
      }
      constructor(schema) {
        super(identity.SEQ, schema);
        this.items = [];
      }
      add(value) {
        this.items.push(value);
      }
      /**
       * Removes a value from the collection.
       *
       * `key` must contain a representation of an integer for this to succeed.
       * It may be wrapped in a `Scalar`.
       *
       * @returns `true` if the item was found and removed.
       */
      delete(key) {
        const idx = asItemIndex(key);
        if (typeof idx !== "number")
          return false;
        const del = this.items.splice(idx, 1);
        return del.length > 0;
      }
      get(key, keepScalar) {
        const idx = asItemIndex(key);
        if (typeof idx !== "number")
          return void 0;
        const it = this.items[idx];
        return !keepScalar && identity.isScalar(it) ? it.value : it;
      }
      /**
       * Checks if the collection includes a value with the key `key`.
       *
       * `key` must contain a representation of an integer for this to succeed.
       * It may be wrapped in a `Scalar`.
       */
      has(key) {
        const idx = asItemIndex(key);
        return typeof idx === "number" && idx < this.items.length;
      }
      /**
       * Sets a value in this collection. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       *
       * If `key` does not contain a representation of an integer, this will throw.
       * It may be wrapped in a `Scalar`.
       */
      set(key, value) {
        const idx = asItemIndex(key);
        if (typeof idx !== "number")
          throw new Error(`Expected a valid index, not ${key}.`);
        const prev = this.items[idx];
        if (identity.isScalar(prev) && Scalar.isScalarValue(value))
          prev.value = value;
        else
          this.items[idx] = value;
      }
      toJSON(_2, ctx) {
        const seq = [];
        if (ctx?.onCreate)
          ctx.onCreate(seq);
        let i = 0;
        for (const item of this.items)
          seq.push(toJS.toJS(item, String(i++), ctx));
        return seq;
      }
      toString(ctx, onComment, onChompKeep) {
        if (!ctx)
          return JSON.stringify(this);
        return stringifyCollection.stringifyCollection(this, ctx, {
          blockItemPrefix: "- ",
          flowChars: { start: "[", end: "]" },
          itemIndent: (ctx.indent || "") + "  ",
          onChompKeep,
          onComment
        });
      }
      static from(schema, obj, ctx) {
        const { replacer } = ctx;
        const seq = new this(schema);
        if (obj && Symbol.iterator in Object(obj)) {
          let i = 0;
          for (let it of obj) {
            if (typeof replacer === "function") {
              const key = obj instanceof Set ? it : String(i++);
              it = replacer.call(obj, key, it);
            }
            seq.items.push(createNode.createNode(it, void 0, ctx));
          }
        }
        return seq;
      }
    };
    function asItemIndex(key) {
      let idx = identity.isScalar(key) ? key.value : key;
      if (idx && typeof idx === "string")
        idx = Number(idx);
      return typeof idx === "number" && Number.isInteger(idx) && idx >= 0 ? idx : null;
    }
    exports2.YAMLSeq = YAMLSeq;
  }
});

// node_modules/yaml/dist/schema/common/seq.js
var require_seq = __commonJS({
  "node_modules/yaml/dist/schema/common/seq.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var YAMLSeq = require_YAMLSeq();
    var seq = {
      collection: "seq",
      default: true,
      nodeClass: YAMLSeq.YAMLSeq,
      tag: "tag:yaml.org,2002:seq",
      resolve(seq2, onError) {
        if (!identity.isSeq(seq2))
          onError("Expected a sequence for this tag");
        return seq2;
      },
      createNode: (schema, obj, ctx) => YAMLSeq.YAMLSeq.from(schema, obj, ctx)
    };
    exports2.seq = seq;
  }
});

// node_modules/yaml/dist/schema/common/string.js
var require_string = __commonJS({
  "node_modules/yaml/dist/schema/common/string.js"(exports2) {
    "use strict";
    var stringifyString = require_stringifyString();
    var string = {
      identify: (value) => typeof value === "string",
      default: true,
      tag: "tag:yaml.org,2002:str",
      resolve: (str) => str,
      stringify(item, ctx, onComment, onChompKeep) {
        ctx = Object.assign({ actualString: true }, ctx);
        return stringifyString.stringifyString(item, ctx, onComment, onChompKeep);
      }
    };
    exports2.string = string;
  }
});

// node_modules/yaml/dist/schema/common/null.js
var require_null = __commonJS({
  "node_modules/yaml/dist/schema/common/null.js"(exports2) {
    "use strict";
    var Scalar = require_Scalar();
    var nullTag = {
      identify: (value) => value == null,
      createNode: () => new Scalar.Scalar(null),
      default: true,
      tag: "tag:yaml.org,2002:null",
      test: /^(?:~|[Nn]ull|NULL)?$/,
      resolve: () => new Scalar.Scalar(null),
      stringify: ({ source }, ctx) => typeof source === "string" && nullTag.test.test(source) ? source : ctx.options.nullStr
    };
    exports2.nullTag = nullTag;
  }
});

// node_modules/yaml/dist/schema/core/bool.js
var require_bool = __commonJS({
  "node_modules/yaml/dist/schema/core/bool.js"(exports2) {
    "use strict";
    var Scalar = require_Scalar();
    var boolTag = {
      identify: (value) => typeof value === "boolean",
      default: true,
      tag: "tag:yaml.org,2002:bool",
      test: /^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,
      resolve: (str) => new Scalar.Scalar(str[0] === "t" || str[0] === "T"),
      stringify({ source, value }, ctx) {
        if (source && boolTag.test.test(source)) {
          const sv = source[0] === "t" || source[0] === "T";
          if (value === sv)
            return source;
        }
        return value ? ctx.options.trueStr : ctx.options.falseStr;
      }
    };
    exports2.boolTag = boolTag;
  }
});

// node_modules/yaml/dist/stringify/stringifyNumber.js
var require_stringifyNumber = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyNumber.js"(exports2) {
    "use strict";
    function stringifyNumber({ format: format2, minFractionDigits, tag, value }) {
      if (typeof value === "bigint")
        return String(value);
      const num = typeof value === "number" ? value : Number(value);
      if (!isFinite(num))
        return isNaN(num) ? ".nan" : num < 0 ? "-.inf" : ".inf";
      let n = Object.is(value, -0) ? "-0" : JSON.stringify(value);
      if (!format2 && minFractionDigits && (!tag || tag === "tag:yaml.org,2002:float") && /^-?\d/.test(n) && !n.includes("e")) {
        let i = n.indexOf(".");
        if (i < 0) {
          i = n.length;
          n += ".";
        }
        let d = minFractionDigits - (n.length - i - 1);
        while (d-- > 0)
          n += "0";
      }
      return n;
    }
    exports2.stringifyNumber = stringifyNumber;
  }
});

// node_modules/yaml/dist/schema/core/float.js
var require_float = __commonJS({
  "node_modules/yaml/dist/schema/core/float.js"(exports2) {
    "use strict";
    var Scalar = require_Scalar();
    var stringifyNumber = require_stringifyNumber();
    var floatNaN = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
      resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
      stringify: stringifyNumber.stringifyNumber
    };
    var floatExp = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      format: "EXP",
      test: /^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
      resolve: (str) => parseFloat(str),
      stringify(node) {
        const num = Number(node.value);
        return isFinite(num) ? num.toExponential() : stringifyNumber.stringifyNumber(node);
      }
    };
    var float = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
      resolve(str) {
        const node = new Scalar.Scalar(parseFloat(str));
        const dot = str.indexOf(".");
        if (dot !== -1 && str[str.length - 1] === "0")
          node.minFractionDigits = str.length - dot - 1;
        return node;
      },
      stringify: stringifyNumber.stringifyNumber
    };
    exports2.float = float;
    exports2.floatExp = floatExp;
    exports2.floatNaN = floatNaN;
  }
});

// node_modules/yaml/dist/schema/core/int.js
var require_int = __commonJS({
  "node_modules/yaml/dist/schema/core/int.js"(exports2) {
    "use strict";
    var stringifyNumber = require_stringifyNumber();
    var intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
    var intResolve = (str, offset, radix, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str.substring(offset), radix);
    function intStringify(node, radix, prefix) {
      const { value } = node;
      if (intIdentify(value) && value >= 0)
        return prefix + value.toString(radix);
      return stringifyNumber.stringifyNumber(node);
    }
    var intOct = {
      identify: (value) => intIdentify(value) && value >= 0,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "OCT",
      test: /^0o[0-7]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 8, opt),
      stringify: (node) => intStringify(node, 8, "0o")
    };
    var int = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      test: /^[-+]?[0-9]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
      stringify: stringifyNumber.stringifyNumber
    };
    var intHex = {
      identify: (value) => intIdentify(value) && value >= 0,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "HEX",
      test: /^0x[0-9a-fA-F]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
      stringify: (node) => intStringify(node, 16, "0x")
    };
    exports2.int = int;
    exports2.intHex = intHex;
    exports2.intOct = intOct;
  }
});

// node_modules/yaml/dist/schema/core/schema.js
var require_schema = __commonJS({
  "node_modules/yaml/dist/schema/core/schema.js"(exports2) {
    "use strict";
    var map = require_map();
    var _null = require_null();
    var seq = require_seq();
    var string = require_string();
    var bool = require_bool();
    var float = require_float();
    var int = require_int();
    var schema = [
      map.map,
      seq.seq,
      string.string,
      _null.nullTag,
      bool.boolTag,
      int.intOct,
      int.int,
      int.intHex,
      float.floatNaN,
      float.floatExp,
      float.float
    ];
    exports2.schema = schema;
  }
});

// node_modules/yaml/dist/schema/json/schema.js
var require_schema2 = __commonJS({
  "node_modules/yaml/dist/schema/json/schema.js"(exports2) {
    "use strict";
    var Scalar = require_Scalar();
    var map = require_map();
    var seq = require_seq();
    function intIdentify(value) {
      return typeof value === "bigint" || Number.isInteger(value);
    }
    var stringifyJSON = ({ value }) => JSON.stringify(value);
    var jsonScalars = [
      {
        identify: (value) => typeof value === "string",
        default: true,
        tag: "tag:yaml.org,2002:str",
        resolve: (str) => str,
        stringify: stringifyJSON
      },
      {
        identify: (value) => value == null,
        createNode: () => new Scalar.Scalar(null),
        default: true,
        tag: "tag:yaml.org,2002:null",
        test: /^null$/,
        resolve: () => null,
        stringify: stringifyJSON
      },
      {
        identify: (value) => typeof value === "boolean",
        default: true,
        tag: "tag:yaml.org,2002:bool",
        test: /^true$|^false$/,
        resolve: (str) => str === "true",
        stringify: stringifyJSON
      },
      {
        identify: intIdentify,
        default: true,
        tag: "tag:yaml.org,2002:int",
        test: /^-?(?:0|[1-9][0-9]*)$/,
        resolve: (str, _onError, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str, 10),
        stringify: ({ value }) => intIdentify(value) ? value.toString() : JSON.stringify(value)
      },
      {
        identify: (value) => typeof value === "number",
        default: true,
        tag: "tag:yaml.org,2002:float",
        test: /^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
        resolve: (str) => parseFloat(str),
        stringify: stringifyJSON
      }
    ];
    var jsonError = {
      default: true,
      tag: "",
      test: /^/,
      resolve(str, onError) {
        onError(`Unresolved plain scalar ${JSON.stringify(str)}`);
        return str;
      }
    };
    var schema = [map.map, seq.seq].concat(jsonScalars, jsonError);
    exports2.schema = schema;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/binary.js
var require_binary = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/binary.js"(exports2) {
    "use strict";
    var node_buffer = require("buffer");
    var Scalar = require_Scalar();
    var stringifyString = require_stringifyString();
    var binary = {
      identify: (value) => value instanceof Uint8Array,
      // Buffer inherits from Uint8Array
      default: false,
      tag: "tag:yaml.org,2002:binary",
      /**
       * Returns a Buffer in node and an Uint8Array in browsers
       *
       * To use the resulting buffer as an image, you'll want to do something like:
       *
       *   const blob = new Blob([buffer], { type: 'image/jpeg' })
       *   document.querySelector('#photo').src = URL.createObjectURL(blob)
       */
      resolve(src, onError) {
        if (typeof node_buffer.Buffer === "function") {
          return node_buffer.Buffer.from(src, "base64");
        } else if (typeof atob === "function") {
          const str = atob(src.replace(/[\n\r]/g, ""));
          const buffer = new Uint8Array(str.length);
          for (let i = 0; i < str.length; ++i)
            buffer[i] = str.charCodeAt(i);
          return buffer;
        } else {
          onError("This environment does not support reading binary tags; either Buffer or atob is required");
          return src;
        }
      },
      stringify({ comment, type, value }, ctx, onComment, onChompKeep) {
        if (!value)
          return "";
        const buf = value;
        let str;
        if (typeof node_buffer.Buffer === "function") {
          str = buf instanceof node_buffer.Buffer ? buf.toString("base64") : node_buffer.Buffer.from(buf.buffer).toString("base64");
        } else if (typeof btoa === "function") {
          let s = "";
          for (let i = 0; i < buf.length; ++i)
            s += String.fromCharCode(buf[i]);
          str = btoa(s);
        } else {
          throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");
        }
        type ?? (type = Scalar.Scalar.BLOCK_LITERAL);
        if (type !== Scalar.Scalar.QUOTE_DOUBLE) {
          const lineWidth = Math.max(ctx.options.lineWidth - ctx.indent.length, ctx.options.minContentWidth);
          const n = Math.ceil(str.length / lineWidth);
          const lines = new Array(n);
          for (let i = 0, o2 = 0; i < n; ++i, o2 += lineWidth) {
            lines[i] = str.substr(o2, lineWidth);
          }
          str = lines.join(type === Scalar.Scalar.BLOCK_LITERAL ? "\n" : " ");
        }
        return stringifyString.stringifyString({ comment, type, value: str }, ctx, onComment, onChompKeep);
      }
    };
    exports2.binary = binary;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/pairs.js
var require_pairs = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/pairs.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var Pair = require_Pair();
    var Scalar = require_Scalar();
    var YAMLSeq = require_YAMLSeq();
    function resolvePairs(seq, onError) {
      if (identity.isSeq(seq)) {
        for (let i = 0; i < seq.items.length; ++i) {
          let item = seq.items[i];
          if (identity.isPair(item))
            continue;
          else if (identity.isMap(item)) {
            if (item.items.length > 1)
              onError("Each pair must have its own sequence indicator");
            const pair = item.items[0] || new Pair.Pair(new Scalar.Scalar(null));
            if (item.commentBefore)
              pair.key.commentBefore = pair.key.commentBefore ? `${item.commentBefore}
${pair.key.commentBefore}` : item.commentBefore;
            if (item.comment) {
              const cn2 = pair.value ?? pair.key;
              cn2.comment = cn2.comment ? `${item.comment}
${cn2.comment}` : item.comment;
            }
            item = pair;
          }
          seq.items[i] = identity.isPair(item) ? item : new Pair.Pair(item);
        }
      } else
        onError("Expected a sequence for this tag");
      return seq;
    }
    function createPairs(schema, iterable, ctx) {
      const { replacer } = ctx;
      const pairs2 = new YAMLSeq.YAMLSeq(schema);
      pairs2.tag = "tag:yaml.org,2002:pairs";
      let i = 0;
      if (iterable && Symbol.iterator in Object(iterable))
        for (let it of iterable) {
          if (typeof replacer === "function")
            it = replacer.call(iterable, String(i++), it);
          let key, value;
          if (Array.isArray(it)) {
            if (it.length === 2) {
              key = it[0];
              value = it[1];
            } else
              throw new TypeError(`Expected [key, value] tuple: ${it}`);
          } else if (it && it instanceof Object) {
            const keys = Object.keys(it);
            if (keys.length === 1) {
              key = keys[0];
              value = it[key];
            } else {
              throw new TypeError(`Expected tuple with one key, not ${keys.length} keys`);
            }
          } else {
            key = it;
          }
          pairs2.items.push(Pair.createPair(key, value, ctx));
        }
      return pairs2;
    }
    var pairs = {
      collection: "seq",
      default: false,
      tag: "tag:yaml.org,2002:pairs",
      resolve: resolvePairs,
      createNode: createPairs
    };
    exports2.createPairs = createPairs;
    exports2.pairs = pairs;
    exports2.resolvePairs = resolvePairs;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/omap.js
var require_omap = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/omap.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var toJS = require_toJS();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var pairs = require_pairs();
    var YAMLOMap = class _YAMLOMap extends YAMLSeq.YAMLSeq {
      constructor() {
        super();
        this.add = YAMLMap.YAMLMap.prototype.add.bind(this);
        this.delete = YAMLMap.YAMLMap.prototype.delete.bind(this);
        this.get = YAMLMap.YAMLMap.prototype.get.bind(this);
        this.has = YAMLMap.YAMLMap.prototype.has.bind(this);
        this.set = YAMLMap.YAMLMap.prototype.set.bind(this);
        this.tag = _YAMLOMap.tag;
      }
      /**
       * If `ctx` is given, the return type is actually `Map<unknown, unknown>`,
       * but TypeScript won't allow widening the signature of a child method.
       */
      toJSON(_2, ctx) {
        if (!ctx)
          return super.toJSON(_2);
        const map = /* @__PURE__ */ new Map();
        if (ctx?.onCreate)
          ctx.onCreate(map);
        for (const pair of this.items) {
          let key, value;
          if (identity.isPair(pair)) {
            key = toJS.toJS(pair.key, "", ctx);
            value = toJS.toJS(pair.value, key, ctx);
          } else {
            key = toJS.toJS(pair, "", ctx);
          }
          if (map.has(key))
            throw new Error("Ordered maps must not include duplicate keys");
          map.set(key, value);
        }
        return map;
      }
      static from(schema, iterable, ctx) {
        const pairs$1 = pairs.createPairs(schema, iterable, ctx);
        const omap2 = new this();
        omap2.items = pairs$1.items;
        return omap2;
      }
    };
    YAMLOMap.tag = "tag:yaml.org,2002:omap";
    var omap = {
      collection: "seq",
      identify: (value) => value instanceof Map,
      nodeClass: YAMLOMap,
      default: false,
      tag: "tag:yaml.org,2002:omap",
      resolve(seq, onError) {
        const pairs$1 = pairs.resolvePairs(seq, onError);
        const seenKeys = [];
        for (const { key } of pairs$1.items) {
          if (identity.isScalar(key)) {
            if (seenKeys.includes(key.value)) {
              onError(`Ordered maps must not include duplicate keys: ${key.value}`);
            } else {
              seenKeys.push(key.value);
            }
          }
        }
        return Object.assign(new YAMLOMap(), pairs$1);
      },
      createNode: (schema, iterable, ctx) => YAMLOMap.from(schema, iterable, ctx)
    };
    exports2.YAMLOMap = YAMLOMap;
    exports2.omap = omap;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/bool.js
var require_bool2 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/bool.js"(exports2) {
    "use strict";
    var Scalar = require_Scalar();
    function boolStringify({ value, source }, ctx) {
      const boolObj = value ? trueTag : falseTag;
      if (source && boolObj.test.test(source))
        return source;
      return value ? ctx.options.trueStr : ctx.options.falseStr;
    }
    var trueTag = {
      identify: (value) => value === true,
      default: true,
      tag: "tag:yaml.org,2002:bool",
      test: /^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,
      resolve: () => new Scalar.Scalar(true),
      stringify: boolStringify
    };
    var falseTag = {
      identify: (value) => value === false,
      default: true,
      tag: "tag:yaml.org,2002:bool",
      test: /^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
      resolve: () => new Scalar.Scalar(false),
      stringify: boolStringify
    };
    exports2.falseTag = falseTag;
    exports2.trueTag = trueTag;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/float.js
var require_float2 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/float.js"(exports2) {
    "use strict";
    var Scalar = require_Scalar();
    var stringifyNumber = require_stringifyNumber();
    var floatNaN = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
      resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
      stringify: stringifyNumber.stringifyNumber
    };
    var floatExp = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      format: "EXP",
      test: /^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
      resolve: (str) => parseFloat(str.replace(/_/g, "")),
      stringify(node) {
        const num = Number(node.value);
        return isFinite(num) ? num.toExponential() : stringifyNumber.stringifyNumber(node);
      }
    };
    var float = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,
      resolve(str) {
        const node = new Scalar.Scalar(parseFloat(str.replace(/_/g, "")));
        const dot = str.indexOf(".");
        if (dot !== -1) {
          const f4 = str.substring(dot + 1).replace(/_/g, "");
          if (f4[f4.length - 1] === "0")
            node.minFractionDigits = f4.length;
        }
        return node;
      },
      stringify: stringifyNumber.stringifyNumber
    };
    exports2.float = float;
    exports2.floatExp = floatExp;
    exports2.floatNaN = floatNaN;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/int.js
var require_int2 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/int.js"(exports2) {
    "use strict";
    var stringifyNumber = require_stringifyNumber();
    var intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
    function intResolve(str, offset, radix, { intAsBigInt }) {
      const sign = str[0];
      if (sign === "-" || sign === "+")
        offset += 1;
      str = str.substring(offset).replace(/_/g, "");
      if (intAsBigInt) {
        switch (radix) {
          case 2:
            str = `0b${str}`;
            break;
          case 8:
            str = `0o${str}`;
            break;
          case 16:
            str = `0x${str}`;
            break;
        }
        const n2 = BigInt(str);
        return sign === "-" ? BigInt(-1) * n2 : n2;
      }
      const n = parseInt(str, radix);
      return sign === "-" ? -1 * n : n;
    }
    function intStringify(node, radix, prefix) {
      const { value } = node;
      if (intIdentify(value)) {
        const str = value.toString(radix);
        return value < 0 ? "-" + prefix + str.substr(1) : prefix + str;
      }
      return stringifyNumber.stringifyNumber(node);
    }
    var intBin = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "BIN",
      test: /^[-+]?0b[0-1_]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 2, opt),
      stringify: (node) => intStringify(node, 2, "0b")
    };
    var intOct = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "OCT",
      test: /^[-+]?0[0-7_]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 1, 8, opt),
      stringify: (node) => intStringify(node, 8, "0")
    };
    var int = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      test: /^[-+]?[0-9][0-9_]*$/,
      resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
      stringify: stringifyNumber.stringifyNumber
    };
    var intHex = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "HEX",
      test: /^[-+]?0x[0-9a-fA-F_]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
      stringify: (node) => intStringify(node, 16, "0x")
    };
    exports2.int = int;
    exports2.intBin = intBin;
    exports2.intHex = intHex;
    exports2.intOct = intOct;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/set.js
var require_set = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/set.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var Pair = require_Pair();
    var YAMLMap = require_YAMLMap();
    var YAMLSet = class _YAMLSet extends YAMLMap.YAMLMap {
      constructor(schema) {
        super(schema);
        this.tag = _YAMLSet.tag;
      }
      add(key) {
        let pair;
        if (identity.isPair(key))
          pair = key;
        else if (key && typeof key === "object" && "key" in key && "value" in key && key.value === null)
          pair = new Pair.Pair(key.key, null);
        else
          pair = new Pair.Pair(key, null);
        const prev = YAMLMap.findPair(this.items, pair.key);
        if (!prev)
          this.items.push(pair);
      }
      /**
       * If `keepPair` is `true`, returns the Pair matching `key`.
       * Otherwise, returns the value of that Pair's key.
       */
      get(key, keepPair) {
        const pair = YAMLMap.findPair(this.items, key);
        return !keepPair && identity.isPair(pair) ? identity.isScalar(pair.key) ? pair.key.value : pair.key : pair;
      }
      set(key, value) {
        if (typeof value !== "boolean")
          throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof value}`);
        const prev = YAMLMap.findPair(this.items, key);
        if (prev && !value) {
          this.items.splice(this.items.indexOf(prev), 1);
        } else if (!prev && value) {
          this.items.push(new Pair.Pair(key));
        }
      }
      toJSON(_2, ctx) {
        return super.toJSON(_2, ctx, Set);
      }
      toString(ctx, onComment, onChompKeep) {
        if (!ctx)
          return JSON.stringify(this);
        if (this.hasAllNullValues(true))
          return super.toString(Object.assign({}, ctx, { allNullValues: true }), onComment, onChompKeep);
        else
          throw new Error("Set items must all have null values");
      }
      static from(schema, iterable, ctx) {
        const { replacer } = ctx;
        const set2 = new this(schema);
        if (iterable && Symbol.iterator in Object(iterable))
          for (let value of iterable) {
            if (typeof replacer === "function")
              value = replacer.call(iterable, value, value);
            set2.items.push(Pair.createPair(value, null, ctx));
          }
        return set2;
      }
    };
    YAMLSet.tag = "tag:yaml.org,2002:set";
    var set = {
      collection: "map",
      identify: (value) => value instanceof Set,
      nodeClass: YAMLSet,
      default: false,
      tag: "tag:yaml.org,2002:set",
      createNode: (schema, iterable, ctx) => YAMLSet.from(schema, iterable, ctx),
      resolve(map, onError) {
        if (identity.isMap(map)) {
          if (map.hasAllNullValues(true))
            return Object.assign(new YAMLSet(), map);
          else
            onError("Set items must all have null values");
        } else
          onError("Expected a mapping for this tag");
        return map;
      }
    };
    exports2.YAMLSet = YAMLSet;
    exports2.set = set;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/timestamp.js
var require_timestamp = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/timestamp.js"(exports2) {
    "use strict";
    var stringifyNumber = require_stringifyNumber();
    function parseSexagesimal(str, asBigInt) {
      const sign = str[0];
      const parts = sign === "-" || sign === "+" ? str.substring(1) : str;
      const num = (n) => asBigInt ? BigInt(n) : Number(n);
      const res = parts.replace(/_/g, "").split(":").reduce((res2, p3) => res2 * num(60) + num(p3), num(0));
      return sign === "-" ? num(-1) * res : res;
    }
    function stringifySexagesimal(node) {
      let { value } = node;
      let num = (n) => n;
      if (typeof value === "bigint")
        num = (n) => BigInt(n);
      else if (isNaN(value) || !isFinite(value))
        return stringifyNumber.stringifyNumber(node);
      let sign = "";
      if (value < 0) {
        sign = "-";
        value *= num(-1);
      }
      const _60 = num(60);
      const parts = [value % _60];
      if (value < 60) {
        parts.unshift(0);
      } else {
        value = (value - parts[0]) / _60;
        parts.unshift(value % _60);
        if (value >= 60) {
          value = (value - parts[0]) / _60;
          parts.unshift(value);
        }
      }
      return sign + parts.map((n) => String(n).padStart(2, "0")).join(":").replace(/000000\d*$/, "");
    }
    var intTime = {
      identify: (value) => typeof value === "bigint" || Number.isInteger(value),
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "TIME",
      test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,
      resolve: (str, _onError, { intAsBigInt }) => parseSexagesimal(str, intAsBigInt),
      stringify: stringifySexagesimal
    };
    var floatTime = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      format: "TIME",
      test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
      resolve: (str) => parseSexagesimal(str, false),
      stringify: stringifySexagesimal
    };
    var timestamp = {
      identify: (value) => value instanceof Date,
      default: true,
      tag: "tag:yaml.org,2002:timestamp",
      // If the time zone is omitted, the timestamp is assumed to be specified in UTC. The time part
      // may be omitted altogether, resulting in a date format. In such a case, the time part is
      // assumed to be 00:00:00Z (start of day, UTC).
      test: RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),
      resolve(str) {
        const match = str.match(timestamp.test);
        if (!match)
          throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");
        const [, year, month, day, hour, minute, second] = match.map(Number);
        const millisec = match[7] ? Number((match[7] + "00").substr(1, 3)) : 0;
        let date = Date.UTC(year, month - 1, day, hour || 0, minute || 0, second || 0, millisec);
        const tz = match[8];
        if (tz && tz !== "Z") {
          let d = parseSexagesimal(tz, false);
          if (Math.abs(d) < 30)
            d *= 60;
          date -= 6e4 * d;
        }
        return new Date(date);
      },
      stringify: ({ value }) => value?.toISOString().replace(/(T00:00:00)?\.000Z$/, "") ?? ""
    };
    exports2.floatTime = floatTime;
    exports2.intTime = intTime;
    exports2.timestamp = timestamp;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/schema.js
var require_schema3 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/schema.js"(exports2) {
    "use strict";
    var map = require_map();
    var _null = require_null();
    var seq = require_seq();
    var string = require_string();
    var binary = require_binary();
    var bool = require_bool2();
    var float = require_float2();
    var int = require_int2();
    var merge = require_merge();
    var omap = require_omap();
    var pairs = require_pairs();
    var set = require_set();
    var timestamp = require_timestamp();
    var schema = [
      map.map,
      seq.seq,
      string.string,
      _null.nullTag,
      bool.trueTag,
      bool.falseTag,
      int.intBin,
      int.intOct,
      int.int,
      int.intHex,
      float.floatNaN,
      float.floatExp,
      float.float,
      binary.binary,
      merge.merge,
      omap.omap,
      pairs.pairs,
      set.set,
      timestamp.intTime,
      timestamp.floatTime,
      timestamp.timestamp
    ];
    exports2.schema = schema;
  }
});

// node_modules/yaml/dist/schema/tags.js
var require_tags = __commonJS({
  "node_modules/yaml/dist/schema/tags.js"(exports2) {
    "use strict";
    var map = require_map();
    var _null = require_null();
    var seq = require_seq();
    var string = require_string();
    var bool = require_bool();
    var float = require_float();
    var int = require_int();
    var schema = require_schema();
    var schema$1 = require_schema2();
    var binary = require_binary();
    var merge = require_merge();
    var omap = require_omap();
    var pairs = require_pairs();
    var schema$2 = require_schema3();
    var set = require_set();
    var timestamp = require_timestamp();
    var schemas = /* @__PURE__ */ new Map([
      ["core", schema.schema],
      ["failsafe", [map.map, seq.seq, string.string]],
      ["json", schema$1.schema],
      ["yaml11", schema$2.schema],
      ["yaml-1.1", schema$2.schema]
    ]);
    var tagsByName = {
      binary: binary.binary,
      bool: bool.boolTag,
      float: float.float,
      floatExp: float.floatExp,
      floatNaN: float.floatNaN,
      floatTime: timestamp.floatTime,
      int: int.int,
      intHex: int.intHex,
      intOct: int.intOct,
      intTime: timestamp.intTime,
      map: map.map,
      merge: merge.merge,
      null: _null.nullTag,
      omap: omap.omap,
      pairs: pairs.pairs,
      seq: seq.seq,
      set: set.set,
      timestamp: timestamp.timestamp
    };
    var coreKnownTags = {
      "tag:yaml.org,2002:binary": binary.binary,
      "tag:yaml.org,2002:merge": merge.merge,
      "tag:yaml.org,2002:omap": omap.omap,
      "tag:yaml.org,2002:pairs": pairs.pairs,
      "tag:yaml.org,2002:set": set.set,
      "tag:yaml.org,2002:timestamp": timestamp.timestamp
    };
    function getTags(customTags, schemaName, addMergeTag) {
      const schemaTags = schemas.get(schemaName);
      if (schemaTags && !customTags) {
        return addMergeTag && !schemaTags.includes(merge.merge) ? schemaTags.concat(merge.merge) : schemaTags.slice();
      }
      let tags = schemaTags;
      if (!tags) {
        if (Array.isArray(customTags))
          tags = [];
        else {
          const keys = Array.from(schemas.keys()).filter((key) => key !== "yaml11").map((key) => JSON.stringify(key)).join(", ");
          throw new Error(`Unknown schema "${schemaName}"; use one of ${keys} or define customTags array`);
        }
      }
      if (Array.isArray(customTags)) {
        for (const tag of customTags)
          tags = tags.concat(tag);
      } else if (typeof customTags === "function") {
        tags = customTags(tags.slice());
      }
      if (addMergeTag)
        tags = tags.concat(merge.merge);
      return tags.reduce((tags2, tag) => {
        const tagObj = typeof tag === "string" ? tagsByName[tag] : tag;
        if (!tagObj) {
          const tagName = JSON.stringify(tag);
          const keys = Object.keys(tagsByName).map((key) => JSON.stringify(key)).join(", ");
          throw new Error(`Unknown custom tag ${tagName}; use one of ${keys}`);
        }
        if (!tags2.includes(tagObj))
          tags2.push(tagObj);
        return tags2;
      }, []);
    }
    exports2.coreKnownTags = coreKnownTags;
    exports2.getTags = getTags;
  }
});

// node_modules/yaml/dist/schema/Schema.js
var require_Schema = __commonJS({
  "node_modules/yaml/dist/schema/Schema.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var map = require_map();
    var seq = require_seq();
    var string = require_string();
    var tags = require_tags();
    var sortMapEntriesByKey = (a, b3) => a.key < b3.key ? -1 : a.key > b3.key ? 1 : 0;
    var Schema = class _Schema {
      constructor({ compat, customTags, merge, resolveKnownTags, schema, sortMapEntries, toStringDefaults }) {
        this.compat = Array.isArray(compat) ? tags.getTags(compat, "compat") : compat ? tags.getTags(null, compat) : null;
        this.name = typeof schema === "string" && schema || "core";
        this.knownTags = resolveKnownTags ? tags.coreKnownTags : {};
        this.tags = tags.getTags(customTags, this.name, merge);
        this.toStringOptions = toStringDefaults ?? null;
        Object.defineProperty(this, identity.MAP, { value: map.map });
        Object.defineProperty(this, identity.SCALAR, { value: string.string });
        Object.defineProperty(this, identity.SEQ, { value: seq.seq });
        this.sortMapEntries = typeof sortMapEntries === "function" ? sortMapEntries : sortMapEntries === true ? sortMapEntriesByKey : null;
      }
      clone() {
        const copy = Object.create(_Schema.prototype, Object.getOwnPropertyDescriptors(this));
        copy.tags = this.tags.slice();
        return copy;
      }
    };
    exports2.Schema = Schema;
  }
});

// node_modules/yaml/dist/stringify/stringifyDocument.js
var require_stringifyDocument = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyDocument.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var stringify = require_stringify();
    var stringifyComment = require_stringifyComment();
    function stringifyDocument(doc, options) {
      const lines = [];
      let hasDirectives = options.directives === true;
      if (options.directives !== false && doc.directives) {
        const dir = doc.directives.toString(doc);
        if (dir) {
          lines.push(dir);
          hasDirectives = true;
        } else if (doc.directives.docStart)
          hasDirectives = true;
      }
      if (hasDirectives)
        lines.push("---");
      const ctx = stringify.createStringifyContext(doc, options);
      const { commentString } = ctx.options;
      if (doc.commentBefore) {
        if (lines.length !== 1)
          lines.unshift("");
        const cs2 = commentString(doc.commentBefore);
        lines.unshift(stringifyComment.indentComment(cs2, ""));
      }
      let chompKeep = false;
      let contentComment = null;
      if (doc.contents) {
        if (identity.isNode(doc.contents)) {
          if (doc.contents.spaceBefore && hasDirectives)
            lines.push("");
          if (doc.contents.commentBefore) {
            const cs2 = commentString(doc.contents.commentBefore);
            lines.push(stringifyComment.indentComment(cs2, ""));
          }
          ctx.forceBlockIndent = !!doc.comment;
          contentComment = doc.contents.comment;
        }
        const onChompKeep = contentComment ? void 0 : () => chompKeep = true;
        let body = stringify.stringify(doc.contents, ctx, () => contentComment = null, onChompKeep);
        if (contentComment)
          body += stringifyComment.lineComment(body, "", commentString(contentComment));
        if ((body[0] === "|" || body[0] === ">") && lines[lines.length - 1] === "---") {
          lines[lines.length - 1] = `--- ${body}`;
        } else
          lines.push(body);
      } else {
        lines.push(stringify.stringify(doc.contents, ctx));
      }
      if (doc.directives?.docEnd) {
        if (doc.comment) {
          const cs2 = commentString(doc.comment);
          if (cs2.includes("\n")) {
            lines.push("...");
            lines.push(stringifyComment.indentComment(cs2, ""));
          } else {
            lines.push(`... ${cs2}`);
          }
        } else {
          lines.push("...");
        }
      } else {
        let dc = doc.comment;
        if (dc && chompKeep)
          dc = dc.replace(/^\n+/, "");
        if (dc) {
          if ((!chompKeep || contentComment) && lines[lines.length - 1] !== "")
            lines.push("");
          lines.push(stringifyComment.indentComment(commentString(dc), ""));
        }
      }
      return lines.join("\n") + "\n";
    }
    exports2.stringifyDocument = stringifyDocument;
  }
});

// node_modules/yaml/dist/doc/Document.js
var require_Document = __commonJS({
  "node_modules/yaml/dist/doc/Document.js"(exports2) {
    "use strict";
    var Alias = require_Alias();
    var Collection = require_Collection();
    var identity = require_identity();
    var Pair = require_Pair();
    var toJS = require_toJS();
    var Schema = require_Schema();
    var stringifyDocument = require_stringifyDocument();
    var anchors = require_anchors();
    var applyReviver = require_applyReviver();
    var createNode = require_createNode();
    var directives = require_directives();
    var Document = class _Document {
      constructor(value, replacer, options) {
        this.commentBefore = null;
        this.comment = null;
        this.errors = [];
        this.warnings = [];
        Object.defineProperty(this, identity.NODE_TYPE, { value: identity.DOC });
        let _replacer = null;
        if (typeof replacer === "function" || Array.isArray(replacer)) {
          _replacer = replacer;
        } else if (options === void 0 && replacer) {
          options = replacer;
          replacer = void 0;
        }
        const opt = Object.assign({
          intAsBigInt: false,
          keepSourceTokens: false,
          logLevel: "warn",
          prettyErrors: true,
          strict: true,
          stringKeys: false,
          uniqueKeys: true,
          version: "1.2"
        }, options);
        this.options = opt;
        let { version } = opt;
        if (options?._directives) {
          this.directives = options._directives.atDocument();
          if (this.directives.yaml.explicit)
            version = this.directives.yaml.version;
        } else
          this.directives = new directives.Directives({ version });
        this.setSchema(version, options);
        this.contents = value === void 0 ? null : this.createNode(value, _replacer, options);
      }
      /**
       * Create a deep copy of this Document and its contents.
       *
       * Custom Node values that inherit from `Object` still refer to their original instances.
       */
      clone() {
        const copy = Object.create(_Document.prototype, {
          [identity.NODE_TYPE]: { value: identity.DOC }
        });
        copy.commentBefore = this.commentBefore;
        copy.comment = this.comment;
        copy.errors = this.errors.slice();
        copy.warnings = this.warnings.slice();
        copy.options = Object.assign({}, this.options);
        if (this.directives)
          copy.directives = this.directives.clone();
        copy.schema = this.schema.clone();
        copy.contents = identity.isNode(this.contents) ? this.contents.clone(copy.schema) : this.contents;
        if (this.range)
          copy.range = this.range.slice();
        return copy;
      }
      /** Adds a value to the document. */
      add(value) {
        if (assertCollection(this.contents))
          this.contents.add(value);
      }
      /** Adds a value to the document. */
      addIn(path, value) {
        if (assertCollection(this.contents))
          this.contents.addIn(path, value);
      }
      /**
       * Create a new `Alias` node, ensuring that the target `node` has the required anchor.
       *
       * If `node` already has an anchor, `name` is ignored.
       * Otherwise, the `node.anchor` value will be set to `name`,
       * or if an anchor with that name is already present in the document,
       * `name` will be used as a prefix for a new unique anchor.
       * If `name` is undefined, the generated anchor will use 'a' as a prefix.
       */
      createAlias(node, name2) {
        if (!node.anchor) {
          const prev = anchors.anchorNames(this);
          node.anchor = // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
          !name2 || prev.has(name2) ? anchors.findNewAnchor(name2 || "a", prev) : name2;
        }
        return new Alias.Alias(node.anchor);
      }
      createNode(value, replacer, options) {
        let _replacer = void 0;
        if (typeof replacer === "function") {
          value = replacer.call({ "": value }, "", value);
          _replacer = replacer;
        } else if (Array.isArray(replacer)) {
          const keyToStr = (v) => typeof v === "number" || v instanceof String || v instanceof Number;
          const asStr = replacer.filter(keyToStr).map(String);
          if (asStr.length > 0)
            replacer = replacer.concat(asStr);
          _replacer = replacer;
        } else if (options === void 0 && replacer) {
          options = replacer;
          replacer = void 0;
        }
        const { aliasDuplicateObjects, anchorPrefix, flow, keepUndefined, onTagObj, tag } = options ?? {};
        const { onAnchor, setAnchors, sourceObjects } = anchors.createNodeAnchors(
          this,
          // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
          anchorPrefix || "a"
        );
        const ctx = {
          aliasDuplicateObjects: aliasDuplicateObjects ?? true,
          keepUndefined: keepUndefined ?? false,
          onAnchor,
          onTagObj,
          replacer: _replacer,
          schema: this.schema,
          sourceObjects
        };
        const node = createNode.createNode(value, tag, ctx);
        if (flow && identity.isCollection(node))
          node.flow = true;
        setAnchors();
        return node;
      }
      /**
       * Convert a key and a value into a `Pair` using the current schema,
       * recursively wrapping all values as `Scalar` or `Collection` nodes.
       */
      createPair(key, value, options = {}) {
        const k2 = this.createNode(key, null, options);
        const v = this.createNode(value, null, options);
        return new Pair.Pair(k2, v);
      }
      /**
       * Removes a value from the document.
       * @returns `true` if the item was found and removed.
       */
      delete(key) {
        return assertCollection(this.contents) ? this.contents.delete(key) : false;
      }
      /**
       * Removes a value from the document.
       * @returns `true` if the item was found and removed.
       */
      deleteIn(path) {
        if (Collection.isEmptyPath(path)) {
          if (this.contents == null)
            return false;
          this.contents = null;
          return true;
        }
        return assertCollection(this.contents) ? this.contents.deleteIn(path) : false;
      }
      /**
       * Returns item at `key`, or `undefined` if not found. By default unwraps
       * scalar values from their surrounding node; to disable set `keepScalar` to
       * `true` (collections are always returned intact).
       */
      get(key, keepScalar) {
        return identity.isCollection(this.contents) ? this.contents.get(key, keepScalar) : void 0;
      }
      /**
       * Returns item at `path`, or `undefined` if not found. By default unwraps
       * scalar values from their surrounding node; to disable set `keepScalar` to
       * `true` (collections are always returned intact).
       */
      getIn(path, keepScalar) {
        if (Collection.isEmptyPath(path))
          return !keepScalar && identity.isScalar(this.contents) ? this.contents.value : this.contents;
        return identity.isCollection(this.contents) ? this.contents.getIn(path, keepScalar) : void 0;
      }
      /**
       * Checks if the document includes a value with the key `key`.
       */
      has(key) {
        return identity.isCollection(this.contents) ? this.contents.has(key) : false;
      }
      /**
       * Checks if the document includes a value at `path`.
       */
      hasIn(path) {
        if (Collection.isEmptyPath(path))
          return this.contents !== void 0;
        return identity.isCollection(this.contents) ? this.contents.hasIn(path) : false;
      }
      /**
       * Sets a value in this document. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       */
      set(key, value) {
        if (this.contents == null) {
          this.contents = Collection.collectionFromPath(this.schema, [key], value);
        } else if (assertCollection(this.contents)) {
          this.contents.set(key, value);
        }
      }
      /**
       * Sets a value in this document. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       */
      setIn(path, value) {
        if (Collection.isEmptyPath(path)) {
          this.contents = value;
        } else if (this.contents == null) {
          this.contents = Collection.collectionFromPath(this.schema, Array.from(path), value);
        } else if (assertCollection(this.contents)) {
          this.contents.setIn(path, value);
        }
      }
      /**
       * Change the YAML version and schema used by the document.
       * A `null` version disables support for directives, explicit tags, anchors, and aliases.
       * It also requires the `schema` option to be given as a `Schema` instance value.
       *
       * Overrides all previously set schema options.
       */
      setSchema(version, options = {}) {
        if (typeof version === "number")
          version = String(version);
        let opt;
        switch (version) {
          case "1.1":
            if (this.directives)
              this.directives.yaml.version = "1.1";
            else
              this.directives = new directives.Directives({ version: "1.1" });
            opt = { resolveKnownTags: false, schema: "yaml-1.1" };
            break;
          case "1.2":
          case "next":
            if (this.directives)
              this.directives.yaml.version = version;
            else
              this.directives = new directives.Directives({ version });
            opt = { resolveKnownTags: true, schema: "core" };
            break;
          case null:
            if (this.directives)
              delete this.directives;
            opt = null;
            break;
          default: {
            const sv = JSON.stringify(version);
            throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${sv}`);
          }
        }
        if (options.schema instanceof Object)
          this.schema = options.schema;
        else if (opt)
          this.schema = new Schema.Schema(Object.assign(opt, options));
        else
          throw new Error(`With a null YAML version, the { schema: Schema } option is required`);
      }
      // json & jsonArg are only used from toJSON()
      toJS({ json, jsonArg, mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
        const ctx = {
          anchors: /* @__PURE__ */ new Map(),
          doc: this,
          keep: !json,
          mapAsMap: mapAsMap === true,
          mapKeyWarned: false,
          maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
        };
        const res = toJS.toJS(this.contents, jsonArg ?? "", ctx);
        if (typeof onAnchor === "function")
          for (const { count: count2, res: res2 } of ctx.anchors.values())
            onAnchor(res2, count2);
        return typeof reviver === "function" ? applyReviver.applyReviver(reviver, { "": res }, "", res) : res;
      }
      /**
       * A JSON representation of the document `contents`.
       *
       * @param jsonArg Used by `JSON.stringify` to indicate the array index or
       *   property name.
       */
      toJSON(jsonArg, onAnchor) {
        return this.toJS({ json: true, jsonArg, mapAsMap: false, onAnchor });
      }
      /** A YAML representation of the document. */
      toString(options = {}) {
        if (this.errors.length > 0)
          throw new Error("Document with errors cannot be stringified");
        if ("indent" in options && (!Number.isInteger(options.indent) || Number(options.indent) <= 0)) {
          const s = JSON.stringify(options.indent);
          throw new Error(`"indent" option must be a positive integer, not ${s}`);
        }
        return stringifyDocument.stringifyDocument(this, options);
      }
    };
    function assertCollection(contents) {
      if (identity.isCollection(contents))
        return true;
      throw new Error("Expected a YAML collection as document contents");
    }
    exports2.Document = Document;
  }
});

// node_modules/yaml/dist/errors.js
var require_errors = __commonJS({
  "node_modules/yaml/dist/errors.js"(exports2) {
    "use strict";
    var YAMLError = class extends Error {
      constructor(name2, pos, code, message) {
        super();
        this.name = name2;
        this.code = code;
        this.message = message;
        this.pos = pos;
      }
    };
    var YAMLParseError = class extends YAMLError {
      constructor(pos, code, message) {
        super("YAMLParseError", pos, code, message);
      }
    };
    var YAMLWarning = class extends YAMLError {
      constructor(pos, code, message) {
        super("YAMLWarning", pos, code, message);
      }
    };
    var prettifyError = (src, lc) => (error) => {
      if (error.pos[0] === -1)
        return;
      error.linePos = error.pos.map((pos) => lc.linePos(pos));
      const { line, col } = error.linePos[0];
      error.message += ` at line ${line}, column ${col}`;
      let ci = col - 1;
      let lineStr = src.substring(lc.lineStarts[line - 1], lc.lineStarts[line]).replace(/[\n\r]+$/, "");
      if (ci >= 60 && lineStr.length > 80) {
        const trimStart = Math.min(ci - 39, lineStr.length - 79);
        lineStr = "\u2026" + lineStr.substring(trimStart);
        ci -= trimStart - 1;
      }
      if (lineStr.length > 80)
        lineStr = lineStr.substring(0, 79) + "\u2026";
      if (line > 1 && /^ *$/.test(lineStr.substring(0, ci))) {
        let prev = src.substring(lc.lineStarts[line - 2], lc.lineStarts[line - 1]);
        if (prev.length > 80)
          prev = prev.substring(0, 79) + "\u2026\n";
        lineStr = prev + lineStr;
      }
      if (/[^ ]/.test(lineStr)) {
        let count2 = 1;
        const end = error.linePos[1];
        if (end?.line === line && end.col > col) {
          count2 = Math.max(1, Math.min(end.col - col, 80 - ci));
        }
        const pointer = " ".repeat(ci) + "^".repeat(count2);
        error.message += `:

${lineStr}
${pointer}
`;
      }
    };
    exports2.YAMLError = YAMLError;
    exports2.YAMLParseError = YAMLParseError;
    exports2.YAMLWarning = YAMLWarning;
    exports2.prettifyError = prettifyError;
  }
});

// node_modules/yaml/dist/compose/resolve-props.js
var require_resolve_props = __commonJS({
  "node_modules/yaml/dist/compose/resolve-props.js"(exports2) {
    "use strict";
    function resolveProps(tokens, { flow, indicator, next, offset, onError, parentIndent, startOnNewline }) {
      let spaceBefore = false;
      let atNewline = startOnNewline;
      let hasSpace = startOnNewline;
      let comment = "";
      let commentSep = "";
      let hasNewline = false;
      let reqSpace = false;
      let tab = null;
      let anchor = null;
      let tag = null;
      let newlineAfterProp = null;
      let comma = null;
      let found = null;
      let start = null;
      for (const token of tokens) {
        if (reqSpace) {
          if (token.type !== "space" && token.type !== "newline" && token.type !== "comma")
            onError(token.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
          reqSpace = false;
        }
        if (tab) {
          if (atNewline && token.type !== "comment" && token.type !== "newline") {
            onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
          }
          tab = null;
        }
        switch (token.type) {
          case "space":
            if (!flow && (indicator !== "doc-start" || next?.type !== "flow-collection") && token.source.includes("	")) {
              tab = token;
            }
            hasSpace = true;
            break;
          case "comment": {
            if (!hasSpace)
              onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
            const cb = token.source.substring(1) || " ";
            if (!comment)
              comment = cb;
            else
              comment += commentSep + cb;
            commentSep = "";
            atNewline = false;
            break;
          }
          case "newline":
            if (atNewline) {
              if (comment)
                comment += token.source;
              else if (!found || indicator !== "seq-item-ind")
                spaceBefore = true;
            } else
              commentSep += token.source;
            atNewline = true;
            hasNewline = true;
            if (anchor || tag)
              newlineAfterProp = token;
            hasSpace = true;
            break;
          case "anchor":
            if (anchor)
              onError(token, "MULTIPLE_ANCHORS", "A node can have at most one anchor");
            if (token.source.endsWith(":"))
              onError(token.offset + token.source.length - 1, "BAD_ALIAS", "Anchor ending in : is ambiguous", true);
            anchor = token;
            start ?? (start = token.offset);
            atNewline = false;
            hasSpace = false;
            reqSpace = true;
            break;
          case "tag": {
            if (tag)
              onError(token, "MULTIPLE_TAGS", "A node can have at most one tag");
            tag = token;
            start ?? (start = token.offset);
            atNewline = false;
            hasSpace = false;
            reqSpace = true;
            break;
          }
          case indicator:
            if (anchor || tag)
              onError(token, "BAD_PROP_ORDER", `Anchors and tags must be after the ${token.source} indicator`);
            if (found)
              onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.source} in ${flow ?? "collection"}`);
            found = token;
            atNewline = indicator === "seq-item-ind" || indicator === "explicit-key-ind";
            hasSpace = false;
            break;
          case "comma":
            if (flow) {
              if (comma)
                onError(token, "UNEXPECTED_TOKEN", `Unexpected , in ${flow}`);
              comma = token;
              atNewline = false;
              hasSpace = false;
              break;
            }
          // else fallthrough
          default:
            onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.type} token`);
            atNewline = false;
            hasSpace = false;
        }
      }
      const last = tokens[tokens.length - 1];
      const end = last ? last.offset + last.source.length : offset;
      if (reqSpace && next && next.type !== "space" && next.type !== "newline" && next.type !== "comma" && (next.type !== "scalar" || next.source !== "")) {
        onError(next.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
      }
      if (tab && (atNewline && tab.indent <= parentIndent || next?.type === "block-map" || next?.type === "block-seq"))
        onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
      return {
        comma,
        found,
        spaceBefore,
        comment,
        hasNewline,
        anchor,
        tag,
        newlineAfterProp,
        end,
        start: start ?? end
      };
    }
    exports2.resolveProps = resolveProps;
  }
});

// node_modules/yaml/dist/compose/util-contains-newline.js
var require_util_contains_newline = __commonJS({
  "node_modules/yaml/dist/compose/util-contains-newline.js"(exports2) {
    "use strict";
    function containsNewline(key) {
      if (!key)
        return null;
      switch (key.type) {
        case "alias":
        case "scalar":
        case "double-quoted-scalar":
        case "single-quoted-scalar":
          if (key.source.includes("\n"))
            return true;
          if (key.end) {
            for (const st2 of key.end)
              if (st2.type === "newline")
                return true;
          }
          return false;
        case "flow-collection":
          for (const it of key.items) {
            for (const st2 of it.start)
              if (st2.type === "newline")
                return true;
            if (it.sep) {
              for (const st2 of it.sep)
                if (st2.type === "newline")
                  return true;
            }
            if (containsNewline(it.key) || containsNewline(it.value))
              return true;
          }
          return false;
        default:
          return true;
      }
    }
    exports2.containsNewline = containsNewline;
  }
});

// node_modules/yaml/dist/compose/util-flow-indent-check.js
var require_util_flow_indent_check = __commonJS({
  "node_modules/yaml/dist/compose/util-flow-indent-check.js"(exports2) {
    "use strict";
    var utilContainsNewline = require_util_contains_newline();
    function flowIndentCheck(indent, fc, onError) {
      if (fc?.type === "flow-collection") {
        const end = fc.end[0];
        if (end.indent === indent && (end.source === "]" || end.source === "}") && utilContainsNewline.containsNewline(fc)) {
          const msg2 = "Flow end indicator should be more indented than parent";
          onError(end, "BAD_INDENT", msg2, true);
        }
      }
    }
    exports2.flowIndentCheck = flowIndentCheck;
  }
});

// node_modules/yaml/dist/compose/util-map-includes.js
var require_util_map_includes = __commonJS({
  "node_modules/yaml/dist/compose/util-map-includes.js"(exports2) {
    "use strict";
    var identity = require_identity();
    function mapIncludes(ctx, items, search) {
      const { uniqueKeys } = ctx.options;
      if (uniqueKeys === false)
        return false;
      const isEqual = typeof uniqueKeys === "function" ? uniqueKeys : (a, b3) => a === b3 || identity.isScalar(a) && identity.isScalar(b3) && a.value === b3.value;
      return items.some((pair) => isEqual(pair.key, search));
    }
    exports2.mapIncludes = mapIncludes;
  }
});

// node_modules/yaml/dist/compose/resolve-block-map.js
var require_resolve_block_map = __commonJS({
  "node_modules/yaml/dist/compose/resolve-block-map.js"(exports2) {
    "use strict";
    var Pair = require_Pair();
    var YAMLMap = require_YAMLMap();
    var resolveProps = require_resolve_props();
    var utilContainsNewline = require_util_contains_newline();
    var utilFlowIndentCheck = require_util_flow_indent_check();
    var utilMapIncludes = require_util_map_includes();
    var startColMsg = "All mapping items must start at the same column";
    function resolveBlockMap({ composeNode, composeEmptyNode }, ctx, bm, onError, tag) {
      const NodeClass = tag?.nodeClass ?? YAMLMap.YAMLMap;
      const map = new NodeClass(ctx.schema);
      if (ctx.atRoot)
        ctx.atRoot = false;
      let offset = bm.offset;
      let commentEnd = null;
      for (const collItem of bm.items) {
        const { start, key, sep: sep3, value } = collItem;
        const keyProps = resolveProps.resolveProps(start, {
          indicator: "explicit-key-ind",
          next: key ?? sep3?.[0],
          offset,
          onError,
          parentIndent: bm.indent,
          startOnNewline: true
        });
        const implicitKey = !keyProps.found;
        if (implicitKey) {
          if (key) {
            if (key.type === "block-seq")
              onError(offset, "BLOCK_AS_IMPLICIT_KEY", "A block sequence may not be used as an implicit map key");
            else if ("indent" in key && key.indent !== bm.indent)
              onError(offset, "BAD_INDENT", startColMsg);
          }
          if (!keyProps.anchor && !keyProps.tag && !sep3) {
            commentEnd = keyProps.end;
            if (keyProps.comment) {
              if (map.comment)
                map.comment += "\n" + keyProps.comment;
              else
                map.comment = keyProps.comment;
            }
            continue;
          }
          if (keyProps.newlineAfterProp || utilContainsNewline.containsNewline(key)) {
            onError(key ?? start[start.length - 1], "MULTILINE_IMPLICIT_KEY", "Implicit keys need to be on a single line");
          }
        } else if (keyProps.found?.indent !== bm.indent) {
          onError(offset, "BAD_INDENT", startColMsg);
        }
        ctx.atKey = true;
        const keyStart = keyProps.end;
        const keyNode = key ? composeNode(ctx, key, keyProps, onError) : composeEmptyNode(ctx, keyStart, start, null, keyProps, onError);
        if (ctx.schema.compat)
          utilFlowIndentCheck.flowIndentCheck(bm.indent, key, onError);
        ctx.atKey = false;
        if (utilMapIncludes.mapIncludes(ctx, map.items, keyNode))
          onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
        const valueProps = resolveProps.resolveProps(sep3 ?? [], {
          indicator: "map-value-ind",
          next: value,
          offset: keyNode.range[2],
          onError,
          parentIndent: bm.indent,
          startOnNewline: !key || key.type === "block-scalar"
        });
        offset = valueProps.end;
        if (valueProps.found) {
          if (implicitKey) {
            if (value?.type === "block-map" && !valueProps.hasNewline)
              onError(offset, "BLOCK_AS_IMPLICIT_KEY", "Nested mappings are not allowed in compact mappings");
            if (ctx.options.strict && keyProps.start < valueProps.found.offset - 1024)
              onError(keyNode.range, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit block mapping key");
          }
          const valueNode = value ? composeNode(ctx, value, valueProps, onError) : composeEmptyNode(ctx, offset, sep3, null, valueProps, onError);
          if (ctx.schema.compat)
            utilFlowIndentCheck.flowIndentCheck(bm.indent, value, onError);
          offset = valueNode.range[2];
          const pair = new Pair.Pair(keyNode, valueNode);
          if (ctx.options.keepSourceTokens)
            pair.srcToken = collItem;
          map.items.push(pair);
        } else {
          if (implicitKey)
            onError(keyNode.range, "MISSING_CHAR", "Implicit map keys need to be followed by map values");
          if (valueProps.comment) {
            if (keyNode.comment)
              keyNode.comment += "\n" + valueProps.comment;
            else
              keyNode.comment = valueProps.comment;
          }
          const pair = new Pair.Pair(keyNode);
          if (ctx.options.keepSourceTokens)
            pair.srcToken = collItem;
          map.items.push(pair);
        }
      }
      if (commentEnd && commentEnd < offset)
        onError(commentEnd, "IMPOSSIBLE", "Map comment with trailing content");
      map.range = [bm.offset, offset, commentEnd ?? offset];
      return map;
    }
    exports2.resolveBlockMap = resolveBlockMap;
  }
});

// node_modules/yaml/dist/compose/resolve-block-seq.js
var require_resolve_block_seq = __commonJS({
  "node_modules/yaml/dist/compose/resolve-block-seq.js"(exports2) {
    "use strict";
    var YAMLSeq = require_YAMLSeq();
    var resolveProps = require_resolve_props();
    var utilFlowIndentCheck = require_util_flow_indent_check();
    function resolveBlockSeq({ composeNode, composeEmptyNode }, ctx, bs2, onError, tag) {
      const NodeClass = tag?.nodeClass ?? YAMLSeq.YAMLSeq;
      const seq = new NodeClass(ctx.schema);
      if (ctx.atRoot)
        ctx.atRoot = false;
      if (ctx.atKey)
        ctx.atKey = false;
      let offset = bs2.offset;
      let commentEnd = null;
      for (const { start, value } of bs2.items) {
        const props = resolveProps.resolveProps(start, {
          indicator: "seq-item-ind",
          next: value,
          offset,
          onError,
          parentIndent: bs2.indent,
          startOnNewline: true
        });
        if (!props.found) {
          if (props.anchor || props.tag || value) {
            if (value?.type === "block-seq")
              onError(props.end, "BAD_INDENT", "All sequence items must start at the same column");
            else
              onError(offset, "MISSING_CHAR", "Sequence item without - indicator");
          } else {
            commentEnd = props.end;
            if (props.comment)
              seq.comment = props.comment;
            continue;
          }
        }
        const node = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, start, null, props, onError);
        if (ctx.schema.compat)
          utilFlowIndentCheck.flowIndentCheck(bs2.indent, value, onError);
        offset = node.range[2];
        seq.items.push(node);
      }
      seq.range = [bs2.offset, offset, commentEnd ?? offset];
      return seq;
    }
    exports2.resolveBlockSeq = resolveBlockSeq;
  }
});

// node_modules/yaml/dist/compose/resolve-end.js
var require_resolve_end = __commonJS({
  "node_modules/yaml/dist/compose/resolve-end.js"(exports2) {
    "use strict";
    function resolveEnd(end, offset, reqSpace, onError) {
      let comment = "";
      if (end) {
        let hasSpace = false;
        let sep3 = "";
        for (const token of end) {
          const { source, type } = token;
          switch (type) {
            case "space":
              hasSpace = true;
              break;
            case "comment": {
              if (reqSpace && !hasSpace)
                onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
              const cb = source.substring(1) || " ";
              if (!comment)
                comment = cb;
              else
                comment += sep3 + cb;
              sep3 = "";
              break;
            }
            case "newline":
              if (comment)
                sep3 += source;
              hasSpace = true;
              break;
            default:
              onError(token, "UNEXPECTED_TOKEN", `Unexpected ${type} at node end`);
          }
          offset += source.length;
        }
      }
      return { comment, offset };
    }
    exports2.resolveEnd = resolveEnd;
  }
});

// node_modules/yaml/dist/compose/resolve-flow-collection.js
var require_resolve_flow_collection = __commonJS({
  "node_modules/yaml/dist/compose/resolve-flow-collection.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var Pair = require_Pair();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var resolveEnd = require_resolve_end();
    var resolveProps = require_resolve_props();
    var utilContainsNewline = require_util_contains_newline();
    var utilMapIncludes = require_util_map_includes();
    var blockMsg = "Block collections are not allowed within flow collections";
    var isBlock = (token) => token && (token.type === "block-map" || token.type === "block-seq");
    function resolveFlowCollection({ composeNode, composeEmptyNode }, ctx, fc, onError, tag) {
      const isMap2 = fc.start.source === "{";
      const fcName = isMap2 ? "flow map" : "flow sequence";
      const NodeClass = tag?.nodeClass ?? (isMap2 ? YAMLMap.YAMLMap : YAMLSeq.YAMLSeq);
      const coll = new NodeClass(ctx.schema);
      coll.flow = true;
      const atRoot2 = ctx.atRoot;
      if (atRoot2)
        ctx.atRoot = false;
      if (ctx.atKey)
        ctx.atKey = false;
      let offset = fc.offset + fc.start.source.length;
      for (let i = 0; i < fc.items.length; ++i) {
        const collItem = fc.items[i];
        const { start, key, sep: sep3, value } = collItem;
        const props = resolveProps.resolveProps(start, {
          flow: fcName,
          indicator: "explicit-key-ind",
          next: key ?? sep3?.[0],
          offset,
          onError,
          parentIndent: fc.indent,
          startOnNewline: false
        });
        if (!props.found) {
          if (!props.anchor && !props.tag && !sep3 && !value) {
            if (i === 0 && props.comma)
              onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
            else if (i < fc.items.length - 1)
              onError(props.start, "UNEXPECTED_TOKEN", `Unexpected empty item in ${fcName}`);
            if (props.comment) {
              if (coll.comment)
                coll.comment += "\n" + props.comment;
              else
                coll.comment = props.comment;
            }
            offset = props.end;
            continue;
          }
          if (!isMap2 && ctx.options.strict && utilContainsNewline.containsNewline(key))
            onError(
              key,
              // checked by containsNewline()
              "MULTILINE_IMPLICIT_KEY",
              "Implicit keys of flow sequence pairs need to be on a single line"
            );
        }
        if (i === 0) {
          if (props.comma)
            onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
        } else {
          if (!props.comma)
            onError(props.start, "MISSING_CHAR", `Missing , between ${fcName} items`);
          if (props.comment) {
            let prevItemComment = "";
            loop: for (const st2 of start) {
              switch (st2.type) {
                case "comma":
                case "space":
                  break;
                case "comment":
                  prevItemComment = st2.source.substring(1);
                  break loop;
                default:
                  break loop;
              }
            }
            if (prevItemComment) {
              let prev = coll.items[coll.items.length - 1];
              if (identity.isPair(prev))
                prev = prev.value ?? prev.key;
              if (prev.comment)
                prev.comment += "\n" + prevItemComment;
              else
                prev.comment = prevItemComment;
              props.comment = props.comment.substring(prevItemComment.length + 1);
            }
          }
        }
        if (!isMap2 && !sep3 && !props.found) {
          const valueNode = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, sep3, null, props, onError);
          coll.items.push(valueNode);
          offset = valueNode.range[2];
          if (isBlock(value))
            onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
        } else {
          ctx.atKey = true;
          const keyStart = props.end;
          const keyNode = key ? composeNode(ctx, key, props, onError) : composeEmptyNode(ctx, keyStart, start, null, props, onError);
          if (isBlock(key))
            onError(keyNode.range, "BLOCK_IN_FLOW", blockMsg);
          ctx.atKey = false;
          const valueProps = resolveProps.resolveProps(sep3 ?? [], {
            flow: fcName,
            indicator: "map-value-ind",
            next: value,
            offset: keyNode.range[2],
            onError,
            parentIndent: fc.indent,
            startOnNewline: false
          });
          if (valueProps.found) {
            if (!isMap2 && !props.found && ctx.options.strict) {
              if (sep3)
                for (const st2 of sep3) {
                  if (st2 === valueProps.found)
                    break;
                  if (st2.type === "newline") {
                    onError(st2, "MULTILINE_IMPLICIT_KEY", "Implicit keys of flow sequence pairs need to be on a single line");
                    break;
                  }
                }
              if (props.start < valueProps.found.offset - 1024)
                onError(valueProps.found, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit flow sequence key");
            }
          } else if (value) {
            if ("source" in value && value.source?.[0] === ":")
              onError(value, "MISSING_CHAR", `Missing space after : in ${fcName}`);
            else
              onError(valueProps.start, "MISSING_CHAR", `Missing , or : between ${fcName} items`);
          }
          const valueNode = value ? composeNode(ctx, value, valueProps, onError) : valueProps.found ? composeEmptyNode(ctx, valueProps.end, sep3, null, valueProps, onError) : null;
          if (valueNode) {
            if (isBlock(value))
              onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
          } else if (valueProps.comment) {
            if (keyNode.comment)
              keyNode.comment += "\n" + valueProps.comment;
            else
              keyNode.comment = valueProps.comment;
          }
          const pair = new Pair.Pair(keyNode, valueNode);
          if (ctx.options.keepSourceTokens)
            pair.srcToken = collItem;
          if (isMap2) {
            const map = coll;
            if (utilMapIncludes.mapIncludes(ctx, map.items, keyNode))
              onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
            map.items.push(pair);
          } else {
            const map = new YAMLMap.YAMLMap(ctx.schema);
            map.flow = true;
            map.items.push(pair);
            const endRange = (valueNode ?? keyNode).range;
            map.range = [keyNode.range[0], endRange[1], endRange[2]];
            coll.items.push(map);
          }
          offset = valueNode ? valueNode.range[2] : valueProps.end;
        }
      }
      const expectedEnd = isMap2 ? "}" : "]";
      const [ce3, ...ee3] = fc.end;
      let cePos = offset;
      if (ce3?.source === expectedEnd)
        cePos = ce3.offset + ce3.source.length;
      else {
        const name2 = fcName[0].toUpperCase() + fcName.substring(1);
        const msg2 = atRoot2 ? `${name2} must end with a ${expectedEnd}` : `${name2} in block collection must be sufficiently indented and end with a ${expectedEnd}`;
        onError(offset, atRoot2 ? "MISSING_CHAR" : "BAD_INDENT", msg2);
        if (ce3 && ce3.source.length !== 1)
          ee3.unshift(ce3);
      }
      if (ee3.length > 0) {
        const end = resolveEnd.resolveEnd(ee3, cePos, ctx.options.strict, onError);
        if (end.comment) {
          if (coll.comment)
            coll.comment += "\n" + end.comment;
          else
            coll.comment = end.comment;
        }
        coll.range = [fc.offset, cePos, end.offset];
      } else {
        coll.range = [fc.offset, cePos, cePos];
      }
      return coll;
    }
    exports2.resolveFlowCollection = resolveFlowCollection;
  }
});

// node_modules/yaml/dist/compose/compose-collection.js
var require_compose_collection = __commonJS({
  "node_modules/yaml/dist/compose/compose-collection.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var resolveBlockMap = require_resolve_block_map();
    var resolveBlockSeq = require_resolve_block_seq();
    var resolveFlowCollection = require_resolve_flow_collection();
    function resolveCollection(CN, ctx, token, onError, tagName, tag) {
      const coll = token.type === "block-map" ? resolveBlockMap.resolveBlockMap(CN, ctx, token, onError, tag) : token.type === "block-seq" ? resolveBlockSeq.resolveBlockSeq(CN, ctx, token, onError, tag) : resolveFlowCollection.resolveFlowCollection(CN, ctx, token, onError, tag);
      const Coll = coll.constructor;
      if (tagName === "!" || tagName === Coll.tagName) {
        coll.tag = Coll.tagName;
        return coll;
      }
      if (tagName)
        coll.tag = tagName;
      return coll;
    }
    function composeCollection(CN, ctx, token, props, onError) {
      const tagToken = props.tag;
      const tagName = !tagToken ? null : ctx.directives.tagName(tagToken.source, (msg2) => onError(tagToken, "TAG_RESOLVE_FAILED", msg2));
      if (token.type === "block-seq") {
        const { anchor, newlineAfterProp: nl } = props;
        const lastProp = anchor && tagToken ? anchor.offset > tagToken.offset ? anchor : tagToken : anchor ?? tagToken;
        if (lastProp && (!nl || nl.offset < lastProp.offset)) {
          const message = "Missing newline after block sequence props";
          onError(lastProp, "MISSING_CHAR", message);
        }
      }
      const expType = token.type === "block-map" ? "map" : token.type === "block-seq" ? "seq" : token.start.source === "{" ? "map" : "seq";
      if (!tagToken || !tagName || tagName === "!" || tagName === YAMLMap.YAMLMap.tagName && expType === "map" || tagName === YAMLSeq.YAMLSeq.tagName && expType === "seq") {
        return resolveCollection(CN, ctx, token, onError, tagName);
      }
      let tag = ctx.schema.tags.find((t2) => t2.tag === tagName && t2.collection === expType);
      if (!tag) {
        const kt2 = ctx.schema.knownTags[tagName];
        if (kt2?.collection === expType) {
          ctx.schema.tags.push(Object.assign({}, kt2, { default: false }));
          tag = kt2;
        } else {
          if (kt2) {
            onError(tagToken, "BAD_COLLECTION_TYPE", `${kt2.tag} used for ${expType} collection, but expects ${kt2.collection ?? "scalar"}`, true);
          } else {
            onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, true);
          }
          return resolveCollection(CN, ctx, token, onError, tagName);
        }
      }
      const coll = resolveCollection(CN, ctx, token, onError, tagName, tag);
      const res = tag.resolve?.(coll, (msg2) => onError(tagToken, "TAG_RESOLVE_FAILED", msg2), ctx.options) ?? coll;
      const node = identity.isNode(res) ? res : new Scalar.Scalar(res);
      node.range = coll.range;
      node.tag = tagName;
      if (tag?.format)
        node.format = tag.format;
      return node;
    }
    exports2.composeCollection = composeCollection;
  }
});

// node_modules/yaml/dist/compose/resolve-block-scalar.js
var require_resolve_block_scalar = __commonJS({
  "node_modules/yaml/dist/compose/resolve-block-scalar.js"(exports2) {
    "use strict";
    var Scalar = require_Scalar();
    function resolveBlockScalar(ctx, scalar, onError) {
      const start = scalar.offset;
      const header = parseBlockScalarHeader(scalar, ctx.options.strict, onError);
      if (!header)
        return { value: "", type: null, comment: "", range: [start, start, start] };
      const type = header.mode === ">" ? Scalar.Scalar.BLOCK_FOLDED : Scalar.Scalar.BLOCK_LITERAL;
      const lines = scalar.source ? splitLines2(scalar.source) : [];
      let chompStart = lines.length;
      for (let i = lines.length - 1; i >= 0; --i) {
        const content2 = lines[i][1];
        if (content2 === "" || content2 === "\r")
          chompStart = i;
        else
          break;
      }
      if (chompStart === 0) {
        const value2 = header.chomp === "+" && lines.length > 0 ? "\n".repeat(Math.max(1, lines.length - 1)) : "";
        let end2 = start + header.length;
        if (scalar.source)
          end2 += scalar.source.length;
        return { value: value2, type, comment: header.comment, range: [start, end2, end2] };
      }
      let trimIndent = scalar.indent + header.indent;
      let offset = scalar.offset + header.length;
      let contentStart = 0;
      for (let i = 0; i < chompStart; ++i) {
        const [indent, content2] = lines[i];
        if (content2 === "" || content2 === "\r") {
          if (header.indent === 0 && indent.length > trimIndent)
            trimIndent = indent.length;
        } else {
          if (indent.length < trimIndent) {
            const message = "Block scalars with more-indented leading empty lines must use an explicit indentation indicator";
            onError(offset + indent.length, "MISSING_CHAR", message);
          }
          if (header.indent === 0)
            trimIndent = indent.length;
          contentStart = i;
          if (trimIndent === 0 && !ctx.atRoot) {
            const message = "Block scalar values in collections must be indented";
            onError(offset, "BAD_INDENT", message);
          }
          break;
        }
        offset += indent.length + content2.length + 1;
      }
      for (let i = lines.length - 1; i >= chompStart; --i) {
        if (lines[i][0].length > trimIndent)
          chompStart = i + 1;
      }
      let value = "";
      let sep3 = "";
      let prevMoreIndented = false;
      for (let i = 0; i < contentStart; ++i)
        value += lines[i][0].slice(trimIndent) + "\n";
      for (let i = contentStart; i < chompStart; ++i) {
        let [indent, content2] = lines[i];
        offset += indent.length + content2.length + 1;
        const crlf = content2[content2.length - 1] === "\r";
        if (crlf)
          content2 = content2.slice(0, -1);
        if (content2 && indent.length < trimIndent) {
          const src = header.indent ? "explicit indentation indicator" : "first line";
          const message = `Block scalar lines must not be less indented than their ${src}`;
          onError(offset - content2.length - (crlf ? 2 : 1), "BAD_INDENT", message);
          indent = "";
        }
        if (type === Scalar.Scalar.BLOCK_LITERAL) {
          value += sep3 + indent.slice(trimIndent) + content2;
          sep3 = "\n";
        } else if (indent.length > trimIndent || content2[0] === "	") {
          if (sep3 === " ")
            sep3 = "\n";
          else if (!prevMoreIndented && sep3 === "\n")
            sep3 = "\n\n";
          value += sep3 + indent.slice(trimIndent) + content2;
          sep3 = "\n";
          prevMoreIndented = true;
        } else if (content2 === "") {
          if (sep3 === "\n")
            value += "\n";
          else
            sep3 = "\n";
        } else {
          value += sep3 + content2;
          sep3 = " ";
          prevMoreIndented = false;
        }
      }
      switch (header.chomp) {
        case "-":
          break;
        case "+":
          for (let i = chompStart; i < lines.length; ++i)
            value += "\n" + lines[i][0].slice(trimIndent);
          if (value[value.length - 1] !== "\n")
            value += "\n";
          break;
        default:
          value += "\n";
      }
      const end = start + header.length + scalar.source.length;
      return { value, type, comment: header.comment, range: [start, end, end] };
    }
    function parseBlockScalarHeader({ offset, props }, strict, onError) {
      if (props[0].type !== "block-scalar-header") {
        onError(props[0], "IMPOSSIBLE", "Block scalar header not found");
        return null;
      }
      const { source } = props[0];
      const mode = source[0];
      let indent = 0;
      let chomp = "";
      let error = -1;
      for (let i = 1; i < source.length; ++i) {
        const ch = source[i];
        if (!chomp && (ch === "-" || ch === "+"))
          chomp = ch;
        else {
          const n = Number(ch);
          if (!indent && n)
            indent = n;
          else if (error === -1)
            error = offset + i;
        }
      }
      if (error !== -1)
        onError(error, "UNEXPECTED_TOKEN", `Block scalar header includes extra characters: ${source}`);
      let hasSpace = false;
      let comment = "";
      let length = source.length;
      for (let i = 1; i < props.length; ++i) {
        const token = props[i];
        switch (token.type) {
          case "space":
            hasSpace = true;
          // fallthrough
          case "newline":
            length += token.source.length;
            break;
          case "comment":
            if (strict && !hasSpace) {
              const message = "Comments must be separated from other tokens by white space characters";
              onError(token, "MISSING_CHAR", message);
            }
            length += token.source.length;
            comment = token.source.substring(1);
            break;
          case "error":
            onError(token, "UNEXPECTED_TOKEN", token.message);
            length += token.source.length;
            break;
          /* istanbul ignore next should not happen */
          default: {
            const message = `Unexpected token in block scalar header: ${token.type}`;
            onError(token, "UNEXPECTED_TOKEN", message);
            const ts2 = token.source;
            if (ts2 && typeof ts2 === "string")
              length += ts2.length;
          }
        }
      }
      return { mode, indent, chomp, comment, length };
    }
    function splitLines2(source) {
      const split2 = source.split(/\n( *)/);
      const first = split2[0];
      const m3 = first.match(/^( *)/);
      const line0 = m3?.[1] ? [m3[1], first.slice(m3[1].length)] : ["", first];
      const lines = [line0];
      for (let i = 1; i < split2.length; i += 2)
        lines.push([split2[i], split2[i + 1]]);
      return lines;
    }
    exports2.resolveBlockScalar = resolveBlockScalar;
  }
});

// node_modules/yaml/dist/compose/resolve-flow-scalar.js
var require_resolve_flow_scalar = __commonJS({
  "node_modules/yaml/dist/compose/resolve-flow-scalar.js"(exports2) {
    "use strict";
    var Scalar = require_Scalar();
    var resolveEnd = require_resolve_end();
    function resolveFlowScalar(scalar, strict, onError) {
      const { offset, type, source, end } = scalar;
      let _type;
      let value;
      const _onError = (rel, code, msg2) => onError(offset + rel, code, msg2);
      switch (type) {
        case "scalar":
          _type = Scalar.Scalar.PLAIN;
          value = plainValue(source, _onError);
          break;
        case "single-quoted-scalar":
          _type = Scalar.Scalar.QUOTE_SINGLE;
          value = singleQuotedValue(source, _onError);
          break;
        case "double-quoted-scalar":
          _type = Scalar.Scalar.QUOTE_DOUBLE;
          value = doubleQuotedValue(source, _onError);
          break;
        /* istanbul ignore next should not happen */
        default:
          onError(scalar, "UNEXPECTED_TOKEN", `Expected a flow scalar value, but found: ${type}`);
          return {
            value: "",
            type: null,
            comment: "",
            range: [offset, offset + source.length, offset + source.length]
          };
      }
      const valueEnd = offset + source.length;
      const re3 = resolveEnd.resolveEnd(end, valueEnd, strict, onError);
      return {
        value,
        type: _type,
        comment: re3.comment,
        range: [offset, valueEnd, re3.offset]
      };
    }
    function plainValue(source, onError) {
      let badChar = "";
      switch (source[0]) {
        /* istanbul ignore next should not happen */
        case "	":
          badChar = "a tab character";
          break;
        case ",":
          badChar = "flow indicator character ,";
          break;
        case "%":
          badChar = "directive indicator character %";
          break;
        case "|":
        case ">": {
          badChar = `block scalar indicator ${source[0]}`;
          break;
        }
        case "@":
        case "`": {
          badChar = `reserved character ${source[0]}`;
          break;
        }
      }
      if (badChar)
        onError(0, "BAD_SCALAR_START", `Plain value cannot start with ${badChar}`);
      return unfoldLines(source);
    }
    function singleQuotedValue(source, onError) {
      if (source[source.length - 1] !== "'" || source.length === 1)
        onError(source.length, "MISSING_CHAR", "Missing closing 'quote");
      return unfoldLines(source.slice(1, -1)).replace(/''/g, "'");
    }
    function unfoldLines(source) {
      const line = /(.*?)\r?\n/sy;
      let match = line.exec(source);
      if (!match)
        return source;
      let trimEnd, trimBoth;
      try {
        trimEnd = new RegExp("(?<![ 	])[ 	]+$");
        trimBoth = new RegExp("^[ 	]+|(?<![ 	])[ 	]+$", "g");
      } catch {
        trimEnd = /[ \t]+$/;
        trimBoth = /^[ \t]+|[ \t]+$/g;
      }
      let res = match[1].replace(trimEnd, "");
      let sep3 = " ";
      let pos = line.lastIndex;
      while (match = line.exec(source)) {
        const lm = match[1].replace(trimBoth, "");
        if (lm === "") {
          if (sep3 === "\n")
            res += sep3;
          else
            sep3 = "\n";
        } else {
          res += sep3 + lm;
          sep3 = " ";
        }
        pos = line.lastIndex;
      }
      const last = /[ \t]*(.*)/sy;
      last.lastIndex = pos;
      match = last.exec(source);
      return res + sep3 + (match?.[1] ?? "");
    }
    function doubleQuotedValue(source, onError) {
      let res = "";
      for (let i = 1; i < source.length - 1; ++i) {
        const ch = source[i];
        if (ch === "\r" && source[i + 1] === "\n")
          continue;
        if (ch === "\n") {
          const { fold, offset } = foldNewline(source, i);
          res += fold;
          i = offset;
        } else if (ch === "\\") {
          let next = source[++i];
          const cc = escapeCodes[next];
          if (cc)
            res += cc;
          else if (next === "\n") {
            next = source[i + 1];
            while (next === " " || next === "	")
              next = source[++i + 1];
          } else if (next === "\r" && source[i + 1] === "\n") {
            next = source[++i + 1];
            while (next === " " || next === "	")
              next = source[++i + 1];
          } else if (next === "x" || next === "u" || next === "U") {
            const length = next === "x" ? 2 : next === "u" ? 4 : 8;
            res += parseCharCode(source, i + 1, length, onError);
            i += length;
          } else {
            const raw = source.substr(i - 1, 2);
            onError(i - 1, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
            res += raw;
          }
        } else if (ch === " " || ch === "	") {
          const wsStart = i;
          let next = source[i + 1];
          while (next === " " || next === "	")
            next = source[++i + 1];
          if (next !== "\n" && !(next === "\r" && source[i + 2] === "\n"))
            res += i > wsStart ? source.slice(wsStart, i + 1) : ch;
        } else {
          res += ch;
        }
      }
      if (source[source.length - 1] !== '"' || source.length === 1)
        onError(source.length, "MISSING_CHAR", 'Missing closing "quote');
      return res;
    }
    function foldNewline(source, offset) {
      let fold = "";
      let ch = source[offset + 1];
      while (ch === " " || ch === "	" || ch === "\n" || ch === "\r") {
        if (ch === "\r" && source[offset + 2] !== "\n")
          break;
        if (ch === "\n")
          fold += "\n";
        offset += 1;
        ch = source[offset + 1];
      }
      if (!fold)
        fold = " ";
      return { fold, offset };
    }
    var escapeCodes = {
      "0": "\0",
      // null character
      a: "\x07",
      // bell character
      b: "\b",
      // backspace
      e: "\x1B",
      // escape character
      f: "\f",
      // form feed
      n: "\n",
      // line feed
      r: "\r",
      // carriage return
      t: "	",
      // horizontal tab
      v: "\v",
      // vertical tab
      N: "\x85",
      // Unicode next line
      _: "\xA0",
      // Unicode non-breaking space
      L: "\u2028",
      // Unicode line separator
      P: "\u2029",
      // Unicode paragraph separator
      " ": " ",
      '"': '"',
      "/": "/",
      "\\": "\\",
      "	": "	"
    };
    function parseCharCode(source, offset, length, onError) {
      const cc = source.substr(offset, length);
      const ok = cc.length === length && /^[0-9a-fA-F]+$/.test(cc);
      const code = ok ? parseInt(cc, 16) : NaN;
      try {
        return String.fromCodePoint(code);
      } catch {
        const raw = source.substr(offset - 2, length + 2);
        onError(offset - 2, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
        return raw;
      }
    }
    exports2.resolveFlowScalar = resolveFlowScalar;
  }
});

// node_modules/yaml/dist/compose/compose-scalar.js
var require_compose_scalar = __commonJS({
  "node_modules/yaml/dist/compose/compose-scalar.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var resolveBlockScalar = require_resolve_block_scalar();
    var resolveFlowScalar = require_resolve_flow_scalar();
    function composeScalar(ctx, token, tagToken, onError) {
      const { value, type, comment, range } = token.type === "block-scalar" ? resolveBlockScalar.resolveBlockScalar(ctx, token, onError) : resolveFlowScalar.resolveFlowScalar(token, ctx.options.strict, onError);
      const tagName = tagToken ? ctx.directives.tagName(tagToken.source, (msg2) => onError(tagToken, "TAG_RESOLVE_FAILED", msg2)) : null;
      let tag;
      if (ctx.options.stringKeys && ctx.atKey) {
        tag = ctx.schema[identity.SCALAR];
      } else if (tagName)
        tag = findScalarTagByName(ctx.schema, value, tagName, tagToken, onError);
      else if (token.type === "scalar")
        tag = findScalarTagByTest(ctx, value, token, onError);
      else
        tag = ctx.schema[identity.SCALAR];
      let scalar;
      try {
        const res = tag.resolve(value, (msg2) => onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg2), ctx.options);
        scalar = identity.isScalar(res) ? res : new Scalar.Scalar(res);
      } catch (error) {
        const msg2 = error instanceof Error ? error.message : String(error);
        onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg2);
        scalar = new Scalar.Scalar(value);
      }
      scalar.range = range;
      scalar.source = value;
      if (type)
        scalar.type = type;
      if (tagName)
        scalar.tag = tagName;
      if (tag.format)
        scalar.format = tag.format;
      if (comment)
        scalar.comment = comment;
      return scalar;
    }
    function findScalarTagByName(schema, value, tagName, tagToken, onError) {
      if (tagName === "!")
        return schema[identity.SCALAR];
      const matchWithTest = [];
      for (const tag of schema.tags) {
        if (!tag.collection && tag.tag === tagName) {
          if (tag.default && tag.test)
            matchWithTest.push(tag);
          else
            return tag;
        }
      }
      for (const tag of matchWithTest)
        if (tag.test?.test(value))
          return tag;
      const kt2 = schema.knownTags[tagName];
      if (kt2 && !kt2.collection) {
        schema.tags.push(Object.assign({}, kt2, { default: false, test: void 0 }));
        return kt2;
      }
      onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, tagName !== "tag:yaml.org,2002:str");
      return schema[identity.SCALAR];
    }
    function findScalarTagByTest({ atKey, directives, schema }, value, token, onError) {
      const tag = schema.tags.find((tag2) => (tag2.default === true || atKey && tag2.default === "key") && tag2.test?.test(value)) || schema[identity.SCALAR];
      if (schema.compat) {
        const compat = schema.compat.find((tag2) => tag2.default && tag2.test?.test(value)) ?? schema[identity.SCALAR];
        if (tag.tag !== compat.tag) {
          const ts2 = directives.tagString(tag.tag);
          const cs2 = directives.tagString(compat.tag);
          const msg2 = `Value may be parsed as either ${ts2} or ${cs2}`;
          onError(token, "TAG_RESOLVE_FAILED", msg2, true);
        }
      }
      return tag;
    }
    exports2.composeScalar = composeScalar;
  }
});

// node_modules/yaml/dist/compose/util-empty-scalar-position.js
var require_util_empty_scalar_position = __commonJS({
  "node_modules/yaml/dist/compose/util-empty-scalar-position.js"(exports2) {
    "use strict";
    function emptyScalarPosition(offset, before, pos) {
      if (before) {
        pos ?? (pos = before.length);
        for (let i = pos - 1; i >= 0; --i) {
          let st2 = before[i];
          switch (st2.type) {
            case "space":
            case "comment":
            case "newline":
              offset -= st2.source.length;
              continue;
          }
          st2 = before[++i];
          while (st2?.type === "space") {
            offset += st2.source.length;
            st2 = before[++i];
          }
          break;
        }
      }
      return offset;
    }
    exports2.emptyScalarPosition = emptyScalarPosition;
  }
});

// node_modules/yaml/dist/compose/compose-node.js
var require_compose_node = __commonJS({
  "node_modules/yaml/dist/compose/compose-node.js"(exports2) {
    "use strict";
    var Alias = require_Alias();
    var identity = require_identity();
    var composeCollection = require_compose_collection();
    var composeScalar = require_compose_scalar();
    var resolveEnd = require_resolve_end();
    var utilEmptyScalarPosition = require_util_empty_scalar_position();
    var CN = { composeNode, composeEmptyNode };
    function composeNode(ctx, token, props, onError) {
      const atKey = ctx.atKey;
      const { spaceBefore, comment, anchor, tag } = props;
      let node;
      let isSrcToken = true;
      switch (token.type) {
        case "alias":
          node = composeAlias(ctx, token, onError);
          if (anchor || tag)
            onError(token, "ALIAS_PROPS", "An alias node must not specify any properties");
          break;
        case "scalar":
        case "single-quoted-scalar":
        case "double-quoted-scalar":
        case "block-scalar":
          node = composeScalar.composeScalar(ctx, token, tag, onError);
          if (anchor)
            node.anchor = anchor.source.substring(1);
          break;
        case "block-map":
        case "block-seq":
        case "flow-collection":
          try {
            node = composeCollection.composeCollection(CN, ctx, token, props, onError);
            if (anchor)
              node.anchor = anchor.source.substring(1);
          } catch (error) {
            const message = error instanceof Error ? error.message : String(error);
            onError(token, "RESOURCE_EXHAUSTION", message);
          }
          break;
        default: {
          const message = token.type === "error" ? token.message : `Unsupported token (type: ${token.type})`;
          onError(token, "UNEXPECTED_TOKEN", message);
          isSrcToken = false;
        }
      }
      node ?? (node = composeEmptyNode(ctx, token.offset, void 0, null, props, onError));
      if (anchor && node.anchor === "")
        onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
      if (atKey && ctx.options.stringKeys && (!identity.isScalar(node) || typeof node.value !== "string" || node.tag && node.tag !== "tag:yaml.org,2002:str")) {
        const msg2 = "With stringKeys, all keys must be strings";
        onError(tag ?? token, "NON_STRING_KEY", msg2);
      }
      if (spaceBefore)
        node.spaceBefore = true;
      if (comment) {
        if (token.type === "scalar" && token.source === "")
          node.comment = comment;
        else
          node.commentBefore = comment;
      }
      if (ctx.options.keepSourceTokens && isSrcToken)
        node.srcToken = token;
      return node;
    }
    function composeEmptyNode(ctx, offset, before, pos, { spaceBefore, comment, anchor, tag, end }, onError) {
      const token = {
        type: "scalar",
        offset: utilEmptyScalarPosition.emptyScalarPosition(offset, before, pos),
        indent: -1,
        source: ""
      };
      const node = composeScalar.composeScalar(ctx, token, tag, onError);
      if (anchor) {
        node.anchor = anchor.source.substring(1);
        if (node.anchor === "")
          onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
      }
      if (spaceBefore)
        node.spaceBefore = true;
      if (comment) {
        node.comment = comment;
        node.range[2] = end;
      }
      return node;
    }
    function composeAlias({ options }, { offset, source, end }, onError) {
      const alias = new Alias.Alias(source.substring(1));
      if (alias.source === "")
        onError(offset, "BAD_ALIAS", "Alias cannot be an empty string");
      if (alias.source.endsWith(":"))
        onError(offset + source.length - 1, "BAD_ALIAS", "Alias ending in : is ambiguous", true);
      const valueEnd = offset + source.length;
      const re3 = resolveEnd.resolveEnd(end, valueEnd, options.strict, onError);
      alias.range = [offset, valueEnd, re3.offset];
      if (re3.comment)
        alias.comment = re3.comment;
      return alias;
    }
    exports2.composeEmptyNode = composeEmptyNode;
    exports2.composeNode = composeNode;
  }
});

// node_modules/yaml/dist/compose/compose-doc.js
var require_compose_doc = __commonJS({
  "node_modules/yaml/dist/compose/compose-doc.js"(exports2) {
    "use strict";
    var Document = require_Document();
    var composeNode = require_compose_node();
    var resolveEnd = require_resolve_end();
    var resolveProps = require_resolve_props();
    function composeDoc(options, directives, { offset, start, value, end }, onError) {
      const opts = Object.assign({ _directives: directives }, options);
      const doc = new Document.Document(void 0, opts);
      const ctx = {
        atKey: false,
        atRoot: true,
        directives: doc.directives,
        options: doc.options,
        schema: doc.schema
      };
      const props = resolveProps.resolveProps(start, {
        indicator: "doc-start",
        next: value ?? end?.[0],
        offset,
        onError,
        parentIndent: 0,
        startOnNewline: true
      });
      if (props.found) {
        doc.directives.docStart = true;
        if (value && (value.type === "block-map" || value.type === "block-seq") && !props.hasNewline)
          onError(props.end, "MISSING_CHAR", "Block collection cannot start on same line with directives-end marker");
      }
      doc.contents = value ? composeNode.composeNode(ctx, value, props, onError) : composeNode.composeEmptyNode(ctx, props.end, start, null, props, onError);
      const contentEnd = doc.contents.range[2];
      const re3 = resolveEnd.resolveEnd(end, contentEnd, false, onError);
      if (re3.comment)
        doc.comment = re3.comment;
      doc.range = [offset, contentEnd, re3.offset];
      return doc;
    }
    exports2.composeDoc = composeDoc;
  }
});

// node_modules/yaml/dist/compose/composer.js
var require_composer = __commonJS({
  "node_modules/yaml/dist/compose/composer.js"(exports2) {
    "use strict";
    var node_process = require("process");
    var directives = require_directives();
    var Document = require_Document();
    var errors = require_errors();
    var identity = require_identity();
    var composeDoc = require_compose_doc();
    var resolveEnd = require_resolve_end();
    function getErrorPos(src) {
      if (typeof src === "number")
        return [src, src + 1];
      if (Array.isArray(src))
        return src.length === 2 ? src : [src[0], src[1]];
      const { offset, source } = src;
      return [offset, offset + (typeof source === "string" ? source.length : 1)];
    }
    function parsePrelude(prelude) {
      let comment = "";
      let atComment = false;
      let afterEmptyLine = false;
      for (let i = 0; i < prelude.length; ++i) {
        const source = prelude[i];
        switch (source[0]) {
          case "#":
            comment += (comment === "" ? "" : afterEmptyLine ? "\n\n" : "\n") + (source.substring(1) || " ");
            atComment = true;
            afterEmptyLine = false;
            break;
          case "%":
            if (prelude[i + 1]?.[0] !== "#")
              i += 1;
            atComment = false;
            break;
          default:
            if (!atComment)
              afterEmptyLine = true;
            atComment = false;
        }
      }
      return { comment, afterEmptyLine };
    }
    var Composer = class {
      constructor(options = {}) {
        this.doc = null;
        this.atDirectives = false;
        this.prelude = [];
        this.errors = [];
        this.warnings = [];
        this.onError = (source, code, message, warning) => {
          const pos = getErrorPos(source);
          if (warning)
            this.warnings.push(new errors.YAMLWarning(pos, code, message));
          else
            this.errors.push(new errors.YAMLParseError(pos, code, message));
        };
        this.directives = new directives.Directives({ version: options.version || "1.2" });
        this.options = options;
      }
      decorate(doc, afterDoc) {
        const { comment, afterEmptyLine } = parsePrelude(this.prelude);
        if (comment) {
          const dc = doc.contents;
          if (afterDoc) {
            doc.comment = doc.comment ? `${doc.comment}
${comment}` : comment;
          } else if (afterEmptyLine || doc.directives.docStart || !dc) {
            doc.commentBefore = comment;
          } else if (identity.isCollection(dc) && !dc.flow && dc.items.length > 0) {
            let it = dc.items[0];
            if (identity.isPair(it))
              it = it.key;
            const cb = it.commentBefore;
            it.commentBefore = cb ? `${comment}
${cb}` : comment;
          } else {
            const cb = dc.commentBefore;
            dc.commentBefore = cb ? `${comment}
${cb}` : comment;
          }
        }
        if (afterDoc) {
          for (let i = 0; i < this.errors.length; ++i)
            doc.errors.push(this.errors[i]);
          for (let i = 0; i < this.warnings.length; ++i)
            doc.warnings.push(this.warnings[i]);
        } else {
          doc.errors = this.errors;
          doc.warnings = this.warnings;
        }
        this.prelude = [];
        this.errors = [];
        this.warnings = [];
      }
      /**
       * Current stream status information.
       *
       * Mostly useful at the end of input for an empty stream.
       */
      streamInfo() {
        return {
          comment: parsePrelude(this.prelude).comment,
          directives: this.directives,
          errors: this.errors,
          warnings: this.warnings
        };
      }
      /**
       * Compose tokens into documents.
       *
       * @param forceDoc - If the stream contains no document, still emit a final document including any comments and directives that would be applied to a subsequent document.
       * @param endOffset - Should be set if `forceDoc` is also set, to set the document range end and to indicate errors correctly.
       */
      *compose(tokens, forceDoc = false, endOffset = -1) {
        for (const token of tokens)
          yield* this.next(token);
        yield* this.end(forceDoc, endOffset);
      }
      /** Advance the composer by one CST token. */
      *next(token) {
        if (node_process.env.LOG_STREAM)
          console.dir(token, { depth: null });
        switch (token.type) {
          case "directive":
            this.directives.add(token.source, (offset, message, warning) => {
              const pos = getErrorPos(token);
              pos[0] += offset;
              this.onError(pos, "BAD_DIRECTIVE", message, warning);
            });
            this.prelude.push(token.source);
            this.atDirectives = true;
            break;
          case "document": {
            const doc = composeDoc.composeDoc(this.options, this.directives, token, this.onError);
            if (this.atDirectives && !doc.directives.docStart)
              this.onError(token, "MISSING_CHAR", "Missing directives-end/doc-start indicator line");
            this.decorate(doc, false);
            if (this.doc)
              yield this.doc;
            this.doc = doc;
            this.atDirectives = false;
            break;
          }
          case "byte-order-mark":
          case "space":
            break;
          case "comment":
          case "newline":
            this.prelude.push(token.source);
            break;
          case "error": {
            const msg2 = token.source ? `${token.message}: ${JSON.stringify(token.source)}` : token.message;
            const error = new errors.YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg2);
            if (this.atDirectives || !this.doc)
              this.errors.push(error);
            else
              this.doc.errors.push(error);
            break;
          }
          case "doc-end": {
            if (!this.doc) {
              const msg2 = "Unexpected doc-end without preceding document";
              this.errors.push(new errors.YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg2));
              break;
            }
            this.doc.directives.docEnd = true;
            const end = resolveEnd.resolveEnd(token.end, token.offset + token.source.length, this.doc.options.strict, this.onError);
            this.decorate(this.doc, true);
            if (end.comment) {
              const dc = this.doc.comment;
              this.doc.comment = dc ? `${dc}
${end.comment}` : end.comment;
            }
            this.doc.range[2] = end.offset;
            break;
          }
          default:
            this.errors.push(new errors.YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", `Unsupported token ${token.type}`));
        }
      }
      /**
       * Call at end of input to yield any remaining document.
       *
       * @param forceDoc - If the stream contains no document, still emit a final document including any comments and directives that would be applied to a subsequent document.
       * @param endOffset - Should be set if `forceDoc` is also set, to set the document range end and to indicate errors correctly.
       */
      *end(forceDoc = false, endOffset = -1) {
        if (this.doc) {
          this.decorate(this.doc, true);
          yield this.doc;
          this.doc = null;
        } else if (forceDoc) {
          const opts = Object.assign({ _directives: this.directives }, this.options);
          const doc = new Document.Document(void 0, opts);
          if (this.atDirectives)
            this.onError(endOffset, "MISSING_CHAR", "Missing directives-end indicator line");
          doc.range = [0, endOffset, endOffset];
          this.decorate(doc, false);
          yield doc;
        }
      }
    };
    exports2.Composer = Composer;
  }
});

// node_modules/yaml/dist/parse/cst-scalar.js
var require_cst_scalar = __commonJS({
  "node_modules/yaml/dist/parse/cst-scalar.js"(exports2) {
    "use strict";
    var resolveBlockScalar = require_resolve_block_scalar();
    var resolveFlowScalar = require_resolve_flow_scalar();
    var errors = require_errors();
    var stringifyString = require_stringifyString();
    function resolveAsScalar(token, strict = true, onError) {
      if (token) {
        const _onError = (pos, code, message) => {
          const offset = typeof pos === "number" ? pos : Array.isArray(pos) ? pos[0] : pos.offset;
          if (onError)
            onError(offset, code, message);
          else
            throw new errors.YAMLParseError([offset, offset + 1], code, message);
        };
        switch (token.type) {
          case "scalar":
          case "single-quoted-scalar":
          case "double-quoted-scalar":
            return resolveFlowScalar.resolveFlowScalar(token, strict, _onError);
          case "block-scalar":
            return resolveBlockScalar.resolveBlockScalar({ options: { strict } }, token, _onError);
        }
      }
      return null;
    }
    function createScalarToken(value, context) {
      const { implicitKey = false, indent, inFlow = false, offset = -1, type = "PLAIN" } = context;
      const source = stringifyString.stringifyString({ type, value }, {
        implicitKey,
        indent: indent > 0 ? " ".repeat(indent) : "",
        inFlow,
        options: { blockQuote: true, lineWidth: -1 }
      });
      const end = context.end ?? [
        { type: "newline", offset: -1, indent, source: "\n" }
      ];
      switch (source[0]) {
        case "|":
        case ">": {
          const he3 = source.indexOf("\n");
          const head = source.substring(0, he3);
          const body = source.substring(he3 + 1) + "\n";
          const props = [
            { type: "block-scalar-header", offset, indent, source: head }
          ];
          if (!addEndtoBlockProps(props, end))
            props.push({ type: "newline", offset: -1, indent, source: "\n" });
          return { type: "block-scalar", offset, indent, props, source: body };
        }
        case '"':
          return { type: "double-quoted-scalar", offset, indent, source, end };
        case "'":
          return { type: "single-quoted-scalar", offset, indent, source, end };
        default:
          return { type: "scalar", offset, indent, source, end };
      }
    }
    function setScalarValue(token, value, context = {}) {
      let { afterKey = false, implicitKey = false, inFlow = false, type } = context;
      let indent = "indent" in token ? token.indent : null;
      if (afterKey && typeof indent === "number")
        indent += 2;
      if (!type)
        switch (token.type) {
          case "single-quoted-scalar":
            type = "QUOTE_SINGLE";
            break;
          case "double-quoted-scalar":
            type = "QUOTE_DOUBLE";
            break;
          case "block-scalar": {
            const header = token.props[0];
            if (header.type !== "block-scalar-header")
              throw new Error("Invalid block scalar header");
            type = header.source[0] === ">" ? "BLOCK_FOLDED" : "BLOCK_LITERAL";
            break;
          }
          default:
            type = "PLAIN";
        }
      const source = stringifyString.stringifyString({ type, value }, {
        implicitKey: implicitKey || indent === null,
        indent: indent !== null && indent > 0 ? " ".repeat(indent) : "",
        inFlow,
        options: { blockQuote: true, lineWidth: -1 }
      });
      switch (source[0]) {
        case "|":
        case ">":
          setBlockScalarValue(token, source);
          break;
        case '"':
          setFlowScalarValue(token, source, "double-quoted-scalar");
          break;
        case "'":
          setFlowScalarValue(token, source, "single-quoted-scalar");
          break;
        default:
          setFlowScalarValue(token, source, "scalar");
      }
    }
    function setBlockScalarValue(token, source) {
      const he3 = source.indexOf("\n");
      const head = source.substring(0, he3);
      const body = source.substring(he3 + 1) + "\n";
      if (token.type === "block-scalar") {
        const header = token.props[0];
        if (header.type !== "block-scalar-header")
          throw new Error("Invalid block scalar header");
        header.source = head;
        token.source = body;
      } else {
        const { offset } = token;
        const indent = "indent" in token ? token.indent : -1;
        const props = [
          { type: "block-scalar-header", offset, indent, source: head }
        ];
        if (!addEndtoBlockProps(props, "end" in token ? token.end : void 0))
          props.push({ type: "newline", offset: -1, indent, source: "\n" });
        for (const key of Object.keys(token))
          if (key !== "type" && key !== "offset")
            delete token[key];
        Object.assign(token, { type: "block-scalar", indent, props, source: body });
      }
    }
    function addEndtoBlockProps(props, end) {
      if (end)
        for (const st2 of end)
          switch (st2.type) {
            case "space":
            case "comment":
              props.push(st2);
              break;
            case "newline":
              props.push(st2);
              return true;
          }
      return false;
    }
    function setFlowScalarValue(token, source, type) {
      switch (token.type) {
        case "scalar":
        case "double-quoted-scalar":
        case "single-quoted-scalar":
          token.type = type;
          token.source = source;
          break;
        case "block-scalar": {
          const end = token.props.slice(1);
          let oa = source.length;
          if (token.props[0].type === "block-scalar-header")
            oa -= token.props[0].source.length;
          for (const tok of end)
            tok.offset += oa;
          delete token.props;
          Object.assign(token, { type, source, end });
          break;
        }
        case "block-map":
        case "block-seq": {
          const offset = token.offset + source.length;
          const nl = { type: "newline", offset, indent: token.indent, source: "\n" };
          delete token.items;
          Object.assign(token, { type, source, end: [nl] });
          break;
        }
        default: {
          const indent = "indent" in token ? token.indent : -1;
          const end = "end" in token && Array.isArray(token.end) ? token.end.filter((st2) => st2.type === "space" || st2.type === "comment" || st2.type === "newline") : [];
          for (const key of Object.keys(token))
            if (key !== "type" && key !== "offset")
              delete token[key];
          Object.assign(token, { type, indent, source, end });
        }
      }
    }
    exports2.createScalarToken = createScalarToken;
    exports2.resolveAsScalar = resolveAsScalar;
    exports2.setScalarValue = setScalarValue;
  }
});

// node_modules/yaml/dist/parse/cst-stringify.js
var require_cst_stringify = __commonJS({
  "node_modules/yaml/dist/parse/cst-stringify.js"(exports2) {
    "use strict";
    var stringify = (cst) => "type" in cst ? stringifyToken(cst) : stringifyItem(cst);
    function stringifyToken(token) {
      switch (token.type) {
        case "block-scalar": {
          let res = "";
          for (const tok of token.props)
            res += stringifyToken(tok);
          return res + token.source;
        }
        case "block-map":
        case "block-seq": {
          let res = "";
          for (const item of token.items)
            res += stringifyItem(item);
          return res;
        }
        case "flow-collection": {
          let res = token.start.source;
          for (const item of token.items)
            res += stringifyItem(item);
          for (const st2 of token.end)
            res += st2.source;
          return res;
        }
        case "document": {
          let res = stringifyItem(token);
          if (token.end)
            for (const st2 of token.end)
              res += st2.source;
          return res;
        }
        default: {
          let res = token.source;
          if ("end" in token && token.end)
            for (const st2 of token.end)
              res += st2.source;
          return res;
        }
      }
    }
    function stringifyItem({ start, key, sep: sep3, value }) {
      let res = "";
      for (const st2 of start)
        res += st2.source;
      if (key)
        res += stringifyToken(key);
      if (sep3)
        for (const st2 of sep3)
          res += st2.source;
      if (value)
        res += stringifyToken(value);
      return res;
    }
    exports2.stringify = stringify;
  }
});

// node_modules/yaml/dist/parse/cst-visit.js
var require_cst_visit = __commonJS({
  "node_modules/yaml/dist/parse/cst-visit.js"(exports2) {
    "use strict";
    var BREAK = /* @__PURE__ */ Symbol("break visit");
    var SKIP = /* @__PURE__ */ Symbol("skip children");
    var REMOVE = /* @__PURE__ */ Symbol("remove item");
    function visit2(cst, visitor) {
      if ("type" in cst && cst.type === "document")
        cst = { start: cst.start, value: cst.value };
      _visit(Object.freeze([]), cst, visitor);
    }
    visit2.BREAK = BREAK;
    visit2.SKIP = SKIP;
    visit2.REMOVE = REMOVE;
    visit2.itemAtPath = (cst, path) => {
      let item = cst;
      for (const [field, index] of path) {
        const tok = item?.[field];
        if (tok && "items" in tok) {
          item = tok.items[index];
        } else
          return void 0;
      }
      return item;
    };
    visit2.parentCollection = (cst, path) => {
      const parent = visit2.itemAtPath(cst, path.slice(0, -1));
      const field = path[path.length - 1][0];
      const coll = parent?.[field];
      if (coll && "items" in coll)
        return coll;
      throw new Error("Parent collection not found");
    };
    function _visit(path, item, visitor) {
      let ctrl = visitor(item, path);
      if (typeof ctrl === "symbol")
        return ctrl;
      for (const field of ["key", "value"]) {
        const token = item[field];
        if (token && "items" in token) {
          for (let i = 0; i < token.items.length; ++i) {
            const ci = _visit(Object.freeze(path.concat([[field, i]])), token.items[i], visitor);
            if (typeof ci === "number")
              i = ci - 1;
            else if (ci === BREAK)
              return BREAK;
            else if (ci === REMOVE) {
              token.items.splice(i, 1);
              i -= 1;
            }
          }
          if (typeof ctrl === "function" && field === "key")
            ctrl = ctrl(item, path);
        }
      }
      return typeof ctrl === "function" ? ctrl(item, path) : ctrl;
    }
    exports2.visit = visit2;
  }
});

// node_modules/yaml/dist/parse/cst.js
var require_cst = __commonJS({
  "node_modules/yaml/dist/parse/cst.js"(exports2) {
    "use strict";
    var cstScalar = require_cst_scalar();
    var cstStringify = require_cst_stringify();
    var cstVisit = require_cst_visit();
    var BOM3 = "\uFEFF";
    var DOCUMENT = "";
    var FLOW_END = "";
    var SCALAR = "";
    var isCollection = (token) => !!token && "items" in token;
    var isScalar2 = (token) => !!token && (token.type === "scalar" || token.type === "single-quoted-scalar" || token.type === "double-quoted-scalar" || token.type === "block-scalar");
    function prettyToken(token) {
      switch (token) {
        case BOM3:
          return "<BOM>";
        case DOCUMENT:
          return "<DOC>";
        case FLOW_END:
          return "<FLOW_END>";
        case SCALAR:
          return "<SCALAR>";
        default:
          return JSON.stringify(token);
      }
    }
    function tokenType(source) {
      switch (source) {
        case BOM3:
          return "byte-order-mark";
        case DOCUMENT:
          return "doc-mode";
        case FLOW_END:
          return "flow-error-end";
        case SCALAR:
          return "scalar";
        case "---":
          return "doc-start";
        case "...":
          return "doc-end";
        case "":
        case "\n":
        case "\r\n":
          return "newline";
        case "-":
          return "seq-item-ind";
        case "?":
          return "explicit-key-ind";
        case ":":
          return "map-value-ind";
        case "{":
          return "flow-map-start";
        case "}":
          return "flow-map-end";
        case "[":
          return "flow-seq-start";
        case "]":
          return "flow-seq-end";
        case ",":
          return "comma";
      }
      switch (source[0]) {
        case " ":
        case "	":
          return "space";
        case "#":
          return "comment";
        case "%":
          return "directive-line";
        case "*":
          return "alias";
        case "&":
          return "anchor";
        case "!":
          return "tag";
        case "'":
          return "single-quoted-scalar";
        case '"':
          return "double-quoted-scalar";
        case "|":
        case ">":
          return "block-scalar-header";
      }
      return null;
    }
    exports2.createScalarToken = cstScalar.createScalarToken;
    exports2.resolveAsScalar = cstScalar.resolveAsScalar;
    exports2.setScalarValue = cstScalar.setScalarValue;
    exports2.stringify = cstStringify.stringify;
    exports2.visit = cstVisit.visit;
    exports2.BOM = BOM3;
    exports2.DOCUMENT = DOCUMENT;
    exports2.FLOW_END = FLOW_END;
    exports2.SCALAR = SCALAR;
    exports2.isCollection = isCollection;
    exports2.isScalar = isScalar2;
    exports2.prettyToken = prettyToken;
    exports2.tokenType = tokenType;
  }
});

// node_modules/yaml/dist/parse/lexer.js
var require_lexer = __commonJS({
  "node_modules/yaml/dist/parse/lexer.js"(exports2) {
    "use strict";
    var cst = require_cst();
    function isEmpty2(ch) {
      switch (ch) {
        case void 0:
        case " ":
        case "\n":
        case "\r":
        case "	":
          return true;
        default:
          return false;
      }
    }
    var hexDigits = new Set("0123456789ABCDEFabcdef");
    var tagChars = new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()");
    var flowIndicatorChars = new Set(",[]{}");
    var invalidAnchorChars = new Set(" ,[]{}\n\r	");
    var isNotAnchorChar = (ch) => !ch || invalidAnchorChars.has(ch);
    var Lexer = class {
      constructor() {
        this.atEnd = false;
        this.blockScalarIndent = -1;
        this.blockScalarKeep = false;
        this.buffer = "";
        this.flowKey = false;
        this.flowLevel = 0;
        this.indentNext = 0;
        this.indentValue = 0;
        this.lineEndPos = null;
        this.next = null;
        this.pos = 0;
      }
      /**
       * Generate YAML tokens from the `source` string. If `incomplete`,
       * a part of the last line may be left as a buffer for the next call.
       *
       * @returns A generator of lexical tokens
       */
      *lex(source, incomplete = false) {
        if (source) {
          if (typeof source !== "string")
            throw TypeError("source is not a string");
          this.buffer = this.buffer ? this.buffer + source : source;
          this.lineEndPos = null;
        }
        this.atEnd = !incomplete;
        let next = this.next ?? "stream";
        while (next && (incomplete || this.hasChars(1)))
          next = yield* this.parseNext(next);
      }
      atLineEnd() {
        let i = this.pos;
        let ch = this.buffer[i];
        while (ch === " " || ch === "	")
          ch = this.buffer[++i];
        if (!ch || ch === "#" || ch === "\n")
          return true;
        if (ch === "\r")
          return this.buffer[i + 1] === "\n";
        return false;
      }
      charAt(n) {
        return this.buffer[this.pos + n];
      }
      continueScalar(offset) {
        let ch = this.buffer[offset];
        if (this.indentNext > 0) {
          let indent = 0;
          while (ch === " ")
            ch = this.buffer[++indent + offset];
          if (ch === "\r") {
            const next = this.buffer[indent + offset + 1];
            if (next === "\n" || !next && !this.atEnd)
              return offset + indent + 1;
          }
          return ch === "\n" || indent >= this.indentNext || !ch && !this.atEnd ? offset + indent : -1;
        }
        if (ch === "-" || ch === ".") {
          const dt2 = this.buffer.substr(offset, 3);
          if ((dt2 === "---" || dt2 === "...") && isEmpty2(this.buffer[offset + 3]))
            return -1;
        }
        return offset;
      }
      getLine() {
        let end = this.lineEndPos;
        if (typeof end !== "number" || end !== -1 && end < this.pos) {
          end = this.buffer.indexOf("\n", this.pos);
          this.lineEndPos = end;
        }
        if (end === -1)
          return this.atEnd ? this.buffer.substring(this.pos) : null;
        if (this.buffer[end - 1] === "\r")
          end -= 1;
        return this.buffer.substring(this.pos, end);
      }
      hasChars(n) {
        return this.pos + n <= this.buffer.length;
      }
      setNext(state) {
        this.buffer = this.buffer.substring(this.pos);
        this.pos = 0;
        this.lineEndPos = null;
        this.next = state;
        return null;
      }
      peek(n) {
        return this.buffer.substr(this.pos, n);
      }
      *parseNext(next) {
        switch (next) {
          case "stream":
            return yield* this.parseStream();
          case "line-start":
            return yield* this.parseLineStart();
          case "block-start":
            return yield* this.parseBlockStart();
          case "doc":
            return yield* this.parseDocument();
          case "flow":
            return yield* this.parseFlowCollection();
          case "quoted-scalar":
            return yield* this.parseQuotedScalar();
          case "block-scalar":
            return yield* this.parseBlockScalar();
          case "plain-scalar":
            return yield* this.parsePlainScalar();
        }
      }
      *parseStream() {
        let line = this.getLine();
        if (line === null)
          return this.setNext("stream");
        if (line[0] === cst.BOM) {
          yield* this.pushCount(1);
          line = line.substring(1);
        }
        if (line[0] === "%") {
          let dirEnd = line.length;
          let cs2 = line.indexOf("#");
          while (cs2 !== -1) {
            const ch = line[cs2 - 1];
            if (ch === " " || ch === "	") {
              dirEnd = cs2 - 1;
              break;
            } else {
              cs2 = line.indexOf("#", cs2 + 1);
            }
          }
          while (true) {
            const ch = line[dirEnd - 1];
            if (ch === " " || ch === "	")
              dirEnd -= 1;
            else
              break;
          }
          const n = (yield* this.pushCount(dirEnd)) + (yield* this.pushSpaces(true));
          yield* this.pushCount(line.length - n);
          this.pushNewline();
          return "stream";
        }
        if (this.atLineEnd()) {
          const sp = yield* this.pushSpaces(true);
          yield* this.pushCount(line.length - sp);
          yield* this.pushNewline();
          return "stream";
        }
        yield cst.DOCUMENT;
        return yield* this.parseLineStart();
      }
      *parseLineStart() {
        const ch = this.charAt(0);
        if (!ch && !this.atEnd)
          return this.setNext("line-start");
        if (ch === "-" || ch === ".") {
          if (!this.atEnd && !this.hasChars(4))
            return this.setNext("line-start");
          const s = this.peek(3);
          if ((s === "---" || s === "...") && isEmpty2(this.charAt(3))) {
            yield* this.pushCount(3);
            this.indentValue = 0;
            this.indentNext = 0;
            return s === "---" ? "doc" : "stream";
          }
        }
        this.indentValue = yield* this.pushSpaces(false);
        if (this.indentNext > this.indentValue && !isEmpty2(this.charAt(1)))
          this.indentNext = this.indentValue;
        return yield* this.parseBlockStart();
      }
      *parseBlockStart() {
        const [ch0, ch1] = this.peek(2);
        if (!ch1 && !this.atEnd)
          return this.setNext("block-start");
        if ((ch0 === "-" || ch0 === "?" || ch0 === ":") && isEmpty2(ch1)) {
          const n = (yield* this.pushCount(1)) + (yield* this.pushSpaces(true));
          this.indentNext = this.indentValue + 1;
          this.indentValue += n;
          return "block-start";
        }
        return "doc";
      }
      *parseDocument() {
        yield* this.pushSpaces(true);
        const line = this.getLine();
        if (line === null)
          return this.setNext("doc");
        let n = yield* this.pushIndicators();
        switch (line[n]) {
          case "#":
            yield* this.pushCount(line.length - n);
          // fallthrough
          case void 0:
            yield* this.pushNewline();
            return yield* this.parseLineStart();
          case "{":
          case "[":
            yield* this.pushCount(1);
            this.flowKey = false;
            this.flowLevel = 1;
            return "flow";
          case "}":
          case "]":
            yield* this.pushCount(1);
            return "doc";
          case "*":
            yield* this.pushUntil(isNotAnchorChar);
            return "doc";
          case '"':
          case "'":
            return yield* this.parseQuotedScalar();
          case "|":
          case ">":
            n += yield* this.parseBlockScalarHeader();
            n += yield* this.pushSpaces(true);
            yield* this.pushCount(line.length - n);
            yield* this.pushNewline();
            return yield* this.parseBlockScalar();
          default:
            return yield* this.parsePlainScalar();
        }
      }
      *parseFlowCollection() {
        let nl, sp;
        let indent = -1;
        do {
          nl = yield* this.pushNewline();
          if (nl > 0) {
            sp = yield* this.pushSpaces(false);
            this.indentValue = indent = sp;
          } else {
            sp = 0;
          }
          sp += yield* this.pushSpaces(true);
        } while (nl + sp > 0);
        const line = this.getLine();
        if (line === null)
          return this.setNext("flow");
        if (indent !== -1 && indent < this.indentNext && line[0] !== "#" || indent === 0 && (line.startsWith("---") || line.startsWith("...")) && isEmpty2(line[3])) {
          const atFlowEndMarker = indent === this.indentNext - 1 && this.flowLevel === 1 && (line[0] === "]" || line[0] === "}");
          if (!atFlowEndMarker) {
            this.flowLevel = 0;
            yield cst.FLOW_END;
            return yield* this.parseLineStart();
          }
        }
        let n = 0;
        while (line[n] === ",") {
          n += yield* this.pushCount(1);
          n += yield* this.pushSpaces(true);
          this.flowKey = false;
        }
        n += yield* this.pushIndicators();
        switch (line[n]) {
          case void 0:
            return "flow";
          case "#":
            yield* this.pushCount(line.length - n);
            return "flow";
          case "{":
          case "[":
            yield* this.pushCount(1);
            this.flowKey = false;
            this.flowLevel += 1;
            return "flow";
          case "}":
          case "]":
            yield* this.pushCount(1);
            this.flowKey = true;
            this.flowLevel -= 1;
            return this.flowLevel ? "flow" : "doc";
          case "*":
            yield* this.pushUntil(isNotAnchorChar);
            return "flow";
          case '"':
          case "'":
            this.flowKey = true;
            return yield* this.parseQuotedScalar();
          case ":": {
            const next = this.charAt(1);
            if (this.flowKey || isEmpty2(next) || next === ",") {
              this.flowKey = false;
              yield* this.pushCount(1);
              yield* this.pushSpaces(true);
              return "flow";
            }
          }
          // fallthrough
          default:
            this.flowKey = false;
            return yield* this.parsePlainScalar();
        }
      }
      *parseQuotedScalar() {
        const quote3 = this.charAt(0);
        let end = this.buffer.indexOf(quote3, this.pos + 1);
        if (quote3 === "'") {
          while (end !== -1 && this.buffer[end + 1] === "'")
            end = this.buffer.indexOf("'", end + 2);
        } else {
          while (end !== -1) {
            let n = 0;
            while (this.buffer[end - 1 - n] === "\\")
              n += 1;
            if (n % 2 === 0)
              break;
            end = this.buffer.indexOf('"', end + 1);
          }
        }
        const qb = this.buffer.substring(0, end);
        let nl = qb.indexOf("\n", this.pos);
        if (nl !== -1) {
          while (nl !== -1) {
            const cs2 = this.continueScalar(nl + 1);
            if (cs2 === -1)
              break;
            nl = qb.indexOf("\n", cs2);
          }
          if (nl !== -1) {
            end = nl - (qb[nl - 1] === "\r" ? 2 : 1);
          }
        }
        if (end === -1) {
          if (!this.atEnd)
            return this.setNext("quoted-scalar");
          end = this.buffer.length;
        }
        yield* this.pushToIndex(end + 1, false);
        return this.flowLevel ? "flow" : "doc";
      }
      *parseBlockScalarHeader() {
        this.blockScalarIndent = -1;
        this.blockScalarKeep = false;
        let i = this.pos;
        while (true) {
          const ch = this.buffer[++i];
          if (ch === "+")
            this.blockScalarKeep = true;
          else if (ch > "0" && ch <= "9")
            this.blockScalarIndent = Number(ch) - 1;
          else if (ch !== "-")
            break;
        }
        return yield* this.pushUntil((ch) => isEmpty2(ch) || ch === "#");
      }
      *parseBlockScalar() {
        let nl = this.pos - 1;
        let indent = 0;
        let ch;
        loop: for (let i2 = this.pos; ch = this.buffer[i2]; ++i2) {
          switch (ch) {
            case " ":
              indent += 1;
              break;
            case "\n":
              nl = i2;
              indent = 0;
              break;
            case "\r": {
              const next = this.buffer[i2 + 1];
              if (!next && !this.atEnd)
                return this.setNext("block-scalar");
              if (next === "\n")
                break;
            }
            // fallthrough
            default:
              break loop;
          }
        }
        if (!ch && !this.atEnd)
          return this.setNext("block-scalar");
        if (indent >= this.indentNext) {
          if (this.blockScalarIndent === -1)
            this.indentNext = indent;
          else {
            this.indentNext = this.blockScalarIndent + (this.indentNext === 0 ? 1 : this.indentNext);
          }
          do {
            const cs2 = this.continueScalar(nl + 1);
            if (cs2 === -1)
              break;
            nl = this.buffer.indexOf("\n", cs2);
          } while (nl !== -1);
          if (nl === -1) {
            if (!this.atEnd)
              return this.setNext("block-scalar");
            nl = this.buffer.length;
          }
        }
        let i = nl + 1;
        ch = this.buffer[i];
        while (ch === " ")
          ch = this.buffer[++i];
        if (ch === "	") {
          while (ch === "	" || ch === " " || ch === "\r" || ch === "\n")
            ch = this.buffer[++i];
          nl = i - 1;
        } else if (!this.blockScalarKeep) {
          do {
            let i2 = nl - 1;
            let ch2 = this.buffer[i2];
            if (ch2 === "\r")
              ch2 = this.buffer[--i2];
            const lastChar = i2;
            while (ch2 === " ")
              ch2 = this.buffer[--i2];
            if (ch2 === "\n" && i2 >= this.pos && i2 + 1 + indent > lastChar)
              nl = i2;
            else
              break;
          } while (true);
        }
        yield cst.SCALAR;
        yield* this.pushToIndex(nl + 1, true);
        return yield* this.parseLineStart();
      }
      *parsePlainScalar() {
        const inFlow = this.flowLevel > 0;
        let end = this.pos - 1;
        let i = this.pos - 1;
        let ch;
        while (ch = this.buffer[++i]) {
          if (ch === ":") {
            const next = this.buffer[i + 1];
            if (isEmpty2(next) || inFlow && flowIndicatorChars.has(next))
              break;
            end = i;
          } else if (isEmpty2(ch)) {
            let next = this.buffer[i + 1];
            if (ch === "\r") {
              if (next === "\n") {
                i += 1;
                ch = "\n";
                next = this.buffer[i + 1];
              } else
                end = i;
            }
            if (next === "#" || inFlow && flowIndicatorChars.has(next))
              break;
            if (ch === "\n") {
              const cs2 = this.continueScalar(i + 1);
              if (cs2 === -1)
                break;
              i = Math.max(i, cs2 - 2);
            }
          } else {
            if (inFlow && flowIndicatorChars.has(ch))
              break;
            end = i;
          }
        }
        if (!ch && !this.atEnd)
          return this.setNext("plain-scalar");
        yield cst.SCALAR;
        yield* this.pushToIndex(end + 1, true);
        return inFlow ? "flow" : "doc";
      }
      *pushCount(n) {
        if (n > 0) {
          yield this.buffer.substr(this.pos, n);
          this.pos += n;
          return n;
        }
        return 0;
      }
      *pushToIndex(i, allowEmpty) {
        const s = this.buffer.slice(this.pos, i);
        if (s) {
          yield s;
          this.pos += s.length;
          return s.length;
        } else if (allowEmpty)
          yield "";
        return 0;
      }
      *pushIndicators() {
        let n = 0;
        loop: while (true) {
          switch (this.charAt(0)) {
            case "!":
              n += yield* this.pushTag();
              n += yield* this.pushSpaces(true);
              continue loop;
            case "&":
              n += yield* this.pushUntil(isNotAnchorChar);
              n += yield* this.pushSpaces(true);
              continue loop;
            case "-":
            // this is an error
            case "?":
            // this is an error outside flow collections
            case ":": {
              const inFlow = this.flowLevel > 0;
              const ch1 = this.charAt(1);
              if (isEmpty2(ch1) || inFlow && flowIndicatorChars.has(ch1)) {
                if (!inFlow)
                  this.indentNext = this.indentValue + 1;
                else if (this.flowKey)
                  this.flowKey = false;
                n += yield* this.pushCount(1);
                n += yield* this.pushSpaces(true);
                continue loop;
              }
            }
          }
          break loop;
        }
        return n;
      }
      *pushTag() {
        if (this.charAt(1) === "<") {
          let i = this.pos + 2;
          let ch = this.buffer[i];
          while (!isEmpty2(ch) && ch !== ">")
            ch = this.buffer[++i];
          return yield* this.pushToIndex(ch === ">" ? i + 1 : i, false);
        } else {
          let i = this.pos + 1;
          let ch = this.buffer[i];
          while (ch) {
            if (tagChars.has(ch))
              ch = this.buffer[++i];
            else if (ch === "%" && hexDigits.has(this.buffer[i + 1]) && hexDigits.has(this.buffer[i + 2])) {
              ch = this.buffer[i += 3];
            } else
              break;
          }
          return yield* this.pushToIndex(i, false);
        }
      }
      *pushNewline() {
        const ch = this.buffer[this.pos];
        if (ch === "\n")
          return yield* this.pushCount(1);
        else if (ch === "\r" && this.charAt(1) === "\n")
          return yield* this.pushCount(2);
        else
          return 0;
      }
      *pushSpaces(allowTabs) {
        let i = this.pos - 1;
        let ch;
        do {
          ch = this.buffer[++i];
        } while (ch === " " || allowTabs && ch === "	");
        const n = i - this.pos;
        if (n > 0) {
          yield this.buffer.substr(this.pos, n);
          this.pos = i;
        }
        return n;
      }
      *pushUntil(test) {
        let i = this.pos;
        let ch = this.buffer[i];
        while (!test(ch))
          ch = this.buffer[++i];
        return yield* this.pushToIndex(i, false);
      }
    };
    exports2.Lexer = Lexer;
  }
});

// node_modules/yaml/dist/parse/line-counter.js
var require_line_counter = __commonJS({
  "node_modules/yaml/dist/parse/line-counter.js"(exports2) {
    "use strict";
    var LineCounter2 = class {
      constructor() {
        this.lineStarts = [];
        this.addNewLine = (offset) => this.lineStarts.push(offset);
        this.linePos = (offset) => {
          let low = 0;
          let high = this.lineStarts.length;
          while (low < high) {
            const mid = low + high >> 1;
            if (this.lineStarts[mid] < offset)
              low = mid + 1;
            else
              high = mid;
          }
          if (this.lineStarts[low] === offset)
            return { line: low + 1, col: 1 };
          if (low === 0)
            return { line: 0, col: offset };
          const start = this.lineStarts[low - 1];
          return { line: low, col: offset - start + 1 };
        };
      }
    };
    exports2.LineCounter = LineCounter2;
  }
});

// node_modules/yaml/dist/parse/parser.js
var require_parser = __commonJS({
  "node_modules/yaml/dist/parse/parser.js"(exports2) {
    "use strict";
    var node_process = require("process");
    var cst = require_cst();
    var lexer = require_lexer();
    function includesToken(list, type) {
      for (let i = 0; i < list.length; ++i)
        if (list[i].type === type)
          return true;
      return false;
    }
    function findNonEmptyIndex(list) {
      for (let i = 0; i < list.length; ++i) {
        switch (list[i].type) {
          case "space":
          case "comment":
          case "newline":
            break;
          default:
            return i;
        }
      }
      return -1;
    }
    function isFlowToken(token) {
      switch (token?.type) {
        case "alias":
        case "scalar":
        case "single-quoted-scalar":
        case "double-quoted-scalar":
        case "flow-collection":
          return true;
        default:
          return false;
      }
    }
    function getPrevProps(parent) {
      switch (parent.type) {
        case "document":
          return parent.start;
        case "block-map": {
          const it = parent.items[parent.items.length - 1];
          return it.sep ?? it.start;
        }
        case "block-seq":
          return parent.items[parent.items.length - 1].start;
        /* istanbul ignore next should not happen */
        default:
          return [];
      }
    }
    function getFirstKeyStartProps(prev) {
      if (prev.length === 0)
        return [];
      let i = prev.length;
      loop: while (--i >= 0) {
        switch (prev[i].type) {
          case "doc-start":
          case "explicit-key-ind":
          case "map-value-ind":
          case "seq-item-ind":
          case "newline":
            break loop;
        }
      }
      while (prev[++i]?.type === "space") {
      }
      return prev.splice(i, prev.length);
    }
    function arrayPushArray(target, source) {
      if (source.length < 1e5)
        Array.prototype.push.apply(target, source);
      else
        for (let i = 0; i < source.length; ++i)
          target.push(source[i]);
    }
    function fixFlowSeqItems(fc) {
      if (fc.start.type === "flow-seq-start") {
        for (const it of fc.items) {
          if (it.sep && !it.value && !includesToken(it.start, "explicit-key-ind") && !includesToken(it.sep, "map-value-ind")) {
            if (it.key)
              it.value = it.key;
            delete it.key;
            if (isFlowToken(it.value)) {
              if (it.value.end)
                arrayPushArray(it.value.end, it.sep);
              else
                it.value.end = it.sep;
            } else
              arrayPushArray(it.start, it.sep);
            delete it.sep;
          }
        }
      }
    }
    var Parser = class {
      /**
       * @param onNewLine - If defined, called separately with the start position of
       *   each new line (in `parse()`, including the start of input).
       */
      constructor(onNewLine) {
        this.atNewLine = true;
        this.atScalar = false;
        this.indent = 0;
        this.offset = 0;
        this.onKeyLine = false;
        this.stack = [];
        this.source = "";
        this.type = "";
        this.lexer = new lexer.Lexer();
        this.onNewLine = onNewLine;
      }
      /**
       * Parse `source` as a YAML stream.
       * If `incomplete`, a part of the last line may be left as a buffer for the next call.
       *
       * Errors are not thrown, but yielded as `{ type: 'error', message }` tokens.
       *
       * @returns A generator of tokens representing each directive, document, and other structure.
       */
      *parse(source, incomplete = false) {
        if (this.onNewLine && this.offset === 0)
          this.onNewLine(0);
        for (const lexeme of this.lexer.lex(source, incomplete))
          yield* this.next(lexeme);
        if (!incomplete)
          yield* this.end();
      }
      /**
       * Advance the parser by the `source` of one lexical token.
       */
      *next(source) {
        this.source = source;
        if (node_process.env.LOG_TOKENS)
          console.log("|", cst.prettyToken(source));
        if (this.atScalar) {
          this.atScalar = false;
          yield* this.step();
          this.offset += source.length;
          return;
        }
        const type = cst.tokenType(source);
        if (!type) {
          const message = `Not a YAML token: ${source}`;
          yield* this.pop({ type: "error", offset: this.offset, message, source });
          this.offset += source.length;
        } else if (type === "scalar") {
          this.atNewLine = false;
          this.atScalar = true;
          this.type = "scalar";
        } else {
          this.type = type;
          yield* this.step();
          switch (type) {
            case "newline":
              this.atNewLine = true;
              this.indent = 0;
              if (this.onNewLine)
                this.onNewLine(this.offset + source.length);
              break;
            case "space":
              if (this.atNewLine && source[0] === " ")
                this.indent += source.length;
              break;
            case "explicit-key-ind":
            case "map-value-ind":
            case "seq-item-ind":
              if (this.atNewLine)
                this.indent += source.length;
              break;
            case "doc-mode":
            case "flow-error-end":
              return;
            default:
              this.atNewLine = false;
          }
          this.offset += source.length;
        }
      }
      /** Call at end of input to push out any remaining constructions */
      *end() {
        while (this.stack.length > 0)
          yield* this.pop();
      }
      get sourceToken() {
        const st2 = {
          type: this.type,
          offset: this.offset,
          indent: this.indent,
          source: this.source
        };
        return st2;
      }
      *step() {
        const top = this.peek(1);
        if (this.type === "doc-end" && top?.type !== "doc-end") {
          while (this.stack.length > 0)
            yield* this.pop();
          this.stack.push({
            type: "doc-end",
            offset: this.offset,
            source: this.source
          });
          return;
        }
        if (!top)
          return yield* this.stream();
        switch (top.type) {
          case "document":
            return yield* this.document(top);
          case "alias":
          case "scalar":
          case "single-quoted-scalar":
          case "double-quoted-scalar":
            return yield* this.scalar(top);
          case "block-scalar":
            return yield* this.blockScalar(top);
          case "block-map":
            return yield* this.blockMap(top);
          case "block-seq":
            return yield* this.blockSequence(top);
          case "flow-collection":
            return yield* this.flowCollection(top);
          case "doc-end":
            return yield* this.documentEnd(top);
        }
        yield* this.pop();
      }
      peek(n) {
        return this.stack[this.stack.length - n];
      }
      *pop(error) {
        const token = error ?? this.stack.pop();
        if (!token) {
          const message = "Tried to pop an empty stack";
          yield { type: "error", offset: this.offset, source: "", message };
        } else if (this.stack.length === 0) {
          yield token;
        } else {
          const top = this.peek(1);
          if (token.type === "block-scalar") {
            token.indent = "indent" in top ? top.indent : 0;
          } else if (token.type === "flow-collection" && top.type === "document") {
            token.indent = 0;
          }
          if (token.type === "flow-collection")
            fixFlowSeqItems(token);
          switch (top.type) {
            case "document":
              top.value = token;
              break;
            case "block-scalar":
              top.props.push(token);
              break;
            case "block-map": {
              const it = top.items[top.items.length - 1];
              if (it.value) {
                top.items.push({ start: [], key: token, sep: [] });
                this.onKeyLine = true;
                return;
              } else if (it.sep) {
                it.value = token;
              } else {
                Object.assign(it, { key: token, sep: [] });
                this.onKeyLine = !it.explicitKey;
                return;
              }
              break;
            }
            case "block-seq": {
              const it = top.items[top.items.length - 1];
              if (it.value)
                top.items.push({ start: [], value: token });
              else
                it.value = token;
              break;
            }
            case "flow-collection": {
              const it = top.items[top.items.length - 1];
              if (!it || it.value)
                top.items.push({ start: [], key: token, sep: [] });
              else if (it.sep)
                it.value = token;
              else
                Object.assign(it, { key: token, sep: [] });
              return;
            }
            /* istanbul ignore next should not happen */
            default:
              yield* this.pop();
              yield* this.pop(token);
          }
          if ((top.type === "document" || top.type === "block-map" || top.type === "block-seq") && (token.type === "block-map" || token.type === "block-seq")) {
            const last = token.items[token.items.length - 1];
            if (last && !last.sep && !last.value && last.start.length > 0 && findNonEmptyIndex(last.start) === -1 && (token.indent === 0 || last.start.every((st2) => st2.type !== "comment" || st2.indent < token.indent))) {
              if (top.type === "document")
                top.end = last.start;
              else
                top.items.push({ start: last.start });
              token.items.splice(-1, 1);
            }
          }
        }
      }
      *stream() {
        switch (this.type) {
          case "directive-line":
            yield { type: "directive", offset: this.offset, source: this.source };
            return;
          case "byte-order-mark":
          case "space":
          case "comment":
          case "newline":
            yield this.sourceToken;
            return;
          case "doc-mode":
          case "doc-start": {
            const doc = {
              type: "document",
              offset: this.offset,
              start: []
            };
            if (this.type === "doc-start")
              doc.start.push(this.sourceToken);
            this.stack.push(doc);
            return;
          }
        }
        yield {
          type: "error",
          offset: this.offset,
          message: `Unexpected ${this.type} token in YAML stream`,
          source: this.source
        };
      }
      *document(doc) {
        if (doc.value)
          return yield* this.lineEnd(doc);
        switch (this.type) {
          case "doc-start": {
            if (findNonEmptyIndex(doc.start) !== -1) {
              yield* this.pop();
              yield* this.step();
            } else
              doc.start.push(this.sourceToken);
            return;
          }
          case "anchor":
          case "tag":
          case "space":
          case "comment":
          case "newline":
            doc.start.push(this.sourceToken);
            return;
        }
        const bv = this.startBlockValue(doc);
        if (bv)
          this.stack.push(bv);
        else {
          yield {
            type: "error",
            offset: this.offset,
            message: `Unexpected ${this.type} token in YAML document`,
            source: this.source
          };
        }
      }
      *scalar(scalar) {
        if (this.type === "map-value-ind") {
          const prev = getPrevProps(this.peek(2));
          const start = getFirstKeyStartProps(prev);
          let sep3;
          if (scalar.end) {
            sep3 = scalar.end;
            sep3.push(this.sourceToken);
            delete scalar.end;
          } else
            sep3 = [this.sourceToken];
          const map = {
            type: "block-map",
            offset: scalar.offset,
            indent: scalar.indent,
            items: [{ start, key: scalar, sep: sep3 }]
          };
          this.onKeyLine = true;
          this.stack[this.stack.length - 1] = map;
        } else
          yield* this.lineEnd(scalar);
      }
      *blockScalar(scalar) {
        switch (this.type) {
          case "space":
          case "comment":
          case "newline":
            scalar.props.push(this.sourceToken);
            return;
          case "scalar":
            scalar.source = this.source;
            this.atNewLine = true;
            this.indent = 0;
            if (this.onNewLine) {
              let nl = this.source.indexOf("\n") + 1;
              while (nl !== 0) {
                this.onNewLine(this.offset + nl);
                nl = this.source.indexOf("\n", nl) + 1;
              }
            }
            yield* this.pop();
            break;
          /* istanbul ignore next should not happen */
          default:
            yield* this.pop();
            yield* this.step();
        }
      }
      *blockMap(map) {
        const it = map.items[map.items.length - 1];
        switch (this.type) {
          case "newline":
            this.onKeyLine = false;
            if (it.value) {
              const end = "end" in it.value ? it.value.end : void 0;
              const last = Array.isArray(end) ? end[end.length - 1] : void 0;
              if (last?.type === "comment")
                end?.push(this.sourceToken);
              else
                map.items.push({ start: [this.sourceToken] });
            } else if (it.sep) {
              it.sep.push(this.sourceToken);
            } else {
              it.start.push(this.sourceToken);
            }
            return;
          case "space":
          case "comment":
            if (it.value) {
              map.items.push({ start: [this.sourceToken] });
            } else if (it.sep) {
              it.sep.push(this.sourceToken);
            } else {
              if (this.atIndentedComment(it.start, map.indent)) {
                const prev = map.items[map.items.length - 2];
                const end = prev?.value?.end;
                if (Array.isArray(end)) {
                  arrayPushArray(end, it.start);
                  end.push(this.sourceToken);
                  map.items.pop();
                  return;
                }
              }
              it.start.push(this.sourceToken);
            }
            return;
        }
        if (this.indent >= map.indent) {
          const atMapIndent = !this.onKeyLine && this.indent === map.indent;
          const atNextItem = atMapIndent && (it.sep || it.explicitKey) && this.type !== "seq-item-ind";
          let start = [];
          if (atNextItem && it.sep && !it.value) {
            const nl = [];
            for (let i = 0; i < it.sep.length; ++i) {
              const st2 = it.sep[i];
              switch (st2.type) {
                case "newline":
                  nl.push(i);
                  break;
                case "space":
                  break;
                case "comment":
                  if (st2.indent > map.indent)
                    nl.length = 0;
                  break;
                default:
                  nl.length = 0;
              }
            }
            if (nl.length >= 2)
              start = it.sep.splice(nl[1]);
          }
          switch (this.type) {
            case "anchor":
            case "tag":
              if (atNextItem || it.value) {
                start.push(this.sourceToken);
                map.items.push({ start });
                this.onKeyLine = true;
              } else if (it.sep) {
                it.sep.push(this.sourceToken);
              } else {
                it.start.push(this.sourceToken);
              }
              return;
            case "explicit-key-ind":
              if (!it.sep && !it.explicitKey) {
                it.start.push(this.sourceToken);
                it.explicitKey = true;
              } else if (atNextItem || it.value) {
                start.push(this.sourceToken);
                map.items.push({ start, explicitKey: true });
              } else {
                this.stack.push({
                  type: "block-map",
                  offset: this.offset,
                  indent: this.indent,
                  items: [{ start: [this.sourceToken], explicitKey: true }]
                });
              }
              this.onKeyLine = true;
              return;
            case "map-value-ind":
              if (it.explicitKey) {
                if (!it.sep) {
                  if (includesToken(it.start, "newline")) {
                    Object.assign(it, { key: null, sep: [this.sourceToken] });
                  } else {
                    const start2 = getFirstKeyStartProps(it.start);
                    this.stack.push({
                      type: "block-map",
                      offset: this.offset,
                      indent: this.indent,
                      items: [{ start: start2, key: null, sep: [this.sourceToken] }]
                    });
                  }
                } else if (it.value) {
                  map.items.push({ start: [], key: null, sep: [this.sourceToken] });
                } else if (includesToken(it.sep, "map-value-ind")) {
                  this.stack.push({
                    type: "block-map",
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start, key: null, sep: [this.sourceToken] }]
                  });
                } else if (isFlowToken(it.key) && !includesToken(it.sep, "newline")) {
                  const start2 = getFirstKeyStartProps(it.start);
                  const key = it.key;
                  const sep3 = it.sep;
                  sep3.push(this.sourceToken);
                  delete it.key;
                  delete it.sep;
                  this.stack.push({
                    type: "block-map",
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start: start2, key, sep: sep3 }]
                  });
                } else if (start.length > 0) {
                  it.sep = it.sep.concat(start, this.sourceToken);
                } else {
                  it.sep.push(this.sourceToken);
                }
              } else {
                if (!it.sep) {
                  Object.assign(it, { key: null, sep: [this.sourceToken] });
                } else if (it.value || atNextItem) {
                  map.items.push({ start, key: null, sep: [this.sourceToken] });
                } else if (includesToken(it.sep, "map-value-ind")) {
                  this.stack.push({
                    type: "block-map",
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start: [], key: null, sep: [this.sourceToken] }]
                  });
                } else {
                  it.sep.push(this.sourceToken);
                }
              }
              this.onKeyLine = true;
              return;
            case "alias":
            case "scalar":
            case "single-quoted-scalar":
            case "double-quoted-scalar": {
              const fs2 = this.flowScalar(this.type);
              if (atNextItem || it.value) {
                map.items.push({ start, key: fs2, sep: [] });
                this.onKeyLine = true;
              } else if (it.sep) {
                this.stack.push(fs2);
              } else {
                Object.assign(it, { key: fs2, sep: [] });
                this.onKeyLine = true;
              }
              return;
            }
            default: {
              const bv = this.startBlockValue(map);
              if (bv) {
                if (bv.type === "block-seq") {
                  if (!it.explicitKey && it.sep && !includesToken(it.sep, "newline")) {
                    yield* this.pop({
                      type: "error",
                      offset: this.offset,
                      message: "Unexpected block-seq-ind on same line with key",
                      source: this.source
                    });
                    return;
                  }
                } else if (atMapIndent) {
                  map.items.push({ start });
                }
                this.stack.push(bv);
                return;
              }
            }
          }
        }
        yield* this.pop();
        yield* this.step();
      }
      *blockSequence(seq) {
        const it = seq.items[seq.items.length - 1];
        switch (this.type) {
          case "newline":
            if (it.value) {
              const end = "end" in it.value ? it.value.end : void 0;
              const last = Array.isArray(end) ? end[end.length - 1] : void 0;
              if (last?.type === "comment")
                end?.push(this.sourceToken);
              else
                seq.items.push({ start: [this.sourceToken] });
            } else
              it.start.push(this.sourceToken);
            return;
          case "space":
          case "comment":
            if (it.value)
              seq.items.push({ start: [this.sourceToken] });
            else {
              if (this.atIndentedComment(it.start, seq.indent)) {
                const prev = seq.items[seq.items.length - 2];
                const end = prev?.value?.end;
                if (Array.isArray(end)) {
                  arrayPushArray(end, it.start);
                  end.push(this.sourceToken);
                  seq.items.pop();
                  return;
                }
              }
              it.start.push(this.sourceToken);
            }
            return;
          case "anchor":
          case "tag":
            if (it.value || this.indent <= seq.indent)
              break;
            it.start.push(this.sourceToken);
            return;
          case "seq-item-ind":
            if (this.indent !== seq.indent)
              break;
            if (it.value || includesToken(it.start, "seq-item-ind"))
              seq.items.push({ start: [this.sourceToken] });
            else
              it.start.push(this.sourceToken);
            return;
        }
        if (this.indent > seq.indent) {
          const bv = this.startBlockValue(seq);
          if (bv) {
            this.stack.push(bv);
            return;
          }
        }
        yield* this.pop();
        yield* this.step();
      }
      *flowCollection(fc) {
        const it = fc.items[fc.items.length - 1];
        if (this.type === "flow-error-end") {
          let top;
          do {
            yield* this.pop();
            top = this.peek(1);
          } while (top?.type === "flow-collection");
        } else if (fc.end.length === 0) {
          switch (this.type) {
            case "comma":
            case "explicit-key-ind":
              if (!it || it.sep)
                fc.items.push({ start: [this.sourceToken] });
              else
                it.start.push(this.sourceToken);
              return;
            case "map-value-ind":
              if (!it || it.value)
                fc.items.push({ start: [], key: null, sep: [this.sourceToken] });
              else if (it.sep)
                it.sep.push(this.sourceToken);
              else
                Object.assign(it, { key: null, sep: [this.sourceToken] });
              return;
            case "space":
            case "comment":
            case "newline":
            case "anchor":
            case "tag":
              if (!it || it.value)
                fc.items.push({ start: [this.sourceToken] });
              else if (it.sep)
                it.sep.push(this.sourceToken);
              else
                it.start.push(this.sourceToken);
              return;
            case "alias":
            case "scalar":
            case "single-quoted-scalar":
            case "double-quoted-scalar": {
              const fs2 = this.flowScalar(this.type);
              if (!it || it.value)
                fc.items.push({ start: [], key: fs2, sep: [] });
              else if (it.sep)
                this.stack.push(fs2);
              else
                Object.assign(it, { key: fs2, sep: [] });
              return;
            }
            case "flow-map-end":
            case "flow-seq-end":
              fc.end.push(this.sourceToken);
              return;
          }
          const bv = this.startBlockValue(fc);
          if (bv)
            this.stack.push(bv);
          else {
            yield* this.pop();
            yield* this.step();
          }
        } else {
          const parent = this.peek(2);
          if (parent.type === "block-map" && (this.type === "map-value-ind" && parent.indent === fc.indent || this.type === "newline" && !parent.items[parent.items.length - 1].sep)) {
            yield* this.pop();
            yield* this.step();
          } else if (this.type === "map-value-ind" && parent.type !== "flow-collection") {
            const prev = getPrevProps(parent);
            const start = getFirstKeyStartProps(prev);
            fixFlowSeqItems(fc);
            const sep3 = fc.end.splice(1, fc.end.length);
            sep3.push(this.sourceToken);
            const map = {
              type: "block-map",
              offset: fc.offset,
              indent: fc.indent,
              items: [{ start, key: fc, sep: sep3 }]
            };
            this.onKeyLine = true;
            this.stack[this.stack.length - 1] = map;
          } else {
            yield* this.lineEnd(fc);
          }
        }
      }
      flowScalar(type) {
        if (this.onNewLine) {
          let nl = this.source.indexOf("\n") + 1;
          while (nl !== 0) {
            this.onNewLine(this.offset + nl);
            nl = this.source.indexOf("\n", nl) + 1;
          }
        }
        return {
          type,
          offset: this.offset,
          indent: this.indent,
          source: this.source
        };
      }
      startBlockValue(parent) {
        switch (this.type) {
          case "alias":
          case "scalar":
          case "single-quoted-scalar":
          case "double-quoted-scalar":
            return this.flowScalar(this.type);
          case "block-scalar-header":
            return {
              type: "block-scalar",
              offset: this.offset,
              indent: this.indent,
              props: [this.sourceToken],
              source: ""
            };
          case "flow-map-start":
          case "flow-seq-start":
            return {
              type: "flow-collection",
              offset: this.offset,
              indent: this.indent,
              start: this.sourceToken,
              items: [],
              end: []
            };
          case "seq-item-ind":
            return {
              type: "block-seq",
              offset: this.offset,
              indent: this.indent,
              items: [{ start: [this.sourceToken] }]
            };
          case "explicit-key-ind": {
            this.onKeyLine = true;
            const prev = getPrevProps(parent);
            const start = getFirstKeyStartProps(prev);
            start.push(this.sourceToken);
            return {
              type: "block-map",
              offset: this.offset,
              indent: this.indent,
              items: [{ start, explicitKey: true }]
            };
          }
          case "map-value-ind": {
            this.onKeyLine = true;
            const prev = getPrevProps(parent);
            const start = getFirstKeyStartProps(prev);
            return {
              type: "block-map",
              offset: this.offset,
              indent: this.indent,
              items: [{ start, key: null, sep: [this.sourceToken] }]
            };
          }
        }
        return null;
      }
      atIndentedComment(start, indent) {
        if (this.type !== "comment")
          return false;
        if (this.indent <= indent)
          return false;
        return start.every((st2) => st2.type === "newline" || st2.type === "space");
      }
      *documentEnd(docEnd) {
        if (this.type !== "doc-mode") {
          if (docEnd.end)
            docEnd.end.push(this.sourceToken);
          else
            docEnd.end = [this.sourceToken];
          if (this.type === "newline")
            yield* this.pop();
        }
      }
      *lineEnd(token) {
        switch (this.type) {
          case "comma":
          case "doc-start":
          case "doc-end":
          case "flow-seq-end":
          case "flow-map-end":
          case "map-value-ind":
            yield* this.pop();
            yield* this.step();
            break;
          case "newline":
            this.onKeyLine = false;
          // fallthrough
          case "space":
          case "comment":
          default:
            if (token.end)
              token.end.push(this.sourceToken);
            else
              token.end = [this.sourceToken];
            if (this.type === "newline")
              yield* this.pop();
        }
      }
    };
    exports2.Parser = Parser;
  }
});

// node_modules/yaml/dist/public-api.js
var require_public_api = __commonJS({
  "node_modules/yaml/dist/public-api.js"(exports2) {
    "use strict";
    var composer = require_composer();
    var Document = require_Document();
    var errors = require_errors();
    var log = require_log();
    var identity = require_identity();
    var lineCounter = require_line_counter();
    var parser = require_parser();
    function parseOptions(options) {
      const prettyErrors = options.prettyErrors !== false;
      const lineCounter$1 = options.lineCounter || prettyErrors && new lineCounter.LineCounter() || null;
      return { lineCounter: lineCounter$1, prettyErrors };
    }
    function parseAllDocuments(source, options = {}) {
      const { lineCounter: lineCounter2, prettyErrors } = parseOptions(options);
      const parser$1 = new parser.Parser(lineCounter2?.addNewLine);
      const composer$1 = new composer.Composer(options);
      const docs = Array.from(composer$1.compose(parser$1.parse(source)));
      if (prettyErrors && lineCounter2)
        for (const doc of docs) {
          doc.errors.forEach(errors.prettifyError(source, lineCounter2));
          doc.warnings.forEach(errors.prettifyError(source, lineCounter2));
        }
      if (docs.length > 0)
        return docs;
      return Object.assign([], { empty: true }, composer$1.streamInfo());
    }
    function parseDocument2(source, options = {}) {
      const { lineCounter: lineCounter2, prettyErrors } = parseOptions(options);
      const parser$1 = new parser.Parser(lineCounter2?.addNewLine);
      const composer$1 = new composer.Composer(options);
      let doc = null;
      for (const _doc of composer$1.compose(parser$1.parse(source), true, source.length)) {
        if (!doc)
          doc = _doc;
        else if (doc.options.logLevel !== "silent") {
          doc.errors.push(new errors.YAMLParseError(_doc.range.slice(0, 2), "MULTIPLE_DOCS", "Source contains multiple documents; please use YAML.parseAllDocuments()"));
          break;
        }
      }
      if (prettyErrors && lineCounter2) {
        doc.errors.forEach(errors.prettifyError(source, lineCounter2));
        doc.warnings.forEach(errors.prettifyError(source, lineCounter2));
      }
      return doc;
    }
    function parse3(src, reviver, options) {
      let _reviver = void 0;
      if (typeof reviver === "function") {
        _reviver = reviver;
      } else if (options === void 0 && reviver && typeof reviver === "object") {
        options = reviver;
      }
      const doc = parseDocument2(src, options);
      if (!doc)
        return null;
      doc.warnings.forEach((warning) => log.warn(doc.options.logLevel, warning));
      if (doc.errors.length > 0) {
        if (doc.options.logLevel !== "silent")
          throw doc.errors[0];
        else
          doc.errors = [];
      }
      return doc.toJS(Object.assign({ reviver: _reviver }, options));
    }
    function stringify(value, replacer, options) {
      let _replacer = null;
      if (typeof replacer === "function" || Array.isArray(replacer)) {
        _replacer = replacer;
      } else if (options === void 0 && replacer) {
        options = replacer;
      }
      if (typeof options === "string")
        options = options.length;
      if (typeof options === "number") {
        const indent = Math.round(options);
        options = indent < 1 ? void 0 : indent > 8 ? { indent: 8 } : { indent };
      }
      if (value === void 0) {
        const { keepUndefined } = options ?? replacer ?? {};
        if (!keepUndefined)
          return void 0;
      }
      if (identity.isDocument(value) && !_replacer)
        return value.toString(options);
      return new Document.Document(value, _replacer, options).toString(options);
    }
    exports2.parse = parse3;
    exports2.parseAllDocuments = parseAllDocuments;
    exports2.parseDocument = parseDocument2;
    exports2.stringify = stringify;
  }
});

// node_modules/yaml/dist/index.js
var require_dist = __commonJS({
  "node_modules/yaml/dist/index.js"(exports2) {
    "use strict";
    var composer = require_composer();
    var Document = require_Document();
    var Schema = require_Schema();
    var errors = require_errors();
    var Alias = require_Alias();
    var identity = require_identity();
    var Pair = require_Pair();
    var Scalar = require_Scalar();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var cst = require_cst();
    var lexer = require_lexer();
    var lineCounter = require_line_counter();
    var parser = require_parser();
    var publicApi = require_public_api();
    var visit2 = require_visit();
    exports2.Composer = composer.Composer;
    exports2.Document = Document.Document;
    exports2.Schema = Schema.Schema;
    exports2.YAMLError = errors.YAMLError;
    exports2.YAMLParseError = errors.YAMLParseError;
    exports2.YAMLWarning = errors.YAMLWarning;
    exports2.Alias = Alias.Alias;
    exports2.isAlias = identity.isAlias;
    exports2.isCollection = identity.isCollection;
    exports2.isDocument = identity.isDocument;
    exports2.isMap = identity.isMap;
    exports2.isNode = identity.isNode;
    exports2.isPair = identity.isPair;
    exports2.isScalar = identity.isScalar;
    exports2.isSeq = identity.isSeq;
    exports2.Pair = Pair.Pair;
    exports2.Scalar = Scalar.Scalar;
    exports2.YAMLMap = YAMLMap.YAMLMap;
    exports2.YAMLSeq = YAMLSeq.YAMLSeq;
    exports2.CST = cst;
    exports2.Lexer = lexer.Lexer;
    exports2.LineCounter = lineCounter.LineCounter;
    exports2.Parser = parser.Parser;
    exports2.parse = publicApi.parse;
    exports2.parseAllDocuments = publicApi.parseAllDocuments;
    exports2.parseDocument = publicApi.parseDocument;
    exports2.stringify = publicApi.stringify;
    exports2.visit = visit2.visit;
    exports2.visitAsync = visit2.visitAsync;
  }
});

// src/config/contract.ts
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
var init_contract = __esm({
  "src/config/contract.ts"() {
    "use strict";
    init_pilot_contract();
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

// src/config/schema.ts
var object, globs, choice, rules, SCHEMA;
var init_schema = __esm({
  "src/config/schema.ts"() {
    "use strict";
    init_rules();
    init_config();
    object = (description, properties, required) => ({
      description,
      type: "object",
      properties,
      additionalProperties: false,
      required
    });
    globs = (description) => ({
      description,
      type: "array",
      items: { type: "string", minLength: 1 }
    });
    choice = (description, values, fallback) => ({
      description,
      type: "string",
      enum: values,
      default: fallback
    });
    rules = object(
      "A level for each rule whose default you want to change.",
      Object.fromEntries(RULES.map(({ id, docs, severity }) => [id, choice(docs.summary, LEVELS, severity)]))
    );
    SCHEMA = object("plangate's configuration.", {
      $schema: { description: "Where editors find this schema.", type: "string" },
      rules,
      "status-edit": object("What may change along with a plan's Status.", {
        nyia: choice("For Nyia plans.", STATUS_EDIT_MODES, DEFAULT_CONFIG.statusEdit.nyia),
        pilot: choice("For Pilot plans.", STATUS_EDIT_MODES, DEFAULT_CONFIG.statusEdit.pilot)
      }),
      trunks: {
        ...globs("Long-lived branches, besides the remote's default one. A list replaces the default."),
        default: DEFAULT_TRUNKS
      },
      paths: object("Globs that are added to the default paths.", {
        "nyia-stores": globs("Folders that hold Nyia plan folders."),
        "pilot-plans": globs("Files that may be Pilot plans."),
        skills: globs("Skills and prompts.")
      }),
      ignore: globs("Files that are not checked."),
      overrides: {
        description: "Other levels for some files. A later override wins.",
        type: "array",
        items: object("An override.", { files: globs("The files it applies to."), rules }, ["files", "rules"])
      },
      pilot: object("Pilot's format.", {
        contract: {
          description: "A committed copy of Pilot's plan-format.json, used in place of the built-in one.",
          type: "string",
          minLength: 1
        }
      })
    });
  }
});

// src/config/validate.ts
function validate(document2, root) {
  const mistakes = [];
  function walk(given, schema, name2, parentOffset) {
    const node = (0, import_yaml.isAlias)(given) ? given.resolve(document2) : given;
    const offset = ((0, import_yaml.isNode)(given) && !isEmpty(given) ? given.range?.[0] : void 0) ?? parentOffset;
    const report = (message, help, at2 = offset) => void mistakes.push({ offset: at2, message, help });
    if (schema.type === "string") {
      const value = (0, import_yaml.isScalar)(node) ? node.value : void 0;
      const written = (0, import_yaml.isScalar)(node) ? node.source ?? "" : "";
      if (schema.enum && !schema.enum.includes(written)) {
        report(`${name2} cannot be ${written ? quote(written) : "that"}.`, didYouMean(written, schema.enum));
      } else if (typeof value !== "string" || !value) {
        report(`${name2} takes text.`, 'Put the value in quotes, as in "docs/**".');
      }
    } else if (schema.type === "array") {
      if ((0, import_yaml.isSeq)(node)) for (const item of node.items) walk(item, schema.items, `An item of ${name2}`, offset);
      else if (!isEmpty(node))
        report(`${name2} takes a list.`, 'Write it as ["first", "second"], or one "- item" a line.');
    } else if ((0, import_yaml.isMap)(node) || isEmpty(node)) {
      const known = Object.keys(schema.properties);
      const present = /* @__PURE__ */ new Set();
      const before = mistakes.length;
      for (const { key, value } of (0, import_yaml.isMap)(node) ? node.items : []) {
        const keyName = (0, import_yaml.isScalar)(key) ? String(key.value) : "";
        const keyOffset = ((0, import_yaml.isNode)(key) ? key.range?.[0] : void 0) ?? offset;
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
  walk(document2.contents, root, "The configuration", 0);
  return mistakes;
}
var import_yaml, isEmpty;
var init_validate = __esm({
  "src/config/validate.ts"() {
    "use strict";
    import_yaml = __toESM(require_dist(), 1);
    init_wording();
    isEmpty = (node) => node === null || (0, import_yaml.isScalar)(node) && node.value === null;
  }
});

// src/config/parse.ts
var parse_exports = {};
__export(parse_exports, {
  parseConfig: () => parseConfig
});
function matcher(globs2, widen = (glob) => [glob]) {
  const compile = (list) => (0, import_picomatch.default)(list.filter(Boolean).flatMap(widen), { dot: true, windows: false, nonegate: true });
  const isNegative = (glob) => /^!(?!\()/.test(glob);
  const includes = compile(globs2.filter((glob) => !isNegative(glob)));
  const excludes = compile(globs2.filter(isNegative).map((glob) => glob.slice(1)));
  return (path) => includes(path) && !excludes(path);
}
function build(settings) {
  const { rules: rules2 = {}, paths = {}, trunks } = settings;
  const overrides = (settings.overrides ?? []).map((override) => ({ ...override, applies: files(override.files) })).reverse();
  const addedGlobs = {
    stores: (paths["nyia-stores"] ?? []).map(fromRoot),
    pilotPlans: (paths["pilot-plans"] ?? []).map(fromRoot),
    skills: (paths.skills ?? []).map(fromRoot)
  };
  return {
    ...DEFAULT_CONFIG,
    level: (rule, path) => overrides.find((override) => override.rules[rule] && override.applies(path))?.rules[rule] ?? rules2[rule],
    statusEdit: { ...DEFAULT_CONFIG.statusEdit, ...settings["status-edit"] },
    isTrunk: trunks ? matcher(trunks) : DEFAULT_CONFIG.isTrunk,
    isIgnored: files(settings.ignore ?? []),
    added: {
      store: addedGlobs.stores.length ? matcher(addedGlobs.stores) : void 0,
      pilotPlan: files(addedGlobs.pilotPlans),
      skill: files(addedGlobs.skills)
    },
    addedGlobs
  };
}
async function parseConfig(path, bytes, read) {
  const lineCounter = new import_yaml2.LineCounter();
  const text = bytes.toString();
  const invalid = (mistakes2, contractPath2) => ({
    config: { ...DEFAULT_CONFIG, contractPath: contractPath2 },
    problems: mistakes2.map(({ offset, ...words3 }) => ({
      path,
      line: Math.max(1, lineCounter.linePos(Math.min(offset, text.trimEnd().length)).line),
      ...words3
    }))
  });
  if (!(0, import_node_buffer2.isUtf8)(bytes) || text.includes("\0"))
    return invalid([{ offset: 0, message: "The file is not UTF-8 text.", help: "Save it as UTF-8." }]);
  const document2 = (0, import_yaml2.parseDocument)(text, { lineCounter, prettyErrors: false, logLevel: "silent" });
  const [error] = [...document2.errors, ...document2.warnings];
  const notYaml = (offset, cause) => ({
    offset,
    message: `This is not valid YAML: ${cause}.`,
    help: "Indent with spaces, close every bracket, and put quotes around a glob that starts with * or !."
  });
  if (error) return invalid([notYaml(error.pos[0], error.message)]);
  let settings;
  try {
    settings = document2.toJS({ reviver: (_key, value) => value ?? void 0 }) ?? {};
  } catch (unresolved) {
    return invalid([notYaml(text.search(/[\s[]\*/) + 1, unresolved.message)]);
  }
  const mistakes = validate(document2, SCHEMA);
  if (mistakes.length) return invalid(mistakes);
  const config = build(settings);
  if (!settings.pilot?.contract) return { config, problems: [] };
  const contractPath = fromRoot(settings.pilot.contract);
  const source = (await read([contractPath])).get(contractPath);
  if (!source) {
    const node = document2.getIn(["pilot", "contract"], true);
    const offset = ((0, import_yaml2.isNode)(node) ? node.range?.[0] : void 0) ?? 0;
    const help = "Commit a copy of ~/.pilot/spec/plan-format.json at that path, or remove the setting.";
    return invalid(
      [{ offset, message: `The contract ${quote(contractPath)} is not in the repository.`, help }],
      contractPath
    );
  }
  try {
    return {
      config: { ...config, contractPath, contract: parseContract(new TextDecoder().decode(source)) },
      problems: []
    };
  } catch (cause) {
    const message = `Pilot's contract cannot be read: ${cause.message}.`;
    const problem = { path: contractPath, line: 1, message, help: "Copy ~/.pilot/spec/plan-format.json here again." };
    return { config: { ...DEFAULT_CONFIG, contractPath }, problems: [problem] };
  }
}
var import_node_buffer2, import_picomatch, import_yaml2, fromRoot, files;
var init_parse = __esm({
  "src/config/parse.ts"() {
    "use strict";
    import_node_buffer2 = require("node:buffer");
    import_picomatch = __toESM(require_picomatch2(), 1);
    import_yaml2 = __toESM(require_dist(), 1);
    init_wording();
    init_config();
    init_contract();
    init_schema();
    init_validate();
    fromRoot = (glob) => glob.replace(/^(!?)\.?\//, "$1").replace(/(.)\/$/, "$1");
    files = (globs2) => matcher(globs2.map(fromRoot), (glob) => [glob, `${glob}/**`]);
  }
});

// src/config/load.ts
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
var init_load = __esm({
  "src/config/load.ts"() {
    "use strict";
    init_config();
  }
});

// src/checker/configure.ts
async function configure(source) {
  if (!source.trusted) return loadConfig(source.ownFiles);
  const trusted = await loadConfig(source.trusted.files);
  const isConfig = (path2) => CONFIG_FILES.includes(path2) || path2 === trusted.config.contractPath;
  const own = source.parents[0]?.some((delta) => isConfig(pathOf(delta))) ? await loadConfig(source.ownFiles) : void 0;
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
var init_configure = __esm({
  "src/checker/configure.ts"() {
    "use strict";
    init_config();
    init_load();
    init_errors();
    init_secrets();
    init_source();
  }
});

// src/checker/dead-end.ts
async function excuseRepairs(charges, source, config, chargesOf) {
  if (!source.branch || !charges.some(({ severity }) => severity === "error")) return charges;
  let broken;
  let stillBroken;
  try {
    const branch = await source.branch(config);
    if (!branch) return charges;
    broken = errorsByPath(await chargesOf(branch.without));
    if (!broken.size) return charges;
    stillBroken = errorsByPath(await chargesOf(branch.with));
  } catch (error) {
    if (error instanceof GateError) return charges;
    throw error;
  }
  return [...groupBy(charges, ({ change }) => change)].flatMap(([change, own]) => {
    if (!change) return own;
    const known = versionsBefore(change).flatMap(({ path }) => broken.get(path) ?? []);
    const paths = [change.path, ...known.flatMap(({ change: change2 }) => change2?.base?.path ?? [])];
    if (!known.length || paths.some((path) => stillBroken.has(path))) return own;
    const faulty = new Set(known.flatMap(({ fault: fault2 }) => fault2.entries ?? []));
    return own.filter(
      ({ severity, fault: fault2 }) => severity !== "error" || fault2.harms?.some((entry2) => !faulty.has(entry2))
    );
  });
}
var errorsByPath;
var init_dead_end = __esm({
  "src/checker/dead-end.ts"() {
    "use strict";
    init_collections();
    init_errors();
    init_doc();
    errorsByPath = (charges) => groupBy(
      charges.filter(({ severity }) => severity === "error"),
      ({ path }) => path
    );
  }
});

// src/checker/finding.ts
function shorten(excerpt) {
  const lines = excerpt.slice(0, EXCERPT_LIMIT).map((line) => ({ ...line, text: redact(line.text) }));
  const [old = "", changed = ""] = ["-", "+"].map((wanted) => lines.find(({ sign }) => sign === wanted)?.text);
  let shared = 0;
  while (shared < old.length && old[shared] === changed[shared]) shared++;
  const skip = shared > LINE_LIMIT - LEAD ? shared - LEAD : 0;
  return lines.map(({ text, ...line }) => ({
    ...line,
    text: clip(
      skip && (text === old || text === changed) ? `\u2026${text.slice(skip).replace(/^[\udc00-\udfff]/, "")}` : text,
      LINE_LIMIT
    )
  }));
}
function publish({ rule, severity, path, fault: fault2 }, waiver) {
  const { fix, exception } = fault2;
  const mend2 = redact(fault2.help);
  const repeatsSecret = fix?.edits.some(({ insert }) => insert.some((line) => redact(line) !== line));
  return {
    rule,
    severity: waiver ? "warning" : severity,
    path,
    line: fault2.line,
    message: redact(fault2.message),
    help: exception && !waiver ? `${mend2} ${exception}` : mend2,
    mend: mend2,
    excerpt: shorten(fault2.excerpt ?? []),
    removed: fault2.removed,
    fixDoes: waiver ? void 0 : fix?.does,
    fix: waiver || repeatsSecret ? void 0 : fix,
    waiver: waiver && { ...waiver, reason: waiver.reason && redact(waiver.reason) },
    final: fault2.final ?? false,
    key: redact(fault2.key)
  };
}
var LINE_LIMIT, EXCERPT_LIMIT, LEAD;
var init_finding = __esm({
  "src/checker/finding.ts"() {
    "use strict";
    init_secrets();
    init_wording();
    LINE_LIMIT = 200;
    EXCERPT_LIMIT = 8;
    LEAD = 40;
  }
});

// src/checker/judge.ts
function subtractOld(rule, change, after, context) {
  const sight = (doc) => doc && !doc.obstacle ? (rule.inspect?.(doc, context) ?? []).map((fault2) => ({ fault: fault2, doc })) : [];
  const current = sight(after);
  if (!current.length) return { fresh: [], old: 0 };
  const [first = [], ...others] = versionsBefore(change).map(sight);
  const inBase = others.length ? sight(change.base) : [];
  const added2 = others.flatMap((side2) => {
    const inherited = matchUp(side2, inBase, LIKENESSES);
    return side2.filter((sighting) => !inherited.has(sighting));
  });
  const old = [first.concat(added2), ...others].map((known) => matchUp(current, known, LIKENESSES)).reduce((most, matches) => matches.size > most.size ? matches : most);
  return {
    fresh: current.filter((sighting) => !old.has(sighting)).map(({ fault: fault2 }) => fault2),
    old: joinByCause([...old.keys()].map(({ fault: fault2 }) => fault2)).length
  };
}
function joinByCause(faults) {
  return [...groupBy(faults, (fault2) => fault2.joint?.cause ?? fault2).values()].map((group) => {
    const [first] = group;
    if (!first.joint) return first;
    const fixes = [...new Set(group.flatMap(({ fix }) => fix ?? []))];
    return {
      ...first,
      ...first.joint.words(group.map(({ joint }) => joint?.item ?? "")),
      fix: fixes[0] && { ...fixes[0], edits: fixes.flatMap(({ edits }) => edits) },
      final: group.some(({ final }) => final)
    };
  });
}
function judge(change, rules2, context) {
  const { after, path } = change;
  const charges = [];
  let preexisting = 0;
  for (const rule of rules2) {
    if (!rule.kinds.includes(change.kind) || after?.obstacle && rule !== unreadableFile) continue;
    const severity = context.config.level(rule.id, path) ?? rule.severity;
    if (severity === "off") continue;
    const { fresh, old } = after && rule.inspect ? subtractOld(rule, change, after, context) : { fresh: [], old: 0 };
    preexisting += old;
    const faults = fresh.concat(rule.compare?.(change, context) ?? []);
    if (!faults.length) continue;
    for (const fault2 of joinByCause(faults)) {
      const text = after && !after.obstacle && !fault2.excerpt ? after.model.lines[fault2.line - 1] : void 0;
      if (text) fault2.excerpt = [{ line: fault2.line, sign: "|", text }];
      charges.push({ rule: rule.id, severity, path, fault: fault2, change });
    }
  }
  for (const doc of [after, change.base, ...change.parents]) doc?.release();
  return { charges, preexisting };
}
var withText, LIKENESSES;
var init_judge = __esm({
  "src/checker/judge.ts"() {
    "use strict";
    init_collections();
    init_unreadable_file();
    init_doc();
    withText = (reach) => ({ fault: fault2, doc }) => [
      fault2.key,
      ...doc.model.lines.slice(Math.max(0, fault2.line - 1 - reach), fault2.line + reach).map((line) => line.slice(0, 200))
    ].join("\n");
    LIKENESSES = [withText(2), withText(0), ({ fault: fault2 }) => fault2.key, ({ fault: fault2 }) => fault2.alias];
  }
});

// src/checker/past.ts
function narrowTo(changes, commits, config) {
  const kinds = new Set(changes.map(({ kind }) => kind));
  const paths = new Set(changes.flatMap((change) => [change.path, ...versionsBefore(change).map(({ path }) => path)]));
  const isGoneOfKind = ({ before, after }) => !!before && !after && kindsOf(before, config).some((kind) => kinds.has(kind));
  return commits.flatMap(({ id, deltas }) => {
    const mayHaveMoved = deltas.some((delta) => !delta.before && paths.has(pathOf(delta)));
    if (mayHaveMoved) for (const delta of deltas.filter(isGoneOfKind)) paths.add(pathOf(delta));
    const kept = deltas.filter((delta) => paths.has(pathOf(delta)));
    return kept.length ? { id, deltas: kept } : [];
  });
}
async function commitsBehind({ source, config, askers }) {
  const all = await source.commits(config);
  if (typeof all === "string") return all;
  const commits = narrowTo([...askers.keys()], all, config);
  const pairs = await loadPairs(
    commits.map(({ deltas }) => deltas),
    source,
    config
  );
  const currentPath = /* @__PURE__ */ new Map();
  const steps = commits.flatMap(({ id }, index) => {
    const made = toChanges([pairs[index] ?? []]).map((change) => ({
      id,
      change,
      path: currentPath.get(change.path) ?? change.path
    }));
    for (const { change, path } of made) if (change.base && change.after) currentPath.set(change.base.path, path);
    return made.filter(({ change }) => change.after);
  });
  return groupBy(steps, ({ path }) => path);
}
async function firstCommitted({ source, config, askers }) {
  const found = new Map(
    [...askers.keys()].map(({ path }) => [path, /* @__PURE__ */ new Map()])
  );
  const history = await source.logHistory?.() ?? [];
  const searches = [...askers].flatMap(([change, keys]) => {
    const versions = narrowTo([change], history, config).flatMap(
      ({ deltas }) => deltas.flatMap(({ after }) => after ?? [])
    );
    return { texts: found.get(change.path), missing: new Set(keys), versions };
  });
  for (let size = FIRST_BATCH; ; size = Math.min(size * 2, LARGEST_BATCH)) {
    const batches2 = searches.filter(({ missing }) => missing.size).map((search) => ({ ...search, files: search.versions.splice(-size).reverse() }));
    const files2 = batches2.flatMap(({ files: files3 }) => files3);
    if (!files2.length) return found;
    const docs = new Map(
      (await loadDocs(files2, source, config)).filter((doc) => doc.is("log")).map((doc) => [doc.file, doc])
    );
    for (const { files: files3, missing, texts } of batches2) {
      for (const doc of files3.flatMap((file) => docs.get(file) ?? [])) {
        if (![...missing].some((key) => doc.text.includes(key))) continue;
        for (const { key, text } of doc.model.entries) if (missing.delete(key)) texts?.set(key, text);
        doc.release();
      }
    }
  }
}
var FIRST_BATCH, LARGEST_BATCH;
var init_past = __esm({
  "src/checker/past.ts"() {
    "use strict";
    init_collections();
    init_changes();
    init_doc();
    init_source();
    FIRST_BATCH = 8;
    LARGEST_BATCH = 256;
  }
});

// src/checker/facts.ts
async function filesOfKind({ listFiles: listFiles2, config }, kind) {
  return (await listFiles2()).filter((file) => kindsOf(file, config).includes(kind));
}
var BUILTIN_MARKER, LOADERS;
var init_facts = __esm({
  "src/checker/facts.ts"() {
    "use strict";
    init_collections();
    init_decision_log();
    init_changes();
    init_classify();
    init_past();
    init_source();
    BUILTIN_MARKER = ".nyia-builtin";
    LOADERS = {
      commits: commitsBehind,
      firstCommitted,
      async committedEntries({ source, askers }) {
        const files2 = await source.committedFiles?.([...askers.keys()].map(({ path }) => path)) ?? [];
        const texts = (bytes) => new Set(parseDecisionLog(bytes.toString()).entries.map(({ text }) => text));
        return new Map([...files2].map(([path, bytes]) => [path, texts(bytes)]));
      },
      async decisionIds(inquiry) {
        const ids = /* @__PURE__ */ new Set();
        for (const doc of await loadDocs(await filesOfKind(inquiry, "log"), inquiry.source, inquiry.config)) {
          if (doc.is("log")) {
            for (const { id } of doc.model.entries) if (id) ids.add(id);
          }
          doc.release();
        }
        return ids;
      },
      async namesakes(inquiry) {
        const keyOf = (folder2) => `${storeOf(`${folder2}/`, inquiry.config)?.replace(/shared\/plans\/$/, "plans/") ?? ""}${parsePlanName(folder2).number}`;
        const plans = await filesOfKind(inquiry, "plan");
        const groups = groupBy(
          plans.map(({ path }) => planFolder(path, "plan")),
          keyOf
        );
        return (folder2) => groups.get(keyOf(folder2)) ?? [];
      },
      async privateStatuses(inquiry) {
        const files2 = (await filesOfKind(inquiry, "plan")).filter(({ path }) => path.includes(".nyiakeeper/plans/"));
        const docs = await loadDocs(files2, inquiry.source, inquiry.config);
        return new Map(
          docs.flatMap((doc) => doc.is("plan") && doc.model.status ? [[folderOf(doc.path), doc.model.status]] : [])
        );
      },
      async builtinFolders({ source, listFiles: listFiles2 }) {
        if (!source.hasPast) return /* @__PURE__ */ new Set();
        const changed = source.parents.map((deltas) => new Set(deltas.map(pathOf)));
        const markers = (await listFiles2()).map(({ path }) => path).filter((path) => fileName(path) === BUILTIN_MARKER);
        return new Set(markers.filter((path) => changed.some((paths) => !paths.has(path))).map(folderOf));
      }
    };
  }
});

// src/checker/settle.ts
async function settleDoubts(charges, source, config) {
  const listFiles2 = once(() => source.listFiles());
  let open = charges;
  while (open.some(({ fault: fault2 }) => fault2.doubt)) {
    const facts = /* @__PURE__ */ new Map();
    for (const [needs, asking] of groupBy(open, ({ fault: fault2 }) => fault2.doubt?.needs)) {
      if (!needs) continue;
      const askers = /* @__PURE__ */ new Map();
      for (const [change, own] of groupBy(asking, ({ change: change2 }) => change2)) {
        if (change)
          askers.set(
            change,
            own.flatMap(({ fault: fault2 }) => fault2.harms ?? [])
          );
      }
      facts.set(needs, await LOADERS[needs]({ source, config, listFiles: listFiles2, askers }));
    }
    open = open.flatMap((charge) => {
      const { doubt } = charge.fault;
      if (!doubt) return charge;
      const ruling = doubt.settle(facts.get(doubt.needs));
      if (ruling === "excused") return [];
      const { soften, ...amendments } = ruling;
      return {
        ...charge,
        severity: soften ? "warning" : charge.severity,
        fault: { ...charge.fault, doubt: void 0, ...amendments }
      };
    });
  }
  return open;
}
function dropEchoes(charges) {
  const place = (rule, { path, fault: fault2 }) => `${rule} ${fault2.line} ${path}`;
  const errors = new Set(
    charges.filter(({ severity }) => severity === "error").map((charge) => place(charge.rule, charge))
  );
  return charges.filter((charge) => !charge.fault.yieldsTo || !errors.has(place(charge.fault.yieldsTo, charge)));
}
var init_settle = __esm({
  "src/checker/settle.ts"() {
    "use strict";
    init_collections();
    init_facts();
  }
});

// src/checker/check.ts
function configCharges(problems, config) {
  return problems.flatMap(({ path, ...fault2 }) => {
    const severity = config.level(configInvalid.id, path) ?? configInvalid.severity;
    return severity === "off" ? [] : { rule: configInvalid.id, severity, path, fault: { ...fault2, key: fault2.message } };
  });
}
async function weigh(source, options) {
  const { rules: rules2 = RULES, now = /* @__PURE__ */ new Date() } = options;
  const { config, problems } = options.config ? { config: options.config, problems: [] } : await configure(source);
  const context = { config, now, byHand: source.byHand ?? false };
  const changes = await loadChanges(source, config);
  const judged = changes.map((change) => judge(change, rules2, context));
  const charges = await settleDoubts(
    judged.flatMap(({ charges: charges2 }) => charges2),
    source,
    config
  );
  return {
    config,
    changes,
    charges: configCharges(problems, config).concat(charges),
    preexisting: judged.reduce((sum, { preexisting }) => sum + preexisting, 0)
  };
}
async function check(source, options = {}) {
  const weighed = await weigh(source, options);
  const standing = await excuseRepairs(
    weighed.charges,
    source,
    weighed.config,
    async (view) => (await weigh(view, { rules: options.rules })).charges
  );
  const waiverOf = ({ rule, severity }) => severity === "error" ? options.waivers?.find((waiver) => waiver.rule === rule) : void 0;
  const unwaived = dropEchoes(standing.filter((charge) => !waiverOf(charge)));
  return {
    ...weighed,
    charges: unwaived,
    findings: unwaived.concat(standing.filter(waiverOf)).map((charge) => publish(charge, waiverOf(charge))).sort(byPlace),
    files: new Set([...weighed.changes, ...standing].map(({ path }) => path)).size
  };
}
function tally({ findings }) {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  return { errors, warnings: findings.length - errors };
}
var byPlace, fails;
var init_check = __esm({
  "src/checker/check.ts"() {
    "use strict";
    init_config_invalid();
    init_rules();
    init_changes();
    init_configure();
    init_dead_end();
    init_finding();
    init_judge();
    init_settle();
    byPlace = (a, b3) => a.path === b3.path ? a.line - b3.line : a.path < b3.path ? -1 : 1;
    fails = ({ findings }, strict = false) => findings.some(({ severity, waiver }) => severity === "error" || strict && !waiver);
  }
});

// src/report/terminal.ts
function terminalOf({ isTTY, columns: columns2 }) {
  const { NO_COLOR, TERM } = process.env;
  return isTTY ? { colour: !NO_COLOR && TERM !== "dumb", columns: columns2 || void 0 } : PLAIN;
}
function wrap({ columns: columns2 }, text, indent) {
  if (!columns2) return text;
  const width = Math.max(40, Math.min(columns2, 110) - indent);
  const lines = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last !== void 0 && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.join(`
${" ".repeat(indent)}`);
}
var PLAIN, CODES, paint, printable;
var init_terminal = __esm({
  "src/report/terminal.ts"() {
    "use strict";
    PLAIN = { colour: false };
    CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, magenta: 35, cyan: 36 };
    paint = ({ colour }, text, ...styles) => colour && text && styles.length ? `\x1B[${styles.map((style) => CODES[style]).join(";")}m${text}\x1B[0m` : text;
    printable = (text) => text.replaceAll("	", " ").replace(
      /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
      (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`
    ).replaceAll("##[", "##\\[");
  }
});

// src/report/github.ts
function explainFinding({ message, help, waiver }) {
  const advice = waiver ? `Waived by ${waiver.by}${waiver.reason ? `: ${waiver.reason}` : "."}` : help;
  return `${printable(message)}
${printable(advice)}`;
}
var escapeData, escapeProperty, annotation, renderGithub;
var init_github = __esm({
  "src/report/github.ts"() {
    "use strict";
    init_terminal();
    escapeData = (text) => text.replaceAll("%", "%25").replaceAll("\r", "%0D").replaceAll("\n", "%0A");
    escapeProperty = (text) => escapeData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
    annotation = (finding) => `::${finding.severity} file=${escapeProperty(finding.path)},line=${finding.line},title=${finding.rule}::${escapeData(explainFinding(finding))}
`;
    renderGithub = ({ findings }) => findings.map(annotation).join("");
  }
});

// src/report/json.ts
var toJson, publicFields, renderJson;
var init_json = __esm({
  "src/report/json.ts"() {
    "use strict";
    init_check();
    toJson = (value) => `${JSON.stringify({ version: 1, ...value }, null, 2)}
`;
    publicFields = ({ rule, severity, path, line, message, help, fixDoes, waiver, commit }) => ({
      rule,
      severity,
      path,
      line,
      message,
      help,
      fixable: fixDoes !== void 0,
      waiver: waiver && { by: waiver.by, reason: waiver.reason },
      commit: commit?.id,
      author: commit?.author,
      date: commit?.date
    });
    renderJson = (report) => toJson({
      findings: report.findings.map(publicFields),
      summary: { files: report.files, ...tally(report), preexisting: report.preexisting }
    });
  }
});

// src/report/text.ts
var text_exports = {};
__export(text_exports, {
  renderFinding: () => renderFinding,
  renderFindings: () => renderFindings,
  renderSummary: () => renderSummary,
  renderText: () => renderText
});
function renderFinding(finding, { terminal, locate: locate2, fixCommand }) {
  const { severity, rule, path, line, excerpt, waiver, commit, fixDoes } = finding;
  const text = (words3, indent) => wrap(terminal, printable(words3), indent);
  const width = Math.max(4, ...excerpt.map(({ line: line2 }) => String(line2).length));
  const lines = [
    `${paint(terminal, `${severity}[${rule}]`, "bold", severity === "error" ? "red" : "yellow")} ${paint(terminal, `${printable(locate2?.(path) ?? path)}:${line}`, "bold")}`,
    commit && `  ${paint(terminal, commit.id.slice(0, 10), "yellow")} ${printable(commit.author)}, ${commit.date.slice(0, 10)}`,
    `  ${text(finding.message, 2)}`,
    ...excerpt.map(
      ({ line: line2, sign, text: text2 }) => `  ${paint(terminal, String(line2).padStart(width), "dim")} ${paint(terminal, `${sign} ${printable(text2)}`, ...SIGN_STYLES[sign])}`
    ),
    waiver ? `  ${paint(terminal, "waived", "cyan")} ${text(`by ${waiver.by}${waiver.reason ? `: ${waiver.reason}` : "."}`, 9)}` : `  ${paint(terminal, "help:", "cyan")} ${text(finding.help, 8)}`,
    fixDoes && fixCommand && `        ${text(`\`${fixCommand}\` ${fixDoes}.`, 8)}`
  ];
  return `${lines.filter(Boolean).join("\n")}

`;
}
function renderFindings(findings, options) {
  const shown2 = new Set(
    findings.toSorted((a, b3) => Number(b3.severity === "error") - Number(a.severity === "error")).slice(0, MOST_SHOWN)
  );
  const rest = findings.length - shown2.size;
  const text = findings.filter((finding) => shown2.has(finding)).map((finding) => renderFinding(finding, options));
  return text.join("") + (rest ? `\u2026 and ${rest} more. plangate check --format json lists every finding.

` : "");
}
function countPerRule(findings) {
  const counts = [...groupBy(findings, ({ rule }) => rule)].sort(([, a], [, b3]) => b3.length - a.length);
  return counts.map(([rule, { length }]) => `${String(length).padStart(6)}  ${rule}
`).join("");
}
function renderSummary(report, { terminal, strict, blocks, survey }) {
  const { errors, warnings } = tally(report);
  const counts = [errors && count(errors, "error"), warnings && count(warnings, "warning")].filter(Boolean).join(", ") || "No findings";
  const failed = fails(report, strict);
  const summary = `${counts}${survey ? ` in ${count(report.files, "file")}` : ""}${failed && blocks ? `: ${blocks} blocked` : ""}.`;
  const old = report.preexisting ? ` ${count(report.preexisting, "older finding")} in these files ${report.preexisting > 1 ? "block" : "blocks"} nothing.` : "";
  return `${paint(terminal, summary, "bold", failed ? "red" : warnings ? "yellow" : "green")}${paint(terminal, old, "dim")}
`;
}
function renderText(report, options) {
  if (!report.findings.length && !options.survey) return "";
  return renderFindings(report.findings, options) + renderSummary(report, options) + (options.survey ? countPerRule(report.findings) : "");
}
var MOST_SHOWN, SIGN_STYLES;
var init_text = __esm({
  "src/report/text.ts"() {
    "use strict";
    init_check();
    init_collections();
    init_wording();
    init_terminal();
    MOST_SHOWN = 50;
    SIGN_STYLES = { "-": ["red"], "+": ["green"], "|": [] };
  }
});

// src/sources/waivers.ts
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
var typedWaivers, environmentWaivers, trailerWaivers;
var init_waivers = __esm({
  "src/sources/waivers.ts"() {
    "use strict";
    init_errors();
    init_rules();
    init_wording();
    typedWaivers = (lists, by) => lists.flatMap((list) => list.split(/[\s,]+/).filter(Boolean)).map((id) => ({ rule: ruleNamed(id).id, by }));
    environmentWaivers = () => typedWaivers([process.env.PLANGATE_WAIVE ?? ""], "PLANGATE_WAIVE");
    trailerWaivers = ({ id, waives }) => waives.flatMap((trailer) => {
      const [, rules2 = "", reason] = /^([a-z,-]+):?\s+(\S.*)$/s.exec(trailer.trim()) ?? [];
      return reason ? rules2.split(",").map((rule) => ({ rule, by: `the trailer of ${id.slice(0, 7)}`, reason })) : [];
    });
  }
});

// src/cli/arguments.ts
function parseArguments(command, args, options, maxPositionals = 0) {
  let parsed;
  try {
    parsed = (0, import_node_util.parseArgs)({ args, options, allowPositionals: true });
  } catch (error) {
    throw usageError(command, error.message.split(/\.\s/)[0] ?? "");
  }
  const extra = parsed.positionals[maxPositionals];
  if (extra !== void 0) throw usageError(command, `Unexpected argument '${extra}'`);
  return parsed;
}
function oneOf(flag, value, allowed) {
  const match = allowed.find((candidate) => candidate === value);
  if (!match) throw new GateError(`${flag} does not take "${value}". Use one of: ${allowed.join(", ")}.`);
  return match;
}
var import_node_util, usageError;
var init_arguments = __esm({
  "src/cli/arguments.ts"() {
    "use strict";
    import_node_util = require("node:util");
    init_errors();
    usageError = (command, problem) => new GateError(`${problem}. See plangate ${command} --help.`);
  }
});

// src/cli/output.ts
function print(text) {
  if (!text) return;
  if (!watching) process.stdout.on("error", giveUp);
  watching = true;
  process.stdout.write(text);
}
function printError(text) {
  process.stderr.on("error", () => void 0).write(text);
}
function giveUp(error) {
  const cause = errorCode(error) === "EPIPE" ? "its reader closed the pipe. Write it to a file to read it all." : describeError(error);
  printError(`plangate: The output was cut short: ${cause}
`);
  process.exit(2);
}
var watching;
var init_output = __esm({
  "src/cli/output.ts"() {
    "use strict";
    init_errors();
    watching = false;
  }
});

// src/files.ts
function readIfPresent(file) {
  try {
    return (0, import_node_fs.readFileSync)(file);
  } catch (error) {
    if (isAbsent(error)) return void 0;
    throw error;
  }
}
function realPath(file) {
  return (0, import_node_fs.existsSync)(file) || (0, import_node_path.dirname)(file) === file ? import_node_fs.realpathSync.native(file) : (0, import_node_path.join)(realPath((0, import_node_path.dirname)(file)), (0, import_node_path.basename)(file));
}
var import_node_fs, import_node_path, isAbsent, toSlashes;
var init_files = __esm({
  "src/files.ts"() {
    "use strict";
    import_node_fs = require("node:fs");
    import_node_path = require("node:path");
    init_errors();
    isAbsent = (error) => ["ENOENT", "ENOTDIR"].includes(errorCode(error) ?? "");
    toSlashes = (path) => path.split(import_node_path.sep).join("/");
  }
});

// node_modules/@simple-git/args-pathspec/dist/index.mjs
function c(...n) {
  const e = new String(n);
  return t.set(e, n), e;
}
function r(n) {
  return n instanceof String && t.has(n);
}
function o(n) {
  return t.get(n) ?? [];
}
var t;
var init_dist = __esm({
  "node_modules/@simple-git/args-pathspec/dist/index.mjs"() {
    t = /* @__PURE__ */ new WeakMap();
  }
});

// node_modules/@simple-git/argv-parser/dist/index.mjs
function* M(e, t2) {
  const n = t2 === "global";
  for (const a of e)
    a.isGlobal === n && (yield a);
}
function Z(e, t2) {
  for (const { name: a } of M(e, "task")) {
    if (Y.has(a))
      return S(true, t2, a === "--rename-section");
    if (J.has(a))
      return S(false, t2);
  }
  const n = t2.at(0)?.toLowerCase();
  return n === void 0 ? null : X.has(n) ? S(true, t2.slice(1), n === "rename-section") : Q.has(n) ? S(false, t2.slice(1)) : t2.length === 1 ? S(false, t2) : S(true, t2);
}
function S(e = false, t2 = [], n = false) {
  const a = t2.at(0)?.toLowerCase();
  return a === void 0 ? null : {
    isWrite: e,
    isRead: !e,
    key: a,
    value: t2.at(1),
    rename: n
  };
}
function ee(e, t2) {
  return t2.isWrite && t2.value !== void 0 ? {
    scope: e,
    key: t2.key,
    value: t2.value,
    rename: t2.rename
  } : { key: t2.key, scope: e };
}
function te(e) {
  const t2 = e?.indexOf("=") || -1;
  return !e || t2 < 0 ? null : {
    key: e.slice(0, t2).trim().toLowerCase(),
    value: e.slice(t2 + 1)
  };
}
function ne(e) {
  for (const { name: t2 } of M(e, "task"))
    switch (t2) {
      case "--global":
        return "global";
      case "--system":
        return "system";
      case "--worktree":
        return "worktree";
      case "--local":
        return "local";
      case "--file":
      case "-f":
        return "file";
    }
  return "local";
}
function ae({ name: e }) {
  if (e === "-c" || e === "--config")
    return "inline";
  if (e === "--config-env")
    return "env";
}
function* oe(e) {
  for (const t2 of e) {
    const n = ae(t2), a = n && te(t2.value);
    a && (yield {
      ...a,
      scope: n
    });
  }
}
function se(e, t2, n) {
  const a = {
    read: [],
    write: [...oe(t2)]
  };
  return e === "config" && re(
    a,
    ne(t2),
    Z(t2, n)
  ), a;
}
function re(e, t2, n) {
  if (n === null)
    return;
  const a = ee(t2, n);
  n.isWrite ? e.write.push(a) : e.read.push(a);
}
function j(e) {
  const t2 = le[e ?? ""] ?? ie;
  return {
    short: new Map([["c", false], ...t2.short.entries()]),
    long: t2.long
  };
}
function $(e, t2 = O) {
  if (e.startsWith("--")) {
    const n = e.indexOf("=");
    if (n > 2)
      return [{ name: e.slice(0, n), value: e.slice(n + 1), needsNext: false }];
    const a = e.slice(2);
    return [{ name: e, needsNext: t2.long.has(a) }];
  }
  if (e.length === 2) {
    const n = e.charAt(1), a = t2.short.get(n);
    return [{ name: e, needsNext: a === true }];
  }
  return ce(e, t2.short);
}
function ce(e, t2) {
  const n = e.slice(1).split(""), a = [];
  for (let o2 = 0; o2 < n.length; o2++) {
    const s = n[o2], r2 = t2.get(s);
    if (r2 === void 0)
      return [{ name: e, needsNext: false }];
    if (r2) {
      const i = n.slice(o2 + 1).join("");
      if (i && ![...i].every((v) => t2.has(v)))
        return a.push({ name: `-${s}`, value: i, needsNext: false }), a;
    }
    a.push({ name: `-${s}`, needsNext: r2 });
  }
  return a;
}
function D(e, t2 = []) {
  let n = 0;
  for (; n < e.length; ) {
    const a = String(e[n]);
    if (!a.startsWith("-") || a.length < 2) break;
    const o2 = $(a);
    let s = n + 1;
    for (const r2 of o2) {
      const i = {
        name: r2.name,
        value: r2.value,
        absorbedNext: false,
        isGlobal: true
      };
      r2.needsNext && i.value === void 0 && s < e.length && (i.value = String(e[s]), i.absorbedNext = true, s++), t2.push(i);
    }
    n = s;
  }
  return { flags: t2, taskIndex: n };
}
function A(e, t2) {
  const n = e ? fe[e] : void 0;
  return !!n && (n.size === 0 || n.has(t2[0]));
}
function Ke(...e) {
  const { taskIndex: t2 } = D(e);
  if (t2 >= e.length)
    return false;
  const n = String(e[t2]).toLowerCase(), a = e.slice(t2 + 1).find((o2) => !r(o2) && !String(o2).startsWith("-"));
  return A(
    n,
    a === void 0 ? [] : [String(a)]
  );
}
function ue(e, t2, n = []) {
  const a = j(t2), o2 = [], s = [];
  let r2 = 0;
  for (; r2 < e.length; ) {
    const i = e[r2];
    if (r(i)) {
      s.push(...o(i)), r2++;
      continue;
    }
    const g2 = String(i);
    if (g2 === "--") {
      for (let w3 = r2 + 1; w3 < e.length; w3++) {
        const d = e[w3];
        r(d) ? s.push(...o(d)) : s.push(String(d));
      }
      break;
    }
    if (!g2.startsWith("-") || g2.length < 2) {
      o2.push(g2), r2++;
      continue;
    }
    const v = $(g2, a);
    let p3 = r2 + 1;
    for (const w3 of v) {
      const d = {
        name: w3.name,
        value: w3.value,
        absorbedNext: false,
        isGlobal: false
      };
      w3.needsNext && d.value === void 0 && p3 < e.length && !r(e[p3]) ? (d.value = String(e[p3]), d.absorbedNext = true, p3++) : de(w3, d, e[p3]) && (d.value = String(e[p3])), n.push(d);
    }
    r2 = p3;
  }
  if (A(t2, o2)) {
    for (const i of s)
      if (i.startsWith("-") && i.length > 1)
        for (const g2 of $(i, a))
          n.push({
            name: g2.name,
            value: g2.value,
            absorbedNext: false,
            isGlobal: false
          });
  }
  return { flags: n, positionals: o2, pathspecs: s };
}
function de(e, t2, n) {
  return e.name === "-c" && !e.needsNext && t2.value === void 0 && typeof n == "string" && !n.startsWith("-") && n.includes("=");
}
function* me({
  write: e
}) {
  for (const t2 of e) {
    if (t2.rename) {
      yield {
        category: "allowUnsafeConfigRename",
        level: "default",
        message: `Renaming config section ${t2.key} is not permitted without enabling allowUnsafeConfigRename`
      };
      continue;
    }
    for (const n of be) {
      const a = n(t2.key);
      if (a) {
        yield a;
        break;
      }
    }
  }
}
function c2(e, t2, n = String(e), a = "default") {
  const o2 = typeof e == "string" ? new RegExp(`\\s*${e.toLowerCase()}`) : e;
  return function(r2) {
    if (o2.test(r2))
      return {
        category: t2,
        level: a,
        message: `Configuring ${n} is not permitted without enabling ${t2}`,
        configKey: r2
      };
  };
}
function f(e, t2) {
  const n = new RegExp(`\\s*${e.toLowerCase().replace(/\./g, "(..+)?.")}`);
  return c2(n, t2, e);
}
function* ye(e, t2) {
  for (const n of t2)
    for (const a of xe) {
      const o2 = a(e, n);
      o2 && (yield o2);
    }
}
function u(e, t2, n, {
  name: a = String(t2),
  exceptTask: o2,
  globalOnly: s = false,
  withValue: r2 = false,
  level: i = "default"
} = {}) {
  const g2 = typeof t2 == "string" ? new RegExp(`\\s*${t2.toLowerCase()}`) : t2, v = `Use of ${e ? `${e} with option ` : ""}${a} is not permitted without enabling ${n}`;
  return function(w3, d) {
    if (!(e && w3 !== e) && !(o2 && w3 === o2) && !(s && !d.isGlobal) && !(r2 && d.value === void 0) && g2.test(d.name))
      return {
        category: n,
        level: i,
        message: v
      };
  };
}
function K(e, t2, n) {
  return [...ye(e, t2), ...me(n)];
}
function Ie(...e) {
  const { flags: t2, taskIndex: n } = D(e), a = n < e.length ? String(e[n]).toLowerCase() : null, o2 = a !== null ? e.slice(n + 1) : [], { positionals: s, pathspecs: r2 } = ue(o2, a, t2), i = se(a, t2, s);
  return {
    task: a,
    flags: t2.map(Se),
    paths: r2,
    config: i,
    vulnerabilities: Ue(K(a, t2, i))
  };
}
function Ue(e) {
  return Object.defineProperty(e, "vulnerabilities", {
    value: e
  });
}
function Se({ value: e, name: t2 }) {
  return e !== void 0 ? { name: t2, value: e } : { name: t2 };
}
function Ee(e) {
  const t2 = /* @__PURE__ */ new Set(), n = [];
  for (const a of e) {
    const o2 = String(a).trim().toLowerCase();
    o2 && (o2.includes("*") ? n.push(
      new RegExp(
        `^${o2.split("*").map((s) => s.replace(/[.+?^${}()|[\]\\]/g, "\\$&")).join(".*")}$`
      )
    ) : t2.add(o2));
  }
  return (a) => {
    const o2 = a.trim().toLowerCase();
    return t2.has(o2) || n.some((s) => s.test(o2));
  };
}
function V(e) {
  return Object.hasOwn(B, e);
}
function* ke(e) {
  const t2 = parseInt(e.git_config_count ?? "0", 10);
  for (let n = 0; n < t2; n++) {
    const a = e[`git_config_key_${n}`], o2 = e[`git_config_value_${n}`];
    a !== void 0 && (yield { key: a.toLowerCase().trim(), value: o2, scope: "env" });
  }
}
function* _e(e, t2) {
  for (const n of Object.keys(e))
    if (V(n) && e[n] !== t2[n]) {
      const a = B[n];
      yield {
        category: a,
        level: "recommended",
        message: `Use of "${n.toUpperCase()}" with a value other than the inherited one is not permitted without enabling ${a}`,
        envKey: n
      };
    }
}
function* $e(e) {
  for (const t2 of Object.keys(e))
    if (z(t2)) {
      const n = I[t2];
      yield {
        category: n,
        level: "default",
        message: `Use of "${t2.toUpperCase()}" is not permitted without enabling ${n}`,
        envKey: t2
      };
    }
}
function z(e) {
  return Object.hasOwn(I, e);
}
function Pe(e) {
  const t2 = String(e).toLowerCase().trim();
  return t2.startsWith("git_") || z(t2);
}
function W(e) {
  const t2 = {};
  for (const [n, a] of Object.entries(e)) {
    const o2 = n.toLowerCase().trim();
    (Pe(o2) || V(o2)) && (t2[o2] = String(a));
  }
  return t2;
}
function Ve(e, t2 = {}) {
  const n = W(e), a = {
    read: [],
    write: [...ke(n)]
  }, o2 = [
    ...$e(n),
    ..._e(n, W(t2)),
    ...K(null, [], a)
  ];
  return {
    config: a,
    vulnerabilities: o2
  };
}
function k(e) {
  return e === void 0 || !Te.has(e);
}
function P(e) {
  q.test(e) && m(`interpolated value ${b(e)} would select a git remote helper transport`);
}
function Ne(e, t2) {
  if (!e.startsWith("-") || e === "--" || e.length < 2 || e.includes("="))
    return false;
  if (e.startsWith("--"))
    return true;
  const n = j(t2), a = $(e, n), o2 = a[a.length - 1];
  return a.length === 1 && o2.name === e && e.length > 2 ? true : [...e.slice(1)].some((s) => !n.short.has(s)) || o2.needsNext;
}
function m(e) {
  throw new Re(e);
}
function Ge(e) {
  return Array.isArray(e) && Array.isArray(e.raw) && Object.isFrozen(e);
}
function b(e) {
  return JSON.stringify(String(e));
}
function G(e) {
  let t2;
  if (e instanceof F) {
    t2 = e.value;
    const n = e.validate(t2);
    n && m(`interpolated value ${b(t2)} is rejected: ${n}`);
  } else typeof e == "string" ? t2 = e : typeof e == "number" && Number.isFinite(e) ? t2 = String(e) : m(
    `interpolated values must be strings, finite numbers or arrays of them, received ${typeof e}`
  );
  return We.test(t2) && m(`interpolated value ${b(t2)} contains control characters`), t2;
}
function Me(e, t2) {
  const n = [];
  let a = [];
  const o2 = () => {
    a.length && (n.push(a), a = []);
  };
  return e.forEach((s, r2) => {
    for (const i of s.split(/(\s+)/))
      /^\s+$/.test(i) ? o2() : i && a.push({ text: i });
    r2 < t2.length && a.push({ text: "", value: t2[r2] });
  }), o2(), n;
}
function He(e, t2) {
  Ge(e) || m("must be used as a tagged template literal");
  const n = [];
  let a, o2 = false, s, r2 = false, i = false;
  const g2 = [], v = () => A(a, g2);
  for (const p3 of Me(e, t2)) {
    if (p3.every((l3) => !("value" in l3))) {
      const l3 = p3.map((x2) => x2.text).join("");
      n.push(l3), s = l3, a !== void 0 && !o2 && (l3 === "--" ? (r2 ? i = true : o2 = true, r2 = false) : r2 ? r2 = false : (r2 = Ne(l3, a), l3.startsWith("-") || g2.push(l3))), a === void 0 && !l3.startsWith("-") && !N.has(n.at(-2) ?? "") && (a = l3);
      continue;
    }
    const d = !("value" in p3[0]);
    s !== void 0 && T.has(s) && !d && m(
      'configuration keys must be written literally, use "-c some.key=${value}" rather than "-c ${value}"'
    );
    const H2 = d && (p3[0].text.startsWith("-") || s !== void 0 && N.has(s));
    if (a === void 0 && !H2 && m(
      'the git sub-command must be written literally, interpolated values before it can only be used as option values, for example "-c user.name=${name}"'
    ), r2 = false, p3.length === 1) {
      const { value: l3 } = p3[0];
      if (r(l3))
        (v() || i) && o(l3).some((x2) => x2.startsWith("-")) && m(
          v() ? `pathspec value ${b(l3)} would be read as an option, "git ${a}" passes the arguments after "--" to "git fetch"` : `pathspec value ${b(l3)} would be read as an option, an earlier "--" is the value of an option rather than the end of the options`
        ), k(a) && o(l3).forEach(P), n.push(l3);
      else
        for (const x2 of Array.isArray(l3) ? l3 : [l3]) {
          const U2 = G(x2);
          k(a) && P(U2), U2.startsWith("-") && !o2 && m(
            i ? `interpolated value ${b(U2)} would be read as an option, the earlier "--" is the value of an option rather than the end of the options, write "--" after a non-option argument or use "--option=\${value}"` : `interpolated value ${b(U2)} would be read as an option, values that may start with "-" must follow "--" or be wrapped with pathspec()`
          ), U2.startsWith("-") && v() && m(
            `interpolated value ${b(U2)} would be read as an option, "git ${a}" passes the arguments after "--" to "git fetch"`
          ), n.push(U2);
        }
      s = void 0;
      continue;
    }
    let h = "", y2 = -1;
    for (const l3 of p3)
      if ("value" in l3) {
        (Array.isArray(l3.value) || r(l3.value)) && m("arrays and pathspecs must be interpolated as a standalone argument"), y2 < 0 && (y2 = h.length);
        const x2 = G(l3.value);
        k(a) && P(x2), h += x2;
      } else
        h += l3.text;
    if (y2 === 0 && h.startsWith("-") && (!o2 || v()) && m(`interpolated value ${b(h)} would be read as an option`), y2 > 0 && h.startsWith("-") && !o2) {
      const l3 = h.indexOf("=");
      (l3 < 0 || l3 >= y2) && m(
        'interpolated values in options must follow "=", for example "--message=${value}"'
      );
    }
    if (s !== void 0 && T.has(s)) {
      const l3 = h.indexOf("=");
      (l3 < 0 || l3 >= y2) && m(
        'configuration keys must be written literally, use "-c some.key=${value}" rather than "-c ${value}"'
      );
    }
    const L3 = k(a) ? q.exec(h)?.[0] : void 0;
    L3 && y2 < L3.length && m(
      `interpolated value in ${b(h)} would select a git remote helper transport`
    );
    const R = /^(?:--config(?:-env)?=|-c(?=.))/.exec(h)?.[0];
    if (R && !o2) {
      const l3 = h.indexOf("=", R.length);
      (l3 < 0 || l3 >= y2) && m('configuration keys must be written literally, use "--config=some.key=${value}"');
    }
    n.push(h), s = void 0;
  }
  return a === void 0 && m("no git sub-command supplied"), n;
}
var Y, J, X, Q, O, le, ie, fe, pe, ge, he, we, ve, be, E, xe, Ce, Be, I, B, F, Oe, Ae, Re, We, q, Te, T, N;
var init_dist2 = __esm({
  "node_modules/@simple-git/argv-parser/dist/index.mjs"() {
    init_dist();
    Y = /* @__PURE__ */ new Set([
      "--add",
      "--edit",
      "--remove-section",
      "--rename-section",
      "--replace-all",
      "--unset",
      "--unset-all",
      "-e"
    ]);
    J = /* @__PURE__ */ new Set([
      "--get",
      "--get-all",
      "--get-color",
      "--get-colorbool",
      "--get-regexp",
      "--get-urlmatch",
      "--list",
      "-l"
    ]);
    X = /* @__PURE__ */ new Set([
      "edit",
      "remove-section",
      "rename-section",
      "set",
      "unset"
    ]);
    Q = /* @__PURE__ */ new Set(["get", "get-color", "get-colorbool", "list"]);
    O = {
      short: /* @__PURE__ */ new Map([
        ["C", true],
        //  -C <path>   change working directory
        ["P", false],
        // -P          no pager (alias for --no-pager)
        ["h", false],
        // -h          help
        ["p", false],
        // -p          paginate
        ["v", false],
        // -v          version
        ["c", true]
        //  -c <k=v>    set config key for this invocation
      ]),
      long: /* @__PURE__ */ new Set([
        "attr-source",
        "config-env",
        "exec-path",
        "git-dir",
        "list-cmds",
        "namespace",
        "super-prefix",
        "work-tree"
      ])
    };
    le = {
      archive: {
        short: /* @__PURE__ */ new Map([
          ["c", false]
          // no `-c` of its own, with `--remote` unknown options are sent to the remote
        ]),
        long: /* @__PURE__ */ new Set()
      },
      clone: {
        short: /* @__PURE__ */ new Map([
          ["b", true],
          // -b <branch>
          ["c", true],
          // -c <k=v>        set config key in the new repository
          ["j", true],
          // -j <n>          parallel jobs
          ["l", false],
          // -l local
          ["n", false],
          // -n no-checkout
          ["o", true],
          // -o <name>       remote name
          ["q", false],
          // -q quiet
          ["s", false],
          // -s shared
          ["u", true]
          // -u <upload-pack>
        ]),
        long: /* @__PURE__ */ new Set(["branch", "config", "jobs", "origin", "upload-pack", "u", "template"])
      },
      commit: {
        short: /* @__PURE__ */ new Map([
          ["C", true],
          // -C <commit>  reuse message
          ["F", true],
          // -F <file>    read message from file
          ["c", true],
          // -c <commit>  reedit message
          ["m", true],
          // -m <msg>
          ["t", true]
          // -t <template>
        ]),
        long: /* @__PURE__ */ new Set(["file", "message", "reedit-message", "reuse-message", "template"])
      },
      config: {
        short: /* @__PURE__ */ new Map([
          ["e", false],
          // -e  open editor
          ["f", true],
          //  -f <file>
          ["l", false]
          // -l  list
        ]),
        long: /* @__PURE__ */ new Set(["blob", "comment", "default", "file", "type", "value"])
      },
      difftool: {
        short: /* @__PURE__ */ new Map([
          ["d", false],
          // -d dir-diff
          ["g", false],
          // -g gui
          ["h", false],
          // -h help
          ["t", true],
          // -t <tool>
          ["x", true],
          // -x <command>
          ["y", false]
          // -y no-prompt
        ]),
        long: /* @__PURE__ */ new Set(["extcmd", "tool"])
      },
      fetch: {
        short: /* @__PURE__ */ new Map(),
        long: /* @__PURE__ */ new Set(["upload-pack"])
      },
      grep: {
        short: /* @__PURE__ */ new Map([
          ["c", false]
          // -c  count
        ]),
        long: /* @__PURE__ */ new Set()
      },
      init: {
        short: /* @__PURE__ */ new Map(),
        long: /* @__PURE__ */ new Set(["template"])
      },
      notes: {
        short: /* @__PURE__ */ new Map([
          ["C", true],
          // -C <object>  reuse message
          ["F", true],
          // -F <file>    read message from file
          ["c", true],
          // -c <object>  reedit message
          ["m", true]
          // -m <msg>
        ]),
        long: /* @__PURE__ */ new Set(["file", "message", "reedit-message", "reuse-message"])
      },
      pull: {
        short: /* @__PURE__ */ new Map(),
        long: /* @__PURE__ */ new Set(["upload-pack"])
      },
      push: {
        short: /* @__PURE__ */ new Map(),
        long: /* @__PURE__ */ new Set(["exec", "receive-pack"])
      },
      rebase: {
        short: /* @__PURE__ */ new Map([
          ["X", true],
          // -X <option>   strategy option
          ["f", false],
          // -f force-rebase
          ["i", false],
          // -i interactive
          ["k", false],
          // -k keep-base
          ["m", false],
          // -m merge
          ["n", false],
          // -n no-stat
          ["q", false],
          // -q quiet
          ["r", false],
          // -r rebase-merges
          ["s", true],
          // -s <strategy>
          ["v", false],
          // -v verbose
          ["x", true]
          // -x <cmd>      exec
        ]),
        long: /* @__PURE__ */ new Set(["exec", "onto", "strategy", "strategy-option"])
      },
      "send-email": {
        short: /* @__PURE__ */ new Map(),
        long: /* @__PURE__ */ new Set(["cc-cmd", "header-cmd", "sendmail-cmd", "to-cmd"])
      },
      switch: {
        short: /* @__PURE__ */ new Map([
          ["C", true],
          // -C <branch>  force create
          ["c", true]
          // -c <branch>  create
        ]),
        long: /* @__PURE__ */ new Set(["create", "force-create", "orphan"])
      }
    };
    ie = { short: /* @__PURE__ */ new Map(), long: /* @__PURE__ */ new Set() };
    fe = {
      pull: /* @__PURE__ */ new Set(),
      remote: /* @__PURE__ */ new Set(["update"]),
      subtree: /* @__PURE__ */ new Set(["add", "pull"])
    };
    pe = /^sendemail\.(.+\.)?(sendmailcmd|tocmd|cccmd|headercmd|smtpserver|smtpserveroption|smtpsslcertpath|smtpsslclientcert|smtpsslclientkey|aliasesfile|mailmap\.file)$/;
    ge = /^imap\.(tunnel|host|sslverify)$/;
    he = /^instaweb\.(httpd|modulepath|gitwebdir)$/;
    we = /^(browser|man)\..+\.(path|cmd)$/;
    ve = /^gpg\.(ssh\.(allowedsignersfile|revocationfile)|mintrustlevel)$/;
    be = [
      c2(pe, "allowUnsafeSendEmailConfig", "sendemail.*"),
      c2(ge, "allowUnsafeSendEmailConfig", "imap.*"),
      c2(he, "allowUnsafeWebServerConfig", "instaweb.*"),
      c2(we, "allowUnsafeBrowser", "browser.* / man.*"),
      c2(ve, "allowUnsafeSignatureTrust", "gpg.* signature trust"),
      c2("alias", "allowUnsafeAlias"),
      c2("core.askPass", "allowUnsafeAskPass"),
      c2("core.editor", "allowUnsafeEditor"),
      c2("core.fsmonitor", "allowUnsafeFsMonitor"),
      c2("core.gitProxy", "allowUnsafeGitProxy"),
      c2("core.hooksPath", "allowUnsafeHooksPath"),
      c2("core.pager", "allowUnsafePager"),
      c2("core.sshCommand", "allowUnsafeSshCommand"),
      f("credential.helper", "allowUnsafeCredentialHelper"),
      f("diff.command", "allowUnsafeDiffExternal"),
      c2("diff.external", "allowUnsafeDiffExternal"),
      f("difftool.cmd", "allowUnsafeDiffExternal"),
      f("difftool.path", "allowUnsafeDiffExternal"),
      f("diff.textconv", "allowUnsafeDiffTextConv"),
      f("filter.clean", "allowUnsafeFilter"),
      f("filter.process", "allowUnsafeFilter"),
      f("filter.smudge", "allowUnsafeFilter"),
      f("gpg.program", "allowUnsafeGpgProgram"),
      f("gpg.defaultKeyCommand", "allowUnsafeGpgProgram"),
      c2("gc.recentObjectsHook", "allowUnsafeExec"),
      c2("include.path", "allowUnsafeInclude"),
      f("includeIf", "allowUnsafeInclude"),
      c2("init.templateDir", "allowUnsafeTemplateDir"),
      c2("interactive.diffFilter", "allowUnsafePager"),
      f("pager.", "allowUnsafePager"),
      f("merge.driver", "allowUnsafeMergeDriver"),
      f("mergetool.path", "allowUnsafeMergeDriver"),
      f("mergetool.cmd", "allowUnsafeMergeDriver"),
      f("protocol.allow", "allowUnsafeProtocolOverride"),
      f("remote.receivepack", "allowUnsafePack"),
      f("remote.uploadpack", "allowUnsafePack"),
      c2("uploadpack.packObjectsHook", "allowUnsafePack"),
      c2("sequence.editor", "allowUnsafeEditor"),
      f("submodule.update", "allowUnsafeSubmodule"),
      f("tar.command", "allowUnsafeCommandBinaries"),
      f("trailer.cmd", "allowUnsafeCommandBinaries"),
      f("trailer.command", "allowUnsafeCommandBinaries"),
      f("url.insteadOf", "allowUnsafeUrlRewrite"),
      // catch-all configuration using the "foo.command", "bar.cmd" or "baz.someHook" naming conventions,
      // only blocked when the `recommended` checks are enabled
      c2(/command$/, "allowUnsafeCommandBinaries", "/command$/", "recommended"),
      c2(/\.cmd$/, "allowUnsafeCommandBinaries", "/\\.cmd$/", "recommended"),
      c2(/hook$/, "allowUnsafeCommandBinaries", "/hook$/", "recommended")
    ];
    E = { globalOnly: true, withValue: true };
    xe = [
      u(null, /--(upload|receive)-pack/, "allowUnsafePack", {
        name: "--upload-pack or --receive-pack"
      }),
      u("clone", /^-\w*u/, "allowUnsafePack"),
      u("clone", "--u", "allowUnsafePack"),
      // `--exec` names the program run on the remote end of `push`, `send-pack`, `fetch-pack`, `archive` and
      // (undocumented) `ls-remote`, `rebase` uses it for a command run after each commit
      u(null, /^--exec$/, "allowUnsafePack", {
        name: "--exec",
        exceptTask: "rebase"
      }),
      // `git` accepts unambiguous abbreviations of long options, so `--ex` and `--exe` are `--exec`
      u("rebase", /^(-x|--ex(ec?)?)$/, "allowUnsafeExec", { name: "-x or --exec" }),
      // `git filter-branch` runs the value of each of these through `eval`
      u(
        "filter-branch",
        /^--(setup|(env|tree|index|parent|msg|commit|tag-name)-filter)$/,
        "allowUnsafeExec",
        { name: "--setup or --<type>-filter" }
      ),
      // `git send-email` runs the value of each of these as a shell command. It reads its options with Perl's
      // Getopt::Long, which accepts unambiguous abbreviations (`--to-cm`, `--sendm`) and a single leading dash.
      u("send-email", /^--?(to-cm|cc-cm|hea|sendm)[a-z-]*(=|$)/, "allowUnsafeExec", {
        name: "--to-cmd, --cc-cmd, --header-cmd or --sendmail-cmd"
      }),
      // `git difftool` runs the value of `-x` / `--extcmd` as the diff command. It passes options it doesn't
      // know on to `git diff`, so an abbreviation such as `--extc` is never read as `--extcmd`, and in a short
      // cluster `x` is only `-x` when it follows difftool's own switches (`-d`, `-g`, `-h`, `-y`): in `-tlinux`
      // it is part of the tool name, and a cluster such as `-px` is handed to `git diff` as a whole.
      u("difftool", /^(-[dghy]*x|--extcmd$)/, "allowUnsafeExec", {
        name: "-x or --extcmd"
      }),
      // `git grep` configures a pager with `-O<cmd>` (potentially clustered as `-iO<cmd>`), or through the long-form
      // `--open-files-in-pager`. Without a value both use the configured pager, so are permitted.
      u("grep", /^-\w*O./, "allowUnsafePager", { name: "-O" }),
      u("grep", "--open-files-in-pager", "allowUnsafePager", { withValue: true }),
      // options that write their output to a path named in the command, enforced with the recommended checks:
      // `--output=<file>` is a diff option (`diff`, `log`, `show`, `format-patch`, ...) and an `archive` option,
      // `format-patch -o <dir>` / `--output-directory` and `archive -o <file>` are their short / directory forms.
      // `--output-indicator-*` are unrelated diff options and remain permitted.
      u(null, /^--output$/, "allowUnsafeOutputPath", {
        name: "--output",
        level: "recommended"
      }),
      u("format-patch", /^(-\w*o|--output-directory$)/, "allowUnsafeOutputPath", {
        name: "-o or --output-directory",
        level: "recommended"
      }),
      u("archive", /^-\w*o/, "allowUnsafeOutputPath", {
        name: "-o",
        level: "recommended"
      }),
      u(null, "--template", "allowUnsafeTemplateDir"),
      u(null, "--exec-path", "allowUnsafeExec", E),
      // `git` reads the configuration of whichever repository these name, so the
      // directory alone is enough to deliver config the argv guards never see
      u(null, "--git-dir", "allowUnsafeConfigPaths", E),
      u(null, "--work-tree", "allowUnsafeConfigPaths", E),
      u(null, /^-C$/, "allowUnsafeConfigPaths", { ...E, name: "-C" })
    ];
    Ce = Object.freeze([
      // identity
      "user.name",
      "user.email",
      "user.useconfigonly",
      "author.name",
      "author.email",
      "committer.name",
      "committer.email",
      // line endings, file system and display behaviour
      "core.abbrev",
      "core.autocrlf",
      "core.bigfilethreshold",
      "core.commentchar",
      "core.commentstring",
      "core.compression",
      "core.eol",
      "core.filemode",
      "core.ignorecase",
      "core.logallrefupdates",
      "core.longpaths",
      "core.precomposeunicode",
      "core.preloadindex",
      "core.quotepath",
      "core.safecrlf",
      "core.untrackedcache",
      "core.whitespace",
      "advice.*",
      "color.*",
      "column.ui",
      "i18n.commitencoding",
      "i18n.logoutputencoding",
      "init.defaultbranch",
      // branch / merge / rebase / pull / push defaults
      "branch.autosetupmerge",
      "branch.autosetuprebase",
      "branch.sort",
      "checkout.defaultremote",
      "clone.defaultremotename",
      "fetch.prune",
      "fetch.prunetags",
      "merge.conflictstyle",
      "merge.ff",
      "merge.renamelimit",
      "pull.ff",
      "pull.rebase",
      "push.autosetupremote",
      "push.default",
      "push.followtags",
      "rebase.autosquash",
      "rebase.autostash",
      "rerere.enabled",
      "tag.sort",
      "versionsort.suffix",
      // output formatting of diff / log / status / grep
      "diff.algorithm",
      "diff.colormoved",
      "diff.context",
      "diff.interhunkcontext",
      "diff.mnemonicprefix",
      "diff.noprefix",
      "diff.relative",
      "diff.renamelimit",
      "diff.renames",
      "grep.extendedregexp",
      "grep.linenumber",
      "grep.patterntype",
      "log.abbrevcommit",
      "log.date",
      "log.decorate",
      "log.follow",
      "status.branch",
      "status.renames",
      "status.short",
      "status.showuntrackedfiles",
      // performance and transfer tuning
      "feature.manyfiles",
      "gc.auto",
      "gc.autodetach",
      "http.lowspeedlimit",
      "http.lowspeedtime",
      "http.postbuffer",
      "http.version",
      "index.version",
      "pack.threads",
      "pack.windowmemory",
      "protocol.version",
      // extra request headers, commonly used for CI authentication tokens
      "http.extraheader",
      "http.*.extraheader",
      // integrity checks - these only ever make git stricter
      "fetch.fsckobjects",
      "receive.fsckobjects",
      "transfer.fsckobjects"
    ]);
    Be = Ee(Ce);
    I = {
      editor: "allowUnsafeEditor",
      git_askpass: "allowUnsafeAskPass",
      git_config_global: "allowUnsafeConfigPaths",
      git_config_system: "allowUnsafeConfigPaths",
      git_config_count: "allowUnsafeConfigEnvCount",
      git_config_parameters: "allowUnsafeConfigEnvCount",
      git_config: "allowUnsafeConfigPaths",
      git_editor: "allowUnsafeEditor",
      git_exec_path: "allowUnsafeExec",
      git_external_diff: "allowUnsafeDiffExternal",
      git_pager: "allowUnsafePager",
      git_proxy_command: "allowUnsafeGitProxy",
      git_template_dir: "allowUnsafeTemplateDir",
      git_sequence_editor: "allowUnsafeEditor",
      git_ssh: "allowUnsafeSshCommand",
      git_ssh_command: "allowUnsafeSshCommand",
      pager: "allowUnsafePager",
      prefix: "allowUnsafeConfigPaths",
      ssh_askpass: "allowUnsafeAskPass",
      visual: "allowUnsafeEditor"
    };
    B = {
      home: "allowUnsafeConfigPaths",
      xdg_config_home: "allowUnsafeConfigPaths"
    };
    F = class {
      constructor(t2, n) {
        this.value = t2, this.validate = n;
      }
    };
    Oe = [
      "https",
      "http",
      "ssh",
      "git+ssh",
      "ssh+git",
      "git",
      "file",
      "scp",
      "local"
    ];
    Ae = new Set(Oe);
    Re = class extends Error {
    };
    We = /[\u0000-\u001f\u007f]/;
    q = /^[a-z][a-z0-9+.-]*::/i;
    Te = /* @__PURE__ */ new Set([
      "add",
      "am",
      "annotate",
      "apply",
      "bisect",
      "blame",
      "branch",
      "cat-file",
      "check-attr",
      "check-ignore",
      "checkout",
      "cherry",
      "cherry-pick",
      "clean",
      "commit",
      "commit-tree",
      "count-objects",
      "describe",
      "diff",
      "diff-files",
      "diff-index",
      "diff-tree",
      "difftool",
      "for-each-ref",
      "format-patch",
      "fsck",
      "gc",
      "grep",
      "hash-object",
      "init",
      "interpret-trailers",
      "log",
      "ls-files",
      "ls-tree",
      "merge",
      "merge-base",
      "mktree",
      "mv",
      "name-rev",
      "notes",
      "range-diff",
      "rebase",
      "reflog",
      "replace",
      "reset",
      "restore",
      "rev-list",
      "rev-parse",
      "revert",
      "rm",
      "shortlog",
      "show",
      "show-ref",
      "sparse-checkout",
      "stash",
      "status",
      "switch",
      "symbolic-ref",
      "tag",
      "update-index",
      "update-ref",
      "verify-commit",
      "verify-tag",
      "whatchanged",
      "worktree",
      "write-tree"
    ]);
    T = /* @__PURE__ */ new Set(["-c", "--config", "--config-env"]);
    N = /* @__PURE__ */ new Set([
      ...[...O.short].filter(([, e]) => e).map(([e]) => `-${e}`),
      ...[...O.long].map((e) => `--${e}`)
    ]);
  }
});

// node_modules/ms/index.js
var require_ms = __commonJS({
  "node_modules/ms/index.js"(exports2, module2) {
    var s = 1e3;
    var m3 = s * 60;
    var h = m3 * 60;
    var d = h * 24;
    var w3 = d * 7;
    var y2 = d * 365.25;
    module2.exports = function(val, options) {
      options = options || {};
      var type = typeof val;
      if (type === "string" && val.length > 0) {
        return parse3(val);
      } else if (type === "number" && isFinite(val)) {
        return options.long ? fmtLong(val) : fmtShort(val);
      }
      throw new Error(
        "val is not a non-empty string or a valid number. val=" + JSON.stringify(val)
      );
    };
    function parse3(str) {
      str = String(str);
      if (str.length > 100) {
        return;
      }
      var match = /^(-?(?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)?$/i.exec(
        str
      );
      if (!match) {
        return;
      }
      var n = parseFloat(match[1]);
      var type = (match[2] || "ms").toLowerCase();
      switch (type) {
        case "years":
        case "year":
        case "yrs":
        case "yr":
        case "y":
          return n * y2;
        case "weeks":
        case "week":
        case "w":
          return n * w3;
        case "days":
        case "day":
        case "d":
          return n * d;
        case "hours":
        case "hour":
        case "hrs":
        case "hr":
        case "h":
          return n * h;
        case "minutes":
        case "minute":
        case "mins":
        case "min":
        case "m":
          return n * m3;
        case "seconds":
        case "second":
        case "secs":
        case "sec":
        case "s":
          return n * s;
        case "milliseconds":
        case "millisecond":
        case "msecs":
        case "msec":
        case "ms":
          return n;
        default:
          return void 0;
      }
    }
    function fmtShort(ms2) {
      var msAbs = Math.abs(ms2);
      if (msAbs >= d) {
        return Math.round(ms2 / d) + "d";
      }
      if (msAbs >= h) {
        return Math.round(ms2 / h) + "h";
      }
      if (msAbs >= m3) {
        return Math.round(ms2 / m3) + "m";
      }
      if (msAbs >= s) {
        return Math.round(ms2 / s) + "s";
      }
      return ms2 + "ms";
    }
    function fmtLong(ms2) {
      var msAbs = Math.abs(ms2);
      if (msAbs >= d) {
        return plural(ms2, msAbs, d, "day");
      }
      if (msAbs >= h) {
        return plural(ms2, msAbs, h, "hour");
      }
      if (msAbs >= m3) {
        return plural(ms2, msAbs, m3, "minute");
      }
      if (msAbs >= s) {
        return plural(ms2, msAbs, s, "second");
      }
      return ms2 + " ms";
    }
    function plural(ms2, msAbs, n, name2) {
      var isPlural = msAbs >= n * 1.5;
      return Math.round(ms2 / n) + " " + name2 + (isPlural ? "s" : "");
    }
  }
});

// node_modules/debug/src/common.js
var require_common = __commonJS({
  "node_modules/debug/src/common.js"(exports2, module2) {
    function setup(env) {
      createDebug.debug = createDebug;
      createDebug.default = createDebug;
      createDebug.coerce = coerce;
      createDebug.disable = disable;
      createDebug.enable = enable;
      createDebug.enabled = enabled;
      createDebug.humanize = require_ms();
      createDebug.destroy = destroy;
      Object.keys(env).forEach((key) => {
        createDebug[key] = env[key];
      });
      createDebug.names = [];
      createDebug.skips = [];
      createDebug.formatters = {};
      function selectColor(namespace) {
        let hash = 0;
        for (let i = 0; i < namespace.length; i++) {
          hash = (hash << 5) - hash + namespace.charCodeAt(i);
          hash |= 0;
        }
        return createDebug.colors[Math.abs(hash) % createDebug.colors.length];
      }
      createDebug.selectColor = selectColor;
      function createDebug(namespace) {
        let prevTime;
        let enableOverride = null;
        let namespacesCache;
        let enabledCache;
        function debug(...args) {
          if (!debug.enabled) {
            return;
          }
          const self = debug;
          const curr = Number(/* @__PURE__ */ new Date());
          const ms2 = curr - (prevTime || curr);
          self.diff = ms2;
          self.prev = prevTime;
          self.curr = curr;
          prevTime = curr;
          args[0] = createDebug.coerce(args[0]);
          if (typeof args[0] !== "string") {
            args.unshift("%O");
          }
          let index = 0;
          args[0] = args[0].replace(/%([a-zA-Z%])/g, (match, format2) => {
            if (match === "%%") {
              return "%";
            }
            index++;
            const formatter = createDebug.formatters[format2];
            if (typeof formatter === "function") {
              const val = args[index];
              match = formatter.call(self, val);
              args.splice(index, 1);
              index--;
            }
            return match;
          });
          createDebug.formatArgs.call(self, args);
          const logFn = self.log || createDebug.log;
          logFn.apply(self, args);
        }
        debug.namespace = namespace;
        debug.useColors = createDebug.useColors();
        debug.color = createDebug.selectColor(namespace);
        debug.extend = extend;
        debug.destroy = createDebug.destroy;
        Object.defineProperty(debug, "enabled", {
          enumerable: true,
          configurable: false,
          get: () => {
            if (enableOverride !== null) {
              return enableOverride;
            }
            if (namespacesCache !== createDebug.namespaces) {
              namespacesCache = createDebug.namespaces;
              enabledCache = createDebug.enabled(namespace);
            }
            return enabledCache;
          },
          set: (v) => {
            enableOverride = v;
          }
        });
        if (typeof createDebug.init === "function") {
          createDebug.init(debug);
        }
        return debug;
      }
      function extend(namespace, delimiter) {
        const newDebug = createDebug(this.namespace + (typeof delimiter === "undefined" ? ":" : delimiter) + namespace);
        newDebug.log = this.log;
        return newDebug;
      }
      function enable(namespaces) {
        createDebug.save(namespaces);
        createDebug.namespaces = namespaces;
        createDebug.names = [];
        createDebug.skips = [];
        const split2 = (typeof namespaces === "string" ? namespaces : "").trim().replace(/\s+/g, ",").split(",").filter(Boolean);
        for (const ns2 of split2) {
          if (ns2[0] === "-") {
            createDebug.skips.push(ns2.slice(1));
          } else {
            createDebug.names.push(ns2);
          }
        }
      }
      function matchesTemplate(search, template) {
        let searchIndex = 0;
        let templateIndex = 0;
        let starIndex = -1;
        let matchIndex = 0;
        while (searchIndex < search.length) {
          if (templateIndex < template.length && (template[templateIndex] === search[searchIndex] || template[templateIndex] === "*")) {
            if (template[templateIndex] === "*") {
              starIndex = templateIndex;
              matchIndex = searchIndex;
              templateIndex++;
            } else {
              searchIndex++;
              templateIndex++;
            }
          } else if (starIndex !== -1) {
            templateIndex = starIndex + 1;
            matchIndex++;
            searchIndex = matchIndex;
          } else {
            return false;
          }
        }
        while (templateIndex < template.length && template[templateIndex] === "*") {
          templateIndex++;
        }
        return templateIndex === template.length;
      }
      function disable() {
        const namespaces = [
          ...createDebug.names,
          ...createDebug.skips.map((namespace) => "-" + namespace)
        ].join(",");
        createDebug.enable("");
        return namespaces;
      }
      function enabled(name2) {
        for (const skip of createDebug.skips) {
          if (matchesTemplate(name2, skip)) {
            return false;
          }
        }
        for (const ns2 of createDebug.names) {
          if (matchesTemplate(name2, ns2)) {
            return true;
          }
        }
        return false;
      }
      function coerce(val) {
        if (val instanceof Error) {
          return val.stack || val.message;
        }
        return val;
      }
      function destroy() {
        console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.");
      }
      createDebug.enable(createDebug.load());
      return createDebug;
    }
    module2.exports = setup;
  }
});

// node_modules/debug/src/browser.js
var require_browser = __commonJS({
  "node_modules/debug/src/browser.js"(exports2, module2) {
    exports2.formatArgs = formatArgs;
    exports2.save = save;
    exports2.load = load;
    exports2.useColors = useColors;
    exports2.storage = localstorage();
    exports2.destroy = /* @__PURE__ */ (() => {
      let warned = false;
      return () => {
        if (!warned) {
          warned = true;
          console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.");
        }
      };
    })();
    exports2.colors = [
      "#0000CC",
      "#0000FF",
      "#0033CC",
      "#0033FF",
      "#0066CC",
      "#0066FF",
      "#0099CC",
      "#0099FF",
      "#00CC00",
      "#00CC33",
      "#00CC66",
      "#00CC99",
      "#00CCCC",
      "#00CCFF",
      "#3300CC",
      "#3300FF",
      "#3333CC",
      "#3333FF",
      "#3366CC",
      "#3366FF",
      "#3399CC",
      "#3399FF",
      "#33CC00",
      "#33CC33",
      "#33CC66",
      "#33CC99",
      "#33CCCC",
      "#33CCFF",
      "#6600CC",
      "#6600FF",
      "#6633CC",
      "#6633FF",
      "#66CC00",
      "#66CC33",
      "#9900CC",
      "#9900FF",
      "#9933CC",
      "#9933FF",
      "#99CC00",
      "#99CC33",
      "#CC0000",
      "#CC0033",
      "#CC0066",
      "#CC0099",
      "#CC00CC",
      "#CC00FF",
      "#CC3300",
      "#CC3333",
      "#CC3366",
      "#CC3399",
      "#CC33CC",
      "#CC33FF",
      "#CC6600",
      "#CC6633",
      "#CC9900",
      "#CC9933",
      "#CCCC00",
      "#CCCC33",
      "#FF0000",
      "#FF0033",
      "#FF0066",
      "#FF0099",
      "#FF00CC",
      "#FF00FF",
      "#FF3300",
      "#FF3333",
      "#FF3366",
      "#FF3399",
      "#FF33CC",
      "#FF33FF",
      "#FF6600",
      "#FF6633",
      "#FF9900",
      "#FF9933",
      "#FFCC00",
      "#FFCC33"
    ];
    function useColors() {
      if (typeof window !== "undefined" && window.process && (window.process.type === "renderer" || window.process.__nwjs)) {
        return true;
      }
      if (typeof navigator !== "undefined" && navigator.userAgent && navigator.userAgent.toLowerCase().match(/(edge|trident)\/(\d+)/)) {
        return false;
      }
      let m3;
      return typeof document !== "undefined" && document.documentElement && document.documentElement.style && document.documentElement.style.WebkitAppearance || // Is firebug? http://stackoverflow.com/a/398120/376773
      typeof window !== "undefined" && window.console && (window.console.firebug || window.console.exception && window.console.table) || // Is firefox >= v31?
      // https://developer.mozilla.org/en-US/docs/Tools/Web_Console#Styling_messages
      typeof navigator !== "undefined" && navigator.userAgent && (m3 = navigator.userAgent.toLowerCase().match(/firefox\/(\d+)/)) && parseInt(m3[1], 10) >= 31 || // Double check webkit in userAgent just in case we are in a worker
      typeof navigator !== "undefined" && navigator.userAgent && navigator.userAgent.toLowerCase().match(/applewebkit\/(\d+)/);
    }
    function formatArgs(args) {
      args[0] = (this.useColors ? "%c" : "") + this.namespace + (this.useColors ? " %c" : " ") + args[0] + (this.useColors ? "%c " : " ") + "+" + module2.exports.humanize(this.diff);
      if (!this.useColors) {
        return;
      }
      const c4 = "color: " + this.color;
      args.splice(1, 0, c4, "color: inherit");
      let index = 0;
      let lastC = 0;
      args[0].replace(/%[a-zA-Z%]/g, (match) => {
        if (match === "%%") {
          return;
        }
        index++;
        if (match === "%c") {
          lastC = index;
        }
      });
      args.splice(lastC, 0, c4);
    }
    exports2.log = console.debug || console.log || (() => {
    });
    function save(namespaces) {
      try {
        if (namespaces) {
          exports2.storage.setItem("debug", namespaces);
        } else {
          exports2.storage.removeItem("debug");
        }
      } catch (error) {
      }
    }
    function load() {
      let r2;
      try {
        r2 = exports2.storage.getItem("debug") || exports2.storage.getItem("DEBUG");
      } catch (error) {
      }
      if (!r2 && typeof process !== "undefined" && "env" in process) {
        r2 = process.env.DEBUG;
      }
      return r2;
    }
    function localstorage() {
      try {
        return localStorage;
      } catch (error) {
      }
    }
    module2.exports = require_common()(exports2);
    var { formatters } = module2.exports;
    formatters.j = function(v) {
      try {
        return JSON.stringify(v);
      } catch (error) {
        return "[UnexpectedJSONParseError]: " + error.message;
      }
    };
  }
});

// scripts/empty.cjs
var require_empty = __commonJS({
  "scripts/empty.cjs"(exports2, module2) {
    "use strict";
    module2.exports = null;
  }
});

// node_modules/debug/src/node.js
var require_node = __commonJS({
  "node_modules/debug/src/node.js"(exports2, module2) {
    var tty = require("tty");
    var util = require("util");
    exports2.init = init;
    exports2.log = log;
    exports2.formatArgs = formatArgs;
    exports2.save = save;
    exports2.load = load;
    exports2.useColors = useColors;
    exports2.destroy = util.deprecate(
      () => {
      },
      "Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`."
    );
    exports2.colors = [6, 2, 3, 4, 5, 1];
    try {
      const supportsColor = require_empty();
      if (supportsColor && (supportsColor.stderr || supportsColor).level >= 2) {
        exports2.colors = [
          20,
          21,
          26,
          27,
          32,
          33,
          38,
          39,
          40,
          41,
          42,
          43,
          44,
          45,
          56,
          57,
          62,
          63,
          68,
          69,
          74,
          75,
          76,
          77,
          78,
          79,
          80,
          81,
          92,
          93,
          98,
          99,
          112,
          113,
          128,
          129,
          134,
          135,
          148,
          149,
          160,
          161,
          162,
          163,
          164,
          165,
          166,
          167,
          168,
          169,
          170,
          171,
          172,
          173,
          178,
          179,
          184,
          185,
          196,
          197,
          198,
          199,
          200,
          201,
          202,
          203,
          204,
          205,
          206,
          207,
          208,
          209,
          214,
          215,
          220,
          221
        ];
      }
    } catch (error) {
    }
    exports2.inspectOpts = Object.keys(process.env).filter((key) => {
      return /^debug_/i.test(key);
    }).reduce((obj, key) => {
      const prop = key.substring(6).toLowerCase().replace(/_([a-z])/g, (_2, k2) => {
        return k2.toUpperCase();
      });
      let val = process.env[key];
      if (/^(yes|on|true|enabled)$/i.test(val)) {
        val = true;
      } else if (/^(no|off|false|disabled)$/i.test(val)) {
        val = false;
      } else if (val === "null") {
        val = null;
      } else {
        val = Number(val);
      }
      obj[prop] = val;
      return obj;
    }, {});
    function useColors() {
      return "colors" in exports2.inspectOpts ? Boolean(exports2.inspectOpts.colors) : tty.isatty(process.stderr.fd);
    }
    function formatArgs(args) {
      const { namespace: name2, useColors: useColors2 } = this;
      if (useColors2) {
        const c4 = this.color;
        const colorCode = "\x1B[3" + (c4 < 8 ? c4 : "8;5;" + c4);
        const prefix = `  ${colorCode};1m${name2} \x1B[0m`;
        args[0] = prefix + args[0].split("\n").join("\n" + prefix);
        args.push(colorCode + "m+" + module2.exports.humanize(this.diff) + "\x1B[0m");
      } else {
        args[0] = getDate() + name2 + " " + args[0];
      }
    }
    function getDate() {
      if (exports2.inspectOpts.hideDate) {
        return "";
      }
      return (/* @__PURE__ */ new Date()).toISOString() + " ";
    }
    function log(...args) {
      return process.stderr.write(util.formatWithOptions(exports2.inspectOpts, ...args) + "\n");
    }
    function save(namespaces) {
      if (namespaces) {
        process.env.DEBUG = namespaces;
      } else {
        delete process.env.DEBUG;
      }
    }
    function load() {
      return process.env.DEBUG;
    }
    function init(debug) {
      debug.inspectOpts = {};
      const keys = Object.keys(exports2.inspectOpts);
      for (let i = 0; i < keys.length; i++) {
        debug.inspectOpts[keys[i]] = exports2.inspectOpts[keys[i]];
      }
    }
    module2.exports = require_common()(exports2);
    var { formatters } = module2.exports;
    formatters.o = function(v) {
      this.inspectOpts.colors = this.useColors;
      return util.inspect(v, this.inspectOpts).split("\n").map((str) => str.trim()).join(" ");
    };
    formatters.O = function(v) {
      this.inspectOpts.colors = this.useColors;
      return util.inspect(v, this.inspectOpts);
    };
  }
});

// node_modules/debug/src/index.js
var require_src = __commonJS({
  "node_modules/debug/src/index.js"(exports2, module2) {
    if (typeof process === "undefined" || process.type === "renderer" || process.browser === true || process.__nwjs) {
      module2.exports = require_browser();
    } else {
      module2.exports = require_node();
    }
  }
});

// node_modules/@kwsites/file-exists/dist/src/index.js
var require_src2 = __commonJS({
  "node_modules/@kwsites/file-exists/dist/src/index.js"(exports2) {
    "use strict";
    var __importDefault = exports2 && exports2.__importDefault || function(mod) {
      return mod && mod.__esModule ? mod : { "default": mod };
    };
    Object.defineProperty(exports2, "__esModule", { value: true });
    var fs_1 = require("fs");
    var debug_1 = __importDefault(require_src());
    var log = debug_1.default("@kwsites/file-exists");
    function check2(path, isFile, isDirectory) {
      log(`checking %s`, path);
      try {
        const stat = fs_1.statSync(path);
        if (stat.isFile() && isFile) {
          log(`[OK] path represents a file`);
          return true;
        }
        if (stat.isDirectory() && isDirectory) {
          log(`[OK] path represents a directory`);
          return true;
        }
        log(`[FAIL] path represents something other than a file or directory`);
        return false;
      } catch (e) {
        if (e.code === "ENOENT") {
          log(`[FAIL] path is not accessible: %o`, e);
          return false;
        }
        log(`[FATAL] %o`, e);
        throw e;
      }
    }
    function exists(path, type = exports2.READABLE) {
      return check2(path, (type & exports2.FILE) > 0, (type & exports2.FOLDER) > 0);
    }
    exports2.exists = exists;
    exports2.FILE = 1;
    exports2.FOLDER = 2;
    exports2.READABLE = exports2.FILE + exports2.FOLDER;
  }
});

// node_modules/@kwsites/file-exists/dist/index.js
var require_dist2 = __commonJS({
  "node_modules/@kwsites/file-exists/dist/index.js"(exports2) {
    "use strict";
    function __export2(m3) {
      for (var p3 in m3) if (!exports2.hasOwnProperty(p3)) exports2[p3] = m3[p3];
    }
    Object.defineProperty(exports2, "__esModule", { value: true });
    __export2(require_src2());
  }
});

// node_modules/@kwsites/promise-deferred/dist/index.js
var require_dist3 = __commonJS({
  "node_modules/@kwsites/promise-deferred/dist/index.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.createDeferred = exports2.deferred = void 0;
    function deferred() {
      let done;
      let fail;
      let status = "pending";
      const promise = new Promise((_done, _fail) => {
        done = _done;
        fail = _fail;
      });
      return {
        promise,
        done(result) {
          if (status === "pending") {
            status = "resolved";
            done(result);
          }
        },
        fail(error) {
          if (status === "pending") {
            status = "rejected";
            fail(error);
          }
        },
        get fulfilled() {
          return status !== "pending";
        },
        get status() {
          return status;
        }
      };
    }
    exports2.deferred = deferred;
    exports2.createDeferred = deferred;
    exports2.default = deferred;
  }
});

// node_modules/simple-git/dist/index.mjs
function We2(t2) {
  return typeof t2 != "function" ? V2 : t2;
}
function Ke2(t2) {
  return typeof t2 == "function" && t2 !== V2;
}
function He2(t2, e) {
  const n = t2.indexOf(e);
  return n <= 0 ? [t2, ""] : [t2.substr(0, n), t2.substr(n + 1)];
}
function Ve2(t2, e = 0) {
  return Ut(t2) && t2.length > e ? t2[e] : void 0;
}
function M2(t2, e = 0) {
  if (Ut(t2) && t2.length > e)
    return t2[t2.length - 1 - e];
}
function Ut(t2) {
  return zt(t2);
}
function Y2(t2 = "", e = true, n = `
`) {
  return t2.split(n).reduce((r2, s) => {
    const o2 = e ? s.trim() : s;
    return o2 && r2.push(o2), r2;
  }, []);
}
function lt(t2, e) {
  return Y2(t2, true).map((n) => e(n));
}
function Ft(t2) {
  return (0, import_file_exists.exists)(t2, import_file_exists.FOLDER);
}
function O2(t2, e) {
  return Array.isArray(t2) ? t2.includes(e) || t2.push(e) : t2.add(e), e;
}
function Ye(t2, e) {
  return Array.isArray(t2) && !t2.includes(e) && t2.push(e), t2;
}
function ht(t2, e) {
  if (Array.isArray(t2)) {
    const n = t2.indexOf(e);
    n >= 0 && t2.splice(n, 1);
  } else
    t2.delete(e);
  return e;
}
function _(t2) {
  return Array.isArray(t2) ? t2 : [t2];
}
function Gt(t2) {
  return t2.replace(/[\s-]+(.)/g, (e, n) => n.toUpperCase());
}
function j2(t2) {
  return _(t2).map((e) => e instanceof String ? e : String(e));
}
function y(t2, e = 0) {
  if (t2 == null)
    return e;
  const n = parseInt(t2, 10);
  return Number.isNaN(n) ? e : n;
}
function z2(t2, e) {
  const n = [];
  for (let r2 = 0, s = t2.length; r2 < s; r2++)
    n.push(e, t2[r2]);
  return n;
}
function q2(t2) {
  return (Array.isArray(t2) ? Buffer.concat(t2) : t2).toString("utf-8");
}
function Qe(t2) {
  return t2 ? Buffer.isBuffer(t2) ? t2.length : Buffer.byteLength(t2) : 0;
}
function Xe(t2, e) {
  const n = {};
  return e.forEach((r2) => {
    t2[r2] !== void 0 && (n[r2] = t2[r2]);
  }), n;
}
function Tt(t2 = 0) {
  return new Promise((e) => setTimeout(e, t2));
}
function kt(t2) {
  if (t2 !== false)
    return t2;
}
function w(t2, e, n) {
  return e(t2) ? t2 : arguments.length > 2 ? n : void 0;
}
function ut(t2, e) {
  const n = r(t2) ? "string" : typeof t2;
  return /number|string|boolean/.test(n) && (!e || !e.includes(n));
}
function pt(t2) {
  return !!t2 && mt(t2) === "[object Object]";
}
function Ze(t2) {
  return typeof t2 == "function";
}
function tn() {
  throw new Error("LineParser:useMatches not implemented");
}
function nn(...t2) {
  const e = process.cwd(), n = Object.assign(
    { baseDir: e, ...en },
    ...t2.filter((r2) => typeof r2 == "object" && r2)
  );
  return n.baseDir = n.baseDir || e, n.trimmed = n.trimmed === true, n;
}
function qt(t2, e = []) {
  return pt(t2) ? Object.keys(t2).reduce((n, r2) => {
    const s = t2[r2];
    if (r(s))
      n.push(s);
    else if (ut(s, ["boolean"]))
      n.push(r2 + "=" + s);
    else if (Array.isArray(s))
      for (const o2 of s)
        ut(o2, ["string", "number"]) || n.push(r2 + "=" + o2);
    else
      n.push(r2);
    return n;
  }, e) : e;
}
function m2(t2, e = 0, n = false) {
  const r2 = [];
  for (let s = 0, o2 = e < 0 ? t2.length : e; s < o2; s++)
    "string|number".includes(typeof t2[s]) && r2.push(String(t2[s]));
  return qt(dt(t2), r2), n || r2.push(...rn(t2)), r2;
}
function rn(t2) {
  const e = typeof M2(t2) == "function";
  return j2(w(M2(t2, e ? 1 : 0), Q2, []));
}
function dt(t2) {
  const e = Ze(M2(t2));
  return w(M2(t2, e ? 1 : 0), pt);
}
function u2(t2, e = true) {
  const n = We2(M2(t2));
  return e || Ke2(n) ? n : void 0;
}
function _t(t2, e) {
  return t2(e.stdOut, e.stdErr);
}
function S2(t2, e, n, r2 = true) {
  return _(n).forEach((s) => {
    for (let o2 = Y2(s, r2), i = 0, a = o2.length; i < a; i++) {
      const c4 = (h = 0) => {
        if (!(i + h >= a))
          return o2[i + h];
      };
      e.some(({ parse: h }) => h(c4, t2));
    }
  }), t2;
}
function on(t2) {
  switch (t2) {
    case "bare":
      return un();
    case "root":
      return an();
  }
  return {
    commands: ["rev-parse", "--is-inside-work-tree"],
    format: "utf-8",
    onError: gt,
    parser: Wt
  };
}
function an() {
  return {
    commands: ["rev-parse", "--git-dir"],
    format: "utf-8",
    onError: gt,
    parser(e) {
      return /^\.(git)?$/.test(e.trim());
    }
  };
}
function un() {
  return {
    commands: ["rev-parse", "--is-bare-repository"],
    format: "utf-8",
    onError: gt,
    parser: Wt
  };
}
function cn(t2) {
  return /(Not a git repository|Kein Git-Repository)/i.test(String(t2));
}
function pn(t2, e) {
  const n = new fn(t2), r2 = t2 ? hn : ln;
  return Y2(e).forEach((s) => {
    const o2 = s.replace(r2, "");
    n.paths.push(o2), (mn.test(o2) ? n.folders : n.files).push(o2);
  }), n;
}
function dn(t2) {
  return {
    commands: Kt,
    format: "empty",
    parser: t2
  };
}
function b2(t2) {
  return {
    commands: Kt,
    format: "empty",
    parser() {
      throw typeof t2 == "string" ? new qe2(t2) : t2;
    }
  };
}
function g(t2, e = false) {
  return {
    commands: t2,
    format: "utf-8",
    parser(n) {
      return e ? String(n).trim() : n;
    }
  };
}
function Ht(t2) {
  return {
    commands: t2,
    format: "buffer",
    parser(e) {
      return e;
    }
  };
}
function gn(t2) {
  return t2.format === "buffer";
}
function vt(t2) {
  return t2.format === "empty" || !t2.commands.length;
}
function Tn(t2, e) {
  const { cleanMode: n, options: r2, valid: s } = vn(t2);
  return n ? s.options ? (r2.push(...e), r2.some(Rn) ? b2(yn) : kn(n, r2)) : b2(bn + JSON.stringify(t2)) : b2(wn);
}
function kn(t2, e) {
  return {
    commands: ["clean", `-${t2}`, ...e],
    format: "utf-8",
    parser(r2) {
      return pn(t2 === "n", r2);
    }
  };
}
function _n(t2) {
  return Array.isArray(t2) && t2.every((e) => Yt.has(e));
}
function vn(t2) {
  let e, n = [], r2 = { cleanMode: false, options: true };
  return t2.replace(/[^a-z]i/g, "").split("").forEach((s) => {
    En(s) ? (e = s, r2.cleanMode = true) : r2.options = r2.options && Sn(n[n.length] = `-${s}`);
  }), {
    cleanMode: e,
    options: n,
    valid: r2
  };
}
function En(t2) {
  return t2 === "f" || t2 === "n";
}
function Sn(t2) {
  return /^-[a-z]$/i.test(t2) && Yt.has(t2.charAt(1));
}
function Rn(t2) {
  return /^-[^\-]/.test(t2) ? t2.indexOf("i") > 0 : t2 === "--interactive";
}
function Cn(t2) {
  const e = new On();
  for (const n of Qt(t2))
    e.addValue(n.file, String(n.key), n.value);
  return e;
}
function An(t2, e) {
  let n = null;
  const r2 = [], s = /* @__PURE__ */ new Map();
  for (const o2 of Qt(t2, e))
    o2.key === e && (r2.push(n = o2.value), s.has(o2.file) || s.set(o2.file, []), s.get(o2.file).push(n));
  return {
    key: e,
    paths: Array.from(s.keys()),
    scopes: s,
    value: n,
    values: r2
  };
}
function xn(t2) {
  return t2.replace(/^(file):/, "");
}
function* Qt(t2, e = null) {
  const n = t2.split("\0");
  for (let r2 = 0, s = n.length - 1; r2 < s; ) {
    const o2 = xn(n[r2++]);
    let i = n[r2++], a = e;
    if (i.includes(`
`)) {
      const c4 = He2(i, `
`);
      a = c4[0], i = c4[1];
    }
    yield { file: o2, key: a, value: i };
  }
}
function Z2(t2, e) {
  return typeof t2 == "string" && Object.hasOwn(Xt, t2) ? t2 : e;
}
function $n(t2, e, n, r2) {
  const s = ["config", `--${r2}`];
  return n && s.push("--add"), s.push(t2, e), {
    commands: s,
    format: "utf-8",
    parser(o2) {
      return o2;
    }
  };
}
function Nn(t2, e) {
  const n = ["config", "--null", "--show-origin", "--get-all", t2];
  return e && n.splice(1, 0, `--${e}`), {
    commands: n,
    format: "utf-8",
    parser(r2) {
      return An(r2, t2);
    }
  };
}
function Pn(t2) {
  const e = ["config", "--list", "--show-origin", "--null"];
  return t2 && e.push(`--${t2}`), {
    commands: e,
    format: "utf-8",
    parser(n) {
      return Cn(n);
    }
  };
}
function Mn() {
  return {
    addConfig(t2, e, ...n) {
      return this._runTask(
        $n(
          t2,
          e,
          n[0] === true,
          Z2(
            n[1],
            "local"
            /* local */
          )
        ),
        u2(arguments)
      );
    },
    getConfig(t2, e) {
      return this._runTask(
        Nn(t2, Z2(e, void 0)),
        u2(arguments)
      );
    },
    listConfig(...t2) {
      return this._runTask(
        Pn(Z2(t2[0], void 0)),
        u2(arguments)
      );
    }
  };
}
function Ln(t2) {
  return Dn.has(t2);
}
function Bn(...t2) {
  return new Zt().param(...t2);
}
function In(t2) {
  return t2 instanceof Zt ? t2[U] : [];
}
function Un(t2, e) {
  const n = [...e].sort((r2, s) => s.length - r2.length).find((r2) => t2.startsWith(`${r2}:`));
  return n === void 0 ? { path: t2 } : { path: t2.slice(n.length + 1), tree: n };
}
function Fn(t2, e) {
  const n = /* @__PURE__ */ new Set(), r2 = {};
  return lt(t2, (s) => {
    const [o2, i, a] = s.split(G2), { path: c4, tree: h } = Un(o2, e);
    n.add(c4), (r2[c4] = r2[c4] || []).push({
      line: y(i),
      path: c4,
      preview: a,
      ...h !== void 0 && { tree: h }
    });
  }), {
    paths: n,
    results: r2
  };
}
function Gn() {
  return {
    grep(t2) {
      const e = u2(arguments), n = m2(arguments);
      for (const i of jn)
        if (n.includes(i))
          return this._runTask(
            b2(`git.grep: use of "${i}" is not supported.`),
            e
          );
      typeof t2 == "string" && (t2 = Bn().param(t2));
      const r2 = In(t2), s = r2.find((i) => !i || i.startsWith("-"));
      if (s !== void 0)
        return this._runTask(
          b2(`git.grep: invalid tree "${s}"`),
          e
        );
      const o2 = ["grep", "--null", "-n", "--full-name", ...n, ...t2];
      return this._runTask(
        {
          commands: o2,
          format: "utf-8",
          parser(i) {
            return Fn(i, r2);
          }
        },
        e
      );
    }
  };
}
function qn(t2, e) {
  const n = ["reset"];
  return ee2(t2) && n.push(`--${t2}`), n.push(...e), g(n);
}
function Wn(t2) {
  if (ee2(t2))
    return t2;
  switch (typeof t2) {
    case "string":
    case "undefined":
      return "soft";
  }
}
function ee2(t2) {
  return typeof t2 == "string" && zn.includes(t2);
}
function Kn() {
  return (0, import_debug.default)("simple-git");
}
function Rt(t2, e, n) {
  return !e || !String(e).replace(/\s*/, "") ? n ? (r2, ...s) => {
    t2(r2, ...s), n(r2, ...s);
  } : t2 : (r2, ...s) => {
    t2(`%s ${r2}`, e, ...s), n && n(r2, ...s);
  };
}
function Hn(t2, e, { namespace: n }) {
  if (typeof t2 == "string")
    return t2;
  const r2 = e && e.namespace || "";
  return r2.startsWith(n) ? r2.substr(n.length + 1) : r2 || n;
}
function $2(t2, e, n, r2 = Kn()) {
  const s = t2 && `[${t2}]` || "", o2 = [], i = typeof e == "string" ? r2.extend(e) : e, a = Hn(w(e, p), i, r2);
  return h(n);
  function c4(d, T2) {
    return O2(
      o2,
      $2(t2, a.replace(/^[^:]+/, d), T2, r2)
    );
  }
  function h(d) {
    const T2 = d && `[${d}]` || "", k2 = i && Rt(i, T2) || V2, R = Rt(r2, `${s} ${T2}`, k2);
    return Object.assign(i ? k2 : R, {
      label: t2,
      sibling: c4,
      info: R,
      step: h
    });
  }
}
function Yn(t2, e) {
  return (n) => {
    e("[ERROR] child process exception %o", n), t2.push(Buffer.from(String(n.stack), "ascii"));
  };
}
function Ot(t2, e, n, r2) {
  return (s) => {
    n("%s received %L bytes", e, s), r2("%B", s), t2.push(s);
  };
}
function Xn(t2, e, n = V2) {
  const r2 = (o2) => {
    n(null, o2);
  }, s = (o2) => {
    o2?.task === t2 && n(o2, void 0);
  };
  e.then(r2, s);
}
function Ct(t2, e) {
  return dn((n) => {
    if (!Ft(t2))
      throw new Error(`Git.cwd: cannot change to non-directory "${t2}"`);
    return (e || n).cwd = t2;
  });
}
function tt(t2) {
  const e = ["checkout", ...t2];
  return e[1] === "-b" && e.includes("-B") && (e[1] = ht(e, "-B")), g(e);
}
function Jn() {
  return {
    checkout() {
      return this._runTask(
        tt(m2(arguments, 1)),
        u2(arguments)
      );
    },
    checkoutBranch(t2, e) {
      return this._runTask(
        tt(["-b", t2, e, ...m2(arguments)]),
        u2(arguments)
      );
    },
    checkoutLocalBranch(t2) {
      return this._runTask(
        tt(["-b", t2, ...m2(arguments)]),
        u2(arguments)
      );
    }
  };
}
function At(t2, e, n, ...r2) {
  return p(n) ? e(n, w(r2[0], p), m2(arguments)) : b2(`git.${t2}() requires a string 'repoPath'`);
}
function tr() {
  return {
    clone(t2, ...e) {
      return this._runTask(
        At("clone", ne2, w(t2, p), ...e),
        u2(arguments)
      );
    },
    mirror(t2, ...e) {
      return this._runTask(
        At("mirror", Zn, w(t2, p), ...e),
        u2(arguments)
      );
    }
  };
}
function er(t2, e, n = false) {
  if (!Ge(t2))
    return b2(
      "git.cmd must be used as a tagged template literal, for example git.cmd`status`, use git.raw to supply an array of arguments"
    );
  try {
    return g(He(t2, e), n);
  } catch (r2) {
    if (r2 instanceof Re)
      return b2(`git.cmd: ${r2.message}`);
    throw r2;
  }
}
function rr(t2) {
  return S2({
    author: null,
    branch: "",
    commit: "",
    root: false,
    summary: {
      changes: 0,
      insertions: 0,
      deletions: 0
    }
  }, nr, t2);
}
function sr(t2, e, n) {
  return {
    commands: [
      "-c",
      "core.abbrev=40",
      "commit",
      ...z2(t2, "-m"),
      ...e,
      ...n
    ],
    format: "utf-8",
    parser: rr
  };
}
function or() {
  return {
    commit(e, ...n) {
      const r2 = u2(arguments), s = t2(e) || sr(
        _(e),
        _(w(n[0], W2, [])),
        [
          ...j2(w(n[1], Q2, [])),
          ...m2(arguments, 0, true)
        ]
      );
      return this._runTask(s, r2);
    }
  };
  function t2(e) {
    return !W2(e) && b2(
      "git.commit: requires the commit message to be supplied as a string/string[]"
    );
  }
}
function ir() {
  return {
    count: 0,
    garbage: 0,
    inPack: 0,
    packs: 0,
    prunePackable: 0,
    size: 0,
    sizeGarbage: 0,
    sizePack: 0
  };
}
function ur() {
  return {
    countObjects() {
      return this._runTask({
        commands: ["count-objects", "--verbose"],
        format: "utf-8",
        parser(t2) {
          return S2(ir(), [ar], t2);
        }
      });
    }
  };
}
function cr() {
  return {
    emptyTreeCommit() {
      return this._runTask(
        g(["hash-object", "-t", "tree", "/dev/null"], true),
        u2(arguments)
      );
    }
  };
}
function fr() {
  return {
    firstCommit() {
      return this._runTask(
        g(["rev-list", "--max-parents=0", "HEAD"], true),
        u2(arguments)
      );
    }
  };
}
function lr(t2, e) {
  const n = ["hash-object", t2];
  return e && n.push("-w"), g(n, true);
}
function pr(t2, e, n) {
  const r2 = String(n).trim();
  let s;
  if (s = hr.exec(r2))
    return new et(t2, e, false, s[1]);
  if (s = mr.exec(r2))
    return new et(t2, e, true, s[1]);
  let o2 = "";
  const i = r2.split(" ");
  for (; i.length; )
    if (i.shift() === "in") {
      o2 = i.join(" ");
      break;
    }
  return new et(t2, e, /^re/i.test(r2), o2);
}
function dr(t2) {
  return t2.includes(re2);
}
function gr(t2 = false, e, n) {
  const r2 = ["init", ...n];
  return t2 && !dr(r2) && r2.splice(1, 0, re2), {
    commands: r2,
    format: "utf-8",
    parser(s) {
      return pr(r2.includes("--bare"), e, s);
    }
  };
}
function yr(t2) {
  return t2 === void 0 ? b2("interpretTrailers called without input content") : {
    format: "utf-8",
    parser(e) {
      return Object.fromEntries(
        lt(e, (n) => {
          const r2 = n.indexOf(":");
          return [
            Gt(n.substring(0, r2).toLowerCase()),
            n.substring(r2 + 2).trim()
          ];
        })
      );
    },
    commands: ["interpret-trailers", "--parse"],
    input: t2
  };
}
function wr() {
  return {
    interpretTrailers(t2) {
      return this._runTask(
        yr(w(t2, Je)),
        u2(arguments)
      );
    }
  };
}
function yt(t2) {
  for (let e = 0; e < t2.length; e++) {
    const n = se2.exec(t2[e]);
    if (n)
      return `--${n[1]}`;
  }
  return "";
}
function br(t2) {
  return se2.test(t2);
}
function oe2(t2 = C.NONE) {
  const e = Er[t2];
  return (n) => S2(new Tr(), e, n, false);
}
function Rr(t2, e) {
  return e.reduce(
    (n, r2, s) => (n[r2] = t2[s] || "", n),
    /* @__PURE__ */ Object.create({ diff: null })
  );
}
function ce2(t2 = ue2, e = Sr, n = C.NONE) {
  const r2 = oe2(n);
  return function(s) {
    const o2 = Y2(
      s.trim(),
      false,
      ie2
    ).map(function(i) {
      const a = i.split(ae2), c4 = Rr(a[0].split(t2), e);
      return a.length > 1 && a[1].trim() && (c4.diff = r2(a[1])), c4;
    });
    return {
      all: o2,
      latest: o2.length && o2[0] || null,
      total: o2.length
    };
  };
}
function Or(t2) {
  let e = yt(t2);
  const n = ["diff"];
  return e === C.NONE && (e = C.STAT, n.push("--stat=4096")), n.push(...t2), wt(n) || {
    commands: n,
    format: "utf-8",
    parser: oe2(e)
  };
}
function wt(t2) {
  const e = t2.filter(br);
  if (e.length > 1)
    return b2(
      `Summary flags are mutually exclusive - pick one of ${e.join(",")}`
    );
  if (e.length && t2.includes("-z"))
    return b2(
      `Summary flag ${e} parsing is not compatible with null termination option '-z'`
    );
}
function Cr(t2, e) {
  const n = [], r2 = [];
  return Object.keys(t2).forEach((s) => {
    n.push(s), r2.push(String(t2[s]));
  }), [n, r2.join(e)];
}
function Ar(t2) {
  return Object.keys(t2).reduce((e, n) => (n in fe2 || (e[n] = t2[n]), e), {});
}
function le2(t2 = {}, e = []) {
  const n = w(t2.splitter, p, ue2), r2 = pt(t2.format) ? t2.format : {
    hash: "%H",
    date: t2.strictDate === false ? "%ai" : "%aI",
    message: "%s",
    refs: "%D",
    body: t2.multiLine ? "%B" : "%b",
    author_name: t2.mailMap !== false ? "%aN" : "%an",
    author_email: t2.mailMap !== false ? "%aE" : "%ae"
  }, [s, o2] = Cr(r2, n), i = [], a = [
    `--pretty=format:${ie2}${o2}${ae2}`,
    ...e
  ], c4 = t2.n || t2["max-count"] || t2.maxCount;
  if (c4 && a.push(`--max-count=${c4}`), t2.from || t2.to) {
    const h = t2.symmetric !== false ? "..." : "..";
    i.push(`${t2.from || ""}${h}${t2.to || ""}`);
  }
  return p(t2.file) && a.push("--follow", c(t2.file)), qt(Ar(t2), a), {
    fields: s,
    splitter: n,
    commands: [...a, ...i]
  };
}
function xr(t2, e, n) {
  const r2 = ce2(t2, e, yt(n));
  return {
    commands: ["log", ...n],
    format: "utf-8",
    parser: r2
  };
}
function $r() {
  return {
    log(...n) {
      const r2 = u2(arguments), s = le2(
        dt(arguments),
        j2(w(arguments[0], Q2, []))
      ), o2 = e(...n) || wt(s.commands) || t2(s);
      return this._runTask(o2, r2);
    }
  };
  function t2(n) {
    return xr(n.splitter, n.fields, n.commands);
  }
  function e(n, r2) {
    return p(n) && p(r2) && b2(
      "git.log(string, string) should be replaced with git.log({ from: string, to: string })"
    );
  }
}
function rt(t2) {
  return t2.objects = t2.objects || {
    compressing: 0,
    counting: 0,
    enumerating: 0,
    packReused: 0,
    reused: { count: 0, delta: 0 },
    total: { count: 0, delta: 0 }
  };
}
function $t(t2) {
  const e = /^\s*(\d+)/.exec(t2), n = /delta (\d+)/i.exec(t2);
  return {
    count: y(e && e[1] || "0"),
    delta: y(n && n[1] || "0")
  };
}
function me2(t2, e) {
  return S2({ remoteMessages: new Lr() }, Dr, e);
}
function zr(t2, e) {
  const n = S2(new Pr(), Fr, [t2, e]);
  return n.message && n;
}
function Nt(t2) {
  return t2.length ? {
    commands: ["merge", ...t2],
    format: "utf-8",
    parser(e, n) {
      const r2 = de2(e, n);
      if (r2.failed)
        throw new F2(r2);
      return r2;
    }
  } : b2("Git.merge requires at least one option");
}
function Kr(t2, e, n) {
  const r2 = n.includes("deleted"), s = n.includes("tag") || /^refs\/tags/.test(t2), o2 = !n.includes("new");
  return {
    deleted: r2,
    tag: s,
    branch: !s,
    new: !o2,
    alreadyUpdated: o2,
    local: t2,
    remote: e
  };
}
function Qr(t2 = {}, e) {
  return O2(e, "--tags"), ge2(t2, e);
}
function ge2(t2 = {}, e) {
  const n = ["push", ...e];
  return t2.branch && n.splice(1, 0, t2.branch), t2.remote && n.splice(1, 0, t2.remote), ht(n, "-v"), O2(n, "--verbose"), O2(n, "--porcelain"), {
    commands: n,
    format: "utf-8",
    parser: Vr
  };
}
function Xr() {
  return {
    showBuffer() {
      const t2 = ["show", ...m2(arguments, 1)];
      return t2.includes("--binary") || t2.splice(1, 0, "--binary"), this._runTask(
        Ht(t2),
        u2(arguments)
      );
    },
    show() {
      const t2 = ["show", ...m2(arguments, 1)];
      return this._runTask(
        g(t2),
        u2(arguments)
      );
    }
  };
}
function Pt(t2) {
  const [e, n] = t2.split(G2);
  return {
    from: n || e,
    to: e
  };
}
function E2(t2, e, n) {
  return [`${t2}${e}`, n];
}
function st(t2, ...e) {
  return e.map((n) => E2(t2, n, (r2, s) => r2.conflicted.push(s)));
}
function rs(t2, e) {
  const n = e.trim();
  switch (" ") {
    case n.charAt(2):
      return r2(n.charAt(0), n.charAt(1), n.slice(3));
    case n.charAt(1):
      return r2(" ", n.charAt(0), n.slice(2));
    default:
      return;
  }
  function r2(s, o2, i) {
    const a = `${s}${o2}`, c4 = es.get(a);
    c4 && c4(t2, i), a !== "##" && a !== "!!" && t2.files.push(new Zr(i, s, o2));
  }
}
function os(t2) {
  return {
    format: "utf-8",
    commands: [
      "status",
      "--porcelain",
      "-b",
      "-u",
      "--null",
      ...t2.filter((n) => !ss.includes(n))
    ],
    parser(n) {
      return ns(n);
    }
  };
}
function H(t2 = 0, e = 0, n = 0, r2 = "", s = true) {
  return Object.defineProperty(
    {
      major: t2,
      minor: e,
      patch: n,
      agent: r2,
      installed: s
    },
    "toString",
    {
      value() {
        return `${this.major}.${this.minor}.${this.patch}`;
      },
      configurable: false,
      enumerable: false
    }
  );
}
function is() {
  return H(0, 0, 0, "", false);
}
function as() {
  return {
    version() {
      return this._runTask({
        commands: ["--version"],
        format: "utf-8",
        parser: cs,
        onError(t2, e, n, r2) {
          if (t2.exitCode === X2.NOT_FOUND)
            return n(Buffer.from(ye2));
          r2(e);
        }
      });
    }
  };
}
function cs(t2) {
  return t2 === ye2 ? is() : S2(H(0, 0, 0, t2), us, t2);
}
function hs(t2, e) {
  return g(["apply", ...e, ...t2]);
}
function Mt(t2) {
  return t2 ? t2.charAt(0) : "";
}
function Te2(t2, e = false) {
  return S2(
    new ms(),
    e ? [ds] : ps,
    t2
  );
}
function ys(t2, e) {
  return {
    branch: t2,
    hash: e,
    success: true
  };
}
function ws(t2) {
  return {
    branch: t2,
    hash: null,
    success: false
  };
}
function _e2(t2, e) {
  return e === X2.ERROR && ke2.test(t2);
}
function ks(t2) {
  const e = ["-d", "-D", "--delete"];
  return t2.some((n) => e.includes(n));
}
function _s(t2) {
  const e = ks(t2), n = t2.includes("--show-current"), r2 = ["branch", ...t2];
  return r2.length === 1 && r2.push("-a"), r2.includes("-v") || r2.splice(1, 0, "-v"), {
    format: "utf-8",
    commands: r2,
    parser(s, o2) {
      return e ? bt(s, o2).all[0] : Te2(s, n);
    }
  };
}
function vs() {
  return {
    format: "utf-8",
    commands: ["branch", "-v"],
    parser(t2) {
      return Te2(t2);
    }
  };
}
function Es(t2, e = false) {
  return {
    format: "utf-8",
    commands: ["branch", "-v", e ? "-D" : "-d", ...t2],
    parser(n, r2) {
      return bt(n, r2);
    },
    onError({ exitCode: n, stdOut: r2 }, s, o2, i) {
      if (!_e2(String(s), n))
        return i(s);
      o2(r2);
    }
  };
}
function Ss(t2, e = false) {
  const n = {
    format: "utf-8",
    commands: ["branch", "-v", e ? "-D" : "-d", t2],
    parser(r2, s) {
      return bt(r2, s).branches[t2];
    },
    onError({ exitCode: r2, stdErr: s, stdOut: o2 }, i, a, c4) {
      if (!_e2(String(i), r2))
        return c4(i);
      throw new F2(
        n.parser(q2(o2), q2(s)),
        String(i)
      );
    }
  };
  return n;
}
function Rs(t2) {
  return {
    commands: ["check-ignore", ...t2],
    format: "utf-8",
    parser: Os
  };
}
function Os(t2) {
  return t2.split(/\n/g).map(Cs).filter(Boolean);
}
function Cs(t2) {
  const e = t2.trim().replace(/^["']|["']$/g, "");
  return e && (0, import_node_path2.normalize)(e);
}
function xs(t2, e) {
  return S2({
    raw: t2,
    remote: null,
    branches: [],
    tags: [],
    updated: [],
    deleted: []
  }, As, [t2, e]);
}
function $s(t2) {
  return /^--upload-pack(=|$)/.test(t2);
}
function Ns(t2, e, n) {
  const r2 = ["fetch", ...n];
  return t2 && e && r2.push(t2, e), r2.find($s) ? b2("git.fetch: potential exploit argument blocked.") : {
    commands: r2,
    format: "utf-8",
    parser: xs
  };
}
function Ms(t2) {
  return S2({ moves: [] }, Ps, t2);
}
function Ds(t2, e) {
  return {
    commands: ["mv", "-v", ..._(t2), e],
    format: "utf-8",
    parser: Ms
  };
}
function Ls(t2, e, n) {
  const r2 = ["pull", ...n];
  return t2 && e && r2.splice(1, 0, t2, e), {
    commands: r2,
    format: "utf-8",
    parser(s, o2) {
      return pe2(s, o2);
    },
    onError(s, o2, i, a) {
      const c4 = q2(s.stdOut), h = q2(s.stdErr), d = zr(c4, h);
      if (d)
        return a(new F2(d));
      const T2 = de2(c4, h);
      if (T2.failed)
        return a(new F2(T2));
      a(o2);
    }
  };
}
function js(t2) {
  const e = {};
  return ve2(t2, ([n]) => e[n] = { name: n }), Object.values(e);
}
function Bs(t2) {
  const e = {};
  return ve2(t2, ([n, r2, s]) => {
    Object.hasOwn(e, n) || (e[n] = {
      name: n,
      refs: { fetch: "", push: "" }
    }), s && r2 && (e[n].refs[s.replace(/[^a-z]/g, "")] = r2);
  }), Object.values(e);
}
function ve2(t2, e) {
  lt(t2, (n) => e(n.split(/\s+/)));
}
function Is(t2, e, n) {
  return g(["remote", "add", ...n, t2, e]);
}
function Us(t2) {
  const e = ["remote"];
  return t2 && e.push("-v"), {
    commands: e,
    format: "utf-8",
    parser: t2 ? Bs : js
  };
}
function Fs(t2) {
  const e = [...t2];
  return e[0] !== "ls-remote" && e.unshift("ls-remote"), g(e);
}
function Gs(t2) {
  const e = [...t2];
  return e[0] !== "remote" && e.unshift("remote"), g(e);
}
function zs(t2) {
  return g(["remote", "remove", t2]);
}
function qs(t2 = {}, e) {
  const n = le2(t2), r2 = ["stash", "list", ...n.commands, ...e], s = ce2(
    n.splitter,
    n.fields,
    yt(r2)
  );
  return wt(r2) || {
    commands: r2,
    format: "utf-8",
    parser: s
  };
}
function Ws(t2, e) {
  return J2(["add", t2, e]);
}
function Ks(t2) {
  return J2(["init", ...t2]);
}
function J2(t2) {
  const e = [...t2];
  return e[0] !== "submodule" && e.unshift("submodule"), g(e);
}
function Hs(t2) {
  return J2(["update", ...t2]);
}
function Qs(t2, e) {
  const n = Number.isNaN(t2), r2 = Number.isNaN(e);
  return n !== r2 ? n ? 1 : -1 : n ? Ee2(t2, e) : 0;
}
function Ee2(t2, e) {
  return t2 === e ? 0 : t2 > e ? 1 : -1;
}
function Xs(t2) {
  return t2.trim();
}
function I2(t2) {
  return typeof t2 == "string" && parseInt(t2.replace(/^\D+/g, ""), 10) || 0;
}
function Js(t2 = []) {
  const e = t2.some((n) => /^--sort=/.test(n));
  return {
    format: "utf-8",
    commands: ["tag", "-l", ...t2],
    parser(n) {
      return Ys(n, e);
    }
  };
}
function Zs(t2) {
  return {
    format: "utf-8",
    commands: ["tag", t2],
    parser() {
      return { name: t2 };
    }
  };
}
function to(t2, e) {
  return {
    format: "utf-8",
    commands: ["tag", "-a", "-m", e, t2],
    parser() {
      return { name: t2 };
    }
  };
}
function f2(t2, e) {
  this._plugins = e, this._executor = new Qn(
    t2.baseDir,
    new ls(t2.maxConcurrentProcesses),
    e
  ), this._trimmed = t2.trimmed;
}
function eo(t2) {
  return t2 ? [{
    type: "spawn.before",
    action(r2, s) {
      t2.aborted && s.kill(new x(void 0, "abort", "Abort already signaled"));
    }
  }, {
    type: "spawn.after",
    action(r2, s) {
      function o2() {
        s.kill(new x(void 0, "abort", "Abort signal received"));
      }
      t2.addEventListener("abort", o2), s.spawned.on("close", () => t2.removeEventListener("abort", o2));
    }
  }] : void 0;
}
function ro(t2, e = false) {
  const n = new Set(t2.map((r2) => r2.toLowerCase().trim()));
  return {
    type: "spawn.options",
    action(r2, s) {
      const o2 = { ...r2.env ?? process.env }, i = new Set(
        Object.keys(s.env).map((a) => a.toLowerCase().trim())
      );
      for (const a of Object.keys(o2)) {
        const c4 = a.toLowerCase().trim();
        if (!(!Pe(c4) || n.has(c4))) {
          if (i.has(c4))
            throw new x(
              void 0,
              "allowEnvironment",
              `Use of "${a}" is blocked by the environment guard - add it to the allowEnvironment option to permit it`
            );
          no("removing ambient guarded environment variable %s", a), delete o2[a];
        }
      }
      return {
        ...r2,
        env: {
          ...o2,
          GIT_TEST_DISALLOW_ABBREVIATED_OPTIONS: String(!e)
        }
      };
    }
  };
}
function oo({
  unsafe: t2 = {},
  allowConfig: e = [],
  allowEnvironment: n = [],
  strict: r2
}) {
  const s = Ee(Lt(e)), o2 = new Set(Lt(n, (h) => h.toLowerCase())), i = t2.recommended === true || r2;
  function a(h) {
    return h.level !== "recommended" || i;
  }
  function c4(h) {
    return t2[h.category] === true ? true : h.configKey !== void 0 ? s(h.configKey) : h.envKey !== void 0 ? !Se2.has(h.envKey) && o2.has(h.envKey) : false;
  }
  return {
    type: "spawn.args",
    action(h, { env: d }) {
      const T2 = Ie(...h), k2 = Ve(d ?? {}, process.env), R = /* @__PURE__ */ new Set();
      for (const v of [...T2.vulnerabilities, ...k2.vulnerabilities]) {
        if (!c4(v)) {
          if (!a(v))
            continue;
          throw new x(void 0, "unsafe", io(v));
        }
        v.configKey !== void 0 && R.add(v.configKey);
      }
      for (const { key: v } of [...T2.config.write, ...k2.config.write])
        if (!(R.has(v) || Be(v) || s(v))) {
          if (r2)
            throw new x(
              void 0,
              "allowConfig",
              `Configuring "${v}" is not permitted without adding it to the allowConfig option`
            );
          ao(v);
        }
      return h;
    }
  };
}
function Lt(t2, e = (n) => n) {
  return _(t2 ?? []).flatMap((n) => e(String(n ?? "").trim()) || []);
}
function io({ message: t2, configKey: e, envKey: n }) {
  return e !== void 0 ? `${t2} or adding "${e}" to the allowConfig option` : n !== void 0 && !Se2.has(n) ? `${t2} or adding "${n.toUpperCase()}" to the allowEnvironment option` : t2;
}
function ao(t2) {
  so("config key %s is not in the allowConfig list", t2), !Dt.has(t2) && (Dt.add(t2), process.emitWarning(
    `simple-git: configuration key "${t2}" is not in the list of known-safe keys. Add it to the allowConfig option to keep using it, it will be blocked by default in the next major version.`,
    { code: "SIMPLE_GIT_UNLISTED_CONFIG" }
  ));
}
function uo(t2) {
  const e = z2(t2, "-c");
  return {
    type: "spawn.args",
    action(n) {
      return [...e, ...n];
    }
  };
}
function co({
  onClose: t2 = true,
  onExit: e = 50
} = {}) {
  function n() {
    let s = -1;
    const o2 = {
      close: (0, import_promise_deferred.deferred)(),
      closeTimeout: (0, import_promise_deferred.deferred)(),
      exit: (0, import_promise_deferred.deferred)(),
      exitTimeout: (0, import_promise_deferred.deferred)()
    }, i = Promise.race([
      t2 === false ? jt : o2.closeTimeout.promise,
      e === false ? jt : o2.exitTimeout.promise
    ]);
    return r2(t2, o2.close, o2.closeTimeout), r2(e, o2.exit, o2.exitTimeout), {
      close(a) {
        s = a, o2.close.done();
      },
      exit(a) {
        s = a, o2.exit.done();
      },
      get exitCode() {
        return s;
      },
      result: i
    };
  }
  function r2(s, o2, i) {
    s !== false && (s === true ? o2.promise : o2.promise.then(() => Tt(s))).then(i.done);
  }
  return {
    type: "spawn.after",
    async action(s, { spawned: o2, close: i }) {
      const a = n();
      let c4 = true, h = () => {
        c4 = false;
      };
      o2.stdout?.on("data", h), o2.stderr?.on("data", h), o2.on("error", h), o2.on("close", (d) => a.close(d)), o2.on("exit", (d) => a.exit(d));
      try {
        await a.result, c4 && await Tt(50), i(a.exitCode);
      } catch (d) {
        i(a.exitCode, d);
      }
    }
  };
}
function po(t2, e) {
  return !t2 || !(ho.test(t2) || e === 0 && mo.test(t2));
}
function Bt(t2, e) {
  if (t2.length < 1 || t2.length > 2)
    throw new x(void 0, "binary", fo);
  if (t2.some(po))
    if (e)
      Re2("permitted unsafe binary %o", t2);
    else
      throw new x(void 0, "binary", lo);
  const [r2, s] = t2;
  return {
    binary: r2,
    prefix: s
  };
}
function go(t2, e = ["git"], n = false) {
  let r2 = Bt(_(e), n);
  t2.on("binary", (s) => {
    r2 = Bt(_(s), n), Re2.info("reconfiguring %o", r2);
  }), t2.append("spawn.binary", () => r2.binary), t2.append("spawn.args", (s) => r2.prefix ? [r2.prefix, ...s] : s);
}
function yo(t2) {
  if (!t2)
    return "UNKNOWN";
  for (const [e, { text: n }] of Object.entries(Oe2))
    if (t2.startsWith(`fatal: ${n}`))
      return e;
  return "UNKNOWN";
}
function bo(t2) {
  return !!(t2.exitCode && t2.stdErr.length);
}
function To(t2) {
  return Buffer.concat([...t2.stdOut, ...t2.stdErr]);
}
function ko(t2 = false, e = bo, n = To) {
  return (r2, s) => !t2 && r2 || !e(s) ? r2 : n(s);
}
function _o(t2, e) {
  return t2 === 128 && e.startsWith("fatal:") ? new wo(e) : new A2(void 0, e);
}
function It(t2) {
  return {
    type: "task.error",
    action(e, n) {
      const r2 = t2(e.error, {
        stdErr: n.stdErr,
        stdOut: n.stdOut,
        exitCode: n.exitCode
      });
      return Buffer.isBuffer(r2) ? {
        error: _o(n.exitCode, r2.toString("utf-8"))
      } : {
        error: r2
      };
    }
  };
}
function vo(t2) {
  return {
    type: "spawn.after",
    action(e, { commands: n, input: r2, spawned: { stdin: s } }) {
      if (!s)
        return;
      const o2 = t2?.([...n]) ?? r2;
      if (!o2)
        return ot("generated zero length content, not writing to stdin");
      ot("writing %s bytes to stdin", Qe(o2)), s.on("error", (i) => {
        i.code !== "EPIPE" && ot("[ERROR] stdin error %o", i);
      }), s.end(o2);
    }
  };
}
function So(t2) {
  const e = "--progress", n = ["checkout", "clone", "fetch", "pull", "push"];
  return [{
    type: "spawn.args",
    action(o2, i) {
      return n.includes(i.method) ? Ye(o2, e) : o2;
    }
  }, {
    type: "spawn.after",
    action(o2, i) {
      i.commands.includes(e) && i.spawned.stderr?.on("data", (a) => {
        const c4 = /^([\s\S]+?):\s*(\d+)% \((\d+)\/(\d+)\)/.exec(a.toString("utf8"));
        c4 && t2({
          method: i.method,
          stage: Ro(c4[1]),
          progress: y(c4[2]),
          processed: y(c4[3]),
          total: y(c4[4])
        });
      });
    }
  }];
}
function Ro(t2) {
  return String(t2.toLowerCase().split(" ", 1)) || "unknown";
}
function Oo(t2) {
  const e = Xe(t2, ["uid", "gid"]);
  return {
    type: "spawn.options",
    action(n) {
      return { ...e, ...n };
    }
  };
}
function Co() {
  return {
    type: "spawn.args",
    action(t2) {
      const e = [];
      let n;
      function r2(s) {
        (n = n || []).push(...s);
      }
      for (let s = 0; s < t2.length; s++) {
        const o2 = t2[s];
        if (r(o2)) {
          r2(o(o2));
          continue;
        }
        if (o2 === "--") {
          r2(
            t2.slice(s + 1).flatMap((i) => r(i) && o(i) || i)
          );
          break;
        }
        e.push(o2);
      }
      if (n && Ao(t2) && Ke(...t2))
        throw new x(
          void 0,
          "unsafe",
          `pathspec values starting with "-" can't be used with "git ${e.find((s) => !s.startsWith("-"))}", it passes the arguments after "--" to "git fetch" where they would be read as options`
        );
      return n ? [...e, "--", ...n.map(String)] : e;
    }
  };
}
function Ao(t2) {
  return t2.some(
    (e) => r(e) && o(e).some((n) => n.startsWith("-"))
  );
}
function xo({
  block: t2,
  stdErr: e = true,
  stdOut: n = true
}) {
  if (t2 > 0)
    return {
      type: "spawn.after",
      action(r2, s) {
        let o2;
        function i() {
          o2 && clearTimeout(o2), o2 = setTimeout(c4, t2);
        }
        function a() {
          s.spawned.stdout?.off("data", i), s.spawned.stderr?.off("data", i), s.spawned.off("exit", a), s.spawned.off("close", a), o2 && clearTimeout(o2);
        }
        function c4() {
          a(), s.kill(new x(void 0, "timeout", "block timeout reached"));
        }
        n && s.spawned.stdout?.on("data", i), e && s.spawned.stderr?.on("data", i), s.spawned.on("exit", a), s.spawned.on("close", a), i();
      }
    };
}
var import_file_exists, import_node_child_process, import_debug, import_promise_deferred, import_node_path2, import_node_events, A2, ze2, x, F2, qe2, G2, V2, mt, Q2, p, Je, W2, zt, X2, K2, l, N2, en, gt, Wt, fn, ln, hn, mn, Kt, yn, wn, bn, Vt, Yt, On, Xt, Jt, Dn, Et, St, jn, B2, U, Zt, te2, zn, L, ct, Vn, Qn, ne2, Zn, nr, ar, et, hr, mr, re2, C, se2, Tr, xt, kr, _r, vr, Er, ie2, ae2, ue2, Sr, fe2, nt, Nr, he2, Pr, Mr, Dr, Lr, jr, Br, Ir, Ur, Fr, Gr, pe2, qr, de2, Wr, Hr, Vr, Yr, Jr, Zr, ts, es, ns, ss, ye2, us, we2, fs, ls, be2, ms, ps, ds, gs, bs, ke2, Ts, bt, As, Ps, Vs, Ys, no, so, Se2, Dt, jt, Re2, fo, lo, ho, mo, Oe2, wo, ot, Eo, Io;
var init_dist3 = __esm({
  "node_modules/simple-git/dist/index.mjs"() {
    init_dist();
    init_dist();
    init_dist2();
    init_dist2();
    import_file_exists = __toESM(require_dist2(), 1);
    import_node_child_process = require("node:child_process");
    import_debug = __toESM(require_src(), 1);
    import_promise_deferred = __toESM(require_dist3(), 1);
    import_node_path2 = require("node:path");
    import_node_events = require("node:events");
    A2 = class extends Error {
      constructor(e, n) {
        super(n), this.task = e, Object.setPrototypeOf(this, new.target.prototype);
      }
    };
    ze2 = class extends A2 {
      constructor(e, n) {
        super(void 0, n), this.config = e;
      }
    };
    x = class extends A2 {
      constructor(e, n, r2) {
        super(e, r2), this.task = e, this.plugin = n, Object.setPrototypeOf(this, new.target.prototype);
      }
    };
    F2 = class extends A2 {
      constructor(e, n) {
        super(void 0, n || String(e)), this.git = e;
      }
    };
    qe2 = class extends A2 {
      constructor(e) {
        super(void 0, e);
      }
    };
    G2 = "\0";
    V2 = () => {
    };
    mt = Object.prototype.toString.call.bind(Object.prototype.toString);
    Q2 = (t2) => Array.isArray(t2);
    p = (t2) => typeof t2 == "string" || r(t2);
    Je = (t2) => p(t2) || Buffer.isBuffer(t2);
    W2 = (t2) => p(t2) || Array.isArray(t2) && t2.every(p);
    zt = (t2) => t2 == null || "number|boolean|function".includes(typeof t2) ? false : typeof t2.length == "number";
    X2 = /* @__PURE__ */ ((t2) => (t2[t2.SUCCESS = 0] = "SUCCESS", t2[t2.ERROR = 1] = "ERROR", t2[t2.NOT_FOUND = -2] = "NOT_FOUND", t2[t2.UNCLEAN = 128] = "UNCLEAN", t2))(X2 || {});
    K2 = class _K {
      constructor(e, n) {
        this.stdOut = e, this.stdErr = n;
      }
      asStrings() {
        return new _K(this.stdOut.toString("utf8"), this.stdErr.toString("utf8"));
      }
    };
    l = class {
      constructor(e, n) {
        this.matches = [], this.useMatches = tn, this.parse = (r2, s) => (this.resetMatches(), this._regExp.every((o2, i) => this.addMatch(o2, i, r2(i))) ? this.useMatches(s, this.prepareMatches()) !== false : false), this._regExp = Array.isArray(e) ? e : [e], n && (this.useMatches = n);
      }
      resetMatches() {
        this.matches.length = 0;
      }
      prepareMatches() {
        return this.matches;
      }
      addMatch(e, n, r2) {
        const s = r2 && e.exec(r2);
        return s && this.pushMatch(n, s), !!s;
      }
      pushMatch(e, n) {
        this.matches.push(...n.slice(1));
      }
    };
    N2 = class extends l {
      addMatch(e, n, r2) {
        return /^remote:\s/.test(String(r2)) && super.addMatch(e, n, r2);
      }
      pushMatch(e, n) {
        (e > 0 || n.length > 1) && super.pushMatch(e, n);
      }
    };
    en = {
      binary: "git",
      maxConcurrentProcesses: 5,
      config: [],
      trimmed: false
    };
    gt = ({ exitCode: t2 }, e, n, r2) => {
      if (t2 === X2.UNCLEAN && cn(e))
        return n(Buffer.from("false"));
      r2(e);
    };
    Wt = (t2) => t2.trim() === "true";
    fn = class {
      constructor(e) {
        this.paths = [], this.files = [], this.folders = [], this.dryRun = e;
      }
    };
    ln = /^[a-z]+\s*/i;
    hn = /^[a-z]+\s+[a-z]+\s*/i;
    mn = /\/$/;
    Kt = [];
    yn = "Git clean interactive mode is not supported";
    wn = 'Git clean mode parameter ("n" or "f") is required';
    bn = "Git clean unknown option found in: ";
    Vt = /* @__PURE__ */ ((t2) => (t2.DRY_RUN = "n", t2.FORCE = "f", t2.IGNORED_INCLUDED = "x", t2.IGNORED_ONLY = "X", t2.EXCLUDING = "e", t2.QUIET = "q", t2.RECURSIVE = "d", t2))(Vt || {});
    Yt = /* @__PURE__ */ new Set([
      "i",
      ...j2(Object.values(Vt))
    ]);
    On = class {
      constructor() {
        this.files = [], this.values = /* @__PURE__ */ Object.create(null);
      }
      get all() {
        return this._all || (this._all = this.files.reduce((e, n) => Object.assign(e, this.values[n]), {})), this._all;
      }
      addFile(e) {
        if (!(e in this.values)) {
          const n = M2(this.files);
          this.values[e] = n ? Object.create(this.values[n]) : {}, this.files.push(e);
        }
        return this.values[e];
      }
      addValue(e, n, r2) {
        const s = this.addFile(e);
        Object.hasOwn(s, n) ? Array.isArray(s[n]) ? s[n].push(r2) : s[n] = [s[n], r2] : s[n] = r2, this._all = void 0;
      }
    };
    Xt = /* @__PURE__ */ ((t2) => (t2.system = "system", t2.global = "global", t2.local = "local", t2.worktree = "worktree", t2))(Xt || {});
    Jt = /* @__PURE__ */ ((t2) => (t2.ADDED = "A", t2.COPIED = "C", t2.DELETED = "D", t2.MODIFIED = "M", t2.RENAMED = "R", t2.CHANGED = "T", t2.UNMERGED = "U", t2.UNKNOWN = "X", t2.BROKEN = "B", t2))(Jt || {});
    Dn = new Set(Object.values(Jt));
    jn = ["-h"];
    B2 = /* @__PURE__ */ Symbol("grepQuery");
    U = /* @__PURE__ */ Symbol("grepTrees");
    Zt = class {
      constructor() {
        this[St] = [], this[Et] = [];
      }
      *[(St = B2, Et = U, Symbol.iterator)]() {
        yield* this[B2], yield* this[U];
      }
      and(...e) {
        return e.length && this[B2].push("--and", "(", ...z2(e, "-e"), ")"), this;
      }
      param(...e) {
        return this[B2].push(...z2(e, "-e")), this;
      }
      tree(...e) {
        return this[U].push(...e), this;
      }
    };
    te2 = /* @__PURE__ */ ((t2) => (t2.MIXED = "mixed", t2.SOFT = "soft", t2.HARD = "hard", t2.MERGE = "merge", t2.KEEP = "keep", t2))(te2 || {});
    zn = j2(Object.values(te2));
    import_debug.default.formatters.L = (t2) => String(zt(t2) ? t2.length : "-");
    import_debug.default.formatters.B = (t2) => Buffer.isBuffer(t2) ? t2.toString("utf8") : mt(t2);
    L = class L2 {
      constructor(e = "GitExecutor") {
        this.logLabel = e, this._queue = /* @__PURE__ */ new Map();
      }
      withProgress(e) {
        return this._queue.get(e);
      }
      createProgress(e) {
        const n = L2.getName(e.commands[0]), r2 = $2(this.logLabel, n);
        return {
          task: e,
          logger: r2,
          name: n
        };
      }
      push(e) {
        const n = this.createProgress(e);
        return n.logger("Adding task to the queue, commands = %o", e.commands), this._queue.set(e, n), n;
      }
      fatal(e) {
        for (const [n, { logger: r2 }] of Array.from(this._queue.entries()))
          n === e.task ? (r2.info("Failed %o", e), r2(
            "Fatal exception, any as-yet un-started tasks run through this executor will not be attempted"
          )) : r2.info(
            "A fatal exception occurred in a previous task, the queue has been purged: %o",
            e.message
          ), this.complete(n);
        if (this._queue.size !== 0)
          throw new Error(`Queue size should be zero after fatal: ${this._queue.size}`);
      }
      complete(e) {
        this.withProgress(e) && this._queue.delete(e);
      }
      attempt(e) {
        const n = this.withProgress(e);
        if (!n)
          throw new A2(void 0, "TasksPendingQueue: attempt called for an unknown task");
        return n.logger("Starting task"), n;
      }
      static getName(e = "empty") {
        return `task:${e}:${++L2.counter}`;
      }
    };
    L.counter = 0;
    ct = L;
    Vn = class {
      constructor(e, n, r2) {
        this._executor = e, this._scheduler = n, this._plugins = r2, this._chain = Promise.resolve(), this._queue = new ct();
      }
      get cwd() {
        return this._cwd || this._executor.cwd;
      }
      set cwd(e) {
        this._cwd = e;
      }
      get env() {
        return this._executor.env;
      }
      get outputHandler() {
        return this._executor.outputHandler;
      }
      chain() {
        return this;
      }
      push(e) {
        return this._queue.push(e), this._chain = this._chain.then(() => this.attemptTask(e));
      }
      async attemptTask(e) {
        const n = await this._scheduler.next(), r2 = () => this._queue.complete(e);
        try {
          const { logger: s } = this._queue.attempt(e);
          return await (vt(e) ? this.attemptEmptyTask(e, s) : this.attemptRemoteTask(e, s));
        } catch (s) {
          throw this.onFatalException(e, s);
        } finally {
          r2(), n();
        }
      }
      onFatalException(e, n) {
        const r2 = n instanceof A2 ? Object.assign(n, { task: e }) : new A2(e, n && String(n));
        return this._chain = Promise.resolve(), this._queue.fatal(r2), r2;
      }
      async attemptRemoteTask(e, n) {
        const r2 = this._plugins.exec("spawn.binary", "", this.taskContext(e, e.commands)), s = this._plugins.exec(
          "spawn.args",
          [...e.commands],
          this.taskContext(e, e.commands)
        ), o2 = await this.gitResponse(
          e,
          r2,
          s,
          this.outputHandler,
          n.step("SPAWN")
        ), i = await this.handleTaskData(e, s, o2, n.step("HANDLE"));
        return n("passing response to task's parser as a %s", e.format), gn(e) ? _t(e.parser, i) : _t(e.parser, i.asStrings());
      }
      async attemptEmptyTask(e, n) {
        return n("empty task bypassing child process to call to task's parser"), e.parser(this);
      }
      handleTaskData(e, n, r2, s) {
        const { exitCode: o2, rejection: i, stdOut: a, stdErr: c4 } = r2;
        return new Promise((h, d) => {
          s("Preparing to handle process response exitCode=%d stdOut=", o2);
          const { error: T2 } = this._plugins.exec(
            "task.error",
            { error: i },
            {
              ...this.taskContext(e, n),
              ...r2
            }
          );
          if (T2 && e.onError)
            return s.info("exitCode=%s handling with custom error handler"), e.onError(
              r2,
              T2,
              (k2) => {
                s.info("custom error handler treated as success"), s("custom error returned a %s", mt(k2)), h(
                  new K2(
                    Array.isArray(k2) ? Buffer.concat(k2) : k2,
                    Buffer.concat(c4)
                  )
                );
              },
              d
            );
          if (T2)
            return s.info(
              "handling as error: exitCode=%s stdErr=%s rejection=%o",
              o2,
              c4.length,
              i
            ), d(T2);
          s.info("retrieving task output complete"), h(new K2(Buffer.concat(a), Buffer.concat(c4)));
        });
      }
      async gitResponse(e, n, r2, s, o2) {
        const i = o2.sibling("output"), a = this._plugins.exec(
          "spawn.options",
          {
            cwd: this.cwd,
            env: this.env,
            windowsHide: true
          },
          this.taskContext(e, e.commands)
        );
        return new Promise((c4) => {
          const h = [], d = [];
          o2.info("%s %o", n, r2), o2("%O", a);
          let T2 = this._beforeSpawn(e, r2);
          if (T2)
            return c4({
              stdOut: h,
              stdErr: d,
              exitCode: 9901,
              rejection: T2
            });
          this._plugins.exec("spawn.before", void 0, {
            ...this.taskContext(e, r2),
            kill(R) {
              T2 = R || T2;
            }
          });
          const k2 = (0, import_node_child_process.spawn)(n, r2, a);
          k2.stdout.on(
            "data",
            Ot(h, "stdOut", o2, i.step("stdOut"))
          ), k2.stderr.on(
            "data",
            Ot(d, "stdErr", o2, i.step("stdErr"))
          ), k2.on("error", Yn(d, o2)), s && (o2("Passing child process stdOut/stdErr to custom outputHandler"), s(n, k2.stdout, k2.stderr, [...r2])), this._plugins.exec("spawn.after", void 0, {
            ...this.taskContext(e, r2),
            spawned: k2,
            close(R, v) {
              c4({
                stdOut: h,
                stdErr: d,
                exitCode: R,
                rejection: T2 || v
              });
            },
            kill(R) {
              k2.killed || (T2 = R, k2.kill("SIGINT"));
            }
          });
        });
      }
      _beforeSpawn(e, n) {
        let r2;
        return this._plugins.exec("spawn.before", void 0, {
          ...this.taskContext(e, n),
          kill(s) {
            r2 = s || r2;
          }
        }), r2;
      }
      taskContext(e, n) {
        return {
          method: String(Ve2(e.commands) || ""),
          commands: n,
          env: { ...this.env },
          input: vt(e) ? void 0 : e.input
        };
      }
    };
    Qn = class {
      constructor(e, n, r2) {
        this.cwd = e, this._scheduler = n, this._plugins = r2, this._chain = this.chain();
      }
      chain() {
        return new Vn(this, this._scheduler, this._plugins);
      }
      push(e) {
        return this._chain.push(e);
      }
    };
    ne2 = (t2, e, n) => {
      const r2 = ["clone", ...n];
      return p(t2) && r2.push(c(t2)), p(e) && r2.push(c(e)), g(r2);
    };
    Zn = (t2, e, n) => (O2(n, "--mirror"), ne2(t2, e, n));
    nr = [
      new l(/^\[([^\s]+)( \([^)]+\))? ([^\]]+)/, (t2, [e, n, r2]) => {
        t2.branch = e, t2.commit = r2, t2.root = !!n;
      }),
      new l(/\s*Author:\s(.+)/i, (t2, [e]) => {
        const n = e.split("<"), r2 = n.pop();
        !r2 || !r2.includes("@") || (t2.author = {
          email: r2.substr(0, r2.length - 1),
          name: n.join("<").trim()
        });
      }),
      new l(
        /(\d+)[^,]*(?:,\s*(\d+)[^,]*)(?:,\s*(\d+))/g,
        (t2, [e, n, r2]) => {
          t2.summary.changes = parseInt(e, 10) || 0, t2.summary.insertions = parseInt(n, 10) || 0, t2.summary.deletions = parseInt(r2, 10) || 0;
        }
      ),
      new l(
        /^(\d+)[^,]*(?:,\s*(\d+)[^(]+\(([+-]))?/,
        (t2, [e, n, r2]) => {
          t2.summary.changes = parseInt(e, 10) || 0;
          const s = parseInt(n, 10) || 0;
          r2 === "-" ? t2.summary.deletions = s : r2 === "+" && (t2.summary.insertions = s);
        }
      )
    ];
    ar = new l(
      /([a-z-]+): (\d+)$/,
      (t2, [e, n]) => {
        const r2 = Gt(e);
        Object.hasOwn(t2, r2) && (t2[r2] = y(n));
      }
    );
    et = class {
      constructor(e, n, r2, s) {
        this.bare = e, this.path = n, this.existing = r2, this.gitDir = s;
      }
    };
    hr = /^Init.+ repository in (.+)$/;
    mr = /^Rein.+ in (.+)$/;
    re2 = "--bare";
    C = /* @__PURE__ */ ((t2) => (t2.NONE = "", t2.STAT = "--stat", t2.NUM_STAT = "--numstat", t2.NAME_ONLY = "--name-only", t2.NAME_STATUS = "--name-status", t2))(C || {});
    se2 = /^--(stat|numstat|name-only|name-status)(=|$)/;
    Tr = class {
      constructor() {
        this.changed = 0, this.deletions = 0, this.insertions = 0, this.files = [];
      }
    };
    xt = [
      new l(
        /^(.+)\s+\|\s+(\d+)(\s+[+\-]+)?$/,
        (t2, [e, n, r2 = ""]) => {
          t2.files.push({
            file: e.trim(),
            changes: y(n),
            insertions: r2.replace(/[^+]/g, "").length,
            deletions: r2.replace(/[^-]/g, "").length,
            binary: false
          });
        }
      ),
      new l(
        /^(.+) \|\s+Bin ([0-9.]+) -> ([0-9.]+) ([a-z]+)/,
        (t2, [e, n, r2]) => {
          t2.files.push({
            file: e.trim(),
            before: y(n),
            after: y(r2),
            binary: true
          });
        }
      ),
      new l(/^(.+)\s+\|\s+Bin\s*$/, (t2, [e]) => {
        t2.files.push({
          file: e.trim(),
          before: 0,
          after: 0,
          binary: true
        });
      }),
      new l(
        /(\d+) files? changed\s*((?:, \d+ [^,]+){0,2})/,
        (t2, [e, n]) => {
          const r2 = /(\d+) i/.exec(n), s = /(\d+) d/.exec(n);
          t2.changed = y(e), t2.insertions = y(r2?.[1]), t2.deletions = y(s?.[1]);
        }
      )
    ];
    kr = [
      new l(
        /(\d+)\t(\d+)\t(.+)$/,
        (t2, [e, n, r2]) => {
          const s = y(e), o2 = y(n);
          t2.changed++, t2.insertions += s, t2.deletions += o2, t2.files.push({
            file: r2,
            changes: s + o2,
            insertions: s,
            deletions: o2,
            binary: false
          });
        }
      ),
      new l(/-\t-\t(.+)$/, (t2, [e]) => {
        t2.changed++, t2.files.push({
          file: e,
          after: 0,
          before: 0,
          binary: true
        });
      })
    ];
    _r = [
      new l(/(.+)$/, (t2, [e]) => {
        t2.changed++, t2.files.push({
          file: e,
          changes: 0,
          insertions: 0,
          deletions: 0,
          binary: false
        });
      })
    ];
    vr = [
      new l(
        /([ACDMRTUXB])([0-9]{0,3})\t(.[^\t]*)(\t(.[^\t]*))?$/,
        (t2, [e, n, r2, s, o2]) => {
          t2.changed++, t2.files.push({
            file: o2 ?? r2,
            changes: 0,
            insertions: 0,
            deletions: 0,
            binary: false,
            status: kt(Ln(e) && e),
            from: kt(!!o2 && r2 !== o2 && r2),
            similarity: y(n)
          });
        }
      )
    ];
    Er = {
      [C.NONE]: xt,
      [C.STAT]: xt,
      [C.NUM_STAT]: kr,
      [C.NAME_STATUS]: vr,
      [C.NAME_ONLY]: _r
    };
    ie2 = "\xF2\xF2\xF2\xF2\xF2\xF2 ";
    ae2 = " \xF2\xF2";
    ue2 = " \xF2 ";
    Sr = ["hash", "date", "message", "refs", "author_name", "author_email"];
    fe2 = /* @__PURE__ */ ((t2) => (t2[t2["--pretty"] = 0] = "--pretty", t2[t2["max-count"] = 1] = "max-count", t2[t2.maxCount = 2] = "maxCount", t2[t2.n = 3] = "n", t2[t2.file = 4] = "file", t2[t2.format = 5] = "format", t2[t2.from = 6] = "from", t2[t2.to = 7] = "to", t2[t2.splitter = 8] = "splitter", t2[t2.symmetric = 9] = "symmetric", t2[t2.mailMap = 10] = "mailMap", t2[t2.multiLine = 11] = "multiLine", t2[t2.strictDate = 12] = "strictDate", t2))(fe2 || {});
    nt = class {
      constructor(e, n = null, r2) {
        this.reason = e, this.file = n, this.meta = r2;
      }
      toString() {
        return `${this.file}:${this.reason}`;
      }
    };
    Nr = class {
      constructor() {
        this.conflicts = [], this.merges = [], this.result = "success";
      }
      get failed() {
        return this.conflicts.length > 0;
      }
      get reason() {
        return this.result;
      }
      toString() {
        return this.conflicts.length ? `CONFLICTS: ${this.conflicts.join(", ")}` : "OK";
      }
    };
    he2 = class {
      constructor() {
        this.remoteMessages = {
          all: []
        }, this.created = [], this.deleted = [], this.files = [], this.deletions = {}, this.insertions = {}, this.summary = {
          changes: 0,
          deletions: 0,
          insertions: 0
        };
      }
    };
    Pr = class {
      constructor() {
        this.remote = "", this.hash = {
          local: "",
          remote: ""
        }, this.branch = {
          local: "",
          remote: ""
        }, this.message = "";
      }
      toString() {
        return this.message;
      }
    };
    Mr = [
      new N2(
        /^remote:\s*(enumerating|counting|compressing) objects: (\d+),/i,
        (t2, [e, n]) => {
          const r2 = e.toLowerCase(), s = rt(t2.remoteMessages);
          Object.assign(s, { [r2]: y(n) });
        }
      ),
      new N2(
        /^remote:\s*(enumerating|counting|compressing) objects: \d+% \(\d+\/(\d+)\),/i,
        (t2, [e, n]) => {
          const r2 = e.toLowerCase(), s = rt(t2.remoteMessages);
          Object.assign(s, { [r2]: y(n) });
        }
      ),
      new N2(
        /total ([^,]+), reused ([^,]+), pack-reused (\d+)/i,
        (t2, [e, n, r2]) => {
          const s = rt(t2.remoteMessages);
          s.total = $t(e), s.reused = $t(n), s.packReused = y(r2);
        }
      )
    ];
    Dr = [
      new N2(/^remote:\s*(.+)$/, (t2, [e]) => (t2.remoteMessages.all.push(e.trim()), false)),
      ...Mr,
      new N2(
        [/create a (?:pull|merge) request/i, /\s(https?:\/\/\S+)$/],
        (t2, [e]) => {
          t2.remoteMessages.pullRequestUrl = e;
        }
      ),
      new N2(
        [/found (\d+) vulnerabilities.+\(([^)]+)\)/i, /\s(https?:\/\/\S+)$/],
        (t2, [e, n, r2]) => {
          t2.remoteMessages.vulnerabilities = {
            count: y(e),
            summary: n,
            url: r2
          };
        }
      )
    ];
    Lr = class {
      constructor() {
        this.all = [];
      }
    };
    jr = /^\s*(.+?)\s+\|\s+\d+\s*(\+*)(-*)/;
    Br = /(\d+)\D+((\d+)\D+\(\+\))?(\D+(\d+)\D+\(-\))?/;
    Ir = /^(create|delete) mode \d+ (.+)/;
    Ur = [
      new l(jr, (t2, [e, n, r2]) => {
        t2.files.push(e), n && (t2.insertions[e] = n.length), r2 && (t2.deletions[e] = r2.length);
      }),
      new l(Br, (t2, [e, , n, , r2]) => n !== void 0 || r2 !== void 0 ? (t2.summary.changes = +e || 0, t2.summary.insertions = +n || 0, t2.summary.deletions = +r2 || 0, true) : false),
      new l(Ir, (t2, [e, n]) => {
        O2(t2.files, n), O2(e === "create" ? t2.created : t2.deleted, n);
      })
    ];
    Fr = [
      new l(/^from\s(.+)$/i, (t2, [e]) => {
        t2.remote = e;
      }),
      new l(/^fatal:\s(.+)$/, (t2, [e]) => {
        t2.message = e;
      }),
      new l(
        /([a-z0-9]+)\.\.([a-z0-9]+)\s+(\S+)\s+->\s+(\S+)$/,
        (t2, [e, n, r2, s]) => {
          t2.branch.local = r2, t2.hash.local = e, t2.branch.remote = s, t2.hash.remote = n;
        }
      )
    ];
    Gr = (t2, e) => S2(new he2(), Ur, [t2, e]);
    pe2 = (t2, e) => Object.assign(
      new he2(),
      Gr(t2, e),
      me2(t2, e)
    );
    qr = [
      new l(/^Auto-merging\s+(.+)$/, (t2, [e]) => {
        t2.merges.push(e);
      }),
      new l(/^CONFLICT\s+\((.+)\): Merge conflict in (.+)$/, (t2, [e, n]) => {
        t2.conflicts.push(new nt(e, n));
      }),
      new l(
        /^CONFLICT\s+\((.+\/delete)\): (.+) deleted in (.+) and/,
        (t2, [e, n, r2]) => {
          t2.conflicts.push(new nt(e, n, { deleteRef: r2 }));
        }
      ),
      new l(/^CONFLICT\s+\((.+)\):/, (t2, [e]) => {
        t2.conflicts.push(new nt(e, null));
      }),
      new l(/^Automatic merge failed;\s+(.+)$/, (t2, [e]) => {
        t2.result = e;
      })
    ];
    de2 = (t2, e) => Object.assign(Wr(t2), pe2(t2, e));
    Wr = (t2) => S2(new Nr(), qr, t2);
    Hr = [
      new l(/^Pushing to (.+)$/, (t2, [e]) => {
        t2.repo = e;
      }),
      new l(/^updating local tracking ref '(.+)'/, (t2, [e]) => {
        t2.ref = {
          ...t2.ref || {},
          local: e
        };
      }),
      new l(/^[=*-]\s+([^:]+):(\S+)\s+\[(.+)]$/, (t2, [e, n, r2]) => {
        t2.pushed.push(Kr(e, n, r2));
      }),
      new l(
        /^Branch '([^']+)' set up to track remote branch '([^']+)' from '([^']+)'/,
        (t2, [e, n, r2]) => {
          t2.branch = {
            ...t2.branch || {},
            local: e,
            remote: n,
            remoteName: r2
          };
        }
      ),
      new l(
        /^([^:]+):(\S+)\s+([a-z0-9]+)\.\.([a-z0-9]+)$/,
        (t2, [e, n, r2, s]) => {
          t2.update = {
            head: {
              local: e,
              remote: n
            },
            hash: {
              from: r2,
              to: s
            }
          };
        }
      )
    ];
    Vr = (t2, e) => {
      const n = Yr(t2, e), r2 = me2(t2, e);
      return {
        ...n,
        ...r2
      };
    };
    Yr = (t2, e) => S2({ pushed: [] }, Hr, [t2, e]);
    Jr = /^(.+)\0(.+)$/;
    Zr = class {
      constructor(e, n, r2) {
        if (this.path = e, this.index = n, this.working_dir = r2, n === "R" || r2 === "R") {
          const s = Jr.exec(e) || [null, e, e];
          this.from = s[2] || "", this.path = s[1] || "";
        }
      }
    };
    ts = class {
      constructor() {
        this.not_added = [], this.conflicted = [], this.created = [], this.deleted = [], this.ignored = void 0, this.modified = [], this.renamed = [], this.files = [], this.staged = [], this.ahead = 0, this.behind = 0, this.current = null, this.tracking = null, this.detached = false, this.isClean = () => !this.files.length;
      }
    };
    es = new Map([
      E2(
        " ",
        "A",
        (t2, e) => t2.created.push(e)
      ),
      E2(
        " ",
        "D",
        (t2, e) => t2.deleted.push(e)
      ),
      E2(
        " ",
        "M",
        (t2, e) => t2.modified.push(e)
      ),
      E2("A", " ", (t2, e) => {
        t2.created.push(e), t2.staged.push(e);
      }),
      E2("A", "M", (t2, e) => {
        t2.created.push(e), t2.staged.push(e), t2.modified.push(e);
      }),
      E2("D", " ", (t2, e) => {
        t2.deleted.push(e), t2.staged.push(e);
      }),
      E2("M", " ", (t2, e) => {
        t2.modified.push(e), t2.staged.push(e);
      }),
      E2("M", "M", (t2, e) => {
        t2.modified.push(e), t2.staged.push(e);
      }),
      E2("R", " ", (t2, e) => {
        t2.renamed.push(Pt(e));
      }),
      E2("R", "M", (t2, e) => {
        const n = Pt(e);
        t2.renamed.push(n), t2.modified.push(n.to);
      }),
      E2("!", "!", (t2, e) => {
        (t2.ignored = t2.ignored || []).push(e);
      }),
      E2(
        "?",
        "?",
        (t2, e) => t2.not_added.push(e)
      ),
      ...st(
        "A",
        "A",
        "U"
        /* UNMERGED */
      ),
      ...st(
        "D",
        "D",
        "U"
        /* UNMERGED */
      ),
      ...st(
        "U",
        "A",
        "D",
        "U"
        /* UNMERGED */
      ),
      [
        "##",
        (t2, e) => {
          const n = /ahead (\d+)/, r2 = /behind (\d+)/, s = /^(.+?(?=(?:\.{3}|\s|$)))/, o2 = /\.{3}(\S*)/, i = /\son\s(\S+?)(?=\.{3}|$)/;
          let a = n.exec(e);
          t2.ahead = a && +a[1] || 0, a = r2.exec(e), t2.behind = a && +a[1] || 0, a = s.exec(e), t2.current = w(a?.[1], p, null), a = o2.exec(e), t2.tracking = w(a?.[1], p, null), a = i.exec(e), a && (t2.current = w(a?.[1], p, t2.current)), t2.detached = /\(no branch\)/.test(e);
        }
      ]
    ]);
    ns = function(t2) {
      const e = t2.split(G2), n = new ts();
      for (let r2 = 0, s = e.length; r2 < s; ) {
        let o2 = e[r2++].trim();
        o2 && (o2.charAt(0) === "R" && (o2 += G2 + (e[r2++] || "")), rs(n, o2));
      }
      return n;
    };
    ss = ["--null", "-z"];
    ye2 = "installed=false";
    us = [
      new l(
        /version (\d+)\.(\d+)\.(\d+)(?:\s*\((.+)\))?/,
        (t2, [e, n, r2, s = ""]) => {
          Object.assign(
            t2,
            H(y(e), y(n), y(r2), s)
          );
        }
      ),
      new l(
        /version (\d+)\.(\d+)\.(\D+)(.+)?$/,
        (t2, [e, n, r2, s = ""]) => {
          Object.assign(t2, H(y(e), y(n), r2, s));
        }
      )
    ];
    we2 = class {
      constructor(e) {
        this._executor = e, this._trimmed = false;
      }
      _runTask(e, n) {
        const r2 = this._executor.chain(), s = r2.push(e);
        return n && Xn(e, s, n), Object.create(this, {
          then: { value: s.then.bind(s) },
          catch: { value: s.catch.bind(s) },
          _executor: { value: r2 }
        });
      }
      add(e) {
        return this._runTask(
          g(["add", ..._(e)]),
          u2(arguments)
        );
      }
      cmd(e, ...n) {
        return this._runTask(er(e, n, this._trimmed));
      }
      cwd(e) {
        const n = u2(arguments);
        return typeof e == "string" ? this._runTask(Ct(e, this._executor), n) : typeof e?.path == "string" ? this._runTask(
          Ct(
            e.path,
            e.root && this._executor || void 0
          ),
          n
        ) : this._runTask(
          b2("Git.cwd: workingDirectory must be supplied as a string"),
          n
        );
      }
      hashObject(e, n) {
        return this._runTask(
          lr(e, n === true),
          u2(arguments)
        );
      }
      init(e) {
        return this._runTask(
          gr(e === true, this._executor.cwd, m2(arguments)),
          u2(arguments)
        );
      }
      merge() {
        return this._runTask(
          Nt(m2(arguments)),
          u2(arguments)
        );
      }
      mergeFromTo(e, n) {
        return p(e) && p(n) ? this._runTask(
          Nt([e, n, ...m2(arguments)]),
          u2(arguments, false)
        ) : this._runTask(
          b2(
            "Git.mergeFromTo requires that the 'remote' and 'branch' arguments are supplied as strings"
          )
        );
      }
      outputHandler(e) {
        return this._executor.outputHandler = e, this;
      }
      push() {
        const e = ge2(
          {
            remote: w(arguments[0], p),
            branch: w(arguments[1], p)
          },
          m2(arguments)
        );
        return this._runTask(e, u2(arguments));
      }
      stash() {
        return this._runTask(
          g(["stash", ...m2(arguments)]),
          u2(arguments)
        );
      }
      status() {
        return this._runTask(
          os(m2(arguments)),
          u2(arguments)
        );
      }
    };
    Object.assign(
      we2.prototype,
      Jn(),
      tr(),
      or(),
      Mn(),
      ur(),
      cr(),
      fr(),
      Gn(),
      wr(),
      $r(),
      Xr(),
      as()
    );
    fs = /* @__PURE__ */ (() => {
      let t2 = 0;
      return () => {
        t2++;
        const { promise: e, done: n } = (0, import_promise_deferred.createDeferred)();
        return {
          promise: e,
          done: n,
          id: t2
        };
      };
    })();
    ls = class {
      constructor(e = 2) {
        this.concurrency = e, this.logger = $2("", "scheduler"), this.pending = [], this.running = [], this.logger("Constructed, concurrency=%s", e);
      }
      schedule() {
        if (!this.pending.length || this.running.length >= this.concurrency) {
          this.logger(
            "Schedule attempt ignored, pending=%s running=%s concurrency=%s",
            this.pending.length,
            this.running.length,
            this.concurrency
          );
          return;
        }
        const e = O2(this.running, this.pending.shift());
        this.logger("Attempting id=%s", e.id), e.done(() => {
          this.logger("Completing id=", e.id), ht(this.running, e), this.schedule();
        });
      }
      next() {
        const { promise: e, id: n } = O2(this.pending, fs());
        return this.logger("Scheduling id=%s", n), this.schedule(), e;
      }
    };
    be2 = /* @__PURE__ */ ((t2) => (t2.CURRENT = "*", t2.LINKED = "+", t2))(be2 || {});
    ms = class {
      constructor() {
        this.all = [], this.branches = {}, this.current = "", this.detached = false;
      }
      push(e, n, r2, s, o2) {
        e === "*" && (this.detached = n, this.current = r2), this.all.push(r2), this.branches[r2] = {
          current: e === "*",
          linkedWorkTree: e === "+",
          name: r2,
          commit: s,
          label: o2
        };
      }
    };
    ps = [
      new l(
        /^([*+]\s)?\((?:HEAD )?detached (?:from|at) (\S+)\)\s+([a-z0-9]+)\s(.*)$/,
        (t2, [e, n, r2, s]) => {
          t2.push(Mt(e), true, n, r2, s);
        }
      ),
      new l(
        /^([*+]\s)?(\S+)\s+([a-z0-9]+)\s?(.*)$/s,
        (t2, [e, n, r2, s]) => {
          t2.push(Mt(e), false, n, r2, s);
        }
      )
    ];
    ds = new l(/^(\S+)$/s, (t2, [e]) => {
      t2.push(be2.CURRENT, false, e, "", "");
    });
    gs = class {
      constructor() {
        this.all = [], this.branches = {}, this.errors = [];
      }
      get success() {
        return !this.errors.length;
      }
    };
    bs = /(\S+)\s+\(\S+\s([^)]+)\)/;
    ke2 = /^error[^']+'([^']+)'/m;
    Ts = [
      new l(bs, (t2, [e, n]) => {
        const r2 = ys(e, n);
        t2.all.push(r2), t2.branches[e] = r2;
      }),
      new l(ke2, (t2, [e]) => {
        const n = ws(e);
        t2.errors.push(n), t2.all.push(n), t2.branches[e] = n;
      })
    ];
    bt = (t2, e) => S2(new gs(), Ts, [t2, e]);
    As = [
      new l(/From (.+)$/, (t2, [e]) => {
        t2.remote = e;
      }),
      new l(/\* \[new branch]\s+(\S+)\s*-> (.+)$/, (t2, [e, n]) => {
        t2.branches.push({
          name: e,
          tracking: n
        });
      }),
      new l(/\* \[new tag]\s+(\S+)\s*-> (.+)$/, (t2, [e, n]) => {
        t2.tags.push({
          name: e,
          tracking: n
        });
      }),
      new l(/- \[deleted]\s+\S+\s*-> (.+)$/, (t2, [e]) => {
        t2.deleted.push({
          tracking: e
        });
      }),
      new l(
        /\s*([^.]+)\.\.(\S+)\s+(\S+)\s*-> (.+)$/,
        (t2, [e, n, r2, s]) => {
          t2.updated.push({
            name: r2,
            tracking: s,
            to: n,
            from: e
          });
        }
      )
    ];
    Ps = [
      new l(/^Renaming (.+) to (.+)$/, (t2, [e, n]) => {
        t2.moves.push({ from: e, to: n });
      })
    ];
    Vs = class {
      constructor(e, n) {
        this.all = e, this.latest = n;
      }
    };
    Ys = function(t2, e = false) {
      const n = t2.split(`
`).map(Xs).filter(Boolean);
      e || n.sort(function(s, o2) {
        const i = s.split("."), a = o2.split(".");
        if (i.length === 1 || a.length === 1)
          return Qs(I2(i[0]), I2(a[0]));
        for (let c4 = 0, h = Math.max(i.length, a.length); c4 < h; c4++) {
          const d = Ee2(I2(i[c4]), I2(a[c4]));
          if (d)
            return d;
        }
        return 0;
      });
      const r2 = e ? n[0] : [...n].reverse().find((s) => s.indexOf(".") >= 0);
      return new Vs(n, r2);
    };
    (f2.prototype = Object.create(we2.prototype)).constructor = f2;
    f2.prototype.customBinary = function(t2) {
      return this._plugins.reconfigure("binary", t2), this;
    };
    f2.prototype.env = function(t2, e) {
      return arguments.length === 1 && typeof t2 == "object" ? this._executor.env = t2 : (this._executor.env = this._executor.env || {})[t2] = e, this;
    };
    f2.prototype.stashList = function(t2) {
      return this._runTask(
        qs(
          dt(arguments) || {},
          Q2(t2) && t2 || []
        ),
        u2(arguments)
      );
    };
    f2.prototype.mv = function(t2, e) {
      return this._runTask(Ds(t2, e), u2(arguments));
    };
    f2.prototype.checkoutLatestTag = function(t2) {
      var e = this;
      return this.pull(function() {
        e.tags(function(n, r2) {
          e.checkout(r2.latest, t2);
        });
      });
    };
    f2.prototype.pull = function(t2, e, n, r2) {
      return this._runTask(
        Ls(
          w(t2, p),
          w(e, p),
          m2(arguments)
        ),
        u2(arguments)
      );
    };
    f2.prototype.fetch = function(t2, e) {
      return this._runTask(
        Ns(
          w(t2, p),
          w(e, p),
          m2(arguments)
        ),
        u2(arguments)
      );
    };
    f2.prototype.tags = function(t2, e) {
      return this._runTask(
        Js(m2(arguments)),
        u2(arguments)
      );
    };
    f2.prototype.rebase = function() {
      return this._runTask(
        g(["rebase", ...m2(arguments)]),
        u2(arguments)
      );
    };
    f2.prototype.reset = function(t2) {
      return this._runTask(
        qn(Wn(t2), m2(arguments)),
        u2(arguments)
      );
    };
    f2.prototype.revert = function(t2) {
      const e = u2(arguments);
      return typeof t2 != "string" ? this._runTask(b2("Commit must be a string"), e) : this._runTask(
        g(["revert", ...m2(arguments, 0, true), t2]),
        e
      );
    };
    f2.prototype.addTag = function(t2) {
      const e = typeof t2 == "string" ? Zs(t2) : b2("Git.addTag requires a tag name");
      return this._runTask(e, u2(arguments));
    };
    f2.prototype.addAnnotatedTag = function(t2, e) {
      return this._runTask(
        to(t2, e),
        u2(arguments)
      );
    };
    f2.prototype.deleteLocalBranch = function(t2, e, n) {
      return this._runTask(
        Ss(t2, typeof e == "boolean" ? e : false),
        u2(arguments)
      );
    };
    f2.prototype.deleteLocalBranches = function(t2, e, n) {
      return this._runTask(
        Es(t2, typeof e == "boolean" ? e : false),
        u2(arguments)
      );
    };
    f2.prototype.branch = function(t2, e) {
      return this._runTask(
        _s(m2(arguments)),
        u2(arguments)
      );
    };
    f2.prototype.branchLocal = function(t2) {
      return this._runTask(vs(), u2(arguments));
    };
    f2.prototype.raw = function(t2) {
      const e = !Array.isArray(t2), n = [].slice.call(e ? arguments : t2, 0);
      for (let s = 0; s < n.length && e; s++)
        if (!ut(n[s])) {
          n.splice(s, n.length - s);
          break;
        }
      n.push(...m2(arguments, 0, true));
      var r2 = u2(arguments);
      return n.length ? this._runTask(g(n, this._trimmed), r2) : this._runTask(
        b2("Raw: must supply one or more command to execute"),
        r2
      );
    };
    f2.prototype.submoduleAdd = function(t2, e, n) {
      return this._runTask(Ws(t2, e), u2(arguments));
    };
    f2.prototype.submoduleUpdate = function(t2, e) {
      return this._runTask(
        Hs(m2(arguments, true)),
        u2(arguments)
      );
    };
    f2.prototype.submoduleInit = function(t2, e) {
      return this._runTask(
        Ks(m2(arguments, true)),
        u2(arguments)
      );
    };
    f2.prototype.subModule = function(t2, e) {
      return this._runTask(
        J2(m2(arguments)),
        u2(arguments)
      );
    };
    f2.prototype.listRemote = function() {
      return this._runTask(
        Fs(m2(arguments)),
        u2(arguments)
      );
    };
    f2.prototype.addRemote = function(t2, e, n) {
      return this._runTask(
        Is(t2, e, m2(arguments)),
        u2(arguments)
      );
    };
    f2.prototype.removeRemote = function(t2, e) {
      return this._runTask(zs(t2), u2(arguments));
    };
    f2.prototype.getRemotes = function(t2, e) {
      return this._runTask(Us(t2 === true), u2(arguments));
    };
    f2.prototype.remote = function(t2, e) {
      return this._runTask(
        Gs(m2(arguments)),
        u2(arguments)
      );
    };
    f2.prototype.tag = function(t2, e) {
      const n = m2(arguments);
      return n[0] !== "tag" && n.unshift("tag"), this._runTask(g(n), u2(arguments));
    };
    f2.prototype.updateServerInfo = function(t2) {
      return this._runTask(
        g(["update-server-info"]),
        u2(arguments)
      );
    };
    f2.prototype.pushTags = function(t2, e) {
      const n = Qr(
        { remote: w(t2, p) },
        m2(arguments)
      );
      return this._runTask(n, u2(arguments));
    };
    f2.prototype.rm = function(t2) {
      return this._runTask(
        g(["rm", "-f", ..._(t2)]),
        u2(arguments)
      );
    };
    f2.prototype.rmKeepLocal = function(t2) {
      return this._runTask(
        g(["rm", "--cached", ..._(t2)]),
        u2(arguments)
      );
    };
    f2.prototype.catFile = function(t2, e) {
      return this._catFile("utf-8", arguments);
    };
    f2.prototype.binaryCatFile = function() {
      return this._catFile("buffer", arguments);
    };
    f2.prototype._catFile = function(t2, e) {
      var n = u2(e), r2 = ["cat-file"], s = e[0];
      if (typeof s == "string")
        return this._runTask(
          b2("Git.catFile: options must be supplied as an array of strings"),
          n
        );
      Array.isArray(s) && r2.push.apply(r2, s);
      const o2 = t2 === "buffer" ? Ht(r2) : g(r2);
      return this._runTask(o2, n);
    };
    f2.prototype.diff = function(t2, e) {
      const n = p(t2) ? b2(
        "git.diff: supplying options as a single string is no longer supported, switch to an array of strings"
      ) : g(["diff", ...m2(arguments)]);
      return this._runTask(n, u2(arguments));
    };
    f2.prototype.diffSummary = function() {
      return this._runTask(
        Or(m2(arguments, 1)),
        u2(arguments)
      );
    };
    f2.prototype.applyPatch = function(t2) {
      const e = W2(t2) ? hs(_(t2), m2([].slice.call(arguments, 1))) : b2(
        "git.applyPatch requires one or more string patches as the first argument"
      );
      return this._runTask(e, u2(arguments));
    };
    f2.prototype.revparse = function() {
      const t2 = ["rev-parse", ...m2(arguments, true)];
      return this._runTask(
        g(t2, true),
        u2(arguments)
      );
    };
    f2.prototype.clean = function(t2, e, n) {
      const r2 = _n(t2), s = r2 && t2.join("") || w(t2, p) || "", o2 = m2([].slice.call(arguments, r2 ? 1 : 0));
      return this._runTask(
        Tn(s, o2),
        u2(arguments)
      );
    };
    f2.prototype.exec = function(t2) {
      const e = {
        commands: [],
        format: "utf-8",
        parser() {
          typeof t2 == "function" && t2();
        }
      };
      return this._runTask(e);
    };
    f2.prototype.checkIgnore = function(t2, e) {
      return this._runTask(
        Rs(_(w(t2, W2, []))),
        u2(arguments)
      );
    };
    f2.prototype.checkIsRepo = function(t2, e) {
      return this._runTask(
        on(w(t2, p)),
        u2(arguments)
      );
    };
    no = $2("", "plugin:allowEnvironment");
    so = $2("", "plugin:unsafe");
    Se2 = /* @__PURE__ */ new Set(["git_config_parameters"]);
    Dt = /* @__PURE__ */ new Set();
    jt = (0, import_promise_deferred.deferred)().promise;
    Re2 = $2("", "plugin:binary");
    fo = "Invalid value supplied for custom binary, requires a single string or an array containing either one or two strings";
    lo = "Invalid value supplied for custom binary, restricted characters must be removed or supply the unsafe.allowUnsafeCustomBinary option";
    ho = /^([a-z]:)?([a-z0-9/.\\_~-]+)$/i;
    mo = /^([a-z]:)?([a-z0-9._~-]+( [a-z0-9._~-]+)*)?([/\\][a-z0-9._~-]+( [a-z0-9._~-]+)*)+$/i;
    Oe2 = {
      DISALLOWED_ABBREVIATED: {
        text: "disallowed abbreviated or ambiguous option",
        solution: "Unambiguous abbreviated options blocked with unsafe.allowAbbreviatedOptions setting: {message}"
      },
      UNKNOWN: {
        text: "~ unknown ~",
        solution: void 0
      }
    };
    wo = class extends A2 {
      constructor(e = "") {
        const n = yo(e);
        super(void 0, Oe2[n].solution?.replace("{message}", e) ?? e), this.reason = n;
      }
    };
    ot = $2("", "plugin:input");
    Eo = class {
      constructor() {
        this.plugins = /* @__PURE__ */ new Set(), this.events = new import_node_events.EventEmitter();
      }
      on(e, n) {
        this.events.on(e, n);
      }
      reconfigure(e, n) {
        this.events.emit(e, n);
      }
      append(e, n) {
        const r2 = O2(this.plugins, { type: e, action: n });
        return () => this.plugins.delete(r2);
      }
      add(e) {
        const n = [];
        return _(e).forEach(
          (r2) => {
            r2 && this.plugins.add(O2(n, r2));
          }
        ), () => {
          n.forEach((r2) => {
            this.plugins.delete(r2);
          });
        };
      }
      exec(e, n, r2) {
        let s = n;
        const o2 = Object.freeze(Object.create(r2));
        for (const i of this.plugins)
          i.type === e && (s = i.action(s, o2));
        return s;
      }
    };
    Io = (t2, e) => {
      const n = new Eo(), r2 = nn(
        t2 && (typeof t2 == "string" ? { baseDir: t2 } : t2) || {},
        e
      );
      if (!Ft(r2.baseDir))
        throw new ze2(
          r2,
          "Cannot use simple-git on a directory that does not exist"
        );
      return Array.isArray(r2.config) && n.add(uo(r2.config)), n.add(
        oo({
          unsafe: r2.unsafe,
          allowConfig: r2.allowConfig,
          allowEnvironment: r2.allowEnvironment,
          strict: r2.strict === true
        })
      ), n.add(co(r2.completion)), r2.abort && n.add(eo(r2.abort)), r2.progress && n.add(So(r2.progress)), r2.timeout && n.add(xo(r2.timeout)), r2.spawnOptions && n.add(Oo(r2.spawnOptions)), n.add(Co()), n.add(vo(r2.input)), n.add(It(ko(true))), r2.errors && n.add(It(r2.errors)), go(n, r2.binary, r2.unsafe?.allowUnsafeCustomBinary), n.add(
        ro(r2.allowEnvironment ?? [], r2.unsafe?.allowAbbreviatedOptions)
      ), new f2(r2, n);
    };
  }
});

// src/git/git.ts
function explain(args, exitCode, stderr) {
  const command = `git ${args.find((arg) => /^[a-z][a-z-]*$/.test(arg)) ?? ""}`;
  const fail = (message) => new GitFailure(exitCode, message);
  if (exitCode === null) return fail(`${command} was killed before it finished. Try again.`);
  if (stderr.includes("spawn git ENOENT")) return fail("git was not found. Install it, or add it to PATH.");
  if (/not a git repository/i.test(stderr)) return fail(NOT_A_REPOSITORY);
  const lines = stderr.split(/[\r\n]+/).filter(Boolean);
  const cause = (lines.find((line) => /^(fatal|error):/.test(line)) ?? lines[0] ?? `exit code ${exitCode}`).replace(
    /^\w+: |\.$/g,
    ""
  );
  if (stderr.includes(".lock'"))
    return fail(`${command} failed: ${cause}. Let the other git process finish, or remove the lock.`);
  return fail(`${command} failed: ${cause}. Mend that and try again.`);
}
var GitFailure, Git, NOT_A_REPOSITORY;
var init_git = __esm({
  "src/git/git.ts"() {
    "use strict";
    init_dist3();
    init_errors();
    GitFailure = class extends GateError {
      constructor(exitCode, message) {
        super(message);
        this.exitCode = exitCode;
      }
      exitCode;
    };
    Git = class {
      constructor(cwd, options = {}) {
        this.cwd = cwd;
        this.options = options;
      }
      cwd;
      options;
      /** Hands over git's output as it arrives, and keeps none of it. */
      async stream(args, onChunk, input) {
        const { env, allowConfig } = this.options;
        let failure;
        const git = Io({
          baseDir: this.cwd,
          // git tells a hook which index to read through the environment. Editors' pathspec modes would change ours.
          allowEnvironment: Object.keys(env ?? process.env).filter((name2) => !name2.endsWith("_PATHSPECS")),
          allowConfig,
          completion: { onClose: true, onExit: false },
          input: () => input,
          // simple-git takes a killed git, or one that fails in silence, for a success.
          errors(error, { exitCode, stdErr }) {
            if (exitCode !== 0) failure = explain(args, exitCode, Buffer.concat(stdErr).toString());
            return failure ? void 0 : error;
          }
        }).outputHandler((_command, stdout, stderr) => {
          stdout.removeAllListeners("data").on("data", onChunk);
          queueMicrotask(() => stderr.emit("data", Buffer.alloc(0)));
        });
        await (env ? git.env(env) : git).raw(args);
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
        } catch (error) {
          if (error instanceof GitFailure && error.exitCode === 1) return void 0;
          throw error;
        }
      }
    };
    NOT_A_REPOSITORY = "This folder is not in a git repository. Run plangate in one, or name files: plangate check FILE.";
  }
});

// src/git/objects.ts
async function catFile(git, names) {
  if (!names.length) return [];
  const objects = [];
  let header = "";
  let body;
  function consume(chunk) {
    for (let at2 = 0; at2 < chunk.length; ) {
      if (body) {
        const end2 = Math.min(chunk.length, at2 + body.left);
        if (body.copied < body.bytes.length) body.copied += chunk.copy(body.bytes, body.copied, at2, end2);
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
      if (id) body = { bytes: Buffer.allocUnsafe(size > SIZE_LIMIT ? SAMPLE_SIZE : size), copied: 0, left: size + 1 };
      objects.push(id && body ? { id, size, bytes: body.bytes } : void 0);
    }
  }
  await git.stream(["cat-file", "--batch", "--buffer"], consume, `${names.join("\n")}
`);
  if (body ?? objects.length !== names.length)
    throw new GateError("git cat-file stopped before it had printed every file. Try again.");
  return objects;
}
async function readBlobs(git, files2, known = /* @__PURE__ */ new Map()) {
  const ids = [...new Set(files2.flatMap(({ id }) => id && !known.get(id) ? id : []))];
  if (ids.length) await git.options.prefetch?.blobs(ids);
  const read = new Map((await catFile(git, ids)).map((object2) => [object2?.id, object2]));
  return files2.map(({ id = "", path }) => {
    const content2 = known.get(id) ?? read.get(id);
    if (!content2) throw missingObject(path);
    return content2;
  });
}
async function blobSizes(git, ids) {
  const lines = ids.length ? await git.list(["cat-file", "--batch-check=%(objectname) %(objectsize)", "--buffer"], `${ids.join("\n")}
`) : [];
  return new Map(lines.map((line) => line.split(" ")).map(([id = "", size]) => [id, Number(size) || 0]));
}
async function lackedObjects(git, ids) {
  const lines = ids.length ? await git.list(["cat-file", "--batch-check"], `${ids.join("\n")}
`) : [];
  return lines.filter((line) => line.endsWith(" missing")).map((line) => line.slice(0, -" missing".length));
}
var NEWLINE, missingObject;
var init_objects = __esm({
  "src/git/objects.ts"() {
    "use strict";
    init_source();
    init_errors();
    NEWLINE = 10;
    missingObject = (what) => new GateError(`git has lost the object for ${what}. Run git fsck, and fetch or add the file again.`);
  }
});

// src/git/trees.ts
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
    const [oldMode, newMode, oldId, newId, status] = record2.slice(1).split(" ");
    const path = records[++at2] ?? "";
    if (status === "U")
      throw new GateError(`${path} has an unresolved conflict. Resolve it and git add it, then try again.`);
    const delta = { before: fileRef(path, oldMode, oldId), after: fileRef(path, newMode, newId) };
    if (oldId !== newId || delta.before?.type !== delta.after?.type) deltas.push(delta);
  }
  return lists;
}
async function diffIndex(git, commit) {
  try {
    return parseRaw(await git.list(["diff", "--cached", ...RAW, ...commit ? [commit] : [], "--"]))[0] ?? [];
  } catch (error) {
    if (error instanceof GitFailure && error.exitCode === 129) await git.line(["rev-parse", "--git-dir"]);
    throw error;
  }
}
async function diffWorkTree(git, commit) {
  return parseRaw(await git.list(["diff-index", ...RAW, commit, "--"]))[0] ?? [];
}
async function diffCommits(git, comparisons, pathspec = ":/") {
  if (!comparisons.length) return [];
  await git.options.prefetch?.treesOf([
    ...new Set(comparisons.flatMap(({ commit, parent }) => parent ? [commit, parent] : commit))
  ]);
  const input = comparisons.map(({ commit, parent }) => parent ? `${commit} ${parent}
` : `${commit}
`).join("");
  const lists = parseRaw(
    await git.list(["diff-tree", "--stdin", "--always", "--root", "-r", ...RAW, "--", pathspec], input)
  );
  if (lists.length !== comparisons.length)
    throw new GateError("git could not read every commit to compare. Run git fsck, or fetch again.");
  return lists;
}
function parseListing(records, idColumn) {
  return records.flatMap((record2) => {
    const tab = record2.indexOf("	");
    const columns2 = record2.slice(0, tab).split(" ");
    return columns2[1] === "tree" ? [] : fileRef(record2.slice(tab + 1), columns2[0], columns2[idColumn]) ?? [];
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
async function ignoredAmong(git, paths) {
  try {
    return await git.list(["check-ignore", "-z", "--stdin"], paths.map((path) => `${path}\0`).join(""));
  } catch (error) {
    if (error instanceof GitFailure && error.exitCode === 1) return [];
    if (error instanceof GitFailure && error.message.includes("beyond a symbolic link")) return paths;
    throw error;
  }
}
var RAW, MOST_PATHSPECS, filesAt;
var init_trees = __esm({
  "src/git/trees.ts"() {
    "use strict";
    init_errors();
    init_git();
    init_objects();
    RAW = ["--raw", "-z", "--no-abbrev", "--no-renames", "--no-relative", "--ignore-submodules=none"];
    MOST_PATHSPECS = 50;
    filesAt = (git, commit) => async (paths) => {
      const files2 = (await listFiles(
        git,
        commit,
        paths.filter((path) => !path.split("/").includes(".."))
      )).filter(({ type }) => type !== "submodule");
      const contents = await readBlobs(git, files2);
      return new Map(files2.map(({ path }, index) => [path, contents[index]?.bytes ?? Buffer.alloc(0)]));
    };
  }
});

// src/git/history.ts
async function resolveCommit(git, ref) {
  const id = await findCommit(git, ref);
  if (!id) throw new GateError(`"${ref}" names no commit in this clone. Check its spelling, or fetch it first.`);
  return id;
}
async function soundMergeBase(git, base, head) {
  const [mergeBase, shallow] = await Promise.all([findMergeBase(git, [base, head]), isShallow(git)]);
  if (!shallow) return mergeBase;
  if (mergeBase) {
    const since = await git.line(["rev-list", "--no-walk", "--timestamp", mergeBase]);
    const cuts = await git.list(["rev-list", "--max-parents=0", "--timestamp", base, head, `^${mergeBase}`]);
    if (cuts.every((cut) => parseInt(cut) < parseInt(since))) return mergeBase;
  }
  throw new GateError(
    "This clone is too shallow to find where the branch began. Run git fetch --unshallow, or check out with fetch-depth: 0."
  );
}
async function listCommits(git, revisions, pathspec) {
  const lines = await git.list(
    ["rev-list", "--no-merges", "--topo-order", "--parents", "--stdin"],
    `${revisions.join("\n")}
`
  );
  const comparisons = lines.map((line) => line.split(" ")).map(([commit = "", parent]) => ({ commit, parent }));
  const deltas = await diffCommits(git, comparisons, pathspec);
  return comparisons.map(({ commit }, index) => ({ id: commit, deltas: deltas[index] ?? [] })).filter(({ deltas: deltas2 }) => deltas2.length);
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
var LOGS_PATHSPEC, findCommit, isShallow, findMergeBase;
var init_history2 = __esm({
  "src/git/history.ts"() {
    "use strict";
    init_errors();
    init_trees();
    LOGS_PATHSPEC = ":(top)*decisions.md";
    findCommit = (git, ref) => git.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
    isShallow = async (git) => await git.line(["rev-parse", "--is-shallow-repository"]) === "true";
    findMergeBase = (git, commits) => git.ask(["merge-base", ...commits.length > 2 ? ["--octopus"] : [], ...commits]);
  }
});

// src/git/layout.ts
async function atRootIfAny(git) {
  try {
    return await atRoot(git);
  } catch (error) {
    if (error instanceof GitFailure && error.message === NOT_A_REPOSITORY) return void 0;
    throw error;
  }
}
var import_node_path3, workTreeRoot, gitPath, atRoot;
var init_layout = __esm({
  "src/git/layout.ts"() {
    "use strict";
    import_node_path3 = require("node:path");
    init_git();
    workTreeRoot = async (git) => (0, import_node_path3.resolve)(await git.line(["rev-parse", "--show-toplevel"]));
    gitPath = async (git, name2) => (0, import_node_path3.resolve)(git.cwd, await git.line(["rev-parse", "--git-path", name2]));
    atRoot = async (git) => new Git(await workTreeRoot(git), git.options);
  }
});

// src/sources/work-tree-files.ts
function diskFile(root, path) {
  try {
    const stats = (0, import_node_fs2.lstatSync)((0, import_node_path4.resolve)(root, path));
    return stats.isFile() || stats.isSymbolicLink() ? { path, type: stats.isFile() ? "file" : "symlink", size: stats.size } : void 0;
  } catch (error) {
    if (isAbsent(error)) return void 0;
    throw error;
  }
}
function readDiskFile(root, file) {
  const absolute = (0, import_node_path4.resolve)(root, file.path);
  const { size } = "size" in file ? file : (0, import_node_fs2.lstatSync)(absolute);
  if (size <= SIZE_LIMIT) return { bytes: (0, import_node_fs2.readFileSync)(absolute), size };
  const bytes = Buffer.alloc(SAMPLE_SIZE);
  const descriptor = (0, import_node_fs2.openSync)(absolute, "r");
  (0, import_node_fs2.readSync)(descriptor, bytes);
  (0, import_node_fs2.closeSync)(descriptor);
  return { bytes, size };
}
function* plansWithin(root, path) {
  if (!path.endsWith("/")) {
    if (PLAN_HOME.test(path)) yield path;
  } else if (PLAN_HOME.test(path) || ABOVE_PLAN_HOME.test(path)) {
    for (const entry2 of (0, import_node_fs2.readdirSync)((0, import_node_path4.join)(root, path), { withFileTypes: true })) {
      yield* plansWithin(root, `${path}${entry2.name}${entry2.isDirectory() ? "/" : ""}`);
    }
  }
}
async function listWorkTree(git) {
  const [visible2, ignored] = await Promise.all([
    git.list(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]),
    git.list(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"])
  ]);
  const seen = new Set(visible2);
  return {
    visible: [...seen],
    ignored: [...new Set(ignored.flatMap((path) => [...plansWithin(git.cwd, path)]))].filter((path) => !seen.has(path))
  };
}
var import_node_fs2, import_node_path4, filesOnDisk, PLAN_HOME, ABOVE_PLAN_HOME;
var init_work_tree_files = __esm({
  "src/sources/work-tree-files.ts"() {
    "use strict";
    import_node_fs2 = require("node:fs");
    import_node_path4 = require("node:path");
    init_source();
    init_files();
    filesOnDisk = (root) => (paths) => {
      const files2 = /* @__PURE__ */ new Map();
      for (const path of paths) {
        const bytes = readIfPresent((0, import_node_path4.join)(root, path));
        if (bytes) files2.set(path, bytes);
      }
      return Promise.resolve(files2);
    };
    PLAN_HOME = /(?:^|\/)\.nyiakeeper\/(?:shared\/)?(?:plans\/|todo\.md$)|^plans\/|(?:^|\/)docs\/(?:plans|builds)\//;
    ABOVE_PLAN_HOME = /(?:^|\/)(?:\.nyiakeeper\/(?:shared\/)?|docs\/)$/;
  }
});

// src/sources/disk.ts
function pathWithin(root, file) {
  const path = toSlashes((0, import_node_path5.relative)(realPath(root), (0, import_node_path5.join)(realPath((0, import_node_path5.dirname)(file)), (0, import_node_path5.basename)(file))));
  return path.startsWith("../") || (0, import_node_path5.isAbsolute)(path) ? void 0 : path;
}
async function gatedOnDisk(git, config) {
  const { visible: visible2, ignored } = await listWorkTree(git);
  return gatedAmong(git.cwd, visible2.concat(ignored), config);
}
function diskSource(root, git, files2, listFiles2) {
  return {
    parents: [files2.map((after) => ({ after }))],
    hasPast: false,
    read: (wanted) => Promise.resolve(wanted.map((file) => readDiskFile(root, file))),
    ownFiles: filesOnDisk(root),
    listFiles: listFiles2,
    commits: () => Promise.resolve("folded"),
    async committedFiles(paths) {
      const head = git && await findCommit(git, "HEAD");
      return git && head ? filesAt(git, head)(paths) : /* @__PURE__ */ new Map();
    }
  };
}
async function allFilesSource(git) {
  const files2 = await gatedOnDisk(git, await configOnDisk(git.cwd));
  return diskSource(git.cwd, git, files2, () => Promise.resolve(files2));
}
async function namedFilesSource(git, cwd, names) {
  const root = git?.cwd ?? cwd;
  const config = await configOnDisk(root);
  const files2 = /* @__PURE__ */ new Map();
  const guessed = [];
  for (const name2 of names) {
    const absolute = (0, import_node_path5.resolve)(cwd, name2);
    const inside = git && pathWithin(root, absolute);
    const path = inside ?? toSlashes(root === cwd ? name2 : absolute);
    const file = diskFile(root, path);
    if (!file)
      throw new GateError(`${name2} is not a file. Name plans, logs or skills, or use --all for a whole repository.`);
    if (CONFIG_FILES.includes(path) || inside && config.isIgnored(path)) continue;
    files2.set(path, file);
    if (classify(path, config).length) continue;
    const byPlace2 = inside ? [] : classify(toSlashes(absolute), DEFAULT_CONFIG);
    file.kinds = byPlace2.length ? byPlace2 : classifyByName(path);
    if (!byPlace2.length) guessed.push(file);
  }
  const source = diskSource(
    root,
    git,
    [...files2.values()],
    async () => git ? gatedOnDisk(git, config) : [...files2.values()]
  );
  const stranger = (await loadDocs(guessed, source, config)).find((doc) => doc.is("pilot") && !doc.model.isPilot);
  if (stranger) {
    throw new GateError(
      `${stranger.path} is not a plan, a decision log or a skill, by its path, its name or its header. If it is one, add it under "paths" in .plangate.yml.`
    );
  }
  return source;
}
async function plansOnDisk(anywhere) {
  const git = await atRoot(anywhere);
  const [{ visible: visible2, ignored }, config] = await Promise.all([listWorkTree(git), configOnDisk(git.cwd)]);
  const files2 = gatedAmong(git.cwd, visible2.concat(ignored), config);
  const docs = await loadDocs(
    files2,
    diskSource(git.cwd, git, [], () => Promise.resolve([])),
    config
  );
  const hidden = new Set(ignored);
  return docs.filter((doc) => doc.is("plan") || doc.is("pilot") && doc.model.isPilot).map(({ path, kind }) => ({ path, kind, ignored: hidden.has(path) }));
}
var import_node_path5, configOnDisk, gatedAmong;
var init_disk = __esm({
  "src/sources/disk.ts"() {
    "use strict";
    import_node_path5 = require("node:path");
    init_changes();
    init_classify();
    init_config();
    init_load();
    init_errors();
    init_files();
    init_history2();
    init_layout();
    init_trees();
    init_work_tree_files();
    configOnDisk = async (root) => (await loadConfig(filesOnDisk(root))).config;
    gatedAmong = (root, paths, config) => paths.flatMap((path) => classify(path, config).length ? diskFile(root, path) ?? [] : []);
  }
});

// src/git/trunks.ts
async function listBranches(git, remote) {
  const roots = remote ? [`refs/remotes/${remote}/`] : ["refs/heads/", "refs/remotes/"];
  const lines = await git.list(["for-each-ref", "--format=%(refname)%00%(objectname)%00%(symref)%00%(HEAD)", ...roots]);
  const refs = lines.map((line) => line.split("\0"));
  const defaults = new Set(refs.map(([, , target]) => target));
  return refs.flatMap(([ref = "", id = "", target, head]) => {
    const [, kind, first = "", ...rest] = ref.split("/");
    const name2 = remote ? ref.slice(roots[0]?.length) : (kind === "heads" ? [first, ...rest] : rest).join("/");
    return target ? [] : {
      name: name2,
      id,
      remote: kind === "heads" ? void 0 : remote ?? first,
      isDefault: defaults.has(ref),
      isCurrent: head === "*"
    };
  });
}
async function localTrunks(git, config) {
  const trunks = (await listBranches(git)).filter(({ name: name2, isDefault }) => isDefault || config.isTrunk(name2));
  const tracked = new Set(trunks.filter(({ remote }) => remote).map(({ name: name2 }) => name2));
  return tipsOf(trunks.filter(({ name: name2, remote, isCurrent }) => remote ?? (!tracked.has(name2) && !isCurrent)));
}
async function nearestTrunk(git, trunks, head) {
  if (trunks.length < 2) return trunks[0];
  let nearest2;
  for (const trunk of trunks) {
    const limit = nearest2 ? [`--max-count=${nearest2.ahead}`] : [];
    const ahead = Number(await git.line(["rev-list", "--count", ...limit, head, `^${trunk}`]));
    if (!nearest2 || ahead < nearest2.ahead) nearest2 = { trunk, ahead };
  }
  return nearest2?.trunk;
}
var tipsOf;
var init_trunks = __esm({
  "src/git/trunks.ts"() {
    "use strict";
    tipsOf = (branches) => [
      ...new Set(branches.toSorted((a, b3) => Number(b3.isDefault) - Number(a.isDefault)).map(({ id }) => id))
    ];
  }
});

// src/sources/range.ts
async function tipToTipSource(git, from, to2) {
  return {
    parents: from ? await diffCommits(git, [{ commit: to2, parent: from }]) : [(await listFiles(git, to2)).map((after) => ({ after }))],
    hasPast: true,
    read: (files2) => readBlobs(git, files2),
    trusted: from ? { name: `commit ${from.slice(0, 7)}`, files: filesAt(git, from) } : void 0,
    ownFiles: filesAt(git, to2),
    listFiles: () => listFiles(git, to2),
    commits: () => Promise.resolve("folded")
  };
}
async function branchSource(git, base, head, trunks = (config) => localTrunks(git, config)) {
  const mergeBase = await soundMergeBase(git, base, head);
  return {
    ...await tipToTipSource(git, mergeBase, head),
    mergeBase,
    trusted: { name: `the base (${base.slice(0, 7)})`, files: filesAt(git, base) },
    commits: async (config) => listCommits(git, [head, ...[base, ...await trunks(config)].map((tip) => `^${tip}`)])
  };
}
var init_range = __esm({
  "src/sources/range.ts"() {
    "use strict";
    init_history2();
    init_objects();
    init_trees();
    init_trunks();
  }
});

// src/sources/head.ts
async function readHead(git, blobIds = []) {
  const names = ["HEAD", "HEAD^{tree}", "MERGE_HEAD", ...CONFIG_FILES.map((name2) => `HEAD:${name2}`)];
  const [commit, tree, mergeHead, ...objects] = await catFile(git, [...names, ...blobIds]);
  const configs = CONFIG_FILES.flatMap((name2, index) => {
    const object2 = objects[index];
    if (!object2 && tree?.bytes.includes(` ${name2}\0`)) throw missingObject(name2);
    return object2 ? { name: name2, ...object2 } : [];
  });
  if (commit && !tree) throw missingObject("HEAD");
  return {
    id: commit?.id,
    isMerging: mergeHead !== void 0,
    files: async (paths) => paths === CONFIG_FILES || !commit ? new Map(configs.map(({ name: name2, bytes }) => [name2, bytes])) : filesAt(git, commit.id)(paths),
    config: configs[0],
    blobs: new Map(blobIds.map((id, index) => [id, objects[CONFIG_FILES.length + index]]))
  };
}
var init_head = __esm({
  "src/sources/head.ts"() {
    "use strict";
    init_config();
    init_objects();
    init_trees();
  }
});

// src/sources/uncommitted.ts
async function mergeParents(git) {
  const mergeHead = readIfPresent(await gitPath(git, "MERGE_HEAD"));
  return mergeHead?.toString().split("\n").filter(Boolean) ?? [];
}
async function uncommittedSource(git, head, draft) {
  const { id } = head;
  const others = id && head.isMerging ? await mergeParents(git) : [];
  const mergeBase = id && others.length ? await findMergeBase(git, [id, ...others]) : void 0;
  const { read, ownFiles, listFiles: listFiles2, byHand } = draft;
  const own = { read, ownFiles, listFiles: listFiles2, byHand, hasPast: true };
  return {
    ...own,
    parents: [draft.againstHead, ...await Promise.all(others.map((parent) => draft.against(parent)))],
    base: mergeBase ? await draft.against(mergeBase) : void 0,
    trusted: { name: "HEAD", files: head.files },
    commits: async () => await draft.isOneCommit() ? "one" : "folded",
    logHistory: async () => id ? listCommits(git, [id, ...others], LOGS_PATHSPEC) : [],
    async branch(config) {
      if (!id || others.length) return void 0;
      const trunks = await localTrunks(git, config);
      const trunk = await nearestTrunk(git, trunks, id);
      if (!trunk) return void 0;
      const without = await branchSource(git, trunk, id, () => Promise.resolve(trunks));
      if (!without.mergeBase || without.mergeBase === id) return void 0;
      const commits = async (config2) => {
        const earlier = await without.commits(config2);
        return typeof earlier === "string" ? earlier : [{ id: "staged", deltas: draft.againstHead }, ...earlier];
      };
      return {
        without,
        with: { ...own, parents: [await draft.against(without.mergeBase)], trusted: without.trusted, commits }
      };
    }
  };
}
var init_uncommitted = __esm({
  "src/sources/uncommitted.ts"() {
    "use strict";
    init_files();
    init_history2();
    init_layout();
    init_trunks();
    init_range();
  }
});

// src/sources/staged.ts
async function stagedSource(git) {
  const againstHead = await diffIndex(git);
  const likelyNeeded = new Set(filesToRead(againstHead, DEFAULT_CONFIG).flatMap(({ id }) => id ?? []));
  const head = await readHead(git, [...likelyNeeded]);
  const source = await uncommittedSource(git, head, {
    againstHead,
    against: (commit) => diffIndex(git, commit),
    read: (files2) => readBlobs(git, files2, head.blobs),
    ownFiles: filesAt(git, void 0),
    listFiles: () => listFiles(git, void 0),
    isOneCommit: async () => !(0, import_node_fs3.existsSync)(await gitPath(git, "SQUASH_MSG"))
  });
  return { ...source, head };
}
var import_node_fs3;
var init_staged = __esm({
  "src/sources/staged.ts"() {
    "use strict";
    import_node_fs3 = require("node:fs");
    init_changes();
    init_config();
    init_layout();
    init_objects();
    init_trees();
    init_head();
    init_uncommitted();
  }
});

// src/cli/target.ts
async function openTarget(command, { base, head, all }, files2) {
  if ([base !== void 0, all, files2.length].filter(Boolean).length > 1)
    throw usageError(command, "Give one of --base, --all and file names");
  if (head !== void 0 && base === void 0) throw usageError(command, "--head goes with --base");
  const here = new Git(process.cwd());
  const root = async () => (await atRootIfAny(here))?.cwd ?? here.cwd;
  if (files2.length)
    return {
      kind: "disk",
      source: await namedFilesSource(await atRootIfAny(here), here.cwd, files2),
      fixCommand: "plangate fix FILE",
      root
    };
  if (all)
    return { kind: "disk", source: await allFilesSource(await atRoot(here)), fixCommand: "plangate fix --all", root };
  if (base === void 0) return { kind: "staged", source: await stagedSource(here), fixCommand: "plangate fix", root };
  const source = await branchSource(here, await resolveCommit(here, base), await resolveCommit(here, head ?? "HEAD"));
  return { kind: "branch", source, fixCommand: `plangate fix --base ${base}`, root };
}
function locatorFrom(root) {
  const cwd = process.cwd();
  return (path) => root === cwd ? path : toSlashes((0, import_node_path6.relative)(cwd, (0, import_node_path6.resolve)(root, path)));
}
var import_node_path6, TARGET_OPTIONS;
var init_target = __esm({
  "src/cli/target.ts"() {
    "use strict";
    import_node_path6 = require("node:path");
    init_files();
    init_git();
    init_history2();
    init_layout();
    init_disk();
    init_range();
    init_staged();
    init_arguments();
    TARGET_OPTIONS = {
      base: { type: "string" },
      all: { type: "boolean" },
      strict: { type: "boolean" },
      waive: { type: "string", multiple: true }
    };
  }
});

// src/report/fingerprint.ts
function fingerprints(findings) {
  const copies = /* @__PURE__ */ new Map();
  return new Map(
    findings.map((finding) => {
      const name2 = [finding.rule, finding.path, finding.key].join("\0");
      copies.set(name2, (copies.get(name2) ?? 0) + 1);
      return [
        finding,
        (0, import_node_crypto.createHash)("sha256").update(`${name2}\0${copies.get(name2) ?? 0}`).digest("hex").slice(0, 20)
      ];
    })
  );
}
var import_node_crypto;
var init_fingerprint = __esm({
  "src/report/fingerprint.ts"() {
    "use strict";
    import_node_crypto = require("node:crypto");
  }
});

// src/report/sarif.ts
var sarif_exports = {};
__export(sarif_exports, {
  renderSarif: () => renderSarif
});
function fixesOf({ fix, path }) {
  if (!fix?.edits.length || fix.unstages || fix.edits.some(({ remove: remove2, insert }) => !remove2 || !insert.length))
    return void 0;
  const replacements = fix.edits.map(({ line, remove: remove2, insert }) => ({
    deletedRegion: { startLine: line, endLine: line + remove2 - 1 },
    insertedContent: { text: insert.join("\n") }
  }));
  return [
    {
      description: { text: `plangate fix ${fix.does}.` },
      artifactChanges: [{ artifactLocation: artifact(path), replacements }]
    }
  ];
}
function renderSarif({ findings }) {
  const prints = fingerprints(findings);
  const rules2 = RULES.map(({ id, severity, docs }) => ({
    id,
    shortDescription: { text: docs.summary },
    fullDescription: { text: docs.why },
    help: { text: docs.wayOut },
    defaultConfiguration: { level: severity }
  }));
  const results = findings.map((finding) => ({
    ruleId: finding.rule,
    ruleIndex: RULES.findIndex(({ id }) => id === finding.rule),
    level: finding.severity,
    // In a SARIF message, "[text](target)" is a link.
    message: { text: explainFinding(finding).replaceAll("](", "\\](") },
    locations: [
      { physicalLocation: { artifactLocation: artifact(finding.path), region: { startLine: finding.line } } }
    ],
    partialFingerprints: { "plangate/v1": prints.get(finding) },
    fixes: fixesOf(finding)
  }));
  const log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "plangate", version: "1.0.0", rules: rules2 } }, results }]
  };
  return `${JSON.stringify(log, null, 2)}
`;
}
var artifact;
var init_sarif = __esm({
  "src/report/sarif.ts"() {
    "use strict";
    init_rules();
    init_fingerprint();
    init_github();
    artifact = (path) => ({ uri: path.split("/").map(encodeURIComponent).join("/") });
  }
});

// src/cli/check.ts
var check_exports = {};
__export(check_exports, {
  run: () => run
});
async function textFor(report, target, strict) {
  const survey = target.kind === "disk";
  if (!report.findings.length && !survey) return "";
  const locate2 = locatorFrom(await target.root());
  return renderText(report, {
    terminal: terminalOf(process.stdout),
    locate: locate2,
    strict,
    survey,
    fixCommand: target.fixCommand
  });
}
async function run(args) {
  const options = { ...TARGET_OPTIONS, head: { type: "string" }, format: { type: "string" } };
  const { values, positionals } = parseArguments("check", args, options, Infinity);
  const format2 = oneOf("--format", values.format ?? "text", ["text", "json", "github", "sarif"]);
  const waivers2 = [...typedWaivers(values.waive ?? [], "--waive"), ...environmentWaivers()];
  const target = await openTarget("check", values, positionals);
  const report = await check(target.source, { waivers: waivers2 });
  if (format2 === "text") print(await textFor(report, target, values.strict));
  else if (format2 === "sarif") print((await Promise.resolve().then(() => (init_sarif(), sarif_exports))).renderSarif(report));
  else print(format2 === "json" ? renderJson(report) : renderGithub(report));
  return Number(fails(report, values.strict));
}
var init_check2 = __esm({
  "src/cli/check.ts"() {
    "use strict";
    init_check();
    init_github();
    init_json();
    init_terminal();
    init_text();
    init_waivers();
    init_arguments();
    init_output();
    init_target();
  }
});

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text, ignoreTrivia = false) {
  const len = text.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count2, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count2 || !exact) {
      let ch = text.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count2) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text.length && text.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text.charCodeAt(pos);
      if (ch === 34) {
        result += text.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += "\n";
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code = text.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      // comments
      case 47:
        const start = pos - 1;
        if (text.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text.substring(start, pos);
          return token = 12;
        }
        if (text.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text.charCodeAt(pos);
            if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text.charCodeAt(pos))) {
          return token = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
var init_scanner = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/scanner.js"() {
    "use strict";
    (function(CharacterCodes2) {
      CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
      CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
      CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
      CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
      CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
      CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
      CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
      CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
      CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
      CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
      CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
      CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
      CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
      CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
      CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
      CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
      CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
      CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
      CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
      CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
      CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
      CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
      CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
      CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
      CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
      CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
      CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
      CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
      CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
      CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
      CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
      CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
      CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
      CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
      CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
      CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
      CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
      CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
      CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
      CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
      CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
      CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
      CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
      CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
      CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
      CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
      CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
      CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
      CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
      CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
      CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
      CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
      CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
      CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
      CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
      CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
      CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
      CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
      CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
      CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
      CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
      CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
      CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
      CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
      CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
      CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
      CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
      CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
      CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
      CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
      CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
      CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
      CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
      CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
      CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
      CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
      CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
      CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
      CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
      CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
    })(CharacterCodes || (CharacterCodes = {}));
  }
});

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
var cachedSpaces, maxCachedValues, cachedBreakLinesWithSpaces;
var init_string_intern = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/string-intern.js"() {
    cachedSpaces = new Array(20).fill(0).map((_2, index) => {
      return " ".repeat(index);
    });
    maxCachedValues = 200;
    cachedBreakLinesWithSpaces = {
      " ": {
        "\n": new Array(maxCachedValues).fill(0).map((_2, index) => {
          return "\n" + " ".repeat(index);
        }),
        "\r": new Array(maxCachedValues).fill(0).map((_2, index) => {
          return "\r" + " ".repeat(index);
        }),
        "\r\n": new Array(maxCachedValues).fill(0).map((_2, index) => {
          return "\r\n" + " ".repeat(index);
        })
      },
      "	": {
        "\n": new Array(maxCachedValues).fill(0).map((_2, index) => {
          return "\n" + "	".repeat(index);
        }),
        "\r": new Array(maxCachedValues).fill(0).map((_2, index) => {
          return "\r" + "	".repeat(index);
        }),
        "\r\n": new Array(maxCachedValues).fill(0).map((_2, index) => {
          return "\r\n" + "	".repeat(index);
        })
      }
    };
  }
});

// node_modules/jsonc-parser/lib/esm/impl/format.js
var init_format2 = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/format.js"() {
    "use strict";
    init_scanner();
    init_string_intern();
  }
});

// node_modules/jsonc-parser/lib/esm/impl/parser.js
function parseTree(text, errors = [], options = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: void 0 };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode) {
    currentParent.children.push(valueNode);
    return valueNode;
  }
  const visitor = {
    onObjectBegin: (offset) => {
      currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
    },
    onObjectProperty: (name2, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name2, offset, length, parent: currentParent });
    },
    onObjectEnd: (offset, length) => {
      ensurePropertyComplete(offset + length);
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onArrayBegin: (offset, length) => {
      currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
    },
    onArrayEnd: (offset, length) => {
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onLiteralValue: (value, offset, length) => {
      onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
      ensurePropertyComplete(offset + length);
    },
    onSeparator: (sep3, offset, length) => {
      if (currentParent.type === "property") {
        if (sep3 === ":") {
          currentParent.colonOffset = offset;
        } else if (sep3 === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text, visitor, options);
  const result = currentParent.children[0];
  if (result) {
    delete result.parent;
  }
  return result;
}
function findNodeAtLocation(root, path) {
  if (!root) {
    return void 0;
  }
  let node = root;
  for (let segment of path) {
    if (typeof segment === "string") {
      if (node.type !== "object" || !Array.isArray(node.children)) {
        return void 0;
      }
      let found = false;
      for (const propertyNode of node.children) {
        if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
          node = propertyNode.children[1];
          found = true;
          break;
        }
      }
      if (!found) {
        return void 0;
      }
    } else {
      const index = segment;
      if (node.type !== "array" || index < 0 || !Array.isArray(node.children) || index >= node.children.length) {
        return void 0;
      }
      node = node.children[index];
    }
  }
  return node;
}
function getNodeValue(node) {
  switch (node.type) {
    case "array":
      return node.children.map(getNodeValue);
    case "object":
      const obj = /* @__PURE__ */ Object.create(null);
      for (let prop of node.children) {
        const valueNode = prop.children[1];
        if (valueNode) {
          obj[prop.children[0].value] = getNodeValue(valueNode);
        }
      }
      return obj;
    case "null":
    case "string":
    case "number":
    case "boolean":
      return node.value;
    default:
      return void 0;
  }
}
function visit(text, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error, skipUntilAfter = [], skipUntil = []) {
    onError(error);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function getNodeType(value) {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value) {
        return "null";
      } else if (Array.isArray(value)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}
var ParseOptions;
var init_parser = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/parser.js"() {
    "use strict";
    init_scanner();
    (function(ParseOptions2) {
      ParseOptions2.DEFAULT = {
        allowTrailingComma: false
      };
    })(ParseOptions || (ParseOptions = {}));
  }
});

// node_modules/jsonc-parser/lib/esm/impl/edit.js
var init_edit = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/edit.js"() {
    "use strict";
    init_format2();
    init_parser();
  }
});

// node_modules/jsonc-parser/lib/esm/main.js
var ScanError, SyntaxKind, parseTree2, findNodeAtLocation2, getNodeValue2, ParseErrorCode;
var init_main = __esm({
  "node_modules/jsonc-parser/lib/esm/main.js"() {
    "use strict";
    init_format2();
    init_edit();
    init_scanner();
    init_parser();
    (function(ScanError2) {
      ScanError2[ScanError2["None"] = 0] = "None";
      ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
      ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
      ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
      ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
      ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
      ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
    })(ScanError || (ScanError = {}));
    (function(SyntaxKind2) {
      SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
      SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
      SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
      SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
      SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
      SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
      SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
      SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
      SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
      SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
      SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
      SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
      SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
      SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
      SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
      SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
      SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
    })(SyntaxKind || (SyntaxKind = {}));
    parseTree2 = parseTree;
    findNodeAtLocation2 = findNodeAtLocation;
    getNodeValue2 = getNodeValue;
    (function(ParseErrorCode2) {
      ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
      ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
      ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
      ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
      ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
      ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
      ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
      ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
      ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
      ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
      ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
      ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
      ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
      ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
      ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
      ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
    })(ParseErrorCode || (ParseErrorCode = {}));
  }
});

// src/setup/block.ts
function split(text, file) {
  const start = text.indexOf(BEGIN);
  if (start < 0) return void 0;
  const end = text.indexOf(END, start);
  if (end < 0) throw new GateError(`${file} has "${BEGIN}" without "${END}". Put it back, or delete plangate's lines.`);
  return [text.slice(0, start), text.slice(end + END.length)];
}
function withBlock(text, lines, file) {
  const eol = lineEnding(text);
  const isMidLine = text !== "" && text !== BOM && !text.endsWith("\n");
  const [before, after] = split(text, file) ?? (isMidLine ? [text + eol, ""] : [text, eol]);
  return before + block(lines, eol) + after;
}
function withoutBlock(text, file) {
  const sides = split(text, file);
  if (!sides) return text;
  const [before, after] = sides;
  return after ? before + after.replace(/^\r?\n/, "") : before.replace(/\r?\n$/, "");
}
function editBlock(file, lines) {
  return (text) => {
    if (lines.length) return withBlock(text ?? "", lines, file);
    return text && hasBlock(text) ? withoutBlock(text, file) || void 0 : text;
  };
}
var BEGIN, END, BOM, lineEnding, hasBlock, block;
var init_block = __esm({
  "src/setup/block.ts"() {
    "use strict";
    init_errors();
    BEGIN = "# plangate: begin";
    END = "# plangate: end";
    BOM = "\uFEFF";
    lineEnding = (text) => /\r?\n/.exec(text)?.[0] ?? "\n";
    hasBlock = (text) => text.includes(BEGIN);
    block = (lines, eol = "\n") => [BEGIN, ...lines, END].join(eol);
  }
});

// src/setup/json.ts
var endOf, JsonFile;
var init_json2 = __esm({
  "src/setup/json.ts"() {
    "use strict";
    init_main();
    init_errors();
    init_block();
    endOf = (node) => node.offset + node.length;
    JsonFile = class {
      constructor(name2, text, allowsComments = false) {
        this.name = name2;
        this.text = text;
        this.allowsComments = allowsComments;
      }
      name;
      text;
      allowsComments;
      get(path) {
        const node = findNodeAtLocation2(this.parse(), path);
        return node && getNodeValue2(node);
      }
      /** Adds the objects and arrays on the way that are missing. A new element's index is its array's length. */
      set(path, value) {
        const root = this.parse();
        const [key = "", parentPath] = [path.at(-1), path.slice(0, -1)];
        const [node, parent] = [path, parentPath].map((place) => findNodeAtLocation2(root, place));
        const type = typeof key === "number" ? "array" : "object";
        if (node) this.splice(node.offset, endOf(node), JSON.stringify(value));
        else if (!parent) this.set(parentPath, type === "array" ? [value] : { [key]: value });
        else if (parent.type === type) this.append(parent, type === "array" ? "" : `${JSON.stringify(key)}: `, value);
        else throw this.refuse(`"${parentPath.join(".")}" is not an ${type}`, parent.offset);
      }
      /** Also removes the objects and arrays that this leaves empty. */
      remove(path) {
        const node = findNodeAtLocation2(this.parse(), path);
        const entry2 = node?.parent?.type === "property" ? node.parent : node;
        if (!entry2?.parent?.children) return;
        const { children, offset } = entry2.parent;
        const [previous, next] = [-1, 1].map((step) => children[children.indexOf(entry2) + step]);
        if (previous) this.splice(endOf(previous), endOf(entry2), "");
        else if (next) this.splice(entry2.offset, next.offset, "");
        else if (path.length > 1) this.remove(path.slice(0, -1));
        else this.splice(offset + 1, endOf(entry2.parent) - 1, "");
      }
      append(parent, label, value) {
        const last = parent.children?.at(-1);
        const isOnOneLine = !this.text.slice(parent.offset, last?.offset ?? endOf(parent)).includes("\n");
        const unit = /^[ \t]+(?=")/m.exec(this.text)?.[0] ?? "  ";
        const indent = last ? this.newLineLike(last) : this.newLineLike(parent) + unit;
        const onOwnLines = indent + label + JSON.stringify(value, null, unit).replaceAll("\n", indent);
        const [offset, entry2] = last ? [endOf(last), isOnOneLine ? `, ${label}${JSON.stringify(value)}` : `,${onOwnLines}`] : [parent.offset + 1, isOnOneLine ? onOwnLines + this.newLineLike(parent) : onOwnLines];
        this.splice(offset, offset, entry2);
      }
      /** A line ending, and the indentation of the line that the node starts on. */
      newLineLike({ offset }) {
        const line = this.text.slice(this.text.lastIndexOf("\n", offset) + 1);
        return lineEnding(this.text) + (/^[ \t]*/.exec(line)?.[0] ?? "");
      }
      splice(start, end, text) {
        this.text = this.text.slice(0, start) + text + this.text.slice(end);
      }
      parse() {
        const errors = [];
        const root = parseTree2(this.text.replace(/^\uFEFF/, " "), errors, { disallowComments: !this.allowsComments });
        if (!root || errors[0]) throw this.refuse("this is not valid JSON", errors[0]?.offset ?? 0);
        if (root.type !== "object") throw this.refuse("this is not a JSON object", root.offset);
        return root;
      }
      refuse(problem, offset) {
        const line = this.text.slice(0, offset).split("\n").length;
        return new GateError(`${this.name}:${line}: ${problem}, so nothing was changed. Mend the file and try again.`);
      }
    };
  }
});

// src/setup/agents.ts
function findOurHandler(settings, event) {
  for (let group = 0; group < lengthOf(settings.get(["hooks", event])); group++) {
    const handlers = ["hooks", event, group, "hooks"];
    for (let handler = 0; handler < lengthOf(settings.get(handlers)); handler++) {
      if (isOurs(settings.get([...handlers, handler, "command"]))) return { group, handler };
    }
  }
  return void 0;
}
function planAgent(changes, name2) {
  const { file, allowsComments, events, note } = AGENTS[name2];
  changes.edit(file, (text) => {
    const settings = new JsonFile(file, text?.trim() ? text : "{}\n", allowsComments);
    for (const [event, limit] of Object.entries(events)) {
      if (findOurHandler(settings, event)) continue;
      const group = { ...limit, hooks: [{ type: "command", command: COMMAND }] };
      settings.set(["hooks", event, lengthOf(settings.get(["hooks", event]))], group);
    }
    if (note && settings.text !== text) changes.notes.push(note);
    return settings.text;
  });
}
function planAgentRemoval(changes, name2) {
  const { file, allowsComments, events } = AGENTS[name2];
  changes.edit(file, (text) => {
    if (!text?.includes("plangate hook agent")) return text;
    const settings = new JsonFile(file, text, allowsComments);
    for (const event of Object.keys(events)) {
      for (let found; found = findOurHandler(settings, event); ) {
        const group = ["hooks", event, found.group];
        const isShared = lengthOf(settings.get([...group, "hooks"])) > 1;
        settings.remove(isShared ? [...group, "hooks", found.handler] : group);
      }
    }
    return settings.text.trim() === "{}" ? void 0 : settings.text;
  });
}
var COMMAND, isOurs, AGENTS, AGENT_NAMES, lengthOf;
var init_agents = __esm({
  "src/setup/agents.ts"() {
    "use strict";
    init_json2();
    COMMAND = "git plangate hook agent";
    isOurs = (command) => typeof command === "string" && command.endsWith("plangate hook agent");
    AGENTS = {
      claude: { file: ".claude/settings.json", events: { PreToolUse: { matcher: "Write|Edit|MultiEdit" }, Stop: {} } },
      gemini: {
        file: ".gemini/settings.json",
        allowsComments: true,
        events: { BeforeTool: { matcher: "write_file|replace" }, AfterAgent: {} }
      },
      codex: {
        file: ".codex/hooks.json",
        events: { PreToolUse: { matcher: "apply_patch" }, Stop: {} },
        note: "Codex skips a new hook until you trust it: open /hooks in Codex."
      }
    };
    AGENT_NAMES = Object.keys(AGENTS);
    lengthOf = (value) => Array.isArray(value) ? value.length : 0;
  }
});

// src/git/settings.ts
async function readSetting(git, key) {
  const listing = await git.ask(["config", "-z", "--show-scope", "--get-all", key]) ?? "";
  const setting = {};
  for (const [, scope, value] of listing.matchAll(/(\w+)\0([^\0]*)\0/g)) {
    if (scope === "local") setting.local = value;
    if (scope === "system" || scope === "global") setting.inherited = value;
  }
  return setting;
}
async function writeSetting(git, key, value) {
  const change = value === void 0 ? ["--unset-all", key] : ["--replace-all", key, value];
  await new Git(git.cwd, { ...git.options, allowConfig: [key] }).text(["config", "--local", ...change]);
}
var init_settings = __esm({
  "src/git/settings.ts"() {
    "use strict";
    init_git();
  }
});

// src/atomic-write.ts
function writeAtomically(file, content2, mode) {
  const draft = (0, import_node_path7.join)((0, import_node_path7.dirname)(file), `.${(0, import_node_path7.basename)(file)}.plangate-${process.pid}`);
  const finalMode = mode ?? (0, import_node_fs4.statSync)(file, { throwIfNoEntry: false })?.mode;
  try {
    (0, import_node_fs4.writeFileSync)(draft, content2, { flag: "wx", mode: finalMode });
    if (finalMode !== void 0) (0, import_node_fs4.chmodSync)(draft, finalMode);
    (0, import_node_fs4.renameSync)(draft, file);
  } catch (error) {
    (0, import_node_fs4.rmSync)(draft, { force: true });
    throw error;
  }
}
var import_node_fs4, import_node_path7;
var init_atomic_write = __esm({
  "src/atomic-write.ts"() {
    "use strict";
    import_node_fs4 = require("node:fs");
    import_node_path7 = require("node:path");
  }
});

// src/setup/disk.ts
function readText(file) {
  const bytes = readIfPresent(file);
  if (bytes && !(0, import_node_buffer3.isUtf8)(bytes)) throw new GateError(`${file} is not UTF-8, so nothing was changed. Save it as UTF-8.`);
  return bytes?.toString();
}
function namesIn(folder2) {
  try {
    return (0, import_node_fs5.readdirSync)(folder2).sort();
  } catch (error) {
    if (isAbsent(error)) return [];
    throw error;
  }
}
function holds(file, content2, mode) {
  const stats = (0, import_node_fs5.statSync)(file, { throwIfNoEntry: false });
  const canRun = process.platform === "win32" || Boolean((stats?.mode ?? 0) & 64);
  return stats !== void 0 && (mode !== EXECUTABLE || canRun) && (0, import_node_fs5.readFileSync)(file).equals(Buffer.from(content2));
}
function write(file, content2, mode) {
  (0, import_node_fs5.mkdirSync)((0, import_node_path8.dirname)(file), { recursive: true });
  writeAtomically(file, content2, mode);
}
function remove(path) {
  (0, import_node_fs5.rmSync)(path, { recursive: true, force: true });
  for (let folder2 = (0, import_node_path8.dirname)(path); !isLink(folder2) && !(0, import_node_fs5.readdirSync)(folder2).length; folder2 = (0, import_node_path8.dirname)(folder2)) {
    (0, import_node_fs5.rmdirSync)(folder2);
  }
}
var import_node_buffer3, import_node_fs5, import_node_path8, EXECUTABLE, isLink, isTaken, peek;
var init_disk2 = __esm({
  "src/setup/disk.ts"() {
    "use strict";
    import_node_buffer3 = require("node:buffer");
    import_node_fs5 = require("node:fs");
    import_node_path8 = require("node:path");
    init_atomic_write();
    init_errors();
    init_files();
    EXECUTABLE = 493;
    isLink = (file) => (0, import_node_fs5.lstatSync)(file, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
    isTaken = (file) => (0, import_node_fs5.lstatSync)(file, { throwIfNoEntry: false }) !== void 0;
    peek = (file) => readIfPresent(file)?.toString() ?? "";
  }
});

// src/setup/changes.ts
var import_node_fs6, import_node_path9, Changes;
var init_changes2 = __esm({
  "src/setup/changes.ts"() {
    "use strict";
    import_node_fs6 = require("node:fs");
    import_node_path9 = require("node:path");
    init_errors();
    init_files();
    init_settings();
    init_disk2();
    Changes = class {
      constructor(clone) {
        this.clone = clone;
      }
      clone;
      steps = [];
      /** What the user must know or do by hand. */
      notes = [];
      path(path) {
        return (0, import_node_path9.resolve)(this.clone.root, path);
      }
      show(path) {
        return toSlashes((0, import_node_path9.relative)(this.clone.root, this.path(path)));
      }
      add(verb, subject, apply) {
        this.steps.push({ verb, subject, apply });
      }
      /** Changes a text file that the user may own. `undefined` stands for no file; `newMode` is for a file that is new. */
      edit(path, change, newMode) {
        const file = this.path(path);
        const before = readText(file);
        const after = change(before);
        if (after === before) return;
        this.refuseLinks(file);
        if (after === void 0) this.delete(path);
        else if (before === void 0) this.add("create", this.show(path), () => write(file, after, newMode));
        else this.add("update", this.show(path), () => write(file, after));
      }
      /** Fills a folder with files that are ours alone. */
      fill(path, content2, { mode, prepare } = {}) {
        const folder2 = this.path(path);
        const files2 = [...content2].map(([name2, bytes]) => [(0, import_node_path9.join)(folder2, name2), bytes]);
        const stale = () => files2.filter(([file, bytes]) => !holds(file, bytes, mode));
        if (!stale().length) return;
        for (const [file] of files2) this.refuseLinks(file);
        this.add((0, import_node_fs6.existsSync)(folder2) ? "update" : "create", `${this.show(path)}/`, () => {
          prepare?.();
          for (const [file, bytes] of stale()) write(file, bytes, mode);
        });
      }
      delete(path) {
        const file = this.path(path);
        if (!isTaken(file)) return;
        this.refuseLinks(file);
        this.add("delete", this.show(path), () => remove(file));
      }
      async setting(key, value) {
        const { git } = this.clone;
        if ((await readSetting(git, key)).local === value) return;
        this.add(value === void 0 ? "unset" : "set", `git config ${key}`, () => writeSetting(git, key, value));
      }
      async apply() {
        for (const step of this.steps) await step.apply();
      }
      /** A committed link could send a write anywhere. */
      refuseLinks(file) {
        const { gitDir, workTrees } = this.clone;
        let existing = (0, import_node_path9.dirname)(file);
        while (!(0, import_node_fs6.existsSync)(existing)) existing = (0, import_node_path9.dirname)(existing);
        const real = import_node_fs6.realpathSync.native(existing) + import_node_path9.sep;
        const isInside = [gitDir, ...workTrees].some((top) => real.startsWith(import_node_fs6.realpathSync.native(top) + import_node_path9.sep));
        if (isInside && !isLink(file)) return;
        throw new GateError(
          `${this.show(file)} is behind a symbolic link, so nothing was changed. Put the real file or folder in its place.`
        );
      }
    };
  }
});

// src/setup/clone.ts
async function openClone(cwd) {
  const git = await atRootIfAny(new Git(cwd));
  if (!git) throw new GateError("This folder is not in a git repository, so nothing was set up. Run git init first.");
  const root = git.cwd;
  const [gitDir, listing, hooksPath] = await Promise.all([
    git.line(["rev-parse", "--git-common-dir"]),
    git.list(["worktree", "list", "--porcelain"]),
    readSetting(git, "core.hooksPath")
  ]);
  const listed = listing.flatMap((line) => /^worktree (.+)/.exec(line)?.[1] ?? []).map((folder2) => (0, import_node_path10.resolve)(folder2));
  const workTrees = [.../* @__PURE__ */ new Set([root, ...listed])].filter((folder2) => (0, import_node_fs7.existsSync)((0, import_node_path10.join)(folder2, ".git")));
  return { git, root, gitDir: (0, import_node_path10.resolve)(root, gitDir), workTrees, hooksPath };
}
var import_node_fs7, import_node_path10;
var init_clone = __esm({
  "src/setup/clone.ts"() {
    "use strict";
    import_node_fs7 = require("node:fs");
    import_node_path10 = require("node:path");
    init_errors();
    init_git();
    init_layout();
    init_settings();
  }
});

// src/setup/home.ts
function homeFiles() {
  const inFolders = ["dist", "hooks"].flatMap(
    (folder2) => namesIn((0, import_node_path11.join)(runningHome(), folder2)).map((name2) => `${folder2}/${name2}`)
  );
  return new Map(
    inFolders.concat(namesIn(runningHome()).filter((name2) => name2 === "action.yml")).map((path) => [path, readFromHome(path)])
  );
}
var import_node_fs8, import_node_path11, runningHome, readFromHome, FIND_COPY, copyFolder;
var init_home = __esm({
  "src/setup/home.ts"() {
    "use strict";
    import_node_fs8 = require("node:fs");
    import_node_path11 = require("node:path");
    init_disk2();
    runningHome = () => (0, import_node_path11.join)(__dirname, "..");
    readFromHome = (path) => (0, import_node_fs8.readFileSync)((0, import_node_path11.join)(runningHome(), path));
    FIND_COPY = [
      "plangate_home=$PWD/.git/plangate",
      "[ -d .git ] || plangate_home=$(git rev-parse --git-common-dir)/plangate"
    ];
    copyFolder = ({ gitDir }) => (0, import_node_path11.join)(gitDir, "plangate");
  }
});

// src/setup/gate-lines.ts
function gateLines(hook, isCommitted) {
  const wayOut = isCommitted ? "Install the project's packages, or run" : "Run";
  const body = [
    ...isCommitted ? FIND_PACKAGE_OR_COPY : FIND_COPY,
    '[ -d "$plangate_home" ] || {',
    `  echo "plangate: It is not installed in this clone. ${wayOut} plangate install." >&2`,
    "  exit 2",
    "}",
    `. "$plangate_home/hooks/${hook}"`
  ];
  return [
    "# Keep these lines first: they run the rest of this script, and then the gate.",
    'if [ -z "${plangate_home-}" ]; then',
    ...body.map((line) => `  ${line}`),
    "fi"
  ];
}
function withGate(script2, hook, file, isCommitted = false) {
  const rest = withoutBlock(script2, file);
  if (/^#!(?!.*\b(?:ba|da|a|k)?sh\b)/.test(rest)) {
    throw new GateError(`${file} is not a shell script, so nothing was changed. Make it one that calls your program.`);
  }
  const top = /^(?:(?:#.*|[ \t]*)\r?\n)*\. .*\/_\/husky\.sh"?\r?(?:\n|$)|^#!.*\r?(?:\n|$)/.exec(rest)?.[0] ?? "";
  const lines = block(gateLines(hook, isCommitted));
  return top && !top.endsWith("\n") ? `${top}
${lines}` : `${top}${lines}
${rest.slice(top.length)}`;
}
var GATED_HOOKS, SHEBANG, FIND_PACKAGE_OR_COPY;
var init_gate_lines = __esm({
  "src/setup/gate-lines.ts"() {
    "use strict";
    init_errors();
    init_block();
    init_home();
    GATED_HOOKS = ["pre-commit", "pre-push"];
    SHEBANG = "#!/bin/sh\n";
    FIND_PACKAGE_OR_COPY = [
      "plangate_home=node_modules/plangate",
      '[ -d "$plangate_home" ] || plangate_home=$(git rev-parse --git-common-dir)/plangate'
    ];
  }
});

// src/setup/manifest.ts
function readManifest(folder2) {
  const text = readText((0, import_node_path12.join)(folder2, MANIFEST));
  return text === void 0 ? void 0 : new JsonFile(MANIFEST, text);
}
function scriptOf(manifest, name2) {
  const script2 = manifest?.get(["scripts", name2]);
  return typeof script2 === "string" ? script2 : "";
}
function installedMajorVersion(root, name2) {
  const major = /"version":\s*"(\d+)/.exec(peek((0, import_node_path12.join)(root, "node_modules", name2, MANIFEST)))?.[1];
  return major === void 0 ? void 0 : Number(major);
}
function withInstall(script2) {
  if (script2.includes("plangate install")) return script2;
  if (!script2.trim()) return INSTALL;
  if (/(?:^|\s)#/.test(script2)) return `(${INSTALL}) && ${script2}`;
  const needsGrouping = /[|;&\n]|\bcd\b/.test(script2.replaceAll("&&", ""));
  return needsGrouping ? `( ${script2} ) && (${INSTALL})` : `${script2} && (${INSTALL})`;
}
function withoutInstall(script2) {
  if (script2 === INSTALL) return "";
  const grouped = /^\( (.*) \) && \((.*)\)$/s.exec(script2);
  if (grouped?.[2] === INSTALL) return grouped[1] ?? "";
  return script2.replace(` && (${INSTALL})`, "").replace(`(${INSTALL}) && `, "").replace(INSTALL, "exit 0").replace(/^exit 0 && /, "");
}
function planPrepareScript(changes, isWanted) {
  const manifest = readManifest(changes.clone.root);
  if (!manifest) {
    if (isWanted) changes.notes.push("git does not share hooks: everyone who clones this runs plangate install once.");
    return;
  }
  const before = scriptOf(manifest, "prepare");
  const after = isWanted ? withInstall(before) : withoutInstall(before);
  if (after !== before && after) manifest.set(PREPARE, after);
  else if (after !== before) manifest.remove(PREPARE);
  changes.edit(MANIFEST, () => manifest.text);
  if (isWanted && !dependsOn(manifest, "plangate")) {
    changes.notes.push("Add plangate to devDependencies, so that other clones get it with their packages.");
  }
  if (!isWanted && after.includes("plangate install")) {
    changes.notes.push("The prepare script in package.json still runs plangate install. Take that out by hand.");
  }
}
var import_node_path12, MANIFEST, PREPARE, INSTALL, dependsOn;
var init_manifest = __esm({
  "src/setup/manifest.ts"() {
    "use strict";
    import_node_path12 = require("node:path");
    init_disk2();
    init_json2();
    MANIFEST = "package.json";
    PREPARE = ["scripts", "prepare"];
    INSTALL = "plangate install || exit 0";
    dependsOn = (manifest, name2) => ["devDependencies", "dependencies"].some((group) => manifest?.get([group, name2]) !== void 0);
  }
});

// src/setup/husky.ts
function findHuskyFolder({ root, hooksPath: { local = "" } }) {
  const manifest = readManifest(root);
  const scripts = `${scriptOf(manifest, "prepare")};${scriptOf(manifest, "postinstall")}`;
  const call = /(?:^|[\s&;|(])husky(?: install| init)?(?: ([\w.][\w./-]*))?(?=$|[\s&;|)])/.exec(scripts);
  const configured = (0, import_node_path13.isAbsolute)(local) ? null : /^(.+)\/_$|^(.*\.husky)\/?$/.exec(local);
  const named = configured?.[1] ?? configured?.[2] ?? call?.[1];
  if (named && !named.includes("..")) return import_node_path13.posix.normalize(named).replace(/\/$/, "");
  const hasFolder = (0, import_node_fs9.existsSync)((0, import_node_path13.join)(root, DEFAULT_HUSKY_FOLDER));
  const isInUse = call !== null || hasFolder && dependsOn(manifest, "husky") || holdsGate(root, DEFAULT_HUSKY_FOLDER);
  return isInUse ? DEFAULT_HUSKY_FOLDER : void 0;
}
function planHuskyScripts(changes, folder2, isWanted) {
  for (const file of huskyScripts(folder2)) {
    const gate = (script2 = SHEBANG) => withGate(script2, import_node_path13.posix.basename(file), file, true);
    const ungate = (script2) => {
      if (!script2 || !hasBlock(script2)) return script2;
      const rest = withoutBlock(script2, file);
      return rest === SHEBANG ? void 0 : rest;
    };
    changes.edit(file, isWanted ? gate : ungate, EXECUTABLE);
  }
}
var import_node_fs9, import_node_path13, DEFAULT_HUSKY_FOLDER, huskyScripts, holdsGate;
var init_husky = __esm({
  "src/setup/husky.ts"() {
    "use strict";
    import_node_fs9 = require("node:fs");
    import_node_path13 = require("node:path");
    init_block();
    init_disk2();
    init_gate_lines();
    init_manifest();
    DEFAULT_HUSKY_FOLDER = ".husky";
    huskyScripts = (folder2) => GATED_HOOKS.map((hook) => `${folder2}/${hook}`);
    holdsGate = (root, folder2) => huskyScripts(folder2).some((script2) => hasBlock(peek((0, import_node_path13.join)(root, script2))));
  }
});

// src/setup/other-managers.ts
function findOtherManager(root) {
  for (const { name: name2, files: files2, recipe } of MANAGERS) {
    const file = files2.find((candidate) => (0, import_node_fs10.existsSync)((0, import_node_path14.join)(root, candidate)));
    if (!file) continue;
    const task = `Commits are not judged until you add these lines to ${file} and run ${name2} install`;
    const instructions = `${name2} runs this repository's hooks. ${task}:

${recipe}`;
    return { file, hasGate: peek((0, import_node_path14.join)(root, file)).includes("plangate"), instructions };
  }
  return void 0;
}
var import_node_fs10, import_node_path14, script, LEFTHOOK, preCommitHook, PRE_COMMIT, MANAGERS;
var init_other_managers = __esm({
  "src/setup/other-managers.ts"() {
    "use strict";
    import_node_fs10 = require("node:fs");
    import_node_path14 = require("node:path");
    init_disk2();
    script = (hook) => `sh "$(git rev-parse --git-common-dir)/plangate/hooks/${hook}"`;
    LEFTHOOK = `pre-commit:
  commands:
    plangate:
      run: ${script("pre-commit")}
pre-push:
  commands:
    plangate:
      run: ${script("pre-push")} {1} {2}
      use_stdin: true`;
    preCommitHook = (id, stage) => `      - id: ${id}
        name: plangate
        entry: sh -c '${script(stage)}'
        language: system
        stages: [${stage}]
        always_run: true
        pass_filenames: false`;
    PRE_COMMIT = `default_install_hook_types: [pre-commit, pre-push]
repos:
  - repo: local
    hooks:
${preCommitHook("plangate", "pre-commit")}
${preCommitHook("plangate-push", "pre-push")}`;
    MANAGERS = [
      {
        name: "lefthook",
        files: ["lefthook", ".lefthook", ".config/lefthook"].flatMap(
          (stem) => ["yml", "yaml", "toml", "json", "jsonc"].map((extension) => `${stem}.${extension}`)
        ),
        recipe: LEFTHOOK
      },
      { name: "pre-commit", files: [".pre-commit-config.yaml"], recipe: PRE_COMMIT }
    ];
  }
});

// src/setup/hook-runner.ts
function findHookRunner(clone, { mayAdoptHusky }) {
  const huskyVersion = installedMajorVersion(clone.root, "husky") ?? Infinity;
  const folder2 = findHuskyFolder(clone);
  if (folder2) return { kind: "husky", folder: folder2, usesShim: huskyVersion >= 9 && clone.hooksPath.local !== folder2 };
  const manager = findOtherManager(clone.root);
  if (manager) return { kind: "other", manager };
  const adopts = mayAdoptHusky && huskyVersion > 4 && readManifest(clone.root) !== void 0;
  return adopts ? { kind: "husky", folder: DEFAULT_HUSKY_FOLDER, usesShim: true } : { kind: "git" };
}
var init_hook_runner = __esm({
  "src/setup/hook-runner.ts"() {
    "use strict";
    init_husky();
    init_manifest();
    init_other_managers();
  }
});

// src/sources/path-hints.ts
function literalPiece(glob) {
  const certain = glob.includes("|") ? "" : glob.replace(/[!+@]?[{([\\"].*/s, "");
  const pieces = certain.split(/[^\w.-]/).filter((piece) => /\w/.test(piece));
  return pieces.reduce((longest, piece) => piece.length > longest.length ? piece : longest, "");
}
async function leavePathHints(git, { head, parents }, config) {
  const isChanging = parents[0]?.some(
    (delta) => CONFIG_FILES.includes(pathOf(delta)) || pathOf(delta) === config.contractPath
  );
  if (!head.config || isChanging) return;
  const { stores, pilotPlans: pilotPlans2, skills } = config.addedGlobs;
  const globs2 = [...stores, ...pilotPlans2, ...skills, ...config.contractPath ? [config.contractPath] : []];
  const text = [`${head.config.id}	${head.config.name}`, ...globs2.map(literalPiece), ""].join("\n");
  const usual = (0, import_node_path15.join)(process.env.GIT_DIR ?? ".git", "HEAD");
  const file = (0, import_node_fs11.existsSync)(usual) ? (0, import_node_path15.join)(usual, "..", HINTS) : await gitPath(git, HINTS);
  try {
    if (readIfPresent(file)?.toString() !== text) writeAtomically(file, text);
  } catch (error) {
    if (!errorCode(error)) throw error;
  }
}
var import_node_fs11, import_node_path15, HINTS;
var init_path_hints = __esm({
  "src/sources/path-hints.ts"() {
    "use strict";
    import_node_fs11 = require("node:fs");
    import_node_path15 = require("node:path");
    init_atomic_write();
    init_source();
    init_config();
    init_errors();
    init_files();
    init_layout();
    HINTS = "plangate-paths";
  }
});

// src/setup/git-commands.ts
async function planGitCommands(changes, isWanted) {
  await changes.setting("alias.plangate", isWanted ? `!${ALIAS}` : void 0);
  await changes.setting("merge.plangate.driver", isWanted ? MERGE_DRIVER : void 0);
}
var ALIAS, MERGE_DRIVER;
var init_git_commands = __esm({
  "src/setup/git-commands.ts"() {
    "use strict";
    init_home();
    ALIAS = [
      ...FIND_COPY,
      "unset GIT_DIR",
      'cd "./$GIT_PREFIX" && exec node "$plangate_home/dist/plangate.cjs"'
    ].join("; ");
    MERGE_DRIVER = [
      "ours=$(git hash-object --no-filters %A)",
      "git plangate merge-driver %O %A %B && exit",
      '[ "$ours" = "$(git hash-object --no-filters %A)" ] || exit 1',
      "git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B"
    ].join("; ");
  }
});

// src/setup/plain-hooks.ts
function planPlainHooks(changes, isWanted) {
  const hooks = (0, import_node_path16.join)(changes.clone.gitDir, "hooks");
  if (isWanted) planGate(changes, hooks, hooks + SUFFIX);
  else planUndo(changes, hooks, hooks + SUFFIX);
}
function planGate(changes, hooks, shelf) {
  let usesShelf = isTaken(shelf);
  for (const hook of GATED_HOOKS) {
    const file = (0, import_node_path16.join)(hooks, hook);
    if (!isTaken(file) || hasBlock(peek(file))) {
      changes.edit(file, (script3 = SHEBANG) => withGate(script3, hook, changes.show(file)), EXECUTABLE);
      continue;
    }
    usesShelf = true;
    changes.add(
      "move",
      `${changes.show(file)} to ${changes.show(shelf)}/, from where it still runs`,
      () => shelve(file, (0, import_node_path16.join)(shelf, hook))
    );
    const script2 = withGate(SHEBANG + callEarlier(hook), hook, file);
    changes.add("create", changes.show(file), () => write(file, script2, EXECUTABLE));
  }
  const unlinked = namesIn(hooks).filter(
    (name2) => !GATED_HOOKS.includes(name2) && !name2.endsWith(".sample") && !isTaken((0, import_node_path16.join)(shelf, name2))
  );
  if (!usesShelf || !unlinked.length) return;
  changes.add("create", `links in ${changes.show(shelf)}/ to ${unlinked.join(", ")}`, () => {
    for (const name2 of unlinked) {
      try {
        (0, import_node_fs12.symlinkSync)(linkTarget(name2), (0, import_node_path16.join)(shelf, name2));
      } catch {
        changes.notes.push(
          `${name2} could not be linked. If an earlier hook reads it, copy it to ${changes.show(shelf)}.`
        );
      }
    }
  });
}
function shelve(file, place) {
  (0, import_node_fs12.mkdirSync)((0, import_node_path16.join)(place, ".."), { recursive: true });
  let spare = place;
  for (let count2 = 1; isTaken(spare); count2++) spare = `${place}.replaced-${count2}`;
  if (spare !== place) (0, import_node_fs12.renameSync)(place, spare);
  (0, import_node_fs12.renameSync)(file, place);
}
function planUndo(changes, hooks, shelf) {
  const freed = /* @__PURE__ */ new Set();
  for (const hook of GATED_HOOKS) {
    const file = (0, import_node_path16.join)(hooks, hook);
    if (!hasBlock(peek(file))) continue;
    const rest = withoutBlock(peek(file), changes.show(file));
    if (rest === SHEBANG || rest === SHEBANG + callEarlier(hook)) freed.add(hook);
    changes.edit(file, () => freed.has(hook) ? void 0 : rest);
  }
  if (!isTaken(shelf)) return;
  const isOurLink = (name2) => isLink((0, import_node_path16.join)(shelf, name2)) && (0, import_node_fs12.readlinkSync)((0, import_node_path16.join)(shelf, name2)) === linkTarget(name2);
  const shelved = namesIn(shelf).filter((name2) => !isOurLink(name2));
  const returning = shelved.filter((name2) => freed.has(name2) || !isTaken((0, import_node_path16.join)(hooks, name2)));
  for (const name2 of returning) {
    changes.add("move", `${changes.show((0, import_node_path16.join)(shelf, name2))} back`, () => shelve((0, import_node_path16.join)(shelf, name2), (0, import_node_path16.join)(hooks, name2)));
  }
  if (returning.length === shelved.length) changes.add("delete", changes.show(shelf), () => remove(shelf));
  else changes.notes.push(`${changes.show(shelf)} stays, because the hooks that took its files' places were changed.`);
}
var import_node_fs12, import_node_path16, SUFFIX, callEarlier, linkTarget;
var init_plain_hooks = __esm({
  "src/setup/plain-hooks.ts"() {
    "use strict";
    import_node_fs12 = require("node:fs");
    import_node_path16 = require("node:path");
    init_block();
    init_disk2();
    init_gate_lines();
    SUFFIX = ".before-plangate";
    callEarlier = (hook) => `earlier=\${0%/*}${SUFFIX}/${hook}
[ ! -x "$earlier" ] || "$earlier" "$@" || exit
`;
    linkTarget = (name2) => (0, import_node_path16.join)("..", "hooks", name2);
  }
});

// node_modules/husky/index.js
var import_child_process, import_fs, import_path, l2, msg, husky_default;
var init_husky2 = __esm({
  "node_modules/husky/index.js"() {
    import_child_process = __toESM(require("child_process"), 1);
    import_fs = __toESM(require("fs"), 1);
    import_path = __toESM(require("path"), 1);
    l2 = ["pre-commit", "pre-merge-commit", "prepare-commit-msg", "commit-msg", "post-commit", "applypatch-msg", "pre-applypatch", "post-applypatch", "pre-rebase", "post-rewrite", "post-checkout", "post-merge", "pre-push", "pre-auto-gc"];
    msg = `echo "husky - DEPRECATED

Please remove the following two lines from $0:

#!/usr/bin/env sh
. \\"\\$(dirname -- \\"\\$0\\")/_/husky.sh\\"

They WILL FAIL in v10.0.0
"`;
    husky_default = (d = ".husky") => {
      if (process.env.HUSKY === "0") return "HUSKY=0 skip install";
      if (d.includes("..")) return ".. not allowed";
      if (!import_fs.default.existsSync(".git")) return `.git can't be found`;
      let _2 = (x2 = "") => import_path.default.join(d, "_", x2);
      let { status: s, stderr: e } = import_child_process.default.spawnSync("git", ["config", "core.hooksPath", `${d}/_`]);
      if (s == null) return "git command not found";
      if (s) return "" + e;
      import_fs.default.rmSync(_2("husky.sh"), { force: true });
      import_fs.default.mkdirSync(_2(), { recursive: true });
      (0, import_fs.writeFileSync)(_2(".gitignore"), "*");
      import_fs.default.copyFileSync(new URL("husky", require("url").pathToFileURL(__dirname + "/")), _2("h"));
      l2.forEach((h) => (0, import_fs.writeFileSync)(_2(h), `#!/usr/bin/env sh
. "$(dirname "$0")/h"`, { mode: 493 }));
      (0, import_fs.writeFileSync)(_2("husky.sh"), msg);
      return "";
    };
  }
});

// src/setup/relay-hooks.ts
function relays(changes, folder2, earlier) {
  const isInHome = earlier.startsWith("~/");
  const earlierFolder = isInHome ? (0, import_node_path17.join)((0, import_node_os.homedir)(), earlier.slice(2)) : (0, import_node_path17.resolve)(changes.clone.root, earlier || (0, import_node_path17.join)(changes.clone.gitDir, "hooks"));
  const rareHooks = namesIn(earlierFolder).filter((name2) => /^(?:update|[a-z\d]+(?:-[a-z]+)+)$/.test(name2));
  const script2 = [
    SHEBANG + MARKER,
    `plangate_folder=${quote2(folder2)}`,
    `plangate_earlier=${isInHome ? `$HOME${quote2(earlier.slice(1))}` : quote2(earlier)}`,
    readFromHome("hooks/relay").toString()
  ].join("\n");
  const isGated = (hook) => folder2 === OWN_FOLDER && GATED_HOOKS.includes(hook);
  const content2 = new Map(
    [...USUAL_HOOKS, ...rareHooks].map((hook) => [hook, isGated(hook) ? withGate(script2, hook, hook) : script2])
  );
  return folder2 === OWN_FOLDER ? content2.set(".gitignore", "*") : content2;
}
function runHusky(workTree, folder2) {
  const cwd = process.cwd();
  delete process.env.HUSKY;
  process.chdir(workTree);
  const refusal = husky_default(import_node_path17.posix.dirname(folder2));
  process.chdir(cwd);
  if (refusal) throw new GateError(`husky could not set up ${folder2}: ${refusal.trim()}. Mend that and try again.`);
}
async function planRelayHooks(changes, folder2) {
  const { git, root, hooksPath, workTrees } = changes.clone;
  const { local = "", inherited = "" } = hooksPath;
  const { local: saved } = await readSetting(git, EARLIER_SETTING);
  const namesFolder = folder2 !== void 0 && `/${local.replaceAll("\\", "/")}`.endsWith(`/${folder2}`);
  const namesRelays = local === OWN_FOLDER || local !== "" && holdsRelays((0, import_node_path17.resolve)(root, local));
  const isOurs2 = namesFolder || namesRelays || saved !== void 0 && local.endsWith("/_");
  if (folder2) {
    const earlier = isOurs2 ? saved : local;
    const content2 = relays(changes, folder2, earlier?.length ? earlier : inherited);
    await changes.setting(EARLIER_SETTING, earlier);
    for (const workTree of workTrees) {
      const lacksShim = folder2 !== OWN_FOLDER && !(0, import_node_fs13.existsSync)((0, import_node_path17.join)(workTree, folder2, "h"));
      const prepare = lacksShim ? () => runHusky(workTree, folder2) : void 0;
      changes.fill((0, import_node_path17.join)(workTree, folder2), content2, { mode: EXECUTABLE, prepare });
    }
    await changes.setting("core.hooksPath", folder2);
  } else {
    if (isOurs2 && saved !== void 0) await changes.setting("core.hooksPath", saved || void 0);
    await changes.setting(EARLIER_SETTING, void 0);
  }
  const unwanted = new Set([OWN_FOLDER, ...isOurs2 && !namesFolder ? [local] : []].filter((name2) => name2 !== folder2));
  for (const name2 of unwanted) {
    const places = new Set(workTrees.map((workTree) => (0, import_node_path17.resolve)(workTree, name2)).filter(holdsRelays));
    for (const place of places) {
      if (name2 === OWN_FOLDER || saved !== void 0) changes.delete(place);
      else planReturnToHusky(changes, place, name2);
    }
  }
}
function planReturnToHusky(changes, place, folder2) {
  const workTree = changes.clone.workTrees.find((top) => (0, import_node_path17.join)(top, folder2) === place);
  if (!workTree) return;
  changes.add("update", `${changes.show(place)}/`, () => {
    for (const name2 of namesIn(place)) if (isRelay((0, import_node_path17.join)(place, name2))) remove((0, import_node_path17.join)(place, name2));
    runHusky(workTree, folder2);
  });
}
var import_node_fs13, import_node_os, import_node_path17, OWN_FOLDER, EARLIER_SETTING, MARKER, USUAL_HOOKS, isRelay, holdsRelays, quote2;
var init_relay_hooks = __esm({
  "src/setup/relay-hooks.ts"() {
    "use strict";
    init_husky2();
    import_node_fs13 = require("node:fs");
    import_node_os = require("node:os");
    import_node_path17 = require("node:path");
    init_errors();
    init_settings();
    init_disk2();
    init_gate_lines();
    init_home();
    OWN_FOLDER = ".plangate-hooks";
    EARLIER_SETTING = "plangate.earlierHooksPath";
    MARKER = "# Written by plangate install.";
    USUAL_HOOKS = `applypatch-msg commit-msg post-applypatch post-checkout post-commit post-merge post-rewrite
  pre-applypatch pre-auto-gc pre-commit pre-merge-commit pre-push pre-rebase prepare-commit-msg`.split(/\s+/);
    isRelay = (file) => peek(file).includes(MARKER);
    holdsRelays = (folder2) => isRelay((0, import_node_path17.join)(folder2, "pre-commit"));
    quote2 = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  }
});

// src/setup/install.ts
async function planInstall(changes, runner) {
  changes.fill(copyFolder(changes.clone), homeFiles());
  await planGitCommands(changes, true);
  if (runner.kind === "other" && !runner.manager.hasGate) changes.notes.push(runner.manager.instructions);
  if (runner.kind === "husky" && process.env.HUSKY === "0") {
    changes.notes.push("HUSKY=0 is set, so the hooks were not turned on.");
    return;
  }
  const relayFolder = findRelayFolder(changes, runner);
  planPlainHooks(changes, runner.kind === "git" && !relayFolder);
  await planRelayHooks(changes, relayFolder);
}
function findRelayFolder({ clone: { hooksPath, gitDir } }, runner) {
  if (runner.kind === "husky") return runner.usesShim ? `${runner.folder}/_` : void 0;
  const liveElsewhere = (hooksPath.local ?? hooksPath.inherited) !== void 0 || isLink((0, import_node_path18.join)(gitDir, "hooks"));
  return runner.kind === "git" && liveElsewhere ? OWN_FOLDER : void 0;
}
async function planUninstall(changes) {
  await planRelayHooks(changes, void 0);
  planPlainHooks(changes, false);
  await planGitCommands(changes, false);
  changes.delete(copyFolder(changes.clone));
  changes.delete(await gitPath(changes.clone.git, HINTS));
}
var import_node_path18;
var init_install = __esm({
  "src/setup/install.ts"() {
    "use strict";
    import_node_path18 = require("node:path");
    init_layout();
    init_path_hints();
    init_disk2();
    init_git_commands();
    init_home();
    init_plain_hooks();
    init_relay_hooks();
  }
});

// src/setup/workflow.ts
function signed2(body) {
  const checksum = (0, import_node_crypto2.createHash)("sha256").update(body).digest("hex").slice(0, 12);
  return `# Written by plangate init (${checksum}). Once you edit this file, init leaves it alone.
${body}`;
}
async function hasGitHubRemote(git) {
  const remotes = await git.list(["remote", "--verbose"]);
  return remotes.some((line) => /\t(?:[\w+]+:\/\/)?(?:[^/@]*@)?[\w.-]*(?:github|\.ghe\.com)[\w.-]*[:/]/i.test(line));
}
async function trunkPatterns(git, config) {
  const format2 = "--format=%(refname:lstrip=3) %(symref:lstrip=3)";
  const remoteBranches = (await git.list(["for-each-ref", format2, "refs/remotes"])).map((line) => line.split(" "));
  const patterns = DEFAULT_TRUNKS.filter(config.isTrunk);
  const named = remoteBranches.flatMap(([name2 = "", target]) => target ? target : config.isTrunk(name2) ? name2 : []);
  const isCovered = (name2) => DEFAULT_CONFIG.isTrunk(name2) && patterns.length === DEFAULT_TRUNKS.length;
  const trunks = /* @__PURE__ */ new Set([...patterns, ...named.filter((name2) => !isCovered(name2))]);
  return trunks.size ? [...trunks] : DEFAULT_TRUNKS;
}
function actionFiles() {
  const content2 = new Map(
    ["action.yml", "dist/action.cjs", "dist/licenses.txt"].map((path) => [path, readFromHome(path)])
  );
  return content2.set(".gitignore", "!dist/\n").set(".gitattributes", "* text=auto eol=lf linguist-generated\n");
}
async function planWorkflow(changes, config, namedAction) {
  const { git } = changes.clone;
  const current = withLf(peek(changes.path(WORKFLOW)));
  if (!current && !namedAction && !await hasGitHubRemote(git)) return false;
  let usesCopy = current.includes(LOCAL_ACTION);
  if (!isEdited2(current)) {
    const action = namedAction ?? /- uses: (\S+)\n$/.exec(current)?.[1] ?? LOCAL_ACTION;
    const wanted = signed2(workflow(action, await trunkPatterns(git, config)));
    if (wanted !== current) changes.edit(WORKFLOW, () => wanted);
    if (usesCopy && action !== LOCAL_ACTION) changes.delete(ACTION_FOLDER);
    usesCopy = action === LOCAL_ACTION;
  } else if (namedAction && !current.includes(namedAction)) {
    changes.notes.push(`${WORKFLOW} has your edits, so it was left alone. Put "uses: ${namedAction}" in it yourself.`);
  }
  if (usesCopy) changes.fill(ACTION_FOLDER, actionFiles());
  return usesCopy;
}
function planWorkflowRemoval(changes) {
  if (isEdited2(withLf(peek(changes.path(WORKFLOW))))) {
    changes.notes.push(`${WORKFLOW} has your edits, so it stays, with any ${ACTION_FOLDER}. Delete them yourself.`);
  } else {
    changes.delete(WORKFLOW);
    changes.delete(ACTION_FOLDER);
  }
}
var import_node_crypto2, WORKFLOW, ACTION_FOLDER, LOCAL_ACTION, CHECKOUT, workflow, withLf, isEdited2;
var init_workflow = __esm({
  "src/setup/workflow.ts"() {
    "use strict";
    import_node_crypto2 = require("node:crypto");
    init_config();
    init_disk2();
    init_home();
    WORKFLOW = ".github/workflows/plangate.yml";
    ACTION_FOLDER = ".github/actions/plangate";
    LOCAL_ACTION = `./${ACTION_FOLDER}`;
    CHECKOUT = `      - uses: actions/checkout@v6
        with:
          sparse-checkout: ${ACTION_FOLDER}
          persist-credentials: false
`;
    workflow = (action, trunks) => `name: plangate

on:
  pull_request:
    # A label can waive a rule, so the check runs again when one changes.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  push:
    branches:
${trunks.map((trunk) => `      - ${/^[a-z][\w/*.-]*$/i.test(trunk) ? trunk : JSON.stringify(trunk)}
`).join("")}
permissions:
  contents: read
  pull-requests: write

# Two runs at once on a pull request could both post the same comment.
concurrency:
  group: plangate-\${{ github.event.pull_request.number || github.run_id }}

jobs:
  plangate:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
${action === LOCAL_ACTION ? CHECKOUT : ""}      - uses: ${action}
`;
    withLf = (text) => text.replaceAll("\r\n", "\n");
    isEdited2 = (text) => text !== "" && text !== signed2(text.slice(text.indexOf("\n") + 1));
  }
});

// src/setup/path-lists.ts
function gitPatterns(globs2) {
  return globs2.filter((glob) => !glob.startsWith("!")).map((glob) => `/${glob}`.replace(/\/[^/]*[{(].*/s, "/**").replace(/\s/g, "?"));
}
function planAttributes(changes, config, hookScripts) {
  const lines = [
    ...inStores(config, "decisions.md").map((pattern3) => `${pattern3} merge=plangate`),
    // With `text=auto`, a file that was committed with CRLF does not show as changed.
    ...[...pilotPlans(config), ...gitPatterns(hookScripts)].map((pattern3) => `${pattern3} text=auto eol=lf`)
  ];
  changes.edit(ATTRIBUTES, editBlock(ATTRIBUTES, lines));
}
function usesPrettier(root) {
  const manifest = readManifest(root);
  const hasOwnFile = namesIn(root).some((name2) => /^(?:\.prettier(?:rc|ignore)|prettier\.config\.)/.test(name2));
  return hasOwnFile || dependsOn(manifest, "prettier") || manifest?.get(["prettier"]) !== void 0;
}
function planPrettierIgnore(changes, config, holdsAction) {
  if (!usesPrettier(changes.clone.root)) return;
  const lines = [
    ...inStores(config, "plan.md"),
    ...inStores(config, "decisions.md"),
    below("**/.nyiakeeper", "todo.md"),
    ...holdsAction ? [`/${ACTION_FOLDER}/`] : []
  ];
  if (isLink(changes.path(PRETTIER_IGNORE))) {
    changes.notes.push(
      `${PRETTIER_IGNORE} is a link, so it was left alone. Keep Prettier away from:

${lines.join("\n")}`
    );
  } else {
    changes.edit(PRETTIER_IGNORE, editBlock(PRETTIER_IGNORE, lines));
  }
}
function planPathListRemoval(changes) {
  for (const file of [ATTRIBUTES, PRETTIER_IGNORE]) changes.edit(file, editBlock(file, []));
}
var ATTRIBUTES, PRETTIER_IGNORE, below, inStores, pilotPlans;
var init_path_lists = __esm({
  "src/setup/path-lists.ts"() {
    "use strict";
    init_block();
    init_disk2();
    init_manifest();
    init_workflow();
    ATTRIBUTES = ".gitattributes";
    PRETTIER_IGNORE = ".prettierignore";
    below = (folder2, name2) => `${folder2.replace(/\/\*\*$/, "")}/**/${name2}`;
    inStores = (config, name2) => ["**/.nyiakeeper", "/plans", ...gitPatterns(config.addedGlobs.stores)].map((store) => below(store, name2));
    pilotPlans = (config) => ["**/docs/plans", "**/docs/builds", ...gitPatterns(config.addedGlobs.pilotPlans)].map(
      (pattern3) => /\.(?:md|markdown|mdx)$/i.test(pattern3) ? pattern3 : below(pattern3.replace(/\/\*$/, ""), "*.md")
    );
  }
});

// src/setup/init.ts
async function readConfig(changes) {
  const { config, problems } = await loadConfig(filesOnDisk(changes.clone.root));
  const [problem] = problems;
  if (problem) throw new GateError(`${problem.path}:${problem.line}: ${problem.message} ${problem.help}`);
  return config;
}
async function planInit(changes, agents, action) {
  const config = await readConfig(changes);
  const runner = findHookRunner(changes.clone, { mayAdoptHusky: true });
  if (runner.kind === "husky") planHuskyScripts(changes, runner.folder, true);
  planPrepareScript(changes, true);
  planAttributes(changes, config, runner.kind === "husky" ? huskyScripts(runner.folder) : []);
  planPrettierIgnore(changes, config, await planWorkflow(changes, config, action));
  for (const agent of new Set(agents)) planAgent(changes, agent);
  await planInstall(changes, runner);
  const plans = await plansOnDisk(changes.clone.git);
  if (plans[0] && plans.every(({ ignored }) => ignored)) {
    changes.notes.push(
      `git ignores every plan here, such as ${plans[0].path}, so no commit will show one to the gate. Commit the plans that the team shares; plangate check --all and the agents' hooks read Nyia's private ones.`
    );
  }
}
async function planRemoval(changes) {
  const runner = findHookRunner(changes.clone, { mayAdoptHusky: false });
  if (runner.kind === "husky") planHuskyScripts(changes, runner.folder, false);
  if (runner.kind === "other" && runner.manager.hasGate) {
    changes.notes.push(`Take plangate's lines out of ${runner.manager.file}: they fail from now on.`);
  }
  planPrepareScript(changes, false);
  planPathListRemoval(changes);
  planWorkflowRemoval(changes);
  for (const agent of AGENT_NAMES) planAgentRemoval(changes, agent);
  await planUninstall(changes);
}
var init_init = __esm({
  "src/setup/init.ts"() {
    "use strict";
    init_load();
    init_errors();
    init_disk();
    init_work_tree_files();
    init_agents();
    init_hook_runner();
    init_husky();
    init_install();
    init_manifest();
    init_path_lists();
    init_workflow();
  }
});

// src/setup/report.ts
function describeChanges(changes, isDryRun) {
  const heading = isDryRun ? "Without --dry-run, plangate would make these changes:" : "plangate made these changes:";
  const steps = changes.steps.map(({ verb, subject }) => `  ${verb.padEnd(6)}  ${subject}
`).join("");
  return (steps ? `${heading}
${steps}` : "Nothing to change.\n") + describeNotes(changes);
}
var describeNotes;
var init_report = __esm({
  "src/setup/report.ts"() {
    "use strict";
    describeNotes = ({ notes }) => notes.map((note) => `
note: ${note}
`).join("");
  }
});

// src/cli/init.ts
var init_exports = {};
__export(init_exports, {
  run: () => run2
});
async function run2(args) {
  const { values } = parseArguments("init", args, {
    agent: { type: "string", multiple: true },
    action: { type: "string" },
    "dry-run": { type: "boolean", default: false },
    remove: { type: "boolean" }
  });
  const { action, remove: remove2, "dry-run": isDryRun } = values;
  const agents = (values.agent ?? []).map((agent) => oneOf("--agent", agent, AGENT_NAMES));
  if (action !== void 0 && !/^\w[\w-]*\/[\w./-]+@[\w./-]+$/.test(action)) {
    throw usageError("init", `--action takes OWNER/REPO@REF, not "${action}"`);
  }
  if (remove2 && (action ?? agents[0])) throw usageError("init", "--remove takes everything out, so it goes alone");
  const changes = new Changes(await openClone(process.cwd()));
  await (remove2 ? planRemoval(changes) : planInit(changes, agents, action));
  if (!isDryRun) await changes.apply();
  print(describeChanges(changes, isDryRun));
  if (!isDryRun && !remove2 && changes.steps.length) {
    print(
      "\nCommit the files that git status now shows. plangate check --all lists the faults that plans already have.\n"
    );
  }
  return 0;
}
var init_init2 = __esm({
  "src/cli/init.ts"() {
    "use strict";
    init_agents();
    init_changes2();
    init_clone();
    init_init();
    init_report();
    init_arguments();
    init_output();
  }
});

// src/cli/install.ts
var install_exports = {};
__export(install_exports, {
  run: () => run3
});
async function run3(args) {
  const { values } = parseArguments("install", args, {
    "dry-run": { type: "boolean", default: false },
    remove: { type: "boolean" }
  });
  const clone = await openClone(process.cwd());
  const isPrepare = process.env.npm_lifecycle_event === "prepare";
  if (isPrepare && import_node_fs14.realpathSync.native(process.cwd()) !== import_node_fs14.realpathSync.native(clone.root)) return 0;
  const changes = new Changes(clone);
  if (values.remove) {
    await planUninstall(changes);
  } else {
    const runner = findHookRunner(clone, { mayAdoptHusky: false });
    await planInstall(changes, runner);
    if (runner.kind === "husky" && !holdsGate(clone.root, runner.folder)) {
      changes.notes.push(
        `Commits are not judged yet: the scripts in ${runner.folder} lack the gate. Run plangate init.`
      );
    }
  }
  if (!values["dry-run"]) await changes.apply();
  if (isPrepare) printError(describeNotes(changes));
  else print(describeChanges(changes, values["dry-run"]));
  return 0;
}
var import_node_fs14;
var init_install2 = __esm({
  "src/cli/install.ts"() {
    "use strict";
    import_node_fs14 = require("node:fs");
    init_changes2();
    init_clone();
    init_hook_runner();
    init_husky();
    init_install();
    init_report();
    init_arguments();
    init_output();
  }
});

// src/fix/disk.ts
function rewritableText(root, path) {
  const file = diskFile(root, path);
  if (file?.type !== "file" || file.size > SIZE_LIMIT) return void 0;
  if (!(0, import_node_path19.isAbsolute)(path) && (0, import_node_fs15.realpathSync)((0, import_node_path19.join)(root, path)) !== (0, import_node_path19.join)((0, import_node_fs15.realpathSync)(root), path)) return void 0;
  const { bytes } = readDiskFile(root, file);
  return (0, import_node_buffer4.isUtf8)(bytes) ? bytes.toString() : void 0;
}
function assertWritable(root, path) {
  const file = (0, import_node_path19.resolve)(root, path);
  if (!((0, import_node_fs15.statSync)(file).mode & 146))
    throw new GateError(`${path} is read-only, so nothing was mended. Make it writable and try again.`);
  for (const target of [file, (0, import_node_path19.join)(file, "..")]) (0, import_node_fs15.accessSync)(target, import_node_fs15.constants.W_OK);
}
var import_node_buffer4, import_node_fs15, import_node_path19;
var init_disk3 = __esm({
  "src/fix/disk.ts"() {
    "use strict";
    import_node_buffer4 = require("node:buffer");
    import_node_fs15 = require("node:fs");
    import_node_path19 = require("node:path");
    init_source();
    init_errors();
    init_work_tree_files();
  }
});

// src/sources/overlay.ts
function overlay(source, texts) {
  const replace3 = ({ before, after }) => {
    const text = after && texts.get(after.path);
    return {
      before,
      after: after && text !== void 0 ? { ...after, id: void 0, bytes: Buffer.from(text) } : after
    };
  };
  const branch = async (config) => {
    const views = await source.branch?.(config);
    return views && { ...views, with: overlay(views.with, texts) };
  };
  return {
    ...source,
    parents: source.parents.map((deltas) => deltas.map(replace3)),
    base: source.base?.map(replace3),
    branch
  };
}
var init_overlay = __esm({
  "src/sources/overlay.ts"() {
    "use strict";
  }
});

// src/fix/edits.ts
function applyEdits(text, edits) {
  const bom = text.startsWith(BOM2) ? BOM2 : "";
  const body = text.slice(bom.length);
  const usualEnding = /\r?\n/.exec(body)?.[0] ?? "\n";
  const isOpenEnded = body !== "" && !body.endsWith("\n");
  const lines = (isOpenEnded ? body + usualEnding : body).match(/[^\n]*\n/g) ?? [];
  const parts = [];
  let next = 0;
  for (const { line, remove: remove2, insert } of edits.toSorted((a, b3) => a.line - b3.line || a.remove - b3.remove)) {
    const neighbour = lines[line - 1] ?? lines.at(-1) ?? usualEnding;
    const ending = neighbour.endsWith("\r\n") ? "\r\n" : "\n";
    parts.push(lines.slice(next, line - 1).join(""), insert.map((added2) => added2 + ending).join(""));
    next = Math.max(next, line - 1 + remove2);
  }
  const result = parts.join("") + lines.slice(next).join("");
  return bom + (isOpenEnded ? result.replace(/\r?\n$/, "") : result);
}
function applyFixes(text, fixes) {
  const taken = /* @__PURE__ */ new Map();
  const claims = ({ line, remove: remove2 }) => remove2 ? Array.from({ length: 2 * remove2 - 1 }, (_2, step) => [2 * line + step, "range"]) : [[2 * line - 1, "gap"]];
  const applied = /* @__PURE__ */ new Set();
  for (const fix of fixes) {
    const wanted = fix.edits.flatMap(claims);
    if (wanted.some(([position, kind]) => taken.has(position) && (kind === "range" || taken.get(position) === "range")))
      continue;
    for (const [position, kind] of wanted) taken.set(position, kind);
    applied.add(fix);
  }
  const edited = applyEdits(
    text,
    [...applied].flatMap(({ edits }) => edits)
  );
  return { text: [...applied].some((fix) => fix.toLf) ? toLf(edited) : edited, applied };
}
var BOM2, toLf;
var init_edits = __esm({
  "src/fix/edits.ts"() {
    "use strict";
    BOM2 = "\uFEFF";
    toLf = (text) => text.replaceAll("\r\n", "\n");
  }
});

// src/fix/mend.ts
async function mend(source, options, accepts) {
  const files2 = /* @__PURE__ */ new Map();
  const mends = [];
  for (let round = 0; ; round++) {
    const verdict = await check(overlay(source, mendedTexts(files2)), options);
    const fixable = verdict.charges.flatMap(({ path, rule, change, fault: { fix } }) => {
      const text = change?.after?.text;
      return fix && text !== void 0 && accepts(fix, path, text) ? { path, rule, fix, text } : [];
    });
    if (!fixable.length || round === MOST_ROUNDS) return { files: files2, mends, verdict };
    for (const [path, own] of groupBy(fixable, ({ path: path2 }) => path2)) {
      const { text, applied } = applyFixes(
        own[0].text,
        own.map(({ fix }) => fix)
      );
      files2.set(path, { from: files2.get(path)?.from ?? own[0].text, to: text });
      for (const { rule, fix } of own) if (applied.has(fix)) mends.push({ path, rule, does: fix.does });
    }
  }
}
var MOST_ROUNDS, mendedTexts;
var init_mend = __esm({
  "src/fix/mend.ts"() {
    "use strict";
    init_check();
    init_collections();
    init_overlay();
    init_edits();
    MOST_ROUNDS = 12;
    mendedTexts = (files2) => new Map([...files2].map(([path, { to: to2 }]) => [path, to2]));
  }
});

// node_modules/diff/libesm/util/yield.js
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}
var enqueueTaskCalls, lastSetTimeoutTime;
var init_yield = __esm({
  "node_modules/diff/libesm/util/yield.js"() {
    enqueueTaskCalls = 0;
    lastSetTimeoutTime = 0;
  }
});

// node_modules/diff/libesm/diff/base.js
var Diff;
var init_base = __esm({
  "node_modules/diff/libesm/diff/base.js"() {
    init_yield();
    Diff = class _Diff {
      diff(oldStr, newStr, options = {}) {
        let callback;
        if (typeof options === "function") {
          callback = options;
          options = {};
        } else if ("callback" in options) {
          callback = options.callback;
        }
        const oldString = this.castInput(oldStr, options);
        const newString = this.castInput(newStr, options);
        const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
        const newTokens = this.removeEmpty(this.tokenize(newString, options));
        return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
      }
      diffWithOptionsObj(oldTokens, newTokens, options, callback) {
        var _a;
        const done = (lastComponent) => {
          let components = [];
          for (let component = lastComponent; component; ) {
            const previous = component.previousComponent;
            delete component.previousComponent;
            components.push(component);
            component = previous;
          }
          components.reverse();
          if (plan2) {
            components = this.expandDiscarded(components, plan2, options);
          }
          let value = this.buildValues(components, newTokens, oldTokens);
          value = this.postProcess(value, options);
          if (callback) {
            enqueueTask(function() {
              callback(value);
            });
            return void 0;
          } else {
            return value;
          }
        };
        let editLength = 1;
        let maxEditLength = oldTokens.length + newTokens.length;
        if (options.maxEditLength != null) {
          maxEditLength = Math.min(maxEditLength, options.maxEditLength);
        }
        const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
        const abortAfterTimestamp = Date.now() + maxExecutionTime;
        const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
        const plan2 = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
        const oldNormalized = plan2 ? plan2.discard.oldSkNorm : oldNormalizedAll;
        const newNormalized = plan2 ? plan2.discard.newSkNorm : newNormalizedAll;
        const newLen = newNormalized.length, oldLen = oldNormalized.length;
        if (plan2) {
          maxEditLength -= plan2.discard.discardedOld + plan2.discard.discardedNew;
        }
        if (maxEditLength < 0) {
          if (callback) {
            enqueueTask(function() {
              callback(void 0);
            });
          }
          return void 0;
        }
        const initialPath = { oldPos: -1, lastComponent: void 0 };
        let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
        if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(initialPath.lastComponent);
        }
        const offset = newLen + 1;
        const bestPath = new Array(oldLen + newLen + 3);
        bestPath[offset] = initialPath;
        let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
        if (initialPath.oldPos + 1 >= oldLen) {
          maxDiagonalToConsider = -1;
        }
        if (newPos + 1 >= newLen) {
          minDiagonalToConsider = 1;
        }
        const execEditLength = () => {
          for (let k2 = Math.max(minDiagonalToConsider, -editLength); k2 <= Math.min(maxDiagonalToConsider, editLength); k2 += 2) {
            let basePath;
            const removePath = bestPath[offset + k2 - 1], addPath = bestPath[offset + k2 + 1];
            if (removePath) {
              bestPath[offset + k2 - 1] = void 0;
            }
            const canAdd = addPath && addPath.oldPos - k2 < newLen;
            const canRemove = removePath && removePath.oldPos + 1 < oldLen;
            if (!canAdd && !canRemove) {
              bestPath[offset + k2] = void 0;
              continue;
            }
            if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
              basePath = this.addToPath(addPath, true, false, 0, options);
            } else {
              basePath = this.addToPath(removePath, false, true, 1, options);
            }
            newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k2, options);
            if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
              return done(basePath.lastComponent) || true;
            } else {
              bestPath[offset + k2] = basePath;
              if (basePath.oldPos + 1 >= oldLen) {
                maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k2 - 1);
              }
              if (newPos + 1 >= newLen) {
                minDiagonalToConsider = Math.max(minDiagonalToConsider, k2 + 1);
              }
            }
          }
          editLength++;
        };
        if (callback) {
          (function exec() {
            enqueueTask(function() {
              if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
                return callback(void 0);
              }
              if (!execEditLength()) {
                exec();
              }
            });
          })();
        } else {
          while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
            const ret = execEditLength();
            if (ret) {
              return ret;
            }
          }
        }
      }
      addToPath(path, added2, removed2, oldPosInc, options) {
        const last = path.lastComponent;
        if (last && !options.oneChangePerToken && last.added === added2 && last.removed === removed2) {
          return {
            oldPos: path.oldPos + oldPosInc,
            lastComponent: { count: last.count + 1, added: added2, removed: removed2, previousComponent: last.previousComponent }
          };
        } else {
          return {
            oldPos: path.oldPos + oldPosInc,
            lastComponent: { count: 1, added: added2, removed: removed2, previousComponent: last }
          };
        }
      }
      extractCommon(basePath, newTokens, oldTokens, k2, options) {
        const newLen = newTokens.length, oldLen = oldTokens.length;
        let oldPos = basePath.oldPos, newPos = oldPos - k2, commonCount = 0;
        while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
          newPos++;
          oldPos++;
          commonCount++;
          if (options.oneChangePerToken) {
            basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
          }
        }
        if (commonCount && !options.oneChangePerToken) {
          basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
        }
        basePath.oldPos = oldPos;
        return newPos;
      }
      // Receives tokens that have already been through normalizeToken().
      equals(left, right, options) {
        if (options.comparator) {
          return options.comparator(left, right);
        } else {
          return left === right;
        }
      }
      // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
      // front, rather than on every call to equals(), which the diff loop makes many times per token.
      // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
      // working.
      normalizeToken(token, options) {
        if (options.ignoreCase && typeof token === "string") {
          return token.toLowerCase();
        }
        return token;
      }
      /**
       * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
       * (normalized) token values on both sides of the rump and dropping every token whose value
       * does not occur on the other side, unless a custom comparator was passed or equals was
       * overridden. NaN is a special case that is dropped.
       *
       * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
       * relation except when one operand is NaN, in which case it always returns false, and is also
       * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
       * default notion of token equality, NaN tokens are never equal to anything, including other NaN
       * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
       * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
       * an array with NaN in it.)
       *
       * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
       * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
       * collect each side's items in a Set to determine which items are unique to one side (as the
       * set's notion of equality may differ from the comparator's).
       */
      buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
        if (options.comparator) {
          return void 0;
        }
        if (this.equals !== _Diff.prototype.equals) {
          return void 0;
        }
        const minLen = Math.min(oldNormalized.length, newNormalized.length);
        let prefixLen = 0;
        while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
          prefixLen++;
        }
        const oldValues = /* @__PURE__ */ new Set();
        for (let i = prefixLen; i < oldNormalized.length; i++) {
          oldValues.add(oldNormalized[i]);
        }
        const newValues = /* @__PURE__ */ new Set();
        for (let i = prefixLen; i < newNormalized.length; i++) {
          newValues.add(newNormalized[i]);
        }
        function buildSkeleton(norm, otherValues) {
          const skNorm = [];
          const skToOrig = [];
          for (let i = prefixLen; i < norm.length; i++) {
            if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
              skNorm.push(norm[i]);
              skToOrig.push(i);
            }
          }
          return { skNorm, skToOrig };
        }
        const oldS = buildSkeleton(oldNormalized, newValues);
        const newS = buildSkeleton(newNormalized, oldValues);
        return {
          prefixLen,
          discard: {
            oldSkNorm: oldS.skNorm,
            newSkNorm: newS.skNorm,
            oldSkToOrig: oldS.skToOrig,
            newSkToOrig: newS.skToOrig,
            discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
            discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
          }
        };
      }
      /**
       * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
       * into the main loop's output. Both `components` and the return value are in output order.
       */
      expandDiscarded(components, plan2, options) {
        const { prefixLen, discard } = plan2;
        const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
        const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
        const out = [];
        function emit(count2, added2, removed2) {
          if (options.oneChangePerToken) {
            for (let i = 0; i < count2; i++) {
              out.push({ added: added2, removed: removed2, count: 1 });
            }
          } else if (count2) {
            out.push({ added: added2, removed: removed2, count: count2 });
          }
        }
        emit(prefixLen, false, false);
        let skOld = 0, skNew = 0;
        let oldGapStart = prefixLen, newGapStart = prefixLen;
        for (const component of components) {
          if (component.added) {
            skNew += component.count;
          } else if (component.removed) {
            skOld += component.count;
          } else {
            let equalCount = 0;
            for (let i = 0; i < component.count; i++) {
              const oldGapEnd = discard.oldSkToOrig[skOld++];
              const newGapEnd = discard.newSkToOrig[skNew++];
              if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
                emit(equalCount, false, false);
                equalCount = 0;
                emit(oldGapEnd - oldGapStart, false, true);
                emit(newGapEnd - newGapStart, true, false);
              }
              equalCount++;
              oldGapStart = oldGapEnd + 1;
              newGapStart = newGapEnd + 1;
            }
            emit(equalCount, false, false);
          }
        }
        emit(endOld - oldGapStart, false, true);
        emit(endNew - newGapStart, true, false);
        return out;
      }
      removeEmpty(array) {
        const ret = [];
        for (let i = 0; i < array.length; i++) {
          if (array[i]) {
            ret.push(array[i]);
          }
        }
        return ret;
      }
      // eslint-disable-next-line @typescript-eslint/no-unused-vars
      castInput(value, options) {
        return value;
      }
      // eslint-disable-next-line @typescript-eslint/no-unused-vars
      tokenize(value, options) {
        return Array.from(value);
      }
      join(chars) {
        return chars.join("");
      }
      postProcess(changeObjects, options) {
        return changeObjects;
      }
      get useLongestToken() {
        return false;
      }
      buildValues(components, newTokens, oldTokens) {
        const componentLen = components.length;
        let componentPos = 0, newPos = 0, oldPos = 0;
        for (; componentPos < componentLen; componentPos++) {
          const component = components[componentPos];
          if (!component.removed) {
            if (!component.added && this.useLongestToken) {
              let value = newTokens.slice(newPos, newPos + component.count);
              value = value.map(function(value2, i) {
                const oldValue = oldTokens[oldPos + i];
                return oldValue.length > value2.length ? oldValue : value2;
              });
              component.value = this.join(value);
            } else {
              component.value = this.join(newTokens.slice(newPos, newPos + component.count));
            }
            newPos += component.count;
            if (!component.added) {
              oldPos += component.count;
            }
          } else {
            component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
            oldPos += component.count;
          }
        }
        return components;
      }
    };
  }
});

// node_modules/diff/libesm/diff/line.js
function diffLines(oldStr, newStr, options) {
  return lineDiff.diff(oldStr, newStr, options);
}
function tokenize(value, options) {
  if (options.stripTrailingCr) {
    value = value.replace(/\r\n/g, "\n");
  }
  if (options.newlineIsToken) {
    const tokens = value.split(/(\n|\r\n)/);
    if (!tokens[tokens.length - 1]) {
      tokens.pop();
    }
    return tokens;
  }
  return value.match(/.*?\n|.+$/gs) || [];
}
var LineDiff, lineDiff;
var init_line = __esm({
  "node_modules/diff/libesm/diff/line.js"() {
    init_base();
    LineDiff = class extends Diff {
      constructor() {
        super(...arguments);
        this.tokenize = tokenize;
      }
      normalizeToken(token, options) {
        token = super.normalizeToken(token, options);
        if (options.ignoreWhitespace) {
          if (!options.newlineIsToken || !token.includes("\n")) {
            token = token.trim();
          }
        } else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
          if (token.endsWith("\n")) {
            token = token.slice(0, -1);
          }
        }
        return token;
      }
    };
    lineDiff = new LineDiff();
  }
});

// node_modules/diff/libesm/diff/array.js
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}
var ArrayDiff, arrayDiff;
var init_array = __esm({
  "node_modules/diff/libesm/diff/array.js"() {
    init_base();
    ArrayDiff = class extends Diff {
      tokenize(value) {
        return value.slice();
      }
      join(value) {
        return value;
      }
      removeEmpty(value) {
        return value;
      }
    };
    arrayDiff = new ArrayDiff();
  }
});

// node_modules/diff/libesm/patch/create.js
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  let optionsObj;
  if (!options) {
    optionsObj = {};
  } else if (typeof options === "function") {
    optionsObj = { callback: options };
  } else {
    optionsObj = options;
  }
  const { context = 4 } = optionsObj;
  if (optionsObj.newlineIsToken) {
    throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");
  }
  if (!optionsObj.callback) {
    return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
  } else {
    const { callback } = optionsObj;
    diffLines(oldStr, newStr, {
      ...optionsObj,
      callback: (diff) => {
        const patch = diffLinesResultToPatch(diff);
        callback(patch);
      }
    });
  }
  function diffLinesResultToPatch(diff) {
    if (!diff) {
      return;
    }
    diff.push({ value: "", lines: [] });
    function contextLines(lines) {
      return lines.map(function(entry2) {
        return " " + entry2;
      });
    }
    const hunks = [];
    let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
    for (let i = 0; i < diff.length; i++) {
      const current = diff[i], lines = current.lines || splitLines(current.value);
      current.lines = lines;
      if (current.added || current.removed) {
        if (!oldRangeStart) {
          const prev = diff[i - 1];
          oldRangeStart = oldLine;
          newRangeStart = newLine;
          if (prev) {
            curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
            oldRangeStart -= curRange.length;
            newRangeStart -= curRange.length;
          }
        }
        for (const line of lines) {
          curRange.push((current.added ? "+" : "-") + line);
        }
        if (current.added) {
          newLine += lines.length;
        } else {
          oldLine += lines.length;
        }
      } else {
        if (oldRangeStart) {
          if (lines.length <= context * 2 && i < diff.length - 2) {
            for (const line of contextLines(lines)) {
              curRange.push(line);
            }
          } else {
            const contextSize = Math.min(lines.length, context);
            for (const line of contextLines(lines.slice(0, contextSize))) {
              curRange.push(line);
            }
            const hunk = {
              oldStart: oldRangeStart,
              oldLines: oldLine - oldRangeStart + contextSize,
              newStart: newRangeStart,
              newLines: newLine - newRangeStart + contextSize,
              lines: curRange
            };
            hunks.push(hunk);
            oldRangeStart = 0;
            newRangeStart = 0;
            curRange = [];
          }
        }
        oldLine += lines.length;
        newLine += lines.length;
      }
    }
    for (const hunk of hunks) {
      for (let i = 0; i < hunk.lines.length; i++) {
        if (hunk.lines[i].endsWith("\n")) {
          hunk.lines[i] = hunk.lines[i].slice(0, -1);
        } else {
          hunk.lines.splice(i + 1, 0, "\\ No newline at end of file");
          i++;
        }
      }
    }
    return {
      oldFileName,
      newFileName,
      oldHeader,
      newHeader,
      hunks
    };
  }
}
function splitLines(text) {
  const hasTrailingNl = text.endsWith("\n");
  const result = text.split("\n").map((line) => line + "\n");
  if (hasTrailingNl) {
    result.pop();
  } else {
    result.push(result.pop().slice(0, -1));
  }
  return result;
}
var init_create = __esm({
  "node_modules/diff/libesm/patch/create.js"() {
    init_line();
  }
});

// node_modules/diff/libesm/index.js
var init_libesm = __esm({
  "node_modules/diff/libesm/index.js"() {
    init_array();
    init_create();
  }
});

// src/fix/carry.ts
function editsBetween(from, to2) {
  const parts = diffArrays(rawLines(from), rawLines(to2), { maxEditLength: MOST_DIFFERENCES });
  if (!parts) return void 0;
  const edits = [];
  let line = 1;
  let open;
  for (const { added: added2, removed: removed2, value } of parts) {
    if (!added2 && !removed2) open = void 0;
    else if (!open) edits.push(open = { line, remove: 0, insert: [] });
    if (open && added2) open.insert = open.insert.concat(value);
    if (open && removed2) open.remove += value.length;
    if (!added2) line += value.length;
  }
  return edits;
}
function carryOver(from, to2, onDisk) {
  if (onDisk === from) return to2;
  const mends = editsBetween(from, to2);
  const unstaged = editsBetween(from, onDisk);
  if (!mends || !unstaged) return void 0;
  const shifted = [];
  for (const mend2 of mends) {
    const isAbove = (work) => work.line + work.remove <= mend2.line && (work.line < mend2.line || mend2.remove > 0);
    const isBelow = (work) => work.line >= mend2.line + mend2.remove;
    if (!unstaged.every((work) => isAbove(work) || isBelow(work))) return void 0;
    const shift = unstaged.filter(isAbove).reduce((sum, work) => sum + work.insert.length - work.remove, 0);
    shifted.push({ ...mend2, line: mend2.line + shift });
  }
  const carried = applyEdits(onDisk, shifted);
  return from.includes("\r\n") && !to2.includes("\r\n") ? toLf(carried) : carried;
}
var MOST_DIFFERENCES;
var init_carry = __esm({
  "src/fix/carry.ts"() {
    "use strict";
    init_libesm();
    init_markdown();
    init_edits();
    MOST_DIFFERENCES = 3e3;
  }
});

// src/fix/plan.ts
async function planStagedFix(source, root, options) {
  const first = await mend(source, options, keepsEverything);
  const disk = /* @__PURE__ */ new Map();
  const indexOnly = [];
  for (const [path, { from, to: to2 }] of first.files) {
    const onDisk = rewritableText(root, path);
    const carried = onDisk === void 0 ? void 0 : carryOver(from, to2, onDisk);
    if (onDisk === void 0 || carried === void 0) indexOnly.push(path);
    else disk.set(path, { from: onDisk, to: carried });
  }
  const losesNothing = (fix, path, staged) => {
    const onDisk = disk.get(path)?.to ?? rewritableText(root, path) ?? "";
    const kept = /* @__PURE__ */ new Set([
      ...significantLines(onDisk),
      ...fix.edits.flatMap(({ insert }) => insert.map((line) => line.trimEnd()))
    ]);
    return fix.unstages === true && source.parents.length === 1 && significantLines(staged).every((line) => kept.has(line));
  };
  const second = await mend(overlay(source, mendedTexts(first.files)), options, losesNothing);
  const index = new Map(first.files);
  for (const [path, { from, to: to2 }] of second.files) index.set(path, { from: index.get(path)?.from ?? from, to: to2 });
  return { index, disk, indexOnly, mends: [...first.mends, ...second.mends], verdict: second.verdict };
}
async function planDiskFix(source, root, options) {
  const onDisk = /* @__PURE__ */ new Map();
  for (const { path, fault: fault2 } of (await check(source, options)).charges) {
    const text = fault2.fix && !onDisk.has(path) ? rewritableText(root, path) : void 0;
    if (text !== void 0) onDisk.set(path, text);
  }
  const { files: files2, mends, verdict } = await mend(
    overlay(source, onDisk),
    options,
    (fix, path) => keepsEverything(fix) && onDisk.has(path)
  );
  return { index: /* @__PURE__ */ new Map(), disk: files2, indexOnly: [], mends, verdict };
}
var keepsEverything;
var init_plan = __esm({
  "src/fix/plan.ts"() {
    "use strict";
    init_check();
    init_markdown();
    init_overlay();
    init_carry();
    init_disk3();
    init_mend();
    keepsEverything = (fix) => !fix.unstages;
  }
});

// src/git/stage.ts
async function stageTexts(git, texts) {
  if (!texts.size) return;
  const folder2 = (0, import_node_fs16.mkdtempSync)((0, import_node_path20.join)((0, import_node_os2.tmpdir)(), "plangate-"));
  try {
    const drafts = [...texts.values()].map((text, index) => {
      (0, import_node_fs16.writeFileSync)((0, import_node_path20.join)(folder2, String(index)), text);
      return `${(0, import_node_path20.join)(folder2, String(index))}
`;
    });
    const ids = await git.list(["hash-object", "-w", "--no-filters", "--stdin-paths"], drafts.join(""));
    const entries = await git.list(["ls-files", "--stage", "-z"]);
    const modes = new Map(entries.map((entry2) => [entry2.slice(entry2.indexOf("	") + 1), entry2.slice(0, 6)]));
    const records = [...texts.keys()].map(
      (path, index) => `${modes.get(path) ?? "100644"} ${ids[index] ?? ""}	${path}\0`
    );
    await git.text(["update-index", "-z", "--index-info"], records.join(""));
  } finally {
    (0, import_node_fs16.rmSync)(folder2, { recursive: true, force: true });
  }
}
var import_node_fs16, import_node_os2, import_node_path20;
var init_stage = __esm({
  "src/git/stage.ts"() {
    "use strict";
    import_node_fs16 = require("node:fs");
    import_node_os2 = require("node:os");
    import_node_path20 = require("node:path");
  }
});

// src/report/diff.ts
function renderDiff(terminal, label, from, to2) {
  const title2 = paint(terminal, `--- ${printable(label)}
+++ ${printable(label)}`, "bold");
  const [before = "", after = ""] = [from, to2].map((text) => text.replaceAll("\r\n", "\n"));
  const endings = from.includes("\r\n") && !to2.includes("\r\n") ? ["(every CRLF becomes LF)"] : [];
  const hunks = structuredPatch("", "", before, after, "", "", { maxEditLength: MOST_DIFFERENCES2, context: 3 })?.hunks;
  const lines = hunks?.flatMap(({ oldStart, oldLines, newStart, newLines, lines: lines2 }) => [
    paint(terminal, `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`, "cyan"),
    ...lines2.map((line) => {
      const text = line.charAt(0) + printable(redact(line.slice(1)));
      return line.startsWith(" ") ? text : paint(terminal, text, line.startsWith("+") ? "green" : "red");
    })
  ]);
  return `${[title2, ...endings, ...lines ?? ["(too many changes to show)"]].join("\n")}

`;
}
var MOST_DIFFERENCES2;
var init_diff = __esm({
  "src/report/diff.ts"() {
    "use strict";
    init_libesm();
    init_secrets();
    init_terminal();
    MOST_DIFFERENCES2 = 3e3;
  }
});

// src/cli/fix.ts
var fix_exports = {};
__export(fix_exports, {
  run: () => run4
});
async function write2({ index, disk }, root) {
  for (const path of disk.keys()) assertWritable(root, path);
  await stageTexts(new Git(root), mendedTexts(index));
  for (const [path, { to: to2 }] of disk) writeAtomically((0, import_node_path21.resolve)(root, path), to2);
}
function describe({ mends, index, disk, indexOnly }, terminal, locate2) {
  const files2 = [...groupBy(mends, ({ path }) => path)].map(([path, own]) => {
    const rules2 = [...new Set(own.map(({ rule }) => rule))];
    const notes = [
      rules2.includes("status-edit") && "Only the Status is staged now; the rest is in the work tree, for the next commit.",
      indexOnly.includes(path) && "Mended in the index only: the work tree differs in the same place, and was left alone."
    ];
    return `${paint(terminal, "mended", "green")} ${printable(locate2(path))}: ${rules2.join(", ")}
${notes.map((note) => note ? `  ${note}
` : "").join("")}`;
  });
  const outcome = index.size ? `${count(index.size, "file")} mended and staged.` : `${count(disk.size, "file")} mended on disk, for you to review and commit.`;
  return `${files2.join("")}${outcome}
`;
}
async function run4(args) {
  const { values, positionals } = parseArguments(
    "fix",
    args,
    { ...TARGET_OPTIONS, "dry-run": { type: "boolean" } },
    Infinity
  );
  const options = {
    waivers: [...typedWaivers(values.waive ?? [], "--waive"), ...environmentWaivers()],
    now: /* @__PURE__ */ new Date()
  };
  const target = await openTarget("fix", values, positionals);
  const root = await target.root();
  const plan2 = await (target.kind === "staged" ? planStagedFix : planDiskFix)(target.source, root, options);
  const terminal = terminalOf(process.stdout);
  const locate2 = locatorFrom(root);
  if (!plan2.mends.length) {
    print(
      plan2.verdict.findings.length ? "Nothing here has one right answer, so nothing was changed.\n" : "Nothing to mend.\n"
    );
  } else if (values["dry-run"]) {
    for (const [path, { from, to: to2 }] of plan2.index.size ? plan2.index : plan2.disk)
      print(renderDiff(terminal, locate2(path), from, to2));
    print("This was a dry run: nothing was written.\n");
  } else {
    await write2(plan2, root);
    print(describe(plan2, terminal, locate2));
  }
  if (plan2.verdict.findings.length)
    print(`
Left for you:

${renderText(plan2.verdict, { terminal, locate: locate2, strict: values.strict })}`);
  return Number(fails(plan2.verdict, values.strict));
}
var import_node_path21;
var init_fix = __esm({
  "src/cli/fix.ts"() {
    "use strict";
    import_node_path21 = require("node:path");
    init_atomic_write();
    init_check();
    init_collections();
    init_disk3();
    init_mend();
    init_plan();
    init_git();
    init_stage();
    init_diff();
    init_terminal();
    init_text();
    init_wording();
    init_waivers();
    init_arguments();
    init_output();
    init_target();
  }
});

// src/sources/audit.ts
async function stepsOf(git, commits) {
  const parentsOf = ({ parents }) => parents.length ? parents : [void 0];
  const comparisons = commits.flatMap((commit) => parentsOf(commit).map((parent) => ({ commit: commit.id, parent })));
  const lists = (await diffCommits(git, comparisons, LOGS_PATHSPEC)).reverse();
  return commits.map((commit) => ({ commit, parents: parentsOf(commit).map(() => lists.pop() ?? []) }));
}
async function* batches(git, steps, config) {
  const wanted = steps.map(({ parents }) => filesToRead(parents.flat(), config));
  const sizes = await blobSizes(git, [...new Set(wanted.flat().flatMap(({ id }) => id ?? []))]);
  for (let start = 0, end = 0; start < steps.length; start = end) {
    for (let bytes = 0; end < steps.length && bytes < BATCH_BYTES && end - start < BATCH_COMMITS; end++) {
      for (const { id = "" } of wanted[end] ?? []) bytes += Math.min(sizes.get(id) ?? 0, SIZE_LIMIT);
    }
    const files2 = wanted.slice(start, end).flat();
    const contents = await readBlobs(git, files2);
    yield {
      steps: steps.slice(start, end),
      blobs: new Map(contents.map((content2, index) => [files2[index]?.id ?? "", content2]))
    };
  }
}
async function* audit(git, commits, config) {
  const steps = await stepsOf(git, commits);
  const inRange = new Set(commits.map(({ id }) => id));
  const outside = commits.flatMap(({ parents }) => parents).filter((id) => !inRange.has(id));
  const earlier = once(async () => outside.length ? listCommits(git, outside, LOGS_PATHSPEC) : []);
  const positions = new Map(steps.map((step, index) => [step, index]));
  const historyBefore = async (step) => steps.slice(0, positions.get(step)).flatMap(
    ({ commit, parents: [deltas = [], other] }) => other || !deltas.length ? [] : { id: commit.id, deltas }
  ).reverse().concat(await earlier());
  async function judge2(step, blobs, base) {
    const { commit, parents } = step;
    const source = {
      parents,
      base,
      hasPast: true,
      read: (files2) => readBlobs(git, files2, blobs),
      ownFiles: () => Promise.resolve(/* @__PURE__ */ new Map()),
      listFiles: () => Promise.resolve([]),
      commits: () => Promise.resolve("one"),
      logHistory: () => historyBefore(step)
    };
    const { findings } = await check(source, { config, rules: RULES2, waivers: trailerWaivers(commit) });
    const mergeBase = findings.length && parents.length > 1 && !base ? await findMergeBase(git, commit.parents) : void 0;
    if (mergeBase)
      return judge2(step, blobs, (await diffCommits(git, [{ commit: commit.id, parent: mergeBase }], LOGS_PATHSPEC))[0]);
    return findings.map((finding) => ({ ...finding, fix: void 0, fixDoes: void 0, commit }));
  }
  const suspects = steps.filter(({ parents }) => parents.some((deltas) => deltas.some(({ before }) => before)));
  let done = 0;
  for await (const { steps: batch, blobs } of batches(git, suspects, config)) {
    const findings = [];
    for (const step of batch) findings.push(await judge2(step, blobs));
    done += batch.length;
    const paths = filesToRead(
      batch.flatMap(({ parents }) => parents.flat()),
      config
    ).map(({ path }) => path);
    yield { findings: findings.flat(), paths, progress: done / suspects.length };
  }
}
var RULES2, BATCH_BYTES, BATCH_COMMITS;
var init_audit = __esm({
  "src/sources/audit.ts"() {
    "use strict";
    init_check();
    init_changes();
    init_source();
    init_collections();
    init_history2();
    init_objects();
    init_trees();
    init_append_only();
    init_deleted();
    init_unreadable_file();
    init_waivers();
    RULES2 = [decisionsAppendOnly, decisionsDeleted, unreadableFile];
    BATCH_BYTES = 24 * 2 ** 20;
    BATCH_COMMITS = 1e3;
  }
});

// src/cli/audit.ts
var audit_exports = {};
__export(audit_exports, {
  run: () => run5
});
async function commitsIn(git, range) {
  try {
    return await describeCommits(git, [range]);
  } catch (error) {
    if (!(error instanceof GitFailure) || !/bad revision|invalid revision/i.test(error.message)) throw error;
    throw new GateError(`"${range}" names no commits in this clone. Give a branch, or a range such as v1.0..main.`);
  }
}
function summarise(findings, commits, isPartial) {
  const offenders = new Set(findings.filter(({ severity }) => severity === "error").map(({ commit }) => commit?.id)).size;
  const { warnings } = tally({ findings });
  const rest = warnings ? ` ${count(warnings, "finding")} waived or set to warning.` : "";
  const scope = `${count(commits, "commit")}${isPartial ? " that this clone has" : ""}`;
  return offenders ? `${offenders} of ${scope} rewrote or deleted a decision.${rest}` : `No errors in the ${scope}.${rest}`;
}
async function run5(args) {
  const {
    values,
    positionals: [range]
  } = parseArguments("audit", args, { format: { type: "string" } }, 1);
  const format2 = oneOf("--format", values.format ?? "text", ["text", "json"]);
  const git = await atRoot(new Git(process.cwd()));
  const head = await readHead(git);
  const { config } = await configure({
    parents: [],
    trusted: { name: "HEAD", files: head.files },
    ownFiles: head.files
  });
  const commits = range ?? head.id ? await commitsIn(git, range ?? "HEAD") : [];
  const isPartial = commits.some(({ parents }) => !parents.length) && await isShallow(git);
  const options = { terminal: terminalOf(process.stdout), locate: locatorFrom(git.cwd) };
  const showProgress = (text) => process.stderr.isTTY ? printError(`\r\x1B[K${text}`) : void 0;
  let findings = [];
  const logs = /* @__PURE__ */ new Set();
  showProgress(`Reading ${count(commits.length, "commit")}\u2026`);
  for await (const batch of audit(git, commits, config)) {
    showProgress("");
    if (format2 === "text") print(batch.findings.map((finding) => renderFinding(finding, options)).join(""));
    showProgress(`Auditing ${count(commits.length, "commit")}: ${Math.round(batch.progress * 100)}%`);
    findings = findings.concat(batch.findings);
    for (const path of batch.paths) logs.add(path);
  }
  showProgress("");
  const failed = fails({ findings });
  if (isPartial && !failed) throw new GateError(MISSING_HISTORY);
  if (format2 === "json") print(renderJson({ findings: findings.toSorted(byPlace), files: logs.size, preexisting: 0 }));
  else
    print(
      `${paint(options.terminal, summarise(findings, commits.length, isPartial), "bold", failed ? "red" : "green")}
`
    );
  if (isPartial) printError(`plangate: ${MISSING_HISTORY}
`);
  return Number(failed);
}
var MISSING_HISTORY;
var init_audit2 = __esm({
  "src/cli/audit.ts"() {
    "use strict";
    init_check();
    init_configure();
    init_errors();
    init_git();
    init_history2();
    init_layout();
    init_json();
    init_terminal();
    init_text();
    init_wording();
    init_audit();
    init_head();
    init_arguments();
    init_output();
    init_target();
    MISSING_HISTORY = "This clone is shallow, so part of its history is missing and was not audited. Run git fetch --unshallow.";
  }
});

// node_modules/string-width/node_modules/ansi-regex/index.js
function ansiRegex({ onlyFirst = false } = {}) {
  return new RegExp(pattern2, onlyFirst ? void 0 : "g");
}
var ST, stringControls, osc, controlString, linuxPalette, csi, escape, pattern2;
var init_ansi_regex = __esm({
  "node_modules/string-width/node_modules/ansi-regex/index.js"() {
    ST = String.raw`(?:\u001B\u005C|\u009C)`;
    stringControls = String.raw`\u0018\u001A\u001B\u0080-\u009F`;
    osc = String.raw`(?:\u001B\]|\u009D)[^\u0007${stringControls}]*(?:\u0007|${ST})`;
    controlString = String.raw`(?:\u001B[PX^_k]|[\u0090\u0098\u009E\u009F])[^${stringControls}]*${ST}`;
    linuxPalette = String.raw`\u001B\](?:P[\dA-Fa-f]{7}|R)(?:\u0007|${ST})?`;
    csi = String.raw`(?:\u001B\[|\u009B)[\u0030-\u003F]*[\u0020-\u002F]*[\u0040-\u007E]`;
    escape = String.raw`\u001B(?:[\u0020-\u002F]+[\u0030-\u007E]|[\dA-PR-TZcf-oq-uy=><~|}])`;
    pattern2 = `${linuxPalette}|${osc}|${controlString}|${csi}|${escape}`;
  }
});

// node_modules/string-width/node_modules/strip-ansi/index.js
function stripAnsi(string) {
  if (typeof string !== "string") {
    throw new TypeError(`Expected a \`string\`, got \`${typeof string}\``);
  }
  if (!string.includes("\x1B") && !string.includes("\x9B")) {
    return string;
  }
  return string.replace(regex, "");
}
var regex;
var init_strip_ansi = __esm({
  "node_modules/string-width/node_modules/strip-ansi/index.js"() {
    init_ansi_regex();
    regex = ansiRegex();
  }
});

// node_modules/get-east-asian-width/lookup-data.js
var ambiguousMinimalCodePoint, ambiguousMaximumCodePoint, ambiguousRanges, fullwidthMinimalCodePoint, fullwidthMaximumCodePoint, fullwidthRanges, wideMinimalCodePoint, wideMaximumCodePoint, wideRanges;
var init_lookup_data = __esm({
  "node_modules/get-east-asian-width/lookup-data.js"() {
    ambiguousMinimalCodePoint = 161;
    ambiguousMaximumCodePoint = 1114109;
    ambiguousRanges = [161, 161, 164, 164, 167, 168, 170, 170, 173, 174, 176, 180, 182, 186, 188, 191, 198, 198, 208, 208, 215, 216, 222, 225, 230, 230, 232, 234, 236, 237, 240, 240, 242, 243, 247, 250, 252, 252, 254, 254, 257, 257, 273, 273, 275, 275, 283, 283, 294, 295, 299, 299, 305, 307, 312, 312, 319, 322, 324, 324, 328, 331, 333, 333, 338, 339, 358, 359, 363, 363, 462, 462, 464, 464, 466, 466, 468, 468, 470, 470, 472, 472, 474, 474, 476, 476, 593, 593, 609, 609, 708, 708, 711, 711, 713, 715, 717, 717, 720, 720, 728, 731, 733, 733, 735, 735, 768, 879, 913, 929, 931, 937, 945, 961, 963, 969, 1025, 1025, 1040, 1103, 1105, 1105, 8208, 8208, 8211, 8214, 8216, 8217, 8220, 8221, 8224, 8226, 8228, 8231, 8240, 8240, 8242, 8243, 8245, 8245, 8251, 8251, 8254, 8254, 8308, 8308, 8319, 8319, 8321, 8324, 8364, 8364, 8451, 8451, 8453, 8453, 8457, 8457, 8467, 8467, 8470, 8470, 8481, 8482, 8486, 8486, 8491, 8491, 8531, 8532, 8539, 8542, 8544, 8555, 8560, 8569, 8585, 8585, 8592, 8601, 8632, 8633, 8658, 8658, 8660, 8660, 8679, 8679, 8704, 8704, 8706, 8707, 8711, 8712, 8715, 8715, 8719, 8719, 8721, 8721, 8725, 8725, 8730, 8730, 8733, 8736, 8739, 8739, 8741, 8741, 8743, 8748, 8750, 8750, 8756, 8759, 8764, 8765, 8776, 8776, 8780, 8780, 8786, 8786, 8800, 8801, 8804, 8807, 8810, 8811, 8814, 8815, 8834, 8835, 8838, 8839, 8853, 8853, 8857, 8857, 8869, 8869, 8895, 8895, 8978, 8978, 9312, 9449, 9451, 9547, 9552, 9587, 9600, 9615, 9618, 9621, 9632, 9633, 9635, 9641, 9650, 9651, 9654, 9655, 9660, 9661, 9664, 9665, 9670, 9672, 9675, 9675, 9678, 9681, 9698, 9701, 9711, 9711, 9733, 9734, 9737, 9737, 9742, 9743, 9756, 9756, 9758, 9758, 9792, 9792, 9794, 9794, 9824, 9825, 9827, 9829, 9831, 9834, 9836, 9837, 9839, 9839, 9886, 9887, 9919, 9919, 9926, 9933, 9935, 9939, 9941, 9953, 9955, 9955, 9960, 9961, 9963, 9969, 9972, 9972, 9974, 9977, 9979, 9980, 9982, 9983, 10045, 10045, 10102, 10111, 11094, 11097, 12872, 12879, 57344, 63743, 65024, 65039, 65533, 65533, 127232, 127242, 127248, 127277, 127280, 127337, 127344, 127373, 127375, 127376, 127387, 127404, 917760, 917999, 983040, 1048573, 1048576, 1114109];
    fullwidthMinimalCodePoint = 12288;
    fullwidthMaximumCodePoint = 65510;
    fullwidthRanges = [12288, 12288, 65281, 65376, 65504, 65510];
    wideMinimalCodePoint = 4352;
    wideMaximumCodePoint = 262141;
    wideRanges = [4352, 4447, 8986, 8987, 9001, 9002, 9193, 9196, 9200, 9200, 9203, 9203, 9725, 9726, 9748, 9749, 9776, 9783, 9800, 9811, 9855, 9855, 9866, 9871, 9875, 9875, 9889, 9889, 9898, 9899, 9917, 9918, 9924, 9925, 9934, 9934, 9940, 9940, 9962, 9962, 9970, 9971, 9973, 9973, 9978, 9978, 9981, 9981, 9989, 9989, 9994, 9995, 10024, 10024, 10060, 10060, 10062, 10062, 10067, 10069, 10071, 10071, 10133, 10135, 10160, 10160, 10175, 10175, 11035, 11036, 11088, 11088, 11093, 11093, 11904, 11929, 11931, 12019, 12032, 12245, 12272, 12287, 12289, 12350, 12353, 12438, 12441, 12543, 12549, 12591, 12593, 12686, 12688, 12773, 12783, 12830, 12832, 12871, 12880, 42124, 42128, 42182, 43360, 43388, 44032, 55203, 63744, 64255, 65040, 65049, 65072, 65106, 65108, 65126, 65128, 65131, 94176, 94180, 94192, 94198, 94208, 101594, 101631, 101664, 101760, 101874, 101888, 102801, 102816, 102866, 110576, 110579, 110581, 110587, 110589, 110590, 110592, 110888, 110898, 110898, 110928, 110930, 110933, 110933, 110948, 110952, 110960, 111355, 119552, 119638, 119648, 119670, 126980, 126980, 127183, 127183, 127374, 127374, 127377, 127386, 127406, 127406, 127488, 127490, 127504, 127547, 127552, 127560, 127568, 127569, 127584, 127589, 127744, 127776, 127789, 127797, 127799, 127868, 127870, 127891, 127904, 127946, 127951, 127955, 127968, 127984, 127988, 127988, 127992, 128062, 128064, 128064, 128066, 128252, 128255, 128317, 128331, 128334, 128336, 128359, 128378, 128378, 128405, 128406, 128420, 128420, 128507, 128591, 128640, 128709, 128716, 128716, 128720, 128722, 128725, 128729, 128732, 128735, 128747, 128748, 128756, 128764, 128986, 128986, 128992, 129003, 129008, 129008, 129292, 129338, 129340, 129349, 129351, 129535, 129648, 129660, 129664, 129734, 129736, 129736, 129740, 129757, 129759, 129771, 129775, 129786, 131072, 196605, 196608, 262141];
  }
});

// node_modules/get-east-asian-width/utilities.js
var isInRange;
var init_utilities = __esm({
  "node_modules/get-east-asian-width/utilities.js"() {
    isInRange = (ranges, codePoint) => {
      let low = 0;
      let high = Math.floor(ranges.length / 2) - 1;
      while (low <= high) {
        const mid = Math.floor((low + high) / 2);
        const i = mid * 2;
        if (codePoint < ranges[i]) {
          high = mid - 1;
        } else if (codePoint > ranges[i + 1]) {
          low = mid + 1;
        } else {
          return true;
        }
      }
      return false;
    };
  }
});

// node_modules/get-east-asian-width/lookup.js
function findWideFastPathRange(ranges) {
  let fastPathStart = ranges[0];
  let fastPathEnd = ranges[1];
  for (let index = 0; index < ranges.length; index += 2) {
    const start = ranges[index];
    const end = ranges[index + 1];
    if (commonCjkCodePoint >= start && commonCjkCodePoint <= end) {
      return [start, end];
    }
    if (end - start > fastPathEnd - fastPathStart) {
      fastPathStart = start;
      fastPathEnd = end;
    }
  }
  return [fastPathStart, fastPathEnd];
}
var commonCjkCodePoint, wideFastPathStart, wideFastPathEnd, isAmbiguous, isFullwidth, isWide;
var init_lookup = __esm({
  "node_modules/get-east-asian-width/lookup.js"() {
    init_lookup_data();
    init_utilities();
    commonCjkCodePoint = 19968;
    [wideFastPathStart, wideFastPathEnd] = /* @__PURE__ */ findWideFastPathRange(wideRanges);
    isAmbiguous = (codePoint) => {
      if (codePoint < ambiguousMinimalCodePoint || codePoint > ambiguousMaximumCodePoint) {
        return false;
      }
      return isInRange(ambiguousRanges, codePoint);
    };
    isFullwidth = (codePoint) => {
      if (codePoint < fullwidthMinimalCodePoint || codePoint > fullwidthMaximumCodePoint) {
        return false;
      }
      return isInRange(fullwidthRanges, codePoint);
    };
    isWide = (codePoint) => {
      if (codePoint >= wideFastPathStart && codePoint <= wideFastPathEnd) {
        return true;
      }
      if (codePoint < wideMinimalCodePoint || codePoint > wideMaximumCodePoint) {
        return false;
      }
      return isInRange(wideRanges, codePoint);
    };
  }
});

// node_modules/get-east-asian-width/index.js
function validate2(codePoint) {
  if (!Number.isSafeInteger(codePoint)) {
    throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
  }
}
function eastAsianWidth(codePoint, { ambiguousAsWide = false } = {}) {
  validate2(codePoint);
  if (isFullwidth(codePoint) || isWide(codePoint) || ambiguousAsWide && isAmbiguous(codePoint)) {
    return 2;
  }
  return 1;
}
var init_get_east_asian_width = __esm({
  "node_modules/get-east-asian-width/index.js"() {
    init_lookup();
  }
});

// node_modules/string-width/index.js
function isDoubleWidthNonRgiEmojiSequence(segment) {
  if (segment.length > 50) {
    return false;
  }
  if (unqualifiedKeycapRegex.test(segment)) {
    return true;
  }
  if (segment.includes("\u200D")) {
    const pictographics = segment.match(extendedPictographicRegex);
    return pictographics !== null && pictographics.length >= 2;
  }
  return false;
}
function baseVisible(segment) {
  const index = segment.search(visibleCharacterRegex);
  return index === -1 ? void 0 : segment.slice(index);
}
function isHangulLeadingJamo(codePoint) {
  return codePoint >= 4352 && codePoint <= 4447 || codePoint >= 43360 && codePoint <= 43388;
}
function isHangulVowelJamo(codePoint) {
  return codePoint >= 4448 && codePoint <= 4519 || codePoint >= 55216 && codePoint <= 55238;
}
function isHangulTrailingJamo(codePoint) {
  return codePoint >= 4520 && codePoint <= 4607 || codePoint >= 55243 && codePoint <= 55291;
}
function isHangulJamo(codePoint) {
  return isHangulLeadingJamo(codePoint) || isHangulVowelJamo(codePoint) || isHangulTrailingJamo(codePoint);
}
function hangulClusterWidth(visibleSegment, eastAsianWidthOptions) {
  const codePoints = [];
  for (const character of visibleSegment) {
    if (!visibleCharacterRegex.test(character)) {
      continue;
    }
    codePoints.push(character.codePointAt(0));
  }
  if (codePoints.length === 0) {
    return void 0;
  }
  let width = 0;
  for (let index = 0; index < codePoints.length; index++) {
    const codePoint = codePoints[index];
    if (!isHangulJamo(codePoint)) {
      if (width === 0) {
        return void 0;
      }
      for (let remaining = index; remaining < codePoints.length; remaining++) {
        width += eastAsianWidth(codePoints[remaining], eastAsianWidthOptions);
      }
      return width;
    }
    if (isHangulLeadingJamo(codePoint) && isHangulVowelJamo(codePoints[index + 1])) {
      width += 2;
      index += isHangulTrailingJamo(codePoints[index + 2]) ? 2 : 1;
      continue;
    }
    width += eastAsianWidth(codePoint, eastAsianWidthOptions);
  }
  return width;
}
function trailingWidth(visibleSegment, eastAsianWidthOptions) {
  let extra = 0;
  let first = true;
  for (const character of visibleSegment) {
    if (first) {
      first = false;
      continue;
    }
    if (spacingMarkRegex.test(character) || character >= "\uFF00" && character <= "\uFFEF") {
      extra += eastAsianWidth(character.codePointAt(0), eastAsianWidthOptions);
    }
  }
  return extra;
}
function stringWidth(input, options = {}) {
  if (typeof input !== "string" || input.length === 0) {
    return 0;
  }
  const {
    ambiguousIsNarrow = true,
    countAnsiEscapeCodes = false
  } = options;
  let string = input;
  if (!countAnsiEscapeCodes && (string.includes("\x1B") || string.includes("\x9B"))) {
    string = stripAnsi(string);
  }
  if (string.length === 0) {
    return 0;
  }
  if (/^[\u0020-\u007E]*$/.test(string)) {
    return string.length;
  }
  let width = 0;
  const eastAsianWidthOptions = { ambiguousAsWide: !ambiguousIsNarrow };
  for (const { segment } of segmenter.segment(string)) {
    const visibleSegment = baseVisible(segment);
    if (visibleSegment === void 0) {
      continue;
    }
    if (rgiEmojiRegex.test(segment) || isDoubleWidthNonRgiEmojiSequence(segment)) {
      width += 2;
      continue;
    }
    const hangulWidth = hangulClusterWidth(visibleSegment, eastAsianWidthOptions);
    if (hangulWidth !== void 0) {
      width += hangulWidth;
      continue;
    }
    const codePoint = visibleSegment.codePointAt(0);
    width += eastAsianWidth(codePoint, eastAsianWidthOptions);
    width += trailingWidth(visibleSegment, eastAsianWidthOptions);
  }
  return width;
}
var segmenter, visibleCharacterRegex, spacingMarkRegex, rgiEmojiRegex, unqualifiedKeycapRegex, extendedPictographicRegex;
var init_string_width = __esm({
  "node_modules/string-width/index.js"() {
    init_strip_ansi();
    init_get_east_asian_width();
    segmenter = new Intl.Segmenter();
    visibleCharacterRegex = new RegExp("[^\\p{Default_Ignorable_Code_Point}\\p{Control}\\p{Format}\\p{Nonspacing_Mark}\\p{Enclosing_Mark}\\p{Surrogate}]", "v");
    spacingMarkRegex = new RegExp("\\p{Spacing_Mark}", "v");
    rgiEmojiRegex = new RegExp("^\\p{RGI_Emoji}$", "v");
    unqualifiedKeycapRegex = /^[\d#*]\u20E3$/;
    extendedPictographicRegex = new RegExp("\\p{Extended_Pictographic}", "gu");
  }
});

// src/views/board.ts
function toCard(doc) {
  const isNyia = doc.is("plan") || doc.is("flat-plan");
  if (!isNyia && !(doc.is("pilot") && doc.model.isPilot)) return void 0;
  const { model } = doc;
  const marks = "checklist" in model ? model.checklist.map(({ mark }) => mark) : model.prose.flatMap((line) => /^\s*(?:[-*+]|\d+[.)]) \[(.)\]/.exec(line)?.[1] ?? []);
  return {
    contract: isNyia ? "nyia" : "pilot",
    path: doc.path,
    name: isNyia ? fileName(planFolder(doc.path, doc.kind)) : fileName(doc.path).replace(/\.\w+$/, ""),
    title: shown(titleOf(model.prose)?.replace(/^(?:Meta-)?Plan:\s*/, "")),
    status: shown(model.statusLine?.value),
    validStatus: model.status !== void 0,
    roadmap: shown("roadmap" in model ? model.roadmap : model.fields.get("Roadmap")?.value),
    tasks: { done: marks.filter((mark) => mark.toLowerCase() === "x").length, total: marks.length }
  };
}
function buildBoard(docs) {
  const cards = docs.flatMap((doc) => {
    const card = toCard(doc);
    doc.release();
    return card ? {
      card,
      rank: WORST_FIRST.indexOf(stageOf(card)),
      number: card.contract === "nyia" ? parseInt(parsePlanName(card.name).number) : Number.MAX_VALUE
    } : [];
  });
  return cards.sort((a, b3) => a.rank - b3.rank || a.number - b3.number).map(({ card }) => card);
}
function renderBoard(cards, terminal) {
  if (!cards.length) return "No plans found.\n";
  const cells = (card) => [
    card.validStatus ? card.status ?? "" : card.status ? `${clip(card.status, 14)} (?)` : "-",
    clip(card.name, 48),
    card.tasks.total ? `${card.tasks.done}/${card.tasks.total}` : "-",
    clip(card.roadmap ?? "-", 24),
    clip(card.title ?? "", 100)
  ].map(printable);
  const rows = [["STATUS", "PLAN", "TASKS", "ROADMAP", "TITLE"], ...cards.map(cells)];
  const widths = [0, 1, 2, 3].map(
    (column) => rows.reduce((most, row) => Math.max(most, stringWidth(row[column] ?? "")), 0)
  );
  const titleRoom = Math.max(12, (terminal.columns ?? Infinity) - widths.reduce((sum, width) => sum + width + 2, 1));
  const fit = (title2) => stringWidth(title2) <= titleRoom ? title2 : clip(title2, Math.floor(title2.length * titleRoom / stringWidth(title2)) - 1);
  const lines = rows.map((row, index) => {
    const [status = "", ...rest] = row.map(
      (cell, column) => column < 4 ? cell + " ".repeat((widths[column] ?? 0) - stringWidth(cell)) : fit(cell)
    );
    const card = cards[index - 1];
    if (!card) return paint(terminal, [status, ...rest].join("  "), "bold");
    return `${paint(terminal, status, card.validStatus ? COLOURS[stageOf(card)] ?? "dim" : "bold")}  ${rest.join("  ")}`.trimEnd();
  });
  return `${lines.join("\n")}
`;
}
var LIKE, COLOURS, stageOf, shown;
var init_board = __esm({
  "src/views/board.ts"() {
    "use strict";
    init_string_width();
    init_classify();
    init_markdown();
    init_nyia_plan();
    init_secrets();
    init_terminal();
    init_wording();
    LIKE = { PENDING: "Active", COMPLETE: "Review", VERIFIED: "Done" };
    COLOURS = {
      Blocked: "red",
      Active: "yellow",
      Review: "magenta",
      Ready: "cyan",
      Draft: "blue",
      Done: "green",
      Dropped: "dim"
    };
    stageOf = ({ status, validStatus }) => validStatus && status ? LIKE[status] ?? (WORST_FIRST.includes(status) ? status : "Draft") : "Draft";
    shown = (text) => text ? redact(text) : null;
  }
});

// src/views/documents.ts
async function documentsOnDisk(git, kinds) {
  const source = await allFilesSource(await atRoot(git));
  const { config } = await configure(source);
  const files2 = (await source.listFiles()).filter((file) => kindsOf(file, config).some((kind) => kinds.includes(kind)));
  const docs = await loadDocs(files2, source, config);
  return docs.filter(({ kind }) => kinds.includes(kind)).sort((a, b3) => a.path < b3.path ? -1 : 1);
}
var init_documents = __esm({
  "src/views/documents.ts"() {
    "use strict";
    init_changes();
    init_configure();
    init_layout();
    init_disk();
  }
});

// src/cli/board.ts
var board_exports = {};
__export(board_exports, {
  run: () => run6
});
async function run6(args) {
  const { values } = parseArguments("board", args, { format: { type: "string" } });
  const format2 = oneOf("--format", values.format ?? "text", ["text", "json"]);
  const plans = buildBoard(await documentsOnDisk(new Git(process.cwd()), ["plan", "flat-plan", "pilot"]));
  print(format2 === "json" ? toJson({ plans }) : renderBoard(plans, terminalOf(process.stdout)));
  return 0;
}
var init_board2 = __esm({
  "src/cli/board.ts"() {
    "use strict";
    init_git();
    init_json();
    init_terminal();
    init_board();
    init_documents();
    init_arguments();
    init_output();
  }
});

// src/views/trail.ts
function buildTrail(docs) {
  const trail = { decisions: [], malformed: [] };
  for (const doc of docs.filter((doc2) => doc2.is("log"))) {
    const { path } = doc;
    const plan2 = fileName(folderOf(path));
    const safe = findSecrets(doc.text).length ? redact : String;
    if (doc.obstacle) trail.malformed.push({ path, line: 1 });
    for (const entry2 of doc.obstacle ? [] : doc.model.entries) {
      if (entryFaults(entry2).length) trail.malformed.push({ path, line: entry2.start });
      const header = entry2.header && parseHeader(safe(entry2.header.text));
      if (!header) continue;
      const fields = fieldsOf(entry2);
      const field = (wanted) => safe(fields.find(({ name: name2 }) => name2 === wanted)?.value ?? "");
      trail.decisions.push({
        ...header,
        plan: plan2,
        path,
        line: entry2.start,
        topic: field("Topic"),
        question: field("Question"),
        options: field("Options").split("|").map((option) => option.trim()).filter(Boolean),
        decision: field("Decision"),
        supersedes: supersededIds(field("Supersedes")).filter(Boolean),
        supersededBy: []
      });
    }
    doc.release();
  }
  const inLog = new Map(trail.decisions.map((decision) => [`${decision.id} ${decision.path}`, decision]));
  const anywhere = new Map(trail.decisions.map((decision) => [decision.id, decision]));
  for (const { id, path, supersedes } of trail.decisions) {
    for (const old of supersedes) (inLog.get(`${old} ${path}`) ?? anywhere.get(old))?.supersededBy.push(id);
  }
  return trail;
}
function namesPlan(wanted, path) {
  const folder2 = folderOf(path);
  const { name: name2, number: number2, slug: slug2 } = parsePlanName(folder2);
  return [name2, slug2, folder2, path].includes(wanted.replace(/\/$/, "")) || wanted.replace(/^0+(?=\d)/, "") === number2;
}
function renderDecision(decision, terminal) {
  const { id, date, by, topic, question, options, supersedes, supersededBy } = decision;
  const isLive = !supersededBy.length;
  const row = (label, text) => text ? `    ${paint(terminal, label.padEnd(11), "dim")} ${wrap(terminal, printable(text), 16)}
` : "";
  const mark = isLive ? "" : `  ${paint(terminal, printable(`superseded by ${supersededBy.join(", ")}`), "yellow")}`;
  return `  ${paint(terminal, printable(`${date}  ${topic}`), isLive ? "bold" : "dim")}  ${paint(terminal, printable(`${id}, by ${by}`), "dim")}${mark}
` + row("Question", question) + row("Options", options.join(" | ")) + row("Decision", decision.decision) + row("Supersedes", supersedes.join(", "));
}
function renderTrail(decisions, terminal) {
  const logs = [...groupBy(decisions, ({ path }) => path)].map(
    ([path, own]) => `${paint(terminal, printable(own[0].plan), "bold", "cyan")}  ${paint(terminal, printable(path), "dim")}
${own.map((decision) => renderDecision(decision, terminal)).join("")}`
  );
  return logs.join("\n") || "No decisions found.\n";
}
var init_trail = __esm({
  "src/views/trail.ts"() {
    "use strict";
    init_classify();
    init_collections();
    init_decision_log();
    init_secrets();
    init_terminal();
    init_entry_format();
  }
});

// src/cli/decisions.ts
var decisions_exports = {};
__export(decisions_exports, {
  run: () => run7
});
async function run7(args) {
  const {
    values,
    positionals: [plan2]
  } = parseArguments("decisions", args, OPTIONS, 1);
  const { by, since } = values;
  const format2 = oneOf("--format", values.format ?? "text", ["text", "json"]);
  if (since !== void 0 && !isIsoDate(since))
    throw new GateError(`--since does not take "${since}". Give a date as YYYY-MM-DD.`);
  const docs = await documentsOnDisk(new Git(process.cwd()), plan2 === void 0 ? ["log"] : ["log", "plan"]);
  const wanted = new Set(docs.map(({ path }) => path).filter((path) => plan2 === void 0 || namesPlan(plan2, path)));
  if (plan2 !== void 0 && !wanted.size) throw new GateError(`There is no plan "${plan2}". plangate board lists them.`);
  const trail = buildTrail(docs);
  const malformed = trail.malformed.filter(({ path }) => wanted.has(path));
  const decisions = trail.decisions.filter(
    (decision) => wanted.has(decision.path) && (by === void 0 || decision.by.toLowerCase() === by.toLowerCase()) && decision.date >= (since ?? "")
  );
  print(format2 === "json" ? toJson({ decisions, malformed }) : renderTrail(decisions, terminalOf(process.stdout)));
  if (malformed.length)
    printError(malformed.map(({ path, line }) => `warning: malformed entry at ${printable(path)}:${line}
`).join(""));
  return 0;
}
var OPTIONS;
var init_decisions = __esm({
  "src/cli/decisions.ts"() {
    "use strict";
    init_errors();
    init_dates();
    init_git();
    init_json();
    init_terminal();
    init_documents();
    init_trail();
    init_arguments();
    init_output();
    OPTIONS = { format: { type: "string" }, by: { type: "string" }, since: { type: "string" } };
  }
});

// src/report/rule-docs.ts
function exampleLines(files2, committed = {}, other = {}) {
  return Object.entries(files2).flatMap(([path, text]) => {
    if (text === null) return `${path} (deleted)`;
    const before = committed[path];
    const { hunks } = structuredPatch("", "", visible(before ?? other[path] ?? ""), visible(text), "", "", {
      context: 2
    });
    const lines = hunks.flatMap((hunk, index) => index ? ["  \u2026", ...hunk.lines] : hunk.lines).filter((line) => !line.startsWith("\\"));
    const shown2 = before ? lines : lines.filter((line) => !line.startsWith("-")).map((line) => ` ${line.replace(/^[+ ]/, "")}`);
    return [path, ...shown2.slice(0, 9).map((line) => `${line.charAt(0)} ${line.slice(1)}`.trimEnd())];
  });
}
function examples({ docs: { example } }) {
  return [
    { title: "Bad", lines: exampleLines(example.bad, example.committed, example.good) },
    { title: "Good", lines: exampleLines(example.good, example.committed, example.bad) }
  ];
}
function renderRuleList(terminal) {
  const width = Math.max(...RULES.map(({ id }) => id.length));
  const rows = RULES.map(({ id, severity, docs }) => {
    const level = paint(terminal, severity.padEnd(7), severity === "error" ? "red" : "yellow");
    return `${paint(terminal, id.padEnd(width), "bold")}  ${level}  ${wrap(terminal, docs.summary, width + 11)}
`;
  });
  return `${rows.join("")}
plangate explain RULE gives a rule's reason, examples and way out.
`;
}
function renderRule(rule, terminal) {
  const { id, severity, docs } = rule;
  const section = (title2, body) => `${paint(terminal, title2, "bold")}
  ${body}`;
  const prose = (title2, text) => section(title2, wrap(terminal, text, 2));
  const colour = (line) => /^[+-]/.test(line) ? paint(terminal, line, line.startsWith("+") ? "green" : "red") : line;
  const sections = [
    prose(`${id} (${severity})`, docs.summary),
    prose("Why", docs.why),
    ...examples(rule).map(({ title: title2, lines }) => section(title2, lines.map(colour).join("\n  "))),
    prose("The way out", severity === "error" ? `${docs.wayOut} ${waivers(id)}` : docs.wayOut),
    docs.departure && prose("Against the contract's letter", docs.departure)
  ];
  return `${sections.filter(Boolean).join("\n\n")}
`;
}
var visible, waivers;
var init_rule_docs = __esm({
  "src/report/rule-docs.ts"() {
    "use strict";
    init_libesm();
    init_rules();
    init_terminal();
    visible = (text) => text.replace(/\r\n?/g, "\u240D\n");
    waivers = (id) => `To let one change through: PLANGATE_WAIVE=${id} for a commit, the trailer "Plangate-Waive: ${id} <reason>" for its push, and the label plangate-waive:${id} on a pull request.`;
  }
});

// src/cli/explain.ts
var explain_exports = {};
__export(explain_exports, {
  run: () => run8
});
function run8(args) {
  const [id] = parseArguments("explain", args, {}, 1).positionals;
  const terminal = terminalOf(process.stdout);
  print(id === void 0 ? renderRuleList(terminal) : renderRule(ruleNamed(id), terminal));
  return 0;
}
var init_explain = __esm({
  "src/cli/explain.ts"() {
    "use strict";
    init_rule_docs();
    init_terminal();
    init_waivers();
    init_arguments();
    init_output();
  }
});

// src/cli/hook-pre-commit.ts
var hook_pre_commit_exports = {};
__export(hook_pre_commit_exports, {
  run: () => run9
});
async function run9() {
  const git = new Git(process.cwd());
  const waivers2 = environmentWaivers();
  const source = await stagedSource(git);
  const report = await check(source, { waivers: waivers2 });
  await leavePathHints(git, source, report.config);
  if (report.findings.length)
    printError(
      renderText(report, { terminal: terminalOf(process.stderr), blocks: "commit", fixCommand: "plangate fix" })
    );
  return Number(fails(report));
}
var init_hook_pre_commit = __esm({
  "src/cli/hook-pre-commit.ts"() {
    "use strict";
    init_check();
    init_git();
    init_terminal();
    init_text();
    init_path_hints();
    init_staged();
    init_waivers();
    init_output();
  }
});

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
async function fetchLacked(git, remote, commits) {
  const lacked = await lackedObjects(git, commits);
  const quietly = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc"];
  if (lacked.length) await git.text(["fetch", ...quietly, "--", remote, ...lacked]);
  return lacked;
}
var init_remote = __esm({
  "src/git/remote.ts"() {
    "use strict";
    init_objects();
  }
});

// src/sources/push.ts
async function pushSource(git, { branch, oldTip, newTip }, remote) {
  const isDefault = remote.branches.some((known) => known.name === branch && known.isDefault);
  const branches = remote.branches.filter(({ name: name2 }) => name2 !== branch);
  if (oldTip) branches.push({ name: branch, id: oldTip, isDefault, isCurrent: false });
  const main2 = branches.find(({ isDefault: isDefault2 }) => isDefault2) ?? branches.find(({ name: name2 }) => name2 === "main" || name2 === "master");
  if (main2) await remote.fetch([main2.id]);
  const { isTrunk } = main2 ? (await loadConfig(filesAt(git, main2.id))).config : DEFAULT_CONFIG;
  const trunks = branches.filter(({ name: name2, isDefault: isDefault2 }) => isDefault2 || isTrunk(name2));
  const isOldTrunk = trunks.some(({ name: name2 }) => name2 === branch);
  const tips = isOldTrunk && oldTip ? [oldTip] : tipsOf(trunks);
  await remote.fetch(tips);
  const base = await nearestTrunk(git, tips, newTip);
  const source = base && !isOldTrunk ? await branchSource(git, base, newTip, () => Promise.resolve(tips)) : await tipToTipSource(git, base, newTip);
  const commits = await describeCommits(git, base ? [newTip, `^${base}`] : [newTip]);
  return { source, waivers: commits.flatMap(trailerWaivers), isTrunk: isOldTrunk };
}
var init_push = __esm({
  "src/sources/push.ts"() {
    "use strict";
    init_config();
    init_load();
    init_history2();
    init_trees();
    init_trunks();
    init_range();
    init_waivers();
  }
});

// src/cli/input.ts
async function readStandardInput() {
  const chunks = [];
  try {
    for (let length = 1; length > 0; ) {
      const chunk = Buffer.allocUnsafe(2 ** 16);
      length = (0, import_node_fs17.readSync)(0, chunk);
      chunks.push(chunk.subarray(0, length));
    }
  } catch (error) {
    if (errorCode(error) === "EAGAIN") chunks.push(...await process.stdin.toArray());
    else if (errorCode(error) !== "EOF") throw error;
  }
  return Buffer.concat(chunks).toString();
}
var import_node_fs17;
var init_input = __esm({
  "src/cli/input.ts"() {
    "use strict";
    import_node_fs17 = require("node:fs");
    init_errors();
  }
});

// src/cli/hook-pre-push.ts
var hook_pre_push_exports = {};
__export(hook_pre_push_exports, {
  run: () => run10
});
function parsePushes(input) {
  return input.split(/\r?\n/).filter(Boolean).flatMap((line) => {
    const [newTip = "", ref = "", oldTip = ""] = line.split(" ").slice(-3);
    if (!isId(newTip) || !isId(oldTip))
      throw new GateError(
        "The pre-push hook did not get git's list of refs. Pass the hook's standard input on to plangate."
      );
    return ref.startsWith("refs/heads/") && unlessZero(newTip) ? { branch: ref.slice("refs/heads/".length), oldTip: unlessZero(oldTip), newTip } : [];
  });
}
async function run10([name2 = "origin", url = name2]) {
  const pushes = parsePushes(await readStandardInput());
  if (!pushes.length) return 0;
  const git = new Git(process.cwd());
  const typed = environmentWaivers();
  const tracked = await listBranches(git, name2);
  const branches = tracked.some(({ name: name3, isDefault }) => isDefault || DEFAULT_CONFIG.isTrunk(name3)) ? tracked : await listRemoteBranches(git, url);
  const fetched = /* @__PURE__ */ new Set();
  const fetch = async (commits) => {
    for (const id of await fetchLacked(git, url, commits)) fetched.add(id);
  };
  let blocked = false;
  for (const push of pushes) {
    const { source, waivers: waivers2 } = await pushSource(git, push, { branches, fetch });
    const report = await check(source, { waivers: [...typed, ...waivers2] });
    if (!report.findings.length) continue;
    printError(
      renderText(report, { terminal: terminalOf(process.stderr), blocks: `push to ${printable(push.branch)}` })
    );
    if (!fails(report)) continue;
    blocked = true;
    printError(
      fetched.has(push.oldTip) ? "The remote has commits that this clone did not have. Pull them first.\n" : "Mend it in a new commit; plangate fix --base REF can help.\n"
    );
  }
  return Number(blocked);
}
var isId, unlessZero;
var init_hook_pre_push = __esm({
  "src/cli/hook-pre-push.ts"() {
    "use strict";
    init_check();
    init_config();
    init_errors();
    init_git();
    init_remote();
    init_trunks();
    init_terminal();
    init_text();
    init_push();
    init_waivers();
    init_input();
    init_output();
    isId = (text) => /^[0-9a-f]{40,64}$/.test(text);
    unlessZero = (id) => /[^0]/.test(id) ? id : void 0;
  }
});

// src/agent/patch.ts
function locate(lines, wanted, from, atEnd = false) {
  for (const read of READINGS) {
    const pattern3 = wanted.map(read);
    for (let at2 = atEnd ? Math.max(from, lines.length - wanted.length) : from; at2 + wanted.length <= lines.length; at2++) {
      if (pattern3.every((line, offset) => line === read(lines[at2 + offset] ?? ""))) return at2;
    }
  }
  return -1;
}
function parseHunks(body) {
  const hunks = [];
  let hunk;
  for (const line of body) {
    const isHeader = line.startsWith("@@");
    if (isHeader || !hunk)
      hunks.push(hunk = { anchor: isHeader ? line.slice(3) : "", old: [], replacement: [], atEnd: false });
    if (line.startsWith("*** End of File")) hunk.atEnd = true;
    if (isHeader || line.startsWith("***")) continue;
    if (!line.startsWith("+")) hunk.old.push(line.slice(1));
    if (!line.startsWith("-")) hunk.replacement.push(line.slice(1));
  }
  return hunks;
}
function applyHunks(text, hunks) {
  const lines = rawLines(text);
  const edits = [];
  let from = 0;
  for (const { anchor, old, replacement, atEnd } of hunks) {
    if (anchor) from = locate(lines, [anchor], from) + 1;
    if (anchor && !from) return void 0;
    let at2 = old.length ? locate(lines, old, from, atEnd) : lines.length;
    if (at2 < 0 && old.at(-1) === "") {
      old.pop();
      if (replacement.at(-1) === "") replacement.pop();
      at2 = locate(lines, old, from, atEnd);
    }
    if (at2 < 0) return void 0;
    edits.push({ line: at2 + 1, remove: old.length, insert: replacement });
    if (old.length) from = at2 + old.length;
  }
  return applyEdits(text, edits);
}
function parsePatch(patch) {
  const envelope = patch.split(/^\*\*\* End Patch/m)[0] ?? "";
  return envelope.split(/^\*\*\* (?=(?:Add|Update|Delete) File: )/m).slice(1).flatMap((section) => {
    const [header = "", ...body] = rawLines(section);
    const file = header.slice(header.indexOf(": ") + 2).trim();
    if (header.startsWith("Delete")) return [{ file, result: () => null }];
    if (header.startsWith("Add")) return [{ file, result: () => body.map((line) => `${line.slice(1)}
`).join("") }];
    const destination = /^\*\*\* Move to: (.+)/.exec(body[0] ?? "")?.[1]?.trim();
    const result = (read) => {
      const text = read(file);
      return text === null ? void 0 : applyHunks(text, parseHunks(body.slice(destination ? 1 : 0)));
    };
    return destination ? [
      { file: destination, result },
      { file, result: () => null }
    ] : [{ file, result }];
  });
}
var plain, READINGS;
var init_patch = __esm({
  "src/agent/patch.ts"() {
    "use strict";
    init_markdown();
    init_edits();
    plain = (line) => line.trim().replace(/[‐-―−]/g, "-").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s/g, " ");
    READINGS = [(line) => line, (line) => line.trimEnd(), plain];
  }
});

// src/agent/event.ts
function replace2(text, edit) {
  const [old, replacement] = [asText(edit.old_string), asText(edit.new_string)];
  if (text === void 0 || old === void 0 || replacement === void 0) return void 0;
  if (!old) return text?.trim() ? void 0 : replacement;
  const parts = toLf(text ?? "").split(toLf(old));
  if (parts.length < 2) return void 0;
  const isGlobal = edit.replace_all === true || edit.allow_multiple === true || Number(edit.expected_replacements) > 1;
  const edited = isGlobal ? parts.join(replacement) : `${parts[0] ?? ""}${replacement}${parts.slice(1).join(toLf(old))}`;
  return text?.includes("\r\n") ? toLf(edited).replaceAll("\n", "\r\n") : edited;
}
function writesOf(tool, input) {
  if (tool === "apply_patch")
    return parsePatch(
      [input.command, input.input, input.patch].flat().flatMap((part) => asText(part) ?? []).join("\n")
    );
  const file = asText(input.file_path);
  if (!file) return [];
  if (tool === "Write" || tool === "write_file") return [{ file, result: () => asText(input.content) }];
  if (tool !== "Edit" && tool !== "MultiEdit" && tool !== "replace") return [];
  const edits = Array.isArray(input.edits) ? input.edits.map(asObject) : [input];
  return [{ file, result: (read) => edits.reduce(replace2, read(file)) }];
}
function parseEvent(json, fallbackCwd) {
  let event;
  try {
    event = asObject(JSON.parse(json));
  } catch {
    event = {};
  }
  const name2 = asText(event.hook_event_name);
  if (!name2)
    throw new GateError(
      "The agent's hook did not get a JSON event on its standard input. Set it up with plangate init --agent."
    );
  const cwd = asText(event.cwd) ?? fallbackCwd;
  if (name2 === "PreToolUse" || name2 === "BeforeTool")
    return { kind: "write", cwd, writes: writesOf(event.tool_name, asObject(event.tool_input)) };
  const isStop = (name2 === "Stop" || name2 === "AfterAgent") && event.stop_hook_active !== true;
  return isStop ? { kind: "stop", cwd, session: asText(event.session_id) } : { kind: "other", cwd };
}
var asObject, asText;
var init_event = __esm({
  "src/agent/event.ts"() {
    "use strict";
    init_errors();
    init_edits();
    init_patch();
    asObject = (value) => typeof value === "object" && value ? value : {};
    asText = (value) => typeof value === "string" ? value : void 0;
  }
});

// src/agent/place.ts
function repositoryAbove(folder2) {
  if ((0, import_node_fs18.existsSync)((0, import_node_path22.join)(folder2, ".git"))) return folder2;
  return (0, import_node_path22.dirname)(folder2) === folder2 ? void 0 : repositoryAbove((0, import_node_path22.dirname)(folder2));
}
function placeOf(file, cwd) {
  const repository = repositoryAbove((0, import_node_path22.dirname)(file));
  const root = repository ?? ((0, import_node_path22.relative)(cwd, file).startsWith("..") ? (0, import_node_path22.parse)(file).root : cwd);
  return { root, inRepository: repository !== void 0, path: toSlashes((0, import_node_path22.relative)(root, file)) };
}
function gatedPlace(file, cwd) {
  const given = (0, import_node_path22.resolve)(cwd, file);
  const places = [.../* @__PURE__ */ new Set([realPath(given), given])].map((candidate) => placeOf(candidate, cwd));
  return places.find(({ path }) => classify(path, DEFAULT_CONFIG).length) ?? places.find(({ root }) => CONFIG_FILES.some((name2) => (0, import_node_fs18.existsSync)((0, import_node_path22.join)(root, name2))));
}
var import_node_fs18, import_node_path22;
var init_place = __esm({
  "src/agent/place.ts"() {
    "use strict";
    import_node_fs18 = require("node:fs");
    import_node_path22 = require("node:path");
    init_classify();
    init_config();
    init_files();
  }
});

// src/sources/work-tree.ts
async function workTreeSource(git, head) {
  const onDisk = (path) => diskFile(git.cwd, path);
  const { visible: visible2, ignored } = await listWorkTree(git);
  const untracked = head.id ? await git.list(["ls-files", "-z", "--others", "--exclude-standard"]) : visible2;
  const against = async (commit) => {
    const deltas = new Map((commit ? await diffWorkTree(git, commit) : []).map((delta) => [pathOf(delta), delta]));
    for (const path of untracked) deltas.set(path, { before: deltas.get(path)?.before, after: onDisk(path) });
    return [...deltas.values()];
  };
  return uncommittedSource(git, head, {
    againstHead: await against(head.id),
    against,
    read: readEither(git),
    ownFiles: filesOnDisk(git.cwd),
    listFiles: () => Promise.resolve(visible2.concat(ignored).flatMap((path) => onDisk(path) ?? [])),
    isOneCommit: () => Promise.resolve(false)
  });
}
async function writeSource(git, head, texts, unrecorded) {
  const against = async (commit) => {
    const committed = commit ? await listFiles(git, commit, [...texts.keys()]) : [];
    return [...texts].map(([path, text]) => ({
      before: unrecorded.has(path) ? diskFile(git.cwd, path) : committed.find((file) => file.path === path),
      after: inMemory(path, text)
    }));
  };
  return uncommittedSource(git, head, {
    againstHead: await against(head.id),
    against,
    byHand: true,
    read: readEither(git),
    ownFiles: head.files,
    // What other files would add are warnings, and those deny no write.
    listFiles: () => Promise.resolve([]),
    isOneCommit: () => Promise.resolve(true)
  });
}
var readEither, inMemory;
var init_work_tree = __esm({
  "src/sources/work-tree.ts"() {
    "use strict";
    init_source();
    init_objects();
    init_trees();
    init_uncommitted();
    init_work_tree_files();
    readEither = (git) => async (files2) => {
      const blobs = (await readBlobs(
        git,
        files2.filter(({ id }) => id)
      )).reverse();
      return files2.map((file) => (file.id ? blobs.pop() : void 0) ?? readDiskFile(git.cwd, file));
    };
    inMemory = (path, text) => text === null ? void 0 : { path, type: "file", bytes: Buffer.from(text) };
  }
});

// src/agent/before-write.ts
var before_write_exports = {};
__export(before_write_exports, {
  beforeWrite: () => beforeWrite
});
async function judgeWrites([first, ...rest], cwd) {
  const { root, inRepository } = first.place;
  const git = new Git(root);
  const head = inRepository ? await readHead(git) : { id: void 0, isMerging: false, files: filesOnDisk(root) };
  const { config } = await loadConfig(head.files);
  const proposed = /* @__PURE__ */ new Map();
  const pending = /* @__PURE__ */ new Map();
  const read = (file) => pending.has(file) ? pending.get(file) ?? null : readText2((0, import_node_path23.resolve)(cwd, file));
  for (const write3 of [first, ...rest].filter(({ place }) => classify(place.path, config).length)) {
    const text = write3.result(read);
    if (text === void 0) continue;
    proposed.set(write3.place.path, text);
    pending.set(write3.file, text);
  }
  if (!proposed.size) return [];
  const paths = [...proposed.keys()];
  const unrecorded = new Set(inRepository ? await ignoredAmong(git, paths) : paths);
  const denials = async (texts) => {
    const { findings } = await check(await writeSource(git, head, texts, unrecorded), { config });
    return findings.filter(({ final, severity }) => final && severity === "error");
  };
  const afterwards = await denials(proposed);
  if (!afterwards.length) return [];
  const already = matchUp(afterwards, await denials(new Map(paths.map((path) => [path, readText2((0, import_node_path23.join)(root, path))]))), [
    ({ rule, path, key }) => `${rule} ${path} ${key}`
  ]);
  return afterwards.filter((finding) => !already.has(finding));
}
async function beforeWrite(writes, cwd) {
  const groups = [...groupBy(writes, ({ place }) => place.root).values()];
  return (await Promise.all(groups.map((group) => judgeWrites(group, cwd)))).flat();
}
var import_node_path23, readText2;
var init_before_write = __esm({
  "src/agent/before-write.ts"() {
    "use strict";
    import_node_path23 = require("node:path");
    init_check();
    init_classify();
    init_collections();
    init_load();
    init_files();
    init_git();
    init_trees();
    init_head();
    init_work_tree_files();
    init_work_tree();
    readText2 = (file) => readIfPresent(file)?.toString() ?? null;
  }
});

// src/agent/on-stop.ts
var on_stop_exports = {};
__export(on_stop_exports, {
  onStop: () => onStop
});
async function onStop(root, session) {
  const git = new Git(root);
  const { findings } = await check(await workTreeSource(git, await readHead(git)));
  const errors = fingerprints(findings.filter(({ severity }) => severity === "error"));
  if (!session) return [...errors.keys()];
  const memo = await gitPath(git, "plangate-reported");
  const [toldTo, ...told] = readIfPresent(memo)?.toString().split("\n") ?? [];
  if (errors.size || told.length) writeAtomically(memo, [session, ...errors.values()].join("\n"));
  const known = new Set(toldTo === session ? told : []);
  return [...errors].filter(([, print2]) => !known.has(print2)).map(([finding]) => finding);
}
var init_on_stop = __esm({
  "src/agent/on-stop.ts"() {
    "use strict";
    init_atomic_write();
    init_check();
    init_files();
    init_git();
    init_layout();
    init_fingerprint();
    init_head();
    init_work_tree();
  }
});

// src/cli/hook-agent.ts
var hook_agent_exports = {};
__export(hook_agent_exports, {
  run: () => run11
});
async function findingsFor(event) {
  const { cwd } = event;
  if (event.kind === "write") {
    const writes = event.writes.flatMap((write3) => {
      const place = gatedPlace(write3.file, cwd);
      return place ? { ...write3, place } : [];
    });
    return writes.length ? (await Promise.resolve().then(() => (init_before_write(), before_write_exports))).beforeWrite(writes, cwd) : [];
  }
  const root = repositoryAbove(cwd);
  return event.kind === "stop" && root ? (await Promise.resolve().then(() => (init_on_stop(), on_stop_exports))).onStop(root, event.session) : [];
}
async function run11() {
  const event = parseEvent(await readStandardInput(), process.cwd());
  const findings = await findingsFor(event);
  if (!findings.length) return 0;
  const { renderFindings: renderFindings2 } = await Promise.resolve().then(() => (init_text(), text_exports));
  const lead = event.kind === "write" ? "plangate refused this write, and the file is unchanged." : "plangate found errors in the work tree. Mend them before you finish.";
  const mends = findings.map((finding) => ({ ...finding, help: finding.mend }));
  printError(`${lead}

${renderFindings2(mends, { terminal: { colour: false } })}`);
  return BLOCK;
}
var BLOCK;
var init_hook_agent = __esm({
  "src/cli/hook-agent.ts"() {
    "use strict";
    init_event();
    init_place();
    init_input();
    init_output();
    BLOCK = 2;
  }
});

// src/cli/hook.ts
var hook_exports = {};
__export(hook_exports, {
  run: () => run12
});
async function run12([name2, ...args]) {
  if (name2 === "pre-commit") return (await Promise.resolve().then(() => (init_hook_pre_commit(), hook_pre_commit_exports))).run();
  if (name2 === "pre-push") return (await Promise.resolve().then(() => (init_hook_pre_push(), hook_pre_push_exports))).run(args);
  if (name2 === "agent") return (await Promise.resolve().then(() => (init_hook_agent(), hook_agent_exports))).run();
  throw usageError("hook", `There is no hook "${name2 ?? ""}"`);
}
var init_hook = __esm({
  "src/cli/hook.ts"() {
    "use strict";
    init_arguments();
  }
});

// src/fix/merge-logs.ts
function side(text) {
  const { entries, lines } = parseDecisionLog(text);
  const raw = rawLines(text);
  return {
    entries,
    length: lines.length,
    raw,
    linesOf: (entry2) => entry2 ? raw.slice(entry2.start - 1, entry2.end) : []
  };
}
function mergeLogs(baseText, ourText, theirText, isReplay) {
  const [base, ours, theirs] = [side(baseText), side(ourText), side(theirText)];
  const inOurs = counterparts(base.entries, ours.entries);
  const inTheirs = counterparts(base.entries, theirs.entries);
  const [ourOrigins, theirOrigins] = [invert(inOurs), invert(inTheirs)];
  const orderOf = (entries, origins) => entries.flatMap((entry2) => origins.get(entry2) ?? []).filter((origin) => inOurs.has(origin) && inTheirs.has(origin)).map(({ start }) => start).join();
  const theirOrder = orderOf(theirs.entries, theirOrigins);
  if (theirOrder !== orderOf(ours.entries, ourOrigins) && theirOrder !== orderOf(base.entries, new Map(base.entries.map((entry2) => [entry2, entry2])))) {
    return {
      text: applyEdits(ourText, [{ line: 1, remove: ours.raw.length, insert: conflict(ours.raw, theirs.raw) }]),
      conflicts: 1
    };
  }
  const edits = [];
  let conflicts = 0;
  let isEmpty2 = ours.length === 0;
  const put = (lines, our, isPreamble) => {
    if (our) edits.push({ line: our.start, remove: our.end - our.start + 1, insert: lines });
    else if (isPreamble && ours.length) edits.push({ line: 1, remove: 0, insert: [...lines, ""] });
    else edits.push({ line: ours.length + 1, remove: 0, insert: isEmpty2 ? lines : ["", ...lines] });
    isEmpty2 = false;
  };
  const settle = (origin, our, their) => {
    if (our?.text === their?.text) return;
    const isPreamble = !(our ?? their)?.header;
    const oursIsUntouched = our?.text === origin?.text;
    const theirsIsUntouched = their?.text === origin?.text;
    if (theirsIsUntouched && (!origin || (our ? isIntact(origin, our) : isReplay))) return;
    if (oursIsUntouched && their && (!origin || isIntact(origin, their))) {
      put(theirs.linesOf(their), our, isPreamble);
      return;
    }
    conflicts++;
    put(conflict(ours.linesOf(our), theirs.linesOf(their)), our, isPreamble);
  };
  for (const origin of base.entries) settle(origin, inOurs.get(origin), inTheirs.get(origin));
  const ourNew = ours.entries.filter((entry2) => !ourOrigins.has(entry2));
  const theirNew = theirs.entries.filter((entry2) => !theirOrigins.has(entry2));
  const twins = matchUp(theirNew, ourNew, [({ text }) => text, ({ key }) => key]);
  for (const entry2 of theirNew) settle(void 0, twins.get(entry2), entry2);
  return { text: applyEdits(ourText, edits), conflicts };
}
var conflict, invert;
var init_merge_logs = __esm({
  "src/fix/merge-logs.ts"() {
    "use strict";
    init_collections();
    init_decision_log();
    init_markdown();
    init_history();
    init_edits();
    conflict = (ours, theirs) => [
      "<<<<<<< ours",
      ...ours,
      "=======",
      ...theirs,
      ">>>>>>> theirs"
    ];
    invert = (map) => new Map([...map].map(([from, to2]) => [to2, from]));
  }
});

// src/cli/merge-driver.ts
var merge_driver_exports = {};
__export(merge_driver_exports, {
  run: () => run13
});
function readLog(file) {
  const bytes = (0, import_node_fs19.readFileSync)(file);
  if (!(0, import_node_buffer5.isUtf8)(bytes) || bytes.includes(0))
    throw new GateError("A version of this log is not UTF-8 text. Merge it by hand, and save it as UTF-8.");
  return bytes.toString();
}
function run13(args) {
  const [base, ours, theirs] = parseArguments("merge-driver", args, {}, 3).positionals;
  if (!base || !ours || !theirs) throw usageError("merge-driver", "It takes three files");
  const isReplay = !Object.keys(process.env).some((name2) => name2.startsWith("GITHEAD_"));
  const { text, conflicts } = mergeLogs(readLog(base), readLog(ours), readLog(theirs), isReplay);
  writeAtomically(ours, text);
  if (conflicts)
    printError(
      `plangate: the two sides of a decision log disagree in ${count(conflicts, "place")}, where a committed entry was changed or one id was used twice.
`
    );
  return Number(conflicts > 0);
}
var import_node_buffer5, import_node_fs19;
var init_merge_driver = __esm({
  "src/cli/merge-driver.ts"() {
    "use strict";
    import_node_buffer5 = require("node:buffer");
    import_node_fs19 = require("node:fs");
    init_atomic_write();
    init_errors();
    init_merge_logs();
    init_wording();
    init_arguments();
    init_output();
  }
});

// src/cli/main.ts
init_errors();

// src/cli/commands.ts
var WAIVE = ["--waive RULE", "Turn that rule's errors into warnings; may be repeated"];
var JSON_FORMAT = ["--format NAME", "text (the default) or json"];
var STRICT = ["--strict", "Fail on warnings too"];
var DRY_SET_UP = ["--dry-run", "List the changes and make none"];
var COMMANDS = {
  check: {
    usage: "[--base REF [--head REF] | --all | FILE\u2026] [OPTIONS]",
    summary: "Judge the staged change, a branch, or files on disk.",
    options: [
      ["--base REF", "Judge the net change since the merge base with REF"],
      ["--head REF", "The branch to judge, in place of HEAD"],
      ["--all", "Every finding in the files on disk, old ones and the private store included"],
      ["--format NAME", "text (the default), json, github or sarif"],
      STRICT,
      WAIVE
    ],
    load: () => Promise.resolve().then(() => (init_check2(), check_exports))
  },
  init: {
    usage: "[OPTIONS]",
    summary: "Set a repository up: write the files to commit, then install.",
    options: [
      ["--agent NAME", "Add hooks for claude, gemini or codex; may be repeated"],
      ["--action OWNER/REPO@REF", "The Action for the workflow, in place of a copy"],
      DRY_SET_UP,
      ["--remove", "Take everything out again, and keep your own lines"]
    ],
    load: () => Promise.resolve().then(() => (init_init2(), init_exports))
  },
  install: {
    usage: "[OPTIONS]",
    summary: "Set this clone up: turn the hooks and the merge driver on.",
    options: [DRY_SET_UP, ["--remove", "Undo it in this clone, and leave the committed files alone"]],
    load: () => Promise.resolve().then(() => (init_install2(), install_exports))
  },
  fix: {
    usage: "[--base REF | --all | FILE\u2026] [OPTIONS]",
    summary: "Mend the staged findings that have one right answer.",
    options: [
      ["--base REF", "Mend on disk what the branch got wrong since the merge base with REF"],
      ["--all", "Mend every file on disk, but for entries that are committed"],
      ["--dry-run", "Print the diff and write nothing"],
      STRICT,
      WAIVE
    ],
    load: () => Promise.resolve().then(() => (init_fix(), fix_exports))
  },
  audit: {
    usage: "[RANGE] [OPTIONS]",
    summary: "List every commit that rewrote or deleted a decision.",
    options: [["RANGE", "A branch or a range such as v1.0..main; all of HEAD's history by default"], JSON_FORMAT],
    load: () => Promise.resolve().then(() => (init_audit2(), audit_exports))
  },
  board: {
    usage: "[OPTIONS]",
    summary: "Show the plans, worst status first.",
    options: [JSON_FORMAT],
    load: () => Promise.resolve().then(() => (init_board2(), board_exports))
  },
  decisions: {
    usage: "[PLAN] [OPTIONS]",
    summary: "Show the decision trail.",
    options: [
      ["PLAN", "A plan's number, slug or folder; all plans by default"],
      ["--by NAME", "Only what NAME decided, such as user or llm"],
      ["--since DATE", "Only from that day on, as YYYY-MM-DD"],
      JSON_FORMAT
    ],
    load: () => Promise.resolve().then(() => (init_decisions(), decisions_exports))
  },
  explain: {
    usage: "[RULE]",
    summary: "List the rules, or explain one.",
    load: () => Promise.resolve().then(() => (init_explain(), explain_exports))
  },
  hook: {
    usage: "pre-commit | pre-push REMOTE URL | agent",
    summary: "What git's hooks and the agents' hooks call.",
    load: () => Promise.resolve().then(() => (init_hook(), hook_exports))
  },
  "merge-driver": {
    usage: "BASE OURS THEIRS",
    summary: "What git calls to merge two decision logs entry by entry, into OURS.",
    load: () => Promise.resolve().then(() => (init_merge_driver(), merge_driver_exports))
  }
};

// src/cli/main.ts
init_output();
function columns(rows) {
  const width = Math.max(...rows.map(([name2]) => name2.length));
  return rows.map(([name2, meaning]) => `  ${name2.padEnd(width)}  ${meaning}
`).join("");
}
var overview = () => `plangate keeps plan files honest: append-only decisions, valid statuses, valid formats.

Usage: plangate COMMAND [OPTIONS]

${columns(Object.entries(COMMANDS).map(([name2, { summary }]) => [name2, summary]))}
plangate COMMAND --help lists a command's options; plangate --version prints the version.
Exit codes: 0 no errors, 1 errors, 2 it could not judge.
`;
var helpFor = (name2, { usage, summary, options }) => `${summary}

Usage: plangate ${name2} ${usage}
${options ? `
${columns(options)}` : ""}`;
var asksForHelp = (arg) => arg === "--help" || arg === "-h";
async function main([name2 = "help", ...args]) {
  const command = Object.hasOwn(COMMANDS, name2) ? COMMANDS[name2] : void 0;
  if (name2 === "help" || asksForHelp(name2)) print(overview());
  else if (name2 === "--version" || name2 === "-v") print(`${"1.0.0"}
`);
  else if (!command) throw new GateError(`There is no command "${name2}". plangate --help lists them.`);
  else if (args.some(asksForHelp)) print(helpFor(name2, command));
  else return (await command.load()).run(args);
  return 0;
}
process.exitCode = 2;
main(process.argv.slice(2)).then(
  (exitCode) => process.exitCode = exitCode,
  (error) => printError(`plangate: ${describeError(error)}
`)
);
