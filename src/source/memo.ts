import { groupBy } from './collections.js';

/** Works a result out once for each of some immutable objects, and forgets it with the object. */
export function memoised<Key extends object, Result>(work: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Result;
    const result = work(key);
    results.set(key, result);
    return result;
  };
}

/** Works a result out when it is first asked for. */
export function lazy<Result extends object>(work: () => Result): () => Result {
  let result: Result | undefined;
  return () => {
    result ??= work();
    return result;
  };
}

/** Filters an immutable list once. A question that each sentence asks of the whole text then does not scan it again. */
export const selection = <Item>(test: (item: Item) => unknown): ((items: readonly Item[]) => readonly Item[]) =>
  memoised((items: readonly Item[]) => items.filter(test));

/** Groups an immutable list once, and gives the items that have a key, in their order. */
export function index<Item, Key>(
  keysOf: (item: Item) => readonly Key[],
): (items: readonly Item[], key: Key) => readonly Item[] {
  const groupsOf = memoised((items: readonly Item[]) => groupBy(items, (item) => [...new Set(keysOf(item))]));
  return (items, key) => groupsOf(items).get(key) ?? [];
}
