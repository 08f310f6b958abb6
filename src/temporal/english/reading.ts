// What the readers of links and of clauses share.
import type { Dating } from './dates.js';
import type { Framed, Range } from './framed.js';

/** Some words have no meaning as a property. */
export class Unread extends Error {}

export function unread(): never {
  throw new Unread();
}

export const datesIn = ({ words }: Framed, { start, end }: Range): Dating[] =>
  words.slice(start, end).flatMap(({ date }) => date ?? []);
