/** Every way to take one item from each list. */
export function product<Item>(lists: readonly (readonly Item[])[]): Item[][] {
  let tuples: Item[][] = [[]];
  for (const list of lists) {
    const longer: Item[][] = [];
    for (const tuple of tuples) for (const item of list) longer.push([...tuple, item]);
    tuples = longer;
  }
  return tuples;
}

/** As `flat`, which Node 20 runs several times slower. The list that it makes also has no room to spare. */
export function concatenated<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const all = new Array<Item>(lists.reduce((count, { length }) => count + length, 0));
  let at = 0;
  for (const list of lists) for (const item of list) all[at++] = item;
  return all;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keysOf: (item: Item) => readonly Key[]): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) for (const key of keysOf(item)) if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  return groups;
}

/** By bisection, how many items pass a test. All that pass must stand before all that fail. */
export function countBefore<Item>(items: readonly Item[], isBefore: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The first item with each key. */
export function uniqueBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const seen = new Set<unknown>();
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size);
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Each item with each later one. */
export const pairsOf = <Item>(items: readonly Item[]): [Item, Item][] =>
  items.flatMap((first, i) => items.slice(i + 1).map((second): [Item, Item] => [first, second]));

/** The groups of items that are joined by a shared tie, directly or through others. */
export function components<Item, Tie>(items: readonly Item[], tiesOf: (item: Item) => readonly Tie[]): Item[][] {
  const tied = groupBy(items, tiesOf);
  const placed = new Set<Item>();
  return items.flatMap((first) => {
    if (placed.has(first)) return [];
    const group = new Set([first]);
    for (const item of group) {
      placed.add(item);
      for (const tie of tiesOf(item)) {
        for (const other of tied.get(tie) ?? []) group.add(other);
        tied.delete(tie);
      }
    }
    return [[...group]];
  });
}

/** Of items that come equally often, the one that comes first. */
export const commonest = <Item>(items: readonly Item[]): Item | undefined =>
  [...groupBy(items, (one) => [one]).values()].sort((a, b) => b.length - a.length)[0]?.[0];
