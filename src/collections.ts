/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Pairs each item with the first free candidate that has its key, trying one kind of key after the other. */
export function matchUp<T>(items: T[], candidates: T[], keys: ((item: T) => string | undefined)[]): Map<T, T> {
  const matches = new Map<T, T>();
  const taken = new Set<T>();
  for (const keyOf of keys) {
    if (matches.size === items.length || taken.size === candidates.length) break;
    const free = groupBy(candidates.filter((candidate) => !taken.has(candidate)).reverse(), keyOf);
    free.delete(undefined);
    for (const item of items) {
      const match = matches.has(item) ? undefined : free.get(keyOf(item))?.pop();
      if (match === undefined) continue;
      matches.set(item, match);
      taken.add(match);
    }
  }
  return matches;
}

/** Runs `compute` on first use. */
export function once<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => (result ??= { value: compute() }).value;
}

/** Runs `compute` once for each argument. Lists are told apart by their items. */
export function memoize<A extends string | string[], T>(compute: (argument: A) => T): (argument: A) => T {
  const results = new Map<string, T>();
  return (argument) => {
    const key = JSON.stringify(argument);
    if (!results.has(key)) results.set(key, compute(argument));
    return results.get(key) as T;
  };
}

/** Yields each item's result in order, with a few in progress at once. For work that mostly waits for a process. */
export async function* mapAhead<T, R>(items: T[], work: (item: T) => Promise<R>, atOnce = 4): AsyncGenerator<R> {
  for (let at = 0; at < items.length; at += atOnce) yield* await Promise.all(items.slice(at, at + atOnce).map(work));
}
