import type { AddedPaths, Config, Option } from "./config.ts";
import type { Doc } from "./doc.ts";
import type { LogEntry, LogShape } from "./log.ts";
import type { Rule, RuleDocs, Severity } from "./rule.ts";
import type { StatusShape } from "./status.ts";

/** One tool's or one convention's files, and the rules that only they have. */
export interface Format {
  types: FileType[];
  rules: Rule[];
  /** Besides those that its types name. */
  options?: Option[];
  /** By id, what the pages of the shared rules say about this format. */
  sharedRules?: Record<string, Pick<RuleDocs, "example" | "departure">>;
  /** By the name that `new --type` takes, the plans that it can start. */
  templates?(config: Config): Record<string, Template>;
}

/** Says where a new plan goes, and gives a skeleton that has no error. */
export type Template = (request: NewPlan) => { path: string; text: string };

export interface NewPlan {
  /** One line. */
  title: string;
  /** `export-orders` */
  slug: string;
  /** `YYYY-MM-DD` */
  date: string;
  /** The user's folder, with a slash at its end. Empty at the root. */
  here: string;
  /** The paths of the gated files on disk. */
  files: string[];
  /** The names in a folder on disk. Nothing, where there is no such folder. */
  list(folder: string): string[] | undefined;
}

export interface Model {
  lines: string[];
}

/** A kind of file. Shared rules and commands choose files by `log` and `status`, never by their format. */
export interface FileType<M extends Model = Model> {
  /** The id of its format, as JSON reports give it. */
  format: string;
  /** What people call one, such as "plan". No two types share a name. */
  name: string;
  paths: Paths;
  /** For paths that other tools write to as well. A file that was claimed before a change is judged in it. */
  claims?(doc: Doc<M>): boolean;
  parse(text: string, config: Config): M;
  /**
   * `strict`, the default: it must be a regular UTF-8 file. `text`: links and binary assets are skipped.
   * `any`: nothing is unreadable. `path`: it is judged by its path alone, and never read.
   */
  reading?: "strict" | "text" | "any" | "path";
  identity?: Identity<M>;
  log?: LogShape<M>;
  status?: StatusShape<M>;
  /** For a file that records decisions and is no log, what `decisions` and the digest show. */
  decisions?(doc: Doc<M>): LogEntry[];
  /** Where its findings have another level than their rules', unless the configuration sets one. */
  severityAt?(path: string): Severity | undefined;
  /** What `init` and `doctor` say of the files at its paths, claimed or not. */
  advise?(docs: Doc<M>[], config: Config): string[];
  /** `init` tells git to give it LF line endings. */
  needsLf?: boolean;
  /** `init` keeps formatters away from it. */
  needsExactLayout?: boolean;
}

/** The only place where a type's paths are written: the hook's shortcut, pathspecs and `.gitattributes` come from it. */
export interface Paths {
  /** In the syntax of `text/globs.ts`. One that ends in `/**` names a folder. */
  globs: string[];
  /** A key under `paths:` that names more. */
  option?: Option<AddedPaths>;
  /** What the files are called in such a folder, at any depth, as a glob for git. */
  inFolder?: string;
  /** Narrows the above, where a glob cannot. */
  accepts?(path: string, config: Config): boolean;
  /** For a file that a user names, and whose path says nothing. */
  mayBeNamed?(name: string): boolean;
  /** `check --all` and the views read these even where git ignores them. */
  evenIfGitIgnored?: boolean;
}

/** Keys for matching a deleted file to an added one; a shared key means a rename. Content and title count too. */
export interface Identity<M extends Model = Model> {
  /** By default, the file's name. People name a plan by these too. */
  names?(path: string): Names;
  /** Such as the ids of its entries. */
  ids?(doc: Doc<M>): (string | undefined)[];
  /** The type that a file of this one becomes when it is moved. */
  becomes?: FileType;
}

export interface Names {
  /** `012a-cache` */
  name: string;
  /** `cache` */
  slug?: string;
  /** `12a` */
  number?: string;
  /** The folder whose files move together. */
  folder?: string;
  /** Tells apart the files of one type in that folder. */
  member?: string;
}
