/** Works a result out once for each of some immutable objects, and forgets it with the object. */
export function memoised<Key extends object, Result>(work: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, work(key));
    return results.get(key) as Result;
  };
}

/** Filters an immutable list once. A question that each sentence asks of the whole text then does not scan it again. */
export const selection = <Item>(test: (item: Item) => unknown): ((items: readonly Item[]) => readonly Item[]) =>
  memoised((items: readonly Item[]) => items.filter(test));
