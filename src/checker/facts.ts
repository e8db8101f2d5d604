import { groupBy } from "../collections.ts";
import type { Config } from "../config/config.ts";
import { parseDecisionLog } from "../formats/decision-log.ts";
import { kindsOf, loadDocs } from "./changes.ts";
import { fileName, folderOf, parsePlanName, planFolder, storeOf, type Kind } from "./classify.ts";
import type { Change } from "./doc.ts";
import { commitsBehind, firstCommitted } from "./past.ts";
import { pathOf, type Commit, type FileRef, type Source } from "./source.ts";

const BUILTIN_MARKER = ".nyia-builtin";

/** What a fault may ask about the world outside its file. */
export interface Facts {
  /** How the change was made; for a branch, what each of its commits did to a file, newest first. */
  commits: "one" | "folded" | Map<string, { commit: Commit; change: Change }[]>;
  /** By a log's path and an entry's key, the entry's text when it was first committed. */
  firstCommitted: Map<string, Map<string, string>>;
  /** For a log that is judged as it stands, the texts that an entry was committed with, there or before a move. */
  committedEntries: (path: string, key: string) => string[];
  decisionIds: Set<string>;
  /** The plan folders that share a number with the given one, itself included. */
  namesakes: (folder: string) => string[];
  /** By folder, the Status of each plan in a private store. */
  privateStatuses: Map<string, string>;
  /** Skill folders whose marker the change leaves as it was. */
  builtinFolders: Set<string>;
}

export interface Inquiry {
  source: Source;
  config: Config;
  listFiles: () => Promise<FileRef[]>;
  /** The changes that ask, each with the entries that it asks about. */
  askers: Map<Change, string[]>;
}

async function filesOfKind({ listFiles, config }: Inquiry, kind: Kind): Promise<FileRef[]> {
  return (await listFiles()).filter((file) => kindsOf(file, config).includes(kind));
}

export const LOADERS: { [F in keyof Facts]: (inquiry: Inquiry) => Promise<Facts[F]> } = {
  commits: commitsBehind,
  firstCommitted,

  async committedEntries({ source, askers }) {
    const paths = new Set([...askers.keys()].map(({ path }) => path));
    const logs = [...((await source.committedLogs?.([...paths])) ?? [])];
    const entries = groupBy(
      logs.flatMap(([path, bytes]) =>
        parseDecisionLog(bytes.toString()).entries.map(({ key, text }) => ({
          place: paths.has(path) ? path : "",
          key,
          text,
        })),
      ),
      ({ place, key }) => `${place}\0${key}`,
    );
    return (path, key) => (entries.get(`${path}\0${key}`) ?? entries.get(`\0${key}`) ?? []).map(({ text }) => text);
  },

  async decisionIds(inquiry) {
    const ids = new Set<string>();
    for (const doc of await loadDocs(await filesOfKind(inquiry, "log"), inquiry.source, inquiry.config)) {
      if (doc.is("log")) for (const { id } of doc.model.entries) if (id) ids.add(id);
      doc.release();
    }
    return ids;
  },

  async namesakes(inquiry) {
    // A project's private and shared stores draw on one run of numbers.
    const keyOf = (folder: string): string =>
      `${storeOf(`${folder}/`, inquiry.config)?.replace(/shared\/plans\/$/, "plans/") ?? ""}${parsePlanName(folder).number}`;
    const plans = await filesOfKind(inquiry, "plan");
    const groups = groupBy(
      plans.map(({ path }) => planFolder(path, "plan")),
      keyOf,
    );
    return (folder) => groups.get(keyOf(folder)) ?? [];
  },

  async privateStatuses(inquiry) {
    const files = (await filesOfKind(inquiry, "plan")).filter(({ path }) => path.includes(".nyiakeeper/plans/"));
    const docs = await loadDocs(files, inquiry.source, inquiry.config);
    return new Map(
      docs.flatMap((doc) => (doc.is("plan") && doc.model.status ? [[folderOf(doc.path), doc.model.status]] : [])),
    );
  },

  async builtinFolders({ source, listFiles }) {
    if (!source.hasPast) return new Set();
    const changed = source.parents.map((deltas) => new Set(deltas.map(pathOf)));
    const markers = (await listFiles()).map(({ path }) => path).filter((path) => fileName(path) === BUILTIN_MARKER);
    return new Set(markers.filter((path) => changed.some((paths) => !paths.has(path))).map(folderOf));
  },
};
