// What the readers of links and of clauses share.
import type { TimeAdverbial } from './adverbials.js';
import type { FramedSentence, Range } from './framed.js';

/** Some words have no meaning as a property. */
export class Unread extends Error {}

export function unread(): never {
  throw new Unread();
}

export const adverbialsIn = ({ words }: FramedSentence, { start, end }: Range): TimeAdverbial[] =>
  words.slice(start, end).flatMap(({ adverbial }) => adverbial ?? []);
