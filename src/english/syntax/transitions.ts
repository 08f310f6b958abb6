import type { Tagged } from './tagger.js';
import { NO_TAG, type Tag } from './tags.js';
import { NO_TRAITS, type Traits } from './traits.js';

// The arc-hybrid system. A start mark is shifted first and stays at the bottom of the stack; the root comes last.

export const SHIFT = 0;
/** Shifts, and gives the word that comes to the front its second tag. */
export const SHIFT_RETAG = 1;
/** Hangs the top of the stack on the front of the buffer. */
export const LEFT = 2;
/** Hangs the top of the stack on the item below it. */
export const RIGHT = 3;
export const MOVES = 4;

/** The dependents on one side of a word, outermost first. */
export interface Side {
  readonly outer: Item;
  readonly inner: Item;
  readonly count: number;
  /** One bit for each coarse tag among them. */
  readonly tags: number;
}

/** A word with the dependents that it has so far. */
export interface Item {
  readonly at: number;
  readonly traits: Traits;
  readonly tag: Tag;
  /** The first word of its phrase. */
  readonly start: number;
  readonly left: Side;
  readonly right: Side;
}

export interface Stack {
  readonly top: Item;
  readonly rest: Stack;
  readonly depth: number;
}

export interface ParserState {
  readonly stack: Stack;
  readonly front: Item;
  readonly score: number;
  readonly move: number;
  readonly previous: ParserState | undefined;
}

// These three refer to themselves, so that a feature can reach any distance without a test.
const BARE = { outer: {} as Item, inner: {} as Item, count: 0, tags: 0 };
const NOTHING: Item = { at: -1, traits: NO_TRAITS, tag: NO_TAG, start: -1, left: BARE, right: BARE };
const EMPTY = { top: NOTHING, rest: {} as Stack, depth: -1 };
BARE.outer = NOTHING;
BARE.inner = NOTHING;
EMPTY.rest = EMPTY;

const BEYOND: Tagged = { traits: NO_TRAITS, first: NO_TAG, second: NO_TAG, gap: 7 };

export const wordAt = (words: readonly Tagged[], at: number): Tagged =>
  at >= 0 && at < words.length ? (words[at] as Tagged) : BEYOND;

export const START: ParserState = { stack: EMPTY, front: NOTHING, score: 0, move: SHIFT, previous: undefined };

/** Every parse of a sentence takes this many moves. */
export const movesFor = (words: readonly Tagged[]): number => 2 * words.length + 1;

export function allows(words: readonly Tagged[], { stack, front }: ParserState, move: number): boolean {
  const ended = front.at === words.length;
  if (move === SHIFT) return !ended;
  if (move === SHIFT_RETAG) return wordAt(words, front.at + 1).second !== NO_TAG;
  if (move === LEFT) return ended ? stack.depth === 1 : stack.depth >= 1;
  return stack.depth >= 2;
}

const widen = (side: Side, outer: Item): Side => ({
  outer,
  inner: side.outer,
  count: side.count + 1,
  tags: side.tags | (1 << outer.tag.coarse),
});

export function advance(words: readonly Tagged[], previous: ParserState, move: number, score: number): ParserState {
  const { stack, front } = previous;
  if (move === LEFT) {
    const { at, traits, tag, left, right } = front;
    const head = { at, traits, tag, start: stack.top.start, left: widen(left, stack.top), right };
    return { stack: stack.rest, front: head, score, move, previous };
  }
  if (move === RIGHT) {
    const { top, rest, depth } = stack.rest;
    const { at, traits, tag, start, left, right } = top;
    const head = { at, traits, tag, start, left, right: widen(right, stack.top) };
    return { stack: { top: head, rest, depth }, front, score, move, previous };
  }
  const at = front.at + 1;
  const { traits, first, second } = wordAt(words, at);
  const next = { at, traits, tag: move === SHIFT ? first : second, start: at, left: BARE, right: BARE };
  return { stack: { top: front, rest: stack, depth: stack.depth + 1 }, front: next, score, move, previous };
}

/** An unlabelled tree. The root's head is -1. */
export interface Skeleton {
  readonly heads: readonly number[];
  readonly tags: readonly Tag[];
}

export function skeletonOf(final: ParserState): Skeleton {
  const length = final.front.at;
  const heads = new Array<number>(length).fill(-1);
  const tags = new Array<Tag>(length).fill(NO_TAG);
  for (let state = final; state.previous; state = state.previous) {
    if (state.move !== LEFT && state.move !== RIGHT) continue;
    const { at, tag } = state.previous.stack.top;
    const head = state.move === LEFT ? state.front.at : state.stack.top.at;
    heads[at] = head === length ? -1 : head;
    tags[at] = tag;
  }
  return { heads, tags };
}
