import { GateError } from "../errors.ts";
import type { Push } from "../sources/push.ts";

export interface PullEvent {
  kind: "pull";
  number: number;
  head: string;
  baseBranch: string;
  isFromFork: boolean;
  /** The event brought this head. A label or an edit does not. */
  isNewHead: boolean;
  /** Where the base branch stood at some time before the event. */
  recordedBase: string;
  /** As they were at the event, which a re-run replays. */
  recordedLabels: { name: string }[];
}

export interface QueueEvent {
  kind: "queue";
  /** The queued pull request. */
  number: number | undefined;
  base: string;
  head: string;
}

export interface PushEvent extends Push {
  kind: "push";
}

export type Event = PullEvent | QueueEvent | PushEvent | { kind: "other"; name: string; head: string };

export const headOf = (event: Event): string => (event.kind === "push" ? event.newTip : event.head);

interface Payload {
  action?: string;
  pull_request?: {
    number: number;
    /** A fork that was deleted is null. */
    head?: { sha?: string; repo?: { full_name: string } | null };
    base?: { sha?: string; ref?: string; repo?: { full_name: string } };
    labels?: { name: string }[];
  };
  merge_group?: { base_sha?: string; head_sha?: string; head_ref?: string };
  ref?: string;
  before?: string;
  after?: string;
}

const BRANCHES = "refs/heads/";

/** Nothing, for a push of a tag or the deletion of a branch. */
export function readEvent(context: { eventName: string; sha: string; payload: Payload }): Event | undefined {
  const { eventName: name, payload } = context;
  const lacks = (field: string): never => {
    throw new GateError(`The ${name} event has no valid ${field}. Run the Action with the payload that GitHub sends.`);
  };
  const commit = (field: string, id = ""): string => (/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(id) ? id : lacks(field));
  const tip = (field: "before" | "after"): string | undefined =>
    /^0+$/.test(payload[field] ?? "") ? undefined : commit(field, payload[field]);

  switch (name) {
    case "pull_request":
    case "pull_request_target": {
      const { number, head, base, labels = [] } = payload.pull_request ?? lacks("pull_request");
      return {
        kind: "pull",
        number,
        head: commit("head.sha", head?.sha),
        baseBranch: base?.ref ?? lacks("base.ref"),
        isFromFork: head?.repo?.full_name !== base?.repo?.full_name,
        isNewHead: ["opened", "reopened", "synchronize"].includes(payload.action ?? ""),
        recordedBase: commit("base.sha", base?.sha),
        recordedLabels: labels,
      };
    }
    case "merge_group": {
      const { base_sha, head_sha, head_ref = "" } = payload.merge_group ?? lacks("merge_group");
      const number = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(head_ref)?.[1]) || undefined;
      return { kind: "queue", number, base: commit("base_sha", base_sha), head: commit("head_sha", head_sha) };
    }
    case "push": {
      const ref = payload.ref ?? lacks("ref");
      const newTip = ref.startsWith(BRANCHES) ? tip("after") : undefined;
      return newTip ? { kind: "push", branch: ref.slice(BRANCHES.length), oldTip: tip("before"), newTip } : undefined;
    }
    default:
      return { kind: "other", name, head: commit("GITHUB_SHA", context.sha) };
  }
}
