// What was added, removed, changed or moved, in the words of both texts.
import { diffArrays } from 'diff';
import { quoteSentences } from '../../source/quotation.js';
import { tellingOf, type Written } from '../spec.js';
import type { Change, Excerpt } from '../specification.js';
import type { Piece } from './net.js';

export interface Item extends Piece {
  readonly kind: Change['kind'];
  /** Where it stands among branches. A step that went into a branch, or out of one, has changed. */
  readonly arms?: string;
}

export type Pairing = readonly [old: Item | undefined, now: Item | undefined];

const wordsOf = ({ key }: Item): Set<string> => new Set(key.match(/[\p{L}\p{N}_]+/gu));

/** The share of their members that two sets have in common. */
export function likeness(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  const shared = [...one].filter((member) => other.has(member)).length;
  return shared / Math.max(1, one.size + other.size - shared);
}

/** Pairs the most alike first. What is like nothing stays alone. */
export function paired<One>(
  old: readonly One[],
  now: readonly One[],
  score: (old: One, now: One) => number,
): (readonly [One | undefined, One | undefined])[] {
  const scored = old.flatMap((first, i) => now.map((second, j) => ({ i, j, score: score(first, second) })));
  const [partners, taken] = [new Map<number, number>(), new Set<number>()];
  for (const { i, j } of scored.filter((one) => one.score > 0).sort((a, b) => b.score - a.score))
    if (!partners.has(i) && !taken.has(j)) taken.add(partners.set(i, j).get(i) as number);
  return [
    ...old.map((first, i) => [first, now[partners.get(i) ?? -1]] as const),
    ...now.filter((_, j) => !taken.has(j)).map((second) => [undefined, second] as const),
  ];
}

/** Two items of one kind are versions of each other if a fair share of their words is the same. */
export const pairItems = (old: readonly Item[], now: readonly Item[]): Pairing[] =>
  paired(old, now, (first, second) =>
    first.kind === second.kind ? likeness(wordsOf(first), wordsOf(second)) - 0.3 : 0,
  );

/** The items that are not in the longest sequence that both versions have. */
export function unmatched(old: readonly Item[], now: readonly Item[]): [Item[], Item[]] {
  const parts = diffArrays([...old], [...now], { comparator: (a, b) => a.key === b.key && a.arms === b.arms });
  return [
    parts.flatMap(({ removed, value }) => (removed ? value : [])),
    parts.flatMap(({ added, value }) => (added ? value : [])),
  ];
}

const excerptOf = (written: Written, { text, span }: Item): Excerpt => ({
  sentence: quoteSentences(tellingOf(written), span),
  spec: text,
  span,
});

export function changeOf([old, now]: Pairing, texts: readonly [Written, Written]): Change {
  const isMoved = old?.arms !== undefined && old.key === now?.key && old.arms === now?.arms;
  return {
    kind: (old ?? (now as Item)).kind,
    change: !old ? 'added' : !now ? 'removed' : isMoved ? 'moved' : 'changed',
    ...(old && { old: excerptOf(texts[0], old) }),
    ...(now && { new: excerptOf(texts[1], now) }),
  };
}
