import type { Config } from "../../core/config.ts";
import type { NewPlan, Template } from "../../core/format.ts";
import { nearestFolder } from "../../text/paths.ts";
import { MORE_STORES, storeOf } from "./paths.ts";

const SHARED_STORE = ".nyiakeeper/shared/plans/";
const PRIVATE_STORE = ".nyiakeeper/plans/";

const skeleton = (title: string): string => `# Plan: ${title}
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

/** `apps/web/.nyiakeeper/plans/` → `apps/web/`. Any other store is the root's. */
const projectOf = (store: string): string => store.slice(0, Math.max(0, store.indexOf(".nyiakeeper/")));

/** `012a-cache` has one. `2026-08-24-export.md` has a date. */
const numberOf = (name: string): number | [] => (/^\d(?!\d{3}-\d\d-\d\d)/.test(name) ? parseInt(name) : []);

/** The store of the project's newest plan, and the number after that plan's. */
function nextPlace(config: Config, request: NewPlan): { store: string; number: number } {
  const known = request.files.flatMap((path) => {
    const store = storeOf(path, config);
    // The first name with a number, also in a folder such as `archive/`.
    const [number] = store ? path.slice(store.length).split("/").flatMap(numberOf) : [];
    return store && number !== undefined ? { store, number } : [];
  });
  const project = nearestFolder(
    known.map(({ store }) => projectOf(store)),
    request.here,
  );
  const configured = config
    .option(MORE_STORES)
    .globs.map((glob) => glob.replace(/(?:\/\*{0,2})?$/, "/"))
    .filter((folder) => !/[*?[{(!]/.test(folder));
  const stores = [SHARED_STORE, PRIVATE_STORE].map((store) => project + store);
  // A folder holds its number before it has a plan.
  const folders = stores.flatMap((store) =>
    (request.list(store) ?? []).flatMap(numberOf).map((number) => ({ store, number })),
  );
  const [newest] = known
    .filter(({ store }) => projectOf(store) === project)
    .concat(folders)
    .sort((a, b) => b.number - a.number);
  const store = newest?.store ?? configured[0] ?? stores.find((store) => request.list(store)) ?? project + SHARED_STORE;
  return { store, number: (newest?.number ?? 0) + 1 };
}

export const planTemplate =
  (config: Config): Template =>
  (request) => {
    const { store, number } = nextPlace(config, request);
    const path = `${store}${String(number).padStart(3, "0")}-${request.slug}/plan.md`;
    return { path, text: skeleton(request.title) };
  };
