import type { FileRef } from "../core/source.ts";
import { FETCH_OBJECTS, type Git } from "./git.ts";
import { revList } from "./history.ts";

/** git gets so few by itself about as quickly as it takes to ask whether the clone is partial. */
const FEW = 4;

/** What git itself runs for one missing object. Offered our commits, the server would take it that we have their files. */
const FETCH = ["-c", "fetch.negotiationAlgorithm=noop", ...FETCH_OBJECTS, "--filter=blob:none", "--stdin"];

async function promisorRemote(git: Git): Promise<string | undefined> {
  const settings = await git.ask([
    "config",
    "--get-regexp",
    String.raw`^(remote\..*\.promisor|extensions\.partialclone)$`,
  ]);
  const [, marked, named] = /^remote\.(.*)\.promisor true$|^extensions\.partialclone (.*)$/m.exec(settings ?? "") ?? [];
  return marked ?? named;
}

/** In a partial clone, gets those of `files` that it lacks in one request, where git would make one for each. */
export async function prefetchBlobs(git: Git, files: FileRef[]): Promise<void> {
  const ids = [...new Set(files.flatMap(({ id, type }) => (type === "submodule" ? [] : (id ?? []))))];
  // A clone that has its own way to prefetch does so as it reads.
  const remote = ids.length > FEW && !git.options.prefetch && (await promisorRemote(git));
  if (!remote) return;
  // Unlike cat-file, this lists what is here without fetching the rest.
  const flags = ["--objects", "--no-object-names", "--missing=allow-any", "--ignore-missing"];
  const present = new Set(await revList(git, flags, ids));
  const lacked = ids.filter((id) => !present.has(id));
  if (lacked.length) await git.text([...FETCH, "--", remote], `${lacked.join("\n")}\n`);
}
